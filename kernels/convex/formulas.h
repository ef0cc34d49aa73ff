/* The formulas of the convex pairings: a shortcut, and the general kernel for what that leaves. */
#ifndef GRAZE_CONVEX_FORMULAS_H
#define GRAZE_CONVEX_FORMULAS_H

#include "kernels/basic/box.h"
#include "kernels/convex/capsules.h"
#include "kernels/convex/disc_box.h"

/* What is not inlined gets copies, so that the shapes themselves can stay in registers. */
typedef enum copied_parts { COPY_TURN = 1, COPY_MOTION = 2, NO_COPY = 4 } copied_parts;

KERNEL const placed_shape *copy_of(placed_shape *copy, const placed_shape *shape, uint32_t parts)
{
    if (parts & NO_COPY) return shape;
    copy->kind = shape->kind, copy->position = shape->position, copy->extent = shape->extent;
    copy->radius = shape->radius;
    copy->turn = parts & COPY_TURN ? shape->turn : no_turn();
    copy->motion = parts & COPY_MOTION ? shape->motion : vec2_zero();
    return copy;
}

typedef enum shape_order { A_FIRST, B_FIRST } shape_order;

LONG_KERNEL mask overlap_by(shortcut formula, shape_order order, uint32_t parts,
                            const placed_shape *a, const placed_shape *b, bool touching)
{
    shape_hit m;
    const mask in_doubt = formula(order == B_FIRST ? b : a, order == B_FIRST ? a : b,
                                  (shortcut_rules){touching, true}, &m);
    if (!UNLIKELY(mask_any(in_doubt))) return m.hit;
    placed_shape first, second;
    return mask_select(
        in_doubt,
        gz_overlap_convex(copy_of(&first, a, parts), copy_of(&second, b, parts), touching), m.hit);
}

/* With no tie to break, b against a is the mirror of a against b. */
LONG_KERNEL shape_hit hit_by(shortcut formula, hit_formula general, shape_order order,
                             uint32_t parts, const placed_shape *a, const placed_shape *b,
                             bool touching)
{
    shape_hit m;
    const mask in_doubt = formula(order == B_FIRST ? b : a, order == B_FIRST ? a : b,
                                  (shortcut_rules){touching, false}, &m);
    if (order == B_FIRST) m.normal = vec2_neg(m.normal);
    if (!UNLIKELY(mask_any(in_doubt))) return m;
    placed_shape first, second;
    return hit_select(in_doubt,
                      general(copy_of(&first, a, parts), copy_of(&second, b, parts), touching), m);
}

#define FORMULA(result, name)                                                                      \
    KERNEL result name(const placed_shape *a, const placed_shape *b, bool touching)

#define OVERLAP_AND_CONTACT(name, formula, order, parts)                                           \
    FORMULA(mask, overlap_##name) { return overlap_by(formula, order, parts, a, b, touching); }    \
    FORMULA(shape_hit, contact_##name)                                                             \
    {                                                                                              \
        return hit_by(formula, gz_contact_convex, order, parts, a, b, touching);                   \
    }

KERNEL shape_order disc_first(const placed_shape *a)
{
    return kind_has(a->kind, KIND_IS_BASIC) ? A_FIRST : B_FIRST;
}
KERNEL shape_order hull_last(const placed_shape *a)
{
    return kind_has(a->kind, KIND_TURNS) ? B_FIRST : A_FIRST;
}

#define MERGED_FOR_SPEED(formula) (OPTIMIZES_SPEED ? (formula) : gz_##formula)

OVERLAP_AND_CONTACT(disc_capsule, MERGED_FOR_SPEED(disc_meets_capsule), A_FIRST, 0)
OVERLAP_AND_CONTACT(capsule_disc, MERGED_FOR_SPEED(disc_meets_capsule), B_FIRST, 0)
OVERLAP_AND_CONTACT(disc_box, MERGED_FOR_SPEED(disc_meets_rotated_box), A_FIRST, COPY_TURN)
OVERLAP_AND_CONTACT(box_disc, MERGED_FOR_SPEED(disc_meets_rotated_box), B_FIRST, COPY_TURN)
OVERLAP_AND_CONTACT(disc_polygon, gz_disc_meets_polygon, hull_last(a), NO_COPY)
OVERLAP_AND_CONTACT(capsule_hull, gz_capsule_meets_hull, hull_last(a), NO_COPY)
OVERLAP_AND_CONTACT(capsules, capsules_meet, A_FIRST, 0)
OVERLAP_AND_CONTACT(turned_boxes, gz_rotated_boxes_meet, A_FIRST, NO_COPY)

/* The general kernel has a box's faces for nothing, in the test of bounds. */
FORMULA(mask, overlap_hulls)
{
    if (a->kind == GRAZE_BOX || b->kind == GRAZE_BOX) return gz_overlap_convex(a, b, touching);
    return overlap_by(gz_hulls_meet, A_FIRST, NO_COPY, a, b, touching);
}

FORMULA(shape_hit, contact_hulls)
{
    return hit_by(gz_hulls_meet, gz_contact_convex, A_FIRST, NO_COPY, a, b, touching);
}

FORMULA(shape_hit, sweep_ray_segment)
{
    return hit_by(cast_ray_at_segment, gz_sweep_convex, A_FIRST, COPY_MOTION, a, b, touching);
}

FORMULA(shape_hit, sweep_segment_ray)
{
    return hit_by(cast_ray_at_segment, gz_sweep_convex, B_FIRST, COPY_MOTION, a, b, touching);
}

FORMULA(shape_hit, sweep_disc_capsule)
{
    return hit_by(gz_sweep_disc_at_capsule, gz_sweep_convex, disc_first(a), NO_COPY, a, b,
                  touching);
}

FORMULA(shape_hit, sweep_disc_polygon)
{
    if (!is_ray(a, b)) return gz_sweep_convex(a, b, touching);
    return hit_by(gz_cast_ray_at_polygon, gz_sweep_convex, disc_first(a), NO_COPY, a, b, touching);
}

FORMULA(shape_hit, sweep_disc_box)
{
    if (!is_ray(a, b)) return gz_sweep_convex(a, b, touching);
    return hit_by(gz_cast_ray_at_rotated_box, gz_sweep_convex, disc_first(a), NO_COPY, a, b,
                  touching);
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

FORMULA(shape_hit, hit_if_boxes_overlap)
{
    shape_hit m = no_hit();
    m.hit = box2_overlap(box_of(a), box_of(b), touching);
    return m;
}

FORMULA(mask, overlap_upright) { return test_as_boxes(hit_if_boxes_overlap, a, b, touching).hit; }
FORMULA(shape_hit, contact_upright) { return test_as_boxes(contact_boxes, a, b, touching); }
FORMULA(shape_hit, sweep_upright) { return test_as_boxes(sweep_boxes, a, b, touching); }

FORMULA(mask, overlap_rotated_boxes)
{
    const mask upright = mask_and(is_upright(a->turn), is_upright(b->turn));
    const mask hit = mask_any(upright) ? overlap_upright(a, b, touching) : upright;
    if (!mask_any(mask_not(upright))) return hit;
    return mask_select(upright, hit, overlap_turned_boxes(a, b, touching));
}

LONG_KERNEL shape_hit hit_of_rotated_boxes(hit_formula without_turn, hit_formula with_turn,
                                           const placed_shape *a, const placed_shape *b,
                                           bool touching)
{
    const mask upright = mask_and(is_upright(a->turn), is_upright(b->turn));
    const shape_hit m = mask_any(upright) ? without_turn(a, b, touching) : no_hit();
    if (!mask_any(mask_not(upright))) return m;
    const shape_hit other = with_turn(a, b, touching);
    return mask_any(upright) ? hit_select(upright, m, other) : other;
}

FORMULA(shape_hit, contact_rotated_boxes)
{
    return hit_of_rotated_boxes(contact_upright, contact_turned_boxes, a, b, touching);
}

FORMULA(shape_hit, sweep_rotated_boxes)
{
    return hit_of_rotated_boxes(sweep_upright, gz_sweep_convex, a, b, touching);
}

#endif
