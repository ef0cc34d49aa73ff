#include "world/step/narrow_phase.h"

#include "kernels/verbs/driver.h"
#include "world/events/events.h"
#include "world/events/history.h"
#include "world/events/removal.h"
#include "world/step/find.h"
#include "world/store/placing.h"

static bool has_further_rules(const relation_run *run)
{
    const graze_relationship_desc *desc = &run->relation->desc;
    return desc->map || desc->one_way || run->first->solid_grid || run->second->solid_grid;
}

static uint32_t plain_kind(const relation_run *run)
{
    if (has_further_rules(run) || run->relation->desc.swept) return GRAZE_NO_SHAPE;
    uint32_t kind = common_kind(run->first);
    bool plain = (kind == GRAZE_BOX || kind == GRAZE_CIRCLE) && kind == common_kind(run->second) &&
                 !run->first->counts.extra_rows && !run->second->counts.extra_rows;
    return plain ? kind : GRAZE_NO_SHAPE;
}

void gz_begin_tests(narrow_phase *phase, const relation_run *run)
{
    const graze_relationship_desc *desc = &run->relation->desc;
    bool moves = responds_by_itself(run->relation);
    phase->run = run;
    phase->plain_kind = (uint8_t)plain_kind(run);
    phase->batches = !moves && !has_further_rules(run) && gz_shapes_are_bodies(run);
    phase->only_changes_matter = !moves && !(desc->events & GRAZE_OCCURRED) &&
                                 !desc->first_hit_only && (desc->map || !has_further_rules(run));
    phase->next = phase->count = 0;
}

uint32_t gz_keep_lasting_pairs(const narrow_phase *phase, relation_run *run, uint32_t place)
{
    const graze_world *world = run->world;
    if (!phase->only_changes_matter || world->disturbed) return place;
    const graze_pairs found = run->found;
    bool all_present = !has_removals(world);
    uint32_t kept = run->kept;
    for (; place < found.count && !(found.b[place] & PAIR_IS_NEW); place++) {
        uint32_t row = found.a[place], partner = found.b[place];
        found.a[kept] = row, found.b[kept] = partner;
        kept += all_present || pair_is_present(run, row, partner);
    }
    run->kept = kept;
    return place;
}

OWN_FRAME void test_batch_from(narrow_phase *phase, uint32_t place)
{
    const relation_run *run = phase->run;
    const graze_world *world = run->world;
    const graze_pairs found = run->found;
    uint32_t a[BATCH], b[BATCH], count = 0, always = phase->only_changes_matter ? 0 : PAIR_IS_NEW;
    for (; place < found.count && count < BATCH; place++) {
        phase->place[count] = place;
        count += (found.b[place] | always) / PAIR_IS_NEW;
    }
    for (uint32_t k = 0; k < count; k++) {
        a[k] = found.a[phase->place[k]], b[k] = found.b[phase->place[k]] & ~PAIR_IS_NEW;
        prefetch_pair(world, run->relation, a[k], b[k]);
    }

    const graze_relationship_desc *desc = &run->relation->desc;
    graze_shapes first = gz_placed_view(world, run->first);
    graze_shapes second = gz_placed_view(world, run->second);
    test_job job = {
        &first, &second,
        a,      b,
        count,  .test = {desc->swept ? VERB_SWEEP : VERB_CONTACT, world->backend, desc->touching}};
    phase->count = gz_run_batch(&job, 0, &phase->results);
    phase->next = 0;
}

static bool test_in_batch(narrow_phase *phase, uint32_t place, body_hit *hit)
{
    while (phase->next < phase->count && phase->place[phase->next] < place) phase->next++;
    if (phase->next == phase->count) test_batch_from(phase, place);
    uint32_t row = phase->next++;
    take_result(hit_in_batch(&phase->results, row), hit);
    return phase->results.hit[row / 32] >> row % 32 & 1;
}

OWN_FRAME bool test_plain_pair(const narrow_phase *phase, uint32_t row, uint32_t partner,
                               body_hit *hit)
{
    const relation_run *run = phase->run;
    shape_hit m = contact_of_alike(phase->plain_kind, (body_ref){run->first, row},
                                   (body_ref){partner_group(run->world, run->relation), partner},
                                   run->relation->desc.touching);
    take_result(public_hit(&m), hit);
    return m.hit;
}

bool gz_still_hits(narrow_phase *phase, uint32_t place, body_hit *hit)
{
    const relation_run *run = phase->run;
    graze_world *world = run->world;
    uint32_t row = run->found.a[place], partner = run->found.b[place] & ~PAIR_IS_NEW;
    /* A response only moves bodies, but a callback may have changed anything. */
    bool tampered = run->relation->desc.callback && world->disturbed;
    if ((tampered || has_removals(world)) && !pair_is_present(run, row, partner)) return false;
    if (phase->batches && !tampered) return test_in_batch(phase, place, hit);
    if (phase->plain_kind && !tampered) return test_plain_pair(phase, row, partner, hit);
    /* Only events read the hit with a map. */
    const graze_relationship_desc *desc = &run->relation->desc;
    return gz_test_related(world, run->relation, row, partner,
                           desc->map && !desc->events && !desc->first_hit_only ? NULL : hit);
}
