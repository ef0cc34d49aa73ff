/* Asking a world by hand. Bodies are taken where they stand, and nothing responds.
 *
 * A group's grid is kept, and built again only when many of its bodies have changed. Queries read
 * the options `backend`, `touching` and `either_mask`, and the layers of the shapes given. In their
 * results, a is a row of those shapes and b is a body's row: see graze_group_at.
 *
 * Errors besides those of world.h: GRAZE_WRONG_KIND, GRAZE_UNSUPPORTED, GRAZE_FULL. */
#ifndef GRAZE_QUERIES_H
#define GRAZE_QUERIES_H

#include "events.h"
#include "nearest.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The bodies that a query looks among. */
typedef struct graze_targets {
    uint32_t group;
    uint32_t slots;     /* a selector */
    graze_body ignored; /* one to pass over, such as the asker; or 0 */
    uint32_t reserved[4];
} graze_targets;

/* The bodies that each shape overlaps, once each, in ascending (a, b). The output needs both
 * columns, or a capacity of 0. */
GRAZE_API graze_status graze_world_query(graze_world *world, const graze_targets *targets,
                                         const graze_shapes *shapes, const graze_options *options,
                                         graze_pairs *out);

/* The same for the bodies that contain each shape, by the rule of graze_contains. */
GRAZE_API graze_status graze_world_pick(graze_world *world, const graze_targets *targets,
                                        const graze_shapes *shapes, const graze_options *options,
                                        graze_pairs *out);

/* The first body that each shape hits over its motion, as by graze_sweep: a row for each hit, in
 * ascending a. Ties go to the lowest row, among hits on slot 0 first; between other slots they go
 * the same way on every machine. */
GRAZE_API graze_status graze_world_cast(graze_world *world, const graze_targets *targets,
                                        const graze_shapes *shapes, const graze_options *options,
                                        graze_hits *out);

/* Every body that each one hits, once each, in order of a and t, with ties likewise. The output
 * needs the columns a, b and t. */
GRAZE_API graze_status graze_world_cast_all(graze_world *world, const graze_targets *targets,
                                            const graze_shapes *shapes,
                                            const graze_options *options, graze_hits *out);

/* The `k` nearest bodies to each shape, by the rules of nearest.h. A body comes once, with the gap
 * to its nearest selected shape. */
GRAZE_API graze_status graze_world_nearest(graze_world *world, const graze_targets *targets,
                                           const graze_shapes *shapes, uint32_t k,
                                           graze_real within, const graze_options *options,
                                           graze_gaps *out);

/* The push that clears the selected shapes of a from those of b, whatever their layers and active
 * flags. The type of `hit` is GRAZE_OCCURRED, or 0 for a miss. */
GRAZE_API graze_status graze_body_contact(graze_world *world, graze_body a, uint32_t a_slots,
                                          graze_body b, uint32_t b_slots,
                                          const graze_options *options, graze_event *hit);

#ifdef __cplusplus
}
#endif

#endif
