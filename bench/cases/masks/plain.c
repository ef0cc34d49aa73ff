/* Pixel tests as games write them, with the work that can leave the inner loop taken out of it.
 * They look at one point of each pixel, so they miss slivers that the library finds. */
#include "masks.h"

#include <math.h>

enum { CLEAR_UP_TO = 20 };

static int least(int a, int b) { return a < b ? a : b; }
static int most(int a, int b) { return a > b ? a : b; }

typedef struct whole_box {
    int x0, y0, x1, y1;
} whole_box;

/* The screen pixels whose centres an unturned sprite covers. */
static whole_box screen_box(const plain_sprite *s)
{
    float half_x = fabsf(s->scale_x) * (float)s->image->width / 2;
    float half_y = fabsf(s->scale_y) * (float)s->image->height / 2;
    return (whole_box){(int)floorf(s->x - half_x + 0.5F), (int)floorf(s->y - half_y + 0.5F),
                       (int)floorf(s->x + half_x + 0.5F), (int)floorf(s->y + half_y + 0.5F)};
}

static whole_box shared_box(whole_box a, whole_box b)
{
    return (whole_box){most(a.x0, b.x0), most(a.y0, b.y0), least(a.x1, b.x1), least(a.y1, b.y1)};
}

static const uint8_t *pixel_on_screen(const plain_sprite *s, whole_box box, int x, int y)
{
    int column = s->scale_x < 0 ? box.x1 - 1 - x : x - box.x0;
    int row = s->scale_y < 0 ? box.y1 - 1 - y : y - box.y0;
    return &s->image->alpha[row * s->image->width + column];
}

bool plain_aligned(const plain_sprite *a, const plain_sprite *b)
{
    whole_box a_box = screen_box(a), b_box = screen_box(b), both = shared_box(a_box, b_box);
    ptrdiff_t a_step = a->scale_x < 0 ? -1 : 1, b_step = b->scale_x < 0 ? -1 : 1;
    for (int y = both.y0; y < both.y1 && both.x0 < both.x1; y++) {
        const uint8_t *a_row = pixel_on_screen(a, a_box, both.x0, y);
        const uint8_t *b_row = pixel_on_screen(b, b_box, both.x0, y);
        for (int k = 0; k < both.x1 - both.x0; k++)
            if (a_row[k * a_step] > CLEAR_UP_TO && b_row[k * b_step] > CLEAR_UP_TO) return true;
    }
    return false;
}

/* A walk along one axis of an image, a screen pixel at a time, in 65,536ths of a pixel. */
typedef struct stepper {
    int at, step;
} stepper;

static stepper stepper_from(int first, int box_first, int box_end, int size, float scale)
{
    int step = size * 65536 / (box_end - box_first), at = (first - box_first) * step + step / 2;
    return scale < 0 ? (stepper){size * 65536 - 1 - at, -step} : (stepper){at, step};
}

bool plain_scaled(const plain_sprite *a, const plain_sprite *b)
{
    whole_box a_box = screen_box(a), b_box = screen_box(b), both = shared_box(a_box, b_box);
    stepper a_x = stepper_from(both.x0, a_box.x0, a_box.x1, a->image->width, a->scale_x);
    stepper a_y = stepper_from(both.y0, a_box.y0, a_box.y1, a->image->height, a->scale_y);
    stepper b_x = stepper_from(both.x0, b_box.x0, b_box.x1, b->image->width, b->scale_x);
    stepper b_y = stepper_from(both.y0, b_box.y0, b_box.y1, b->image->height, b->scale_y);
    for (int y = both.y0; y < both.y1; y++, a_y.at += a_y.step, b_y.at += b_y.step) {
        const uint8_t *a_row = &a->image->alpha[(a_y.at >> 16) * a->image->width];
        const uint8_t *b_row = &b->image->alpha[(b_y.at >> 16) * b->image->width];
        for (int x = both.x0, i = a_x.at, j = b_x.at; x < both.x1;
             x++, i += a_x.step, j += b_x.step)
            if (a_row[i >> 16] > CLEAR_UP_TO && b_row[j >> 16] > CLEAR_UP_TO) return true;
    }
    return false;
}

typedef struct place {
    float x, y;
} place;

/* From a point of one image to the same point of the other. */
static place carried(const plain_sprite *from, const plain_sprite *to, float column, float row)
{
    float u = (column - (float)from->image->width / 2) * from->scale_x;
    float v = (row - (float)from->image->height / 2) * from->scale_y;
    float x = from->x - to->x + from->cosine * u - from->sine * v;
    float y = from->y - to->y + from->sine * u + from->cosine * v;
    return (place){(to->cosine * x + to->sine * y) / to->scale_x + (float)to->image->width / 2,
                   (to->cosine * y - to->sine * x) / to->scale_y + (float)to->image->height / 2};
}

/* The pixels of a that lie within the box round b's corners. */
static whole_box pixels_under(const plain_sprite *a, const plain_sprite *b)
{
    whole_box box = {a->image->width, a->image->height, 0, 0};
    for (int k = 0; k < 4; k++) {
        place p =
            carried(b, a, k & 1 ? (float)b->image->width : 0, k & 2 ? (float)b->image->height : 0);
        box = (whole_box){least(box.x0, (int)p.x), least(box.y0, (int)p.y),
                          most(box.x1, (int)p.x + 1), most(box.y1, (int)p.y + 1)};
    }
    return shared_box(box, (whole_box){0, 0, a->image->width, a->image->height});
}

bool plain_rotated(const plain_sprite *a, const plain_sprite *b)
{
    whole_box box = pixels_under(a, b);
    float x0 = (float)box.x0 + 0.5F, y0 = (float)box.y0 + 0.5F;
    place start = carried(a, b, x0, y0), right = carried(a, b, x0 + 1, y0),
          down = carried(a, b, x0, y0 + 1);
    int across_x = (int)((right.x - start.x) * 65536),
        across_y = (int)((right.y - start.y) * 65536);
    int down_x = (int)((down.x - start.x) * 65536), down_y = (int)((down.y - start.y) * 65536);
    int row_x = (int)(start.x * 65536), row_y = (int)(start.y * 65536);
    unsigned width = (unsigned)b->image->width, height = (unsigned)b->image->height;
    for (int y = box.y0; y < box.y1; y++, row_x += down_x, row_y += down_y) {
        const uint8_t *a_row = &a->image->alpha[y * a->image->width];
        for (int x = box.x0, u = row_x, v = row_y; x < box.x1; x++, u += across_x, v += across_y) {
            unsigned column = (unsigned)u >> 16, row = (unsigned)v >> 16;
            if (a_row[x] > CLEAR_UP_TO && column < width && row < height &&
                b->image->alpha[row * width + column] > CLEAR_UP_TO)
                return true;
        }
    }
    return false;
}
