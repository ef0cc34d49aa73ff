/* A counting sort of one row by cell, for one backend. Its counters become the row's table. */
#include "kernels/lanes/queues.h"
#include "soa/grid/entries.h"
#include "soa/grid/leaf.h"

/* A row with more than this in a cell is first sorted by a digit below the cell's. */
enum { CROWDED_CELL = 16, MOST_FINE_BITS = 10 };

/* The digit of an entry is (corner & bits) >> shift. */
typedef struct sort_digit {
    uint32_t bits, shift;
} sort_digit;

typedef enum row_pass { COUNT_DIGITS, PLACE_BY_DIGIT, COPY_BACK } row_pass;

KERNEL void pass_over_group(row_pass pass, const grid_entry *entries, size_t count,
                            sort_digit digit, uint32_t *restrict counters,
                            grid_entry *restrict sorted)
{
    size_t at[LOADS_AHEAD];
    uint64_t group[LOADS_AHEAD];
    UNROLLED(4)
    for (size_t k = 0; k < count; k++)
        group[k] = entry_bits(entries + k), at[k] = (entries[k].corner & digit.bits) >> digit.shift;
    UNROLLED(4)
    for (size_t k = 0; k < count; k++) at[k] = counters[at[k]]++;
    if (pass != PLACE_BY_DIGIT) return;

    UNROLLED(4)
    for (size_t k = 0; k < count; k++) put_entry(sorted + at[k], group[k]);
}

/* While it counts, it fetches the next chunk, and the lines that the entries will go to. */
KERNEL void pass_over_chunk(row_pass pass, grid_entry *chunk, const grid_entry *next, size_t count,
                            sort_digit digit, uint32_t *counters, grid_entry *sorted)
{
    if (pass == COPY_BACK) {
        memcpy(chunk, sorted, count * sizeof *chunk);
        return;
    }
    size_t k = 0;
    for (; k + 2 * LOADS_AHEAD <= count; k += 2 * LOADS_AHEAD) {
        if (pass == COUNT_DIGITS) prefetch(sorted + k, 0), prefetch(next + k, 0);
        pass_over_group(pass, chunk + k, LOADS_AHEAD, digit, counters, sorted);
        pass_over_group(pass, chunk + k + LOADS_AHEAD, LOADS_AHEAD, digit, counters, sorted);
    }
    for (; k < count; k++) pass_over_group(pass, chunk + k, 1, digit, counters, sorted);
}

KERNEL void pass_over_row(row_pass pass, const leaf_sort *sort, uint32_t row, sort_digit digit,
                          uint32_t *counters, grid_entry *sorted)
{
    for (const dealt_share *share = sort->shares; share < sort->shares + sort->share_count;
         share++) {
        const row_chains *chains = &share->chains;
        const uint32_t bits = chains->chunk_bits;
        for (uint32_t chunk = row, left = chain_length(chains, row); left;) {
            uint32_t count = lesser(left, 1U << bits);
            grid_entry *entries = chains->chunks + (chunk << bits);
            left -= count, chunk = left ? chains->next[chunk] : row + 1;
            pass_over_chunk(pass, entries, chains->chunks + (chunk << bits), count, digit, counters,
                            sorted);
            if (pass != PLACE_BY_DIGIT) sorted += count;
        }
    }
}

/* Counts a row's entries by a digit, and turns the counts to the places where each digit begins.
 * There must be whole vectors of counters. It returns the greatest count. */
OWN_FRAME uint32_t find_starts(const leaf_sort *sort, uint32_t row, sort_digit digit,
                               uint32_t *counters, uint32_t count, uint32_t first)
{
    memset(counters, 0, count * sizeof *counters);
    pass_over_row(COUNT_DIGITS, sort, row, digit, counters, sort->job->grid->entries + first);
    ints total = ints_splat(first), most = ints_splat(0);
    for (uint32_t k = 0; k < count; k += LANES) {
        ints counts = ints_load(counters + k), sums = ints_running_sum(counts);
        ints_store(counters + k, ints_add(ints_sub(sums, counts), total));
        total = ints_add(total, ints_splat_last(sums)), most = ints_max(most, counts);
    }
    return greatest_int(most);
}

/* It leaves each counter at the end of its digit. */
OWN_FRAME void place_by_digit(const leaf_sort *sort, uint32_t row, sort_digit digit,
                              uint32_t *counters)
{
    pass_over_row(PLACE_BY_DIGIT, sort, row, digit, counters, sort->job->grid->entries);
}

/* Leaves the row in its chains, in the order of that digit. */
OWN_FRAME void sort_chains(const leaf_sort *sort, uint32_t row, sort_digit digit, uint32_t first)
{
    uint32_t counters[(1 << MOST_FINE_BITS) + LANES];
    find_starts(sort, row, digit, counters, (digit.bits >> digit.shift | (LANES - 1)) + 1, first);
    place_by_digit(sort, row, digit, counters);
    pass_over_row(COPY_BACK, sort, row, digit, NULL, sort->job->grid->entries + first);
}

static void sort_row(const leaf_sort *sort, uint32_t row)
{
    const lattice *cells = &sort->leaf->cells;
    uint32_t *table = sort->job->grid->table + sort->leaf->first + row * cells->stride;
    const uint32_t first = table[0], within_cell = (1U << cells->cell_bits) - 1;
    const sort_digit cell = {0xFFFF, cells->cell_bits};
    uint32_t unsorted = within_cell;

    /* Counting from the second word makes each cell's end the start of the next. */
    uint32_t most = find_starts(sort, row, cell, table + 1, cells->stride - 1, first);
    if (within_cell && most > CROWDED_CELL) {
        /* More counters than entries cost more than they save. */
        uint32_t bits = lesser(bit_length(table[cells->stride - 1] - first), MOST_FINE_BITS);
        uint32_t shift = cells->cell_bits - lesser(cells->cell_bits, bits);
        sort_chains(sort, row, (sort_digit){within_cell, shift}, first);
        unsorted = (1U << shift) - 1;
    }
    place_by_digit(sort, row, cell, table + 1);
    table[cells->stride - 1] = unsorted;
}

const row_sort_loop VARIANT(gz_row_sort_loop) = sort_row;
