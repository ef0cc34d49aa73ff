/* Conversions to graze_real, one at a time and from an engine's structs. */
#include "tests/kernels/verbs.h"

#include <string.h>

/* The nearest graze_real: in fixed point halves go away from zero, and the ends saturate. */
static graze_real nearest(double value)
{
    if (!FIXED_POINT) return (graze_real)value;
    return isnan(value) ? 0 : (graze_real)fmin(fmax(round(value * 65536), -INT32_MAX), INT32_MAX);
}

Test(numbers, conversions_round_and_saturate)
{
    const double values[] = {0,       1,          0.1,   0x1p-17, 0x1.fffffep-18, 0x3p-17,
                             255.999, 32767.9980, 32768, 1e9,     3e38,           INFINITY};
    for (uint32_t k = 0; k < 2 * COUNT_OF(values); k++) {
        float value = (float)(k % 2 ? -values[k / 2] : values[k / 2]);
        cr_assert_eq(graze_real_from_float(value), nearest(value), "%a", value);
        cr_assert_eq(GRAZE_REAL((double)value), nearest(value), "%a", value);
    }
    const int32_t integers[] = {0, 1, -1, 32767, -32767, 32768, -32768, INT32_MAX, INT32_MIN};
    for (uint32_t k = 0; k < COUNT_OF(integers); k++)
        cr_assert_eq(graze_real_from_int(integers[k]), nearest(integers[k]), "%d", integers[k]);

    graze_real from_nan = graze_real_from_float(NAN);
    cr_assert(FIXED_POINT ? from_nan == 0 : isnan(from_real(from_nan)));
}

Test(numbers, floats_go_there_and_back)
{
    rng random = {1};
    for (int i = 0; i < 100000; i++) {
        float value = (float)ldexp(random_between(&random, -1, 1), random_int(&random, -20, 17));
        graze_real real = graze_real_from_float(value);
        cr_assert(real == nearest(value), "%a", value);
        cr_assert(graze_real_to_float(real) == (float)from_real(real), "%a", value);
    }
}

static size_t size_of(graze_field_type type) { return type == GRAZE_FIELD_INT16 ? 2 : 4; }

static void write_field(unsigned char *field, graze_field_type type, double value)
{
    union {
        graze_real real;
        float single;
        int32_t wide;
        int16_t narrow;
    } as = {0};
    if (type == GRAZE_FIELD_REAL) as.real = to_real(value);
    if (type == GRAZE_FIELD_FLOAT) as.single = (float)value;
    if (type == GRAZE_FIELD_INT32) as.wide = (int32_t)value;
    if (type == GRAZE_FIELD_INT16) as.narrow = (int16_t)value;
    memcpy(field, &as, size_of(type));
}

/* Four fields a struct, after one byte so that none is aligned, up to a guard page. */
static graze_rectangles structs_of(graze_field_type type, const double *values, uint32_t count)
{
    size_t size = size_of(type), stride = 4 * size + 1;
    unsigned char *bytes = guarded_alloc((count ? count : 1) * stride);
    for (uint32_t i = 0; i < 4 * count; i++)
        write_field(bytes + i / 4 * stride + 1 + i % 4 * size, type, values[i]);
    return (graze_rectangles){bytes + 1,
                              bytes + 1 + size,
                              bytes + 1 + 2 * size,
                              bytes + 1 + 3 * size,
                              type,
                              (uint32_t)stride,
                              count,
                              0};
}

static void check_packing(graze_field_type type, const double *values, uint32_t count)
{
    graze_rectangles structs = structs_of(type, values, count);
    graze_box_columns out = guarded_boxes(count);
    graze_real *heights = guarded_alloc(count * sizeof *heights);
    cr_assert_eq(graze_pack_boxes(&structs, &out), GRAZE_OK);
    cr_assert_eq(graze_pack_column(structs.height, type, structs.stride, count, heights), GRAZE_OK);
    for (uint32_t i = 0; i < count; i++, values += 4) {
        cr_assert_eq(heights[i], nearest(values[3]));
        bool right = out.x0[i] == nearest(values[0]) && out.y0[i] == nearest(values[1]) &&
                     out.x1[i] == nearest(values[0] + values[2]) &&
                     out.y1[i] == nearest(values[1] + values[3]);
        if (values[2] < 0 || values[3] < 0)
            right = out.x0[i] == GRAZE_REAL_MAX && out.y0[i] == GRAZE_REAL_MAX &&
                    out.x1[i] == -GRAZE_REAL_MAX && out.y1[i] == -GRAZE_REAL_MAX;
        cr_assert(right, "type %d: %g %g %g %g", type, values[0], values[1], values[2], values[3]);
    }
}

Test(packing, every_field_type_at_every_length)
{
    rng random = {2};
    double values[4 * 50];
    for (graze_field_type type = GRAZE_FIELD_REAL; type <= GRAZE_FIELD_INT16; type++)
        for (uint32_t count = 0; count <= 50; count++) {
            double step = type <= GRAZE_FIELD_FLOAT ? 0.25 : 1;
            for (uint32_t i = 0; i < 4 * count; i++)
                values[i] = step * random_int(&random, i % 4 < 2 ? -3000 : -20, 300);
            check_packing(type, values, count);
        }
}

Test(packing, integers_are_summed_before_they_are_rounded_or_saturated)
{
    check_packing(GRAZE_FIELD_INT32, (const double[]){16777217, -40000, 1, 40001}, 1);
    check_packing(GRAZE_FIELD_INT32, (const double[]){INT32_MAX, INT32_MIN, INT32_MAX, 0}, 1);
    check_packing(GRAZE_FIELD_INT32, (const double[]){1 << 30, INT32_MIN, -1, -1}, 1);
    check_packing(GRAZE_FIELD_INT16, (const double[]){INT16_MAX, INT16_MIN, INT16_MAX, 1}, 1);
    check_packing(GRAZE_FIELD_REAL, (const double[]){30000, 0, 30000, 1}, 1);
}

Test(packing, a_nan_gives_the_empty_box)
{
    for (int field = 0; field < 4; field++) {
        double values[] = {1, 2, 3, 4};
        values[field] = NAN;
        graze_rectangles structs = structs_of(GRAZE_FIELD_FLOAT, values, 1);
        graze_box_columns out = guarded_boxes(1);
        cr_assert_eq(graze_pack_boxes(&structs, &out), GRAZE_OK);
        cr_assert(*out.x0 == GRAZE_REAL_MAX && *out.y1 == -GRAZE_REAL_MAX, "field %d", field);
    }
}

Test(packing, errors)
{
    const graze_rectangles good =
        structs_of(GRAZE_FIELD_INT16, (const double[]){1, 2, 3, 4, 5, 6, 7, 8}, 2);
    graze_box_columns out = guarded_boxes(1);
    const graze_real untouched = *out.x0;
    graze_rectangles no_width = good, no_type = good, reserved = good;
    no_width.width = NULL, no_type.type = GRAZE_FIELD_INT16 + 1, reserved.reserved = 1;
    cr_assert_eq(graze_pack_boxes(NULL, &out), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_pack_boxes(&good, NULL), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_pack_boxes(&no_width, &out), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_pack_boxes(&no_type, &out), GRAZE_BAD_VALUE);
    cr_assert_eq(graze_pack_boxes(&reserved, &out), GRAZE_BAD_VALUE);
    cr_assert_eq(graze_pack_column(NULL, GRAZE_FIELD_INT16, 9, 1, out.x0), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_pack_column(good.x, GRAZE_FIELD_INT16, 9, 1, NULL), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_pack_column(good.x, no_type.type, 9, 1, out.x0), GRAZE_BAD_VALUE);
    cr_assert_eq(*out.x0, untouched);

    cr_assert_eq(graze_pack_boxes(&good, &out), GRAZE_FULL);
    cr_assert_eq(*out.y1, GRAZE_REAL(6));
}
