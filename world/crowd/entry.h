/* The sides of a separation, and all that asks about their walls. */
#ifndef GRAZE_CROWD_ENTRY_H
#define GRAZE_CROWD_ENTRY_H

#include "world/crowd/fences.h"
#include "world/crowd/members.h"
#include "world/mover/clearings.h"

/* Members that have the same walls. Embed this first in what its calls need. They run in jobs. */
typedef struct crowd_side crowd_side;
struct crowd_side {
    uint32_t count;
    /* Fills the batch's first columns, for its count of rows. */
    void (*load)(const crowd_side *self, uint32_t first, member_batch *batch);
    /* Marks the boxes that may meet a wall. */
    void (*glance)(const crowd_side *self, clearing_batch *batch);
    /* Sets the member's `drop_through` and `has_walked`, and runs a task among its walls. */
    void (*among_walls)(const crowd_side *self, uint32_t row, wall_task *task, crowd_member *member,
                        member_fences *fences);
};

/* Walks a side's members, and adds them to the crowd with their fences. */
void gz_enter_side(graze_crowd *crowd, const crowd_side *side, const graze_separation *options);

/* After the passes: takes those that are listed as far as their walls let them go. */
void gz_sweep_loose_pushes(const graze_crowd *crowd, const crowd_side *side, uint32_t first_row);

#endif
