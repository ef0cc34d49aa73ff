#include "tools/estimate.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A sample is as likely to say too few as too many, so a scene just within the limit is refused
 * about once in 2^SAMPLES, and one well within it never. */
enum { SAMPLES = 20, ENOUGH_HITS = 5000, FEWEST_SHAPES = 128, LEAST_STRIDE = 32 };

enum { WORD_COLUMNS = 10 };

typedef struct sample {
    graze_shapes shapes;
    uint32_t *memory;
} sample;

static uint32_t random_below(uint64_t *seed, uint32_t limit)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((*seed >> 32) * limit >> 32);
}

static void *pick_rows(const void *column, size_t size, const uint32_t *rows, uint32_t count,
                       void *to)
{
    for (size_t k = 0; column && k < count; k++)
        memcpy((char *)to + k * size, (const char *)column + rows[k] * size, size);
    return column ? to : NULL;
}

/* One shape at random from each run of `stride`, or so. */
static bool take_sample(const graze_shapes *all, uint32_t stride, uint64_t *seed, sample *out)
{
    const uint32_t count = (all->count + stride - 1) / stride;
    uint32_t *rows = calloc(count, (WORD_COLUMNS + 2) * sizeof *rows);
    *out = (sample){*all, rows};
    if (!rows) return false;
    for (uint64_t k = 0; k < count; k++) {
        uint32_t first = (uint32_t)(k * all->count / count),
                 end = (uint32_t)((k + 1) * all->count / count);
        rows[k] = first + random_below(seed, end - first);
    }
    graze_shapes *some = &out->shapes;
    uint32_t *next = rows + count;
    const graze_real **reals[] = {&some->x0,     &some->y0, &some->x1, &some->y1,
                                  &some->radius, &some->dx, &some->dy};
    const uint32_t **words[] = {&some->asset, &some->layer, &some->mask};
    for (size_t c = 0; c < sizeof reals / sizeof *reals; c++, next += count)
        *reals[c] = pick_rows(*reals[c], sizeof(graze_real), rows, count, next);
    for (size_t c = 0; c < sizeof words / sizeof *words; c++, next += count)
        *words[c] = pick_rows(*words[c], sizeof(uint32_t), rows, count, next);
    some->kinds = pick_rows(some->kinds, 1, rows, count, next), some->count = count;
    return true;
}

static double possible_pairs(const graze_shapes *a, const graze_shapes *b)
{
    return a == b ? (double)a->count * (a->count - 1.0) / 2 : (double)a->count * b->count;
}

typedef struct estimate {
    uint64_t found; /* in the sample */
    double hits;    /* in the scene */
} estimate;

static graze_status estimate_hits(const job *work, uint32_t stride, uint64_t *seed, estimate *out)
{
    const bool is_one_set = work->a == work->b;
    sample a = {.memory = NULL}, b = {.memory = NULL};
    graze_status status = GRAZE_NO_MEMORY;
    if (take_sample(work->a, stride, seed, &a) &&
        (is_one_set || take_sample(work->b, stride, seed, &b))) {
        graze_pairs found = {.capacity = 0};
        status = graze_find_pairs(work->workspace, &a.shapes, is_one_set ? NULL : &b.shapes,
                                  &work->options, &found);
        double share = possible_pairs(&a.shapes, is_one_set ? &a.shapes : &b.shapes) /
                       possible_pairs(work->a, work->b);
        *out = (estimate){found.total, (double)found.total / share};
    }
    free(a.memory), free(b.memory);
    return status == GRAZE_FULL ? GRAZE_OK : status;
}

graze_status refuse_too_many_hits(const job *work, uint64_t *hits)
{
    if (possible_pairs(work->a, work->b) <= JOB_MAX_PAIRS) return GRAZE_OK;
    uint32_t stride =
        (work->a->count > work->b->count ? work->a : work->b)->count / FEWEST_SHAPES + 1;
    uint64_t seed = 1;
    double sum = 0;
    for (uint32_t taken = 0; taken < SAMPLES;) {
        estimate next;
        graze_status status = estimate_hits(work, stride, &seed, &next);
        if (status != GRAZE_OK) return status;
        if (taken == 0 && next.found < ENOUGH_HITS && stride >= 2 * LEAST_STRIDE) {
            stride /= 2;
            continue;
        }
        if (next.hits <= JOB_MAX_PAIRS) return GRAZE_OK;
        sum += next.hits, taken++;
    }
    *hits = (uint64_t)llround(sum / SAMPLES);
    return GRAZE_FULL;
}
