#include "world/crowd/separate.h"

#include "soa/search/search.h"

NARROW_BACKEND_TABLES(crowd_loops, gz_crowd_loops);

enum { DEFAULT_PASSES = 4 };

/* A grid is faster without the columns of kinds and layers, so see whether they say anything. */
static graze_shapes view_of_members(const crowd_columns *all, uint32_t first, uint32_t count)
{
    graze_shapes view = graze_capsules(all->x0 + first, all->y0 + first, all->x1 + first,
                                       all->y1 + first, all->radius + first, count);
    uint8_t least = UINT8_MAX, any = 0, all_have = UINT8_MAX;
    uint32_t common_bits = UINT32_MAX;
    for (size_t row = first; row < (size_t)first + count; row++) {
        least = all->kind[row] < least ? all->kind[row] : least;
        any |= all->kind[row], all_have &= (uint8_t)(all->kind[row] ? all->kind[row] : UINT8_MAX);
    }
    for (size_t row = first; row < (size_t)first + count; row++)
        common_bits &= all->layer[row] & all->mask[row];
    view.kinds = all->kind + first;
    if (least == GRAZE_NO_SHAPE) view.active = view.kinds;
    if (common_bits != UINT32_MAX) view.layer = all->layer + first, view.mask = all->mask + first;
    view.kind = any == all_have ? any : GRAZE_MIXED;
    return view;
}

OWN_FRAME uint64_t find_crowd_contacts(graze_crowd *crowd, uint32_t first_count, bool has_two_sides,
                                       const graze_separation *options)
{
    crowd_contacts *all = &crowd->contacts;
    const graze_shapes first = view_of_members(&crowd->members, 0, first_count);
    const graze_shapes second =
        view_of_members(&crowd->members, first_count, crowd->count - first_count);
    const graze_options sorted = {
        .backend = options->backend, .sorted = 1, .either_mask = options->either_mask};
    graze_hits hits = {all->a,
                       all->b,
                       .nx = all->nx,
                       .ny = all->ny,
                       .depth = all->depth,
                       .capacity = crowd->pair_capacity};
    gz_find_contacts_on(crowd->grid, &first, has_two_sides ? &second : NULL, &sorted, &hits);
    all->count = hits.count;
    for (uint32_t k = 0; has_two_sides && k < all->count; k++) all->b[k] += first_count;
    for (uint32_t k = all->count; k < all->count + MAX_LANES; k++)
        all->a[k] = all->b[k] = 0, all->nx[k] = all->ny[k] = all->depth[k] = 0;
    return hits.total;
}

/* Circles that were made on one spot would all part along y, and stay in a line. */
static void scatter_twins(const graze_crowd *crowd)
{
    const crowd_columns *members = &crowd->members;
    const crowd_contacts *all = &crowd->contacts;
    for (uint32_t k = 0; k < all->count; k++) {
        const uint32_t a = all->a[k], b = all->b[k];
        if (all->nx[k] != 0 || members->kind[a] != GRAZE_CIRCLE ||
            members->kind[b] != GRAZE_CIRCLE || members->y0[a] != members->y0[b])
            continue;
        const uint32_t hash = (a * 0x9E3779B1U + b) * 0x85EBCA6BU;
        const unit2 way =
            vec2_direction((vec2){graze_real_from_int((int32_t)(hash >> 24 | 1) - 128),
                                  graze_real_from_int((int32_t)(hash >> 16 & 255) - 128)});
        all->nx[k] = unit_to_num(way.x), all->ny[k] = unit_to_num(way.y);
    }
}

static void keep_crowd_fenced(const graze_crowd *crowd)
{
    const crowd_columns *members = &crowd->members;
    for (uint32_t k = 0; k < crowd->fenced_count; k++) {
        graze_real *move = members->moves + QUAD * (size_t)members->fenced[k];
        const vec2 push = gz_keep_within_fences(&members->fences[members->fenced[k]],
                                                (vec2){move[PUSH_X], move[PUSH_Y]});
        move[PUSH_X] = push.x, move[PUSH_Y] = push.y;
    }
}

uint64_t gz_separate(graze_crowd *crowd, const crowd_side *first, const crowd_side *second,
                     const graze_separation *options)
{
    crowd->count = crowd->fenced_count = 0;
    gz_enter_side(crowd, first, options);
    if (second) gz_enter_side(crowd, second, options);
    const uint64_t pairs = find_crowd_contacts(crowd, first->count, second != NULL, options);
    scatter_twins(crowd);

    const crowd_loops *loops = gz_crowd_loops[options->backend];
    loops->weigh_contacts(crowd, options->softness);
    const uint32_t passes = options->passes ? options->passes : DEFAULT_PASSES;
    for (uint32_t pass = 0; pairs && pass < passes; pass++) {
        loops->sum_contacts(crowd);
        loops->take_sums(crowd);
        keep_crowd_fenced(crowd);
    }
    loops->make_pushes(crowd);
    gz_sweep_loose_pushes(crowd, first, 0);
    if (second) gz_sweep_loose_pushes(crowd, second, first->count);
    return pairs;
}
