/* Marking the entries that queries may meet, for one backend. */
#include "soa/grid/stretches.h"

#include "kernels/lanes/queues.h"

enum { MOST_MARKED = 24, STRETCHES = 48 };

/* Runs of entries, each with its query's window, and then a bit for each entry that is in that. */
typedef struct stretch_list {
    LANE_ALIGNED uint32_t query[STRETCHES + LANES], first[STRETCHES + LANES],
        bits[STRETCHES + LANES];
    uint32_t end[STRETCHES], row[STRETCHES], least[STRETCHES], span[STRETCHES], x0[STRETCHES];
    uint32_t count;
    const grid_node *leaf;
    const corridor_list *paths;
} stretch_list;

KERNEL ints low_half(ints a) { return ints_and(a, ints_splat(0xFFFF)); }
KERNEL ints high_half(ints a) { return ints_shift_right(a, 16); }

KERNEL row_box box_of_visits(const row_visits *visits, size_t k)
{
    const ints row_and_x0 = ints_load(visits->row_and_x0 + k), y = ints_load(visits->y + k);
    return (row_box){high_half(row_and_x0),
                     {low_half(row_and_x0), ints_and(y, ints_splat(255)),
                      low_half(ints_load(visits->query_and_x1 + k)), ints_shift_right(y, 8)}};
}

static void look_up_stretches(stretch_list *list, const graze_grid *grid, const row_visits *visits,
                              uint32_t from)
{
    const lattice cells = list->leaf->cells;
    const uint32_t *table = table_of_row(grid, list->leaf, 0), reach = list->leaf->reach;
    const grid_entry *entries = grid->entries;
    const size_t count = list->count = lesser(visits->count - from, STRETCHES);
    for (size_t k = 0; k < count; k += LANES) {
        const row_box box = box_of_visits(visits, from + k);
        const entry_window window = window_of(box.steps, reach);
        ints first, end;
        cells_of_window(&cells, box.row, window, &first, &end);
        ints_store(list->query + k, high_half(ints_load(visits->query_and_x1 + from + k)));
        ints_store(list->first + k, first), ints_store(list->end + k, end),
            ints_store(list->row + k, box.row);
        ints_store(list->least + k, window.least), ints_store(list->span + k, window.span);
        ints_store(list->x0 + k, window.x0);
    }
    UNROLLED(2)
    for (size_t k = 0; k < count; k++) {
        const uint32_t first = table[list->first[k]];
        list->first[k] = first, list->end[k] = table[list->end[k]];
        prefetch(entries + first, 0), prefetch(entries + first, 56);
    }
}

/* One query, in every lane. */
typedef struct seeker {
    entry_window window;
    corridor way;
} seeker;

KERNEL seeker seeker_of(const stretch_list *list, size_t k, bool has_path)
{
    seeker s = {
        .window = {ints_splat(list->least[k]), ints_splat(list->span[k]), ints_splat(list->x0[k])}};
    if (!has_path) return s;
    const corridor_list *paths = list->paths;
    const uint32_t query = list->query[k];
    s.way = corridor_in_row(
        (corridor){ints_splat(paths->across[query]), ints_splat(paths->up[query]),
                   ints_splat(paths->centre[query]), ints_splat(paths->slack[query])},
        ints_splat(list->row[k]));
    return s;
}

KERNEL mask seeker_may_meet(const seeker *s, entry_lanes e, bool has_repeats, bool has_path)
{
    const mask near = is_in_window(s->window, e, has_repeats);
    return has_path ? mask_and_not(near, is_off_corridor(s->way, e, has_repeats)) : near;
}

/* For the few stretches that are too long to mark. */
OWN_FRAME void scan_long_stretch(suspect_list *suspects, const stretch_list *list, size_t k)
{
    const graze_grid *grid = suspects->phase->grid;
    const bool has_path = list->paths;
    const seeker s = seeker_of(list, k, has_path);
    stretch run = {list->first[k], list->end[k]};
    if (run.end - run.first > LONG_STRETCH)
        run = trim_stretch(grid->entries, table_of_row(grid, list->leaf, list->row[k]),
                           &list->leaf->cells, run, list->least[k], list->span[k]);
    for (uint32_t at = run.first; at < run.end; at += LANES) {
        const entry_lanes e = load_entries(grid->entries + at);
        const mask near =
            mask_and(mask_first(run.end - at), seeker_may_meet(&s, e, true, has_path));
        ints_store(suspects->query + suspects->count, ints_splat(list->query[k]));
        ints_store(suspects->shape + suspects->count, ints_compress(near, entry_shape(e)));
        count_suspects(suspects, suspects->count + mask_count(near));
    }
}

KERNEL void mark_stretches_as(stretch_list *list, const grid_entry *entries, bool has_repeats,
                              bool has_path)
{
    for (size_t k = 0, count = list->count; k < count; k++) {
        const seeker s = seeker_of(list, k, has_path);
        const grid_entry *first = entries + list->first[k];
        const uint32_t length = list->end[k] - list->first[k];
        uint32_t bits = mask_bits(seeker_may_meet(&s, load_entries(first), has_repeats, has_path));
        for (uint32_t done = LANES; done < length && length <= MOST_MARKED; done += LANES)
            bits |=
                mask_bits(seeker_may_meet(&s, load_entries(first + done), has_repeats, has_path))
                << done;
        list->bits[k] = bits;
    }
}

OWN_FRAME void mark_stretches(stretch_list *list, const grid_entry *entries)
{
    const bool has_repeats = list->leaf->reach == WIDE;
    if (list->paths && has_repeats)
        mark_stretches_as(list, entries, true, true);
    else if (list->paths)
        mark_stretches_as(list, entries, false, true);
    else if (has_repeats)
        mark_stretches_as(list, entries, true, false);
    else
        mark_stretches_as(list, entries, false, false);
}

/* Clears the bits past the end of each stretch, and scans the long ones. */
static void finish_marks(suspect_list *suspects, stretch_list *list, uint8_t *is_marked)
{
    for (uint32_t k = 0; k < list->count; k += LANES) {
        const ints length = ints_sub(ints_load(list->end + k), ints_load(list->first + k)),
                   one = ints_splat(1);
        const mask is_long = ints_lt(ints_splat(MOST_MARKED), length);
        const ints all = ints_sub(ints_shift_left_each(one, ints_and(length, ints_splat(31))), one);
        const ints bits =
            ints_select(is_long, ints_splat(0), ints_and(ints_load(list->bits + k), all));
        ints_store(list->bits + k, bits);
        choose_lanes(is_marked, k, ints_lt(ints_splat(0), bits));
        for (uint32_t left = mask_bits(mask_and(is_long, mask_first(list->count - k))); left;
             left &= left - 1)
            scan_long_stretch(suspects, list, k + lowest_bit(left));
    }
}

/* Makes suspects of the marked entries, the lowest of each stretch at a time. */
static void take_marks(suspect_list *suspects, stretch_list *list)
{
    const grid_entry *entries = suspects->phase->grid->entries;
    const queue_columns columns = {{list->query, list->first, list->bits}};
    uint8_t is_marked[STRETCHES / LANES];
    finish_marks(suspects, list, is_marked);
    for (uint32_t count = list->count; count; count_suspects(suspects, suspects->count + count)) {
        choose_none_from(is_marked, count);
        count = move_chosen(columns, is_marked, count, columns, 0);
        uint32_t *query = suspects->query + suspects->count,
                 *shape = suspects->shape + suspects->count;
        for (size_t k = 0; k < count; k += LANES) {
            const ints bits = ints_load(list->bits + k),
                       rest = ints_and(bits, ints_sub(bits, ints_splat(1)));
            ints_store(query + k, ints_load(list->query + k));
            ints_store(shape + k,
                       ints_add(ints_load(list->first + k), ints_bit_number(ints_xor(bits, rest))));
            ints_store(list->bits + k, rest);
            choose_lanes(is_marked, k, ints_lt(ints_splat(0), rest));
        }
        for (size_t k = 0; k < count; k++) shape[k] = entries[shape[k]].label >> 8;
    }
}

static void rise_to_next_row(row_visits *visits)
{
    for (size_t k = 0; k < visits->count; k += LANES) {
        const row_box box = box_of_visits(visits, k);
        choose_lanes(visits->chosen, k, reaches_next_row(box));
        put_visits(visits, k, high_half(ints_load(visits->query_and_x1 + k)), in_next_row(box));
    }
    choose_none_from(visits->chosen, visits->count);
}

void VARIANT(gz_visit_leaf)(suspect_list *suspects, const grid_node *leaf, row_visits *visits,
                            const corridor_list *paths)
{
    const graze_grid *grid = suspects->phase->grid;
    const queue_columns columns = {{visits->query_and_x1, visits->row_and_x0, visits->y}};
    stretch_list list;
    list.leaf = leaf, list.paths = paths;
    for (; (visits->count = move_chosen(columns, visits->chosen, visits->count, columns, 0));
         rise_to_next_row(visits))
        for (uint32_t from = 0; from < visits->count; from += STRETCHES) {
            look_up_stretches(&list, grid, visits, from);
            mark_stretches(&list, grid->entries);
            take_marks(suspects, &list);
        }
}
