/* Shapes: views of the caller's columns, which need no alignment or padding. */
#ifndef GRAZE_SHAPES_H
#define GRAZE_SHAPES_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Each kind, with the columns that it reads. Those in brackets may be NULL. */
typedef enum graze_kind {
    GRAZE_NO_SHAPE = 0,    /* a gap in a mixed set */
    GRAZE_BOX = 1,         /* min x0,y0; max x1,y1 */
    GRAZE_CIRCLE = 2,      /* centre x0,y0; radius */
    GRAZE_POINT = 3,       /* x0,y0 */
    GRAZE_SEGMENT = 4,     /* ends x0,y0 and x1,y1 */
    GRAZE_CAPSULE = 5,     /* ends x0,y0 and x1,y1; radius */
    GRAZE_ROTATED_BOX = 6, /* centre x0,y0; half size x1,y1; [cosine, sine] */
    GRAZE_POLYGON = 7,     /* position x0,y0; [cosine, sine]; [asset], an outline */
    GRAZE_SPRITE = 8, /* position x0,y0; [scale x1,y1]; [cosine, sine]; [asset], a pixel mask */
    GRAZE_MIXED = 255 /* kinds; x0,y0,x1,y1; radius; [cosine, sine]; [asset] */
} graze_kind;

/* The geometry of a polygon and of a sprite: see outline.h and pixel_mask.h. */
typedef struct graze_outline graze_outline;
typedef struct graze_pixel_mask graze_pixel_mask;

/* The geometry that polygons and sprites share; their `asset` is an index into these tables.
 * A container keeps the pointers, so tables and geometry must last as long as it uses them. */
typedef struct graze_assets {
    const graze_outline *const *outlines;
    const graze_pixel_mask *const *pixel_masks;
    uint32_t outline_count, pixel_mask_count;
    const void *reserved[2];
} graze_assets;

/* A set of shapes, as pointers to columns of `count` rows. graze_kind says which each kind reads.
 *
 * A shape is *bad*, and hits nothing, if it has a NaN, min above max, a negative radius or size,
 * an unknown kind or a missing asset. That is no error; graze_find_bad lists such shapes. */
typedef struct graze_shapes {
    uint32_t kind; /* a graze_kind */
    uint32_t count;
    const graze_real *x0, *y0, *x1, *y1, *radius;
    const graze_real *cosine, *sine; /* a turn from +x towards +y; NULL is none */
    const graze_real *dx, *dy;       /* the motion over one step; NULL is none */
    const uint32_t *asset;           /* NULL is 0 for all */
    const uint32_t *layer, *mask;    /* read by grids; NULL is all bits set */
    const uint8_t *active;           /* read by grids, which skip a 0; NULL is all active */
    const uint8_t *kinds;            /* for GRAZE_MIXED: a graze_kind each */
    const graze_assets *assets;
    const void *reserved[3];
} graze_shapes;

/* One shape, with the fields of one row of a graze_shapes. */
typedef struct graze_shape {
    uint32_t kind;
    graze_real x0, y0, x1, y1, radius;
    graze_real cosine, sine; /* both 0 is no turn, here and in columns */
    graze_real dx, dy;
    uint32_t asset;
    uint32_t reserved;
} graze_shape;

/* The views below copy nothing. Set dx, dy, layer and the like on the result. */

static inline graze_shapes graze_points(const graze_real *x, const graze_real *y, uint32_t count)
{
    /* Field by field, as gcc clears a struct this large in more time than a test takes. */
    graze_shapes view;
    view.kind = GRAZE_POINT;
    view.count = count;
    view.x0 = x;
    view.y0 = y;
    view.x1 = view.y1 = view.radius = view.cosine = view.sine = view.dx = view.dy = NULL;
    view.asset = view.layer = view.mask = NULL;
    view.active = view.kinds = NULL;
    view.assets = NULL;
    view.reserved[0] = view.reserved[1] = view.reserved[2] = NULL;
    return view;
}

static inline graze_shapes graze_circles(const graze_real *x, const graze_real *y,
                                         const graze_real *radius, uint32_t count)
{
    graze_shapes view = graze_points(x, y, count);
    view.kind = GRAZE_CIRCLE;
    view.radius = radius;
    return view;
}

static inline graze_shapes graze_boxes(const graze_real *min_x, const graze_real *min_y,
                                       const graze_real *max_x, const graze_real *max_y,
                                       uint32_t count)
{
    graze_shapes view = graze_points(min_x, min_y, count);
    view.kind = GRAZE_BOX;
    view.x1 = max_x;
    view.y1 = max_y;
    return view;
}

static inline graze_shapes graze_segments(const graze_real *x0, const graze_real *y0,
                                          const graze_real *x1, const graze_real *y1,
                                          uint32_t count)
{
    graze_shapes view = graze_boxes(x0, y0, x1, y1, count);
    view.kind = GRAZE_SEGMENT;
    return view;
}

static inline graze_shapes graze_capsules(const graze_real *x0, const graze_real *y0,
                                          const graze_real *x1, const graze_real *y1,
                                          const graze_real *radius, uint32_t count)
{
    graze_shapes view = graze_boxes(x0, y0, x1, y1, count);
    view.kind = GRAZE_CAPSULE;
    view.radius = radius;
    return view;
}

/* Set cosine and sine on the result to turn them about their centres. */
static inline graze_shapes graze_rotated_boxes(const graze_real *x, const graze_real *y,
                                               const graze_real *half_width,
                                               const graze_real *half_height, uint32_t count)
{
    graze_shapes view = graze_boxes(x, y, half_width, half_height, count);
    view.kind = GRAZE_ROTATED_BOX;
    return view;
}

/* Each puts the origin of assets->outlines[outline[i]] at (x[i], y[i]), and turns about it. */
static inline graze_shapes graze_polygons(const graze_real *x, const graze_real *y,
                                          const uint32_t *outline, const graze_assets *assets,
                                          uint32_t count)
{
    graze_shapes view = graze_points(x, y, count);
    view.kind = GRAZE_POLYGON;
    view.asset = outline;
    view.assets = assets;
    return view;
}

/* Likewise with assets->pixel_masks. Set x1 and y1 on the result to scale; negative flips. */
static inline graze_shapes graze_sprites(const graze_real *x, const graze_real *y,
                                         const uint32_t *pixel_mask, const graze_assets *assets,
                                         uint32_t count)
{
    graze_shapes view = graze_polygons(x, y, pixel_mask, assets, count);
    view.kind = GRAZE_SPRITE;
    return view;
}

/* A set of one, to test against many or to ask a grid about a region. It points into `shape`.
 * For a polygon or a sprite, set `assets` on the result. */
static inline graze_shapes graze_one(const graze_shape *shape)
{
    graze_shapes view =
        graze_capsules(&shape->x0, &shape->y0, &shape->x1, &shape->y1, &shape->radius, 1);
    view.kind = shape->kind;
    view.cosine = &shape->cosine;
    view.sine = &shape->sine;
    view.dx = &shape->dx;
    view.dy = &shape->dy;
    view.asset = &shape->asset;
    return view;
}

/* A view of rows `first` to `first + count - 1`, such as one thread's share. Results count its rows
 * from 0. `slice` may be `shapes` itself. Errors: GRAZE_NULL_POINTER, GRAZE_WRONG_KIND,
 * GRAZE_UNSUPPORTED, GRAZE_BAD_VALUE, and GRAZE_OUT_OF_RANGE for rows past the end. */
GRAZE_API graze_status graze_slice(const graze_shapes *shapes, uint32_t first, uint32_t count,
                                   graze_shapes *slice);

#ifdef __cplusplus
}
#endif

#endif
