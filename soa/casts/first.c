/* The casts that stop at a hit: the first, or any. */
#include "kernels/shape/views.h"
#include "soa/casts/search.h"

typedef struct best_hit {
    uint32_t b;
    graze_hit hit;
} best_hit;

/* The best hit so far of each cast in a batch. Its time is the cast's deadline. */
typedef struct best_hits {
    graze_hits *out;
    uint32_t found[GRAZE_BIT_WORDS(BATCH)]; /* a bit for each cast that has one */
    best_hit *of, lost; /* a hit that loses goes to `lost`, which spares a branch */
} best_hits;

static graze_real take_if_earliest(void *context, const cast_hit *hit)
{
    best_hits *best = context;
    const uint32_t cast = hit->cast % BATCH, b = hit->target;
    bool wins = hit->hit.t < hit->deadline;
    if (hit->hit.t == hit->deadline) wins = b < best->of[cast].b;
    best->found[cast / 32] |= (uint32_t)1 << cast % 32;
    *(wins ? &best->of[cast] : &best->lost) = (best_hit){b, hit->hit};
    return num_min(hit->hit.t, hit->deadline);
}

/* Leaves them ready for the next batch. */
static void append_best_hits(void *context, uint32_t first, uint32_t count)
{
    best_hits *best = context;
    graze_hits out = *best->out;
    for (uint32_t word = 0; 32 * word < count; best->found[word++] = 0)
        for (uint32_t bits = best->found[word]; bits; bits &= bits - 1) {
            uint32_t cast = 32 * word + lowest_bit(bits);
            append_hit(&out, first + cast, best->of[cast].b, &best->of[cast].hit);
        }
    best->out->count = out.count, best->out->total = out.total;
}

static void cast_first_in_batches(cast_search *search, uint32_t first, uint32_t end,
                                  graze_hits *out)
{
    best_hit of[BATCH];
    best_hits best = {.out = out, .of = of};
    search->take = take_if_earliest, search->end_batch = append_best_hits, search->context = &best;
    gz_cast_in_batches(search, first, end);
    search->context = NULL;
}

static void cast_first_alone(cast_search *search, graze_hits *out)
{
    best_hit only;
    best_hits best = {.of = &only};
    search->take = take_if_earliest, search->context = &best;
    gz_cast_alone(search);
    search->context = NULL;
    if (best.found[0]) append_hit(out, 0, only.b, &only.hit);
}

graze_status gz_cast_first(const cast_request *request, graze_hits *out)
{
    cast_search search;
    TRY(check_hits(out));
    TRY(gz_begin_casts(&search, request));
    out->count = 0, out->total = 0;
    if (request->shapes->count == 1)
        cast_first_alone(&search, out);
    else if (!HAS_LARGE_STACK || !gz_cast_volley(&search, out))
        gz_cast_many(&search, request->shapes->count, cast_first_in_batches, out);
    return STATUS_OF_OUTPUT(out);
}

graze_status graze_grid_cast(const graze_grid *grid, const graze_shapes *shapes,
                             const uint32_t *ignored, const graze_options *options, graze_hits *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_grid_cast(grid, shapes, ignored, options, out));
    return gz_cast_first(&(cast_request){grid, shapes, ignored, options, NULL, NULL}, out);
}

static graze_real take_as_bit(void *context, const cast_hit *hit)
{
    uint32_t *bits = context;
    bits[hit->cast / 32] |= (uint32_t)1 << hit->cast % 32;
    return 0;
}

static void cast_any_in_batches(cast_search *search, uint32_t first, uint32_t end, graze_hits *out)
{
    (void)out;
    gz_cast_in_batches(search, first, end);
}

graze_status graze_grid_cast_any(const graze_grid *grid, const graze_shapes *shapes,
                                 const uint32_t *ignored, const graze_options *options,
                                 uint32_t *bits, uint32_t word_count)
{
    IN_DEFAULT_FLOAT_MODE(graze_grid_cast_any(grid, shapes, ignored, options, bits, word_count));
    const cast_request request = {grid, shapes, ignored, options, NULL, NULL};
    cast_search search;
    if (!bits && word_count) return GRAZE_NULL_POINTER;
    TRY(gz_begin_casts(&search, &request));
    search.take = take_as_bit, search.context = bits;

    uint32_t words = GRAZE_BIT_WORDS(shapes->count);
    bool fits = words <= word_count;
    for (uint32_t k = 0; k < words && k < word_count; k++) bits[k] = 0;
    if (shapes->count != 1)
        gz_cast_many(&search, fits ? shapes->count : 32 * word_count, cast_any_in_batches,
                     &(graze_hits){.count = 0});
    else if (fits)
        gz_cast_alone(&search);
    return fits ? GRAZE_OK : GRAZE_FULL;
}
