/* A circle or a point against a polygon, which it meets at the nearest point of one edge. */
#ifndef GRAZE_CONVEX_DISC_POLYGON_H
#define GRAZE_CONVEX_DISC_POLYGON_H

#include "kernels/convex/facing.h"
#include "kernels/convex/shortcuts.h"

LONG_KERNEL mask disc_meets_polygon(const placed_shape *disc, const placed_shape *polygon,
                                    shortcut_rules rules, shape_hit *m)
{
    convex_hull hull;
    hull_normals normals;
    load_polygon_hull(&hull, polygon->asset), load_normals(&normals, polygon, &hull);
    const vec2 centre = vec2_sub(disc->position, polygon->position);
    const turn_parts turn = parts_of_turn(polygon->turn);
    const vec2 seen = turned_back(centre, turn.x_axis);
    facing_edge face = no_facing_edge(&hull);
    FOR_EACH_CORNER (k, &hull)
        consider_edge(&face, &hull, k,
                      vec2_project(vec2_sub(seen, vec2_times(hull_corner(&hull, k), turn.scale)),
                                   normal_of_edge(&normals, k)));
    const num error = height_error(&hull, longer_part(centre), turn);

    const mask valid = mask_and3(placement_is_tame(polygon), num_ge(disc->radius, num_zero()),
                                 is_tame((vec2){disc->radius, error}));
    const mask near = mask_and_not(
        valid, mask_or(normals.unknown, num_gt(face.height, num_add(disc->radius, error))));
    if (!mask_any(near)) return *m = no_hit(), normals.unknown;

    const edge_view edge =
        view_of_hull_edge(edge_chosen(&face.choice, &hull), polygon->turn, centre);
    nearest_axis axis = axis_to_edge(edge, wide_le(height_over_edge(edge), wide_zero()),
                                     disc->radius, rules.touching);
    axis.hit = mask_and(axis.hit, near);
    set_disc_contact(m, disc, axis, disc->radius, rules);
    const mask leads = num_gt(num_sub(face.height, face.runner_up), error);
    return mask_or(normals.unknown,
                   mask_and_not(near, mask_and(leads, has_direction(axis.normal))));
}

#endif
