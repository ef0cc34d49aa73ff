#include "kernels/sprites/part.h"

#include "kernels/rounded/rounded.h"

box2 gz_part_bounds(const convex_core *part)
{
    box2 bounds = {part->corner[0], part->corner[0]};
    for (uint32_t k = 1; k < part->corners; k++)
        bounds = box2_union(bounds, (box2){part->corner[k], part->corner[k]});
    return box2_grow(bounds, vec2_splat(part->radius));
}

static vec2 corner_after(const convex_core *part, uint32_t k)
{
    return part->corner[k + 1 == part->corners ? 0 : k + 1];
}

bool gz_part_holds(const convex_core *part, vec2 point)
{
    if (part->corners == 1)
        return gap_is_within(vec2_sub(point, part->corner[0]), part->radius, true);
    bool left = false, right = false;
    for (uint32_t k = 0; k < part->corners; k++) {
        /* Two parts get exactly opposite values for an edge they share, so no point is lost. */
        wide side =
            vec2_cross(vec2_sub(part->corner[k], point), vec2_sub(corner_after(part, k), point));
        left = left || wide_lt(wide_zero(), side);
        right = right || wide_lt(side, wide_zero());
    }
    return left != right;
}

/* Along one axis of separation, the part overlaps the box once moved by from `low` to `high`. */
typedef struct part_slab {
    wide low, high;
    vec2 axis; /* of any length, which `low` and `high` are multiplied by */
} part_slab;

static part_slab slab_across_edge(const convex_core *part, uint32_t k, vec2 edge, box2 box)
{
    vec2 axis = left_of(edge), from = part->corner[k];
    wide least = wide_zero(), most = wide_zero();
    for (uint32_t other = 0; other < part->corners; other++) {
        wide reach = vec2_dot(axis, vec2_sub(part->corner[other], from));
        least = wide_min(reach, least);
        most = wide_max(most, reach);
    }
    mask x_grows = num_gt(axis.x, 0), y_grows = num_gt(axis.y, 0);
    vec2 first = {num_select(x_grows, box.min.x, box.max.x),
                  num_select(y_grows, box.min.y, box.max.y)};
    vec2 last = {num_select(x_grows, box.max.x, box.min.x),
                 num_select(y_grows, box.max.y, box.min.y)};
    return (part_slab){wide_sub(vec2_dot(axis, vec2_sub(first, from)), most),
                       wide_sub(vec2_dot(axis, vec2_sub(last, from)), least), axis};
}

/* False for an upright edge, whose axis is one of the box's own. */
static bool slanted_edge(const convex_core *part, uint32_t k, vec2 *edge)
{
    *edge = vec2_sub(corner_after(part, k), part->corner[k]);
    return !num_eq(edge->x, 0) && !num_eq(edge->y, 0);
}

static bool slab_holds_zero(part_slab slab, bool touching)
{
    return wide_below(slab.low, wide_zero(), touching) &&
           wide_below(wide_zero(), slab.high, touching);
}

bool gz_part_overlaps(const convex_core *part, box2 box, bool touching)
{
    if (num_gt(part->radius, 0))
        return rounded_overlap((rounded){{part->corner[0], part->corner[0]}, part->radius},
                               (rounded){box, 0}, touching);
    if (!box2_overlap(gz_part_bounds(part), box, touching)) return false;
    for (uint32_t k = 0; k < part->faces; k++) {
        vec2 edge;
        if (slanted_edge(part, k, &edge) &&
            !slab_holds_zero(slab_across_edge(part, k, edge, box), touching))
            return false;
    }
    return true;
}

/* The times between which a moving part is within every slab so far. */
typedef struct part_passage {
    unit enter, exit;
    vec2 outward;
    bool at_corner, misses;
} part_passage;

static void pass_through_slab(part_passage *p, part_slab slab, vec2 motion, bool touching)
{
    wide speed = vec2_dot(slab.axis, motion);
    bool backward = wide_lt(speed, wide_zero());
    if (!backward && !wide_lt(wide_zero(), speed)) {
        p->misses = p->misses || !slab_holds_zero(slab, touching);
        return;
    }
    unit enter = unit_ratio_of_wides(backward ? slab.high : slab.low, speed);
    p->exit = num_min(p->exit, unit_ratio_of_wides(backward ? slab.low : slab.high, speed));
    if (num_lt(enter, p->enter)) return;
    p->at_corner = num_eq(enter, p->enter);
    if (p->at_corner) return;
    p->enter = enter;
    p->outward = backward ? slab.axis : vec2_neg(slab.axis);
}

static part_passage passage_of_part(const convex_core *part, box2 box, vec2 motion, bool touching)
{
    part_passage p = {-GRAZE_REAL_MAX, GRAZE_REAL_MAX, {0, GRAZE_REAL(1)}, false, false};
    box2 moves = box2_difference(gz_part_bounds(part), box);
    part_slab y = {wide_from_num(moves.min.y), wide_from_num(moves.max.y), {0, GRAZE_REAL(1)}};
    part_slab x = {wide_from_num(moves.min.x), wide_from_num(moves.max.x), {GRAZE_REAL(1), 0}};
    pass_through_slab(&p, y, motion, touching);
    pass_through_slab(&p, x, motion, touching);
    for (uint32_t k = 0; k < part->faces; k++) {
        vec2 edge;
        if (slanted_edge(part, k, &edge))
            pass_through_slab(&p, slab_across_edge(part, k, edge, box), motion, touching);
    }
    return p;
}

static shape_hit disc_meets_box(vec2 centre, num radius, box2 box, vec2 motion, bool touching)
{
    return ray_meets_rounded(box2_move(box, vec2_neg(centre)), motion, radius, touching);
}

static bool disc_enters(const convex_core *disc, box2 box, vec2 motion, bool touching,
                        part_entry *entry)
{
    vec2 centre = disc->corner[0];
    shape_hit m =
        gz_part_overlaps(disc, box, touching)
            ? rounded_contact((rounded){{centre, centre}, disc->radius}, (rounded){box, 0})
            : no_hit();
    if (vec2_is_zero(m.normal)) {
        m = disc_meets_box(centre, disc->radius, box, motion, touching);
        if (!m.hit) return false;
    }
    *entry = (part_entry){m.t, m.normal, false};
    return true;
}

bool gz_part_enters(const convex_core *part, box2 box, vec2 motion, meeting_rule rule,
                    part_entry *entry)
{
    bool touching = rule != MEET_DEEP;
    if (num_gt(part->radius, 0)) return disc_enters(part, box, motion, touching, entry);
    part_passage p = passage_of_part(part, box, motion, touching);
    if (p.misses || !num_below(p.enter, p.exit, touching) ||
        !num_below(p.enter, unit_one(), touching) || !num_below(0, p.exit, rule == MEET_TOUCHING))
        return false;
    *entry = (part_entry){num_max(p.enter, 0), vec2_direction(p.outward),
                          p.at_corner || num_lt(p.enter, 0)};
    return true;
}

/* Found by coming back from beyond the box. */
static num disc_exit(const convex_core *disc, box2 box, unit2 direction)
{
    box2 reach = box2_grow(box, vec2_splat(disc->radius));
    vec2 size = vec2_sub(reach.max, reach.min);
    num beyond = num_add(size.x, size.y);
    vec2 away = vec2_along(direction, beyond);
    shape_hit m =
        disc_meets_box(vec2_add(disc->corner[0], away), disc->radius, box, vec2_neg(away), true);
    return m.hit ? num_sub(beyond, num_scale(beyond, m.t)) : 0;
}

num gz_part_exit(const convex_core *part, box2 box, unit2 direction)
{
    if (num_gt(part->radius, 0)) return disc_exit(part, box, direction);
    num stride = GRAZE_REAL(1024); /* a power of two, so that whole distances stay exact */
    return num_scale(stride, passage_of_part(part, box, vec2_along(direction, stride), false).exit);
}

/* The bounds of the corner or edge that reaches furthest in a direction. */
static box2 leading_face(const convex_core *part, unit2 direction)
{
    box2 bounds = gz_part_bounds(part), face = box2_empty();
    vec2 far = vec2_max(vec2_neg(bounds.min), bounds.max);
    num furthest = -GRAZE_REAL_MAX;
    for (uint32_t k = 0; k < part->corners; k++)
        furthest = num_max(furthest, vec2_project(part->corner[k], direction));
    num level = num_sub(furthest, kernel_error(vec2_project(far, vec2_abs(direction))));
    for (uint32_t k = 0; k < part->corners; k++)
        if (num_ge(vec2_project(part->corner[k], direction), level))
            face = box2_union(face, (box2){part->corner[k], part->corner[k]});
    return box2_move(face, vec2_along(direction, part->radius));
}

box2 gz_part_shared_face(const convex_core *part, box2 box, unit2 normal)
{
    convex_core outline;
    set_box_part(&outline, box);
    return box2_intersection(leading_face(part, vec2_neg(normal)), leading_face(&outline, normal));
}

/* The mean of a height that runs evenly from `low` to `high`, when held between 0 and `top`. */
static num mean_held_height(num low, num high, num top)
{
    num from = num_clamp(low, 0, top), to = num_clamp(high, 0, top), run = num_sub(high, low);
    if (num_eq(from, to)) return from;
    unit within = unit_ratio(num_sub(to, from), run), above = unit_ratio(num_sub(high, to), run);
    return num_add(num_scale(num_half(num_add(from, to)), within), num_scale(top, above));
}

/* The area of the box that lies under an edge: negative if the edge runs towards -x. */
static wide area_under_edge(vec2 start, vec2 end, box2 box)
{
    num from = num_clamp(start.x, box.min.x, box.max.x),
        to = num_clamp(end.x, box.min.x, box.max.x);
    if (num_eq(from, to)) return wide_zero();
    vec2 edge = vec2_sub(end, start);
    num base = num_sub(start.y, box.min.y);
    num first = num_add(base, num_scale(edge.y, unit_ratio(num_sub(from, start.x), edge.x)));
    num last = num_add(base, num_scale(edge.y, unit_ratio(num_sub(to, start.x), edge.x)));
    return num_mul(num_sub(to, from), mean_held_height(num_min(first, last), num_max(first, last),
                                                       num_sub(box.max.y, box.min.y)));
}

wide gz_part_shared_area(const convex_core *part, box2 box)
{
    wide area = wide_zero();
    for (uint32_t k = 0; part->corners > 2 && k < part->corners; k++)
        area = wide_add(area, area_under_edge(part->corner[k], corner_after(part, k), box));
    return wide_abs(area);
}
