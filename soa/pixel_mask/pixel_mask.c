/* Making a pixel mask from an image. */
#include "kernels/sprites/bitmap.h"
#include "soa/arena.h"

enum { DEFAULT_MIN_ALPHA = 21 };

_Static_assert(sizeof(graze_pixel_mask) + STRUCT_ALIGNMENT <= GRAZE_PIXEL_MASK_IN_PLACE_SIZE,
               "the public size has room for the header, wherever the memory starts");
_Static_assert(GRAZE_PIXEL_MASK_SIZE(0, 0) - GRAZE_PIXEL_MASK_IN_PLACE_SIZE >=
                       2 * sizeof(uint32_t) * STRIP_MARGIN &&
                   STRIP_MARGIN >= MAX_LANES,
               "the public size has room for a vector at each end of the strips");

static uint32_t bits_per_pixel(uint32_t format)
{
    if (format == GRAZE_PIXELS_ALPHA) return 8;
    return format < GRAZE_PIXELS_ALPHA ? 32 : 1;
}

static bool origin_is_near(graze_real origin)
{
    graze_real most = graze_real_from_int(GRAZE_MAX_PIXEL_MASK_SIDE);
    return origin >= -most && origin <= most;
}

static bool mask_options_are_allowed(const graze_pixel_mask_desc *desc)
{
    return !desc->reserved_flag && RESERVED_IS_ZERO(desc) &&
           desc->format <= GRAZE_PIXELS_LSB_BITS &&
           (!desc->in_place || bits_per_pixel(desc->format) == 1) &&
           origin_is_near(desc->origin_x) && origin_is_near(desc->origin_y);
}

static graze_status resolve_stride(graze_pixel_mask_desc *desc)
{
    uint64_t row = ((uint64_t)desc->width * bits_per_pixel(desc->format) + 7) / 8;
    if (row > INT32_MAX) return GRAZE_TOO_LARGE;
    if (desc->stride == 0) desc->stride = (int32_t)row;
    uint64_t step = (uint64_t)(desc->stride < 0 ? -(int64_t)desc->stride : desc->stride);
    if (step < row) return GRAZE_BAD_VALUE;
    return step * desc->height > PTRDIFF_MAX ? GRAZE_TOO_LARGE : GRAZE_OK;
}

/* Checks a description, and copies it with its defaults filled in. */
static graze_status resolve_mask_desc(const graze_pixel_mask_desc *given,
                                      graze_pixel_mask_desc *desc)
{
    if (!given || !given->pixels) return GRAZE_NULL_POINTER;
    *desc = *given;
    graze_pixel_rect *source = &desc->source;
    if (!(source->x | source->y | source->width | source->height))
        *source = (graze_pixel_rect){0, 0, desc->width, desc->height};
    if (!desc->min_alpha) desc->min_alpha = DEFAULT_MIN_ALPHA;

    if (!mask_options_are_allowed(desc) || !source->width || !source->height)
        return GRAZE_BAD_VALUE;
    if ((uint64_t)source->x + source->width > desc->width ||
        (uint64_t)source->y + source->height > desc->height)
        return GRAZE_OUT_OF_RANGE;
    if (greater(source->width, source->height) > GRAZE_MAX_PIXEL_MASK_SIDE) return GRAZE_TOO_LARGE;
    return resolve_stride(desc);
}

static size_t bytes_for_mask(const graze_pixel_mask_desc *desc)
{
    return desc->in_place ? GRAZE_PIXEL_MASK_IN_PLACE_SIZE
                          : GRAZE_PIXEL_MASK_SIZE(desc->source.width, desc->source.height);
}

size_t graze_pixel_mask_size(const graze_pixel_mask_desc *desc)
{
    IN_DEFAULT_FLOAT_MODE_AS(size_t, graze_pixel_mask_size(desc));
    graze_pixel_mask_desc resolved;
    return resolve_mask_desc(desc, &resolved) == GRAZE_OK ? bytes_for_mask(&resolved) : 0;
}

/* A mask that points at the source's first pixel, whatever its format. */
static graze_pixel_mask mask_over_source(const graze_pixel_mask_desc *desc)
{
    uint64_t first_bit = (uint64_t)desc->source.x * bits_per_pixel(desc->format);
    const uint8_t *row = (const uint8_t *)desc->pixels + (ptrdiff_t)desc->source.y * desc->stride;
    return (graze_pixel_mask){.packed = row + first_bit / 8,
                              .stride = desc->stride,
                              .first_bit = (uint8_t)(first_bit % 8),
                              .top_bit_first = desc->format == GRAZE_PIXELS_MSB_BITS,
                              .width = (uint16_t)desc->source.width,
                              .height = (uint16_t)desc->source.height,
                              .origin_x = desc->origin_x,
                              .origin_y = desc->origin_y};
}

static uint32_t word_of_source(const graze_pixel_mask *image, const graze_pixel_mask_desc *desc,
                               uint32_t x, uint32_t y)
{
    uint32_t count = lesser(image->width - x, 32), word = 0;
    size_t step = bits_per_pixel(desc->format) / 8;
    if (step == 0) return gz_packed_word(image, x, y, count);
    const uint8_t *alpha = image->packed + (ptrdiff_t)y * image->stride + x * step +
                           (desc->format == GRAZE_PIXELS_RGBA ? 3 : 0);
    for (uint32_t k = 0; k < count; k++)
        word |= (uint32_t)(alpha[k * step] >= desc->min_alpha) << k;
    return word;
}

static void copy_to_strips(graze_pixel_mask *image, const graze_pixel_mask_desc *desc)
{
    uint32_t *margin = (uint32_t *)(image + 1), *strips = margin + STRIP_MARGIN;
    size_t words = (image->width + (size_t)31) / 32 * image->height;
    memset(margin, 0, STRIP_MARGIN * sizeof *margin);
    memset(strips + words, 0, STRIP_MARGIN * sizeof *margin);
    for (uint32_t y = 0; y < image->height; y++)
        for (uint32_t x = 0; x < image->width; x += 32)
            strips[x / 32 * image->height + y] = word_of_source(image, desc, x, y);
    image->strips = strips;
    image->packed = NULL;
}

graze_status graze_pixel_mask_init(void *memory, size_t size, const graze_pixel_mask_desc *desc,
                                   const graze_pixel_mask **pixel_mask)
{
    IN_DEFAULT_FLOAT_MODE(graze_pixel_mask_init(memory, size, desc, pixel_mask));
    graze_pixel_mask_desc resolved;
    TRY(resolve_mask_desc(desc, &resolved));
    TRY(check_memory(memory, size, bytes_for_mask(&resolved), pixel_mask));

    unsigned char *next = memory;
    graze_pixel_mask *image = arena_take(&next, sizeof *image, STRUCT_ALIGNMENT);
    *image = mask_over_source(&resolved);
    if (!resolved.in_place) copy_to_strips(image, &resolved);
    pixel_rect whole = {0, 0, image->width, image->height};
    pixel_rect solid = gz_word_loops_scalar.scan(image, whole, false).bounds;
    if (!pixel_rect_is_empty(solid)) image->solid = solid;
    *pixel_mask = image;
    return GRAZE_OK;
}
