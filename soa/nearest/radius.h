/* Guessing how far a query's k-th nearest is. A poor guess costs time, never a result. */
#ifndef GRAZE_NEAREST_RADIUS_H
#define GRAZE_NEAREST_RADIUS_H

#include "soa/grid/entries.h"
#include "soa/nearest/request.h"

/* A leaf whose region holds the point. It may be empty. */
static inline uint32_t leaf_at(const graze_grid *grid, graze_real x, graze_real y)
{
    uint32_t node = 0;
    while (HAS_LARGE_STACK && grid->nodes[node].after != node + 1) {
        const grid_node *upper = &grid->nodes[node + 1];
        node = x >= upper->region.x0 && y >= upper->region.y0 ? node + 1 : upper->after;
    }
    return node;
}

/* Plain loads wait for the cache side by side, where gather instructions take turns. */
KERNEL ints table_words(const uint32_t *table, ints places)
{
    uint32_t lane[LANES];
    ints_store(lane, places);
    UNROLLED(8)
    for (size_t k = 0; k < LANES; k++) lane[k] = table[lane[k]];
    return ints_load(lane);
}

typedef struct cell_census {
    ints cells, entries;
} cell_census;

/* Of the cells in a row that are up to `away` from one. */
KERNEL cell_census census_about(const graze_grid *grid, const grid_node *leaf, ints row_start,
                                ints cell, uint32_t away)
{
    const uint32_t *table = grid->table + leaf->first;
    const ints first = ints_max(ints_sub(cell, ints_splat(away)), ints_splat(0));
    const ints end =
        ints_min(ints_add(cell, ints_splat(away + 1)), ints_splat(lattice_columns(&leaf->cells)));
    return (cell_census){ints_sub(end, first),
                         ints_sub(table_words(table, ints_add(row_start, end)),
                                  table_words(table, ints_add(row_start, first)))};
}

/* The radius of a disc that holds k shapes nineteen times in twenty, if they are as dense as in the
 * cells round the query. Where those next to it hold too few to judge by, it takes more. */
KERNEL num likely_radius(const nearest_request *request, const grid_node *leaf, vec2 place)
{
    enum { FEW_CELLS = 1, MANY_CELLS = 12, ENOUGH_TO_JUDGE = 16 };
    const lattice *cells = &leaf->cells;
    const ints row_start =
                   ints_mul(row_of_step(axis_cell(cells->y, place.y)), ints_splat(cells->stride)),
               cell = ints_shift_right(x_step(cells, place.x), cells->cell_bits);
    const cell_census few = census_about(request->grid, leaf, row_start, cell, FEW_CELLS),
                      many = census_about(request->grid, leaf, row_start, cell, MANY_CELLS);
    const mask is_sparse = ints_lt(few.entries, ints_splat(ENOUGH_TO_JUDGE));
    const num area = num_from_ints(ints_select(is_sparse, many.cells, few.cells)),
              entries = num_from_ints(
                  ints_max(ints_select(is_sparse, many.entries, few.entries), ints_splat(1)));
    /* A third more than k and two or so besides, over pi. */
    const num share =
        num_times(num_from_ints(ints_splat(4 * request->k + 7)), num_splat(GRAZE_REAL(0.106)));
    const num in_cells = wide_sqrt(wide_from_num(wide_div(num_mul(share, area), entries)));
    return num_times(in_cells, num_splat(cells->spacing));
}

#endif
