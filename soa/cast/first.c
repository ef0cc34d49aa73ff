/* The casts that stop at a hit: the first, or any. */
#include "soa/cast/search.h"

typedef struct best_hit {
    uint32_t b, outcome;
    graze_real value[HIT_COLUMNS];
} best_hit;

/* The best hit so far of each cast in a batch. Its time is the cast's deadline. */
typedef struct best_hits {
    uint32_t found[GRAZE_BIT_WORDS(CASTS)]; /* a bit for each cast that has one */
    uint32_t listed[CASTS];                 /* those casts, once the batch is done */
    best_hit of[CASTS + 1]; /* a hit that loses goes to the last, which spares a branch */
} best_hits;

static void take_if_earliest(cast_search *search, const cast_hit *hit)
{
    best_hits *best = search->taken;
    const uint32_t cast = hit->cast, b = index_of_target(search->request->grid, hit->target);
    const graze_real deadline = search->deadline[cast];
    bool wins = hit->t < deadline;
    if (hit->t == deadline) wins = b < best->of[cast].b;
    search->deadline[cast] = num_min(hit->t, deadline);
    best->found[cast / 32] |= (uint32_t)1 << cast % 32;

    best_hit *kept = &best->of[wins ? cast : CASTS];
    kept->b = b, kept->outcome = hit->results->outcome[hit->row];
    for (int k = 0; k < HIT_COLUMNS; k++) kept->value[k] = hit->results->column[k][hit->row];
}

/* Leaves `best` ready for the next batch. */
OWN_FRAME void append_best_hits(const cast_search *search, best_hits *best, graze_hits *out)
{
    uint32_t *casts = best->listed, found = 0;
    for (uint32_t word = 0; 32 * word < search->count; best->found[word++] = 0)
        for (uint32_t bits = best->found[word]; bits; bits &= bits - 1)
            casts[found++] = 32 * word + lowest_bit(bits);
    const size_t at = out->count, fit = lesser(found, out->capacity - out->count);
    out->count += (uint32_t)fit, out->total += found;

    if (out->a)
        for (size_t k = 0; k < fit; k++) out->a[at + k] = search->first + casts[k];
    if (out->b)
        for (size_t k = 0; k < fit; k++) out->b[at + k] = best->of[casts[k]].b;
    uint8_t *outcome = out->outcome;
    if (outcome)
        for (size_t k = 0; k < fit; k++) outcome[at + k] = (uint8_t)best->of[casts[k]].outcome;
    graze_real *const columns[HIT_COLUMNS] = {out->t, out->nx, out->ny, out->depth, out->x, out->y};
    for (int c = 0; c < HIT_COLUMNS; c++)
        if (columns[c])
            for (size_t k = 0; k < fit; k++) columns[c][at + k] = best->of[casts[k]].value[c];
}

graze_status gz_cast_first(const cast_request *request, graze_hits *out)
{
    cast_search search;
    best_hits best;
    TRY(gz_check_hits(out));
    TRY(gz_begin_casts(&search, request, take_if_earliest, &best));
    memset(best.found, 0, sizeof best.found);
    out->count = 0;
    out->total = 0;
    while (gz_cast_batch(&search, request->shapes->count)) append_best_hits(&search, &best, out);
    return out->total > out->count ? GRAZE_FULL : GRAZE_OK;
}

graze_status graze_grid_cast(const graze_grid *grid, const graze_shapes *shapes,
                             const uint32_t *ignored, const graze_options *options, graze_hits *out)
{
    return gz_cast_first(&(cast_request){grid, shapes, ignored, options, NULL, NULL}, out);
}

static void take_as_bit(cast_search *search, const cast_hit *hit)
{
    uint32_t *bits = search->taken, a = search->first + hit->cast;
    bits[a / 32] |= (uint32_t)1 << a % 32;
    search->deadline[hit->cast] = 0;
}

graze_status graze_grid_cast_any(const graze_grid *grid, const graze_shapes *shapes,
                                 const uint32_t *ignored, const graze_options *options,
                                 uint32_t *bits, uint32_t word_count)
{
    const cast_request request = {grid, shapes, ignored, options, NULL, NULL};
    cast_search search;
    if (!bits && word_count) return GRAZE_NULL_POINTER;
    TRY(gz_begin_casts(&search, &request, take_as_bit, bits));
    uint32_t words = GRAZE_BIT_WORDS(shapes->count);
    bool fits = words <= word_count;
    for (uint32_t k = 0; k < lesser(words, word_count); k++) bits[k] = 0;
    while (gz_cast_batch(&search, fits ? shapes->count : 32 * word_count)) continue;
    return fits ? GRAZE_OK : GRAZE_FULL;
}
