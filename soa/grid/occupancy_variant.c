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

static uint32_t pass_occupied(occupancy *map, const query_range *range, uint32_t row)
{
    const query_range queries = *range;
    const box_list passed = {map->x0, map->y0, map->x1, map->y1, map->name};
    uint32_t count = map->count;
    for (; row < queries.count && count < BATCH; row += LANES) {
        box2 box = {vec2_load(queries.x0, queries.y0, row), vec2_load(queries.x1, queries.y1, row)};
        mask keep = mask_and(may_be_occupied(map, box), mask_first(queries.count - row));
        box_list_store(passed, count, box2_compress(keep, box));
        ints_store(passed.tag + count, ints_compress(keep, ints_from(queries.first + row)));
        count += mask_count(keep);
    }
    map->count = count;
    return row;
}

const occupancy_loop VARIANT(gz_occupancy_loop) = pass_occupied;
