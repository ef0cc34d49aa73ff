/* Loading levels from text, and reading them back. */
#ifndef TESTS_TILED_LEVELS_H
#define TESTS_TILED_LEVELS_H

#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <graze/graze.h>
#include <graze/tiled.h>
#include <stdio.h>

#define RULES(...)                                                                                 \
    (graze_tiled_options)                                                                          \
    {                                                                                              \
        .rules = (graze_tiled_rule[]){__VA_ARGS__},                                                \
        .rule_count = COUNT_OF(((graze_tiled_rule[]){__VA_ARGS__}))                                \
    }
#define ALL_SOLID RULES({.solid = 1})

/* A map of cells of 16, with one tileset of 400 plain tiles. */
#define MAP(inside)                                                                                \
    "<map width='4' height='4' tilewidth='16' tileheight='16'>\n"                                  \
    "<tileset firstgid='1' tilewidth='16' tileheight='16' tilecount='400'/>\n" inside "</map>"
#define OBJECTS(inside) MAP("<objectgroup name='Things'>" inside "</objectgroup>")

/* `files` is the text of the map, and then a name and a text for each other file, up to a NULL. */
graze_status try_loading(const char *const *files, graze_tiled_options options,
                         const graze_tiled_level **level, graze_tiled_error *error);

/* These fail the test if it is refused. A level lasts until the next is loaded. */
const graze_tiled_level *load_text(const char *map, graze_tiled_options options);
const graze_tiled_level *load_file(const char *path, graze_tiled_options options);

/* As printf, into a guarded buffer. */
__attribute__((format(printf, 1, 2))) char *text_of(const char *format, ...);

/* Whether a point is in anything solid. */
bool is_solid_at(const graze_tiled_level *level, double x, double y);

/* Its solids as a scene file has them, without the header. */
const char *scene_of(const graze_tiled_level *level);

#endif
