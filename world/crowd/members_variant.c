/* The loops over a batch of members, for one backend. */
#include "world/crowd/members.h"
#include "world/mover/clearings.h"

KERNEL mask is_within_range(vec2 a)
{
    return vec2_below(vec2_abs(a), vec2_splat(num_splat(GRAZE_RANGE)), true);
}

KERNEL void vec2_store(graze_real *x, graze_real *y, size_t row, vec2 a)
{
    num_store(x + row, a.x), num_store(y + row, a.y);
}

static void measure_members(member_batch *batch, graze_real push_limit, batch_boxes *reaches)
{
    for (uint32_t k = 0; k < batch->count; k += LANES) {
        const ints kind = ints_load_bytes(batch->kind + k);
        const mask is_box = ints_eq(kind, ints_splat(GRAZE_BOX)),
                   is_there = mask_not(ints_eq(kind, ints_splat(GRAZE_NO_SHAPE)));
        const vec2 first = vec2_load(batch->x0, batch->y0, k);
        const vec2 second = vec2_select(ints_eq(kind, ints_splat(GRAZE_CIRCLE)), first,
                                        vec2_load(batch->x1, batch->y1, k));
        const num radius = num_select(is_box, num_zero(), num_load(batch->radius + k));
        const box2 bounds = box2_select(is_box, (box2){first, second},
                                        box2_grow(box_of_ends(first, second), vec2_splat(radius)));
        const vec2 start = vec2_load(batch->start_x, batch->start_y, k),
                   end = vec2_load(batch->end_x, batch->end_y, k);
        const vec2 walk = vec2_sub(end, start);
        const mask is_shape =
            mask_and3(box2_is_valid(bounds), num_ge(radius, num_zero()), is_within_range(first));
        const mask is_good =
            mask_and3(mask_and(is_there, is_shape), is_within_range(box2_farthest(bounds)),
                      mask_and(is_within_range(start), is_within_range(walk)));

        /* A longer walk is no stride, and is the mover's. */
        const vec2 half = vec2_half(box2_size(bounds));
        const num half_width = num_select(is_box, num_min(half.x, half.y), radius);
        const mask is_short = num_lt(rough_length(walk), num_add(half_width, half_width));
        const vec2 stride = vec2_select(mask_and(is_good, is_short), walk, vec2_zero());
        const num limit =
            num_select(is_good, push_limit > 0 ? num_splat(push_limit) : half_width, num_zero());
        const num leeway = num_min(num_half(num_half(half_width)), limit);
        const box2 reach =
            box2_grow(box2_move(bounds, start), vec2_splat(num_add(rough_length(stride), leeway)));
        store_bounds(reaches, k, box2_select(is_good, clearing_for(reach, walk), box2_empty()));

        ints_store_bytes(batch->kind + k, ints_select(is_good, kind, ints_splat(GRAZE_NO_SHAPE)));
        ints_store(batch->flags + k, ints_select(mask_and_not(is_there, is_good),
                                                 ints_splat(GRAZE_BAD_CHARACTER), ints_splat(0)));
        vec2_store(batch->x1, batch->y1, k, second), num_store(batch->radius + k, radius);
        vec2_store(batch->end_x, batch->end_y, k, vec2_select(is_good, end, start));
        vec2_store(batch->stride_x, batch->stride_y, k, stride),
            num_store(batch->push_limit + k, limit), num_store(batch->leeway + k, leeway);
    }
}

/* A pair that is nearer than their strides may meet once one of them has given its own back. */
static void store_members(const member_batch *batch, const crowd_columns *columns,
                          uint32_t first_row)
{
    const crowd_columns to = *columns;
    for (uint32_t k = 0; k < batch->count; k += LANES) {
        const size_t row = (size_t)first_row + k;
        const ints kind = ints_load_bytes(batch->kind + k);
        const vec2 end = vec2_load(batch->end_x, batch->end_y, k),
                   stride = vec2_load(batch->stride_x, batch->stride_y, k);
        const num limit = num_load(batch->push_limit + k);
        const num margin =
            num_add(vec2_length(stride), num_times(limit, num_splat(GRAZE_REAL(1.0 / 32))));
        const vec2 grown =
            vec2_splat(num_select(ints_eq(kind, ints_splat(GRAZE_BOX)), margin, num_zero()));
        const vec2 first = vec2_sub(vec2_add(vec2_load(batch->x0, batch->y0, k), end), grown);
        ints_store_bytes(to.kind + row, kind);
        vec2_store(to.x0, to.y0, row, first);
        vec2_store(to.x1, to.y1, row,
                   vec2_add(vec2_add(vec2_load(batch->x1, batch->y1, k), end), grown));
        num_store(to.radius + row, num_add(num_load(batch->radius + k), margin));
        vec2_store(to.x, to.y, row, end);
        num_store(to.margin + row, margin), num_store(to.push_limit + row, limit);
        num_store(to.mass + row,
                  num_clamp(num_load(batch->mass + k), num_zero(), num_splat(GRAZE_REAL_MAX)));
        num_store(to.leeway + row, num_load(batch->leeway + k));
        ints_store(to.layer + row, ints_load(batch->layer + k)),
            ints_store(to.mask + row, ints_load(batch->mask + k));
        ints_store(to.flags + row, ints_load(batch->flags + k));
        quads_store(to.moves + QUAD * row,
                    (num[QUAD]){[STRIDE_X] = stride.x, [STRIDE_Y] = stride.y});
    }
}

const member_loops VARIANT(gz_member_loops) = {measure_members, store_members};
