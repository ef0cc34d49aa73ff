/* Laying a container out in the caller's memory. Its size macro vouches for the room. */
#ifndef GRAZE_SOA_ARENA_H
#define GRAZE_SOA_ARENA_H

#include "kernels/support/backend.h"

/* A column starts on a whole vector; a struct on any type's boundary. */
enum { COLUMN_ALIGNMENT = 4 * MAX_LANES, STRUCT_ALIGNMENT = 8 };

static inline void *arena_take(unsigned char **next, size_t bytes, size_t alignment)
{
    unsigned char *start = *next + (0 - (uintptr_t)*next) % alignment;
    *next = start + bytes;
    return start;
}

/* A column of 4-byte values. */
static inline void *arena_column(unsigned char **next, size_t count)
{
    return arena_take(next, 4 * count, COLUMN_ALIGNMENT);
}

/* The checks of an init call. `needed` is 0 for a capacity past the limit. */
static inline graze_status check_memory(const void *memory, size_t size, size_t needed,
                                        const void *result)
{
    if (!memory || !result) return GRAZE_NULL_POINTER;
    if (needed == 0) return GRAZE_TOO_LARGE;
    return size < needed ? GRAZE_NO_MEMORY : GRAZE_OK;
}

#endif
