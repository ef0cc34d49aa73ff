#include "tools/scene/store.h"

#include "tools/scene/polygon.h"

#include <stdlib.h>

#ifdef GRAZE_NO_CONVEX
static bool is_built_in(uint32_t kind) { return kind <= GRAZE_POINT; }
#else
static bool is_built_in(uint32_t kind) { return kind <= GRAZE_POLYGON; }
#endif

enum { X0, Y0, X1, Y1, RADIUS, DX, DY, REAL_COLUMNS };

struct scene_store {
    uint32_t count, capacity;
    graze_real *reals[REAL_COLUMNS];
    uint8_t *kinds;
    uint32_t *asset, *layer, *mask;
    uint32_t *corners_end; /* a shape's corners start where those of the last one end */
    bool mixed, moving, layered;

    scene_point *corners;
    uint32_t corner_count, corner_capacity;
    const graze_outline **outlines; /* room for one a shape */
    graze_assets assets;
};

/* On failure it gives the old array back, and clears `ok`. */
static void *resized(void *array, uint32_t count, size_t item_size, bool *ok)
{
    void *larger = realloc(array, count * item_size);
    if (!larger) *ok = false;
    return larger ? larger : array;
}

static bool grow_columns(scene_store *store)
{
    uint32_t capacity = 2 * store->capacity + 64;
    bool ok = true;
    for (int i = 0; i < REAL_COLUMNS; i++)
        store->reals[i] = resized(store->reals[i], capacity, sizeof(graze_real), &ok);
    store->kinds = resized(store->kinds, capacity, sizeof(uint8_t), &ok);
    store->corners_end = resized(store->corners_end, capacity, sizeof(uint32_t), &ok);
    store->asset = resized(store->asset, capacity, sizeof(uint32_t), &ok);
    store->layer = resized(store->layer, capacity, sizeof(uint32_t), &ok);
    store->mask = resized(store->mask, capacity, sizeof(uint32_t), &ok);
    store->outlines = resized(store->outlines, capacity, sizeof(const graze_outline *), &ok);
    store->assets.outlines = store->outlines;
    if (ok) store->capacity = capacity;
    return ok;
}

scene_store *store_create(void)
{
    scene_store *store = calloc(1, sizeof *store);
    if (store && grow_columns(store)) return store;
    store_destroy(store);
    return NULL;
}

void store_destroy(scene_store *store)
{
    if (!store) return;
    for (int i = 0; i < REAL_COLUMNS; i++) free(store->reals[i]);
    for (uint32_t i = 0; i < store->assets.outline_count; i++) polygon_destroy(store->outlines[i]);
    free(store->outlines);
    free(store->asset);
    free(store->layer);
    free(store->mask);
    free(store->kinds);
    free(store->corners_end);
    free(store->corners);
    free(store);
}

graze_status store_add_corner(scene_store *store, scene_point corner)
{
    if (store->corner_count == store->corner_capacity) {
        uint32_t capacity = 2 * store->corner_capacity + 64;
        bool ok = true;
        store->corners = resized(store->corners, capacity, sizeof corner, &ok);
        if (!ok) return GRAZE_NO_MEMORY;
        store->corner_capacity = capacity;
    }
    store->corners[store->corner_count++] = corner;
    return GRAZE_OK;
}

static uint32_t first_corner(const scene_store *store, uint32_t index)
{
    return index ? store->corners_end[index - 1] : 0;
}

static graze_status add_outline(scene_store *store, graze_shape *polygon)
{
    uint32_t first = first_corner(store, store->count), asset = store->assets.outline_count;
    scene_point position;
    graze_status status = polygon_create(store->corners + first, store->corner_count - first,
                                         &position, &store->outlines[asset]);
    if (status != GRAZE_OK) return status;
    store->assets.outline_count++;
    polygon->x0 = position.x;
    polygon->y0 = position.y;
    polygon->asset = asset;
    return GRAZE_OK;
}

graze_status store_add_shape(scene_store *store, graze_shape *shape, shape_layers layers)
{
    if (store->count == store->capacity && !grow_columns(store)) return GRAZE_NO_MEMORY;
    if (!is_built_in(shape->kind)) return GRAZE_UNSUPPORTED;
    graze_status status = shape->kind == GRAZE_POLYGON ? add_outline(store, shape) : GRAZE_OK;
    if (status != GRAZE_OK) return status;

    uint32_t at = store->count++;
    const graze_real reals[REAL_COLUMNS] = {shape->x0,     shape->y0, shape->x1, shape->y1,
                                            shape->radius, shape->dx, shape->dy};
    for (int i = 0; i < REAL_COLUMNS; i++) store->reals[i][at] = reals[i];
    store->kinds[at] = (uint8_t)shape->kind;
    store->asset[at] = shape->asset;
    store->layer[at] = layers.layer, store->mask[at] = layers.mask;
    store->layered |= (layers.layer & layers.mask) != UINT32_MAX;
    store->corners_end[at] = store->corner_count;
    store->mixed |= shape->kind != store->kinds[0];
    store->moving |= shape->dx != 0 || shape->dy != 0;
    return GRAZE_OK;
}

uint32_t store_count(const scene_store *store) { return store->count; }

graze_shapes store_view(const scene_store *store)
{
    graze_real *const *reals = store->reals;
    graze_shapes view =
        graze_capsules(reals[X0], reals[Y0], reals[X1], reals[Y1], reals[RADIUS], store->count);
    view.kinds = store->kinds;
    view.kind = store->count == 0 ? GRAZE_BOX : store->mixed ? GRAZE_MIXED : store->kinds[0];
    if (store->assets.outline_count) {
        view.asset = store->asset;
        view.assets = &store->assets;
    }
    if (store->layered) view.layer = store->layer, view.mask = store->mask;
    if (store->moving) {
        view.dx = reals[DX];
        view.dy = reals[DY];
    }
    return view;
}

uint32_t scene_file_corners(const scene_file *scene, uint32_t index, const scene_point **corners)
{
    const scene_store *store = scene->store;
    uint32_t first = first_corner(store, index);
    uint32_t count = store->corners_end[index] - first;
    *corners = count ? store->corners + first : NULL;
    return count;
}

void scene_file_free(scene_file *scene)
{
    store_destroy(scene->store);
    *scene = (scene_file){0};
}
