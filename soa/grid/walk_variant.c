/* The shapes in a region or on a leg, for one backend. */
#define MOST_LANES 8

#include "soa/grid/legs.h"
#include "soa/grid/strips.h"
#include "soa/grid/walk.h"

enum { WALK_FINDS = HAS_LARGE_STACK ? 32 : 4 };

/* Suspects, and then those of them whose boxes are sought. */
typedef struct walk_finds {
    uint32_t shape[WALK_FINDS + 2 * LANES];
    graze_real arrival[WALK_FINDS + 2 * LANES]; /* on a leg, no later than any hit */
    uint32_t sure[WALK_FINDS + LANES];
} walk_finds;

KERNEL num arrival_on_axis(num gap, num speed)
{
    return num_select(num_gt(gap, num_zero()), unit_to_num_down(unit_ratio(gap, speed)),
                      num_zero());
}

KERNEL mask is_on_leg(const walk_leg *leg, box2 boxes, num *arrival)
{
    const moving_box whole = {box2_of_extent(leg->box), {num_splat(leg->dx), num_splat(leg->dy)}};
    const vec2 speed = vec2_abs(whole.motion);
    const mask falls = wide_lt(num_mul(whole.motion.x, whole.motion.y), wide_zero());
    vec2 gap = vec2_max(vec2_sub(boxes.min, whole.box.max), vec2_sub(whole.box.min, boxes.max));
    *arrival = num_max(arrival_on_axis(gap.x, speed.x), arrival_on_axis(gap.y, speed.y));
    return mask_and_not(is_in_path(boxes, swept_box(whole), speed, falls),
                        box2_overlap(box2_of_extent(leg->before), boxes, true));
}

static void visit_nearest_first(const grid_walk *walk, walk_finds *finds, uint32_t count)
{
    while (count) {
        uint32_t nearest = 0;
        for (uint32_t k = 1; k < count; k++)
            nearest = finds->arrival[k] < finds->arrival[nearest] ? k : nearest;
        if (finds->arrival[nearest] > walk->until) return;
        walk->visit(walk->context, &finds->shape[nearest], 1);
        count--;
        finds->shape[nearest] = finds->shape[count],
        finds->arrival[nearest] = finds->arrival[count];
    }
}

/* `leg` is NULL for a region. */
KERNEL uint32_t keep_if_sought(walk_finds *finds, uint32_t kept, mask met, ints shape, box2 boxes,
                               const walk_leg *leg)
{
    if (leg && (LANES > 1 || mask_any(met))) {
        num arrival;
        met = mask_and(met, is_on_leg(leg, boxes, &arrival));
        num_store(finds->arrival + kept, num_compress(met, arrival));
    }
    ints_store(finds->shape + kept, ints_compress(met, shape));
    return kept + mask_count(met);
}

KERNEL void visit_finds(const grid_walk *walk, walk_finds *finds, uint32_t count,
                        const walk_leg *leg)
{
    if (leg)
        visit_nearest_first(walk, finds, count);
    else if (count)
        walk->visit(walk->context, finds->shape, count);
}

LONG_KERNEL void try_suspects(const grid_walk *walk, const extent *bounds, const walk_leg *leg,
                              walk_finds *finds, uint32_t count)
{
    uint32_t kept = 0;
    ints_store(finds->shape + count, ints_splat(0));
    for (uint32_t k = 0; k < count; k += LANES) {
        box2 boxes = gather_boxes(walk->grid->boxes.x0, finds->shape + k);
        mask met = box2_overlap(box2_of_extent(*bounds), boxes, leg || walk->touching);
        kept = keep_if_sought(finds, kept, mask_and(met, mask_first(count - k)),
                              ints_load(finds->shape + k), boxes, leg);
    }
    visit_finds(walk, finds, kept, leg);
}

KERNEL stretch stretch_of_window(const graze_grid *grid, const grid_node *leaf, uint32_t row,
                                 entry_window window)
{
    const uint32_t *table = table_of_row(grid, leaf, row), bits = leaf->cells.cell_bits;
    const uint32_t least = ints_first_lane(window.least), span = ints_first_lane(window.span);
    const stretch run = {table[(least & 0xFFFF) >> bits],
                         table[(((least + span) & 0xFFFF) >> bits) + 1]};
    /* The next row's is wanted as often as not, and would come only after a mispredicted branch. */
    prefetch(table + leaf->cells.stride + ((least & 0xFFFF) >> bits), 0);
    prefetch(grid->entries + run.end, 0);
    return run.end - run.first > LONG_STRETCH
               ? trim_stretch(grid->entries, table, &leaf->cells, run, least, span)
               : run;
}

/* What a walk seeks. */
typedef enum walk_goal { SEEKS_REGION, SEEKS_LEG, SEEKS_SUSPECTS } walk_goal;

typedef struct walker {
    const grid_walk *walk;
    const extent *bounds;
    const walk_leg *leg;
    graze_real dx, dy;
    uint32_t suspects, sure;
} walker;

KERNEL void flush_suspects(walker *self, walk_finds *finds, walk_goal goal)
{
    if (goal == SEEKS_SUSPECTS)
        self->walk->visit(self->walk->context, finds->shape, self->suspects);
    else
        try_suspects(self->walk, self->bounds, goal == SEEKS_LEG ? self->leg : NULL, finds,
                     self->suspects);
    self->suspects = 0;
}

KERNEL void flush_sure(walker *self, const walk_finds *finds)
{
    const grid_walk *walk = self->walk;
    (walk->visit_sure ? walk->visit_sure : walk->visit)(walk->context, finds->sure, self->sure);
    self->sure = 0;
}

KERNEL void note_entries(walker *self, walk_finds *finds, walk_goal goal, mask near, step_box query,
                         entry_lanes e)
{
    if (HAS_LARGE_STACK && goal == SEEKS_REGION) {
        const mask sure =
            mask_and_not(mask_and(near, steps_overlap(query, steps_of_entries(e))), is_repeat(e));
        ints_store(finds->sure + self->sure, ints_compress(sure, entry_shape(e)));
        self->sure += mask_count(sure), near = mask_and_not(near, sure);
        if (self->sure >= WALK_FINDS) flush_sure(self, finds);
    }
    ints_store(finds->shape + self->suspects, ints_compress(near, entry_shape(e)));
    self->suspects += mask_count(near);
    if (self->suspects >= WALK_FINDS) flush_suspects(self, finds, goal);
}

KERNEL void walk_leaf(walker *self, walk_finds *finds, walk_goal goal, const grid_node *leaf)
{
    const graze_grid *grid = self->walk->grid;
    const grid_entry *entries = grid->entries;
    const box2 region = box2_of_extent(leaf->region), bounds = box2_of_extent(*self->bounds);
    const bool has_repeats = leaf->reach == WIDE;
    const bool has_strip =
        HAS_LARGE_STACK && goal != SEEKS_REGION && self->dx != 0 && self->dy != 0;
    path_strip strip = {ints_splat(0), ints_splat(0), ints_splat(0), ints_splat(0)};
    if (has_strip)
        strip = strip_of(&leaf->cells, bounds, (vec2){num_splat(self->dx), num_splat(self->dy)});
    for (row_box box = in_first_row(&leaf->cells, leaf == grid->nodes ? NULL : &region, bounds);;
         box = in_next_row(box)) {
        const entry_window window = window_of(box.steps, leaf->reach);
        const stretch run = stretch_of_window(grid, leaf, ints_first_lane(box.row), window);
        for (uint32_t at = run.first; at < run.end; at += LANES) {
            const entry_lanes e = load_entries(entries + at);
            mask near = is_in_window(window, e, has_repeats);
            if (LANES > 1) near = mask_and(near, mask_first(run.end - at));
            if (LANES == 1 && !mask_any(near)) continue;
            if (has_strip)
                near =
                    mask_and_not(near, is_off_strip(strip_in_row(strip, box.row), e, has_repeats));
            note_entries(self, finds, goal, near, box.steps, e);
        }
        if (!mask_any(reaches_next_row(box))) return;
    }
}

KERNEL void walk_list(const grid_walk *walk, const extent *bounds, const walk_leg *leg,
                      walk_finds *finds)
{
    uint32_t kept = 0;
    for (uint32_t at = 0, listed = walk->grid->listed; at < listed; at += LANES) {
        box2 boxes = box_table_load(walk->grid->boxes, at);
        mask met = meets_listed(box2_of_extent(*bounds), boxes, leg || walk->touching);
        kept = keep_if_sought(finds, kept, mask_and(met, mask_first(listed - at)), ints_from(at),
                              boxes, leg);
        if (kept >= WALK_FINDS) visit_finds(walk, finds, kept, leg), kept = 0;
    }
    visit_finds(walk, finds, kept, leg);
}

KERNEL bool is_worth_a_walk(const grid_walk *walk, const grid_node *node, box2 box)
{
    return node->count && mask_any(box2_overlap(box, box2_of_extent(node->bounds), true)) &&
           !(HAS_LARGE_STACK && node->crowd.reason && walk->may_meet &&
             !walk->may_meet(walk->context, &node->crowd));
}

LONG_KERNEL void walk_grid(walker self, walk_goal goal)
{
    const graze_grid *grid = self.walk->grid;
    const box2 box = box2_of_extent(*self.bounds);
    walk_finds finds;
    if (grid->listed)
        walk_list(self.walk, self.bounds, goal == SEEKS_LEG ? self.leg : NULL, &finds);
    if (!grid->node_count) return;
    for (uint32_t next = self.walk->subtree, end = grid->nodes[next].after; next < end;) {
        const grid_node *node = &grid->nodes[next];
        bool inside = next == 0 || mask_any(box_is_in_region(box, box2_of_extent(node->region)));
        next = inside ? next + 1 : node->after;
        if (inside && is_worth_a_walk(self.walk, node, box)) walk_leaf(&self, &finds, goal, node);
    }
    if (self.sure) flush_sure(&self, &finds);
    if (self.suspects) flush_suspects(&self, &finds, goal);
}

static void walk_region(const grid_walk *walk, const extent *box)
{
    walk_grid((walker){walk, .bounds = box}, SEEKS_REGION);
}

static void walk_one_leg(const grid_walk *walk, const walk_leg *leg)
{
    walk_grid((walker){walk, &leg->bounds, leg, .dx = leg->run_x, .dy = leg->run_y}, SEEKS_LEG);
}

static void walk_for_suspects(const grid_walk *walk, const extent *bounds, graze_real dx,
                              graze_real dy)
{
    walk_grid((walker){walk, bounds, .dx = dx, .dy = dy}, SEEKS_SUSPECTS);
}

const walk_loops VARIANT(gz_walk_loops) = {walk_region, walk_one_leg, walk_for_suspects};
