/* The contacts of a circle or a point. A polygon is met at the nearest point of one edge. */
#include "kernels/convex/disc_box.h"
#include "kernels/convex/facing.h"

mask gz_disc_meets_capsule(const placed_shape *disc, const placed_shape *capsule,
                           shortcut_rules rules, shape_hit *m)
{
    return disc_meets_capsule(disc, capsule, rules, m);
}

mask gz_disc_meets_rotated_box(const placed_shape *disc, const placed_shape *box,
                               shortcut_rules rules, shape_hit *m)
{
    return disc_meets_rotated_box(disc, box, rules, m);
}

KERNEL facing_edge edge_of_polygon_facing(const placed_shape *polygon, vec2 point, num scale)
{
    convex_hull hull;
    load_polygon_hull(&hull, polygon->asset);
    hull_normals normals;
    load_normals(&normals, polygon, &hull);
    facing_edge best = no_facing_edge(&hull, &normals);
    for (uint32_t k = 0; k < hull.count && (LANES > 1 || !mask_any(normals.unknown)); k++) {
        const hull_edge edge = edge_of_hull(&hull, k);
        const vec2 from_start = vec2_sub(point, vec2_times(edge.start, scale));
        consider_edge(&best, k, edge, vec2_project(from_start, normal_of_edge(&normals, k)));
    }
    return finish_facing(&best, &hull), best;
}

mask gz_disc_meets_polygon(const placed_shape *disc, const placed_shape *shape,
                           shortcut_rules rules, shape_hit *m)
{
    const vec2 centre = vec2_sub(disc->position, shape->position);
    const turn_parts turn = parts_of_turn(shape->turn);
    const vec2 seen = turned_back(centre, turn.x_axis);
    const facing_edge face = edge_of_polygon_facing(shape, seen, turn.scale);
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
