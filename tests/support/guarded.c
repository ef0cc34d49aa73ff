#include "tests/support/guarded.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MAX_BUFFERS = 16384 };

/* Usable pages between two guard pages. They stay mapped when released, to be used again. */
typedef struct mapping {
    unsigned char *start;
    size_t size;
} mapping;

static mapping mappings[MAX_BUFFERS];
static size_t in_use;

static _Noreturn void give_up(const char *reason)
{
    fprintf(stderr, "guarded_alloc: %s\n", reason);
    abort();
}

static void remap(mapping *pages, size_t size)
{
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    if (pages->start) munmap(pages->start - page, pages->size + 2 * page);
    pages->size = (size / page + 1) * page;
    unsigned char *all =
        mmap(NULL, pages->size + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (all == MAP_FAILED || mprotect(all + page, pages->size, PROT_READ | PROT_WRITE) != 0)
        give_up("out of memory");
    pages->start = all + page;
}

void *guarded_alloc(size_t size)
{
    if (in_use == MAX_BUFFERS) give_up("too many buffers; call guarded_release");
    mapping *pages = &mappings[in_use++];
    if (!pages->start || pages->size < size) remap(pages, size);
    return memset(pages->start + pages->size - size, GUARDED_FILL, size);
}

void *guarded_copy(const void *source, size_t size)
{
    void *copy = guarded_alloc(size);
    return size ? memcpy(copy, source, size) : copy;
}

size_t guarded_mark(void) { return in_use; }

void guarded_release(size_t mark) { in_use = mark; }
