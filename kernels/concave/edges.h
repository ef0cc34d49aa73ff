/* A convex shape against the edges of an outline of many parts. If no edge comes near it, it is on
 * the side that its centre is. Whatever is within rounding of touching is left to the parts. */
#ifndef GRAZE_CONCAVE_EDGES_H
#define GRAZE_CONCAVE_EDGES_H

#include "kernels/concave/nearest.h"
#include "kernels/convex/axes.h"

/* A move of a. */
typedef struct push {
    unit2 normal;
    num depth;
} push;

KERNEL vec2 move_of(push p) { return vec2_along(p.normal, p.depth); }

/* Normals of parallel edges round differently, so one that is as steep but for that is made so. */
static inline bool is_shorter(push p, push than)
{
    num lead = num_sub(than.depth, p.depth), rounding = num_half(kernel_error(p.depth));
    if (num_abs(lead) > rounding) return lead > 0;
    const unit2 held = vec2_abs(than.normal);
    if (longer_part(vec2_sub(vec2_abs(p.normal), held)) <= result_error(unit_one()))
        p.normal = (unit2){p.normal.x < 0 ? -held.x : held.x, p.normal.y < 0 ? -held.y : held.y};
    return normal_wins_tie(p.normal, than.normal);
}

typedef struct obstruction {
    push way_out;  /* from the parts, or the edge, that overlap most */
    vec2 point;    /* where they meet */
    num least;     /* no move that clears everything is shorter */
    uint32_t edge; /* if it was one */
    bool found;    /* `point` is set */
    bool in_way;   /* by more than rounding */
} obstruction;

typedef struct edge_pair {
    const placed_shape *a, *b;
    const edge_loops *loops;
    own_frame frame;
    core_pair cores;
    convex_core *convex, *edge; /* in `cores` */
    query_core faces;           /* of the convex one, if it has two corners or more */
    vec2 centre;
    num girth;     /* it holds the circle of this radius round its centre */
    num tolerance; /* less than this is rounding */
    bool outline_is_a;
    bool inside; /* the centre, where it stands; gz_edges_overlap sets it */
} edge_pair;

/* A gap or a depth that is greater than this is sure. */
KERNEL num edges_doubt(const edge_pair *pair) { return num_add(pair->tolerance, pair->tolerance); }

/* A vector of a's as one of the convex shape's, or the reverse. */
KERNEL vec2 as_other_side(const edge_pair *pair, vec2 a)
{
    return pair->outline_is_a ? vec2_neg(a) : a;
}

typedef enum edge_verdict { EDGES_MISS, EDGES_HIT, EDGES_UNSURE } edge_verdict;

/* False unless just one has many parts, which does not touch itself, and neither is bad. */
bool gz_load_edge_pair(edge_pair *pair, uint32_t backend, const placed_shape *a,
                       const placed_shape *b);

/* Whether the outline holds the other. */
edge_verdict gz_edges_contain(const edge_pair *pair);

/* `deepest` may be NULL. If not, a hit sets it, and is one that edges can find a push for. */
edge_verdict gz_edges_overlap(edge_pair *pair, obstruction *deepest);

/* For such a hit: what a meets once it is pushed, whether it then has less than that clearance, and
 * the point of a push that is clear. */
obstruction gz_probe_edges(edge_pair *pair, push by);
bool gz_edges_are_near(const edge_pair *pair, push by, num clearance);
vec2 gz_edges_point(edge_pair *pair, push by, const obstruction *deepest);

/* edges_sweep.c. The first is unsure but for a circle or a point that starts clear. The second
 * takes a as moved to `afar`, and gives the share of the way back at which it first touches; or
 * false if it cannot tell. */
edge_verdict gz_edges_sweep(const edge_pair *pair, shape_hit *hit);
bool gz_time_of_return(const edge_pair *pair, vec2 afar, unit *t);

#endif
