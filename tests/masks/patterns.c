/* Sprites whose pixels are mapped onto each other's: scaled, turned, or dithered so that they mesh.
 * A mask in place takes none of those short cuts, so it shows what the search alone would give. */
#include "model.h"

#include <string.h>

/* A dot every `period` pixels, or with a period of 1 a checkerboard. */
static picture dither(int width, int height, int period)
{
    picture p = blank_picture(width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (period == 1 ? (x + y) % 2 == 0 : x % period == 0 && y % period == 0)
                p.alpha[y * width + x] = 255;
    return p;
}

static graze_shape with_mask_of(graze_shape sprite, graze_shape other)
{
    sprite.asset = other.asset;
    return sprite;
}

/* Often on whole numbers or nearly upright, where pixels touch or all but touch. */
static graze_shape random_pose(rng *random, int side, double unit)
{
    bool whole = random_one_in(random, 2);
    double place[2], size[2];
    for (int k = 0; k < 2; k++) {
        place[k] = random_between(random, -side / 2.0, side / 2.0);
        size[k] = random_one_in(random, 2) ? 0 : random_between(random, -2, 2);
        if (whole) place[k] = round(place[k]), size[k] = round(size[k]);
        size[k] = exp2(size[k]) * (random_one_in(random, 3) ? -unit : unit);
    }
    graze_shape sprite = {
        .kind = GRAZE_SPRITE, .x0 = to_real(place[0] * unit), .y0 = to_real(place[1] * unit)};
    double angle = 90.0 * random_below(random, 4);
    if (!whole) angle += exp2(random_between(random, -12, 7));
    sprite = scaled(sprite, size[0], size[1]);
    return random_one_in(random, 2) ? sprite : turned(sprite, angle);
}

enum { POSES = 150 };

static void overlap_poses(graze_shape rows[2][POSES], const graze_shape masks[2],
                          graze_options options, uint32_t bits[GRAZE_BIT_WORDS(POSES)])
{
    graze_shapes views[2];
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < POSES; i++) rows[side][i].asset = masks[side].asset;
        views[side] = columns_of(GRAZE_SPRITE, rows[side], POSES);
        views[side].assets = test_assets();
    }
    cr_assert_eq(
        graze_overlap_bits(&views[0], &views[1], NULL, &options, bits, GRAZE_BIT_WORDS(POSES)),
        GRAZE_OK);
}

Test(patterns, batches_under_any_transform_agree_with_the_search)
{
    static const double pixels[] = {1, 1, 3, 0.1, 1.0 / 32};
    rng random = {17};
    int hits = 0;
    for (int trial = 0; trial < 60; trial++, forget_pictures()) {
        int side = random_int(&random, 4, 100);
        graze_shape copied[2], in_place[2], rows[2][POSES];
        for (int k = 0; k < 2; k++) {
            int height = random_int(&random, 1, side);
            picture p = trial % 3 ? random_picture(&random, side, height)
                                  : dither(side, height, random_int(&random, 1, 9));
            p.origin_x = floor(side / 2.0), p.origin_y = floor(height / 2.0);
            copied[k] = sprite_of(p, false, 0, 0), in_place[k] = sprite_of(p, true, 0, 0);
            for (int i = 0; i < POSES; i++)
                rows[k][i] = random_pose(&random, side, pixels[trial % 5]);
        }
        uint32_t wanted[GRAZE_BIT_WORDS(POSES)], got[COUNT_OF(wanted)];
        graze_options options = {.touching = random_one_in(&random, 2)};
        overlap_poses(rows, in_place, options, wanted);
        FOR_EACH_BACKEND(backend) {
            options.backend = backend;
            overlap_poses(rows, copied, options, got);
            for (int i = 0; i < POSES; i++)
                cr_assert_eq(got[i / 32] >> i % 32 & 1, wanted[i / 32] >> i % 32 & 1, PAIR_FORMAT,
                             PAIR_TEXT(trial, rows[0][i], rows[1][i]));
        }
        for (int i = 0; i < POSES; i++) hits += (int)(wanted[i / 32] >> i % 32 & 1);
    }
    cr_assert(hits > 1000 && hits < 8000, "%d hits", hits);
}

Test(patterns, small_turned_sprites_match_the_oracle)
{
    rng random = {18};
    int hits = 0;
    for (int trial = 0; trial < 600; trial++, forget_pictures()) {
        graze_shape pair[2];
        for (int k = 0; k < 2; k++)
            pair[k] =
                with_mask_of(random_pose(&random, 20, 1),
                             sprite_of(dither(36, 12, random_int(&random, 4, 9)), false, 0, 0));
        double depth = depth_between(&pair[0], SOLID_PIXELS, &pair[1], SOLID_PIXELS);
        if (fabs(depth) < SLACK) continue;
        cr_assert_eq(overlaps(pair[0], pair[1], false), depth > 0, PAIR_FORMAT,
                     PAIR_TEXT(trial, pair[0], pair[1]));
        hits += depth > 0;
    }
    cr_assert(hits > 60 && hits < 540, "%d hits", hits);
}

/* They are often whole pixels apart, and move along an axis or a diagonal. */
static void meshing_pair(rng *random, graze_shape *a, graze_shape *b)
{
    static const double pixels[] = {1, 1, 3, 0.1};
    double unit = pixels[random_below(random, COUNT_OF(pixels))], numbers[4];
    for (int k = 0; k < 4; k++) {
        numbers[k] = k > 1 && random_one_in(random, 3) ? 0 : random_int(random, -4, 4);
        if (random_one_in(random, 6)) numbers[k] += random_between(random, -1, 1);
        numbers[k] *= unit;
    }
    a->x0 = to_real(numbers[0]), a->y0 = to_real(numbers[1]);
    *a = with_motion(*a, numbers[2], numbers[3]);
    *a = scaled(*a, random_one_in(random, 4) ? -unit : unit, unit);
    *b = scaled(*b, unit, random_one_in(random, 4) ? -unit : unit);
    if (random_one_in(random, 4)) *b = turned(*b, 90.0 * random_below(random, 4));
}

Test(patterns, sweeps_of_meshing_dithers_agree_with_the_search)
{
    rng random = {19};
    int impacts = 0, misses = 0;
    for (int trial = 0; trial < 300; trial++, forget_pictures()) {
        picture p = dither(random_int(&random, 30, 44), 38, random_int(&random, 1, 5));
        p.origin_x = p.origin_y = 20;
        if (trial % 2) p.alpha[random_below(&random, 38 * (uint32_t)p.width)] = 255;
        graze_shape a = sprite_of(p, false, 0, 0), b = a, in_place = sprite_of(p, true, 0, 0);
        meshing_pair(&random, &a, &b);
        bool touching = random_one_in(&random, 4);
        hit_row got = sweep_of(a, b, touching);
        hit_row wanted = sweep_of(with_mask_of(a, in_place), b, touching);
        /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the bits are what must match */
        cr_assert(memcmp(&got, &wanted, sizeof got) == 0, "%s, not %s: " PAIR_FORMAT,
                  hit_text(&got).text, hit_text(&wanted).text, PAIR_TEXT(trial, a, b));
        impacts += got.outcome == GRAZE_HIT, misses += got.outcome == GRAZE_MISS;
    }
    cr_assert(impacts > 30 && misses > 15, "%d impacts, %d misses", impacts, misses);
}

Test(patterns, large_dithers_slide_through_each_other_until_a_pixel_is_in_the_way)
{
    picture dots = dither(300, 300, 2);
    graze_shape slider = with_motion(sprite_of(dots, false, -400, 1), 800, 0);
    cr_expect_eq(sweep_of(slider, sprite_of(dots, false, 0, 0), false).outcome, GRAZE_MISS);
    dots.alpha[201 * 300 + 99] = 255;
    hit_row hit = sweep_of(slider, sprite_of(dots, false, 0, 0), false);
    cr_expect(hit.outcome == GRAZE_HIT && hit.t == to_real(0.25) && hit.nx == to_real(-1) &&
                  hit.x == to_real(99) && hit.y == to_real(201.5),
              "%s", hit_text(&hit).text);
}

Test(patterns, meshed_checkerboards_meet_in_the_middle_of_all_their_faces)
{
    graze_shape board = sprite_of(dither(300, 200, 1), false, 0, 0), pushed = board;
    pushed.x0 = to_real(101);
    hit_row hit = sweep_of(with_motion(pushed, 0, 5), board, false);
    cr_expect(hit.outcome == GRAZE_HIT && hit.t == 0 && hit.ny == to_real(-1) &&
                  hit.x == to_real(200.5) && hit.y == to_real(100),
              "%s", hit_text(&hit).text);
}

Test(patterns, one_side_among_many_corners_gives_the_normal)
{
    picture dots = dither(200, 200, 4);
    graze_shape diagonal = with_motion(sprite_of(dots, false, 2, 2), 2, 2);
    dots.alpha[139 * 200 + 140] = 255;
    hit_row hit = sweep_of(diagonal, sprite_of(dots, false, 0, 0), false);
    cr_expect(hit.outcome == GRAZE_HIT && hit.t == to_real(0.5) && hit.nx == to_real(-1) &&
                  hit.x == to_real(140) && hit.y == to_real(139.5),
              "%s", hit_text(&hit).text);
}
