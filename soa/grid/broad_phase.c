#include "soa/grid/broad_phase.h"

BACKEND_TABLES(pairs_loop, gz_pairs_loop);
BACKEND_TABLES(query_loop, gz_query_loop);

void gz_pair_candidates(broad_phase *phase, uint32_t first, uint32_t end)
{
    (*gz_pairs_loop[phase->backend])(phase, first, end);
}

void gz_query_candidates(broad_phase *phase, const query_range *queries)
{
    (*gz_query_loop[phase->backend])(phase, queries);
}
