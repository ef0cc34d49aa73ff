#include "world/debug/lines.h"

#include "kernels/shape/outline.h"
#include "kernels/verbs/bounds.h"

enum { SIDES_OF_A_CIRCLE = 24 };

void gz_draw_line(const line_pen *pen, vec2 from, vec2 to)
{
    graze_lines *out = pen->out;
    if (!reals_are_finite(from.x, from.y) || !reals_are_finite(to.x, to.y) ||
        !box2_overlap(pen->view, box_of_ends(from, to), true))
        return;
    if (out->total++ >= out->capacity) return;
    uint32_t row = out->count++;
    if (out->x0) out->x0[row] = num_clean(from.x);
    if (out->y0) out->y0[row] = num_clean(from.y);
    if (out->x1) out->x1[row] = num_clean(to.x);
    if (out->y1) out->y1[row] = num_clean(to.y);
    if (out->kind) out->kind[row] = pen->kind;
}

void gz_draw_cross(const line_pen *pen, vec2 centre)
{
    vec2 rising = vec2_splat(GRAZE_REAL(1)), falling = {rising.x, num_neg(rising.y)};
    gz_draw_line(pen, vec2_sub(centre, rising), vec2_add(centre, rising));
    gz_draw_line(pen, vec2_sub(centre, falling), vec2_add(centre, falling));
}

static vec2 turned_for_drawing(vec2 a, vec2 turn)
{
    return vec2_add(vec2_times(turn, a.x), vec2_times(left_of(turn), a.y));
}

/* A box about `origin`. */
static void draw_turned_box(const line_pen *pen, box2 box, vec2 origin, vec2 turn)
{
    const vec2 corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    for (int k = 0; k < 4; k++)
        gz_draw_line(pen, vec2_add(origin, turned_for_drawing(corners[k], turn)),
                     vec2_add(origin, turned_for_drawing(corners[(k + 1) % 4], turn)));
}

/* From one end of `spoke` to the other, turning from +x towards +y. */
static void draw_half_circle(const line_pen *pen, vec2 centre, vec2 spoke)
{
    const vec2 fifteen_degrees = {GRAZE_REAL(0.96592583), GRAZE_REAL(0.25881905)};
    vec2 from = spoke;
    for (int side = 1; side <= SIDES_OF_A_CIRCLE / 2; side++) {
        vec2 to = side < SIDES_OF_A_CIRCLE / 2 ? turned_for_drawing(from, fifteen_degrees)
                                               : vec2_neg(spoke);
        gz_draw_line(pen, vec2_add(centre, from), vec2_add(centre, to));
        from = to;
    }
}

static void draw_capsule(const line_pen *pen, vec2 from, vec2 to, num radius)
{
    vec2 axis = vec2_sub(to, from), spoke = {radius, 0};
    if (has_direction(axis)) {
        spoke = vec2_along(vec2_direction(left_of(axis)), radius);
        gz_draw_line(pen, vec2_add(from, spoke), vec2_add(to, spoke));
        gz_draw_line(pen, vec2_sub(from, spoke), vec2_sub(to, spoke));
    }
    draw_half_circle(pen, from, spoke);
    draw_half_circle(pen, to, vec2_neg(spoke));
}

static void draw_outline(const line_pen *pen, const graze_outline *outline, vec2 origin, vec2 turn)
{
    for (uint32_t k = 0; k < outline->point_count; k++) {
        uint32_t next = outline_next(outline, k);
        gz_draw_line(
            pen, vec2_add(origin, turned_for_drawing((vec2){outline->x[k], outline->y[k]}, turn)),
            vec2_add(origin, turned_for_drawing((vec2){outline->x[next], outline->y[next]}, turn)));
    }
}

void gz_draw_shape(const line_pen *pen, const placed_shape *shape)
{
    vec2 at = shape->position, end = shape->extent, turn = shape->turn;
    box2 bounds = gz_padded_bounds(shape, false);
    if (!box2_is_valid(bounds) || !box2_overlap(bounds, pen->view, true)) return;

    switch (shape->kind) {
    case GRAZE_BOX: draw_turned_box(pen, (box2){at, end}, vec2_zero(), no_turn()); break;
    case GRAZE_CIRCLE: draw_capsule(pen, at, at, shape->radius); break;
    case GRAZE_POINT: gz_draw_cross(pen, at); break;
    case GRAZE_SEGMENT: gz_draw_line(pen, at, end); break;
    case GRAZE_CAPSULE: draw_capsule(pen, at, end, shape->radius); break;
    case GRAZE_ROTATED_BOX: draw_turned_box(pen, (box2){vec2_neg(end), end}, at, turn); break;
    case GRAZE_POLYGON: draw_outline(pen, shape->asset[0], at, turn); break;
    default: draw_turned_box(pen, bounds, vec2_zero(), no_turn());
    }
}
