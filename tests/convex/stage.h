/* Outlines for tests to place, each kept beside the points that the oracle needs. */
#ifndef TESTS_CONVEX_STAGE_H
#define TESTS_CONVEX_STAGE_H

#include "tests/kernels/verbs.h"

#include <graze/outline.h>

enum { STAGE_OUTLINES = 48 };

typedef struct drawing {
    graze_real x[ORACLE_MAX_VERTICES], y[ORACLE_MAX_VERTICES];
    uint32_t count;
} drawing;

typedef struct stage {
    graze_assets assets;
    const graze_outline *outlines[STAGE_OUTLINES];
    drawing drawings[STAGE_OUTLINES];
} stage;

/* How many times a property test runs, each with a new seed: GRAZE_ROUNDS, or 1. */
uint32_t test_rounds(void);

void add_point(drawing *points, double x, double y);

/* From "x y x y ...". */
drawing drawn(const char *text);

/* In exactly GRAZE_OUTLINE_SIZE bytes, which end at a guard page. */
const graze_outline *guarded_outline(const graze_real *x, const graze_real *y, uint32_t count);

stage *empty_stage(void);

/* Gives the outline's index. */
uint32_t add_outline(stage *on, const drawing *points);

/* Half full of convex outlines that suit the scatter: some of many points, some thin, and some
 * off their own origin. */
stage *convex_stage(rng *random, const scatter *where);

/* Of any kind up to GRAZE_POLYGON, which takes one of the stage's outlines. */
graze_shape staged_shape(rng *random, const stage *on, uint32_t kind, const scatter *where);
graze_shapes staged_columns(const stage *on, uint32_t kind, const graze_shape *rows,
                            uint32_t count);

/* The outline of a polygon must be convex. */
oracle_shape staged_oracle(const stage *on, const graze_shape *shape);

/* The answers of one verb, element by element; it fails unless all backends give the same bits. */
hit_row *agreed_answers(verb which, const graze_shapes *a, const graze_shapes *b, bool touching);
hit_row staged_answer(const stage *on, verb which, graze_shape a, graze_shape b, bool touching);

/* Fails the test if there is a `fault`, and shows all that it takes to repeat it. */
void refuse_fault(const char *fault, const stage *on, verb which, bool touching,
                  const graze_shape *a, const graze_shape *b, const hit_row *row);

static inline graze_shape segment_shape(double x0, double y0, double x1, double y1)
{
    graze_shape shape = box_shape(x0, y0, x1, y1);
    shape.kind = GRAZE_SEGMENT;
    return shape;
}

static inline graze_shape capsule_shape(double x0, double y0, double x1, double y1, double radius)
{
    graze_shape shape = box_shape(x0, y0, x1, y1);
    shape.kind = GRAZE_CAPSULE;
    shape.radius = to_real(radius);
    return shape;
}

static inline graze_shape polygon_shape(double x, double y, uint32_t outline)
{
    graze_shape shape = point_shape(x, y);
    shape.kind = GRAZE_POLYGON;
    shape.asset = outline;
    return shape;
}

static inline graze_shape turned(graze_shape shape, double angle)
{
    shape.cosine = to_real(cos(angle));
    shape.sine = to_real(sin(angle));
    return shape;
}

/* Prints the points of a polygon, for a test that fails. */
void show_outline(const stage *on, const graze_shape *shape);

#endif
