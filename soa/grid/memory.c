/* Where a grid's parts lie in its memory. */
#include "soa/arena.h"
#include "soa/grid/grid.h"

enum { SHAPES_A_NODE = 40 };

static box_list place_entries(unsigned char **next, uint32_t count)
{
    box_list list;
    list.x0 = arena_column(next, count), list.y0 = arena_column(next, count);
    list.x1 = arena_column(next, count), list.y1 = arena_column(next, count);
    list.tag = arena_column(next, count);
    return list;
}

/* Vector loops overrun each of these by less than its padding. */
static grid_scratch place_scratch(unsigned char **next, uint32_t shapes, uint32_t entries)
{
    grid_scratch scratch;
    scratch.quads = arena_column(next, 4 * ((size_t)shapes + MAX_LANES));
    scratch.index = arena_column(next, shapes + MAX_LANES);
    scratch.key = arena_column(next, 2 * ((size_t)entries + MAX_LANES));
    scratch.tag = scratch.key + entries + MAX_LANES;
    scratch.pairs = arena_column(next, 2 * (size_t)entries);
    return scratch;
}

graze_grid *gz_grid_place(void *memory, uint32_t capacity)
{
    unsigned char *next = memory;
    bool sorts = capacity > UNSORTED_CAPACITY;
    graze_grid *grid = arena_take(&next, sizeof *grid, STRUCT_ALIGNMENT);
    *grid = (graze_grid){.capacity = capacity,
                         .entry_capacity = sorts ? capacity + capacity / 4 * 3 + LEAF_PADDING
                                                 : capacity + MAX_LANES,
                         .node_capacity = sorts ? capacity / SHAPES_A_NODE : 1,
                         .shapes = {.kind = GRAZE_BOX}};
    grid->nodes = arena_take(&next, grid->node_capacity * sizeof *grid->nodes, STRUCT_ALIGNMENT);
    grid->starts = arena_column(&next, sorts ? grid->entry_capacity : 2);
    grid->entries = place_entries(&next, grid->entry_capacity);
    if (!sorts) return grid;
    grid->keys = arena_column(&next, grid->entry_capacity);
    grid->scratch = place_scratch(&next, capacity, grid->entry_capacity);
    return grid;
}

size_t graze_grid_size(uint32_t capacity)
{
    return capacity <= GRAZE_MAX_CAPACITY ? GRAZE_GRID_SIZE(capacity) : 0;
}

graze_status graze_grid_init(void *memory, size_t size, uint32_t capacity, graze_grid **grid)
{
    TRY(check_memory(memory, size, graze_grid_size(capacity), grid));
    *grid = gz_grid_place(memory, capacity);
    (*grid)->copies = (unsigned char *)memory + GRAZE_CELLS_SIZE(capacity);
    return GRAZE_OK;
}
