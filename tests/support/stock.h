/* Random shapes of every kind that the build has, on a small stock of outlines and pixel masks. */
#ifndef TESTS_SUPPORT_STOCK_H
#define TESTS_SUPPORT_STOCK_H

#include "tests/support/random.h"

enum { BUILT_KINDS = 3 + 4 * HAS_CONVEX + HAS_SPRITES };

/* Those kinds in order, and then GRAZE_MIXED. */
extern const uint32_t built_kinds[BUILT_KINDS + 1];

/* Each is about 10 units across. */
const graze_assets *stock_assets(void);

/* GRAZE_MIXED gives any kind. Outlines may be concave. */
graze_shape stock_shape(rng *random, uint32_t kind, const scatter *where);

/* Of any kind but a sprite, and with no concave outline. */
graze_shape convex_stock_shape(rng *random, const scatter *where);

/* Guarded columns, with the stock as their assets. */
graze_shapes stock_columns(uint32_t kind, const graze_shape *rows, uint32_t count);
graze_shapes stock_set(rng *random, uint32_t kind, uint32_t count, const scatter *where);

#endif
