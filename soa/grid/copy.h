/* What a grid keeps of the shapes that it is built from. */
#ifndef GRAZE_GRID_COPY_H
#define GRAZE_GRID_COPY_H

#include "soa/grid/grid.h"

/* Sets `shapes` and `boxes_are_shapes`, copying columns if the grid has room for them. */
void gz_keep_shapes(graze_grid *grid, const graze_shapes *shapes, bool swept);

#endif
