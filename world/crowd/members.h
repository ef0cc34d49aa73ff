/* A batch of members, on their way into a crowd. */
#ifndef GRAZE_CROWD_MEMBERS_H
#define GRAZE_CROWD_MEMBERS_H

#include "world/crowd/crowd.h"

typedef struct member_batch {
    uint32_t count;

    /* As a side gives them. Shapes lie about their positions, and the values that a kind does not
     * read may be anything. Those of no kind take no part. */
    uint8_t kind[BATCH];
    graze_real x0[BATCH], y0[BATCH], x1[BATCH], y1[BATCH], radius[BATCH];
    graze_real start_x[BATCH], start_y[BATCH], end_x[BATCH], end_y[BATCH];
    graze_real mass[BATCH];
    uint32_t layer[BATCH], mask[BATCH];

    /* As they are measured. */
    graze_real stride_x[BATCH], stride_y[BATCH], push_limit[BATCH], leeway[BATCH];
    uint32_t flags[BATCH];
} member_batch;

typedef struct member_loops {
    /* Leaves out those that are bad, and gives the bounds of all that the rest can reach. */
    void (*measure)(member_batch *batch, graze_real push_limit, batch_boxes *reaches);
    /* It may overwrite the rows after them, to the end of a vector. */
    void (*store)(const member_batch *batch, const crowd_columns *to, uint32_t first_row);
} member_loops;

/* Fills a column of words: from a column, or if that is NULL or `is_one`, with one value. */
KERNEL void fill_words(void *to, uint32_t count, const void *from, uint32_t first, bool is_one,
                       const void *otherwise)
{
    if (from && !is_one) {
        memcpy(to, (const uint32_t *)from + first, count * sizeof(uint32_t));
        return;
    }
    for (size_t k = 0; k < count; k++)
        memcpy((uint32_t *)to + k, from ? from : otherwise, sizeof(uint32_t));
}

/* The shapes and layers, from a checked view of `first` and on, or of one shape for all. */
KERNEL void load_member_shapes(member_batch *batch, const graze_shapes *shapes, uint32_t first)
{
    static const uint32_t zero = 0, all_bits = UINT32_MAX;
    const bool is_one = shapes->count == 1, is_mixed = shapes->kind == GRAZE_MIXED;
    const bool has_ends = is_mixed || shapes->kind != GRAZE_CIRCLE;
    const uint32_t count = batch->count;
    fill_words(batch->x0, count, shapes->x0, first, is_one, &zero);
    fill_words(batch->y0, count, shapes->y0, first, is_one, &zero);
    fill_words(batch->x1, count, has_ends ? shapes->x1 : shapes->x0, first, is_one, &zero);
    fill_words(batch->y1, count, has_ends ? shapes->y1 : shapes->y0, first, is_one, &zero);
    fill_words(batch->radius, count, shapes->kind == GRAZE_BOX ? NULL : shapes->radius, first,
               is_one, &zero);
    fill_words(batch->layer, count, shapes->layer, first, is_one, &all_bits);
    fill_words(batch->mask, count, shapes->mask, first, is_one, &all_bits);
    if (is_mixed && !is_one)
        memcpy(batch->kind, shapes->kinds + first, count);
    else
        memset(batch->kind, (int)kind_at(shapes, 0), count);
}

#endif
