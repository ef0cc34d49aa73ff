/* A circle or a point against a hull, by the nearest point of one edge. */
#include "kernels/convex/facing.h"
#include "kernels/convex/shortcuts.h"

KERNEL facing_edge edge_of_polygon_facing(const placed_shape *polygon, vec2 point, num scale)
{
    convex_hull hull;
    load_polygon_hull(&hull, polygon->asset);
    hull_normals normals;
    load_normals(&normals, polygon, hull.count);
    facing_edge best = no_facing_edge(&hull, &normals);
    for (uint32_t k = 0; k < hull.count && (LANES > 1 || !mask_any(normals.unknown)); k++) {
        const hull_edge edge = edge_of_hull(&hull, k);
        const vec2 from_start = vec2_sub(point, vec2_times(edge.start, scale));
        consider_edge(&best, edge, vec2_project(from_start, normal_of_edge(&normals, k)),
                      LANES > 1);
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
        vec2_below(vec2_zero(), half, true),
        mask_splat(false)};
}

mask gz_disc_meets_hull(const placed_shape *disc, const placed_shape *shape, shortcut_rules rules,
                        shape_hit *m)
{
    const vec2 centre = vec2_sub(disc->position, shape->position);
    const turn_parts turn = parts_of_turn(shape->turn);
    const vec2 seen = in_turned_frame(centre, turn);
    const facing_edge face = shape->kind == GRAZE_POLYGON
                                 ? edge_of_polygon_facing(shape, seen, turn.scale)
                                 : edge_of_box_facing(shape->extent, seen, turn.scale);
    const num error = height_error(&face, longer_part(centre), turn);

    const mask valid =
        mask_and3(mask_and(face.valid, placement_is_tame(shape)), num_ge(disc->radius, num_zero()),
                  is_tame((vec2){disc->radius, error}));
    const mask near = mask_and_not(
        valid, mask_or(face.unknown, num_gt(face.height, num_add(disc->radius, error))));
    *m = no_hit();
    if (!mask_any(near)) return face.unknown;

    const edge_view edge = view_of_hull_edge(face.edge, shape->turn, centre);
    nearest_axis axis = axis_to_edge(edge, wide_le(height_over_edge(edge), wide_zero()),
                                     disc->radius, rules.touching);
    axis.hit = mask_and(axis.hit, near);
    set_disc_contact(m, disc, axis, disc->radius, rules);
    const mask leads = num_gt(num_sub(face.height, face.runner_up), error);
    return mask_or(face.unknown, mask_and_not(near, mask_and(leads, has_direction(axis.normal))));
}
