/* Outlines of up to a thousand points, whose trees have every number of levels. The oracle sees
 * each as its edges, one by one, and counts its own crossings for the side. */
#include "tests/convex/split_check.h"
#include "tests/convex/stage.h"

enum { MOST_POINTS = GRAZE_MAX_OUTLINE_POINTS, VISITORS = 19 };

typedef enum coast_design { STAR, CAVE, SPIRAL, COMB, COAST_DESIGNS } coast_design;

typedef struct coast {
    graze_real x[MOST_POINTS], y[MOST_POINTS];
    uint32_t count, asset;
    graze_shape shape;
    oracle_vec placed[MOST_POINTS + 1];
    double tolerance;
} coast;

static oracle_vec point_of_coast(rng *random, coast_design which, int k, int count)
{
    double angle = 2 * M_PI * k / count, radius = 0.5 * count + 8;
    if (which == COMB) {
        int tooth = k / 4, side = k % 4 / 2;
        double height = k % 4 % 3 ? random_int(random, 4, 12) : 0;
        return (oracle_vec){9 * tooth + 3 * side - count, k == 0 || k == count - 1 ? -6 : height};
    }
    if (which == STAR) radius -= k % 2 * random_between(random, 2, 9);
    if (which == CAVE) radius = radius * (1 + 0.3 * sin(3 * angle)) + random_between(random, -1, 1);
    if (which == SPIRAL) {
        angle = sqrt(25 + 3 * (k < count / 2 ? k : count - 1 - k));
        radius = 2 * angle + (k < count / 2 ? 2.5 : -2.5);
    }
    return (oracle_vec){radius * cos(angle), radius * sin(angle)};
}

static coast *draw_coast(rng *random, stage *on, coast_design which, uint32_t count)
{
    coast *c = guarded_alloc(sizeof *c);
    c->count = count, c->asset = on->assets.outline_count++;
    for (uint32_t k = 0; k < count; k++) {
        oracle_vec point = point_of_coast(random, which, (int)k, (int)count);
        c->x[k] = to_real((double)point.x), c->y[k] = to_real((double)point.y);
    }
    on->outlines[c->asset] = guarded_outline(c->x, c->y, count);
    return c;
}

static void place_coast(rng *random, coast *c, oracle_vec at)
{
    double angle = random_between(random, 0, 2 * M_PI);
    double scale = random_one_in(random, 3) ? random_between(random, 0.25, 2) : 1;
    c->shape = polygon_shape((double)at.x, (double)at.y, c->asset);
    c->shape.cosine = to_real(scale * cos(angle)), c->shape.sine = to_real(scale * sin(angle));
    long double cosine = from_real(c->shape.cosine), sine = from_real(c->shape.sine);
    for (uint32_t k = 0; k <= c->count; k++) {
        long double x = from_real(c->x[k % c->count]), y = from_real(c->y[k % c->count]);
        c->placed[k] = (oracle_vec){from_real(c->shape.x0) + cosine * x - sine * y,
                                    from_real(c->shape.y0) + sine * x + cosine * y};
    }
    c->tolerance = FIXED_POINT ? 1.0 / 64 : 2e-4 + 4e-6 * c->count;
}

static bool coast_holds(const coast *c, oracle_vec p)
{
    bool inside = false;
    for (uint32_t k = 0; k < c->count; k++) {
        oracle_vec from = c->placed[k], to = c->placed[k + 1];
        if ((from.y > p.y) != (to.y > p.y))
            inside ^= from.x + (p.y - from.y) / (to.y - from.y) * (to.x - from.x) > p.x;
    }
    return inside;
}

static oracle_shape edge_of_coast(const coast *c, uint32_t k)
{
    graze_shape segment = segment_shape(0, 0, 1, 0);
    oracle_shape edge = oracle_shape_of(&segment);
    edge.vertex[0] = c->placed[k], edge.vertex[1] = c->placed[k + 1];
    return edge;
}

/* The greatest depth in any edge as the shape moves; it is only below zero if none is near. */
static long double deepest_edge(const coast *c, oracle_shape shape, oracle_vec motion)
{
    const oracle_vec span = oracle_sub(shape.vertex[shape.count - 1], shape.vertex[0]);
    const long double reach = 16 + hypotl(span.x, span.y) + hypotl(motion.x, motion.y);
    long double most = -1;
    shape.motion = motion;
    for (uint32_t k = 0; k < c->count; k++) {
        oracle_vec from = oracle_sub(c->placed[k], shape.vertex[0]);
        oracle_vec to = oracle_sub(c->placed[k + 1], shape.vertex[0]);
        if (fminl(from.x, to.x) > reach || fmaxl(from.x, to.x) < -reach ||
            fminl(from.y, to.y) > reach || fmaxl(from.y, to.y) < -reach)
            continue;
        oracle_shape edge = edge_of_coast(c, k);
        bool moves = motion.x != 0 || motion.y != 0;
        most = fmaxl(most, moves ? oracle_path_depth(&shape, &edge) : oracle_depth(&shape, &edge));
    }
    return most;
}

static oracle_vec centre_of(const oracle_shape *shape)
{
    oracle_vec sum = {0, 0};
    for (uint32_t k = 0; k < shape->count; k++)
        sum.x += shape->vertex[k].x, sum.y += shape->vertex[k].y;
    return (oracle_vec){sum.x / shape->count, sum.y / shape->count};
}

static oracle_shape moved_by(oracle_shape shape, oracle_vec move)
{
    shape.motion = move;
    return oracle_moved(&shape, 1);
}

static const oracle_vec at_rest = {0, 0};

static bool is_well_in(const coast *c, oracle_shape shape)
{
    long double depth = deepest_edge(c, shape, at_rest);
    return depth > c->tolerance || (depth < -c->tolerance && coast_holds(c, centre_of(&shape)));
}

static bool is_well_out(const coast *c, oracle_shape shape)
{
    return deepest_edge(c, shape, at_rest) < -c->tolerance && !coast_holds(c, centre_of(&shape));
}

/* `sign` turns a vector of a's into one of the shape's. */
static const char *judge_way_out(const coast *c, oracle_shape shape, const hit_row *row, int sign)
{
    long double depth = from_real(row->depth);
    oracle_vec move = {sign * depth * from_real(row->nx), sign * depth * from_real(row->ny)};
    if (is_well_in(c, moved_by(shape, move))) return "the push does not separate";
    if (depth < 2 && deepest_edge(c, moved_by(shape, move), at_rest) < -c->tolerance - depth / 4)
        return "the push goes far beyond the surface";
    return NULL;
}

static const char *judge_way_in(const coast *c, oracle_shape shape, const hit_row *row, int sign)
{
    if (row->outcome == GRAZE_STARTED_INSIDE)
        return is_well_out(c, shape) ? "it starts outside" : judge_way_out(c, shape, row, sign);
    if (is_well_in(c, shape)) return "it starts inside";
    long double t = row->outcome ? from_real(row->t) : 1;
    oracle_vec travel = {shape.motion.x * t, shape.motion.y * t};
    if (deepest_edge(c, shape, travel) > c->tolerance) return "it crosses an edge sooner";
    if (is_well_in(c, moved_by(shape, travel))) return "it ends inside";
    if (!row->outcome) return NULL;
    if (is_well_out(c, moved_by(shape, travel))) return "it stops short";
    oracle_vec normal = {sign * from_real(row->nx), sign * from_real(row->ny)};
    if (oracle_dot(travel, normal) > c->tolerance) return "the normal does not face the motion";
    oracle_shape point = oracle_shape_of(&(graze_shape){GRAZE_POINT, .x0 = row->x, .y0 = row->y});
    return deepest_edge(c, point, at_rest) < -c->tolerance ? "the point is on no edge" : NULL;
}

static const char *judge_visit(const coast *c, oracle_shape shape, verb which, const hit_row *row,
                               int sign)
{
    if (which == SWEEP) return judge_way_in(c, shape, row, sign);
    if (which == CONTAINS) {
        long double depth = deepest_edge(c, shape, at_rest);
        bool inside = depth < 0 && coast_holds(c, centre_of(&shape));
        return fabsl(depth) > c->tolerance && inside != !!row->outcome ? "on the wrong side" : NULL;
    }
    if (!row->outcome) return is_well_in(c, shape) ? "a hit was missed" : NULL;
    if (is_well_out(c, shape)) return "a hit where there is none";
    return which == CONTACT ? judge_way_out(c, shape, row, sign) : NULL;
}

/* There are enough to fill a vector and leave some over. */
static void visit_coast(rng *random, const stage *on, coast *c, uint32_t kind,
                        uint32_t hits[OVERLAP_BITS])
{
    const size_t mark = guarded_mark();
    graze_shape visitor[VISITORS], copy[VISITORS];
    place_coast(random, c, (oracle_vec){random_int(random, -50, 50), random_int(random, -50, 50)});
    for (uint32_t i = 0; i < VISITORS; i++) {
        oracle_vec shore = c->placed[random_below(random, c->count)];
        scatter near = {
            .x = (double)shore.x, .y = (double)shore.y, .spread = 8, .size = 5, .speed = 30};
        visitor[i] = staged_shape(random, on, kind, &near), copy[i] = c->shape;
        visitor[i].asset %= STAGE_OUTLINES / 2;
    }
    for (verb which = OVERLAP; which < OVERLAP_BITS; which++) {
        const bool coast_first = which == CONTAINS || random_one_in(random, 2);
        const graze_shape *a = coast_first ? copy : visitor, *b = coast_first ? visitor : copy;
        const graze_shapes first = staged_columns(on, a->kind, a, VISITORS),
                           second = staged_columns(on, b->kind, b, VISITORS);
        const hit_row *rows = agreed_answers(which, &first, &second, false);
        for (uint32_t i = 0; i < VISITORS; i++) {
            const hit_row alone = staged_answer(on, which, a[i], b[i], false);
            hits[which] += alone.outcome != GRAZE_MISS;
            const char *fault =
                same_row(&alone, &rows[i]) ? judge_row(&alone) : "it differs when alone";
            if (!fault)
                fault = judge_visit(c, staged_oracle(on, &visitor[i]), which, &alone,
                                    coast_first ? -1 : 1);
            refuse_fault(fault, on, which, false, &a[i], &b[i], &rows[i]);
        }
    }
    guarded_release(mark);
}

Test(large_outlines, any_convex_shape_at_their_edges)
{
    static const uint32_t counts[] = {16, 20, 128, 132, 1024};
    rng random = {1};
    stage *on = convex_stage(&random, &(scatter){.size = 8});
    uint32_t hits[OVERLAP_BITS] = {0};
    for (coast_design which = STAR; which < COAST_DESIGNS; which++)
        for (size_t size = 0; size < sizeof counts / sizeof *counts; size++) {
            coast *c = draw_coast(&random, on, which, counts[size]);
            for (uint32_t k = 0; k < test_rounds(); k++)
                for (uint32_t kind = GRAZE_BOX; kind <= GRAZE_POLYGON; kind++)
                    visit_coast(&random, on, c, kind, hits);
        }
    for (verb which = OVERLAP; which < OVERLAP_BITS; which++)
        cr_expect_gt(hits[which], 20, "too few hits to test %s", name_of(which));
}

/* Neither is large enough to hold the other, so they meet only where their edges do. */
static long double depth_of_coasts(const coast *a, const coast *b, oracle_vec move)
{
    long double most = -1;
    for (uint32_t k = 0; k < a->count; k++)
        most = fmaxl(most, deepest_edge(b, moved_by(edge_of_coast(a, k), move), at_rest));
    return most;
}

Test(large_outlines, two_meet_where_their_edges_do_and_are_pushed_clear)
{
    rng random = {2};
    stage *on = empty_stage();
    for (coast_design which = STAR; which < COAST_DESIGNS; which++) {
        coast *a = draw_coast(&random, on, which, 300);
        coast *b = draw_coast(&random, on, (which + 1) % COAST_DESIGNS, 200);
        for (uint32_t k = 0; k < 2 * test_rounds(); k++) {
            place_coast(&random, a, (oracle_vec){-1500, 0});
            place_coast(&random, b, at_rest);
            hit_row first =
                staged_answer(on, SWEEP, with_motion(a->shape, 1500, 0), b->shape, false);
            cr_assert_eq(first.outcome, GRAZE_HIT);
            long double way = 1500 * from_real(first.t);
            cr_assert_lt(fabsl(depth_of_coasts(a, b, (oracle_vec){way, 0})), 4 * a->tolerance);

            graze_shape sunk = a->shape;
            sunk.x0 = to_real((double)way - 1498);
            hit_row row = staged_answer(on, CONTACT, sunk, b->shape, false);
            oracle_vec move = {from_real(sunk.x0) + 1500, 0};
            cr_assert_eq(row.outcome == GRAZE_HIT, depth_of_coasts(a, b, move) > 0);
            move.x += from_real(row.depth) * from_real(row.nx);
            move.y += from_real(row.depth) * from_real(row.ny);
            cr_assert_lt(depth_of_coasts(a, b, move), a->tolerance, "%s", hit_text(&row).text);
        }
    }
}

Test(large_outlines, their_bounds_are_those_of_their_points)
{
    rng random = {3};
    stage *on = empty_stage();
    for (uint32_t k = 0; k < 8 * COAST_DESIGNS; k++) {
        coast *c =
            draw_coast(&random, on, k % COAST_DESIGNS, 4 * (uint32_t)random_int(&random, 20, 120));
        place_coast(&random, c, at_rest);
        graze_shapes one = graze_one(&c->shape);
        one.assets = &on->assets;
        graze_real box[4];
        graze_box_columns out = {box, box + 1, box + 2, box + 3, 1};
        cr_assert_eq(graze_bounds(&one, NULL, &out), GRAZE_OK);
        for (int side = 0; side < 4; side++) {
            long double spare = INFINITY;
            for (uint32_t i = 0; i < c->count; i++) {
                long double past =
                    from_real(box[side]) - (side % 2 ? c->placed[i].y : c->placed[i].x);
                spare = fminl(spare, side < 2 ? -past : past);
            }
            cr_assert(spare >= 0 && spare < 4 * c->tolerance, "side %d: %Lg", side, spare);
        }
    }
}

/* A point that looks at a hollow arc can only be cut into triangles. */
Test(large_outlines, those_of_the_most_parts_fit_their_size)
{
    graze_real x[MOST_POINTS] = {0}, y[MOST_POINTS] = {to_real(-7000)};
    for (uint32_t count = 4; count <= MOST_POINTS; count += count < 160 ? 1 : 108) {
        for (uint32_t k = 1; k < count; k++) {
            double across = 2.0 * (k - 1) / (count - 2) - 1;
            x[k] = to_real(1000 * across), y[k] = to_real(1000 * across * across);
        }
        size_t mark = guarded_mark(), size = GRAZE_OUTLINE_SIZE(count);
        unsigned char *memory = guarded_alloc(size + 7);
        const graze_outline *outline;
        cr_assert_eq(graze_outline_init(memory, size, x, y, count, &outline), GRAZE_OK);
        for (size_t k = 0; k < 7; k++) cr_assert_eq(memory[size + k], GUARDED_FILL);
        if (count < 160) cr_assert_null(judge_split(outline));
        guarded_release(mark);
    }
}
