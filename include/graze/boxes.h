/* Making columns: of boxes from other shapes, and of shapes from an engine's structs.
 *
 * Row i of the output comes from row i of the input, and the output may be the input's own
 * columns. A bad shape or an empty result gives the *empty box*, which hits nothing: its min is
 * GRAZE_REAL_MAX and its max is -GRAZE_REAL_MAX.
 *
 * Errors: GRAZE_NULL_POINTER, GRAZE_WRONG_KIND, GRAZE_BAD_VALUE, GRAZE_UNSUPPORTED, and
 * GRAZE_FULL when there are more rows than `capacity`. Of the calls that take a set, only
 * graze_bounds takes other kinds than GRAZE_BOX. */
#ifndef GRAZE_BOXES_H
#define GRAZE_BOXES_H

#include "shapes.h"

#ifdef __cplusplus
extern "C" {
#endif

/* An output of boxes. All four columns are needed. */
typedef struct graze_box_columns {
    graze_real *x0, *y0, *x1, *y1;
    uint32_t capacity;
} graze_box_columns;

/* A box round each shape, or with the option `swept` round its whole motion. Those of still boxes
 * and points are exact. Others are padded, so that shapes that hit always have bounds that meet: by
 * (width + height) / 2^20 and up to four float steps of the coordinate; in fixed point, 16 steps.
 */
GRAZE_API graze_status graze_bounds(const graze_shapes *shapes, const graze_options *options,
                                    const graze_box_columns *out);

/* Moves each side of each box outward, or inward by a negative amount. */
GRAZE_API graze_status graze_inflate(const graze_shapes *boxes, graze_real by_x, graze_real by_y,
                                     const graze_options *options, const graze_box_columns *out);

/* What boxes a[i] and b[i] share, which is flat if they only touch. Either set may be a single
 * box; otherwise unequal counts give GRAZE_COUNT_MISMATCH. */
GRAZE_API graze_status graze_intersection(const graze_shapes *a, const graze_shapes *b,
                                          const graze_options *options,
                                          const graze_box_columns *out);

/* The smallest box round both, paired likewise. A bad box adds nothing. */
GRAZE_API graze_status graze_union(const graze_shapes *a, const graze_shapes *b,
                                   const graze_options *options, const graze_box_columns *out);

/* How a number is stored in the caller's structs. */
typedef enum graze_field_type {
    GRAZE_FIELD_REAL = 0,
    GRAZE_FIELD_FLOAT = 1,
    GRAZE_FIELD_INT32 = 2,
    GRAZE_FIELD_INT16 = 3
} graze_field_type;

/* Rectangles in an array of structs. The fields need no alignment. */
typedef struct graze_rectangles {
    const void *x, *y, *width, *height; /* the fields of the first struct: min corner and size */
    uint32_t type;                      /* a graze_field_type, for all four */
    uint32_t stride;                    /* bytes from one struct to the next; not 0 */
    uint32_t count;
    uint32_t reserved;
} graze_rectangles;

/* Copies rectangles into columns. Integers are summed first and converted once. */
GRAZE_API graze_status graze_pack_boxes(const graze_rectangles *rectangles,
                                        const graze_box_columns *out);

/* Copies one field of `count` structs, `stride` bytes apart, into out[0..count), which must fit. */
GRAZE_API graze_status graze_pack_column(const void *first, graze_field_type type, uint32_t stride,
                                         uint32_t count, graze_real *out);

/* One field of an array of structs. It needs no alignment. */
typedef struct graze_field {
    const void *first; /* in the first struct; NULL is no field */
    uint32_t type;     /* a graze_field_type */
    uint32_t stride;   /* bytes from one struct to the next; 0 is one value for all */
} graze_field;

/* A graze_field with these members. */
static inline graze_field graze_field_at(const void *first, graze_field_type type, uint32_t stride)
{
    graze_field field = {first, (uint32_t)type, stride};
    return field;
}

/* Shapes as an entity system keeps them: about their centres, in one array of structs or several.
 */
typedef struct graze_components {
    uint32_t kind; /* GRAZE_BOX, GRAZE_CIRCLE or GRAZE_POINT */
    uint32_t count;
    graze_field x, y;
    graze_field half_width, half_height; /* of boxes */
    graze_field radius;                  /* of circles */
    graze_field dx, dy;                  /* either may be left out */
    const void *reserved[8];
} graze_components;

/* Copies them to `columns` in one pass, and sets `shapes` to a view of those. Each field that is
 * given takes `count` of the `capacity` reals. Errors: GRAZE_NULL_POINTER, GRAZE_WRONG_KIND,
 * GRAZE_NO_MEMORY, and GRAZE_BAD_VALUE also for a field that the kind does not have. */
GRAZE_API graze_status graze_pack_shapes(const graze_components *components, graze_real *columns,
                                         size_t capacity, graze_shapes *shapes);

#ifdef __cplusplus
}
#endif

#endif
