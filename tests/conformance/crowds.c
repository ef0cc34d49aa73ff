/* Separation, masses, crates, steps and nudges. */
#include "conformance.h"

static graze_crowd *take_crowd(trial *t, uint32_t members)
{
    graze_crowd *crowd = NULL;
    const size_t size = graze_crowd_size(members, 8 * members);
    EXPECT_OK(t, graze_crowd_init(take(t, size), size, members, 8 * members, &crowd));
    return crowd;
}

/* Two circles overlap by 4, and the heavier is against a wall. */
static void known_separation(trial *t)
{
    static const graze_shape ball = {CIRCLE(0, 0, 10)}, wall = {BOX(-30, -50, -10, 50)};
    static const graze_real mass[] = {GRAZE_REAL(3), GRAZE_REAL(1)}, zeros[2] = {0};
    const graze_shapes balls = graze_one(&ball), walls = graze_one(&wall);
    graze_real x[] = {0, GRAZE_REAL(16)};
    const graze_characters two = {&balls, x, zeros, zeros, zeros, .count = 2};
    const graze_separation options = {mass, .passes = 8, .backend = t->options.backend};
    EXPECT_OK(t, graze_separate(take_crowd(t, 2), &(graze_scenery){.solids = &walls}, &two,
                                &options, &(graze_move_columns){.x = x}, NULL));
    EXPECT(t, is_near(x[0], 0) && is_near(x[1], GRAZE_REAL(20)));
}

/* 8 x 8 cells of 16 units about the origin, each full if draw(6) == 0, row by row. */
static graze_tile_map *take_maze(trial *t)
{
    uint8_t *cells = TAKE(t, uint8_t, 64);
    for (uint32_t k = 0; k < 64; k++) cells[k] = draw(t, 6) == 0;
    const graze_tile_map_desc desc = {
        8, 8, GRAZE_REAL(-64), GRAZE_REAL(-64), GRAZE_REAL(16), GRAZE_REAL(16), .cells = cells};
    const size_t size = graze_tile_map_size(&desc);
    graze_tile_map *map = NULL;
    EXPECT_OK(t, graze_tile_map_init(take(t, size), size, &desc, &map));
    return map;
}

/* Draws a half width of 2 to 6 units, then x and y within `reach` units. Odd rows are boxes. */
static graze_body_desc draw_member(trial *t, uint32_t row, int32_t reach)
{
    const graze_real half = real_of_steps(2 * UNIT + (int32_t)draw(t, 4 * UNIT));
    graze_body_desc member = {{GRAZE_CIRCLE, .radius = half}, .mass = half};
    if (row % 2) member.shape = (graze_shape){GRAZE_BOX, -half, -half, half, .y1 = half};
    member.x = draw_about_zero(t, reach);
    member.y = draw_about_zero(t, reach);
    return member;
}

/* Towards the origin, by a unit on each axis. */
static graze_real inward(graze_real place) { return place > 0 ? GRAZE_REAL(-1) : GRAZE_REAL(1); }

/* Circles of the drawn widths, for 6 steps. */
static void separation(trial *t)
{
    const uint32_t count = t->count == SMALL_TIER ? 7 : 301;
    const graze_scenery scenery = {.map = take_maze(t)};
    graze_real *column[6];
    for (int k = 0; k < 6; k++) column[k] = TAKE(t, graze_real, count);
    graze_real *x = column[0], *y = column[1], *dx = column[2], *dy = column[3],
               *radius = column[4];
    for (uint32_t row = 0; row < count; row++) {
        const graze_body_desc member = draw_member(t, 0, t->count == SMALL_TIER ? 12 : 80);
        x[row] = member.x, y[row] = member.y, radius[row] = member.mass;
    }
    const graze_shapes shapes = graze_circles(column[5], column[5], radius, count);
    const graze_characters members = {&shapes, x, y, dx, dy, .count = count};
    const graze_separation options = {radius, GRAZE_REAL(0.25), .passes = 3,
                                      .backend = t->options.backend};
    graze_crowd *crowd = take_crowd(t, count);
    for (int step = 0; step < 6; step++) {
        for (uint32_t row = 0; row < count; row++)
            dx[row] = inward(x[row]), dy[row] = inward(y[row]);
        HASH_STATUS(t, graze_separate(crowd, &scenery, &members, &options,
                                      &(graze_move_columns){x, .y = y}, NULL));
        hash_reals(t, x, count), hash_reals(t, y, count);
    }
}

/* One group with masses, which has this relationship with itself, and then a maze for its walls. */
static graze_world *take_yard(trial *t, uint32_t count, int32_t reach,
                              const graze_relationship_desc *with_itself)
{
    const graze_world_desc desc = {&(graze_group_desc){count, .has_mass = true},
                                   NULL,
                                   1,
                                   2,
                                   .pairs = 8 * count,
                                   .up = GRAZE_PLUS_Y};
    const size_t size = graze_world_size(&desc);
    graze_world *world = NULL;
    EXPECT_OK(t, graze_world_init(take(t, size), size, &desc, &world));
    if (with_itself->response.kind == GRAZE_SEPARATE)
        EXPECT_OK(t, graze_world_set_crowd(world, take_crowd(t, count)));
    EXPECT_OK(t, graze_relationship_add(world, with_itself, NULL));
    EXPECT_OK(t, graze_relationship_add(world,
                                        &(graze_relationship_desc){
                                            .map = take_maze(t), .response.kind = GRAZE_MOVE_FIRST},
                                        NULL));
    for (uint32_t row = 0; row < count; row++) {
        const graze_body_desc member = draw_member(t, row, reach);
        EXPECT_OK(t, graze_body_add(world, 0, &member, NULL));
    }
    return world;
}

/* For 4 steps each: they separate; they push each other by mass; and the mover pushes them as
 * crates. */
static void bodies(trial *t)
{
    static const graze_relationship_desc relationships[] = {
        {.response.kind = GRAZE_SEPARATE}, {.response.kind = GRAZE_MOVE_BOTH}, {.pushable = true}};
    const uint32_t count = t->count == SMALL_TIER ? 3 : 40;
    graze_real *dx = TAKE(t, graze_real, count), *dy = TAKE(t, graze_real, count);
    const size_t kept = t->memory_used;
    for (uint32_t k = 0; k < LENGTH(relationships); k++, t->memory_used = kept) {
        graze_world *world =
            take_yard(t, count, t->count == SMALL_TIER ? 8 : 45, &relationships[k]);
        graze_body_columns all;
        EXPECT_OK(t, graze_group_columns(world, 0, &all));
        for (int step = 0; step < 4; step++) {
            for (uint32_t row = 0; row < count; row++)
                all.vx[row] = dx[row] = inward(all.x[row]),
                all.vy[row] = dy[row] = inward(all.y[row]);
            EXPECT_OK(t, relationships[k].pushable
                             ? graze_group_move(world, 0, dx, dy, count, NULL, NULL)
                             : graze_world_advance(world, GRAZE_REAL(1)));
            HASH_STATUS(t, graze_world_step(world, &t->options, NULL));
            hash_reals(t, all.x, count), hash_reals(t, all.y, count);
        }
    }
}

/* Each character draws a run, and then 6 times a rise of 12 if draw(4) == 0, or else falls by 12.
 */
static void detours(trial *t)
{
    static const graze_move_options options = {.stand_on_slopes = true,
                                               .step_up = GRAZE_REAL(16),
                                               .nudge = GRAZE_REAL(3),
                                               .touch_distance = GRAZE_REAL(2)};
    const graze_scenery scenery = {.map = take_maze(t)};
    for (uint32_t row = 0; row < (t->count == SMALL_TIER ? 8 : 100); row++) {
        const graze_body_desc member = draw_member(t, row, 60);
        graze_character character = {member.shape, member.x, member.y, .dx = draw_about_zero(t, 8)};
        for (int step = 0; step < 6; step++) {
            graze_move_result moved;
            character.dy = draw(t, 4) == 0 ? GRAZE_REAL(12) : GRAZE_REAL(-12);
            HASH_STATUS(t, graze_move(&scenery, &character, &options, &moved));
            character.x = moved.x, character.y = moved.y;
            hash_reals(t, &moved.x, 1), hash_reals(t, &moved.y, 1), hash_word(t, moved.flags);
        }
    }
}

static const check checks[] = {
    {"separation", separation, {0x46dc55ef, 0x8cd10443}, {0x6ba5761e, 0xa4241667}},
    {"bodies", bodies, {0x289bd14c, 0xfc9259a0}, {0x9934d252, 0x7d4f246d}},
    {"detours", detours, {0x5a20e442, 0x9760a84a}, {0xaad7971a, 0xe378abfd}},
};

const part crowds_part = {"crowds", known_separation, checks, LENGTH(checks)};
