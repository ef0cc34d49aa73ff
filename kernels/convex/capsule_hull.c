/* A capsule or a segment against a hull. The shortest way out is across one of the hull's edges,
 * for the capsule's lower end, or across one of the capsule's sides, for the hull's nearest corner.
 * Either is a point against an edge. */
#include "kernels/convex/capsules.h"
#include "kernels/convex/facing.h"

/* How far a side of the capsule is clear of the hull, and the edge from the corner that comes
 * nearest. */
typedef struct facing_side {
    num height;
    chosen_edge choice;
} facing_side;

KERNEL void consider_corner(facing_side *side, const convex_hull *hull, uint32_t k, num height)
{
    choose_edge_if(num_lt(height, side->height), &side->choice, hull, k);
    side->height = num_min(height, side->height);
}

typedef struct facing_features {
    facing_edge face;
    facing_side left,
        right; /* with the hull on that side, as the capsule runs from its first end */
} facing_features;

/* The ends are in the hull's frame. */
KERNEL facing_features find_facing_features(const convex_hull *hull, const hull_normals *normals,
                                            vec2 first, vec2 last, unit2 rightward, num scale)
{
    const facing_side none = {num_splat(GRAZE_REAL_MAX), first_edge(hull)};
    facing_features best = {no_facing_edge(hull), none, none};
    /* One loop would have more to keep than there are registers. */
    FOR_EACH_CORNER (k, hull) {
        const vec2 corner = vec2_times(hull_corner(hull, k), scale);
        const unit2 normal = normal_of_edge(normals, k);
        consider_edge(&best.face, hull, k,
                      num_min(vec2_project(vec2_sub(first, corner), normal),
                              vec2_project(vec2_sub(last, corner), normal)));
    }
    FOR_EACH_CORNER (k, hull) {
        const num aside =
            vec2_project(vec2_sub(first, vec2_times(hull_corner(hull, k), scale)), rightward);
        consider_corner(&best.left, hull, k, aside),
            consider_corner(&best.right, hull, k, num_neg(aside));
    }
    return best;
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
    convex_hull hull;
    hull_normals normals;
    load_hull(&hull, shape), load_normals(&normals, shape, &hull);
    placed_shape core, feature; /* measured from the hull's position */
    core.position = vec2_sub(capsule->position, shape->position),
    core.extent = vec2_sub(capsule->extent, shape->position);
    const vec2 run = vec2_sub(capsule->extent, capsule->position), across = rescaled(right_of(run));
    const turn_parts turn = parts_of_turn(shape->turn);
    const facing_features found =
        find_facing_features(&hull, &normals, turned_back(core.position, turn.x_axis),
                             turned_back(core.extent, turn.x_axis),
                             turned_back(vec2_direction(across), turn.x_axis), turn.scale);
    const facing_edge *face = &found.face;
    const num error =
        height_error(&hull, num_add(longer_part(core.position), longer_part(core.extent)), turn);
    const num side_height = num_max(found.left.height, found.right.height),
              height = num_max(side_height, face->height);

    const mask valid = mask_and3(hull.valid, num_ge(capsule->radius, num_zero()),
                                 is_tame((vec2){capsule->radius, error}));
    const mask is_odd = mask_or(normals.unknown,
                                mask_and_not(valid, mask_and(has_direction(across), is_tame(run))));
    const mask near =
        mask_and_not(valid, mask_or(is_odd, num_gt(height, num_add(capsule->radius, error))));
    *m = no_hit();
    if (!mask_any(near)) return is_odd;

    const hull_edge faced = edge_chosen(&face->choice, &hull);
    const vec2 normal =
        placed_normal((placement){vec2_zero(), shape->turn}, faced.start, faced.end);
    const mask level =
        mask_and(has_direction(normal),
                 wide_le(wide_abs(vec2_dot(run, normal)),
                         num_mul(num_half(kernel_error(longer_part(run))), longer_part(normal))));
    const mask sides_tie = num_le(num_abs(num_sub(side_height, face->height)), error);
    const mask by_side = mask_and_not(num_gt(side_height, face->height), sides_tie),
               by_left = num_gt(found.left.height, found.right.height);
    const vec2 corner = vec2_select(by_left, edge_chosen(&found.left.choice, &hull).start,
                                    edge_chosen(&found.right.choice, &hull).start);
    const hull_edge nearest = edge_select(by_side, (hull_edge){corner, corner}, faced);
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
