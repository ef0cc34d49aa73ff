/* A circle or a point against a hull, by the nearest point of one edge. */
#include "kernels/convex/shortcuts.h"

/* The edge that a point is farthest outside, or least inside. Its nearest point is on that edge. */
typedef struct facing_edge {
    hull_edge edge;
    num height, runner_up;
    num size; /* how far the corners lie from the hull's origin */
    mask valid;
} facing_edge;

/* For an outline that keeps none. With one part all its edges then tie; with many it stands as its
 * bounds. */
static const unit_pair default_normals[2][MAX_CORNERS] = {
    {{0, 0}}, {{0, -UNIT_ONE}, {UNIT_ONE, 0}, {0, UNIT_ONE}, {-UNIT_ONE, 0}}};

/* Gives the unit normals that outlines keep, as x and y by turns; for vectors, in `room`. */
KERNEL const num *load_normals(const placed_shape *polygon, uint32_t count,
                               num room[2 * MAX_CORNERS])
{
    const graze_real *parts[LANES];
    UNROLLED(16)
    for (uint32_t lane = 0; lane < LANES; lane++) {
        const graze_outline *outline = outline_or_speck(polygon->asset[lane]);
        parts[lane] = (const graze_real *)(UNLIKELY(!outline->normals)
                                               ? default_normals[outline->part_count > 1]
                                               : outline->normals);
    }
#if LANES == 1
    return (void)count, (void)room, parts[0];
#else
    UNROLLED(4)
    for (uint32_t k = 0; k < 2 * MAX_CORNERS; k += 4)
        if (k < 2 * count) quads_load(parts, k, room + k);
    return room;
#endif
}

KERNEL mask is_padding(hull_edge edge)
{
    return mask_and(num_eq(edge.start.x, edge.end.x), num_eq(edge.start.y, edge.end.y));
}

KERNEL void consider_edge(facing_edge *best, hull_edge edge, num height)
{
    best->edge = edge_select(num_gt(height, best->height), edge, best->edge);
    best->runner_up = num_max(num_min(height, best->height), best->runner_up);
    best->height = num_max(height, best->height);
}

KERNEL facing_edge edge_of_polygon_facing(const placed_shape *polygon, vec2 point, num scale)
{
    convex_hull hull;
    load_polygon_hull(&hull, polygon->asset);
    num room[2 * MAX_CORNERS];
    const num *normals = load_normals(polygon, hull.count, room),
              lowest = num_splat(-GRAZE_REAL_MAX);
    facing_edge best = {edge_of_hull(&hull, 0), lowest, lowest, num_zero(), hull.valid};
    for (uint32_t k = 0; k < hull.count; k++) {
        const hull_edge edge = edge_of_hull(&hull, k);
        const unit2 normal = {normals[2 * (size_t)k], normals[2 * (size_t)k + 1]};
        const num height = vec2_project(vec2_sub(point, vec2_times(edge.start, scale)), normal);
        best.size = num_max(longer_part(edge.start), best.size);
        consider_edge(&best, edge,
                      LANES == 1 ? height : num_select(is_padding(edge), lowest, height));
    }
    return best;
}

KERNEL facing_edge edge_of_box_facing(vec2 half, vec2 point, num scale)
{
    const vec2 reach = vec2_times(half, scale), near = vec2_sub(vec2_abs(point), reach);
    const vec2 far = vec2_neg(vec2_add(vec2_abs(point), reach));
    const mask by_x = num_gt(near.x, near.y);
    const mask backward = num_lt(num_select(by_x, point.x, point.y), num_zero());
    const vec2 corner = vec2_select(backward, vec2_neg(half), half),
               beside = {corner.x, num_neg(corner.y)};
    return (facing_edge){
        {vec2_select(by_x, beside, corner), vec2_select(by_x, corner, vec2_neg(beside))},
        num_max(near.x, near.y),
        num_max(num_min(near.x, near.y), num_max(far.x, far.y)),
        longer_part(half),
        vec2_below(vec2_zero(), half, true)};
}

/* A turn as a direction and a scale, closely enough to choose an edge by. */
typedef struct turn_parts {
    unit2 x_axis;
    num scale;
} turn_parts;

KERNEL turn_parts parts_of_turn(vec2 turn)
{
    const num one = no_turn().x, excess = num_sub(wide_to_num(vec2_dot(turn, turn)), one);
    const mask is_unit = num_le(num_abs(excess), num_half(num_half(num_half(result_error(one)))));
    const turn_parts plain = {{unit_from_num(turn.x), unit_from_num(turn.y)}, one};
    if (!mask_any(mask_not(is_unit))) return plain;
    const unit2 x_axis = vec2_direction(turn);
    return (turn_parts){vec2_select(is_unit, plain.x_axis, x_axis),
                        num_select(is_unit, one, vec2_project(turn, x_axis))};
}

mask gz_disc_meets_hull(const placed_shape *disc, const placed_shape *shape, shortcut_rules rules,
                        shape_hit *m)
{
    const vec2 centre = vec2_sub(disc->position, shape->position);
    const turn_parts turn = parts_of_turn(shape->turn);
    const unit2 x_axis = turn.x_axis;
    const num scale = turn.scale;
    const vec2 seen = {vec2_project(centre, x_axis), vec2_project(centre, left_of(x_axis))};
    const facing_edge face = shape->kind == GRAZE_POLYGON
                                 ? edge_of_polygon_facing(shape, seen, scale)
                                 : edge_of_box_facing(shape->extent, seen, scale);
    const num error =
        result_error(num_add(num_half(longer_part(centre)),
                             num_times(face.size, num_max(scale, num_splat(GRAZE_REAL(1))))));

    const mask valid =
        mask_and3(mask_and(face.valid, placement_is_tame(shape)), num_ge(disc->radius, num_zero()),
                  is_tame((vec2){disc->radius, error}));
    const mask near = mask_and_not(valid, num_gt(face.height, num_add(disc->radius, error)));
    *m = no_hit();
    if (!mask_any(near)) return near;

    const edge_view edge = view_of_hull_edge(face.edge, shape->turn, centre);
    nearest_axis axis =
        axis_to_edge(edge, wide_le(height_over(edge), wide_zero()), disc->radius, rules.touching);
    axis.hit = mask_and(axis.hit, near);
    set_disc_contact(m, disc, axis, disc->radius, rules);
    return mask_and_not(near, mask_and(num_gt(num_sub(face.height, face.runner_up), error),
                                       has_direction(axis.normal)));
}
