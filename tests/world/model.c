#include "tests/world/model.h"

#include <graze/collide.h>

#include <string.h>

typedef struct model_hit {
    graze_real t, nx, ny, depth;
    uint8_t a_slot, b_slot;
} model_hit;

static model_body *body_of(model *m, graze_body handle)
{
    return &m->bodies[graze_body_group(handle)][graze_body_row(handle)];
}

static void find_fault(model *m, bool holds, const char *fault)
{
    if (!holds && !m->log->fault) m->log->fault = fault;
}

static void put(model_body *body, graze_real x, graze_real y, bool teleports)
{
    body->x = x, body->y = y;
    if (teleports || graze_body_group(body->handle) == SCENERY) body->last_x = x, body->last_y = y;
}

static void create(model *m, model_body *body, const action *done)
{
    const graze_body_desc *desc = &done->values;
    find_fault(m, !body->alive && !body->leaving, "a new body took a row that was in use");
    find_fault(m, done->body > body->handle, "a handle was given out twice");
    *body = (model_body){.handle = done->body,
                         .user = desc->user,
                         .vx = desc->vx,
                         .vy = desc->vy,
                         .layer = desc->layer ? desc->layer : UINT32_MAX,
                         .mask = ~desc->ignored_layers,
                         .shapes = {desc->shape},
                         .alive = true,
                         .active = !desc->inactive};
    put(body, desc->x, desc->y, true);
}

static void depart(model *m, model_body *body)
{
    if (!body->leaving) m->leaving[m->leaving_count++] = body->handle;
    body->leaving = true;
}

void model_act(model *m, const action *done)
{
    model_body *body = body_of(m, done->body);
    const graze_body_desc *values = &done->values;
    switch (done->kind) {
    case DO_ADD: create(m, body, done); break;
    case DO_REMOVE: body->alive = false, depart(m, body); break;
    case DO_MOVE: put(body, values->x, values->y, false); break;
    case DO_TELEPORT: put(body, values->x, values->y, true); break;
    case DO_SET_VELOCITY: body->vx = values->vx, body->vy = values->vy; break;
    case DO_SET_LAYERS: body->layer = values->layer, body->mask = ~values->ignored_layers; break;
    case DO_SET_DEFAULT: body->special[done->index] = !done->flag; break;
    case DO_SET_ACTIVE:
        body->active = done->flag;
        if (!done->flag) depart(m, body);
        break;
    case DO_SET_SHAPE:
        body->shapes[done->index] = done->flag ? values->shape : (graze_shape){0};
        body->special[done->index] &= done->flag;
        break;
    case DO_ENABLE:
        m->relations[done->index].desc.disabled = !done->flag;
        m->relations[done->index].ending |= !done->flag;
        break;
    default: break;
    }
}

static bool is_present(const model_body *body)
{
    return body->alive && body->active && !body->leaving;
}

static bool selects(uint32_t selector, const model_body *body, uint32_t slot)
{
    return body->shapes[slot].kind && (selector ? selector >> slot & 1 : !body->special[slot]);
}

static graze_shape placed(const model_body *body, uint32_t slot, bool swept)
{
    graze_shape shape = body->shapes[slot];
    graze_real x = swept ? body->last_x : body->x, y = swept ? body->last_y : body->y;
    shape.x0 += x, shape.y0 += y, shape.x1 += x, shape.y1 += y;
    shape.dx = body->x - x, shape.dy = body->y - y;
    return shape;
}

static bool comes_before(model_hit a, model_hit b)
{
    return a.t < b.t || (a.t == b.t && a.depth > b.depth);
}

static bool meet(const graze_relationship_desc *desc, const model_body *a, const model_body *b,
                 model_hit *best)
{
    bool found = false;
    for (uint32_t k = 0; k < MODEL_SLOTS * MODEL_SLOTS; k++) {
        model_hit hit = {.a_slot = (uint8_t)(k / MODEL_SLOTS), .b_slot = k % MODEL_SLOTS};
        if (!selects(desc->first_slots, a, hit.a_slot) ||
            !selects(desc->second_slots, b, hit.b_slot))
            continue;
        graze_shape first = placed(a, hit.a_slot, desc->swept);
        graze_shape second = placed(b, hit.b_slot, desc->swept);
        graze_shapes a_view = graze_one(&first), b_view = graze_one(&second);
        uint8_t outcome = GRAZE_MISS;
        graze_hits out = {.outcome = &outcome,
                          .t = &hit.t,
                          .nx = &hit.nx,
                          .ny = &hit.ny,
                          .depth = &hit.depth,
                          .capacity = 1};
        graze_options options = {.backend = GRAZE_BACKEND_SCALAR, .touching = desc->touching};
        (desc->swept ? graze_sweep : graze_contact)(&a_view, &b_view, NULL, &options, &out);
        if (outcome != GRAZE_MISS && (!found || comes_before(hit, *best)))
            *best = hit, found = true;
    }
    return found;
}

static bool pairs_up(const graze_relationship_desc *desc, const model_body *a, const model_body *b)
{
    bool unordered = desc->first == desc->second && desc->first_slots == desc->second_slots;
    bool a_sees = a->mask & b->layer, b_sees = b->mask & a->layer;
    if (!is_present(a) || !is_present(b) || a == b || (unordered && a > b)) return false;
    return desc->either_mask ? a_sees || b_sees : a_sees && b_sees;
}

static void expect_event(model *m, uint32_t relation, uint8_t type, const model_body *a,
                         const model_body *b, model_hit hit)
{
    find_fault(m, m->log->read < m->log->count, "an event is missing");
    if (m->log->fault) return;
    const logged_event *logged = &m->log->entries[m->log->read++];
    const graze_event *real = &logged->event;
    bool several = graze_body_group(a->handle) == SHAPELY || graze_body_group(b->handle) == SHAPELY;
    find_fault(m, real->type == type && real->relationship == relation, "an event's type differs");
    find_fault(m, real->a == a->handle && real->b == b->handle, "an event's bodies differ");
    find_fault(m, real->a_user == a->user && real->b_user == b->user, "a user value differs");
    find_fault(m, real->a_slot == hit.a_slot && real->b_slot == hit.b_slot && real->t == hit.t,
               "an event's shapes or time differ");
    find_fault(m, several || (real->nx == hit.nx && real->ny == hit.ny && real->depth == hit.depth),
               "an event's contact differs");
    if (!m->log->fault) model_act(m, &logged->reply);
}

static void raise_event(model *m, uint32_t relation, uint8_t type, uint32_t i, uint32_t j,
                        model_hit hit)
{
    const graze_relationship_desc *desc = &m->relations[relation].desc;
    const model_body *a = &m->bodies[desc->first][i], *b = &m->bodies[desc->second][j];
    if (!(desc->events & type)) return;
    expect_event(m, relation, type, a, b, hit);
    model_hit mirrored = {hit.t, -hit.nx, -hit.ny, hit.depth, hit.b_slot, hit.a_slot};
    if (desc->both_orders) expect_event(m, relation, type, b, a, mirrored);
}

static graze_response_side side_of(model_body *body)
{
    return (graze_response_side){
        .x = &body->x, .y = &body->y, .vx = &body->vx, .vy = &body->vy, .count = 1};
}

static void respond(const graze_relationship_desc *desc, model_body *a, model_body *b,
                    model_hit hit)
{
    uint32_t row = 0;
    graze_hits hits = {
        .a = &row, .b = &row, .nx = &hit.nx, .ny = &hit.ny, .depth = &hit.depth, .count = 1};
    graze_response_side first = side_of(a), second = side_of(b);
    if (!desc->manual) graze_respond(&hits, &desc->response, &first, &second);
    put(a, a->x, a->y, false), put(b, b->x, b->y, false);
}

static bool can_go_on(const model_relation *relation, const model_body *a, const model_body *b)
{
    return !relation->ending && is_present(a) && is_present(b);
}

static void handle(model *m, uint32_t id, uint32_t i, uint32_t j, model_hit hit)
{
    model_relation *relation = &m->relations[id];
    model_body *a = &m->bodies[relation->desc.first][i], *b = &m->bodies[relation->desc.second][j];
    respond(&relation->desc, a, b, hit);
    if (!relation->tracked[i][j]) raise_event(m, id, GRAZE_STARTED, i, j, hit);
    if (can_go_on(relation, a, b)) raise_event(m, id, GRAZE_OCCURRED, i, j, hit);
}

/* `hits` holds the pairs found, and is left with those that were handled. */
static void handle_first_body(model *m, uint32_t id, uint32_t i, bool hits[MODEL_ROWS])
{
    model_relation *relation = &m->relations[id];
    const graze_relationship_desc *desc = &relation->desc;
    uint32_t chosen = MODEL_ROWS;
    model_hit hit, best = {0};
    for (uint32_t j = 0; j < MODEL_ROWS; j++) {
        const model_body *a = &m->bodies[desc->first][i], *b = &m->bodies[desc->second][j];
        hits[j] = hits[j] && can_go_on(relation, a, b) && meet(desc, a, b, &hit);
        if (hits[j] && !desc->first_hit_only) {
            handle(m, id, i, j, hit);
        } else if (hits[j]) {
            if (chosen == MODEL_ROWS || comes_before(hit, best)) chosen = j, best = hit;
            hits[j] = false;
        }
    }
    if (chosen == MODEL_ROWS) return;
    hits[chosen] = true;
    handle(m, id, i, chosen, best);
}

static void end_pair(model *m, uint32_t id, uint32_t i, uint32_t j)
{
    bool was_tracked = m->relations[id].tracked[i][j];
    m->relations[id].tracked[i][j] = false;
    if (was_tracked) raise_event(m, id, GRAZE_ENDED, i, j, (model_hit){0});
}

#define FOR_EACH_PAIR(i, j)                                                                        \
    for (uint32_t i = 0; (i) < MODEL_ROWS; (i)++)                                                  \
        for (uint32_t j = 0; (j) < MODEL_ROWS; (j)++)

void model_run(model *m, uint32_t relation)
{
    const graze_relationship_desc *desc = &m->relations[relation].desc;
    bool hits[MODEL_ROWS][MODEL_ROWS];
    FOR_EACH_PAIR(i, j)
    {
        const model_body *a = &m->bodies[desc->first][i], *b = &m->bodies[desc->second][j];
        hits[i][j] = pairs_up(desc, a, b) && meet(desc, a, b, &(model_hit){0});
    }
    for (uint32_t i = 0; i < MODEL_ROWS; i++) handle_first_body(m, relation, i, hits[i]);
    FOR_EACH_PAIR(i, j)
    {
        if (!hits[i][j]) end_pair(m, relation, i, j);
    }
    memcpy(m->relations[relation].tracked, hits, sizeof hits);
}

void model_remember_positions(model *m)
{
    for (uint32_t group = 0; group < MODEL_GROUPS; group++)
        for (model_body *body = m->bodies[group]; body < m->bodies[group] + MODEL_ROWS; body++)
            put(body, body->x, body->y, true);
}

static void see_off_body(model *m)
{
    graze_body handle = m->leaving[0];
    uint32_t group = graze_body_group(handle), row = graze_body_row(handle);
    memmove(m->leaving, m->leaving + 1, --m->leaving_count * sizeof *m->leaving);
    body_of(m, handle)->leaving = false;
    for (uint32_t id = 0; id < MODEL_RELATIONS; id++) {
        const graze_relationship_desc *desc = &m->relations[id].desc;
        FOR_EACH_PAIR(i, j)
        {
            if ((desc->first == group && i == row) || (desc->second == group && j == row))
                end_pair(m, id, i, j);
        }
    }
}

static bool see_off_relations(model *m)
{
    bool any = false;
    for (uint32_t id = 0; id < MODEL_RELATIONS; id++) {
        if (!m->relations[id].ending) continue;
        m->relations[id].ending = false;
        any = true;
        FOR_EACH_PAIR(i, j) { end_pair(m, id, i, j); }
    }
    return any;
}

void model_end_departures(model *m)
{
    do {
        while (m->leaving_count) see_off_body(m);
    } while (see_off_relations(m));
}
