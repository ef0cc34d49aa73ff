/* When queries far outnumber a grid's shapes, most fall on empty ground, and most of the rest near
 * just one shape. A map of where the shapes lie settles those for the price of one byte. */
#ifndef GRAZE_GRID_OCCUPANCY_H
#define GRAZE_GRID_OCCUPANCY_H

#include "soa/grid/cells.h"

/* A row is 128 cells of a byte. With more shapes than a byte can name, it is 512 cells of a bit. */
enum { BYTE_ROW_BITS = 7, BIT_ROW_BITS = 9 };

/* The room for a map that takes about so many KB. It is on the stack, so its user decides. */
#define OCCUPANCY_ROOM(kb) (HAS_LARGE_STACK ? 1024 * (kb) + 8 : 8)

/* A query that spans more cells than this is rare or large, and goes through the grid. */
enum { FURTHEST_REACH = 8 };

/* A byte is one of these, or else 1 + the index of its only shape. */
enum { VACANT = 0, CROWDED = 255 };

typedef struct occupancy_frame {
    cell_axis x, y;
    uint32_t row_bits;
    uint32_t beyond; /* a cell past the last row, which is CROWDED, for all that is beyond reach */

    /* Each shape is drawn larger by this much below and to the left. So the cell at a query's min
     * corner answers for the whole of it, unless it is larger. */
    graze_real reach_x, reach_y;
} occupancy_frame;

typedef struct occupancy {
    occupancy_frame frame;
    uint8_t *cells;
    uint32_t room;
} occupancy;

KERNEL bool names_shapes(const occupancy_frame *map) { return map->row_bits == BYTE_ROW_BITS; }

/* It rounds as the drawing does. */
KERNEL mask is_beyond_reach(const occupancy_frame *map, box2 query)
{
    return mask_or(num_lt(query.min.x, num_sub(query.max.x, num_splat(map->reach_x))),
                   num_lt(query.min.y, num_sub(query.max.y, num_splat(map->reach_y))));
}

KERNEL ints occupancy_cell(const occupancy_frame *map, box2 query)
{
    const ints cell = ints_add(ints_shift_left(axis_cell(map->y, query.min.y), map->row_bits),
                               axis_cell(map->x, query.min.x));
    return ints_select(is_beyond_reach(map, query), ints_splat(map->beyond), cell);
}

/* In a map of either kind, as a byte. */
static inline uint32_t occupant_of(const occupancy *map, uint32_t cell)
{
    return names_shapes(&map->frame) ? map->cells[cell]
                                     : (map->cells[cell / 8] >> cell % 8 & 1 ? CROWDED : VACANT);
}

/* Whether there are enough queries to repay drawing the map, and stack to hold it. */
static inline bool occupancy_may_pay(const graze_grid *grid, uint32_t queries)
{
    uint32_t held = grid->shapes.count;
    return HAS_LARGE_STACK && held >= 8 && queries >= 512 && queries / 8 >= held && held <= 16384;
}

/* The map has its cells and their room. False if it would settle too few of the queries. */
bool gz_draw_occupancy(occupancy *map, const graze_grid *grid, uint32_t backend,
                       const graze_shapes *queries, bool swept);

#endif
