/* Characters that block each other, and crates that are pushed, stood on and stacked. */
#include "tests/tiles/stage.h"
#include "tests/world/rig.h"

enum { HEROES, CRATES, GROUND, LIFTS, MOST_CRATES = 40 };

/* Written with y up, and built in a view. Positions are min corners as written. */
typedef struct depot {
    rng random;
    view view;
    double tolerance, fall[2][MOST_CRATES];
    graze_world *world;
    graze_move_options options;
    graze_move_result last;
    bool crates_move_first;
} depot;

static depot depot_make(uint64_t seed, bool has_up)
{
    static const graze_group_desc groups[] = {[HEROES] = {.bodies = 4},
                                              [CRATES] = {.bodies = MOST_CRATES},
                                              [GROUND] = {.bodies = 8, .is_static = true},
                                              [LIFTS] = {.bodies = 1}};
    depot made = {{seed}, view_at(seed % VIEWS), .crates_move_first = seed / VIEWS % 2};
    made.tolerance = 4 * view_tolerance(made.view);
    made.world =
        world_from(&(graze_world_desc){groups, NULL, COUNT_OF(groups), 7, .pairs = 64,
                                       .up = has_up ? direction_in(made.view, GRAZE_PLUS_Y) : 0});
    for (uint32_t k = 0; k < 4; k++)
        relate(made.world, (graze_relationship_desc){.first = k % 2,
                                                     .second = GROUND + k / 2,
                                                     .response.kind = GRAZE_MOVE_FIRST});
    relate(made.world, (graze_relationship_desc){.first = HEROES, .second = HEROES, .blocking = 1});
    relate(made.world, (graze_relationship_desc){.first = HEROES, .second = CRATES, .pushable = 1});
    relate(made.world, (graze_relationship_desc){.first = CRATES, .second = CRATES, .pushable = 1});
    return made;
}

static graze_body put_shape(depot *in, uint32_t group, graze_shape shape, double x, double y)
{
    const point at = point_in(in->view, x, y);
    return add_body(in->world, group, shape_in((view){in->view.sign, {0, 0}}, shape), at.x, at.y);
}

static graze_body put(depot *in, uint32_t group, double x, double y, double width, double height)
{
    return put_shape(in, group, box_shape(0, 0, width, height), x, y);
}

static point place_of(const depot *in, graze_body body)
{
    const graze_body_state state = state_of(in->world, body);
    return vector_in(in->view, from_real(state.x) - in->view.offset.x,
                     from_real(state.y) - in->view.offset.y);
}

#define STANDS_AT(in, body, wanted_x, wanted_y)                                                    \
    do {                                                                                           \
        const point at = place_of(in, body);                                                       \
        cr_assert(fabs(at.x - (wanted_x)) + fabs(at.y - (wanted_y)) <= (in)->tolerance,            \
                  "seed %d: %s is at %.9g,%.9g, not %g,%g", (int)seed, #body, at.x, at.y,          \
                  (double)(wanted_x), (double)(wanted_y));                                         \
    } while (0)

#define FOR_EACH_DEPOT(in, seeds, has_up)                                                          \
    for (uint64_t seed = 0, mark = guarded_mark(); seed < (seeds)*repeats();                       \
         seed++, guarded_release(mark))                                                            \
        for (depot made = depot_make(seed, has_up), *(in) = &made; in; (in) = NULL)

static void move(depot *in, graze_body body, double dx, double dy)
{
    const point wish = vector_in(in->view, dx, dy);
    OK(graze_body_move(in->world, body, to_real(wish.x), to_real(wish.y), &in->options, &in->last));
    cr_assert(!(in->last.flags & (GRAZE_CRUSHED | GRAZE_FREED)), "flags %u", in->last.flags);
}

/* All of a group fall, and the first hero runs. */
static void move_group(depot *in, uint32_t group, double run)
{
    graze_body body;
    for (uint32_t row = 0; graze_group_at(in->world, group, row, &body) == GRAZE_OK; row++) {
        move(in, body, group == HEROES && row == 0 ? run : 0, in->fall[group][row] - 0.25);
        in->fall[group][row] = fmin(from_real(in->last.dy) * in->view.sign.y, 0);
    }
}

static void play(depot *in, int steps, double run)
{
    for (; steps; steps--) {
        OK(graze_world_advance(in->world, to_real(1)));
        move_group(in, in->crates_move_first ? CRATES : HEROES, run);
        move_group(in, in->crates_move_first ? HEROES : CRATES, run);
        OK(graze_world_step(in->world, NULL, NULL));
    }
}

Test(crates, three_are_pushed_flush_against_a_wall)
{
    FOR_EACH_DEPOT(in, 32, seed / 16)
    {
        const graze_body player = put(in, HEROES, 60, 0, 16, 16);
        const graze_body crates[] = {put(in, CRATES, 90, 0, 16, 16),
                                     put(in, CRATES, 110, 0, 16, 16),
                                     put(in, CRATES, 130, 0, 16, 16)};
        put(in, GROUND, 200, 0, 20, 50);
        in->tolerance = 0;
        for (int k = 1; k <= 50; k++) {
            move(in, player, 2, 0);
            STANDS_AT(in, player, fmin(60 + 2 * k, 136), 0);
            cr_assert_eq(in->last.flags,
                         k <= 7    ? 0
                         : k <= 38 ? GRAZE_PUSHED
                                   : GRAZE_HIT_WALL,
                         "step %d: %u", k, in->last.flags);
            cr_assert(k <= 7 || (in->last.hit_count == 1 && in->last.hits[0].body == crates[0]));
            cr_assert_eq(in->last.dx != 0, k <= 38);
            OK(graze_world_step(in->world, NULL, NULL));
        }
        for (int k = 0; k < 3; k++) STANDS_AT(in, crates[k], 152 + 16 * k, 0);
    }
}

Test(crates, a_row_and_its_pusher_climb_a_kerb_at_full_speed)
{
    FOR_EACH_DEPOT(in, 64, true)
    {
        /* Whole numbers, so that each face in turn ends a step flush with the kerb's. */
        const int count = random_int(&in->random, 1, 4), run = 1 << random_int(&in->random, 0, 2);
        const double kerb = random_int(&in->random, 1, 4);
        put(in, GROUND, -50, -20, 900, 20), put(in, GROUND, 120, 0, 700, kerb);
        const graze_body hero = put(in, HEROES, 0, 0, 16, 24);
        graze_body crates[4];
        for (int k = 0; k < count; k++) crates[k] = put(in, CRATES, 16 + 24 * k, 0, 24, 24);
        in->options.step_up = to_real(5), in->tolerance = fmax(in->tolerance, 0.01);
        play(in, 160 / run, run);
        STANDS_AT(in, hero, 160, kerb);
        for (int k = 0; k < count; k++) STANDS_AT(in, crates[k], 176 + 24 * k, kerb);
    }
}

Test(crates, a_ball_at_the_brink_of_a_kerb_is_pushed_on)
{
    FOR_EACH_DEPOT(in, 16, true)
    {
        put(in, GROUND, -50, -20, 400, 20), put(in, GROUND, 40, 0, 200, 4);
        const graze_body hero = put(in, HEROES, 0, 0, 16, 24);
        const graze_body ball = put_shape(in, CRATES, circle_shape(12, 12, 12), 40, 4);
        in->options.step_up = to_real(5), in->tolerance = fmax(in->tolerance, 0.05);
        play(in, 20, 3);
        STANDS_AT(in, hero, 60, 4);
        STANDS_AT(in, ball, 76, 4);
    }
}

Test(crates, a_stuck_crate_keeps_its_pusher_off_a_kerb)
{
    FOR_EACH_DEPOT(in, 16, true)
    {
        put(in, GROUND, -50, -20, 400, 20), put(in, GROUND, 40, 0, 200, 4);
        put(in, GROUND, 64, 4, 20, 50);
        const graze_body hero = put(in, HEROES, 0, 0, 16, 24);
        const graze_body crate = put(in, CRATES, 40, 4, 24, 24);
        in->options.step_up = to_real(5);
        play(in, 20, 3);
        STANDS_AT(in, hero, 24, 0);
        STANDS_AT(in, crate, 40, 4);
    }
}

Test(crates, rows_end_flush_and_in_order_and_cost_the_pusher_no_speed)
{
    FOR_EACH_DEPOT(in, 64, true)
    {
        const int count = random_int(&in->random, 1, 8);
        const double run =
            random_one_in(&in->random, 4) ? 150 : random_between(&in->random, 1.5, 6);
        double width[8] = {0}, x[8] = {0}, next = 15, row_length = 0;
        graze_body crates[8] = {0};
        for (int k = 0; k < count; k++) {
            width[k] = random_between(&in->random, 6, 20), x[k] = next, row_length += width[k];
            next += width[k] + random_between(&in->random, 0.1, 6);
        }
        for (int added = 0; added < count; added++) {
            const int k = seed / 16 % 2 ? count - 1 - added : added;
            crates[k] = put(in, CRATES, x[k], 0, width[k], random_between(&in->random, 8, 30));
        }
        put(in, GROUND, -50, -10, 400, 10), put(in, GROUND, next + 20, 0, 20, 50);
        const graze_body hero = put(in, HEROES, 0, 0, 10, 24);
        const double end = next + 10 - row_length;
        for (int steps = 0; steps * run < end + run; steps++) {
            const double was = steps * run;
            play(in, 1, run);
            cr_assert(fabs(place_of(in, hero).x - fmin(was + run, end)) <= 10 * in->tolerance,
                      "seed %d: at %g", (int)seed, was);
        }
        double edge = next + 20;
        for (int k = count - 1; k >= 0; k--) {
            edge -= width[k];
            STANDS_AT(in, crates[k], edge, 0);
        }
    }
}

Test(crates, piles_fall_flush_bear_a_hero_and_are_pushed_as_one)
{
    FOR_EACH_DEPOT(in, 48, true)
    {
        const int count = random_int(&in->random, 1, 8);
        const double side = random_between(&in->random, 8, 18);
        graze_body crates[8];
        for (int added = 0; added < count; added++) {
            const int k = seed / 16 % 2 ? count - 1 - added : added;
            crates[k] = put(in, CRATES, 20 + k % 2, 3 + (side + 2) * k, 16, side);
        }
        put(in, GROUND, -50, -10, 400, 10);
        const graze_body pusher = put(in, HEROES, 0, 0, 10, 24),
                         rider = put(in, HEROES, 23, (side + 2) * count + 25, 10, 24);
        play(in, 40, 0);
        for (int k = 0; k < count; k++) STANDS_AT(in, crates[k], 20 + k % 2, side * k);
        STANDS_AT(in, rider, 23, side * count);
        cr_assert_eq(state_of(in->world, rider).ground, crates[count - 1]);

        play(in, 20, 2.5);
        STANDS_AT(in, pusher, 50, 0);
        for (int k = 0; k < count; k++) STANDS_AT(in, crates[k], 60 + k % 2, side * k);
        STANDS_AT(in, rider, 63, side * count);
    }
}

Test(crates, a_pile_rides_a_lift_and_is_pushed_along_on_it)
{
    FOR_EACH_DEPOT(in, 64, true)
    {
        const point pace = {random_int(&in->random, -2, 2), random_int(&in->random, -2, 2)},
                    velocity = vector_in(in->view, pace.x, pace.y);
        const bool top_first = seed / 16 % 2;
        const graze_body lift = put(in, LIFTS, -100, -10, 300, 10),
                         hero = put(in, HEROES, 0, 0, 10, 12);
        const graze_body first = put(in, CRATES, 15, top_first ? 16 : 0, 16, 16),
                         second = put(in, CRATES, 15, top_first ? 0 : 16, 16, 16);
        play(in, 2, 0);
        set_velocity(in->world, lift, velocity.x, velocity.y);
        play(in, 10, 0), play(in, 10, 3);
        STANDS_AT(in, hero, 30 + 20 * pace.x, 20 * pace.y);
        STANDS_AT(in, first, 40 + 20 * pace.x, 20 * pace.y + 16 * top_first);
        STANDS_AT(in, second, 40 + 20 * pace.x, 20 * pace.y + 16 * !top_first);
        cr_assert(state_of(in->world, first).grounded && state_of(in->world, second).grounded);
    }
}

Test(crates, what_holds_the_pusher_back_holds_back_all_that_it_pushes)
{
    FOR_EACH_DEPOT(in, 16, seed / 8)
    {
        const graze_body hero = put(in, HEROES, 0, 0, 10, 30);
        const graze_body low = put(in, CRATES, 15, 0, 10, 10),
                         high = put(in, CRATES, 15, 20, 10, 10);
        put(in, GROUND, 45, 20, 10, 10);
        move(in, hero, 60, 0);
        STANDS_AT(in, hero, 25, 0);
        STANDS_AT(in, low, 35, 0);
        STANDS_AT(in, high, 35, 20);
    }
}

Test(crates, a_jump_lifts_what_is_overhead_as_far_as_the_ceiling)
{
    FOR_EACH_DEPOT(in, 16, true)
    {
        put(in, GROUND, -50, -10, 100, 10), put(in, GROUND, -50, 50, 100, 10);
        const graze_body hero = put(in, HEROES, 0, 0, 10, 24),
                         load = put(in, seed / 8 ? CRATES : HEROES, 0, 24, 16, 16);
        play(in, 2, 0);
        move(in, hero, 3, 30);
        STANDS_AT(in, hero, 3, 10);
        STANDS_AT(in, load, 3, 34);
        cr_assert(in->last.flags & GRAZE_HIT_CEILING);
    }
}

Test(crates, barrels_are_pushed_any_way_when_seen_from_above)
{
    FOR_EACH_DEPOT(in, 8, false)
    {
        const graze_body hero = put_shape(in, HEROES, circle_shape(0, 0, 5), 0, 0);
        const graze_body near = put_shape(in, CRATES, circle_shape(0, 0, 5), 9, -12),
                         far = put_shape(in, CRATES, circle_shape(0, 0, 5), 18, -24);
        move(in, hero, 12, -16);
        in->tolerance *= 4;
        STANDS_AT(in, hero, 12, -16);
        STANDS_AT(in, near, 18, -24);
        STANDS_AT(in, far, 24, -32);
    }
}

Test(crates, too_long_a_row_is_a_wall_and_a_test_pushes_nothing)
{
    FOR_EACH_DEPOT(in, 2, true)
    {
        const graze_body hero = put(in, HEROES, 0, 0, 10, 10);
        for (uint32_t k = 1; k <= GRAZE_MAX_PUSHED; k++) put(in, CRATES, 10.0 * k, 0, 10, 10);
        const size_t size = graze_world_snapshot_size(in->world);
        void *before = guarded_alloc(size), *after = guarded_alloc(size);
        graze_move_result tried;
        OK(graze_world_save(in->world, before, size));
        OK(graze_body_try_move(in->world, hero, to_real(3 * in->view.sign.x), 0, NULL, &tried));
        OK(graze_world_save(in->world, after, size));
        cr_assert(memcmp(before, after, size) == 0);
        move(in, hero, 3, 0);
        cr_assert(tried.x == in->last.x && tried.flags == GRAZE_PUSHED);
        STANDS_AT(in, hero, 3, 0);

        put(in, CRATES, 13 + 10.0 * GRAZE_MAX_PUSHED, 0, 10, 10);
        move(in, hero, 3, 0);
        STANDS_AT(in, hero, 3, 0);
    }
}

Test(blocking, characters_of_one_group_stop_each_other)
{
    FOR_EACH_DEPOT(in, 16, seed / 8)
    {
        const graze_body first = put(in, HEROES, 100, 0, 10, 24),
                         second = put(in, HEROES, 130, 0, 10, 24);
        move(in, first, 60, 0);
        STANDS_AT(in, first, 120, 0);
        cr_assert(in->last.flags == GRAZE_HIT_WALL && in->last.hits[0].body == second);

        const graze_real dx[] = {to_real(-5 * in->view.sign.x), to_real(-60 * in->view.sign.x)},
                         dy[2] = {0};
        OK(graze_group_move(in->world, HEROES, dx, dy, 2, NULL, NULL));
        STANDS_AT(in, second, 125, 0);
        const graze_body crate = put(in, CRATES, 80, 0, 10, 10);
        move(in, crate, 60, 0);
        STANDS_AT(in, crate, 105, 0);
        STANDS_AT(in, first, 115, 0);
        OK(graze_body_set_layers(in->world, first, 0, 0));
        move(in, crate, 60, 0);
        STANDS_AT(in, crate, 115, 0);
    }
}

static void expect_all_apart(const depot *in, uint64_t seed)
{
    graze_shape shapes[32];
    uint32_t count = 0;
    graze_body body;
    for (uint32_t group = HEROES; group <= GROUND; group++)
        for (uint32_t row = 0; graze_group_at(in->world, group, row, &body) == GRAZE_OK; row++) {
            OK(graze_body_get_shape(in->world, body, 0, NULL, &shapes[count]));
            const oracle_shape one = oracle_shape_of(&shapes[count]);
            for (uint32_t k = 0; group < GROUND ? k < count : k < 16; k++) {
                const oracle_shape other = oracle_shape_of(&shapes[k]);
                if (oracle_depth(&one, &other) > in->tolerance)
                    cr_assert_fail("seed %d: bodies %u and %u overlap", (int)seed, k, count);
            }
            count++;
        }
}

Test(crates, a_brawl_never_leaves_one_body_in_another)
{
    FOR_EACH_DEPOT(in, 16, true)
    {
        graze_body bodies[16];
        for (int k = 0; k < 16; k++) {
            const double size = random_between(&in->random, 8, 18);
            bodies[k] = put_shape(in, k < 4 ? HEROES : CRATES,
                                  random_one_in(&in->random, 4) ? circle_shape(9, 9, size / 2)
                                                                : box_shape(0, 0, size, size),
                                  40.0 * (k % 4) + random_between(&in->random, 0, 20),
                                  30 + 20 * floor(k / 4.0));
        }
        put(in, GROUND, -20, -20, 220, 20), put(in, GROUND, -20, 0, 20, 400),
            put(in, GROUND, 180, 0, 20, 400);
        put(in, GROUND, 100, 0, 30, 2), put(in, GROUND, 0, 22, 25, 4);
        in->options = (graze_move_options){.stand_on_slopes = 1,
                                           .step_up = to_real(seed % 2 ? 3 : 0),
                                           .nudge = to_real(seed % 3 ? 0 : 2)};
        double run[4] = {0};
        for (int step = 0; step < 120; step++) {
            for (int k = 0; k < 4; k++) {
                if (random_one_in(&in->random, 20)) run[k] = random_between(&in->random, -5, 5);
                move(in, bodies[k], run[k], random_one_in(&in->random, 10) ? 12 : 0);
            }
            play(in, 1, 0);
            if (step % 4 == 0) expect_all_apart(in, seed);
        }
    }
}
