#include "soa/nearest/shortlist.h"

#include "kernels/distance/formulas.h"
#include "kernels/shape/layers.h"
#include "kernels/verbs/bounds.h"
#include "kernels/verbs/distance.h"
#include "soa/grid/amend.h"
#include "soa/grid/walk.h"

bool gz_begin_shortlist(shortlist *list, const nearest_request *request, uint32_t row)
{
    const graze_shapes *shapes = request->shapes;
    if (shapes->active && !shapes->active[row]) return false;
    list->request = request, list->row = row, list->ignored = ignored_by(request, row);
    list->count = list->waiting = list->hidden = 0, list->is_complete = false;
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

/* With the caller's own limit, this is the very call that graze_distance makes. */
static shape_gap gap_to_shape(const shortlist *list, uint32_t shape)
{
    const nearest_request *request = list->request;
    placed_shape other;
    if (request->keeper)
        request->keeper->place(request->keeper->context, shape, &other);
    else
        place_held(&other, request->grid, shape);
    return gz_measure_pair(request->backend, &list->shape, &other, request->within);
}

/* GRAZE_REAL_MAX for a pair that has none. */
KERNEL graze_real distance_to_shape(const shortlist *list, uint32_t shape)
{
    const nearest_request *request = list->request;
    if (is_own_bounds(list->shape.kind) && holds_own_bounds(request->grid) && !request->keeper)
        return distance_of_boxes(list->bounds, box_table_splat(request->grid->boxes, shape));
    const shape_gap gap = gap_to_shape(list, shape);
    return gap.found ? gap.distance : GRAZE_REAL_MAX;
}

static void measure_neighbour(shortlist *list, uint32_t b, uint32_t shape)
{
    const uint32_t place = place_of(list, b);
    if (place < list->count && list->nearest[place].shape == shape) return;
    const graze_real distance = distance_to_shape(list, shape);
    if (distance <= list->limit && distance < GRAZE_REAL_MAX)
        admit(list, (neighbour){distance, b, shape}, place);
}

void gz_offer_shape(void *context, uint32_t shape)
{
    if (shape >= index_to_beat(context)) return;
    const uint32_t b = b_of_shape(context, shape);
    if (b != NO_NEIGHBOUR) measure_neighbour(context, b, shape);
}

/* Drops the shapes that the query must pass over, or that have moved. */
static void screen_offers(shortlist *list)
{
    const nearest_request *request = list->request;
    const graze_grid *grid = request->grid;
    if (!request->keeper && !has_layers(request->shapes) && !has_layers(&grid->shapes)) return;
    uint32_t kept = 0;
    for (uint32_t k = 0; k < list->waiting; k++) {
        const uint32_t shape = list->offered[k];
        if (b_of_shape(list, shape) != NO_NEIGHBOUR &&
            !(grid->amended && gz_shape_is_amended(grid, shape)))
            list->offered[kept++] = shape;
    }
    list->hidden += list->waiting - kept, list->waiting = kept;
}

/* Keeps those whose bounds are in reach, with the squares of their distances. The first loop has
 * nothing that would make one cache miss wait for another. */
static uint32_t keep_in_reach(shortlist *list, wide *squares)
{
    const box_table boxes = list->request->grid->boxes;
    uint32_t *shapes = list->offered, kept = 0;
    for (uint32_t k = 0; k < list->waiting; k++)
        squares[k] = square_between(list->bounds, box_table_splat(boxes, shapes[k]));
    for (uint32_t k = 0; k < list->waiting; k++) {
        const wide square = squares[k];
        const uint32_t shape = shapes[k];
        squares[kept] = square, shapes[kept] = shape;
        if (is_in_reach(list, square)) kept++;
    }
    return kept;
}

KERNEL uint32_t place_of_least(const wide *squares, uint32_t count)
{
    uint32_t place = 0;
    wide least = squares[0];
    for (uint32_t k = 1; k < count; k++) {
        place = ints_select(wide_lt(squares[k], least), k, place);
        least = wide_min(squares[k], least);
    }
    return place;
}

/* The nearest bounds go first, so that few are measured. Among ties that is no help. */
void gz_weigh_offers(shortlist *list)
{
    wide squares[MOST_OFFERED];
    uint32_t *shapes = list->offered;
    screen_offers(list);
    const uint32_t count = keep_in_reach(list, squares);
    list->waiting = 0;
    for (uint32_t next = 0; next < count; next++) {
        const bool has_only_ties = index_to_beat(list) != ANY_SHAPE;
        const uint32_t best =
            has_only_ties ? next : next + place_of_least(squares + next, count - next);
        if (is_in_reach(list, squares[best]))
            gz_offer_shape(list, shapes[best]);
        else if (!has_only_ties)
            return;
        squares[best] = squares[next], shapes[best] = shapes[next];
    }
}

static graze_gap gap_with_points(const shortlist *list, uint32_t shape)
{
    const shape_gap gap = gap_to_shape(list, shape);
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
