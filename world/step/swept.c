/* Forming a system, and listing the bodies whose straight ways hit something. */
#include "world/step/swept.h"

#include "world/events/history.h"
#include "world/step/system.h"

static bool moves_group(const graze_world *world, const world_relation *relation,
                        const body_group *group)
{
    return (relation->rule.share[0] != 0 && first_group(world, relation) == group) ||
           (relation->rule.share[1] != 0 && second_group(world, relation) == group);
}

/* Walls for different shapes of a body have no say in each other. */
static bool belong_together(const graze_world *world, const world_relation *one,
                            const world_relation *other)
{
    if (is_one_sided(one) && is_one_sided(other) &&
        selector_on_side(one, moved_side(one)) != selector_on_side(other, moved_side(other)))
        return false;
    for (uint32_t side = 0; side < 2; side++)
        if (one->rule.share[side] != 0 &&
            moves_group(world, other, group_on_side(world, one, side)))
            return true;
    return false;
}

static bool joins_system(const swept_system *system, const world_relation *newcomer)
{
    if (newcomer->member || !is_live(newcomer) || !deflects_bodies(newcomer)) return false;
    EACH_MEMBER(relation, system)
    if (belong_together(system->world, relation, newcomer)) return true;
    return false;
}

/* Members are numbered in order. */
static void form_system(const swept_system *system)
{
    uint32_t count = system->lead->member = 1;
    for (uint32_t before = 0; before < count;) {
        before = count;
        for (world_relation *relation = system->lead;
             relation < system->end && count < MOST_MEMBERS; relation++)
            if (joins_system(system, relation)) relation->member = 1, count++;
    }
    count = 0;
    EACH_MEMBER(relation, system) relation->member = (uint8_t)++count;
}

static void clear_body_flags(body_group *group, uint8_t flags)
{
    for (size_t row = 0; row < group->counts.rows; row++) group->flags[row] &= (uint8_t)~flags;
}

/* Gives each body on the moved side of a pair the flag, and counts those that lacked it. */
static uint32_t flag_movers(const relation_run *run, uint8_t flag, bool both_sides)
{
    uint32_t side = moved_side(run->relation), count = 0;
    uint8_t *flags = (side ? run->second : run->first)->flags;
    for (uint32_t k = 0; k < run->found.count << both_sides; k++) {
        uint32_t row = (both_sides ? k % 2 : side) ? run->found.b[k >> both_sides]
                                                   : run->found.a[k >> both_sides];
        count += !(flags[row] & flag);
        flags[row] |= flag;
    }
    return count;
}

static run_plan plan_member(const relation_run *run)
{
    const world_relation *relation = run->relation;
    uint64_t hits = run->found.total;
    if (hits > run->world->pair_capacity) return (run_plan){hits, 0};
    if (relation->desc.map || hits == 0)
        return (run_plan){hits, keeps_history(relation)
                                    ? gz_flag_new_pairs(run->world, relation, &run->found)
                                    : 0};
    /* No body is deflected yet, so that flag is free to count them by. */
    hits = flag_movers(run, BODY_DEFLECTED,
                       is_unordered(&relation->desc) && relation->rule.share[1] != 0);
    clear_body_flags(moved_side(relation) ? run->second : run->first, BODY_DEFLECTED);
    if (!relation->desc.first_hit_only) hits *= GRAZE_MAX_SWEPT_PARTNERS;
    return (run_plan){hits, hits};
}

/* One that overflows leaves the system. Gives whether it has listed a body. */
OWN_FRAME bool admit_member(const swept_system *system, world_relation *relation)
{
    relation_run run;
    gz_begin_run(&run, system->world, relation);
    bool fits = gz_admit_run(&run, plan_member(&run), system->totals);
    if (fits)
        flag_movers(&run, BODY_IS_LISTED, false);
    else
        relation->member = MEMBER_HAS_RUN;
    release_pair_scratch(system->world);
    return fits && run.found.count;
}

static bool system_moves(const swept_system *system, const body_group *group)
{
    EACH_MEMBER(relation, system) if (moves_group(system->world, relation, group)) return true;
    return false;
}

static void slide_each_body(swept_system *system)
{
    uint32_t side = moved_side(system->lead);
    body_ref body = {group_on_side(system->world, system->lead, side), 0};
    for (; body.row < body.group->counts.rows; body.row++) {
        if (!(body.group->flags[body.row] & BODY_IS_LISTED)) continue;
        body.group->flags[body.row] &= (uint8_t)~BODY_IS_LISTED;
        system->recent = system->sorted = system->met.count;
        if (body_is_present(body))
            gz_slide_body(system, body, selector_on_side(system->lead, side));
        gz_announce_passed(system, body);
    }
}

static void deflect_bodies(swept_system *system)
{
    graze_world *world = system->world;
    body_group *end = world->groups + world->group_count;
    for (body_group *group = world->groups; group < end; group++)
        if (system_moves(system, group)) claim_group_scratch(world, group, SCRATCH_WAYS);
    gz_resolve_impacts(system);
    for (body_group *group = world->groups; group < end; group++) {
        if (group->scratch_use != SCRATCH_WAYS) continue;
        for (body_ref body = {group, 0}; body.row < group->counts.rows; body.row++) {
            uint8_t flags = group->flags[body.row];
            group->flags[body.row] &= (uint8_t) ~(BODY_IS_LISTED | BODY_DEFLECTED);
            if (flags & BODY_DEFLECTED) mark_body(body);
            if (flags & (BODY_IS_LISTED | BODY_DEFLECTED)) gz_announce_passed(system, body);
        }
        claim_group_scratch(world, group, SCRATCH_IDLE);
    }
}

void gz_run_system(graze_world *world, world_relation *lead, world_relation *end,
                   run_totals *totals)
{
    swept_system system = {world, lead, end, totals, .recent = 0};
    form_system(&system);
    bool has_walls_only = true, has_listed = false;
    EACH_MEMBER(relation, &system)
    {
        has_walls_only &= is_one_sided(relation);
        has_listed |= admit_member(&system, relation);
    }
    system.met = claim_pair_scratch(world);
    system.history_left = world->pair_capacity - world->history_count;
    system.events_left =
        world->event_capacity ? world->event_capacity - world->event_count - world->events_owed : 0;
    if (has_listed) (has_walls_only ? slide_each_body : deflect_bodies)(&system);
    gz_end_system(&system);
    release_pair_scratch(world);
}

void gz_deflect_pair(graze_world *world, world_relation *relation, uint32_t row, uint32_t partner)
{
    (is_one_sided(relation) ? gz_slide_pair
                            : gz_resolve_pair)(world, (member_pair){relation, row, partner});
}
