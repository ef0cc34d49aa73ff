/* The mover, for the layers above. */
#ifndef GRAZE_MOVER_MOVER_H
#define GRAZE_MOVER_MOVER_H

#include "world/terrain/terrain.h"

/* What an actor stands on, where the obstacles end the step. */
bool gz_terrain_floor(const terrain *ground, const terrain_actor *actor,
                      const graze_move_options *options, terrain_hit *floor);

/* Ground snap, for an actor that was on a floor, has come by its motion and is not rising. If the
 * floor sloped away within options->snap, gives the position on it. */
bool gz_terrain_snap(const terrain *ground, const terrain_actor *actor,
                     const graze_move_options *options, vec2 *position, terrain_hit *floor);

/* Whoever asks for a move. It hears of each hit in order, with its time in the step, and of the
 * surfaces that the actor began inside. It answers with an elasticity, or STOP_DEAD. */
typedef struct move_listener move_listener;
struct move_listener {
    num (*hear)(move_listener *self, const terrain_hit *hit);
    bool
        is_response; /* its motion includes that of its ground, and it may end inside by rounding */
};

#define STOP_DEAD GRAZE_REAL(-1)

typedef struct move_outcome {
    vec2 position, velocity;
    uint32_t flags; /* of graze_move_flag */
    terrain_hit floor;
} move_outcome;

/* The mover. The actor's motion is the move that it wants, and its position, shapes and
 * drop_through are all else that is read. */
void gz_move_actor(const terrain *ground, const terrain_actor *actor,
                   const graze_move_options *options, move_listener *listener, move_outcome *out);

/* The same for the public calls, whose options may be NULL. */
graze_status gz_check_move_options(const graze_move_options *options);
void gz_terrain_move(const terrain *ground, const terrain_actor *actor,
                     const graze_move_options *options, graze_move_result *out);

/* GRAZE_WRONG_KIND or GRAZE_UNSUPPORTED, unless a character can be of this kind. */
graze_status gz_check_character_kind(uint32_t kind);

/* Whether a caller's columns can be written, and one row of them. */
graze_status gz_check_move_columns(const graze_move_columns *out);
void gz_write_move_result(const graze_move_columns *out, uint32_t row,
                          const graze_move_result *result);

#endif
