/* A member among walls: its walk, and the fences that then hold it. */
#ifndef GRAZE_CROWD_FENCES_H
#define GRAZE_CROWD_FENCES_H

#include "world/crowd/crowd.h"
#include "world/terrain/terrain.h"

typedef struct crowd_member {
    graze_shape shape; /* a good box, circle or capsule, about its position */
    vec2 start, end;   /* of its walk */
    vec2 stride;       /* the part of that which it may give back */
    num leeway; /* how far past its stride it seeks walls; NO_LEEWAY if some wall has no fence */
    uint32_t flags; /* of graze_move_flag */
    bool drop_through;
    bool has_walked; /* the mover has already taken it to its end */
} crowd_member;

#define NO_LEEWAY (-GRAZE_RANGE)

typedef void wall_task(const terrain *walls, const graze_move_options *options,
                       crowd_member *member, member_fences *fences);

/* The first changes its end and its stride to those that the walls allow, and finds its fences. The
 * second, for a push, only cuts its way short, among walls that have ended the step. */
wall_task gz_walk_among_walls, gz_sweep_push;

/* The push nearest to this one that the fences allow. */
vec2 gz_keep_within_fences(const member_fences *fences, vec2 push);

#endif
