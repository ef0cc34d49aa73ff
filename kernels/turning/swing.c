/* Conservative advancement (Mirtich): a gap cannot close faster than some speed, so time can safely
 * go on by the one over the other.
 *
 * By itself that never arrives, and it crawls where shapes slide. So once it would gain less than a
 * *nudge*, a turn too slight to tell from a straight line, the nudge is swept as one: each shape
 * goes the way of its nearest point. The sweep's own rules then settle touching, rays and normals,
 * for concave shapes too, and the work is bounded by the angle. */
#include "kernels/turning/swing.h"

#include "kernels/verbs/bounds.h"
#include "kernels/verbs/distance.h"

/* No point of a shape is more than twice its reach from the nearest, so a nudge errs by at most
 * 2 / NUDGES_A_RADIAN of that reach. */
enum { NUDGES_A_RADIAN = 1024 };

static num reach_from(vec2 pivot, box2 box)
{
    return vec2_length(box2_farthest(box2_move(box, vec2_neg(pivot))));
}

void gz_begin_swing(swung_shape *swung, vec2 pivot, unit half_angle)
{
    const placed_shape *shape = &swung->shape;
    swung->pivot = pivot, swung->half_angle = half_angle;
    swung->core = gz_padded_bounds(shape, false);
    if (!box2_is_valid(swung->core) || !reals_are_finite(pivot.x, pivot.y) ||
        !reals_are_finite(shape->motion.x, shape->motion.y))
        swung->core = box2_empty();
    else if (!kind_has(shape->kind, KIND_TURNS))
        swung->core = box_of_ends(shape->position, shape->extent);
    /* A wheel is the same at every turn. */
    if (vec2_is_zero(box2_farthest(box2_move(swung->core, vec2_neg(pivot))))) swung->half_angle = 0;
}

void gz_begin_straight(swung_shape *swung) { gz_begin_swing(swung, swung->shape.position, 0); }

void gz_begin_given_swing(swung_shape *swung, const graze_turn *turn)
{
    unit2 whole = unturned();
    if (!gz_read_turn((vec2){turn->cosine, turn->sine}, &whole)) swung->shape.kind = GRAZE_NO_SHAPE;
    gz_begin_swing(swung, (vec2){turn->x, turn->y}, gz_half_angle(whole));
}

static unit2 turn_within(const swung_shape *swung, unit time)
{
    return swung->half_angle == 0 ? unturned() : gz_turn_by(num_scale(swung->half_angle, time));
}

/* Where it is at time t, if its pivot is then at `pivot`. */
static void place_swung(placed_shape *out, const swung_shape *swung, unit t, vec2 pivot)
{
    *out = swung->shape;
    move_shape(out, vec2_neg(swung->pivot));
    gz_turn_shape(out, turn_within(swung, t));
    move_shape(out, pivot);
}

static num full_reach(const swung_shape *swung)
{
    return limit_beyond(reach_from(swung->pivot, swung->core), swung->shape.radius);
}

num gz_swing_stray(const swung_shape *swung)
{
    return box2_is_valid(swung->core) ? arc_length(full_reach(swung), swung->half_angle) : 0;
}

/* An arc of a quarter of a radian is within 1/128 of its radius from its chord, and the accuracy is
 * a quarter of that. */
box2 gz_swing_bounds(const swung_shape *swung)
{
    if (!box2_is_valid(swung->core)) return box2_empty();
    box2 bounds = gz_padded_bounds(&swung->shape, false);
    if (swung->half_angle == 0) return bounds;
    const unit angle = num_abs(swung->half_angle), most = UNIT_ONE / 8;
    const unit stride = angle > most ? unit_ratio(most, angle) : UNIT_ONE;
    for (unit left = UNIT_ONE; left > 0;) {
        placed_shape shape;
        place_swung(&shape, swung, left, swung->pivot);
        bounds = box2_union(bounds, gz_padded_bounds(&shape, false));
        left = num_sub(left, stride);
    }
    return box2_grow(bounds, vec2_splat(num_scale(full_reach(swung), UNIT_ONE / 96)));
}

/* It is worked out about a's pivot, so that it is as precise far from the origin as near it. */
typedef struct swing_search {
    pair_test test;
    const swung_shape *swung[2];
    vec2 motion; /* of b's pivot */
    num speed;   /* the most that the gap can close in a whole step */
    unit nudge;  /* as a time */

    unit t;
    placed_shape shape[2];
    vec2 pivot[2];
} swing_search;

/* A turn closes a gap by its lever: the distance from the pivot to the line through the nearest
 * points. That line passes through both cores, so neither one's reach is less. */
static num speed_of_turn(const swung_shape *own, const swung_shape *other, num travel)
{
    if (own->half_angle == 0) return 0;
    if (other->half_angle != 0) travel = limit_beyond(travel, gz_swing_stray(other));
    const num lever = num_min(reach_from(own->pivot, own->core),
                              limit_beyond(reach_from(own->pivot, other->core), travel));
    return arc_length(lever, own->half_angle);
}

static void begin_swing_search(swing_search *search, const swung_shape *a, const swung_shape *b)
{
    search->swung[0] = a, search->swung[1] = b;
    search->motion = vec2_sub(b->shape.motion, a->shape.motion);
    const num travel = vec2_length(search->motion);
    search->speed = limit_beyond(limit_beyond(travel, speed_of_turn(a, b, travel)),
                                 speed_of_turn(b, a, travel));
    const unit quarter_angle =
        num_add(num_half(num_abs(a->half_angle)), num_half(num_abs(b->half_angle)));
    const unit quarter_nudge = UNIT_ONE / NUDGES_A_RADIAN / 4;
    search->nudge =
        quarter_angle > quarter_nudge ? unit_ratio(quarter_nudge, quarter_angle) : UNIT_ONE;
}

static void place_both_at(swing_search *search, unit t)
{
    search->t = t;
    search->pivot[0] = vec2_zero();
    search->pivot[1] = vec2_add(vec2_sub(search->swung[1]->pivot, search->swung[0]->pivot),
                                vec2_scale(search->motion, t));
    for (int k = 0; k < 2; k++)
        place_swung(&search->shape[k], search->swung[k], t, search->pivot[k]);
}

/* Turning rounds corners, so a hinge that lies on a surface seems to go in and out of it. A true
 * hit is deeper by the next nudge. */
static bool is_only_rounding(const swing_search *search, const shape_hit *hit)
{
    const placed_shape *a = &search->shape[0], *b = &search->shape[1];
    if (search->test.touching || is_ray(a, b) || (search->t == 0 && hit->started_inside))
        return false;
    const num closing = vec2_project(vec2_sub(b->motion, a->motion), hit->normal);
    const swung_shape *turning = search->swung[search->swung[0]->half_angle == 0];
    return num_add(hit->depth, num_max(closing, 0)) <= result_error(full_reach(turning));
}

static bool sweep_nudge(swing_search *search, const shape_gap *gap, unit span, shape_hit *hit)
{
    for (int k = 0; k < 2; k++) {
        placed_shape *shape = &search->shape[k];
        const vec2 lead = shape->kind == GRAZE_CIRCLE ? shape->position : k ? gap->on_b : gap->on_a;
        shape->motion =
            chord_of_turn(vec2_sub(lead, search->pivot[k]), turn_within(search->swung[k], span));
    }
    search->shape[1].motion = vec2_add(search->shape[1].motion, vec2_scale(search->motion, span));
    if (!gz_test_pair(search->test, &search->shape[0], &search->shape[1], hit) ||
        is_only_rounding(search, hit))
        return false;

    const swung_shape *a = search->swung[0];
    hit->t = num_min(num_add(search->t, num_scale(span, hit->t)), UNIT_ONE);
    hit->point = vec2_add(vec2_add(hit->point, vec2_scale(a->shape.motion, hit->t)), a->pivot);
    if (search->t > 0) hit->started_inside = false, hit->depth = 0;
    return true;
}

/* Each stride stops a quarter of a nudge short of what is known to be clear, so that a shape of no
 * thickness cannot slip between two. */
static bool advance_to_hit(swing_search *search, unit until, shape_hit *hit)
{
    const unit overlap = num_half(num_half(search->nudge));
    for (unit t = 0; t <= until;) {
        const unit left = num_sub(UNIT_ONE, t), span = num_min(search->nudge, left);
        const num at_hand = num_scale(search->speed, search->nudge);
        place_both_at(search, t);
        const shape_gap gap =
            gz_measure_pair(search->test.backend, &search->shape[0], &search->shape[1],
                            limit_beyond(num_scale(search->speed, left), at_hand));
        if (!gap.found) return false;
        unit clear = search->nudge;
        if (gap.distance > at_hand)
            clear = num_max(unit_ratio(gap.distance, search->speed), clear);
        else if (sweep_nudge(search, &gap, span, hit))
            return true;
        if (left == 0) return false;
        const unit stride = num_sub(clear, overlap);
        t = stride < left ? num_add(t, stride) : UNIT_ONE;
    }
    return false;
}

bool gz_swing_pair(pair_test test, const swung_shape *a, const swung_shape *b, unit until,
                   shape_hit *hit)
{
    if (!box2_is_valid(a->core) || !box2_is_valid(b->core)) return false;
    if (a->half_angle == 0 && b->half_angle == 0)
        return gz_test_pair(test, &a->shape, &b->shape, hit);
    swing_search search;
    search.test = test;
    begin_swing_search(&search, a, b);
    return advance_to_hit(&search, until, hit);
}
