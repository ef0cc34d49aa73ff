/* A batch of tests between one kind and one kind, as padded columns.
 *
 * The driver gathers, broadcasts, sorts by kind and pads, so that a kernel runs in one loop over
 * whole vectors. Padding lanes hold zeros, and their results are ignored. */
#ifndef GRAZE_SHAPE_BATCH_H
#define GRAZE_SHAPE_BATCH_H

#include "kernels/shape/hit.h"
#include "kernels/support/backend.h"

/* BATCH rows are staged on the stack at a time: as many as keep any call within 48 KB. A test that
 * gives only a bit, and can read the caller's columns where they lie, takes up to SPAN rows. */
#ifdef GRAZE_SMALL_STACK
enum { BATCH = MAX_LANES, SPAN = 32 };
#else
enum { BATCH = 96, SPAN = 1024 };
#endif

/* Whether there is stack for tables and long queues. */
enum { HAS_LARGE_STACK = BATCH > MAX_LANES };

/* The columns of placed shapes. One that the kind lacks, or that the caller left out, holds zeros;
 * but x1,y1 then repeat x0,y0 as in a placed_shape. Only a sweep gets motion. */
typedef struct batch_side {
    const graze_real *x0, *y0, *x1, *y1, *radius, *dx, *dy, *cosine, *sine;
    const uint32_t *asset;
    const graze_assets *assets;
    uint32_t kind;
} batch_side;

typedef struct test_batch {
    batch_side a, b;
    uint32_t count;
    bool touching;
} test_batch;

/* Overlap and contains fill in `hit` alone. */
typedef struct batch_results {
    uint32_t hit[SPAN / 32];
    uint32_t outcome[BATCH];
    graze_real column[HIT_COLUMNS][BATCH];
} batch_results;

typedef struct batch_boxes {
    graze_real x0[BATCH], y0[BATCH], x1[BATCH], y1[BATCH];
} batch_boxes;

/* A vector of rows, but for their assets. What a kernel does not read is compiled away. */
KERNEL void load_shapes(placed_shape *out, const batch_side *side, uint32_t row)
{
    out->kind = (uint8_t)side->kind;
    out->position = vec2_load(side->x0, side->y0, row);
    out->extent = vec2_load(side->x1, side->y1, row);
    out->radius = num_load(side->radius + row);
    out->turn = turn_or_none(vec2_load(side->cosine, side->sine, row));
    out->motion = vec2_load(side->dx, side->dy, row);
}

KERNEL void load_assets(placed_shape *out, const batch_side *side, uint32_t row)
{
    if (!kind_has(side->kind, KIND_HAS_ASSET)) return;
    for (uint32_t lane = 0; lane < LANES; lane++)
        out->asset[lane] = asset_of(side->kind, side->assets, side->asset[row + lane]);
}

KERNEL void load_whole_shapes(placed_shape *out, const batch_side *side, uint32_t row)
{
    load_shapes(out, side, row);
    load_assets(out, side, row);
}

KERNEL void store_hit(batch_results *out, size_t row, shape_hit m)
{
    if (!mask_any(m.hit)) {
        ints_store(out->outcome + row, ints_splat(GRAZE_MISS));
        for (int k = 0; k < HIT_COLUMNS; k++) num_store(out->column[k] + row, num_zero());
        return;
    }
    num value[HIT_COLUMNS];
    ints_store(out->outcome + row, publish_hit(m, value));
    for (int k = 0; k < HIT_COLUMNS; k++) num_store(out->column[k] + row, value[k]);
}

KERNEL box2 load_bounds(const batch_boxes *boxes, uint32_t row)
{
    return (box2){vec2_load(boxes->x0, boxes->y0, row), vec2_load(boxes->x1, boxes->y1, row)};
}

KERNEL void store_bounds(batch_boxes *out, uint32_t row, box2 box)
{
    num_store(out->x0 + row, box.min.x), num_store(out->y0 + row, box.min.y);
    num_store(out->x1 + row, box.max.x), num_store(out->y1 + row, box.max.y);
}

#endif
