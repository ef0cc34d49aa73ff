/* A convex shape against the edges of an outline of many parts, a pair to a lane. If no edge comes
 * near it, it is on the side that its centre is. Whatever is within rounding of touching is left to
 * the parts. */
#ifndef GRAZE_CONCAVE_EDGES_H
#define GRAZE_CONCAVE_EDGES_H

#include "kernels/concave/edge_choice.h"
#include "kernels/concave/own_frame.h"
#include "kernels/concave/push.h"
#include "kernels/convex/edge.h"

typedef struct edge_pair {
    const placed_shape *a, *b;
    own_frame frame;
    box2 hull; /* of the outline, in its own frame */
    core_pair cores;
    convex_core *convex, *edge; /* in `cores` */
    vec2 centre;
    num girth;     /* the convex shape holds the circle of this radius round its centre */
    num tolerance; /* less than this is rounding */
    mask inside;   /* the centre, where it stands; gz_edges_overlap sets it */
    mask declined; /* the lanes of a vector that must be tested again alone */
    bool outline_is_a;
    unit2 normals[MAX_CORNERS];
    edge_query query;
} edge_pair;

/* Lanes that are neither miss. */
typedef struct edge_verdict {
    mask hit, unsure;
} edge_verdict;

#define gz_load_edge_pair VARIANT(gz_load_edge_pair)
#define gz_edges_contain VARIANT(gz_edges_contain)
#define gz_edges_overlap VARIANT(gz_edges_overlap)
#define gz_probe_edges VARIANT(gz_probe_edges)
#define gz_edges_are_near VARIANT(gz_edges_are_near)
#define gz_edges_contact VARIANT(gz_edges_contact)
#define gz_edges_sweep VARIANT(gz_edges_sweep)

/* In every lane the outline must have many parts and not touch itself, and the other shape be
 * convex. Gives the lanes that edges can judge. */
mask gz_load_edge_pair(edge_pair *pair, edge_walker walker, const placed_shape *a,
                       const placed_shape *b, bool outline_is_a);

/* Whether the outline holds the other. */
edge_verdict gz_edges_contain(edge_pair *pair, mask lanes);

/* `deepest` may be NULL. If not, a hit sets it, and is one that edges can find a push for. */
edge_verdict gz_edges_overlap(edge_pair *pair, mask lanes, obstruction *deepest);

/* For such a hit: what a meets once it is pushed, as a push_probe; and whether it then has less
 * than that clearance. */
void gz_probe_edges(void *edges, const push *by, mask lanes, obstruction *out);
mask gz_edges_are_near(edge_pair *pair, const push *by, num clearance, mask lanes);

/* Shortens the push of a single pair, where that is long or no better than `bounds`. */
typedef void further_search(edge_pair *pair, const obstruction *deepest, const push *bounds,
                            push *best);

/* edges_contact.c. With no `search`, the lanes that would need one are declined. */
shape_hit gz_edges_contact(edge_pair *pair, const obstruction *deepest, mask lanes,
                           further_search *search);

/* edges_sweep.c. It is unsure but for a circle or a point that starts clear. */
edge_verdict gz_edges_sweep(edge_pair *pair, mask lanes, shape_hit *hit);

#if LANES == 1
/* With a moved to `afar`, the share of the way back at which it first touches; or false if it
 * cannot tell. */
bool gz_time_of_return(edge_pair *pair, vec2 afar, unit *t);
#endif

/* A gap or a depth that is greater than this is sure. */
KERNEL num edges_doubt(const edge_pair *pair) { return num_add(pair->tolerance, pair->tolerance); }

/* A vector of a's as one of the convex shape's, or the reverse. */
KERNEL vec2 as_other_side(const edge_pair *pair, vec2 a)
{
    return pair->outline_is_a ? vec2_neg(a) : a;
}

/* The convex shape keeps its place when a moves, and the outline makes up for it. */
LONG_KERNEL own_frame frame_after(const edge_pair *pair, vec2 move)
{
    return frame_moved(&pair->frame, vec2_neg(as_other_side(pair, move)));
}

LONG_KERNEL box2 box_round_core(const edge_pair *pair, const own_frame *frame, num margin)
{
    const convex_core *core = pair->convex;
    return box_round(frame, own_bounds(frame, core->corner, core->corners),
                     num_add(core->radius, num_max(margin, edges_doubt(pair))));
}

/* Walls run on past the ends of their edges, and so can hold a shape off from nothing. */
LONG_KERNEL mask overshoots(edge_pair *pair, const push *found, const obstruction *deepest,
                            mask lanes)
{
    const num quarter = num_half(num_half(found->depth));
    lanes = mask_and(lanes, num_gt(num_sub(found->depth, deepest->least), quarter));
    if (!mask_any(lanes)) return lanes;
    return mask_and_not(lanes, gz_edges_are_near(pair, found, num_half(quarter), lanes));
}

/* The rest of the query must be set. Lanes whose region misses the outline's bounds find nothing.
 */
KERNEL void choose_edge(edge_pair *pair, edge_measure measure, const own_frame *frame, box2 region,
                        num within, mask lanes, edge_choice *out)
{
    pair->query.place = frame->place, pair->query.region.box = region, pair->query.within = within;
    gz_choose_edge(&pair->query, measure, mask_and(lanes, box2_overlap(region, pair->hull, true)),
                   out);
}

KERNEL hull_edge edge_of_outline(const graze_outline *outline, uint32_t edge)
{
    return (hull_edge){outline_point(outline, edge), outline_point(outline, edge + 1)};
}

/* Some of an edge, as a segment. It leaves the radius and the error of the core as they are. */
LONG_KERNEL void load_stretch(convex_core *core, placement place, hull_edge stretch, hull_edge edge)
{
    core->corners = 2;
    core->faces = 1;
    core->corner[0] = placed_point(place, stretch.start);
    core->corner[1] = placed_point(place, stretch.end);
    core->bounds = box_of_ends(core->corner[0], core->corner[1]);
    core->normal[0] = placed_normal(place, edge.start, edge.end);
}

/* Any verb. A sweep that is unsure though it `starts_apart` needs no test of where it starts. */
LONG_KERNEL edge_verdict test_edges(edge_pair *pair, test_verb verb, mask lanes,
                                    further_search *search, mask *starts_apart, shape_hit *hit)
{
    if (verb == VERB_CONTAINS) return gz_edges_contain(pair, lanes);
    if (verb == VERB_OVERLAP) return gz_edges_overlap(pair, lanes, NULL);
    edge_verdict verdict = {mask_splat(false), lanes};
    *hit = no_hit();
    if (verb == VERB_SWEEP) verdict = gz_edges_sweep(pair, lanes, hit);
    if (mask_any(verdict.unsure)) {
        obstruction deepest;
        const edge_verdict still = gz_edges_overlap(pair, verdict.unsure, &deepest);
        const mask moves = verb == VERB_SWEEP
                               ? mask_not(vec2_is_zero(vec2_sub(pair->a->motion, pair->b->motion)))
                               : mask_splat(false);
        *starts_apart = mask_and_not(verdict.unsure, mask_or(still.hit, still.unsure));
        verdict = (edge_verdict){mask_or(verdict.hit, still.hit),
                                 mask_or(still.unsure, mask_and(*starts_apart, moves))};
        if (mask_any(still.hit)) {
            shape_hit contact = gz_edges_contact(pair, &deepest, still.hit, search);
            contact.started_inside = mask_splat(verb == VERB_SWEEP);
            *hit = hit_select(still.hit, contact, *hit);
        }
    }
    hit->hit = verdict.hit, hit->point = vec2_add(pair->cores.origin, hit->point);
    return verdict;
}

#endif
