/* Going through the parts of two compounds, and telling their inner edges from their outer ones. */
#include "kernels/concave/compound.h"

#include "kernels/concave/orientation.h"

enum { NO_PART = UINT16_MAX };

static void begin_compound(compound *shape, convex_core *core, const placed_shape *whole,
                           vec2 origin)
{
    shape->whole = whole;
    shape->outline = compound_outline(whole);
    if (shape->outline)
        shape->frame = frame_of(hull_box(shape->outline), placement_of(whole, origin));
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
        gz_place_core(core, &shape->frame.place);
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

static void seek_parts(const compound *shape, near_parts *near, tree_region region)
{
    near->region = region;
    near->walk = walk_parts(shape->outline, &near->region);
}

/* The parts of `own`, taken as moved by `shift`, that a core may meet on its way. */
static void seek_near_core(const compound *own, vec2 shift, near_parts *near,
                           const convex_core *core, vec2 motion)
{
    const own_frame frame = frame_moved(&own->frame, shift);
    const num reach = num_add(core->radius, core->error);
    seek_parts(own, near, swept_region(&frame, core->corner, core->corners, reach, motion));
}

void gz_walk_parts(compound_pair *pair, part_walk *walk, vec2 motion)
{
    walk->motion = motion;
    walk->a.walk = walk->b.walk = finished_walk();
    walk->a_part = 0;
    if (!pair->a.outline) {
        gz_load_part(pair, &pair->a, 0);
        seek_near_core(&pair->b, vec2_zero(), &walk->b, pair->a.core, motion);
    } else if (!pair->b.outline) {
        seek_near_core(&pair->a, pair->shift, &walk->a, pair->b.core, vec2_neg(motion));
    } else {
        const own_frame a = frame_moved(&pair->a.frame, pair->shift), *b = &pair->b.frame;
        seek_parts(
            &pair->a, &walk->a,
            swept_box_region(&a, b->place, hull_box(pair->b.outline), b->error, vec2_neg(motion)));
    }
}

/* Whether a part of b may meet what is in a box of a's own frame. */
static bool box_of_a_is_near(const compound_pair *pair, part_walk *walk, box2 box)
{
    const own_frame a = frame_moved(&pair->a.frame, pair->shift);
    uint32_t unused;
    seek_parts(&pair->b, &walk->b,
               swept_box_region(&pair->b.frame, a.place, box, a.error, walk->motion));
    return next_part(&walk->b.walk, &walk->b.region, &unused);
}

/* Of two outlines: it goes down a's tree, and asks b's about each run. */
static bool next_part_of_a(compound_pair *pair, part_walk *walk)
{
    tree_walk *of_a = &walk->a.walk;
    const outline_tree tree = part_tree(pair->a.outline);
    while (!of_a->items) {
        if (!of_a->leaves && of_a->branches) {
            uint32_t branch = take_lowest_bit(&of_a->branches);
            if (box_of_a_is_near(pair, walk, level_box(tree.branches, branch)))
                open_branch(of_a, branch, false, &walk->a.region);
            continue;
        }
        if (!next_leaf(of_a, false, &walk->a.region)) return false;
        if (of_a->items && tree.items.count > TREE_TOP &&
            !box_of_a_is_near(pair, walk, level_box(tree.leaves, of_a->first_item / TREE_FAN)))
            of_a->items = 0;
    }
    walk->a_part = of_a->first_item + take_lowest_bit(&of_a->items);
    gz_load_part(pair, &pair->a, walk->a_part);
    seek_near_core(&pair->b, vec2_zero(), &walk->b, pair->a.core, walk->motion);
    return true;
}

bool gz_next_parts(compound_pair *pair, part_walk *walk)
{
    uint32_t b_part = 0;
    if (!pair->b.outline) {
        if (!next_part(&walk->a.walk, &walk->a.region, &walk->a_part)) return false;
    } else {
        while (!next_part(&walk->b.walk, &walk->b.region, &b_part))
            if (!pair->a.outline || !next_part_of_a(pair, walk)) return false;
    }
    gz_load_part(pair, &pair->a, walk->a_part);
    gz_load_part(pair, &pair->b, b_part);
    return true;
}

static bool stretch_is_near(const compound *shape, edge_stretch stretch, vec2 point, num tolerance)
{
    vec2 from = vec2_sub(compound_point(shape, stretch.from), point);
    vec2 to = vec2_sub(compound_point(shape, stretch.to), point);
    vec2 edge = rescaled(vec2_sub(to, from));
    box2 ends = box2_grow(box_of_ends(from, to), vec2_splat(tolerance));
    return box2_overlap(ends, (box2){{0, 0}, {0, 0}}, true) &&
           wide_le(wide_abs(vec2_cross(from, edge)), num_mul(tolerance, longer_part(edge)));
}

static bool boundary_is_near(const compound *shape, vec2 point, num tolerance)
{
    for (uint32_t edge = 0; edge < shape->outline->point_count; edge++) {
        if (!stretch_is_near(shape, whole_edge(edge), point, tolerance)) continue;
        for (edge_stretch on = start_of_edge(edge); gz_next_stretch(shape->outline, &on);)
            if (stretch_is_near(shape, on, point, tolerance)) return true;
    }
    return false;
}

/* The nearest edge if any is within `reach`, and the side on which the point is, which is sure
 * unless it is within the frame's error of an edge. */
static void find_edge_near(const compound *shape, vec2 point, num reach, edge_choice *near)
{
    const vec2 own = own_point(&shape->frame, point);
    const edge_query query = {shape->whole->asset,
                              VARIANT(gz_edge_walker),
                              shape->frame.place,
                              region_within(box_round(&shape->frame, (box2){own, own}, reach)),
                              own,
                              .wants_side = true,
                              .within = reach,
                              .from = point};
    gz_choose_edge(&query, TO_POINT, true, near);
}

point_place gz_locate_point(const compound *shape, vec2 point, num tolerance)
{
    num within = num_add(num_add(tolerance, tolerance), shape->frame.error);
    edge_choice near;
    find_edge_near(shape, point, within, &near);
    if (near.found && shape->outline->touches_itself) {
        bool is_on_cut = !boundary_is_near(shape, point, num_add(within, within));
        if (is_on_cut) return POINT_INSIDE;
        if (boundary_is_near(shape, point, tolerance)) return POINT_ON_OUTLINE;
    } else if (near.found && stretch_is_near(shape, whole_edge(near.number), point, tolerance)) {
        return POINT_ON_OUTLINE;
    }
    return near.inside ? POINT_INSIDE : POINT_OUTSIDE;
}

bool gz_parts_meet_inside(compound_pair *pair)
{
    core_pair *cores = &pair->cores;
    num reach = cores->reach, tolerance = parts_tolerance(pair);
    cores->reach = num_add(reach, tolerance);
    shape_hit near = gz_cores_contact(cores, true);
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

/* The same for an outline that touches itself, where any number of edges may meet at a point. */
OWN_FRAME unit2 normal_at_junction(const compound *shape, uint32_t point, unit2 normal, vec2 motion)
{
    const graze_outline *outline = shape->outline;
    const vec2 at = outline_point(outline, point);
    bool all_behind = true, found = false;
    unit2 nearest = normal;
    for (uint32_t edge = 0; edge < outline->point_count; edge++) {
        if (!box2_overlap(edge_box(outline, edge), (box2){at, at}, true)) continue;
        for (edge_stretch on = start_of_edge(edge); gz_next_stretch(outline, &on);) {
            bool leaves = points_are_same(outline_point(outline, on.from), at);
            if (!leaves && !points_are_same(outline_point(outline, on.to), at)) continue;
            unit2 face = vec2_direction(compound_normal(shape, edge));
            all_behind &= vec2_dot(leaves ? left_of(face) : right_of(face), normal) <= 0;
            if (vec2_dot(face, motion) <= 0 &&
                (!found || vec2_dot(face, normal) > vec2_dot(nearest, normal)))
                nearest = face, found = true;
        }
    }
    return all_behind ? normal : nearest;
}

/* From outside, an inner edge can be reached only at its ends. */
static unit2 outer_normal_of(const compound *shape, unit2 normal, vec2 point, vec2 motion,
                             num slack)
{
    for (uint32_t k = 0; shape->outline && k < shape->core->corners; k++)
        if (longer_part(vec2_sub(shape->core->corner[k], point)) <= slack)
            return (shape->outline->touches_itself ? normal_at_junction : normal_at_point)(
                shape, shape->outline->parts[shape->loaded].corner[k], normal, motion);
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
    part_walk walk;
    for (gz_walk_parts(pair, &walk, none); gz_next_parts(pair, &walk);) {
        shared_face face = gz_shared_face(&pair->cores, &normal, &none);
        num tolerance = num_add(parts_tolerance(pair), slack);
        if (num_abs(face.gap) > tolerance || face.length < num_neg(tolerance)) continue;
        if (face.length > longest) longest = face.length, point = face.middle;
    }
    return point;
}

bool gz_compounds_overlap(compound_pair *pair, bool touching)
{
    part_walk walk;
    for (gz_walk_parts(pair, &walk, vec2_zero()); gz_next_parts(pair, &walk);)
        if (gz_cores_overlap(&pair->cores, touching) || (pair->flat && gz_parts_meet_inside(pair)))
            return true;
    return false;
}

/* Beside the end of a face, the corner of the next part is met as soon but for rounding, with
 * nearly the same normal. The right one is that across which neither part reaches. */
LONG_KERNEL bool part_is_met_first(const compound_pair *pair, vec2 motion, const shape_hit *m,
                                   const shape_hit *than)
{
    const num tolerance = num_add(parts_tolerance(pair), kernel_error(longer_part(motion)));
    if (num_scale(longer_part(motion), num_abs(num_sub(m->t, than->t))) > tolerance ||
        longer_part(vec2_sub(m->normal, than->normal)) > UNIT_ONE / 128)
        return m->t < than->t;
    const vec2 travel = vec2_scale(motion, num_min(m->t, than->t));
    return gz_shared_face(&pair->cores, &than->normal, &travel).gap < num_neg(tolerance);
}

shape_hit gz_parts_sweep(compound_pair *pair, vec2 motion, sweep_rules rules)
{
    shape_hit first = no_hit();
    part_walk walk;
    for (gz_walk_parts(pair, &walk, motion); gz_next_parts(pair, &walk);) {
        shape_hit m = gz_cores_sweep(&pair->cores, &motion, rules);
        if (!m.hit) continue;
        const bool leads = !first.hit || part_is_met_first(pair, motion, &m, &first);
        if (first.hit) first.t = m.t = num_min(m.t, first.t);
        if (!leads) continue;
        vec2 travel = vec2_scale(motion, m.t);
        m.point = gz_shared_face(&pair->cores, &m.normal, &travel).middle;
        m.normal = gz_outer_normal(pair, m.normal, m.point, motion, m.t);
        first = m;
        walk.motion = travel;
    }
    return first;
}
