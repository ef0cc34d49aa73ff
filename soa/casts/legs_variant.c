/* Cutting the motion of a batch of casts into legs, for one backend. */
#include "soa/casts/batches.h"
#include "soa/grid/legs.h"

KERNEL moving_box load_moving_box(const leg_columns *from, uint32_t at)
{
    return (moving_box){{{num_load(from->x0 + at), num_load(from->y0 + at)},
                         {num_load(from->x1 + at), num_load(from->y1 + at)}},
                        {num_load(from->dx + at), num_load(from->dy + at)}};
}

KERNEL void store_moving_box(leg_columns *to, uint32_t at, moving_box m)
{
    box_list_store((box_list){to->x0, to->y0, to->x1, to->y1, NULL}, at, m.box);
    num_store(to->dx + at, m.motion.x), num_store(to->dy + at, m.motion.y);
}

KERNEL vec2 motion_of_casts(const cast_batch *batch, uint32_t k)
{
    const graze_shapes *shapes = batch->shapes;
    uint32_t row = batch->first + k, left = batch->count - k;
    return (vec2){num_load_or_zero(shapes->dx, row, left), num_load_or_zero(shapes->dy, row, left)};
}

static void start_legs(cast_batch *batch, graze_real longest[2])
{
    vec2 most = vec2_zero();
    const uint32_t count = batch->legs = batch->count;
    for (uint32_t k = 0; k < count; k += LANES) {
        ints_store(batch->cast + k, ints_from(k));
        num_store(batch->from + k, num_zero());
        num_store(batch->to + k, num_splat(END_OF_TIME));
        num_store(batch->deadline + k, num_splat(END_OF_TIME));
        most = vec2_max(vec2_abs(motion_of_casts(batch, k)), most);
    }
    longest[0] = greatest_lane(most.x), longest[1] = greatest_lane(most.y);
}

static void load_whole_motions(const cast_batch *batch, leg_columns *wholes)
{
    for (uint32_t k = 0, count = batch->count; k < count; k += LANES) {
        uint32_t left = count - k;
        moving_box m = {{vec2_load_some(wholes->x0, wholes->y0, k, left),
                         vec2_load_some(wholes->x1, wholes->y1, k, left)},
                        motion_of_casts(batch, k)};
        mask good = mask_and3(box2_is_valid(m.box), vec2_is_number(m.motion), mask_first(left));
        m.box = box2_select(good, padded_for_legs(m), box2_empty());
        m.motion = vec2_select(good, m.motion, vec2_zero());
        store_moving_box(wholes, k, m);
    }
}

KERNEL moving_box load_leg(const cast_batch *batch, const leg_columns *wholes, uint32_t k)
{
    return leg_between(load_moving_box(wholes, k), num_load(batch->from + k),
                       num_load(batch->to + k));
}

static bool any_leg_reaches(const cast_batch *batch, const leg_columns *wholes, extent region)
{
    for (uint32_t k = 0; k < batch->legs; k += LANES) {
        mask inside =
            box_is_in_region(swept_box(load_leg(batch, wholes, k)), box2_of_extent(region));
        if (mask_any(mask_and(inside, mask_first(batch->legs - k)))) return true;
    }
    return false;
}

static void plan_legs(cast_batch *batch, const leg_columns *wholes, uint32_t steps)
{
    const graze_grid *grid = batch->grid;
    const uint32_t count = batch->legs;
    for (uint32_t next = 0; next < grid->node_count;) {
        const grid_node *node = &grid->nodes[next];
        bool reached = next == 0 || any_leg_reaches(batch, wholes, node->region);
        next = reached ? next + 1 : node->after;
        if (!reached || !node->count) continue;
        const leaf_pace pace = pace_of(node, steps);
        for (uint32_t k = 0; k < count; k += LANES)
            num_store(batch->to + k,
                      end_of_leg(load_moving_box(wholes, k), num_load(batch->from + k),
                                 num_load(batch->to + k), &pace));
    }
    for (uint32_t k = 0; k < count; k += LANES) {
        moving_box leg = load_leg(batch, wholes, k);
        store_moving_box(&batch->path, k, (moving_box){swept_box(leg), leg.motion});
    }
}

static void advance_legs(cast_batch *batch, leg_columns *wholes)
{
    const num end = num_splat(END_OF_TIME);
    uint32_t kept = 0;
    for (uint32_t k = 0, count = batch->legs; k < count; k += LANES) {
        num reached = num_load(batch->to + k);
        mask on = mask_and(mask_first(count - k), num_lt(reached, end));
        if (!mask_any(on)) continue;
        ints cast = ints_select(on, ints_load(batch->cast + k), ints_splat(0));
        on = mask_and(on, num_le(reached, num_gather(batch->deadline, cast)));

        moving_box m = load_moving_box(wholes, k);
        vec2 motion = {num_compress(on, m.motion.x), num_compress(on, m.motion.y)};
        store_moving_box(wholes, kept, (moving_box){box2_compress(on, m.box), motion});
        ints_store(batch->cast + kept, ints_compress(on, cast));
        num_store(batch->from + kept, num_compress(on, reached));
        num_store(batch->to + kept, end);
        kept += mask_count(on);
    }
    batch->legs = kept;
}

const leg_loops VARIANT(gz_leg_loops) = {start_legs, load_whole_motions, plan_legs, advance_legs};
