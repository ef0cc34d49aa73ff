#include "soa/grid/copy.h"

#include "soa/arena.h"

static const void *copy_column(unsigned char **next, const void *column, size_t bytes)
{
    return column ? memcpy(arena_take(next, bytes, 4), column, bytes) : NULL;
}

static void copy_geometry(graze_shapes *kept, unsigned char **next)
{
    uint32_t kind = kept->kind;
    size_t bytes = 4 * (size_t)kept->count;
    bool sized = kind_has(kind, KIND_HAS_X1), round = kind_has(kind, KIND_HAS_RADIUS);
    bool turns = kind_has(kind, KIND_TURNS), has_asset = kind_has(kind, KIND_HAS_ASSET);
    kept->x0 = copy_column(next, kept->x0, bytes);
    kept->y0 = copy_column(next, kept->y0, bytes);
    kept->x1 = copy_column(next, sized ? kept->x1 : NULL, bytes);
    kept->y1 = copy_column(next, sized ? kept->y1 : NULL, bytes);
    kept->radius = copy_column(next, round ? kept->radius : NULL, bytes);
    kept->cosine = copy_column(next, turns ? kept->cosine : NULL, bytes);
    kept->sine = copy_column(next, turns ? kept->sine : NULL, bytes);
    kept->asset = copy_column(next, has_asset ? kept->asset : NULL, bytes);
    kept->dx = copy_column(next, kept->dx, bytes);
    kept->dy = copy_column(next, kept->dy, bytes);
    kept->kinds = copy_column(next, kind == GRAZE_MIXED ? kept->kinds : NULL, kept->count);
}

void gz_keep_shapes(graze_grid *grid, const graze_shapes *shapes, bool swept)
{
    graze_shapes *kept = &grid->shapes;
    *kept = *shapes;
    kept->active = NULL;
    if (!swept) kept->dx = kept->dy = NULL;
    if (kept->assets) {
        grid->assets = *kept->assets;
        kept->assets = &grid->assets;
    }
    grid->boxes_are_shapes = kept->kind == GRAZE_BOX && !kept->dx && !kept->dy;

    unsigned char *next = grid->copies;
    if (!next) return;
    kept->layer = copy_column(&next, kept->layer, 4 * (size_t)kept->count);
    kept->mask = copy_column(&next, kept->mask, 4 * (size_t)kept->count);
    if (!grid->boxes_are_shapes) copy_geometry(kept, &next);
}
