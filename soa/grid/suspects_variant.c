/* Trying suspects, for one backend. */
#include "soa/grid/suspects.h"

#include "kernels/lanes/queues.h"
#include "soa/grid/legs.h"

typedef enum query_rule { MEETS_BY_OVERLAP, MEETS_BY_TOUCH, MEETS_ON_PATH } query_rule;

KERNEL query_rule rule_of(const suspect_list *suspects)
{
    return suspects->range->dx         ? MEETS_ON_PATH
           : suspects->phase->touching ? MEETS_BY_TOUCH
                                       : MEETS_BY_OVERLAP;
}

KERNEL mask query_meets(moving_box query, box2 box, query_rule rule)
{
    if (rule != MEETS_ON_PATH) return box2_overlap(query.box, box, rule == MEETS_BY_TOUCH);
    mask falls = wide_lt(num_mul(query.motion.x, query.motion.y), wide_zero());
    return is_in_path(box, query.box, vec2_abs(query.motion), falls);
}

LONG_KERNEL void choose_suspects(const suspect_list *suspects, query_rule rule, uint8_t *meets)
{
    const box_table boxes = suspects->phase->grid->boxes;
    const query_range range = *suspects->range;
    for (size_t k = 0, count = suspects->count; k < count; k += LANES) {
        moving_box way = {gather_queries(&range, suspects->query + k), vec2_zero()};
        if (rule == MEETS_ON_PATH)
            way.motion = (vec2){gather_lanes(range.dx, suspects->query + k),
                                gather_lanes(range.dy, suspects->query + k)};
        const mask hit = query_meets(way, box_table_gather(boxes, suspects->shape + k), rule);
        choose_lanes(meets, k, mask_and(hit, box2_is_valid(way.box)));
    }
}

void VARIANT(gz_try_suspects)(suspect_list *suspects)
{
    const query_rule rule = rule_of(suspects);
    const queue_columns pairs = {{suspects->query, suspects->shape}};
    uint32_t count = suspects->count;
    uint8_t meets[(SUSPECTS + QUERIES) / LANES + 1];
    ints_store(suspects->query + count, ints_splat(0)),
        ints_store(suspects->shape + count, ints_splat(0));
    if (OPTIMIZES_SPEED && rule == MEETS_BY_OVERLAP)
        choose_suspects(suspects, MEETS_BY_OVERLAP, meets);
    else if (OPTIMIZES_SPEED && rule == MEETS_BY_TOUCH)
        choose_suspects(suspects, MEETS_BY_TOUCH, meets);
    else
        choose_suspects(suspects, rule, meets);
    choose_none_from(meets, count);
    count = move_chosen(pairs, meets, count, pairs, 0);
    for (uint32_t k = 0; suspects->range->first && k < count; k += LANES)
        ints_store(suspects->query + k,
                   ints_add(ints_load(suspects->query + k), ints_splat(suspects->range->first)));
    suspects->count = 0;
    if (count)
        suspects->phase->take(suspects->phase->context, suspects->query, suspects->shape, count);
}
