#include "tests/world/chaos.h"

#include "tests/support/support.h"

#include <graze/graze.h>

#include <string.h>

enum { GROUPS = 4, ROWS = 8, RELATIONS = 4, SIDE = 6, ROUND = 24, PARTNERS = 1 + SIDE * SIDE };

/* All that must go back with the world. */
typedef struct chaos_state {
    const uint8_t *bytes;
    size_t left;
    bool started[RELATIONS][ROWS][PARTNERS];
} chaos_state;

typedef struct chaos {
    chaos_state now;
    graze_world *world;
    graze_tile_map *map;
    graze_relationship_desc relations[RELATIONS];
    uint32_t depth; /* of callbacks */
    script_totals *totals;
    const char *fault;
} chaos;

static uint32_t pick(chaos *c, uint32_t limit)
{
    if (c->now.left == 0) return 0;
    c->now.left--;
    return *c->now.bytes++ % limit;
}

static bool chance(chaos *c, uint32_t odds) { return pick(c, odds) == odds - 1; }

/* Thirds, which are rounded, and whole numbers, which tie. */
static graze_real pick_real(chaos *c, int low, int high)
{
    return to_real(low + pick(c, 3 * (uint32_t)(high - low)) / 3.0);
}

static graze_shape pick_shape(chaos *c)
{
    graze_shape shape = {.kind = GRAZE_BOX + pick(c, GRAZE_ROTATED_BOX)};
    shape.x0 = pick_real(c, -3, 1), shape.y0 = pick_real(c, -3, 1);
    shape.x1 = pick_real(c, 0, 4), shape.y1 = pick_real(c, 0, 4);
    shape.radius = pick_real(c, 0, 3);
    return shape;
}

static graze_body pick_body(chaos *c, uint32_t group)
{
    graze_body body = 0;
    graze_group_at(c->world, group, pick(c, ROWS), &body);
    return body;
}

static void add_any_body(chaos *c, uint32_t group)
{
    graze_body_desc desc = {.shape = pick_shape(c)};
    desc.x = pick_real(c, 0, 4 * SIDE), desc.y = pick_real(c, 0, 4 * SIDE);
    desc.vx = pick_real(c, -8, 8), desc.vy = pick_real(c, -8, 8);
    if (group == GROUPS - 1) {
        desc.shape = box_shape(0, 0, 4, 4);
        desc.x = to_real(4 * pick(c, 4)), desc.y = to_real(4 * pick(c, 4));
    }
    graze_body_add(c->world, group, &desc, NULL);
}

static void apply_any_pair(chaos *c, uint32_t id)
{
    const graze_relationship_desc *desc = &c->relations[id];
    graze_body a = pick_body(c, desc->first);
    graze_relationship_apply(c->world, id, a, desc->map ? 0 : pick_body(c, desc->second), NULL);
}

static void ask_anything(chaos *c, uint32_t group, graze_shape shape)
{
    graze_shapes view = graze_one(&shape);
    if (chance(c, 4))
        graze_world_draw(c->world, 0, NULL, &(graze_lines){0});
    else
        graze_world_cast(c->world, &(graze_targets){.group = group}, &view, NULL, &(graze_hits){0});
}

/* Many of these are refused, which is part of the play. */
static void do_anything(chaos *c)
{
    graze_world *world = c->world;
    uint32_t group = pick(c, GROUPS), index = pick(c, 12), what = pick(c, 18);
    graze_body body = pick_body(c, group);
    graze_shape shape = pick_shape(c);
    shape.dx = pick_real(c, -12, 12), shape.dy = pick_real(c, -12, 12);
    switch (what) {
    case 0: graze_body_remove(world, body); break;
    case 1: graze_body_set_active(world, body, index % 3); break;
    case 2: graze_body_set_position(world, body, 2 * shape.dx, 2 * shape.dy); break;
    case 3: graze_body_set_velocity(world, body, shape.dx, shape.dy); break;
    case 4: graze_body_set_shape(world, body, index % 3, index < 9 ? &shape : NULL); break;
    case 5: graze_body_set_default(world, body, index % 3, index % 2); break;
    case 6: graze_body_set_drop_through(world, body, index % 2); break;
    case 7: graze_body_move(world, body, shape.dx, shape.dy, NULL, NULL); break;
    case 8: graze_tile_map_set_at(c->map, 2 * shape.dx, 2 * shape.dy, index % 4); break;
    case 9: graze_relationship_set_enabled(world, index % RELATIONS, index > 3); break;
    case 10: apply_any_pair(c, index % RELATIONS); break;
    case 11: ask_anything(c, group, shape); break;
    case 12: graze_body_set_turn(world, body, shape.dx, shape.dy); break;
    case 13: graze_body_set_spin(world, body, shape.x0); break;
    default: add_any_body(c, group);
    }
}

static void on_chaos_event(graze_world *world, const graze_event *event, void *context)
{
    (void)world;
    chaos *c = context;
    uint32_t partner = event->is_trigger ? 1 + (uint32_t)(event->row * SIDE + event->column)
                                         : graze_body_row(event->b);
    bool *started = &c->now.started[event->relationship][graze_body_row(event->a)][partner];
    if (*started == (event->type == GRAZE_STARTED)) c->fault = "an event came out of turn";
    *started = event->type != GRAZE_ENDED;
    c->totals->started += event->type == GRAZE_STARTED;
    c->totals->ended += event->type == GRAZE_ENDED;

    if (c->depth++) c->fault = "a callback was called within another";
    if (chance(c, 6)) do_anything(c), c->totals->replies++;
    c->depth--;
}

static graze_relationship_desc pick_relationship(chaos *c)
{
    graze_relationship_desc desc = {.callback = on_chaos_event, .context = c};
    desc.events = GRAZE_STARTED | GRAZE_ENDED | (chance(c, 2) ? GRAZE_OCCURRED : 0);
    desc.first = pick(c, GROUPS), desc.second = pick(c, GROUPS);
    if (chance(c, 4)) desc.first_slots = pick(c, 8), desc.second_slots = pick(c, 8);
    desc.response.kind = pick(c, GRAZE_BOUNCE_BOTH + 1);
    desc.response.first_mass = pick_real(c, 0, 2), desc.response.elasticity = pick_real(c, 0, 1);
    desc.swept = chance(c, 2), desc.first_hit_only = chance(c, 4);
    desc.touching = chance(c, 4), desc.manual = chance(c, 8), desc.droppable = chance(c, 2);
    if (chance(c, 4)) {
        desc.map = c->map;
        desc.response.kind = chance(c, 4) ? GRAZE_TRIGGER : GRAZE_BOUNCE_FIRST;
        desc.slopes = chance(c, 2) ? GRAZE_SLOPES_PLATFORMER : GRAZE_SLOPES_STANDARD;
        if (desc.response.kind) desc.snap = pick_real(c, 0, 2);
    } else if (desc.first != desc.second && chance(c, 4)) {
        desc.one_way = (uint8_t)(1 + pick(c, 4));
    }
    return desc;
}

static void lay_out_map(chaos *c)
{
    static const graze_tile tiles[] = {
        {.kind = GRAZE_TILE_EMPTY},
        {.kind = GRAZE_TILE_FULL},
        {.kind = GRAZE_TILE_FULL, .trigger = 1},
        {.kind = GRAZE_TILE_FULL, .one_way = GRAZE_PLUS_Y, .droppable = true}};
    uint8_t cells[SIDE * SIDE];
    for (uint32_t k = 0; k < SIDE * SIDE; k++) cells[k] = chance(c, 2) ? (uint8_t)pick(c, 4) : 0;
    graze_tile_map_desc desc = {.columns = SIDE,
                                .rows = SIDE,
                                .cell_width = to_real(4),
                                .cell_height = to_real(4),
                                .cells = cells,
                                .tiles = tiles,
                                .tile_count = COUNT_OF(tiles),
                                .editable = true};
    size_t size = graze_tile_map_size(&desc);
    graze_tile_map_init(guarded_alloc(size), size, &desc, &c->map);
}

static void set_up_chaos(chaos *c)
{
    const bool turns = chance(c, 2) && HAS_CONVEX;
    const graze_group_desc groups[GROUPS] = {
        {.bodies = ROWS, .turns = turns},
        {.bodies = ROWS, .extra_shapes = 6, .turns = turns},
        {.bodies = ROWS, .extra_shapes = 2, .is_static = true, .turns = turns},
        {.bodies = ROWS, .kind = GRAZE_BOX, .is_static = chance(c, 2), .solid_grid = true}};
    graze_world_desc desc = {
        .groups = groups, .group_count = GROUPS, .relationships = RELATIONS, .up = GRAZE_PLUS_Y};
    desc.pairs = 1 + pick(c, 64), desc.events = chance(c, 2) ? pick(c, 128) : 0;
    size_t size = graze_world_size(&desc);
    graze_world_init(guarded_alloc(size), size, &desc, &c->world);
    lay_out_map(c);
    for (uint32_t k = 0; k < RELATIONS; k++) {
        c->relations[k] = pick_relationship(c);
        if (graze_relationship_add(c->world, &c->relations[k], NULL))
            c->fault = "a relationship was refused";
    }
    for (uint32_t k = 0; k < 4 * GROUPS; k++) add_any_body(c, k % GROUPS);
}

static void play_round(chaos *c, uint8_t backend)
{
    for (uint32_t k = 0; k < ROUND; k++) {
        if (!chance(c, 4)) {
            do_anything(c);
            continue;
        }
        const graze_event *events;
        uint32_t count;
        graze_options options = {.backend = backend};
        graze_world_advance(c->world, GRAZE_REAL(0.5));
        graze_status status =
            chance(c, 8) ? graze_relationship_run(c->world, pick(c, RELATIONS), &options, NULL)
                         : graze_world_step(c->world, &options, NULL);
        if (status != GRAZE_OK && status != GRAZE_FULL) c->fault = "a step was refused";
        c->totals->overflows += status == GRAZE_FULL;
        if (!chance(c, 8)) graze_world_take_events(c->world, &events, &count);
    }
}

const char *play_chaos(const uint8_t *bytes, size_t count, script_totals *totals)
{
    size_t mark = guarded_mark();
    chaos c = {.now = {.bytes = bytes, .left = count}, .totals = totals};
    set_up_chaos(&c);
    size_t size = graze_world_snapshot_size(c.world);
    void *start = guarded_alloc(size), *end = guarded_alloc(size), *again = guarded_alloc(size);
    while (c.now.left && !c.fault) {
        chaos_state before = c.now;
        graze_world_save(c.world, start, size);
        play_round(&c, GRAZE_BACKEND_BEST);
        graze_world_save(c.world, end, size);

        c.now = before;
        totals->restores += graze_world_restore(c.world, start, size) == GRAZE_OK;
        play_round(&c, GRAZE_BACKEND_SCALAR);
        graze_world_save(c.world, again, size);
        if (memcmp(end, again, size) != 0) c.fault = "a replay differs";
    }
    for (uint32_t k = 0; k < RELATIONS; k++) graze_relationship_set_enabled(c.world, k, false);
    if (memchr(c.now.started, true, sizeof c.now.started)) c.fault = "a pair never ended";
    guarded_release(mark);
    return c.fault;
}
