/* A batch of queries in one leaf: from the rows that they span to suspects. */
#ifndef GRAZE_GRID_STRETCHES_H
#define GRAZE_GRID_STRETCHES_H

#include "soa/grid/corridors.h"
#include "soa/grid/suspects.h"

/* A corridor for each query. */
typedef struct corridor_list {
    LANE_ALIGNED uint32_t across[QUERIES / 2], up[QUERIES / 2], centre[QUERIES / 2],
        slack[QUERIES / 2];
} corridor_list;

KERNEL void put_corridors(corridor_list *paths, size_t k, corridor way)
{
    ints_store(paths->across + k, way.across), ints_store(paths->up + k, way.up);
    ints_store(paths->centre + k, way.centre), ints_store(paths->slack + k, way.slack);
}

/* Queries, each in one row. A column holds two values, the second in its low 16 bits; but y has
 * max y above 8 bits of min y. */
typedef struct row_visits {
    LANE_ALIGNED uint32_t query_and_x1[QUERY_ROWS], row_and_x0[QUERY_ROWS], y[QUERY_ROWS];
    uint32_t count;
    uint8_t chosen[QUERIES / LANES];
} row_visits;

KERNEL void put_visits(row_visits *visits, size_t k, ints query, row_box box)
{
    ints_store(visits->query_and_x1 + k, ints_or(ints_shift_left(query, 16), box.steps.x1));
    ints_store(visits->row_and_x0 + k, ints_or(ints_shift_left(box.row, 16), box.steps.x0));
    ints_store(visits->y + k, ints_or(ints_shift_left(box.steps.y1, 8), box.steps.y0));
}

/* Takes the chosen visits up the leaf, a row at a time. `paths` is NULL for boxes that are still.
 */
void VARIANT(gz_visit_leaf)(suspect_list *suspects, const grid_node *leaf, row_visits *visits,
                            const corridor_list *paths);

#endif
