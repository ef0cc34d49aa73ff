/* An entity buffer owns columns of mixed shapes and a grid, for callers with neither.
 *
 * An entity keeps its row until it is removed, so results stay valid while you remove what was
 * hit. A later entity may reuse the row, but never the handle.
 *
 * Every call gives GRAZE_NULL_POINTER for a NULL that it needs. */
#ifndef GRAZE_ENTITIES_H
#define GRAZE_ENTITIES_H

#include "grid.h"

#ifdef __cplusplus
extern "C" {
#endif

/* An entity buffer. */
typedef struct graze_entities graze_entities;

/* A handle: a row and its generation. 0 is never valid. */
typedef uint64_t graze_entity;

/* The buffer's columns, to read and write in place. They never move. Free rows have the kind
 * GRAZE_NO_SHAPE, and what is written to them is ignored. */
typedef struct graze_entity_columns {
    graze_real *x0, *y0, *x1, *y1, *radius, *cosine, *sine, *dx, *dy;
    uint32_t *asset, *layer, *mask;
    uint8_t *active;
    const uint8_t *kinds;
    void *reserved[2];
} graze_entity_columns;

/* The bytes for up to `capacity` entities, grid included, as a constant expression. */
#define GRAZE_ENTITIES_SIZE(capacity)                                                              \
    (GRAZE_CELLS_SIZE(capacity) + 58 * (size_t)(capacity) + 28 * sizeof(void *) + 80)

/* The same as GRAZE_ENTITIES_SIZE, or 0 if `capacity` is past GRAZE_MAX_CAPACITY. */
GRAZE_API size_t graze_entities_size(uint32_t capacity);

/* Sets up an empty buffer in `memory`, which needs no alignment and must not move. `assets` may
 * be NULL if there are no polygons or sprites.
 * Errors: GRAZE_NULL_POINTER, GRAZE_TOO_LARGE, GRAZE_NO_MEMORY. */
GRAZE_API graze_status graze_entities_init(void *memory, size_t size, uint32_t capacity,
                                           const graze_assets *assets, graze_entities **entities);

/* The same over malloc. Destroy takes only what create gave, or NULL. */
GRAZE_API graze_status graze_entities_create(uint32_t capacity, const graze_assets *assets,
                                             graze_entities **entities);
GRAZE_API void graze_entities_destroy(graze_entities *entities);

/* Adds an active entity with every bit of its layer and mask set, in constant time. `entity` may
 * be NULL. Errors: GRAZE_NO_ROOM, GRAZE_WRONG_KIND, GRAZE_UNSUPPORTED, GRAZE_OUT_OF_RANGE for a
 * missing asset. */
GRAZE_API graze_status graze_entities_add(graze_entities *entities, const graze_shape *shape,
                                          graze_entity *entity);

/* Replaces an entity's shape and motion, of whatever kind. Errors as for add and remove. */
GRAZE_API graze_status graze_entities_set(graze_entities *entities, graze_entity entity,
                                          const graze_shape *shape);

/* The same as writing its row of those columns. Errors: GRAZE_STALE_HANDLE. */
GRAZE_API graze_status graze_entities_set_layers(graze_entities *entities, graze_entity entity,
                                                 uint32_t layer, uint32_t layer_mask);
GRAZE_API graze_status graze_entities_set_active(graze_entities *entities, graze_entity entity,
                                                 uint32_t active);

/* Removes one in constant time. Errors: GRAZE_STALE_HANDLE. */
GRAZE_API graze_status graze_entities_remove(graze_entities *entities, graze_entity entity);

/* From a handle to its row (GRAZE_STALE_HANDLE), and back (GRAZE_OUT_OF_RANGE for a free row). */
GRAZE_API graze_status graze_entities_row(const graze_entities *entities, graze_entity entity,
                                          uint32_t *row);
GRAZE_API graze_status graze_entities_at(const graze_entities *entities, uint32_t row,
                                         graze_entity *entity);

/* Points `columns` at the buffer's own. */
GRAZE_API graze_status graze_entities_columns(graze_entities *entities,
                                              graze_entity_columns *columns);

/* A view for any other call. Its count covers every row used so far. */
GRAZE_API graze_status graze_entities_shapes(const graze_entities *entities, graze_shapes *shapes);

/* From now on, the three calls below run on these: see jobs.h. */
GRAZE_API graze_status graze_entities_set_jobs(graze_entities *entities, const graze_jobs *jobs);

/* Each rebuilds the grid from the columns and searches it, with the options and errors of
 * graze_grid_build and graze_grid_pairs. Results name rows, a < b, one row a hit. The output needs
 * its columns a and b. Contacts are found where the shapes stand, and sweeps over their motion. */
GRAZE_API graze_status graze_entities_pairs(graze_entities *entities, const graze_options *options,
                                            graze_pairs *out);
GRAZE_API graze_status graze_entities_contacts(graze_entities *entities,
                                               const graze_options *options, graze_hits *out);
GRAZE_API graze_status graze_entities_sweep(graze_entities *entities, const graze_options *options,
                                            graze_hits *out);

#ifdef __cplusplus
}
#endif

#endif
