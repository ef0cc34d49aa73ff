/* Cases with known answers, each standing for a fault that collision libraries are prone to. Each
 * is also run mirrored, transposed, swapped and far from the origin, in every lane. */
#include "tests/kernels/verbs.h"

typedef struct vec {
    double x, y;
} vec;

typedef struct figure {
    uint32_t kind;
    vec min, max;
    double radius;
    vec motion;
} figure;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that a case reads */
typedef struct known {
    verb which;
    figure a, b;
    graze_outcome outcome;
    double t, depth;
    vec normal, point;
    bool touching;
    bool lopsided; /* a tie or a box's open edge decides it, so mirrors do not apply */
} known;

/* clang-format off */
#define BOX(x0, y0, x1, y1) GRAZE_BOX, {x0, y0}, {x1, y1}, 0
#define CIRCLE(x, y, r) GRAZE_CIRCLE, {x, y}, {x, y}, r
#define POINT(x, y) GRAZE_POINT, {x, y}, {x, y}, 0
#define STILL {0, 0}

static const known overlaps[] = {
    {OVERLAP, {BOX(0, 0, 10, 10), STILL}, {BOX(10, 0, 20, 10), STILL}, .outcome = GRAZE_MISS},
    {CONTACT, {BOX(0, 0, 10, 10), STILL}, {BOX(10, 0, 20, 10), STILL}, .outcome = GRAZE_MISS},
    {CONTACT, {BOX(0, 0, 10, 10), STILL}, {BOX(10, 0, 20, 10), STILL}, GRAZE_HIT,
     .normal = {-1, 0}, .point = {10, 5}, .touching = true},
    {OVERLAP, {CIRCLE(5, 5, 5), STILL}, {CIRCLE(15, 5, 5), STILL}, .outcome = GRAZE_MISS},
    {CONTACT, {CIRCLE(5, 5, 5), STILL}, {CIRCLE(15, 5, 5), STILL}, GRAZE_HIT, .normal = {-1, 0},
     .point = {10, 5}, .touching = true},
    {CONTACT, {CIRCLE(5, 5, 2), STILL}, {CIRCLE(5, 5, 3), STILL}, GRAZE_HIT, .depth = 5,
     .normal = {0, 1}, .point = {5, 5.5}, .lopsided = true},
    {CONTACT, {BOX(20, 45, 30, 55), STILL}, {BOX(0, 0, 100, 100), STILL}, GRAZE_HIT, .depth = 30,
     .normal = {-1, 0}, .point = {15, 50}},
    {CONTACT, {BOX(0, 0, 4, 4), STILL}, {BOX(3, 3, 9, 9), STILL}, GRAZE_HIT, .depth = 1,
     .normal = {0, -1}, .point = {3.5, 3.5}, .lopsided = true},
    {CONTACT, {CIRCLE(2, 5, 1), STILL}, {BOX(0, 0, 10, 10), STILL}, GRAZE_HIT, .depth = 3,
     .normal = {-1, 0}, .point = {1.5, 5}},
    {OVERLAP, {POINT(1, 1), STILL}, {BOX(0, 0, 2, 2), STILL}, .outcome = GRAZE_HIT},
    {OVERLAP, {BOX(0, 1, 2, 1), STILL}, {BOX(1, 0, 1, 2), STILL}, .outcome = GRAZE_HIT},
    /* In Q16.16 the square of 256 would wrap to 0. */
    {OVERLAP, {CIRCLE(0, 0, 4), STILL}, {CIRCLE(256, 0, 4), STILL}, .outcome = GRAZE_MISS},
};

static const known picks[] = {
    {CONTAINS, {BOX(0, 0, 64, 64), STILL}, {POINT(0, 0), STILL}, GRAZE_HIT, .lopsided = true},
    {CONTAINS, {BOX(0, 0, 64, 64), STILL}, {POINT(63, 63), STILL}, .outcome = GRAZE_HIT},
    {CONTAINS, {BOX(0, 0, 64, 64), STILL}, {BOX(0, 0, 64, 64), STILL}, .outcome = GRAZE_HIT},
    {CONTAINS, {BOX(0, 0, 64, 64), STILL}, {POINT(64, 64), STILL}, GRAZE_MISS, .lopsided = true},
    {CONTAINS, {BOX(0, 0, 64, 64), STILL}, {POINT(5, 64), STILL}, GRAZE_MISS, .lopsided = true},
    {CONTAINS, {BOX(0, 0, 64, 64), STILL}, {BOX(1, 1, 65, 65), STILL}, .outcome = GRAZE_MISS},
    {CONTAINS, {CIRCLE(0, 0, 5), STILL}, {POINT(3, 4), STILL}, .outcome = GRAZE_HIT},
    {CONTAINS, {CIRCLE(0, 0, 5), STILL}, {BOX(-3, -4, 3, 4), STILL}, .outcome = GRAZE_HIT},
    {CONTAINS, {CIRCLE(0, 0, 2), STILL}, {CIRCLE(0, 0, 3), STILL}, .outcome = GRAZE_MISS},
};

static const known sweeps[] = {
    {SWEEP, {CIRCLE(5, 5, 5), {50, 0}}, {BOX(50, 0, 70, 20), STILL}, GRAZE_HIT, 0.8,
     .normal = {-1, 0}, .point = {50, 5}},
    {SWEEP, {CIRCLE(-7, 7, 5), {12, 0}}, {BOX(0, 0, 4, 4), STILL}, GRAZE_HIT, 0.25,
     .normal = {-0.8, 0.6}, .point = {0, 4}},
    {SWEEP, {CIRCLE(-4.5, -4.5, 5), {-15, -15}}, {BOX(0, 0, 10, 10), STILL}, .outcome = GRAZE_MISS},
    {SWEEP, {BOX(0, 0, 2, 2), {3, 0}}, {BOX(-10, -2, 10, 0), STILL}, .outcome = GRAZE_MISS},
    {SWEEP, {BOX(0, 0, 2, 2), {0, 3}}, {BOX(-10, -2, 10, 0), STILL}, .outcome = GRAZE_MISS},
    {SWEEP, {BOX(0, 0, 2, 2), {0, -3}}, {BOX(-10, -2, 10, 0), STILL}, GRAZE_HIT, .normal = {0, 1},
     .point = {1, 0}},
    {SWEEP, {BOX(0, 0, 2, 2), {3, 0}}, {BOX(5, 0, 7, 2), STILL}, .outcome = GRAZE_MISS},
    {SWEEP, {BOX(0, 0, 2, 2), {3, 0}}, {BOX(5, 0, 7, 2), STILL}, GRAZE_HIT, 1, .normal = {-1, 0},
     .point = {5, 1}, .touching = true},
    {SWEEP, {BOX(0, 0, 2, 2), {4, 4}}, {BOX(4, 4, 8, 8), STILL}, GRAZE_HIT, 0.5, .normal = {0, -1},
     .point = {4, 4}, .lopsided = true},
    {SWEEP, {CIRCLE(0, 0, 1), {8, 0}}, {CIRCLE(10, 0, 1), {-8, 0}}, GRAZE_HIT, 0.5,
     .normal = {-1, 0}, .point = {5, 0}},
    {SWEEP, {BOX(0, 0, 0, 2), {10, 0}}, {BOX(4, 1, 4, 5), STILL}, GRAZE_HIT, 0.4,
     .normal = {-1, 0}, .point = {4, 1.5}},
};

static const known rays[] = {
    {SWEEP, {POINT(0, 1), {8, 0.0}}, {BOX(2, 1, 6, 3), STILL}, GRAZE_HIT, 0.25, .normal = {-1, 0},
     .point = {2, 1}},
    {SWEEP, {POINT(0, 1), {8, -0.0}}, {BOX(2, 1, 6, 3), STILL}, GRAZE_HIT, 0.25, .normal = {-1, 0},
     .point = {2, 1}},
    {SWEEP, {POINT(0, 3), {8, 0.0}}, {BOX(2, 1, 6, 3), STILL}, GRAZE_HIT, 0.25, .normal = {-1, 0},
     .point = {2, 3}},
    {SWEEP, {POINT(0, 3), {8, -0.0}}, {BOX(2, 1, 6, 3), STILL}, GRAZE_HIT, 0.25, .normal = {-1, 0},
     .point = {2, 3}},
    {SWEEP, {POINT(0, 0), {10, 0}}, {BOX(4, -1, 4, 1), STILL}, GRAZE_HIT, 0.4, .normal = {-1, 0},
     .point = {4, 0}},
    {SWEEP, {POINT(2, 2), {-5, 0}}, {BOX(2, 1, 6, 3), STILL}, .outcome = GRAZE_MISS},
    {SWEEP, {POINT(3, 4), {3, 4}}, {CIRCLE(0, 0, 5), STILL}, .outcome = GRAZE_MISS},
    {SWEEP, {POINT(3, 2), {8, 0}}, {BOX(2, 1, 6, 3), STILL}, GRAZE_STARTED_INSIDE, .depth = 1,
     .normal = {0, 1}, .point = {3, 2.5}, .lopsided = true},
    {SWEEP, {POINT(3, 2), {8, 0}}, {BOX(2, 0, 6, 5), STILL}, GRAZE_STARTED_INSIDE, .depth = 1,
     .normal = {-1, 0}, .point = {2.5, 2}},
};
/* clang-format on */

enum { MIRROR_X = 1, MIRROR_Y = 2, TRANSPOSE = 4, SWAP = 8, FAR = 16, VARIANTS = 32, LANES = 19 };

static vec turned(vec v, int variant)
{
    if (variant & MIRROR_X) v.x = -v.x;
    if (variant & MIRROR_Y) v.y = -v.y;
    return variant & TRANSPOSE ? (vec){v.y, v.x} : v;
}

static vec placed(vec v, int variant)
{
    v = turned(v, variant);
    return variant & FAR ? (vec){v.x + 7000, v.y - 5000} : v;
}

static graze_shape shape_of(const figure *from, int variant)
{
    vec one = placed(from->min, variant), other = placed(from->max, variant);
    vec motion = turned(from->motion, variant);
    graze_shape shape = box_shape(fmin(one.x, other.x), fmin(one.y, other.y), fmax(one.x, other.x),
                                  fmax(one.y, other.y));
    shape.kind = from->kind;
    shape.radius = to_real(from->radius);
    return with_motion(shape, motion.x, motion.y);
}

static bool near(graze_real got, double expected) { return fabs(from_real(got) - expected) < 1e-3; }

static bool matches(const known *right, int variant, const hit_row *row)
{
    if (row->outcome != right->outcome || judge_row(row)) return false;
    if (row->outcome == GRAZE_MISS || !gives_rows(right->which)) return true;
    vec normal = turned(right->normal, variant), point = placed(right->point, variant);
    double sign = variant & SWAP ? -1 : 1;
    return near(row->t, right->t) && near(row->depth, right->depth) &&
           near(row->nx, sign * normal.x) && near(row->ny, sign * normal.y) &&
           near(row->x, point.x) && near(row->y, point.y);
}

/* Puts the shape in one lane, among others of its kind. */
static graze_shapes in_lane(rng *random, graze_shape shape, uint32_t lane)
{
    scatter where = {.spread = 10, .size = 10, .speed = 10};
    graze_shape *rows = random_shapes(random, shape.kind, &where, LANES);
    rows[lane] = shape;
    return columns_of(shape.kind, rows, LANES);
}

static void check_variant(const known *right, int variant, uint32_t lane)
{
    rng random = {lane};
    graze_shape first = shape_of(variant & SWAP ? &right->b : &right->a, variant);
    graze_shape second = shape_of(variant & SWAP ? &right->a : &right->b, variant);
    graze_shapes a = in_lane(&random, first, lane), b = in_lane(&random, second, lane);
    graze_hits out = output_for(right->which, LANES);
    FOR_EACH_BACKEND(backend) {
        graze_options options = {.backend = backend, .touching = right->touching};
        cr_assert_eq(call(right->which, &a, &b, NULL, &options, &out), GRAZE_OK);
        hit_row row = answer_at(right->which, &out, lane);
        cr_assert(matches(right, variant, &row), "%s on %s, lane %u\n  a: %s\n  b: %s\n  %s",
                  name_of(right->which), graze_backend_name(backend), lane, shape_text(&first).text,
                  shape_text(&second).text, hit_text(&row).text);
    }
}

static void check_cases(const known *cases, uint32_t count)
{
    for (const known *right = cases; right < cases + count; right++)
        for (int variant = 0; variant < VARIANTS; variant++) {
            if (right->lopsided && (variant & ~FAR)) continue;
            if (right->which == CONTAINS && (variant & SWAP)) continue;
            for (uint32_t lane = 0; lane < LANES; lane++) {
                size_t mark = guarded_mark();
                check_variant(right, variant, lane);
                guarded_release(mark);
            }
        }
}

Test(cases, overlaps_and_contacts) { check_cases(overlaps, COUNT_OF(overlaps)); }
Test(cases, picking) { check_cases(picks, COUNT_OF(picks)); }
Test(cases, sweeps) { check_cases(sweeps, COUNT_OF(sweeps)); }
Test(cases, rays) { check_cases(rays, COUNT_OF(rays)); }
