/* The grid that a game would write for many bullets and a few targets. Each target is listed in
 * every cell that a bullet which hits it could start in, so a bullet reads one cell. */
#ifndef BENCH_PLAIN_GRID_H
#define BENCH_PLAIN_GRID_H

#include "bench/cases/casts/casts.h"
#include "broad_phase.h"

/* For a scene of bullets whose boxes are no wider or higher than at its start. */
extern const broad_phase plain_grid_phase;

void enter_plain_grid_bullets(bench *b, bullet_scene *s);

#endif
