/* Branch and bound, outward from the query: the nearer side of each cut first, then a leaf's rows
 * up and down, then a row's entries left and right. Only what lies in a disc round the query is
 * read, and that shrinks as nearer shapes are found. */
#include "soa/nearest/outward.h"

#include "soa/grid/aloof.h"
#include "soa/grid/amend.h"
#include "soa/grid/leaf.h"
#include "soa/nearest/radius.h"
#include "soa/nearest/shortlist.h"
#include "soa/nearest/sift.h"

NARROW_BACKEND_TABLES(sift_loop, gz_sift_loop);

enum { FIRST_STRIDE = 4, LONGEST_STRIDE = MOST_OFFERED / 2 };

/* A search of a leaf's rows, in one direction. */
typedef struct row_search {
    shortlist *list;
    const grid_node *leaf;
    uint32_t home, row; /* the query's own, and the current one */
    const uint32_t *table;
    graze_real gap; /* from the query to the row, in y */

    /* The disc as it last was aimed. Its chord also holds those of the rows beyond. */
    graze_real reach;
    uint32_t lowest_row, highest_row, first_cell, end_cell;
    entry_sieve sieve;
    stretch ahead; /* the entries of the row that may lie in it */
} row_search;

/* No more than the distance in y to anything in a row. `home` is the query's own. */
static graze_real gap_to_row(const grid_node *leaf, uint32_t home, uint32_t row, box2 query)
{
    enum { STEPS_OF_ERROR = 2 };
    const cell_axis y = leaf->cells.y;
    const uint32_t first = row * ROW_STEPS, end = first + ROW_STEPS;
    /* Kept to their own side of the query, so that in fixed point no difference wraps. */
    graze_real bottom = num_max(leaf->bounds.y0, query.max.y),
               top = num_min(leaf->bounds.y1, query.min.y);
    if (row > home)
        bottom = num_max(bottom, cell_start(first - STEPS_OF_ERROR, y.origin, y.per_unit));
    else if (row < home)
        top = num_min(top, cell_start(end + STEPS_OF_ERROR, y.origin, y.per_unit));
    return num_max(num_sub(bottom, query.max.y), num_sub(query.min.y, top));
}

/* False if the disc misses the row, and so all that are farther. */
static bool aim_at_row(row_search *search)
{
    const shortlist *list = search->list;
    const grid_node *leaf = search->leaf;
    const graze_real reach = search->reach = list->reach;
    if (search->gap > reach || list->is_complete) return false;
    const graze_real chord = wide_sqrt(wide_sub(num_square(reach), num_square(search->gap)));
    const box2 box = box2_grow(list->bounds, (vec2){chord, reach});
    if (!box2_is_valid(box) || box.max.x < leaf->bounds.x0 || box.min.x > leaf->bounds.x1)
        return false;

    step_box steps = steps_of(&leaf->cells, box);
    const uint32_t bottom = search->row * ROW_STEPS;
    search->lowest_row = row_of_step(steps.y0), search->highest_row = row_of_step(steps.y1);
    /* A min of 0 would pass over boxes that began in a lower row. */
    steps.y0 = ints_min(ints_max(steps.y0 - bottom, 1), ROW_STEPS - 1), steps.y1 -= bottom;
    const entry_window window = window_of(steps, leaf->reach);
    cells_of_window(&leaf->cells, 0, window, &search->first_cell, &search->end_cell);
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

static void offer_stretch(const row_search *search, stretch run)
{
    shortlist *list = search->list;
    const nearest_request *request = list->request;
    list->waiting += (*gz_sift_loop[request->backend])(request->grid->entries, run, &search->sieve,
                                                       list->offered + list->waiting);
}

/* Widens what is done by up to a stride each way. */
static void take_stride(row_search *search, stretch *done, uint32_t stride)
{
    const stretch ahead = search->ahead, before = *done;
    if (done->first > ahead.first) done->first -= lesser(stride, done->first - ahead.first);
    if (done->end < ahead.end) done->end = lesser(done->end + stride, ahead.end);
    offer_stretch(search, (stretch){done->first, before.first});
    offer_stretch(search, (stretch){before.end, done->end});
    gz_weigh_offers(search->list);
}

/* For a shape that comes from no entry, and so may be bad or inactive. */
static void offer_if_good(shortlist *list, uint32_t shape)
{
    list->offered[list->waiting] = shape;
    list->waiting += box2_is_valid(box_table_splat(list->request->grid->boxes, shape));
    if (list->waiting == LONGEST_STRIDE) gz_weigh_offers(list);
}

/* Offers the shapes from the first on, while their indices can win. */
static void search_by_index(shortlist *list, uint32_t end)
{
    for (uint32_t shape = 0; shape < end; shape++) {
        offer_if_good(list, shape);
        if (!list->waiting) end = lesser(end, index_to_beat(list));
    }
    gz_weigh_offers(list);
    list->is_complete = true;
}

/* With only ties left, piles must be read from their start, so the row goes left to right. Once
 * there are far fewer indices to beat than entries to read, it tries those instead. */
static void settle_ties(row_search *search)
{
    enum { ENTRIES_AN_INDEX = 4 };
    shortlist *list = search->list;
    for (uint32_t at = search->ahead.first; at < search->ahead.end;) {
        const uint32_t below = search->sieve.below = index_to_beat(list);
        if (list->request->grid->has_every_box &&
            below < (search->ahead.end - at) / ENTRIES_AN_INDEX) {
            search_by_index(list, below);
            return;
        }
        stretch done = {search->ahead.first, pass_over_pile(search, at)};
        if (done.end == at) take_stride(search, &done, LONGEST_STRIDE);
        at = done.end;
    }
}

/* Of twins, only the first k and one that is ignored can matter. */
static void pass_over_twins(const row_search *search, uint32_t at, stretch *done)
{
    shortlist *list = search->list;
    const graze_grid *grid = list->request->grid;
    const stretch twins = gz_twins_about(list->twins, grid, search->leaf, at);
    if (twins.end - twins.first < LONG_TWIN_RUN) return;
    for (uint32_t k = 0; k <= list->request->k; k++)
        gz_offer_shape(list, grid->entries[twins.first + k].label >> 8);
    *done = (stretch){lesser(done->first, twins.first), greater(done->end, twins.end)};
}

/* Only once the list has had its chance to fill with ties at 0, which need no such reading. */
static void look_for_twins(const row_search *search, stretch *done)
{
    const shortlist *list = search->list;
    if (done->end - done->first <= list->request->k + 2 * FIRST_STRIDE ||
        index_to_beat(list) != ANY_SHAPE)
        return;
    if (done->first > search->ahead.first + LONG_TWIN_RUN)
        pass_over_twins(search, done->first, done);
    if (done->end + LONG_TWIN_RUN < search->ahead.end) pass_over_twins(search, done->end, done);
}

/* From the query's place outward, so that the disc shrinks early. */
static void search_long_row(row_search *search)
{
    shortlist *list = search->list;
    const uint32_t start = start_in_row(search);
    stretch done = {start, start};
    gz_weigh_offers(list);
    for (uint32_t stride = FIRST_STRIDE; index_to_beat(list) == ANY_SHAPE;
         stride = lesser(2 * stride, LONGEST_STRIDE)) {
        if (list->reach != search->reach && !aim_at_row(search)) return;
        if (done.first <= search->ahead.first && done.end >= search->ahead.end) return;
        take_stride(search, &done, stride);
        if (HAS_LARGE_STACK && list->twins) look_for_twins(search, &done);
    }
    if (aim_at_row(search)) settle_ties(search);
}

/* False if the disc misses the row. */
static bool search_row(row_search *search, uint32_t row)
{
    shortlist *list = search->list;
    search->row = row, search->table = table_of_row(list->request->grid, search->leaf, row);
    search->gap = gap_to_row(search->leaf, search->home, row, list->bounds);
    if (!aim_at_row(search)) return false;
    if (search->ahead.end - search->ahead.first > LONGEST_STRIDE)
        search_long_row(search);
    else
        offer_stretch(search, search->ahead);
    if (list->waiting > LONGEST_STRIDE || list->reach == ENDLESS_REACH) gz_weigh_offers(list);
    return true;
}

/* The same, but open ground is crossed without aiming again. */
KERNEL bool search_next_row(row_search *search, uint32_t row)
{
    if (row < search->lowest_row || row > search->highest_row) return false;
    const uint32_t *table = table_of_row(search->list->request->grid, search->leaf, row);
    return table[search->first_cell] == table[search->end_cell] || search_row(search, row);
}

/* The rows that most queries read, so that each does not wait for the last. */
static void prefetch_rows(const shortlist *list, const grid_node *leaf, uint32_t home)
{
    const graze_grid *grid = list->request->grid;
    const uint32_t cell = x_step(&leaf->cells, list->bounds.min.x) >> leaf->cells.cell_bits;
    const uint32_t rows[3] = {home, home - (home > 0),
                              lesser(home + 1, lattice_rows(&leaf->cells) - 1)};
    for (uint32_t k = 0; k < 3; k++) {
        const grid_entry *middle = grid->entries + table_of_row(grid, leaf, rows[k])[cell];
        prefetch(middle, 0 - 3 * sizeof *middle), prefetch(middle, 5 * sizeof *middle);
    }
}

static void search_leaf(shortlist *list, const grid_node *leaf)
{
    const uint32_t home = row_of_step(axis_cell(leaf->cells.y, list->bounds.min.y));
    row_search up = {list, leaf, .home = home};
    prefetch_rows(list, leaf, home);
    if (!search_row(&up, home)) return;
    row_search down = up;
    bool rises = true, falls = true;
    for (uint32_t away = 1; rises || falls; away++) {
        rises = rises && search_next_row(&up, home + away);
        falls = falls && search_next_row(&down, home - away);
    }
    gz_weigh_offers(list);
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

/* With a limit from the start, several rows are read before any shape is fetched. */
static void search_tree(shortlist *list, graze_real radius)
{
    const nearest_request *request = list->request;
    const grid_node *nodes = request->grid->nodes;
    if (radius == 0) {
        const grid_node *leaf =
            nodes + leaf_at(request->grid, list->bounds.min.x, list->bounds.min.y);
        if (leaf->count) radius = likely_radius(request, leaf, list->bounds.min);
    }
    if (radius < request->within) {
        set_limit(list, radius);
        search_subtree(list, nodes);
        if (list->count == request->k) return;
        set_limit(list, request->within);
    }
    search_subtree(list, nodes);
}

/* Within the range of coordinates, so that in fixed point no difference wraps. */
static void search_amendments(shortlist *list)
{
    const box2 range = {vec2_splat(-GRAZE_RANGE), vec2_splat(GRAZE_RANGE)},
               reached = box2_grow(list->bounds, vec2_splat(list->reach));
    gz_visit_amended(list->request->grid, box2_intersection(reached, range), vec2_zero(),
                     gz_offer_shape, list);
}

static void search_visible(shortlist *list, const visible_shapes *visible)
{
    for (uint32_t k = 0; k < visible->count; k++) offer_if_good(list, visible->shape[k]);
    gz_weigh_offers(list);
}

void gz_answer_outward(outward_search *search, uint32_t row, graze_real radius, graze_gaps *out)
{
    const nearest_request *request = search->request;
    const graze_grid *grid = request->grid;
    visible_shapes *visible = HAS_LARGE_STACK ? search->visible : NULL;
    shortlist list;
    if (!gz_begin_shortlist(&list, request, row)) return;
    list.twins = request->keeper ? NULL : &search->twins;
    if (!grid->node_count) {
        search_by_index(&list, grid->listed);
    } else if (visible && lists_all_seen_by(visible, request, row)) {
        search_visible(&list, visible);
    } else {
        search_tree(&list, radius);
        if (visible && list.hidden) gz_note_hidden_shapes(visible, request, row, list.hidden);
    }
    if (grid->amended) search_amendments(&list);
    gz_append_shortlist(&list, out);
}
