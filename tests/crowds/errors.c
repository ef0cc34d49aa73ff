/* What a crowd refuses, and what it does when it is short of room. */
#include "tests/crowds/throng.h"

Test(crowd_errors, memory_is_checked)
{
    graze_crowd *crowd = NULL;
    const size_t size = graze_crowd_size(5, 9);
    cr_assert_eq(size, GRAZE_CROWD_SIZE(5, 9));
    cr_assert_eq(graze_crowd_size(GRAZE_MAX_CAPACITY + 1, 0), 0);
    GIVES(graze_crowd_init(guarded_alloc(size), size - 1, 5, 9, &crowd), GRAZE_NO_MEMORY);
    GIVES(graze_crowd_init(NULL, size, 5, 9, &crowd), GRAZE_NULL_POINTER);
    GIVES(graze_crowd_create(5, UINT32_MAX, &crowd), GRAZE_TOO_LARGE);
    GIVES(graze_crowd_set_jobs(NULL, NULL), GRAZE_NULL_POINTER);
    OK(graze_crowd_create(0, 0, &crowd));
    graze_crowd_destroy(crowd);
}

Test(crowd_errors, a_refused_separation_moves_nobody)
{
    const graze_shape shape = circle_shape(0, 0, 5), dot = point_shape(0, 0);
    const graze_shapes shapes = graze_one(&shape), dots = graze_one(&dot);
    const graze_real bad_mass[] = {0, to_real(-1)}, zeros[2] = {0};
    graze_real x[] = {0, to_real(1)};
    const graze_characters two = {&shapes, x, zeros, zeros, zeros, .count = 2};
    const graze_move_columns out = {.x = x};
    graze_crowd *crowd = crowd_for(2, 1);
    const graze_separation refused[] = {
        {.mass = bad_mass},          {.softness = to_real(1)}, {.softness = to_real(-0.5)},
        {.push_limit = to_real(-1)}, {.backend = 99},          {.reserved_flag = 1},
        {.reserved = {0, 0, 1}}};
    for (uint32_t k = 0; k < COUNT_OF(refused); k++)
        GIVES(graze_separate(crowd, NULL, &two, &refused[k], &out, NULL), GRAZE_BAD_VALUE);
    GIVES(graze_separate(crowd, NULL, &two, NULL, &(graze_move_columns){x, .ground_nx = x}, NULL),
          GRAZE_BAD_VALUE);
    GIVES(graze_separate(crowd_for(1, 1), NULL, &two, NULL, &out, NULL), GRAZE_NO_ROOM);
    GIVES(graze_separate(NULL, NULL, &two, NULL, &out, NULL), GRAZE_NULL_POINTER);
    GIVES(graze_separate(crowd, NULL, &two, NULL, NULL, NULL), GRAZE_NULL_POINTER);
    GIVES(graze_separate(crowd, NULL, &(graze_characters){&dots, x, x, x, x, .count = 2}, NULL,
                         &out, NULL),
          GRAZE_WRONG_KIND);
    cr_assert(x[0] == 0 && x[1] == to_real(1));
}

Test(crowd_errors, bad_and_inactive_members_stay_put_and_push_nobody)
{
    const graze_shape rows[] = {circle_shape(0, 0, 5), circle_shape(0, 0, -5),
                                circle_shape(0, 0, 5), circle_shape(0, 0, 5)};
    graze_shapes shapes = columns_of(GRAZE_CIRCLE, rows, 4);
    shapes.active = (const uint8_t[]){1, 1, 0, 1};
    const graze_real one = to_real(1), dx[] = {one, one, one, GRAZE_REAL_MAX}, zeros[4] = {0};
    graze_real x[4];
    uint32_t flags[4];
    OK(graze_separate(crowd_for(4, 6), NULL,
                      &(graze_characters){&shapes, zeros, zeros, dx, zeros, .count = 4}, NULL,
                      &(graze_move_columns){x, .flags = flags}, NULL));
    cr_assert(x[0] == one && x[1] == 0 && x[2] == 0 && x[3] == 0);
    cr_assert(!flags[0] && flags[1] == GRAZE_BAD_CHARACTER && !flags[2] &&
              flags[3] == GRAZE_BAD_CHARACTER);
}

Test(crowd_errors, a_pile_too_deep_for_the_room_still_spreads_within_its_walls)
{
    throng *all = throng_make(0, 40);
    throng_room(all, (point){0, 0}, 50, 1);
    while (all->count < 40) throng_add(all, GRAZE_CIRCLE, 4, (point){40, 40});
    throng_start(all, false);
    const graze_characters members = {&all->shape_columns, all->x, all->y, all->dx, all->dy,
                                      .count = 40};
    memset(all->dx, 0, 40 * sizeof *all->dx), memset(all->dy, 0, 40 * sizeof *all->dy);
    graze_crowd *small = crowd_for(40, 160);
    graze_status status = GRAZE_FULL;
    for (int step = 0; step < 200 && status == GRAZE_FULL; step++) {
        uint64_t pairs = 0;
        status = graze_separate(small, &(graze_scenery){.solids = &all->wall_columns}, &members,
                                NULL, &(graze_move_columns){all->x, .y = all->y}, &pairs);
        cr_assert(step || (status == GRAZE_FULL && pairs == 40 * 39 / 2));
        for (uint32_t k = 0; k < 40; k++)
            cr_assert(from_real(all->x[k]) <= 46 && from_real(all->y[k]) <= 46);
    }
    OK(status);
}

Test(crowd_errors, a_world_refuses_what_makes_no_sense)
{
    graze_world *world = rig_world(GRAZE_PLUS_Y);
    graze_tile_map *map = stage_of(view_at(0), 0, 0, "#")->map;
    const graze_response separate = {.kind = GRAZE_SEPARATE};
    const graze_real one = to_real(1);
    GIVES(graze_relationship_add(world, &(graze_relationship_desc){.response = separate}, NULL),
          GRAZE_NO_ROOM);
    OK(graze_world_set_crowd(world, crowd_for(RIG_BODIES, 0)));
    GIVES(graze_relationship_add(
              world, &(graze_relationship_desc){.second = SECOND, .response = separate}, NULL),
          GRAZE_NO_ROOM);

    const graze_relationship_desc refused[] = {
        {.response = separate, .events = GRAZE_OCCURRED},
        {.response = separate, .swept = 1},
        {.response = separate, .manual = 1},
        {.response = separate, .map = map},
        {.response = separate, .second = WALLS},
        {.response = separate, .first_slots = 1},
        {.response = {GRAZE_SEPARATE, .softness = one}},
        {.response = {GRAZE_SEPARATE, .elasticity = one}},
        {.response = {GRAZE_MOVE_BOTH, .passes = 2}},
        {.map = map, .blocking = 1},
        {.second = SECOND, .response.kind = GRAZE_MOVE_FIRST, .blocking = 1},
        {.second = WALLS, .pushable = 1},
        {.second = SECOND, .one_way = GRAZE_PLUS_Y, .pushable = 1},
        {.second = SECOND, .response.kind = GRAZE_MOVE_FIRST, .step_up = one},
        {.map = map, .step_up = one},
        {.map = map, .response.kind = GRAZE_MOVE_FIRST, .step_up = -one}};
    for (uint32_t k = 0; k < COUNT_OF(refused); k++)
        cr_expect_eq(graze_relationship_add(world, &refused[k], NULL), GRAZE_BAD_VALUE,
                     "relationship %u", k);
    const graze_response_side side = {.count = 0};
    GIVES(graze_respond(&(graze_hits){.count = 0}, &separate, &side, &side), GRAZE_BAD_VALUE);

    relate(world, (graze_relationship_desc){.response = separate});
    GIVES(graze_world_set_crowd(world, crowd_for(RIG_BODIES - 1, 0)), GRAZE_NO_ROOM);
    GIVES(graze_world_set_crowd(world, NULL), GRAZE_NULL_POINTER);
    add_box(world, FIRST, 0, 0, 5, 5), add_box(world, FIRST, 1, 1, 6, 6);
    graze_needs needs;
    GIVES(graze_world_step(world, NULL, &needs), GRAZE_FULL);
    cr_assert_eq(needs.pairs, 1);
}
