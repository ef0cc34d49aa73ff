/* From an engine's array of structs to columns. */
#include "graze/boxes.h"
#include "kernels/lanes/lanes.h"
#include "kernels/support/checks.h"

#ifdef GRAZE_FIXED

/* graze_real_from_float on the float's bits, so that no float routine is linked. */
static graze_real real_from_float_field(const unsigned char *field)
{
    uint32_t bits;
    memcpy(&bits, field, sizeof bits);
    uint32_t exponent = bits >> 23 & 0xFF, fraction = bits & 0x7FFFFF;
    const uint32_t whole_steps = 127 + 23 - NUM_BITS; /* the exponent at which a bit is a step */
    if (exponent == 0xFF && fraction) return 0;
    if (exponent + 25 < whole_steps) return 0;
    uint64_t steps = fraction | 0x800000;
    if (exponent >= whole_steps)
        steps <<= lesser(exponent - whole_steps, 16);
    else
        steps = ((steps >> (whole_steps - exponent - 1)) + 1) >> 1;
    return fixed_saturate(steps, bits >> 31);
}

static graze_real real_from_whole(int64_t value)
{
    return fixed_saturate(fixed_magnitude(value) << NUM_BITS, value < 0);
}

static graze_real real_sum(graze_real a, graze_real b)
{
    int64_t sum = (int64_t)a + b;
    return fixed_saturate(fixed_magnitude(sum), sum < 0);
}

#else

static graze_real real_from_float_field(const unsigned char *field)
{
    float value;
    memcpy(&value, field, sizeof value);
    return value;
}

static graze_real real_from_whole(int64_t value) { return (float)value; }
static graze_real real_sum(graze_real a, graze_real b) { return a + b; }

#endif

static bool field_is_nan(const unsigned char *field, uint32_t type)
{
    uint32_t bits = 0;
    if (type == GRAZE_FIELD_FLOAT) memcpy(&bits, field, sizeof bits);
    return (bits & 0x7FFFFFFF) > 0x7F800000;
}

static bool field_is_whole(uint32_t type)
{
    return type == GRAZE_FIELD_INT32 || type == GRAZE_FIELD_INT16;
}

static int32_t read_whole(const unsigned char *field, uint32_t type)
{
    int32_t wide_value;
    int16_t narrow_value;
    if (type == GRAZE_FIELD_INT32) return memcpy(&wide_value, field, sizeof wide_value), wide_value;
    return memcpy(&narrow_value, field, sizeof narrow_value), narrow_value;
}

static graze_real read_real(const unsigned char *field, uint32_t type)
{
    if (field_is_whole(type)) return real_from_whole(read_whole(field, type));
    if (type == GRAZE_FIELD_FLOAT) return real_from_float_field(field);
    graze_real value;
    memcpy(&value, field, sizeof value);
    return value;
}

/* One axis of a rectangle; false if its size is negative or it is not a number. */
static bool read_extent(const unsigned char *start, const unsigned char *size, uint32_t type,
                        graze_real *min, graze_real *max)
{
    graze_real length = read_real(size, type);
    *min = read_real(start, type);
    *max = field_is_whole(type)
               ? real_from_whole((int64_t)read_whole(start, type) + read_whole(size, type))
               : real_sum(*min, length);
    return length >= 0 && *min <= *max && !field_is_nan(start, type) && !field_is_nan(size, type);
}

static const unsigned char *field_at(const void *first, size_t offset)
{
    return (const unsigned char *)first + offset;
}

graze_status graze_pack_boxes(const graze_rectangles *rectangles, const graze_box_columns *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_pack_boxes(rectangles, out));
    if (!rectangles || !out) return GRAZE_NULL_POINTER;
    const graze_rectangles in = *rectangles;
    if (in.type > GRAZE_FIELD_INT16 || in.reserved || (in.count > 1 && in.stride == 0))
        return GRAZE_BAD_VALUE;
    if (in.count && !(in.x && in.y && in.width && in.height)) return GRAZE_NULL_POINTER;
    if (out->capacity && !(out->x0 && out->y0 && out->x1 && out->y1)) return GRAZE_NULL_POINTER;

    uint32_t count = lesser(in.count, out->capacity);
    for (uint32_t row = 0; row < count; row++) {
        size_t at = (size_t)row * in.stride;
        graze_real x0, y0, x1, y1;
        bool valid = read_extent(field_at(in.x, at), field_at(in.width, at), in.type, &x0, &x1) &&
                     read_extent(field_at(in.y, at), field_at(in.height, at), in.type, &y0, &y1);
        out->x0[row] = valid ? num_clean(x0) : GRAZE_REAL_MAX;
        out->y0[row] = valid ? num_clean(y0) : GRAZE_REAL_MAX;
        out->x1[row] = valid ? num_clean(x1) : -GRAZE_REAL_MAX;
        out->y1[row] = valid ? num_clean(y1) : -GRAZE_REAL_MAX;
    }
    return count < in.count ? GRAZE_FULL : GRAZE_OK;
}

graze_status graze_pack_column(const void *first, graze_field_type type, uint32_t stride,
                               uint32_t count, graze_real *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_pack_column(first, type, stride, count, out));
    if (count && (!first || !out)) return GRAZE_NULL_POINTER;
    if ((uint32_t)type > GRAZE_FIELD_INT16 || (count > 1 && stride == 0)) return GRAZE_BAD_VALUE;
    for (uint32_t row = 0; row < count; row++)
        out[row] = read_real(field_at(first, (size_t)row * stride), type);
    return GRAZE_OK;
}
