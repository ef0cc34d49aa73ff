/* Pixel masks: the solid pixels of an image, a bit each, shared by any number of sprites.
 *
 * One rule maps pixels to the world. The pixel in column i and row j is the square from (i, j) to
 * (i + 1, j + 1). A negative scale mirrors the image within its own frame. Then the mask's origin
 * is put at the sprite's position, and the squares are scaled and turned about it. A sprite is the
 * union of its solid squares: nothing is rounded to whole pixels, and no order of a and b matters.
 *
 * Scales of both 0 mean 1, as NULL columns do. A sprite is bad if just one scale is 0, if a number
 * is not finite, or if its mask has no solid pixel. */
#ifndef GRAZE_PIXEL_MASK_H
#define GRAZE_PIXEL_MASK_H

#include "results.h"
#include "shapes.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The most columns, and the most rows, of one mask. Its image may be larger. */
#define GRAZE_MAX_PIXEL_MASK_SIDE 8192u

/* How an image stores whether each pixel is solid. */
typedef enum graze_pixel_format {
    GRAZE_PIXELS_RGBA = 0,     /* four bytes a pixel, alpha last; so BGRA too */
    GRAZE_PIXELS_ARGB = 1,     /* four bytes a pixel, alpha first */
    GRAZE_PIXELS_ALPHA = 2,    /* one byte a pixel */
    GRAZE_PIXELS_MSB_BITS = 3, /* one bit a pixel, 1 for solid, the first in a byte's top bit */
    GRAZE_PIXELS_LSB_BITS = 4  /* likewise, the first in its bottom bit */
} graze_pixel_format;

/* Columns x to x + width - 1 of rows y to y + height - 1. */
typedef struct graze_pixel_rect {
    uint32_t x, y, width, height;
} graze_pixel_rect;

/* The image that a mask is made from. */
typedef struct graze_pixel_mask_desc {
    const void *pixels;      /* row 0 of the image */
    uint32_t width, height;  /* of the image */
    int32_t stride;          /* bytes from a row to the next; 0 is the fewest, negative goes back */
    graze_pixel_rect source; /* the part of an atlas to take; all 0 is the whole image */
    graze_real origin_x, origin_y; /* in pixels, from the min corner of `source` */
    uint8_t format;                /* a graze_pixel_format */
    uint8_t min_alpha;             /* the least alpha that is solid; 0 means 21 */
    uint8_t in_place; /* for bits: no copy is made, so `pixels` must last and not change */
    uint8_t reserved_flag;
    uint32_t reserved[4];
} graze_pixel_mask_desc;

/* The bytes for a mask whose `source` has this size, and for any mask in place. */
#define GRAZE_PIXEL_MASK_SIZE(width, height)                                                       \
    (((size_t)(width) + 31) / 32 * 4 * (size_t)(height) + 128 + GRAZE_PIXEL_MASK_IN_PLACE_SIZE)
#define GRAZE_PIXEL_MASK_IN_PLACE_SIZE (48 + 4 * sizeof(void *))

/* Whichever of those applies, or 0 if graze_pixel_mask_init would refuse `desc`. */
GRAZE_API size_t graze_pixel_mask_size(const graze_pixel_mask_desc *desc);

/* Makes a mask in `memory`, which needs no alignment and must not move. It reads only the bytes
 * of `source`. Errors: GRAZE_NULL_POINTER; GRAZE_OUT_OF_RANGE if `source` is not within the image;
 * GRAZE_TOO_LARGE past GRAZE_MAX_PIXEL_MASK_SIDE; GRAZE_NO_MEMORY; and GRAZE_BAD_VALUE for a size
 * of 0, a stride shorter than a row, an origin further off than that limit, or bytes in place. */
GRAZE_API graze_status graze_pixel_mask_init(void *memory, size_t size,
                                             const graze_pixel_mask_desc *desc,
                                             const graze_pixel_mask **pixel_mask);

/* The same over malloc. Destroy takes only what create gave, or NULL. */
GRAZE_API graze_status graze_pixel_mask_create(const graze_pixel_mask_desc *desc,
                                               const graze_pixel_mask **pixel_mask);
GRAZE_API void graze_pixel_mask_destroy(const graze_pixel_mask *pixel_mask);

/* The mask less its empty margins, which gives a sprite its bounds; all 0 if nothing is solid.
 * Here and below, columns and rows count from the min corner of `source`, before any flip.
 * Errors: GRAZE_NULL_POINTER. */
GRAZE_API graze_status graze_pixel_mask_bounds(const graze_pixel_mask *pixel_mask,
                                               graze_pixel_rect *bounds);

/* 1 for a solid pixel; 0 for a clear one, one outside the mask, or a NULL mask. */
GRAZE_API uint32_t graze_pixel_mask_is_solid(const graze_pixel_mask *pixel_mask, int32_t column,
                                             int32_t row);

/* The two calls below pair shapes and fail as those of collide.h do. They write a row for every
 * test, and give GRAZE_FULL if `capacity` is less. `sprites` may be a mixed set, whose other kinds
 * miss; so may the second set. */

/* The first solid pixel that each point meets as both move, by the rules of graze_sweep. A point
 * that stays still on its sprite gives the pixel that contains it. A miss gives -1, -1. */
GRAZE_API graze_status graze_first_pixel(const graze_shapes *sprites, const graze_shapes *points,
                                         const graze_pairs *list, const graze_options *options,
                                         int32_t *column, int32_t *row, uint32_t capacity);

/* The area that each sprite shares with a shape of any kind, in square world units, up to
 * GRAZE_REAL_MAX. Round edges are followed to within 0.2% of their radius. */
GRAZE_API graze_status graze_overlap_area(const graze_shapes *sprites, const graze_shapes *others,
                                          const graze_pairs *list, const graze_options *options,
                                          graze_real *area, uint32_t capacity);

#ifdef __cplusplus
}
#endif

#endif
