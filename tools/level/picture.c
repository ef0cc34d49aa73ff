/* A level's shapes, and its objects that have a name or a class, with y down. */
#include "tools/level/outputs.h"
#include "tools/picture/page.h"

enum { MOST_TOOLTIPS = 50000, MOST_LABELS = 200 };

typedef struct level_picture {
    panel frame;
    area subject;
    uint64_t solids, triggers;
} level_picture;

static area area_of_item(const graze_tiled_item *item)
{
    return (area){to_double(item->min_x), to_double(item->min_y), to_double(item->max_x),
                  to_double(item->max_y)};
}

static void take_in(level_picture *picture, graze_real x, graze_real y, graze_real radius)
{
    const vector at = {to_double(x), to_double(y)};
    const double reach = to_double(radius);
    picture->subject = area_union(picture->subject,
                                  (area){at.x - reach, at.y - reach, at.x + reach, at.y + reach});
}

static void measure_shape(void *context, const level_shape *given)
{
    level_picture *picture = context;
    const graze_shape *shape = &given->is.shape;
    *(given->is.trigger ? &picture->triggers : &picture->solids) += 1;
    for (uint32_t k = 0; k < given->corner_count; k++)
        take_in(picture, given->corners[k].x, given->corners[k].y, 0);
    if (shape->kind != GRAZE_POLYGON) take_in(picture, shape->x0, shape->y0, shape->radius);
    if (shape->kind == GRAZE_BOX || shape->kind == GRAZE_SEGMENT || shape->kind == GRAZE_CAPSULE)
        take_in(picture, shape->x1, shape->y1, shape->radius);
}

static const char *name_of(const graze_tiled_item *item)
{
    return *item->name ? item->name : item->class_name;
}

static void draw_shape(void *context, const level_shape *given)
{
    const level_picture *picture = context;
    FILE *out = picture->frame.out;
    const graze_tiled_shape *is = &given->is;
    fprintf(out, "<path class='%s' d='", is->trigger ? "b-hit" : is->one_way ? "a-hit" : "solid");
    panel_trace(&picture->frame, &is->shape, given->corners, given->corner_count, (vector){0, 0});
    fputs("'>", out);
    if (picture->solids + picture->triggers <= MOST_TOOLTIPS) {
        fputs("<title>", out);
        page_text(out, is->layer->name);
        fprintf(out, ": %s %lu ", is->owner->gid ? "tile" : "object", (unsigned long)is->owner->id);
        page_text(out, name_of(is->owner));
        fputs("</title>", out);
    }
    fputs("</path>\n", out);
}

static void draw_objects(const panel *frame, const graze_tiled_level *level)
{
    for (uint32_t k = 0, labels = 0; k < level->object_count && labels < MOST_LABELS; k++) {
        const graze_tiled_item *object = level->objects[k];
        if (!*name_of(object)) continue;
        const vector at = panel_pixel(frame, area_centre(area_of_item(object)));
        panel_dot(frame, at, 2.5, "point");
        fprintf(frame->out, "<text class='name' x='%.1f' y='%.1f'>", at.x, at.y - 6);
        page_text(frame->out, name_of(object));
        fputs("</text>\n", frame->out);
        labels++;
    }
}

void level_write_picture(FILE *out, const graze_tiled_level *level)
{
    static const page_key keys[] = {{true, KEY_SQUARE, "solid", "solid"},
                                    {true, KEY_SQUARE, "a-hit", "one-way"},
                                    {true, KEY_SQUARE, "b-hit", "trigger"},
                                    {true, KEY_DOT, "point", "object with a name or a class"}};
    level_picture picture = {.subject = area_of_item(level->map)};
    level_each_shape(level, measure_shape, &picture);
    picture.frame = page_main_panel(out, picture.subject);
    picture.frame.y_down = true;

    page_begin(out, picture.frame.top + picture.frame.height);
    fprintf(out, "<text class='heading' x='%d' y='32'>%llu solid shape%s</text>\n", PAGE_MARGIN,
            (unsigned long long)picture.solids, picture.solids == 1 ? "" : "s");
    page_legend(out, keys, sizeof keys / sizeof *keys);
    panel_aim(&picture.frame, picture.subject);
    panel_begin(&picture.frame, 0.7);
    level_each_shape(level, draw_shape, &picture);
    draw_objects(&picture.frame, level);
    panel_end(&picture.frame);
    page_end(out);
}
