/* Keeping a grid good for visits while a few of its shapes change.
 *
 * Their entries are passed over, and their new bounds go in a list, in the scratch space of builds.
 * Only the calls of visit.h know of it. */
#ifndef GRAZE_GRID_AMEND_H
#define GRAZE_GRID_AMEND_H

#include "soa/grid/grid.h"

typedef void shape_visitor(void *context, uint32_t shape);

/* Once, for a new grid that is to be amended. */
void gz_allow_amendments(graze_grid *grid);

/* False if the list is so long that a build is cheaper. */
bool gz_note_changed_shape(graze_grid *grid, uint32_t shape);

/* Asks for the bounds of those that have been noted since, or of all in the list. */
typedef box2 bounds_finder(const void *context, uint32_t shape);
void gz_amend_grid(graze_grid *grid, bool all, bounds_finder *bounds_of, const void *context);

bool gz_shape_is_amended(const graze_grid *grid, uint32_t shape);

/* Visits those in the list that a box meets over its motion. */
void gz_visit_amended(const graze_grid *grid, box2 box, vec2 motion, shape_visitor *visit,
                      void *context);

#endif
