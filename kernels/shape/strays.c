#include "kernels/shape/strays.h"

uint32_t gz_next_strays(stray_tests *strays)
{
    uint32_t count = 0, read = strays->read, unread = strays->unread;
    while (count < LANES && (unread || read < strays->words)) {
        if (unread)
            strays->test[count++] = 32 * (read - 1) + take_lowest_bit(&unread);
        else
            unread = strays->bits[read++];
    }
    strays->read = read, strays->unread = unread;
    for (uint32_t lane = count; lane < LANES; lane++) strays->test[lane] = strays->test[0];
    return count;
}

KERNEL bool are_in_a_row(const uint32_t test[LANES])
{
    return test[LANES - 1] - test[0] == LANES - 1;
}

void gz_load_strays(const stray_tests *strays, const batch_side *side, placed_shape *out)
{
    const uint32_t *test = strays->test;
    if (!side->rows && are_in_a_row(test)) {
        load_whole_shapes(out, side, test[0]);
        return;
    }
    uint32_t rows[LANES];
    for (size_t lane = 0; lane < LANES; lane++)
        rows[lane] = side->rows ? side->rows[test[lane]] : test[lane] & side->row_mask;
    batch_side listed = *side;
    listed.rows = rows, listed.whole = LANES;
    load_whole_shapes(out, &listed, 0);
}

KERNEL void scatter_lanes(const hit_columns *to, const uint32_t test[LANES], const shape_hit *m)
{
    num value[HIT_COLUMNS];
    graze_real reals[LANES];
    uint32_t outcome[LANES];
    ints_store(outcome, publish_hit(*m, value));
    for (size_t lane = 0; to->outcome && lane < LANES; lane++)
        to->outcome[test[lane]] = (uint8_t)outcome[lane];
    for (int k = 0; k < HIT_COLUMNS; k++) {
        graze_real *column = to->column[k];
        num_store(reals, value[k]);
        for (size_t lane = 0; column && lane < LANES; lane++) column[test[lane]] = reals[lane];
    }
}

void gz_store_strays(const stray_tests *strays, const test_batch *batch, const shape_hit *m,
                     batch_results *out)
{
    set_bits_of_strays(strays, m->hit, out->hit);
    if (!verb_gives_hits(batch->verb)) return;
    if (are_in_a_row(strays->test))
        store_hit(&batch->to, strays->test[0], *m);
    else
        scatter_lanes(&batch->to, strays->test, m);
}
