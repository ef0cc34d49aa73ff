/* How a pixel mask keeps its bits, and the loops that read them a word or a vector at a time. */
#ifndef GRAZE_SPRITES_BITMAP_H
#define GRAZE_SPRITES_BITMAP_H

#include "graze/pixel_mask.h"
#include "kernels/lanes/lanes.h"

/* Columns x0 to x1 - 1 of rows y0 to y1 - 1. */
typedef struct pixel_rect {
    uint16_t x0, y0, x1, y1;
} pixel_rect;

/* Words before and after the strips, so that a vector may start or end at any row. */
enum { STRIP_MARGIN = 16 };

struct graze_pixel_mask {
    /* Strips of 32 columns, one after another. A strip has a word for each row, with its first
     * column in bit 0, so one load fetches as many rows as there are lanes. NULL if in place. */
    const uint32_t *strips;
    /* In place: the byte that holds the first pixel, as its bit number `first_bit`. */
    const uint8_t *packed;
    int32_t stride;
    uint8_t first_bit;
    bool top_bit_first;
    uint16_t width, height;
    pixel_rect solid; /* all 0 if nothing is */
    graze_real origin_x, origin_y;
};

KERNEL bool pixel_rect_is_empty(pixel_rect r) { return r.x0 >= r.x1 || r.y0 >= r.y1; }

KERNEL pixel_rect pixel_rect_of(uint32_t x0, uint32_t y0, uint32_t x1, uint32_t y1)
{
    return (pixel_rect){(uint16_t)x0, (uint16_t)y0, (uint16_t)x1, (uint16_t)y1};
}

/* `count` pixels, 1 to 32, from column x of a mask in place. It reads no byte but theirs. */
uint32_t gz_packed_word(const graze_pixel_mask *image, uint32_t x, uint32_t y, uint32_t count);

/* The pixels of one sort within a rectangle. */
typedef struct pixel_scan {
    pixel_rect bounds; /* empty if there are none */
    bool full;         /* whether they fill those bounds; it may be false even so */
} pixel_scan;

/* Rectangles of one size in two masks, laid on each other with a's perhaps mirrored. */
typedef struct pixel_overlay {
    const graze_pixel_mask *a, *b;
    uint32_t a_x, a_y, b_x, b_y, width, height;
    bool flip_x, flip_y;
} pixel_overlay;

enum { SIDE_MIN_X = 1, SIDE_MIN_Y = 2, SIDE_MAX_X = 4, SIDE_MAX_Y = 8 };

/* A rectangle of one mask, and where it falls among the columns and rows of another. Neither mask
 * may be in place. */
typedef struct pixel_mapping {
    const graze_pixel_mask *from, *onto;
    pixel_rect from_rect, onto_rect;
    graze_real corner[2];          /* the min one of `from_rect` */
    graze_real across[2], down[2]; /* the steps to the next column and row */
    graze_real travel[2];          /* the pixels cover all that they pass on the way */
    graze_real margin;             /* they are grown by this, which may be negative */
    uint32_t shrunk_sides;         /* of their bounds, where they lose the margin instead */
    uint32_t cost;                 /* about how many words of `onto` all the runs would read */
} pixel_mapping;

typedef enum mapped_verdict { MAPPED_APART, MAPPED_OVERLAPPING, MAPPED_IN_DOUBT } mapped_verdict;

/* Rectangles must lie within their masks, and not be empty. */
typedef struct word_loops {
    pixel_scan (*scan)(const graze_pixel_mask *image, pixel_rect within, bool for_clear);
    /* Of the pixels that are solid in both: whether there are any, and how many. */
    bool (*any_shared)(const pixel_overlay *overlay);
    uint32_t (*count_shared)(const pixel_overlay *overlay);
    /* For a mapping with no travel, of which `sampled` pixels have been probed. It is spent. */
    mapped_verdict (*judge)(pixel_mapping *mapping, uint32_t sampled);
} word_loops;

extern const word_loops gz_word_loops_scalar, VARIANT(gz_word_loops);

/* Only the scalar loops can read a mask in place. */
KERNEL const word_loops *loops_for_mask(const word_loops *loops, const graze_pixel_mask *image)
{
    return image->strips ? loops : &gz_word_loops_scalar;
}

#endif
