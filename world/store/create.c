/* A world over malloc, apart so that a program without a heap links none of it. */
#include "soa/create.h"
#include "world/store/state.h"

graze_status graze_world_create(const graze_world_desc *desc, graze_world **world)
{
    IN_DEFAULT_FLOAT_MODE(graze_world_create(desc, world));
    void *memory;
    size_t size;
    TRY(gz_measure_world(desc, &size));
    TRY(allocate_block(size, &memory));
    return keep_block_if_ok(memory, graze_world_init(memory, size, desc, world));
}

void graze_world_destroy(graze_world *world) { free(world); }
