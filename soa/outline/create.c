/* Outlines over malloc, in a file of their own so that firmware need not link it. */
#include "soa/create.h"
#include "kernels/shape/outline.h"

graze_status graze_outline_create(const graze_real *x, const graze_real *y, uint32_t count,
                                  const graze_outline **outline)
{
    void *memory;
    size_t size = graze_outline_size(count);
    TRY(allocate_block(size, &memory));
    return keep_block_if_ok(memory, graze_outline_init(memory, size, x, y, count, outline));
}

graze_status graze_outline_create_scaled(const graze_outline *source, graze_real scale_x,
                                         graze_real scale_y, const graze_outline **outline)
{
    if (!source) return GRAZE_NULL_POINTER;
    void *memory;
    size_t size = graze_outline_size(source->point_count);
    TRY(allocate_block(size, &memory));
    return keep_block_if_ok(
        memory, graze_outline_init_scaled(memory, size, source, scale_x, scale_y, outline));
}

void graze_outline_destroy(const graze_outline *outline) { free((void *)outline); }
