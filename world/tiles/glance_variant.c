/* The glance at a map, for one backend. */
#include "world/tiles/glance.h"
#include "world/tiles/map.h"

/* A block that is larger is better walked along the motion that made it. */
enum { MOST_CELLS_GLANCED = 64 };

/* Four cells of a byte, or else eight bytes. */
KERNEL uint64_t word_of_cells(const uint8_t *bytes, uint32_t cell_size)
{
    uint32_t narrow;
    uint64_t word;
    if (cell_size == 1) return memcpy(&narrow, bytes, sizeof narrow), narrow;
    return memcpy(&word, bytes, sizeof word), word;
}

/* Whether a small block holds only the id 0. It reads whole words, so it may say no near the end.
 */
KERNEL bool block_is_blank(const graze_tile_map *map, uint32_t cell_size, size_t cell,
                           uint32_t more_columns, uint32_t more_rows)
{
    static const uint8_t first_bytes[28] = {255, 255, 255, 255, 255, 255, 255, 255,
                                            255, 255, 255, 255, 255, 255, 255, 255};
    const size_t stride = (size_t)map->x.count, last = cell + more_rows * stride;
    if (more_columns > 3 || more_rows > 2 || last + 4 > map_cell_count(map)) return false;
    const size_t middle = cell + more_rows / 2 * stride;
    const uint8_t *wanted = first_bytes + 16 - ((size_t)more_columns + 1) * cell_size;
    uint64_t any = 0;
    UNROLLED(2)
    for (size_t at = 0; at < 4 * cell_size; at += 8)
        any |= (word_of_cells(map->cells + cell * cell_size + at, cell_size) |
                word_of_cells(map->cells + middle * cell_size + at, cell_size) |
                word_of_cells(map->cells + last * cell_size + at, cell_size)) &
               word_of_cells(wanted + at, cell_size);
    return !any;
}

typedef struct cell_blocks {
    uint32_t left[BATCH], low[BATCH], more_columns[BATCH], more_rows[BATCH];
} cell_blocks;

KERNEL void glance_at_blocks(const graze_tile_map *map, uint32_t cell_size,
                             const cell_blocks *blocks, const map_glance *glance)
{
    const uint32_t count = glance->count, traits = glance->traits;
    const bool blank_is_empty = !(map->traits[0] & traits);
    uint32_t *may_meet = glance->may_meet;
    for (uint32_t k = 0; k < count; k++) {
        const uint32_t left = blocks->left[k], more_columns = blocks->more_columns[k];
        const uint32_t low = blocks->low[k], more_rows = blocks->more_rows[k];
        if (may_meet[k] ||
            (blank_is_empty && block_is_blank(map, cell_size, low * (uint32_t)map->x.count + left,
                                              more_columns, more_rows)))
            continue;
        may_meet[k] = more_columns >= (uint32_t)map->x.count ||
                      more_rows >= (uint32_t)map->y.count ||
                      more_columns * more_rows > MOST_CELLS_GLANCED ||
                      traits_in_block(map, cell_size,
                                      (cell_range){(int32_t)left, (int32_t)(left + more_columns)},
                                      (cell_range){(int32_t)low, (int32_t)(low + more_rows)}) &
                          traits;
    }
}

static void glance_at_map(const map_glance *glance)
{
    const graze_tile_map own = *glance->map;
    cell_blocks blocks;
    for (uint32_t k = 0, count = glance->count; k < count; k += LANES) {
        box2 box = with_overhang(&own, load_bounds(glance->boxes, k));
        ints column = first_cell_near(&own.x, box.min.x), row = first_cell_near(&own.y, box.min.y);
        ints_store(blocks.left + k, column), ints_store(blocks.low + k, row);
        ints_store(blocks.more_columns + k, ints_sub(last_cell_near(&own.x, box.max.x), column));
        ints_store(blocks.more_rows + k, ints_sub(last_cell_near(&own.y, box.max.y), row));
    }
    BY_CELL_SIZE(glance_at_blocks, &own, &blocks, glance);
}

const glance_loop VARIANT(gz_glance_loop) = glance_at_map;
