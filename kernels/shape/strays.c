#include "kernels/shape/strays.h"

/* It moves on to the next word that has any. */
KERNEL bool has_unread(stray_tests *strays)
{
    while (!strays->unread && strays->read < strays->words)
        strays->unread = strays->bits[strays->read++];
    return strays->unread;
}

uint32_t gz_next_strays(stray_tests *strays)
{
    if (!has_unread(strays)) return 0;
    const uint32_t place = lowest_bit(strays->unread), first = 32 * (strays->read - 1) + place;
    strays->are_in_a_row =
        place % LANES == 0 && (~strays->unread >> place & lowest_bits(LANES)) == 0;
    if (strays->are_in_a_row) {
        ints_store(strays->test, ints_from(first));
        strays->unread &= ~(lowest_bits(LANES) << place);
        return LANES;
    }
    uint32_t count = 0;
    ints_store(strays->test, ints_splat(first));
    while (count < LANES && has_unread(strays))
        strays->test[count++] = 32 * (strays->read - 1) + take_lowest_bit(&strays->unread);
    return count;
}

void gz_load_strays(const stray_tests *strays, const batch_side *side, placed_shape *out)
{
    const uint32_t *test = strays->test;
    if (strays->are_in_a_row) {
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
    if (strays->are_in_a_row)
        store_hit(&batch->to, strays->test[0], *m);
    else
        scatter_lanes(&batch->to, strays->test, m);
}
