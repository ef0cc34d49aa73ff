/* A body's slide through its walls, in a swept response. */
#ifndef GRAZE_STEP_SLIDES_H
#define GRAZE_STEP_SLIDES_H

#include "world/mover/mover.h"
#include "world/step/system.h"

/* Slides the pose by its motion, and tells the listener of each hit. Nothing changes. */
void gz_slide_pose(body_walls *walls, const body_pose *pose, move_listener *listener,
                   move_outcome *out);

/* Notes the ground that a slide has left a body on, and whether it is crushed. */
void gz_note_footing(const graze_world *world, body_ref body, const move_outcome *moved);

static inline member_pair pair_of_wall(const graze_world *world, body_ref body,
                                       const terrain_hit *wall)
{
    world_relation *relation = relation_of_wall(world, wall);
    return pair_of_sides(relation, moved_side(relation), body.row, body_of_wall(world, wall).row);
}

/* Announces a hit on a wall, unless the pair has met. */
void gz_announce_wall(swept_system *system, const body_pose *pose, const terrain_hit *wall);

#endif
