/* A small convex shape against an upright box: all the exact geometry that sprites need. It takes
 * only inline helpers from the convex family, which a build may leave out. */
#ifndef GRAZE_SPRITES_PART_H
#define GRAZE_SPRITES_PART_H

#include "kernels/convex/core.h"

/* A *part* is a convex_core of one to four corners, in order round it either way, without normals.
 * Only a single corner has a radius. Its first `faces` edges give all the ways that edges run. */
KERNEL void begin_part(convex_core *part, uint32_t corners, uint32_t faces, num radius)
{
    part->corners = corners, part->faces = faces, part->radius = radius;
}

KERNEL void set_box_part(convex_core *part, box2 box)
{
    begin_part(part, 4, 2, 0);
    set_box_corners(part, box.min, box.max);
}

/* What counts as meeting. A ray counts touching, except on a surface that it is leaving. */
typedef enum meeting_rule { MEET_DEEP, MEET_TOUCHING, MEET_AS_RAY } meeting_rule;

typedef struct part_entry {
    unit t;
    unit2 normal;   /* from the box to the part */
    bool at_corner; /* no one side was entered, so the normal is a guess */
} part_entry;

box2 gz_part_bounds(const convex_core *part);

/* Its outline included. */
bool gz_part_holds(const convex_core *part, vec2 point);

bool gz_part_overlaps(const convex_core *part, box2 box, bool touching);

/* Whether the moving part meets the box by t = 1. If they start overlapping, t is 0. */
bool gz_part_enters(const convex_core *part, box2 box, vec2 motion, meeting_rule rule,
                    part_entry *entry);

/* How far an overlapping part must go to be clear of the box. A long way may be cut short. */
num gz_part_exit(const convex_core *part, box2 box, unit2 direction);

/* The bounds of the stretch that a part and a box share when they touch across `normal`. */
box2 gz_part_shared_face(const convex_core *part, box2 box, unit2 normal);

/* The part must have no radius. */
wide gz_part_shared_area(const convex_core *part, box2 box);

KERNEL bool box_encloses(box2 outer, box2 inner)
{
    return vec2_below(outer.min, inner.min, true) && vec2_below(inner.max, outer.max, true);
}

KERNEL vec2 middle_of_box(box2 box) { return vec2_half(vec2_add(box.min, box.max)); }

#endif
