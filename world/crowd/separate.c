#include "world/crowd/separate.h"

#include "soa/search/search.h"
#include "world/mover/controller.h"

NARROW_BACKEND_TABLES(crowd_loops, gz_crowd_loops);

enum { DEFAULT_PASSES = 4, MEMBERS_A_PART = 8 * BATCH };

typedef struct side_entry {
    const graze_crowd *crowd;
    const crowd_side *side;
    uint32_t first_row, parts, jobs;
    num push_limit;
} side_entry;

/* Gives the bounds of all that it can reach, or leaves it out if it is bad. */
static box2 measure_member(crowd_member *member, num push_limit)
{
    const graze_shape *shape = &member->shape;
    const vec2 walk = vec2_sub(member->end, member->start);
    const box2 bounds = shape->kind ? local_bounds(shape, NULL) : box2_empty();
    if (!box2_is_valid(bounds) || !is_in_range(box2_farthest(bounds)) ||
        !is_in_range(member->start) || !is_in_range(walk)) {
        member->flags = shape->kind ? GRAZE_BAD_CHARACTER : 0;
        member->shape.kind = GRAZE_NO_SHAPE, member->end = member->start;
        return box2_empty();
    }
    const vec2 half = vec2_half(box2_size(bounds));
    const num half_width = shape->kind == GRAZE_BOX ? num_min(half.x, half.y) : shape->radius;
    member->is_nimble = rough_length(walk) < num_add(half_width, half_width);
    member->stride = member->is_nimble ? walk : vec2_zero();
    member->push_limit = push_limit > 0 ? push_limit : half_width;
    const num reach = num_add(rough_length(member->stride), member->push_limit);
    return clearing_for(box2_grow(box2_move(bounds, member->start), vec2_splat(reach)), walk);
}

/* A pair that is nearer than their strides may meet once one of them has given its own back. */
static void store_member(const crowd_columns *to, uint32_t row, const crowd_member *member)
{
    const graze_shape *shape = &member->shape;
    const num margin =
        num_add(vec2_length(member->stride), num_times(member->push_limit, GRAZE_REAL(1.0 / 32)));
    const vec2 grown = vec2_splat(shape->kind == GRAZE_BOX ? margin : 0);
    const vec2 first = vec2_sub(vec2_add((vec2){shape->x0, shape->y0}, member->end), grown);
    const vec2 second = vec2_add(vec2_add((vec2){shape->x1, shape->y1}, member->end), grown);
    to->kind[row] = (uint8_t)shape->kind, to->radius[row] = num_add(shape->radius, margin);
    to->x0[row] = first.x, to->y0[row] = first.y, to->x1[row] = second.x, to->y1[row] = second.y;
    to->x[row] = member->end.x, to->y[row] = member->end.y;
    to->margin[row] = margin, to->mass[row] = member->mass,
    to->push_limit[row] = member->push_limit;
    to->least_push[row] = num_half(slop_at((box2){first, first}, member->push_limit));
    to->layer[row] = member->layer, to->mask[row] = member->mask, to->flags[row] = member->flags;
    graze_real *move = to->moves + QUAD * (size_t)row;
    move[PUSH_X] = move[PUSH_Y] = 0, move[STRIDE_X] = member->stride.x,
    move[STRIDE_Y] = member->stride.y;
}

static void enter_batch(const side_entry *entry, clearing_batch *batch)
{
    const crowd_side *side = entry->side;
    const crowd_columns *columns = &entry->crowd->members;
    crowd_member members[BATCH];
    memset(members, 0, batch->count * sizeof *members);
    for (uint32_t k = 0; k < BATCH; k++) {
        if (k < batch->count) side->read(side, batch->first + k, &members[k]);
        store_bounds(&batch->boxes, k,
                     k < batch->count ? measure_member(&members[k], entry->push_limit)
                                      : box2_empty());
        batch->is_crowded[k] = false;
    }
    side->glance(side, batch);
    for (uint32_t k = 0; k < batch->count; k++) {
        const uint32_t row = entry->first_row + batch->first + k;
        const bool is_near = batch->is_crowded[k] && members[k].shape.kind;
        if (is_near)
            side->among_walls(side, batch->first + k, gz_walk_among_walls, &members[k],
                              &columns->fences[row]);
        columns->fenced[row] =
            is_near && (columns->fences[row].count || columns->fences[row].are_partial);
        store_member(columns, row, &members[k]);
    }
}

static void enter_share(void *work, uint32_t job)
{
    const side_entry *entry = work;
    const uint32_t end = lesser(MEMBERS_A_PART * first_part_of(job + 1, entry->jobs, entry->parts),
                                entry->side->count);
    clearing_batch batch;
    for (batch.first = MEMBERS_A_PART * first_part_of(job, entry->jobs, entry->parts);
         batch.first < end; batch.first += BATCH) {
        batch.count = lesser(end - batch.first, BATCH);
        enter_batch(entry, &batch);
    }
}

OWN_FRAME void enter_side(graze_crowd *crowd, const crowd_side *side, num push_limit)
{
    const uint32_t parts = (side->count + MEMBERS_A_PART - 1) / MEMBERS_A_PART;
    side_entry entry = {crowd,     side, crowd->count, parts, job_count(&crowd->grid->jobs, parts),
                        push_limit};
    run_jobs(&crowd->grid->jobs, entry.jobs, enter_share, &entry);
    uint32_t *fenced = crowd->members.fenced;
    for (const uint32_t end = crowd->count + side->count; crowd->count < end; crowd->count++) {
        const uint32_t has_fences = fenced[crowd->count];
        fenced[crowd->fenced_count] = crowd->count, crowd->fenced_count += has_fences;
    }
}

/* A grid is faster without the columns of kinds and layers, so see whether they say anything. */
static graze_shapes view_of_members(const crowd_columns *all, uint32_t first, uint32_t count)
{
    graze_shapes view = graze_capsules(all->x0 + first, all->y0 + first, all->x1 + first,
                                       all->y1 + first, all->radius + first, count);
    uint32_t kinds = 0, common_bits = UINT32_MAX;
    for (uint32_t row = first; row < first + count; row++) {
        kinds |= 1U << all->kind[row];
        common_bits &= all->kind[row] ? all->layer[row] & all->mask[row] : UINT32_MAX;
    }
    view.kinds = all->kind + first;
    if (kinds & 1U << GRAZE_NO_SHAPE) view.active = view.kinds;
    if (common_bits != UINT32_MAX) view.layer = all->layer + first, view.mask = all->mask + first;
    kinds &= ~(1U << GRAZE_NO_SHAPE);
    view.kind = kinds && !(kinds & (kinds - 1)) ? lowest_bit(kinds) : GRAZE_MIXED;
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
    for (uint32_t k = all->count; k < all->count + MAX_LANES; k++) all->a[k] = all->b[k] = 0;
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

OWN_FRAME void sweep_loose_pushes(const graze_crowd *crowd, const crowd_side *first,
                                  const crowd_side *second)
{
    const crowd_columns *members = &crowd->members;
    for (uint32_t k = 0; k < crowd->fenced_count; k++) {
        const uint32_t row = members->fenced[k],
                       own_row = row < first->count ? row : row - first->count;
        if (!members->fences[row].are_partial) continue;
        const crowd_side *side = row < first->count ? first : second;
        crowd_member member = {.flags = 0};
        side->read(side, own_row, &member);
        member.start = (vec2){members->x[row], members->y[row]},
        member.end = end_of_member(crowd, row);
        side->among_walls(side, own_row, gz_sweep_push, &member, NULL);
        members->x[row] = member.end.x, members->y[row] = member.end.y;
        members->least_push[row] = GRAZE_REAL_MAX;
    }
}

uint64_t gz_separate(graze_crowd *crowd, const crowd_side *first, const crowd_side *second,
                     const graze_separation *options)
{
    crowd->count = crowd->fenced_count = 0;
    enter_side(crowd, first, options->push_limit);
    if (second) enter_side(crowd, second, options->push_limit);
    const uint64_t pairs = find_crowd_contacts(crowd, first->count, second != NULL, options);
    scatter_twins(crowd);

    const crowd_loops *loops = gz_crowd_loops[options->backend];
    loops->weigh_contacts(crowd, options->softness);
    for (uint32_t pass = options->passes ? options->passes : DEFAULT_PASSES; pass; pass--) {
        loops->sum_contacts(crowd);
        loops->take_sums(crowd);
        keep_crowd_fenced(crowd);
    }
    sweep_loose_pushes(crowd, first, second ? second : first);
    return pairs;
}
