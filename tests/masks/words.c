/* Masks of sizes round the ends of words and vectors, in batches, against a loop over pixels. */
#include "model.h"

static bool shows_at(const graze_shape *sprite, int x, int y)
{
    const picture *p = picture_in(sprite);
    return is_solid(p, sprite->x1 < 0 ? p->width - 1 - x : x,
                    sprite->y1 < 0 ? p->height - 1 - y : y);
}

/* The area shared by two unscaled sprites, and whether they so much as touch. */
static double shared_area(const graze_shape *a, const graze_shape *b, bool *touch)
{
    double gap_x = from_real(a->x0) - from_real(b->x0), gap_y = from_real(a->y0) - from_real(b->y0),
           area = 0;
    const picture *p = picture_in(a);
    *touch = false;
    for (int y = 0; y < p->height; y++)
        for (int x = 0; x < p->width; x++)
            for (int k = 0; k < 9 && shows_at(a, x, y); k++) {
                int i = x + (int)floor(gap_x) + k % 3 - 1, j = y + (int)floor(gap_y) + k / 3 - 1;
                double wide = 1 - fabs(x + gap_x - i), high = 1 - fabs(y + gap_y - j);
                if (wide < 0 || high < 0 || !shows_at(b, i, j)) continue;
                area += wide * high;
                *touch = true;
            }
    return area;
}

static graze_shape random_copy(rng *random, const graze_shape *sprites, uint32_t count)
{
    graze_shape s = sprites[random_below(random, count)];
    int steps = random_one_in(random, 2) ? 1 : 4;
    const picture *p = picture_in(&s);
    s.x0 = to_real((double)random_int(random, -steps * p->width, 0) / steps);
    s.y0 = to_real((double)random_int(random, -steps * p->height, 0) / steps);
    uint32_t flips = random_below(random, 4);
    return scaled(s, flips & 1 ? -1 : 1, flips & 2 ? -1 : 1);
}

enum { BATCH_ROWS = 301 };

static void check_batch(const graze_shape *a, const graze_shape *b, int trial)
{
    graze_shapes a_view = columns_of(GRAZE_SPRITE, a, BATCH_ROWS),
                 b_view = columns_of(GRAZE_SPRITE, b, BATCH_ROWS);
    a_view.assets = b_view.assets = test_assets();
    double wanted[BATCH_ROWS];
    bool touch[BATCH_ROWS];
    for (int i = 0; i < BATCH_ROWS; i++) wanted[i] = shared_area(&a[i], &b[i], &touch[i]);
    FOR_EACH_BACKEND(backend) {
        uint32_t deep[GRAZE_BIT_WORDS(BATCH_ROWS)], near[COUNT_OF(deep)];
        graze_real area[BATCH_ROWS];
        graze_options options = {.backend = backend};
        cr_assert_eq(graze_overlap_area(&a_view, &b_view, NULL, &options, area, BATCH_ROWS),
                     GRAZE_OK);
        cr_assert_eq(graze_overlap_bits(&a_view, &b_view, NULL, &options, deep, COUNT_OF(deep)),
                     GRAZE_OK);
        options.touching = 1;
        cr_assert_eq(graze_overlap_bits(&a_view, &b_view, NULL, &options, near, COUNT_OF(near)),
                     GRAZE_OK);
        for (int i = 0; i < BATCH_ROWS; i++)
            cr_assert(from_real(area[i]) == wanted[i] &&
                          (deep[i / 32] >> i % 32 & 1) == (wanted[i] > 0) &&
                          (near[i / 32] >> i % 32 & 1) == touch[i],
                      "%s, area %g: " PAIR_FORMAT, graze_backend_name(backend), wanted[i],
                      PAIR_TEXT(trial, a[i], b[i]));
    }
}

Test(words, unscaled_batches_match_a_loop_over_pixels)
{
    rng random = {5};
    for (int trial = 0; trial < 12; trial++, forget_pictures()) {
        graze_shape sprites[12], a[BATCH_ROWS], b[BATCH_ROWS];
        for (uint32_t k = 0; k < COUNT_OF(sprites); k++)
            sprites[k] = sprite_of(awkward_picture(&random), k == 0, 0, 0);
        for (int i = 0; i < BATCH_ROWS; i++) {
            a[i] = random_copy(&random, sprites, COUNT_OF(sprites));
            b[i] = random_copy(&random, sprites, COUNT_OF(sprites));
        }
        check_batch(a, b, trial);
    }
}

/* Overlap takes short cuts that area does not. These scales keep every number exact. */
Test(words, scaled_batches_hit_where_there_is_area)
{
    static const double scales[] = {0.125, 0.25, 0.5, 1, 1, 2, 4, 8};
    rng random = {16};
    for (int trial = 0; trial < 12; trial++, forget_pictures()) {
        graze_shape sprites[12], rows[2][BATCH_ROWS];
        for (uint32_t k = 0; k < COUNT_OF(sprites); k++)
            sprites[k] = sprite_of(awkward_picture(&random), k == 0, 0, 0);
        graze_shapes views[2];
        for (int side = 0; side < 2; side++) {
            for (int i = 0; i < BATCH_ROWS; i++) {
                graze_shape s = random_copy(&random, sprites, COUNT_OF(sprites));
                double x = from_real(s.x1) * scales[random_below(&random, COUNT_OF(scales))];
                double y = from_real(s.y1) * scales[random_below(&random, COUNT_OF(scales))];
                rows[side][i] = scaled(s, x, y);
            }
            views[side] = columns_of(GRAZE_SPRITE, rows[side], BATCH_ROWS);
            views[side].assets = test_assets();
        }
        graze_real area[BATCH_ROWS];
        cr_assert_eq(graze_overlap_area(&views[0], &views[1], NULL, NULL, area, BATCH_ROWS),
                     GRAZE_OK);
        FOR_EACH_BACKEND(backend) {
            uint32_t bits[GRAZE_BIT_WORDS(BATCH_ROWS)], hits = 0;
            graze_options options = {.backend = backend};
            cr_assert_eq(
                graze_overlap_bits(&views[0], &views[1], NULL, &options, bits, COUNT_OF(bits)),
                GRAZE_OK);
            for (int i = 0; i < BATCH_ROWS; i++) {
                bool hit = bits[i / 32] >> i % 32 & 1;
                cr_assert_eq(hit, area[i] > 0, PAIR_FORMAT,
                             PAIR_TEXT(trial, rows[0][i], rows[1][i]));
                hits += hit;
            }
            cr_assert_gt(hits, 5);
        }
    }
}

Test(words, every_transform_matches_the_oracle)
{
    rng random = {6};
    int hits = 0;
    for (int trial = 0; trial < 400; trial++, forget_pictures()) {
        bool whole = trial % 2;
        graze_shape a = awkward_sprite(&random, whole), b = random_partner(&random, 16, whole);
        double depth = depth_between(&a, SOLID_PIXELS, &b, SOLID_PIXELS);
        if (fabs(depth) < 4 * SLACK) continue;
        cr_assert_eq(overlaps(a, b, false), depth > 0, PAIR_FORMAT, PAIR_TEXT(trial, a, b));
        hits += depth > 0;
    }
    cr_assert_gt(hits, 60);
}
