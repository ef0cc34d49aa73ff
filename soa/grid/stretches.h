/* A batch of queries in one leaf: from the rows that they span to suspects, which are the shapes
 * whose entries they may meet. */
#ifndef GRAZE_GRID_STRETCHES_H
#define GRAZE_GRID_STRETCHES_H

#include "soa/grid/broad_phase.h"
#include "soa/grid/entries.h"

enum { SUSPECTS = HAS_LARGE_STACK ? 128 : 1, QUERY_ROWS = QUERIES + LANES };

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

/* By query, the strip that its box moves along, in steps. A box's middle, doubled, is on the
 * strip's centre line where across * x + up * y is `centre`. */
typedef struct path_strips {
    LANE_ALIGNED uint32_t across[BATCH], up[BATCH], centre[BATCH], slack[BATCH];
} path_strips;

/* Strips are no longer than this on either axis, so that their products fit. */
enum { LONGEST_STRIP = 1 << 13 };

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

/* The strip is everywhere for bounds that are too long, or at the lattice's edge, where boxes are
 * clamped. */
KERNEL void plan_strips(path_strips *paths, size_t k, const lattice *cells, box2 bounds,
                        vec2 motion)
{
    enum { ROUNDING = 8 }; /* in half steps */
    const step_box all = steps_of(cells, bounds),
                   start =
                       steps_of(cells, (box2){bounds.min, vec2_sub(bounds.max, vec2_abs(motion))});
    const ints zero = ints_splat(0),
               longer = ints_max(ints_sub(all.x1, all.x0), ints_sub(all.y1, all.y0));
    const step_box inner = {ints_splat(1), zero, ints_splat(cells->x.last + 1),
                            ints_splat(cells->y.last)};
    const mask fits = mask_and3(mask_and(ints_lt(inner.x0, all.x0), ints_lt(all.x1, inner.x1)),
                                mask_and(ints_lt(inner.y0, all.y0), ints_lt(all.y1, inner.y1)),
                                ints_lt(longer, ints_splat(LONGEST_STRIP)));
    const ints across = ints_select(fits, ints_sub(all.y1, start.y1), zero),
               run = ints_select(fits, ints_sub(all.x1, start.x1), zero);
    const ints up =
        ints_select(wide_lt(num_mul(motion.x, motion.y), wide_zero()), run, ints_sub(zero, run));
    const ints width = ints_add(ints_sub(start.x1, all.x0), ints_splat(ROUNDING)),
               height = ints_add(ints_sub(start.y1, all.y0), ints_splat(ROUNDING));
    ints_store(paths->across + k, across), ints_store(paths->up + k, up);
    ints_store(paths->centre + k, ints_add(ints_mul(across, ints_add(all.x0, all.x1)),
                                           ints_mul(up, ints_add(all.y0, all.y1))));
    ints_store(paths->slack + k, ints_add(ints_mul(across, width), ints_mul(run, height)));
}

/* Takes the chosen visits up the leaf, a row at a time. `paths` is NULL for boxes that are still.
 */
void VARIANT(gz_visit_leaf)(suspect_list *suspects, const grid_node *leaf, row_visits *visits,
                            const path_strips *paths);

#endif
