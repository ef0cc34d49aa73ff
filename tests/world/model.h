/* A world as its manual describes it, by trying all pairs and with no cleverness.
 *
 * It follows a real world: the real one goes first and logs its events, with whatever its callback
 * did at each. The model then must raise the same events, and does the same at each. */
#ifndef TESTS_WORLD_MODEL_H
#define TESTS_WORLD_MODEL_H

#include <graze/relationships.h>

#include <stdbool.h>

enum { MODEL_GROUPS = 3, MODEL_ROWS = 12, MODEL_SLOTS = 3, MODEL_RELATIONS = 4, LOG_SIZE = 8192 };

/* Only SHAPELY has bodies of several shapes, and it is never in a response. */
enum { SIMPLE, SHAPELY, SCENERY };

typedef enum action_kind {
    DO_NOTHING,
    DO_ADD,
    DO_REMOVE,
    DO_MOVE,
    DO_TELEPORT,
    DO_SET_VELOCITY,
    DO_SET_ACTIVE,
    DO_SET_LAYERS,
    DO_SET_SHAPE,
    DO_SET_DEFAULT,
    DO_ENABLE,
    ACTION_KINDS
} action_kind;

typedef struct action {
    action_kind kind;
    graze_body body;
    graze_body_desc values; /* those that the kind needs */
    uint32_t index;         /* a slot or a relationship */
    bool flag;
} action;

typedef struct logged_event {
    graze_event event;
    action reply;
} logged_event;

typedef struct event_log {
    logged_event entries[LOG_SIZE];
    uint32_t count, read;
    const char *fault;
} event_log;

typedef struct model_body {
    graze_body handle;
    uint64_t user;
    graze_real x, y, last_x, last_y, vx, vy;
    uint32_t layer, mask;
    graze_shape shapes[MODEL_SLOTS];
    bool special[MODEL_SLOTS];
    bool alive, active, leaving;
} model_body;

typedef struct model_relation {
    graze_relationship_desc desc;
    bool tracked[MODEL_ROWS][MODEL_ROWS];
    bool ending;
} model_relation;

typedef struct model {
    model_body bodies[MODEL_GROUPS][MODEL_ROWS];
    model_relation relations[MODEL_RELATIONS];
    graze_body leaving[MODEL_GROUPS * MODEL_ROWS];
    uint32_t leaving_count;
    event_log *log;
} model;

void model_act(model *m, const action *done);
void model_run(model *m, uint32_t relation);
void model_remember_positions(model *m);
void model_end_departures(model *m);

#endif
