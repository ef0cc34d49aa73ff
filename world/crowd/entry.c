#include "world/crowd/entry.h"

NARROW_BACKEND_TABLES(member_loops, gz_member_loops);

enum { MEMBERS_A_PART = 8 * BATCH };

typedef struct side_entry {
    const graze_crowd *crowd;
    const crowd_side *side;
    const graze_separation *options;
    uint32_t parts, jobs;
} side_entry;

static crowd_member member_in_batch(const member_batch *batch, uint32_t k)
{
    return (crowd_member){.shape = {batch->kind[k], batch->x0[k], batch->y0[k], batch->x1[k],
                                    batch->y1[k], .radius = batch->radius[k]},
                          .start = vec2_load(batch->start_x, batch->start_y, k),
                          .end = vec2_load(batch->end_x, batch->end_y, k),
                          .stride = vec2_load(batch->stride_x, batch->stride_y, k),
                          .leeway = batch->leeway[k]};
}

static void walk_near_walls(const crowd_side *side, member_batch *batch, uint32_t first, uint32_t k,
                            member_fences *fences)
{
    crowd_member member = member_in_batch(batch, k);
    side->among_walls(side, first + k, gz_walk_among_walls, &member, fences);
    batch->end_x[k] = member.end.x, batch->end_y[k] = member.end.y;
    batch->stride_x[k] = member.stride.x, batch->stride_y[k] = member.stride.y;
    batch->leeway[k] = member.leeway, batch->flags[k] = member.flags;
    if (member.flags & GRAZE_CRUSHED) batch->push_limit[k] = 0;
}

static void enter_batch(const side_entry *entry, member_batch *batch, clearing_batch *reaches)
{
    const crowd_side *side = entry->side;
    const crowd_columns *columns = &entry->crowd->members;
    const member_loops *loops = gz_member_loops[entry->options->backend];
    const uint32_t first_row = entry->crowd->count + reaches->first;
    side->load(side, reaches->first, batch);
    loops->measure(batch, entry->options->push_limit, &reaches->boxes);
    memset(reaches->is_crowded, 0, sizeof reaches->is_crowded);
    side->glance(side, reaches);

    /* Listed first, since a branch on each would be no better than a guess. */
    uint32_t near = 0;
    for (uint32_t k = 0; k < batch->count; k++) {
        const bool is_near = (reaches->is_crowded[k] != 0) & (batch->kind[k] != GRAZE_NO_SHAPE);
        reaches->is_crowded[near] = k, near += is_near;
    }
    memset(columns->fenced + first_row, 0, batch->count * sizeof *columns->fenced);
    for (const uint32_t *k = reaches->is_crowded; k < reaches->is_crowded + near; k++) {
        member_fences *fences = &columns->fences[first_row + *k];
        walk_near_walls(side, batch, reaches->first, *k, fences);
        columns->fenced[first_row + *k] = fences->count != 0;
    }
    loops->store(batch, columns, first_row);
}

static void enter_share(void *work, uint32_t job)
{
    const side_entry *entry = work;
    const uint32_t end = lesser(MEMBERS_A_PART * first_part_of(job + 1, entry->jobs, entry->parts),
                                entry->side->count);
    member_batch batch = {0};
    clearing_batch reaches = {.first =
                                  MEMBERS_A_PART * first_part_of(job, entry->jobs, entry->parts)};
    for (; reaches.first < end; reaches.first += BATCH) {
        batch.count = reaches.count = lesser(end - reaches.first, BATCH);
        enter_batch(entry, &batch, &reaches);
    }
}

void gz_enter_side(graze_crowd *crowd, const crowd_side *side, const graze_separation *options)
{
    const uint32_t parts = (side->count + MEMBERS_A_PART - 1) / MEMBERS_A_PART,
                   end = crowd->count + side->count;
    side_entry entry = {crowd, side, options, parts, job_count(&crowd->grid->jobs, parts)};
    run_jobs(&crowd->grid->jobs, entry.jobs, enter_share, &entry);

    uint32_t *fenced = crowd->members.fenced, listed = crowd->fenced_count;
    for (uint32_t row = crowd->count; row < end; row++) {
        const uint32_t has_fences = fenced[row];
        fenced[listed] = row, listed += has_fences;
    }
    crowd->count = end, crowd->fenced_count = listed;
}

OWN_FRAME crowd_member member_in_row(const crowd_side *side, uint32_t row)
{
    member_batch batch;
    batch.count = 1, batch.stride_x[0] = batch.stride_y[0] = batch.leeway[0] = 0;
    side->load(side, row, &batch);
    return member_in_batch(&batch, 0);
}

void gz_sweep_loose_pushes(const graze_crowd *crowd, const crowd_side *side, uint32_t first_row)
{
    const crowd_columns *members = &crowd->members;
    for (const uint32_t *row = members->fenced; row < members->fenced + crowd->fenced_count;
         row++) {
        if (*row - first_row >= side->count) continue;
        const graze_real *move = members->moves + QUAD * (size_t)*row;
        crowd_member member = member_in_row(side, *row - first_row);
        member.start = vec2_load(members->x, members->y, *row),
        member.end = vec2_add(member.start, vec2_load(move + PUSH_X, move + PUSH_Y, 0));
        side->among_walls(side, *row - first_row, gz_sweep_push, &member, NULL);
        members->x[*row] = num_clean(member.end.x), members->y[*row] = num_clean(member.end.y);
    }
}
