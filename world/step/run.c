#include "world/step/run.h"

#include "world/events/events.h"
#include "world/events/history.h"
#include "world/step/find.h"
#include "world/step/narrow_phase.h"

#include "world/store/scratch.h"

/* Later pairs are those from `next` on. */
static void handle_hit(relation_run *run, uint32_t row, uint32_t flagged, uint32_t next,
                       const body_hit *hit)
{
    const graze_pairs *found = &run->found;
    uint32_t partner = flagged & ~PAIR_IS_NEW;
    found->a[run->kept] = row, found->b[run->kept++] = partner;
    if (responds_by_itself(run->relation))
        gz_respond(run->world, run->relation, row, partner, hit,
                   &(later_pairs){found->a + next, found->b + next, found->count - next});
    announce(run, row, partner, flagged != partner, hit);
}

OWN_FRAME void handle_each_pair(relation_run *run, narrow_phase *phase)
{
    const graze_pairs found = run->found;
    for (uint32_t k = 0; k < found.count; k++) {
        k = gz_keep_lasting_pairs(phase, run, k);
        body_hit hit;
        if (k < found.count && gz_still_hits(phase, k, &hit))
            handle_hit(run, found.a[k], found.b[k], k + 1, &hit);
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
        if (chosen != NO_ROW) handle_hit(run, row, chosen, found.count, &best);
    }
}

/* Only a body that has strayed by half its width since the last step can be near a wall with its
 * centre. */
KERNEL void shove_in_crowd(const relation_run *run, uint32_t kind, uint32_t side, body_ref body,
                           vec2 move, bool has_walls)
{
    vec2 at = position_of(body);
    if (has_walls) {
        placed_shape shape = only_shape(kind, body);
        vec2 half = vec2_half(box2_size(box_of(&shape)));
        if (!began_clear(body) || rough_length(vec2_add(motion_of(body), move)) >=
                                      (kind == GRAZE_BOX ? num_min(half.x, half.y) : shape.radius))
            move = gz_shove_within_walls(run->world, body, selector_on_side(run->relation, side),
                                         at, move);
    }
    body.group->x[body.row] = num_add(at.x, move.x),
    body.group->y[body.row] = num_add(at.y, move.y);
}

/* The first bodies of sorted pairs come in order, but the second are anywhere. */
KERNEL void prefetch_plain_body(uint32_t kind, body_ref body)
{
    const local_shapes *local = &body.group->shapes;
    const size_t offset = body.row * sizeof(graze_real);
    prefetch(body.group->x, offset), prefetch(body.group->y, offset);
    prefetch(local->x0, offset), prefetch(local->y0, offset);
    if (kind == GRAZE_CIRCLE) prefetch(local->radius, offset);
    if (kind == GRAZE_BOX) prefetch(local->x1, offset), prefetch(local->y1, offset);
}

/* A crowd: plain shapes that push each other, with no events to raise and no floors to note. */
KERNEL void part_crowd_of(relation_run *run, uint32_t kind, bool has_walls)
{
    const graze_pairs found = run->found;
    const response_rule rule_of_all = run->relation->rule;
    const bool by_pair = shares_by_pair(&run->relation->desc, run->first, run->second);
    bool touching = run->relation->desc.touching;
    uint32_t hits = 0;
    for (uint32_t k = 0; k < found.count; k++) {
        prefetch_plain_body(kind,
                            (body_ref){run->second, found.b[lesser(k + 12, found.count - 1)]});
        body_ref a = {run->first, found.a[k]}, b = {run->second, found.b[k]};
        shape_hit m = contact_of_alike(kind, a, b, touching);
        if (!m.hit) continue;
        hits++;
        const response_rule rule = by_pair ? rule_for_pair(run->relation, a, b) : rule_of_all;
        vec2 normal = normal_from_units(m.normal), push = vec2_times(normal, num_clean(m.depth));
        if (rule.share[0] != 0)
            shove_in_crowd(run, kind, 0, a, vec2_times(push, rule.share[0]), has_walls);
        if (rule.share[1] != 0)
            shove_in_crowd(run, kind, 1, b, vec2_neg(vec2_times(push, rule.share[1])), has_walls);
        if (rule.rebound != 0) gz_meet_surface(run->world, &rule, a, b, normal);
    }
    run->kept = hits;
    if (hits && rule_of_all.share[0] != 0) mark_group(run->first);
    if (hits && rule_of_all.share[1] != 0) mark_group(run->second);
}

OWN_FRAME void part_crowd(relation_run *run, uint32_t kind)
{
    bool has_walls =
        gz_group_has_walls(run->world, run->first) || gz_group_has_walls(run->world, run->second);
    if (kind == GRAZE_CIRCLE)
        part_crowd_of(run, GRAZE_CIRCLE, has_walls);
    else
        part_crowd_of(run, GRAZE_BOX, has_walls);
}

OWN_FRAME void handle_pairs(relation_run *run)
{
    const graze_relationship_desc *desc = &run->relation->desc;
    bool crowd = responds_by_itself(run->relation) && !is_one_sided(run->relation) &&
                 !desc->events && !run->world->up;
    narrow_phase phase;
    gz_begin_tests(&phase, run);
    if (desc->first_hit_only)
        handle_first_hits(run, &phase);
    else if (crowd && phase.plain_kind)
        part_crowd(run, phase.plain_kind);
    else
        handle_each_pair(run, &phase);
}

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
    uint32_t fresh = keeps_history(relation) ? gz_flag_new_pairs(world, relation, &run->found) : 0;
    uint32_t hits =
        relation->desc.first_hit_only ? count_first_bodies(&run->found) : run->found.count;
    return (run_plan){hits, lesser(fresh, hits)};
}

/* A pair that starts takes the room of its ended event at once, so that there is always room to end
 * it. */
bool gz_admit_run(const relation_run *run, run_plan plan, run_totals *totals)
{
    const graze_world *world = run->world;
    world_relation *relation = run->relation;
    uint64_t pairs = run->found.total > plan.hits ? run->found.total : plan.hits;
    uint64_t tracked = 0, events = 0;
    if (keeps_history(relation))
        tracked = world->history_count - relation->state.entries + plan.hits;
    uint64_t raised = plan.hits * copies_of_event(relation, GRAZE_OCCURRED) +
                      plan.new_hits * (copies_of_event(relation, GRAZE_STARTED) +
                                       copies_of_event(relation, GRAZE_ENDED));
    if (world->event_capacity) events = (uint64_t)world->event_count + world->events_owed + raised;
    relation->overflowed = pairs > world->pair_capacity || tracked > world->pair_capacity ||
                           events > world->event_capacity;

    if (tracked) tracked += totals->unmet.pairs;
    if (events) events += totals->unmet.events;
    relation->needs = (run_needs){0, 0};
    raise_needs(relation, (run_needs){pairs > tracked ? pairs : tracked, events}, totals);
    if (!relation->overflowed) return true;
    totals->overflowed = true;
    totals->unmet.events += raised;
    if (keeps_history(relation) && plan.hits > relation->state.entries)
        totals->unmet.pairs += plan.hits - relation->state.entries;
    return false;
}

void gz_begin_run(relation_run *run, graze_world *world, world_relation *relation)
{
    *run = (relation_run){world,
                          relation,
                          first_group(world, relation),
                          second_group(world, relation),
                          claim_pair_scratch(world),
                          0};
    relation->candidates = relation->hits = relation->grids_built = 0;
    gz_compact_history(world);
    if (run->second)
        gz_find_pairs(run);
    else
        gz_find_map_pairs(run);
}

void gz_run_relation(graze_world *world, world_relation *relation, run_totals *totals)
{
    relation_run run;
    gz_begin_run(&run, world, relation);
    if (gz_admit_run(&run,
                     run.found.total <= world->pair_capacity ? plan_run(&run)
                                                             : (run_plan){run.found.total, 0},
                     totals)) {
        world->running = relation, world->disturbed = false;
        handle_pairs(&run);
        world->running = NULL;
        run.found.count = relation->hits = run.kept;
        if (keeps_history(relation)) gz_replace_history(world, relation, &run.found);
    }
    release_pair_scratch(world);
}
