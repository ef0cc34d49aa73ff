/* Raising events, into the array and to callbacks. */
#ifndef GRAZE_EVENTS_EVENTS_H
#define GRAZE_EVENTS_EVENTS_H

#include "world/contacts/meet.h"

/* Round all that may call back. Between the two, the library has the default floating-point mode
 * and callbacks have the caller's, with any change that they make to it. */
static inline void begin_callbacks(graze_world *world)
{
    world->busy = true;
    world->callers_mode = enter_default_float_mode();
}

static inline void end_callbacks(graze_world *world)
{
    leave_default_float_mode(world->callers_mode);
    world->busy = false;
}

/* The events that one happening puts in the array. */
static inline uint32_t copies_of_event(const world_relation *relation, graze_event_type type)
{
    return relation->desc.events & type ? 1U + (relation->desc.both_orders != 0) : 0;
}

/* An event names two bodies from rows far apart, which in a large group are out of the cache. */
KERNEL void prefetch_pair(const graze_world *world, const world_relation *relation, uint32_t row,
                          uint32_t partner)
{
    const body_group *first = first_group(world, relation), *second = second_group(world, relation);
    prefetch(&first->user[row], 0), prefetch(&first->generation[row], 0);
    if (!second) return;
    prefetch(&second->user[partner], 0), prefetch(&second->generation[partner], 0);
}

/* Fills in an event of two bodies, or of a alone if the group of b is NULL. `hit` may be NULL. */
void gz_describe_hit(body_ref a, body_ref b, const body_hit *hit, graze_event *event);
void gz_describe_pair(const graze_world *world, const world_relation *relation, uint32_t row,
                      uint32_t partner, const body_hit *hit, graze_event *event);

/* Does nothing unless the relation asks for this type. The array must have room. */
void gz_raise(graze_world *world, const world_relation *relation, graze_event_type type,
              uint32_t row, uint32_t partner, const body_hit *hit);

/* Frees the room of those that the game has taken. */
void gz_drop_taken_events(graze_world *world);

#endif
