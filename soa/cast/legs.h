/* Cutting the motion of a batch of casts into legs. */
#ifndef GRAZE_CAST_LEGS_H
#define GRAZE_CAST_LEGS_H

#include "kernels/columns.h"
#include "soa/cast/search.h"
#include "soa/grid/cells.h"

/* A leg is at most this many cells long, besides the size of the shape that goes it. */
enum { COLUMNS_A_LEG = 12, ROWS_A_LEG = 1 };

/* Boxes that move, one for each leg. */
typedef struct mover_columns {
    graze_real x0[CASTS], y0[CASTS], x1[CASTS], y1[CASTS], dx[CASTS], dy[CASTS];
} mover_columns;

typedef struct moving_box {
    box2 box;
    vec2 motion;
} moving_box;

KERNEL moving_box load_moving_box(const mover_columns *from, uint32_t at)
{
    return (moving_box){{{num_load(from->x0 + at), num_load(from->y0 + at)},
                         {num_load(from->x1 + at), num_load(from->y1 + at)}},
                        {num_load(from->dx + at), num_load(from->dy + at)}};
}

KERNEL void store_moving_box(mover_columns *to, uint32_t at, moving_box m)
{
    box_list_store((box_list){to->x0, to->y0, to->x1, to->y1, NULL}, at, m.box);
    num_store(to->dx + at, m.motion.x), num_store(to->dy + at, m.motion.y);
}

KERNEL box2 swept_box(moving_box m) { return box2_union(m.box, box2_move(m.box, m.motion)); }

/* The part of a whole motion between two times. */
LONG_KERNEL moving_box part_of_motion(moving_box whole, num from, num to)
{
    return (moving_box){box2_move(whole.box, vec2_scale(whole.motion, unit_from_num(from))),
                        vec2_scale(whole.motion, unit_from_num(num_sub(to, from)))};
}

/* Room for the error of the exact test, and as much again thrice over for that of the walk. */
KERNEL box2 padded_for_walk(moving_box m)
{
    box2 swept = swept_box(m);
    vec2 size = vec2_sub(swept.max, swept.min), far = vec2_max(vec2_neg(swept.min), swept.max);
    vec2 error = vec2_add(vec2_splat(num_tolerance(num_add(size.x, size.y))),
                          (vec2){num_rounding(far.x), num_rounding(far.y)});
    vec2 twice = vec2_add(error, error);
    return box2_grow(m.box, vec2_add(twice, twice));
}

/* A cast that is bad or inactive gets the empty box, which meets no part of a grid. */
OWN_FRAME void start_legs(cast_search *search, mover_columns *wholes)
{
    const graze_shapes *shapes = search->request->shapes;
    const uint32_t first = search->first, count = search->count;
    const graze_box_columns bounds = {wholes->x0, wholes->y0, wholes->x1, wholes->y1, CASTS};
    gz_bounds(search->backend, &(bounds_job){.shapes = shapes,
                                             .first = first,
                                             .count = count,
                                             .skip_inactive = true,
                                             .out = bounds});
    for (uint32_t k = 0; k < count; k += LANES) {
        uint32_t left = count - k;
        moving_box m = {{vec2_load_some(bounds.x0, bounds.y0, k, left),
                         vec2_load_some(bounds.x1, bounds.y1, k, left)},
                        {shapes->dx ? num_load_some(shapes->dx + first + k, left) : num_zero(),
                         shapes->dy ? num_load_some(shapes->dy + first + k, left) : num_zero()}};
        mask good = mask_and3(box2_is_valid(m.box), vec2_is_number(m.motion), mask_first(left));
        m.box = box2_select(good, padded_for_walk(m), box2_empty());
        m.motion = vec2_select(good, m.motion, vec2_zero());
        store_moving_box(wholes, k, m);
        ints_store(search->legs.cast + k, ints_from(k));
        num_store(search->legs.from + k, num_zero());
        num_store(search->legs.to + k, num_splat(END_OF_TIME));
        num_store(search->deadline + k, num_splat(END_OF_TIME));
    }
    search->legs.count = count;
}

/* Keeps the casts that must go on, each with a leg for all the rest of its motion. */
static void advance_legs(cast_search *search, mover_columns *wholes)
{
    cast_legs *legs = &search->legs;
    const num end = num_splat(END_OF_TIME);
    uint32_t kept = 0;
    for (uint32_t k = 0, count = legs->count; k < count; k += LANES) {
        num reached = num_load(legs->to + k);
        mask on = mask_and(mask_first(count - k), num_lt(reached, end));
        if (!mask_any(on)) continue;
        ints cast = ints_select(on, ints_load(legs->cast + k), ints_splat(0));
        on = mask_and(on, num_le(reached, num_gather(search->deadline, cast)));

        graze_real *const columns[] = {wholes->x0, wholes->y0, wholes->x1,
                                       wholes->y1, wholes->dx, wholes->dy};
        for (size_t c = 0; c < sizeof columns / sizeof *columns; c++)
            num_store(columns[c] + kept, num_compress(on, num_load(columns[c] + k)));
        ints_store(legs->cast + kept, ints_compress(on, cast));
        num_store(legs->from + kept, num_compress(on, reached));
        num_store(legs->to + kept, end);
        kept += mask_count(on);
    }
    legs->count = kept;
}

/* About how long that many cells are, but never so long as to overflow. */
static graze_real length_of_cells(cell_axis axis, uint32_t cells)
{
    graze_real size = cell_size_of(axis.per_unit), most = 2 * GRAZE_RANGE / (graze_real)cells;
    return (size < most ? size : most) * (graze_real)cells;
}

/* Where a leaf wants short legs, and how short. Beyond its lattice all is clamped to the edge
 * cells, so there a long leg costs no more. */
typedef struct leaf_pace {
    box2 area;
    vec2 stride;
} leaf_pace;

KERNEL leaf_pace pace_of(const grid_node *leaf)
{
    const lattice *cells = &leaf->cells;
    vec2 origin = {num_splat(cells->x.origin), num_splat(cells->y.origin)};
    vec2 size = {num_splat(length_of_cells(cells->x, cells->x.last + 1)),
                 num_splat(length_of_cells(cells->y, cells->y.last + 1))};
    uint32_t columns = ((uint32_t)COLUMNS_A_LEG << cells->fine_bits) + cells->reach;
    return (leaf_pace){
        box2_intersection((box2){origin, vec2_add(origin, size)}, box2_of_extent(leaf->region)),
        {num_splat(length_of_cells(cells->x, columns)),
         num_splat(length_of_cells(cells->y, ROWS_A_LEG))}};
}

/* The time to go that far, from 0 to the end. Without speed, or with a NaN, it is the end. */
LONG_KERNEL num time_to_go(num distance, num speed)
{
    num time = unit_to_num(unit_ratio(num_max(distance, num_zero()), speed));
    return num_min(time, num_splat(END_OF_TIME));
}

/* One stride; or from afar, up to a stride short of the area. */
KERNEL num time_of_leg(box2 box, vec2 motion, const leaf_pace *pace)
{
    vec2 speed = vec2_abs(motion), stride = vec2_add(pace->stride, vec2_sub(box.max, box.min));
    num time = num_min(time_to_go(stride.x, speed.x), time_to_go(stride.y, speed.y));
    vec2 gap = vec2_max(vec2_sub(pace->area.min, box.max), vec2_sub(box.min, pace->area.max));
    mask x_apart = num_gt(gap.x, stride.x), y_apart = num_gt(gap.y, stride.y);
    if (mask_any(mask_or(x_apart, y_apart))) {
        num arrival = num_max(num_select(x_apart, time_to_go(gap.x, speed.x), num_zero()),
                              num_select(y_apart, time_to_go(gap.y, speed.y), num_zero()));
        time = num_max(time, num_sub(arrival, time));
    }
    return num_max(time, num_splat(INSTANT));
}

/* Shortens a vector of legs to suit a leaf that they reach. */
KERNEL void fit_legs(cast_legs *legs, uint32_t k, moving_box whole, const leaf_pace *pace)
{
    num from = num_load(legs->from + k), to = num_load(legs->to + k);
    moving_box leg = part_of_motion(whole, from, to);
    mask too_long = mask_and_not(box2_overlap(swept_box(leg), pace->area, true),
                                 vec2_below(vec2_abs(leg.motion), pace->stride, true));
    if (!mask_any(too_long)) return;
    num sooner = num_add(from, time_of_leg(leg.box, whole.motion, pace));
    num_store(legs->to + k, num_select(too_long, num_min(sooner, to), to));
}

static bool any_leg_reaches(const cast_legs *legs, const mover_columns *wholes, extent region)
{
    for (uint32_t k = 0; k < legs->count; k += LANES) {
        moving_box leg = part_of_motion(load_moving_box(wholes, k), num_load(legs->from + k),
                                        num_load(legs->to + k));
        mask inside = box_is_in_region(swept_box(leg), box2_of_extent(region));
        if (mask_any(mask_and(inside, mask_first(legs->count - k)))) return true;
    }
    return false;
}

/* Settles where each leg ends, and writes the motion along it to `parts`. */
OWN_FRAME void plan_legs(cast_search *search, const mover_columns *wholes, mover_columns *parts)
{
    const graze_grid *grid = search->request->grid;
    cast_legs *legs = &search->legs;
    for (uint32_t next = 0; next < grid->node_count;) {
        const grid_node *node = &grid->nodes[next];
        bool reached = next == 0 || any_leg_reaches(legs, wholes, node->region);
        next = reached ? next + 1 : node->after;
        if (!reached || !node->sorted) continue;
        const leaf_pace pace = pace_of(node);
        for (uint32_t k = 0, count = legs->count; k < count; k += LANES)
            fit_legs(legs, k, load_moving_box(wholes, k), &pace);
    }
    for (uint32_t k = 0, count = legs->count; k < count; k += LANES)
        store_moving_box(parts, k,
                         part_of_motion(load_moving_box(wholes, k), num_load(legs->from + k),
                                        num_load(legs->to + k)));
}

#endif
