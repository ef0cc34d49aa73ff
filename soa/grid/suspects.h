/* A suspect is a shape whose entry or cell a query may meet. It is a candidate if their boxes do.
 */
#ifndef GRAZE_GRID_SUSPECTS_H
#define GRAZE_GRID_SUSPECTS_H

#include "soa/grid/broad_phase.h"
#include "soa/grid/entries.h"

enum { SUSPECTS = 64, QUERY_ROWS = QUERIES + LANES };

typedef struct suspect_list {
    LANE_ALIGNED uint32_t query[SUSPECTS + QUERY_ROWS], shape[SUSPECTS + QUERY_ROWS];
    uint32_t count;
    broad_phase *phase;
    const query_range *range;
} suspect_list;

/* Hands on those whose boxes do meet, and empties the list. */
void VARIANT(gz_try_suspects)(suspect_list *suspects);

/* After adding up to QUERIES of them. */
KERNEL void count_suspects(suspect_list *list, uint32_t count)
{
    list->count = count;
    if (count >= SUSPECTS) VARIANT(gz_try_suspects)(list);
}

KERNEL box2 box_in_range(const query_range *range, uint32_t k)
{
    return (box2){vec2_load(range->x0, range->y0, k), vec2_load(range->x1, range->y1, k)};
}

/* Asks the phase's map about some queries. One that is near one shape is added to the suspects, for
 * count_suspects. It lists those that are near more, and counts them. */
uint32_t VARIANT(gz_consult_map)(suspect_list *suspects, uint32_t first, uint32_t count,
                                 uint32_t *unsettled);

KERNEL box2 gather_queries(const query_range *range, const uint32_t *query)
{
    return box_table_gather((box_table){range->x0, range->y0, range->x1, range->y1, 0}, query);
}

#endif
