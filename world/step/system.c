#include "world/step/system.h"

#include "kernels/support/sort_pairs.h"
#include "world/events/history.h"

/* Pairs are sorted again when this many, and a share of the rest, have come since. */
enum { UNSORTED_PAIRS = 64, SORTED_FOR_EACH_UNSORTED = 32 };

static uint32_t tagged_row(member_pair pair)
{
    return (uint32_t)pair.relation->member << 24 | pair.row;
}

bool gz_has_met(const swept_system *system, member_pair pair)
{
    const uint32_t *a = system->met.a, *b = system->met.b, row = tagged_row(pair),
                   from = system->recent;
    uint32_t found = gz_pairs_hold(a + from, b + from, system->sorted - from, row, pair.partner);
    for (size_t k = system->sorted; k < system->met.count; k++)
        found |= (uint32_t)(a[k] == row) & (b[k] == pair.partner);
    return found;
}

static uint32_t events_of_pair(const graze_world *world, const world_relation *relation,
                               bool is_new)
{
    uint32_t of_change =
        copies_of_event(relation, GRAZE_STARTED) + copies_of_event(relation, GRAZE_ENDED);
    return world->event_capacity
               ? copies_of_event(relation, GRAZE_OCCURRED) + (is_new ? of_change : 0)
               : 0;
}

static bool outgrows_history(const world_relation *relation, uint32_t more)
{
    return keeps_history(relation) && relation->hits + more > relation->state.entries;
}

bool gz_has_room_for(swept_system *system, member_pair pair, uint32_t count)
{
    const graze_world *world = system->world;
    bool pairs_fit = system->met.count + count <= system->met.capacity &&
                     !(outgrows_history(pair.relation, count) && system->history_left < count);
    uint32_t events = count * events_of_pair(world, pair.relation, true);
    bool events_fit = events <= system->events_left;
    raise_needs(pair.relation,
                (run_needs){pairs_fit ? 0 : (uint64_t)world->pair_capacity + count,
                            events_fit ? 0 : (uint64_t)world->event_capacity + events},
                system->totals);
    return pairs_fit && events_fit;
}

static void sort_met_pairs(swept_system *system)
{
    const graze_pairs *met = &system->met;
    uint32_t from = system->recent;
    gz_sort_pairs(
        &(graze_pairs){met->a + from, met->b + from, met->capacity - from, met->count - from, 0},
        NULL);
    system->sorted = met->count;
}

void gz_announce_pair(swept_system *system, member_pair pair, const body_hit *hit)
{
    graze_world *world = system->world;
    world_relation *relation = pair.relation;
    graze_pairs *met = &system->met;
    bool is_new = !gz_is_tracked(world, relation, pair_key(pair.row, pair.partner));
    system->history_left -= outgrows_history(relation, 1);
    system->events_left -= events_of_pair(world, relation, is_new);
    relation->hits++;
    met->a[met->count] = tagged_row(pair), met->b[met->count++] = pair.partner;
    if (met->count - system->sorted >
        UNSORTED_PAIRS + (system->sorted - system->recent) / SORTED_FOR_EACH_UNSORTED)
        sort_met_pairs(system);
    const relation_run run = {world, relation, first_group(world, relation),
                              second_group(world, relation), .kept = 0};
    announce(&run, pair.row, pair.partner, is_new, hit);
}

void gz_end_system(swept_system *system)
{
    bool has_history = false;
    EACH_MEMBER(relation, system) has_history |= keeps_history(relation);
    system->recent = 0;
    if (has_history) sort_met_pairs(system);
    graze_pairs own = system->met;
    EACH_MEMBER(relation, system)
    {
        own.count = relation->hits;
        for (uint32_t k = 0; k < own.count; k++) own.a[k] = graze_body_row(own.a[k]);
        if (keeps_history(relation)) gz_replace_history(system->world, relation, &own);
        own.a += own.count, own.b += own.count;
        relation->member = MEMBER_HAS_RUN;
    }
}
