/* Comparing a run's pairs with the history. Both are sorted, so it is a merge. */
#include "world/events/history.h"

#include "world/events/events.h"

void gz_compact_history(graze_world *world)
{
    if (!world->has_ended_entries) return;
    uint32_t kept = 0;
    for (uint32_t k = 0; k < world->history_count; k++) {
        uint64_t entry = world->history[k];
        world->history[kept] = entry;
        kept += !(entry & ENTRY_HAS_ENDED);
    }
    world->history_count = 0;
    for (uint32_t k = 0; k < world->relation_count; k++) {
        relation_state *state = &world->relations[k].state;
        state->first_entry = world->history_count;
        state->entries = state->tracked;
        world->history_count += state->tracked;
    }
    world->has_ended_entries = false;
}

uint32_t gz_flag_new_pairs(const graze_world *world, const world_relation *relation,
                           const graze_pairs *found)
{
    const uint64_t *old = world->history + relation->state.first_entry;
    const uint32_t *a = found->a;
    uint32_t *b = found->b;
    size_t count = found->count, old_count = relation->state.entries, at = 0, old_at = 0;
    uint32_t fresh = 0;
    while (at < count && old_at < old_count) {
        uint64_t key = pair_key(a[at], b[at]);
        if (key == old[old_at])
            at++, old_at++;
        else if (key < old[old_at])
            b[at++] |= PAIR_IS_NEW, fresh++;
        else
            old_at++;
    }
    for (; at < count; at++, fresh++) b[at] |= PAIR_IS_NEW;
    return fresh;
}

bool gz_is_tracked(const graze_world *world, const world_relation *relation, uint64_t key)
{
    const uint64_t *old = world->history + relation->state.first_entry;
    uint32_t low = 0, end = relation->state.entries;
    while (low < end) {
        uint32_t middle = low + (end - low) / 2;
        if (old[middle] < key)
            low = middle + 1;
        else
            end = middle;
    }
    return low < relation->state.entries && old[low] == key;
}

/* Moves the entries that were not found again to the front of their stretch, and counts them. */
static uint32_t gather_lost_entries(const graze_world *world, const world_relation *relation,
                                    const graze_pairs *found)
{
    uint64_t *old = world->history + relation->state.first_entry;
    const uint32_t *a = found->a, *b = found->b;
    size_t count = found->count, old_count = relation->state.entries, at = 0, old_at = 0;
    uint32_t lost = 0;
    while (at < count && old_at < old_count) {
        uint64_t key = pair_key(a[at], b[at]);
        if (key == old[old_at])
            at++, old_at++;
        else if (key < old[old_at])
            at++;
        else
            old[lost++] = old[old_at++];
    }
    while (old_at < old_count) old[lost++] = old[old_at++];
    return lost;
}

static void resize_stretch(graze_world *world, world_relation *relation, uint32_t count)
{
    relation_state *state = &relation->state;
    uint64_t *stretch = world->history + state->first_entry;
    uint32_t after = world->history_count - state->first_entry - state->entries;
    uint32_t growth = count - state->entries; /* modulo 2^32 */
    memmove(stretch + count, stretch + state->entries, after * sizeof *stretch);
    for (world_relation *later = relation + 1; later < world->relations + world->relation_count;
         later++)
        later->state.first_entry += growth;
    world->history_count += growth;
    world->events_owed += growth * copies_of_event(relation, GRAZE_ENDED);
    state->entries = state->tracked = count;
}

void gz_replace_history(graze_world *world, world_relation *relation, const graze_pairs *found)
{
    uint64_t *stretch = world->history + relation->state.first_entry;
    uint32_t lost =
        relation->desc.events & GRAZE_ENDED ? gather_lost_entries(world, relation, found) : 0;
    for (uint32_t k = 0; k < lost; k++) {
        uint64_t entry = stretch[k], later = stretch[lesser(k + 16, lost - 1)];
        prefetch_pair(world, relation, (uint32_t)(later >> 32), (uint32_t)later);
        gz_raise(world, relation, GRAZE_ENDED, (uint32_t)(entry >> 32), (uint32_t)entry, NULL);
    }

    const uint32_t *a = found->a, *b = found->b;
    size_t count = found->count;
    resize_stretch(world, relation, found->count);
    for (size_t k = 0; k < count; k++) stretch[k] = pair_key(a[k], b[k]);
}
