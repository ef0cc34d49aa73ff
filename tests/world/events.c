#include "tests/world/rig.h"

static graze_world *world_with_events(uint32_t second, graze_event_callback *callback,
                                      void *context)
{
    graze_world *world = rig_world(0);
    relate(world,
           (graze_relationship_desc){
               .second = second, .events = ALL_EVENTS, .callback = callback, .context = context});
    return world;
}

Test(events, a_lasting_overlap_starts_once_whatever_the_order_in_x)
{
    graze_world *world = world_with_events(FIRST, NULL, NULL);
    graze_body a = add_box(world, FIRST, 0, 0, 10, 10), b = add_box(world, FIRST, 2, 0, 12, 10);
    OK(graze_body_set_user(world, b, 77));
    RAISES(step(world), "so");
    move_by(world, a, 4, 0);
    RAISES(step(world), "o");
    move_by(world, a, -4, 0);
    RAISES(step(world), "o");
    move_by(world, a, -40, 0);
    taken last = step(world);
    cr_assert_str_eq(last.types, "e");
    cr_assert(last.events->a == a && last.events->b == b && last.events->b_user == 77);
    RAISES(step(world), "");
}

static void remove_both(graze_world *world, const graze_event *event, void *context)
{
    (void)context;
    if (event->type != GRAZE_OCCURRED) return;
    OK(graze_body_remove(world, event->a));
    OK(graze_body_remove(world, event->b));
}

Test(events, one_bullet_takes_one_of_three_enemies)
{
    graze_world *world = world_with_events(SECOND, remove_both, NULL);
    add_body(world, FIRST, circle_shape(0, 0, 2), 5, 5);
    for (int k = 0; k < 3; k++) add_box(world, SECOND, k, 0, 10, 10);
    RAISES(step(world), "soe");
    graze_body_columns enemies;
    OK(graze_group_columns(world, SECOND, &enemies));
    cr_assert_eq(enemies.bodies, 2);
}

Test(events, a_new_body_in_an_old_row_is_a_new_pair)
{
    graze_world *world = world_with_events(WALLS, NULL, NULL);
    graze_body old = add_box(world, FIRST, 0, 0, 1, 1);
    add_box(world, WALLS, 0, 0, 10, 10);
    step(world);
    OK(graze_body_remove(world, old));
    graze_body fresh = add_box(world, FIRST, 0, 0, 1, 1);
    cr_assert_eq(graze_body_row(fresh), graze_body_row(old));
    taken raised = step(world);
    cr_assert_str_eq(raised.types, "eso");
    cr_assert(raised.events[0].a == old && raised.events[1].a == fresh);
}

Test(events, switching_off_ends_pairs_in_the_same_call)
{
    graze_world *world = world_with_events(SECOND, NULL, NULL);
    add_box(world, FIRST, 0, 0, 2, 2);
    graze_body b = add_box(world, SECOND, 1, 1, 3, 3);
    step(world);
    OK(graze_body_set_active(world, b, false));
    RAISES(take_events(world), "e");
    RAISES(step(world), "");
    OK(graze_body_set_active(world, b, true));
    RAISES(step(world), "so");

    OK(graze_relationship_set_enabled(world, 0, false));
    RAISES(take_events(world), "e");
    RAISES(step(world), "");
    OK(graze_relationship_run(world, 0, NULL, NULL));
    RAISES(take_events(world), "so");
    OK(graze_relationship_set_enabled(world, 0, true));
    RAISES(step(world), "o");
}

Test(events, bodies_can_be_removed_while_the_array_is_read)
{
    graze_world *world = world_with_events(WALLS, NULL, NULL);
    add_box(world, WALLS, 0, 0, 100, 10);
    for (int k = 0; k < 3; k++) add_box(world, FIRST, 10 * k, 0, 10 * k + 1, 1);
    taken raised = step(world);
    for (uint32_t k = 0; k < raised.count; k++)
        if (raised.events[k].type == GRAZE_OCCURRED)
            OK(graze_body_remove(world, raised.events[k].a));
    RAISES(step(world), "eee");
}

Test(events, layers_need_both_masks_unless_either_is_enough)
{
    for (uint8_t either = 0; either < 2; either++) {
        graze_world *world = rig_world(0);
        relate(world, (graze_relationship_desc){.events = GRAZE_OCCURRED, .either_mask = either});
        OK(graze_body_set_layers(world, add_box(world, FIRST, 0, 0, 2, 2), 1, 2));
        OK(graze_body_set_layers(world, add_box(world, FIRST, 1, 1, 3, 3), 2, 0));
        cr_assert_eq(step(world).count, either);
    }
}

Test(events, both_orders_are_reported_and_physics_runs_once)
{
    graze_world *world = rig_world(0);
    relate(world, (graze_relationship_desc){
                      .response.kind = GRAZE_MOVE_BOTH, .events = ALL_EVENTS, .both_orders = true});
    graze_body a = add_box(world, FIRST, 0, 0, 10, 10), b = add_box(world, FIRST, 8, 0, 18, 10);
    taken raised = step(world);
    cr_assert_str_eq(raised.types, "ssoo");
    cr_assert(raised.events[1].a == b && raised.events[1].b == a);
    NEAR(raised.events[1].nx, 1);
    IS_AT(world, a, -1, 0);
    RAISES(step(world), "ee");
}

static void sum_own_users(graze_world *world, const graze_event *event, void *context)
{
    (void)world;
    *(uint64_t *)context = *(uint64_t *)context * 10 + event->a_user;
}

Test(events, each_body_gets_a_call_and_the_array_one_event)
{
    uint64_t digits = 0;
    graze_world *world = rig_world(0);
    relate(world, (graze_relationship_desc){.second = SECOND,
                                            .events = GRAZE_STARTED,
                                            .each_body = true,
                                            .callback = sum_own_users,
                                            .context = &digits});
    OK(graze_body_set_user(world, add_box(world, FIRST, 0, 0, 2, 2), 4));
    OK(graze_body_set_user(world, add_box(world, SECOND, 1, 1, 3, 3), 2));
    RAISES(step(world), "s");
    cr_assert_eq(digits, 42);
}

static graze_world *stacked_world(uint32_t pairs, uint32_t events, graze_body *first)
{
    graze_world_desc desc = rig_desc(0);
    desc.pairs = pairs, desc.events = events;
    graze_world *world = world_from(&desc);
    relate(world, (graze_relationship_desc){.events = ALL_EVENTS});
    relate(world, (graze_relationship_desc){
                      .second = WALLS, .response.kind = GRAZE_MOVE_FIRST, .events = ALL_EVENTS});
    add_box(world, WALLS, -10, -10, 10, 1);
    *first = add_box(world, FIRST, 0, 0, 4, 4);
    for (int k = 1; k < 5; k++) add_box(world, FIRST, 0, 0, 4, 4);
    return world;
}

Test(events, a_step_that_overflows_says_what_would_have_been_enough)
{
    graze_body body;
    graze_needs needs;
    graze_world *world = stacked_world(4, 1000, &body);
    GIVES(graze_world_step(world, NULL, &needs), GRAZE_FULL);
    cr_assert_eq(needs.pairs, 15);
    cr_assert(report_of(world, 0).overflowed && report_of(world, 1).overflowed);
    RAISES(take_events(world), "");
    IS_AT(world, body, 0, 0);

    GIVES(graze_world_step(stacked_world(15, 1, &body), NULL, &needs), GRAZE_FULL);
    cr_assert_eq(needs.events, 45);
    GIVES(graze_world_step(stacked_world(15, 44, &body), NULL, NULL), GRAZE_FULL);
    GIVES(graze_world_step(stacked_world(14, 45, &body), NULL, NULL), GRAZE_FULL);
    cr_assert_eq(step(stacked_world(15, 45, &body)).count, 30);
}

Test(events, a_full_array_still_has_room_to_end_every_pair)
{
    graze_body body;
    graze_world *world = stacked_world(15, 45, &body);
    OK(graze_world_step(world, NULL, NULL));
    OK(graze_relationship_set_enabled(world, 1, false));
    GIVES(graze_world_step(world, NULL, NULL), GRAZE_FULL);
    cr_assert_eq(report_of(world, 0).tracked, 10);
    OK(graze_relationship_set_enabled(world, 0, false));
    cr_assert_eq(take_events(world).count, 45);
}

Test(events, the_report_counts_the_work)
{
    graze_world *world = rig_world(0);
    relate(world, (graze_relationship_desc){
                      .name = "balls on walls", .second = WALLS, .events = GRAZE_OCCURRED});
    for (int k = 0; k < 80; k++) add_box(world, WALLS, 10 * k, 0, 10 * k + 5, 5);
    add_body(world, FIRST, circle_shape(0, 0, 2), 2, 6);
    add_body(world, FIRST, circle_shape(0, 0, 2), 16.8, 6.8);
    step(world);
    graze_report report = report_of(world, 0);
    cr_assert_str_eq(report.name, "balls on walls");
    cr_assert(report.possible == 160 && report.candidates == 2 && report.hits == 1);
    cr_assert(report.tracked == 0 && report.grids_built == 1 && report.enabled);
    step(world);
    cr_assert_eq(report_of(world, 0).grids_built, 0);
    add_box(world, WALLS, 16, 6, 17, 7);
    cr_assert_eq(step(world).count, 2);
    cr_assert_eq(report_of(world, 0).grids_built, 1);
}
