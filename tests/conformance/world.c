/* The world: a long game with rollbacks, a platformer, and the calls that are made by hand. */
#include "world.h"

#define CORE_KINDS GRAZE_BOX, GRAZE_CIRCLE, GRAZE_POINT

enum { ALL_EVENTS = GRAZE_STARTED | GRAZE_OCCURRED | GRAZE_ENDED };

static bool is_small(const trial *t) { return t->count == SMALL_TIER; }

/* From -units up to units. */
static graze_real draw_within(trial *t, int32_t units)
{
    return real_of_steps((int32_t)draw(t, 2 * (uint32_t)units * UNIT) - units * UNIT);
}

/* A body's handle is hashed as its low word and then its high word. */
static void hash_body(trial *t, graze_body body)
{
    hash_word(t, (uint32_t)body);
    hash_word(t, (uint32_t)(body >> 32));
}

static void hash_event(trial *t, const graze_event *e)
{
    hash_body(t, e->a);
    hash_body(t, e->b);
    hash_word(t, (uint32_t)(e->a_user + 3 * e->b_user));
    hash_reals(t, (graze_real[]){e->nx, e->ny, e->depth, e->t, e->x, e->y}, 6);
    hash_word(t, (uint32_t)(e->column + 256 * e->row + 65536 * e->tile));
    hash_word(t, e->type + 8U * e->is_trigger + 16U * e->relationship);
    hash_word(t, e->a_slot + 256U * e->b_slot);
}

static void on_event(graze_world *world, const graze_event *event, void *context)
{
    (void)world;
    hash_event(context, event);
}

static void hash_places(trial *t, graze_world *world, uint32_t group)
{
    graze_body_columns bodies;
    EXPECT_OK(t, graze_group_columns(world, group, &bodies));
    hash_reals(t, bodies.x, bodies.count);
    hash_reals(t, bodies.y, bodies.count);
}

/* Each gets the trial as its context. */
static void relate_all(trial *t, graze_world *world, const graze_relationship_desc *descs,
                       uint32_t count)
{
    for (uint32_t k = 0; k < count; k++) {
        graze_relationship_desc desc = descs[k];
        desc.context = t;
        EXPECT_OK(t, graze_relationship_add(world, &desc, NULL));
    }
}

static void add_block(trial *t, graze_world *world, uint32_t group, int32_t x, int32_t y,
                      int32_t width, int32_t height)
{
    graze_body_desc desc = {.x = graze_real_from_int(x), .y = graze_real_from_int(y)};
    desc.shape.kind = GRAZE_BOX;
    desc.shape.x1 = graze_real_from_int(width), desc.shape.y1 = graze_real_from_int(height);
    EXPECT_OK(t, graze_body_add(world, group, &desc, NULL));
}

/* A shape of draw_shape about its body, unless it is bad; then a place within `reach` of the
 * origin, and a velocity within `speed`. A full group refuses it. */
static void spawn(trial *t, graze_world *world, uint32_t group, const recipe *how, int32_t reach,
                  int32_t speed)
{
    graze_body_desc desc = {.shape = draw_shape(t, how, 0)};
    desc.x = draw_within(t, reach);
    desc.y = draw_within(t, reach);
    desc.vx = draw_within(t, speed);
    desc.vy = draw_within(t, speed);
    desc.user = t->random;
    hash_word(t, (uint32_t)graze_body_add(world, group, &desc, NULL));
}

/* ---- Balls in a room, and shots that destroy them. ---- */

enum { BALLS, WALLS, SHOTS, ROLLBACK_EVERY = 25, ROLLBACK_STEPS = 5 };

static void on_shot(graze_world *world, const graze_event *event, void *context)
{
    hash_event(context, event);
    if (event->type != GRAZE_STARTED) return;
    EXPECT_OK(context, graze_body_remove(world, event->a));
    if (draw(context, 4) == 0) EXPECT_OK(context, graze_body_remove(world, event->b));
}

static int32_t room_reach(const trial *t) { return is_small(t) ? 14 : 64; }

static graze_world *take_room(trial *t)
{
    static const graze_relationship_desc relationships[] = {
        {.response = {GRAZE_BOUNCE_BOTH, GRAZE_REAL(1), GRAZE_REAL(2),
                      .elasticity = GRAZE_REAL(0.9)},
         .events = GRAZE_STARTED | GRAZE_ENDED,
         .callback = on_event},
        {.second = WALLS,
         .response = {.kind = GRAZE_BOUNCE_FIRST, .elasticity = GRAZE_REAL(1)},
         .swept = true},
        {.first = SHOTS,
         .events = ALL_EVENTS,
         .callback = on_shot,
         .swept = true,
         .first_hit_only = true}};
    uint32_t balls = is_small(t) ? 12 : 200;
    const graze_group_desc groups[] = {
        [BALLS] = {.bodies = balls},
        [WALLS] = {.bodies = 4, .kind = GRAZE_BOX, .is_static = true},
        [SHOTS] = {.bodies = balls / 4, .kind = GRAZE_POINT}};
    graze_world *world = take_world(
        t, &(graze_world_desc){
               .groups = groups, .group_count = 3, .relationships = 3, .pairs = 4 * balls});
    relate_all(t, world, relationships, LENGTH(relationships));
    int32_t reach = room_reach(t) + 4;
    for (int32_t edge = -reach - 32; edge <= reach; edge += 2 * reach + 32) {
        add_block(t, world, WALLS, edge, -reach - 32, 32, 2 * reach + 64);
        add_block(t, world, WALLS, -reach - 32, edge, 2 * reach + 64, 32);
    }
    return world;
}

static void play_room(trial *t, graze_world *world, uint32_t steps)
{
    static const recipe ball = {{GRAZE_BOX, GRAZE_CIRCLE}, 1, 2, 0};
    static const recipe shot = {{GRAZE_POINT}, 1, 2, 0};
    while (steps--) {
        graze_body stray = 0;
        if (graze_group_at(world, SHOTS, draw(t, 4), &stray) == GRAZE_OK)
            EXPECT_OK(t, graze_body_remove(world, stray));
        for (uint32_t k = 0; k <= t->count / 256; k++) {
            spawn(t, world, BALLS, &ball, room_reach(t) - 4, 4);
            spawn(t, world, SHOTS, &shot, room_reach(t), 24);
        }
        EXPECT_OK(t, graze_world_advance(world, GRAZE_REAL(0.5)));
        HASH_STATUS(t, graze_world_step(world, &t->options, NULL));
        hash_places(t, world, BALLS);
    }
}

/* 1,000 steps, or 50 in the large tier. Now and then some are played twice, from a snapshot. */
static void replay(trial *t)
{
    graze_world *world = take_room(t);
    size_t size = graze_world_snapshot_size(world);
    void *snapshot = take(t, size);
    for (uint32_t step = 0; step < (is_small(t) ? 1000U : 50U); step += ROLLBACK_EVERY) {
        play_room(t, world, ROLLBACK_EVERY - ROLLBACK_STEPS);
        EXPECT_OK(t, graze_world_save(world, snapshot, size));
        uint32_t random = t->random, hash = t->hash;
        play_room(t, world, ROLLBACK_STEPS);
        uint32_t first_time = t->hash;

        EXPECT_OK(t, graze_world_restore(world, snapshot, size));
        t->random = random, t->hash = hash;
        play_room(t, world, ROLLBACK_STEPS);
        EXPECT(t, t->hash == first_time);
    }
}

/* ---- Crates that fall and heroes that walk, on tiles, bricks and a lift. ---- */

enum { CRATES, HEROES, BRICKS, LIFTS, WALKERS = 4, LEVEL_COLUMNS = 10, LEVEL_ROWS = 5 };

static graze_tile_map *take_level_map(trial *t)
{
    static const graze_tile tiles[] = {{.kind = GRAZE_TILE_EMPTY},
                                       {.kind = GRAZE_TILE_FULL},
                                       {.kind = GRAZE_TILE_FULL, .trigger = 1}};
    static const graze_tile_map_desc desc = {.columns = LEVEL_COLUMNS,
                                             .rows = LEVEL_ROWS,
                                             .origin_x = GRAZE_REAL(-40),
                                             .origin_y = GRAZE_REAL(-24),
                                             .cell_width = GRAZE_REAL(8),
                                             .cell_height = GRAZE_REAL(10),
                                             .tiles = tiles,
                                             .tile_count = LENGTH(tiles),
                                             .editable = true};
    size_t size = graze_tile_map_size(&desc);
    graze_tile_map *map = NULL;
    EXPECT_OK(t, graze_tile_map_init(take(t, size), size, &desc, &map));
    EXPECT_OK(t, graze_tile_map_set_ring(map, 0, 0, LEVEL_COLUMNS, LEVEL_ROWS, 1));
    EXPECT_OK(t, graze_tile_map_set(map, 4, 1, 2));
    return map;
}

/* The large tier's relationships are swept. */
static graze_world *take_level(trial *t)
{
    static const graze_group_desc groups[] = {
        [CRATES] = {.bodies = WALKERS, .kind = GRAZE_BOX},
        [HEROES] = {.bodies = WALKERS, .kind = GRAZE_CIRCLE},
        [BRICKS] = {.bodies = 3, .kind = GRAZE_BOX, .is_static = true, .solid_grid = true},
        [LIFTS] = {.bodies = 1, .kind = GRAZE_BOX}};
    static const graze_world_desc desc = {
        .groups = groups, .group_count = 4, .relationships = 6, .pairs = 40, .up = GRAZE_PLUS_Y};
    graze_world *world = take_world(t, &desc);
    graze_tile_map *map = take_level_map(t);
    for (uint32_t k = 0; k < 6; k++) {
        bool lift = k % 3 == 2;
        graze_relationship_desc rule = {.map = k % 3 ? NULL : map,
                                        .callback = on_event,
                                        .first = k / 3,
                                        .second = lift ? LIFTS : BRICKS,
                                        .response.kind = GRAZE_BOUNCE_FIRST,
                                        .events = ALL_EVENTS,
                                        .swept = !is_small(t),
                                        .one_way = lift ? GRAZE_PLUS_Y : 0,
                                        .droppable = lift};
        relate_all(t, world, &rule, 1);
    }
    for (int32_t k = 0; k < 3; k++) add_block(t, world, BRICKS, 12 + 4 * k, -14, 4, 4);
    add_block(t, world, LIFTS, -28, -8, 24, 2);
    for (int32_t k = 0; k < WALKERS; k++) {
        graze_body_desc hero = {.shape = {CIRCLE(0, 0, 2)}, .x = graze_real_from_int(14 * k - 22)};
        EXPECT_OK(t, graze_body_add(world, HEROES, &hero, NULL));
        add_block(t, world, CRATES, 14 * k - 26, 0, 3, 4);
    }
    return world;
}

static void drive_crate(trial *t, graze_world *world, uint32_t row)
{
    graze_body crate = 0;
    graze_body_state state;
    EXPECT_OK(t, graze_group_at(world, CRATES, row, &crate));
    EXPECT_OK(t, graze_body_get(world, crate, &state));
    hash_body(t, state.ground);
    hash_reals(t, &state.ground_vy, 1);
    graze_real vy = state.grounded && draw(t, 4) == 0 ? GRAZE_REAL(3) : state.vy - GRAZE_REAL(0.5);
    EXPECT_OK(t, graze_body_set_velocity(world, crate, draw_within(t, 2), vy));
    EXPECT_OK(t, graze_body_set_drop_through(world, crate, draw(t, 32) == 0));
}

static void walk_heroes(trial *t, graze_world *world, graze_move_result *way)
{
    graze_real dx[WALKERS], dy[WALKERS];
    for (uint32_t k = 0; k < WALKERS; k++) {
        dx[k] = draw_within(t, 3);
        dy[k] = draw(t, 8) ? GRAZE_REAL(-2) : GRAZE_REAL(9);
    }
    EXPECT_OK(t, graze_group_move(world, HEROES, dx, dy, WALKERS, NULL, NULL));

    graze_body hero = 0;
    EXPECT_OK(t, graze_group_at(world, HEROES, draw(t, WALKERS), &hero));
    EXPECT_OK(t, (draw(t, 2) ? graze_body_move : graze_body_try_move)(world, hero, dx[0], dy[0],
                                                                      NULL, way));
    hash_reals(t, (graze_real[]){way->x, way->y}, 2);
    hash_word(t, way->flags);
    hash_body(t, way->ground.body);
}

static void platforms(trial *t)
{
    graze_world *world = take_level(t);
    graze_move_result *way = TAKE(t, graze_move_result, 1);
    graze_body lift = 0;
    EXPECT_OK(t, graze_group_at(world, LIFTS, 0, &lift));
    for (uint32_t step = 0; step < 48; step++) {
        graze_real speed = step / 8 % 2 ? GRAZE_REAL(-0.5) : GRAZE_REAL(0.5);
        EXPECT_OK(t, graze_body_set_velocity(world, lift, speed, speed));
        for (uint32_t row = 0; row < WALKERS; row++) drive_crate(t, world, row);
        EXPECT_OK(t, graze_world_advance(world, GRAZE_REAL(1)));
        walk_heroes(t, world, way);
        EXPECT_OK(t, graze_world_step(world, &t->options, NULL));
        hash_places(t, world, CRATES);
        hash_places(t, world, HEROES);
    }
}

/* ---- Bodies of several shapes, and all that is asked or run by hand. ---- */

static const recipe small_shape = {{CORE_KINDS}, 1, 4, 0};

static uint32_t crowd_size(const trial *t) { return is_small(t) ? 12 : 150; }
static int32_t crowd_reach(const trial *t) { return is_small(t) ? 6 : 36; }

/* Changes the body in a row in one of seven ways, by turns. */
static void alter(trial *t, graze_world *world, uint32_t row)
{
    graze_body body = 0;
    graze_shape shape = draw_shape(t, &small_shape, 0);
    if (graze_group_at(world, 0, row, &body) != GRAZE_OK) return;
    switch (row % 7) {
    case 0: EXPECT_OK(t, graze_body_teleport(world, body, shape.dx, shape.dy)); break;
    case 1: EXPECT_OK(t, graze_body_set_position(world, body, shape.dx, shape.dy)); break;
    case 2: EXPECT_OK(t, graze_body_set_layers(world, body, 1, 2)); break;
    case 3: EXPECT_OK(t, graze_body_set_active(world, body, row % 2)); break;
    case 4: EXPECT_OK(t, graze_body_set_user(world, body, row)); break;
    default:
        if (graze_body_set_shape(world, body, 3, &shape) != GRAZE_OK) return;
        EXPECT_OK(t, graze_body_set_default(world, body, 3, row % 7 == 5));
        EXPECT_OK(t, graze_body_get_shape(world, body, 3, NULL, &shape));
        hash_reals(t, (graze_real[]){shape.x0, shape.y0}, 2);
    }
}

static graze_world *take_crowd(trial *t, uint32_t events)
{
    static const graze_relationship_desc by_hand = {.response.kind = GRAZE_MOVE_BOTH,
                                                    .events = GRAZE_OCCURRED,
                                                    .callback = on_event,
                                                    .disabled = true,
                                                    .manual = true};
    uint32_t count = crowd_size(t);
    graze_group_desc group = {.bodies = count, .extra_shapes = count / 3};
    graze_world *world = take_world(t, &(graze_world_desc){.groups = &group,
                                                           .group_count = 1,
                                                           .relationships = 1,
                                                           .pairs = 4 * count,
                                                           .events = events});
    relate_all(t, world, &by_hand, 1);
    for (uint32_t k = 0; k < count; k++) spawn(t, world, 0, &small_shape, crowd_reach(t), 4);
    for (uint32_t row = 0; row < count; row++) alter(t, world, row);
    return world;
}

static void runs_by_hand(trial *t)
{
    graze_world *world = take_crowd(t, 3 * crowd_size(t));
    const graze_event *events = NULL;
    uint32_t count = 0;
    EXPECT_OK(t, graze_relationship_run(world, 0, &t->options, NULL));
    EXPECT_OK(t, graze_world_take_events(world, &events, &count));
    EXPECT(t, count > 0);
    graze_event *hit = TAKE(t, graze_event, 1);
    for (const graze_event *e = events; e < events + count; e++) {
        EXPECT_OK(t, graze_body_contact(world, e->a, UINT32_MAX, e->b, 0, &t->options, hit));
        hash_event(t, hit);
        EXPECT_OK(t, graze_relationship_apply(world, 0, e->a, e->b, hit));
        hash_event(t, hit);
    }
    hash_places(t, world, 0);

    graze_report *report = TAKE(t, graze_report, 1);
    EXPECT_OK(t, graze_relationship_report(world, 0, report));
    hash_words(t, (uint32_t[]){(uint32_t)report->possible, (uint32_t)report->hits}, 2);
}

static void hash_drawing(trial *t, graze_world *world)
{
    graze_lines lines = {.capacity = 8 * crowd_size(t)};
    lines.x0 = TAKE(t, graze_real, lines.capacity), lines.y1 = TAKE(t, graze_real, lines.capacity);
    HASH_STATUS(t,
                graze_world_draw(world, GRAZE_DRAW_SHAPES | GRAZE_DRAW_OTHER_SHAPES, NULL, &lines));
    hash_word(t, (uint32_t)lines.total);
    hash_reals(t, lines.x0, lines.count);
    hash_reals(t, lines.y1, lines.count);
}

static void queries(trial *t)
{
    graze_world *world = take_crowd(t, 0);
    recipe how = {{CORE_KINDS}, crowd_size(t), 2 * crowd_reach(t), 0};
    graze_shapes shapes = draw_scene(t, &how);
    graze_hits hits = take_hits(t, 3 * how.count);
    graze_pairs pairs = {.a = hits.a, .b = hits.b, .capacity = hits.capacity};
    EXPECT_OK(t, graze_group_refresh(world, 0));
    for (graze_targets targets = {0}; targets.slots < 16; targets.slots += 9) {
        HASH_STATUS(t, graze_world_query(world, &targets, &shapes, &t->options, &pairs));
        hash_pairs(t, &pairs);
        HASH_STATUS(t, graze_world_pick(world, &targets, &shapes, &t->options, &pairs));
        hash_pairs(t, &pairs);
        HASH_STATUS(t, graze_world_cast(world, &targets, &shapes, &t->options, &hits));
        hash_hits(t, &hits);
        HASH_STATUS(t, graze_world_cast_all(world, &targets, &shapes, &t->options, &hits));
        hash_hits(t, &hits);
    }
    hash_drawing(t, world);
}

static void nearest_bodies(trial *t)
{
    graze_world *world = take_crowd(t, 0);
    graze_shapes shapes = draw_scene(t, &(recipe){{CORE_KINDS}, 7, 2 * crowd_reach(t), 0});
    graze_gaps gaps = take_gaps(t, 2 * shapes.count);
    for (graze_targets targets = {0}; targets.slots < 16; targets.slots += 9) {
        HASH_STATUS(t, graze_world_nearest(world, &targets, &shapes, 2, GRAZE_REAL_MAX, &t->options,
                                           &gaps));
        hash_gaps(t, &gaps);
    }
}

/* Every kind of response in turn, to the same contacts. */
static void plain_columns(trial *t)
{
    recipe how = {{GRAZE_BOX, GRAZE_CIRCLE}, crowd_size(t), 6, 0};
    graze_shapes shapes = draw_scene(t, &how);
    graze_pairs list = draw_pairs(t, how.count, how.count, how.count);
    graze_hits hits = take_hits(t, how.count);
    EXPECT_OK(t, graze_contact(&shapes, &shapes, &list, &t->options, &hits));

    graze_response_side side = {.count = how.count};
    graze_real *mass, **columns[] = {&side.x, &side.y, &side.vx, &side.vy, &mass};
    for (uint32_t k = 0; k < LENGTH(columns); k++) {
        *columns[k] = TAKE(t, graze_real, how.count);
        for (uint32_t row = 0; row < how.count; row++)
            (*columns[k])[row] = real_of_steps((int32_t)draw(t, 8) * (UNIT / 3));
    }
    side.mass = mass;
    for (uint32_t kind = GRAZE_TRIGGER; kind <= GRAZE_BOUNCE_BOTH; kind++) {
        graze_response response = {.kind = kind, .elasticity = GRAZE_REAL(0.75)};
        EXPECT_OK(t, graze_respond(&hits, &response, &side, &side));
        for (uint32_t k = 0; k < 4; k++) hash_reals(t, *columns[k], how.count);
    }
}

static const check checks[] = {
    {"replay", replay, {0x1511d555, 0x8339aafb}, {0x326858d1, 0x4a1bb201}},
    {"platforms", platforms, {0xcac1b002, 0x082af79a}, {0xd70d8633, 0x88c727ea}},
    {"by-hand", runs_by_hand, {0xaf569b37, 0xf0d42f6a}, {0x935e8105, 0xd540ec65}},
    {"queries", queries, {0x21cb8217, 0x224c8295}, {0x51d17778, 0x5619b337}},
    {"nearest", nearest_bodies, {0x853e2414, 0xec2c04df}, {0x71073e42, 0xd5645fbc}},
    {"respond", plain_columns, {0x1777fd64, 0x07dc23cd}, {0xe4668ba2, 0x5267ebbf}},
};

const part world_part = {"world", world_known_answers, checks, LENGTH(checks)};
