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

/* Inlined once for each type, so that the loop does not ask which it is. */
LONG_KERNEL void read_rows_as(uint32_t type, const unsigned char *first, size_t stride,
                              uint32_t count, graze_real *out)
{
    for (uint32_t row = 0; row < count; row++) out[row] = read_real(first + row * stride, type);
}

static void read_rows(const graze_field *field, uint32_t first_row, uint32_t count, graze_real *out)
{
    const unsigned char *first = field_at(field->first, (size_t)first_row * field->stride);
    switch (field->type) {
    case GRAZE_FIELD_REAL: read_rows_as(GRAZE_FIELD_REAL, first, field->stride, count, out); break;
    case GRAZE_FIELD_FLOAT:
        read_rows_as(GRAZE_FIELD_FLOAT, first, field->stride, count, out);
        break;
    default: read_rows_as(field->type, first, field->stride, count, out);
    }
}

graze_status graze_pack_column(const void *first, graze_field_type type, uint32_t stride,
                               uint32_t count, graze_real *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_pack_column(first, type, stride, count, out));
    if (count && (!first || !out)) return GRAZE_NULL_POINTER;
    if ((uint32_t)type > GRAZE_FIELD_INT16 || (count > 1 && stride == 0)) return GRAZE_BAD_VALUE;
    if (count) read_rows(&(graze_field){first, type, stride}, 0, count, out);
    return GRAZE_OK;
}

enum {
    PACKED_X,
    PACKED_Y,
    PACKED_HALF_WIDTH,
    PACKED_HALF_HEIGHT,
    PACKED_RADIUS,
    PACKED_DX,
    PACKED_DY,
    PACKED_FIELDS
};

/* The structs of so many rows stay in the cache while each of their fields is read. */
enum { PACKED_AT_ONCE = 256 };

static graze_status check_components(const graze_components *in, const graze_field *const *fields,
                                     size_t capacity)
{
    uint32_t needed = 1U << PACKED_X | 1U << PACKED_Y, given = 0;
    if (in->kind == GRAZE_BOX)
        needed |= 1U << PACKED_HALF_WIDTH | 1U << PACKED_HALF_HEIGHT;
    else if (in->kind == GRAZE_CIRCLE)
        needed |= 1U << PACKED_RADIUS;
    else if (in->kind != GRAZE_POINT)
        return GRAZE_WRONG_KIND;
    for (size_t k = 0; k < sizeof in->reserved / sizeof *in->reserved; k++)
        if (in->reserved[k]) return GRAZE_BAD_VALUE;

    uint64_t reals = 0;
    for (uint32_t k = 0; k < PACKED_FIELDS; k++) {
        if (!fields[k]->first) continue;
        if (fields[k]->type > GRAZE_FIELD_INT16) return GRAZE_BAD_VALUE;
        given |= 1U << k;
        reals += in->count;
    }
    if (given & ~(needed | 1U << PACKED_DX | 1U << PACKED_DY)) return GRAZE_BAD_VALUE;
    if (in->count && (needed & ~given)) return GRAZE_NULL_POINTER;
    return reals > capacity ? GRAZE_NO_MEMORY : GRAZE_OK;
}

/* Turns centres and half sizes into min and max corners, in place. */
static void spread_from_centres(graze_real *const *columns, uint32_t first_row, uint32_t count)
{
    graze_real *x0 = columns[PACKED_X], *x1 = columns[PACKED_HALF_WIDTH];
    graze_real *y0 = columns[PACKED_Y], *y1 = columns[PACKED_HALF_HEIGHT];
    for (uint32_t row = first_row; row < first_row + count; row++) {
        graze_real min_x = real_sum(x0[row], num_neg(x1[row])), max_x = real_sum(x0[row], x1[row]);
        graze_real min_y = real_sum(y0[row], num_neg(y1[row])), max_y = real_sum(y0[row], y1[row]);
        bool valid = x1[row] >= 0 && y1[row] >= 0 && min_x <= max_x && min_y <= max_y;
        x0[row] = valid ? num_clean(min_x) : GRAZE_REAL_MAX;
        y0[row] = valid ? num_clean(min_y) : GRAZE_REAL_MAX;
        x1[row] = valid ? num_clean(max_x) : -GRAZE_REAL_MAX;
        y1[row] = valid ? num_clean(max_y) : -GRAZE_REAL_MAX;
    }
}

graze_status graze_pack_shapes(const graze_components *components, graze_real *columns,
                               size_t capacity, graze_shapes *shapes)
{
    IN_DEFAULT_FLOAT_MODE(graze_pack_shapes(components, columns, capacity, shapes));
    if (!components || !shapes || (capacity && !columns)) return GRAZE_NULL_POINTER;
    const graze_components *in = components;
    const graze_field *const fields[PACKED_FIELDS] = {
        &in->x, &in->y, &in->half_width, &in->half_height, &in->radius, &in->dx, &in->dy};
    TRY(check_components(in, fields, capacity));

    graze_real *out[PACKED_FIELDS] = {NULL};
    for (uint32_t k = 0; k < PACKED_FIELDS && in->count; k++)
        if (fields[k]->first) out[k] = columns, columns += in->count;
    for (uint32_t row = 0, rows; row < in->count; row += rows) {
        rows = lesser(in->count - row, PACKED_AT_ONCE);
        for (uint32_t k = 0; k < PACKED_FIELDS; k++)
            if (out[k]) read_rows(fields[k], row, rows, out[k] + row);
        if (in->kind == GRAZE_BOX) spread_from_centres(out, row, rows);
    }

    *shapes = graze_capsules(out[PACKED_X], out[PACKED_Y], out[PACKED_HALF_WIDTH],
                             out[PACKED_HALF_HEIGHT], out[PACKED_RADIUS], in->count);
    shapes->kind = in->kind;
    shapes->dx = out[PACKED_DX];
    shapes->dy = out[PACKED_DY];
    return GRAZE_OK;
}
