/* A horde: 20,000 enemies crowd the player, who has a turning blade, piercing shots and homing
 * missiles. All the collision is in the table of relationships. */
#include "game.h"

#include <limits.h>
#include <math.h>

#define ENEMY_SPEED 0.7F
#define PLAYER_SPEED 2.0F
#define SHOT_SPEED 14.0F
#define MISSILE_SPEED 5.0F
enum { MEMBERS = ENEMY_COUNT + 1 };

hunt_state hunt;

static void add_enemy(float x, float y)
{
    const int id = hunt.spawned++;
    const float radius = id % 200 ? 2.5F + 2 * chance(id, 7) : 11;
    const graze_body_desc enemy = {graze_circle(0, 0, radius), .x = x, .y = y,
                                   .mass = radius * radius};
    require(graze_body_add(hunt.world, ENEMIES, &enemy, NULL));
}

static void kill_enemy(graze_world *world, const graze_event *event, void *context)
{
    (void)context;
    const uint32_t weapon = graze_body_group(event->a);
    hunt.kills[weapon]++;
    require(graze_body_remove(world, event->b));
    if (weapon == MISSILES) require(graze_body_remove(world, event->a));
}

static void stop_shot(graze_world *world, const graze_event *event, void *context)
{
    (void)context;
    require(graze_body_remove(world, event->a));
}

static void wound_player(graze_world *world, const graze_event *event, void *context)
{
    (void)world, (void)event, (void)context;
    hunt.wounds++;
}

static void make_world(void)
{
    const graze_group_desc groups[GROUPS] = {
        [ENEMIES] = {.bodies = ENEMY_COUNT, .kind = GRAZE_CIRCLE, .has_mass = 1},
        [PLAYERS] = {.bodies = 1},
        [ROCKS] = {.bodies = ROCK_COUNT, .is_static = 1},
        [BLADES] = {.bodies = 1, .turns = 1},
        [SHOTS] = {.bodies = MOST_SHOTS},
        [MISSILES] = {.bodies = MOST_MISSILES}};
    const graze_response walls = {.kind = GRAZE_MOVE_FIRST},
                         crowd = {GRAZE_SEPARATE, .first_mass = 400};
    const graze_relationship_desc relationships[] = {
        {.first = BLADES, .second = ENEMIES, .swept = 1, .callback = kill_enemy},
        {.first = MISSILES,
         .second = ENEMIES,
         .swept = 1,
         .first_hit_only = 1,
         .callback = kill_enemy},
        {.first = MISSILES, .map = hunt.map, .swept = 1, .callback = stop_shot},
        {.first = SHOTS, .map = hunt.map, .swept = 1, .callback = stop_shot},
        {.first = SHOTS, .second = ROCKS, .swept = 1, .callback = stop_shot},
        {.first = SHOTS, .second = ENEMIES, .swept = 1, .callback = kill_enemy},
        {.first = PLAYERS, .second = ENEMIES, .callback = wound_player},
        {.first = ENEMIES, .second = ENEMIES, .response = crowd},
        {.first = PLAYERS, .second = ENEMIES, .response = crowd},
        {.first = ENEMIES, .map = hunt.map, .response = walls},
        {.first = ENEMIES, .second = ROCKS, .response = walls},
        {.first = PLAYERS, .map = hunt.map, .response = walls},
        {.first = PLAYERS, .second = ROCKS, .response = walls}};
    const graze_world_desc world = {groups, NULL, GROUPS, SDL_arraysize(relationships),
                                    .pairs = ENEMY_COUNT};
    require(graze_world_create(&world, &hunt.world));
    require(graze_crowd_create(MEMBERS, 6 * MEMBERS, &hunt.crowd));
    require(graze_world_set_crowd(hunt.world, hunt.crowd));
    for (uint32_t k = 0; k < world.relationships; k++) {
        graze_relationship_desc desc = relationships[k];
        desc.events = desc.callback ? GRAZE_OCCURRED : 0;
        require(graze_relationship_add(hunt.world, &desc, NULL));
    }
}

static bool is_by_vault(float x, float y)
{
    return x > vault.x0 - TILE && x < vault.x1 + TILE && y > vault.y0 - TILE && y < vault.y1 + TILE;
}

static void start(void)
{
    hunt = (hunt_state){
        .map = make_walls(), .x = FIELD_WIDTH / 2.0F, .y = FIELD_HEIGHT / 2.0F, .aim_x = 1};
    make_world();
    add_rocks(hunt.world);
    graze_body_desc player = {graze_circle(0, 0, PLAYER_RADIUS), .x = hunt.x, .y = hunt.y},
                    blade = player;
    blade.shape = graze_capsule(PLAYER_RADIUS, 0, BLADE_LENGTH, 0, 2);
    require(graze_body_add(hunt.world, PLAYERS, &player, &hunt.player));
    require(graze_body_add(hunt.world, BLADES, &blade, &hunt.blade));
    require(graze_body_set_spin(hunt.world, hunt.blade, 0.1F));
    for (int k = 0; hunt.spawned < ENEMY_COUNT; k++) {
        const float x = 2 * TILE + (FIELD_WIDTH - 4 * TILE) * chance(k, 8),
                    y = 2 * TILE + (FIELD_HEIGHT - 4 * TILE) * chance(k, 9);
        if (hypotf(x - hunt.x, y - hunt.y) > 70 && !is_by_vault(x, y)) add_enemy(x, y);
    }
}

static void stop(void)
{
    graze_world_destroy(hunt.world);
    graze_crowd_destroy(hunt.crowd);
    graze_tile_map_destroy(hunt.map);
}

static void move_player(unsigned keys)
{
    const float across = (float)(!!(keys & RIGHT) - !!(keys & LEFT)),
                down = (float)(!!(keys & DOWN) - !!(keys & UP));
    const float length = sqrtf(across * across + down * down),
                speed = length > 0 ? PLAYER_SPEED : 0;
    if (length > 0) hunt.aim_x = across / length, hunt.aim_y = down / length;
    const graze_move_options options = {.nudge = 4, .nudge_floors = 1};
    graze_move_result moved;
    require(graze_body_move(hunt.world, hunt.player, speed * hunt.aim_x, speed * hunt.aim_y,
                            &options, &moved));
    hunt.x = moved.x, hunt.y = moved.y;
    require(graze_body_set_position(hunt.world, hunt.blade, hunt.x, hunt.y));
}

static void fire(uint32_t group, float speed)
{
    const graze_body_desc shot = {graze_circle(0, 0, 2), .x = hunt.x, .y = hunt.y,
                                  .vx = speed * hunt.aim_x, .vy = speed * hunt.aim_y};
    const graze_status status = graze_body_add(hunt.world, group, &shot, NULL);
    if (status != GRAZE_NO_ROOM) require(status);
}

static void head_for(const graze_body_columns *bodies, uint32_t row, float x, float y, float speed,
                     float agility)
{
    const float dx = x - bodies->x[row], dy = y - bodies->y[row];
    const float scale = speed / fmaxf(sqrtf(dx * dx + dy * dy), speed);
    bodies->vx[row] += agility * (scale * dx - bodies->vx[row]);
    bodies->vy[row] += agility * (scale * dy - bodies->vy[row]);
}

static void guide_missiles(void)
{
    graze_body_columns missiles;
    require(graze_group_columns(hunt.world, MISSILES, &missiles));
    graze_shapes noses = graze_points(missiles.x, missiles.y, missiles.count);
    uint32_t missile[MOST_MISSILES];
    float x[MOST_MISSILES], y[MOST_MISSILES];
    graze_gaps nearest = {.a = missile, .bx = x, .by = y, .capacity = MOST_MISSILES};
    require(graze_world_nearest(hunt.world, &(graze_targets){.group = ENEMIES}, &noses, 1, 400,
                                NULL, &nearest));
    for (uint32_t k = 0; k < nearest.count; k++)
        head_for(&missiles, missile[k], x[k], y[k], MISSILE_SPEED, 0.2F);
}

/* The dead are replaced from the field's left and right edges. */
static void drive_enemies(void)
{
    graze_body_columns enemies;
    require(graze_group_columns(hunt.world, ENEMIES, &enemies));
    for (uint32_t k = enemies.bodies; k < ENEMY_COUNT; k++)
        add_enemy(k % 2 ? 2 * TILE : FIELD_WIDTH - 2 * TILE,
                  2 * TILE + (FIELD_HEIGHT - 4 * TILE) * chance(hunt.spawned, 10));
    for (uint32_t row = 0; row < enemies.count; row++)
        head_for(&enemies, row, hunt.x, hunt.y, ENEMY_SPEED, 1);
}

static void update(unsigned keys)
{
    if (hunt.wounds >= PLAYER_HEALTH) return;
    hunt.backend = keys & TAB ? GRAZE_BACKEND_SCALAR : GRAZE_BACKEND_BEST;
    if (keys & SPACE && hunt.frame % 4 == 0) fire(SHOTS, SHOT_SPEED);
    if (hunt.frame % 6 == 0) fire(MISSILES, -MISSILE_SPEED);
    guide_missiles();
    drive_enemies();

    const Uint64 began = SDL_GetPerformanceCounter();
    require(graze_world_advance(hunt.world, 1));
    move_player(keys);
    require(graze_world_step(hunt.world, &(graze_options){.backend = hunt.backend}, NULL));
    const double ms = 1000 * (double)(SDL_GetPerformanceCounter() - began) /
                      (double)SDL_GetPerformanceFrequency();
    hunt.collision_ms += (ms - hunt.collision_ms) / (hunt.frame++ ? 8 : 1);
}

static const script_step script[] = {{20, RIGHT | SPACE}, {4, UP | TAB}, {16, UP | SPACE}, {0, 0}};

static void check(void)
{
    graze_body_columns enemies;
    require(graze_group_columns(hunt.world, ENEMIES, &enemies));
    const graze_shapes centres = graze_points(enemies.x, enemies.y, enemies.count),
                       room = graze_one(&vault);
    graze_pairs in_walls = {0}, in_vault = {0};
    graze_tile_map_pick(hunt.map, &centres, NULL, &in_walls);
    graze_world_query(hunt.world, &(graze_targets){.group = ENEMIES}, &room, NULL, &in_vault);
    expect("frames", hunt.frame, 40, 40);
    expect("enemies in a wall", (int)in_walls.total, 0, 0);
    expect("enemies in the vault", (int)in_vault.total, 0, 0);
    expect("cut down by the blade", hunt.kills[BLADES], 10, INT_MAX);
    expect("pierced by shots", hunt.kills[SHOTS], 20, INT_MAX);
    expect("hit by missiles", hunt.kills[MISSILES], 3, 7);
}

int main(int argc, char **argv)
{
    static const arcade_game game = {.name = "horde",
                                     .width = WIDTH,
                                     .height = HEIGHT,
                                     .zoom = 1,
                                     .start = start,
                                     .update = update,
                                     .draw = draw_hunt,
                                     .stop = stop,
                                     .script = script,
                                     .check = check};
    return arcade_main(&game, argc, argv);
}
