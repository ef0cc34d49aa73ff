/* What a test asks of two shapes, and where it finds that they meet. */
#ifndef GRAZE_SHAPE_HIT_H
#define GRAZE_SHAPE_HIT_H

#include "graze/results.h"
#include "kernels/shape/placed.h"

typedef enum test_verb {
    VERB_OVERLAP,
    VERB_CONTAINS,
    VERB_CONTACT,
    VERB_SWEEP,
    VERB_COUNT
} test_verb;

/* The others answer only yes or no. */
KERNEL bool verb_gives_hits(uint32_t verb) { return verb == VERB_CONTACT || verb == VERB_SWEEP; }

/* Lanes that miss may hold anything. */
typedef struct shape_hit {
    mask hit, started_inside;
    unit t;
    unit2 normal; /* from b to a */
    num depth;
    vec2 point;
} shape_hit;

typedef mask yes_or_no_formula(const placed_shape *a, const placed_shape *b, bool touching);
typedef shape_hit hit_formula(const placed_shape *a, const placed_shape *b, bool touching);

KERNEL shape_hit no_hit(void)
{
    mask none = mask_splat(false);
    return (shape_hit){none, none, num_zero(), vec2_zero(), num_zero(), vec2_zero()};
}

KERNEL shape_hit hit_select(mask m, shape_hit yes, shape_hit no)
{
    return (shape_hit){
        mask_select(m, yes.hit, no.hit),    mask_select(m, yes.started_inside, no.started_inside),
        num_select(m, yes.t, no.t),         vec2_select(m, yes.normal, no.normal),
        num_select(m, yes.depth, no.depth), vec2_select(m, yes.point, no.point)};
}

/* How a sweep begins: the lanes that hit at t = 0, and those of them that count as inside. */
typedef struct sweep_start {
    mask hit, inside;
} sweep_start;

/* `met` is overlap by the sweep's own rule of touching. The last two matter to rays alone. */
KERNEL sweep_start start_of_sweep(bool rays, mask met, mask deep, mask leaving)
{
    if (!rays) return (sweep_start){met, met};
    return (sweep_start){mask_or(deep, mask_and_not(met, leaving)), deep};
}

KERNEL shape_hit hit_from_start(sweep_start start, shape_hit contact, shape_hit impact)
{
    contact.hit = start.hit;
    contact.started_inside = start.inside;
    return hit_select(start.hit, contact, impact);
}

typedef enum hit_column { HIT_T, HIT_NX, HIT_NY, HIT_DEPTH, HIT_X, HIT_Y, HIT_COLUMNS } hit_column;

/* A hit as callers get it: zeros for a miss, and neither a NaN nor a negative zero. */
KERNEL ints publish_hit(shape_hit m, num value[HIT_COLUMNS])
{
    const num exact[HIT_COLUMNS] = {unit_to_num_down(m.t),
                                    unit_to_num(m.normal.x),
                                    unit_to_num(m.normal.y),
                                    m.depth,
                                    m.point.x,
                                    m.point.y};
    for (int k = 0; k < HIT_COLUMNS; k++)
        value[k] =
            num_or_zero(mask_and(m.hit, num_is_number(exact[k])), num_add(exact[k], num_zero()));
    ints outcome =
        ints_select(m.started_inside, ints_splat(GRAZE_STARTED_INSIDE), ints_splat(GRAZE_HIT));
    return ints_select(m.hit, outcome, ints_splat(GRAZE_MISS));
}

#if LANES == 1

LONG_KERNEL graze_hit public_hit(const shape_hit *m)
{
    num v[HIT_COLUMNS];
    uint32_t outcome = publish_hit(*m, v);
    return (graze_hit){outcome,      v[HIT_T], v[HIT_NX], v[HIT_NY],
                       v[HIT_DEPTH], v[HIT_X], v[HIT_Y],  0};
}

#endif

#endif
