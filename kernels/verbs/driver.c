#include "kernels/verbs/driver.h"

#include "kernels/distance/gap.h"
#include "kernels/shape/views.h"
#include "kernels/verbs/alike.h"
#include "kernels/verbs/buckets.h"

static graze_status take_list(test_job *job, const graze_pairs *list)
{
    job->a_rows = list->a;
    job->b_rows = list->b;
    job->count = list->count;
    if (list->count == 0) return GRAZE_OK;
    if (!list->a || !list->b) return GRAZE_NULL_POINTER;
    const column_loops *loops = gz_column_loops(job->test.backend);
    bool in_range = loops->all_below(list->a, list->count, job->a->count) &&
                    loops->all_below(list->b, list->count, job->b->count);
    return in_range ? GRAZE_OK : GRAZE_OUT_OF_RANGE;
}

graze_status gz_plan_tests(test_job *job, test_verb verb, const graze_shapes *a,
                           const graze_shapes *b, const graze_pairs *list,
                           const graze_options *options)
{
    graze_options resolved;
    TRY(gz_check_shapes(a));
    TRY(gz_check_shapes(b));
    TRY(gz_resolve_options(options, &resolved));
    *job = (test_job){a, b, .test = {(uint8_t)verb, resolved.backend, resolved.touching}};
    return list ? take_list(job, list) : count_tests(a, b, &job->count);
}

static const hit_columns no_columns = {.outcome = NULL};

/* A test's bucket is its two kinds. False if all are in one. */
OWN_FRAME bool issue_tickets(const test_job *job, uint32_t first, uint32_t count, uint32_t *tickets)
{
    const side_kinds a = kinds_of_side(job->a), b = kinds_of_side(job->b);
    const uint32_t *a_rows = job->a_rows, *b_rows = job->b_rows;
    UNROLLED(4)
    for (size_t k = 0, test = first; k < count; k++, test++)
        tickets[k] = kind_in_side(a, a_rows ? a_rows[test] : test) << 8 |
                     kind_in_side(b, a_rows ? b_rows[test] : test);
    const uint32_t first_bucket = tickets[0];
    uint32_t differing = 0;
    for (uint32_t k = 0; k < count; k++)
        differing |= tickets[k] ^ first_bucket, tickets[k] = tickets[k] << PLACE_BITS | k;
    return differing;
}

KERNEL void rows_of_places(const test_job *job, uint32_t first, const uint32_t *place,
                           uint32_t count, uint32_t *a, uint32_t *b)
{
    const uint32_t *a_rows = job->a_rows, *b_rows = job->b_rows;
    const uint32_t a_mask = job->a->count == 1 ? 0 : UINT32_MAX,
                   b_mask = job->b->count == 1 ? 0 : UINT32_MAX;
    for (size_t k = 0; k < count; k++) {
        const uint32_t test = first + place[k];
        a[k] = a_rows ? a_rows[test] : test & a_mask, b[k] = a_rows ? b_rows[test] : test & b_mask;
    }
}

/* Runs each bucket a batch at a time, in `part`, and puts its hits in the places of their tests. */
OWN_FRAME void run_buckets(const test_job *job, uint32_t first, bucket_sort *sort,
                           const hit_columns *to, uint8_t *hits, batch_results *part)
{
    const column_loops *loops = gz_column_loops(job->test.backend);
    hit_columns in_part = columns_in_batch(part, to);
    in_part.is_packed = true;
    uint32_t a[BATCH], b[BATCH];
    for (listed_tests rows = {a, b, 0}; (rows.count = loops->next_in_bucket(sort));) {
        rows_of_places(job, first, sort->place, rows.count, a, b);
        gz_run_listed(job, &rows, &in_part, part);
        const uint32_t count = loops->keep_ints(part->hit, rows.count, sort->place, 0, a, BATCH);
        if (count) loops->scatter_hits(&in_part, a, count, to, hits);
    }
}

OWN_FRAME void run_buckets_apart(const test_job *job, uint32_t first, bucket_sort *sort,
                                 const hit_columns *to, uint8_t *hits)
{
    batch_results part;
    run_buckets(job, first, sort, to, hits, &part);
}

static void write_misses_of(const test_job *job, const hit_columns *to, uint32_t count)
{
    write_misses(to, count);
    graze_real *distance = gauge_of(job) ? to->column[GAP_DISTANCE] : NULL;
    for (uint32_t k = 0; distance && k < count; k++) distance[k] = GRAZE_REAL_MAX;
}

/* One of each for a test. */
typedef struct bucket_room {
    uint32_t *tickets;
    uint8_t *hits;
} bucket_room;

/* False, with nothing done, if the tests are all between the same two kinds. */
OWN_FRAME bool run_in_buckets(const test_job *job, uint32_t first, uint32_t count, bucket_room room,
                              const hit_columns *to, batch_results *out)
{
    if (!issue_tickets(job, first, count, room.tickets)) return false;
    memset(room.hits, 0, (count + 31) / 32 * 32);
    if (!to->is_packed) write_misses_of(job, to, count);
    bucket_sort sort;
    begin_bucket_sort(&sort, room.tickets, count);
    /* With no columns to write, `out` is free to hold each batch, which spares the stack. */
    if (to == &no_columns)
        run_buckets(job, first, &sort, to, room.hits, out);
    else
        run_buckets_apart(job, first, &sort, to, room.hits);
    gz_column_loops(job->test.backend)->bits_of_hits(room.hits, count, out->hit);
    pack_if_asked(job, count, to, out);
    return true;
}

/* One batch, as casts have deep in their stack, is spared the tickets of a whole span. */
OWN_FRAME bool run_batch_in_buckets(const test_job *job, uint32_t first, uint32_t count,
                                    const hit_columns *to, batch_results *out)
{
    uint32_t tickets[BATCH];
    uint8_t hits[BATCH];
    return run_in_buckets(job, first, count, (bucket_room){tickets, hits}, to, out);
}

OWN_FRAME bool run_span_in_buckets(const test_job *job, uint32_t first, uint32_t count,
                                   const hit_columns *to, batch_results *out)
{
    uint32_t tickets[SPAN];
    uint8_t hits[SPAN];
    return run_in_buckets(job, first, count, (bucket_room){tickets, hits}, to, out);
}

uint32_t gz_run_tests(const test_job *job, uint32_t first, uint32_t most, const hit_columns *to,
                      batch_results *out)
{
    if (!to) to = &no_columns;
    uint32_t count = lesser(job->count - first, lesser(most, SPAN));
    if (has_mixed_kinds(job->a, job->b)) {
        if (BATCH == 1 || count <= FEW_PAIRS)
            count = lesser(count, BATCH);
        else if ((count <= BATCH ? run_batch_in_buckets : run_span_in_buckets)(job, first, count,
                                                                               to, out))
            return count;
    }
    return gz_run_alike(job, first, count, to, out);
}

uint32_t gz_run_batch(const test_job *job, uint32_t first, batch_results *out)
{
    const hit_columns own = columns_in_batch(out, NULL);
    return gz_run_tests(job, first, BATCH, &own, out);
}
