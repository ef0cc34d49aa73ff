/* Every verb and pairing against the oracle, and every backend against the others. */
#include "tests/kernels/verbs.h"

enum { PAIRS = 500 };

/* Puts a, given b, somewhere that is hard to get right. */
typedef void placer(rng *random, graze_shape *a, const graze_shape *b);

static void check_verb(verb which, const graze_shapes *a, const graze_shapes *b, judge_rules rules)
{
    graze_hits out = agreed_output(which, a, b, rules.touching);
    for (uint32_t i = 0; i < PAIRS; i++) {
        graze_shape first = shape_at(a, i), second = shape_at(b, i);
        hit_row row = answer_at(which, &out, i);
        assert_right(which, &first, &second, rules, &row);
    }
}

/* Whatever rounding does to a close call, the verbs must call it alike. */
static void check_agreement(const graze_shapes *a, const graze_shapes *b, bool touching)
{
    graze_hits out[VERBS];
    for (verb which = OVERLAP; which < VERBS; which++) {
        out[which] = output_for(which, PAIRS);
        call(which, a, b, NULL, &(graze_options){.touching = touching}, &out[which]);
    }
    for (uint32_t i = 0; i < PAIRS; i++) {
        bool overlap = answer_at(OVERLAP_BITS, &out[OVERLAP_BITS], i).outcome;
        bool inside = out[SWEEP].outcome[i] == GRAZE_STARTED_INSIDE;
        graze_shape first = shape_at(a, i), second = shape_at(b, i);
        cr_assert(out[CONTACT].outcome[i] == overlap &&
                      (inside == overlap || (touching && overlap)),
                  "the verbs disagree\n  a: %s\n  b: %s", shape_text(&first).text,
                  shape_text(&second).text);
    }
}

static void check_scenes(scatter where, placer *place, int rounds)
{
    rng random = {7};
    for (int i = 0; i < 9 * rounds; i++) {
        size_t mark = guarded_mark();
        uint32_t kind_a = GRAZE_BOX + i % 3, kind_b = GRAZE_BOX + i / 3 % 3;
        graze_shape *rows_a = random_shapes(&random, kind_a, &where, PAIRS);
        graze_shape *rows_b = random_shapes(&random, kind_b, &where, PAIRS);
        for (uint32_t k = 0; place && k < PAIRS; k++) place(&random, &rows_a[k], &rows_b[k]);
        graze_shapes a = columns_of(kind_a, rows_a, PAIRS), b = columns_of(kind_b, rows_b, PAIRS);
        judge_rules rules = {.touching = i / 9 % 2, .exact = where.whole};
        for (verb which = OVERLAP; which <= SWEEP; which++) check_verb(which, &a, &b, rules);
        check_agreement(&a, &b, rules.touching);
        guarded_release(mark);
    }
}

Test(geometry, whole_numbers_touch_and_tie_exactly)
{
    check_scenes((scatter){.spread = 3, .size = 6, .speed = 6, .whole = true}, NULL, 4);
    check_scenes((scatter){.spread = 9, .size = 20, .speed = 16, .whole = true}, NULL, 4);
}

Test(geometry, whole_numbers_far_from_the_origin)
{
    double far = FIXED_POINT ? 7900 : 100000;
    check_scenes((scatter){far, -far, .spread = 4, .size = 10, .speed = 8, .whole = true}, NULL, 2);
}

Test(geometry, ordinary_scenes)
{
    check_scenes((scatter){.spread = 20, .size = 40, .speed = 60}, NULL, 2);
}

Test(geometry, small_shapes_far_away)
{
    double far = FIXED_POINT ? 7900 : 1e6;
    check_scenes((scatter){-far, far, .spread = 10, .size = 20, .speed = 30}, NULL, 2);
}

Test(geometry, shapes_that_fill_the_range)
{
    double third = from_real(GRAZE_RANGE) / 3;
    check_scenes((scatter){.spread = third, .size = third, .speed = third}, NULL, 2);
}

Test(geometry, tiny_shapes)
{
    double size = FIXED_POINT ? 0.1 : 1e-6;
    check_scenes((scatter){.spread = size / 2, .size = size, .speed = size}, NULL, 2);
}

static void shift(graze_shape *shape, double x, double y)
{
    shape->x0 = to_real(from_real(shape->x0) + x), shape->x1 = to_real(from_real(shape->x1) + x);
    shape->y0 = to_real(from_real(shape->y0) + y), shape->y1 = to_real(from_real(shape->y1) + y);
}

/* Flies through where it stood, from afar: the textbook discriminant loses all its digits here. */
static void shoot_from_afar(rng *random, graze_shape *a, const graze_shape *b)
{
    double far = FIXED_POINT ? 7900 : 50000, beyond = random_between(random, 1, 2);
    double x = random_between(random, -far, far), y = random_between(random, -far, far);
    shift(a, x, y);
    *a = with_motion(*a, from_real(b->dx) - x * beyond, from_real(b->dy) - y * beyond);
}

Test(geometry, fast_shots_at_small_targets)
{
    check_scenes((scatter){.spread = 3, .size = 8, .speed = 4}, shoot_from_afar, 2);
}

/* Sends a at a corner of b's box, just where a flat side gives way to a round corner. */
static void shoot_at_end_of_side(rng *random, graze_shape *a, const graze_shape *b)
{
    double side = random_one_in(random, 2) ? 1 : -1;
    double x = from_real(side > 0 && b->kind == GRAZE_BOX ? b->x1 : b->x0);
    shift(a, x + side * from_real(a->radius) - from_real(a->x0),
          from_real(b->y0) - from_real(a->y0));
    shoot_from_afar(random, a, b);
}

Test(geometry, fast_shots_at_the_end_of_a_side)
{
    check_scenes((scatter){.spread = 3, .size = 8}, shoot_at_end_of_side, 2);
}

/* As a game leaves them after a push: touching, but for rounding. */
static void rest_against(rng *random, graze_shape *a, const graze_shape *b)
{
    (void)random;
    oracle_shape first = oracle_shape_of(a), second = oracle_shape_of(b);
    oracle_hit contact = oracle_contact(&first, &second, true);
    shift(a, (double)(contact.normal.x * contact.depth),
          (double)(contact.normal.y * contact.depth));
}

Test(geometry, shapes_at_rest_against_each_other)
{
    check_scenes((scatter){100, 50, .spread = 10, .size = 30, .speed = 10}, rest_against, 2);
}

/* The smallest motions, whose squares vanish. */
static void creep(rng *random, graze_shape *a, const graze_shape *b)
{
    rest_against(random, a, b);
    double speed = FIXED_POINT ? 1e-4 : pow(10, random_between(random, -44, -3));
    *a = with_motion(*a, random_between(random, -speed, speed),
                     random_between(random, -speed, speed));
}

Test(geometry, creeping_motion) { check_scenes((scatter){.spread = 10, .size = 30}, creep, 2); }

/* Leaves a direction of a few steps' length to make a unit normal from. */
static void nearly_centre(rng *random, graze_shape *a, const graze_shape *b)
{
    double off = FIXED_POINT ? 1e-4 : pow(10, random_between(random, -30, -3));
    shift(a, from_real(b->x0) + random_between(random, -off, off),
          from_real(b->y0) + random_between(random, -off, off));
}

Test(geometry, centres_that_almost_coincide)
{
    check_scenes((scatter){.size = 3000, .speed = 10}, nearly_centre, 2);
}

/* A graze magnifies rounding, but at t = 0 the normal is simply the contact's. */
Test(geometry, a_graze_from_rest)
{
    graze_shape a = with_motion(circle_shape(-8, 3, 7), -6, 6);
    graze_shape b = with_motion(circle_shape(4, 8, 6), -10, 15);
    hit_row row = answer(SWEEP, &a, &b, (graze_options){0});
    assert_right(SWEEP, &a, &b, (judge_rules){.exact = true}, &row);
}
