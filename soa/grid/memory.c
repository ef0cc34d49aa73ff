/* Where a grid's parts lie in its memory. */
#include "soa/arena.h"
#include "soa/grid/grid.h"

enum { SHAPES_A_NODE = 40 };

static box_list place_stack(unsigned char **next, uint32_t count)
{
    box_list list;
    list.x0 = arena_column(next, count), list.y0 = arena_column(next, count);
    list.x1 = arena_column(next, count), list.y1 = arena_column(next, count);
    list.index = arena_column(next, count);
    return list;
}

graze_grid *gz_grid_place(void *memory, uint32_t capacity)
{
    unsigned char *next = memory, *end = next + GRAZE_CELLS_SIZE(capacity);
    graze_grid *grid = arena_take(&next, sizeof *grid, STRUCT_ALIGNMENT);
    *grid = (graze_grid){.capacity = capacity, .shapes = {.kind = GRAZE_BOX}};
    grid->box_room = arena_column(&next, 4 * ((size_t)capacity + MAX_LANES));
    if (capacity > LIST_CAPACITY) {
        grid->entry_capacity = capacity + capacity / 4 * 3 + LEAF_PADDING;
        grid->node_capacity = capacity / SHAPES_A_NODE;
        grid->nodes = arena_take(&next, grid->node_capacity * sizeof(grid_node), STRUCT_ALIGNMENT);
        grid->entries = arena_column(&next, 2 * (size_t)grid->entry_capacity);
        grid->table = arena_column(&next, grid->entry_capacity);
        grid->stack = place_stack(&next, grid->entry_capacity);
    }
    /* All that is left: a word for each shape of a list, and otherwise over six. */
    grid->pool = arena_column(&next, 0);
    grid->pool_words = (uint32_t)((size_t)(end - next) / sizeof *grid->pool);
    ASSERT(next <= end && grid->pool_words >= (capacity > LIST_CAPACITY ? 6 : 1) * capacity);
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

graze_status graze_grid_set_jobs(graze_grid *grid, const graze_jobs *jobs)
{
    return grid ? gz_keep_jobs(&grid->jobs, jobs) : GRAZE_NULL_POINTER;
}
