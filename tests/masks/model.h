/* Sprites for tests, and an oracle that takes them a pixel at a time. */
#ifndef TESTS_MASKS_MODEL_H
#define TESTS_MASKS_MODEL_H

#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <graze/graze.h>

typedef struct picture {
    int width, height;
    double origin_x, origin_y;
    uint8_t *alpha;
} picture;

picture blank_picture(int width, int height);

/* Rows from y = 0, parted by spaces, with # for a solid pixel. */
picture picture_of(const char *rows);

/* Noise, boxes or a few dots, with at least one solid pixel. */
picture random_picture(rng *random, int width, int height);

/* The same, with sides round the ends of words and vectors. */
picture awkward_picture(rng *random);

bool is_solid(const picture *p, int column, int row);

/* The assets of the running test: a mask for each picture shown, and one concave outline. */
const graze_assets *test_assets(void);
const picture *picture_in(const graze_shape *sprite);
void forget_pictures(void);

/* Makes a mask that ends at a guard page, either copied or in place, and a sprite of it. */
graze_shape sprite_of(picture p, bool in_place, double x, double y);

graze_shape scaled(graze_shape sprite, double x, double y);
graze_shape turned(graze_shape shape, double degrees);
graze_shape segment_shape(double x0, double y0, double x1, double y1);

/* The outline is the square (-4, -4) to (4, 4), less the quarter at +x, -y. */
graze_shape notched_square(double x, double y);

/* A sprite of up to `side` pixels each way, and a shape of any kind, near (0, 0) and moving. If
 * `whole`, they keep to numbers that are exact, and often touch. */
graze_shape random_sprite(rng *random, int side, bool whole);
graze_shape random_partner(rng *random, int side, bool whole);
graze_shape awkward_sprite(rng *random, bool whole);

/* The library's answers for one pair, on which every backend must agree. */
bool overlaps(graze_shape a, graze_shape b, bool touching);
bool contains(graze_shape a, graze_shape b);
hit_row contact_of(graze_shape a, graze_shape b, bool touching);
hit_row sweep_of(graze_shape a, graze_shape b, bool touching);
double area_of(graze_shape sprite, graze_shape other);

typedef struct pixel {
    int32_t column, row;
} pixel;

pixel first_pixel_of(graze_shape sprite, graze_shape point);

/* Convex pieces that make up a shape. */
typedef struct pieces {
    oracle_shape *piece;
    uint32_t count;
} pieces;

typedef enum piece_choice {
    SOLID_PIXELS,
    SOLID_BLOCKS, /* and every solid block up to 2 x 2, so that seams are inside something */
    CLEAR_BLOCKS  /* likewise all that is not solid, out to far beyond the mask */
} piece_choice;

pieces pieces_of(const graze_shape *shape, piece_choice choice);
void free_pieces(pieces p);

/* Columns x0 to x1 and rows y0 to y1 of a sprite's picture, in the world. */
oracle_shape oracle_pixels(const graze_shape *sprite, int x0, int y0, int x1, int y1);

/* Whether the bounds of the ground that two pieces cover are within 0.1 of each other. */
bool pieces_are_near(const oracle_shape *a, const oracle_shape *b, bool moving);

/* The greatest depth of one piece in another; beyond 0.1 either way, only its sign is right. */
double depth_between(const graze_shape *a, piece_choice a_choice, const graze_shape *b,
                     piece_choice b_choice);

/* What rounding may hide, in scenes that are not exact. */
#define SLACK 0.003

#define PAIR_FORMAT "trial %d\na: %s\nb: %s"
#define PAIR_TEXT(trial, a, b) trial, shape_text(&(a)).text, shape_text(&(b)).text

#endif
