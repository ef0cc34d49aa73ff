#include "soa/nearest/visible.h"

/* False if there are too many. */
static bool list_visible(visible_shapes *visible, const nearest_request *request)
{
    const graze_shapes *held = &request->grid->shapes;
    visible->count = 0;
    for (uint32_t shape = 0; shape < held->count; shape++) {
        if (!layer_bits_meet(visible->layer, visible->mask, bits_or_all(held->layer, shape),
                             bits_or_all(held->mask, shape), request->either_mask))
            continue;
        if (visible->count == MOST_VISIBLE) return false;
        visible->shape[visible->count++] = shape;
    }
    return true;
}

/* A try reads every shape, so it waits until searches have wasted about as long as that takes. */
void gz_note_hidden_shapes(visible_shapes *visible, const nearest_request *request, uint32_t row,
                           uint32_t hidden)
{
    visible->hidden += hidden;
    if (visible->hidden < request->grid->shapes.count / 2) return;
    if (!visible->is_listed) visible->layer = visible->mask = 0;
    visible->layer |= bits_or_all(request->shapes->layer, row);
    visible->mask |= bits_or_all(request->shapes->mask, row);
    visible->hidden = 0, visible->is_listed = list_visible(visible, request);
}
