/* One framed view of a scene. */
#ifndef TOOLS_PICTURE_PANEL_H
#define TOOLS_PICTURE_PANEL_H

#include "tools/picture/figures.h"

/* The most pixels that a panel may have each way. */
enum { MAX_PANEL_SIDE = 1200 };

typedef struct panel {
    FILE *out;
    int left, top, width, height; /* on the page, in pixels */
    area view;                    /* in the scene */
    double scale;                 /* pixels to one unit of the scene */
    bool y_down;
} panel;

/* Sets the view and scale to show `subject` in the middle, with a margin. */
void panel_aim(panel *frame, area subject);

/* Pixels are worked out here in doubles, as renderers lose far-off coordinates. */
static inline vector panel_pixel(const panel *frame, vector point)
{
    return (vector){(point.x - frame->view.x0) * frame->scale,
                    (frame->y_down ? point.y - frame->view.y0 : frame->view.y1 - point.y) *
                        frame->scale};
}

/* Draws the axes. What comes until panel_end is in the panel's pixels, and clipped to it. */
void panel_begin(const panel *frame, double line_width);
void panel_end(const panel *frame);

/* The path of a shape that is moved by `shift`. That of a polygon goes through `corners`. */
void panel_trace(const panel *frame, const graze_shape *shape, const scene_point *corners,
                 uint32_t corner_count, vector shift);

/* A figure where it is at `time`, with a tooltip unless `name` is NULL. */
void panel_figure(const panel *frame, const figure *shape, double time, const char *style,
                  const char *name);

/* These take pixels. */
void panel_dot(const panel *frame, vector at, double radius, const char *style);
void panel_arrow(const panel *frame, vector from, vector to, const char *style);

#endif
