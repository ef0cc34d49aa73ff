/* What surfaces do to a velocity.
 *
 * It is always solved afresh from the wish, against all the surfaces that hold it. So their order
 * is no matter, and in a corner of any angle it comes to nothing. */
#ifndef GRAZE_MOVER_DEFLECTION_H
#define GRAZE_MOVER_DEFLECTION_H

#include "world/terrain/terrain.h"

typedef struct stance {
    unit2 up;
    unit floor_cosine;
    /* Its run and its rise are two wishes: floors and ceilings change only the rise, and walls only
     * the run. */
    bool stands;
} stance;

KERNEL bool is_floor_for(const stance *body, unit2 normal)
{
    return vec2_project(normal, body->up) >= body->floor_cosine;
}

/* GRAZE_HIT_FLOOR, GRAZE_HIT_CEILING or GRAZE_HIT_WALL. */
KERNEL uint32_t surface_flag(const stance *body, unit2 normal)
{
    if (is_floor_for(body, normal)) return GRAZE_HIT_FLOOR;
    return is_floor_for(body, vec2_neg(normal)) ? GRAZE_HIT_CEILING : GRAZE_HIT_WALL;
}

typedef struct touched_surface {
    unit2 normal;
    vec2 velocity;
    bool one_way;
    bool holds;    /* the velocity runs along it */
    bool is_stale; /* the body has come some way since it touched it */
} touched_surface;

enum { MOST_SURFACES = 4 };

typedef struct deflection {
    vec2 ride; /* the velocity of what carries the body, from which these are measured: */
    vec2 wish, velocity;
    uint32_t count;
    touched_surface surfaces[MOST_SURFACES];
} deflection;

KERNEL void begin_deflection(deflection *self, vec2 wish)
{
    self->wish = self->velocity = wish, self->count = 0;
}

/* The body has come some way, and can be on only the surfaces that it slid along. */
void gz_leave_corner(deflection *self);

/* With an elasticity it bounces, and what comes back is the new wish. */
void gz_touch_surface(deflection *self, const terrain_hit *hit, num elasticity);

/* Sets the velocity. False if the surfaces close on the body. */
bool gz_deflect(deflection *self, const stance *body);

/* Forgets those that are one-way, and says whether there were any. */
bool gz_drop_one_way_surfaces(deflection *self);

#endif
