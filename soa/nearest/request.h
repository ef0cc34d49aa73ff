/* What a search for the nearest is asked. */
#ifndef GRAZE_NEAREST_REQUEST_H
#define GRAZE_NEAREST_REQUEST_H

#include "graze/nearest.h"
#include "soa/grid/grid.h"

#define NO_NEIGHBOUR UINT32_MAX

/* For a grid that has only the bounds of shapes, which belong to bodies that are kept elsewhere.
 * A body is found once, by its nearest shape. */
typedef struct shape_keeper {
    /* The body of a shape, or NO_NEIGHBOUR if that row of the queries must pass over it. */
    uint32_t (*body_of)(const void *context, uint32_t row, uint32_t shape);
    void (*place)(const void *context, uint32_t shape, placed_shape *out);
    const void *context;
    bool has_parts; /* some bodies are not numbered as their shapes are */
} shape_keeper;

typedef struct nearest_request {
    const graze_grid *grid;
    const graze_shapes *shapes;
    const uint32_t *ignored;
    uint32_t k;
    graze_real within;
    uint8_t backend; /* named */
    bool either_mask;
    bool ignores_itself;        /* the shapes are the grid's own */
    const shape_keeper *keeper; /* or NULL */
} nearest_request;

static inline uint32_t ignored_by(const nearest_request *request, uint32_t row)
{
    if (request->ignores_itself) return row;
    return request->ignored ? request->ignored[row] : NO_NEIGHBOUR;
}

static inline bool wants_points(const graze_gaps *out)
{
    return out->ax || out->ay || out->bx || out->by;
}

/* A reach that spans the whole range of coordinates, and can be added to any of them. */
#ifdef GRAZE_FIXED
#define ENDLESS_REACH (3 * GRAZE_RANGE)
#else
#define ENDLESS_REACH GRAZE_REAL_MAX
#endif

/* How far from a query's bounds are those of any shape that is measured as this near. */
KERNEL num reach_for(box2 bounds, num distance)
{
    const num endless = num_splat(ENDLESS_REACH);
    distance = num_min(distance, endless);
    return num_min(num_add(distance, slop_at(bounds, distance)), endless);
}

#endif
