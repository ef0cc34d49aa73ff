#include "world/events/events.h"

#include "world/contacts/pairs.h"
#include "world/tiles/map.h"

void gz_describe_hit(body_ref a, body_ref b, const body_hit *hit, graze_event *event)
{
    *event =
        (graze_event){.a = handle_of(a), .a_user = a.group->user[a.row], .type = GRAZE_OCCURRED};
    if (b.group) event->b = handle_of(b), event->b_user = b.group->user[b.row];
    if (!hit) return;
    event->nx = hit->normal.x, event->ny = hit->normal.y;
    event->depth = hit->depth, event->t = hit->t;
    event->x = hit->point.x, event->y = hit->point.y;
    event->a_slot = hit->slot[0], event->b_slot = hit->slot[1];
}

void gz_describe_pair(const graze_world *world, const world_relation *relation, uint32_t row,
                      uint32_t partner, const body_hit *hit, graze_event *event)
{
    const graze_tile_map *map = relation->desc.map;
    gz_describe_hit((body_ref){first_group(world, relation), row},
                    (body_ref){second_group(world, relation), partner}, hit, event);
    event->relationship = (uint16_t)(relation - world->relations);
    if (!map || (partner == SOLID_TILES && !hit)) return;
    event->is_trigger = partner != SOLID_TILES;
    uint32_t cell = event->is_trigger ? partner - FIRST_TRIGGER_TILE : hit->cell;
    event->column = (int32_t)cell % map->x.count, event->row = (int32_t)cell / map->x.count;
    if (hit) event->tile = (uint16_t)id_in_cell(map, cell);
}

static void exchange_bodies(graze_event *event)
{
    graze_body a = event->a;
    uint64_t a_user = event->a_user;
    uint8_t a_slot = event->a_slot;
    event->a = event->b, event->a_user = event->b_user, event->a_slot = event->b_slot;
    event->b = a, event->b_user = a_user, event->b_slot = a_slot;
    event->nx = num_sub(0, event->nx), event->ny = num_sub(0, event->ny);
}

static void call_back(graze_world *world, const graze_relationship_desc *desc,
                      const graze_event *event)
{
    if (!desc->callback) return;
    leave_default_float_mode(world->callers_mode);
    desc->callback(world, event, desc->context);
    world->callers_mode = enter_default_float_mode();
}

void gz_raise(graze_world *world, const world_relation *relation, graze_event_type type,
              uint32_t row, uint32_t partner, const body_hit *hit)
{
    const graze_relationship_desc *desc = &relation->desc;
    if (!(desc->events & type)) return;
    graze_event spare;
    graze_event *event = world->event_capacity ? &world->events[world->event_count++] : &spare;
    gz_describe_pair(world, relation, row, partner, hit, event);
    event->type = (uint8_t)type;
    call_back(world, desc, event);

    if (!desc->both_orders && !(desc->each_body && !desc->map)) return;
    if (event != &spare) spare = *event;
    exchange_bodies(&spare);
    if (desc->both_orders && world->event_capacity) world->events[world->event_count++] = spare;
    call_back(world, desc, &spare);
}

void gz_drop_taken_events(graze_world *world)
{
    world->event_count -= world->events_taken;
    if (world->events_taken)
        memmove(world->events, world->events + world->events_taken,
                world->event_count * sizeof *world->events);
    world->events_taken = 0;
}

graze_status graze_world_take_events(graze_world *world, const graze_event **events,
                                     uint32_t *count)
{
    if (!world || !events || !count) return GRAZE_NULL_POINTER;
    *events = world->events + world->events_taken;
    *count = world->event_count - world->events_taken;
    world->events_taken = world->event_count;
    return GRAZE_OK;
}
