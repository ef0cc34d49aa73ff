/* The glance at a map, for one backend. */
#include "world/tiles/glance.h"
#include "world/tiles/map.h"

/* A block that is larger is better walked along the motion that made it. */
enum { MOST_CELLS_GLANCED = 64 };

/* The traits of all the tiles in a block of cells. */
KERNEL uint32_t traits_in_block(const graze_tile_map *map, uint32_t first_column,
                                uint32_t last_column, uint32_t first_row, uint32_t last_row)
{
    uint32_t traits = 0;
    for (size_t row = first_row; row <= last_row; row++) {
        const uint8_t *ids = map->cells + row * (size_t)map->x.count;
        for (size_t column = first_column; column <= last_column; column++)
            traits |= map->traits[ids[column]];
    }
    return traits;
}

/* Whether a small block holds only the id 0. It reads whole words, so it may say no near the end.
 */
KERNEL bool block_is_blank(const graze_tile_map *map, uint32_t cell, uint32_t more_columns,
                           uint32_t more_rows)
{
    static const uint8_t first_bytes[] = {255, 255, 255, 255, 0, 0, 0};
    const size_t stride = (size_t)map->x.count, last = cell + more_rows * stride;
    uint32_t wanted, top, middle, bottom;
    if (more_columns > 3 || more_rows > 2 || last + sizeof top > map_cell_count(map)) return false;
    memcpy(&wanted, first_bytes + 3 - more_columns, sizeof wanted);
    memcpy(&bottom, map->cells + cell, sizeof bottom);
    memcpy(&middle, map->cells + cell + more_rows / 2 * stride, sizeof middle);
    memcpy(&top, map->cells + last, sizeof top);
    return !((bottom | middle | top) & wanted);
}

static void glance_at_map(const map_glance *glance)
{
    const graze_tile_map own = *glance->map;
    const uint32_t count = glance->count, traits = glance->traits;
    uint32_t *may_meet = glance->may_meet;
    uint32_t left[BATCH], low[BATCH], more_columns[BATCH], more_rows[BATCH];
    for (uint32_t k = 0; k < count; k += LANES) {
        box2 box = load_bounds(glance->boxes, k);
        ints column = first_cell_near(&own.x, box.min.x), row = first_cell_near(&own.y, box.min.y);
        ints_store(left + k, column), ints_store(low + k, row);
        ints_store(more_columns + k, ints_sub(last_cell_near(&own.x, box.max.x), column));
        ints_store(more_rows + k, ints_sub(last_cell_near(&own.y, box.max.y), row));
    }
    const bool blank_is_empty = !(own.traits[0] & traits);
    for (uint32_t k = 0; k < count; k++) {
        if (may_meet[k] ||
            (blank_is_empty && block_is_blank(&own, low[k] * (uint32_t)own.x.count + left[k],
                                              more_columns[k], more_rows[k])))
            continue;
        may_meet[k] = more_columns[k] >= (uint32_t)own.x.count ||
                      more_rows[k] >= (uint32_t)own.y.count ||
                      more_columns[k] * more_rows[k] > MOST_CELLS_GLANCED ||
                      traits_in_block(&own, left[k], left[k] + more_columns[k], low[k],
                                      low[k] + more_rows[k]) &
                          traits;
    }
}

const glance_loop VARIANT(gz_glance_loop) = glance_at_map;
