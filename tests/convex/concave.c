/* Concave outlines. Each is a terrain of columns, so the oracle has its convex pieces, and those of
 * the air above it, without the library's splitter. */
#include "tests/convex/stage.h"

enum { MOST_COLUMNS = 9, TERRAINS = 24, TRIES = 500 };

/* Column k is `width` wide from k x width; its top runs from left[k] to right[k]. */
typedef struct terrain {
    double width, sky, left[MOST_COLUMNS], right[MOST_COLUMNS];
    int columns;
} terrain;

typedef struct pieces {
    oracle_shape piece[MOST_COLUMNS];
    int count;
} pieces;

typedef struct landscape {
    rng random;
    scatter where;
    stage *on;
    terrain terrains[STAGE_OUTLINES]; /* by outline; a convex one has no columns */
} landscape;

static void add_terrain(landscape *land)
{
    rng *random = &land->random;
    terrain made = {.width = 4, .sky = 20, .columns = random_int(random, 3, MOST_COLUMNS)};
    for (int k = 0; k < 2 * made.columns; k++) {
        double height = land->where.whole ? 4 * random_int(random, 1, 4)
                                          : from_real(to_real(random_between(random, 1, 16)));
        double *end = k % 2 ? &made.right[k / 2] : &made.left[k / 2];
        *end = k && random_one_in(random, 2) ? (k % 2 ? made.left[k / 2] : made.right[k / 2 - 1])
                                             : height;
    }
    drawing points = {.count = 0};
    add_point(&points, 0, 0);
    for (int k = 0; k < made.columns; k++) {
        add_point(&points, k * made.width, made.left[k]);
        add_point(&points, (k + 1) * made.width, made.right[k]);
    }
    add_point(&points, made.columns * made.width, 0);
    land->terrains[add_outline(land->on, &points)] = made;
}

static landscape *make_landscape(uint64_t seed, bool whole)
{
    landscape *land = guarded_alloc(sizeof *land);
    *land = (landscape){.random = {seed},
                        .where = {.spread = 14, .size = 10, .speed = 16, .whole = whole}};
    land->on = convex_stage(&land->random, &land->where);
    for (int k = 0; k < TERRAINS; k++) add_terrain(land);
    return land;
}

static oracle_shape quad(const graze_shape *placed, double x0, double x1, double floor, double left,
                         double right)
{
    drawing points = {.count = 0};
    add_point(&points, x0, floor);
    add_point(&points, x1, floor);
    add_point(&points, x1, right);
    add_point(&points, x0, left);
    return oracle_polygon(placed, points.x, points.y, 4);
}

static const terrain *terrain_of(const landscape *land, const graze_shape *shape)
{
    const terrain *ground = &land->terrains[shape->asset];
    return shape->kind == GRAZE_POLYGON && ground->columns ? ground : NULL;
}

static void cut_up(const landscape *land, const graze_shape *shape, bool air, pieces *out)
{
    const terrain *ground = terrain_of(land, shape);
    out->count = ground ? ground->columns : 1;
    if (!ground) out->piece[0] = staged_oracle(land->on, shape);
    for (int k = 0; ground && k < ground->columns; k++)
        out->piece[k] = quad(shape, k * ground->width, (k + 1) * ground->width,
                             air ? ground->sky : 0, ground->left[k], ground->right[k]);
}

/* With a moved by `shift`. */
static long double deepest(const pieces *a, const pieces *b, oracle_vec shift)
{
    long double most = -INFINITY;
    for (int i = 0; i < a->count; i++) {
        oracle_shape moved = a->piece[i];
        moved.motion = shift;
        moved = oracle_moved(&moved, 1);
        for (int j = 0; j < b->count; j++) most = fmaxl(most, oracle_depth(&moved, &b->piece[j]));
    }
    return most;
}

typedef struct encounter {
    graze_shape a, b;
    pieces of_a, of_b;
    bool touching;
} encounter;

static const long double tolerance = FIXED_POINT ? 1.0L / 64 : 2e-4L;
static const oracle_vec unmoved = {0, 0};

static oracle_vec along_normal(const hit_row *row, long double length)
{
    return (oracle_vec){from_real(row->nx) * length, from_real(row->ny) * length};
}

/* Pieces share edges, so what touches them with no depth may be inside: it is if it cannot be
 * nudged clear. */
static bool can_be_nudged_clear(const encounter *e, oracle_vec shift)
{
    for (int k = 0; k < 64; k++) {
        oracle_vec nudge = {shift.x + cos(k * M_PI / 32) / 8, shift.y + sin(k * M_PI / 32) / 8};
        if (deepest(&e->of_a, &e->of_b, nudge) < 0) return true;
    }
    return false;
}

static const char *judge_hit(const encounter *e, bool exact, bool hit)
{
    long double depth = deepest(&e->of_a, &e->of_b, unmoved), margin = exact ? 0 : tolerance;
    if (!hit && (depth > margin || (exact && e->touching && depth == 0))) return "a hit was missed";
    if (hit && depth < -margin) return "a hit where there is none";
    if (hit && exact && !e->touching && depth == 0 && can_be_nudged_clear(e, unmoved))
        return "shapes that only touch overlap";
    return NULL;
}

static long double distance_to(const pieces *shape, const hit_row *row, long double t)
{
    pieces point = {.count = 1};
    point.piece[0] = oracle_shape_of(&(graze_shape){GRAZE_POINT, .x0 = row->x, .y0 = row->y});
    oracle_vec motion = shape->piece[0].motion;
    return -deepest(shape, &point, (oracle_vec){motion.x * t, motion.y * t});
}

static const char *judge_push(const encounter *e, const hit_row *row)
{
    long double depth = from_real(row->depth);
    oracle_vec normal = along_normal(row, 1);
    if (fabsl(oracle_dot(normal, normal) - 1) > 1e-4L) return "the normal is not a unit vector";
    long double left = deepest(&e->of_a, &e->of_b, along_normal(row, depth));
    if (left > tolerance) return "the push does not separate";
    if (left < -tolerance - depth / 4) return "the push goes far beyond the surface";
    if (fmaxl(distance_to(&e->of_a, row, 0), distance_to(&e->of_b, row, 0)) > depth + tolerance)
        return "the point is far from the shapes";
    for (int k = 0; k < 8 && depth > 16 * tolerance; k++) {
        oracle_vec third = {cos(k * M_PI_4) * depth / 3, sin(k * M_PI_4) * depth / 3};
        if (deepest(&e->of_a, &e->of_b, third) < -tolerance) return "a third of the push would do";
    }
    return NULL;
}

/* The greatest depth on the way up to t. */
static long double deepest_on_path(const encounter *e, long double t)
{
    long double most = -INFINITY;
    for (int i = 0; i < e->of_a.count; i++)
        for (int j = 0; j < e->of_b.count; j++) {
            oracle_shape a = e->of_a.piece[i], b = e->of_b.piece[j];
            a.motion = (oracle_vec){a.motion.x * t, a.motion.y * t};
            b.motion = (oracle_vec){b.motion.x * t, b.motion.y * t};
            most = fmaxl(most, oracle_path_depth(&a, &b));
        }
    return most;
}

static const char *judge_path(const encounter *e, const hit_row *row)
{
    if (row->outcome == GRAZE_STARTED_INSIDE) return judge_push(e, row);
    long double t = row->outcome ? from_real(row->t) : 1;
    if (deepest_on_path(e, t) > tolerance) return "the shapes overlap sooner";
    if (!row->outcome) return NULL;
    if (fmaxl(distance_to(&e->of_a, row, t), distance_to(&e->of_b, row, t)) > tolerance)
        return "the point is not on both shapes";
    oracle_vec travel = oracle_sub(e->of_a.piece[0].motion, e->of_b.piece[0].motion);
    if (t > 0 && oracle_dot(travel, along_normal(row, 1)) > tolerance)
        return "the normal does not face the motion";
    return NULL;
}

/* A terrain holds what is within its frame and not in the air. */
static const char *judge_holding(const landscape *land, const encounter *e, bool exact, bool holds)
{
    const terrain *ground = terrain_of(land, &e->a);
    oracle_shape frame =
        ground ? quad(&e->a, 0, ground->columns * ground->width, 0, ground->sky, ground->sky)
               : e->of_a.piece[0];
    long double room = INFINITY, in_air = -INFINITY;
    for (int k = 0; k < e->of_b.count; k++)
        room = fminl(room, oracle_clearance(&frame, &e->of_b.piece[k]));
    if (ground && room >= -tolerance) {
        pieces air;
        cut_up(land, &e->a, true, &air);
        in_air = deepest(&air, &e->of_b, unmoved);
    }
    if (holds) return room < -tolerance || in_air > tolerance ? "it sticks out" : NULL;
    bool has_area = e->b.radius > 0 || e->b.kind == GRAZE_POLYGON;
    if (exact && ground && has_area && room >= 0 && in_air <= 0) return "it fits exactly";
    return room > tolerance && in_air < -tolerance ? "it is well inside" : NULL;
}

static const char *judge_encounter(const landscape *land, const encounter *e, verb which,
                                   const hit_row *row)
{
    const char *fault = judge_row(row);
    if (fault || which == SWEEP) return fault ? fault : judge_path(e, row);
    if (which == CONTAINS) return judge_holding(land, e, land->where.whole, row->outcome);
    fault = judge_hit(e, land->where.whole, row->outcome);
    return !fault && which == CONTACT && row->outcome ? judge_push(e, row) : fault;
}

/* A terrain, about whose middle some other shape lies; either may be a. */
static void make_encounter(landscape *land, encounter *e)
{
    rng *random = &land->random;
    graze_shape ground = staged_shape(random, land->on, GRAZE_POLYGON, &land->where);
    ground.asset = land->on->assets.outline_count - 1 - random_below(random, TERRAINS);
    scatter near = land->where;
    near.x =
        round(from_real(ground.x0) + 12 * from_real(ground.cosine) - 8 * from_real(ground.sine));
    near.y =
        round(from_real(ground.y0) + 12 * from_real(ground.sine) + 8 * from_real(ground.cosine));
    graze_shape other = staged_shape(random, land->on, GRAZE_MIXED, &near);
    bool ground_first = random_one_in(random, 2);
    e->a = ground_first ? ground : other;
    e->b = ground_first ? other : ground;
    e->touching = random_one_in(random, 2);
    cut_up(land, &e->a, false, &e->of_a);
    cut_up(land, &e->b, false, &e->of_b);
}

static void try_encounters(uint64_t seed, bool whole)
{
    landscape *land = make_landscape(seed, whole);
    encounter *e = guarded_alloc(sizeof *e);
    uint32_t hits[OVERLAP_BITS] = {0};
    for (uint32_t k = 0; k < TRIES * test_rounds(); k++) {
        make_encounter(land, e);
        for (verb which = OVERLAP; which < OVERLAP_BITS; which++) {
            hit_row row = staged_answer(land->on, which, e->a, e->b, e->touching);
            hits[which] += row.outcome != GRAZE_MISS;
            refuse_fault(judge_encounter(land, e, which, &row), land->on, which, e->touching, &e->a,
                         &e->b, &row);
        }
    }
    for (verb which = OVERLAP; which < OVERLAP_BITS; which++)
        cr_expect_gt(hits[which], TRIES / 50, "too few hits to test %s", name_of(which));
}

Test(concave, any_shape_against_terrain) { try_encounters(1, false); }
Test(concave, in_whole_numbers) { try_encounters(2, true); }

Test(concave, a_tie_across_parallel_edges_goes_to_the_positive_side)
{
    static const int8_t xy[] = {-1, 0, 0,  0, 1,  1, 2,  3, 2,  4, 1,  5,
                                -1, 6, -2, 6, -3, 5, -4, 3, -4, 2, -3, 1};
    stage *on = empty_stage();
    drawing points = {.count = 0};
    for (size_t k = 0; k < sizeof xy; k += 2) add_point(&points, xy[k], xy[k + 1]);
    graze_shape polygon = polygon_shape(2, 1, add_outline(on, &points));
    polygon.cosine = GRAZE_REAL(-1);
    const hit_row push = staged_answer(on, CONTACT, polygon, segment_shape(1, -3, 7, 0), false);
    cr_expect_float_eq(from_real(push.ny), 2 / sqrt(5), 1e-3);
}
