/* Dropping the queries that fall on empty ground, for one backend. */

#include "soa/grid/cells.h"
#include "soa/grid/occupancy.h"

KERNEL mask may_be_occupied(const occupancy *map, box2 box)
{
    ints x = axis_cell(map->x, box.min.x), y = axis_cell(map->y, box.min.y);
    mask large =
        mask_or(ints_lt(ints_add(x, ints_splat(map->reach_x)), axis_cell(map->x, box.max.x)),
                ints_lt(ints_add(y, ints_splat(map->reach_y)), axis_cell(map->y, box.max.y)));
    ints cell = ints_add(ints_mul(y, ints_splat(OCCUPANCY_SIDE)), x);
    ints word = ints_gather(map->bits, ints_shift_right(cell, 5));
    ints bit = ints_and(ints_shift_right_each(word, ints_and(x, ints_splat(31))), ints_splat(1));
    return mask_or(large, ints_eq(bit, ints_splat(1)));
}

static void pass_occupied(grid_search *search, const graze_shapes *bounds, uint32_t row,
                          uint32_t first, uint32_t count)
{
    occupancy *map = search->filter;
    const box_list passed = {map->x0, map->y0, map->x1, map->y1, map->query};
    for (uint32_t k = 0; k < count; k += LANES) {
        box2 box = box2_load_some(bounds, row + k, LANES);
        mask keep = mask_and(may_be_occupied(map, box), mask_first(count - k));
        uint32_t at = map->count;
        box_list_store(passed, at, box2_compress(keep, box));
        ints_store(passed.tag + at, ints_compress(keep, ints_from(first + k)));
        map->count = at + mask_count(keep);
        if (map->count >= BATCH) gz_query_passed(search);
    }
}

const query_loop VARIANT(gz_occupancy_loop) = pass_occupied;
