#include "world/bodies/tester.h"

#include "kernels/driver.h"
#include "world/bodies/events.h"
#include "world/bodies/history.h"
#include "world/bodies/placing.h"
#include "world/bodies/plain.h"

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

void gz_begin_tests(pair_tester *tester, const relation_run *run)
{
    const graze_relationship_desc *desc = &run->relation->desc;
    bool moves = responds_by_itself(run->relation);
    tester->run = run;
    tester->plain_kind = (uint8_t)plain_kind(run);
    tester->batches = !moves && !has_further_rules(run) && gz_shapes_are_bodies(run);
    tester->only_changes_matter = !moves && !(desc->events & GRAZE_OCCURRED) &&
                                  !desc->first_hit_only && (desc->map || !has_further_rules(run));
    tester->next = tester->count = 0;
}

static bool has_departures(const graze_world *world)
{
    return world->first_leaving != NO_ROW || world->relations_ending;
}

uint32_t gz_keep_lasting_pairs(const pair_tester *tester, relation_run *run, uint32_t place)
{
    const graze_world *world = run->world;
    if (!tester->only_changes_matter || world->disturbed) return place;
    const graze_pairs found = world->found;
    bool all_present = !has_departures(world);
    uint32_t kept = run->kept;
    for (; place < found.count && !(found.b[place] & PAIR_IS_NEW); place++) {
        uint32_t row = found.a[place], partner = found.b[place];
        found.a[kept] = row, found.b[kept] = partner;
        kept += all_present || pair_is_present(run, row, partner);
    }
    run->kept = kept;
    return place;
}

OWN_FRAME void test_batch_from(pair_tester *tester, uint32_t place)
{
    const relation_run *run = tester->run;
    const graze_world *world = run->world;
    const graze_pairs found = world->found;
    uint32_t a[BATCH], b[BATCH], count = 0, always = tester->only_changes_matter ? 0 : PAIR_IS_NEW;
    for (; place < found.count && count < BATCH; place++) {
        tester->place[count] = place;
        count += (found.b[place] | always) / PAIR_IS_NEW;
    }
    for (uint32_t k = 0; k < count; k++) {
        a[k] = found.a[tester->place[k]], b[k] = found.b[tester->place[k]] & ~PAIR_IS_NEW;
        prefetch_pair(world, run->relation, a[k], b[k]);
    }

    const graze_relationship_desc *desc = &run->relation->desc;
    graze_shapes first = gz_placed_view(world, run->first);
    graze_shapes second = gz_placed_view(world, run->second);
    test_job job = {&first,
                    &second,
                    a,
                    b,
                    count,
                    desc->swept ? VERB_SWEEP : VERB_CONTACT,
                    world->options.backend,
                    desc->touching};
    tester->count = gz_run_batch(&job, 0, &tester->results);
    tester->next = 0;
}

static bool test_in_batch(pair_tester *tester, uint32_t place, body_hit *hit)
{
    while (tester->next < tester->count && tester->place[tester->next] < place) tester->next++;
    if (tester->next == tester->count) test_batch_from(tester, place);
    uint32_t row = tester->next++;
    take_result(&tester->results, row, hit);
    return tester->results.hit[row / 32] >> row % 32 & 1;
}

OWN_FRAME bool test_plain_pair(const pair_tester *tester, uint32_t row, uint32_t partner,
                               body_hit *hit)
{
    const relation_run *run = tester->run;
    meeting m = plain_contact(tester->plain_kind, (body_ref){run->first, row},
                              (body_ref){partner_group(run->world, run->relation), partner},
                              run->relation->desc.touching);
    hit->normal = normal_from_units(m.normal);
    hit->point = (vec2){num_clean(m.point.x), num_clean(m.point.y)};
    hit->depth = hit->overlap = num_clean(m.depth);
    hit->t = 0;
    hit->slot[0] = hit->slot[1] = hit->surface_count = 0;
    return m.hit;
}

bool gz_still_hits(pair_tester *tester, uint32_t place, body_hit *hit)
{
    const relation_run *run = tester->run;
    graze_world *world = run->world;
    uint32_t row = world->found.a[place], partner = world->found.b[place] & ~PAIR_IS_NEW;
    /* A response only moves bodies, but a callback may have changed anything. */
    bool tampered = run->relation->desc.callback && world->disturbed;
    if ((tampered || has_departures(world)) && !pair_is_present(run, row, partner)) return false;
    if (tester->batches && !tampered) return test_in_batch(tester, place, hit);
    if (tester->plain_kind && !tampered) return test_plain_pair(tester, row, partner, hit);
    return gz_test_pair(world, run->relation, row, partner, hit);
}
