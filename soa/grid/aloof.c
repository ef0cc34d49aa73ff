/* A crowd whose shapes cannot meet one another would cost all its pairs and give none. So it gets a
 * subtree of its own, which is not searched within, and which the other shapes query. */
#include "soa/grid/aloof.h"

#include "soa/grid/build.h"
#include "soa/grid/cells.h"

bool gz_is_speck(const graze_shapes *shapes, uint32_t row)
{
    placed_shape shape;
    place_row(&shape, shapes, row);
    return kind_has(shape.kind, KIND_IS_BASIC) && shape.radius == 0 && vec2_is_zero(shape.motion) &&
           shape.position.x == shape.extent.x && shape.position.y == shape.extent.y;
}

/* Widens a crowd to take in a shape, unless that would let two of its shapes meet. */
static bool join_by_layers(aloof_crowd *crowd, const graze_shapes *shapes, uint32_t row)
{
    uint32_t layer = crowd->layer | bits_or_all(shapes->layer, row),
             layer_mask = crowd->mask | bits_or_all(shapes->mask, row);
    if (layer & layer_mask) return false;
    crowd->layer = layer, crowd->mask = layer_mask;
    return true;
}

static bool belongs_to(aloof_crowd crowd, const graze_shapes *shapes, uint32_t row)
{
    if (crowd.reason == ALOOF_AS_SPECKS) return gz_is_speck(shapes, row);
    return !(bits_or_all(shapes->layer, row) & ~crowd.layer) &&
           !(bits_or_all(shapes->mask, row) & ~crowd.mask);
}

/* The crowd that gathers round one of the sample's boxes. */
static uint32_t gather_crowd(const box_sample *sample, const graze_shapes *shapes, uint32_t centre,
                             aloof_crowd *crowd)
{
    const box2 spot = box_list_load(sample->boxes, centre);
    const uint32_t *index = sample->boxes.index;
    *crowd = (aloof_crowd){.reason = ALOOF_BY_LAYERS};
    if (!join_by_layers(crowd, shapes, index[centre])) {
        if (!gz_is_speck(shapes, index[centre])) return 0;
        crowd->reason = ALOOF_AS_SPECKS;
    }
    uint32_t members = 0;
    for (uint32_t k = 0; k < sample->count; k++) {
        if (!box2_overlap(spot, box_list_load(sample->boxes, k), true)) continue;
        members += crowd->reason == ALOOF_AS_SPECKS ? gz_is_speck(shapes, index[k])
                                                    : join_by_layers(crowd, shapes, index[k]);
    }
    return members;
}

uint32_t gz_find_aloof_crowd(const box_sample *sample, const graze_shapes *shapes,
                             aloof_crowd *crowd)
{
    uint32_t most = 0;
    for (uint32_t centre = 0; centre < sample->count && 2 * most <= sample->count; centre++) {
        aloof_crowd found;
        uint32_t members = gather_crowd(sample, shapes, centre, &found);
        if (members > most) most = members, *crowd = found;
    }
    return most;
}

cut_counts gz_split_off_crowd(const pending_boxes *boxes, const graze_shapes *shapes,
                              aloof_crowd crowd, const box_list *lower, const box_list *upper)
{
    cut_counts counts = {0, 0};
    for (uint32_t row = 0; row < boxes->count; row++) {
        box2 box = box2_splat_row(boxes->x0, boxes->y0, boxes->x1, boxes->y1, row);
        uint32_t shape = boxes->index ? boxes->index[row] : row;
        if (!box2_is_valid(box)) continue;
        bool belongs = belongs_to(crowd, shapes, shape);
        const box_list *side = belongs ? upper : lower;
        uint32_t place = belongs ? counts.upper++ : counts.lower++;
        box_list_store(*side, place, box);
        side->index[place] = shape;
    }
    return counts;
}
