/* Going through the parts of two compounds, and telling their inner edges from their outer ones. */
#include "kernels/concave/compound.h"

enum { NO_PART = UINT16_MAX };

static void begin_compound(compound *shape, convex_core *core, const placed_shape *whole,
                           vec2 origin)
{
    shape->whole = whole;
    shape->outline = compound_outline(whole);
    if (shape->outline) shape->place = placement_of(whole, origin);
    shape->bounds = box2_grow(core->bounds, vec2_splat(num_add(core->radius, core->error)));
    shape->core = core;
    shape->loaded = shape->outline ? NO_PART : 0;
}

/* It may say yes for a polygon with one blunt corner, which only costs time. */
static bool is_flat(const compound *shape, num tolerance)
{
    const convex_core *core = shape->core;
    if (shape->outline || core->radius > tolerance) return false;
    if (core->corners < 3) return true;
    wide area = vec2_cross(vec2_sub(core->corner[1], core->corner[0]),
                           vec2_sub(core->corner[2], core->corner[0]));
    return wide_le(area, num_mul(tolerance, longer_side(core->bounds)));
}

bool gz_load_compounds(compound_pair *pair, const placed_shape *a, const placed_shape *b)
{
    core_pair *cores = &pair->cores;
    gz_load_pair(cores, a, b);
    begin_compound(&pair->a, &cores->a, a, cores->origin);
    begin_compound(&pair->b, &cores->b, b, cores->origin);
    pair->shift = vec2_zero();

    num tolerance = num_add(parts_tolerance(pair), parts_tolerance(pair));
    tolerance = num_add(tolerance, tolerance);
    pair->flat = is_flat(&pair->a, tolerance) || is_flat(&pair->b, tolerance);
    return cores->valid;
}

static void move_core(convex_core *core, vec2 by)
{
    for (uint32_t k = 0; k < core->corners; k++) core->corner[k] = vec2_add(core->corner[k], by);
    core->bounds = box2_move(core->bounds, by);
    core->error = num_add(core->error, rounding_at(longer_part(by)));
}

void gz_load_part(compound_pair *pair, compound *shape, uint32_t part)
{
    if (shape->loaded == part) return;
    shape->loaded = part;
    convex_core *core = shape->core;
    if (shape->outline) {
        const outline_part *piece = &shape->outline->parts[part];
        core->corners = piece->count;
        for (uint32_t k = 0; k < piece->count; k++)
            core->corner[k] = outline_point(shape->outline, piece->corner[k]);
        gz_place_core(core, &shape->place);
    } else {
        gz_load_core(core, shape->whole, &pair->cores.origin);
    }
    if (shape == &pair->a) move_core(core, pair->shift);
}

void gz_shift_compound(compound_pair *pair, vec2 shift)
{
    pair->shift = shift;
    pair->a.loaded = NO_PART;
}

KERNEL box2 part_bounds(const compound *shape, uint32_t index)
{
    if (!shape->outline) return shape->bounds;
    return placed_part_bounds(&shape->outline->parts[index], shape->place.offset,
                              shape->place.turn);
}

bool gz_next_parts(compound_pair *pair, part_walk *walk)
{
    box2 path = box_of_ends(pair->shift, vec2_add(pair->shift, walk->motion));
    path = box2_grow(path, vec2_splat(kernel_error(longer_side(path))));
    for (; walk->a < compound_parts(&pair->a); walk->a++, walk->b = 0) {
        box2 ground = part_bounds(&pair->a, walk->a);
        ground = (box2){vec2_add(ground.min, path.min), vec2_add(ground.max, path.max)};
        if (!box2_overlap(ground, pair->b.bounds, true)) continue;
        for (uint32_t part = walk->b; part < compound_parts(&pair->b); part++) {
            if (!box2_overlap(ground, part_bounds(&pair->b, part), true)) continue;
            gz_load_part(pair, &pair->a, walk->a);
            gz_load_part(pair, &pair->b, part);
            walk->b = part + 1;
            return true;
        }
    }
    return false;
}

point_place gz_locate_point(const compound *shape, vec2 point, num tolerance)
{
    bool inside = false;
    box2 near = box2_grow((box2){vec2_zero(), vec2_zero()}, vec2_splat(tolerance));
    vec2 from, to = vec2_sub(compound_point(shape, 0), point);
    for (uint32_t k = 1; k <= compound_points(shape); k++) {
        from = to;
        to = vec2_sub(compound_point(shape, k), point);
        vec2 edge = rescaled(vec2_sub(to, from));
        wide on_left = vec2_cross(from, edge);
        if (box2_overlap(box_of_ends(from, to), near, true) &&
            wide_le(wide_abs(on_left), num_mul(tolerance, longer_part(edge))))
            return POINT_ON_OUTLINE;
        if ((from.y > 0) != (to.y > 0) && (on_left > 0) == (to.y > 0)) inside = !inside;
    }
    return inside ? POINT_INSIDE : POINT_OUTSIDE;
}

bool gz_parts_meet_inside(compound_pair *pair)
{
    core_pair *cores = &pair->cores;
    num reach = cores->reach, tolerance = parts_tolerance(pair);
    cores->reach = num_add(reach, tolerance);
    shape_hit near = gz_cores_contact(cores, ALL_FACES, true);
    cores->reach = reach;
    if (!near.hit) return false;

    const vec2 none = vec2_zero();
    vec2 point = gz_shared_face(cores, &near.normal, &none).middle;
    if (pair->a.outline)
        return gz_locate_point(&pair->a, vec2_sub(point, pair->shift), tolerance) == POINT_INSIDE;
    return gz_locate_point(&pair->b, point, tolerance) == POINT_INSIDE;
}

/* `normal` if it points out of the outline at this point; or else the nearest edge's normal, among
 * those that face what comes with `motion`. */
static unit2 normal_at_point(const compound *shape, uint32_t point, unit2 normal, vec2 motion)
{
    unit2 before = vec2_direction(compound_normal(shape, outline_previous(shape->outline, point)));
    unit2 after = vec2_direction(compound_normal(shape, point));
    if (vec2_cross(before, after) > 0 && vec2_cross(before, normal) >= 0 &&
        vec2_cross(normal, after) >= 0)
        return normal;
    bool before_faces = vec2_dot(before, motion) <= 0, after_faces = vec2_dot(after, motion) <= 0;
    if (before_faces && after_faces)
        return vec2_dot(before, normal) > vec2_dot(after, normal) ? before : after;
    if (before_faces) return before;
    return after_faces ? after : normal;
}

/* From outside, an inner edge can be reached only at its ends. */
static unit2 outer_normal_of(const compound *shape, unit2 normal, vec2 point, vec2 motion,
                             num slack)
{
    for (uint32_t k = 0; shape->outline && k < shape->core->corners; k++)
        if (longer_part(vec2_sub(shape->core->corner[k], point)) <= slack)
            return normal_at_point(shape, shape->outline->parts[shape->loaded].corner[k], normal,
                                   motion);
    return normal;
}

unit2 gz_outer_normal(const compound_pair *pair, unit2 normal, vec2 point, vec2 motion, unit t)
{
    vec2 travel = vec2_scale(motion, t);
    num slack = num_add(parts_tolerance(pair), kernel_error(longer_part(travel)));
    if (pair->cores.reach > slack) return normal;
    normal = outer_normal_of(&pair->b, normal, point, motion, slack);
    return vec2_neg(outer_normal_of(&pair->a, vec2_neg(normal), vec2_sub(point, travel),
                                    vec2_neg(motion), slack));
}

vec2 gz_compounds_point(compound_pair *pair, unit2 normal, num slack, vec2 otherwise)
{
    const vec2 none = vec2_zero();
    vec2 point = otherwise;
    num longest = -GRAZE_REAL_MAX;
    for (part_walk walk = {none, 0, 0}; gz_next_parts(pair, &walk);) {
        shared_face face = gz_shared_face(&pair->cores, &normal, &none);
        num tolerance = num_add(parts_tolerance(pair), slack);
        if (num_abs(face.gap) > tolerance || face.length < num_neg(tolerance)) continue;
        if (face.length > longest) longest = face.length, point = face.middle;
    }
    return point;
}

bool gz_compounds_overlap(compound_pair *pair, bool touching)
{
    for (part_walk walk = {vec2_zero(), 0, 0}; gz_next_parts(pair, &walk);)
        if (gz_cores_overlap(&pair->cores, touching) || (pair->flat && gz_parts_meet_inside(pair)))
            return true;
    return false;
}

shape_hit gz_parts_sweep(compound_pair *pair, vec2 motion, sweep_rules rules)
{
    shape_hit first = no_hit();
    for (part_walk walk = {motion, 0, 0}; gz_next_parts(pair, &walk);) {
        shape_hit m = gz_cores_sweep(&pair->cores, &motion, rules);
        if (!m.hit || (first.hit && m.t >= first.t)) continue;
        vec2 travel = vec2_scale(motion, m.t);
        m.point = gz_shared_face(&pair->cores, &m.normal, &travel).middle;
        m.normal = gz_outer_normal(pair, m.normal, m.point, motion, m.t);
        first = m;
        walk.motion = travel;
    }
    return first;
}
