/* From the columns of each kind to a core, for one backend. */
#include "kernels/convex/core.h"

LONG_KERNEL void bound_corners(convex_core *core)
{
    box2 bounds = {core->corner[0], core->corner[0]};
    for (uint32_t k = 1; k < core->corners; k++)
        bounds = box2_union(bounds, (box2){core->corner[k], core->corner[k]});
    core->bounds = bounds;
    core->blur = num_tolerance(box_size(bounds));
}

LONG_KERNEL void bound_placed_corners(convex_core *core, vec2 offset)
{
    bound_corners(core);
    num farthest = num_max(longer_part(core->bounds.min), longer_part(core->bounds.max));
    core->blur = num_add(core->blur, num_rounding(num_add(farthest, longer_part(offset))));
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

KERNEL void set_box_corners(convex_core *core, vec2 min, vec2 max)
{
    core->corners = 4;
    core->corner[0] = min;
    core->corner[1] = (vec2){max.x, min.y};
    core->corner[2] = max;
    core->corner[3] = (vec2){min.x, max.y};
}

KERNEL mask load_unplaced(convex_core *core, const batch_side *side, uint32_t row, vec2 origin)
{
    vec2 first = vec2_load(side->x0, side->y0, row), second = vec2_load(side->x1, side->y1, row);
    mask valid = mask_and(is_tame(first), is_tame(second));
    core->corners = 1;
    core->faces = 0;
    core->corner[0] = vec2_sub(first, origin);
    if (side->kind == GRAZE_BOX) {
        valid = mask_and(valid, vec2_below(first, second, true));
        set_box_corners(core, core->corner[0], vec2_sub(second, origin));
    } else if (side->kind >= GRAZE_SEGMENT) {
        core->corners = 2;
        core->faces = 1;
        core->corner[1] = vec2_sub(second, origin);
        core->normal[0] = rescaled(right_of(vec2_sub(second, first)));
    }
    bound_corners(core);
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

static mask load_own_hulls(convex_core *core, const graze_assets *assets, const uint32_t *asset)
{
    static const graze_outline missing = {.hull_count = 1};
    graze_real x[LANES][MAX_CORNERS], y[LANES][MAX_CORNERS];
    uint32_t present = 0, corners = 0, quad[LANES];
    for (uint32_t lane = 0; lane < LANES; lane++) {
        const graze_outline *outline = outline_at(assets, asset[lane]);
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

KERNEL mask load_polygon(convex_core *core, const batch_side *side, uint32_t row, placement place)
{
    const graze_assets *assets = side->source->assets;
    const uint32_t *asset = side->asset + row;
    bool shared = !mask_any(mask_not(ints_eq(ints_load(asset), ints_splat(asset[0]))));
    mask present = LANES == 1 || shared ? load_shared_hull(core, outline_at(assets, asset[0]))
                                        : load_own_hulls(core, assets, asset);
    gz_place_core(core, &place);
    return present;
}

mask gz_load_core(convex_core *core, const batch_side *side, uint32_t row, const vec2 *origin)
{
    core->radius = num_load(side->radius + row);
    if (!kind_is_placed(side->kind))
        return mask_and3(load_unplaced(core, side, row, *origin), num_ge(core->radius, num_zero()),
                         is_tame(vec2_splat(core->radius)));

    placement place = load_placement(side, row, *origin);
    mask tame =
        mask_and(is_tame(vec2_load(side->x0, side->y0, row)),
                 vec2_below(vec2_abs(place.turn), vec2_splat(num_splat(GRAZE_REAL(32768))), true));
    return mask_and(tame, side->kind == GRAZE_POLYGON
                              ? load_polygon(core, side, row, place)
                              : load_rotated_box(core, vec2_load(side->x1, side->y1, row), place));
}

/* Turning a shape about its own position, far from zero, would round its corners. The corners of
 * other shapes stay as given, so ends that two segments share stay shared. Either way the tests
 * work on differences between corners, and the origin is the same with a and b swapped. */
KERNEL vec2 origin_of_pair(const test_batch *batch, uint32_t row)
{
    bool a_placed = kind_is_placed(batch->a.kind), b_placed = kind_is_placed(batch->b.kind);
    if (!a_placed && !b_placed) return vec2_zero();
    const batch_side *one = a_placed ? &batch->a : &batch->b, *other = b_placed ? &batch->b : one;
    return vec2_min(vec2_load(one->x0, one->y0, row), vec2_load(other->x0, other->y0, row));
}

void gz_load_pair(core_pair *pair, const test_batch *batch, uint32_t row)
{
    pair->origin = origin_of_pair(batch, row);
    mask a_valid = gz_load_core(&pair->a, &batch->a, row, &pair->origin);
    pair->valid = mask_and(a_valid, gz_load_core(&pair->b, &batch->b, row, &pair->origin));
    pair->reach = num_add(pair->a.radius, pair->b.radius);
}
