/* Graze: exact 2D collision in batches. This header includes all the others. */
#ifndef GRAZE_H
#define GRAZE_H

#include "base.h"
#include "boxes.h"
#include "collide.h"
#include "entities.h"
#include "grid.h"
#include "real.h"
#include "results.h"
#include "shapes.h"

#endif
