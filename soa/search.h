/* A grid's searches, for the layers above. */
#ifndef GRAZE_SOA_SEARCH_H
#define GRAZE_SOA_SEARCH_H

#include "graze/grid.h"

/* graze_grid_query, or graze_grid_pairs if `queries` is NULL. It also counts the candidates. */
graze_status gz_grid_search(const graze_grid *grid, const graze_shapes *queries,
                            const graze_options *options, graze_pairs *out, uint64_t *candidates);

#endif
