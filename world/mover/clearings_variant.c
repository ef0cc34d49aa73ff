/* The loops over a batch of clearings, for one backend. */
#include "kernels/lanes/box_columns.h"
#include "world/mover/clearings.h"
#include "world/tiles/map.h"

KERNEL box2 load_box(const batch_boxes *boxes, uint32_t row)
{
    return (box2){vec2_load(boxes->x0, boxes->y0, row), vec2_load(boxes->x1, boxes->y1, row)};
}

KERNEL mask box_holds(box2 outer, box2 inner)
{
    return mask_and(vec2_below(outer.min, inner.min, false),
                    vec2_below(inner.max, outer.max, false));
}

KERNEL void mark_crowded(clearing_batch *batch, uint32_t row, mask crowded)
{
    ints_store(batch->is_crowded + row,
               ints_select(crowded, ints_splat(1), ints_load(batch->is_crowded + row)));
}

static void find_clearings(clearing_batch *batch, const graze_shape *room)
{
    const graze_characters *all = batch->characters;
    const box2 limits = box2_splat_row(&room->x0, &room->y0, &room->x1, &room->y1, 0);
    const vec2 range = vec2_splat(num_splat(GRAZE_RANGE));
    const box2 in_range = {vec2_neg(range), range};
    for (uint32_t k = 0; k < batch->count; k += LANES) {
        uint32_t row = batch->first + k, left = batch->count - k;
        vec2 position = vec2_load_some(all->x, all->y, row, left),
             motion = vec2_load_some(all->dx, all->dy, row, left);
        box2 shape = load_box(&batch->boxes, k),
             clearing = clearing_for(box2_move(shape, position), motion);
        mask is_good = mask_and3(box2_is_valid(shape), box_holds(in_range, shape),
                                 mask_and(box_holds(in_range, (box2){position, position}),
                                          box_holds(in_range, (box2){motion, motion})));
        store_bounds(&batch->boxes, k, clearing);
        mark_crowded(batch, k, mask_not(mask_and(is_good, box_holds(limits, clearing))));
    }
}

/* Whether a small block holds only the id 0. It reads whole words, so it may say no near the end.
 */
KERNEL bool block_is_blank(const graze_tile_map *map, uint32_t cell, uint32_t more_columns,
                           uint32_t more_rows)
{
    static const uint8_t first_bytes[] = {255, 255, 255, 255, 0, 0, 0};
    const size_t stride = (size_t)map->x.count, last = cell + more_rows * stride;
    uint32_t wanted, top, middle, bottom;
    if (more_columns > 3 || more_rows > 2 || last + sizeof top > map_cell_count(map)) return false;
    memcpy(&wanted, first_bytes + 3 - more_columns, sizeof wanted);
    memcpy(&bottom, map->cells + cell, sizeof bottom);
    memcpy(&middle, map->cells + cell + more_rows / 2 * stride, sizeof middle);
    memcpy(&top, map->cells + last, sizeof top);
    return !((bottom | middle | top) & wanted);
}

static void try_map(clearing_batch *batch, const graze_tile_map *map)
{
    const graze_tile_map own = *map;
    uint32_t left[BATCH], low[BATCH], more_columns[BATCH], more_rows[BATCH];
    for (uint32_t k = 0; k < batch->count; k += LANES) {
        box2 box = load_box(&batch->boxes, k);
        ints column = first_cell_near(&own.x, box.min.x), row = first_cell_near(&own.y, box.min.y);
        ints_store(left + k, column), ints_store(low + k, row);
        ints_store(more_columns + k, ints_sub(last_cell_near(&own.x, box.max.x), column));
        ints_store(more_rows + k, ints_sub(last_cell_near(&own.y, box.max.y), row));
    }
    const bool blank_is_empty = !(own.traits[0] & TRAIT_SOLID);
    for (uint32_t k = 0; k < batch->count; k++) {
        if (batch->is_crowded[k] ||
            (blank_is_empty && block_is_blank(&own, low[k] * (uint32_t)own.x.count + left[k],
                                              more_columns[k], more_rows[k])))
            continue;
        batch->is_crowded[k] = more_columns[k] * more_rows[k] > MOST_CELLS_GLANCED ||
                               traits_in_block(&own, left[k], left[k] + more_columns[k], low[k],
                                               low[k] + more_rows[k]) &
                                   TRAIT_SOLID;
    }
}

static void try_boxes(clearing_batch *batch, const batch_boxes *boxes, uint32_t count)
{
    for (uint32_t k = 0; k < batch->count; k += LANES) {
        const box2 clearing = load_box(&batch->boxes, k);
        mask met = mask_splat(false);
        for (uint32_t row = 0; row < count; row++)
            met = mask_or(
                met, box2_overlap(clearing,
                                  box2_splat_row(boxes->x0, boxes->y0, boxes->x1, boxes->y1, row),
                                  true));
        mark_crowded(batch, k, met);
    }
}

KERNEL void store_column(graze_real *column, uint32_t row, uint32_t left, num value)
{
    if (column) num_store_some(column + row, left, value);
}

static void move_in_clearings(const clearing_batch *batch, const graze_move_columns *columns)
{
    const graze_characters all = *batch->characters;
    const graze_move_columns out = *columns;
    for (uint32_t k = 0; k < batch->count; k += LANES) {
        uint32_t row = batch->first + k, left = batch->count - k;
        mask is_clear = ints_eq(ints_load(batch->is_crowded + k), ints_splat(0));
        vec2 position = vec2_load_some(all.x, all.y, row, left),
             motion = vec2_load_some(all.dx, all.dy, row, left);
        position =
            vec2_select(is_clear, vec2_add(vec2_add(position, motion), vec2_zero()), position);
        motion = vec2_select(is_clear, vec2_add(motion, vec2_zero()), motion);
        store_column(out.x, row, left, position.x), store_column(out.y, row, left, position.y);
        store_column(out.dx, row, left, motion.x), store_column(out.dy, row, left, motion.y);
        store_column(out.ground_nx, row, left, num_zero()),
            store_column(out.ground_ny, row, left, num_zero());
        store_column(out.ground_dx, row, left, num_zero()),
            store_column(out.ground_dy, row, left, num_zero());
        if (out.flags) ints_store_some(out.flags + row, left, ints_splat(0));
    }
}

const clearing_loops VARIANT(gz_clearing_loops) = {find_clearings, try_map, try_boxes,
                                                   move_in_clearings};
