#include "soa/grid/walk.h"

#include "soa/grid/legs.h"

NARROW_BACKEND_TABLES(walk_loops, gz_walk_loops);

static void visit_nearest_first(const grid_walk *walk, walk_state *state)
{
    for (uint32_t count = state->count; count;) {
        uint32_t nearest = 0;
        for (uint32_t k = 1; k < count; k++)
            nearest = state->also.arrival[k] < state->also.arrival[nearest] ? k : nearest;
        if (state->also.arrival[nearest] > walk->until) return;
        walk->visit(walk->context, &state->shape[nearest], 1);
        count--;
        state->shape[nearest] = state->shape[count],
        state->also.arrival[nearest] = state->also.arrival[count];
    }
}

KERNEL void visit_finds(const grid_walk *walk, walk_state *state)
{
    if (state->sure_count)
        (walk->visit_sure ? walk->visit_sure : walk->visit)(walk->context, state->also.sure,
                                                            state->sure_count);
    if (state->path)
        visit_nearest_first(walk, state);
    else if (state->count)
        walk->visit(walk->context, state->shape, state->count);
    state->count = state->sure_count = 0;
}

KERNEL bool is_worth_a_walk(const grid_walk *walk, const grid_node *node, box2 box)
{
    return node->count && box2_overlap(box, box2_of_extent(node->bounds), true) &&
           !(HAS_LARGE_STACK && node->crowd.reason && walk->may_meet &&
             !walk->may_meet(walk->context, &node->crowd));
}

KERNEL void visit_suspects(const grid_walk *walk, walk_state *state, bool tries)
{
    if (tries && state->count) gz_walk_loops[walk->backend]->try_suspects(state);
    visit_finds(walk, state);
}

/* The state has what it seeks. Unless it `tries` them, it visits all the suspects. */
LONG_KERNEL void walk_grid(const grid_walk *walk, walk_state *state, bool tries)
{
    const graze_grid *grid = state->grid = walk->grid;
    const walk_loops *loops = gz_walk_loops[walk->backend];
    const box2 box = box2_of_extent(state->bounds);
    state->count = state->sure_count = state->at = 0;
    for (bool is_done = !grid->listed; !is_done; visit_finds(walk, state))
        is_done = loops->scan_list(state);
    if (!grid->node_count) return;
    for (uint32_t next = walk->subtree, end = grid->nodes[next].after; next < end;) {
        const grid_node *node = &grid->nodes[next];
        bool inside = next == 0 || box_is_in_region(box, box2_of_extent(node->region));
        next = inside ? next + 1 : node->after;
        if (!inside || !is_worth_a_walk(walk, node, box)) continue;
        state->rows_done = state->at = 0;
        while (!loops->scan_leaf(state, node)) visit_suspects(walk, state, tries);
    }
    visit_suspects(walk, state, tries);
}

void gz_walk_region(const grid_walk *walk, const extent *box)
{
    walk_state state;
    state.bounds = *box, state.run_x = state.run_y = 0, state.path = NULL;
    state.touching = walk->touching, state.proves = true;
    if (box2_is_valid(box2_of_extent(*box))) walk_grid(walk, &state, true);
}

void gz_walk_near(const grid_walk *walk, const extent *bounds, graze_real dx, graze_real dy)
{
    walk_state state;
    state.bounds = *bounds, state.run_x = dx, state.run_y = dy, state.path = NULL;
    state.touching = true, state.proves = false;
    if (box2_is_valid(box2_of_extent(*bounds))) walk_grid(walk, &state, false);
}

static num plan_leg(const graze_grid *grid, moving_box whole, num from, uint32_t steps)
{
    num to = END_OF_TIME;
    for (uint32_t next = 0; next < grid->node_count;) {
        const grid_node *node = &grid->nodes[next];
        bool reached = next == 0 || box_is_in_region(swept_box(leg_between(whole, from, to)),
                                                     box2_of_extent(node->region));
        next = reached ? next + 1 : node->after;
        if (!reached || !node->count) continue;
        const leaf_pace pace = pace_of(node, steps);
        to = end_of_leg(whole, from, to, &pace);
    }
    return to;
}

void gz_walk_path(const grid_walk *walk, const extent *box, graze_real dx, graze_real dy)
{
    moving_box whole = {box2_of_extent(*box), {dx, dy}};
    if (!box2_is_valid(whole.box) || !vec2_is_number(whole.motion)) return;
    whole.box = padded_for_legs(whole);
    walk_path path = {extent_of(whole.box), extent_of(box2_empty()), dx, dy};
    walk_state state;
    state.run_x = state.run_y = 0, state.path = &path, state.touching = true, state.proves = false;
    /* A leg costs more here than in a batch, so there are fewer. */
    uint32_t steps = 3;
    for (num from = 0, to; from < END_OF_TIME && from <= walk->until; from = to) {
        to = plan_leg(walk->grid, whole, from, steps);
        steps = MOST_STEPS;
        const moving_box part = leg_between(whole, from, to);
        state.bounds = extent_of(swept_box(part));
        if (from > 0) state.run_x = part.motion.x, state.run_y = part.motion.y;
        walk_grid(walk, &state, true);
        path.before = state.bounds;
    }
}
