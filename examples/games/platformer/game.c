/* A platformer: a level from Tiled, moving platforms, and a hero and crates moved by exact sweeps.
 */
#include "game.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

#define RUN_SPEED 2.0F
#define JUMP_SPEED 5.75F
#define GRAVITY 0.25F
enum { SNAP = 4, STEP_UP = 4 };
enum { LIFT_FRAMES = 7 * TILE }; /* each way, at a pixel a frame */

stage_state stage;
static const char *level_path; /* NULL for the first level */

static void load(const char *path) { level_path = path; }

static void relate(graze_relationship_desc desc)
{
    require(graze_relationship_add(stage.world, &desc, NULL));
}

static graze_relationship_desc stopping(uint32_t group, uint32_t second, bool is_cloud)
{
    return (graze_relationship_desc){.first = group,
                                     .second = second,
                                     .response.kind = GRAZE_MOVE_FIRST,
                                     .one_way = is_cloud ? GRAZE_MINUS_Y : 0,
                                     .droppable = is_cloud};
}

/* The hero's come first, so that each of his relationships with a map has that map's index. */
static void relate_to_ground(uint32_t group, uint8_t events)
{
    for (uint32_t k = 0; k < stage.level->map_count; k++)
        relate((graze_relationship_desc){.first = group,
                                         .map = stage.level->maps[k].map,
                                         .response.kind = GRAZE_MOVE_FIRST,
                                         .events = events,
                                         .slopes = GRAZE_SLOPES_PLATFORMER,
                                         .snap = SNAP,
                                         .step_up = STEP_UP});
    relate(stopping(group, WALLS, false));
    relate(stopping(group, CLOUDS, true));
    relate(stopping(group, LIFTS, true));
}

static uint32_t group_of(const graze_tiled_shape *shape)
{
    return shape->trigger ? TRIGGERS : shape->one_way ? CLOUDS : WALLS;
}

static void make_world(uint32_t lifts, uint32_t crates)
{
    const graze_tiled_level *level = stage.level;
    graze_group_desc groups[GROUPS] = {
        [HEROES] = {.bodies = 1},   [LIFTS] = {.bodies = lifts}, [CRATES] = {.bodies = crates},
        [WALLS] = {.is_static = 1}, [CLOUDS] = {.is_static = 1}, [TRIGGERS] = {.is_static = 1}};
    for (uint32_t k = 0; k < level->shape_count; k++) groups[group_of(&level->shapes[k])].bodies++;
    const uint32_t within_reach = 64 * (level->map_count + 1);
    graze_world_desc world = {.groups = groups,
                              .assets = level->assets,
                              .group_count = GROUPS,
                              .relationships = 2 * level->map_count + 9,
                              .pairs = within_reach + level->shape_count + lifts + 8 * crates,
                              .events = within_reach + level->shape_count,
                              .up = GRAZE_MINUS_Y};
    require(graze_world_create(&world, &stage.world));

    relate_to_ground(HEROES, GRAZE_OCCURRED);
    relate_to_ground(CRATES, 0);
    relate(
        (graze_relationship_desc){.first = HEROES, .second = TRIGGERS, .events = GRAZE_OCCURRED});
    relate((graze_relationship_desc){.first = HEROES, .second = CRATES, .pushable = 1});
    relate((graze_relationship_desc){.first = CRATES, .second = CRATES, .pushable = 1});
    for (const graze_tiled_shape *shape = level->shapes; shape < level->shapes + level->shape_count;
         shape++)
        require(graze_body_add(stage.world, group_of(shape),
                               &(graze_body_desc){shape->shape, .user = thing_of(shape->owner)},
                               NULL));
}

/* Each has its top left corner at that of the tile that stands on its place. */
static void add_boxes(uint32_t group, place *places, uint32_t count, float width, float height)
{
    for (uint32_t i = 0; i < count; i++) {
        graze_body_desc desc = {graze_box(0, 0, width, height), .x = places[i].x - TILE / 2.0F,
                                .y = places[i].y - TILE};
        require(graze_body_add(stage.world, group, &desc, NULL));
    }
    free(places);
}

static void start(void)
{
    SDL_zero(stage);
    stage.level = load_level(level_path);
    graze_shape hero = graze_box(-5, -14, 5, 0); /* about his feet */
    place feet;
    if (!find_start(stage.level, hero, &feet)) fail("%s: there is nowhere to stand", level_path);

    uint32_t lift_count, crate_count;
    place *lifts = find_things(stage.level, LIFT, &lift_count);
    place *crates = find_things(stage.level, CRATE, &crate_count);
    make_world(lift_count, crate_count);
    add_boxes(LIFTS, lifts, lift_count, LIFT_WIDTH, LIFT_HEIGHT);
    add_boxes(CRATES, crates, crate_count, TILE, TILE);
    require(graze_body_add(stage.world, HEROES, &(graze_body_desc){hero, .x = feet.x, .y = feet.y},
                           &stage.hero));
}

static void stop(void)
{
    graze_world_destroy(stage.world);
    graze_tiled_destroy(stage.level);
}

static void move_lifts(void)
{
    graze_body_columns lifts;
    require(graze_group_columns(stage.world, LIFTS, &lifts));
    for (uint32_t i = 0; i < lifts.count; i++) lifts.x[i] += stage.frame / LIFT_FRAMES % 2 ? -1 : 1;
    require(graze_group_refresh(stage.world, LIFTS));
}

static graze_move_options within_level(void)
{
    const graze_tiled_item *map = stage.level->map;
    return (graze_move_options){.confined = 1,
                                .snap = SNAP,
                                .step_up = STEP_UP,
                                .min_x = map->min_x,
                                .min_y = map->min_y,
                                .max_x = map->max_x,
                                .max_y = map->max_y};
}

static void drop_crates(void)
{
    const graze_move_options options = within_level();
    graze_body_columns crates;
    require(graze_group_columns(stage.world, CRATES, &crates));
    for (uint32_t i = 0; i < crates.count; i++) crates.vy[i] = fminf(crates.vy[i] + GRAVITY, 7);
    require(graze_group_move(stage.world, CRATES, crates.vx, crates.vy, crates.count, &options,
                             &(graze_move_columns){.dy = crates.vy}));
}

static void move_hero(unsigned keys)
{
    float dx = RUN_SPEED * (float)(!!(keys & RIGHT) - !!(keys & LEFT));
    bool on_floor = stage.move.flags & GRAZE_ON_FLOOR, jump = keys & ~stage.last_keys & SPACE;
    float dy = fminf((on_floor ? 0 : stage.move.dy) + GRAVITY, stage.swimming ? 1 : 7);
    if (jump && (on_floor || stage.swimming)) dy = -JUMP_SPEED;

    graze_move_options options = within_level();
    options.nudge = 3;
    require(graze_body_set_drop_through(stage.world, stage.hero, keys & DOWN));
    require(graze_body_move(stage.world, stage.hero, dx, dy, &options, &stage.move));

    if (dx != 0) stage.faces_left = dx < 0;
    stage.walked += fabsf(stage.move.dx);
    stage.frames_crushed += !!(stage.move.flags & (GRAZE_FREED | GRAZE_CRUSHED));
    stage.frames_pushing += !!(stage.move.flags & GRAZE_PUSHED);
    stage.ledges += !!(stage.move.flags & GRAZE_STEPPED);
    stage.nudges += !!(stage.move.flags & GRAZE_NUDGED);
    stage.last_keys = keys;
}

static void break_bricks(void)
{
    for (uint32_t i = 0; i < stage.move.hit_count; i++) {
        const graze_move_hit *hit = &stage.move.hits[i];
        if (hit->obstacle != GRAZE_OBSTACLE_TILE || hit->ny <= 0) continue;
        const graze_tiled_map *map = &stage.level->maps[hit->source];
        if (thing_of(&map->tiles[hit->tile]) != BRICK) continue;
        require(graze_tile_map_set(map->map, hit->column, hit->row, 0));
        stage.bricks++;
    }
}

static void touch_triggers(void)
{
    const graze_event *events;
    uint32_t count;
    require(graze_world_take_events(stage.world, &events, &count));
    stage.swimming = false;
    for (const graze_event *event = events; event < events + count; event++) {
        const graze_tiled_map *map = event->b ? NULL : &stage.level->maps[event->relationship];
        const thing met = map ? thing_of(&map->tiles[event->tile]) : (thing)event->b_user;
        stage.swimming |= met == WATER;
        stage.finished |= met == FLAG;
        if (met != COIN) continue;
        require(map ? graze_tile_map_set(map->map, event->column, event->row, 0)
                    : graze_body_remove(stage.world, event->b));
        stage.coins++;
    }
    stage.frames_wet += stage.swimming;
}

static void update(unsigned keys)
{
    move_lifts(); /* first, so that they carry the hero as he moves */
    drop_crates();
    move_hero(keys);
    break_bricks();
    require(graze_world_step(stage.world, NULL, NULL));
    touch_triggers();
    stage.frame++;
}

/* clang-format off */
static const script_step script[] = {
    {34, RIGHT}, {30, SPACE}, {1, 0}, {50, SPACE}, /* break a brick, and be nudged through */
    {119, RIGHT}, {87, 0}, {32, RIGHT},            /* cross the hill, and ride the lift */
    {40, SPACE}, {24, RIGHT}, {30, DOWN},          /* on to a cloud, and down through it */
    {40, RIGHT}, {27, LEFT},                       /* push the crates to the edge */
    {24, LEFT}, {40, SPACE}, {1, 0}, {40, SPACE},  /* up two clouds */
    {24, LEFT}, {26, RIGHT}, {46, RIGHT | SPACE},  /* and over to the flag */
    {0, 0},
};
/* clang-format on */

static void check(void)
{
    expect("frames inside a wall", stage.frames_crushed, 0, 0);
    expect("pixels walked", (int)stage.walked, TILE, INT_MAX);
    if (level_path) return;
    expect("frames in the water", stage.frames_wet, 0, 0);
    expect("frames pushing crates", stage.frames_pushing, 17, 17);
    expect("ledges stepped", stage.ledges, 2, 2);
    expect("nudges", stage.nudges, 1, 1);
    expect("bricks", stage.bricks, 1, 1);
    expect("coins", stage.coins, 11, 11);
    expect("flags", stage.finished, 1, 1);
}

int main(int argc, char **argv)
{
    static const arcade_game game = {.name = "platformer",
                                     .width = WIDTH,
                                     .height = HEIGHT,
                                     .zoom = 2,
                                     .load = load,
                                     .start = start,
                                     .update = update,
                                     .draw = draw_stage,
                                     .stop = stop,
                                     .script = script,
                                     .check = check};
    return arcade_main(&game, argc, argv);
}
