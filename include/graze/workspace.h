/* A whole frame in one call: the pairs or contacts within one set of shapes, or between two.
 *
 * A workspace is the memory for that. It keeps nothing from call to call, so one serves any sets,
 * though only one call at a time. To search the same shapes again and again, keep a grid instead.
 *
 * The results are those of grid.h, and so are the options and errors. GRAZE_NO_ROOM if the set, or
 * the smaller of the two, has more shapes than the workspace's capacity. */
#ifndef GRAZE_WORKSPACE_H
#define GRAZE_WORKSPACE_H

#include "grid.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The memory for one search at a time. */
typedef struct graze_workspace graze_workspace;

/* The bytes for that capacity, as a constant expression. */
#define GRAZE_WORKSPACE_SIZE(capacity) GRAZE_CELLS_SIZE(capacity)

/* The same as GRAZE_WORKSPACE_SIZE, or 0 if `capacity` is past GRAZE_MAX_CAPACITY. */
GRAZE_API size_t graze_workspace_size(uint32_t capacity);

/* Sets one up in `memory`, which needs no alignment and must not move.
 * Errors: GRAZE_NULL_POINTER, GRAZE_TOO_LARGE, GRAZE_NO_MEMORY. */
GRAZE_API graze_status graze_workspace_init(void *memory, size_t size, uint32_t capacity,
                                            graze_workspace **workspace);

/* The same over malloc. Destroy takes only what create gave, or NULL. */
GRAZE_API graze_status graze_workspace_create(uint32_t capacity, graze_workspace **workspace);
GRAZE_API void graze_workspace_destroy(graze_workspace *workspace);

/* From now on, large frames run on these: see jobs.h. */
GRAZE_API graze_status graze_workspace_set_jobs(graze_workspace *workspace, const graze_jobs *jobs);

/* The pairs between `a` and `b` that overlap, or with `swept` that hit in motion. If `b` is NULL,
 * those within `a`: each once, a < b. */
GRAZE_API graze_status graze_find_pairs(graze_workspace *workspace, const graze_shapes *a,
                                        const graze_shapes *b, const graze_options *options,
                                        graze_pairs *out);

/* The same pairs, each with its row of graze_contact, or with `swept` of graze_sweep. The output
 * needs its columns a and b, or a capacity of 0. GRAZE_BAD_VALUE for the option `candidates`. */
GRAZE_API graze_status graze_find_contacts(graze_workspace *workspace, const graze_shapes *a,
                                           const graze_shapes *b, const graze_options *options,
                                           graze_hits *out);

#ifdef __cplusplus
}
#endif

#endif
