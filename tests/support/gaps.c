#include "tests/support/gaps.h"

#include "tests/support/support.h"

#include <graze/graze.h>
#include <string.h>

graze_gaps guarded_gaps(uint32_t capacity)
{
    graze_pairs pairs = guarded_pairs(capacity);
    graze_gaps gaps = {.a = pairs.a, .b = pairs.b, .capacity = capacity};
    graze_real **columns[] = {&gaps.distance, &gaps.ax, &gaps.ay, &gaps.bx, &gaps.by};
    for (uint32_t k = 0; k < COUNT_OF(columns); k++)
        *columns[k] = guarded_alloc(capacity * sizeof(graze_real));
    return gaps;
}

graze_gap gap_at(const graze_gaps *gaps, uint32_t row)
{
    return (graze_gap){gaps->distance[row], gaps->ax[row], gaps->ay[row],
                       gaps->bx[row],       gaps->by[row], {0}};
}

bool same_gap(graze_gap first, graze_gap second)
{
    return memcmp((const void *)&first, (const void *)&second, sizeof first) == 0;
}

bool same_gaps(const graze_gaps *first, const graze_gaps *second)
{
    bool same = first->count == second->count && first->total == second->total;
    for (uint32_t row = 0; same && row < first->count; row++)
        same = first->a[row] == second->a[row] && first->b[row] == second->b[row] &&
               same_gap(gap_at(first, row), gap_at(second, row));
    return same;
}

static const char *compare_single_calls(const graze_shapes *a, const graze_shapes *b,
                                        graze_real within, const graze_gaps *rows)
{
    for (uint32_t i = 0; i < rows->count; i++) {
        const graze_shape one = shape_at(a, rows->a[i]), other = shape_at(b, rows->b[i]);
        graze_gap gap;
        uint32_t touches = 0;
        if (graze_shape_distance(&one, &other, a->assets, within, NULL, &gap) ||
            graze_shape_overlap(&one, &other, a->assets, &(graze_options){.touching = 1}, &touches))
            return "a single call failed";
        if (!same_gap(gap, gap_at(rows, i))) return "a single call differs from the batch";
        if (touches && gap.distance != 0) return "shapes that touch have a distance";
    }
    return NULL;
}

/* The list is the output's own, and goes backwards. */
static bool list_gives_those_within(const graze_shapes *a, const graze_shapes *b, graze_real within,
                                    const graze_options *options, const graze_gaps *rows,
                                    graze_gaps *listed)
{
    const graze_pairs list = {listed->a, listed->b, rows->count, rows->count, 0};
    for (uint32_t i = 0; i < rows->count; i++)
        list.a[i] = rows->a[rows->count - 1 - i], list.b[i] = rows->b[rows->count - 1 - i];
    if (graze_distance(a, b, &list, within, options, listed)) return false;
    uint32_t kept = 0;
    for (uint32_t i = rows->count; i--;) {
        if (rows->distance[i] == GRAZE_REAL_MAX) continue;
        if (kept == listed->count || listed->a[kept] != rows->a[i] ||
            listed->b[kept] != rows->b[i] || !same_gap(gap_at(listed, kept), gap_at(rows, i)))
            return false;
        kept++;
    }
    return kept == listed->count;
}

const char *measure_every_way(const graze_shapes *a, const graze_shapes *b, graze_real within,
                              graze_gaps *out)
{
    if (graze_distance(a, b, NULL, within, NULL, out)) return "the call failed";
    const char *fault = compare_single_calls(a, b, within, out);
    const size_t mark = guarded_mark();
    graze_gaps again = guarded_gaps(out->count);
    FOR_EACH_BACKEND(backend) {
        const graze_options options = {.backend = backend};
        if (graze_distance(a, b, NULL, within, &options, &again) || !same_gaps(out, &again))
            fault = "the backends differ";
        else if (!list_gives_those_within(a, b, within, &options, out, &again))
            fault = "a list gives other rows";
    }
    guarded_release(mark);
    return fault;
}

static long double length_of(oracle_vec v) { return sqrtl(oracle_dot(v, v)); }

static long double reach_from_first(const oracle_shape *shape)
{
    long double most = 0;
    for (uint32_t k = 1; k < shape->count; k++)
        most = fmaxl(most, length_of(oracle_sub(shape->vertex[k], shape->vertex[0])));
    return most + shape->radius;
}

long double oracle_distance(oracle_union a, oracle_union b)
{
    long double least = INFINITY;
    for (const oracle_shape *one = a.piece; one < a.piece + a.count; one++) {
        const long double reach = reach_from_first(one);
        for (const oracle_shape *other = b.piece; other < b.piece + b.count && least > 0; other++)
            if (one->count && other->count &&
                length_of(oracle_sub(one->vertex[0], other->vertex[0])) - reach -
                        reach_from_first(other) <
                    least)
                least = fminl(least, fmaxl(0, -oracle_depth(one, other)));
    }
    return least;
}

static long double distance_from(oracle_union shape, graze_real x, graze_real y)
{
    const oracle_shape point = oracle_shape_of(&(graze_shape){GRAZE_POINT, x, y, .x1 = 0});
    return oracle_distance((oracle_union){&point, 1}, shape);
}

const char *judge_gap(oracle_union a, oracle_union b, long double tolerance, graze_gap gap)
{
    const long double truth = oracle_distance(a, b), distance = from_real(gap.distance);
    if (isinf(truth))
        return same_gap(gap, (graze_gap){.distance = GRAZE_REAL_MAX}) ? NULL
                                                                      : "a bad shape is near";
    if (signbit(from_real(gap.distance)) || !(fabsl(distance - truth) <= tolerance))
        return "the distance is wrong";
    if (distance == 0 && (gap.ax != gap.bx || gap.ay != gap.by))
        return "shapes that meet have two points";
    const oracle_vec between = {from_real(gap.ax) - from_real(gap.bx),
                                from_real(gap.ay) - from_real(gap.by)};
    if (!(fabsl(length_of(between) - distance) <= tolerance))
        return "the points are not that far apart";
    if (!(distance_from(a, gap.ax, gap.ay) <= tolerance)) return "the point of a is not in a";
    return distance_from(b, gap.bx, gap.by) <= tolerance ? NULL : "the point of b is not in b";
}
