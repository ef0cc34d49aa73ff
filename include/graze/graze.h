/* Graze: exact 2D collision in batches. Include this header alone: how the API is divided among
 * the others may change. */
#ifndef GRAZE_H
#define GRAZE_H

#include "base.h"
#include "bodies.h"
#include "body_mover.h"
#include "boxes.h"
#include "cast.h"
#include "collide.h"
#include "crowd.h"
#include "direction.h"
#include "distance.h"
#include "draw.h"
#include "entities.h"
#include "events.h"
#include "exported_makers.h"
#include "grid.h"
#include "jobs.h"
#include "makers.h"
#include "mover.h"
#include "nearest.h"
#include "outline.h"
#include "pair.h"
#include "pixel_mask.h"
#include "queries.h"
#include "real.h"
#include "relationships.h"
#include "response.h"
#include "results.h"
#include "shapes.h"
#include "tiles.h"
#include "turning.h"
#include "workspace.h"
#include "world.h"

#endif
