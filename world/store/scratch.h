/* The only ways to a world's scratch memory. Each use claims it, and debug builds check at every
 * access that nothing else has since. */
#ifndef GRAZE_STORE_SCRATCH_H
#define GRAZE_STORE_SCRATCH_H

#include "world/store/state.h"

typedef struct vec2_columns {
    graze_real *x, *y;
} vec2_columns;

static inline void claim_group_scratch(graze_world *world, body_group *group, scratch_use use)
{
    if (group->placed.swept && use != SCRATCH_MOTIONS && use != SCRATCH_WAYS)
        group->placed.fresh = false;
    if (world->scratch_use == SCRATCH_CHAINS && use != SCRATCH_CHAINS)
        world->scratch_use = SCRATCH_IDLE;
    group->scratch_use = (uint8_t)use;
}

static inline vec2_columns placed_motions(const body_group *group)
{
    ASSERT(group->scratch_use == SCRATCH_MOTIONS || group->scratch_use == SCRATCH_WAYS);
    return (vec2_columns){group->scratch[0], group->scratch[1]};
}

/* The motion, over a whole step, of the straight way that it is on. That ends at its position. */
static inline vec2 way_of(body_ref body)
{
    if (!(body.group->flags[body.row] & BODY_DEFLECTED)) return motion_of(body);
    return vec2_load(placed_motions(body.group).x, placed_motions(body.group).y, body.row);
}

/* Where it is on that way, with the share `left` of the step to go. */
static inline vec2 place_on_way(body_ref body, unit left)
{
    if (left == unit_one() && !(body.group->flags[body.row] & BODY_DEFLECTED))
        return last_position_of(body);
    return vec2_sub(position_of(body), vec2_scale(way_of(body), left));
}

static inline vec2_columns rider_carries(const body_group *group)
{
    ASSERT(group->scratch_use == SCRATCH_CARRIES);
    return (vec2_columns){group->scratch[0], group->scratch[1]};
}

/* Empty columns for a run's pairs. Rows past their count are room for sorting them. */
static inline graze_pairs claim_pair_scratch(graze_world *world)
{
    ASSERT(world->scratch_use != SCRATCH_PAIRS);
    world->scratch_use = SCRATCH_PAIRS;
    return (graze_pairs){
        .a = world->scratch[0], .b = world->scratch[1], .capacity = world->scratch_rows};
}

static inline void release_pair_scratch(graze_world *world)
{
    ASSERT(world->scratch_use == SCRATCH_PAIRS);
    world->scratch_use = SCRATCH_IDLE;
}

static inline bool history_is_chained(const graze_world *world)
{
    return world->scratch_use == SCRATCH_CHAINS;
}

static inline void claim_chain_scratch(graze_world *world)
{
    ASSERT(world->scratch_use == SCRATCH_IDLE);
    for (uint32_t k = 0; k < world->group_count; k++)
        claim_group_scratch(world, &world->groups[k], SCRATCH_CHAINS);
    world->scratch_use = SCRATCH_CHAINS;
}

/* A link is twice an entry's place, plus the side that the body is on. NO_ROW ends a chain. */
static inline uint32_t *first_link(body_ref body)
{
    ASSERT(body.group->scratch_use == SCRATCH_CHAINS);
    return (uint32_t *)body.group->scratch[0] + body.row;
}

static inline uint32_t *link_after(const graze_world *world, uint32_t link)
{
    ASSERT(history_is_chained(world));
    return world->scratch[link % 2] + link / 2;
}

#endif
