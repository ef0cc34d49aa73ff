/* Lanes of entries: how they are made, read and compared. */
#ifndef GRAZE_GRID_ENTRIES_H
#define GRAZE_GRID_ENTRIES_H

#include "soa/grid/cells.h"

/* A box in steps. In a row, y counts from the row's bottom; otherwise from the lattice's. */
typedef struct step_box {
    ints x0, y0, x1, y1;
} step_box;

KERNEL ints x_step(const lattice *cells, num x)
{
    return ints_add(axis_cell(cells->x, x), ints_splat(1));
}

KERNEL step_box steps_of(const lattice *cells, box2 box)
{

    return (step_box){x_step(cells, box.min.x), axis_cell(cells->y, box.min.y),
                      x_step(cells, box.max.x), axis_cell(cells->y, box.max.y)};
}

KERNEL ints row_of_step(ints y) { return ints_shift_right(y, 8); }

/* A box on its way up the rows of a leaf. Its max y may be past the row. */
typedef struct row_box {
    ints row;
    step_box steps;
} row_box;

KERNEL row_box in_lowest_row(step_box whole)
{
    const ints bottom = ints_and(whole.y0, ints_splat(~(ROW_STEPS - 1U)));
    return (row_box){row_of_step(whole.y0),
                     {whole.x0, ints_max(ints_sub(whole.y0, bottom), ints_splat(1)), whole.x1,
                      ints_sub(whole.y1, bottom)}};
}

/* `region` is NULL if no cut bounds the leaf. */
KERNEL row_box in_first_row(const lattice *cells, const box2 *region, box2 box)
{
    const ints zero = ints_splat(0);
    row_box first = in_lowest_row(steps_of(cells, box));
    if (region) {
        first.steps.x0 = ints_select(num_lt(box.min.x, region->min.x), zero, first.steps.x0);
        first.steps.y0 = ints_select(num_lt(box.min.y, region->min.y), zero, first.steps.y0);
    }
    return first;
}

KERNEL mask reaches_next_row(row_box box)
{
    return ints_lt(ints_splat(ROW_STEPS - 1), box.steps.y1);
}

KERNEL row_box in_later_row(row_box box, uint32_t rows)
{
    return (row_box){ints_add(box.row, ints_splat(rows)),
                     {box.steps.x0, ints_splat(0), box.steps.x1,
                      ints_sub(box.steps.y1, ints_splat(rows * ROW_STEPS))}};
}

KERNEL row_box in_next_row(row_box box) { return in_later_row(box, 1); }

KERNEL ints corner_from(ints x0, ints y0, ints y1)
{
    return ints_or(ints_or(x0, ints_shift_left(y0, 16)), ints_shift_left(y1, 24));
}

KERNEL ints corner_of(step_box steps)
{
    ints y1 = ints_min(ints_max(steps.y1, ints_splat(1)), ints_splat(ROW_STEPS - 1));
    return corner_from(steps.x0, steps.y0, y1);
}

KERNEL step_box steps_of_corner(ints corner, ints x1)
{
    return (step_box){ints_and(corner, ints_splat(0xFFFF)),
                      ints_and(ints_shift_right(corner, 16), ints_splat(255)), x1,
                      ints_shift_right(corner, 24)};
}

/* An entry as one value, for moving it. */
KERNEL uint64_t entry_bits(const grid_entry *from)
{
    uint64_t bits;
    memcpy(&bits, from, sizeof bits);
    return bits;
}

KERNEL void put_entry(grid_entry *to, uint64_t bits) { memcpy(to, &bits, sizeof bits); }

typedef struct entry_lanes {
    ints corner, label;
} entry_lanes;

KERNEL entry_lanes load_entries(const grid_entry *from)
{
    entry_lanes lanes;
    ints_load_pairs(&from->corner, &lanes.corner, &lanes.label);
    return lanes;
}

KERNEL entry_lanes gather_entries(const grid_entry *from, const uint32_t *places)
{
    entry_lanes lanes;
    ints_gather_pairs(&from->corner, places, &lanes.corner, &lanes.label);
    return lanes;
}

KERNEL ints entry_width(entry_lanes e) { return ints_and(e.label, ints_splat(255)); }
KERNEL ints entry_shape(entry_lanes e) { return ints_shift_right(e.label, 8); }
KERNEL mask is_repeat(entry_lanes e) { return ints_eq(entry_width(e), ints_splat(REPEAT)); }

/* Where a box is wide, its max x is further on than this. */
KERNEL step_box steps_of_entries(entry_lanes e)
{
    return steps_of_corner(e.corner,
                           ints_add(ints_and(e.corner, ints_splat(0xFFFF)), entry_width(e)));
}

KERNEL mask steps_are_apart(step_box a, step_box b)
{
    return mask_or(mask_or(ints_lt(a.x1, b.x0), ints_lt(b.x1, a.x0)),
                   mask_or(ints_lt(a.y1, b.y0), ints_lt(b.y1, a.y0)));
}

KERNEL mask steps_overlap(step_box a, step_box b)
{
    return mask_and(mask_and(ints_lt(a.x0, b.x1), ints_lt(b.x0, a.x1)),
                    mask_and(ints_lt(a.y0, b.y1), ints_lt(b.y0, a.y1)));
}

KERNEL mask met_in_earlier_row(step_box a, step_box b)
{
    return ints_eq(ints_or(a.y0, b.y0), ints_splat(0));
}

KERNEL mask met_in_earlier_leaf(step_box a, step_box b)
{
    return ints_eq(ints_or(a.x0, b.x0), ints_splat(0));
}

/* Whether a leaf needs none of the rules for cuts and wide boxes. */
static inline bool leaf_is_plain(const graze_grid *grid, const grid_node *leaf)
{
    return leaf == grid->nodes && leaf->reach < WIDE;
}

/* The entries of a row that a query may meet, as a range of each field of a corner. */
typedef struct entry_window {
    ints least, span; /* the corner with the least of each, and how much more each may be */
    ints x0;          /* the query's, from the least */
} entry_window;

/* A min of 0 passes over the entries that have one too. `reach` is the leaf's. */
KERNEL entry_window window_of(step_box query, uint32_t reach)
{
    const ints one = ints_splat(1), zero = ints_splat(0), top = ints_splat(ROW_STEPS - 1);
    const ints x = ints_max(ints_sub(query.x0, ints_splat(lesser(reach, WIDEST))),
                            ints_select(ints_eq(query.x0, zero), one, zero));
    const ints y = ints_select(ints_eq(query.y0, zero), one, zero);
    const ints y_span = ints_sub(ints_min(ints_max(query.y1, one), top), y);
    return (entry_window){corner_from(x, y, query.y0),
                          corner_from(ints_sub(query.x1, x), y_span, ints_sub(top, query.y0)),
                          ints_sub(query.x0, x)};
}

/* Of a wide box's entries, it takes the one in which the query begins, or else the first. */
KERNEL mask is_in_window(entry_window window, entry_lanes e, bool has_repeats)
{
    /* A field that is below its least borrows from the next, but then it is out of range itself. */
    const ints excess = ints_sub(e.corner, window.least), x = ints_and(excess, ints_splat(0xFFFF));
    mask out = mask_or(ints_lt(ints_and(window.span, ints_splat(0xFFFF)), x),
                       ints_lt(ints_add(x, entry_width(e)), window.x0));
    if (has_repeats) out = mask_or(out, mask_and(is_repeat(e), ints_lt(window.x0, x)));
    return mask_and_not(high_bytes_are_within(excess, window.span), out);
}

/* A run of entries. */
typedef struct stretch {
    uint32_t first, end;
} stretch;

/* The first entry of a stretch whose x is at least that, which has no unsorted bits. */
static inline uint32_t bisect_row(const grid_entry *entries, stretch within, uint32_t x)
{
    for (uint32_t count = within.end - within.first; count; count /= 2) {
        const uint32_t before = (entries[within.first + count / 2].corner & 0xFFFF) < x;
        within.first += (count - count / 2) & (0 - before);
    }
    return within.first;
}

/* The cells of a row that a window spans, as places in the leaf's table. */
KERNEL void cells_of_window(const lattice *cells, ints row, entry_window window, ints *first,
                            ints *end)
{
    const ints left = ints_and(window.least, ints_splat(0xFFFF)),
               start = ints_mul(row, ints_splat(cells->stride));
    const ints right = ints_add(left, ints_and(window.span, ints_splat(0xFFFF)));
    *first = ints_add(start, ints_shift_right(left, cells->cell_bits));
    *end = ints_add(start, ints_add(ints_shift_right(right, cells->cell_bits), ints_splat(1)));
}

enum { LONG_STRETCH = 64 };

/* A long stretch may be mostly the rest of two crowded cells. `table` is its row's. */
static inline stretch trim_stretch(const grid_entry *entries, const uint32_t *table,
                                   const lattice *cells, stretch run, uint32_t least, uint32_t span)
{
    const uint32_t unsorted = table[cells->stride - 1];
    return (stretch){bisect_row(entries, run, least & 0xFFFF & ~unsorted),
                     bisect_row(entries, run, (((least + span) & 0xFFFF) | unsorted) + 1)};
}

/* The entries of a row that may lie in a window, which is the same in every lane. */
KERNEL stretch stretch_in_row(const graze_grid *grid, const lattice *cells, const uint32_t *table,
                              entry_window window)
{
    const uint32_t least = ints_first_lane(window.least), span = ints_first_lane(window.span);
    const stretch run = {table[(least & 0xFFFF) >> cells->cell_bits],
                         table[(((least + span) & 0xFFFF) >> cells->cell_bits) + 1]};
    return run.end - run.first > LONG_STRETCH
               ? trim_stretch(grid->entries, table, cells, run, least, span)
               : run;
}

KERNEL box2 gather_boxes(const graze_real *quads, const uint32_t *index)
{
    num column[4];
    quads_gather(quads, index, column);
    return (box2){{column[0], column[1]}, {column[2], column[3]}};
}

KERNEL box2 box_table_gather(box_table boxes, const uint32_t *shapes)
{
    if (boxes.shift) return gather_boxes(boxes.x0, shapes);
    return (box2){{gather_lanes(boxes.x0, shapes), gather_lanes(boxes.y0, shapes)},
                  {gather_lanes(boxes.x1, shapes), gather_lanes(boxes.y1, shapes)}};
}

KERNEL void store_boxes(graze_real *quads, size_t first, box2 box)
{
    quads_store(quads + 4 * first, (const num[4]){box.min.x, box.min.y, box.max.x, box.max.y});
}

#endif
