/* One output from many jobs, in the order that one thread would give, with no locks or scratch.
 *
 * Each job writes to a slice of the output as large as its share of the work. The slices are then
 * moved together, and a job whose rows did not fit its slice runs again, now in their place. */
#include "soa/jobs/jobs.h"

enum { OUTPUT_COLUMNS = 9 };

typedef struct slice {
    uint64_t total, tally;
    uint32_t written, to; /* how many rows the job wrote, and where they belong */
} slice;

typedef struct shared_output {
    row_finder *find;
    const void *context;
    const graze_hits *out;
    uint32_t parts, jobs;
    slice of[MOST_JOBS];
} shared_output;

#define FROM_ROW(column, row) ((column) ? (column) + (row) : NULL)

static graze_hits rows_from(const graze_hits *out, uint32_t row, uint32_t capacity)
{
    return (graze_hits){FROM_ROW(out->a, row),       FROM_ROW(out->b, row),
                        FROM_ROW(out->outcome, row), FROM_ROW(out->t, row),
                        FROM_ROW(out->nx, row),      FROM_ROW(out->ny, row),
                        FROM_ROW(out->depth, row),   FROM_ROW(out->x, row),
                        FROM_ROW(out->y, row),       .capacity = capacity};
}

static uint32_t first_part(const shared_output *shared, uint32_t job)
{
    return first_part_of(job, shared->jobs, shared->parts);
}

static uint64_t find_rows_of(const shared_output *shared, uint32_t job, graze_hits *rows)
{
    return shared->find(shared->context, first_part(shared, job), first_part(shared, job + 1),
                        rows);
}

static uint32_t start_of_slice(const shared_output *shared, uint32_t job)
{
    return first_part_of(first_part(shared, job), shared->parts, shared->out->capacity);
}

static void fill_slice(void *work, uint32_t job)
{
    shared_output *shared = work;
    const uint32_t from = start_of_slice(shared, job);
    graze_hits rows = rows_from(shared->out, from, start_of_slice(shared, job + 1) - from);
    uint64_t tally = find_rows_of(shared, job, &rows);
    shared->of[job] = (slice){rows.total, tally, .written = rows.count};
}

/* How many of a job's rows fit the output. */
static uint32_t rows_wanted(const shared_output *shared, uint32_t job)
{
    const slice *rows = &shared->of[job];
    const uint32_t room = shared->out->capacity - rows->to;
    return rows->total < room ? (uint32_t)rows->total : room;
}

static bool is_short(const shared_output *shared, uint32_t job)
{
    return shared->of[job].written < rows_wanted(shared, job);
}

static void fill_place(void *work, uint32_t job)
{
    const shared_output *shared = work;
    if (!is_short(shared, job)) return;
    graze_hits rows = rows_from(shared->out, shared->of[job].to, rows_wanted(shared, job));
    find_rows_of(shared, job, &rows);
}

static void move_slice(const shared_output *shared, uint32_t job, unsigned char *column,
                       size_t size)
{
    if (!is_short(shared, job))
        memmove(column + size * shared->of[job].to, column + size * start_of_slice(shared, job),
                size * rows_wanted(shared, job));
}

/* In this order no slice lands on one that has yet to move. */
static void close_gaps(void *work, uint32_t index)
{
    const shared_output *shared = work;
    const graze_hits *out = shared->out;
    void *const columns[OUTPUT_COLUMNS] = {out->a,     out->b, out->t, out->nx,     out->ny,
                                           out->depth, out->x, out->y, out->outcome};
    const size_t size = index == OUTPUT_COLUMNS - 1 ? sizeof *out->outcome : sizeof *out->a;
    const slice *of = shared->of;
    if (!columns[index]) return;
    for (uint32_t job = 0; job < shared->jobs; job++)
        if (of[job].to < start_of_slice(shared, job)) move_slice(shared, job, columns[index], size);
    for (uint32_t job = shared->jobs; job-- > 0;)
        if (of[job].to > start_of_slice(shared, job)) move_slice(shared, job, columns[index], size);
}

uint64_t gz_find_rows_in_jobs(const graze_jobs *jobs, uint32_t parts, row_finder *find,
                              const void *context, graze_hits *out)
{
    shared_output shared = {find, context, out, parts, .jobs = job_count(jobs, parts)};
    run_jobs(jobs, shared.jobs, fill_slice, &shared);

    uint64_t tally = 0;
    bool any_short = false;
    out->count = 0, out->total = 0;
    for (uint32_t job = 0; job < shared.jobs; job++) {
        shared.of[job].to = out->count;
        out->count += rows_wanted(&shared, job), out->total += shared.of[job].total;
        tally += shared.of[job].tally, any_short |= is_short(&shared, job);
    }
    if (out->count) run_jobs(jobs, OUTPUT_COLUMNS, close_gaps, &shared);
    if (any_short) run_jobs(jobs, shared.jobs, fill_place, &shared);
    return tally;
}
