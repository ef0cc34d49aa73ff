/* Every call that takes jobs gives the same rows in the same order, for any workers and any order
 * of jobs, whether its output is roomy, exact, short or absent. The last crew is real threads.
 *
 * With the argument "threads" only that one runs, for ThreadSanitizer. */
#include "tests/support/shuffled_jobs.h"
#include "tests/support/support.h"

#include <graze/graze.h>
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { THREADS = 4, SHAPES = 20000, QUERIES = 5000 };

typedef struct shared_jobs {
    graze_job *job;
    void *work;
    uint32_t count;
    atomic_uint next;
} shared_jobs;

static void *take_jobs(void *argument)
{
    shared_jobs *shared = argument;
    /* A relaxed count orders nothing, so it hides no race. */
    for (uint32_t k;
         (k = atomic_fetch_add_explicit(&shared->next, 1, memory_order_relaxed)) < shared->count;
         sched_yield())
        shared->job(shared->work, k);
    return NULL;
}

static void run_on_threads(void *context, uint32_t count, graze_job *job, void *work)
{
    shared_jobs shared = {job, work, count, 0};
    pthread_t threads[THREADS];
    for (int k = 0; k < THREADS; k++)
        if (pthread_create(&threads[k], NULL, take_jobs, &shared)) abort();
    for (int k = 0; k < THREADS; k++) pthread_join(threads[k], NULL);
    ((job_shuffler *)context)->jobs_run += count;
}

typedef struct scene {
    const char *name;
    graze_shapes held, asked;
    graze_options options;
} scene;

typedef struct containers {
    graze_grid *grid;
    graze_workspace *workspace;
} containers;

typedef enum call {
    GRID_PAIRS,
    GRID_QUERY,
    FIND_PAIRS,
    FIND_PAIRS_OF_TWO,
    FIND_CONTACTS,
    FIND_CONTACTS_OF_TWO,
    CAST_FIRST,
    CAST_ALL,
    CAST_ANY,
    GRID_NEAREST,
    FIND_NEAREST,
    CALLS
} call;

static graze_status find_pairs(call which, const scene *in, containers with, graze_pairs *out)
{
    if (which == GRID_PAIRS) return graze_grid_pairs(with.grid, &in->options, out);
    if (which == GRID_QUERY) return graze_grid_query(with.grid, &in->asked, &in->options, out);
    return graze_find_pairs(with.workspace, &in->held, which == FIND_PAIRS ? NULL : &in->asked,
                            &in->options, out);
}

static graze_status find_hits(call which, const scene *in, containers with, graze_hits *out)
{
    if (which == CAST_FIRST) return graze_grid_cast(with.grid, &in->asked, NULL, &in->options, out);
    if (which == CAST_ALL)
        return graze_grid_cast_all(with.grid, &in->asked, NULL, &in->options, out);
    if (which == FIND_CONTACTS)
        return graze_find_contacts(with.workspace, &in->held, NULL, &in->options, out);
    return graze_find_contacts(with.workspace, &in->asked, &in->held, &in->options, out);
}

/* Five columns of the hits stand for those of the gaps. */
static graze_status find_nearest(call which, const scene *in, containers with, graze_hits *out)
{
    graze_gaps gaps = {out->a, out->b,  out->t,  out->x,
                       out->y, out->nx, out->ny, .capacity = out->capacity};
    const graze_shapes asked = slice_of(&in->asked, 0, QUERIES / 5);
    const graze_status status =
        which == GRID_NEAREST
            ? graze_grid_nearest(with.grid, &asked, NULL, 3, GRAZE_REAL(12), &in->options, &gaps)
            : graze_find_nearest(with.workspace, &asked, NULL, 2, GRAZE_REAL_MAX, &in->options,
                                 &gaps);
    out->outcome = NULL, out->depth = NULL, out->count = gaps.count, out->total = gaps.total;
    return status;
}

static graze_hits make_call(call which, const scene *in, containers with, uint32_t capacity)
{
    graze_hits hits = guarded_hits(capacity);
    graze_pairs pairs = {hits.a, hits.b, .capacity = capacity};
    graze_status status;
    if (which == CAST_ANY) {
        const uint32_t words = GRAZE_BIT_WORDS(in->asked.count);
        hits = (graze_hits){.a = guarded_pairs(words).a, .count = words, .total = words};
        status = graze_grid_cast_any(with.grid, &in->asked, NULL, &in->options, hits.a, words);
    } else if (which >= GRID_NEAREST) {
        status = find_nearest(which, in, with, &hits);
    } else if (which < FIND_CONTACTS) {
        status = find_pairs(which, in, with, &pairs);
        hits = (graze_hits){hits.a, hits.b, .count = pairs.count, .total = pairs.total};
    } else {
        status = find_hits(which, in, with, &hits);
    }
    if (status == (hits.total > hits.count ? GRAZE_FULL : GRAZE_OK)) return hits;
    printf("FAILED: %s, call %d: %s\n", in->name, which, graze_status_message(status));
    exit(EXIT_FAILURE);
}

static containers containers_for(const scene *in, const graze_jobs *jobs)
{
    const size_t size = graze_workspace_size(in->held.count);
    containers made = {guarded_grid(in->held.count), NULL};
    if (graze_workspace_init(guarded_alloc(size), size, in->held.count, &made.workspace) ||
        graze_workspace_set_jobs(made.workspace, jobs) || graze_grid_set_jobs(made.grid, jobs) ||
        graze_grid_build(made.grid, &in->held, &in->options))
        abort();
    return made;
}

static uint32_t some_capacity(rng *random, uint64_t total)
{
    const uint64_t choices[] = {2 * total + 9, total, total - (total > 0), total / 3, 1, 0};
    return (uint32_t)choices[random_below(random, sizeof choices / sizeof *choices)];
}

static bool scene_is_the_same(scene in, const graze_jobs *jobs, rng *random)
{
    const job_shuffler *crew = jobs->context;
    const size_t mark = guarded_mark();
    const containers alone = containers_for(&in, NULL), together = containers_for(&in, jobs);
    bool same = true;
    for (call which = 0; which < CALLS && same; which++) {
        in.options.sorted = random_one_in(random, 3);
        const uint32_t capacity = some_capacity(random, make_call(which, &in, alone, 0).total),
                       before = crew->jobs_run;
        const graze_hits expected = make_call(which, &in, alone, capacity),
                         got = make_call(which, &in, together, capacity);
        same = same_hits(&expected, &got) && (crew->jobs_run > before) == (jobs->workers > 1);
        if (!same)
            printf("FAILED: %s, call %d, %u workers, room for %u of %u\n", in.name, which,
                   jobs->workers, capacity, (unsigned)expected.total);
    }
    guarded_release(mark);
    return same;
}

static graze_shapes scattered(rng *random, uint32_t kind, uint32_t count, double size)
{
    const scatter where = {.spread = 1500, .size = size, .speed = 12};
    return columns_of(kind, random_shapes(random, kind, &where, count), count);
}

/* Its first boxes are so large that they overfill the first share, and the last are an island. */
static graze_shapes lopsided_boxes(rng *random)
{
    const scatter field = {.spread = 1500, .size = 12},
                  island = {6000, 6000, .spread = 40, .size = 1};
    graze_shape *rows = random_shapes(random, GRAZE_BOX, &field, SHAPES);
    for (uint32_t i = 0; i < 300; i++)
        rows[i].y0 = GRAZE_REAL(-1500), rows[i].y1 = GRAZE_REAL(1500);
    for (uint32_t i = SHAPES / 2; i < SHAPES; i++)
        rows[i] = random_shape(random, GRAZE_BOX, &island);
    return columns_of(GRAZE_BOX, rows, SHAPES);
}

static uint32_t make_scenes(rng *random, scene *scenes)
{
    const graze_shapes circles = scattered(random, GRAZE_CIRCLE, QUERIES, 12);
    scenes[0] = (scene){"boxes",
                        scattered(random, GRAZE_BOX, SHAPES, 20),
                        scattered(random, GRAZE_BOX, QUERIES, 12),
                        {0}};
    scenes[1] = (scene){"circles", scattered(random, GRAZE_CIRCLE, SHAPES, 20), circles, {0}};
    scenes[2] = (scene){
        "swept and filtered", scattered(random, GRAZE_MIXED, SHAPES, 12), circles, {.swept = 1}};
    add_filters(random, &scenes[2].held);
    scenes[3] = (scene){"lopsided", lopsided_boxes(random), circles, {.touching = 1}};
    return 4;
}

static uint64_t hash_of_steps(const graze_jobs *jobs)
{
    const graze_group_desc groups[] = {{.bodies = SHAPES, .kind = GRAZE_CIRCLE},
                                       {.bodies = 200, .kind = GRAZE_CIRCLE}};
    const graze_world_desc desc = {groups, .group_count = 2, .relationships = 4, .pairs = SHAPES,
                                   .events = 2 * SHAPES};
    graze_world *world;
    if (graze_world_create(&desc, &world) || graze_world_set_jobs(world, jobs) ||
        graze_relationship_add(world, &(graze_relationship_desc){.response.kind = GRAZE_MOVE_BOTH},
                               NULL) ||
        graze_relationship_add(
            world, &(graze_relationship_desc){.second = 1, .events = GRAZE_OCCURRED}, NULL))
        abort();
    graze_crowd *crowd;
    if (graze_crowd_create(SHAPES, 4 * SHAPES, &crowd) || graze_crowd_set_jobs(crowd, jobs) ||
        graze_world_set_crowd(world, crowd) ||
        graze_relationship_add(world, &(graze_relationship_desc){.response.kind = GRAZE_SEPARATE},
                               NULL) ||
        graze_relationship_add(
            world, &(graze_relationship_desc){.second = 1, .response.kind = GRAZE_MOVE_FIRST},
            NULL))
        abort();
    rng random = {3};
    for (uint32_t i = 0; i < SHAPES + 200; i++) {
        graze_body_desc body = {.shape = graze_circle(0, 0, GRAZE_REAL(6))};
        body.x = to_real(random_between(&random, 0, 3000)),
        body.y = to_real(random_between(&random, 0, 3000));
        if (graze_body_add(world, i >= SHAPES, &body, NULL)) abort();
    }
    const graze_event *events;
    uint32_t count;
    if (graze_world_step(world, NULL, NULL) || graze_world_take_events(world, &events, &count) ||
        count < 100)
        abort();
    uint64_t hash = count;
    for (const graze_event *e = events; e < events + count; e++)
        hash = 1000003 * hash + e->a + 31 * e->b + (uint64_t)llround(65536 * from_real(e->depth));
    graze_body_columns bodies;
    if (graze_group_columns(world, 0, &bodies)) abort();
    for (uint32_t i = 0; i < SHAPES; i++)
        hash = 1000003 * hash + (uint64_t)llround(65536 * from_real(bodies.x[i]));
    graze_world_destroy(world);
    graze_crowd_destroy(crowd);
    return hash;
}

static bool refuses_bad_jobs(void)
{
    graze_grid *grid = guarded_grid(100);
    const graze_jobs none = {.workers = 2}, idle = {run_on_threads, NULL, 0, 0},
                     reserved = {run_on_threads, NULL, 2, 1};
    return graze_grid_set_jobs(grid, &none) == GRAZE_NULL_POINTER &&
           graze_grid_set_jobs(grid, &idle) == GRAZE_BAD_VALUE &&
           graze_grid_set_jobs(grid, &reserved) == GRAZE_BAD_VALUE &&
           graze_grid_set_jobs(NULL, NULL) == GRAZE_NULL_POINTER &&
           graze_workspace_set_jobs(NULL, NULL) == GRAZE_NULL_POINTER &&
           graze_entities_set_jobs(NULL, NULL) == GRAZE_NULL_POINTER &&
           graze_world_set_jobs(NULL, NULL) == GRAZE_NULL_POINTER;
}

int main(int argc, char **argv)
{
    const bool only_threads = argc > 1 && !strcmp(argv[1], "threads");
    rng random = {1};
    scene scenes[4];
    const uint32_t scene_count = make_scenes(&random, scenes);
    job_shuffler crew = {{2}, 0};
    const graze_jobs threads = {run_on_threads, &crew, THREADS, 0};
    bool passed = refuses_bad_jobs();

    const uint32_t workers[] = {1, 2, 3, 4, 5, 7, 8, 11, 16, 23, 32, 47, 63, 64, 1000};
    for (uint32_t k = 0; !only_threads && k < sizeof workers / sizeof *workers; k++) {
        const graze_jobs jobs = shuffled_jobs(&crew, workers[k]);
        scene in = scenes[k % scene_count];
        in.options.backend = (uint8_t)graze_backend_at(random_below(&random, 4));
        passed &= scene_is_the_same(in, &jobs, &random);
    }
    for (uint32_t k = 0; k < scene_count; k++)
        passed &= scene_is_the_same(scenes[k], &threads, &random);

    const uint32_t before = crew.jobs_run;
    passed &= hash_of_steps(&threads) == hash_of_steps(NULL) && crew.jobs_run > before;
    puts(passed ? "Jobs change no result." : "FAILED");
    return !passed;
}
