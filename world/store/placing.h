/* A group's shapes as columns in the world, and its grid. Both are kept until it changes. */
#ifndef GRAZE_STORE_PLACING_H
#define GRAZE_STORE_PLACING_H

#include "world/store/state.h"

/* What a placement must offer. It may hold more shapes than were selected. */
typedef struct placing {
    uint32_t selector;
    bool swept; /* from the last positions, with the motion since */
} placing;

/* Each brings the group up to date. The second says whether it had to build the grid. */
void gz_place_group(graze_world *world, body_group *group, placing wanted);
bool gz_grid_group(graze_world *world, body_group *group, placing wanted);

/* For looking round a body while pairs are handled: within a run, pushes rebuild nothing. */
void gz_keep_grid(graze_world *world, body_group *group, placing wanted);

graze_shapes gz_placed_view(const graze_world *world, const body_group *group);

/* Whether the placed rows are the bodies' rows, and hold just the selected shapes. */
static inline bool rows_are_bodies(const body_group *group, uint32_t selector)
{
    if (group->counts.extra_rows) return false;
    if (selector != 0) return selector & 1;
    return group->placed.defaults_only || group->counts.special_shapes == 0;
}

/* The kind of all the group's shapes, or GRAZE_MIXED. */
static inline uint32_t common_kind(const body_group *group)
{
    uint32_t kinds = group->counts.kinds;
    if (group->kind) return group->kind;
    return kinds && !(kinds & (kinds - 1)) ? lowest_bit(kinds) : GRAZE_MIXED;
}

#endif
