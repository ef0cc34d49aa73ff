/* The slide loop: sweep, answer the hit, and sweep what is left. */
#ifndef GRAZE_MOVER_SLIDE_H
#define GRAZE_MOVER_SLIDE_H

#include "world/mover/controller.h"

enum { MOST_SWEEPS = 16 };

/* Velocities are per step. */
typedef struct slide_state {
    controller controller;
    move_listener *listener;
    uint32_t flags; /* of graze_move_flag */
    deflection way;
    bool obstacles_move, bounces;
    bool walks; /* it has been on a floor, and may step up */
    vec2 goal;  /* where the velocity leads. An axis that nothing changes stays exact. */
    unit left;  /* of the step */
    unit2 last_normal;
    terrain_hit *floor; /* the last that it has touched, */
    vec2 left_floor;    /* and where it was then, as that stands at the end */

    uint32_t corners; /* of its path: where each sweep began */
    vec2 corner[MOST_SWEEPS];
} slide_state;

KERNEL vec2 slide_velocity(const slide_state *slide)
{
    return vec2_add(slide->way.velocity, slide->way.ride);
}

/* Takes the character through a whole step. */
void gz_slide(slide_state *slide, vec2 wish);

/* Tells of a hit, at the time that it has reached, and gives the answer. */
num gz_report_hit(slide_state *slide, terrain_hit *hit);

#endif
