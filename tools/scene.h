/* Reads scene files, the CSV that docs/tool.md describes, into columns. */
#ifndef TOOLS_SCENE_H
#define TOOLS_SCENE_H

#include <graze/shapes.h>

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    SCENE_MAX_FILE_BYTES = 256 << 20,
    SCENE_MAX_ROW_BYTES = 64 << 10,
    SCENE_MAX_SHAPES = 4000000
};

typedef struct scene_point {
    graze_real x, y;
} scene_point;

typedef struct scene_file {
    /* In file order, and none of them bad. The kind is GRAZE_MIXED only if the file has several.
     * Whatever it is, kinds, x0, y0, x1, y1 and radius can be read for every shape. dx and dy are
     * NULL if nothing moves, and layer and mask if every bit is set. */
    graze_shapes shapes;
    struct scene_store *store;
} scene_file;

typedef struct scene_error {
    uint32_t line; /* from 1, or 0 if the cause lies in no one line */
    char cause[256];
} scene_error;

/* Reads the file at `path`, or standard input for "-". On failure `scene` is left empty. */
bool scene_file_read(const char *path, scene_file *scene, scene_error *error);

/* The same from memory. `text` needs no terminator. */
bool scene_file_parse(const char *text, size_t size, scene_file *scene, scene_error *error);

/* The corners of shape `index` as the file gives them, and their count: 0 unless it is a polygon.
 */
uint32_t scene_file_corners(const scene_file *scene, uint32_t index, const scene_point **corners);

void scene_file_free(scene_file *scene);

#ifdef __cplusplus
}
#endif

#endif
