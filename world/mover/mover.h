/* The mover, for the layers above. */
#ifndef GRAZE_MOVER_MOVER_H
#define GRAZE_MOVER_MOVER_H

#include "world/terrain/terrain.h"

/* What an actor stands on, where the obstacles end the step. */
bool gz_terrain_floor(const terrain *ground, const terrain_actor *actor,
                      const graze_move_options *options, terrain_hit *floor);

/* Ground snap, for an actor that was on a floor, has come by its motion and is not rising. If the
 * floor sloped away within options->snap, or dropped by a step, gives the position on it. */
bool gz_terrain_snap(const terrain *ground, const terrain_actor *actor,
                     const graze_move_options *options, vec2 *position, terrain_hit *floor);

/* Whoever asks for a move. It hears of each hit in order, with its time in the step, and of the
 * surfaces that the actor began inside. It answers with an elasticity, or STOP_DEAD or ARRIVED. */
typedef struct move_listener move_listener;
struct move_listener {
    num (*hear)(move_listener *self, const terrain_hit *hit);
    /* NULL, or hears of what is in the way on top of a ledge, which need not become a hit. */
    void (*hear_ahead)(move_listener *self, const terrain_hit *hit);
    vec2 rest; /* at a hit: the motion that was still to be made */
    /* Its motion includes that of its ground, and it may end inside by rounding. */
    bool is_response;
};

/* Both end the move at the hit, with the velocity that it had. The second says that it was no hit.
 */
#define STOP_DEAD GRAZE_REAL(-1)
#define ARRIVED GRAZE_REAL(-2)

KERNEL bool mode_slides(uint32_t mode)
{
    return mode == GRAZE_MODE_SLIDE || mode == GRAZE_MODE_X_THEN_Y;
}

KERNEL bool follows_floors(const graze_move_options *options)
{
    return options->snap > 0 || options->step_up > 0;
}

typedef struct move_outcome {
    vec2 position, velocity;
    uint32_t flags; /* of graze_move_flag */
    terrain_hit floor;
} move_outcome;

/* The mover. The actor's motion is the move that it wants, and its position, shapes and
 * drop_through are all else that is read. */
void gz_move_actor(const terrain *ground, const terrain_actor *actor,
                   const graze_move_options *options, move_listener *listener, move_outcome *out);

/* The GRAZE_TOUCHES flags of an actor at `position`. */
uint32_t gz_terrain_touches(const terrain *ground, const terrain_actor *actor,
                            const graze_move_options *options, vec2 position);

typedef struct move_report {
    graze_move_result *result;    /* or NULL */
    move_listener *first_to_hear; /* or NULL; it can end the move at a hit */
    move_outcome outcome;
} move_report;

/* The mover for the public calls, whose options may be NULL. */
graze_status gz_check_move_options(const graze_move_options *options);
void gz_terrain_move(const terrain *ground, const terrain_actor *actor,
                     const graze_move_options *options, move_report *report);
graze_move_hit gz_public_move_hit(const terrain_hit *hit, unit t);

/* GRAZE_WRONG_KIND or GRAZE_UNSUPPORTED, unless a character can be of this kind. */
graze_status gz_check_character_kind(uint32_t kind);

/* Whether a caller's columns can be written, and one row of them. */
graze_status gz_check_move_columns(const graze_move_columns *out);
void gz_write_move_result(const graze_move_columns *out, uint32_t row,
                          const graze_move_result *result);

#endif
