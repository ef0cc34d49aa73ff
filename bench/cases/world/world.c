/* world/...: whole steps, each shown against the bare search that it is built on. */
#include "bench/cases/casts/casts.h"
#include "bench/cases/pairs/pairs.h"
#include "worlds.h"

#include <string.h>

enum { BODIES = 100000 };

static void destroy_world(void *world) { graze_world_destroy(world); }

graze_world *bench_world(bench *b, const graze_world_desc *desc,
                         const graze_relationship_desc *relationships)
{
    graze_world *world;
    bench_ok(graze_world_create(desc, &world));
    bench_defer(b, destroy_world, world);
    for (uint32_t k = 0; k < desc->relationships; k++)
        bench_ok(graze_relationship_add(world, &relationships[k], NULL));
    return world;
}

graze_body bench_body(graze_world *world, uint32_t group, graze_shape shape, float x, float y)
{
    graze_body body;
    bench_ok(
        graze_body_add(world, group, &(graze_body_desc){.shape = shape, .x = x, .y = y}, &body));
    return body;
}

bench_digest bench_digest_group(graze_world *world, uint32_t group)
{
    bench_digest digest = {0};
    graze_body body;
    for (; graze_group_at(world, group, (uint32_t)digest.count, &body) == GRAZE_OK;
         digest.count++) {
        graze_body_state state;
        bench_ok(graze_body_get(world, body, &state));
        digest.hash += bench_fold_real(bench_fold_real(digest.count, state.x), state.y);
    }
    return digest;
}

/* A world of one scene. It keeps a history, so each backend has its own. */
typedef struct stage {
    box_scene *scene;
    graze_world *world;
    graze_body_columns bodies;
    size_t bytes;
    const graze_event *events;
    uint32_t event_count;
} stage;

/* A body stands on each box's min corner. A circle is as wide as the box. */
static stage *make_stage(bench *b, box_scene *scene, graze_kind kind, uint32_t events,
                         const graze_relationship_desc *relationship)
{
    graze_group_desc group = {.bodies = scene->count, .kind = (uint8_t)kind};
    graze_world_desc desc = {.groups = &group,
                             .group_count = 1,
                             .relationships = 1,
                             .pairs = scene->count + scene->count / 10,
                             .events = events};
    stage *s = bench_alloc(b, 1, sizeof *s);
    *s = (stage){scene, bench_world(b, &desc, relationship), .bytes = graze_world_size(&desc)};
    for (uint32_t i = 0; i < scene->count; i++) {
        box home = scene->home[i];
        graze_body_desc body = {.shape.kind = kind, .user = i, .x = home.x0, .y = home.y0};
        if (kind == GRAZE_BOX)
            body.shape.x1 = home.x1 - home.x0, body.shape.y1 = home.y1 - home.y0;
        else
            body.shape.radius = (home.x1 - home.x0) / 2;
        bench_ok(graze_body_add(s->world, 0, &body, NULL));
    }
    bench_ok(graze_group_columns(s->world, 0, &s->bodies));
    return s;
}

/* This undoes any pushes too, so that a crowd never spreads out and gets easier. */
static void seek_stage(void *state, uint32_t frame)
{
    stage *s = state;
    box_scene_seek(s->scene, frame);
    memcpy(s->bodies.x, s->scene->x0, s->bodies.count * sizeof(float));
    memcpy(s->bodies.y, s->scene->y0, s->bodies.count * sizeof(float));
}

static void step_stage(void *state, const graze_options *options)
{
    stage *s = state;
    bench_ok(graze_world_step(s->world, options, NULL));
    bench_ok(graze_world_take_events(s->world, &s->events, &s->event_count));
}

static bench_digest digest_events(void *state)
{
    const stage *s = state;
    bench_digest digest = {.count = s->event_count};
    for (const graze_event *e = s->events; e < s->events + s->event_count; e++) {
        uint64_t hash = bench_fold(bench_fold(bench_fold(digest.hash, e->type), e->a), e->b);
        digest.hash = bench_fold_real(bench_fold_real(hash, e->depth), e->t);
    }
    return digest;
}

static bench_digest digest_places(void *state)
{
    const stage *s = state;
    graze_report report;
    bench_ok(graze_relationship_report(s->world, 0, &report));
    bench_digest digest = {.count = report.hits};
    for (uint32_t i = 0; i < s->bodies.count; i++)
        digest.hash += bench_fold_real(bench_fold_real(i, s->bodies.x[i]), s->bodies.y[i]);
    return digest;
}

static void uniform_case(bench *b, const bench_case *self)
{
    static const graze_relationship_desc events = {.events = GRAZE_STARTED | GRAZE_ENDED};
    static const graze_relationship_desc crowd = {.response.kind = GRAZE_MOVE_BOTH};
    box_scene *scene = box_scene_make(b, SCENE_UNIFORM, BODIES, 1);
    bool is_crowd = self->variant == GRAZE_CIRCLE;
    for (uint32_t rank = 0; graze_backend_at(rank); rank++) {
        graze_backend backend = graze_backend_at(rank);
        if (!bench_wants(b, graze_backend_name(backend))) continue;
        stage *s = is_crowd ? make_stage(b, scene, GRAZE_CIRCLE, 0, &crowd)
                            : make_stage(b, scene, GRAZE_BOX, 3 * BODIES, &events);
        bench_backend(b, backend,
                      (bench_impl){s, seek_stage, step_stage,
                                   is_crowd ? digest_places : digest_events, .bytes = s->bytes});
    }
    bench_measure(b);
}

typedef struct volley {
    stage stage; /* first, so that a volley serves as one; its bodies are the bullets */
    bullet_scene *scene;
    graze_body_columns targets;
} volley;

static void add_circles(graze_world *world, uint32_t group, const movers *set,
                        graze_body_columns *columns)
{
    for (uint32_t i = 0; i < set->count; i++) {
        graze_body_desc body = {.shape = {.kind = GRAZE_CIRCLE, .radius = set->radius[i]}};
        bench_ok(graze_body_add(world, group, &body, NULL));
    }
    bench_ok(graze_group_columns(world, group, columns));
}

static void send_on_their_way(const graze_body_columns *bodies, const movers *set)
{
    for (uint32_t i = 0; i < set->count; i++) {
        bodies->last_x[i] = set->x[i], bodies->x[i] = set->x[i] + set->dx[i];
        bodies->last_y[i] = set->y[i], bodies->y[i] = set->y[i] + set->dy[i];
    }
}

static void seek_volley(void *state, uint32_t frame)
{
    const volley *v = state;
    bullet_scene_seek(v->scene, frame);
    send_on_their_way(&v->stage.bodies, &v->scene->bullets);
    send_on_their_way(&v->targets, &v->scene->targets);
}

static void bullets_case(bench *b, const bench_case *self)
{
    (void)self;
    volley v = {.scene = bullet_scene_make(b)};
    uint32_t bullets = v.scene->bullets.count;
    const graze_group_desc groups[] = {{.bodies = bullets, .kind = GRAZE_CIRCLE},
                                       {.bodies = v.scene->targets.count, .kind = GRAZE_CIRCLE}};
    graze_world_desc desc = {.groups = groups,
                             .group_count = 2,
                             .relationships = 1,
                             .pairs = bullets,
                             .events = bullets};
    graze_relationship_desc first_hits = {
        .second = 1, .events = GRAZE_OCCURRED, .swept = true, .first_hit_only = true};
    v.stage.world = bench_world(b, &desc, &first_hits);
    add_circles(v.stage.world, 0, &v.scene->bullets, &v.stage.bodies);
    add_circles(v.stage.world, 1, &v.scene->targets, &v.targets);
    bench_backends(b, (bench_impl){&v, seek_volley, step_stage, digest_events,
                                   .bytes = graze_world_size(&desc)});
    bench_measure(b);
}

/* Snapshots take turns, so that each restore changes every body. */
enum { SNAPSHOTS = 2 };

typedef struct rollback {
    stage *stage;
    size_t size;
    unsigned char *saved[SNAPSHOTS], *copy;
    const unsigned char *wanted;
} rollback;

static void choose_snapshot(void *state, uint32_t frame)
{
    rollback *r = state;
    r->wanted = r->saved[frame % SNAPSHOTS];
}

static void restore_snapshot(void *state, const graze_options *options)
{
    (void)options;
    const rollback *r = state;
    bench_ok(graze_world_restore(r->stage->world, r->wanted, r->size));
}

static void copy_snapshot(void *state, const graze_options *options)
{
    (void)options;
    const rollback *r = state;
    memcpy(r->copy, r->wanted, r->size);
}

static bench_digest digest_copy(void *state)
{
    const rollback *r = state;
    bench_digest digest = {.count = r->size};
    for (size_t at = 0; at + sizeof(uint64_t) <= r->size; at += sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, r->copy + at, sizeof word);
        digest.hash += bench_fold(at, word);
    }
    return digest;
}

static bench_digest digest_restored(void *state)
{
    const rollback *r = state;
    bench_ok(graze_world_save(r->stage->world, r->copy, r->size));
    return digest_copy(state);
}

static void ignore_event(graze_world *world, const graze_event *event, void *context)
{
    (void)world, (void)event, (void)context;
}

/* Events go by callback, as an empty array would swell the snapshot and cost a restore nothing. */
static void restore_case(bench *b, const bench_case *self)
{
    graze_relationship_desc events = {.events = GRAZE_STARTED | GRAZE_ENDED,
                                      .callback = ignore_event};
    box_scene *scene = box_scene_make(b, SCENE_UNIFORM, self->shapes, 1);
    rollback r = {.stage = make_stage(b, scene, GRAZE_BOX, 0, &events)};
    r.size = graze_world_snapshot_size(r.stage->world);
    r.copy = bench_alloc(b, r.size, 1);
    for (uint32_t k = 0; k < SNAPSHOTS; k++) {
        seek_stage(r.stage, k);
        step_stage(r.stage, NULL);
        r.saved[k] = bench_alloc(b, r.size, 1);
        bench_ok(graze_world_save(r.stage->world, r.saved[k], r.size));
    }
    bench_backend(
        b, graze_backend_at(0),
        (bench_impl){&r, choose_snapshot, restore_snapshot, digest_restored, .bytes = r.size});
    bench_baseline(b, "memcpy",
                   (bench_impl){&r, choose_snapshot, copy_snapshot, digest_copy, .bytes = r.size});
    bench_measure(b);
}

void bench_world_cases(bench_suite *suite)
{
    bench_case *events = bench_add(suite, uniform_case, "world/events");
    events->variant = GRAZE_BOX, events->shapes = BODIES;
    bench_relate(events, BENCH_TIME, UNIFORM_CASE);

    bench_case *crowd = bench_add(suite, uniform_case, "world/crowd");
    crowd->variant = GRAZE_CIRCLE, crowd->shapes = BODIES;
    bench_relate(crowd, BENCH_TIME, UNIFORM_CASE);

    bench_relate(bench_add(suite, bullets_case, "world/bullets"), BENCH_TIME, "cast/bullets");
    bench_add(suite, restore_case, "world/restore")->shapes = BODIES;
    bench_add(suite, bench_small_game_case, "world/small-game");
    bench_add(suite, bench_long_move_case, "world/long-move");
    bench_add_responses(suite);
    bench_add_interleavings(suite);
}
