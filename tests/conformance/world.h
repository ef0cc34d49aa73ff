/* What the files of the world's part share. */
#ifndef CONFORMANCE_WORLD_H
#define CONFORMANCE_WORLD_H

#include "conformance.h"

graze_world *take_world(trial *t, const graze_world_desc *desc);

void world_known_answers(trial *t);

#endif
