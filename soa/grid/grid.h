/* The inside of a grid.
 *
 * A *leaf* is a lattice of tall, narrow cells. A box has an *entry* in each row that it spans,
 * keyed by the row and the column of its min x, and the entries are sorted by key. Most scenes are
 * one leaf; one that no single lattice suits is cut in two, again and again, into a tree.
 *
 * A box that began in an earlier row or leaf is flagged as continued. Two boxes with the same flag
 * have already met there, so no pair is found twice. */
#ifndef GRAZE_GRID_GRID_H
#define GRAZE_GRID_GRID_H

#include "graze/grid.h"
#include "kernels/shape/batch.h"

/* An entry's tag is its shape's index and these flags. */
#define TAG_INDEX 0x0FFFFFFFU
#define TAG_CONTINUED_X 0x10000000U
#define TAG_CONTINUED_Y 0x20000000U
/* A further entry of a very wide box, so that queries need not look far back for its first. */
#define TAG_REPEAT 0x40000000U
#define TAG_FLAGS (TAG_CONTINUED_X | TAG_CONTINUED_Y | TAG_REPEAT)

/* The key of the MAX_LANES entries that follow a leaf's last, and end every scan. */
#define KEY_END 0x7FFFFFFFU

enum {
    UNSORTED_CAPACITY = 64,      /* a grid this small has no keys and no scratch space */
    LEAF_PADDING = 2 * MAX_LANES /* end keys, and alignment */
};

typedef struct extent {
    graze_real x0, y0, x1, y1;
} extent;

typedef struct cell_axis {
    graze_real origin;
    cell_scale per_unit;
    uint32_t last; /* what lies beyond either end is clamped to it */
} cell_axis;

/* A key is row * (x.last + 1) + column. */
typedef struct lattice {
    cell_axis x, y;
    uint32_t fine_bits; /* the table of starts has one cell for 2^fine_bits keys */
    uint32_t reach;     /* an entry answers for this many columns after its own */
} lattice;

/* Nodes lie in preorder, so a walk needs no stack: go on to the next node, or skip to `after`. */
typedef struct grid_node {
    extent region;  /* what the cuts leave it; it holds its min edges only */
    uint32_t after; /* the node past its subtree; for a leaf, simply the next */

    /* The rest is for leaves. Other nodes have a count of 0. */
    extent bounds; /* of its boxes */
    lattice cells;
    uint32_t first, count; /* its entries. Its table starts at `first` too. */
    bool has_repeats;
    bool sorted; /* if not, it is one cell without keys */
} grid_node;

typedef struct box_list {
    graze_real *x0, *y0, *x1, *y1;
    uint32_t *tag;
} box_list;

/* What a build needs, and searches do not. */
typedef struct grid_scratch {
    graze_real *quads;   /* a leaf's boxes, four values each */
    uint32_t *index;     /* and their shapes */
    uint32_t *key, *tag; /* its entries, unsorted; one block, which later holds pairs too */
    uint32_t *pairs;     /* of key and tag */
} grid_scratch;

struct graze_grid {
    uint32_t capacity, entry_capacity, node_capacity, node_count;
    box_list entries;
    uint32_t *keys;
    uint32_t *starts; /* by cell, the place of its first entry */
    grid_node *nodes;
    grid_scratch scratch;

    /* The shapes as built, for exact tests and layers. If `entries_are_shapes`, they are still
     * boxes, and this views the entries: exact tests go by place, and layers by index. */
    graze_shapes shapes;
    bool entries_are_shapes;
    uint16_t amended, pending; /* see amend.h */
    graze_assets assets;
    void *copies; /* room for the shapes' columns, or NULL if they are borrowed */
};

/* Sets up, in GRAZE_CELLS_SIZE(capacity) bytes, a grid that borrows the columns it is built from:
 * they must stay as they are while it is searched. The public calls all work on it. */
graze_grid *gz_grid_place(void *memory, uint32_t capacity);

static inline uint32_t entry_index(const graze_grid *grid, uint32_t place)
{
    return grid->entries.tag[place] & TAG_INDEX;
}

static inline uint32_t lattice_columns(const lattice *cells) { return cells->x.last + 1; }

/* The cells in its table of starts, which ends with one more value. */
static inline uint32_t lattice_table_size(const lattice *cells)
{
    return (cells->y.last + 1) * (lattice_columns(cells) >> cells->fine_bits);
}

static inline box_list box_list_from(box_list list, uint32_t first)
{
    return (box_list){list.x0 + first, list.y0 + first, list.x1 + first, list.y1 + first,
                      list.tag + first};
}

#endif
