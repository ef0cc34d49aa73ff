/* From a shape of each kind to a core, for one backend. */
#include "kernels/convex/core.h"

LONG_KERNEL void bound_corners(convex_core *core)
{
    box2 bounds = {core->corner[0], core->corner[0]};
    for (uint32_t k = 1; k < core->corners; k++)
        bounds = box2_union(bounds, (box2){core->corner[k], core->corner[k]});
    core->bounds = bounds;
}

LONG_KERNEL void bound_placed_corners(convex_core *core, vec2 offset)
{
    bound_corners(core);
    core->error = turned_face_error(core->bounds, offset);
}

void gz_place_core(convex_core *core, const placement *place)
{
    const placement at = *place;
    uint32_t count = core->faces = core->corners;
    vec2 first = core->corner[0];
    for (uint32_t k = 0; k < count; k++) {
        vec2 corner = core->corner[k], next = k + 1 < count ? core->corner[k + 1] : first;
        core->normal[k] = placed_normal(at, corner, next);
        core->corner[k] = placed_point(at, corner);
    }
    bound_placed_corners(core, at.offset);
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
    bound_placed_corners(core, place.offset);
    return mask_and(is_tame(half), vec2_below(vec2_zero(), half, true));
}

static mask load_shared_hull(convex_core *core, const graze_outline *outline)
{
    core->corners = outline ? outline->hull_count : 1;
    core->corner[0] = vec2_zero();
    for (uint32_t k = 0; outline && k < outline->hull_count; k++)
        core->corner[k] = (vec2){num_splat(outline->hull_x[k]), num_splat(outline->hull_y[k])};
    return mask_splat(outline != NULL);
}

static mask load_own_hulls(convex_core *core, const void *const outlines[LANES])
{
    static const graze_outline missing = {.hull_count = 1};
    graze_real x[LANES][MAX_CORNERS], y[LANES][MAX_CORNERS];
    uint32_t present = 0, corners = 0, quad[LANES];
    for (uint32_t lane = 0; lane < LANES; lane++) {
        const graze_outline *outline = outlines[lane];
        present |= (uint32_t)(outline != NULL) << lane;
        if (!outline) outline = &missing;
        memcpy(x[lane], outline->hull_x, sizeof x[lane]);
        memcpy(y[lane], outline->hull_y, sizeof y[lane]);
        corners = greater(corners, outline->hull_count);
        quad[lane] = lane * (MAX_CORNERS / 4);
    }
    for (uint32_t first = 0; first < corners; first += 4) {
        num four_x[4], four_y[4];
        quads_gather((const graze_real *)x + first, quad, four_x);
        quads_gather((const graze_real *)y + first, quad, four_y);
        for (uint32_t k = 0; k < 4; k++) core->corner[first + k] = (vec2){four_x[k], four_y[k]};
    }
    core->corners = corners;
    return mask_from_bits(present);
}

KERNEL mask load_polygon(convex_core *core, const void *const outlines[LANES], placement place)
{
    bool shared = true;
    for (uint32_t lane = 1; lane < LANES; lane++) shared &= outlines[lane] == outlines[0];
    mask present = shared ? load_shared_hull(core, outlines[0]) : load_own_hulls(core, outlines);
    gz_place_core(core, &place);
    return present;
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

/* Turning a shape about its own position, far from zero, would round its corners. The corners of
 * other shapes stay as given, so ends that two segments share stay shared. Either way the tests
 * work on differences between corners, and the origin is the same with a and b swapped. */
KERNEL vec2 origin_of_pair(const placed_shape *a, const placed_shape *b)
{
    bool a_turns = kind_has(a->kind, KIND_TURNS), b_turns = kind_has(b->kind, KIND_TURNS);
    if (!a_turns && !b_turns) return vec2_zero();
    const placed_shape *one = a_turns ? a : b, *other = b_turns ? b : one;
    return vec2_min(one->position, other->position);
}

void gz_load_pair(core_pair *pair, const placed_shape *a, const placed_shape *b)
{
    pair->origin = origin_of_pair(a, b);
    mask a_valid = gz_load_core(&pair->a, a, &pair->origin);
    pair->valid = mask_and(a_valid, gz_load_core(&pair->b, b, &pair->origin));
    pair->reach = num_add(pair->a.radius, pair->b.radius);
}
