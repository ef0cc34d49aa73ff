/* A batch of queries in one leaf: from the rows that they span to suspects, which are the shapes
 * whose entries they may meet. */
#ifndef GRAZE_GRID_STRETCHES_H
#define GRAZE_GRID_STRETCHES_H

#include "soa/grid/broad_phase.h"
#include "soa/grid/strips.h"

enum { SUSPECTS = HAS_LARGE_STACK ? 64 : 1, QUERY_ROWS = QUERIES + LANES };

typedef struct suspect_list {
    LANE_ALIGNED uint32_t query[SUSPECTS + QUERY_ROWS], shape[SUSPECTS + QUERY_ROWS];
    uint32_t count;
    broad_phase *phase;
    const query_range *range;
} suspect_list;

/* Hands on those whose boxes do meet, and empties the list. */
void VARIANT(gz_try_suspects)(suspect_list *list);

/* After adding up to QUERIES of them. */
KERNEL void count_suspects(suspect_list *list, uint32_t count)
{
    list->count = count;
    if (count >= SUSPECTS) VARIANT(gz_try_suspects)(list);
}

KERNEL box2 box_in_range(const query_range *range, uint32_t k)
{
    return (box2){vec2_load(range->x0, range->y0, k), vec2_load(range->x1, range->y1, k)};
}

/* Asks the phase's map about some queries. One that is near one shape is added to the suspects, for
 * count_suspects. It lists those that are near more, and counts them. */
uint32_t VARIANT(gz_consult_map)(suspect_list *suspects, uint32_t first, uint32_t count,
                                 uint32_t *unsettled);

/* A path_strip for each query. */
typedef struct path_strips {
    LANE_ALIGNED uint32_t across[BATCH], up[BATCH], centre[BATCH], slack[BATCH];
} path_strips;

KERNEL void put_strips(path_strips *paths, size_t k, path_strip strip)
{
    ints_store(paths->across + k, strip.across), ints_store(paths->up + k, strip.up);
    ints_store(paths->centre + k, strip.centre), ints_store(paths->slack + k, strip.slack);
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
                            const path_strips *paths);

#endif
