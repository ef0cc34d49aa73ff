/* A frame of 200,000 circles on OpenMP's threads. Any job system with a parallel-for will do. */
#include <graze/graze.h>
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>

enum { CIRCLES = 200000, SIDE = 8000, ROOM = 2 * CIRCLES };

static void parallel_for(void *context, uint32_t count, graze_job *job, void *work)
{
    (void)context;
#pragma omp parallel for schedule(dynamic)
    for (uint32_t index = 0; index < count; index++) job(work, index);
}

typedef struct contacts {
    uint32_t a[ROOM], b[ROOM];
    float depth[ROOM];
} contacts;

/* Times some frames, and returns the number of contacts. */
static uint32_t find_contacts(graze_workspace *workspace, const graze_shapes *circles,
                              contacts *out, uint32_t threads)
{
    graze_hits hits = {.a = out->a, .b = out->b, .depth = out->depth, .capacity = ROOM};
    graze_jobs jobs = {.parallel_for = parallel_for, .workers = threads};
    graze_status status = graze_workspace_set_jobs(workspace, &jobs);
    double start = omp_get_wtime();
    for (int frame = 0; frame < 20 && !status; frame++)
        status = graze_find_contacts(workspace, circles, NULL, NULL, &hits);
    if (status) fprintf(stderr, "%s\n", graze_status_message(status)), exit(1);
    printf("%u contacts in %.1f ms a frame; threads: %u\n", hits.count,
           1000 * (omp_get_wtime() - start) / 20, threads);
    return hits.count;
}

int main(void)
{
    static float x[CIRCLES], y[CIRCLES], radius[CIRCLES];
    static contacts alone, together;
    for (uint32_t i = 0, random = 1; i < CIRCLES; i++) {
        random = random * 1664525 + 1013904223, x[i] = (float)(random >> 8) / 16777216 * SIDE;
        random = random * 1664525 + 1013904223, y[i] = (float)(random >> 8) / 16777216 * SIDE;
        radius[i] = 6;
    }
    graze_shapes circles = graze_circles(x, y, radius, CIRCLES);
    graze_workspace *workspace;
    if (graze_workspace_create(CIRCLES, &workspace) != GRAZE_OK) return 1;

    uint32_t count = find_contacts(workspace, &circles, &alone, 1);
    int same =
        find_contacts(workspace, &circles, &together, (uint32_t)omp_get_max_threads()) == count;
    for (uint32_t i = 0; i < count; i++)
        same &= alone.a[i] == together.a[i] && alone.b[i] == together.b[i] &&
                alone.depth[i] == together.depth[i];
    puts(same ? "The results are the same, row for row." : "The results differ.");
    graze_workspace_destroy(workspace);
    return !same;
}
