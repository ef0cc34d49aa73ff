#include "tests/tiled/levels.h"

#include "tools/level/outputs.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static const void *read_listed(const char *path, size_t *size, void *context)
{
    const char *const *files = context, *text = strcmp(path, "level.map") == 0 ? files[0] : NULL;
    for (files++; !text && *files; files += 2)
        if (strcmp(*files, path) == 0) text = files[1];
    *size = text ? strlen(text) : 0;
    return text ? guarded_copy(text, *size) : NULL;
}

graze_status try_loading(const char *const *files, graze_tiled_options options,
                         const graze_tiled_level **level, graze_tiled_error *error)
{
    options.read = read_listed, options.context = (void *)files;
    return graze_tiled_load("level.map", &options, level, error);
}

static const graze_tiled_level *latest;

static const graze_tiled_level *replace_latest(graze_status status, const graze_tiled_level *level,
                                               const graze_tiled_error *error)
{
    cr_assert_eq(status, GRAZE_OK, "%s:%u: %s", error->file, error->line, error->cause);
    graze_tiled_destroy(latest);
    return latest = level;
}

const graze_tiled_level *load_text(const char *map, graze_tiled_options options)
{
    const graze_tiled_level *level = NULL;
    graze_tiled_error error;
    const graze_status status = try_loading((const char *[]){map, NULL}, options, &level, &error);
    return replace_latest(status, level, &error);
}

const graze_tiled_level *load_file(const char *path, graze_tiled_options options)
{
    const graze_tiled_level *level = NULL;
    graze_tiled_error error;
    const graze_status status = graze_tiled_load(path, &options, &level, &error);
    return replace_latest(status, level, &error);
}

char *text_of(const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    cr_assert_geq(length, 0);
    char *kept = guarded_copy(text, (size_t)length + 1);
    free(text);
    return kept;
}

bool is_solid_at(const graze_tiled_level *level, double x, double y)
{
    const graze_shape point = point_shape(x, y);
    const graze_shapes one = graze_one(&point);
    graze_pairs found = {0};
    for (const graze_scenery *layer = level->scenery; layer && !found.total; layer = layer->more) {
        if (layer->map) graze_tile_map_pick(layer->map, &one, NULL, &found);
        if (layer->solids && !found.total) graze_overlap(&one, layer->solids, NULL, NULL, &found);
    }
    return found.total;
}

const char *scene_of(const graze_tiled_level *level)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    level_write_scene(out, level);
    fclose(out);
    const char *rows = text_of("%s", strchr(text, '\n') + 1);
    free(text);
    return rows;
}
