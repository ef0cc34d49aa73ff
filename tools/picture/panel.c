#include "tools/picture/panel.h"

enum { TICK_PIXELS = 90, FAR_PIXELS = 100000 };

void panel_aim(panel *frame, area subject)
{
    vector centre = area_centre(subject);
    double units = 1.08 * fmax((subject.x1 - subject.x0) / frame->width,
                               (subject.y1 - subject.y0) / frame->height);
    if (units == 0) units = fmax(0.01, 1e-8 * (fabs(centre.x) + fabs(centre.y)));
    double half_width = units * frame->width / 2, half_height = units * frame->height / 2;
    frame->scale = 1 / units;
    frame->view = (area){centre.x - half_width, centre.y - half_height, centre.x + half_width,
                         centre.y + half_height};
}

/* The least of 1, 2 or 5 times a power of ten that leaves room for labels. */
static double tick_step(const panel *frame)
{
    double least = TICK_PIXELS / frame->scale, power = pow(10, floor(log10(least)));
    return power * (least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

static void draw_axes(const panel *frame)
{
    double step = tick_step(frame);
    vector first = {ceil(frame->view.x0 / step), ceil(frame->view.y0 / step)};
    for (int i = 0; i * TICK_PIXELS <= frame->width || i * TICK_PIXELS <= frame->height; i++) {
        vector tick = {(first.x + i) * step, (first.y + i) * step};
        vector at = panel_pixel(frame, tick);
        if (at.x >= 0 && at.x <= frame->width)
            fprintf(frame->out,
                    "<path class='rule' d='M%.1f 0V%d'/><text class='tick' x='%.1f' "
                    "y='%d'>%.10g</text>\n",
                    at.x, frame->height, at.x, frame->height + 14, tick.x);
        if (at.y >= 0 && at.y <= frame->height)
            fprintf(frame->out,
                    "<path class='rule' d='M0 %.1fH%d'/><text class='tick' "
                    "transform='translate(-6 %.1f) rotate(-90)'>%.10g</text>\n",
                    at.y, frame->width, at.y, tick.y);
    }
}

void panel_begin(const panel *frame, double line_width)
{
    fprintf(frame->out, "<g transform='translate(%d %d)'>\n", frame->left, frame->top);
    fprintf(frame->out, "<rect class='frame' width='%d' height='%d'/>\n", frame->width,
            frame->height);
    draw_axes(frame);
    fprintf(frame->out, "<svg width='%d' height='%d' stroke-width='%.2f'>\n", frame->width,
            frame->height, line_width);
}

void panel_end(const panel *frame) { fputs("</svg></g>\n", frame->out); }

static vector place(const panel *frame, graze_real x, graze_real y, vector shift)
{
    return panel_pixel(frame, (vector){to_double(x) + shift.x, to_double(y) + shift.y});
}

/* Renderers drop paths whose pixels overflow, as those of a box round the world would. */
static double near_page(double pixel) { return fmax(-FAR_PIXELS, fmin(pixel, FAR_PIXELS)); }

static void trace_box(FILE *out, vector from, vector to)
{
    fprintf(out, "M%.1f %.1fH%.1fV%.1fH%.1fZ", near_page(from.x), near_page(from.y),
            near_page(to.x), near_page(to.y), near_page(from.x));
}

/* With its ends together it is a circle. */
static void trace_capsule(FILE *out, vector from, vector to, double radius)
{
    double length = hypot(to.x - from.x, to.y - from.y);
    vector side = {0, radius};
    if (length > 0)
        side = (vector){(from.y - to.y) / length * radius, (to.x - from.x) / length * radius};
    /* An arc's radii grow until it reaches its end, so tiny ones give exactly half a circle. */
    fprintf(out, "M%.1f %.1fa.1 .1 0 0 1 %.1f %.1fL%.1f %.1fa.1 .1 0 0 1 %.1f %.1fZ",
            from.x + side.x, from.y + side.y, -2 * side.x, -2 * side.y, to.x - side.x,
            to.y - side.y, 2 * side.x, 2 * side.y);
}

static void trace_polygon(const panel *frame, const scene_point *corners, uint32_t count,
                          vector shift)
{
    for (uint32_t i = 0; i < count; i++) {
        vector at = place(frame, corners[i].x, corners[i].y, shift);
        fprintf(frame->out, "%c%.1f %.1f", i ? 'L' : 'M', at.x, at.y);
    }
    fputc('Z', frame->out);
}

void panel_trace(const panel *frame, const graze_shape *shape, const scene_point *corners,
                 uint32_t corner_count, vector shift)
{
    vector from = place(frame, shape->x0, shape->y0, shift);
    vector to = place(frame, shape->x1, shape->y1, shift);
    double radius = to_double(shape->radius) * frame->scale;
    switch (shape->kind) {
    case GRAZE_BOX: trace_box(frame->out, from, to); break;
    case GRAZE_POINT: trace_capsule(frame->out, from, from, 1.5); break;
    case GRAZE_CIRCLE: trace_capsule(frame->out, from, from, radius); break;
    case GRAZE_POLYGON: trace_polygon(frame, corners, corner_count, shift); break;
    default: trace_capsule(frame->out, from, to, radius);
    }
}

static void trace_figure(const panel *frame, const figure *shape, vector shift)
{
    const graze_shapes *set = &shape->scene->shapes;
    const uint32_t i = shape->index;
    const graze_shape row = {set->kinds[i], set->x0[i], set->y0[i],
                             set->x1[i],    set->y1[i], .radius = set->radius[i]};
    const scene_point *corners;
    const uint32_t corner_count = scene_file_corners(shape->scene, i, &corners);
    panel_trace(frame, &row, corners, corner_count, shift);
}

void panel_figure(const panel *frame, const figure *shape, double time, const char *style,
                  const char *name)
{
    fprintf(frame->out, "<path class='%s' d='", style);
    trace_figure(frame, shape, (vector){shape->motion.x * time, shape->motion.y * time});
    if (name)
        fprintf(frame->out, "'><title>%s</title></path>\n", name);
    else
        fputs("'/>\n", frame->out);
}

void panel_dot(const panel *frame, vector at, double radius, const char *style)
{
    fprintf(frame->out, "<circle class='%s' cx='%.1f' cy='%.1f' r='%.1f'/>\n", style, at.x, at.y,
            radius);
}

void panel_arrow(const panel *frame, vector from, vector to, const char *style)
{
    double length = hypot(to.x - from.x, to.y - from.y);
    if (length < 2) return;
    fprintf(frame->out, "<path class='%s' d='M%.1f %.1fL%.1f %.1f", style, from.x, from.y, to.x,
            to.y);
    if (length >= 8) {
        double head = fmin(7, length / 3) / length;
        vector back = {(from.x - to.x) * head, (from.y - to.y) * head};
        fprintf(frame->out, "m%.1f %.1fL%.1f %.1fl%.1f %.1f", back.x + back.y / 2,
                back.y - back.x / 2, to.x, to.y, back.x - back.y / 2, back.y + back.x / 2);
    }
    fputs("'/>\n", frame->out);
}
