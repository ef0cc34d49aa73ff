/* From a shape of each kind to a core, for one backend. */
#include "kernels/convex/hull.h"

LONG_KERNEL void bound_corners(convex_core *core)
{
    box2 bounds = {core->corner[0], core->corner[0]};
    for (uint32_t k = 1; k < core->corners; k++)
        bounds = box2_union(bounds, (box2){core->corner[k], core->corner[k]});
    core->bounds = bounds;
}

/* The corners are in the frame of their outline, and the first is repeated after the last. */
LONG_KERNEL void place_corners(convex_core *core, const num *x, const num *y, uint32_t count,
                               placement at)
{
    core->corners = core->faces = count;
    box2 bounds = box2_empty();
    for (uint32_t k = 0; k < count; k++) {
        const vec2 own = {x[k], y[k]}, corner = placed_point(at, own);
        core->normal[k] = placed_normal(at, own, (vec2){x[k + 1], y[k + 1]});
        core->corner[k] = corner;
        bounds = box2_union(bounds, (box2){corner, corner});
    }
    core->bounds = bounds, core->error = turned_face_error(bounds, at.offset);
}

void gz_place_core(convex_core *core, const placement *place)
{
    num x[MAX_CORNERS + 1], y[MAX_CORNERS + 1];
    for (uint32_t k = 0; k <= core->corners; k++) {
        const vec2 corner = core->corner[k < core->corners ? k : 0];
        x[k] = corner.x, y[k] = corner.y;
    }
    place_corners(core, x, y, core->corners, *place);
}

KERNEL mask load_unturned(convex_core *core, const placed_shape *shape, vec2 origin)
{
    vec2 first = shape->position, second = shape->extent;
    mask valid = mask_and(is_tame(first), is_tame(second));
    core->corners = 1;
    core->faces = 0;
    core->corner[0] = vec2_sub(first, origin);
    if (shape->kind == GRAZE_BOX) {
        valid = mask_and(valid, vec2_below(first, second, true));
        set_box_corners(core, core->corner[0], vec2_sub(second, origin));
    } else if (kind_has(shape->kind, KIND_HAS_END)) {
        core->corners = 2;
        core->faces = 1;
        core->corner[1] = vec2_sub(second, origin);
        core->normal[0] = rescaled(right_of(vec2_sub(second, first)));
    }
    bound_corners(core);
    core->error = face_error(core->bounds);
    return valid;
}

KERNEL mask load_rotated_box(convex_core *core, vec2 half, placement place)
{
    const placement unmoved = {vec2_zero(), place.turn};
    vec2 up = placed_point(unmoved, half),
         down = placed_point(unmoved, (vec2){half.x, num_neg(half.y)});
    core->corners = 4;
    core->corner[0] = vec2_sub(place.offset, up);
    core->corner[1] = vec2_add(place.offset, down);
    core->corner[2] = vec2_add(place.offset, up);
    core->corner[3] = vec2_sub(place.offset, down);
    core->faces = 2;
    core->normal[1] = rescaled(place.turn);
    core->normal[0] = right_of(core->normal[1]);
    bound_corners(core);
    core->error = turned_face_error(core->bounds, place.offset);
    return mask_and(is_tame(half), vec2_below(vec2_zero(), half, true));
}

KERNEL mask load_polygon(convex_core *core, const void *const outlines[LANES], placement place)
{
    convex_hull hull;
    load_polygon_hull(&hull, outlines);
    place_corners(core, hull.x, hull.y, hull.count, place);
    return hull.valid;
}

mask gz_load_core(convex_core *core, const placed_shape *shape, const vec2 *origin)
{
    core->radius = shape->radius;
    if (!kind_has(shape->kind, KIND_TURNS))
        return mask_and3(load_unturned(core, shape, *origin), num_ge(core->radius, num_zero()),
                         is_tame(vec2_splat(core->radius)));

    placement place = placement_of(shape, *origin);
    return mask_and(placement_is_tame(shape), shape->kind == GRAZE_POLYGON
                                                  ? load_polygon(core, shape->asset, place)
                                                  : load_rotated_box(core, shape->extent, place));
}

void gz_load_pair(core_pair *pair, const placed_shape *a, const placed_shape *b)
{
    pair->origin = origin_of_pair(a, b);
    mask a_valid = gz_load_core(&pair->a, a, &pair->origin);
    pair->valid = mask_and(a_valid, gz_load_core(&pair->b, b, &pair->origin));
    pair->reach = num_add(pair->a.radius, pair->b.radius);
}
