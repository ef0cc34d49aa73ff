#include "all_pairs.h"

#include <stdbool.h>

#ifdef GRAZE_FIXED
typedef int64_t product;
#else
typedef float product;
#endif

/* At -Os a call a pair would flatter the library. */
#define INLINE static inline __attribute__((always_inline))

INLINE bool is_within(graze_real x, graze_real y, graze_real reach)
{
    return (product)x * x + (product)y * y < (product)reach * reach;
}

INLINE graze_real gap_to(graze_real value, graze_real low, graze_real high)
{
    if (value < low) return low - value;
    return value > high ? value - high : 0;
}

INLINE bool circle_meets_box(const graze_shape *circle, const graze_shape *box)
{
    return is_within(gap_to(circle->x0, box->x0, box->x1), gap_to(circle->y0, box->y0, box->y1),
                     circle->radius);
}

INLINE bool shapes_meet(const graze_shape *a, const graze_shape *b)
{
    if (a->kind == GRAZE_BOX && b->kind == GRAZE_BOX)
        return a->x0 < b->x1 && b->x0 < a->x1 && a->y0 < b->y1 && b->y0 < a->y1;
    if (a->kind == GRAZE_BOX) return circle_meets_box(b, a);
    if (b->kind == GRAZE_BOX) return circle_meets_box(a, b);
    return is_within(a->x0 - b->x0, a->y0 - b->y0, a->radius + b->radius);
}

void find_all_pairs(const graze_shape *shapes, uint32_t count, graze_pairs *out)
{
    uint32_t found = 0;
    for (uint32_t a = 0; a < count; a++) {
        for (uint32_t b = a + 1; b < count; b++) {
            if (!shapes_meet(&shapes[a], &shapes[b]) || found == out->capacity) continue;
            out->a[found] = a;
            out->b[found++] = b;
        }
    }
    out->count = found;
}
