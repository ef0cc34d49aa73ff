/* What `graze level` writes. Write errors are left on the stream. */
#ifndef TOOLS_LEVEL_OUTPUTS_H
#define TOOLS_LEVEL_OUTPUTS_H

#include "tools/level/shapes.h"

#include <stdio.h>

/* Gives how many solid shapes there were. */
uint64_t level_write_scene(FILE *out, const graze_tiled_level *level);

void level_write_picture(FILE *out, const graze_tiled_level *level);

/* The names that it defines begin as the name of the file at `path` does. */
void level_write_tables(FILE *out, const graze_tiled_level *level, const char *path);

#endif
