/* Single shapes and slices. */
#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <graze/graze.h>

Test(views, makers_fill_the_fields_of_their_kind)
{
    const graze_shape made[] = {
        graze_point(1, 2),         graze_circle(1, 2, 5),        graze_box(1, 2, 3, 4),
        graze_segment(1, 2, 3, 4), graze_capsule(1, 2, 3, 4, 5), graze_rotated_box(1, 2, 3, 4),
        graze_polygon(1, 2, 6),    graze_sprite(1, 2, 6)};
    const graze_shape wanted[] = {
        {GRAZE_POINT, .x0 = 1, .y0 = 2},
        {GRAZE_CIRCLE, .x0 = 1, .y0 = 2, .radius = 5},
        {GRAZE_BOX, .x0 = 1, .y0 = 2, .x1 = 3, .y1 = 4},
        {GRAZE_SEGMENT, .x0 = 1, .y0 = 2, .x1 = 3, .y1 = 4},
        {GRAZE_CAPSULE, .x0 = 1, .y0 = 2, .x1 = 3, .y1 = 4, .radius = 5},
        {GRAZE_ROTATED_BOX, .x0 = 1, .y0 = 2, .x1 = 3, .y1 = 4},
        {GRAZE_POLYGON, .x0 = 1, .y0 = 2, .asset = 6},
        {GRAZE_SPRITE, .x0 = 1, .y0 = 2, .asset = 6},
    };
    cr_assert_arr_eq(made, wanted, sizeof wanted);
}

static graze_real reals[9][8];
static uint32_t words[3][8];
static uint8_t bytes[2][8];

static graze_shapes every_column(uint32_t first, uint32_t count)
{
    return (graze_shapes){GRAZE_MIXED,
                          count,
                          reals[0] + first,
                          reals[1] + first,
                          reals[2] + first,
                          reals[3] + first,
                          reals[4] + first,
                          reals[5] + first,
                          reals[6] + first,
                          reals[7] + first,
                          reals[8] + first,
                          words[0] + first,
                          words[1] + first,
                          words[2] + first,
                          bytes[0] + first,
                          bytes[1] + first,
                          NULL,
                          {NULL}};
}

Test(views, a_slice_moves_the_columns_that_are_there)
{
    graze_shapes view = every_column(0, 8), wanted = every_column(3, 5);
    cr_assert_eq(graze_slice(&view, 3, 5, &view), GRAZE_OK);
    cr_assert_arr_eq(&view, &wanted, sizeof view);

    graze_shapes points = graze_points(reals[0], reals[1], 8);
    wanted = graze_points(reals[0] + 8, reals[1] + 8, 0);
    cr_assert_eq(graze_slice(&points, 8, 0, &view), GRAZE_OK);
    cr_assert_arr_eq(&view, &wanted, sizeof view);
}

Test(views, a_slice_stays_within_its_set)
{
    graze_shapes view = every_column(0, 8), slice = {.count = 77};
    cr_assert_eq(graze_slice(&view, 3, 6, &slice), GRAZE_OUT_OF_RANGE);
    cr_assert_eq(graze_slice(&view, 9, 0, &slice), GRAZE_OUT_OF_RANGE);
    cr_assert_eq(graze_slice(&view, 2, UINT32_MAX, &slice), GRAZE_OUT_OF_RANGE);
    cr_assert_eq(graze_slice(NULL, 0, 0, &slice), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_slice(&view, 0, 0, NULL), GRAZE_NULL_POINTER);
    cr_assert_eq(slice.count, 77);
}

Test(views, views_point_at_the_columns_of_their_kind)
{
    static const graze_assets assets;
    const graze_real *a = reals[0], *b = reals[1], *c = reals[2], *d = reals[3], *r = reals[4];
    const graze_shapes made[] = {
        graze_segments(a, b, c, d, 8),
        graze_capsules(a, b, c, d, r, 8),
        graze_rotated_boxes(a, b, c, d, 8),
        graze_polygons(a, b, words[0], &assets, 8),
        graze_sprites(a, b, words[0], &assets, 8),
    };
    const graze_shapes wanted[] = {
        {GRAZE_SEGMENT, 8, .x0 = a, .y0 = b, .x1 = c, .y1 = d},
        {GRAZE_CAPSULE, 8, .x0 = a, .y0 = b, .x1 = c, .y1 = d, .radius = r},
        {GRAZE_ROTATED_BOX, 8, .x0 = a, .y0 = b, .x1 = c, .y1 = d},
        {GRAZE_POLYGON, 8, .x0 = a, .y0 = b, .asset = words[0], .assets = &assets},
        {GRAZE_SPRITE, 8, .x0 = a, .y0 = b, .asset = words[0], .assets = &assets},
    };
    cr_assert_arr_eq(made, wanted, sizeof wanted);
}

Test(views, outputs_have_only_their_indices_and_capacity)
{
    const graze_pairs pairs = graze_pairs_into(words[0], words[1], 8);
    const graze_hits hits = graze_hits_into(words[0], words[1], 8);
    const graze_gaps gaps = graze_gaps_into(words[0], words[1], 8);
    cr_assert_arr_eq(&pairs, (&(graze_pairs){words[0], words[1], .capacity = 8}), sizeof pairs);
    cr_assert_arr_eq(&hits, (&(graze_hits){words[0], words[1], .capacity = 8}), sizeof hits);
    cr_assert_arr_eq(&gaps, (&(graze_gaps){words[0], words[1], .capacity = 8}), sizeof gaps);
}

#define EXPECT_TWINS(type, maker, exported, ...)                                                   \
    do {                                                                                           \
        type made, wanted = maker(__VA_ARGS__);                                                    \
        cr_assert_eq(exported(__VA_ARGS__, NULL), GRAZE_NULL_POINTER);                             \
        cr_assert_eq(exported(__VA_ARGS__, &made), GRAZE_OK);                                      \
        cr_assert_arr_eq(&made, &wanted, sizeof made);                                             \
    } while (0)

Test(views, exported_makers_give_what_the_inline_ones_do)
{
    static const graze_assets assets;
    const graze_real *a = reals[0], *b = reals[1], *c = reals[2], *d = reals[3], *r = reals[4];
    const graze_shape shape = graze_circle(1, 2, 3);
    EXPECT_TWINS(graze_shape, graze_point, graze_make_point, 1, 2);
    EXPECT_TWINS(graze_shape, graze_circle, graze_make_circle, 1, 2, 3);
    EXPECT_TWINS(graze_shape, graze_box, graze_make_box, 1, 2, 3, 4);
    EXPECT_TWINS(graze_shape, graze_segment, graze_make_segment, 1, 2, 3, 4);
    EXPECT_TWINS(graze_shape, graze_capsule, graze_make_capsule, 1, 2, 3, 4, 5);
    EXPECT_TWINS(graze_shape, graze_rotated_box, graze_make_rotated_box, 1, 2, 3, 4);
    EXPECT_TWINS(graze_shape, graze_polygon, graze_make_polygon, 1, 2, 3);
    EXPECT_TWINS(graze_shape, graze_sprite, graze_make_sprite, 1, 2, 3);
    EXPECT_TWINS(graze_shapes, graze_points, graze_make_points, a, b, 8);
    EXPECT_TWINS(graze_shapes, graze_circles, graze_make_circles, a, b, r, 8);
    EXPECT_TWINS(graze_shapes, graze_boxes, graze_make_boxes, a, b, c, d, 8);
    EXPECT_TWINS(graze_shapes, graze_segments, graze_make_segments, a, b, c, d, 8);
    EXPECT_TWINS(graze_shapes, graze_capsules, graze_make_capsules, a, b, c, d, r, 8);
    EXPECT_TWINS(graze_shapes, graze_rotated_boxes, graze_make_rotated_boxes, a, b, c, d, 8);
    EXPECT_TWINS(graze_shapes, graze_polygons, graze_make_polygons, a, b, words[0], &assets, 8);
    EXPECT_TWINS(graze_shapes, graze_sprites, graze_make_sprites, a, b, words[0], &assets, 8);
    EXPECT_TWINS(graze_shapes, graze_one, graze_make_one, &shape);
    EXPECT_TWINS(graze_pairs, graze_pairs_into, graze_make_pairs_into, words[0], words[1], 8);
    EXPECT_TWINS(graze_hits, graze_hits_into, graze_make_hits_into, words[0], words[1], 8);
    EXPECT_TWINS(graze_gaps, graze_gaps_into, graze_make_gaps_into, words[0], words[1], 8);
    EXPECT_TWINS(graze_field, graze_field_at, graze_make_field_at, a, GRAZE_FIELD_INT16, 6);
    cr_assert_eq(graze_make_one(NULL, &(graze_shapes){0}), GRAZE_NULL_POINTER);
}
