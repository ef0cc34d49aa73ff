/* From corners in the scene to an outline and its position. */
#ifndef TOOLS_SCENE_POLYGON_H
#define TOOLS_SCENE_POLYGON_H

#include "tools/scene.h"

/* Errors: those of graze_outline_create, or GRAZE_UNSUPPORTED without the convex family. */
graze_status polygon_create(const scene_point *corners, uint32_t count, scene_point *position,
                            const graze_outline **outline);
void polygon_destroy(const graze_outline *outline);

#endif
