/* Adding relationships, and the calls on one. */
#include "world/events/events.h"
#include "world/events/removal.h"
#include "world/step/separation.h"
#include "world/step/swept.h"
#include "world/store/ground.h"

static bool suits_a_map(const graze_world *world, const graze_relationship_desc *desc)
{
    uint32_t kind = desc->response.kind;
    bool moves_first = kind == GRAZE_MOVE_FIRST || kind == GRAZE_BOUNCE_FIRST;
    if (desc->both_orders || blocks(desc) || (kind != GRAZE_TRIGGER && !moves_first)) return false;
    if (keeps_to_floors(desc) && (!world->up || !moves_first)) return false;
    return desc->slopes == GRAZE_SLOPES_STANDARD ||
           (desc->slopes == GRAZE_SLOPES_PLATFORMER &&
            (world->up == GRAZE_PLUS_Y || world->up == GRAZE_MINUS_Y));
}

static bool suits_peers(const graze_world *world, const graze_relationship_desc *desc)
{
    uint32_t kind = desc->response.kind;
    if (kind != GRAZE_TRIGGER && !moves_both(kind)) return false;
    return !desc->pushable || !(desc->one_way || world->groups[desc->second].is_static);
}

static bool suits_separation(const graze_world *world, const graze_relationship_desc *desc)
{
    bool has_other_options = desc->events || desc->manual || desc->touching || desc->swept ||
                             desc->first_hit_only || desc->one_way || desc->both_orders ||
                             desc->response.elasticity != 0;
    return !has_other_options && softness_is_valid(desc->response.softness) &&
           (desc->first != desc->second || is_unordered(desc)) &&
           !world->groups[desc->first].is_static && !world->groups[desc->second].is_static;
}

static bool suits_groups(const graze_world *world, const graze_relationship_desc *desc)
{
    if (desc->slopes || keeps_to_floors(desc) || (blocks(desc) && !suits_peers(world, desc)) ||
        (separates(desc) && !suits_separation(world, desc)))
        return false;
    return is_unordered(desc) ? !desc->one_way : !desc->both_orders;
}

static graze_status check_relationship(const graze_world *world,
                                       const graze_relationship_desc *desc)
{
    if (desc->first >= world->group_count || (!desc->map && desc->second >= world->group_count))
        return GRAZE_OUT_OF_RANGE;
    bool valid = RESERVED_FLAGS_ARE_ZERO(desc) && RESERVED_IS_ZERO(desc) &&
                 desc->name[sizeof desc->name - 1] == 0 &&
                 desc->events <= (GRAZE_STARTED | GRAZE_OCCURRED | GRAZE_ENDED) &&
                 desc->one_way <= GRAZE_MINUS_Y && desc->snap >= 0 && desc->snap <= GRAZE_RANGE &&
                 desc->push_limit >= 0 && desc->push_limit <= GRAZE_RANGE && desc->step_up >= 0 &&
                 desc->step_up <= GRAZE_RANGE;
    bool events_arrive = desc->events ? desc->callback || world->event_capacity : !desc->callback;
    bool suits = desc->map ? suits_a_map(world, desc) : suits_groups(world, desc);
    return valid && events_arrive && suits ? GRAZE_OK : GRAZE_BAD_VALUE;
}

graze_status graze_relationship_add(graze_world *world, const graze_relationship_desc *desc,
                                    uint32_t *relationship)
{
    IN_DEFAULT_FLOAT_MODE(graze_relationship_add(world, desc, relationship));
    response_rule rule;
    if (!world || !desc) return GRAZE_NULL_POINTER;
    if (world->busy) return GRAZE_IN_CALLBACK;
    TRY(gz_make_rule(&desc->response, &rule));
    TRY(check_relationship(world, desc));
    if (!desc->map &&
        shares_by_pair(desc, &world->groups[desc->first], &world->groups[desc->second]))
        gz_share_rule(&rule, 0, 0);
    if (desc->push_limit > 0 && !separates(desc) &&
        !is_one_sided(&(world_relation){*desc, rule, .hits = 0}))
        return GRAZE_BAD_VALUE;
    if (separates(desc) && !crowd_has_room(world->crowd, world, desc)) return GRAZE_NO_ROOM;
    if (world->relation_count == world->relation_capacity) return GRAZE_NO_ROOM;

    if (relationship) *relationship = world->relation_count;
    world->relations[world->relation_count++] = (world_relation){
        .desc = *desc,
        .rule = rule,
        .state = {.first_entry = world->history_count, .enabled = !desc->disabled}};
    return GRAZE_OK;
}

graze_status graze_relationship_set_enabled(graze_world *world, uint32_t relationship,
                                            uint32_t enabled)
{
    world_relation *relation;
    TRY(gz_find_relation(world, relationship, &relation));
    relation->state.enabled = enabled != 0;
    if (enabled) return GRAZE_OK;
    relation->ending = world->relations_ending = true;
    gz_finish_removals(world);
    return GRAZE_OK;
}

static graze_status find_member(const graze_world *world, graze_body handle, uint32_t group,
                                uint32_t *row)
{
    body_ref body;
    TRY(gz_find_body(world, handle, &body));
    *row = body.row;
    return body.group->id == group ? GRAZE_OK : GRAZE_OUT_OF_RANGE;
}

graze_status graze_relationship_apply(graze_world *world, uint32_t relationship, graze_body a,
                                      graze_body b, graze_event *hit)
{
    IN_DEFAULT_FLOAT_MODE(graze_relationship_apply(world, relationship, a, b, hit));
    world_relation *relation;
    uint32_t row, partner = SOLID_TILES;
    TRY(gz_find_relation(world, relationship, &relation));
    const graze_relationship_desc *desc = &relation->desc;
    TRY(find_member(world, a, desc->first, &row));
    if (!desc->map) TRY(find_member(world, b, desc->second, &partner));
    if (a == b || (desc->map && b)) return GRAZE_OUT_OF_RANGE;

    body_hit met;
    if (hit) *hit = (graze_event){0};
    if (!gz_test_related(world, relation, row, partner, &met)) return GRAZE_OK;
    if (hit) gz_describe_pair(world, relation, row, partner, &met, hit);
    if (!can_respond(relation)) return GRAZE_OK;
    if (desc->swept)
        gz_deflect_pair(world, relation, row, partner);
    else
        gz_respond(world, relation, row, partner, &met, NULL);
    return GRAZE_OK;
}

graze_status graze_relationship_report(const graze_world *world, uint32_t relationship,
                                       graze_report *report)
{
    world_relation *relation;
    TRY(gz_find_relation(world, relationship, &relation));
    if (!report) return GRAZE_NULL_POINTER;
    *report = (graze_report){.name = relation->desc.name,
                             .possible = relation->possible,
                             .candidates = relation->candidates,
                             .hits = relation->hits,
                             .needs = {relation->needs.pairs, relation->needs.events, {0}},
                             .tracked = relation->state.tracked,
                             .grids_built = relation->grids_built,
                             .enabled = relation->state.enabled != 0,
                             .overflowed = relation->overflowed};
    return GRAZE_OK;
}
