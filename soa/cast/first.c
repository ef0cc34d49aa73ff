/* The casts that stop at a hit: the first, or any. */
#include "soa/cast/search.h"

typedef struct best_hit {
    uint32_t b, outcome;
    graze_real value[HIT_COLUMNS];
} best_hit;

/* The best hit so far of each cast in a batch. Its time is the cast's deadline. */
typedef struct best_hits {
    uint32_t found[GRAZE_BIT_WORDS(CASTS)];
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

static void append_best_hit(uint32_t a, const best_hit *hit, graze_hits *out)
{
    if (out->total++ >= out->capacity) return;
    graze_real *const columns[HIT_COLUMNS] = {out->t, out->nx, out->ny, out->depth, out->x, out->y};
    const uint32_t row = out->count++;
    if (out->a) out->a[row] = a;
    if (out->b) out->b[row] = hit->b;
    if (out->outcome) out->outcome[row] = (uint8_t)hit->outcome;
    for (int k = 0; k < HIT_COLUMNS; k++)
        if (columns[k]) columns[k][row] = hit->value[k];
}

/* Leaves `best` ready for the next batch. */
OWN_FRAME void append_best_hits(const cast_search *search, best_hits *best, graze_hits *out)
{
    graze_hits local = *out; /* which no store to a column can change */
    for (uint32_t word = 0; 32 * word < search->count; word++) {
        for (uint32_t bits = best->found[word]; bits; bits &= bits - 1) {
            uint32_t cast = 32 * word + lowest_bit(bits);
            append_best_hit(search->first + cast, &best->of[cast], &local);
        }
        best->found[word] = 0;
    }
    out->count = local.count, out->total = local.total;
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
