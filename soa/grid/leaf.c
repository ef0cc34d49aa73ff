#include "soa/grid/leaf.h"

#include "soa/grid/cells.h"

NARROW_BACKEND_TABLES(deal_loop, gz_deal_loop);
NARROW_BACKEND_TABLES(row_sort_loop, gz_row_sort_loop);

enum { BOXES_A_JOB = 4096, LARGEST_CHUNK_BITS = 8 };

/* The largest chunks that leave room for so many entries, with one chunk part full in each row. */
static uint32_t chunk_bits_for(uint32_t words, uint32_t rows, uint32_t entries)
{
    uint32_t bits = LARGEST_CHUNK_BITS;
    while (bits > 1 && 2 * rows + (rows + (entries >> bits) + 1) * ((2U << bits) + 1) > words)
        bits--;
    return bits;
}

static row_chains place_chains(uint32_t *room, uint32_t words, uint32_t rows, uint32_t bits)
{
    uint32_t count = (words - 2 * rows) / ((2U << bits) + 1);
    uint32_t *next = room + (count << (bits + 1)), *cursor = next + count, *full = cursor + rows;
    for (uint32_t row = 0; row < rows; row++) cursor[row] = row << bits, full[row] = 0;
    return (row_chains){(grid_entry *)(void *)room, next, cursor, full, bits, count, rows};
}

static uint32_t words_a_share(const leaf_job *job, uint32_t shares)
{
    return job->grid->pool_words / shares / MAX_LANES * MAX_LANES;
}

static uint32_t chunk_bits_of_shares(const leaf_job *job, uint32_t rows, uint32_t shares)
{
    return chunk_bits_for(words_a_share(job, shares), rows,
                          lesser(job->room, shares > 1 ? 2 * job->boxes.count : UINT32_MAX) /
                              shares);
}

/* Each share has its own chains, so more of them mean smaller chunks. */
static uint32_t count_shares(const leaf_job *job, uint32_t rows)
{
    enum { SMALLEST_SHARED_CHUNK_BITS = 5 };
    uint32_t shares = job_count(&job->grid->jobs, job->boxes.count / BOXES_A_JOB);

    while (shares > 1 && chunk_bits_of_shares(job, rows, shares) < SMALLEST_SHARED_CHUNK_BITS)
        shares /= 2;
    return shares;
}

static void deal_share(void *work, uint32_t index)
{
    const leaf_sort *sort = work;
    const leaf_job *job = sort->job;
    const uint32_t shares = sort->share_count, boxes = job->boxes.count,
                   runs = (boxes + DEAL_RUN - 1) / DEAL_RUN, words = words_a_share(job, shares),
                   rows = lattice_rows(&sort->leaf->cells);
    dealt_share *share = &sort->shares[index];
    share->first = DEAL_RUN * first_part_of(index, shares, runs);
    share->end = lesser(DEAL_RUN * first_part_of(index + 1, shares, runs), boxes);
    share->chains = place_chains(job->grid->pool + index * words, words, rows,
                                 chunk_bits_of_shares(job, rows, shares));
    (*gz_deal_loop[job->backend])(sort, share);
}

static uint32_t entries_in_row(const leaf_sort *sort, uint32_t row)
{
    uint32_t count = 0;
    for (uint32_t k = 0; k < sort->share_count; k++)
        count += chain_length(&sort->shares[k].chains, row);
    return count;
}

/* False if the entries do not fit. */
static bool deal_to_rows(leaf_sort *sort, grid_node *leaf)
{
    run_jobs(&sort->job->grid->jobs, sort->share_count, deal_share, sort);
    leaf->count = leaf->reach = 0;
    for (uint32_t row = 0; row < lattice_rows(&leaf->cells); row++)
        leaf->count += entries_in_row(sort, row);

    box2 bounds = box2_empty();
    for (const dealt_share *share = sort->shares; share < sort->shares + sort->share_count;
         share++) {
        if (share->first + share->dealt_boxes < share->end) return false;
        bounds = box2_union(bounds, box2_of_extent(share->bounds));
        leaf->reach = greater(leaf->reach, share->reach);
    }
    leaf->bounds = extent_of(bounds);
    return leaf->count <= sort->job->room;
}

static void lay_out_rows(const leaf_sort *sort, grid_node *leaf)
{
    graze_grid *grid = sort->job->grid;
    const uint32_t rows = lattice_rows(&leaf->cells), stride = leaf->cells.stride;
    uint32_t place = grid->first_entry - greater(leaf->count, rows * stride) - MAX_LANES;
    grid->first_entry = leaf->first = place -= place % MAX_LANES;
    for (uint32_t row = 0; row < rows; place += entries_in_row(sort, row++))
        grid->table[leaf->first + row * stride] = place;
    memset(grid->entries + place, 0, MAX_LANES * sizeof(grid_entry));
}

static uint32_t count_row_jobs(const leaf_sort *sort)
{
    return job_count(&sort->job->grid->jobs,
                     lesser(lattice_rows(&sort->leaf->cells), sort->leaf->count / BOXES_A_JOB));
}

static void sort_rows(void *work, uint32_t index)
{
    const leaf_sort *sort = work;
    const uint32_t jobs = count_row_jobs(sort), rows = lattice_rows(&sort->leaf->cells);
    for (uint32_t row = first_part_of(index, jobs, rows);
         row < first_part_of(index + 1, jobs, rows); row++)
        (*gz_row_sort_loop[sort->job->backend])(sort, row);
}

void gz_sort_leaf(const leaf_job *job, grid_node *leaf)
{
    dealt_share shares[MOST_JOBS];
    leaf_sort sort = {job, leaf, shares, count_shares(job, lattice_rows(&leaf->cells))};
    /* Only what one share finds may change the lattice, or it would depend on the workers. */
    for (; !deal_to_rows(&sort, leaf); sort.share_count = 1)
        if (sort.share_count == 1)
            gz_coarsen_lattice(&leaf->cells,
                               2 * shares->repeats + shares->dealt_boxes > leaf->count);
    lay_out_rows(&sort, leaf);

    run_jobs(&job->grid->jobs, count_row_jobs(&sort), sort_rows, &sort);
}
