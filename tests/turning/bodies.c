/* Bodies that turn, as queries, relationships and snapshots see them. */
#include "tests/turning/spin.h"

static graze_shape placed_in(const graze_world *world, graze_body body, uint32_t slot)
{
    graze_shape placed;
    OK(graze_body_get_shape(world, body, slot, NULL, &placed));
    return placed;
}

static void expect_alike(const graze_shape *one, const graze_shape *other)
{
    const bool has_x1 =
        one->kind != GRAZE_CIRCLE && one->kind != GRAZE_POINT && one->kind != GRAZE_POLYGON;
    cr_assert(one->kind == other->kind && one->radius == other->radius &&
              one->asset == other->asset);
    NEAR(one->x0, from_real(other->x0));
    NEAR(one->y0, from_real(other->y0));
    NEAR(has_x1 ? one->x1 - other->x1 : 0, 0);
    NEAR(has_x1 ? one->y1 - other->y1 : 0, 0);
    NEAR(one->kind >= GRAZE_ROTATED_BOX ? one->cosine - other->cosine : 0, 0);
    NEAR(one->kind >= GRAZE_ROTATED_BOX ? one->sine - other->sine : 0, 0);
}

Test(turning_bodies, every_slot_of_every_kind_follows_whenever_it_was_set)
{
    rng random = {1};
    graze_world *world = turning_world(0);
    const graze_body body = add_body(world, FIRST, (graze_shape){0}, 50, 70);
    graze_shape shapes[BUILT_KINDS], local;
    for (uint32_t slot = 0; slot < BUILT_KINDS; slot++) {
        shapes[slot] =
            stock_shape(&random, built_kinds[slot], &(scatter){.spread = 30, .size = 20});
        add_shape(world, body, slot, shapes[slot]);
        turn_to(world, body, 0.7 * slot - 3);
        add_shape(world, body, slot / 2, shapes[slot / 2]);
        for (uint32_t k = 0; k <= slot; k++) {
            const graze_turn turn = turn_about(0, 0, 0.7 * slot - 3);
            const graze_shape wanted = shape_in_swing(with_motion(shapes[k], 50, 70), &turn, 1);
            const graze_shape placed = placed_in(world, body, k);
            expect_alike(&placed, &wanted);
            OK(graze_body_get_shape(world, body, k, &local, NULL));
            cr_assert(same_bits(&local, &shapes[k], sizeof local));
        }
    }
    OK(graze_body_set_turn(world, body, 0, 0));
    cr_assert_eq(placed_in(world, body, 0).kind, GRAZE_BOX);
    cr_assert_eq(placed_in(world, body, 0).x1, shapes[0].x1 + GRAZE_REAL(50));
}

Test(turning_bodies, a_turn_reads_back_spins_on_and_is_not_left_to_the_next_body)
{
    graze_world *world = turning_world(0);
    graze_body body = add_body(world, FIRST, box_shape(0, 0, 9, 1), 0, 0);
    graze_real cosine, sine, spin;
    OK(graze_body_set_turn(world, body, GRAZE_REAL(3), GRAZE_REAL(4)));
    OK(graze_body_set_spin(world, body, GRAZE_REAL(-5)));
    for (int k = 0; k < 1000; k++) OK(graze_world_advance(world, GRAZE_REAL(1.0 / 64)));
    OK(graze_body_get_turn(world, body, &cosine, &sine, &spin));
    WITHIN(cosine, cos(atan2(4, 3) - 5000.0 / 64), 0.0001);
    WITHIN(sine, sin(atan2(4, 3) - 5000.0 / 64), 0.0001);
    cr_assert_eq(spin, GRAZE_REAL(-5));

    OK(graze_body_remove(world, body));
    body = add_body(world, FIRST, box_shape(0, 0, 9, 1), 0, 0);
    OK(graze_body_get_turn(world, body, &cosine, &sine, &spin));
    cr_assert(cosine == GRAZE_REAL(1) && sine == 0 && spin == 0);
}

Test(turning_bodies, queries_and_drawings_see_the_turn_in_static_groups_too)
{
    for (uint32_t group = SECOND; group <= WALLS; group++) {
        graze_world *world = turning_world(0);
        const graze_body body = add_body(world, group, box_shape(0, -2, 100, 2), 0, 0);
        const graze_shape ray = with_motion(point_shape(-50, 80), 100, 0);
        const graze_shapes rays = graze_one(&ray);
        graze_hits hits = guarded_hits(1);
        OK(graze_world_cast(world, &(graze_targets){.group = group}, &rays, NULL, &hits));
        cr_assert_eq(hits.count, 0);
        OK(graze_body_set_turn(world, body, 0, GRAZE_REAL(1)));
        OK(graze_world_cast(world, &(graze_targets){.group = group}, &rays, NULL, &hits));
        cr_assert_eq(hits.count, 1);
        NEAR(hits.x[0], -2);

        graze_real x0[4], y0[4], x1[4], y1[4];
        graze_lines lines = {x0, y0, x1, y1, .capacity = 4};
        OK(graze_world_draw(world, GRAZE_DRAW_SHAPES, NULL, &lines));
        cr_assert_eq(lines.count, 4);
        for (int k = 0; k < 4; k++) NEAR(x0[k] < 0 ? -x0[k] : x0[k], 2);
    }
}

enum { ENEMIES = 400 };

static void cut_through_group(uint32_t form, double origin)
{
    const uint32_t blade_side = form / 2 % 2;
    const double way = form % 2 ? -1 : 1;
    double half;
    rng random = {form};
    graze_world *world = turning_world(0);
    const uint32_t cuts = relate(world, (graze_relationship_desc){.first = blade_side,
                                                                  .second = !blade_side,
                                                                  .swept = true,
                                                                  .events = GRAZE_OCCURRED});
    const graze_body blade =
        add_body(world, FIRST, blade_shape(form / 4, 0, 0, &half), origin, origin);
    double x[ENEMIES], y[ENEMIES];
    for (uint32_t k = 0; k < ENEMIES; k++) {
        x[k] = random_int(&random, -150, 150), y[k] = random_int(&random, -150, 150);
        add_body(world, SECOND, circle_shape(0, 0, 3), origin + x[k], origin + y[k]);
    }
    OK(graze_body_set_spin(world, blade, to_real(way * M_PI / 4)));
    const double slack = 120.0 / 512 + rounding_near(origin) + (form / 4 < 2 ? 0 : half);
    for (int frame = 0; frame < 8; frame++) {
        OK(graze_world_advance(world, GRAZE_REAL(1)));
        const taken all = step(world);
        bool struck[ENEMIES] = {false};
        for (uint32_t k = 0; k < all.count; k++)
            struck[graze_body_row(blade_side ? all.events[k].a : all.events[k].b)] = true;
        for (uint32_t k = 0; k < ENEMIES; k++) {
            const double from = way * frame * M_PI / 4;
            const double gap =
                distance_from_sector(x[k], y[k], from, from + way * M_PI / 4) - 3 - half;
            if (struck[k] ? gap > slack : gap < -slack)
                cr_assert_fail("form %u near %g, frame %d: %u is %g away", form, origin, frame, k,
                               gap);
        }
        cr_assert(all.count > 10 && report_of(world, cuts).candidates < ENEMIES / 3);
    }
}

Test(turning_bodies, a_blade_that_turns_45_degrees_a_step_hits_all_that_it_passes_over)
{
    for (uint32_t form = 0; form < 4 * BLADE_KINDS; form++)
        cut_through_group(form, 0), cut_through_group(form, FAR_OFF);
}

typedef struct dancer {
    graze_body body;
    graze_shape shape[2]; /* where they begin, with its motion */
    graze_turn turn;
} dancer;

static dancer add_dancer(rng *random, graze_world *world, uint32_t group)
{
    const double x = random_int(random, -35, 35), y = random_int(random, -35, 35);
    const double dx = random_int(random, -15, 15), dy = random_int(random, -15, 15);
    const double first = random_between(random, -3, 3);
    const double angle = random_one_in(random, 3) ? 0 : random_between(random, -3, 3);
    dancer made = {add_body(world, group, (graze_shape){0}, x, y), .turn = turn_about(x, y, angle)};
    turn_to(world, made.body, first);
    OK(graze_body_teleport(world, made.body, to_real(x), to_real(y)));
    for (uint32_t slot = 0; slot < 2; slot++) {
        const uint32_t kind = (uint32_t)random_int(random, GRAZE_BOX, GRAZE_ROTATED_BOX);
        add_shape(world, made.body, slot,
                  random_shape(random, kind, &(scatter){.spread = 10, .size = 14}));
        made.shape[slot] = with_motion(placed_in(world, made.body, slot), dx, dy);
    }
    turn_to(world, made.body, first + angle), move_by(world, made.body, dx, dy);
    return made;
}

static double depth_of_dancers(const dancer *a, const dancer *b, uint32_t slots, double t)
{
    double depth = -INFINITY;
    for (uint32_t k = 0; k < 4; k++) {
        if (slots && k != 1) continue;
        const graze_shape first = shape_in_swing(a->shape[k / 2], &a->turn, t);
        const graze_shape second = shape_in_swing(b->shape[k % 2], &b->turn, t);
        depth = fmax(depth, signed_depth(&first, &second));
    }
    return depth;
}

/* Says whether they met. The depth changes by less than 200 in a whole step. */
static bool judge_dancers(const dancer *a, const dancer *b, uint32_t slots, const taken *all)
{
    const graze_event *event = all->events, *end = event + all->count;
    while (event < end && (event->a != a->body || event->b != b->body)) event++;
    const double until = event < end ? from_real(event->t) : 1, accuracy = 0.1;
    if (event < end) cr_assert_geq(depth_of_dancers(a, b, slots, until), -accuracy);
    for (double t = 0; t < until;) {
        const double depth = depth_of_dancers(a, b, slots, t);
        if (depth > accuracy) cr_assert_fail("%g deep at %g, before %g", depth, t, until);
        t += fmax(-depth / 200, 1.0 / 256);
    }
    return event < end;
}

/* Two groups, one with itself, and one with itself by unequal selectors. */
Test(turning_bodies, swept_pairs_that_both_turn_agree_with_fine_sub_steps)
{
    enum { DANCERS = 10 };
    rng random = {12};
    for (uint32_t round = 0; round < 6 * turning_rounds(); round++) {
        const size_t mark = guarded_mark();
        const uint32_t second = round % 3 ? FIRST : SECOND, slots = round % 3 == 2;
        graze_world *world = turning_world(0);
        relate(world, (graze_relationship_desc){.second = second,
                                                .first_slots = slots,
                                                .second_slots = 2 * slots,
                                                .swept = true,
                                                .events = GRAZE_STARTED});
        dancer all[DANCERS];
        for (uint32_t k = 0; k < DANCERS; k++)
            all[k] = add_dancer(&random, world, k % 2 ? second : FIRST);
        const taken events = step(world);
        uint32_t met = 0;
        for (uint32_t i = 0; i < DANCERS; i++)
            for (uint32_t j = 0; j < DANCERS; j++)
                if (second ? i % 2 < j % 2 : slots ? i != j : i < j)
                    met += judge_dancers(&all[i], &all[j], slots, &events);
        cr_assert_eq(met, events.count);
        guarded_release(mark);
    }
}

Test(turning_bodies, a_blade_passes_over_solid_and_trigger_tiles)
{
    static const graze_tile tiles[] = {
        {0}, {.kind = GRAZE_TILE_FULL}, {.kind = GRAZE_TILE_FULL, .trigger = 1}};
    static const uint8_t cells[12 * 12] = {[3 * 12 + 9] = 2, [9 * 12 + 3] = 1, [11 * 12 + 11] = 2};
    const graze_tile_map_desc desc = {.cells = cells,
                                      .tiles = tiles,
                                      .columns = 12,
                                      .rows = 12,
                                      .tile_count = 3,
                                      .cell_width = GRAZE_REAL(10),
                                      .cell_height = GRAZE_REAL(10)};
    graze_tile_map *map = NULL;
    OK(graze_tile_map_create(&desc, &map));
    graze_world *world = turning_world(0);
    relate(world, (graze_relationship_desc){.map = map, .swept = true, .events = GRAZE_OCCURRED});
    turn_to(world, add_body(world, FIRST, rod_shape(0, 0, 120, 0, 0), 0, 0), M_PI / 2);
    const taken all = step(world);
    cr_assert_eq(all.count, 2);
    WITHIN(all.events[0].t, atan2(90, 40) / (M_PI / 2), 0.001);
    WITHIN(all.events[1].t, atan2(30, 100) / (M_PI / 2), 0.001);
    RAISES(step(world), "");
    graze_tile_map_destroy(map);
}

static graze_world *world_of_cuts(void)
{
    graze_world *world = turning_world(0);
    relate(world, (graze_relationship_desc){.second = SECOND, .swept = true, .events = ALL_EVENTS});
    return world;
}

Test(turning_bodies, a_teleport_passes_over_nothing)
{
    graze_world *world = world_of_cuts();
    const graze_body blade = add_body(world, FIRST, rod_shape(0, 0, 120, 0, 1), 0, 0);
    add_body(world, SECOND, circle_shape(0, 0, 3), 50, 50);
    turn_to(world, blade, 2);
    OK(graze_body_teleport(world, blade, 0, 0));
    RAISES(step(world), "");
    turn_to(world, blade, 0);
    RAISES(step(world), "so");
    RAISES(step(world), "e");
}

Test(turning_bodies, a_snapshot_takes_a_turn_half_made_to_a_world_that_has_never_turned)
{
    graze_world *worlds[2] = {world_of_cuts(), world_of_cuts()};
    const graze_body blade = add_body(worlds[0], FIRST, box_shape(0, -1, 120, 1), 0, 0);
    add_body(worlds[0], SECOND, circle_shape(0, 0, 3), 50, 50);
    OK(graze_body_set_spin(worlds[0], blade, GRAZE_REAL(2)));
    OK(graze_world_advance(worlds[0], GRAZE_REAL(1)));
    const size_t size = graze_world_snapshot_size(worlds[0]);
    void *saved[2] = {guarded_alloc(size), guarded_alloc(size)};
    OK(graze_world_save(worlds[0], saved[0], size));
#if HAS_SMALL_STACK
    GIVES(graze_world_restore(worlds[1], saved[0], size), GRAZE_UNSUPPORTED);
    turn_to(worlds[1], add_box(worlds[1], FIRST, 0, 0, 1, 1), 0);
#endif
    OK(graze_world_restore(worlds[1], saved[0], size));
    for (int k = 0; k < 2; k++) {
        RAISES(step(worlds[k]), "so");
        OK(graze_world_advance(worlds[k], GRAZE_REAL(1)));
        OK(graze_world_save(worlds[k], saved[k], size));
    }
    cr_assert(same_bits(saved[0], saved[1], size));
}

Test(turning_bodies, too_little_room_for_a_swing_says_what_is_enough)
{
    const graze_group_desc groups[] = {{.bodies = 1, .turns = true}, {.bodies = 9}};
    graze_world_desc desc = {groups, .group_count = 2, .relationships = 1, .pairs = 2};
    for (int round = 0; round < 2; round++) {
        graze_world *world = world_from(&desc);
        relate(world, (graze_relationship_desc){.second = 1, .swept = true});
        turn_to(world, add_body(world, 0, rod_shape(0, 0, 120, 0, 1), 0, 0), 2);
        for (int k = 0; k < 9; k++) add_body(world, 1, point_shape(0, 0), 0, 10 + 10 * k);
        graze_needs needs;
        GIVES(graze_world_step(world, NULL, &needs), round ? GRAZE_OK : GRAZE_FULL);
        cr_assert_eq(needs.pairs, 9);
        desc.pairs = 9;
    }
}

Test(turning_bodies, what_cannot_apply_is_refused)
{
    graze_group_desc group = {.bodies = 3, .extra_shapes = 2, .turns = true};
    const graze_world_desc desc = {&group, .group_count = 1};
    cr_assert_eq(graze_world_size(&desc),
                 GRAZE_WORLD_SIZE(0, 0, 0) + GRAZE_GROUP_SIZE(3, 2, 0) + GRAZE_TURNS_SIZE(3, 2));
    graze_world *world = NULL;
    group.kind = GRAZE_BOX;
    GIVES(graze_world_create(&desc, &world), GRAZE_BAD_VALUE);

    world = turning_world(0);
    const graze_body brick = add_box(world, BRICKS, 0, 0, 1, 1),
                     body = add_box(world, FIRST, 0, 0, 1, 1);
    GIVES(graze_body_set_turn(world, brick, 0, GRAZE_REAL(1)), GRAZE_BAD_VALUE);
    GIVES(graze_body_set_spin(world, brick, GRAZE_REAL(1)), GRAZE_BAD_VALUE);
    GIVES(graze_body_set_turn(world, 0, 0, 0), GRAZE_STALE_HANDLE);
    GIVES(graze_body_get_turn(NULL, body, NULL, NULL, NULL), GRAZE_NULL_POINTER);
#ifndef GRAZE_FIXED
    GIVES(graze_body_set_turn(world, body, NAN, 1), GRAZE_BAD_VALUE);
    GIVES(graze_body_set_spin(world, body, INFINITY), GRAZE_BAD_VALUE);
#endif
    cr_assert_eq(placed_in(world, body, 0).kind, GRAZE_BOX);
    graze_body_columns columns;
    OK(graze_group_columns(world, FIRST, &columns));
    cr_assert(columns.x && !columns.x0 && !columns.cosine);
}
