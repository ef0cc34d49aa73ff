#include "tools/job.h"

#include "tools/estimate.h"
#include "tools/median.h"
#include "tools/threads.h"

#include <stdlib.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <time.h>
#endif

static graze_status run(job *work)
{
    const graze_shapes *b = work->a == work->b ? NULL : work->b;
    graze_hits *hits = &work->hits;
    if (work->action == VERB_NEAREST) {
        graze_status status = graze_find_nearest(work->workspace, work->a, b, work->near.k,
                                                 work->near.within, &work->options, &work->gaps);
        hits->count = work->gaps.count;
        return status;
    }
    if (work->action != VERB_PAIRS)
        return graze_find_contacts(work->workspace, work->a, b, &work->options, hits);
    graze_pairs found = {.a = hits->a, .b = hits->b, .capacity = hits->capacity};
    graze_status status = graze_find_pairs(work->workspace, work->a, b, &work->options, &found);
    hits->count = found.count, hits->total = found.total;
    return status;
}

/* All the columns lie in one block, which starts at `hits.a`. */
static graze_status reserve(job *work, uint32_t capacity)
{
    enum { REALS = 5 };
    graze_hits *hits = &work->hits;
    graze_gaps *gaps = &work->gaps;
    graze_real **of_hits[REALS] = {&hits->nx, &hits->ny, &hits->x, &hits->y,
                                   work->action == VERB_SWEEP ? &hits->t : &hits->depth};
    graze_real **of_gaps[REALS] = {&gaps->distance, &gaps->ax, &gaps->ay, &gaps->bx, &gaps->by};
    graze_real ***reals = work->action == VERB_NEAREST ? of_gaps : of_hits;
    size_t real_count = work->action == VERB_PAIRS ? 0 : REALS;

    free(hits->a);
    *hits = (graze_hits){.capacity = capacity};
    hits->a = calloc(capacity, 2 * sizeof(uint32_t) + real_count * sizeof(graze_real));
    if (!hits->a) return GRAZE_NO_MEMORY;
    hits->b = hits->a + capacity;
    *gaps = (graze_gaps){hits->a, hits->b, .capacity = capacity};
    for (size_t i = 0; i < real_count; i++)
        *reals[i] = (graze_real *)(hits->b + capacity) + i * capacity;
    return GRAZE_OK;
}

static graze_status find_neighbours(job *work)
{
    const uint32_t each = work->near.k < work->b->count ? work->near.k : work->b->count;
    work->hits.total = (uint64_t)work->a->count * each;
    if (work->hits.total > JOB_MAX_PAIRS) return GRAZE_FULL;
    graze_status status = reserve(work, (uint32_t)work->hits.total + 1);
    return status == GRAZE_OK ? run(work) : status;
}

static graze_status find_hits(job *work)
{
    graze_status status = refuse_too_many_hits(work, &work->hits.total);
    if (status != GRAZE_OK) return status;
    status = reserve(work, 2 * (work->a->count + work->b->count) + 1024);
    if (status == GRAZE_OK) status = run(work);
    if (status != GRAZE_FULL || work->hits.total > JOB_MAX_PAIRS) return status;
    /* Jobs that outgrow their share of the output run twice. */
    const uint32_t total = (uint32_t)work->hits.total;
    status = reserve(work, work->threads > 1 ? total + total / 2 : total);
    return status == GRAZE_OK ? run(work) : status;
}

graze_status job_start(job *work)
{
    const bool is_nearest = work->action == VERB_NEAREST;
    work->options.swept = work->action == VERB_SWEEP;
    const graze_jobs jobs = jobs_on_threads(&work->threads);
    const graze_shapes *gridded =
        !is_nearest && work->a->count < work->b->count ? work->a : work->b;
    graze_status status = graze_workspace_create(gridded->count, &work->workspace);
    if (status == GRAZE_OK && work->threads > 1)
        status = graze_workspace_set_jobs(work->workspace, &jobs);
    if (status != GRAZE_OK) return status;
    return is_nearest ? find_neighbours(work) : find_hits(work);
}

static double now_ms(void)
{
#ifdef _WIN32
    LARGE_INTEGER ticks, per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return 1e3 * (double)ticks.QuadPart / (double)per_second.QuadPart;
#else
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
#endif
}

graze_status job_time(job *work, uint32_t repeat, double *median_ms)
{
    double *times = calloc(repeat, sizeof *times);
    if (!times) return GRAZE_NO_MEMORY;
    graze_status status = GRAZE_OK;
    for (uint32_t i = 0; i < repeat && status == GRAZE_OK; i++) {
        double start = now_ms();
        status = run(work);
        times[i] = now_ms() - start;
    }
    *median_ms = median(times, repeat);
    free(times);
    return status;
}

void job_free(job *work)
{
    graze_workspace_destroy(work->workspace);
    free(work->hits.a);
}
