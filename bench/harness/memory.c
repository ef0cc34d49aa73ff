/* Memory and objects that last as long as a case. */
#include "harness.h"

#include <stdlib.h>

enum { CACHE_LINE = 64, PAGE = 4096 };

struct cleanup {
    void (*release)(void *object);
    void *object;
    cleanup *earlier;
};

void *must_allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (!memory) bench_fail("out of memory");
    return memory;
}

void bench_defer(bench *b, void (*release)(void *object), void *object)
{
    cleanup *latest = must_allocate(1, sizeof *latest);
    *latest = (cleanup){release, object, b->cleanups};
    b->cleanups = latest;
}

void release_all(bench *b)
{
    while (b->cleanups) {
        cleanup *latest = b->cleanups;
        b->cleanups = latest->earlier;
        latest->release(latest->object);
        free(latest);
    }
}

/* Each block starts at another place in its page. Columns that all began at the same place would
 * compete for one set of the cache, and times would depend on the allocator's luck. */
void *bench_alloc(bench *b, size_t count, size_t size)
{
    char *block = must_allocate(count * size + PAGE, 1);
    bench_defer(b, free, block);
    uintptr_t place = (uintptr_t)b->allocations++ * 5 * CACHE_LINE;
    return block + (place - (uintptr_t)block) % PAGE;
}

graze_grid *bench_grid(bench *b, uint32_t capacity)
{
    graze_grid *grid = NULL;
    size_t size = graze_grid_size(capacity);
    bench_ok(graze_grid_init(bench_alloc(b, size, 1), size, capacity, &grid));
    return grid;
}

graze_pairs bench_pairs(bench *b, uint32_t capacity)
{
    graze_pairs pairs = {.capacity = capacity};
    pairs.a = bench_alloc(b, capacity, sizeof *pairs.a);
    pairs.b = bench_alloc(b, capacity, sizeof *pairs.b);
    return pairs;
}

graze_hits bench_hits(bench *b, uint32_t capacity)
{
    graze_pairs pairs = bench_pairs(b, capacity);
    graze_hits hits = {.a = pairs.a, .b = pairs.b, .capacity = capacity};
    hits.outcome = bench_alloc(b, capacity, sizeof *hits.outcome);
    float **reals[] = {&hits.t, &hits.nx, &hits.ny, &hits.depth, &hits.x, &hits.y};
    for (size_t k = 0; k < sizeof reals / sizeof *reals; k++)
        *reals[k] = bench_alloc(b, capacity, sizeof(float));
    return hits;
}

graze_gaps bench_gaps(bench *b, uint32_t capacity)
{
    graze_pairs pairs = bench_pairs(b, capacity);
    graze_gaps gaps = {.a = pairs.a, .b = pairs.b, .capacity = capacity};
    float **reals[] = {&gaps.distance, &gaps.ax, &gaps.ay, &gaps.bx, &gaps.by};
    for (size_t k = 0; k < sizeof reals / sizeof *reals; k++)
        *reals[k] = bench_alloc(b, capacity, sizeof(float));
    return gaps;
}
