#include "tests/support/columns.h"

#include "tests/support/guarded.h"
#include "tests/support/reals.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The 32-bit field at `offset` in each row. */
static void *column_of(const graze_shape *rows, uint32_t count, size_t offset)
{
    uint32_t *column = guarded_alloc(count * sizeof *column);
    for (uint32_t i = 0; i < count; i++)
        memcpy(&column[i], (const char *)&rows[i] + offset, sizeof *column);
    return column;
}

static uint8_t *kinds_of(const graze_shape *rows, uint32_t count)
{
    uint8_t *kinds = guarded_alloc(count);
    for (uint32_t i = 0; i < count; i++) kinds[i] = (uint8_t)rows[i].kind;
    return kinds;
}

graze_shapes columns_of(uint32_t kind, const graze_shape *rows, uint32_t count)
{
#define COLUMN(field) column_of(rows, count, offsetof(graze_shape, field))
    graze_shapes view = {.kind = kind, .count = count};
    view.x0 = COLUMN(x0), view.y0 = COLUMN(y0);
    view.dx = COLUMN(dx), view.dy = COLUMN(dy);
    if (kind != GRAZE_CIRCLE && kind != GRAZE_POINT && kind != GRAZE_POLYGON)
        view.x1 = COLUMN(x1), view.y1 = COLUMN(y1);
    if (kind == GRAZE_CIRCLE || kind == GRAZE_CAPSULE || kind == GRAZE_MIXED)
        view.radius = COLUMN(radius);
    if (kind >= GRAZE_ROTATED_BOX) view.cosine = COLUMN(cosine), view.sine = COLUMN(sine);
    if (kind >= GRAZE_POLYGON) view.asset = COLUMN(asset);
    if (kind == GRAZE_MIXED) view.kinds = kinds_of(rows, count);
    return view;
#undef COLUMN
}

#define CELL(column, index) ((column) ? (column)[index] : 0)

graze_shape shape_at(const graze_shapes *shapes, uint32_t index)
{
    return (graze_shape){
        .kind = shapes->kind == GRAZE_MIXED ? shapes->kinds[index] : shapes->kind,
        .x0 = CELL(shapes->x0, index),
        .y0 = CELL(shapes->y0, index),
        .x1 = CELL(shapes->x1, index),
        .y1 = CELL(shapes->y1, index),
        .radius = CELL(shapes->radius, index),
        .cosine = CELL(shapes->cosine, index),
        .sine = CELL(shapes->sine, index),
        .dx = CELL(shapes->dx, index),
        .dy = CELL(shapes->dy, index),
        .asset = CELL(shapes->asset, index),
    };
}

graze_shapes slice_of(const graze_shapes *shapes, uint32_t first, uint32_t count)
{
#define SKIP(column) (slice.column = slice.column ? slice.column + first : NULL)
    graze_shapes slice = *shapes;
    slice.count = count;
    SKIP(x0), SKIP(y0), SKIP(x1), SKIP(y1), SKIP(radius), SKIP(cosine), SKIP(sine);
    SKIP(dx), SKIP(dy), SKIP(asset), SKIP(layer), SKIP(mask), SKIP(active), SKIP(kinds);
    return slice;
#undef SKIP
}

static void *cell_twice(const void *cell, size_t size)
{
    if (!cell) return NULL;
    char *column = guarded_alloc(2 * size);
    memcpy(column + size, cell, size);
    return memcpy(column, cell, size);
}

graze_shapes twice(const graze_shapes *one)
{
#define TWICE(column) (two.column = cell_twice(one->column, sizeof *one->column))
    graze_shapes two = *one;
    two.count = 2;
    TWICE(x0), TWICE(y0), TWICE(x1), TWICE(y1), TWICE(radius), TWICE(cosine), TWICE(sine);
    TWICE(dx), TWICE(dy), TWICE(asset), TWICE(layer), TWICE(mask), TWICE(active), TWICE(kinds);
    return two;
#undef TWICE
}

hit_row hit_at(const graze_hits *hits, uint32_t index)
{
    return (hit_row){
        .a = CELL(hits->a, index),
        .b = CELL(hits->b, index),
        .outcome = CELL(hits->outcome, index),
        .t = CELL(hits->t, index),
        .nx = CELL(hits->nx, index),
        .ny = CELL(hits->ny, index),
        .depth = CELL(hits->depth, index),
        .x = CELL(hits->x, index),
        .y = CELL(hits->y, index),
    };
}

graze_pairs guarded_pairs(uint32_t capacity)
{
    graze_pairs pairs = {.capacity = capacity};
    pairs.a = guarded_alloc(capacity * sizeof *pairs.a);
    pairs.b = guarded_alloc(capacity * sizeof *pairs.b);
    return pairs;
}

graze_hits guarded_hits(uint32_t capacity)
{
    graze_pairs pairs = guarded_pairs(capacity);
    graze_hits hits = {.a = pairs.a, .b = pairs.b, .capacity = capacity};
    hits.outcome = guarded_alloc(capacity);
    graze_real **reals[] = {&hits.t, &hits.nx, &hits.ny, &hits.depth, &hits.x, &hits.y};
    for (int k = 0; k < 6; k++) *reals[k] = guarded_alloc(capacity * sizeof(graze_real));
    return hits;
}

graze_box_columns guarded_boxes(uint32_t capacity)
{
    graze_box_columns boxes = {.capacity = capacity};
    graze_real **sides[] = {&boxes.x0, &boxes.y0, &boxes.x1, &boxes.y1};
    for (int k = 0; k < 4; k++) *sides[k] = guarded_alloc(capacity * sizeof(graze_real));
    return boxes;
}

static bool same_bytes(const void *first, const void *second, size_t size)
{
    return size == 0 || memcmp(first, second, size) == 0;
}

bool same_pairs(const graze_pairs *first, const graze_pairs *second)
{
    size_t size = first->count * sizeof *first->a;
    return first->count == second->count && first->total == second->total &&
           same_bytes(first->a, second->a, size) && same_bytes(first->b, second->b, size);
}

bool same_hits(const graze_hits *first, const graze_hits *second)
{
    if (first->count != second->count || first->total != second->total) return false;
    for (uint32_t i = 0; i < first->count; i++) {
        hit_row one = hit_at(first, i), other = hit_at(second, i);
        if (!same_bytes(&one, &other, sizeof one)) return false;
    }
    return true;
}

static int compare_keys(const void *first, const void *second)
{
    uint64_t one = *(const uint64_t *)first, other = *(const uint64_t *)second;
    return (one > other) - (one < other);
}

void sort_pairs(graze_pairs *pairs)
{
    size_t mark = guarded_mark();
    uint64_t *keys = guarded_alloc(pairs->count * sizeof *keys);
    for (uint32_t i = 0; i < pairs->count; i++) keys[i] = (uint64_t)pairs->a[i] << 32 | pairs->b[i];
    qsort(keys, pairs->count, sizeof *keys, compare_keys);
    for (uint32_t i = 0; i < pairs->count; i++) {
        pairs->a[i] = (uint32_t)(keys[i] >> 32);
        pairs->b[i] = (uint32_t)keys[i];
    }
    guarded_release(mark);
}

row_text shape_text(const graze_shape *shape)
{
    static const char *const names[] = {"none",    "box",         "circle",  "point", "segment",
                                        "capsule", "rotated box", "polygon", "sprite"};
    row_text out;
    snprintf(out.text, sizeof out.text,
             "%s (%.10g, %.10g, %.10g, %.10g) r %.10g turn (%.10g, %.10g) d (%.10g, %.10g)",
             shape->kind <= GRAZE_SPRITE ? names[shape->kind] : "unknown", from_real(shape->x0),
             from_real(shape->y0), from_real(shape->x1), from_real(shape->y1),
             from_real(shape->radius), from_real(shape->cosine), from_real(shape->sine),
             from_real(shape->dx), from_real(shape->dy));
    return out;
}

row_text hit_text(const hit_row *hit)
{
    row_text out;
    snprintf(out.text, sizeof out.text,
             "pair (%u, %u) outcome %u t %.10g normal (%.10g, %.10g) depth %.10g at (%.10g, %.10g)",
             hit->a, hit->b, hit->outcome, from_real(hit->t), from_real(hit->nx),
             from_real(hit->ny), from_real(hit->depth), from_real(hit->x), from_real(hit->y));
    return out;
}
