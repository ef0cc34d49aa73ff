/* Separation, of members from anywhere. */
#ifndef GRAZE_CROWD_SEPARATE_H
#define GRAZE_CROWD_SEPARATE_H

#include "world/crowd/fences.h"
#include "world/mover/clearings.h"

/* Members that have the same walls. Embed this first in what its calls need. They run in jobs. */
typedef struct crowd_side crowd_side;
struct crowd_side {
    uint32_t count;
    /* Sets its shape, start, end, mass, layers and flags of the game's, which are zero till then.
     */
    void (*read)(const crowd_side *self, uint32_t row, crowd_member *member);
    /* Marks the boxes that may meet a wall. */
    void (*glance)(const crowd_side *self, clearing_batch *batch);
    /* Runs a task among its walls. */
    void (*among_walls)(const crowd_side *self, uint32_t row, wall_task *task, crowd_member *member,
                        member_fences *fences);
};

/* Parts the first side's members from the second's, or from each other if that is NULL. They must
 * fit, and the options are checked and name their backend. It gives the pairs that there were. */
uint64_t gz_separate(graze_crowd *crowd, const crowd_side *first, const crowd_side *second,
                     const graze_separation *options);

/* Afterwards: where a member ends. The second side's rows follow the first's. */
static inline vec2 end_of_member(const graze_crowd *crowd, uint32_t row)
{
    const crowd_columns *members = &crowd->members;
    const graze_real *move = members->moves + QUAD * (size_t)row;
    const vec2 walked = {members->x[row], members->y[row]}, push = {move[PUSH_X], move[PUSH_Y]};
    /* Without this, rounding would keep a crowd shivering. */
    return rough_length(push) > members->least_push[row] ? vec2_add(walked, push) : walked;
}

#endif
