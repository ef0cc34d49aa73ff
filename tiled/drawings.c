#include "tiled/drawings.h"

#include "tiled/fields.h"

#include <graze/makers.h>

#include <math.h>
#include <string.h>

static spot turned_and_scaled(affine by, spot p)
{
    return (spot){by.x_axis.x * p.x + by.y_axis.x * p.y, by.x_axis.y * p.x + by.y_axis.y * p.y};
}

static spot placed(affine by, spot p)
{
    const spot moved = turned_and_scaled(by, p);
    return (spot){by.origin.x + moved.x, by.origin.y + moved.y};
}

affine gzt_compose(affine outer, affine inner)
{
    return (affine){turned_and_scaled(outer, inner.x_axis), turned_and_scaled(outer, inner.y_axis),
                    placed(outer, inner.origin)};
}

static const double half_turn = 3.14159265358979323846;

/* Exact at right angles. It sums the series itself, as the C library's sine varies by machine. */
static spot direction_at(double degrees)
{
    const double quarters = floor(fmod(degrees, 360) / 90 + 0.5);
    const double radians = (fmod(degrees, 360) - 90 * quarters) * half_turn / 180;
    spot way = {1, 0};
    for (int term = 18; term > 0; term--)
        way = (spot){1 - way.y * radians / term, way.x * radians / term};
    for (int k = ((int)quarters + 4) % 4; k > 0; k--) way = (spot){-way.y, way.x};
    return way;
}

affine gzt_frame_of(const drawing *drawn)
{
    const spot way = direction_at(drawn->degrees);
    return (affine){way, {-way.y, way.x}, drawn->position};
}

/* ---- Reading ---- */

/* From "x,y x,y ...". */
static list points_in_text(loader *load, const node *at, const char *text)
{
    static const char spaces[] = " \t\r\n";
    list points = {0};
    while (*(text += strspn(text, spaces))) {
        const size_t length = strcspn(text, spaces);
        const char *comma = memchr(text, ',', length);
        const size_t x_length = comma ? (size_t)(comma - text) : 0;
        const spot point = {gzt_number_in(text, x_length),
                            gzt_number_in(text + x_length + 1, length - x_length - 1)};
        if (isnan(point.x) || isnan(point.y))
            gzt_refuse(load, at, GRAZE_BAD_VALUE, "\"%s\" is not a point",
                       gzt_snippet(text, length).text);
        gzt_spend(load, at, CORNERS, 1);
        APPEND(load, &load->working, &points, spot) = point;
        text += length;
    }
    return points;
}

static list read_points(loader *load, const node *at, const char *key)
{
    if (json_is_string(field_of(at, key)))
        return points_in_text(load, at, gzt_text(load, at, key, ""));
    const json_t *values = gzt_list(load, at, key);
    list points = {0};
    gzt_spend(load, at, CORNERS, json_array_size(values));
    for (size_t k = 0; k < json_array_size(values); k++) {
        const node point = gzt_child(load, at, json_array_get(values, k), "point");
        const double x = gzt_number(load, &point, "x", 0), y = gzt_number(load, &point, "y", 0);
        APPEND(load, &load->working, &points, spot) = (spot){x, y};
    }
    return points;
}

void gzt_read_drawing(loader *load, const node *at, drawing *drawn)
{
    static const char *const keys[] = {
        [ELLIPSE] = "ellipse", [CAPSULE] = "capsule", [POINT] = "point",
        [TEXT] = "text",       [POLYGON] = "polygon", [POLYLINE] = "polyline"};
    drawn->at = *at;
    gzt_read_item(load, at, "type", &drawn->item);
    drawn->position.x = gzt_number(load, at, "x", 0);
    drawn->position.y = gzt_number(load, at, "y", 0);
    drawn->size.x = gzt_number(load, at, "width", drawn->size.x);
    drawn->size.y = gzt_number(load, at, "height", drawn->size.y);
    drawn->degrees = gzt_number(load, at, "rotation", drawn->degrees);
    for (drawing_kind kind = ELLIPSE; kind <= POLYLINE; kind++) {
        const json_t *mark = field_of(at, keys[kind]);
        if (!mark || json_is_false(mark)) continue;
        const list points = kind >= POLYGON ? read_points(load, at, keys[kind]) : (list){0};
        drawn->kind = kind, drawn->points = points.items, drawn->point_count = points.count;
    }
}

static uint32_t corner_count(const drawing *drawn)
{
    return drawn->kind >= POLYGON ? drawn->point_count : drawn->kind == POINT ? 1 : 4;
}

static spot corner_at(const drawing *drawn, uint32_t k)
{
    if (drawn->kind >= POLYGON) return drawn->points[k];
    return (spot){k == 1 || k == 2 ? drawn->size.x : 0, k >= 2 ? drawn->size.y : 0};
}

void gzt_bound_item(loader *load, const drawing *drawn, affine frame, graze_tiled_item *item)
{
    const node *at = &drawn->at;
    spot low = frame.origin, high = low;
    gzt_spend(load, at, CORNERS, corner_count(drawn));
    for (uint32_t k = 0; k < corner_count(drawn); k++) {
        const spot p = placed(frame, corner_at(drawn, k));
        low = k ? (spot){fmin(low.x, p.x), fmin(low.y, p.y)} : p;
        high = k ? (spot){fmax(high.x, p.x), fmax(high.y, p.y)} : p;
    }
    item->min_x = gzt_real(load, at, low.x), item->min_y = gzt_real(load, at, low.y);
    item->max_x = gzt_real(load, at, high.x), item->max_y = gzt_real(load, at, high.y);
}

/* ---- Tracing ---- */

typedef struct tracing {
    loader *load;
    const node *at;
    affine frame;
    shape_sink *sink;
} tracing;

/* A capsule, or the simpler kind that it is. Its ends are already placed. */
static void give_capsule(const tracing *pen, spot from, spot to, double radius)
{
    const double numbers[] = {from.x, from.y, to.x, to.y, radius};
    graze_real at[5];
    for (int k = 0; k < 5; k++) at[k] = gzt_real(pen->load, pen->at, numbers[k]);
    graze_shape shape = graze_capsule(at[0], at[1], at[2], at[3], at[4]);
    if (at[0] == at[2] && at[1] == at[3])
        shape.kind = at[4] > 0 ? GRAZE_CIRCLE : GRAZE_POINT;
    else if (at[4] == 0)
        shape.kind = GRAZE_SEGMENT;
    gzt_spend(pen->load, pen->at, SHAPES, 1);
    pen->sink->take(pen->sink, shape, NULL);
}

/* Corners that enclose nothing are the segment between the outermost. */
static void give_line(const tracing *pen, const spot *corners, uint32_t count)
{
    spot ends[2] = {corners[0], corners[0]};
    for (int end = 0; end < 2; end++) {
        double farthest = 0;
        for (uint32_t k = 0; k < count; k++) {
            const double gap =
                fabs(corners[k].x - ends[!end].x) + fabs(corners[k].y - ends[!end].y);
            if (gap > farthest) farthest = gap, ends[end] = corners[k];
        }
    }
    give_capsule(pen, ends[1], ends[0], 0);
}

/* An upright rectangle is a box however it was drawn: that is quicker, and is platformer ground. */
static void give_outline(const tracing *pen, graze_real x, graze_real y,
                         const graze_outline *outline)
{
    graze_shapes kept;
    graze_outline_points(outline, &kept);
    const graze_real *xs = kept.x0, *ys = kept.y0;
    gzt_spend(pen->load, pen->at, SHAPES, 1);
    if (kept.count == 4 && ys[0] == ys[1] && xs[1] == xs[2] && ys[2] == ys[3] && xs[3] == xs[0])
        pen->sink->take(pen->sink, graze_box(x + xs[0], y + ys[0], x + xs[2], y + ys[2]), NULL);
    else
        pen->sink->take(pen->sink, graze_polygon(x, y, 0), outline);
}

/* The corners are already placed. Far ones get an origin near them, and so keep their precision. */
static void give_polygon(const tracing *pen, const spot *corners, uint32_t count)
{
    if (count < 3) {
        give_line(pen, corners, count);
        return;
    }
    loader *load = pen->load;
    const spot origin = {trunc(corners[0].x / 1024) * 1024, trunc(corners[0].y / 1024) * 1024};
    graze_real x[GRAZE_MAX_OUTLINE_POINTS], y[GRAZE_MAX_OUTLINE_POINTS];
    for (uint32_t k = 0; k < count; k++) {
        gzt_real(load, pen->at, corners[k].x), gzt_real(load, pen->at, corners[k].y);
        x[k] = gzt_real(load, pen->at, corners[k].x - origin.x);
        y[k] = gzt_real(load, pen->at, corners[k].y - origin.y);
    }
    const graze_outline *outline;
    const graze_status status =
        graze_outline_init(load->outline_room, GRAZE_OUTLINE_SIZE(count), x, y, count, &outline);
    if (status == GRAZE_NO_AREA)
        give_line(pen, corners, count);
    else if (status == GRAZE_OK)
        give_outline(pen, gzt_real(load, pen->at, origin.x), gzt_real(load, pen->at, origin.y),
                     outline);
    else
        gzt_refuse(load, pen->at, status, "%s", graze_status_message(status));
}

static double length_of(spot a) { return sqrt(a.x * a.x + a.y * a.y); }

/* A circle of radius 1 that goes from `from` to `to`, along an axis. Where the frame stretches it,
 * it is a polygon that lies inside it by at most a tenth of a pixel, or 0.04% of its radius. */
static void give_rounded(const tracing *pen, spot from, spot to)
{
    enum { MOST_IN_QUARTER = 32 };
    const double across = length_of(pen->frame.x_axis), along = length_of(pen->frame.y_axis);
    const double skew =
        pen->frame.x_axis.x * pen->frame.y_axis.x + pen->frame.x_axis.y * pen->frame.y_axis.y;
    if (fabs(across - along) <= 1e-5 * across && fabs(skew) <= 1e-5 * across * along) {
        give_capsule(pen, placed(pen->frame, from), placed(pen->frame, to), (across + along) / 2);
        return;
    }
    const double pixels = fmax(across, along) / pen->load->scale;
    const int steps = (int)fmin(ceil(half_turn / 4 * sqrt(pixels / 0.2)) + 1, MOST_IN_QUARTER);
    spot corners[4 * (MOST_IN_QUARTER + 1)];
    uint32_t count = 0;
    for (int quarter = 0; quarter < 4; quarter++) {
        const spot centre = {quarter % 3 == 0 ? to.x : from.x, quarter < 2 ? to.y : from.y};
        for (int step = 0; step <= steps; step++) {
            const spot way = direction_at(90 * (quarter + (double)step / steps));
            corners[count++] = placed(pen->frame, (spot){centre.x + way.x, centre.y + way.y});
        }
    }
    gzt_spend(pen->load, pen->at, CORNERS, count);
    give_polygon(pen, corners, count);
}

static void trace_rounded(tracing pen, const drawing *drawn)
{
    const spot half = {fabs(drawn->size.x) / 2, fabs(drawn->size.y) / 2};
    const double least = fmin(half.x, half.y);
    const spot radii = drawn->kind == ELLIPSE ? half : (spot){least, least};
    const spot reach = {half.x / radii.x - 1, half.y / radii.y - 1};
    pen.frame = gzt_compose(pen.frame,
                            scaled_and_moved(radii, (spot){drawn->size.x / 2, drawn->size.y / 2}));
    give_rounded(&pen, (spot){-reach.x, -reach.y}, reach);
}

void gzt_trace(loader *load, const drawing *drawn, affine frame, shape_sink *sink)
{
    const tracing pen = {load, &drawn->at, frame, sink};
    const uint32_t count = corner_count(drawn);
    gzt_spend(load, pen.at, CORNERS, count);
    if (drawn->kind == TEXT || count == 0) return;
    if ((drawn->kind == ELLIPSE || drawn->kind == CAPSULE) &&
        fabs(drawn->size.x * drawn->size.y) > 1e-12) {
        trace_rounded(pen, drawn);
    } else if (drawn->kind == POLYLINE && count > 1) {
        for (const spot *p = drawn->points; p + 1 < drawn->points + count; p++)
            if (p[0].x != p[1].x || p[0].y != p[1].y)
                give_capsule(&pen, placed(frame, p[0]), placed(frame, p[1]), 0);
    } else if (count <= GRAZE_MAX_OUTLINE_POINTS) {
        spot corners[GRAZE_MAX_OUTLINE_POINTS];
        for (uint32_t k = 0; k < count; k++) corners[k] = placed(frame, corner_at(drawn, k));
        give_polygon(&pen, corners, count);
    } else {
        gzt_refuse(load, pen.at, GRAZE_TOO_LARGE, "its polygon has %lu points, and the limit is %u",
                   (unsigned long)count, GRAZE_MAX_OUTLINE_POINTS);
    }
}
