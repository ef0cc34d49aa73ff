/* Bullets against a few targets, the commonest job of all. Most casts hit nothing, so they go to
 * the map in long runs with no legs. Most of the rest have one candidate. Those with more are timed
 * first, so that in the end each cast is swept against one target, in order. */
#include "kernels/verbs/bounds.h"
#include "soa/casts/search.h"
#include "soa/grid/broad_phase.h"
#include "soa/grid/legs.h"
#include "soa/grid/occupancy.h"

enum { VOLLEY = 384, RIVALS = 64 };

typedef struct volley {
    const cast_search *search;
    uint32_t first;
    uint32_t has_target[VOLLEY / 32];
    /* By cast, the place of its best target so far, and the time of that: UNTIMED while it is the
     * only one, and END_OF_TIME while all have missed. */
    uint32_t target[VOLLEY];
    graze_real t[VOLLEY];

    uint32_t rivals, rival_cast[RIVALS], rival_target[RIVALS];
} volley;

#define UNTIMED GRAZE_REAL(-1)

static void time_rivals(volley *casts)
{
    graze_real t[RIVALS];
    const test_job job =
        cast_tests(casts->search, casts->rival_cast, casts->rival_target, casts->rivals);
    graze_hits hits = {casts->rival_cast, casts->rival_target, .t = t, .capacity = RIVALS};
    gz_append_hits(&job, false, &hits);
    for (uint32_t row = 0; row < hits.count; row++) {
        const uint32_t k = hits.a[row] - casts->first;
        const bool wins =
            t[row] < casts->t[k] || (t[row] == casts->t[k] && hits.b[row] < casts->target[k]);
        casts->target[k] = wins ? hits.b[row] : casts->target[k],
        casts->t[k] = num_min(t[row], casts->t[k]);
    }
    casts->rivals = 0;
}

static void add_rival(volley *casts, uint32_t cast, uint32_t target)
{
    casts->rival_cast[casts->rivals] = cast, casts->rival_target[casts->rivals++] = target;
    if (casts->rivals == RIVALS) time_rivals(casts);
}

static void note_targets(void *context, uint32_t *a, uint32_t *b, uint32_t count)
{
    volley *casts = context;
    const uint32_t shift = shift_to_place(casts->search->request->grid);
    const bool is_filtered = casts_are_filtered(casts->search);
    for (uint32_t row = 0; row < count; row++) {
        if (is_filtered && !cast_may_hit(casts->search, a[row], b[row])) continue;
        const uint32_t k = a[row] - casts->first, bit = 1U << k % 32, target = b[row] << shift;
        if (!(casts->has_target[k / 32] & bit)) {
            casts->has_target[k / 32] |= bit, casts->target[k] = target, casts->t[k] = UNTIMED;
            continue;
        }
        if (casts->t[k] == UNTIMED)
            casts->t[k] = END_OF_TIME, add_rival(casts, a[row], casts->target[k]);
        add_rival(casts, a[row], target);
    }
}

OWN_FRAME void find_targets(volley *casts, uint32_t count)
{
    const cast_search *search = casts->search;
    _Alignas(32) graze_real x0[VOLLEY], y0[VOLLEY], x1[VOLLEY], y1[VOLLEY];
    broad_phase phase;
    begin_broad_phase(&phase, search->request->grid, search->test.backend, note_targets, casts);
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
        for (uint32_t bits = casts->has_target[word]; bits; bits &= bits - 1) {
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
    casts.search = search, casts.rivals = 0;
    for (uint32_t count; first < end; first += count) {
        count = lesser(end - first, VOLLEY);
        casts.first = first;
        memset(casts.has_target, 0, sizeof casts.has_target);
        find_targets(&casts, count);
        time_rivals(&casts);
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
