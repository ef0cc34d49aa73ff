/* world/interleaved/...: two kinds of call by turns, beside the same calls made apart. */
#include "worlds.h"

enum { MOVERS, TARGETS, SCENERY, BYSTANDERS, GROUPS };
enum { CALLS = 500, BODIES = 10000, SIDE = 4000 };

typedef struct arena arena;
typedef void arena_call(arena *a, uint32_t k);

typedef struct interleaving {
    const char *name;
    arena_call *first, *second;
    bool in_callbacks; /* the first is a step, and its callbacks make the second */
} interleaving;

struct arena {
    graze_world *world;
    const interleaving *job;
    bool by_turns;
    uint32_t callbacks;
    uint64_t seeds[2], found;
    graze_body bodies[GROUPS][BODIES];
    void *start;
};

static float somewhere(uint64_t *seed) { return bench_between(seed, 0, SIDE); }

static void query_slots(arena *a, uint32_t group, uint32_t slots)
{
    float x = somewhere(&a->seeds[slots != 0]), y = somewhere(&a->seeds[slots != 0]);
    graze_shape blast = graze_circle(x, y, 20);
    graze_shapes one = graze_one(&blast);
    graze_pairs counted = {0};
    graze_world_query(a->world, &(graze_targets){.group = group, .slots = slots}, &one, NULL,
                      &counted);
    a->found += counted.total;
}

static void query_targets(arena *a, uint32_t k) { (void)k, query_slots(a, TARGETS, 0); }
static void query_sensors(arena *a, uint32_t k) { (void)k, query_slots(a, TARGETS, 2); }
static void query_scenery(arena *a, uint32_t k) { (void)k, query_slots(a, SCENERY, 0); }

static void cast_at_targets(arena *a, uint32_t k)
{
    graze_shape ray = {.kind = GRAZE_POINT, .x0 = somewhere(a->seeds), .y0 = (float)k, .dy = SIDE};
    graze_shapes one = graze_one(&ray);
    graze_hits counted = {0};
    graze_world_cast(a->world, &(graze_targets){.group = TARGETS}, &one, NULL, &counted);
}

static void move_mover(arena *a, uint32_t k)
{
    bench_ok(graze_body_move(a->world, a->bodies[MOVERS][k], 1, 1, NULL, NULL));
}

static void kill_target(arena *a, uint32_t k)
{
    bench_ok(graze_body_remove(a->world, a->bodies[TARGETS][k]));
}
static void kill_bystander(arena *a, uint32_t k)
{
    bench_ok(graze_body_remove(a->world, a->bodies[BYSTANDERS][k]));
}

static void shift_target(arena *a, uint32_t k)
{
    bench_ok(graze_body_set_position(a->world, a->bodies[TARGETS][k], (float)(8 * k),
                                     somewhere(&a->seeds[1])));
}

static void add_scenery(arena *a, uint32_t k)
{
    bench_body(a->world, SCENERY, graze_circle(0, 0, 4), (float)(8 * k), somewhere(&a->seeds[1]));
}

static void on_event(graze_world *world, const graze_event *event, void *context)
{
    arena *a = context;
    (void)world;
    if (event->relationship != 0 || !a->job->in_callbacks) return;
    if (a->by_turns) a->job->second(a, a->callbacks);
    a->callbacks++;
}

/* Each run begins after a step, with every grid built. */
static void reset_arena(void *state, uint32_t frame)
{
    arena *a = state;
    bench_ok(graze_world_restore(a->world, a->start, graze_world_snapshot_size(a->world)));
    a->seeds[0] = a->seeds[1] = frame;
    query_targets(a, 0), query_scenery(a, 0);
    a->callbacks = 0, a->found = 0;
    for (uint32_t k = 0; a->job->in_callbacks && k < BODIES; k++)
        bench_ok(graze_body_set_position(a->world, a->bodies[MOVERS][k], (float)(k % 100 * 40 + 10),
                                         (float)(k - k % 100) * 0.4F));
}

static void make_calls(arena *a, bool by_turns)
{
    const interleaving *job = a->job;
    a->by_turns = by_turns;
    if (job->in_callbacks) bench_ok(graze_world_step(a->world, NULL, NULL));
    for (uint32_t k = 0; !job->in_callbacks && k < CALLS; k++) {
        job->first(a, k);
        if (by_turns) job->second(a, k);
    }
    for (uint32_t k = 0; !by_turns && k < (job->in_callbacks ? a->callbacks : CALLS); k++)
        job->second(a, k);
    /* What has been put off is paid for. */
    if (job->first) job->first(a, 0);
}

static void call_by_turns(void *state, const graze_options *options)
{
    (void)options, make_calls(state, true);
}
static void call_apart(void *state, const graze_options *options)
{
    (void)options, make_calls(state, false);
}

/* What queries find depends on the order, and where the movers end does not. */
static bench_digest digest_arena(void *state)
{
    return bench_digest_group(((arena *)state)->world, MOVERS);
}

static void interleaved_case(bench *b, const bench_case *self)
{
    arena *a = bench_alloc(b, 1, sizeof *a);
    const graze_group_desc groups[] = {[MOVERS] = {.bodies = BODIES},
                                       [TARGETS] = {.bodies = BODIES, .extra_shapes = 1},
                                       [SCENERY] = {.bodies = BODIES + CALLS, .is_static = true},
                                       [BYSTANDERS] = {.bodies = BODIES}};
    const graze_relationship_desc relationships[] = {{.first = MOVERS,
                                                      .second = TARGETS,
                                                      .swept = true,
                                                      .response.kind = GRAZE_MOVE_FIRST,
                                                      .events = GRAZE_OCCURRED,
                                                      .callback = on_event,
                                                      .context = a},
                                                     {.first = BYSTANDERS,
                                                      .second = BYSTANDERS,
                                                      .events = GRAZE_STARTED | GRAZE_ENDED,
                                                      .callback = on_event,
                                                      .context = a}};
    const graze_world_desc desc = {
        .groups = groups, .group_count = GROUPS, .relationships = 2, .pairs = 8 * BODIES};
    a->world = bench_world(b, &desc, relationships), a->job = self->data;
    for (uint32_t k = 0; k < GROUPS * BODIES; k++) {
        uint32_t group = k / BODIES, row = k % BODIES;
        float x = group == MOVERS ? (float)(row % 100 * 40) : somewhere(a->seeds);
        float y = group == MOVERS ? (float)(row - row % 100) * 0.4F : somewhere(a->seeds);
        a->bodies[group][row] = bench_body(a->world, group, graze_circle(0, 0, 4), x, y);
    }
    graze_shape sensor = graze_circle(0, 5, 2);
    graze_body watcher = a->bodies[TARGETS][BODIES - 1];
    bench_ok(graze_body_set_shape(a->world, watcher, 1, &sensor));
    bench_ok(graze_body_set_default(a->world, watcher, 1, false));
    bench_ok(graze_world_step(a->world, NULL, NULL));
    a->start = bench_alloc(b, graze_world_snapshot_size(a->world), 1);
    bench_ok(graze_world_save(a->world, a->start, graze_world_snapshot_size(a->world)));

    bench_backend(b, graze_backend_at(0),
                  (bench_impl){a, reset_arena, call_by_turns, .digest = digest_arena});
    bench_baseline(b, "apart", (bench_impl){a, reset_arena, call_apart, .digest = digest_arena});
    bench_measure(b);
}

void bench_add_interleavings(bench_suite *suite)
{
    static const interleaving jobs[] = {{"move-query", move_mover, query_targets, false},
                                        {"selectors", query_targets, query_sensors, false},
                                        {"move-remove", move_mover, kill_bystander, false},
                                        {"callbacks", NULL, query_targets, true},
                                        {"query-kill", query_targets, kill_target, false},
                                        {"query-shift", query_targets, shift_target, false},
                                        {"cast-shift", cast_at_targets, shift_target, false},
                                        {"query-build", query_scenery, add_scenery, false}};
    for (size_t k = 0; k < sizeof jobs / sizeof *jobs; k++)
        bench_add(suite, interleaved_case, "world/interleaved/%s", jobs[k].name)->data = &jobs[k];
}
