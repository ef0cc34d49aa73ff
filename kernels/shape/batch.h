/* A batch of tests between one kind and one kind, which a kernel runs in one loop over whole
 * vectors. The results of the lanes past its end are ignored. */
#ifndef GRAZE_SHAPE_BATCH_H
#define GRAZE_SHAPE_BATCH_H

#include "kernels/shape/hit.h"
#include "kernels/support/backend.h"

/* BATCH rows are kept on the stack at a time: as many as keep any call within 48 KB. Tests that go
 * from the caller's columns to the caller's output take up to SPAN rows. */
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
    bool has_turns;    /* for a side in place: false if the caller left them out */
    uint32_t row_mask; /* for a side in place: 0 if every test reads its first vector */
    /* NULL, or the row of each test, and then the columns that it lacks are NULL. The rows from
     * `whole` on are in `tail`, which fills a vector. */
    const uint32_t *rows, *tail;
    uint32_t whole;
} batch_side;

/* Where contacts and sweeps go, with room for whole vectors. Those not wanted are NULL. */
typedef struct hit_columns {
    graze_real *column[HIT_COLUMNS];
    uint8_t *outcome;
    bool is_packed; /* only for listed tests: it has a row for each hit, not each test */
} hit_columns;

typedef struct test_batch {
    batch_side a, b;
    uint32_t count;
    uint8_t verb; /* a test_verb */
    bool touching;
    hit_columns to;
} test_batch;

/* A kernel fills in `hit`. The columns are room for the hit_columns of one batch. */
typedef struct batch_results {
    uint32_t hit[SPAN / 32];
    graze_real column[HIT_COLUMNS][BATCH];
    uint8_t outcome[BATCH];
    bool met_concave; /* a convex kernel took a polygon of many parts as its bounds */
} batch_results;

typedef struct batch_boxes {
    graze_real x0[BATCH], y0[BATCH], x1[BATCH], y1[BATCH];
} batch_boxes;

KERNEL bool is_listed(const batch_side *side) { return BATCH > 1 && side->rows; }

KERNEL const uint32_t *listed_rows(const batch_side *side, uint32_t test)
{
    return LANES == 1 || test < side->whole ? side->rows + test : side->tail + (test - side->whole);
}

KERNEL num gather_or_zero(const graze_real *column, const uint32_t *rows)
{
    return column ? gather_lanes(column, rows) : num_zero();
}

KERNEL vec2 vec2_gather(const graze_real *x, const graze_real *y, const uint32_t *rows)
{
    return (vec2){gather_lanes(x, rows), gather_lanes(y, rows)};
}

KERNEL void gather_shapes(placed_shape *out, const batch_side *side, const uint32_t *rows)
{
    out->position = vec2_gather(side->x0, side->y0, rows);
    out->extent = side->x1 ? vec2_gather(side->x1, side->y1, rows) : out->position;
    out->radius = gather_or_zero(side->radius, rows);
    out->turn =
        side->cosine ? turn_or_none(vec2_gather(side->cosine, side->sine, rows)) : no_turn();
    out->motion = (vec2){gather_or_zero(side->dx, rows), gather_or_zero(side->dy, rows)};
}

/* The shapes of a vector of rows in place, but for their assets. What a kernel does not read is
 * compiled away. */
KERNEL void load_rows(placed_shape *out, const batch_side *side, size_t row)
{
    out->kind = (uint8_t)side->kind;
    out->position = (vec2){num_load_once(side->x0 + row), num_load_once(side->y0 + row)};
    out->extent = (vec2){num_load_once(side->x1 + row), num_load_once(side->y1 + row)};
    out->radius = num_load_once(side->radius + row);
    out->turn = turn_or_none(vec2_load(side->cosine, side->sine, row));
    out->motion = vec2_load(side->dx, side->dy, row);
}

/* The same for a vector of tests, listed or not. */
KERNEL void load_shapes(placed_shape *out, const batch_side *side, uint32_t test)
{
    out->kind = (uint8_t)side->kind;
    if (is_listed(side))
        gather_shapes(out, side, listed_rows(side, test));
    else
        load_rows(out, side, test & side->row_mask);
}

KERNEL void load_assets(placed_shape *out, const batch_side *side, uint32_t test)
{
    /* Not by KIND_HAS_ASSET: from a table, compilers cannot tell that a polygon's are set. */
    if (out->kind != GRAZE_POLYGON && out->kind != GRAZE_SPRITE) return;
    const graze_assets assets = side->assets ? *side->assets : (graze_assets){.outlines = NULL};
    uint32_t id[LANES] = {0};
    if (!is_listed(side)) {
        UNROLLED(16)
        for (uint32_t lane = 0; lane < LANES; lane++)
            id[lane] = side->asset[(test & side->row_mask) + (size_t)lane];
    } else if (side->asset) {
        const uint32_t *rows = listed_rows(side, test);
        UNROLLED(16)
        for (uint32_t lane = 0; lane < LANES; lane++) id[lane] = side->asset[rows[lane]];
    }
    UNROLLED(16)
    for (uint32_t lane = 0; lane < LANES; lane++)
        out->asset[lane] = asset_of(side->kind, &assets, id[lane]);
}

KERNEL void load_whole_shapes(placed_shape *out, const batch_side *side, uint32_t test)
{
    load_shapes(out, side, test);
    load_assets(out, side, test);
}

/* These write a vector of results from a row on, and say how many rows they take. */

KERNEL uint32_t store_columns(const hit_columns *to, size_t row, mask hit,
                              const num value[HIT_COLUMNS])
{
    UNROLLED(6)
    for (int k = 0; k < HIT_COLUMNS; k++)
        if (to->column[k])
            num_store(to->column[k] + row, to->is_packed ? num_compress(hit, value[k]) : value[k]);
    return to->is_packed ? mask_count(hit) : LANES;
}

KERNEL uint32_t store_hit(const hit_columns *to, size_t row, shape_hit m)
{
    num value[HIT_COLUMNS];
    if (!mask_any(m.hit)) {
        if (to->is_packed) return 0;
        if (to->outcome) ints_store_bytes(to->outcome + row, ints_splat(GRAZE_MISS));
        UNROLLED(6)
        for (int k = 0; k < HIT_COLUMNS; k++)
            if (to->column[k]) num_store(to->column[k] + row, num_zero());
        return LANES;
    }
    const ints outcome = publish_hit(m, value);
    if (to->outcome)
        ints_store_bytes(to->outcome + row,
                         to->is_packed ? ints_compress(m.hit, outcome) : outcome);
    return store_columns(to, row, m.hit, value);
}

KERNEL void write_misses(const hit_columns *to, uint32_t count)
{
    if (to->outcome) memset(to->outcome, GRAZE_MISS, count);
    for (int k = 0; k < HIT_COLUMNS; k++)
        if (to->column[k]) memset(to->column[k], 0, count * sizeof *to->column[k]);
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
