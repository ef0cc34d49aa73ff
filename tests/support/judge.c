#include "tests/support/judge.h"

#include "tests/support/reals.h"

#include <float.h>

/* One step of a number near 1: a time, or a part of a normal. */
#define UNIT_STEP (FIXED_POINT ? 0x1p-16L : (long double)FLT_EPSILON)

long double judge_tolerance(const oracle_shape *a, const oracle_shape *b)
{
    return FIXED_POINT ? 1.0L / 64 : 4 * UNIT_STEP * oracle_scale(a, b);
}

static judge_rules completed(judge_rules rules, const oracle_shape *a, const oracle_shape *b)
{
    if (rules.tolerance == 0) rules.tolerance = judge_tolerance(a, b);
    return rules;
}

/* A yes or no may differ from the right one only where `margin` is too close to call. */
static const char *judge_decision(judge_rules rules, bool hit, bool right, long double margin)
{
    if (hit == right) return NULL;
    if (!rules.exact && isfinite(margin) && fabsl(margin) <= rules.tolerance) return NULL;
    return hit ? "a hit where there is none" : "a hit was missed";
}

const char *judge_overlap(const oracle_shape *a, const oracle_shape *b, judge_rules rules, bool hit)
{
    long double depth = oracle_depth(a, b);
    bool right = rules.touching ? depth >= 0 : depth > 0;
    return judge_decision(completed(rules, a, b), hit, right, depth);
}

const char *judge_contains(const oracle_shape *a, const oracle_shape *b, judge_rules rules,
                           bool hit)
{
    if (hit == oracle_contains(a, b)) return NULL;
    return judge_decision(completed(rules, a, b), hit, !hit, oracle_clearance(a, b));
}

const char *judge_row(const hit_row *hit)
{
    const graze_real values[] = {hit->t, hit->nx, hit->ny, hit->depth, hit->x, hit->y};
    for (int k = 0; k < 6; k++) {
        double value = from_real(values[k]);
        if (isnan(value)) return "a NaN in the row";
        if (value == 0 && signbit(value)) return "a negative zero in the row";
        if (value != 0 && hit->outcome == GRAZE_MISS) return "the row of a miss is not zeros";
    }
    return hit->outcome > GRAZE_STARTED_INSIDE ? "an unknown outcome" : NULL;
}

static long double length_of(oracle_vec v) { return sqrtl(oracle_dot(v, v)); }

static oracle_vec normal_of(const hit_row *hit)
{
    return (oracle_vec){from_real(hit->nx), from_real(hit->ny)};
}

static bool same_direction(oracle_vec u, oracle_vec v)
{
    return length_of(oracle_sub(u, v)) <= 4 * UNIT_STEP;
}

/* The greatest distance within the pair: the lever by which a normal's rounding moves things. */
static long double lever(const oracle_shape *a, const oracle_shape *b)
{
    long double most = 0;
    for (uint32_t i = 0; i < a->count; i++)
        for (uint32_t j = 0; j < b->count; j++)
            most = fmaxl(most, length_of(oracle_sub(a->vertex[i], b->vertex[j])));
    return most + a->radius + b->radius;
}

/* Whether the core comes within the tolerance of its furthest level, in line with the point. */
static bool front_reaches(const oracle_shape *shape, oracle_vec outward, oracle_vec point,
                          long double tolerance)
{
    oracle_shape core = *shape, dot = {.kind = GRAZE_POINT, .count = 1, .vertex = {point}};
    core.radius = 0;
    long double way = oracle_depth_along(&dot, &core, outward);
    dot.vertex[0] = (oracle_vec){point.x + way * outward.x, point.y + way * outward.y};
    return oracle_depth(&dot, &core) >= -tolerance;
}

static const char *judge_point(const oracle_shape *a, const oracle_shape *b, oracle_vec normal,
                               long double tolerance, const hit_row *hit)
{
    oracle_face face = oracle_shared_face(a, b, normal, 0);
    oracle_face loose = oracle_shared_face(a, b, normal, tolerance);
    oracle_vec point = {from_real(hit->x), from_real(hit->y)};
    if (fabsl(oracle_dot(point, normal) - face.level) > tolerance)
        return "the point is not midway between the surfaces";

    /* The foremost vertices may pass each other by, while an edge beside one is all but level. */
    if (loose.from > loose.to + tolerance) {
        bool facing = front_reaches(a, (oracle_vec){-normal.x, -normal.y}, point, tolerance) &&
                      front_reaches(b, normal, point, tolerance);
        return facing ? NULL : "the surfaces do not face across the normal";
    }

    /* Faces that are all but parallel may be taken to meet at either end, or in the middle. */
    long double along = oracle_dot(point, oracle_left(normal));
    bool clear_cut = face.from == loose.from && face.to == loose.to;
    long double leeway = clear_cut ? 0 : fabsl(loose.to - loose.from) / 2;
    if (fabsl(along - (loose.from + loose.to) / 2) > leeway + tolerance)
        return "the point is not in the middle of the shared face";
    return NULL;
}

/* The normal and the point, for shapes where they stand. `right` is the oracle's contact. */
static const char *judge_meeting(const oracle_shape *a, const oracle_shape *b,
                                 const oracle_hit *right, long double tolerance, const hit_row *hit)
{
    oracle_vec normal = normal_of(hit);
    long double size = length_of(normal);
    if (fabsl(size - 1) > 4 * UNIT_STEP) return "the normal is not a unit vector";
    if (same_direction(normal, right->normal))
        return judge_point(a, b, right->normal, tolerance, hit);

    normal = (oracle_vec){normal.x / size, normal.y / size};
    tolerance += UNIT_STEP * lever(a, b);
    if (oracle_depth_along(a, b, normal) > right->depth + 2 * tolerance)
        return "the normal is not the shortest way out";
    return judge_point(a, b, normal, tolerance, hit);
}

static const char *judge_push(const oracle_shape *a, const oracle_shape *b, judge_rules rules,
                              const hit_row *hit)
{
    oracle_hit right = oracle_contact(a, b, true);
    long double depth = from_real(hit->depth);
    if (hit->t != 0) return "t is not 0";
    if (depth < 0) return "the depth is negative";
    if (fabsl(depth - right.depth) > rules.tolerance) return "the depth is wrong";
    if (rules.exact && right.depth == 0 && depth != 0) return "touching shapes have a depth";
    if (rules.exact && !same_direction(normal_of(hit), right.normal))
        return "the normal is wrong, or breaks a tie the wrong way";
    return judge_meeting(a, b, &right, rules.tolerance, hit);
}

const char *judge_contact(const oracle_shape *a, const oracle_shape *b, judge_rules rules,
                          const hit_row *hit)
{
    const char *fault = judge_row(hit);
    if (!fault) fault = judge_overlap(a, b, rules, hit->outcome != GRAZE_MISS);
    if (fault || hit->outcome == GRAZE_MISS) return fault;
    if (hit->outcome != GRAZE_HIT) return "a contact's outcome is not GRAZE_HIT";
    return judge_push(a, b, completed(rules, a, b), hit);
}

static const char *judge_impact_at(const oracle_shape *a, const oracle_shape *b, long double t,
                                   long double tolerance, const hit_row *hit)
{
    oracle_shape a_then = oracle_moved(a, t), b_then = oracle_moved(b, t);
    oracle_hit right = oracle_contact(&a_then, &b_then, true);
    if (right.depth < -tolerance) return "the shapes are apart at t";
    if (right.depth > tolerance) return "the shapes already overlap at t";
    return judge_meeting(&a_then, &b_then, &right, tolerance, hit);
}

/* The reported t is rounded, so the impact may be at any time within a step of it. */
static const char *judge_impact_near(const oracle_shape *a, const oracle_shape *b,
                                     long double right_t, long double tolerance, const hit_row *hit)
{
    long double t = from_real(hit->t);
    long double likeliest = fminl(fmaxl(right_t, t - UNIT_STEP), t + UNIT_STEP);
    const char *fault = judge_impact_at(a, b, likeliest, tolerance, hit);
    for (int k = -32; fault && k <= 32; k++)
        if (!judge_impact_at(a, b, t + UNIT_STEP * k / 32, tolerance, hit)) return NULL;
    return fault;
}

/* At a graze, a round surface's normal is only as sure as the place where it is met; and two dots
 * that start together have none to speak of. */
static bool faces_away(const oracle_shape *a, const oracle_shape *b, long double tolerance,
                       const hit_row *hit)
{
    oracle_vec travel = oracle_sub(a->motion, b->motion);
    long double radius = a->radius + b->radius;
    if (a->count + b->count == 2 && radius == 0 && hit->t == 0) return false;
    long double doubt = 4 * UNIT_STEP + (radius > 0 ? tolerance / radius : 0);
    return oracle_dot(normal_of(hit), travel) > doubt * length_of(travel);
}

static const char *judge_impact(const oracle_shape *a, const oracle_shape *b, judge_rules rules,
                                const oracle_hit *right, const hit_row *hit)
{
    long double t = from_real(hit->t);
    if (t < 0 || t > 1) return "t is outside 0 to 1";
    if (hit->depth != 0) return "an impact has a depth";
    if (oracle_depth(a, b) > (rules.exact ? 0 : rules.tolerance))
        return "the shapes start overlapping, and are not flagged";
    if (rules.exact && fabsl(t - right->t) > 1.0L / 1024) return "t is not the first touch";
    if (!(t == 0 && rules.touching) && faces_away(a, b, rules.tolerance, hit))
        return "the normal does not face the motion";
    return judge_impact_near(a, b, right->t, rules.tolerance, hit);
}

/* Shapes that start just touching may be flagged only if touching counts as overlap. */
static const char *judge_start_inside(const oracle_shape *a, const oracle_shape *b,
                                      judge_rules rules, const hit_row *hit)
{
    if (judge_overlap(a, b, rules, true)) return "flagged, but the shapes do not start overlapping";
    return judge_push(a, b, rules, hit);
}

const char *judge_sweep(const oracle_shape *a, const oracle_shape *b, judge_rules rules,
                        const hit_row *hit)
{
    rules = completed(rules, a, b);
    oracle_hit right = oracle_sweep(a, b, rules.touching);
    bool hits = hit->outcome != GRAZE_MISS, should_hit = right.outcome != GRAZE_MISS;
    const char *fault = judge_row(hit);
    if (!fault && hits != should_hit)
        fault = judge_decision(rules, hits, should_hit, oracle_path_depth(a, b));
    if (fault || !hits) return fault;
    if (hit->outcome == GRAZE_STARTED_INSIDE) return judge_start_inside(a, b, rules, hit);
    return judge_impact(a, b, rules, &right, hit);
}
