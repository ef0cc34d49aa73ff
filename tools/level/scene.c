/* A level's solids as a scene file. */
#include "tools/level/outputs.h"
#include "tools/request.h"

typedef struct scene_output {
    FILE *out;
    uint64_t rows;
} scene_output;

static void print_cell(FILE *out, bool is_used, graze_real value)
{
    if (is_used) fprintf(out, "%.9g", to_double(value));
    fputc(',', out);
}

static void print_row(void *context, const level_shape *given)
{
    static const char *const names[] = {
        [GRAZE_BOX] = "box",         [GRAZE_CIRCLE] = "circle",   [GRAZE_POINT] = "point",
        [GRAZE_SEGMENT] = "segment", [GRAZE_CAPSULE] = "capsule", [GRAZE_POLYGON] = "polygon"};
    scene_output *scene = context;
    FILE *out = scene->out;
    const graze_shape *shape = &given->is.shape;
    const uint32_t kind = shape->kind;
    const bool has_two_places = kind == GRAZE_BOX || kind == GRAZE_SEGMENT || kind == GRAZE_CAPSULE;
    if (given->is.trigger || ferror(out)) return;
    fprintf(out, "%s,", names[kind]);
    print_cell(out, kind != GRAZE_POLYGON, shape->x0),
        print_cell(out, kind != GRAZE_POLYGON, shape->y0);
    print_cell(out, has_two_places, shape->x1), print_cell(out, has_two_places, shape->y1);
    print_cell(out, kind == GRAZE_CIRCLE || kind == GRAZE_CAPSULE, shape->radius);
    for (uint32_t k = 0; k < given->corner_count; k++)
        fprintf(out, "%s%.9g %.9g", k ? " " : "", to_double(given->corners[k].x),
                to_double(given->corners[k].y));
    fputc('\n', out);
    scene->rows++;
}

uint64_t level_write_scene(FILE *out, const graze_tiled_level *level)
{
    scene_output scene = {out, 0};
    fputs("shape,x0,y0,x1,y1,r,points\n", out);
    level_each_shape(level, print_row, &scene);
    return scene.rows;
}
