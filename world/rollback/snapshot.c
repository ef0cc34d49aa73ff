/* Save and restore. One walk over the world's state serves both, and measures it too. */
#include "world/store/turns.h"
#include "world/tiles/map.h"
#include "world/turning/turning.h"

typedef enum transfer_mode { MEASURING, SAVING, RESTORING } transfer_mode;

typedef struct state_transfer {
    transfer_mode mode;
    unsigned char *to;
    const unsigned char *from;
    size_t at;
} state_transfer;

/* `used` bytes of state, in a place of `room` bytes. The rest is saved as zeros, so that equal
 * worlds give equal snapshots. */
static void transfer_some(state_transfer *transfer, void *state, size_t used, size_t room)
{
    if (transfer->mode == SAVING) {
        memcpy(transfer->to + transfer->at, state, used);
        memset(transfer->to + transfer->at + used, 0, room - used);
    } else if (transfer->mode == RESTORING) {
        memcpy(state, transfer->from + transfer->at, used);
    }
    transfer->at += room;
}

static void transfer_all(state_transfer *transfer, void *state, size_t bytes)
{
    transfer_some(transfer, state, bytes, bytes);
}

static void transfer_group(state_transfer *transfer, body_group *group)
{
    size_t bytes = sizeof group->counts + group->saved_bytes;
    if (transfer->mode == RESTORING) {
        /* Scenery that is as it was keeps its grid. */
        const unsigned char *saved = transfer->from + transfer->at;
        if (group->is_static && memcmp(saved, &group->counts, sizeof group->counts) == 0 &&
            memcmp(saved + sizeof group->counts, group->user, group->saved_bytes) == 0) {
            transfer->at += bytes;
            return;
        }
        mark_group(group);
    }
    transfer_all(transfer, &group->counts, sizeof group->counts);
    transfer_all(transfer, group->user, group->saved_bytes);
}

static void transfer_relation(state_transfer *transfer, const graze_world *world, uint32_t id)
{
    world_relation *relation = &world->relations[id];
    graze_tile_map *map = relation->desc.map;
    transfer_all(transfer, &relation->state, sizeof relation->state);
    if (map && map->editable && id_of_map(world, map) == id)
        transfer_all(transfer, map->editable, map_cell_count(map) * map->cell_size);
}

typedef struct snapshot_head {
    uint64_t fingerprint;
    uint32_t history_count;
    uint16_t has_ended_entries, has_turned;
    uint32_t events_waiting, events_owed;
} snapshot_head;

static void transfer_world(state_transfer *transfer, const graze_world *world, snapshot_head *head)
{
    transfer_all(transfer, head, sizeof *head);
    transfer_some(transfer, world->history, head->history_count * sizeof *world->history,
                  world->pair_capacity * sizeof *world->history);
    transfer_some(transfer, world->events + world->events_taken,
                  head->events_waiting * sizeof *world->events,
                  world->event_capacity * sizeof *world->events);
    for (uint32_t k = 0; k < world->group_count; k++) transfer_group(transfer, &world->groups[k]);
    for (uint32_t k = 0; k < world->relation_count; k++) transfer_relation(transfer, world, k);
}

/* Like FNV-1a, a word at a time. */
static uint64_t fold_words(uint64_t hash, const void *from, size_t bytes)
{
    for (size_t at = 0; at < bytes; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const unsigned char *)from + at, sizeof word);
        hash = (hash ^ word) * 0x100000001B3U;
    }
    return hash;
}

#define FOLD_VALUE(hash, value) fold_words(hash, &(value), sizeof(value))

static uint64_t fold_map(uint64_t hash, const graze_world *world, const graze_tile_map *map)
{
    const uint32_t counts[] = {id_of_map(world, map), (uint32_t)map->x.count,
                               (uint32_t)map->y.count, map->tile_count,
                               map->editable ? map->cell_size : 0U};
    const graze_real places[] = {map->x.origin, map->y.origin, map->x.size, map->y.size};
    return FOLD_VALUE(FOLD_VALUE(hash, counts), places);
}

static uint64_t fold_relation(uint64_t hash, const graze_world *world,
                              const graze_relationship_desc *desc)
{
    const uint32_t rules[] = {desc->events,    desc->both_orders,    desc->manual,
                              desc->touching,  desc->either_mask,    desc->swept,
                              desc->one_way,   desc->first_hit_only, desc->slopes,
                              desc->droppable, desc->blocking,       desc->pushable};
    const uint32_t sides[] = {desc->first, desc->map ? NO_ROW : desc->second, desc->first_slots,
                              desc->second_slots};
    hash = FOLD_VALUE(FOLD_VALUE(hash, rules), sides);
    const graze_real lengths[] = {desc->snap, desc->step_up, desc->push_limit};
    hash = FOLD_VALUE(FOLD_VALUE(hash, desc->response), lengths);
    return desc->map ? fold_map(hash, world, desc->map) : hash;
}

static uint64_t fingerprint_of(const graze_world *world)
{
    const graze_real numbers[] = {GRAZE_REAL(1), world->floor_cosine};
    const uint32_t counts[] = {GRAZE_VERSION,        world->group_count,    world->relation_count,
                               world->pair_capacity, world->event_capacity, world->up};
    uint64_t hash = FOLD_VALUE(FOLD_VALUE(0xCBF29CE484222325U, numbers), counts);
    for (uint32_t k = 0; k < world->group_count; k++) {
        const body_group *group = &world->groups[k];
        const uint32_t shape[] = {group->capacity,  group->extra_capacity, group->kind,
                                  group->is_static, group->solid_grid,     group_turns(group),
                                  group->has_mass};
        hash = FOLD_VALUE(hash, shape);
    }
    for (uint32_t k = 0; k < world->relation_count; k++)
        hash = fold_relation(hash, world, &world->relations[k].desc);
    return hash;
}

size_t graze_world_snapshot_size(const graze_world *world)
{
    state_transfer transfer = {.mode = MEASURING};
    if (world) transfer_world(&transfer, world, &(snapshot_head){0});
    return transfer.at;
}

graze_status graze_world_save(const graze_world *world, void *memory, size_t size)
{
    if (!world || !memory) return GRAZE_NULL_POINTER;
    if (world->busy) return GRAZE_IN_CALLBACK;
    if (size < graze_world_snapshot_size(world)) return GRAZE_NO_MEMORY;
    snapshot_head head = {fingerprint_of(world),
                          world->history_count,
                          world->has_ended_entries,
                          world->has_turned,
                          world->event_count - world->events_taken,
                          world->events_owed};
    transfer_world(&(state_transfer){.mode = SAVING, .to = memory}, world, &head);
    return GRAZE_OK;
}

/* On a small machine, rollback must not link turning for a program that turns nothing. */
static graze_status take_up_turning(graze_world *world)
{
#ifndef GRAZE_SMALL_STACK
    gz_allow_turning(world);
#endif
    return world->turning ? GRAZE_OK : GRAZE_UNSUPPORTED;
}

graze_status graze_world_restore(graze_world *world, const void *memory, size_t size)
{
    snapshot_head head;
    if (!world || !memory) return GRAZE_NULL_POINTER;
    if (world->busy) return GRAZE_IN_CALLBACK;
    if (size < sizeof head) return GRAZE_NO_MEMORY;
    memcpy(&head, memory, sizeof head);
    if (head.fingerprint != fingerprint_of(world) || head.history_count > world->pair_capacity ||
        head.events_waiting > world->event_capacity)
        return GRAZE_FOREIGN_SNAPSHOT;
    if (size < graze_world_snapshot_size(world)) return GRAZE_NO_MEMORY;
    if (head.has_turned) TRY(take_up_turning(world));

    world->has_turned = head.has_turned;
    world->history_count = head.history_count;
    world->has_ended_entries = head.has_ended_entries;
    world->scratch_use = SCRATCH_IDLE;
    world->event_count = head.events_waiting, world->events_taken = 0;
    world->events_owed = head.events_owed;
    transfer_world(&(state_transfer){.mode = RESTORING, .from = memory}, world, &head);
    return GRAZE_OK;
}
