/* From a batch's results to the caller's columns. */
#include "kernels/lanes/lanes.h"
#include "kernels/verbs/circles.h"
#include "kernels/verbs/columns.h"
#include "kernels/verbs/driver.h"

NARROW_BACKEND_TABLES(circle_loops, gz_circle_loops);

const circle_loops *gz_circle_loops_of(uint32_t backend) { return gz_circle_loops[backend]; }

/* The rows of one batch that go to the output, and how many of them fit. */
typedef struct kept_rows {
    const column_loops *loops;
    const uint32_t *bits;
    uint32_t first, tests; /* the batch */
    uint32_t at, room;     /* the output */
    uint32_t count;        /* those that fit */
} kept_rows;

static uint32_t count_bits(const uint32_t *words, uint32_t bit_count)
{
    uint32_t count = 0;
    for (uint32_t k = 0; 32 * k < bit_count; k++) {
        uint32_t twos = words[k] - (words[k] >> 1 & 0x55555555);
        uint32_t fours = (twos & 0x33333333) + (twos >> 2 & 0x33333333);
        count += ((fours + (fours >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24;
    }
    return count;
}

static void write_rows(const kept_rows *kept, const graze_shapes *shapes, const uint32_t *listed,
                       uint32_t *column)
{
    if (!column) return;
    if (!listed && shapes->count == 1)
        memset(column + kept->at, 0, kept->count * sizeof *column);
    else
        kept->loops->keep_ints(kept->bits, kept->tests, listed ? listed + kept->first : NULL,
                               kept->first, column + kept->at, kept->room);
}

/* Writes the indices of the tests in `bits`, counts them, and says how many fitted. */
static uint32_t append_hit_rows(const test_job *job, const uint32_t *bits, uint32_t first,
                                uint32_t tests, graze_pairs *out)
{
    const uint32_t found = count_bits(bits, tests), room = out->capacity - out->count;
    const kept_rows kept = {gz_column_loops(job->test.backend),
                            bits,
                            first,
                            tests,
                            out->count,
                            room,
                            lesser(found, room)};
    if (kept.count) {
        write_rows(&kept, job->a, job->a_rows, out->a);
        write_rows(&kept, job->b, job->b_rows, out->b);
    }
    out->count += kept.count;
    out->total += found;
    return kept.count;
}

void gz_append_pairs(const test_job *job, graze_pairs *out)
{
    batch_results results;
    for (uint32_t first = 0, tests; first < job->count; first += tests) {
        tests = gz_run_tests(job, first, SPAN, NULL, &results);
        append_hit_rows(job, results.hit, first, tests, out);
    }
}

KERNEL hit_columns columns_from_row(const graze_hits *hits, uint32_t row, bool is_packed)
{
    hit_columns from = {
        {hits->t, hits->nx, hits->ny, hits->depth, hits->x, hits->y}, hits->outcome, is_packed};
    for (int k = 0; k < HIT_COLUMNS; k++)
        if (from.column[k]) from.column[k] += row;
    if (from.outcome) from.outcome += row;
    return from;
}

static void copy_first_rows(uint32_t count, const hit_columns *from, const hit_columns *to)
{
    for (int k = 0; k < HIT_COLUMNS; k++)
        if (to->column[k]) memcpy(to->column[k], from->column[k], count * sizeof *to->column[k]);
    if (to->outcome) memcpy(to->outcome, from->outcome, count);
}

/* Kernels write to the output itself, while it has room for every test of a batch. */
OWN_FRAME void append_hits_from(const test_job *job, uint32_t first, bool every_row,
                                graze_hits *out)
{
    graze_pairs rows = {out->a, out->b, out->capacity, out->count, out->total};
    batch_results results;
    for (uint32_t tests; first < job->count; first += tests) {
        const uint32_t room =
            lesser(rows.capacity - rows.count, every_row ? job->count - first : SPAN);
        const bool is_direct = BATCH == 1 ? room : room >= BATCH;
        const hit_columns in_output = columns_from_row(out, rows.count, !every_row),
                          in_batch = columns_in_batch(&results, &in_output);
        const hit_columns *to = is_direct ? &in_output : &in_batch;
        tests = gz_run_tests(job, first, is_direct ? room - room % MAX_LANES : BATCH, to, &results);
        for (uint32_t k = 0; every_row && k < tests; k += 32)
            results.hit[k / 32] = lowest_bits(tests - k);
        const uint32_t kept = append_hit_rows(job, results.hit, first, tests, &rows);
        if (BATCH > 1 && !is_direct) copy_first_rows(kept, to, &in_output);
    }
    out->count = rows.count;
    out->total = rows.total;
}

void gz_append_hits(const test_job *job, bool every_row, graze_hits *out)
{
    const uint32_t done = HAS_LARGE_STACK && job->circles
                              ? gz_circle_loops[job->test.backend]->append_contacts(job, out)
                              : 0;
    if (done < job->count) append_hits_from(job, done, every_row, out);
}

void gz_append_each_pair(const test_job *job, graze_pairs *out)
{
    for (uint32_t k = 0; k < job->count; k++) {
        placed_shape a, b;
        shape_hit unused;
        place_row(&a, job->a, job->a_rows[k]), place_row(&b, job->b, job->b_rows[k]);
        if (gz_test_pair(job->test, &a, &b, &unused))
            append_pair(out, job->a_rows[k], job->b_rows[k]);
    }
}

void gz_append_each_hit(const test_job *job, graze_hits *out)
{
    for (uint32_t k = 0; k < job->count; k++) {
        placed_shape a, b;
        place_row(&a, job->a, job->a_rows[k]), place_row(&b, job->b, job->b_rows[k]);
        graze_hit hit = published_test(job->test, &a, &b);
        append_hit(out, job->a_rows[k], job->b_rows[k], &hit);
    }
}
