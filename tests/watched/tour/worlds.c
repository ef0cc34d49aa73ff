/* Worlds: what is asked and set by hand, and steps with every sort of relationship. */
#include "tests/watched/tour/tour.h"

enum { ACTORS, PROPS, BRICKS, GROUPS, MAP = GROUPS, MOST_RELATIONSHIPS = 4 };

typedef struct level {
    graze_world *world;
    graze_tile_map *map;
    uint32_t count; /* of actors */
} level;

static graze_body body_in(tour *on, const level *in, uint32_t group, uint32_t row)
{
    graze_body body = 0;
    NOTE(on, graze_group_at(in->world, group, row, &body));
    return body;
}

/* Those in odd rows get a second shape. */
static void add_bodies(tour *on, const level *in, uint32_t group, uint32_t count)
{
    double reach = roomy(in->count + count);
    for (uint32_t row = 0; row < count; row++) {
        graze_body_desc desc = {.shape = scene_shape(on, 0, 2, 0), .user = row};
        desc.x = length_within(on, reach), desc.y = length_within(on, reach);
        desc.vx = length_within(on, 9), desc.vy = length_within(on, 9);
        graze_body body = 0;
        NOTE(on, graze_body_add(in->world, group, &desc, &body));
        graze_shape second = scene_shape(on, 0, 4, 0);
        if (row % 2) NOTE(on, graze_body_set_shape(in->world, body, 1, &second));
    }
}

static void add_bricks(tour *on, const level *in)
{
    graze_real side = to_real(CELL_SIZE * on->scene->unit);
    for (int32_t k = 0; k < 12; k++) {
        int32_t column = k % 6 - 3, row = k / 6;
        graze_body_desc desc = {{GRAZE_BOX, .x1 = side, .y1 = side},
                                .x = side * (graze_real)column,
                                .y = side * (graze_real)row};
        NOTE(on, graze_body_add(in->world, BRICKS, &desc, NULL));
    }
}

static level make_level(tour *on, uint32_t count, uint32_t props, bool turns)
{
    const graze_group_desc groups[GROUPS] = {
        [ACTORS] = {.bodies = count, .extra_shapes = count, .turns = turns},
        [PROPS] = {.bodies = props, .extra_shapes = props, .turns = turns},
        [BRICKS] = {.bodies = 12, .kind = GRAZE_BOX, .is_static = 1, .solid_grid = 1}};
    graze_world_desc desc = {groups,     stock_assets(), GROUPS,       MOST_RELATIONSHIPS,
                             40 * count, 100 * count,    GRAZE_PLUS_Y, .floor_cosine = 0};
    level made = {.map = scene_map(on), .count = count};
    size_t size = graze_world_size(&desc);
    NOTE(on, graze_world_init(guarded_alloc(size), size, &desc, &made.world));
    NOTE(on, graze_world_set_jobs(made.world, some_jobs(on)));
    add_bodies(on, &made, ACTORS, count);
    add_bodies(on, &made, PROPS, props);
    add_bricks(on, &made);
    return made;
}

static void create_worlds(tour *on)
{
    for (int round = 0; round < 8; round++) {
        graze_world_desc desc = {&(graze_group_desc){.bodies = 1}, .group_count = 1};
        desc.floor_cosine = scene_length(on, 0.6);
        graze_world *world = NULL;
        NOTE(on, graze_world_create(&desc, &world));
        graze_world_destroy(world);
        size_t size = graze_world_size(&desc);
        NOTE(on, graze_world_init(guarded_alloc(size), size, &desc, &world));
    }
}

static void note_group(tour *on, const level *in, uint32_t group)
{
    graze_body_columns bodies = {0};
    NOTE(on, graze_group_columns(in->world, group, &bodies));
    const graze_real *columns[] = {bodies.x, bodies.y, bodies.vx, bodies.vy};
    for (int k = 0; k < 4; k++) hash_reals(&on->t, columns[k], bodies.count);
}

static void edit_body(tour *on, graze_world *world, graze_body body)
{
    graze_real x = length_within(on, 20), y = length_within(on, 20), by = length_within(on, 3);
    NOTE(on, graze_body_teleport(world, body, x, y));
    NOTE(on, graze_body_set_position(world, body, x, by));
    NOTE(on, graze_body_set_velocity(world, body, by, y));
    NOTE(on, graze_body_set_user(world, body, 7));
    NOTE(on, graze_body_set_layers(world, body, 3, 1));
    NOTE(on, graze_body_set_active(world, body, 1));
    NOTE(on, graze_body_set_drop_through(world, body, 1));
    NOTE(on, graze_body_set_default(world, body, 0, 1));

    graze_body_state state = {0};
    graze_shape shapes[2] = {{0}};
    NOTE(on, graze_body_get(world, body, &state));
    NOTE(on, graze_body_get_shape(world, body, 0, &shapes[0], &shapes[1]));
    NOTE_BYTES(on, state);
    NOTE_BYTES(on, shapes);
}

/* The batch comes first, so rows alone find the group's grid built. */
static void ask_world(tour *on, const graze_shapes *asked, void *world)
{
    graze_options options = some_options(on);
    graze_targets targets = {.group = PROPS};
    graze_pairs pairs = guarded_pairs(3 * asked->count);
    graze_hits hits = guarded_hits(3 * asked->count);
    for (int second = 0; second < 2; second++) {
        NOTE(on, (second ? graze_world_pick : graze_world_query)(world, &targets, asked, &options,
                                                                 &pairs));
        hash_pairs(&on->t, &pairs);
        NOTE(on, (second ? graze_world_cast_all : graze_world_cast)(world, &targets, asked,
                                                                    &options, &hits));
        hash_hits(&on->t, &hits);
    }
    graze_gaps gaps = guarded_gaps(asked->count);
    NOTE(on, graze_world_nearest(world, &targets, asked, 1, GRAZE_REAL_MAX, &options, &gaps));
    hash_gaps(&on->t, &gaps);
}

/* A first try builds the grids of what is in the way. */
static void move_body(tour *on, const level *in, uint32_t row)
{
    graze_body body = body_in(on, in, ACTORS, row), other = body_in(on, in, PROPS, row);
    graze_move_options options = some_move_options(on);
    graze_real dx = length_within(on, 20), dy = length_within(on, 20);
    graze_move_result moves[2] = {{0}};
    graze_event contact = {0};
    if (row == 0) NOTE(on, graze_body_try_move(in->world, body, dx, dy, NULL, &moves[0]));

    asking_about_one_convex_shape = on->scene->convex && row % 2 == 0;
    NOTE(on, graze_body_try_move(in->world, body, dy, dx, &options, &moves[0]));
    NOTE(on, graze_body_move(in->world, body, dx, dy, &options, &moves[1]));
    NOTE(on, graze_body_contact(in->world, body, 0, other, 0, &on->t.options, &contact));
    asking_about_one_convex_shape = false;
    note_move(on, &moves[0]);
    note_move(on, &moves[1]);
    NOTE_BYTES(on, contact);
}

static void move_actors(tour *on, const level *in)
{
    for (uint32_t row = 0; row < in->count; row++) move_body(on, in, row);
    graze_body_columns bodies = {0};
    graze_move_columns moves = move_columns(in->count);
    NOTE(on, graze_group_columns(in->world, ACTORS, &bodies));
    NOTE(on, graze_group_move(in->world, ACTORS, bodies.vx, bodies.vy, bodies.count, NULL, &moves));
    note_move_columns(on, &moves, bodies.count);
}

static void draw_world(tour *on, const level *in)
{
    graze_box_columns ends = guarded_boxes(40 * in->count);
    graze_lines lines = {ends.x0, ends.y0, ends.x1, ends.y1, .capacity = ends.capacity};
    graze_shape view = scene_shape(on, GRAZE_BOX, 9, 0);
    for (int whole = 0; whole < 2; whole++) {
        NOTE(on, graze_world_draw(in->world, 0, whole ? NULL : &view, &lines));
        hash_reals(&on->t, lines.x0, lines.count);
        hash_reals(&on->t, lines.y1, lines.count);
    }
}

static graze_relationship_desc actors_against(const level *in, uint32_t target)
{
    if (target == MAP) return (graze_relationship_desc){.map = in->map};
    return (graze_relationship_desc){.second = target};
}

void visit_bodies(tour *on)
{
    create_worlds(on);
    level in = make_level(on, 6 + on->t.count / 80, 6 + on->t.count / 32, false);
    for (uint32_t target = PROPS; target <= MAP; target++) {
        graze_relationship_desc desc = actors_against(&in, target);
        desc.response.kind = GRAZE_MOVE_FIRST;
        NOTE(on, graze_relationship_add(in.world, &desc, NULL));
    }
    for (uint32_t row = 0; row < 4; row++) edit_body(on, in.world, body_in(on, &in, PROPS, row));
    NOTE(on, graze_group_refresh(in.world, BRICKS));
    draw_world(on, &in);
    for (int fast = 0; fast < 2; fast++) {
        graze_shapes asked = scene_set(on, 8 + on->t.count / 8, roomy(in.count), fast ? 90 : 2);
        ask_batch_and_rows(on, ask_world, &asked, in.world);
    }
    move_actors(on, &in);
}

/* Now and then it calls back into the library, with arithmetic to do. */
static void on_event(graze_world *world, const graze_event *event, void *context)
{
    tour *on = context;
    NOTE_BYTES(on, *event);
    if (event->type == GRAZE_ENDED || !random_one_in(&on->random, 16)) return;
    graze_shape shapes[2] = {{0}, scene_shape(on, 0, 9, 30)};
    graze_shapes ray = graze_one(&shapes[1]);
    graze_real t = 0;
    ray.assets = stock_assets();
    NOTE(on, graze_body_get_shape(world, event->a, 0, NULL, &shapes[0]));
    NOTE(on, graze_world_cast(world, &(graze_targets){.group = PROPS}, &ray, &on->t.options,
                              &(graze_hits){.t = &t, .capacity = 1}));
    NOTE_BYTES(on, shapes);
    NOTE_BYTES(on, t);
}

enum { PLAIN, FIRST_HIT_ONLY, ONE_WAY_OR_SLOPES, VARIATIONS };

static void relate(tour *on, const level *in, uint32_t target, uint32_t response, bool swept,
                   uint32_t variation)
{
    graze_relationship_desc desc = actors_against(in, target);
    desc.response = (graze_response){response, .first_mass = scene_length(on, 0.3)};
    desc.response.elasticity = scene_ratio(on, 0.8);
    desc.events = GRAZE_STARTED | GRAZE_OCCURRED | GRAZE_ENDED;
    if (variation != FIRST_HIT_ONLY) desc.callback = on_event, desc.context = on;
    desc.swept = swept;
    desc.first_hit_only = variation == FIRST_HIT_ONLY && target != MAP;
    if (variation == ONE_WAY_OR_SLOPES && target == PROPS) desc.one_way = GRAZE_PLUS_Y;
    if (variation == ONE_WAY_OR_SLOPES && target == MAP && response != GRAZE_TRIGGER)
        desc.slopes = GRAZE_SLOPES_PLATFORMER, desc.snap = scene_length(on, 2.1);
    NOTE(on, graze_relationship_add(in->world, &desc, NULL));
}

static void note_events(tour *on, const level *in)
{
    const graze_event *events = NULL;
    uint32_t count = 0;
    NOTE(on, graze_world_take_events(in->world, &events, &count));
    note_bytes(on, events, count * sizeof *events);
}

static void run_by_hand(tour *on, const level *in, uint32_t target)
{
    graze_report report = {0};
    NOTE(on, graze_relationship_run(in->world, target, &on->t.options, NULL));
    NOTE(on, graze_relationship_report(in->world, target, &report));
    NOTE_BYTES(on, report.hits);
    for (uint32_t row = 1; row < 4; row++) {
        graze_body a = body_in(on, in, ACTORS, row);
        graze_body b = target == MAP ? 0 : body_in(on, in, target, 0);
        graze_event hit = {0};
        NOTE(on, graze_relationship_apply(in->world, target, a, b, &hit));
        NOTE_BYTES(on, hit);
    }
}

/* A step, another by hand, a rollback, and the two other ways for pairs to end. */
static void play(tour *on, const level *in)
{
    size_t size = graze_world_snapshot_size(in->world);
    void *snapshot = guarded_alloc(size);
    NOTE(on, graze_world_advance(in->world, scene_ratio(on, 0.7)));
    NOTE(on, graze_world_step(in->world, &on->t.options, NULL));
    NOTE(on, graze_world_save(in->world, snapshot, size));
    NOTE(on, graze_world_advance(in->world, scene_ratio(on, 0.3)));
    run_by_hand(on, in, random_below(&on->random, MAP + 1));
    note_events(on, in);
    note_group(on, in, ACTORS);
    NOTE(on, graze_world_restore(in->world, snapshot, size));
    NOTE(on, graze_relationship_set_enabled(in->world, ACTORS, 0));
    NOTE(on, graze_body_remove(in->world, body_in(on, in, ACTORS, 0)));
    note_events(on, in);
    note_group(on, in, PROPS);
}

/* A world for each sort of relationship, with the actors against all that there is. */
void visit_steps(tour *on)
{
    static const uint32_t responses[] = {GRAZE_TRIGGER, GRAZE_MOVE_FIRST, GRAZE_BOUNCE_BOTH};
    for (uint32_t sort = 0; sort < 2 * COUNT_OF(responses) * VARIATIONS; sort++) {
        size_t mark = guarded_mark();
        level in = make_level(on, 4 + on->t.count / 200, 4 + on->t.count / 200, false);
        for (uint32_t target = ACTORS; target <= MAP; target++) {
            uint32_t response = responses[sort / 2 % COUNT_OF(responses)];
            if (response == GRAZE_BOUNCE_BOTH && target >= BRICKS) response = GRAZE_BOUNCE_FIRST;
            relate(on, &in, target, response, sort % 2, sort / 2 / COUNT_OF(responses));
        }
        play(on, &in);
        guarded_release(mark);
    }
}

static void turn_body(tour *on, graze_world *world, graze_body body)
{
    graze_real turn[3] = {scene_ratio(on, 0.9)};
    NOTE_CONVEX(on, graze_body_set_turn(world, body, turn[0],
                                        scene_ratio(on, 0.2 * share_of_turn(on->scene))));
    NOTE_CONVEX(on,
                graze_body_set_spin(world, body, scene_ratio(on, 0.6 * share_of_turn(on->scene))));
    NOTE(on, graze_body_get_turn(world, body, &turn[0], &turn[1], &turn[2]));
    NOTE_BYTES(on, turn);
}

/* Each way in which a turn is swept: by a trigger, a slide, an impact, a push and the mover. */
void visit_turning_steps(tour *on)
{
    for (uint32_t sort = 0; sort < 4; sort++) {
        level in = make_level(on, 4, 4, HAS_CONVEX);
        for (uint32_t target = ACTORS; target <= MAP; target++) {
            uint32_t response = target != ACTORS ? GRAZE_BOUNCE_FIRST
                                : sort == 2      ? GRAZE_BOUNCE_BOTH
                                                 : GRAZE_TRIGGER;
            relate(on, &in, target, sort ? response : GRAZE_TRIGGER, sort < 3, PLAIN);
        }
        for (uint32_t k = 0; k < 8; k++) turn_body(on, in.world, body_in(on, &in, k % 2, k / 2));
        graze_move_result move = {0};
        NOTE(on, graze_body_try_move(in.world, body_in(on, &in, ACTORS, 0), 0, scene_length(on, -5),
                                     NULL, &move));
        note_move(on, &move);
        play(on, &in);
    }
}

/* Enough bodies for their grids to sort, and for their pairs to be sorted in piles. */
void visit_crowded_steps(tour *on)
{
    for (int swept = 0; swept < 2; swept++) {
        level in = make_level(on, 4 + on->t.count / 3, 4 + on->t.count / 100, false);
        relate(on, &in, ACTORS, GRAZE_TRIGGER, swept, FIRST_HIT_ONLY);
        relate(on, &in, PROPS, GRAZE_BOUNCE_BOTH, swept, PLAIN);
        NOTE(on, graze_world_advance(in.world, scene_ratio(on, 0.3)));
        NOTE(on, graze_world_step(in.world, &on->t.options, NULL));
        note_group(on, &in, ACTORS);
    }
}
