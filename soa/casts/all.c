/* Every hit, in order. A batch's hits are gathered and sorted in the output's own columns. */
#include "kernels/shape/views.h"
#include "kernels/support/heap.h"
#include "soa/casts/search.h"

typedef struct ranked_hit {
    uint32_t a, target;
    graze_real t;
} ranked_hit;

/* Some rows of the output. Until they are filled in, b is a target's place. */
typedef struct hit_run {
    uint32_t *a, *target;
    graze_real *t;
    uint32_t count;
} hit_run;

/* Once it has found more than there is room for, it is a heap with the last hit on top. */
typedef struct hit_pile {
    const cast_search *search;
    graze_hits *out;
    hit_run kept;
    uint32_t room;
    uint64_t found;
} hit_pile;

static ranked_hit hit_in_run(const hit_run *run, uint32_t k)
{
    return (ranked_hit){run->a[k], run->target[k], run->t[k]};
}

static void put_in_run(const hit_run *run, uint32_t k, ranked_hit hit)
{
    run->a[k] = hit.a, run->target[k] = hit.target, run->t[k] = hit.t;
}

static inline bool comes_before(ranked_hit one, ranked_hit other)
{
    if (one.a != other.a) return one.a < other.a;
    if (one.t != other.t) return one.t < other.t;
    return one.target < other.target;
}

KERNEL bool hit_is_before(const void *run, uint32_t one, uint32_t other)
{
    return comes_before(hit_in_run(run, one), hit_in_run(run, other));
}

KERNEL void swap_hits(const void *run, uint32_t one, uint32_t other)
{
    ranked_hit hit = hit_in_run(run, one);
    put_in_run(run, one, hit_in_run(run, other));
    put_in_run(run, other, hit);
}

#define HIT_ORDER ((heap_order){hit_is_before, swap_hits})

static void sift_hit(const void *run, uint32_t count, uint32_t at)
{
    sift_down(HIT_ORDER, run, count, at);
}

static void sort_hits(hit_run run) { heapsort_rows(HIT_ORDER, sift_hit, &run, run.count); }

/* Swaps each hit into its own cast's share of the run, which leaves only short runs to sort. */
OWN_FRAME void sort_batch_of_hits(const hit_run *run, uint32_t first, uint32_t casts)
{
    uint32_t next[BATCH] = {0}, end[BATCH] = {0};
    for (uint32_t k = 0; k < run->count; k++) end[run->a[k] - first]++;
    for (uint32_t cast = 1; cast < casts; cast++)
        next[cast] = end[cast - 1], end[cast] += end[cast - 1];

    for (uint32_t cast = 0, start = 0; cast < casts; start = end[cast++]) {
        while (next[cast] < end[cast]) {
            uint32_t from = next[cast];
            swap_hits(run, from, next[run->a[from] - first]++);
        }
        sort_hits(
            (hit_run){run->a + start, run->target + start, run->t + start, end[cast] - start});
    }
}

static graze_real add_to_pile(void *context, const cast_hit *hit)
{
    hit_pile *pile = context;
    hit_run *kept = &pile->kept;
    ranked_hit ranked = {hit->cast, hit->target << shift_to_place(pile->search->request->grid),
                         hit->hit.t};
    if (pile->found++ == pile->room) make_heap(sift_hit, kept, kept->count);
    if (kept->count < pile->room) {
        put_in_run(kept, kept->count++, ranked);
    } else if (kept->count && comes_before(ranked, hit_in_run(kept, 0))) {
        put_in_run(kept, 0, ranked);
        sift_hit(kept, kept->count, 0);
    }
    return hit->deadline;
}

/* In the output's next rows. */
static void begin_pile(hit_pile *pile)
{
    const graze_hits *out = pile->out;
    uint32_t at = out->count;
    pile->room = out->capacity - at, pile->found = pile->kept.count = 0;
    if (pile->room) pile->kept = (hit_run){out->a + at, out->b + at, out->t + at, 0};
}

/* Testing the pairs again fills in the other columns. */
static void output_pile(void *context, uint32_t first, uint32_t casts)
{
    hit_pile *pile = context;
    const hit_run *run = &pile->kept;
    pile->out->total += pile->found - run->count;
    if (run->count) {
        test_job job = cast_tests(pile->search, run->a, run->target, run->count);
        sort_batch_of_hits(run, first, casts);
        if (casts == 1)
            gz_append_each_hit(&job, pile->out);
        else
            gz_append_hits(&job, true, pile->out);
    }
    for (uint32_t k = 0; k < run->count; k++)
        run->target[k] >>= shift_to_place(pile->search->request->grid);
    begin_pile(pile);
}

static void cast_all_of(cast_search *search, uint32_t first, uint32_t end, graze_hits *out)
{
    hit_pile pile = {.search = search, .out = out};
    search->take = add_to_pile, search->end_batch = output_pile, search->context = &pile;
    search->each_once = true;
    begin_pile(&pile);
    if (search->request->shapes->count == 1) {
        gz_cast_alone(search);
        output_pile(&pile, 0, 1);
    } else {
        gz_cast_in_batches(search, first, end);
    }
    search->context = NULL;
}

graze_status gz_cast_all(const cast_request *request, graze_hits *out)
{
    cast_search search;
    TRY(check_hits(out));
    if (out->capacity && (!out->a || !out->b || !out->t)) return GRAZE_NULL_POINTER;
    TRY(gz_begin_casts(&search, request));
    out->count = 0, out->total = 0;
    if (request->shapes->count == 1)
        cast_all_of(&search, 0, 1, out);
    else
        gz_cast_many(&search, request->shapes->count, cast_all_of, out);
    return STATUS_OF_OUTPUT(out);
}

graze_status graze_grid_cast_all(const graze_grid *grid, const graze_shapes *shapes,
                                 const uint32_t *ignored, const graze_options *options,
                                 graze_hits *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_grid_cast_all(grid, shapes, ignored, options, out));
    return gz_cast_all(&(cast_request){grid, shapes, ignored, options, NULL, NULL}, out);
}
