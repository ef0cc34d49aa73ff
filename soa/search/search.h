/* A grid's searches, for the layers above. */
#ifndef GRAZE_SEARCH_SEARCH_H
#define GRAZE_SEARCH_SEARCH_H

#include "graze/grid.h"

/* graze_grid_query, or graze_grid_pairs if `queries` is NULL. It also counts the candidates. */
graze_status gz_grid_search(const graze_grid *grid, const graze_shapes *queries,
                            const graze_options *options, graze_pairs *out, uint64_t *candidates);

/* graze_find_pairs and graze_find_contacts, on any grid that borrows its columns. */
graze_status gz_find_pairs_on(graze_grid *grid, const graze_shapes *a, const graze_shapes *b,
                              const graze_options *options, graze_pairs *out);
graze_status gz_find_contacts_on(graze_grid *grid, const graze_shapes *a, const graze_shapes *b,
                                 const graze_options *options, graze_hits *out);

#endif
