/* The inside of a grid: a radix sort, by row and then by x, of boxes that are quantised to steps.
 *
 * A *leaf* is a lattice of rows, each a few boxes high. A box has an 8-byte *entry* in each row
 * that it spans. Most scenes are one leaf; one that no single lattice suits is cut in two, again
 * and again, into a tree. Quantising is monotonic, so entries that lie apart rule a pair out, and
 * those that overlap by a step prove it. Only the rest need the boxes themselves. */
#ifndef GRAZE_GRID_GRID_H
#define GRAZE_GRID_GRID_H

#include "graze/grid.h"
#include "soa/jobs/jobs.h"

enum {
    LIST_CAPACITY = 64,               /* so few boxes are a plain list, with no entries */
    LEAF_PADDING = 2 * MAX_LANES + 4, /* for vectors to overrun, and for the smallest table */
    ROW_STEPS = 256,
    LAST_X_STEP = 0xFFFE
};

/* x counts steps from the lattice's left, and y from the row's bottom, both from 1. A min of 0 says
 * that the box began in an earlier row or leaf. Two such have met there, so no pair comes twice. */
typedef struct grid_entry {
    uint32_t corner; /* min x in 16 bits, then min y and max y in 8 each */
    uint32_t label;  /* the width in 8 bits, then the shape's index */
} grid_entry;

/* A box too wide for the label has WIDE there, and a further entry every WIDE steps that has
 * REPEAT, so that a query need not look far back. */
enum { WIDEST = 253, WIDE = 254, REPEAT = 255 };

typedef struct extent {
    graze_real x0, y0, x1, y1;
} extent;

typedef struct cell_axis {
    graze_real origin;
    cell_scale per_unit;
    uint32_t last; /* what lies beyond either end is clamped to it */
} cell_axis;

/* Each row has `stride` words in the table: the place of each cell's first entry, then the end of
 * the last, and in the final word the low bits of x by which the row is not sorted. */
typedef struct lattice {
    cell_axis x, y;     /* of steps */
    uint32_t cell_bits; /* a cell is 2^cell_bits steps wide */
    uint32_t stride;
    graze_real spacing; /* about the side of a square that holds a cell's area */
} lattice;

/* Why a crowd was set apart: its shapes cannot meet one another. */
typedef enum aloofness { NOT_ALOOF, ALOOF_BY_LAYERS, ALOOF_AS_SPECKS } aloofness;

typedef struct aloof_crowd {
    uint32_t reason;      /* an aloofness */
    uint32_t layer, mask; /* hold all the bits of its shapes' own */
} aloof_crowd;

/* Nodes lie in preorder, so a walk needs no stack: go on to the next node, or skip to `after`. */
typedef struct grid_node {
    extent region;  /* what the cuts leave it; it holds its min edges only */
    uint32_t after; /* the node past its subtree; for a leaf, simply the next */
    aloof_crowd crowd;

    /* The rest is for leaves. Other nodes have a count of 0. */
    extent bounds; /* of its boxes */
    extent area;   /* of its lattice, within its region */
    lattice cells;
    uint32_t first, count; /* its entries. Its table starts at `first` too. */
    uint32_t reach;        /* the most steps that an entry is wide; WIDE if there are repeats */
} grid_node;

typedef struct box_list {
    graze_real *x0, *y0, *x1, *y1;
    uint32_t *index;
} box_list;

/* The bounds of a grid's shapes. Those of shape i are at the *place* i << shift: the shift is 0 in
 * four columns, or 2 where the four values lie together, as one cache line then holds a box. */
typedef struct box_table {
    const graze_real *x0, *y0, *x1, *y1;
    uint32_t shift;
} box_table;

struct graze_grid {
    uint32_t capacity, entry_capacity, node_capacity;
    uint32_t node_count; /* 0 for a list */
    uint32_t listed;     /* the boxes of a list; a bad or inactive shape has the empty box */
    uint32_t first_entry;
    grid_entry *entries;
    uint32_t *table;
    grid_node *nodes;
    box_table boxes;
    graze_real *box_room; /* four values a shape, and padding */

    /* What a build needs, and searches do not. */
    box_list stack; /* boxes that wait for a leaf */
    uint32_t *pool, pool_words;

    /* The shapes as built, for exact tests and layers. If `boxes_are_shapes`, they are still boxes,
     * and this views `boxes`: exact tests go by place, and layers by index. */
    graze_shapes shapes;
    bool boxes_are_shapes, has_aloof_crowds, has_points_in_crowds;
    bool has_every_box;        /* or else `boxes` is stale for some inactive shapes */
    uint16_t amended, pending; /* see amend.h */
    graze_assets assets;
    void *copies; /* room for the shapes' columns, or NULL if they are borrowed */
    graze_jobs jobs;
};

/* Sets up, in GRAZE_CELLS_SIZE(capacity) bytes, a grid that borrows the columns it is built from:
 * they must stay as they are while it is searched. The public calls all work on it. */
graze_grid *gz_grid_place(void *memory, uint32_t capacity);

/* graze_grid_build, of checked arguments. Unless it is `for_queries`, only the pairs within it may
 * be asked for, and it need not copy the boxes. */
void gz_build_grid(graze_grid *grid, const graze_shapes *shapes, const graze_options *options,
                   bool for_queries);

/* The row of `shapes` that has the geometry of a shape is its index, shifted by this. */
static inline uint32_t shift_to_place(const graze_grid *grid)
{
    return grid->boxes_are_shapes ? grid->boxes.shift : 0;
}

/* Such a shape is all that its bounds say, unless they hold its motion too. */
static inline bool is_own_bounds(uint32_t kind) { return kind == GRAZE_POINT || kind == GRAZE_BOX; }

static inline bool holds_own_bounds(const graze_grid *grid)
{
    return is_own_bounds(grid->shapes.kind) && !grid->shapes.dx && !grid->shapes.dy;
}

/* Five columns of so many rows, one after another. */
static inline box_list box_list_in(void *room, size_t rows)
{
    graze_real *reals = room;
    return (box_list){reals, reals + rows, reals + 2 * rows, reals + 3 * rows,
                      (uint32_t *)room + 4 * rows};
}

/* The columns of a list, which has no index. */
static inline box_list list_columns(const graze_grid *grid)
{
    return box_list_in(grid->box_room, lesser(grid->capacity, LIST_CAPACITY) + MAX_LANES);
}

static inline uint32_t lattice_rows(const lattice *cells) { return cells->y.last / ROW_STEPS + 1; }

static inline uint32_t lattice_columns(const lattice *cells)
{
    return ((cells->x.last + 1) >> cells->cell_bits) + 1;
}

static inline const uint32_t *table_of_row(const graze_grid *grid, const grid_node *leaf,
                                           uint32_t row)
{
    return grid->table + leaf->first + row * leaf->cells.stride;
}

static inline uint32_t row_of_place(const graze_grid *grid, const grid_node *leaf, uint32_t place)
{
    uint32_t low = 0;
    for (uint32_t high = lattice_rows(&leaf->cells); high - low > 1;) {
        uint32_t middle = (low + high) / 2;
        *(table_of_row(grid, leaf, middle)[0] <= place ? &low : &high) = middle;
    }
    return low;
}

static inline box_list box_list_from(box_list list, uint32_t first)
{
    return (box_list){list.x0 + first, list.y0 + first, list.x1 + first, list.y1 + first,
                      list.index + first};
}

#endif
