/* The loops of a walk, for one backend. */
#include "soa/grid/corridors.h"
#include "soa/grid/legs.h"
#include "soa/grid/walk.h"

KERNEL num arrival_on_axis(num gap, num speed)
{
    return num_select(num_gt(gap, num_zero()), unit_to_num_down(unit_ratio(gap, speed)),
                      num_zero());
}

KERNEL mask is_on_leg(const walk_path *path, box2 boxes, num *arrival)
{
    const moving_box whole = {box2_of_extent(path->box),
                              {num_splat(path->dx), num_splat(path->dy)}};
    const vec2 speed = vec2_abs(whole.motion);
    const mask falls = wide_lt(num_mul(whole.motion.x, whole.motion.y), wide_zero());
    vec2 gap = vec2_max(vec2_sub(boxes.min, whole.box.max), vec2_sub(whole.box.min, boxes.max));
    *arrival = num_max(arrival_on_axis(gap.x, speed.x), arrival_on_axis(gap.y, speed.y));
    return mask_and_not(is_in_path(boxes, swept_box(whole), speed, falls),
                        box2_overlap(box2_of_extent(path->before), boxes, true));
}

KERNEL uint32_t keep_if_sought(walk_state *state, uint32_t kept, mask met, ints shape, box2 boxes)
{
    if (state->path && (LANES > 1 || mask_any(met))) {
        num arrival;
        met = mask_and(met, is_on_leg(state->path, boxes, &arrival));
        num_store(state->also.arrival + kept, num_compress(met, arrival));
    }
    ints_store(state->shape + kept, ints_compress(met, shape));
    return kept + mask_count(met);
}

static void try_walks_suspects(walk_state *state)
{
    const uint32_t count = state->count;
    uint32_t kept = 0;
    ints_store(state->shape + count, ints_splat(0));
    for (uint32_t k = 0; k < count; k += LANES) {
        const box2 boxes = gather_boxes(state->grid->boxes.x0, state->shape + k);
        const mask met = box2_overlap(box2_of_extent(state->bounds), boxes, state->touching);
        kept = keep_if_sought(state, kept, mask_and(met, mask_first(count - k)),
                              ints_load(state->shape + k), boxes);
    }
    state->count = kept;
}

/* Even the empty box overlaps one that has no end. */
KERNEL mask meets_listed(box2 box, box2 listed, bool touching)
{
    return mask_and(box2_overlap(box, listed, touching), num_le(listed.min.x, listed.max.x));
}

static bool scan_list(walk_state *state)
{
    const box_table list = state->grid->boxes;
    const box2 bounds = box2_of_extent(state->bounds);
    const uint32_t listed = state->grid->listed;
    uint32_t at = state->at, kept = 0;
    for (; at < listed && kept < WALK_FINDS; at += LANES) {
        const box2 boxes = box_table_load(list, at);
        if (!HAS_LARGE_STACK && !mask_any(num_le(boxes.min.x, bounds.max.x))) continue;
        const mask met = meets_listed(bounds, boxes, state->touching);
        kept = keep_if_sought(state, kept, mask_and(met, mask_first(listed - at)), ints_from(at),
                              boxes);
    }
    state->at = at, state->count = kept;
    return at >= listed;
}

KERNEL stretch stretch_of_window(const graze_grid *grid, const grid_node *leaf, uint32_t row,
                                 entry_window window)
{
    const uint32_t *table = table_of_row(grid, leaf, row), bits = leaf->cells.cell_bits;
    const stretch run = stretch_in_row(grid, &leaf->cells, table, window);
    /* The next row's is wanted as often as not, and would come only after a mispredicted branch. */
    prefetch(table + leaf->cells.stride + ((ints_first_lane(window.least) & 0xFFFF) >> bits), 0);
    prefetch(grid->entries + run.end, 0);
    return run;
}

KERNEL void note_entries(walk_state *state, mask near, step_box query, entry_lanes e)
{
    if (HAS_LARGE_STACK && state->proves) {
        const mask sure =
            mask_and_not(mask_and(near, steps_overlap(query, steps_of_entries(e))), is_repeat(e));
        ints_store(state->also.sure + state->sure_count, ints_compress(sure, entry_shape(e)));
        state->sure_count += mask_count(sure), near = mask_and_not(near, sure);
    }
    ints_store(state->shape + state->count, ints_compress(near, entry_shape(e)));
    state->count += mask_count(near);
}

static bool scan_leaf(walk_state *state, const grid_node *leaf)
{
    const graze_grid *grid = state->grid;
    const grid_entry *entries = grid->entries;
    const box2 region = box2_of_extent(leaf->region), bounds = box2_of_extent(state->bounds);
    const bool has_repeats = leaf->reach == WIDE,
               has_corridor = HAS_LARGE_STACK && state->run_x != 0 && state->run_y != 0;
    corridor way = {ints_splat(0), ints_splat(0), ints_splat(0), ints_splat(0)};
    if (has_corridor)
        way = corridor_of(&leaf->cells, bounds,
                          (vec2){num_splat(state->run_x), num_splat(state->run_y)});
    row_box box = in_first_row(&leaf->cells, leaf == grid->nodes ? NULL : &region, bounds);
    if (state->rows_done) box = in_later_row(box, state->rows_done);
    for (;; box = in_next_row(box), state->rows_done++, state->at = 0) {
        const entry_window window = window_of(box.steps, leaf->reach);
        const stretch run = stretch_of_window(grid, leaf, ints_first_lane(box.row), window);
        for (uint32_t at = run.first + state->at; at < run.end; at += LANES) {
            const entry_lanes e = load_entries(entries + at);
            mask near = is_in_window(window, e, has_repeats);
            if (LANES > 1) near = mask_and(near, mask_first(run.end - at));
            if (LANES == 1 && !mask_any(near)) continue;
            if (has_corridor)
                near = mask_and_not(near,
                                    is_off_corridor(corridor_in_row(way, box.row), e, has_repeats));
            note_entries(state, near, box.steps, e);
            if ((state->count | state->sure_count) < WALK_FINDS) continue;
            state->at = at + LANES - run.first;
            return false;
        }
        if (!mask_any(reaches_next_row(box))) return true;
    }
}

const walk_loops VARIANT(gz_walk_loops) = {scan_list, scan_leaf, try_walks_suspects};
