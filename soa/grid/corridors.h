/* The corridor that a moving box covers, as one more separating axis, in a lattice's steps. */
#ifndef GRAZE_GRID_CORRIDORS_H
#define GRAZE_GRID_CORRIDORS_H

#include "soa/grid/entries.h"

/* A box's middle, doubled, is on the centre line where across * x + up * y is `centre`. */
typedef struct corridor {
    ints across, up, centre, slack;
} corridor;

/* Corridors are no longer than this on either axis, so that their products fit. */
enum { LONGEST_CORRIDOR = 1 << 13 };

/* The corridor is everywhere for bounds that are too long, or at the lattice's edge, where boxes
 * are clamped. */
KERNEL corridor corridor_of(const lattice *cells, box2 bounds, vec2 motion)
{
    enum { ROUNDING = 8 }; /* in half steps */
    const step_box all = steps_of(cells, bounds),
                   start =
                       steps_of(cells, (box2){bounds.min, vec2_sub(bounds.max, vec2_abs(motion))});
    const ints zero = ints_splat(0),
               longer = ints_max(ints_sub(all.x1, all.x0), ints_sub(all.y1, all.y0));
    const step_box inner = {ints_splat(1), zero, ints_splat(cells->x.last + 1),
                            ints_splat(cells->y.last)};
    const mask fits = mask_and3(mask_and(ints_lt(inner.x0, all.x0), ints_lt(all.x1, inner.x1)),
                                mask_and(ints_lt(inner.y0, all.y0), ints_lt(all.y1, inner.y1)),
                                ints_lt(longer, ints_splat(LONGEST_CORRIDOR)));
    const ints across = ints_select(fits, ints_sub(all.y1, start.y1), zero),
               run = ints_select(fits, ints_sub(all.x1, start.x1), zero);
    const ints up =
        ints_select(wide_lt(num_mul(motion.x, motion.y), wide_zero()), run, ints_sub(zero, run));
    const ints width = ints_add(ints_sub(start.x1, all.x0), ints_splat(ROUNDING)),
               height = ints_add(ints_sub(start.y1, all.y0), ints_splat(ROUNDING));
    return (corridor){across, up,
                      ints_add(ints_mul(across, ints_add(all.x0, all.x1)),
                               ints_mul(up, ints_add(all.y0, all.y1))),
                      ints_add(ints_mul(across, width), ints_mul(run, height))};
}

/* With y from the bottom of that row. */
KERNEL corridor corridor_in_row(corridor way, ints row)
{
    way.centre = ints_sub(way.centre, ints_mul(way.up, ints_shift_left(row, 9)));
    return way;
}

KERNEL ints ints_magnitude(ints a) { return ints_max(a, ints_sub(ints_splat(0), a)); }

/* A box that is wide, or goes on past the row, is taken to have no end there. */
KERNEL mask is_off_corridor(corridor s, entry_lanes e, bool has_repeats)
{
    const ints endless = ints_splat(2 * LONGEST_CORRIDOR);
    const step_box box = steps_of_entries(e);
    const ints width = has_repeats ? ints_select(ints_lt(entry_width(e), ints_splat(WIDE)),
                                                 entry_width(e), endless)
                                   : entry_width(e);
    const ints y1 = ints_select(ints_eq(box.y1, ints_splat(ROW_STEPS - 1)), endless, box.y1);
    const ints offset =
        ints_sub(ints_add(ints_mul(s.across, ints_add(ints_add(box.x0, box.x0), width)),
                          ints_mul(s.up, ints_add(box.y0, y1))),
                 s.centre);
    const ints reach = ints_add(
        ints_add(ints_mul(s.across, width), ints_mul(ints_magnitude(s.up), ints_sub(y1, box.y0))),
        s.slack);
    return ints_lt(reach, ints_magnitude(offset));
}

#endif
