/* Keeping a grid good for visits while a few of its shapes change.
 *
 * Their new bounds go in a plain list, which every visit scans, and their entries are passed over.
 * It all lies in the scratch space of builds. Only gz_visit_region and gz_visit_way know of it. */
#ifndef GRAZE_GRID_AMEND_H
#define GRAZE_GRID_AMEND_H

#include "soa/grid/walk.h"

/* Once, for a new grid that is to be amended. */
void gz_allow_amendments(graze_grid *grid);

/* False if the list is so long that a build is cheaper. */
bool gz_note_changed_shape(graze_grid *grid, uint32_t shape);

/* Asks for the bounds of those that have been noted since. */
typedef box2 bounds_finder(const void *context, uint32_t shape);
void gz_amend_grid(graze_grid *grid, bounds_finder *bounds_of, const void *context);

/* Its tags are the shapes. */
static inline box_list amendments_of(const graze_grid *grid)
{
    size_t room = grid->capacity / 4 + MAX_LANES;
    graze_real *x0 = grid->scratch.quads;
    return (box_list){x0, x0 + room, x0 + 2 * room, x0 + 3 * room, (uint32_t *)x0 + 4 * room};
}

/* The scratch index of a shape is its place in the list, if that place names it in turn. */
static inline bool shape_is_amended(const graze_grid *grid, uint32_t shape)
{
    if (!grid->amended) return false;
    uint32_t place = grid->scratch.index[shape];
    return place < grid->amended && (amendments_of(grid).tag[place] & TAG_INDEX) == shape;
}

#endif
