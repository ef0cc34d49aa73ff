/* Buffers that end at a page which cannot be read or written, so that one byte too far crashes.
 * They form a stack, for one thread. A test need release them only if it makes thousands. */
#ifndef TESTS_SUPPORT_GUARDED_H
#define TESTS_SUPPORT_GUARDED_H

#include <stddef.h>

/* What a new buffer is filled with. */
#define GUARDED_FILL 0xA5

/* Never NULL, even for a size of 0. Its end is aligned, so an array of any type is too. */
void *guarded_alloc(size_t size);
void *guarded_copy(const void *source, size_t size);

/* Releasing a mark gives back every buffer made since it was taken. */
size_t guarded_mark(void);
void guarded_release(size_t mark);

#endif
