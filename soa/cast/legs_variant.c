/* Cutting the motion of a batch of casts into legs, for one backend. */
#include "kernels/columns.h"
#include "soa/cast/search.h"
#include "soa/grid/cells.h"

/* A leg is some steps long, besides the size of the shape that goes it. The first has one, and each
 * has one more than the last, as a cast that has come far is likely to go far. */
enum { COLUMNS_A_STEP = 4, STEPS_A_ROW = 2, MOST_STEPS = 5 };

typedef struct moving_box {
    box2 box;
    vec2 motion;
} moving_box;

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

KERNEL box2 swept_box(moving_box m) { return box2_union(m.box, box2_move(m.box, m.motion)); }

/* The part of a whole motion that a vector of legs holds. */
LONG_KERNEL moving_box along_legs(const cast_legs *legs, uint32_t k, moving_box whole)
{
    num from = num_load(legs->from + k), to = num_load(legs->to + k);
    return (moving_box){box2_move(whole.box, vec2_scale(whole.motion, unit_from_num(from))),
                        vec2_scale(whole.motion, unit_from_num(num_sub(to, from)))};
}

KERNEL vec2 motion_of_casts(const cast_search *search, uint32_t k)
{
    const graze_shapes *shapes = search->request->shapes;
    uint32_t row = search->first + k, left = search->count - k;
    return (vec2){shapes->dx ? num_load_some(shapes->dx + row, left) : num_zero(),
                  shapes->dy ? num_load_some(shapes->dy + row, left) : num_zero()};
}

/* A cast that is bad or inactive gets the empty box, which meets no part of a grid. */
static void bound_casts(const cast_search *search, bool swept, leg_columns *to)
{
    gz_bounds(search->query.options.backend,
              &(bounds_job){.shapes = search->request->shapes,
                            .first = search->first,
                            .count = search->count,
                            .swept = swept,
                            .skip_inactive = true,
                            .out = {to->x0, to->y0, to->x1, to->y1, CASTS}});
}

/* Gives each cast one leg for all its motion. */
static void start_legs(cast_search *search)
{
    const uint32_t count = search->legs.count = search->count;
    for (uint32_t k = 0; k < count; k += LANES) {
        ints_store(search->legs.cast + k, ints_from(k));
        num_store(search->legs.from + k, num_zero());
        num_store(search->legs.to + k, num_splat(END_OF_TIME));
        num_store(search->deadline + k, num_splat(END_OF_TIME));
    }
}

/* Room for the error of the exact test, and as much again thrice over for that of the legs. */
KERNEL box2 padded_for_legs(moving_box m)
{
    box2 swept = swept_box(m);
    vec2 size = vec2_sub(swept.max, swept.min), far = vec2_max(vec2_neg(swept.min), swept.max);
    vec2 error = vec2_add(vec2_splat(num_tolerance(num_add(size.x, size.y))),
                          (vec2){num_rounding(far.x), num_rounding(far.y)});
    vec2 twice = vec2_add(error, error);
    return box2_grow(m.box, vec2_add(twice, twice));
}

OWN_FRAME void load_whole_motions(const cast_search *search, leg_columns *wholes)
{
    bound_casts(search, false, wholes);
    for (uint32_t k = 0, count = search->count; k < count; k += LANES) {
        uint32_t left = count - k;
        moving_box m = {{vec2_load_some(wholes->x0, wholes->y0, k, left),
                         vec2_load_some(wholes->x1, wholes->y1, k, left)},
                        motion_of_casts(search, k)};
        mask good = mask_and3(box2_is_valid(m.box), vec2_is_number(m.motion), mask_first(left));
        m.box = box2_select(good, padded_for_legs(m), box2_empty());
        m.motion = vec2_select(good, m.motion, vec2_zero());
        store_moving_box(wholes, k, m);
    }
}

/* Keeps the casts that must go on, each with a leg for all the rest of its motion. */
static void advance_legs(cast_search *search, leg_columns *wholes)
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

        moving_box m = load_moving_box(wholes, k);
        vec2 motion = {num_compress(on, m.motion.x), num_compress(on, m.motion.y)};
        store_moving_box(wholes, kept, (moving_box){box2_compress(on, m.box), motion});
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

KERNEL leaf_pace pace_of(const grid_node *leaf, uint32_t steps)
{
    const lattice *cells = &leaf->cells;
    vec2 origin = {num_splat(cells->x.origin), num_splat(cells->y.origin)};
    vec2 size = {num_splat(length_of_cells(cells->x, cells->x.last + 1)),
                 num_splat(length_of_cells(cells->y, cells->y.last + 1))};
    uint32_t columns = (steps * COLUMNS_A_STEP << cells->fine_bits) + cells->reach;
    return (leaf_pace){
        box2_intersection((box2){origin, vec2_add(origin, size)}, box2_of_extent(leaf->region)),
        {num_splat(length_of_cells(cells->x, columns)),
         num_splat(length_of_cells(cells->y, steps) / STEPS_A_ROW)}};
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
    moving_box leg = along_legs(legs, k, whole);
    mask too_long = mask_and_not(box2_overlap(swept_box(leg), pace->area, true),
                                 vec2_below(vec2_abs(leg.motion), pace->stride, true));
    if (!mask_any(too_long)) return;
    num to = num_load(legs->to + k);
    num sooner = num_add(num_load(legs->from + k), time_of_leg(leg.box, whole.motion, pace));
    num_store(legs->to + k, num_select(too_long, num_min(sooner, to), to));
}

static bool any_leg_reaches(const cast_legs *legs, const leg_columns *wholes, extent region)
{
    for (uint32_t k = 0; k < legs->count; k += LANES) {
        box2 covered = swept_box(along_legs(legs, k, load_moving_box(wholes, k)));
        mask inside = box_is_in_region(covered, box2_of_extent(region));
        if (mask_any(mask_and(inside, mask_first(legs->count - k)))) return true;
    }
    return false;
}

/* Settles where each leg ends, and writes its path. */
OWN_FRAME void plan_legs(const graze_grid *grid, const leg_columns *wholes, uint32_t steps,
                         cast_legs *legs)
{
    for (uint32_t next = 0; next < grid->node_count;) {
        const grid_node *node = &grid->nodes[next];
        bool reached = next == 0 || any_leg_reaches(legs, wholes, node->region);
        next = reached ? next + 1 : node->after;
        if (!reached || !node->sorted) continue;
        const leaf_pace pace = pace_of(node, steps);
        for (uint32_t k = 0, count = legs->count; k < count; k += LANES)
            fit_legs(legs, k, load_moving_box(wholes, k), &pace);
    }
    for (uint32_t k = 0, count = legs->count; k < count; k += LANES) {
        moving_box leg = along_legs(legs, k, load_moving_box(wholes, k));
        store_moving_box(&legs->path, k, (moving_box){swept_box(leg), leg.motion});
    }
}

/* What a box covers on its way is its bounds less two opposite corners, each a right triangle
 * whose sides are the motion's. Here `inside` is how far an entry reaches in from each side. */
KERNEL mask is_in_path(box2 entry, box2 bounds, vec2 run, mask falls)
{
    box2 inside = {vec2_sub(entry.max, bounds.min), vec2_sub(bounds.max, entry.min)};
    vec2 left = {inside.min.x, num_select(falls, inside.min.y, inside.max.y)};
    vec2 right = {inside.max.x, num_select(falls, inside.max.y, inside.min.y)};
    vec2 across = {run.y, run.x}, least = vec2_min(inside.min, inside.max);
    wide corner = num_mul(run.x, run.y);
    return mask_and3(num_le(num_zero(), num_min(least.x, least.y)),
                     wide_le(corner, vec2_dot(left, across)),
                     wide_le(corner, vec2_dot(right, across)));
}

static void mark_entries_in_path(const grid_search *query, stretch_list *stretches)
{
    const box_list entries = query->grid->entries;
    const leg_columns *path = &((const cast_search *)query)->legs.path;
    for (size_t k = 0, count = stretches->count; k < count; k++) {
        uint32_t leg = stretches->tag[k] & TAG_INDEX, at = stretches->at[k];
        box2 bounds = box2_splat_row(path->x0, path->y0, path->x1, path->y1, leg);
        vec2 motion = {num_splat(path->dx[leg]), num_splat(path->dy[leg])}, run = vec2_abs(motion);
        mask falls = wide_lt(num_mul(motion.x, motion.y), wide_zero());
        uint32_t all = stretches->bits[k], met = 0;
        for (uint32_t rest = all, done = 0; rest; rest >>= LANES, done += LANES)
            met |= mask_bits(is_in_path(box_list_load(entries, at + done), bounds, run, falls))
                   << done;
        stretches->bits[k] = all & met;
    }
}

/* Whether every motion is within one step in every leaf, so that its bounds hold little that its
 * path does not. A grid too small to have cells goes by the bitmap's. */
static bool casts_are_short(const cast_search *search)
{
    const graze_grid *grid = search->request->grid;
    vec2 longest = vec2_zero();
    for (uint32_t k = 0, count = search->count; k < count; k += LANES)
        longest = vec2_max(vec2_abs(motion_of_casts(search, k)), longest);
    bool any_sorted = false;
    for (const grid_node *node = grid->nodes; node < grid->nodes + grid->node_count; node++) {
        if (!node->sorted) continue;
        if (mask_any(mask_not(vec2_below(longest, pace_of(node, 1).stride, true)))) return false;
        any_sorted = true;
    }
    const occupancy *map = search->query.filter;
    if (any_sorted || !map) return any_sorted;
    vec2 limit = {num_splat(length_of_cells(map->x, FURTHEST_REACH)),
                  num_splat(length_of_cells(map->y, FURTHEST_REACH))};
    return !mask_any(mask_not(vec2_below(longest, limit, true)));
}

OWN_FRAME void go_in_legs(cast_search *search)
{
    leg_columns wholes;
    search->query.mark = mark_entries_in_path;
    load_whole_motions(search, &wholes);
    for (uint32_t steps = 1; search->legs.count; steps = lesser(steps + 1, MOST_STEPS)) {
        plan_legs(search->request->grid, &wholes, steps, &search->legs);
        gz_query_legs(search);
        advance_legs(search, &wholes);
    }
}

static void go_in_one_leg(cast_search *search)
{
    search->query.mark = gz_bounds_marker(search->query.options.backend);
    bound_casts(search, true, &search->legs.path);
    gz_query_short_legs(search);
}

static void run_legs(cast_search *search)
{
    start_legs(search);
    if (casts_are_short(search))
        go_in_one_leg(search);
    else
        go_in_legs(search);
}

const leg_loop VARIANT(gz_leg_loop) = run_legs;
