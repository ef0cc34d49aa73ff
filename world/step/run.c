#include "world/step/run.h"

#include "world/events/events.h"
#include "world/events/history.h"
#include "world/step/find.h"
#include "world/step/narrow_phase.h"
#include "world/step/swept.h"
#include "world/store/scratch.h"

static void handle_hit(relation_run *run, uint32_t row, uint32_t flagged, const body_hit *hit)
{
    uint32_t partner = flagged & ~PAIR_IS_NEW;
    keep_pair(run, row, partner);
    if (responds_by_itself(run->relation)) gz_respond(run->world, run->relation, row, partner, hit);
    announce(run, row, partner, flagged != partner, hit);
}

OWN_FRAME void handle_each_pair(relation_run *run, narrow_phase *phase)
{
    const graze_pairs found = run->found;
    for (uint32_t k = 0; k < found.count; k++) {
        k = gz_keep_lasting_pairs(phase, run, k);
        body_hit hit;
        if (k < found.count && gz_still_hits(phase, k, &hit))
            handle_hit(run, found.a[k], found.b[k], &hit);
    }
}

OWN_FRAME void handle_first_hits(relation_run *run, narrow_phase *phase)
{
    const graze_pairs found = run->found;
    for (uint32_t k = 0; k < found.count;) {
        uint32_t row = found.a[k], chosen = NO_ROW;
        body_hit best, rival;
        for (; k < found.count && found.a[k] == row; k++) {
            body_hit *hit = chosen == NO_ROW ? &best : &rival;
            if (!gz_still_hits(phase, k, hit)) continue;
            if (hit == &rival && !hit_comes_before(&rival, &best)) continue;
            if (hit == &rival) best = rival;
            chosen = found.b[k];
        }
        if (chosen != NO_ROW) handle_hit(run, row, chosen, &best);
    }
}

/* A crowd: plain shapes that respond, with no events to raise and no floors to note. */
KERNEL void part_crowd_of(relation_run *run, uint32_t kind)
{
    const graze_pairs found = run->found;
    const response_rule rule = run->relation->rule;
    bool touching = run->relation->desc.touching;
    uint32_t hits = 0;
    for (uint32_t k = 0; k < found.count; k++) {
        body_ref a = {run->first, found.a[k]}, b = {run->second, found.b[k]};
        shape_hit m = contact_of_alike(kind, a, b, touching);
        if (!m.hit) continue;
        hits++;
        vec2 normal = normal_from_units(m.normal), first = position_of(a), second = position_of(b);
        share_out(&rule, vec2_times(normal, num_clean(m.depth)), &first, &second);
        if (rule.share[0] != 0) a.group->x[a.row] = first.x, a.group->y[a.row] = first.y;
        if (rule.share[1] != 0) b.group->x[b.row] = second.x, b.group->y[b.row] = second.y;
        if (rule.rebound != 0) gz_meet_surface(run->world, &rule, a, b, normal);
    }
    run->kept = hits;
    if (hits && rule.share[0] != 0) mark_changed(run->first);
    if (hits && rule.share[1] != 0) mark_changed(run->second);
}

OWN_FRAME void part_crowd(relation_run *run, uint32_t kind)
{
    if (kind == GRAZE_CIRCLE)
        part_crowd_of(run, GRAZE_CIRCLE);
    else
        part_crowd_of(run, GRAZE_BOX);
}

OWN_FRAME void handle_pairs(relation_run *run)
{
    const graze_relationship_desc *desc = &run->relation->desc;
    bool crowd = responds_by_itself(run->relation) && !desc->events && !run->world->up;
    narrow_phase phase;
    gz_begin_tests(&phase, run);
    if (desc->first_hit_only)
        handle_first_hits(run, &phase);
    else if (crowd && phase.plain_kind)
        part_crowd(run, phase.plain_kind);
    else
        handle_each_pair(run, &phase);
}

/* The most that handling can come to. */
typedef struct run_plan {
    uint64_t hits, new_hits;
    uint32_t movers;
} run_plan;

static uint32_t count_first_bodies(const graze_pairs *pairs)
{
    uint32_t count = lesser(pairs->count, 1);
    for (uint32_t k = 1; k < pairs->count; k++) count += pairs->a[k] != pairs->a[k - 1];
    return count;
}

static run_plan plan_run(relation_run *run)
{
    const graze_world *world = run->world;
    const world_relation *relation = run->relation;
    if (sweeps_each_body(world, relation)) {
        uint32_t movers = gz_list_movers(run);
        uint64_t hits = (uint64_t)movers * partners_a_mover(relation);
        return (run_plan){hits, hits, movers};
    }
    uint32_t fresh = keeps_history(relation) ? gz_flag_new_pairs(world, relation, &run->found) : 0;
    uint32_t hits =
        relation->desc.first_hit_only ? count_first_bodies(&run->found) : run->found.count;
    return (run_plan){hits, lesser(fresh, hits), 0};
}

/* Notes the relation's needs, and says whether the world meets them. A pair that starts takes the
 * room of its ended event at once, so that there is always room to end it. */
static bool admit_run(const relation_run *run, const run_plan *plan, run_needs *unmet)
{
    const graze_world *world = run->world;
    world_relation *relation = run->relation;
    uint64_t pairs = run->found.total > plan->hits ? run->found.total : plan->hits;
    uint64_t tracked = 0, events = 0;
    if (keeps_history(relation))
        tracked = world->history_count - relation->state.entries + plan->hits;
    uint64_t raised = plan->hits * copies_of_event(relation, GRAZE_OCCURRED) +
                      plan->new_hits * (copies_of_event(relation, GRAZE_STARTED) +
                                        copies_of_event(relation, GRAZE_ENDED));
    if (world->event_capacity) events = (uint64_t)world->event_count + world->events_owed + raised;
    bool fits = pairs <= world->pair_capacity && tracked <= world->pair_capacity &&
                events <= world->event_capacity;

    if (tracked) tracked += unmet->pairs;
    if (events) events += unmet->events;
    relation->needs = (run_needs){pairs > tracked ? pairs : tracked, events};
    if (fits) return true;
    unmet->events += raised;
    if (keeps_history(relation) && plan->hits > relation->state.entries)
        unmet->pairs += plan->hits - relation->state.entries;
    return false;
}

static void handle_run(relation_run *run, uint32_t movers)
{
    graze_world *world = run->world;
    world_relation *relation = run->relation;
    world->running = relation, world->disturbed = false;
    if (sweeps_each_body(world, relation))
        gz_sweep_movers(run, movers);
    else
        handle_pairs(run);
    world->running = NULL;

    run->found.count = relation->hits = run->kept;
    if (keeps_history(relation)) gz_replace_history(world, relation, &run->found);
}

bool gz_run_relation(graze_world *world, world_relation *relation, run_needs *unmet)
{
    relation_run run = {world,
                        relation,
                        first_group(world, relation),
                        second_group(world, relation),
                        claim_pair_scratch(world),
                        0};
    relation->candidates = relation->hits = relation->grids_built = 0;
    gz_compact_history(world);
    if (run.second)
        gz_find_pairs(&run);
    else
        gz_find_map_pairs(&run);

    run_plan plan = {run.found.total, 0, 0};
    if (run.found.total <= world->pair_capacity) plan = plan_run(&run);
    relation->overflowed = !admit_run(&run, &plan, unmet);
    if (!relation->overflowed) handle_run(&run, plan.movers);
    release_pair_scratch(world);
    return !relation->overflowed;
}
