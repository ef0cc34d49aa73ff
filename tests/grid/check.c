#include "tests/grid/check.h"

#include <stdlib.h>

graze_shapes scattered_set(rng *random, uint32_t kind, uint32_t count, bool whole)
{
    scatter where = {.spread = 3 * sqrt(count), .size = 12, .speed = 10, .whole = whole};
    return columns_of(kind, random_shapes(random, kind, &where, count), count);
}

void check_search_gives(const grid_search *search, const graze_pairs *expected, const char *name)
{
    graze_grid *grid = guarded_grid(search->held.count);
    grid_search mine = *search;
    FOR_EACH_BACKEND(backend) {
        mine.options.backend = backend;
        cr_assert_eq(graze_grid_build(grid, &mine.held, &mine.options), GRAZE_OK, "%s", name);
        const char *fault = judge_search(grid, &mine, expected);
        cr_assert_null(fault,
                       "%s: search %d on %s, %u held of kind %u, %u asked of kind %u, "
                       "touching %d, swept %d, cell %g: %s",
                       name, mine.kind, graze_backend_name(backend), mine.held.count,
                       mine.held.kind, mine.asked.count, mine.asked.kind, mine.options.touching,
                       mine.options.swept, from_real(mine.options.cell_size), fault);
    }
}

uint32_t check_search(const grid_search *search, const char *name)
{
    size_t mark = guarded_mark();
    graze_pairs expected = all_pairs(search);
    check_search_gives(search, &expected, name);
    guarded_release(mark);
    return expected.count;
}

typedef struct numbered_box {
    graze_real x0, y0, x1, y1;
    uint32_t index;
} numbered_box;

static int by_min_x(const void *first, const void *second)
{
    const numbered_box *a = first, *b = second;
    return (a->x0 > b->x0) - (a->x0 < b->x0);
}

graze_pairs sort_and_sweep(const graze_shapes *set, uint32_t capacity)
{
    numbered_box *boxes = guarded_alloc(set->count * sizeof *boxes), *end = boxes + set->count;
    for (uint32_t i = 0; i < set->count; i++)
        boxes[i] = (numbered_box){set->x0[i], set->y0[i], set->x1[i], set->y1[i], i};
    qsort(boxes, set->count, sizeof *boxes, by_min_x);
    graze_pairs pairs = guarded_pairs(capacity);
    for (const numbered_box *a = boxes; a < end; a++)
        for (const numbered_box *b = a + 1; b < end && b->x0 <= a->x1; b++) {
            if ((b->y0 > a->y1) | (a->y0 > b->y1)) continue;
            pairs.a[pairs.count] = a->index < b->index ? a->index : b->index;
            pairs.b[pairs.count++] = a->index < b->index ? b->index : a->index;
        }
    pairs.total = pairs.count;
    sort_pairs(&pairs);
    return pairs;
}
