/* The rows of a batch that go by edges, a vector of them at a time. */
#ifndef GRAZE_CONCAVE_ROWS_H
#define GRAZE_CONCAVE_ROWS_H

#include "kernels/shape/batch.h"

/* Of the tests that have a bit in `rows`, it settles those that it can, and clears their bit in
 * `open`. It sets their hit bits, and their row of the batch's columns, which must not be packed.
 */
typedef void (*edge_row_loop)(const test_batch *batch, bool outline_is_a, const uint32_t *rows,
                              uint32_t *open, batch_results *out);

#endif
