/* Branch and bound, outward from the query: the nearer side of each cut first, then a leaf's rows
 * up and down, then a row's entries left and right. Only what lies in a disc round the query is
 * read, and that shrinks as nearer shapes are found. */
#include "soa/nearest/outward.h"

#include "soa/grid/aloof.h"
#include "soa/grid/amend.h"
#include "soa/grid/leaf.h"
#include "soa/nearest/shortlist.h"
#include "soa/nearest/sift.h"

NARROW_BACKEND_TABLES(sift_loop, gz_sift_loop);

enum { ANY_SHAPE = GRAZE_MAX_CAPACITY, FIRST_STRIDE = 4, LONGEST_STRIDE = MOST_OFFERED / 2 };

typedef struct row_search {
    shortlist *list;
    const grid_node *leaf;
    uint32_t row;
    const uint32_t *table;
    graze_real gap;    /* from the query to the row, in y */
    graze_real reach;  /* that the next two were made for */
    entry_sieve sieve; /* the disc's chord in this row */
    stretch ahead;     /* the entries that may lie in it */
} row_search;

/* No more than the distance in y to anything in the row. Those at the ends hold all that is beyond
 * the lattice. */
static graze_real gap_to_row(const grid_node *leaf, uint32_t row, box2 query)
{
    enum { STEPS_OF_ERROR = 2 };
    const cell_axis y = leaf->cells.y;
    const uint32_t first = row * ROW_STEPS, end = first + ROW_STEPS;
    graze_real bottom = leaf->bounds.y0, top = leaf->bounds.y1;
    if (row) bottom = num_max(bottom, cell_start(first - STEPS_OF_ERROR, y.origin, y.per_unit));
    if (end <= y.last) top = num_min(top, cell_start(end + STEPS_OF_ERROR, y.origin, y.per_unit));
    return num_max(num_max(num_sub(bottom, query.max.y), num_sub(query.min.y, top)), 0);
}

/* Once the k-th touches the query, only a lower index can displace it. */
static uint32_t index_to_beat(const shortlist *list)
{
    const nearest_request *request = list->request;
    if (list->count < request->k || list->limit > 0) return ANY_SHAPE;
    return request->keeper && request->keeper->has_parts ? ANY_SHAPE
                                                         : list->nearest[list->count - 1].b;
}

/* False if the disc misses the row, and so all that are farther. */
static bool aim_at_row(row_search *search)
{
    const shortlist *list = search->list;
    const grid_node *leaf = search->leaf;
    const graze_real reach = search->reach = list->reach;
    if (search->gap > reach) return false;
    const graze_real chord = wide_sqrt(wide_sub(num_square(reach), num_square(search->gap)));
    const box2 box = box2_grow(list->bounds, (vec2){chord, reach});
    if (box.max.x < leaf->bounds.x0 || box.min.x > leaf->bounds.x1) return false;

    step_box steps = steps_of(&leaf->cells, box);
    const uint32_t bottom = search->row * ROW_STEPS;
    /* A min of 0 would pass over boxes that began in a lower row. */
    steps.y0 = ints_min(ints_max(steps.y0 - bottom, 1), ROW_STEPS - 1), steps.y1 -= bottom;
    const entry_window window = window_of(steps, leaf->reach);
    search->sieve = (entry_sieve){window.least, window.span, window.x0, ANY_SHAPE};
    search->ahead = stretch_in_row(list->request->grid, &leaf->cells, search->table, window);
    return true;
}

/* About where the query's own entry would be. */
static uint32_t start_in_row(const row_search *search)
{
    const lattice *cells = &search->leaf->cells;
    const uint32_t x = x_step(cells, search->list->bounds.min.x), cell = x >> cells->cell_bits;
    const stretch run = {search->table[cell], search->table[cell + 1]};
    if (run.end - run.first <= 2 * FIRST_STRIDE) return (run.first + run.end) / 2;
    return bisect_row(search->list->request->grid->entries, run,
                      x & ~search->table[cells->stride - 1]);
}

/* Entries that sort alike are in order of index, but for those that were dealt in one run. So in a
 * pile, once a run's worth are past the index to beat, all the rest are. It returns where the pile
 * at `at` then ends, or else `at`. */
static uint32_t pass_over_pile(const row_search *search, uint32_t at)
{
    const grid_entry *entries = search->list->request->grid->entries;
    const uint32_t unsorted = search->table[search->leaf->cells.stride - 1], end = at + DEAL_RUN;
    if (search->sieve.below == ANY_SHAPE || end >= search->ahead.end) return at;
    const uint32_t last_x = (entries[at].corner | unsorted) & 0xFFFF;
    if ((entries[end].corner & 0xFFFF) > last_x) return at;
    uint32_t others = 0;
    for (uint32_t k = at; k < end; k++)
        others |=
            (entries[k].label >> 8 < search->sieve.below) | ((entries[k].label & 255) == REPEAT);
    return others ? at : bisect_row(entries, (stretch){end, search->ahead.end}, last_x + 1);
}

/* Widens what is done by up to a stride each way. */
static void take_stride(row_search *search, stretch *done, uint32_t stride)
{
    const nearest_request *request = search->list->request;
    const sift_loop sift = *gz_sift_loop[request->backend];
    const stretch ahead = search->ahead;
    uint32_t shapes[MOST_OFFERED + MAX_LANES], count = 0;
    if (done->first > ahead.first) {
        const stretch left = {done->first - lesser(stride, done->first - ahead.first), done->first};
        count = sift(request->grid->entries, left, &search->sieve, shapes);
        done->first = left.first;
    }
    if (done->end < ahead.end) {
        const stretch right = {done->end, lesser(done->end + stride, ahead.end)};
        count += sift(request->grid->entries, right, &search->sieve, shapes + count);
        done->end = right.end;
    }
    if (count) gz_offer_shapes(search->list, shapes, count);
}

/* With only ties left, piles must be read from their start: so the rest goes left to right. */
static void settle_ties(row_search *search)
{
    shortlist *list = search->list;
    for (uint32_t at = search->ahead.first; at < search->ahead.end;) {
        search->sieve.below = index_to_beat(list);
        const uint32_t next = pass_over_pile(search, at);
        stretch done = {search->ahead.first, next};
        if (next == at) take_stride(search, &done, LONGEST_STRIDE);
        at = done.end;
    }
}

/* False if the disc misses the row. */
static bool search_row(shortlist *list, const grid_node *leaf, uint32_t row)
{
    row_search search = {list, leaf, row, table_of_row(list->request->grid, leaf, row),
                         .gap = gap_to_row(leaf, row, list->bounds)};
    if (!aim_at_row(&search)) return false;
    if (search.ahead.first == search.ahead.end) return true;
    const uint32_t start = start_in_row(&search);
    stretch done = {start, start};
    for (uint32_t stride = FIRST_STRIDE; index_to_beat(list) == ANY_SHAPE;
         stride = lesser(2 * stride, LONGEST_STRIDE)) {
        take_stride(&search, &done, stride);
        if (done.first <= search.ahead.first && done.end >= search.ahead.end) return true;
        if (list->reach != search.reach && !aim_at_row(&search)) return false;
    }
    settle_ties(&search);
    return true;
}

static void search_leaf(shortlist *list, const grid_node *leaf)
{
    const uint32_t home = row_of_step(axis_cell(leaf->cells.y, list->bounds.min.y));
    const uint32_t rows = lattice_rows(&leaf->cells);
    bool rises = true, falls = true;
    search_row(list, leaf, home);
    for (uint32_t away = 1; rises || falls; away++) {
        rises = rises && home + away < rows && search_row(list, leaf, home + away);
        falls = falls && away <= home && search_row(list, leaf, home - away);
    }
}

static wide square_to_node(const shortlist *list, const grid_node *node)
{
    return square_between(list->bounds, box2_of_extent(node->count ? node->bounds : node->region));
}

static bool may_see_node(const shortlist *list, const grid_node *node)
{
    const nearest_request *request = list->request;
    return !node->crowd.reason || request->keeper ||
           may_meet_crowd(request->shapes, list->row, &node->crowd, request->either_mask, true);
}

static void search_subtree(shortlist *list, const grid_node *node)
{
    const grid_node *nodes = list->request->grid->nodes;
    if (node->count) search_leaf(list, node);
    if (!HAS_LARGE_STACK || nodes + node->after == node + 1) return;
    const grid_node *sides[2] = {node + 1, nodes + node[1].after};
    const wide squares[2] = {square_to_node(list, sides[0]), square_to_node(list, sides[1])};
    for (uint32_t k = 0, side = wide_lt(squares[1], squares[0]); k < 2; k++, side ^= 1)
        if (is_in_reach(list, squares[side]) && may_see_node(list, sides[side]))
            search_subtree(list, sides[side]);
}

static void search_list(shortlist *list)
{
    const uint32_t listed = list->request->grid->listed;
    uint32_t shapes[MOST_OFFERED];
    for (uint32_t first = 0; first < listed; first += MOST_OFFERED) {
        const uint32_t count = lesser(listed - first, MOST_OFFERED);
        for (uint32_t k = 0; k < count; k++) shapes[k] = first + k;
        gz_offer_shapes(list, shapes, count);
    }
}

void gz_answer_outward(const nearest_request *request, uint32_t row, graze_gaps *out)
{
    const graze_grid *grid = request->grid;
    shortlist list;
    if (!gz_begin_shortlist(&list, request, row)) return;
    if (grid->node_count)
        search_subtree(&list, grid->nodes);
    else
        search_list(&list);
    if (grid->amended)
        gz_visit_amended(grid, box2_grow(list.bounds, vec2_splat(list.reach)), vec2_zero(),
                         gz_offer_shape, &list);
    gz_append_shortlist(&list, out);
}
