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
    if (work->action != VERB_PAIRS)
        return graze_find_contacts(work->workspace, work->a, b, &work->options, hits);
    graze_pairs found = {.a = hits->a, .b = hits->b, .capacity = hits->capacity};
    graze_status status = graze_find_pairs(work->workspace, work->a, b, &work->options, &found);
    hits->count = found.count, hits->total = found.total;
    return status;
}

/* All the columns lie in one block, which starts at `a`. */
static graze_status reserve(job *work, uint32_t capacity)
{
    graze_hits *hits = &work->hits;
    graze_real **reals[] = {&hits->nx, &hits->ny, &hits->x, &hits->y,
                            work->action == VERB_SWEEP ? &hits->t : &hits->depth};
    size_t real_count = work->action == VERB_PAIRS ? 0 : sizeof reals / sizeof reals[0];

    free(hits->a);
    *hits = (graze_hits){.capacity = capacity};
    hits->a = calloc(capacity, 2 * sizeof(uint32_t) + real_count * sizeof(graze_real));
    if (!hits->a) return GRAZE_NO_MEMORY;
    hits->b = hits->a + capacity;
    for (size_t i = 0; i < real_count; i++)
        *reals[i] = (graze_real *)(hits->b + capacity) + i * capacity;
    return GRAZE_OK;
}

graze_status job_start(job *work)
{
    work->options.swept = work->action == VERB_SWEEP;
    const graze_jobs jobs = jobs_on_threads(&work->threads);
    graze_status status = graze_workspace_create(
        work->a->count < work->b->count ? work->a->count : work->b->count, &work->workspace);
    if (status == GRAZE_OK && work->threads > 1)
        status = graze_workspace_set_jobs(work->workspace, &jobs);
    if (status == GRAZE_OK) status = refuse_too_many_hits(work, &work->hits.total);
    if (status != GRAZE_OK) return status;
    status = reserve(work, 2 * (work->a->count + work->b->count) + 1024);
    if (status == GRAZE_OK) status = run(work);
    if (status != GRAZE_FULL || work->hits.total > JOB_MAX_PAIRS) return status;
    /* Jobs that outgrow their share of the output run twice. */
    const uint32_t total = (uint32_t)work->hits.total;
    status = reserve(work, work->threads > 1 ? total + total / 2 : total);
    return status == GRAZE_OK ? run(work) : status;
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
