/* world/small-game: a frame of a platformer. 200 bodies, 5 relationships, a map and 20 movers. */
#include "bench/cases/tiles/tiles.h"
#include "suites.h"
#include "worlds.h"

enum { WALKERS, PLATFORMS, SHOTS, COINS, GROUPS };
enum { WALKER_COUNT = 20, PLATFORM_COUNT = 20, SHOT_COUNT = 60, COIN_COUNT = 100 };
enum { ARENA = 40 * LEVEL_CELL, SHOT_LIFE = 30, FRAMES_A_MOOD = 40, FRAMES_A_RUN = 8 };

typedef struct small_game {
    graze_world *world;
    const tile_level *level;
    graze_body walkers[WALKER_COUNT], platforms[PLATFORM_COUNT], shots[SHOT_COUNT];
    graze_move_result last[WALKER_COUNT];
    uint32_t frame;
    uint64_t seed, events;
} small_game;

static graze_body add_in_arena(small_game *game, uint32_t group, graze_shape shape)
{
    float x, y;
    do tile_level_spot(game->level, &game->seed, MOVER_HALF_HEIGHT + 0.5F, &x, &y);
    while (x > ARENA || y > ARENA);
    return bench_body(game->world, group, shape, x, y);
}

static void walk(small_game *game, uint32_t k)
{
    graze_move_result *last = &game->last[k];
    uint64_t mood = (uint64_t)((game->frame + k) / FRAMES_A_MOOD) << 32 | k;
    float run = bench_between(&mood, -2.5F, 2.5F);
    bool jumps = last->flags & GRAZE_ON_FLOOR && (game->frame + k) % FRAMES_A_MOOD == 0;
    bench_ok(graze_body_move(game->world, game->walkers[k], run, (jumps ? 5.5F : last->dy) - 0.25F,
                             NULL, last));
}

static void fire(small_game *game, uint32_t k)
{
    const graze_move_result *from = &game->last[k % WALKER_COUNT];
    bench_ok(graze_body_teleport(game->world, game->shots[k], from->x, from->y));
    bench_ok(graze_body_set_velocity(game->world, game->shots[k], bench_between(&game->seed, -6, 6),
                                     bench_between(&game->seed, -2, 4)));
}

static void play_frame(small_game *game, const graze_options *options)
{
    graze_world *world = game->world;
    for (uint32_t k = 0; k < PLATFORM_COUNT; k++) {
        float speed = (game->frame + 7 * k) / 60 % 2 ? 1 : -1;
        bench_ok(graze_body_set_velocity(world, game->platforms[k], speed, 0));
    }
    bench_ok(graze_world_advance(world, 1));
    for (uint32_t k = 0; k < WALKER_COUNT; k++) walk(game, k);
    for (uint32_t k = game->frame % SHOT_LIFE; k < SHOT_COUNT; k += SHOT_LIFE) fire(game, k);
    const graze_event *events;
    uint32_t count;
    bench_ok(graze_world_step(world, options, NULL));
    bench_ok(graze_world_take_events(world, &events, &count));
    game->events += count, game->frame++;
}

static void play(void *state, const graze_options *options)
{
    for (int k = 0; k < FRAMES_A_RUN; k++) play_frame(state, options);
}

static bench_digest digest_game(void *state)
{
    const small_game *game = state;
    bench_digest digest = bench_digest_group(game->world, WALKERS);
    digest.hash += game->events;
    return digest;
}

static small_game *make_game(bench *b, const tile_level *level)
{
    const graze_group_desc groups[] = {[WALKERS] = {.bodies = WALKER_COUNT},
                                       [PLATFORMS] = {.bodies = PLATFORM_COUNT},
                                       [SHOTS] = {.bodies = SHOT_COUNT},
                                       [COINS] = {.bodies = COIN_COUNT, .is_static = true}};
    const graze_response stop = {.kind = GRAZE_MOVE_FIRST};
    const graze_relationship_desc relationships[] = {
        {.first = WALKERS, .map = level->map, .response = stop},
        {.first = WALKERS, .second = PLATFORMS, .response = stop, .one_way = GRAZE_PLUS_Y},
        {.first = SHOTS,
         .map = level->map,
         .swept = true,
         .events = GRAZE_STARTED,
         .response = {.kind = GRAZE_BOUNCE_FIRST, .elasticity = 0.8F}},
        {.first = SHOTS, .second = WALKERS, .swept = true, .events = GRAZE_STARTED},
        {.first = WALKERS, .second = COINS, .events = GRAZE_STARTED | GRAZE_ENDED}};
    const graze_world_desc desc = {.groups = groups,
                                   .group_count = GROUPS,
                                   .relationships = 5,
                                   .pairs = 1000,
                                   .events = 1000,
                                   .up = GRAZE_PLUS_Y};
    small_game *game = bench_alloc(b, 1, sizeof *game);
    *game = (small_game){.world = bench_world(b, &desc, relationships), .level = level, .seed = 4};
    for (uint32_t k = 0; k < WALKER_COUNT; k++)
        game->walkers[k] = add_in_arena(
            game, WALKERS, mover_shape(k % 2 && BENCH_HAS_CONVEX ? GRAZE_CAPSULE : GRAZE_BOX));
    for (uint32_t k = 0; k < PLATFORM_COUNT; k++)
        game->platforms[k] = add_in_arena(game, PLATFORMS, graze_box(-24, -2, 24, 2));
    for (uint32_t k = 0; k < SHOT_COUNT; k++)
        game->shots[k] = add_in_arena(game, SHOTS, graze_circle(0, 0, 2));
    for (uint32_t k = 0; k < COIN_COUNT; k++) add_in_arena(game, COINS, graze_circle(0, 0, 4));
    for (uint32_t k = 0; k < 3 * FRAMES_A_MOOD; k++) play_frame(game, NULL);
    return game;
}

void bench_small_game_case(bench *b, const bench_case *self)
{
    (void)self;
    const tile_level *level = tile_level_make(b, IN_BYTES);
    for (uint32_t rank = 0; graze_backend_at(rank); rank++) {
        graze_backend backend = graze_backend_at(rank);
        if (bench_wants(b, graze_backend_name(backend)))
            bench_backend(
                b, backend,
                (bench_impl){make_game(b, level), bench_carry_on, play, .digest = digest_game});
    }
    bench_measure(b);
}
