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

/* Writes the indices of the rows in `bits`, and counts them. */
static void append_hit_rows(const test_job *job, const uint32_t *bits, uint32_t first,
                            uint32_t tests, graze_pairs *out, kept_rows *kept)
{
    uint32_t found = count_bits(bits, tests), room = out->capacity - out->count;
    *kept = (kept_rows){gz_column_loops(job->test.backend),
                        bits,
                        first,
                        tests,
                        out->count,
                        room,
                        lesser(found, room)};
    if (kept->count) {
        write_rows(kept, job->a, job->a_rows, out->a);
        write_rows(kept, job->b, job->b_rows, out->b);
    }
    out->count += kept->count;
    out->total += found;
}

/* It runs the job's first tests, if it has a loop for them, and says how many. */
static uint32_t append_if_circles(const test_job *job, graze_hits *out)
{
    const bool are_circles = HAS_LARGE_STACK && job->a_rows && job->test.verb != VERB_CONTAINS &&
                             job->a->kind == GRAZE_CIRCLE && job->b->kind == GRAZE_CIRCLE;
    return are_circles ? gz_circle_loops[job->test.backend]->append_hits(job, out) : 0;
}

OWN_FRAME void append_pairs_from(const test_job *job, uint32_t first, graze_pairs *out)
{
    batch_results results;
    for (uint32_t tests; first < job->count; first += tests) {
        tests = gz_run_batch(job, first, &results);
        kept_rows kept;
        append_hit_rows(job, results.hit, first, tests, out, &kept);
    }
}

void gz_append_pairs(const test_job *job, graze_pairs *out)
{
    graze_hits rows = {out->a, out->b, .capacity = out->capacity, .count = out->count,
                       .total = out->total};
    const uint32_t done = append_if_circles(job, &rows);
    out->count = rows.count, out->total = rows.total;
    if (done < job->count) append_pairs_from(job, done, out);
}

OWN_FRAME void write_results(const kept_rows *kept, bool every_row, batch_results *results,
                             const graze_hits *out)
{
    graze_real *const columns[HIT_COLUMNS] = {out->t, out->nx, out->ny, out->depth, out->x, out->y};
    for (int k = 0; k < HIT_COLUMNS; k++) {
        if (!columns[k]) continue;
        graze_real *to = columns[k] + kept->at;
        if (every_row)
            memcpy(to, results->column[k], kept->count * sizeof *to);
        else
            kept->loops->keep_reals(kept->bits, kept->tests, results->column[k], to, kept->room);
    }
    if (!out->outcome) return;
    if (!every_row)
        kept->loops->keep_ints(kept->bits, kept->tests, results->outcome, 0, results->outcome,
                               BATCH);
    uint8_t *restrict outcome = out->outcome + kept->at;
    for (uint32_t k = 0, count = kept->count; k < count; k++)
        outcome[k] = (uint8_t)results->outcome[k];
}

OWN_FRAME void append_hits_from(const test_job *job, uint32_t first, bool every_row,
                                graze_hits *out)
{
    graze_pairs rows = {out->a, out->b, out->capacity, out->count, out->total};
    batch_results results;
    for (uint32_t tests; first < job->count; first += tests) {
        tests = gz_run_batch(job, first, &results);
        for (uint32_t k = 0; every_row && k < tests; k += 32)
            results.hit[k / 32] = UINT32_MAX >> (32 - lesser(32, tests - k));
        kept_rows kept;
        append_hit_rows(job, results.hit, first, tests, &rows, &kept);
        if (kept.count) write_results(&kept, every_row, &results, out);
    }
    out->count = rows.count;
    out->total = rows.total;
}

void gz_append_hits(const test_job *job, bool every_row, graze_hits *out)
{
    const uint32_t done = every_row ? 0 : append_if_circles(job, out);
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
