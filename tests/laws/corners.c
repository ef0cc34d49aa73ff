/* It comes to rest; no move is lost; held up is standing. */
#include "tests/laws/yard.h"

/* How far the character reaches from its centre against a unit normal. */
static double reach_against(const yard *y, double angle)
{
    double across = y->half_width, along = y->height / 2;
    if (y->shapes[0].kind == GRAZE_BOX) return across * fabs(cos(angle)) + along * fabs(sin(angle));
    return across + (along - across) * fabs(sin(angle));
}

/* Two walls that open by `half` to either side of `facing`. Gives where the feet rest between them.
 */
static point build_corner(yard *y, double facing, double half)
{
    const point tip = {random_between(&y->random, -9, 9), random_between(&y->random, -9, 9)};
    yard_wall(y, at_angle(tip, facing + half, 200), tip);
    yard_wall(y, tip, at_angle(tip, facing - half, 200));
    double a = facing + half - 90 * DEGREES, b = facing - half + 90 * DEGREES;
    double ra = reach_against(y, a), rb = reach_against(y, b), cross = sin(b - a);
    return (point){tip.x + (ra * sin(b) - rb * sin(a)) / cross,
                   tip.y + (rb * cos(a) - ra * cos(b)) / cross - y->height / 2};
}

Test(laws, a_steady_push_into_any_corner_ends_at_one_place)
{
    FOR_EACH_YARD(y, 400)
    {
        yard_any_shape(y);
        double facing = random_between(&y->random, 0, 360) * DEGREES,
               half = random_between(&y->random, 12, 82) * DEGREES;
        point rest = build_corner(y, facing, half);
        point start = at_angle(rest, facing + random_between(&y->random, -0.9, 0.9) * half, 6);
        point wish = at_angle(
            (point){0, 0}, facing + random_between(&y->random, -0.5, 0.5) * (90 * DEGREES - half),
            -random_between(&y->random, 2, 3.5));
        yard_start(y, start.x, start.y);
        for (int k = 0; k < 70; k++) {
            point from = y->at;
            yard_step(y, wish.x, wish.y);
            double onward = (y->at.x - from.x) * wish.x + (y->at.y - from.y) * wish.y;
            HOLDS(y, onward >= -3 * y->tolerance / sin(half) && !y->crushed,
                  "step %d runs against the wish by %g", k, -onward);
            HOLDS(y, k < 60 || distance_between(y->at, rest) <= 2 * y->tolerance / sin(2 * half),
                  "step %d is not at %g,%g", k, rest.x, rest.y);
        }
        HOLDS(y, hypot(y->velocity.x, y->velocity.y) <= y->tolerance, "it keeps %g,%g",
              y->velocity.x, y->velocity.y);
    }
}

Test(laws, a_round_body_rests_in_a_notch_between_two_corners)
{
    FOR_EACH_YARD(y, 128)
    {
        yard_shape(y, random_one_in(&y->random, 2) ? GRAZE_CIRCLE : GRAZE_CAPSULE, 6, 20);
        double half_gap = random_between(&y->random, 2, 5.5);
        yard_box(y, STILL, -50, -30, -half_gap, 0), yard_box(y, ALSO_STILL, half_gap, -30, 50, 0);
        yard_start(y, random_between(&y->random, -0.8, 0.8) * half_gap, 3);
        for (int k = 0; k < 60; k++) yard_step(y, 0, -2);
        point rest = {0, sqrt(36 - half_gap * half_gap) - 6};
        HOLDS(y, distance_between(y->at, rest) <= 3 * y->tolerance && y->grounded,
              "it should stand at 0,%g", rest.y);
    }
}

Test(laws, a_body_wedged_between_steep_sides_stands_on_their_combined_normal)
{
    FOR_EACH_YARD(y, 256)
    {
        yard_any_shape(y);
        double half = random_between(&y->random, 12, 35) * DEGREES;
        double facing =
            90 * DEGREES + random_between(&y->random, -1, 1) * fmin(half, 43 * DEGREES - half);
        point rest = build_corner(y, facing, half), start = at_angle(rest, facing, 10);
        y->options.stand_on_slopes = random_one_in(&y->random, 2);
        yard_start(y, start.x, start.y);
        for (int k = 0; k < 40; k++) {
            yard_step(y, 0, -2);
            HOLDS(y, k < 20 || y->grounded, "step %d; the sides lean by %g and %g", k,
                  (facing + half) / DEGREES, (facing - half) / DEGREES);
        }
        HOLDS(y,
              y->driver > BY_BODY_MOVE ||
                  distance_between(y->ground_normal, at_angle((point){0, 0}, facing, 1)) < 0.02,
              "its normal is %g,%g", y->ground_normal.x, y->ground_normal.y);
    }
}

Test(laws, a_body_on_one_steep_side_is_not_standing)
{
    FOR_EACH_YARD(y, 64)
    {
        yard_any_shape(y);
        point rest = build_corner(y, 90 * DEGREES, 30 * DEGREES),
              start = at_angle(rest, 60.5 * DEGREES, 90);
        yard_start(y, start.x, start.y);
        for (int k = 0; k < 20; k++) {
            yard_step(y, 0, -2);
            HOLDS(y, !y->grounded, "step %d", k);
        }
    }
}

/* The passage is as high as the body, give or take a few steps of rounding. */
Test(laws, a_body_gets_as_far_as_a_passage_that_is_barely_too_low)
{
    FOR_EACH_YARD(y, 600)
    {
        if (y->driver == BY_RESPONSE) continue;
        yard_any_shape(y);
        double floor = random_between(&y->random, -20, 20),
               mouth = random_between(&y->random, 20, 80);
        double spare = random_between(&y->random, -1, 0.2) * y->tolerance /
                       (1 << random_below(&y->random, 10));
        yard_box(y, STILL, -50, floor - 16, 200, floor);
        yard_box(y, ALSO_STILL, mouth, floor + y->height + spare, 200, floor + 60);
        yard_start(y, 0, floor + 1);
        yard_step(y, 0, -2);
        yard_step(y, 100, random_one_in(&y->random, 2) ? -1 : 0);
        HOLDS(y, y->at.x >= mouth - y->half_width - y->tolerance && !y->crushed,
              "the mouth is at %g, with %g to spare", mouth, spare);
        point stopped = y->at;
        yard_step(y, -5, -1);
        HOLDS(y, fabs(y->at.x - (stopped.x - 5)) <= y->tolerance, "it cannot back out from %g",
              stopped.x);
    }
}
