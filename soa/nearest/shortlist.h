/* The nearest shapes that one query has been offered so far. */
#ifndef GRAZE_NEAREST_SHORTLIST_H
#define GRAZE_NEAREST_SHORTLIST_H

#include "soa/nearest/request.h"
#include "soa/nearest/twins.h"

/* Without a keeper, b is the shape. */
typedef struct neighbour {
    graze_real distance;
    uint32_t b, shape;
} neighbour;

enum { MOST_OFFERED = HAS_LARGE_STACK ? 64 : 8 };

typedef struct shortlist {
    const nearest_request *request;
    twin_runs *twins; /* or NULL */
    uint32_t row, ignored;
    placed_shape shape;
    box2 bounds;
    graze_real limit; /* nothing farther can join: `within`, or the distance of the k-th */
    graze_real reach; /* that, as a distance between bounds */
    bool is_complete; /* the grid has nothing more to offer */
    uint32_t hidden;  /* how many shapes it has had to pass over */
    uint32_t count;
    neighbour nearest[GRAZE_MAX_NEAREST]; /* in order */
    uint32_t waiting, offered[MOST_OFFERED + MAX_LANES];
} shortlist;

/* The square of the distance between two boxes. In fixed point nothing wraps if b has no end. */
KERNEL wide square_between(box2 a, box2 b)
{
    const vec2 on_b = box2_clamp(b, a.min), gap = vec2_sub(on_b, box2_clamp(a, on_b));
    return vec2_dot(gap, gap);
}

KERNEL bool is_in_reach(const shortlist *list, wide square)
{
    return wide_le(square, num_square(list->reach));
}

static inline void set_limit(shortlist *list, graze_real limit)
{
    list->limit = limit, list->reach = reach_for(list->bounds, limit);
}

enum { ANY_SHAPE = GRAZE_MAX_CAPACITY };

/* Once the k-th touches the query, only a shape with a lower index can displace it. */
static inline uint32_t index_to_beat(const shortlist *list)
{
    const nearest_request *request = list->request;
    if (list->limit > 0 || list->count < request->k) return ANY_SHAPE;
    return request->keeper && request->keeper->has_parts ? ANY_SHAPE
                                                         : list->nearest[list->count - 1].b;
}

/* False if the query is near nothing, being bad or inactive. */
bool gz_begin_shortlist(shortlist *list, const nearest_request *request, uint32_t row);

/* Takes in the grid's shapes that wait in `offered`, by their bounds there. Any may come again. */
void gz_weigh_offers(shortlist *list);

/* Offers one whatever its bounds. It is a shape_visitor, whose context is the list. */
void gz_offer_shape(void *context, uint32_t shape);

void gz_append_shortlist(const shortlist *list, graze_gaps *out);

#endif
