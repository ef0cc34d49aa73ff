/* Every hit, in order. A batch's hits are gathered and sorted in the output's own columns. */
#include "soa/cast/search.h"

typedef struct ranked_hit {
    uint32_t a, target;
    graze_real t;
} ranked_hit;

/* Some rows of the output, which hold targets in place of b. */
typedef struct hit_run {
    const graze_grid *grid;
    uint32_t *a, *target;
    graze_real *t;
    uint32_t count;
} hit_run;

/* Once it has found more than there is room for, it is a heap with the last hit on top. */
typedef struct hit_pile {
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

static inline bool comes_before(const hit_run *run, ranked_hit one, ranked_hit other)
{
    if (one.a != other.a) return one.a < other.a;
    if (one.t != other.t) return one.t < other.t;
    return index_of_target(run->grid, one.target) < index_of_target(run->grid, other.target);
}

/* Puts `hit` in the heap's hole, or below it. */
static void sink_hit(const hit_run *heap, uint32_t hole, ranked_hit hit)
{
    for (uint32_t child; hole < heap->count / 2; hole = child) {
        child = 2 * hole + 1;
        if (child + 1 < heap->count)
            child += comes_before(heap, hit_in_run(heap, child), hit_in_run(heap, child + 1));
        if (!comes_before(heap, hit, hit_in_run(heap, child))) break;
        put_in_run(heap, hole, hit_in_run(heap, child));
    }
    put_in_run(heap, hole, hit);
}

static void heap_hits(const hit_run *run)
{
    for (uint32_t k = run->count / 2; k-- > 0;) sink_hit(run, k, hit_in_run(run, k));
}

static void sort_hits(hit_run run)
{
    heap_hits(&run);
    while (run.count > 1) {
        ranked_hit last = hit_in_run(&run, --run.count);
        put_in_run(&run, run.count, hit_in_run(&run, 0));
        sink_hit(&run, 0, last);
    }
}

/* Swaps each hit into its own cast's share of the run, which leaves only short runs to sort. */
OWN_FRAME void sort_batch_of_hits(const cast_search *search, const hit_run *run)
{
    uint32_t next[CASTS] = {0}, end[CASTS] = {0};
    for (uint32_t k = 0; k < run->count; k++) end[run->a[k] - search->first]++;
    for (uint32_t cast = 1; cast < search->count; cast++)
        next[cast] = end[cast - 1], end[cast] += end[cast - 1];

    for (uint32_t cast = 0, start = 0; cast < search->count; start = end[cast++]) {
        while (next[cast] < end[cast]) {
            uint32_t from = next[cast], to = next[run->a[from] - search->first]++;
            ranked_hit hit = hit_in_run(run, from);
            put_in_run(run, from, hit_in_run(run, to));
            put_in_run(run, to, hit);
        }
        sort_hits((hit_run){run->grid, run->a + start, run->target + start, run->t + start,
                            end[cast] - start});
    }
}

/* Only the leg that holds its time takes a hit, so none is taken twice. */
static void take_on_own_leg(cast_search *search, const cast_hit *hit)
{
    if (hit->t < search->legs.from[hit->leg] || hit->t >= search->legs.to[hit->leg]) return;
    hit_pile *pile = search->taken;
    hit_run *kept = &pile->kept;
    ranked_hit ranked = {search->first + hit->cast, hit->target, hit->t};
    if (pile->found++ == pile->room) heap_hits(kept);
    if (kept->count < pile->room)
        put_in_run(kept, kept->count++, ranked);
    else if (kept->count && comes_before(kept, ranked, hit_in_run(kept, 0)))
        sink_hit(kept, 0, ranked);
}

/* The run is the output's own next rows. Testing them again fills in the other columns. */
static void append_run(const cast_search *search, const hit_run *run, graze_hits *out)
{
    test_job job = gz_cast_tests(search, run->a, run->target, run->count);
    gz_append_hits(&job, true, out);
    for (uint32_t k = 0; k < run->count; k++)
        run->target[k] = index_of_target(run->grid, run->target[k]);
}

static hit_pile pile_after(const graze_grid *grid, const graze_hits *out)
{
    uint32_t at = out->count;
    if (at == out->capacity) return (hit_pile){.room = 0};
    return (hit_pile){{grid, out->a + at, out->b + at, out->t + at, 0}, out->capacity - at, 0};
}

graze_status gz_cast_all(const cast_request *request, graze_hits *out)
{
    cast_search search;
    hit_pile pile;
    TRY(gz_check_hits(out));
    if (out->capacity && (!out->a || !out->b || !out->t)) return GRAZE_NULL_POINTER;
    TRY(gz_begin_casts(&search, request, take_on_own_leg, &pile));
    out->count = 0;
    out->total = 0;
    for (pile = pile_after(request->grid, out); gz_cast_batch(&search, request->shapes->count);
         pile = pile_after(request->grid, out)) {
        out->total += pile.found - pile.kept.count;
        if (pile.kept.count == 0) continue;
        sort_batch_of_hits(&search, &pile.kept);
        append_run(&search, &pile.kept, out);
    }
    return out->total > out->count ? GRAZE_FULL : GRAZE_OK;
}

graze_status graze_grid_cast_all(const graze_grid *grid, const graze_shapes *shapes,
                                 const uint32_t *ignored, const graze_options *options,
                                 graze_hits *out)
{
    return gz_cast_all(&(cast_request){grid, shapes, ignored, options, NULL, NULL}, out);
}
