/* The cell walk of Amanatides and Woo, as a game would write it. The level's walls end every ray.
 */
#include "tiles.h"

#include <math.h>

void plain_cell_walk(const tile_level *level, const graze_shapes *rays, graze_hits *out)
{
    const float size = LEVEL_CELL;
    for (uint32_t i = 0; i < rays->count; i++) {
        float x = rays->x0[i], y = rays->y0[i], dx = rays->dx[i], dy = rays->dy[i];
        int column = (int)(x / size), row = (int)(y / size), cell = row * LEVEL_COLUMNS + column;
        int step_x = dx < 0 ? -1 : 1, step_y = dy < 0 ? -1 : 1;
        float per_x = 1 / fabsf(dx), per_y = 1 / fabsf(dy);
        float next_x = fabsf((float)(column + (dx >= 0)) * size - x) * per_x;
        float next_y = fabsf((float)(row + (dy >= 0)) * size - y) * per_y;
        float t = 0;
        bool along_x = false, hit = false;
        while (!hit) {
            along_x = next_x < next_y;
            t = along_x ? next_x : next_y;
            if (!(t <= 1)) break;
            cell += along_x ? step_x : step_y * LEVEL_COLUMNS;
            next_x += along_x ? size * per_x : 0;
            next_y += along_x ? 0 : size * per_y;
            hit = level->cells[cell];
        }
        out->outcome[i] = hit;
        out->b[i] = hit ? (uint32_t)cell : 0;
        out->t[i] = hit ? t : 0;
        out->nx[i] = hit && along_x ? (float)-step_x : 0;
        out->ny[i] = hit && !along_x ? (float)-step_y : 0;
    }
    out->total = out->count = rays->count;
}
