/* Bullets against a few targets, the commonest job of all. Most casts hit nothing, so they go to
 * the map in long runs with no legs. Only times are found at first, and then the whole of each best
 * hit. */
#include "kernels/verbs/bounds.h"
#include "soa/casts/search.h"
#include "soa/grid/broad_phase.h"
#include "soa/grid/occupancy.h"

enum { VOLLEY = 384 };

typedef struct volley {
    const cast_search *search;
    uint32_t first;
    uint32_t has_hit[VOLLEY / 32];
    /* By cast, its best hit so far. The target is a place. */
    uint32_t target[VOLLEY];
    graze_real t[VOLLEY];
} volley;

static void keep_if_earliest(volley *casts, uint32_t cast, uint32_t target, graze_real t)
{
    const uint32_t k = cast - casts->first, bit = 1U << k % 32;
    if (casts->has_hit[k / 32] & bit &&
        (casts->t[k] < t || (casts->t[k] == t && casts->target[k] < target)))
        return;
    casts->has_hit[k / 32] |= bit, casts->target[k] = target, casts->t[k] = t;
}

static void time_candidates(void *context, uint32_t *a, uint32_t *b, uint32_t count)
{
    volley *casts = context;
    const cast_search *search = casts->search;
    const uint32_t shift = shift_to_place(search->request->grid);
    if (casts_are_filtered(search)) {
        uint32_t kept = 0;
        for (uint32_t k = 0; k < count; k++)
            if (cast_may_hit(search, a[k], b[k])) a[kept] = a[k], b[kept++] = b[k];
        count = kept;
    }
    for (uint32_t k = 0; shift && k < count; k++) b[k] <<= shift;
    for (uint32_t done = 0; done < count; done += 2 * BATCH) {
        graze_real t[2 * BATCH];
        const test_job job =
            cast_tests(search, a + done, b + done, lesser(count - done, 2 * BATCH));
        graze_hits hits = {a + done, b + done, .t = t, .capacity = job.count};
        gz_append_hits(&job, false, &hits);
        for (uint32_t k = 0; k < hits.count; k++)
            keep_if_earliest(casts, hits.a[k], hits.b[k], t[k]);
    }
}

OWN_FRAME void time_volley(volley *casts, uint32_t count)
{
    const cast_search *search = casts->search;
    _Alignas(32) graze_real x0[VOLLEY], y0[VOLLEY], x1[VOLLEY], y1[VOLLEY];
    broad_phase phase;
    begin_broad_phase(&phase, search->request->grid, search->test.backend, time_candidates, casts);
    phase.map = search->map;
    gz_bounds(phase.backend,
              &(bounds_job){search->request->shapes, casts->first, count, .swept = true,
                            .skip_inactive = true, .out = {x0, y0, x1, y1, VOLLEY}});
    gz_query_candidates(&phase,
                        &(query_range){x0, y0, x1, y1, .first = casts->first, .count = count});
}

OWN_FRAME void append_volley(const volley *casts, graze_hits *out)
{
    const uint32_t before = out->count, shift = shift_to_place(casts->search->request->grid);
    uint32_t a[VOLLEY], b[VOLLEY], count = 0;
    for (uint32_t word = 0; word < VOLLEY / 32; word++)
        for (uint32_t bits = casts->has_hit[word]; bits; bits &= bits - 1) {
            const uint32_t k = 32 * word + lowest_bit(bits);
            a[count] = casts->first + k, b[count++] = casts->target[k];
        }
    const test_job job = cast_tests(casts->search, a, b, count);
    gz_append_hits(&job, false, out);
    for (uint32_t row = before; shift && out->b && row < out->count; row++) out->b[row] >>= shift;
}

static void cast_volleys(cast_search *search, uint32_t first, uint32_t end, graze_hits *out)
{
    volley casts;
    casts.search = search;
    for (uint32_t count; first < end; first += count) {
        count = lesser(end - first, VOLLEY);
        casts.first = first;
        memset(casts.has_hit, 0, sizeof casts.has_hit);
        time_volley(&casts, count);
        append_volley(&casts, out);
    }
}

bool gz_cast_volley(cast_search *search, graze_hits *out)
{
    const graze_grid *grid = search->request->grid;
    const graze_shapes *casts = search->request->shapes;
    uint8_t cells[OCCUPANCY_ROOM(10)];
    occupancy map = {.cells = cells, .room = sizeof cells};
    if (grid->shapes.count >= CROWDED || !occupancy_may_pay(grid, casts->count) ||
        !gz_draw_occupancy(&map, grid, search->test.backend, casts, true))
        return false;
    search->map = &map;
    gz_share_casts(search, casts->count, cast_volleys, out);
    search->map = NULL;
    return true;
}
