/* A body's own mass, in each response that moves both sides. */
#include "tests/world/rig.h"

enum { WEIGHED, PLAIN };

static graze_world *world_with(graze_relationship_desc desc)
{
    static const graze_group_desc groups[] = {
        [WEIGHED] = {.bodies = 4, .has_mass = true}, [PLAIN] = {.bodies = 4}};
    graze_world *world =
        world_from(&(graze_world_desc){groups, NULL, 2, 1, .pairs = 32, .events = 32});
    relate(world, desc);
    return world;
}

static graze_body add_ball(graze_world *world, uint32_t group, double x, double vx, double mass)
{
    graze_body body = 0;
    OK(graze_body_add(world, group,
                      &(graze_body_desc){circle_shape(0, 0, 10), .x = to_real(x), .vx = to_real(vx),
                                         .mass = to_real(mass)},
                      &body));
    return body;
}

/* Events and sweeps each take another way through the step. */
Test(masses, bounces_keep_momentum_and_energy)
{
    rng random = {1};
    for (uint32_t round = 0; round < 120; round++) {
        const bool has_own = round % 2, swept = round / 2 % 2;
        const double first = random_between(&random, 0.5, 20),
                     second = random_between(&random, 0.5, 20);
        graze_relationship_desc desc = {.second = has_own ? WEIGHED : PLAIN,
                                        .response = response_of(GRAZE_BOUNCE_BOTH, 1),
                                        .events = round / 4 % 2 ? GRAZE_OCCURRED : 0,
                                        .swept = swept};
        desc.response.second_mass = to_real(has_own ? 99 : second);
        graze_world *world = world_with(desc);
        const graze_body a = add_ball(world, WEIGHED, 0, 4, first),
                         b = add_ball(world, desc.second, 20, 0, has_own ? second : 0);
        OK(graze_world_advance(world, to_real(1)));
        step(world);
        const double kept = 4 * (first - second) / (first + second),
                     given = 8 * first / (first + second);
        MOVES_AT(world, a, kept, 0);
        MOVES_AT(world, b, given, 0);
        IS_AT(world, a, swept ? kept : 4 - 4 * second / (first + second), 0);
        IS_AT(world, b, 20 + (swept ? given : 4 * first / (first + second)), 0);
    }
}

Test(masses, bodies_that_block_are_parted_by_the_masses_of_the_response)
{
    for (uint32_t round = 0; round < 4; round++) {
        graze_world *world = world_with((graze_relationship_desc){
            .first = PLAIN,
            .second = PLAIN,
            .response = {GRAZE_MOVE_BOTH, to_real(1), .second_mass = to_real(3)},
            .events = round % 2 ? GRAZE_OCCURRED : 0,
            .blocking = round / 2});
        const graze_body a = add_ball(world, PLAIN, 0, 0, 0), b = add_ball(world, PLAIN, 16, 0, 0);
        step(world);
        IS_AT(world, a, -3, 0);
        IS_AT(world, b, 17, 0);
    }
}

Test(masses, a_mass_can_be_set_read_and_written_as_a_column)
{
    graze_world *world = world_with((graze_relationship_desc){.response.kind = GRAZE_MOVE_BOTH});
    const graze_body a = add_ball(world, WEIGHED, 0, 0, 0), b = add_ball(world, WEIGHED, 16, 0, 0);
    OK(graze_body_set_mass(world, b, to_real(2)));
    NEAR(state_of(world, b).mass, 2);
    graze_body_columns columns;
    OK(graze_group_columns(world, WEIGHED, &columns));
    columns.mass[graze_body_row(a)] = to_real(-5);
    step(world);
    IS_AT(world, a, -4, 0);
    IS_AT(world, b, 16, 0);

    GIVES(graze_body_set_mass(world, a, to_real(-1)), GRAZE_BAD_VALUE);
    GIVES(graze_body_set_mass(world, add_ball(world, PLAIN, 0, 0, 0), 0), GRAZE_BAD_VALUE);
    GIVES(graze_body_add(world, PLAIN, &(graze_body_desc){.mass = to_real(1)}, NULL),
          GRAZE_BAD_VALUE);
    OK(graze_group_columns(world, PLAIN, &columns));
    cr_assert_null(columns.mass);
}
