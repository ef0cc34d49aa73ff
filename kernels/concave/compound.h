/* One pair of shapes, of which at least one is an outline of many parts. Scalar lanes only. */
#ifndef GRAZE_CONCAVE_COMPOUND_H
#define GRAZE_CONCAVE_COMPOUND_H

#include "kernels/concave/boundary.h"
#include "kernels/concave/edges.h"

/* A shape as a list of convex parts. */
typedef struct compound {
    const placed_shape *whole;
    const graze_outline *outline; /* NULL if it is all one part */
    own_frame frame;              /* of the outline */
    box2 bounds;                  /* radius included */
    convex_core *core;            /* in `cores`; it holds the part `loaded` */
    uint32_t loaded;
} compound;

typedef struct compound_pair {
    core_pair cores;
    compound a, b;
    vec2 shift; /* how far a is taken to have moved; bounds and place leave it out */

    bool flat; /* one has so little area that it might hide between two parts of the other */
} compound_pair;

/* One compound's share of a part_walk: its parts that are near a region. */
typedef struct near_parts {
    tree_region region;
    tree_walk walk;
} near_parts;

/* Goes through the pairs of parts that may meet as a moves on by `motion`. */
typedef struct part_walk {
    vec2 motion;
    near_parts a, b;
    uint32_t a_part;
} part_walk;

static inline uint32_t compound_parts(const compound *shape)
{
    return shape->outline ? shape->outline->part_count : 1;
}

/* Of a compound that is one part, the next three read the core, which must be loaded. */

static inline uint32_t compound_points(const compound *shape)
{
    return shape->outline ? shape->outline->point_count : shape->core->corners;
}

static inline vec2 compound_point(const compound *shape, uint32_t k)
{
    if (k == compound_points(shape)) k = 0;
    if (!shape->outline) return shape->core->corner[k];
    return placed_point(shape->frame.place, outline_point(shape->outline, k));
}

/* Outward from the edge that leaves point k; negligible if that has no length. */
static inline vec2 compound_normal(const compound *shape, uint32_t k)
{
    const graze_outline *outline = shape->outline;
    if (outline)
        return placed_normal(shape->frame.place, outline_point(outline, k),
                             outline_point(outline, outline_next(outline, k)));
    if (shape->core->faces) return face_normal(shape->core, k);
    return right_of(vec2_sub(compound_point(shape, k + 1), compound_point(shape, k)));
}

/* Less than this is rounding, for the parts that are loaded. */
static inline num parts_tolerance(const compound_pair *pair)
{
    return num_max(pair->cores.a.error, pair->cores.b.error);
}

/* False if either shape is bad. */
bool gz_load_compounds(compound_pair *pair, const placed_shape *a, const placed_shape *b);
void gz_load_part(compound_pair *pair, compound *shape, uint32_t part);
void gz_shift_compound(compound_pair *pair, vec2 shift);

void gz_walk_parts(compound_pair *pair, part_walk *walk, vec2 motion);

/* Loads the next two parts, or gives false. */
bool gz_next_parts(compound_pair *pair, part_walk *walk);

typedef enum point_place { POINT_OUTSIDE, POINT_ON_OUTLINE, POINT_INSIDE } point_place;

/* For a compound with an outline, where it stands without a shift. */
point_place gz_locate_point(const compound *shape, vec2 point, num tolerance);

/* Whether the loaded parts touch along an inner edge. */
bool gz_parts_meet_inside(compound_pair *pair);

/* The normal of the loaded parts, which just touch at `point` at time t of a's motion; or that of
 * an outer edge if it was an inner edge's. */
unit2 gz_outer_normal(const compound_pair *pair, unit2 normal, vec2 point, vec2 motion, unit t);

/* The middle of the longest face that the compounds share, to within `slack`; or else `otherwise`.
 */
vec2 gz_compounds_point(compound_pair *pair, unit2 normal, num slack, vec2 otherwise);

bool gz_compounds_overlap(compound_pair *pair, bool touching);

/* The earliest meeting of two parts. Here and below, the point is measured from the origin. */
shape_hit gz_parts_sweep(compound_pair *pair, vec2 motion, sweep_rules rules);

/* contains.c */
bool gz_compounds_contain(compound_pair *pair);

/* contact.c. The first is for compounds that overlap or touch. */
shape_hit gz_compounds_contact(compound_pair *pair);
further_search gz_search_with_parts;

#endif
