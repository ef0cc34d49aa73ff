#include "kernels/sprites/bitmap.h"

static uint32_t reversed_byte(uint32_t byte)
{
    byte = (byte >> 4 | byte << 4) & 0xFF;
    byte = (byte >> 2 & 0x33) | (byte & 0x33) << 2;
    return (byte >> 1 & 0x55) | (byte & 0x55) << 1;
}

uint32_t gz_packed_word(const graze_pixel_mask *image, uint32_t x, uint32_t y, uint32_t count)
{
    x += image->first_bit;
    const uint8_t *byte = image->packed + (ptrdiff_t)y * image->stride + x / 8;
    uint32_t word = 0;
    for (uint32_t done = 0, skip = x % 8; done < count; done += 8 - skip, skip = 0, byte++)
        word |= (image->top_bit_first ? reversed_byte(*byte) : *byte) >> skip << done;
    return word;
}

uint32_t graze_pixel_mask_is_solid(const graze_pixel_mask *pixel_mask, int32_t column, int32_t row)
{
    uint32_t x = (uint32_t)column, y = (uint32_t)row;
    if (!pixel_mask || x >= pixel_mask->width || y >= pixel_mask->height) return 0;
    if (!pixel_mask->strips) return gz_packed_word(pixel_mask, x, y, 1) & 1;
    return pixel_mask->strips[x / 32 * pixel_mask->height + y] >> x % 32 & 1;
}

graze_status graze_pixel_mask_bounds(const graze_pixel_mask *pixel_mask, graze_pixel_rect *bounds)
{
    if (!pixel_mask || !bounds) return GRAZE_NULL_POINTER;
    pixel_rect r = pixel_mask->solid;
    *bounds = (graze_pixel_rect){r.x0, r.y0, (uint32_t)(r.x1 - r.x0), (uint32_t)(r.y1 - r.y0)};
    return GRAZE_OK;
}
