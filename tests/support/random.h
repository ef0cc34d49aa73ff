/* Seeded random numbers and shapes: `rng random = {42};`. */
#ifndef TESTS_SUPPORT_RANDOM_H
#define TESTS_SUPPORT_RANDOM_H

#include <graze/shapes.h>

#include <stdbool.h>

typedef struct rng {
    uint64_t state;
} rng;

uint64_t random_bits(rng *random);
uint32_t random_below(rng *random, uint32_t limit);
bool random_one_in(rng *random, uint32_t odds);
int32_t random_int(rng *random, int32_t low, int32_t high); /* both ends included */
double random_between(rng *random, double low, double high);

/* Where random shapes lie. */
typedef struct scatter {
    double x, y;   /* the middle of the scene */
    double spread; /* how far from there a shape's x0,y0 may be, on each axis */
    double size;   /* the greatest width, height or diameter */
    double speed;  /* the greatest dx and dy */
    bool whole;    /* whole numbers and quarter turns only, so that shapes touch and tie */
} scatter;

/* A good shape of any kind up to GRAZE_ROTATED_BOX. Some have no size, or no motion on an axis.
 * GRAZE_MIXED gives a box, a circle or a point. */
graze_shape random_shape(rng *random, uint32_t kind, const scatter *where);

/* `count` of them, in a guarded buffer. */
graze_shape *random_shapes(rng *random, uint32_t kind, const scatter *where, uint32_t count);

/* Gives a set random layers, masks and active flags, some of which it leaves NULL. */
void add_filters(rng *random, graze_shapes *shapes);

/* Any bit pattern, and often one of the worst: NaN, infinity, the largest, the smallest, -0. */
graze_real random_wild_real(rng *random);

/* Puts such a number in one or more of the fields. The shape may turn out bad, or out of range. */
graze_shape random_damage(rng *random, graze_shape shape);

#endif
