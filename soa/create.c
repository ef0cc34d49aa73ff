/* Containers over malloc. They are apart so that a program without a heap links none of it.
 * A container begins its block, as malloc aligns it, so the container is what gets freed. */
#include "soa/create.h"
#include "graze/entities.h"
#include "graze/workspace.h"

graze_status graze_grid_create(uint32_t capacity, graze_grid **grid)
{
    void *memory;
    size_t size = graze_grid_size(capacity);
    TRY(allocate_block(size, &memory));
    return keep_block_if_ok(memory, graze_grid_init(memory, size, capacity, grid));
}

void graze_grid_destroy(graze_grid *grid) { free(grid); }

graze_status graze_workspace_create(uint32_t capacity, graze_workspace **workspace)
{
    void *memory;
    size_t size = graze_workspace_size(capacity);
    TRY(allocate_block(size, &memory));
    return keep_block_if_ok(memory, graze_workspace_init(memory, size, capacity, workspace));
}

void graze_workspace_destroy(graze_workspace *workspace) { free(workspace); }

graze_status graze_entities_create(uint32_t capacity, const graze_assets *assets,
                                   graze_entities **entities)
{
    void *memory;
    size_t size = graze_entities_size(capacity);
    TRY(allocate_block(size, &memory));
    return keep_block_if_ok(memory, graze_entities_init(memory, size, capacity, assets, entities));
}

void graze_entities_destroy(graze_entities *entities) { free(entities); }
