/* The cells of a tile layer, in every encoding. */
#ifndef GRAZE_TILED_CELLS_H
#define GRAZE_TILED_CELLS_H

#include "tiled/xml.h"

/* A whole layer, or a piece of an infinite one. */
typedef struct chunk {
    int64_t column, row, columns, rows;
    uint32_t *cells;
} chunk;

/* Of one of its cells, counted row by row. */
static inline long long column_of(const chunk *part, int64_t cell)
{
    return part->column + cell % part->columns;
}
static inline long long row_of(const chunk *part, int64_t cell)
{
    return part->row + cell / part->columns;
}

/* `at` is the layer itself or one of its chunks. The cells are in the passing pool. */
chunk gzt_read_chunk(loader *load, const node *layer, const node *at);

/* A layer that Tiled has exported, as a map that lacks only its tileset and the size of its tiles.
 * A new reference, or NULL. */
json_t *gzt_parse_csv(const char *bytes, size_t size, syntax_error *error);

#endif
