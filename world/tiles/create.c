#include "soa/create.h"

#include "graze/tiles.h"

graze_status graze_tile_map_create(const graze_tile_map_desc *desc, graze_tile_map **map)
{
    size_t size = graze_tile_map_size(desc);
    /* There is no size for a bad description, and init says what is wrong with it. */
    if (size == 0) return graze_tile_map_init(NULL, 0, desc, map);
    void *memory;
    TRY(allocate_block(size, &memory));
    return keep_block_if_ok(memory, graze_tile_map_init(memory, size, desc, map));
}

void graze_tile_map_destroy(graze_tile_map *map) { free(map); }
