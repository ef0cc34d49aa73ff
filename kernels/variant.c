/* The tests among boxes, circles and points, for one backend. */
#include "kernels/rounded.h"

typedef enum basic_pairing { BOTH_BOXES, BOTH_CIRCLES, BOX_AND_CIRCLE } basic_pairing;

static basic_pairing pairing_of(const test_batch *batch)
{
    if (batch->a.kind != GRAZE_CIRCLE && batch->b.kind != GRAZE_CIRCLE) return BOTH_BOXES;
    return batch->a.kind != GRAZE_BOX && batch->b.kind != GRAZE_BOX ? BOTH_CIRCLES : BOX_AND_CIRCLE;
}

static void basic_overlap(const test_batch *batch, batch_results *out)
{
    switch (pairing_of(batch)) {
    case BOTH_BOXES: test_each(batch, out, overlap_boxes); break;
    case BOTH_CIRCLES: test_each(batch, out, overlap_circles); break;
    case BOX_AND_CIRCLE: test_each(batch, out, overlap_rounded); break;
    }
}

static void basic_contains(const test_batch *batch, batch_results *out)
{
    if (batch->a.kind == GRAZE_BOX)
        test_each(batch, out, box_contains);
    else
        test_each(batch, out, circle_contains);
}

static void basic_contact(const test_batch *batch, batch_results *out)
{
    switch (pairing_of(batch)) {
    case BOTH_BOXES: meet_each(batch, out, contact_boxes); break;
    case BOTH_CIRCLES: meet_each(batch, out, contact_circles); break;
    case BOX_AND_CIRCLE: meet_each(batch, out, contact_rounded); break;
    }
}

static void basic_sweep(const test_batch *batch, batch_results *out)
{
    switch (pairing_of(batch)) {
    case BOTH_BOXES: meet_each(batch, out, sweep_boxes); break;
    case BOTH_CIRCLES: meet_each(batch, out, sweep_circles); break;
    case BOX_AND_CIRCLE: meet_each(batch, out, sweep_rounded); break;
    }
}

const kernel_family VARIANT(gz_basic_family) = {
    .test = {basic_overlap, basic_contains, basic_contact, basic_sweep}};
