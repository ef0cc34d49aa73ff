/* A capsule or a segment against a hull. The shortest way out is across one of the hull's edges,
 * for the capsule's lower end, or across one of the capsule's sides, for the hull's nearest corner.
 * Either is a point against an edge. */
#include "kernels/convex/capsules.h"
#include "kernels/convex/facing.h"

/* How far a side of the capsule is clear of the hull, and the corner that comes nearest. */
typedef struct facing_side {
    num height;
    vec2 corner;
} facing_side;

KERNEL void consider_corner(facing_side *side, vec2 corner, num height)
{
    side->corner = vec2_select(num_lt(height, side->height), corner, side->corner);
    side->height = num_min(height, side->height);
}

typedef struct facing_features {
    facing_edge face;
    facing_side left,
        right; /* with the hull on that side, as the capsule runs from its first end */
} facing_features;

/* The ends are in the hull's frame. */
KERNEL facing_features find_facing_features(const placed_shape *shape, vec2 first, vec2 last,
                                            unit2 rightward, num scale)
{
    convex_hull hull;
    load_hull(&hull, shape);
    hull_normals normals;
    load_normals(&normals, shape, &hull);
    const facing_side none = {num_splat(GRAZE_REAL_MAX), hull_corner(&hull, 0)};
    facing_features best = {no_facing_edge(&hull, &normals), none, none};
    /* One loop would have more to keep than there are registers. */
    for (uint32_t k = 0; k < hull.count && (LANES > 1 || !mask_any(normals.unknown)); k++) {
        const hull_edge edge = edge_of_hull(&hull, k);
        const vec2 corner = vec2_times(edge.start, scale);
        const unit2 normal = normal_of_edge(&normals, k);
        consider_edge(&best.face, k, edge,
                      num_min(vec2_project(vec2_sub(first, corner), normal),
                              vec2_project(vec2_sub(last, corner), normal)));
    }
    for (uint32_t k = 0; k < hull.count; k++) {
        const vec2 corner = hull_corner(&hull, k);
        const num aside = vec2_project(vec2_sub(first, vec2_times(corner, scale)), rightward);
        consider_corner(&best.left, corner, aside),
            consider_corner(&best.right, corner, num_neg(aside));
    }
    return finish_facing(&best.face, &hull), best;
}

/* The capsule's core as the point of a view, over an edge from `start` to `end`. If it is level
 * with the edge, either end may be the one that passes an end of the edge. */
KERNEL edge_view view_of_core(const placed_shape *core, vec2 start, vec2 end, vec2 normal,
                              mask level)
{
    const vec2 run = vec2_sub(core->extent, core->position);
    const mask descends = wide_lt(vec2_dot(run, normal), wide_zero());
    const mask forward = wide_lt(wide_zero(), vec2_dot(run, left_of(normal)));
    return (edge_view){
        vec2_sub(end_of_core(core, mask_select(level, forward, descends)), start),
        vec2_sub(end_of_core(core, mask_select(level, mask_not(forward), descends)), end), normal};
}

mask gz_capsule_meets_hull(const placed_shape *capsule, const placed_shape *shape,
                           shortcut_rules rules, shape_hit *m)
{
    placed_shape core, feature; /* measured from the hull's position */
    core.position = vec2_sub(capsule->position, shape->position),
    core.extent = vec2_sub(capsule->extent, shape->position);
    const vec2 run = vec2_sub(capsule->extent, capsule->position), across = rescaled(right_of(run));
    const turn_parts turn = parts_of_turn(shape->turn);
    const facing_features found = find_facing_features(
        shape, turned_back(core.position, turn.x_axis), turned_back(core.extent, turn.x_axis),
        turned_back(vec2_direction(across), turn.x_axis), turn.scale);
    const facing_edge *face = &found.face;
    const num error =
        height_error(face, num_add(longer_part(core.position), longer_part(core.extent)), turn);
    const num side_height = num_max(found.left.height, found.right.height),
              height = num_max(side_height, face->height);

    const mask valid = mask_and3(face->valid, num_ge(capsule->radius, num_zero()),
                                 is_tame((vec2){capsule->radius, error}));
    const mask is_odd =
        mask_or(face->unknown, mask_and_not(valid, mask_and(has_direction(across), is_tame(run))));
    const mask near =
        mask_and_not(valid, mask_or(is_odd, num_gt(height, num_add(capsule->radius, error))));
    *m = no_hit();
    if (!mask_any(near)) return is_odd;

    const vec2 normal =
        placed_normal((placement){vec2_zero(), shape->turn}, face->edge.start, face->edge.end);
    const mask level =
        mask_and(has_direction(normal),
                 wide_le(wide_abs(vec2_dot(run, normal)),
                         num_mul(num_half(kernel_error(longer_part(run))), longer_part(normal))));
    const mask sides_tie = num_le(num_abs(num_sub(side_height, face->height)), error);
    const mask by_side = mask_and_not(num_gt(side_height, face->height), sides_tie),
               by_left = num_gt(found.left.height, found.right.height);
    const vec2 corner = vec2_select(by_left, found.left.corner, found.right.corner);
    const hull_edge nearest = edge_select(by_side, (hull_edge){corner, corner}, face->edge);
    feature.position = turned(nearest.start, shape->turn),
    feature.extent = turned(nearest.end, shape->turn);

    /* Across its own side, the capsule is level with the corner. */
    const edge_view edge =
        view_of_core(&core, feature.position, feature.extent,
                     vec2_select(by_side, vec2_select(by_left, across, vec2_neg(across)), normal),
                     mask_or(by_side, level));
    nearest_axis axis = axis_to_edge(edge, wide_le(height_over_edge(edge), wide_zero()),
                                     capsule->radius, rules.touching);
    m->hit = axis.hit = mask_and(axis.hit, near);
    if (!rules.only_hit && mask_any(axis.hit)) {
        *m = contact_along(axis, capsule->radius);
        core.radius = capsule->radius, feature.radius = num_zero();
        const num size = num_add(longer_part(feature.position), longer_part(feature.extent));
        const vec2 end =
            vec2_select(by_side, feature.position, vec2_add(feature.position, edge.from_start));
        m->point = vec2_add(
            shape->position,
            point_between_cores(&core, &feature, (nearest_end){end, by_side, level}, size, *m));
    }
    const num runner_up = num_max(num_select(by_side, face->height, face->runner_up),
                                  num_min(found.left.height, found.right.height));
    const mask leads =
        mask_and_not(num_gt(num_sub(height, error), runner_up), mask_and_not(sides_tie, level));
    return mask_or(is_odd, mask_and_not(near, mask_and(leads, has_direction(axis.normal))));
}
