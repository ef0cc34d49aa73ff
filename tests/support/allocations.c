#include "tests/support/allocations.h"

#include <stdlib.h>

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SANITIZER_ALLOCATES
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZER_ALLOCATES
#endif
#endif

static _Thread_local uint64_t count;

uint64_t allocation_count(void) { return count; }

/* NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name) */
#if defined(SANITIZER_ALLOCATES)

bool allocations_are_counted(void) { return true; }

int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void *, size_t),
                                              void (*on_free)(const volatile void *));

static void count_allocation(const volatile void *memory, size_t size)
{
    (void)memory, (void)size;
    count++;
}

static void ignore_free(const volatile void *memory) { (void)memory; }

__attribute__((constructor)) static void install_hooks(void)
{
    __sanitizer_install_malloc_and_free_hooks(count_allocation, ignore_free);
}

#elif defined(__GLIBC__)

bool allocations_are_counted(void) { return true; }

/* A program's own definitions take the place of glibc's, in shared libraries too. */
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t items, size_t size);
void *__libc_realloc(void *memory, size_t size);
void *__libc_memalign(size_t alignment, size_t size);

void *malloc(size_t size) { return count++, __libc_malloc(size); }
void *calloc(size_t items, size_t size) { return count++, __libc_calloc(items, size); }
void *realloc(void *memory, size_t size) { return count++, __libc_realloc(memory, size); }
void *aligned_alloc(size_t align, size_t size) { return count++, __libc_memalign(align, size); }

#else

bool allocations_are_counted(void) { return false; }

#endif
/* NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name) */
