/* crowd/: the whole step of a jam, and for scale the pairs of the same circles. */
#include "bench/cases/world/worlds.h"
#include "jam.h"
#include "suites.h"

void bench_crowds_cases(bench_suite *suite);

typedef struct column_jam {
    jam_state base;
    graze_crowd *crowd;
} column_jam;

static void separate_columns(void *state, const graze_options *options)
{
    const column_jam *jam = state;
    const jam_state *all = &jam->base;
    const jam_scene *scene = all->scene;
    const graze_shapes shapes =
        graze_circles(scene->zeros, scene->zeros, scene->radius, scene->count);
    bench_ok(graze_separate(
        jam->crowd, &(graze_scenery){scene->map, &scene->polygons, .grid = scene->polygon_grid},
        &(graze_characters){&shapes, all->x, all->y, all->dx, all->dy, .count = scene->count},
        &(graze_separation){scene->mass, .backend = options->backend},
        &(graze_move_columns){all->x, .y = all->y}, NULL));
}

static graze_crowd *crowd_for(bench *b, const jam_scene *scene)
{
    graze_crowd *crowd;
    const size_t size = graze_crowd_size(scene->count, 6 * scene->count);
    bench_ok(
        graze_crowd_init(bench_alloc(b, size, 1), size, scene->count, 6 * scene->count, &crowd));
    return crowd;
}

static bench_impl on_columns(bench *b, const jam_scene *scene, const jam_state *from)
{
    column_jam *jam = bench_alloc(b, 1, sizeof *jam);
    jam_begin(b, &jam->base, scene, from);
    jam->crowd = crowd_for(b, scene);
    return (bench_impl){jam, jam_prepare, separate_columns, jam_digest, .remark = jam_remark};
}

typedef struct world_jam {
    jam_state base;
    graze_world *world;
} world_jam;

static void step_world(void *state, const graze_options *options)
{
    graze_world *world = ((const world_jam *)state)->world;
    bench_ok(graze_world_advance(world, 1));
    bench_ok(graze_world_step(world, options, NULL));
}

/* By a separation; or else by the route of 1.0, which has no masses: move both, then swept walls.
 */
static bench_impl in_a_world(bench *b, const jam_scene *scene, const jam_state *from,
                             bool separates)
{
    enum { CIRCLES, POLYGONS };
    const graze_group_desc groups[] = {{scene->count, .kind = GRAZE_CIRCLE, .has_mass = separates},
                                       {JAM_POLYGONS, .is_static = true}};
    const graze_relationship_desc relationships[] = {
        {.response.kind = separates ? GRAZE_SEPARATE : GRAZE_MOVE_BOTH},
        {.map = scene->map, .response.kind = GRAZE_MOVE_FIRST, .swept = !separates},
        {.second = POLYGONS, .response.kind = GRAZE_MOVE_FIRST, .swept = !separates}};
    const graze_world_desc desc = {groups, &scene->assets, 2, 3,
                                   .pairs = (separates ? 1 : 32) * scene->count};
    const size_t size = graze_world_size(&desc);
    world_jam *jam = bench_alloc(b, 1, sizeof *jam);
    jam_state *all = &jam->base;
    jam_begin(b, all, scene, from);
    bench_ok(graze_world_init(bench_alloc(b, size, 1), size, &desc, &jam->world));
    if (separates) bench_ok(graze_world_set_crowd(jam->world, crowd_for(b, scene)));
    for (uint32_t k = 0; k < desc.relationships; k++)
        bench_ok(graze_relationship_add(jam->world, &relationships[k], NULL));
    for (uint32_t k = 0; k < JAM_POLYGONS; k++)
        bench_body(jam->world, POLYGONS, (graze_shape){GRAZE_POLYGON, .asset = k}, 0, 0);
    for (uint32_t k = 0; k < scene->count; k++) {
        const graze_body_desc body = {graze_circle(0, 0, scene->radius[k]), .x = all->x[k],
                                      .y = all->y[k], .mass = separates ? scene->mass[k] : 0};
        bench_ok(graze_body_add(jam->world, CIRCLES, &body, NULL));
    }
    graze_body_columns bodies;
    bench_ok(graze_group_columns(jam->world, CIRCLES, &bodies));
    all->x = bodies.x, all->y = bodies.y, all->dx = bodies.vx, all->dy = bodies.vy;
    return (bench_impl){jam,        jam_prepare,   step_world,
                        jam_digest, JAM_TOLERANCE, .remark = jam_remark};
}

static void walls_case(bench *b, const bench_case *self)
{
    if (bench_lacks(b, "graze_separate")) {
        bench_skip(b, "it has no separation");
        return;
    }
    const jam_scene *scene = jam_scene_make(b, self->shapes);
    const jam_state *jammed = jam_settled(b, on_columns(b, scene, NULL)).state;
    for (uint32_t rank = 0; graze_backend_at(rank); rank++)
        if (bench_wants(b, graze_backend_name(graze_backend_at(rank))))
            bench_backend(b, graze_backend_at(rank), on_columns(b, scene, jammed));
#if BENCH_HAS_BOX2D3
    if (bench_wants(b, "box2d3")) enter_box2d3_jam(b, scene);
#endif
    if (bench_wants(b, "move-both"))
        bench_baseline(b, "move-both", jam_settled(b, in_a_world(b, scene, NULL, false)));
    if (bench_wants(b, "world")) bench_baseline(b, "world", in_a_world(b, scene, jammed, true));
    bench_measure(b);
}

typedef struct jam_pairs {
    column_jam *jam;
    graze_pairs pairs;
} jam_pairs;

static void step_jam(void *state, uint32_t frame)
{
    column_jam *jam = ((const jam_pairs *)state)->jam;
    jam_prepare(jam, frame);
    separate_columns(jam, &(graze_options){0});
}

static void find_pairs(void *state, const graze_options *options)
{
    jam_pairs *found = state;
    const jam_state *all = &found->jam->base;
    const graze_shapes circles =
        graze_circles(all->x, all->y, all->scene->radius, all->scene->count);
    bench_ok(graze_grid_build(all->scene->grid, &circles, options));
    bench_ok(graze_grid_pairs(all->scene->grid, options, &found->pairs));
}

static bench_digest digest_pairs(void *state)
{
    return bench_digest_pairs(&((const jam_pairs *)state)->pairs);
}

static void pairs_case(bench *b, const bench_case *self)
{
    if (bench_lacks(b, "graze_separate")) {
        bench_skip(b, "it has no separation");
        return;
    }
    const jam_scene *scene = jam_scene_make(b, self->shapes);
    const jam_state *jammed = jam_settled(b, on_columns(b, scene, NULL)).state;
    for (uint32_t rank = 0; graze_backend_at(rank); rank++) {
        jam_pairs *found = bench_alloc(b, 1, sizeof *found);
        *found = (jam_pairs){on_columns(b, scene, jammed).state, bench_pairs(b, 6 * scene->count)};
        bench_backend(b, graze_backend_at(rank),
                      (bench_impl){found, step_jam, find_pairs, .digest = digest_pairs});
    }
    bench_measure(b);
}

void bench_crowds_cases(bench_suite *suite)
{
    enum { COUNT = 20000 };
    bench_add(suite, pairs_case, "crowd/pairs/%d", COUNT)->shapes = COUNT;
    bench_case *walls = bench_add(suite, walls_case, "crowd/walls/%d", COUNT);
    walls->shapes = COUNT;
    bench_relate(walls, BENCH_TIME, "crowd/pairs/%d", COUNT);
    bench_add_crates(suite);
}
