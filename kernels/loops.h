/* The two loops that run a kernel over a batch, and what kernels share. */
#ifndef GRAZE_LOOPS_H
#define GRAZE_LOOPS_H

#include "kernels/batch.h"
#include "kernels/vec2.h"

/* Where two shapes meet. Lanes that miss may hold anything. */
typedef struct meeting {
    mask hit, started_inside;
    unit t;
    unit2 normal;
    num depth;
    vec2 point;
} meeting;

KERNEL meeting meeting_none(void)
{
    mask none = mask_splat(false);
    return (meeting){none, none, num_zero(), vec2_zero(), num_zero(), vec2_zero()};
}

KERNEL meeting meeting_select(mask m, meeting yes, meeting no)
{
    return (meeting){
        mask_select(m, yes.hit, no.hit),    mask_select(m, yes.started_inside, no.started_inside),
        num_select(m, yes.t, no.t),         vec2_select(m, yes.normal, no.normal),
        num_select(m, yes.depth, no.depth), vec2_select(m, yes.point, no.point)};
}

KERNEL vec2 vec2_load(const graze_real *x, const graze_real *y, uint32_t row)
{
    return (vec2){num_load(x + row), num_load(y + row)};
}

KERNEL vec2 load_motion(const batch_side *side, uint32_t row)
{
    return vec2_load(side->dx, side->dy, row);
}

/* A sweep with a point on either side follows the rules of a ray. */
KERNEL bool batch_is_rays(const test_batch *batch)
{
    return batch->a.kind == GRAZE_POINT || batch->b.kind == GRAZE_POINT;
}

KERNEL void store_meeting(batch_results *out, size_t row, meeting m)
{
    num zero = num_zero();
    if (!mask_any(m.hit)) {
        ints_store(out->outcome + row, ints_splat(GRAZE_MISS));
        for (int k = 0; k < HIT_COLUMNS; k++) num_store(out->column[k] + row, zero);
        return;
    }
    ints outcome =
        ints_select(m.started_inside, ints_splat(GRAZE_STARTED_INSIDE), ints_splat(GRAZE_HIT));
    ints_store(out->outcome + row, ints_select(m.hit, outcome, ints_splat(GRAZE_MISS)));
    const num value[HIT_COLUMNS] = {unit_to_num_down(m.t),
                                    unit_to_num(m.normal.x),
                                    unit_to_num(m.normal.y),
                                    m.depth,
                                    m.point.x,
                                    m.point.y};
    /* A NaN becomes zero, and so does a negative zero, by the addition. */
    for (int k = 0; k < HIT_COLUMNS; k++)
        num_store(out->column[k] + row, num_select(mask_and(m.hit, num_is_number(value[k])),
                                                   num_add(value[k], zero), zero));
}

/* Both loops work on a copy of the batch, which the compiler knows that no store can change.
 * A batch of one is not worth it. */

KERNEL void test_each(const test_batch *batch, batch_results *out,
                      mask test(const test_batch *batch, uint32_t row))
{
    const test_batch copy = *batch, *local = BATCH > 1 ? &copy : batch;
    for (uint32_t first = 0; first < local->count; first += 32) {
        uint32_t word = 0, rows = lesser(32, local->count - first);
        for (uint32_t k = 0; k < rows; k += LANES) word |= mask_bits(test(local, first + k)) << k;
        out->hit[first / 32] = word;
    }
}

LONG_KERNEL void meet_each(const test_batch *batch, batch_results *out,
                           meeting meet(const test_batch *batch, uint32_t row))
{
    const test_batch copy = *batch, *local = BATCH > 1 ? &copy : batch;
    uint32_t word = 0;
    for (size_t row = 0; row < local->count; row += LANES) {
        meeting m = meet(local, (uint32_t)row);
        store_meeting(out, row, m);
        word = (row % 32 ? word : 0) | mask_bits(m.hit) << row % 32;
        out->hit[row / 32] = word;
    }
}

/* How a sweep begins: the lanes that hit at t = 0, and those of them that count as inside. */
typedef struct sweep_start {
    mask hit, inside;
} sweep_start;

/* `met` is overlap by the sweep's own rule of touching. The last two matter to rays alone. */
KERNEL sweep_start start_of_sweep(bool rays, mask met, mask deep, mask leaving)
{
    if (!rays) return (sweep_start){met, met};
    return (sweep_start){mask_or(deep, mask_and_not(met, leaving)), deep};
}

KERNEL meeting meeting_from_start(sweep_start start, meeting contact, meeting impact)
{
    contact.hit = start.hit;
    contact.started_inside = start.inside;
    return meeting_select(start.hit, contact, impact);
}

#endif
