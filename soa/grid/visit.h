/* The shapes of a grid that one box may meet, by their indices, for scalar code. */
#ifndef GRAZE_GRID_VISIT_H
#define GRAZE_GRID_VISIT_H

#include "soa/grid/amend.h"

typedef struct shape_visit {
    const graze_grid *grid;

    shape_visitor *visit;
    void *context;
} shape_visit;

/* Those whose bounds meet a box, in any order. */
void gz_visit_region(const shape_visit *visit, box2 box);

/* At least those that it meets over a motion, up to the share `until`, which the visitor may lower;
 * the nearer ones tend to come first. */
void gz_visit_path(const shape_visit *visit, box2 box, vec2 motion, const unit *until);

/* The same, but unless the motion is longer than the box, they come in ascending order. A grid's
 * own order depends on the backend and the cell size, and must decide no tie. */
void gz_visit_way(const shape_visit *visit, box2 box, vec2 motion, const unit *until);

#endif
