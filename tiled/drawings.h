/* Tiled's objects as they are drawn, and as the shapes that they make where they are put. */
#ifndef GRAZE_TILED_DRAWINGS_H
#define GRAZE_TILED_DRAWINGS_H

#include "tiled/loader.h"

typedef struct spot {
    double x, y;
} spot;

/* Takes p to origin + p.x x_axis + p.y y_axis. */
typedef struct affine {
    spot x_axis, y_axis, origin;
} affine;

static inline affine scaled_and_moved(spot scale, spot origin)
{
    return (affine){{scale.x, 0}, {0, scale.y}, origin};
}

/* Does `inner` first. */
affine gzt_compose(affine outer, affine inner);

typedef enum drawing_kind {
    RECTANGLE,
    ELLIPSE,
    CAPSULE,
    POINT,
    TEXT,
    POLYGON,
    POLYLINE
} drawing_kind;

typedef struct drawing {
    node at;
    graze_tiled_item item;
    drawing_kind kind;
    spot position, size;
    double degrees;
    const spot *points;
    uint32_t point_count;
} drawing;

/* Reads an object over what the drawing has, which may be its template's. */
void gzt_read_drawing(loader *load, const node *at, drawing *drawn);

/* From the drawing's own frame to that of what it is drawn on. */
affine gzt_frame_of(const drawing *drawn);

/* Sets an item's bounds to those of a drawing's corners, or else of its rectangle, in a frame. */
void gzt_bound_item(loader *load, const drawing *drawn, affine frame, graze_tiled_item *item);

/* Embed this first. A polygon has an outline, which lasts until `take` returns. */
typedef struct shape_sink shape_sink;
struct shape_sink {
    void (*take)(shape_sink *self, graze_shape shape, const graze_outline *outline);
};

/* Gives the boxes, circles, points, segments, capsules and polygons that a drawing is in a frame.
 */
void gzt_trace(loader *load, const drawing *drawn, affine frame, shape_sink *sink);

#endif
