/* Pixel masks over malloc, in a file of their own so that firmware need not link it. */
#include "graze/pixel_mask.h"

#include "soa/create.h"

graze_status graze_pixel_mask_create(const graze_pixel_mask_desc *desc,
                                     const graze_pixel_mask **pixel_mask)
{
    /* A description that has no size still goes to init, which says what is wrong with it. */
    size_t size = graze_pixel_mask_size(desc);
    void *memory;
    TRY(allocate_block(size ? size : 1, &memory));
    return keep_block_if_ok(memory, graze_pixel_mask_init(memory, size, desc, pixel_mask));
}

/* Memory from malloc is aligned, so the mask is at its start. */
void graze_pixel_mask_destroy(const graze_pixel_mask *pixel_mask) { free((void *)pixel_mask); }
