/* The mover, for the layers above. */
#ifndef GRAZE_MOVER_MOVER_H
#define GRAZE_MOVER_MOVER_H

#include "world/terrain/terrain.h"

/* Ground snap, for an actor that was on a floor, has come by its motion and is not rising. If the
 * floor sloped away within options->snap, gives the position on it. Reads up and floor_cosine. */
bool gz_terrain_snap(const terrain *ground, const terrain_actor *actor,
                     const graze_move_options *options, vec2 *position, terrain_hit *floor);

/* The mover. Options may be NULL; the actor's motion is the move that
 * it wants, and its position, shapes and drop_through are all else that is read. */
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
