/* Any bytes give either a scene with no bad shape, or an error that is safe to print. */
#include "tools/scene.h"

#include <graze/collide.h>

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_error(const scene_error *error, size_t size)
{
    if (!error->cause[0] || error->line > size + 1) abort();
    for (const char *c = error->cause; *c; c++)
        if ((unsigned char)*c < ' ') abort();
}

static void check_scene(const scene_file *scene)
{
    graze_indices bad = {0};
    graze_status status = graze_find_bad(&scene->shapes, NULL, &bad);
    if (status != GRAZE_OK || bad.total != 0) abort();
    for (uint32_t i = 0; i < scene->shapes.count; i++) {
        const scene_point *corners;
        bool has_corners = scene_file_corners(scene, i, &corners) >= 3;
        if (has_corners != (scene->shapes.kinds[i] == GRAZE_POLYGON)) abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    scene_file scene;
    scene_error error;
    if (scene_file_parse((const char *)data, size, &scene, &error))
        check_scene(&scene);
    else
        check_error(&error, size);
    scene_file_free(&scene);
    return 0;
}
