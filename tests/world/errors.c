#include "tests/world/rig.h"

#include <string.h>

static void *saved(const graze_world *world)
{
    size_t size = graze_world_snapshot_size(world);
    void *memory = guarded_alloc(size);
    OK(graze_world_save(world, memory, size));
    return memory;
}

#define UNCHANGED(world, before)                                                                   \
    cr_assert_eq(memcmp(before, saved(world), graze_world_snapshot_size(world)), 0)

static void refuses_group(graze_group_desc group, graze_status wanted)
{
    graze_world_desc desc = {.groups = &group, .group_count = 1};
    graze_world *world = NULL;
    GIVES(graze_world_create(&desc, &world), wanted);
    cr_assert(graze_world_size(&desc) == 0 && !world);
}

Test(errors, descriptions)
{
    refuses_group((graze_group_desc){.bodies = GRAZE_MAX_CAPACITY, .extra_shapes = 1},
                  GRAZE_TOO_LARGE);
    refuses_group((graze_group_desc){.bodies = UINT32_MAX, .extra_shapes = 2}, GRAZE_TOO_LARGE);
    refuses_group((graze_group_desc){.kind = 99}, GRAZE_WRONG_KIND);
    refuses_group((graze_group_desc){.solid_grid = true}, GRAZE_BAD_VALUE);
    refuses_group((graze_group_desc){.reserved = {0, 1}}, GRAZE_BAD_VALUE);

    graze_world *world = NULL;
    graze_world_desc desc = rig_desc(0);
    size_t size = graze_world_size(&desc);
    void *memory = guarded_alloc(size);
    GIVES(graze_world_init(memory, size - 1, &desc, &world), GRAZE_NO_MEMORY);
    GIVES(graze_world_init(NULL, size, &desc, &world), GRAZE_NULL_POINTER);
    GIVES(graze_world_init(memory, size, NULL, &world), GRAZE_NULL_POINTER);
    GIVES(graze_world_create(&desc, NULL), GRAZE_NULL_POINTER);
    desc.up = 5;
    GIVES(graze_world_init(memory, size, &desc, &world), GRAZE_BAD_VALUE);
}

static void never_called(graze_world *world, const graze_event *event, void *context)
{
    (void)world, (void)context;
    cr_assert_fail("an event of type %d", event->type);
}

Test(errors, relationships)
{
    const graze_relationship_desc bad[] = {
        {.response = {.kind = 8}},
        {.response = {.kind = GRAZE_MOVE_BOTH, .first_mass = GRAZE_REAL(-1)}},
        {.response = {.kind = GRAZE_BOUNCE_BOTH, .elasticity = GRAZE_REAL(-1)}},
        {.events = 8},
        {.callback = never_called},
        {.second = SECOND, .both_orders = true},
        {.one_way = GRAZE_PLUS_Y},
        {.second = SECOND, .one_way = 5},
        {.slopes = GRAZE_SLOPES_PLATFORMER},
        {.name[23] = 'x'},
        {.reserved[0] = 1},
        {.second = SECOND, .response.kind = GRAZE_MOVE_FIRST, .push_limit = GRAZE_REAL(-1)},
        {.second = SECOND, .response.kind = GRAZE_MOVE_BOTH, .push_limit = GRAZE_REAL(1)},
    };
    graze_world *world = rig_world(0);
    for (uint32_t k = 0; k < COUNT_OF(bad); k++)
        GIVES(graze_relationship_add(world, &bad[k], NULL), GRAZE_BAD_VALUE);
    GIVES(graze_relationship_add(world, &(graze_relationship_desc){.second = 4}, NULL),
          GRAZE_OUT_OF_RANGE);
    GIVES(graze_relationship_run(world, 0, NULL, NULL), GRAZE_OUT_OF_RANGE);
    for (uint32_t k = 0; k < 4; k++) cr_assert_eq(relate(world, (graze_relationship_desc){0}), k);
    GIVES(graze_relationship_add(world, &(graze_relationship_desc){0}, NULL), GRAZE_NO_ROOM);

    graze_world_desc no_array = rig_desc(0);
    no_array.events = 0;
    graze_relationship_desc unheard = {.events = GRAZE_STARTED};
    GIVES(graze_relationship_add(world_from(&no_array), &unheard, NULL), GRAZE_BAD_VALUE);
}

Test(errors, stale_handles_change_nothing)
{
    graze_world *world = rig_world(0);
    graze_body gone = add_box(world, FIRST, 0, 0, 1, 1);
    OK(graze_body_remove(world, gone));
    graze_body live = add_box(world, FIRST, 0, 0, 1, 1);
    relate(world, (graze_relationship_desc){0});
    void *before = saved(world);
    graze_shape shape = point_shape(0, 0);
    const graze_body handles[] = {gone, 0, live + 1, live + (200U << 24), UINT64_MAX};
    for (const graze_body *h = handles; h < handles + COUNT_OF(handles); h++) {
        const graze_status given[] = {
            graze_body_remove(world, *h),
            graze_body_get(world, *h, &(graze_body_state){0}),
            graze_body_set_position(world, *h, 0, 0),
            graze_body_teleport(world, *h, 0, 0),
            graze_body_set_velocity(world, *h, 0, 0),
            graze_body_set_layers(world, *h, 0, 0),
            graze_body_set_active(world, *h, 0),
            graze_body_set_drop_through(world, *h, 1),
            graze_body_set_shape(world, *h, 0, &shape),
            graze_body_set_default(world, *h, 0, 0),
            graze_body_get_shape(world, *h, 0, NULL, NULL),
            graze_body_move(world, *h, 0, 0, NULL, NULL),
            graze_body_contact(world, live, 0, *h, 0, NULL, &(graze_event){0}),
            graze_relationship_apply(world, 0, live, *h, NULL)};
        for (uint32_t k = 0; k < COUNT_OF(given); k++)
            cr_assert_eq(given[k], GRAZE_STALE_HANDLE, "%u", k);
    }
    UNCHANGED(world, before);
}

Test(errors, bad_shapes_and_full_groups_change_nothing)
{
    graze_world *world = rig_world(0);
    graze_body body = add_box(world, FIRST, 0, 0, 1, 1);
    for (int k = 1; k < RIG_BODIES; k++) add_box(world, FIRST, 0, 0, 1, 1);
    for (uint32_t slot = 1; slot <= 8; slot++) add_shape(world, body, slot, point_shape(0, 0));
    void *before = saved(world);

    graze_shape good = circle_shape(0, 0, 1), inside_out = box_shape(1, 0, 0, 1);
    GIVES(graze_body_add(world, FIRST, &(graze_body_desc){0}, NULL), GRAZE_NO_ROOM);
    GIVES(graze_body_add(world, 4, &(graze_body_desc){0}, NULL), GRAZE_OUT_OF_RANGE);
    GIVES(graze_body_add(world, BRICKS, &(graze_body_desc){.shape = good}, NULL), GRAZE_WRONG_KIND);
    GIVES(graze_body_add(world, SECOND, &(graze_body_desc){.shape = inside_out}, NULL),
          GRAZE_BAD_VALUE);
    GIVES(graze_body_set_shape(world, body, 9, &good), GRAZE_NO_ROOM);
    GIVES(graze_body_set_shape(world, body, GRAZE_MAX_SHAPE_SLOTS, &good), GRAZE_OUT_OF_RANGE);
    GIVES(graze_body_set_shape(world, body, 0, &inside_out), GRAZE_BAD_VALUE);
    GIVES(graze_body_set_default(world, body, 9, false), GRAZE_OUT_OF_RANGE);
    GIVES(graze_group_at(world, SECOND, 0, &body), GRAZE_OUT_OF_RANGE);
    GIVES(graze_world_step(world, &(graze_options){.backend = 99}, NULL), GRAZE_BAD_VALUE);
    UNCHANGED(world, before);
}

#ifndef GRAZE_FIXED
Test(errors, numbers_that_are_not_finite_change_nothing)
{
    graze_world *world = rig_world(0);
    graze_body body = add_box(world, FIRST, 0, 0, 1, 1);
    void *before = saved(world);
    const float bad[] = {NAN, INFINITY, -INFINITY};
    for (const float *v = bad; v < bad + COUNT_OF(bad); v++) {
        const graze_status given[] = {
            graze_body_add(world, FIRST, &(graze_body_desc){.y = *v}, NULL),
            graze_body_add(world, FIRST, &(graze_body_desc){.vx = *v}, NULL),
            graze_body_set_position(world, body, 1, *v),
            graze_body_teleport(world, body, *v, 1),
            graze_body_set_velocity(world, body, 1, *v),
            graze_body_set_shape(world, body, 0,
                                 &(graze_shape){.kind = GRAZE_CIRCLE, .radius = *v}),
            graze_body_move(world, body, *v, 0, NULL, NULL),
            graze_relationship_add(world, &(graze_relationship_desc){.response.second_mass = *v},
                                   NULL),
            graze_world_advance(world, *v)};
        for (uint32_t k = 0; k < COUNT_OF(given); k++)
            cr_assert_eq(given[k], GRAZE_BAD_VALUE, "%u", k);
    }
    UNCHANGED(world, before);
}
#endif

static void reenter(graze_world *world, const graze_event *event, void *memory)
{
    size_t size = graze_world_snapshot_size(world);
    GIVES(graze_world_step(world, NULL, NULL), GRAZE_IN_CALLBACK);
    GIVES(graze_relationship_run(world, 0, NULL, NULL), GRAZE_IN_CALLBACK);
    GIVES(graze_relationship_add(world, &(graze_relationship_desc){0}, NULL), GRAZE_IN_CALLBACK);
    GIVES(graze_world_save(world, memory, size), GRAZE_IN_CALLBACK);
    GIVES(graze_world_restore(world, memory, size), GRAZE_IN_CALLBACK);
    if (event->type == GRAZE_STARTED)
        OK(graze_relationship_apply(world, 0, event->a, event->b, NULL));
}

Test(errors, a_callback_cannot_step_or_restore_but_can_apply_physics)
{
    graze_world *world = rig_world(0);
    relate(world, (graze_relationship_desc){.events = GRAZE_STARTED | GRAZE_ENDED,
                                            .response.kind = GRAZE_MOVE_SECOND,
                                            .manual = true,
                                            .callback = reenter,
                                            .context = saved(world)});
    graze_body a = add_box(world, FIRST, 0, 0, 4, 4), b = add_box(world, FIRST, 3, 0, 7, 4);
    RAISES(step(world), "s");
    IS_AT(world, b, 4, 0);
    OK(graze_body_remove(world, a));
    RAISES(take_events(world), "e");
}
