/* A binary max-heap over rows that lie in the caller's columns: for keeping the lowest rows of an
 * output that is too small, and for heapsort.  */
#ifndef GRAZE_SUPPORT_HEAP_H
#define GRAZE_SUPPORT_HEAP_H

#include "kernels/support/compiler.h"

typedef struct heap_order {
    bool (*is_before)(const void *rows, uint32_t one, uint32_t other);
    void (*swap)(const void *rows, uint32_t one, uint32_t other);
} heap_order;

/* Moves a row down to its place among the first `count`. */
KERNEL void sift_down(heap_order order, const void *rows, uint32_t count, uint32_t at)
{
    for (uint32_t child; at < count / 2; at = child) {
        child = 2 * at + 1;
        child += child + 1 < count && order.is_before(rows, child, child + 1);
        if (!order.is_before(rows, at, child)) break;
        order.swap(rows, at, child);
    }
}

/* Moves a row up to its place. */
KERNEL void sift_up(heap_order order, const void *rows, uint32_t at)
{
    for (; at > 0 && order.is_before(rows, (at - 1) / 2, at); at = (at - 1) / 2)
        order.swap(rows, at, (at - 1) / 2);
}

/* `sift` is sift_down for one order. */
typedef void heap_sifter(const void *rows, uint32_t count, uint32_t at);

KERNEL void make_heap(heap_sifter sift, const void *rows, uint32_t count)
{
    for (uint32_t at = count / 2; at-- > 0;) sift(rows, count, at);
}

KERNEL void heapsort_rows(heap_order order, heap_sifter sift, const void *rows, uint32_t count)
{
    make_heap(sift, rows, count);
    while (count > 1) {
        order.swap(rows, 0, --count);
        sift(rows, count, 0);
    }
}

#endif
