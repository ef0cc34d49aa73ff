#include "tests/convex/split_check.h"

#include "kernels/shape/outline.h"

#include <float.h>
#include <math.h>

/* Whether the way through three points turns right by more than rounding here can explain. */
static bool turns_right(const graze_outline *outline, uint32_t a, uint32_t b, uint32_t c)
{
    long double x = outline->x[a], y = outline->y[a];
    long double left = (outline->x[b] - x) * (outline->y[c] - y);
    long double right = (outline->y[b] - y) * (outline->x[c] - x);
    return right - left > 8 * LDBL_EPSILON * (fabsl(left) + fabsl(right));
}

static bool part_is_convex(const graze_outline *outline, const outline_part *part)
{
    for (uint32_t edge = 0; edge < part->count; edge++)
        for (uint32_t k = 0; k < part->count; k++)
            if (turns_right(outline, part->corner[edge], part->corner[(edge + 1) % part->count],
                            part->corner[k]))
                return false;
    return true;
}

static uint32_t parts_with_edge(const graze_outline *outline, uint32_t from, uint32_t to)
{
    uint32_t count = 0;
    for (const outline_part *part = outline->parts; part < outline->parts + outline->part_count;
         part++)
        for (uint32_t k = 0; k < part->count; k++)
            count += part->corner[k] == from && part->corner[(k + 1) % part->count] == to;
    return count;
}

/* Twice the area of a triangle on the outline's first point. `size` takes the size of its terms. */
static long double fan_area(const graze_outline *outline, uint32_t from, uint32_t to,
                            long double *size)
{
    long double x = outline->x[0], y = outline->y[0];
    long double left = (outline->x[from] - x) * (outline->y[to] - y);
    long double right = (outline->y[from] - y) * (outline->x[to] - x);
    *size += fabsl(left) + fabsl(right);
    return left - right;
}

/* Whether an edge of `part` has all of `other` on it or outside it. */
static bool shuts_out(const graze_outline *outline, const outline_part *part,
                      const outline_part *other)
{
    for (uint32_t edge = 0; edge < part->count; edge++) {
        bool any_inside = false;
        for (uint32_t k = 0; k < other->count; k++)
            any_inside |= turns_right(outline, part->corner[(edge + 1) % part->count],
                                      part->corner[edge], other->corner[k]);
        if (!any_inside) return true;
    }
    return false;
}

/* Where an outline touches itself, edges may meet end to middle, so this goes by area. */
static const char *judge_areas(const graze_outline *outline)
{
    long double left = 0, size = 0;
    for (uint32_t k = 0; k < outline->point_count; k++)
        left += fan_area(outline, k, outline_next(outline, k), &size);
    for (const outline_part *part = outline->parts; part < outline->parts + outline->part_count;
         part++) {
        if (!part_is_convex(outline, part)) return "a part is not convex";
        for (uint32_t k = 0; k < part->count; k++)
            left -= fan_area(outline, part->corner[k], part->corner[(k + 1) % part->count], &size);
        for (const outline_part *other = outline->parts; other < part; other++)
            if (!shuts_out(outline, part, other) && !shuts_out(outline, other, part))
                return "two parts overlap";
    }
    if (outline->part_count < 2) return "it touches itself, and is one part";
    return fabsl(left) <= 1024 * LDBL_EPSILON * size ? NULL : "the parts have another area";
}

/* Parts that all wind as the outline does, and whose edges add up to its own, cover each place
 * inside it once and no other. */
const char *judge_split(const graze_outline *outline)
{
    uint32_t outer_edges = 0;
    if (outline->part_count + 2 > outline->point_count) return "too many parts";
    if (outline->touches_itself) return judge_areas(outline);
    for (const outline_part *part = outline->parts; part < outline->parts + outline->part_count;
         part++) {
        if (part->count < 3 || part->count > MAX_CORNERS) return "a part has a wrong count";
        if (!part_is_convex(outline, part)) return "a part is not convex";
        for (uint32_t k = 0; k < part->count; k++) {
            uint32_t from = part->corner[k], to = part->corner[(k + 1) % part->count];
            bool outer = to == outline_next(outline, from);
            outer_edges += outer;
            if (parts_with_edge(outline, from, to) != 1) return "two parts have the same edge";
            if (parts_with_edge(outline, to, from) != !outer) return "an inner edge has one side";
        }
    }
    return outer_edges == outline->point_count ? NULL : "an edge of the outline is in no part";
}
