#ifndef TOOLS_PICTURE_PICTURE_H
#define TOOLS_PICTURE_PICTURE_H

#include "tools/job.h"
#include "tools/scene.h"

/* Draws a finished job as SVG. `a` and `b` are its scenes, and the same if its sets are. Write
 * errors are left on the stream. */
graze_status picture_write(FILE *out, const job *work, const scene_file *a, const scene_file *b);

#endif
