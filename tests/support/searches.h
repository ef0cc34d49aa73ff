/* The grid loses nothing: its searches, held against the exact tests run over all pairs. */
#ifndef TESTS_SUPPORT_SEARCHES_H
#define TESTS_SUPPORT_SEARCHES_H

#include <graze/grid.h>

#include <stdbool.h>

typedef enum search_kind { SEARCH_PAIRS, SEARCH_QUERY, SEARCH_PICK } search_kind;

typedef struct grid_search {
    search_kind kind;
    graze_shapes held;  /* what the grid was built from */
    graze_shapes asked; /* unused by SEARCH_PAIRS */
    graze_options options;
} grid_search;

/* An empty grid in exactly GRAZE_GRID_SIZE bytes, which end at a guard page. */
graze_grid *guarded_grid(uint32_t capacity);

graze_status run_search(const graze_grid *grid, const grid_search *search, graze_pairs *out);

/* What the search should give, ascending, in guarded columns. It uses no grid. */
graze_pairs all_pairs(const grid_search *search);

/* One shape takes another way through a grid than a batch, so up to this many of a batch's rows are
 * also asked alone. */
enum { ROWS_ALONE = 100 };

/* Runs the search to count, with room and without, sorted and not. Pairs with a shape that is out
 * of range need only be well formed. NULL if all is as `expected`, or else what is wrong. */
const char *judge_search(const graze_grid *grid, const grid_search *search,
                         const graze_pairs *expected);

/* Whether ascending `pairs` has (a, b). */
bool has_pair(const graze_pairs *pairs, uint32_t a, uint32_t b);

#endif
