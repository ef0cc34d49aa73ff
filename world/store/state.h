/* The inside of a world. Everything that calls on it is scalar, and already checked. */
#ifndef GRAZE_STORE_STATE_H
#define GRAZE_STORE_STATE_H

#include "graze/relationships.h"
#include "kernels/shape/hit.h"
#include "kernels/support/backend.h"

#define NO_ROW UINT32_MAX

typedef enum body_flag {
    BODY_LEAVING = 1,    /* removed or deactivated, and waiting for its pairs to be ended */
    BODY_GROUNDED = 2,   /* it stands on `ground` */
    BODY_LANDED = 4,     /* and came to since the last step */
    BODY_CARRIED = 8,    /* the mover has taken it through the others' motion since the last step */
    BODY_CRUSHED = 16,   /* there is no room for it, */
    BODY_SQUEEZED = 32,  /* as has been found since the last step */
    BODY_IS_LISTED = 64, /* in a swept run: its straight way hits something */
    BODY_DEFLECTED = 128 /* likewise: its way no longer leads from its last position */
} body_flag;

/* A shape's tag is its slot and this flag. */
enum { SLOT_BITS = GRAZE_MAX_SHAPE_SLOTS - 1, SHAPE_NOT_DEFAULT = 0x80 };

typedef struct group_counts {
    uint32_t rows, bodies, free_row;
    uint32_t extra_rows, free_extra;
    uint32_t special_shapes; /* those that are not default */
    uint32_t kinds;          /* a bit for each kind that it has held since it was last empty */
} group_counts;

/* Shapes about their bodies. A body's slot 0 is in the body's own row, and the others are in rows
 * from the group's capacity on. Columns that the group has no use for are NULL. */
typedef struct local_shapes {
    graze_real *x0, *y0, *x1, *y1, *radius, *cosine, *sine;
    uint32_t *asset;
    uint32_t *next, *owner; /* a chain in order of slot, or of free rows; and the body's row */
    uint8_t *kind, *tag;
} local_shapes;

/* The same rows where they stand in the world: what the grid borrows. */
typedef struct placed_columns {
    graze_real *x0, *y0, *x1, *y1;
    uint32_t *layer, *mask; /* with extra shapes; otherwise the bodies' columns serve */
    uint8_t *present;
    bool fresh; /* the bodies have not changed since */
    bool gridded, swept, defaults_only, has_gaps, has_layers;
} placed_columns;

/* What a group's grid and its amendments bound. Visits need no more, as they read the bodies. */
typedef enum grid_cover {
    COVERS_PLACES = 1,  /* the default shapes, where they stand */
    COVERS_WAYS = 2,    /* and all the way from their last positions */
    COVERS_SPECIAL = 4, /* the other shapes too */
    AMENDS_WAYS =
        8 /* if not, only the entries cover ways: a body that is set far off has a long one */
} grid_cover;

/* The released sizes leave no room for each of these to have memory of its own. So they take turns
 * in one place, which says who has it. See scratch.h. */
typedef enum scratch_use {
    SCRATCH_IDLE,
    SCRATCH_MOTIONS, /* a group's: of its placed shapes, while those are swept */
    SCRATCH_WAYS,    /* likewise, and nothing else holds those of deflected bodies */
    SCRATCH_CARRIES, /* a group's: of its riders, as a step begins */
    SCRATCH_PAIRS,   /* the world's: a run's */
    SCRATCH_CHAINS   /* both: each body's entries in the history, between runs */
} scratch_use;

/* See turns.h. */
typedef struct turn_table turn_table;
typedef struct turning_hooks turning_hooks;

typedef struct body_group {
    /* The columns from `user` to `shapes.tag` are one block, of `saved_bytes`. */
    uint64_t *user;
    graze_body *ground;
    graze_real *x, *y, *last_x, *last_y, *vx, *vy;
    uint32_t *layer, *mask, *generation;
    uint32_t *link; /* the next free row, or the next leaving body; then any masses */
    uint8_t *active, *drop_through, *flags;
    turn_table *turns; /* or NULL */
    local_shapes shapes;
    uint32_t saved_bytes;
    group_counts counts;

    placed_columns placed;
    void *scratch[2]; /* a word for each shape */
    graze_grid *grid;
    graze_shape *actor_shapes; /* room for those of one body, if it can have several */
    uint32_t capacity, extra_capacity;
    uint8_t id, kind, scratch_use;
    uint8_t covers; /* grid_cover bits */
    bool is_static, solid_grid, has_mass;
    bool is_lent; /* the game has its columns, and may write them */
} body_group;

typedef struct response_rule {
    num share[2]; /* of the push, for the first and the second; both 0 in a trigger */
    num rebound;  /* 1 + elasticity, or 0 if velocities stay */
} response_rule;

typedef struct relation_state {
    uint32_t first_entry, entries; /* its stretch of the history */
    uint32_t tracked;              /* the entries that have not ended */
    uint32_t enabled;
} relation_state;

typedef struct run_needs {
    uint64_t pairs, events;
} run_needs;

typedef struct world_relation {
    graze_relationship_desc desc;
    response_rule rule;
    relation_state state;
    /* The latest run. */
    uint64_t possible, candidates;
    run_needs needs;
    uint32_t hits;
    uint8_t grids_built;
    uint8_t member; /* in a step: its number in a system of swept relations, or 0 */
    bool overflowed;
    bool ending; /* disabled, and waiting for its pairs to be ended */
} world_relation;

/* See step/separation.h. */
typedef struct crowd_hooks crowd_hooks;

struct graze_world {
    body_group *groups;
    world_relation *relations;
    const graze_assets *assets;
    const turning_hooks *turning; /* NULL until something turns */
    const crowd_hooks *crowds;    /* NULL until it is lent this: */
    graze_crowd *crowd;
    uint32_t group_count, relation_count, relation_capacity;
    uint32_t up;
    graze_real floor_cosine;
    uint8_t backend; /* these two are of the latest step or run, for the grids built by the way */
    graze_real cell_size;

    /* Each relation's pairs, as pair_key gives them, in ascending order. */
    uint64_t *history;
    uint32_t pair_capacity, history_count;
    bool has_ended_entries;
    uint32_t *scratch[2], scratch_rows; /* at least a word for each pair */
    uint8_t scratch_use;

    graze_event *events;
    uint32_t event_capacity, event_count, events_taken;
    uint32_t events_owed; /* room that is kept for the ends of tracked pairs */

    uint32_t first_leaving, last_leaving; /* the low words of handles */
    bool has_turned;                      /* a body has been given a turn or a spin */
    bool relations_ending;
    bool busy;                     /* in a call that may call back */
    float_mode callers_mode;       /* which callbacks run in, while it is busy */
    bool disturbed;                /* shapes have moved since the run's pairs were found */
    const world_relation *running; /* the one whose pairs are being handled, or NULL */
};

typedef struct body_ref {
    body_group *group;
    uint32_t row;
} body_ref;

/* The handle of the body in a row, or of the last one that was there. */
static inline graze_body handle_of(body_ref body)
{
    uint32_t generation = (body.group->generation[body.row] - 1) | 1;
    return (graze_body)generation << 32 | (uint32_t)body.group->id << 24 | body.row;
}

static inline body_ref body_named(const graze_world *world, graze_body handle)
{
    return (body_ref){&world->groups[graze_body_group(handle)], graze_body_row(handle)};
}

static inline bool is_same_body(body_ref a, body_ref b)
{
    return a.group == b.group && a.row == b.row;
}

static inline bool row_is_alive(const body_group *group, uint32_t row)
{
    return group->generation[row] & 1;
}

/* Whether it takes part in anything. */
static inline bool body_is_present(body_ref body)
{
    const body_group *group = body.group;
    return row_is_alive(group, body.row) && group->active[body.row] &&
           !(group->flags[body.row] & BODY_LEAVING);
}

static inline vec2 position_of(body_ref body)
{
    return (vec2){body.group->x[body.row], body.group->y[body.row]};
}

static inline vec2 last_position_of(body_ref body)
{
    if (body.group->is_static) return position_of(body);
    return (vec2){body.group->last_x[body.row], body.group->last_y[body.row]};
}

static inline vec2 motion_of(body_ref body)
{
    return vec2_sub(position_of(body), last_position_of(body));
}

static inline vec2 body_velocity(body_ref body)
{
    return (vec2){body.group->vx[body.row], body.group->vy[body.row]};
}

/* The released sizes leave no room for a pointer to them. */
static inline graze_real *masses_of(const body_group *group)
{
    return group->has_mass ? (graze_real *)(void *)(group->link + group->capacity) : NULL;
}

/* The game may have written anything to the column. */
static inline num mass_of(body_ref body, num otherwise)
{
    return body.group->has_mass ? num_clamp(masses_of(body.group)[body.row], 0, GRAZE_REAL_MAX)
                                : otherwise;
}

/* Anything in the group may have changed. */
static inline void mark_group(body_group *group) { group->placed.fresh = false, group->covers = 0; }

void gz_note_changed_body(body_ref body);

/* One body may now be found where it was not. */
static inline void mark_body(body_ref body)
{
    body.group->placed.fresh = false;
    if (body.group->covers) gz_note_changed_body(body);
}

/* Its shapes or its place have changed. */
static inline void mark_moved(graze_world *world, body_ref body)
{
    mark_body(body);
    world->disturbed = true;
}

static inline void put_body_at(graze_world *world, body_ref body, vec2 position)
{
    body.group->x[body.row] = position.x, body.group->y[body.row] = position.y;
    mark_moved(world, body);
}

static inline void note_crush(body_ref body, bool crushed)
{
    const uint8_t both = BODY_CRUSHED | BODY_SQUEEZED;
    uint8_t *flags = &body.group->flags[body.row];
    if (!body.group->is_static) *flags = (uint8_t)(crushed ? *flags | both : *flags & ~both);
}

static inline void put_velocity(body_ref body, vec2 velocity)
{
    body.group->vx[body.row] = velocity.x, body.group->vy[body.row] = velocity.y;
}

static inline body_group *first_group(const graze_world *world, const world_relation *relation)
{
    return &world->groups[relation->desc.first];
}

/* The first needs a relation of two groups; the second gives NULL for a map. */
static inline body_group *partner_group(const graze_world *world, const world_relation *relation)
{
    return &world->groups[relation->desc.second];
}

static inline body_group *second_group(const graze_world *world, const world_relation *relation)
{
    return relation->desc.map ? NULL : partner_group(world, relation);
}

/* A map's id is the first relation that has it. */
static inline uint32_t id_of_map(const graze_world *world, const graze_tile_map *map)
{
    uint32_t id = 0;
    while (world->relations[id].desc.map != map) id++;
    return id;
}

/* Of a side that is known to be no map. */
static inline body_group *bodies_on_side(const graze_world *world, const world_relation *relation,
                                         uint32_t side)
{
    return side ? partner_group(world, relation) : first_group(world, relation);
}

static inline body_group *group_on_side(const graze_world *world, const world_relation *relation,
                                        uint32_t side)
{
    return side ? second_group(world, relation) : first_group(world, relation);
}

static inline uint32_t selector_on_side(const world_relation *relation, uint32_t side)
{
    return side ? relation->desc.second_slots : relation->desc.first_slots;
}

static inline bool is_live(const world_relation *relation)
{
    return relation->state.enabled && !relation->ending;
}

static inline bool can_respond(const world_relation *relation)
{
    return relation->desc.response.kind != GRAZE_TRIGGER;
}

static inline bool separates(const graze_relationship_desc *desc)
{
    return desc->response.kind == GRAZE_SEPARATE;
}

/* Whether the bodies of its two sides are *peers*, which stop each other's moves. */
static inline bool blocks(const graze_relationship_desc *desc)
{
    return desc->blocking || desc->pushable;
}

static inline bool responds_by_itself(const world_relation *relation)
{
    return can_respond(relation) && !relation->desc.manual;
}

/* The side, 0 or 1, that its response moves; the first if it moves both. */
static inline uint32_t moved_side(const world_relation *relation)
{
    return relation->rule.share[0] == 0 && relation->rule.share[1] != 0;
}

/* Whether its response moves the bodies of one group out of something else, which is a *wall*. */
static inline bool is_one_sided(const world_relation *relation)
{
    const graze_relationship_desc *desc = &relation->desc;
    return (relation->rule.share[0] == 0) != (relation->rule.share[1] == 0) &&
           (desc->map || desc->first != desc->second);
}

/* Whether (a, b) and (b, a) are one pair. */
static inline bool is_unordered(const graze_relationship_desc *desc)
{
    return !desc->map && desc->first == desc->second && desc->first_slots == desc->second_slots;
}

static inline graze_options grid_options(const graze_world *world)
{
    return (graze_options){.backend = world->backend, .cell_size = world->cell_size};
}

/* The checks of a public call. */
graze_status gz_measure_world(const graze_world_desc *desc, size_t *size);
graze_status gz_find_body(const graze_world *world, graze_body handle, body_ref *body);
graze_status gz_find_group(const graze_world *world, uint32_t id, body_group **group);
graze_status gz_find_relation(const graze_world *world, uint32_t id, world_relation **relation);

#endif
