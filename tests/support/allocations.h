#ifndef TESTS_SUPPORT_ALLOCATIONS_H
#define TESTS_SUPPORT_ALLOCATIONS_H

#include <stdbool.h>
#include <stdint.h>

/* Counting needs glibc or a sanitizer's allocator. */
bool allocations_are_counted(void);

/* Rises with each call of malloc, calloc, realloc or aligned_alloc on this thread, the library's
 * included. Compare two readings, with no assertion between them: Criterion allocates. */
uint64_t allocation_count(void);

#endif
