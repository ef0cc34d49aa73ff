/* The exact tests. Each takes any two kinds of shape, and makes one test for
 *
 *   - each pair (a[list->a[i]], b[list->b[i]]) up to list->count, if `list` is not NULL; or else
 *   - each pair (a[i], b[i]), if the counts are equal; or else
 *   - the only shape of one set with each shape of the other.
 *
 * Results keep the order of the tests. An output may reuse the columns a and b of `list`.
 * They read the options `backend` and `touching`, and ignore layers and active flags.
 *
 * Errors: GRAZE_NULL_POINTER, GRAZE_COUNT_MISMATCH, GRAZE_OUT_OF_RANGE for an index in `list`,
 * GRAZE_WRONG_KIND, GRAZE_BAD_VALUE, GRAZE_UNSUPPORTED, and GRAZE_FULL. */
#ifndef GRAZE_COLLIDE_H
#define GRAZE_COLLIDE_H

#include "results.h"
#include "shapes.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The words that hold one bit for each of `tests`. */
#define GRAZE_BIT_WORDS(tests) (((tests) / 32u) + ((tests) % 32u != 0))

/* The pairs whose depth is above zero. */
GRAZE_API graze_status graze_overlap(const graze_shapes *a, const graze_shapes *b,
                                     const graze_pairs *list, const graze_options *options,
                                     graze_pairs *out);

/* The same as a bit mask: test i sets or clears bit i % 32 of bits[i / 32], and the rest of the
 * last word is cleared. GRAZE_FULL if `word_count` is below GRAZE_BIT_WORDS(tests). */
GRAZE_API graze_status graze_overlap_bits(const graze_shapes *a, const graze_shapes *b,
                                          const graze_pairs *list, const graze_options *options,
                                          uint32_t *bits, uint32_t word_count);

/* The pairs in which a holds all of b. A box holds its min edges and not its max edges, so a
 * point lies in just one of two neighbours; but a box holds any box that does not stick out of
 * it, itself included. Other shapes hold their outline. */
GRAZE_API graze_status graze_contains(const graze_shapes *a, const graze_shapes *b,
                                      const graze_pairs *list, const graze_options *options,
                                      graze_pairs *out);

/* The same as a bit mask, laid out as by graze_overlap_bits. */
GRAZE_API graze_status graze_contains_bits(const graze_shapes *a, const graze_shapes *b,
                                           const graze_pairs *list, const graze_options *options,
                                           uint32_t *bits, uint32_t word_count);

/* The shortest move of a that parts each overlapping pair. Ties go to y, then to the positive
 * side. Without `list` there is a row for every test; with it, a row for every hit. */
GRAZE_API graze_status graze_contact(const graze_shapes *a, const graze_shapes *b,
                                     const graze_pairs *list, const graze_options *options,
                                     graze_hits *out);

/* The first time at which each pair overlaps while both move by their dx,dy; rows as for
 * graze_contact. Shapes that start overlapping give t = 0 and their contact. Sliding along,
 * leaving or just reaching a surface is a hit only with `touching`. A moving point is a ray: it
 * always counts touching, except that it is free to leave a surface that it starts on.
 *
 * A shape that is moved to its hit may overlap by a rounding step, and so start its next sweep
 * inside. Leave a small gap along the normal, or use graze_move, which ends clear. */
GRAZE_API graze_status graze_sweep(const graze_shapes *a, const graze_shapes *b,
                                   const graze_pairs *list, const graze_options *options,
                                   graze_hits *out);

/* The bad shapes of a set (see graze_shapes), in ascending order. A NaN in dx or dy counts. */
GRAZE_API graze_status graze_find_bad(const graze_shapes *shapes, const graze_options *options,
                                      graze_indices *out);

#ifdef __cplusplus
}
#endif

#endif
