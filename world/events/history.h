/* The pairs that have started and not ended.
 *
 * A body's pairs all end before its row is used again, so entries need no generations. Callbacks
 * never change the history: what they remove or disable is deferred: see removal.h. */
#ifndef GRAZE_EVENTS_HISTORY_H
#define GRAZE_EVENTS_HISTORY_H

#include "world/store/state.h"

/* In the column b of the pairs found: the history does not hold this one. */
#define PAIR_IS_NEW 0x80000000U

/* In an entry of the history: it has ended between runs. */
#define ENTRY_HAS_ENDED ((uint64_t)1 << 63)

static inline uint64_t pair_key(uint32_t row, uint32_t partner)
{
    return (uint64_t)row << 32 | partner;
}

static inline bool keeps_history(const world_relation *relation)
{
    return relation->desc.events & (GRAZE_STARTED | GRAZE_ENDED);
}

/* Removes the entries that have ended. The three calls that follow need it first. */
void gz_compact_history(graze_world *world);

/* Flags the new ones among the pairs found, which are sorted, and counts them. */
uint32_t gz_flag_new_pairs(const graze_world *world, const world_relation *relation,
                           const graze_pairs *found);

bool gz_is_tracked(const graze_world *world, const world_relation *relation, uint64_t key);

/* Makes the pairs found, sorted and without flags, the relation's history, and ends the others. */
void gz_replace_history(graze_world *world, world_relation *relation, const graze_pairs *found);

#endif
