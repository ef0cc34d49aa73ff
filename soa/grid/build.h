/* The steps of a build. build.c grows the tree, plan.c and aloof.c decide, and leaf.c sorts. */
#ifndef GRAZE_GRID_BUILD_H
#define GRAZE_GRID_BUILD_H

#include "soa/grid/grid.h"

/* Boxes that have no entries yet. Their columns may be the caller's, without padding. */
typedef struct pending_boxes {
    const graze_real *x0, *y0, *x1, *y1;
    const uint32_t *index; /* NULL for 0, 1, ...; only then may some boxes be bad */
    uint32_t count;
} pending_boxes;

typedef struct axis_summary {
    graze_real low, high;             /* where most of the boxes lie */
    graze_real mean_size, large_size; /* few are larger */
} axis_summary;

/* Some of those boxes, in padded columns, and what they say of the rest. */
typedef struct box_sample {
    box_list boxes;
    uint32_t count, tried;
    axis_summary x, y;
} box_sample;

/* The sample's pairs that a search would go over. */
typedef struct sample_pairs {
    uint32_t passed;  /* those that entries rule out */
    uint32_t doubted; /* those that only their boxes do */
    uint32_t meeting;
} sample_pairs;

/* A box belongs below a cut if it begins before it, and above if it does not end before it. */
typedef struct grid_cut {
    bool on_y;
    graze_real at;
} grid_cut;

typedef struct cut_counts {
    uint32_t lower, upper;
} cut_counts;

typedef struct build_loops {
    /* Both lists are padded, and `lower` may be where the boxes are. */
    uint32_t (*keep_valid)(const pending_boxes *boxes, uint32_t first_index, const box_list *kept);
    void (*keep_boxes)(const pending_boxes *boxes, graze_real *quads); /* each at its index */

    /* The rest are NULL with a small stack. Bad boxes may be counted, but are not kept. */
    cut_counts (*count_sides)(const pending_boxes *boxes, grid_cut cut);
    cut_counts (*split)(const pending_boxes *boxes, grid_cut cut, const box_list *lower,
                        const box_list *upper);
    sample_pairs (*count_pairs)(const box_sample *sample, const lattice *cells, uint32_t *scratch);
    /* Bad boxes may be taken in. */
    extent (*bounds_of)(const pending_boxes *boxes);

} build_loops;

/* `space` holds five words for each box, and padding. */
void gz_take_sample(const pending_boxes *boxes, uint32_t *space, box_sample *sample);

/* Moves the ends of its axes to the true bounds, but for those that a few outliers set. */
void gz_fit_area(box_sample *sample, extent bounds);

typedef struct lattice_wish {
    uint32_t boxes, table_size;
    uint32_t boxes_a_row; /* how high a row is, in typical boxes */
    bool is_fine;         /* rows are no higher than that, even if most of the area is empty */
    graze_real cell_size; /* the caller's option */
} lattice_wish;

lattice gz_plan_lattice(const box_sample *sample, const lattice_wish *wish);

/* Halves its steps of x or its rows, for when the entries do not fit. With one row and few enough
 * steps each box has one entry, so in the end they do. */
void gz_coarsen_lattice(lattice *cells, bool has_too_many_repeats);

/* It reorders the sample. */
grid_cut gz_plan_cut(box_sample *sample);

/* The largest crowd in the sample whose shapes cannot meet one another, and how many it has. */
uint32_t gz_find_aloof_crowd(const box_sample *sample, const graze_shapes *shapes,
                             aloof_crowd *crowd);

/* As `split`, with the crowd for the upper side. */
cut_counts gz_split_off_crowd(const pending_boxes *boxes, const graze_shapes *shapes,
                              aloof_crowd crowd, const box_list *lower, const box_list *upper);

typedef struct leaf_job {
    graze_grid *grid;
    pending_boxes boxes;
    uint32_t room; /* for entries: at least one a box */
    uint8_t backend;
    bool keeps_boxes; /* it does what keep_boxes does, on the way */
} leaf_job;

/* Makes the entries of a leaf whose lattice is planned, just below the grid's first. */
void gz_sort_leaf(const leaf_job *job, grid_node *leaf);

#endif
