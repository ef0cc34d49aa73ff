/* Every pairing of convex shapes, by every verb and on every backend, against the oracle. */
#include "tests/convex/stage.h"

#include <float.h>

enum { PAIRS = 51 };

/* Changes a random pair into one of a hard sort. */
typedef void pair_twist(rng *random, const stage *on, graze_shape *a, graze_shape *b);

typedef struct pairing_trial {
    rng random;
    scatter a_where, b_where;
    pair_twist *twist;
    const stage *on;
} pairing_trial;

static void judge_pairs(const pairing_trial *trial, const graze_shape *a, const graze_shape *b)
{
    graze_shapes first = staged_columns(trial->on, a->kind, a, PAIRS);
    graze_shapes second = staged_columns(trial->on, b->kind, b, PAIRS);
    for (int round = 0; round < 2 * OVERLAP_BITS; round++) {
        verb which = (verb)(round / 2);
        judge_rules rules = {.touching = round % 2, .exact = trial->a_where.whole};
        const hit_row *rows = agreed_answers(which, &first, &second, rules.touching);
        for (uint32_t i = 0; i < PAIRS; i++) {
            /* Touching decides nothing in a scene that is not exact, so each pair is judged once.
             */
            if (!rules.exact && i % 2 != rules.touching) continue;
            oracle_shape one = staged_oracle(trial->on, &a[i]);
            oracle_shape other = staged_oracle(trial->on, &b[i]);
            rules.tolerance = judge_tolerance(&one, &other) * (FIXED_POINT ? 1 : 4);
            refuse_fault(judge_answer(which, &one, &other, rules, &rows[i]), trial->on, which,
                         rules.touching, &a[i], &b[i], &rows[i]);
        }
    }
}

static void judge_gaps(const pairing_trial *trial, const graze_shape *a, const graze_shape *b)
{
    graze_shapes first = staged_columns(trial->on, a->kind, a, PAIRS);
    graze_shapes second = staged_columns(trial->on, b->kind, b, PAIRS);
    graze_gaps gaps = guarded_gaps(PAIRS);
    const char *fault = measure_every_way(&first, &second, GRAZE_REAL_MAX, &gaps);
    cr_expect_null(fault, "kinds %u and %u: %s", a->kind, b->kind, fault);
    for (uint32_t i = 0; i < PAIRS; i++) {
        oracle_shape one = staged_oracle(trial->on, &a[i]), other = staged_oracle(trial->on, &b[i]);
        fault =
            judge_gap((oracle_union){&one, 1}, (oracle_union){&other, 1},
                      judge_tolerance(&one, &other) * (FIXED_POINT ? 0.125 : 4), gap_at(&gaps, i));
        if (!fault) continue;
        show_outline(trial->on, &a[i]), show_outline(trial->on, &b[i]);
        cr_expect_fail("distance %.9g: %s\n%s\n%s", from_real(gaps.distance[i]), fault,
                       shape_text(&a[i]).text, shape_text(&b[i]).text);
    }
}

static void try_pairing(pairing_trial *trial, uint32_t a_kind, uint32_t b_kind)
{
    size_t mark = guarded_mark();
    graze_shape a[PAIRS], b[PAIRS];
    for (uint32_t i = 0; i < PAIRS; i++) {
        a[i] = staged_shape(&trial->random, trial->on, a_kind, &trial->a_where);
        b[i] = staged_shape(&trial->random, trial->on, b_kind, &trial->b_where);
        if (trial->twist) trial->twist(&trial->random, trial->on, &a[i], &b[i]);
    }
    judge_pairs(trial, a, b);
    judge_gaps(trial, a, b);
    guarded_release(mark);
}

static void try_every_pairing(uint64_t seed, scatter a_where, scatter b_where, pair_twist *twist)
{
    for (uint32_t round = 0; round < test_rounds(); round++) {
        size_t mark = guarded_mark();
        pairing_trial trial = {{seed + 1000 * round}, a_where, b_where, twist, NULL};
        trial.on = convex_stage(&trial.random, &b_where);
        for (uint32_t a_kind = GRAZE_BOX; a_kind <= GRAZE_POLYGON; a_kind++)
            for (uint32_t b_kind = GRAZE_BOX; b_kind <= GRAZE_POLYGON; b_kind++)
                if (a_kind > GRAZE_POINT || b_kind > GRAZE_POINT)
                    try_pairing(&trial, a_kind, b_kind);
        guarded_release(mark);
    }
}

static const scatter ordinary = {.spread = 12, .size = 24, .speed = 24};

Test(pairings, ordinary) { try_every_pairing(1, ordinary, ordinary, NULL); }

Test(pairings, whole_numbers_touch_and_tie_exactly)
{
    scatter near = {.spread = 3, .size = 6, .speed = 6, .whole = true}, far = near;
    far.x = 7000, far.y = -5000;
    try_every_pairing(2, near, near, NULL);
    try_every_pairing(3, far, far, NULL);
}

Test(pairings, far_off)
{
    scatter far = ordinary;
    far.x = FIXED_POINT ? -7900 : -1e5, far.y = FIXED_POINT ? 7900 : 3e5;
    try_every_pairing(4, far, far, NULL);
}

Test(pairings, tiny)
{
    double size = FIXED_POINT ? 0.25 : 1e-6;
    scatter tiny = {.spread = size / 2, .size = size, .speed = size};
    try_every_pairing(5, tiny, tiny, NULL);
}

Test(pairings, as_large_as_the_range)
{
    double size = from_real(GRAZE_RANGE) * 0.33;
    scatter huge = {.spread = size / 2, .size = size, .speed = size};
    try_every_pairing(6, huge, huge, NULL);
}

Test(pairings, specks_against_large_shapes)
{
    scatter specks = {.spread = 100, .size = FIXED_POINT ? 1e-3 : 1e-4, .speed = 300};
    try_every_pairing(7, specks, (scatter){.spread = 50, .size = 400, .speed = 10}, NULL);
}

static double sliver(rng *random) { return pow(10, random_between(random, -7, -2)); }

static void make_thin(rng *random, graze_shape *shape)
{
    if (shape->kind == GRAZE_BOX) shape->y1 = to_real(from_real(shape->y0) + sliver(random));
    if (shape->kind == GRAZE_ROTATED_BOX) shape->y1 = to_real(sliver(random));
    if (shape->radius > 0) shape->radius = to_real(sliver(random));
}

static void make_both_thin(rng *random, const stage *on, graze_shape *a, graze_shape *b)
{
    (void)on;
    make_thin(random, a);
    make_thin(random, b);
}

Test(pairings, thin) { try_every_pairing(8, ordinary, ordinary, make_both_thin); }

static void lay_along(rng *random, graze_shape *shape, double angle)
{
    if (!random_one_in(random, 3)) angle += sliver(random);
    if (shape->kind >= GRAZE_ROTATED_BOX) *shape = turned(*shape, angle);
    if (shape->kind != GRAZE_SEGMENT && shape->kind != GRAZE_CAPSULE) return;
    double length = random_between(random, -24, 24);
    shape->x1 = to_real(from_real(shape->x0) + length * cos(angle));
    shape->y1 = to_real(from_real(shape->y0) + length * sin(angle));
}

/* Some are in line as well, and move along that line. */
static void make_parallel(rng *random, const stage *on, graze_shape *a, graze_shape *b)
{
    (void)on;
    double angle = random_one_in(random, 2) ? 0 : random_between(random, -4, 4);
    if (random_one_in(random, 4)) {
        *b = with_motion(*b, 0, 0);
        *a = with_motion(*a, 30 * cos(angle), 30 * sin(angle));
        if (a->kind != GRAZE_BOX) {
            a->x0 = to_real(from_real(b->x0) - 28 * cos(angle));
            a->y0 = to_real(from_real(b->y0) - 28 * sin(angle));
        }
    }
    lay_along(random, a, angle);
    lay_along(random, b, angle);
}

Test(pairings, parallel) { try_every_pairing(9, ordinary, ordinary, make_parallel); }

/* Sends a at a corner of b, or just past it. */
static void aim_at_a_corner(rng *random, const stage *on, graze_shape *a, graze_shape *b)
{
    oracle_shape from = staged_oracle(on, a), to = staged_oracle(on, b);
    oracle_vec way = oracle_sub(to.vertex[random_below(random, to.count)],
                                from.vertex[random_below(random, from.count)]);
    double reach = (double)(from.radius + to.radius), x = (double)way.x, y = (double)way.y;
    double aside = asin(fmin(1, reach / fmax(hypot(x, y), DBL_MIN))) * random_below(random, 2);
    *b = with_motion(*b, 0, 0);
    *a = with_motion(*a, 2 * (x * cos(aside) - y * sin(aside)),
                     2 * (x * sin(aside) + y * cos(aside)));
}

Test(pairings, grazes)
{
    scatter apart = {.spread = 60, .size = 24};
    try_every_pairing(10, apart, apart, aim_at_a_corner);
}

/* Puts a circle, or the nearer end of a capsule, over a face of b and all but at its end. There the
 * corner is as near as the face but for rounding, though it has another normal. */
static void put_by_end_of_face(rng *random, const stage *on, graze_shape *a, graze_shape *b)
{
    const oracle_shape to = staged_oracle(on, b);
    const uint32_t k = random_below(random, to.count);
    const oracle_vec start = to.vertex[k], run = oracle_sub(to.vertex[(k + 1) % to.count], start);
    const double length = hypot((double)run.x, (double)run.y), radius = from_real(a->radius);
    if (length == 0 || radius == 0) return;
    const double x = (double)run.x / length, y = (double)run.y / length;
    const double inset = radius * random_between(random, 0, 1e-3);
    const double along = random_one_in(random, 2) ? inset : length - inset;
    const double height = radius * random_between(random, 0.5, 1.5);
    a->x0 = to_real((double)start.x + along * x + height * y);
    a->y0 = to_real((double)start.y + along * y - height * x);
    a->x1 = to_real(from_real(a->x0) + 5 * y), a->y1 = to_real(from_real(a->y0) - 5 * x);
    *a = with_motion(*a, -10 * y, 10 * x), *b = with_motion(*b, 0, 0);
}

static void try_against_polygons(uint64_t seed, uint32_t kind, pair_twist *twist)
{
    for (uint32_t round = 0; round < 32 * test_rounds(); round++) {
        const size_t mark = guarded_mark();
        pairing_trial trial = {{seed + 1000 * round}, ordinary, ordinary, twist, NULL};
        trial.on = convex_stage(&trial.random, &ordinary);
        try_pairing(&trial, kind, GRAZE_POLYGON);
        guarded_release(mark);
    }
}

Test(pairings, by_the_end_of_a_face)
{
    try_against_polygons(13, GRAZE_CIRCLE, put_by_end_of_face);
    try_against_polygons(14, GRAZE_CAPSULE, put_by_end_of_face);
}

/* Rounding may put it in any part of b that has the corner, and nearest to an inner edge. */
static void stand_on_a_corner(rng *random, const stage *on, graze_shape *a, graze_shape *b)
{
    const oracle_shape to = staged_oracle(on, b);
    const oracle_vec corner = to.vertex[random_below(random, to.count)];
    *a = point_shape((double)corner.x, (double)corner.y), *b = with_motion(*b, 0, 0);
}

Test(pairings, a_point_on_a_corner) { try_against_polygons(15, GRAZE_POINT, stand_on_a_corner); }

static void scale_by_turn(rng *random, const stage *on, graze_shape *a, graze_shape *b)
{
    (void)on;
    graze_shape *shape = random_one_in(random, 2) ? a : b;
    double scale = random_one_in(random, 4) ? 0 : random_between(random, 0.1, 4);
    shape->cosine = to_real(scale * from_real(shape->cosine));
    shape->sine = to_real(scale * from_real(shape->sine));
}

Test(pairings, a_turn_of_another_length_scales)
{
    try_every_pairing(11, ordinary, ordinary, scale_by_turn);
}

/* Vectors then hold lanes of both sorts. */
static void straighten_most(rng *random, const stage *on, graze_shape *a, graze_shape *b)
{
    (void)on;
    if (random_one_in(random, 4)) return;
    a->cosine = b->sine = a->sine = 0;
    b->cosine = random_one_in(random, 2) ? GRAZE_REAL(1) : 0;
}

Test(pairings, with_no_turn) { try_every_pairing(12, ordinary, ordinary, straighten_most); }
