/* Ending the pairs of bodies that leave, and of relations that are disabled.
 *
 * So that a removal costs only its own pairs, the first one after a run chains each body's
 * entries together.  */
#include "world/events/removal.h"

#include "world/events/events.h"
#include "world/events/history.h"
#include "world/store/ground.h"
#include "world/store/scratch.h"
#include "world/store/shapes.h"

static void prepend_link(const graze_world *world, body_ref body, uint32_t link)
{
    *link_after(world, link) = *first_link(body);
    *first_link(body) = link;
}

static void chain_history(graze_world *world)
{
    claim_chain_scratch(world);
    for (body_group *group = world->groups; group < world->groups + world->group_count; group++)
        memset(first_link((body_ref){group, 0}), 0xFF, group->counts.rows * sizeof(uint32_t));
    for (uint32_t k = world->relation_count; k-- > 0;) {
        const world_relation *relation = &world->relations[k];
        body_group *first = first_group(world, relation), *second = second_group(world, relation);
        uint32_t begin = relation->state.first_entry;
        for (uint32_t at = begin + relation->state.entries; at-- > begin;) {
            uint64_t entry = world->history[at];
            if (entry & ENTRY_HAS_ENDED) continue;
            prepend_link(world, (body_ref){first, (uint32_t)(entry >> 32)}, 2 * at);
            if (second) prepend_link(world, (body_ref){second, (uint32_t)entry}, 2 * at + 1);
        }
    }
}

static void end_entry(graze_world *world, world_relation *relation, uint32_t at)
{
    uint64_t entry = world->history[at];
    if (entry & ENTRY_HAS_ENDED) return;
    world->history[at] |= ENTRY_HAS_ENDED;
    world->has_ended_entries = true;
    world->events_owed -= copies_of_event(relation, GRAZE_ENDED);
    relation->state.tracked--;
    gz_raise(world, relation, GRAZE_ENDED, (uint32_t)(entry >> 32), (uint32_t)entry, NULL);
}

static bool has_tracked_pairs(const graze_world *world, const body_group *group)
{
    for (uint32_t k = 0; k < world->relation_count; k++) {
        const world_relation *relation = &world->relations[k];
        if (relation->state.tracked &&
            (first_group(world, relation) == group || second_group(world, relation) == group))
            return true;
    }
    return false;
}

static void end_pairs_of_body(graze_world *world, body_ref body)
{
    if (!has_tracked_pairs(world, body.group)) return;
    if (!history_is_chained(world)) chain_history(world);
    world_relation *relation = world->relations;
    for (uint32_t link = *first_link(body); link != NO_ROW; link = *link_after(world, link)) {
        while (link / 2 >= relation->state.first_entry + relation->state.entries) relation++;
        end_entry(world, relation, link / 2);
    }
}

static void remove_next_body(graze_world *world)
{
    body_ref body = body_named(world, world->first_leaving);
    body_group *group = body.group;
    bool removed = !row_is_alive(group, body.row);
    world->first_leaving = group->link[body.row];
    group->flags[body.row] &= (uint8_t)~BODY_LEAVING;
    if (body_is_present(body)) mark_body(body);
    end_pairs_of_body(world, body);
    /* A row whose generations have run out is retired, so that no handle comes round again. */
    if (!removed || group->generation[body.row] == 0) return;
    group->link[body.row] = group->counts.free_row;
    group->counts.free_row = body.row;
}

static void end_disabled_relations(graze_world *world)
{
    world->relations_ending = false;
    for (uint32_t k = 0; k < world->relation_count; k++) {
        world_relation *relation = &world->relations[k];
        if (!relation->ending) continue;
        relation->ending = false;
        for (uint32_t at = 0; at < relation->state.entries; at++)
            end_entry(world, relation, relation->state.first_entry + at);
    }
}

void gz_finish_removals(graze_world *world)
{
    if (world->busy || !has_removals(world)) return;
    begin_callbacks(world);
    while (has_removals(world)) {
        if (world->first_leaving != NO_ROW)
            remove_next_body(world);
        else
            end_disabled_relations(world);
    }
    end_callbacks(world);
}

static void defer_removal(graze_world *world, body_ref body)
{
    leave_ground(body);
    body.group->placed.fresh = false;
    if (body.group->flags[body.row] & BODY_LEAVING) return;
    body.group->flags[body.row] |= BODY_LEAVING;

    uint32_t name = (uint32_t)handle_of(body);
    body.group->link[body.row] = NO_ROW;
    if (world->first_leaving == NO_ROW) {
        world->first_leaving = name;
    } else {
        body_ref last = body_named(world, world->last_leaving);
        last.group->link[last.row] = name;
    }
    world->last_leaving = name;
    gz_finish_removals(world);
}

graze_status graze_body_remove(graze_world *world, graze_body body)
{
    body_ref found;
    TRY(gz_find_body(world, body, &found));
    found.group->generation[found.row]++;
    found.group->counts.bodies--;
    gz_remove_shapes(found);
    defer_removal(world, found);
    return GRAZE_OK;
}

graze_status graze_body_set_active(graze_world *world, graze_body body, uint32_t active)
{
    body_ref found;
    TRY(gz_find_body(world, body, &found));
    uint8_t *flag = &found.group->active[found.row];
    if (active && !*flag) mark_body(found);
    *flag = active != 0;
    if (!active) defer_removal(world, found);
    return GRAZE_OK;
}
