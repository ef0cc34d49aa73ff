#include "tools/picture/figures.h"

#include <graze/boxes.h>

#include <stdlib.h>

static graze_status describe_scene(const scene_file *scene, bool is_b, bool moves, figure *figures)
{
    const graze_shapes *shapes = &scene->shapes;
    size_t count = shapes->count;
    graze_real *block = calloc(4 * count + 1, sizeof *block);
    if (!block) return GRAZE_NO_MEMORY;
    graze_box_columns box = {block, block + count, block + 2 * count, block + 3 * count,
                             shapes->count};
    graze_status status = graze_bounds(shapes, NULL, &box);

    for (uint32_t i = 0; i < count; i++) {
        figures[i] = (figure){.scene = scene, .index = i, .is_b = is_b};
        figures[i].bounds = (area){to_double(box.x0[i]), to_double(box.y0[i]), to_double(box.x1[i]),
                                   to_double(box.y1[i])};
        if (moves && shapes->dx)
            figures[i].motion = (vector){to_double(shapes->dx[i]), to_double(shapes->dy[i])};
    }
    free(block);
    return status;
}

static void mark_hit(figure *shape, double time)
{
    shape->is_hit = true;
    if (time > 0 && (shape->impact_time == 0 || time < shape->impact_time))
        shape->impact_time = time;
}

graze_status figures_describe(const job *work, const scene_file *a, const scene_file *b,
                              figure *figures)
{
    bool moves = work->action == VERB_SWEEP;
    figure *of_b = a == b ? figures : figures + a->shapes.count;
    graze_status status = describe_scene(a, false, moves, figures);
    if (status == GRAZE_OK && a != b) status = describe_scene(b, true, moves, of_b);

    const graze_hits *hits = &work->hits;
    for (uint32_t i = 0; i < hits->count; i++) {
        double time = moves ? to_double(hits->t[i]) : 0;
        mark_hit(&figures[hits->a[i]], time);
        mark_hit(&of_b[hits->b[i]], time);
    }
    return status;
}

area figure_reach(const figure *shape)
{
    area start = shape->bounds;
    vector by = shape->motion;
    return area_union(start,
                      (area){start.x0 + by.x, start.y0 + by.y, start.x1 + by.x, start.y1 + by.y});
}
