/* A platformer: a tile map, moving platforms, and a hero and crates moved by exact sweeps. */
#include "game.h"

#include <limits.h>
#include <math.h>

#define RUN_SPEED 2.0F
#define JUMP_SPEED 5.75F
#define GRAVITY 0.25F
enum { LIFT_FRAMES = 7 * TILE }; /* each way, at a pixel a frame */

static const float slope_up[] = {0, TILE, TILE, 0, TILE, TILE};
static const float slope_down[] = {0, 0, TILE, TILE, 0, TILE};
static const float kerb_box[] = {0, TILE - 4, TILE, TILE};
static const float coin_box[] = {4, 3, 12, 13};

static const graze_tile tiles[TILE_IDS] = {
    [EARTH] = {.kind = GRAZE_TILE_FULL},
    [BRICK] = {.kind = GRAZE_TILE_FULL},
    [SLOPE_UP] = {.kind = GRAZE_TILE_POLYGON, .count = 3, .coordinates = slope_up},
    [SLOPE_DOWN] = {.kind = GRAZE_TILE_POLYGON, .count = 3, .coordinates = slope_down},
    [KERB] = {.kind = GRAZE_TILE_BOXES, .count = 1, .coordinates = kerb_box},
    [CLOUD] = {.kind = GRAZE_TILE_FULL, .one_way = GRAZE_MINUS_Y, .droppable = 1},
    [WATER] = {.kind = GRAZE_TILE_FULL, .trigger = 1},
    [FLAG] = {.kind = GRAZE_TILE_FULL, .trigger = 1},
    [COIN] = {.kind = GRAZE_TILE_BOXES, .count = 1, .coordinates = coin_box, .trigger = 1},
};

level_plan level;
stage_state stage;
static bool level_is_loaded;

static void load(const char *path)
{
    read_level(path, &level);
    level_is_loaded = true;
}

static void relate(graze_relationship_desc desc)
{
    require(graze_relationship_add(stage.world, &desc, NULL));
}

static void relate_to_ground(uint32_t group, uint8_t events)
{
    relate((graze_relationship_desc){.first = group,
                                     .map = stage.map,
                                     .response.kind = GRAZE_MOVE_FIRST,
                                     .events = events,
                                     .slopes = GRAZE_SLOPES_PLATFORMER,
                                     .snap = 4,
                                     .step_up = 4});
    relate((graze_relationship_desc){.first = group,
                                     .second = LIFTS,
                                     .response.kind = GRAZE_MOVE_FIRST,
                                     .one_way = GRAZE_MINUS_Y,
                                     .droppable = 1});
}

static void make_world(uint32_t lifts, uint32_t crates)
{
    graze_tile_map_desc map = {.columns = level.columns,
                               .rows = level.rows,
                               .cell_width = TILE,
                               .cell_height = TILE,
                               .cells = level.cells,
                               .tiles = tiles,
                               .tile_count = TILE_IDS,
                               .editable = 1};
    require(graze_tile_map_create(&map, &stage.map));

    graze_group_desc groups[GROUPS] = {
        [HEROES] = {.bodies = 1}, [LIFTS] = {.bodies = lifts}, [CRATES] = {.bodies = crates}};
    graze_world_desc world = {.groups = groups,
                              .group_count = GROUPS,
                              .relationships = 6,
                              .pairs = 16 + lifts + 2 * crates,
                              .events = 16,
                              .up = GRAZE_MINUS_Y};
    require(graze_world_create(&world, &stage.world));

    relate_to_ground(HEROES, GRAZE_OCCURRED);
    relate_to_ground(CRATES, 0);
    relate((graze_relationship_desc){.first = HEROES, .second = CRATES, .pushable = 1});
    relate((graze_relationship_desc){.first = CRATES, .second = CRATES, .pushable = 1});
}

static graze_body add_body(uint32_t group, graze_shape shape, int cell, int x, int y)
{
    graze_body body;
    int column = cell % level.columns, row = cell / level.columns;
    graze_body_desc desc = {
        .shape = shape, .x = (float)(column * TILE + x), .y = (float)(row * TILE + y)};
    require(graze_body_add(stage.world, group, &desc, &body));
    return body;
}

static void start(void)
{
    if (!level_is_loaded) make_first_level(&level);
    int cells = level.columns * level.rows, lifts = 0, crates = 0;
    for (int i = 0; i < cells; i++)
        lifts += level.cells[i] == LIFT, crates += level.cells[i] == CRATE;
    SDL_zero(stage);
    make_world(lifts, crates);

    graze_shape lift = graze_box(0, 0, LIFT_WIDTH, LIFT_HEIGHT),
                crate = graze_box(0, 0, TILE, TILE);
    for (int i = 0; i < cells; i++) {
        if (level.cells[i] == LIFT) add_body(LIFTS, lift, i, 0, 0);
        if (level.cells[i] == CRATE) add_body(CRATES, crate, i, 0, 0);
    }
    graze_shape hero = graze_box(-5, -14, 5, 0); /* about his feet */
    stage.hero = add_body(HEROES, hero, find_start(&level), TILE / 2, TILE);
}

static void stop(void)
{
    graze_world_destroy(stage.world);
    graze_tile_map_destroy(stage.map);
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
    return (graze_move_options){
        .confined = 1, .max_x = (float)(level.columns * TILE), .max_y = (float)(level.rows * TILE)};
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
        if (hit->obstacle != GRAZE_OBSTACLE_TILE || hit->tile != BRICK || hit->ny <= 0) continue;
        require(graze_tile_map_set(stage.map, hit->column, hit->row, AIR));
        stage.bricks++;
    }
}

static void touch_triggers(void)
{
    const graze_event *events;
    uint32_t count;
    require(graze_world_take_events(stage.world, &events, &count));
    stage.swimming = false;
    for (uint32_t i = 0; i < count; i++) {
        stage.swimming |= events[i].tile == WATER;
        stage.finished |= events[i].tile == FLAG;
        if (events[i].tile != COIN) continue;
        require(graze_tile_map_set(stage.map, events[i].column, events[i].row, AIR));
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
    if (level_is_loaded) return;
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
