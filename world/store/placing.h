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

/* Readies the grid for visits. It is built only if it does not cover what is wanted, or if many
 * bodies have changed. */
void gz_cover_group(graze_world *world, body_group *group, placing wanted);

/* Whether the grid can answer by itself for the selected shapes, where they stand. */
static inline bool grid_is_exact(const body_group *group, uint32_t selector)
{
    const placed_columns *placed = &group->placed;
    return placed->fresh && placed->gridded && !placed->swept &&
           !(selector && placed->defaults_only);
}

/* The game may have written to the columns of those that are not static. */
void gz_mark_lent_groups(graze_world *world);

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
