#include "soa/nearest/shortlist.h"

#include "kernels/distance/formulas.h"
#include "kernels/shape/layers.h"
#include "kernels/verbs/bounds.h"
#include "kernels/verbs/distance.h"
#include "soa/grid/amend.h"
#include "soa/grid/walk.h"

static void set_limit(shortlist *list, graze_real limit)
{
    list->limit = limit, list->reach = reach_for(list->bounds, limit);
}

bool gz_begin_shortlist(shortlist *list, const nearest_request *request, uint32_t row)
{
    const graze_shapes *shapes = request->shapes;
    if (shapes->active && !shapes->active[row]) return false;
    list->request = request, list->row = row, list->ignored = ignored_by(request, row);
    list->count = 0;
    place_row(&list->shape, shapes, row);
    list->bounds = gz_padded_bounds(&list->shape, false);
    set_limit(list, request->within);
    return box2_is_valid(list->bounds);
}

static bool is_nearer(neighbour one, neighbour other)
{
    if (one.distance != other.distance) return one.distance < other.distance;
    return one.b != other.b ? one.b < other.b : one.shape < other.shape;
}

/* Its place in the list, or the count. */
static uint32_t place_of(const shortlist *list, uint32_t b)
{
    uint32_t place = 0;
    while (place < list->count && list->nearest[place].b != b) place++;
    return place;
}

/* It displaces its own body's entry, at `place`, or else the last of a full list. */
static void admit(shortlist *list, neighbour found, uint32_t place)
{
    const uint32_t k = list->request->k;
    neighbour *nearest = list->nearest;
    place = lesser(place, k - 1);
    if (place == list->count)
        list->count++;
    else if (!is_nearer(found, nearest[place]))
        return;
    for (; place > 0 && is_nearer(found, nearest[place - 1]); place--)
        nearest[place] = nearest[place - 1];
    nearest[place] = found;
    if (list->count == k) set_limit(list, nearest[k - 1].distance);
}

KERNEL void place_neighbour(placed_shape *out, const nearest_request *request, uint32_t shape)
{
    if (request->keeper)
        request->keeper->place(request->keeper->context, shape, out);
    else
        place_held(out, request->grid, shape);
}

/* NO_NEIGHBOUR if the query must pass over the shape. */
KERNEL uint32_t b_of_shape(const shortlist *list, uint32_t shape)
{
    const nearest_request *request = list->request;
    if (request->keeper)
        return request->keeper->body_of(request->keeper->context, list->row, shape);
    const bool is_seen =
        shape != list->ignored && layers_meet(request->shapes, list->row, &request->grid->shapes,
                                              shape, request->either_mask);
    return is_seen ? shape : NO_NEIGHBOUR;
}

static void measure_neighbour(shortlist *list, uint32_t b, uint32_t shape)
{
    const uint32_t place = place_of(list, b);
    if (place < list->count && list->nearest[place].shape == shape) return;
    placed_shape other;
    place_neighbour(&other, list->request, shape);
    /* A formula may give up at its limit, so a tie has to lie well within that. */
    const shape_gap gap =
        gz_measure_pair(list->request->backend, &list->shape, &other, list->reach);
    if (gap.found && gap.distance <= list->limit)
        admit(list, (neighbour){gap.distance, b, shape}, place);
}

void gz_offer_shape(void *context, uint32_t shape)
{
    const uint32_t b = b_of_shape(context, shape);
    if (b != NO_NEIGHBOUR) measure_neighbour(context, b, shape);
}

typedef struct prospect {
    wide square; /* of the distance between bounds */
    uint32_t b, shape;
} prospect;

/* Keeps those that may join the list. */
static uint32_t find_prospects(const shortlist *list, const uint32_t *shapes, uint32_t count,
                               prospect *prospects)
{
    const graze_grid *grid = list->request->grid;
    uint32_t kept = 0;
    for (const uint32_t *shape = shapes; shape < shapes + count; shape++) {
        if (grid->amended && gz_shape_is_amended(grid, *shape)) continue;
        const uint32_t b = b_of_shape(list, *shape);
        if (b == NO_NEIGHBOUR) continue;
        const box2 bounds = box_table_splat(grid->boxes, *shape);
        const wide square = square_between(list->bounds, bounds);
        prospects[kept] = (prospect){square, b, *shape};
        kept += is_in_reach(list, square) & box2_is_valid(bounds);
    }
    return kept;
}

/* The nearest bounds go first, so that few are measured. */
void gz_offer_shapes(shortlist *list, const uint32_t *shapes, uint32_t count)
{
    prospect prospects[MOST_OFFERED];
    for (count = find_prospects(list, shapes, count, prospects); count;) {
        uint32_t best = 0;
        wide least = prospects[0].square;
        for (uint32_t k = 1; k < count; k++) {
            best = wide_lt(prospects[k].square, least) ? k : best;
            least = wide_min(prospects[k].square, least);
        }
        if (!is_in_reach(list, least)) return;
        measure_neighbour(list, prospects[best].b, prospects[best].shape);
        prospects[best] = prospects[--count];
    }
}

static graze_gap gap_with_points(const shortlist *list, uint32_t shape)
{
    const nearest_request *request = list->request;
    placed_shape other;
    place_neighbour(&other, request, shape);
    const shape_gap gap = gz_measure_pair(request->backend, &list->shape, &other, GRAZE_REAL_MAX);
    return public_gap(&gap);
}

void gz_append_shortlist(const shortlist *list, graze_gaps *out)
{
    for (const neighbour *near = list->nearest; near < list->nearest + list->count; near++) {
        graze_gap gap = {.distance = near->distance};
        if (wants_points(out) && out->count < out->capacity)
            gap = gap_with_points(list, near->shape);
        append_gap(out, list->row, near->b, &gap);
    }
}
