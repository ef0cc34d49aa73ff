/* The loops over a batch of clearings, for one backend. */
#include "kernels/lanes/box_columns.h"
#include "world/mover/clearings.h"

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
        box2 shape = load_bounds(&batch->boxes, k),
             clearing = clearing_for(
                 box2_grow(box2_move(shape, position), vec2_splat(num_splat(batch->reach))),
                 motion);
        mask is_good = mask_and3(box2_is_valid(shape), box_holds(in_range, shape),
                                 mask_and(box_holds(in_range, (box2){position, position}),
                                          box_holds(in_range, (box2){motion, motion})));
        store_bounds(&batch->boxes, k, clearing);
        mark_crowded(batch, k, mask_not(mask_and(is_good, box_holds(limits, clearing))));
    }
}

static void try_boxes(clearing_batch *batch, const batch_boxes *boxes, uint32_t count)
{
    for (uint32_t k = 0; k < batch->count; k += LANES) {
        const box2 clearing = load_bounds(&batch->boxes, k);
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

const clearing_loops VARIANT(gz_clearing_loops) = {find_clearings, try_boxes, move_in_clearings};
