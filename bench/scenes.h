/* Seeded scenes of moving boxes, for the cases that find pairs. */
#ifndef BENCH_SCENES_H
#define BENCH_SCENES_H

#include "bench.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum scene_kind {
    SCENE_UNIFORM,   /* sides of 8 to 16, about one pair a box */
    SCENE_CLUSTERED, /* the same boxes in 16 dense blobs, far apart */
    SCENE_MIXED,     /* power-law sizes, 4 to 1024 */
    SCENE_BULLETS,   /* 90% bullets against 10% targets; no pairs within either */
    SCENE_LEVEL,     /* 5% movers against each other and 95% static boxes */
    SCENE_KINDS
} scene_kind;

typedef struct box {
    float x0, y0, x1, y1;
} box;

typedef struct box_scene {
    scene_kind kind;
    uint32_t count;
    uint32_t split; /* boxes below this are the bullets or the movers; otherwise it is `count` */
    bool touching;  /* boxes that only touch are a pair too */
    float *x0, *y0, *x1, *y1; /* in the current frame */
    float *dx, *dy;           /* each box's step on the way out */
    float heading;            /* 1 on the way out, -1 on the way back */
    box *home;                /* where each starts */
} box_scene;

const char *box_scene_name(scene_kind kind);

box_scene *box_scene_make(bench *b, scene_kind kind, uint32_t count, uint64_t seed);

/* Boxes with sides of 8 to 16 that stay, in a square about the origin. */
box_scene *box_scene_still(bench *b, uint32_t count, float half_side);

/* A grid that holds them as they are now. */
graze_grid *box_scene_grid(bench *b, const box_scene *s);

/* One set of `count` boxes, for box_scene_place to fill. */
box_scene *box_scene_blank(bench *b, uint32_t count);
void box_scene_place(box_scene *s, uint32_t i, box home, float dx, float dy);

/* Boxes turn round every 25 frames, so a scene keeps its bounds and its density. */
void box_scene_seek(box_scene *s, uint32_t frame);

static inline graze_shapes box_scene_view(const box_scene *s, uint32_t first, uint32_t end)
{
    return graze_boxes(s->x0 + first, s->y0 + first, s->x1 + first, s->y1 + first, end - first);
}

static inline box box_at(const box_scene *s, uint32_t i)
{
    box at = {s->x0[i], s->y0[i], s->x1[i], s->y1[i]};
    return at;
}

static inline box box_around(float x, float y, float width, float height)
{
    box around = {x - width / 2, y - height / 2, x + width / 2, y + height / 2};
    return around;
}

static inline bool boxes_overlap(box a, box b)
{
    return (a.x0 < b.x1) & (b.x0 < a.x1) & (a.y0 < b.y1) & (b.y0 < a.y1);
}

#ifdef __cplusplus
}
#endif

#endif
