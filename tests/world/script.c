#include "tests/world/script.h"

#include "tests/support/support.h"
#include "tests/world/model.h"

#include <graze/queries.h>

#include <string.h>

typedef struct play {
    const uint8_t *bytes;
    size_t left;
    script_totals *totals;

    graze_world *world, *twin; /* a restore changes over to the other */
    graze_world_desc desc;
    uint32_t kinds; /* of shape to choose from */
    model now, saved;
    void *snapshot;
    bool has_snapshot;
    event_log *log;
} play;

static uint32_t choose(play *p, uint32_t limit)
{
    if (p->left == 0) return 0;
    p->left--;
    return *p->bytes++ % limit;
}

static bool one_in(play *p, uint32_t odds) { return choose(p, odds) == odds - 1; }
static graze_real choose_real(play *p, int low, uint32_t count)
{
    return graze_real_from_int(low + (int)choose(p, count));
}

static void require(play *p, bool holds, const char *fault)
{
    if (!holds && !p->log->fault) p->log->fault = fault;
}

static graze_body_desc choose_values(play *p)
{
    graze_body_desc desc = {.user = choose(p, 256) + ((uint64_t)1 << 40)};
    graze_shape *shape = &desc.shape;
    shape->kind = p->kinds < GRAZE_POINT ? p->kinds : GRAZE_BOX + choose(p, 3);
    shape->x0 = choose_real(p, -4, 4), shape->y0 = choose_real(p, -4, 4);
    shape->x1 = choose_real(p, 0, 6), shape->y1 = choose_real(p, 0, 6);
    shape->radius = choose_real(p, 0, 6);
    desc.x = choose_real(p, -12, 24), desc.y = choose_real(p, -12, 24);
    desc.vx = choose_real(p, -4, 9), desc.vy = choose_real(p, -4, 9);
    if (one_in(p, 4)) desc.layer = choose(p, 4), desc.ignored_layers = choose(p, 4);
    desc.inactive = one_in(p, 16);
    return desc;
}

static graze_status perform(graze_world *world, uint32_t group, action *act)
{
    const graze_body_desc *v = &act->values;
    switch (act->kind) {
    case DO_ADD: return graze_body_add(world, group, v, &act->body);
    case DO_REMOVE: return graze_body_remove(world, act->body);
    case DO_MOVE: return graze_body_set_position(world, act->body, v->x, v->y);
    case DO_TELEPORT: return graze_body_teleport(world, act->body, v->x, v->y);
    case DO_SET_VELOCITY: return graze_body_set_velocity(world, act->body, v->vx, v->vy);
    case DO_SET_ACTIVE: return graze_body_set_active(world, act->body, act->flag);
    case DO_SET_LAYERS:
        return graze_body_set_layers(world, act->body, v->layer, ~v->ignored_layers);
    case DO_SET_SHAPE:
        return graze_body_set_shape(world, act->body, act->index, act->flag ? &v->shape : NULL);
    case DO_SET_DEFAULT: return graze_body_set_default(world, act->body, act->index, act->flag);
    case DO_ENABLE: return graze_relationship_set_enabled(world, act->index, act->flag);
    default: return GRAZE_OK;
    }
}

/* Does something to the real world, to `target` if that is not 0, and says what. */
static action act_at_random(play *p, graze_body target)
{
    action act = {.kind = (action_kind)choose(p, ACTION_KINDS + 3), .body = target};
    if (act.kind >= ACTION_KINDS) act.kind = DO_ADD;
    uint32_t group = target ? graze_body_group(target) : choose(p, MODEL_GROUPS);
    if (!target) graze_group_at(p->world, group, choose(p, MODEL_ROWS), &act.body);
    act.values = choose_values(p);
    act.flag = !one_in(p, 3);
    act.index = choose(p, act.kind == DO_ENABLE ? MODEL_RELATIONS
                          : group == SHAPELY    ? MODEL_SLOTS
                                                : 1);
    return perform(p->world, group, &act) == GRAZE_OK ? act : (action){0};
}

/* A query rebuilds a grid in the middle of a run, which must not mind. */
static void ask_something(play *p)
{
    graze_shape region = box_shape(-5, -5, 5, 5);
    graze_shapes view = graze_one(&region);
    graze_targets targets = {.group = choose(p, MODEL_GROUPS)};
    graze_status status = graze_world_query(p->world, &targets, &view, NULL, &(graze_pairs){0});
    require(p, status == GRAZE_OK || status == GRAZE_FULL, "a query was refused");
}

static void on_event(graze_world *world, const graze_event *event, void *context)
{
    play *p = context;
    require(p, world == p->world && p->log->count < LOG_SIZE, "a callback ran wild");
    if (p->log->fault) return;
    logged_event *entry = &p->log->entries[p->log->count++];
    *entry = (logged_event){.event = *event};
    p->totals->started += event->type == GRAZE_STARTED;
    p->totals->occurred += event->type == GRAZE_OCCURRED;
    p->totals->ended += event->type == GRAZE_ENDED;
    if (!one_in(p, 8)) return;
    const graze_body targets[] = {0, event->a, event->b};
    entry->reply = act_at_random(p, targets[choose(p, 3)]);
    p->totals->replies += entry->reply.kind != DO_NOTHING;
    if (one_in(p, 4)) ask_something(p);
}

static graze_relationship_desc choose_relationship(play *p)
{
    graze_relationship_desc desc = {.callback = on_event, .context = p};
    desc.first = choose(p, MODEL_GROUPS), desc.second = choose(p, MODEL_GROUPS);
    if (one_in(p, 3)) desc.first_slots = choose(p, 8), desc.second_slots = choose(p, 8);
    desc.events = one_in(p, 2) ? (uint8_t)choose(p, 8) : 7;
    if (!desc.events) desc.callback = NULL;
    desc.touching = one_in(p, 4), desc.either_mask = one_in(p, 4);
    desc.first_hit_only = one_in(p, 4), desc.swept = one_in(p, 4), desc.manual = one_in(p, 8);
    desc.both_orders =
        desc.first == desc.second && desc.first_slots == desc.second_slots && one_in(p, 2);
    if (desc.first == SHAPELY || desc.second == SHAPELY || desc.swept) return desc;
    desc.response.kind = choose(p, GRAZE_BOUNCE_BOTH + 1);
    desc.response.first_mass = choose_real(p, 0, 4),
    desc.response.second_mass = choose_real(p, 0, 4);
    desc.response.elasticity = choose_real(p, 0, 2);
    /* The model has no walls: tests/laws judges those. */
    bool moves_both =
        desc.response.kind == GRAZE_MOVE_BOTH || desc.response.kind == GRAZE_BOUNCE_BOTH;
    bool has_shares = moves_both && !desc.response.first_mass == !desc.response.second_mass;
    desc.manual |= desc.first != desc.second && desc.response.kind && !has_shares;
    return desc;
}

static void set_up(play *p)
{
    p->kinds = GRAZE_BOX + choose(p, 4);
    uint8_t kind = p->kinds < GRAZE_POINT && one_in(p, 2) ? (uint8_t)p->kinds : 0;
    const graze_group_desc groups[] = {
        [SIMPLE] = {.bodies = MODEL_ROWS, .kind = kind},
        [SHAPELY] = {.bodies = MODEL_ROWS, .extra_shapes = 10, .kind = kind},
        [SCENERY] = {.bodies = MODEL_ROWS, .is_static = true}};
    const uint32_t pairs[] = {1000, 256, 12}, events[] = {0, 4000, 40};
    graze_world_desc desc = {
        .groups = groups, .group_count = MODEL_GROUPS, .relationships = MODEL_RELATIONS};
    desc.pairs = pairs[choose(p, 3)], desc.events = events[choose(p, 3)];
    size_t size = graze_world_size(&desc);
    graze_world_init(guarded_alloc(size), size, &desc, &p->world);
    graze_world_init(guarded_alloc(size + 3), size + 3, &desc, &p->twin);
    p->desc = desc, p->desc.groups = NULL;

    for (uint32_t k = 0; k < MODEL_RELATIONS; k++) {
        graze_relationship_desc *relation = &p->now.relations[k].desc;
        *relation = choose_relationship(p);
        require(p,
                !graze_relationship_add(p->world, relation, NULL) &&
                    !graze_relationship_add(p->twin, relation, NULL),
                "a relationship was refused");
    }
    p->snapshot = guarded_alloc(graze_world_snapshot_size(p->world));
}

/* The model has no capacities, so it takes the world's word, if that agrees with the needs. */
static void follow_run(play *p, uint32_t relation)
{
    graze_report report;
    graze_relationship_report(p->world, relation, &report);
    bool too_much = report.needs.pairs > p->desc.pairs || report.needs.events > p->desc.events;
    require(p, !report.overflowed || too_much, "a relationship overflowed without need");
    require(p, !report.overflowed || p->desc.pairs < 1000 || p->desc.events == 40,
            "a relationship overflowed with room for all pairs");
    p->totals->overflows += report.overflowed;
    if (!report.overflowed) model_run(&p->now, relation);
}

static void step_both(play *p)
{
    graze_options options = {.backend = (uint8_t)graze_backend_at(choose(p, 4))};
    uint32_t by_hand = choose(p, 4 * MODEL_RELATIONS);
    if (by_hand < MODEL_RELATIONS) {
        graze_relationship_run(p->world, by_hand, &options, NULL);
        follow_run(p, by_hand);
        return;
    }
    graze_world_step(p->world, &options, NULL);
    for (uint32_t k = 0; k < MODEL_RELATIONS; k++)
        if (!p->now.relations[k].desc.disabled && !p->now.relations[k].ending) follow_run(p, k);
    model_remember_positions(&p->now);
}

static void advance_both(play *p)
{
    graze_world_advance(p->world, GRAZE_REAL(1));
    for (uint32_t group = 0; group < SCENERY; group++)
        for (uint32_t row = 0; row < MODEL_ROWS; row++) {
            model_body *body = &p->now.bodies[group][row];
            if (body->active) body->x += body->vx, body->y += body->vy;
        }
}

static void save_or_restore(play *p)
{
    size_t size = graze_world_snapshot_size(p->world);
    if (!p->has_snapshot || one_in(p, 2)) {
        require(p, !graze_world_save(p->world, p->snapshot, size), "a save was refused");
        p->saved = p->now, p->has_snapshot = true;
        return;
    }
    graze_world *other = p->twin;
    if (one_in(p, 2)) p->twin = p->world, p->world = other;
    require(p, !graze_world_restore(p->world, p->snapshot, size), "a restore was refused");
    p->now = p->saved;
    p->totals->restores++;
}

static void compare_bodies(play *p)
{
    for (uint32_t k = 0; k < MODEL_GROUPS * MODEL_ROWS; k++) {
        const model_body *body = &p->now.bodies[k / MODEL_ROWS][k % MODEL_ROWS];
        graze_body_state real;
        bool alive = graze_body_get(p->world, body->handle, &real) == GRAZE_OK;
        require(p, alive == body->alive, "a handle is valid when it should not be, or the reverse");
        require(p,
                !alive || (real.x == body->x && real.y == body->y && real.vx == body->vx &&
                           real.vy == body->vy && real.last_x == body->last_x &&
                           real.last_y == body->last_y),
                "a body's motion differs");
    }
}

static void compare_events(play *p)
{
    const graze_event *events;
    uint32_t count;
    require(p, p->log->read == p->log->count, "there is an event too many");
    graze_world_take_events(p->world, &events, &count);
    require(p, count == (p->desc.events ? p->log->count : 0), "the array's count differs");
    for (uint32_t k = 0; k < count && !p->log->fault; k++)
        require(p,
                events[k].a == p->log->entries[k].event.a &&
                    events[k].b == p->log->entries[k].event.b &&
                    events[k].type == p->log->entries[k].event.type,
                "the array differs from the callbacks");
    p->log->count = p->log->read = 0;
}

const char *play_script(const uint8_t *bytes, size_t count, script_totals *totals)
{
    static event_log log;
    log.count = log.read = 0, log.fault = NULL;
    size_t mark = guarded_mark();
    play p = {.bytes = bytes, .left = count, .totals = totals, .now.log = &log, .log = &log};
    for (set_up(&p); p.left && !log.fault; compare_bodies(&p)) {
        uint32_t choice = choose(&p, 32);
        if (choice < 6) {
            step_both(&p);
        } else if (choice < 8) {
            advance_both(&p);
        } else if (choice < 9) {
            save_or_restore(&p);
        } else {
            action act = act_at_random(&p, 0);
            model_act(&p.now, &act);
        }
        model_end_departures(&p.now);
        compare_events(&p);
    }
    guarded_release(mark);
    return log.fault;
}
