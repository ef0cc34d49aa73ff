/* Shapes from an entity system's structs. */
#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <graze/graze.h>

typedef struct unit {
    const char *name;
    float x, y, half_width;
    int16_t vx;
} unit;

static graze_field floats_of(const float *first)
{
    return graze_field_at(first, GRAZE_FIELD_FLOAT, sizeof(unit));
}

static unit *units_in_a_row(uint32_t count)
{
    unit *units = guarded_alloc((count ? count : 1) * sizeof *units);
    for (uint32_t i = 0; i < count; i++)
        units[i] =
            (unit){"grunt", (float)i + 0.5F, -2 * (float)i, (float)(i % 7), (int16_t)(i % 5)};
    return units;
}

static graze_components centres_of(graze_kind kind, const unit *units, uint32_t count)
{
    return (graze_components){kind, count, floats_of(&units->x), floats_of(&units->y),
                              .reserved = {NULL}};
}

/* With exactly the room that so many fields need. */
static graze_shapes packed(const graze_components *in, uint32_t fields)
{
    size_t reals = (size_t)fields * in->count;
    graze_real *columns = guarded_alloc(reals * sizeof *columns);
    graze_shapes shapes;
    if (reals) cr_assert_eq(graze_pack_shapes(in, columns, reals - 1, &shapes), GRAZE_NO_MEMORY);
    cr_assert_eq(graze_pack_shapes(in, columns, reals, &shapes), GRAZE_OK);
    cr_assert(shapes.kind == in->kind && shapes.count == in->count);
    return shapes;
}

Test(components, boxes_come_from_centres_and_half_sizes_in_several_arrays)
{
    const uint32_t counts[] = {0, 1, 255, 256, 257, 1000};
    for (uint32_t k = 0; k < sizeof counts / sizeof *counts; k++) {
        const unit *units = units_in_a_row(counts[k]);
        int32_t *heights = guarded_alloc(counts[k] * sizeof *heights);
        for (uint32_t i = 0; i < counts[k]; i++) heights[i] = (int32_t)i % 3;
        graze_components in = centres_of(GRAZE_BOX, units, counts[k]);
        in.half_width = floats_of(&units->half_width);
        in.half_height = graze_field_at(heights, GRAZE_FIELD_INT32, sizeof *heights);
        in.dx = graze_field_at(&units->vx, GRAZE_FIELD_INT16, sizeof *units);

        graze_shapes boxes = packed(&in, 5);
        cr_assert(!boxes.dy && !boxes.radius);
        for (uint32_t i = 0; i < boxes.count; i++) {
            cr_assert_eq(from_real(boxes.x0[i]), i + 0.5 - i % 7);
            cr_assert_eq(from_real(boxes.x1[i]), i + 0.5 + i % 7);
            cr_assert_eq(from_real(boxes.y0[i]), -2.0 * i - i % 3);
            cr_assert_eq(from_real(boxes.y1[i]), -2.0 * i + i % 3);
            cr_assert_eq(from_real(boxes.dx[i]), i % 5);
        }
    }
}

Test(components, circles_share_one_radius_and_points_have_none)
{
    const graze_real radius = GRAZE_REAL(1.25);
    graze_components in = centres_of(GRAZE_POINT, units_in_a_row(300), 300);
    graze_shapes points = packed(&in, 2);
    in.kind = GRAZE_CIRCLE;
    in.radius = graze_field_at(&radius, GRAZE_FIELD_REAL, 0);
    graze_shapes circles = packed(&in, 3);
    for (uint32_t i = 0; i < 300; i++) {
        cr_assert(from_real(points.x0[i]) == i + 0.5 && from_real(circles.y0[i]) == -2.0 * i);
        cr_assert_eq(circles.radius[i], radius);
    }

    graze_pairs found = guarded_pairs(300);
    cr_assert_eq(graze_contains(&circles, &points, NULL, NULL, &found), GRAZE_OK);
    cr_assert_eq(found.count, 300);
}

Test(components, a_negative_half_size_gives_the_empty_box_however_small)
{
    const unit units[] = {{"ghost", 4000, 0, -0.0001F, 0}};
    graze_components in = centres_of(GRAZE_BOX, units, 1);
    in.half_width = floats_of(&units->half_width);
    in.half_height = floats_of(&units->y);
    graze_shapes boxes = packed(&in, 4);
    cr_assert(*boxes.x0 == GRAZE_REAL_MAX && *boxes.y1 == -GRAZE_REAL_MAX);
}

Test(components, errors_change_nothing)
{
    const graze_components good = centres_of(GRAZE_POINT, units_in_a_row(2), 2);
    graze_components no_y = good, no_radius = good, extra = good, no_type = good;
    graze_components capsules = good, reserved = good;
    no_y.y.first = NULL, no_radius.kind = GRAZE_CIRCLE, extra.radius = good.x;
    no_type.y.type = GRAZE_FIELD_INT16 + 1, capsules.kind = GRAZE_CAPSULE;
    reserved.reserved[7] = &good;

    graze_real columns[8] = {77};
    graze_shapes shapes = {.count = 77};
    cr_assert_eq(graze_pack_shapes(NULL, columns, 8, &shapes), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_pack_shapes(&good, NULL, 8, &shapes), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_pack_shapes(&good, columns, 8, NULL), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_pack_shapes(&no_y, columns, 8, &shapes), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_pack_shapes(&no_radius, columns, 8, &shapes), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_pack_shapes(&extra, columns, 8, &shapes), GRAZE_BAD_VALUE);
    cr_assert_eq(graze_pack_shapes(&no_type, columns, 8, &shapes), GRAZE_BAD_VALUE);
    cr_assert_eq(graze_pack_shapes(&reserved, columns, 8, &shapes), GRAZE_BAD_VALUE);
    cr_assert_eq(graze_pack_shapes(&capsules, columns, 8, &shapes), GRAZE_WRONG_KIND);
    cr_assert_eq(graze_pack_shapes(&good, columns, 3, &shapes), GRAZE_NO_MEMORY);
    cr_assert(columns[0] == 77 && shapes.count == 77);
}
