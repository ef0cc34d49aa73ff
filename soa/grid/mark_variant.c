/* Marking the entries of stretches that meet their queries, for one backend. */

/* Few stretches hold more entries than this, and a wider load would cross more cache lines. */
#define MOST_LANES 8

#include "soa/grid/broad_phase.h"
#include "soa/grid/legs.h"

typedef enum mark_rule { MARK_OVERLAPPING, MARK_TOUCHING, MARK_IN_PATH } mark_rule;

KERNEL mask entries_meet(box2 entries, moving_box query, mark_rule rule)
{
    if (rule != MARK_IN_PATH) return box2_overlap(query.box, entries, rule == MARK_TOUCHING);
    mask falls = wide_lt(num_mul(query.motion.x, query.motion.y), wide_zero());
    return is_in_path(entries, query.box, vec2_abs(query.motion), falls);
}

LONG_KERNEL void mark_entries(const graze_grid *grid, const query_range *range, stretch_list *list,
                              mark_rule rule)
{
    const box_list entries = grid->entries;
    const query_range queries = *range;
    for (size_t k = 0, count = list->count; k < count; k++) {
        uint32_t row = list->tag[k] & TAG_INDEX, at = list->at[k], all = list->bits[k];
        moving_box query = {box2_splat_row(queries.x0, queries.y0, queries.x1, queries.y1, row),
                            vec2_zero()};
        if (rule == MARK_IN_PATH)
            query.motion = (vec2){num_splat(queries.dx[row]), num_splat(queries.dy[row])};
        uint32_t met = mask_bits(entries_meet(box_list_load(entries, at), query, rule));
        for (uint32_t rest = all >> LANES, done = LANES; rest; rest >>= LANES, done += LANES)
            met |= mask_bits(entries_meet(box_list_load(entries, at + done), query, rule)) << done;
        list->bits[k] = all & met;
    }
}

void VARIANT(gz_mark_stretches)(const broad_phase *phase, const query_range *queries,
                                stretch_list *list)
{
    if (queries->dx)
        mark_entries(phase->grid, queries, list, MARK_IN_PATH);
    else if (phase->touching)
        mark_entries(phase->grid, queries, list, MARK_TOUCHING);
    else
        mark_entries(phase->grid, queries, list, MARK_OVERLAPPING);
}
