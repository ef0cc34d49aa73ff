/* The casts that stop at a hit: the first, or any. */
#include "kernels/driver.h"
#include "soa/cast/search.h"

/* A cast's deadline is the time of its best hit so far. */
static void take_if_first(cast_search *search, const cast_hit *hit)
{
    const graze_grid *grid = search->request->grid;
    uint32_t *best = (uint32_t *)search->taken + hit->cast;
    graze_real *deadline = &search->deadline[hit->cast];
    bool wins = hit->t < *deadline;
    if (hit->t == *deadline)
        wins = index_of_target(grid, hit->target) < index_of_target(grid, *best);
    *best = wins ? hit->target : *best;
    *deadline = num_min(hit->t, *deadline);
}

OWN_FRAME void append_first_hits(const cast_search *search, uint32_t *best, graze_hits *out)
{
    uint32_t a[CASTS], count = 0;
    for (uint32_t cast = 0; cast < search->count; cast++) {
        a[count] = search->first + cast, best[count] = best[cast];
        count += search->deadline[cast] < END_OF_TIME;
    }
    gz_append_cast_hits(search, a, best, count, out);
}

graze_status gz_cast_first(const cast_request *request, graze_hits *out)
{
    cast_search search;
    uint32_t best[CASTS] = {0};
    TRY(gz_check_hits(out));
    TRY(gz_begin_casts(&search, request, take_if_first, best));
    out->count = 0;
    out->total = 0;
    while (gz_cast_batch(&search, request->shapes->count)) append_first_hits(&search, best, out);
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
