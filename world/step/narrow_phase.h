/* Testing the pairs that a run has found, in order, as each comes to be handled.
 *
 * Until a shape moves they are tested in batches, ahead of that, and after that one by one.
 * Every way gives the same bits. */
#ifndef GRAZE_STEP_NARROW_PHASE_H
#define GRAZE_STEP_NARROW_PHASE_H

#include "kernels/basic/box.h"
#include "kernels/basic/circle.h"
#include "kernels/shape/batch.h"
#include "world/step/run.h"

typedef struct narrow_phase {
    const relation_run *run;
    uint8_t plain_kind;       /* if both sides are boxes or circles under no further rule */
    bool batches;             /* the placed shapes decide a pair, and no response moves them */
    bool only_changes_matter; /* a pair that goes on needs no contact */

    /* The latest batch: its results, and the place of each among the pairs found. */
    uint32_t next, count;
    uint32_t place[BATCH];
    batch_results results;
} narrow_phase;

void gz_begin_tests(narrow_phase *phase, const relation_run *run);

/* Whether the pair found at `place` hits now. Places must ascend from call to call. */
bool gz_still_hits(narrow_phase *phase, uint32_t place, body_hit *hit);

/* Keeps the pairs from `place` on that need no test, and gives the place of the next that does. */
uint32_t gz_keep_lasting_pairs(const narrow_phase *phase, relation_run *run, uint32_t place);

/* The shape of a body in a group of boxes, or of circles, that have one shape each. */
KERNEL placed_shape only_shape(uint32_t kind, body_ref body)
{
    const local_shapes *local = &body.group->shapes;
    placed_shape shape = {vec2_load(local->x0, local->y0, body.row), .kind = (uint8_t)kind};
    if (kind == GRAZE_BOX) shape.extent = vec2_load(local->x1, local->y1, body.row);
    if (kind == GRAZE_CIRCLE) shape.radius = local->radius[body.row];
    move_shape(&shape, position_of(body));
    return shape;
}

/* With the pairing known for a whole run, its formula is inlined: a crowd is several times as fast.
 */
KERNEL shape_hit contact_of_alike(uint32_t kind, body_ref a, body_ref b, bool touching)
{
    placed_shape first = only_shape(kind, a), second = only_shape(kind, b);
    return kind == GRAZE_BOX ? contact_boxes(&first, &second, touching)
                             : contact_circles(&first, &second, touching);
}

#endif
