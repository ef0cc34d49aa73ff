#include "tools/picture/layers.h"

enum { MAX_LABELS = 80, LABEL_SPACING = 70, MAX_TOOLTIPS = 50000 };

/* A bit for each pixel of a panel. Drawing a speck only once keeps huge scenes' files small. */
typedef struct coverage {
    uint8_t bits[MAX_PANEL_SIDE][MAX_PANEL_SIDE / 8];
} coverage;

/* False if the pixel was taken already, or lies outside the panel. */
static bool claim(coverage *taken, const panel *frame, vector at)
{
    if (!(at.x >= 0 && at.x < frame->width && at.y >= 0 && at.y < frame->height)) return false;
    uint8_t *byte = &taken->bits[(int)at.y][(int)at.x / 8], bit = (uint8_t)(1 << (int)at.x % 8);
    bool is_free = !(*byte & bit);
    *byte |= bit;
    return is_free;
}

static bool is_in_view(const panel *frame, const figure *shape)
{
    return areas_meet(figure_reach(shape), frame->view);
}

typedef struct name {
    char text[16];
} name;

static name name_of(const subject *scene, const figure *shape)
{
    name made;
    const char *set = shape->is_b ? "b" : "a";
    snprintf(made.text, sizeof made.text, "%s%u", scene->two_sets ? set : "",
             (unsigned)shape->index);
    return made;
}

static void draw_shapes(const panel *frame, const subject *scene, bool hit)
{
    coverage taken = {0};
    for (uint32_t i = 0; i < scene->count; i++) {
        const figure *shape = &scene->figures[i];
        if (shape->is_hit != hit || !is_in_view(frame, shape)) continue;
        const char *style = shape->is_b ? (hit ? "b-hit" : "b") : (hit ? "a-hit" : "a");
        vector centre = panel_pixel(frame, area_centre(shape->bounds));
        bool is_point = shape->scene->shapes.kinds[shape->index] == GRAZE_POINT;
        bool is_speck = area_size(shape->bounds) * frame->scale < 1.5;
        if (is_speck && !claim(&taken, frame, centre)) continue;
        if (is_speck && !is_point)
            panel_dot(frame, centre, 0.4, style);
        else
            panel_figure(frame, shape, 0, style,
                         scene->count <= MAX_TOOLTIPS ? name_of(scene, shape).text : NULL);
    }
}

static void draw_motion(const panel *frame, const subject *scene)
{
    for (uint32_t i = 0; i < scene->count; i++) {
        const figure *shape = &scene->figures[i];
        if (!is_in_view(frame, shape)) continue;
        vector from = area_centre(shape->bounds);
        vector to = {from.x + shape->motion.x, from.y + shape->motion.y};
        panel_arrow(frame, panel_pixel(frame, from), panel_pixel(frame, to), "motion");
        double pixels_to_hit =
            hypot(shape->motion.x, shape->motion.y) * shape->impact_time * frame->scale;
        if (pixels_to_hit >= 2) panel_figure(frame, shape, shape->impact_time, "impact", NULL);
    }
}

static void draw_hits(const panel *frame, const subject *scene, double mark_size)
{
    const graze_hits *hits = scene->hits;
    coverage taken = {0};
    for (uint32_t i = 0; i < hits->count; i++) {
        vector at = panel_pixel(frame, (vector){to_double(hits->x[i]), to_double(hits->y[i])});
        if (!claim(&taken, frame, at)) continue;
        vector tip = {at.x + to_double(hits->nx[i]) * mark_size,
                      at.y - to_double(hits->ny[i]) * mark_size};
        if (scene->with_normals) panel_arrow(frame, at, tip, "normal");
        panel_dot(frame, at, fmax(0.7, mark_size / 7), "point");
    }
}

static void draw_gaps(const panel *frame, const graze_gaps *gaps, double mark_size)
{
    coverage taken = {0};
    for (uint32_t i = 0; i < gaps->count; i++) {
        vector from = {to_double(gaps->ax[i]), to_double(gaps->ay[i])};
        vector to = {to_double(gaps->bx[i]), to_double(gaps->by[i])};
        if (!areas_meet(area_union(area_at(from), area_at(to)), frame->view)) continue;
        panel_arrow(frame, panel_pixel(frame, from), panel_pixel(frame, to), "normal");
        if (claim(&taken, frame, panel_pixel(frame, from)))
            panel_dot(frame, panel_pixel(frame, from), fmax(0.7, mark_size / 7), "point");
    }
}

static bool is_clear_of(vector at, const vector *others, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        if (fabs(at.x - others[i].x) < 32 && fabs(at.y - others[i].y) < 12) return false;
    return true;
}

static void draw_names(const panel *frame, const subject *scene)
{
    vector placed[MAX_LABELS];
    uint32_t placed_count = 0;
    for (uint32_t i = 0; i < scene->count && placed_count < MAX_LABELS; i++) {
        const figure *shape = &scene->figures[i];
        if (!is_in_view(frame, shape)) continue;
        vector at = panel_pixel(frame, area_centre(shape->bounds));
        double size = area_size(shape->bounds) * frame->scale;
        at.y -= 5 + (size < 24 ? size / 2 : 0);
        if (!is_clear_of(at, placed, placed_count)) continue;
        placed[placed_count++] = at;
        fprintf(frame->out, "<text class='name' x='%.1f' y='%.1f'>%s</text>\n", at.x, at.y,
                name_of(scene, shape).text);
    }
}

void layers_draw(const panel *frame, const subject *scene)
{
    int visible = 0;
    for (uint32_t i = 0; i < scene->count; i++) visible += is_in_view(frame, &scene->figures[i]);
    /* Marks shrink with the room that each figure has, so that a crowd stays legible. */
    double spacing = sqrt((double)frame->width * frame->height / (visible + 1));
    double mark_size = fmin(26, 0.3 * spacing);

    panel_begin(frame, fmax(0.5, mark_size / 18));
    draw_shapes(frame, scene, false);
    draw_shapes(frame, scene, true);
    draw_motion(frame, scene);
    if (scene->gaps)
        draw_gaps(frame, scene->gaps, mark_size);
    else
        draw_hits(frame, scene, mark_size);
    if (visible <= MAX_LABELS && spacing >= LABEL_SPACING) draw_names(frame, scene);
}
