/* The shapes of one or two scenes as a single list, with what a picture needs to know of each. */
#ifndef TOOLS_PICTURE_FIGURES_H
#define TOOLS_PICTURE_FIGURES_H

#include "tools/job.h"
#include "tools/scene.h"

#include <math.h>

typedef struct vector {
    double x, y;
} vector;

typedef struct area {
    double x0, y0, x1, y1;
} area;

static inline vector area_centre(area a) { return (vector){(a.x0 + a.x1) / 2, (a.y0 + a.y1) / 2}; }
static inline double area_size(area a) { return fmax(a.x1 - a.x0, a.y1 - a.y0); }
static inline area area_at(vector p) { return (area){p.x, p.y, p.x, p.y}; }

static inline area area_union(area a, area b)
{
    return (area){fmin(a.x0, b.x0), fmin(a.y0, b.y0), fmax(a.x1, b.x1), fmax(a.y1, b.y1)};
}

static inline bool areas_meet(area a, area b)
{
    return a.x0 <= b.x1 && b.x0 <= a.x1 && a.y0 <= b.y1 && b.y0 <= a.y1;
}

typedef struct figure {
    const scene_file *scene;
    uint32_t index;
    bool is_b, is_hit;
    area bounds;        /* where it starts */
    vector motion;      /* zero except in a sweep */
    double impact_time; /* that of its first hit after the start, or else 0 */
} figure;

/* Fills in one figure for each shape of `a`, and then of `b` if that is another scene. */
graze_status figures_describe(const job *work, const scene_file *a, const scene_file *b,
                              figure *figures);

/* Its bounds over the whole motion. */
area figure_reach(const figure *shape);

#endif
