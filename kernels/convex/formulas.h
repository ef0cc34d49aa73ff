/* The formulas of the convex pairings, for a and b in either order. Each is a shortcut. */
#ifndef GRAZE_CONVEX_FORMULAS_H
#define GRAZE_CONVEX_FORMULAS_H

#include "kernels/basic/box.h"
#include "kernels/convex/box_overlaps.h"
#include "kernels/convex/capsules.h"
#include "kernels/convex/disc_box.h"
#include "kernels/convex/disc_polygon.h"

#define SHORTCUT(name)                                                                             \
    KERNEL mask name(const placed_shape *a, const placed_shape *b, shortcut_rules rules,           \
                     shape_hit *m)

/* The general kernels, which leave no doubt. */

SHORTCUT(meet_convex)
{
    if (rules.only_hit)
        m->hit = gz_overlap_convex(a, b, rules.touching);
    else
        *m = gz_contact_convex(a, b, rules.touching);
    return mask_splat(false);
}

SHORTCUT(sweep_convex) { return *m = gz_sweep_convex(a, b, rules.touching), mask_splat(false); }

typedef enum shape_order { A_FIRST, B_FIRST } shape_order;

/* With no tie to break, b against a is the mirror of a against b. */
LONG_KERNEL mask in_order(shape_order order, shortcut formula, const placed_shape *a,
                          const placed_shape *b, shortcut_rules rules, shape_hit *m)
{
    const mask in_doubt = formula(order == B_FIRST ? b : a, order == B_FIRST ? a : b, rules, m);
    if (order == B_FIRST && !rules.only_hit) m->normal = vec2_neg(m->normal);
    return in_doubt;
}

KERNEL shape_order disc_first(const placed_shape *a)
{
    return kind_has(a->kind, KIND_IS_BASIC) ? A_FIRST : B_FIRST;
}
KERNEL shape_order hull_last(const placed_shape *a)
{
    return kind_has(a->kind, KIND_TURNS) ? B_FIRST : A_FIRST;
}

#define IN_ORDER(name, order, formula)                                                             \
    SHORTCUT(name) { return in_order(order, formula, a, b, rules, m); }
#define MERGED_FOR_SPEED(formula) (OPTIMIZES_SPEED ? (formula) : gz_##formula)

IN_ORDER(meet_disc_capsule, A_FIRST, MERGED_FOR_SPEED(disc_meets_capsule))
IN_ORDER(meet_capsule_disc, B_FIRST, MERGED_FOR_SPEED(disc_meets_capsule))
IN_ORDER(meet_disc_box, A_FIRST, MERGED_FOR_SPEED(disc_meets_rotated_box))
IN_ORDER(meet_box_disc, B_FIRST, MERGED_FOR_SPEED(disc_meets_rotated_box))
IN_ORDER(meet_polygon_disc, B_FIRST, gz_disc_meets_polygon)
IN_ORDER(polygon_meets_disc, B_FIRST, disc_meets_polygon)
IN_ORDER(meet_capsule_in_full, hull_last(a), gz_capsule_meets_hull)
IN_ORDER(sweep_segment_ray, B_FIRST, cast_ray_at_segment)
IN_ORDER(sweep_disc_capsule, disc_first(a), gz_sweep_disc_at_capsule)

/* A build for size leaves out box_overlaps.h, which is sure only of what the others agree on. */
SHORTCUT(meet_capsule_box)
{
    if (!OPTIMIZES_SPEED || !rules.only_hit) return meet_convex(a, b, rules, m);
    const bool box_is_a = a->kind == GRAZE_BOX;
    return capsule_overlaps_box(box_is_a ? b : a, box_is_a ? a : b, m);
}

/* What all but touches a rotated box is judged as its contact would be. */
SHORTCUT(meet_capsule_hull)
{
    const placed_shape *hull = hull_last(a) == A_FIRST ? b : a;
    if (!OPTIMIZES_SPEED || !rules.only_hit || hull->kind == GRAZE_POLYGON)
        return meet_capsule_in_full(a, b, rules, m);
    const mask is_close = capsule_overlaps_rotated_box(hull == b ? a : b, hull, m);
    if (!mask_any(is_close)) return is_close;
    const mask plain_hit = m->hit, in_doubt = meet_capsule_in_full(a, b, rules, m);
    m->hit = mask_select(is_close, m->hit, plain_hit);
    return mask_and(is_close, in_doubt);
}

/* Against a polygon, the general kernel has a box's faces for nothing, in the test of bounds. */
SHORTCUT(meet_hulls)
{
    const placed_shape *box = a->kind == GRAZE_BOX ? a : b, *other = box == a ? b : a;
    if (!rules.only_hit || box->kind != GRAZE_BOX) return gz_hulls_meet(a, b, rules, m);
    if (!OPTIMIZES_SPEED || other->kind == GRAZE_POLYGON) return meet_convex(a, b, rules, m);
    return box_overlaps_rotated_box(box, other, m);
}

SHORTCUT(sweep_disc_polygon)
{
    if (!is_ray(a, b)) return sweep_convex(a, b, rules, m);
    return in_order(disc_first(a), gz_cast_ray_at_polygon, a, b, rules, m);
}

SHORTCUT(sweep_disc_box)
{
    if (!is_ray(a, b)) return sweep_convex(a, b, rules, m);
    return in_order(disc_first(a), gz_cast_ray_at_rotated_box, a, b, rules, m);
}

/* Two rotated boxes of which neither has a turn are plain boxes, measured from b's centre. */

KERNEL mask is_upright(vec2 turn)
{
    return mask_and(num_eq(turn.x, no_turn().x), num_eq(turn.y, num_zero()));
}

LONG_KERNEL shape_hit test_as_boxes(hit_formula formula, const placed_shape *a,
                                    const placed_shape *b, bool touching)
{
    const vec2 centre = vec2_sub(a->position, b->position);
    placed_shape first, second;
    first.kind = second.kind = GRAZE_BOX, first.motion = a->motion, second.motion = b->motion;
    first.position = vec2_sub(centre, a->extent), first.extent = vec2_add(centre, a->extent);
    second.position = vec2_neg(b->extent), second.extent = b->extent;
    shape_hit m = formula(&first, &second, touching);
    /* A size that is a little under zero could round to none. */
    const vec2 least = vec2_min(a->extent, b->extent);
    m.hit = mask_given(num_ge(num_min(least.x, least.y), num_zero()), m.hit);
    m.point = vec2_add(m.point, b->position);
    return m;
}

KERNEL shape_hit hit_if_boxes_overlap(const placed_shape *a, const placed_shape *b, bool touching)
{
    shape_hit m = no_hit();
    m.hit = box2_overlap(box_of(a), box_of(b), touching);
    return m;
}

KERNEL mask overlap_upright(const placed_shape *a, const placed_shape *b, bool touching)
{
    return test_as_boxes(hit_if_boxes_overlap, a, b, touching).hit;
}

KERNEL shape_hit contact_upright(const placed_shape *a, const placed_shape *b, bool touching)
{
    return test_as_boxes(contact_boxes, a, b, touching);
}

KERNEL shape_hit sweep_upright(const placed_shape *a, const placed_shape *b, bool touching)
{
    return test_as_boxes(sweep_boxes, a, b, touching);
}

LONG_KERNEL mask upright_or_turned(hit_formula without_turn, shortcut with_turn,
                                   const placed_shape *a, const placed_shape *b,
                                   shortcut_rules rules, shape_hit *m)
{
    const mask upright = mask_and(is_upright(a->turn), is_upright(b->turn));
    if (!mask_any(upright)) return with_turn(a, b, rules, m);
    *m = test_as_boxes(without_turn, a, b, rules.touching);
    if (!mask_any(mask_not(upright))) return mask_splat(false);
    shape_hit other = no_hit();
    const mask in_doubt = with_turn(a, b, rules, &other);
    *m = hit_select(upright, *m, other);
    return mask_and_not(in_doubt, upright);
}

SHORTCUT(meet_rotated_boxes)
{
    return upright_or_turned(rules.only_hit ? hit_if_boxes_overlap : contact_boxes,
                             gz_rotated_boxes_meet, a, b, rules, m);
}

SHORTCUT(sweep_rotated_boxes)
{
    return upright_or_turned(sweep_boxes, sweep_convex, a, b, rules, m);
}

#endif
