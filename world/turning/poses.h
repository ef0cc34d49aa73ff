/* A body's shapes at any turn, and on their way from one to another. */
#ifndef GRAZE_TURNING_POSES_H
#define GRAZE_TURNING_POSES_H

#include "kernels/turning/swing.h"
#include "world/contacts/meet.h"
#include "world/store/shapes.h"
#include "world/store/turns.h"

/* A pose that turns about its position as it goes on. */
typedef struct swung_pose {
    body_pose pose;
    unit2 turn;      /* where it begins, */
    unit half_angle; /* and how far it goes. With 0, it has the body's present turn throughout. */
} swung_pose;

static inline swung_pose straight_pose(body_pose pose) { return (swung_pose){.pose = pose}; }

/* As pose_on_the_way, for a body in a group that turns. */
swung_pose gz_swung_pose(body_ref body, uint32_t selector, unit left);

/* The same pose when it has gone the share t of its way, with the rest of that way. */
swung_pose gz_swung_pose_at(const swung_pose *from, unit t);

/* A given shape about its body's position, at a turn. */
void gz_place_given_shape(placed_shape *out, const graze_world *world, const body_group *group,
                          uint32_t shape, unit2 turn);

void gz_place_in_pose(placed_shape *out, const graze_world *world, const swung_pose *from,
                      uint32_t shape);
void gz_swing_in_pose(swung_shape *out, const graze_world *world, const swung_pose *from,
                      uint32_t shape);

/* As gz_meet_poses for VERB_SWEEP. */
bool gz_swing_poses(const graze_world *world, bool touching, const swung_pose *a,
                    const swung_pose *b, body_hit *hit);

/* Makes a shape's hit the best, if it comes before that or none was `found`; and says if it did. */
bool gz_keep_first_swing(const shape_hit *swing, bool found, body_hit *best);

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares its argument. */
#define EACH_SHAPE(shape, pose)                                                                    \
    for (uint32_t shape = first_selected((pose).body, (pose).selector); shape != NO_ROW;           \
         shape = next_selected((pose).body.group, shape, (pose).selector))
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
