/* Exact tests of one body against one other. */
#ifndef GRAZE_CONTACTS_MEET_H
#define GRAZE_CONTACTS_MEET_H

#include "graze/mover.h"

#include "kernels/shape/layers.h"
#include "world/contacts/response.h"
#include "world/store/scratch.h"

/* Some shapes of a body, at a place. A sweep takes them on by `motion`; for a contact, that is what
 * brought them there. */
typedef struct body_pose {
    body_ref body;
    uint32_t selector;
    vec2 at, motion;
} body_pose;

typedef struct body_hit {
    vec2 normal, point;
    num depth, t;
    num overlap; /* of the two shapes in `slot`, where `depth` is the push from them all */
    uint32_t cell;
    uint8_t slot[2];
    bool started_inside;

    /* A push from two surfaces at once also gives those, to bounce on each in turn. */
    bool has_two_surfaces;
    vec2 surfaces[2];
} body_hit;

static inline body_pose pose_now(body_ref body, uint32_t selector)
{
    return (body_pose){body, selector, position_of(body), motion_of(body)};
}

/* Where it is on its way with the share `left` of the step to go, and the rest of that way. */
static inline body_pose pose_on_the_way(body_ref body, uint32_t selector, unit left)
{
    return (body_pose){body, selector, place_on_way(body, left), vec2_scale(way_of(body), left)};
}

/* Between shapes in slot 0. */
static inline void take_result(graze_hit result, body_hit *hit)
{
    hit->normal = (vec2){result.nx, result.ny}, hit->point = (vec2){result.x, result.y};
    hit->depth = hit->overlap = result.depth;
    hit->t = result.t;
    hit->started_inside = result.outcome == GRAZE_STARTED_INSIDE;
    hit->cell = hit->slot[0] = hit->slot[1] = 0, hit->has_two_surfaces = false;
}

/* The earlier, or at the same time the deeper. */
static inline bool hit_comes_before(const body_hit *a, const body_hit *b)
{
    return a->t != b->t ? a->t < b->t : a->overlap > b->overlap;
}

static inline bool layers_let_meet(body_ref a, body_ref b, bool either_mask)
{
    return layer_bits_meet(a.group->layer[a.row], a.group->mask[a.row], b.group->layer[b.row],
                           b.group->mask[b.row], either_mask);
}

/* These leave `hit` alone on a miss. With several shapes, it is the one that comes first.
 * VERB_CONTAINS asks whether b holds a; it and VERB_OVERLAP give a blank hit. */
bool gz_meet_shape_and_pose(const graze_world *world, test_verb verb, bool touching,
                            const placed_shape *a, const body_pose *b, body_hit *hit);
bool gz_meet_poses(const graze_world *world, test_verb verb, bool touching, const body_pose *a,
                   const body_pose *b, body_hit *hit);

/* The same hit with a and b exchanged. */
void gz_flip_hit(body_hit *hit);

#endif
