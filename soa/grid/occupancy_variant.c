/* Consulting a map, for one backend. */
#include "kernels/lanes/queues.h"
#include "soa/grid/occupancy.h"
#include "soa/grid/suspects.h"

KERNEL void read_bits(const uint8_t *cells, uint32_t *cell, size_t count)
{
    uint32_t bytes[QUERIES];
    UNROLLED(8)
    for (size_t k = 0; k < count; k++) bytes[k] = cells[cell[k] / 8];
    for (size_t k = 0; k < count; k += LANES) {
        const ints bit =
            ints_shift_left_each(ints_splat(1), ints_and(ints_load(cell + k), ints_splat(7)));
        ints_store(cell + k, ints_select(ints_disjoint(ints_load(bytes + k), bit),
                                         ints_splat(VACANT), ints_splat(CROWDED)));
    }
}

/* Leaves the queries that are near something, and what their cells hold, and counts them. */
KERNEL uint32_t find_near(const occupancy *map, query_range range, uint32_t first, uint32_t count,
                          uint32_t *query, uint32_t *cell)
{
    const occupancy_frame frame = map->frame;
    const uint8_t *cells = map->cells;
    const size_t padded = (count + LANES - 1) / LANES * LANES;
    uint8_t is_near[QUERIES / LANES];
    for (uint32_t k = 0; k < count; k += LANES) {
        const box2 box = box_in_range(&range, first + k);
        ints_store(cell + k, occupancy_cell(&frame, box)),
            ints_store(query + k, ints_from(first + k));
    }
    if (names_shapes(&frame)) {
        UNROLLED(8)
        for (size_t k = 0; k < padded; k++) cell[k] = cells[cell[k]];
    } else {
        read_bits(cells, cell, padded);
    }
    for (size_t k = 0; k < count; k += LANES)
        choose_lanes(is_near, k, ints_lt(ints_splat(VACANT), ints_load(cell + k)));
    choose_none_from(is_near, count);
    return move_chosen((queue_columns){{query, cell}}, is_near, count,
                       (queue_columns){{query, cell}}, 0);
}

uint32_t VARIANT(gz_consult_map)(suspect_list *suspects, uint32_t first, uint32_t count,
                                 uint32_t *unsettled)
{
    const occupancy *map = suspects->phase->map;
    LANE_ALIGNED uint32_t query[QUERIES + LANES], cell[QUERIES + LANES];
    uint8_t is_crowded[QUERIES / LANES], is_single[QUERIES / LANES];
    count = find_near(map, *suspects->range, first, count, query, cell);
    for (size_t k = 0; k < count; k += LANES) {
        const mask crowded = ints_eq(ints_load(cell + k), ints_splat(CROWDED));
        choose_lanes(is_crowded, k, crowded), choose_lanes(is_single, k, mask_not(crowded));
        ints_store(cell + k, ints_sub(ints_load(cell + k), ints_splat(1)));
    }
    choose_none_from(is_crowded, count), choose_none_from(is_single, count);
    if (names_shapes(&map->frame))
        suspects->count =
            move_chosen((queue_columns){{query, cell}}, is_single, count,
                        (queue_columns){{suspects->query, suspects->shape}}, suspects->count);
    return move_chosen((queue_columns){{query}}, is_crowded, count, (queue_columns){{unsettled}},
                       0);
}
