#include "tests/world/rig.h"

enum { HULL, SWORD, WEAK_SPOT = 31 };

Test(bodies, a_handle_stays_stale_however_often_its_row_is_reused)
{
    graze_world *world = rig_world(0);
    graze_body first = add_box(world, FIRST, 0, 0, 1, 1);
    OK(graze_body_remove(world, first));
    GIVES(graze_body_remove(world, first), GRAZE_STALE_HANDLE);
    for (int k = 0; k < 70000; k++) {
        graze_body later = add_box(world, FIRST, 0, 0, 1, 1);
        if (graze_body_row(later) != graze_body_row(first)) cr_assert_fail("the row is not reused");
        GIVES(graze_body_set_user(world, first, 1), GRAZE_STALE_HANDLE);
        OK(graze_body_remove(world, later));
    }
}

Test(bodies, advancing_moves_active_bodies_that_are_not_static)
{
    graze_world *world = rig_world(0);
    graze_body bodies[] = {add_box(world, FIRST, 1, 2, 3, 4), add_box(world, FIRST, 1, 2, 3, 4),
                           add_box(world, WALLS, 1, 2, 3, 4)};
    for (int k = 0; k < 3; k++) set_velocity(world, bodies[k], 8, -4);
    OK(graze_body_set_active(world, bodies[1], false));
    OK(graze_world_advance(world, to_real(0.5)));
    IS_AT(world, bodies[0], 5, 0);
    IS_AT(world, bodies[1], 1, 2);
    IS_AT(world, bodies[2], 1, 2);
    NEAR(state_of(world, bodies[0]).last_x, 1);
    step(world);
    NEAR(state_of(world, bodies[0]).last_x, 5);
    OK(graze_body_teleport(world, bodies[0], to_real(9), 0));
    NEAR(state_of(world, bodies[0]).last_x, 9);
}

Test(bodies, what_is_written_to_columns_counts)
{
    graze_world *world = rig_world(0);
    relate(world, (graze_relationship_desc){.second = WALLS, .events = ALL_EVENTS});
    graze_body ball = add_body(world, FIRST, circle_shape(0, 0, 1), 0, 0), found;
    add_box(world, WALLS, 10, -5, 20, 5);
    graze_body_columns balls, walls;
    OK(graze_group_columns(world, FIRST, &balls));
    OK(graze_group_columns(world, WALLS, &walls));
    OK(graze_group_at(world, FIRST, 0, &found));
    cr_assert(balls.count == 1 && balls.generation[0] % 2 && found == ball);

    RAISES(step(world), "");
    balls.x[0] = to_real(8), balls.radius[0] = to_real(3);
    RAISES(step(world), "so");
    balls.mask[0] = 0;
    RAISES(step(world), "e");
    balls.mask[0] = 1;
    RAISES(step(world), "so");
    walls.x[0] = to_real(50);
    OK(graze_group_refresh(world, WALLS));
    RAISES(step(world), "e");
}

Test(bodies, a_shape_that_is_not_default_counts_only_where_selected)
{
    graze_world *world = rig_world(0);
    uint32_t plain = relate(world, (graze_relationship_desc){.events = GRAZE_OCCURRED});
    uint32_t strike = relate(world, (graze_relationship_desc){.first_slots = 1U << SWORD,
                                                              .second_slots = 1U << WEAK_SPOT,
                                                              .events = GRAZE_OCCURRED});
    graze_body foe = add_box(world, FIRST, 20, 0, 30, 10),
               hero = add_box(world, FIRST, 0, 0, 10, 10);
    add_shape(world, foe, WEAK_SPOT, circle_shape(0, 5, 2));
    add_shape(world, hero, SWORD, box_shape(10, 4, 22, 6));
    OK(graze_body_set_default(world, hero, SWORD, false));
    cr_assert(state_of(world, hero).slots == 3 && state_of(world, hero).default_slots == 1);

    taken raised = step(world);
    cr_assert(raised.count == 1 && raised.events->relationship == strike &&
              raised.events->a == hero);
    cr_assert(raised.events->a_slot == SWORD && raised.events->b_slot == WEAK_SPOT);

    OK(graze_body_set_default(world, hero, SWORD, true));
    raised = step(world);
    cr_assert(raised.count == 2 && raised.events->relationship == plain);
    OK(graze_body_set_shape(world, hero, SWORD, NULL));
    RAISES(step(world), "");
}

Test(bodies, a_shape_can_be_read_back_where_it_stands)
{
    graze_world *world = rig_world(0);
    graze_body body = add_body(world, FIRST, box_shape(-1, -2, 3, 4), 10, 20);
    graze_shape local, placed;
    OK(graze_body_get_shape(world, body, HULL, &local, &placed));
    NEAR(local.y0, -2);
    NEAR(placed.y0, 18);
    NEAR(placed.x1, 13);
    GIVES(graze_body_get_shape(world, body, SWORD, &local, NULL), GRAZE_OUT_OF_RANGE);
}

Test(bodies, every_layout_fits_its_size_at_any_alignment)
{
    const uint32_t counts[] = {0, 1, 7, 64, 65, 301};
    for (uint32_t form = 0; form < 4 * 6 * 3 * 8; form++) {
        graze_group_desc group = {.kind = form % 4,
                                  .bodies = counts[form / 4 % 6],
                                  .extra_shapes = counts[form / 24 % 3]};
        graze_world_desc desc = {.groups = &group,
                                 .group_count = 1,
                                 .relationships = 1,
                                 .pairs = group.bodies,
                                 .events = 1};
        size_t size = GRAZE_WORLD_SIZE(1, desc.pairs, 1) +
                      GRAZE_GROUP_SIZE(group.bodies, group.extra_shapes, group.kind);
        cr_assert_eq(size, graze_world_size(&desc));

        size_t mark = guarded_mark(), spare = form / 72;
        unsigned char *memory = guarded_alloc(size + spare);
        graze_world *world = NULL;
        OK(graze_world_init(memory, size, &desc, &world));
        relate(world, (graze_relationship_desc){.swept = true});
        graze_shape shape = {.kind = group.kind ? group.kind : GRAZE_BOX};
        for (uint32_t k = 0; k < group.bodies; k++) add_body(world, 0, shape, k, k);
        step(world);
        for (size_t k = size; k < size + spare; k++) cr_assert_eq(memory[k], GUARDED_FILL);
        guarded_release(mark);
    }
}

Test(bodies, a_body_and_its_pair_take_at_most_320_bytes)
{
    cr_assert_leq(GRAZE_WORLD_SIZE(1, 100000, 0) + GRAZE_GROUP_SIZE(100000, 0, 0), 320 * 100000);
}

Test(bodies, a_world_allocates_only_when_it_is_created)
{
    graze_world_desc desc = rig_desc(GRAZE_PLUS_Y);
    graze_world *world = NULL;
    OK(graze_world_create(&desc, &world));
    relate(world,
           (graze_relationship_desc){.response.kind = GRAZE_MOVE_BOTH, .events = ALL_EVENTS});
    uint64_t before = allocation_count();
    for (int k = 0; k < RIG_BODIES; k++) add_box(world, FIRST, k, 0, k + 2, 2);
    uint32_t events = step(world).count;
    uint64_t after = allocation_count();
    cr_assert(events > 0 && after == before);
    graze_world_destroy(world);
}

/* Whatever is written to one body's columns, the pair of two others goes on. */
Test(bodies, wild_numbers_in_columns_harm_no_other_body)
{
    rng random = {3};
    graze_world *world = rig_world(GRAZE_PLUS_Y);
    relate(world, (graze_relationship_desc){.events = GRAZE_OCCURRED});
    relate(world, (graze_relationship_desc){.second = BRICKS, .response.kind = GRAZE_BOUNCE_FIRST});
    relate(world, (graze_relationship_desc){
                      .second = SECOND, .response.kind = GRAZE_BOUNCE_BOTH, .swept = true});
    add_box(world, FIRST, 0, 0, 4, 4);
    graze_body a = add_box(world, FIRST, 100, 0, 104, 4), b = add_box(world, FIRST, 102, 0, 106, 4);
    OK(graze_body_set_layers(world, a, 2, 2));
    OK(graze_body_set_layers(world, b, 2, 2));
    OK(graze_body_set_layers(world, add_box(world, BRICKS, 0, 0, 8, 8), 1, 1));
    OK(graze_body_set_layers(world, add_box(world, SECOND, 0, 0, 8, 8), 1, 1));
    graze_body_columns c;
    OK(graze_group_columns(world, FIRST, &c));
    c.layer[0] = c.mask[0] = 1;
    graze_real *columns[] = {c.x, c.y, c.last_x, c.last_y, c.vx, c.vy, c.x0, c.y0, c.x1, c.y1};
    for (int round = 0; round < 5000; round++) {
        for (uint32_t k = 0; k < COUNT_OF(columns); k++)
            *columns[k] = random_one_in(&random, 6) ? random_wild_real(&random) : to_real(k - 3.0);
        taken raised = step(world);
        cr_assert(raised.count == 1 && raised.events->a == a && raised.events->b == b);
    }
}
