/* Swings of given pairs: known answers, and fine sub-steps. */
#include "tests/turning/spin.h"

static graze_hit swing(graze_shape a, graze_turn turn, graze_shape b, bool touching)
{
    graze_hit hit;
    OK(graze_shape_swing(&a, &turn, &b, stock_assets(), &(graze_options){.touching = touching},
                         &hit));
    return hit;
}

Test(swings, a_rod_meets_a_ball_where_geometry_says)
{
    for (int way = -1; way <= 1; way += 2) {
        const graze_hit hit = swing(rod_shape(0, 0, 120, 0, 0), turn_about(0, 0, way * 2),
                                    circle_shape(0, way * 100, 50), false);
        cr_assert_eq(hit.outcome, GRAZE_HIT);
        WITHIN(hit.t, M_PI / 3 / 2, 0.0001);
        WITHIN(hit.nx, sqrt(0.75), 0.002);
        WITHIN(hit.ny, -way / 2.0, 0.002);
        WITHIN(hit.x, sqrt(7500) / 2, 0.1);
        WITHIN(hit.y, way * 75, 0.1);
        cr_assert_eq(hit.depth, 0);
    }
}

Test(swings, half_a_turn_goes_from_x_towards_y_and_no_length_scales)
{
    const graze_shape rod = rod_shape(0, 0, 10, 0, 0);
    const graze_turn half = {.cosine = GRAZE_REAL(-7)};
    WITHIN(swing(rod, half, point_shape(0, 9), false).t, 0.5, 0.0001);
    cr_assert_eq(swing(rod, half, point_shape(0, -9), false).outcome, GRAZE_MISS);
    cr_assert_eq(swing(rod, half, point_shape(0, 11), false).outcome, GRAZE_MISS);
}

Test(swings, a_blade_of_no_thickness_passes_over_no_point)
{
    rng random = {5};
    for (uint32_t k = 0; k < 2000 * turning_rounds(); k++) {
        const double angle = random_between(&random, 0.01, 3.14) * (k % 2 ? 1 : -1);
        const double t = random_between(&random, 0.01, 0.99), far = random_between(&random, 1, 119);
        const graze_hit hit = swing(rod_shape(0, 0, 120, 0, 0), turn_about(0, 0, angle),
                                    point_shape(far * cos(angle * t), far * sin(angle * t)), false);
        if (hit.outcome != GRAZE_HIT || fabs((from_real(hit.t) - t) * angle) > 0.001)
            cr_assert_fail("%g from the hub at %g of %g: %g", far, t, angle, from_real(hit.t));
    }
}

Test(swings, what_lies_on_a_floor_is_free_to_lift_off_it_or_roll_along)
{
    const graze_shape floor = box_shape(-200, -10, 200, 0), plank = box_shape(0, 0, 120, 8);
    const graze_shape wheel = with_motion(circle_shape(0, 5, 5), 50, 0);
    cr_assert_eq(swing(plank, turn_about(0, 0, 1), floor, false).outcome, GRAZE_MISS);
    cr_assert_eq(swing(plank, turn_about(0, 0, 1), floor, true).outcome, GRAZE_STARTED_INSIDE);
    cr_assert_eq(swing(wheel, turn_about(0, 5, 3), floor, false).outcome, GRAZE_MISS);
    const graze_hit down = swing(plank, turn_about(0, 0, -1), floor, false);
    cr_assert_eq(down.outcome, GRAZE_HIT);
    WITHIN(down.t, 0, 0.001);
    WITHIN(down.ny, 1, 0.001);
}

/* No stock shape reaches farther from the pivot. */
static double reach_of(const graze_shape *shape, const graze_turn *turn)
{
    graze_real x0, y0, x1, y1;
    graze_shapes one = graze_one(shape);
    one.assets = stock_assets();
    OK(graze_bounds(&one, NULL, &(graze_box_columns){&x0, &y0, &x1, &y1, 1}));
    return hypot(fmax(from_real(turn->x - x0), from_real(x1 - turn->x)),
                 fmax(from_real(turn->y - y0), from_real(y1 - turn->y)));
}

static double depth_in_swing(const graze_shape *a, const graze_turn *turn, const graze_shape *b,
                             double t)
{
    const graze_shape first = shape_in_swing(*a, turn, t);
    const graze_shape second = shape_in_swing(*b, &(graze_turn){0}, t);
    return signed_depth(&first, &second);
}

static const char *judge_swing(const graze_shape *a, const graze_turn *turn, const graze_shape *b,
                               double rounding, const graze_hit *hit)
{
    enum { SUB_STEPS = 96 };
    const double accuracy = reach_of(a, turn) / 512 + rounding;
    const double end = hit->outcome ? from_real(hit->t) : 1,
                 at_end = depth_in_swing(a, turn, b, end);
    /* The pushes and shared faces of concave shapes are not unique. */
    const bool is_convex = a->kind < GRAZE_POLYGON && b->kind < GRAZE_POLYGON;
    if (hit->outcome == GRAZE_STARTED_INSIDE) {
        const double error = is_convex ? fabs(at_end - from_real(hit->depth)) : -at_end;
        return end == 0 && error <= 2 * rounding ? NULL : "it did not start that deep";
    }
    for (int k = 0; k <= SUB_STEPS; k++)
        if (depth_in_swing(a, turn, b, end * k / SUB_STEPS) > accuracy) return "it passed over b";
    if (!hit->outcome) return NULL;
    if (at_end < -accuracy) return "they are apart at the hit";
    if (fabs(hypot(from_real(hit->nx), from_real(hit->ny)) - 1) > 0.001) return "a bad normal";
    const graze_shape point = point_shape(from_real(hit->x), from_real(hit->y));
    const graze_shape target = shape_in_swing(*b, &(graze_turn){0}, end);
    return is_convex && signed_depth(&point, &target) < -2 * accuracy ? "the point is not on b"
                                                                      : NULL;
}

static graze_turn random_turn(rng *random, const graze_shape *shape)
{
    const double off = random_one_in(random, 4) ? 0 : 15,
                 most = random_one_in(random, 5) ? 0.01 : M_PI;
    const double x = from_real(shape->x0) + random_between(random, -off, off);
    const double y = from_real(shape->y0) + random_between(random, -off, off);
    return turn_about(x, y, random_between(random, -most, most));
}

Test(swings, every_pairing_agrees_with_fine_sub_steps)
{
    rng random = {16};
    uint32_t outcomes[3] = {0};
    for (uint32_t k = 0; k < 12 * BUILT_KINDS * BUILT_KINDS * turning_rounds(); k++) {
        const double origin = random_one_in(&random, 3) ? FAR_OFF : 0;
        const scatter where = {origin,
                               -origin,
                               14,
                               24,
                               random_one_in(&random, 3) ? 0 : 20,
                               .whole = random_one_in(&random, 4)};
        const graze_shape a = stock_shape(&random, built_kinds[k % BUILT_KINDS], &where);
        const graze_shape b =
            stock_shape(&random, built_kinds[k / BUILT_KINDS % BUILT_KINDS], &where);
        const graze_turn turn = random_turn(&random, &a);
        const graze_hit hit = swing(a, turn, b, random_one_in(&random, 4));
        const char *fault = judge_swing(&a, &turn, &b, rounding_near(origin), &hit);
        cr_assert_null(fault, "%s, at %g\n%s\n%s\nabout %.9g,%.9g by %.9g,%.9g", fault,
                       from_real(hit.t), shape_text(&a).text, shape_text(&b).text,
                       from_real(turn.x), from_real(turn.y), from_real(turn.cosine),
                       from_real(turn.sine));
        outcomes[hit.outcome]++;
    }
    cr_assert(outcomes[GRAZE_MISS] > 60 && outcomes[GRAZE_HIT] > 60 &&
              outcomes[GRAZE_STARTED_INSIDE] > 60);
}

enum { PAIRS = 200 };
static const scatter huddle = {.spread = 14, .size = 24, .speed = 20};

Test(swings, with_no_turn_it_is_a_sweep_to_the_bit)
{
    rng random = {3};
    const graze_shapes a = stock_set(&random, GRAZE_MIXED, PAIRS, &huddle);
    const graze_shapes b = stock_set(&random, GRAZE_MIXED, PAIRS, &huddle);
    graze_turn turns[PAIRS];
    for (uint32_t k = 0; k < PAIRS; k++) turns[k] = (graze_turn){a.x1[k], .cosine = to_real(k % 3)};
    graze_hits swept = guarded_hits(PAIRS), swung = guarded_hits(PAIRS);
    OK(graze_sweep(&a, &b, NULL, NULL, &swept));
    OK(graze_swing(&a, turns, &b, NULL, NULL, &swung));
    cr_assert(same_hits(&swept, &swung));
}

Test(swings, a_batch_a_list_and_one_pair_agree_on_every_backend)
{
    rng random = {4};
    const graze_shapes a = stock_set(&random, GRAZE_MIXED, PAIRS, &huddle);
    const graze_shapes b = stock_set(&random, GRAZE_MIXED, PAIRS, &huddle);
    graze_turn turns[PAIRS];
    graze_pairs list = guarded_pairs(PAIRS);
    for (; list.count < PAIRS; list.count++) {
        const graze_shape shape = shape_at(&a, list.count);
        turns[list.count] = random_turn(&random, &shape);
        list.a[list.count] = list.b[list.count] = list.count;
    }
    graze_hits every = guarded_hits(PAIRS), listed = guarded_hits(PAIRS);
    OK(graze_swing(&a, turns, &b, NULL, NULL, &every));
    for (uint32_t rank = 0; graze_backend_at(rank); rank++) {
        const graze_options options = {.backend = (uint8_t)graze_backend_at(rank)};
        OK(graze_swing(&a, turns, &b, &list, &options, &listed));
        for (uint32_t k = 0, next = 0; k < PAIRS; k++) {
            const hit_row row = hit_at(&every, k);
            const graze_hit one = swing(shape_at(&a, k), turns[k], shape_at(&b, k), false);
            const hit_row kept = row.outcome ? hit_at(&listed, next++) : row;
            cr_assert(same_bits(&one, &row.outcome, offsetof(graze_hit, reserved)));
            cr_assert(same_bits(&kept, &row, sizeof row));
        }
    }
}

Test(swings, any_numbers_at_all_give_an_answer)
{
    rng random = {6};
    for (uint32_t k = 0; k < 1500 * turning_rounds(); k++) {
        graze_shape a = stock_shape(&random, GRAZE_MIXED, &huddle);
        graze_shape b = stock_shape(&random, GRAZE_MIXED, &huddle);
        graze_turn turn = random_turn(&random, &a);
        graze_real *field[] = {&turn.x, &turn.y, &turn.cosine, &turn.sine};
        if (k % 3 == 0) a = random_damage(&random, a);
        if (k % 3 == 1) b = random_damage(&random, b);
        if (k % 3 == 2) *field[k % 4] = random_wild_real(&random);
        const graze_hit hit = swing(a, turn, b, false);
        if (!(hit.t >= 0 && hit.t <= GRAZE_REAL(1)) ||
            (hit.outcome && isnan(from_real(turn.x) + from_real(turn.sine))))
            cr_assert_fail("%s\n%s", shape_text(&a).text, shape_text(&b).text);
    }
}

Test(swings, a_call_that_is_refused_changes_nothing)
{
    const graze_shape ball = circle_shape(0, 0, 1);
    const graze_shapes one = graze_one(&ball);
    const graze_turn turn = turn_about(0, 0, 1);
    graze_hit hit = {.outcome = 7};
    graze_hits out = {.count = 7};
    GIVES(graze_shape_swing(&ball, NULL, &ball, NULL, NULL, &hit), GRAZE_NULL_POINTER);
    GIVES(graze_shape_swing(&ball, &turn, &ball, NULL, NULL, NULL), GRAZE_NULL_POINTER);
    GIVES(graze_shape_swing(&ball, &turn, &(graze_shape){0}, NULL, NULL, &hit), GRAZE_WRONG_KIND);
    GIVES(graze_swing(&one, NULL, &one, NULL, NULL, &out), GRAZE_NULL_POINTER);
    GIVES(graze_swing(NULL, &turn, &one, NULL, NULL, &out), GRAZE_NULL_POINTER);
    GIVES(graze_grid_swing(NULL, &one, &turn, NULL, NULL, &out), GRAZE_NULL_POINTER);
    cr_assert(hit.outcome == 7 && out.count == 7);
    GIVES(graze_swing(&one, &turn, &one, NULL, NULL, &out), GRAZE_FULL);
}
