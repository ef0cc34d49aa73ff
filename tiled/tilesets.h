/* Tilesets, and templates, which may name each other. */
#ifndef GRAZE_TILED_TILESETS_H
#define GRAZE_TILED_TILESETS_H

#include "tiled/drawings.h"

/* What is left of a gid without its flags. */
enum { GID_MASK = 0x0FFFFFFF };

typedef struct tileset tileset;

/* A tile as it is used. */
typedef struct tile {
    graze_tiled_item item; /* its gid has the flips */
    const tileset *set;
    const node *at;
    spot size; /* of its picture */
    const drawing *shapes;
    uint32_t shape_count;
} tile;

/* Reads the map's. For a layer from a CSV file, that also gives the size of a cell. */
void gzt_read_tilesets(loader *load, const node *map);

/* One of the map's; false if there is none. */
bool gzt_find_tile(const loader *load, uint32_t gid, tile *found);

/* An object, with what its template gives it. `shows.set` is NULL unless it is a tile object. */
typedef struct object {
    drawing drawn;
    tile shows;
} object;

object gzt_read_object(loader *load, const node *at);

/* From a tile's picture to its cell, whose least corner is 0,0; and to its object's own frame. */
affine gzt_tile_in_cell(const loader *load, const tile *shown);
affine gzt_tile_in_object(const tile *shown, spot size);

/* The rectangle of a tile's picture. */
static inline drawing picture_of(const tile *shown, const node *at)
{
    return (drawing){*at, .item = {.name = "", .class_name = ""}, .kind = RECTANGLE,
                     .size = shown->size};
}

#endif
