/* The tour's scenes, and what its stops share. */
#include "tests/watched/tour/tour.h"

#include "tests/support/shuffled_jobs.h"

#include <fenv.h>

#include <string.h>

const tour_scene tour_scenes[] = {{"boxes", GRAZE_BOX, .convex = true, .unit = 1},
                                  {"circles", GRAZE_CIRCLE, .convex = true, .unit = 1},
                                  {"convex shapes", GRAZE_MIXED, .convex = true, .unit = 1},
                                  {"all kinds", GRAZE_MIXED, .unit = 1},
                                  {"wild numbers", GRAZE_MIXED, .unit = 1, .wild = true},
#ifndef GRAZE_FIXED
                                  {"denormal products", GRAZE_CIRCLE, .unit = 0x1p-70},
                                  {"denormal lengths", GRAZE_MIXED, .unit = 0x1p-135},
#endif
                                  {.name = NULL}};

const tour_stop tour_stops[] = {{"pairs", visit_pairs},
                                {"columns", visit_columns},
                                {"assets", visit_assets},
                                {"grids", visit_grids},
                                {"hard grids", visit_hard_grids},
                                {"frames", visit_frames},
                                {"entities", visit_entities},
                                {"tiles", visit_tiles},
                                {"the mover", visit_mover},
                                {"crowds", visit_crowds},
                                {"bodies", visit_bodies},
                                {"steps", visit_steps},
                                {"swings", visit_swings},
                                {"turning steps", visit_turning_steps},
                                {"crowded steps", visit_crowded_steps},
                                {.name = NULL}};

bool asking_about_one_convex_shape;

trial visit(const tour_stop *stop, const tour_scene *scene, uint8_t backend, uint32_t count)
{
    size_t mark = guarded_mark();
    static tour on; /* at one address, as it is the context of callbacks */
    on = (tour){{.options.backend = backend, .count = count}, scene, {1}};
    stop->run(&on);
    guarded_release(mark);
    return on.t;
}

void note_status(tour *on, graze_status status, const char *file, int line)
{
    if (is_plain(on->scene))
        hash_status(&on->t, status, file, line);
    else
        hash_word(&on->t, (uint32_t)status);
}

void note_bytes(tour *on, const void *bytes, size_t size)
{
    for (size_t k = 0; k < size; k += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)bytes + k, sizeof word);
        hash_word(&on->t, word);
    }
}

graze_real scene_ratio(tour *on, double value)
{
    bool spoiled = on->scene->wild && random_one_in(&on->random, 8);
    return spoiled ? random_wild_real(&on->random) : to_real(value);
}

graze_real scene_length(tour *on, double value) { return scene_ratio(on, value * on->scene->unit); }

graze_real length_within(tour *on, double reach)
{
    return scene_length(on, random_between(&on->random, -reach, reach));
}

/* An outline scales by the length of its turn, and a sprite by x1 and y1. */
static graze_shape scaled(graze_shape shape, double unit)
{
    if (unit == 1) return shape;
    if (shape.kind == GRAZE_SPRITE && !shape.x1) shape.x1 = shape.y1 = GRAZE_REAL(1);
    if (shape.kind == GRAZE_POLYGON && !shape.cosine && !shape.sine) shape.cosine = GRAZE_REAL(1);
    graze_real *lengths[] = {&shape.x0, &shape.y0, &shape.x1,     &shape.y1,  &shape.radius,
                             &shape.dx, &shape.dy, &shape.cosine, &shape.sine};
    for (uint32_t k = 0; k < COUNT_OF(lengths) - (shape.kind == GRAZE_POLYGON ? 0 : 2); k++)
        *lengths[k] = to_real(from_real(*lengths[k]) * unit);
    return shape;
}

graze_shape scene_shape(tour *on, uint32_t kind, double spread, double speed)
{
    const tour_scene *scene = on->scene;
    rng *random = &on->random;
    scatter where = {.spread = spread, .size = 12, .speed = speed};
    where.whole = random_one_in(random, 4);
    if (!kind) kind = scene->kind;
    graze_shape shape = kind == GRAZE_MIXED && scene->convex ? convex_stock_shape(random, &where)
                                                             : stock_shape(random, kind, &where);
    shape = scaled(shape, scene->unit);
    return scene->wild && random_one_in(random, 4) ? random_damage(random, shape) : shape;
}

graze_shapes scene_set(tour *on, uint32_t count, double spread, double speed)
{
    graze_shape *rows = guarded_alloc(count * sizeof *rows);
    for (uint32_t i = 0; i < count; i++) rows[i] = scene_shape(on, 0, spread, speed);
    return stock_columns(on->scene->kind, rows, count);
}

graze_options some_options(tour *on)
{
    graze_options options = on->t.options;
    uint32_t flags = random_below(&on->random, 64);
    options.touching = flags & 1, options.swept = flags >> 1 & 1, options.sorted = flags >> 2 & 1;
    options.either_mask = flags >> 3 & 1, options.candidates = flags >> 4 == 3;
    return options;
}

void ask_batch_and_rows(tour *on, question *ask, const graze_shapes *asked, void *subject)
{
    size_t mark = guarded_mark();
    ask(on, asked, subject);
    uint32_t rows = on->t.count == SMALL_TIER ? 4 : 60;
    asking_about_one_convex_shape = on->scene->convex;
    for (uint32_t row = 0; row < rows && row < asked->count; row++) {
        guarded_release(mark);
        graze_shapes one = slice_of(asked, row, 1);
        ask(on, &one, subject);
    }
    asking_about_one_convex_shape = false;
    guarded_release(mark);
}

static void run_as_workers(void *context, uint32_t count, graze_job *job, void *work)
{
    const graze_jobs shuffled = shuffled_jobs(context, 1);
    fesetround(FE_TOWARDZERO);
    shuffled.parallel_for(context, count, job, work);
    fesetround(FE_TONEAREST);
}

const graze_jobs *some_jobs(tour *on)
{
    static job_shuffler shuffler;
    static const graze_jobs jobs = {run_as_workers, &shuffler, .workers = 64};
    return HAS_SMALL_STACK || random_one_in(&on->random, 2) ? NULL : &jobs;
}
