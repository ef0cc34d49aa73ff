/* The grid finds the pairs that hit without trying them all. It needs no bounds or cell size.
 *
 * Build it each frame from shapes that move, or once from scenery. It copies what it needs, so
 * the columns are free again when the build returns. Searches do not change it, and may run on
 * many threads at once.
 *
 * A search gives exactly the pairs that the test gives over all pairs, less inactive shapes and
 * those that layers rule out: each one's layer must share a bit with the other's mask. It reads
 * the options `backend`, `touching`, `swept`, `sorted`, `candidates` and `either_mask`. Without
 * `sorted`, the order may differ by backend. Its output needs both columns, or a capacity of 0.
 *
 * Errors of builds and searches: GRAZE_NULL_POINTER, GRAZE_WRONG_KIND, GRAZE_BAD_VALUE,
 * GRAZE_UNSUPPORTED, and from a search GRAZE_FULL. */
#ifndef GRAZE_GRID_H
#define GRAZE_GRID_H

#include "jobs.h"
#include "results.h"
#include "shapes.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A copy of a set of shapes, sorted by place. */
typedef struct graze_grid graze_grid;

/* The bytes for a grid of up to `capacity` shapes, as a constant expression. */
#define GRAZE_GRID_SIZE(capacity) (GRAZE_CELLS_SIZE(capacity) + 49 * (size_t)(capacity) + 8)

/* Not for users: the part of that which other containers embed. Up to 64 shapes need no room for
 * sorting. */
#define GRAZE_CELLS_SIZE(capacity)                                                                 \
    (((capacity) <= 64 ? 20 * (size_t)(capacity) : 102 * (size_t)(capacity)) +                     \
     64 * sizeof(void *) + 128 + GRAZE_VECTOR_PADDING * ((capacity) <= 64 ? 12 : 52))

/* Not for users: the bytes that a vector may overrun a column by, where there are vector backends.
 */
#if !defined(GRAZE_FIXED) && (UINTPTR_MAX > 0xFFFFFFFF || defined(__wasm__))
#define GRAZE_VECTOR_PADDING ((size_t)64)
#else
#define GRAZE_VECTOR_PADDING ((size_t)4)
#endif

/* The same as GRAZE_GRID_SIZE, or 0 if `capacity` is past GRAZE_MAX_CAPACITY. */
GRAZE_API size_t graze_grid_size(uint32_t capacity);

/* Sets up an empty grid in `memory`, which needs no alignment and must not move.
 * Errors: GRAZE_NULL_POINTER, GRAZE_TOO_LARGE, GRAZE_NO_MEMORY. */
GRAZE_API graze_status graze_grid_init(void *memory, size_t size, uint32_t capacity,
                                       graze_grid **grid);

/* The same over malloc. Destroy takes only what create gave, or NULL. */
GRAZE_API graze_status graze_grid_create(uint32_t capacity, graze_grid **grid);
GRAZE_API void graze_grid_destroy(graze_grid *grid);

/* From now on, its large builds, searches and casts run on these: see jobs.h. */
GRAZE_API graze_status graze_grid_set_jobs(graze_grid *grid, const graze_jobs *jobs);

/* Replaces the grid's shapes. It reads the options `backend`, `cell_size` and `swept`; without
 * `swept` the shapes are held still. GRAZE_NO_ROOM if there are more than its capacity. */
GRAZE_API graze_status graze_grid_build(graze_grid *grid, const graze_shapes *shapes,
                                        const graze_options *options);

/* The pairs within the grid that overlap, or with `swept` that hit in motion; each once, a < b. */
GRAZE_API graze_status graze_grid_pairs(const graze_grid *grid, const graze_options *options,
                                        graze_pairs *out);

/* The same between `shapes` (a) and the grid's shapes (b). For a region, pass one shape. Of two
 * sets that both move, put the smaller in the grid. */
GRAZE_API graze_status graze_grid_query(const graze_grid *grid, const graze_shapes *shapes,
                                        const graze_options *options, graze_pairs *out);

/* Picking: the pairs in which the grid's shape b contains a, by the rule of graze_contains. */
GRAZE_API graze_status graze_grid_pick(const graze_grid *grid, const graze_shapes *shapes,
                                       const graze_options *options, graze_pairs *out);

#ifdef __cplusplus
}
#endif

#endif
