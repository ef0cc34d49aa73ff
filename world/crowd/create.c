/* A crowd over malloc, apart so that a program without a heap links none of it. */
#include "soa/create.h"
#include "graze/crowd.h"

graze_status graze_crowd_create(uint32_t members, uint32_t pairs, graze_crowd **crowd)
{
    void *memory;
    size_t size = graze_crowd_size(members, pairs);
    TRY(allocate_block(size, &memory));
    return keep_block_if_ok(memory, graze_crowd_init(memory, size, members, pairs, crowd));
}

void graze_crowd_destroy(graze_crowd *crowd) { free(crowd); }
