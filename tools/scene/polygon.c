#include "tools/scene/polygon.h"

#include <graze/outline.h>

#ifdef GRAZE_NO_CONVEX

graze_status polygon_create(const scene_point *corners, uint32_t count, scene_point *position,
                            const graze_outline **outline)
{
    (void)corners, (void)count, (void)position, (void)outline;
    return GRAZE_UNSUPPORTED;
}

void polygon_destroy(const graze_outline *outline) { (void)outline; }

#else

/* Makes the values relative to an origin near them, which it returns, so that a far polygon is
 * tested as precisely as a near one. No corner moves: floats within a factor of two of each other
 * subtract exactly, and any others are near 0 already. */
static graze_real make_relative(graze_real *values, uint32_t count)
{
    graze_real origin = values[0], half = origin / 2, twice = origin * 2;
    graze_real low = origin < 0 ? twice : half, high = origin < 0 ? half : twice;
    for (uint32_t i = 0; i < count; i++)
        if (values[i] < low || values[i] > high) return 0;
    for (uint32_t i = 0; i < count; i++) values[i] -= origin;
    return origin;
}

graze_status polygon_create(const scene_point *corners, uint32_t count, scene_point *position,
                            const graze_outline **outline)
{
    if (count < 3) return GRAZE_NO_AREA;
    if (count > GRAZE_MAX_OUTLINE_POINTS) return GRAZE_TOO_LARGE;
    graze_real x[GRAZE_MAX_OUTLINE_POINTS], y[GRAZE_MAX_OUTLINE_POINTS];
    for (uint32_t i = 0; i < count; i++) {
        x[i] = corners[i].x;
        y[i] = corners[i].y;
    }
    *position = (scene_point){make_relative(x, count), make_relative(y, count)};
    return graze_outline_create(x, y, count, outline);
}

void polygon_destroy(const graze_outline *outline) { graze_outline_destroy(outline); }

#endif
