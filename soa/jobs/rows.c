/* One output from many jobs, in the order that one thread would give, with no locks or scratch.
 *
 * Each job writes to a slice of the output as large as its share of the work. The slices are then
 * moved together, and a job whose rows did not fit its slice runs again, now in their place. */
#include "soa/jobs/jobs.h"

enum { OUTPUT_COLUMNS = 9 };

typedef struct slice {
    uint64_t total, tally;
    uint32_t from, written; /* where the job wrote, and how many rows */
    uint32_t to, wanted;    /* where its rows belong, and how many of them fit there */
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

static void fill_slice(void *work, uint32_t job)
{
    shared_output *shared = work;
    const uint32_t capacity = shared->out->capacity;
    uint32_t from = first_part_of(first_part(shared, job), shared->parts, capacity),
             end = first_part_of(first_part(shared, job + 1), shared->parts, capacity);
    graze_hits rows = rows_from(shared->out, from, end - from);
    uint64_t tally = find_rows_of(shared, job, &rows);
    shared->of[job] = (slice){rows.total, tally, .from = from, .written = rows.count};
}

static bool is_short(const slice *rows) { return rows->written < rows->wanted; }

static void fill_place(void *work, uint32_t job)
{
    const shared_output *shared = work;
    if (!is_short(&shared->of[job])) return;
    graze_hits rows = rows_from(shared->out, shared->of[job].to, shared->of[job].wanted);
    find_rows_of(shared, job, &rows);
}

static void move_slice(const slice *rows, unsigned char *column, size_t size)
{
    if (!is_short(rows))
        memmove(column + size * rows->to, column + size * rows->from, size * rows->wanted);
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
        if (of[job].to < of[job].from) move_slice(&of[job], columns[index], size);
    for (uint32_t job = shared->jobs; job-- > 0;)
        if (of[job].to > of[job].from) move_slice(&of[job], columns[index], size);
}

uint64_t gz_find_rows_in_jobs(const graze_jobs *jobs, uint32_t parts, row_finder *find,
                              const void *context, graze_hits *out)
{
    shared_output shared = {find, context, out, parts, .jobs = job_count(jobs, parts)};
    run_jobs(jobs, shared.jobs, fill_slice, &shared);

    uint64_t tally = 0;
    bool any_short = false;
    out->count = 0, out->total = 0;
    for (slice *rows = shared.of; rows < shared.of + shared.jobs; rows++) {
        uint32_t room = out->capacity - out->count;
        rows->to = out->count, rows->wanted = rows->total < room ? (uint32_t)rows->total : room;
        out->count += rows->wanted, out->total += rows->total;
        tally += rows->tally, any_short |= is_short(rows);
    }
    if (out->count) run_jobs(jobs, OUTPUT_COLUMNS, close_gaps, &shared);
    if (any_short) run_jobs(jobs, shared.jobs, fill_place, &shared);
    return tally;
}
