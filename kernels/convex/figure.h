/* One pair of shapes, of which at least one is an outline of many parts. Scalar lanes only. */
#ifndef GRAZE_CONVEX_FIGURE_H
#define GRAZE_CONVEX_FIGURE_H

#include "kernels/convex/core.h"

/* A shape as a list of convex parts. */
typedef struct figure {
    const batch_side *side;
    const graze_outline *outline; /* NULL if it is all one part */
    placement place;              /* of the outline */
    box2 bounds;                  /* radius included */
    convex_core *core;            /* in `cores`; it holds the part `loaded` */
    uint32_t loaded;
} figure;

typedef struct figure_pair {
    core_pair cores;
    figure a, b;
    vec2 shift; /* how far a is taken to have moved; bounds and place leave it out */
    uint32_t row;
    bool flat; /* one has so little area that it might hide between two parts of the other */
} figure_pair;

/* Goes through the pairs of parts that may meet as a moves on by `motion`. */
typedef struct part_walk {
    vec2 motion;
    uint32_t a, b;
} part_walk;

/* The outline of a row, if it has many parts. */
static inline const graze_outline *compound_at(const batch_side *side, uint32_t row)
{
    if (side->kind != GRAZE_POLYGON) return NULL;
    const graze_outline *outline = outline_at(side->source->assets, side->asset[row]);
    return outline && outline->part_count > 1 ? outline : NULL;
}

static inline uint32_t figure_parts(const figure *shape)
{
    return shape->outline ? shape->outline->part_count : 1;
}

/* Of a figure that is one part, the next three read the core, which must be loaded. */

static inline uint32_t figure_points(const figure *shape)
{
    return shape->outline ? shape->outline->point_count : shape->core->corners;
}

static inline vec2 figure_point(const figure *shape, uint32_t k)
{
    if (k == figure_points(shape)) k = 0;
    if (!shape->outline) return shape->core->corner[k];
    return placed_point(shape->place, outline_point(shape->outline, k));
}

/* Outward from the edge that leaves point k; negligible if that has no length. */
static inline vec2 figure_normal(const figure *shape, uint32_t k)
{
    const graze_outline *outline = shape->outline;
    if (outline)
        return placed_normal(shape->place, outline_point(outline, k),
                             outline_point(outline, outline_next(outline, k)));
    if (shape->core->faces) return face_normal(shape->core, k);
    return right_of(vec2_sub(figure_point(shape, k + 1), figure_point(shape, k)));
}

/* Less than this is rounding, for the parts that are loaded. */
static inline num parts_tolerance(const figure_pair *pair)
{
    return num_max(pair->cores.a.blur, pair->cores.b.blur);
}

/* False if either shape is bad. */
bool gz_load_figures(figure_pair *pair, const test_batch *batch, uint32_t row);
void gz_load_part(figure_pair *pair, figure *shape, uint32_t part);
void gz_shift_figure(figure_pair *pair, vec2 shift);

/* Loads the next two parts, or gives false. */
bool gz_next_parts(figure_pair *pair, part_walk *walk);

typedef enum point_place { POINT_OUTSIDE, POINT_ON_OUTLINE, POINT_INSIDE } point_place;

/* For a figure with an outline, where it stands without a shift. */
point_place gz_locate_point(const figure *shape, vec2 point, num tolerance);

/* Whether the loaded parts touch along an inner edge. */
bool gz_parts_meet_inside(figure_pair *pair);

/* The normal of the loaded parts, which just touch at `point` at time t of a's motion; or that of
 * an outer edge if it was an inner edge's. */
unit2 gz_outer_normal(const figure_pair *pair, unit2 normal, vec2 point, vec2 motion, unit t);

/* The middle of the longest face that the figures share, to within `slack`; or else `otherwise`. */
vec2 gz_figures_point(figure_pair *pair, unit2 normal, num slack, vec2 otherwise);

bool gz_figures_overlap(figure_pair *pair, bool touching);
bool gz_figures_contain(figure_pair *pair);

/* The earliest meeting of two parts. Here and below, the point is measured from the origin. */
meeting gz_parts_sweep(figure_pair *pair, vec2 motion, sweep_rules rules);

/* For figures that overlap or touch. */
meeting gz_figures_contact(figure_pair *pair);

#endif
