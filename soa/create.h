/* What every create call does round its init call. */
#ifndef GRAZE_SOA_CREATE_H
#define GRAZE_SOA_CREATE_H

#include "kernels/support/backend.h"

#include <stdlib.h>

/* `size` is 0 for a capacity past the limit. */
static inline graze_status allocate_block(size_t size, void **memory)
{
    if (size == 0) return GRAZE_TOO_LARGE;
    *memory = malloc(size);
    return *memory ? GRAZE_OK : GRAZE_NO_MEMORY;
}

static inline graze_status keep_block_if_ok(void *memory, graze_status status)
{
    if (status != GRAZE_OK) free(memory);
    return status;
}

#endif
