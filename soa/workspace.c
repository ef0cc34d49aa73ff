#include "soa/workspace.h"

#include "soa/arena.h"
#include "soa/search/search.h"

size_t graze_workspace_size(uint32_t capacity)
{
    return capacity <= GRAZE_MAX_CAPACITY ? GRAZE_WORKSPACE_SIZE(capacity) : 0;
}

graze_status graze_workspace_init(void *memory, size_t size, uint32_t capacity,
                                  graze_workspace **workspace)
{
    TRY(check_memory(memory, size, graze_workspace_size(capacity), workspace));
    *workspace = (graze_workspace *)gz_grid_place(memory, capacity);
    return GRAZE_OK;
}

graze_status graze_workspace_set_jobs(graze_workspace *workspace, const graze_jobs *jobs)
{
    return workspace ? graze_grid_set_jobs(&workspace->grid, jobs) : GRAZE_NULL_POINTER;
}

graze_status graze_find_pairs(graze_workspace *workspace, const graze_shapes *a,
                              const graze_shapes *b, const graze_options *options, graze_pairs *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_find_pairs(workspace, a, b, options, out));
    return workspace ? gz_find_pairs_on(&workspace->grid, a, b, options, out) : GRAZE_NULL_POINTER;
}

graze_status graze_find_contacts(graze_workspace *workspace, const graze_shapes *a,
                                 const graze_shapes *b, const graze_options *options,
                                 graze_hits *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_find_contacts(workspace, a, b, options, out));
    return workspace ? gz_find_contacts_on(&workspace->grid, a, b, options, out)
                     : GRAZE_NULL_POINTER;
}
