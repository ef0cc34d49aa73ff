#include "soa/grid/walk.h"

#include "soa/grid/legs.h"

BACKEND_TABLES(walk_loops, gz_walk_loops);

void gz_walk_region(const grid_walk *walk, const extent *box)
{
    if (box2_is_valid(box2_of_extent(*box))) gz_walk_loops[walk->backend]->region(walk, box);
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
    walk_leg leg = {
        .before = extent_of(box2_empty()), .box = extent_of(whole.box), .dx = dx, .dy = dy};
    /* A leg costs more here than in a batch, so there are fewer. */
    uint32_t steps = 3;
    for (num from = 0, to; from < END_OF_TIME && from <= walk->until; from = to) {
        to = plan_leg(walk->grid, whole, from, steps);
        steps = MOST_STEPS;
        const moving_box part = leg_between(whole, from, to);
        leg.bounds = extent_of(swept_box(part));
        if (from > 0) leg.run_x = part.motion.x, leg.run_y = part.motion.y;
        gz_walk_loops[walk->backend]->leg(walk, &leg);
        leg.before = leg.bounds;
    }
}
