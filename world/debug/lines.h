/* Shapes as lines, for the debug view. */
#ifndef GRAZE_DEBUG_LINES_H
#define GRAZE_DEBUG_LINES_H

#include "graze/draw.h"
#include "kernels/shape/placed.h"

typedef struct line_pen {
    graze_lines *out;
    box2 view;
    uint8_t kind; /* a graze_line_kind */
} line_pen;

/* Lines that are not numbers, or are outside the view, are left out. */
void gz_draw_line(const line_pen *pen, vec2 from, vec2 to);
void gz_draw_cross(const line_pen *pen, vec2 centre);
void gz_draw_shape(const line_pen *pen, const placed_shape *shape);

#endif
