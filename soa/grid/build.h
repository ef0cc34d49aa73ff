/* The steps of a build: build.c takes them, plan.c decides, and build_variant.c does the work. */
#ifndef GRAZE_GRID_BUILD_H
#define GRAZE_GRID_BUILD_H

#include "soa/grid/grid.h"

/* Boxes that have no entries yet. Their columns may be the caller's, without padding. */
typedef struct pending_boxes {
    const graze_real *x0, *y0, *x1, *y1;
    const uint32_t *index; /* NULL for 0, 1, ...; only then may some boxes be bad */
    uint32_t count;
} pending_boxes;

/* Some of those boxes, in padded columns, and what they say of the rest. */
typedef struct box_sample {
    box_list boxes;
    uint32_t count, tried;
    extent corners; /* where most min corners lie */
    graze_real mean_width, mean_height, large_width;
} box_sample;

/* A box belongs below a cut if it begins before it, and above if it does not end before it. */
typedef struct grid_cut {
    bool on_y;
    graze_real at;
} grid_cut;

typedef struct cut_counts {
    uint32_t lower, upper;
} cut_counts;

/* How the making of keys ended. */
typedef enum key_result { KEYS_FIT, TOO_MANY_ROWS, TOO_MANY_REPEATS } key_result;

typedef struct build_loops {
    /* Both lists are padded, and `lower` may be where the boxes are. */
    uint32_t (*keep_valid)(const pending_boxes *boxes, const box_list *kept);
    /* Bad boxes may be counted, but are not kept. */
    cut_counts (*count_sides)(const pending_boxes *boxes, grid_cut cut);
    cut_counts (*split)(const pending_boxes *boxes, grid_cut cut, const box_list *lower,
                        const box_list *upper);
    /* The sample's pairs that share cells and yet do not overlap. */
    uint32_t (*count_waste)(const box_sample *sample, const lattice *cells, uint32_t *scratch);
    /* Into the scratch space, up to `room`; sets the leaf's count, bounds and true reach. */
    key_result (*make_keys)(const pending_boxes *boxes, uint32_t room, const grid_scratch *scratch,
                            grid_node *leaf);
    /* From the scratch space to the leaf's entries and table. */
    void (*sort_entries)(const graze_grid *grid, const grid_node *leaf, bool indexed);
} build_loops;

/* `space` holds four values for each box, and padding. */
void gz_take_sample(const pending_boxes *boxes, graze_real *space, box_sample *sample);

/* A lattice whose table has at most `table_size` cells, with up to `fine_bits` more in its keys.
 * `cell_size` is the caller's option. */
lattice gz_plan_lattice(const box_sample *sample, graze_real cell_size, uint32_t table_size,
                        uint32_t fine_bits);

/* Halves a lattice's rows. */
void gz_merge_rows(lattice *cells);

/* It reorders the sample. */
grid_cut gz_plan_cut(box_sample *sample);

#endif
