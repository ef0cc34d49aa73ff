/* Between rows, which tests write and read, and columns, which the library does. Every column made
 * here is a guarded buffer of exactly its length. */
#ifndef TESTS_SUPPORT_COLUMNS_H
#define TESTS_SUPPORT_COLUMNS_H

#include <graze/boxes.h>
#include <graze/results.h>

#include <stdbool.h>

/* A view of `kind`, which may be GRAZE_MIXED, with dx, dy and only the columns that the kind
 * reads. Set assets, layer and the like on the result. */
graze_shapes columns_of(uint32_t kind, const graze_shape *rows, uint32_t count);

/* One row of any view, with zeros for NULL columns. */
graze_shape shape_at(const graze_shapes *shapes, uint32_t index);

/* A view of `count` shapes of a view, from `first` on. */
graze_shapes slice_of(const graze_shapes *shapes, uint32_t first, uint32_t count);

/* A set of one as a batch of two, with the same columns. A set of one takes a scalar path on every
 * backend, so a test of one pair needs this to reach the vector kernels. */
graze_shapes twice(const graze_shapes *one);

/* Outputs with every column. */
graze_pairs guarded_pairs(uint32_t capacity);
graze_hits guarded_hits(uint32_t capacity);
graze_box_columns guarded_boxes(uint32_t capacity);

/* One row of a graze_hits. It has no padding, so rows may be compared with memcmp. */
typedef struct hit_row {
    uint32_t a, b, outcome;
    graze_real t, nx, ny, depth, x, y;
} hit_row;

/* With zeros for NULL columns. */
hit_row hit_at(const graze_hits *hits, uint32_t index);

/* The same count, total and bits in every row. */
bool same_pairs(const graze_pairs *first, const graze_pairs *second);
bool same_hits(const graze_hits *first, const graze_hits *second);

/* Into ascending (a, b). */
void sort_pairs(graze_pairs *pairs);

/* For messages, with every digit needed to type them in again: `shape_text(&shape).text`. */
typedef struct row_text {
    char text[256];
} row_text;

row_text shape_text(const graze_shape *shape);
row_text hit_text(const hit_row *hit);

#endif
