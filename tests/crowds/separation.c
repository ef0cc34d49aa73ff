/* Separation: walls win, jams are calm, and crowds come to rest. */
#include "tests/crowds/throng.h"
#include "tests/support/shuffled_jobs.h"

#include <graze/pair.h>

#define FOR_EACH_SEED(seed, seeds)                                                                 \
    for (uint64_t(seed) = 0, mark = guarded_mark(); (seed) < (seeds)*repeats();                    \
         (seed)++, guarded_release(mark))

static const point origin = {0, 0};

/* On the points of a sunflower, about `spacing` apart. */
static void sow(throng *all, uint32_t count, uint32_t kind, double least, double most,
                double spacing)
{
    for (uint32_t k = 0; all->count < count; k++) {
        const double angle = 2.399963 * k, distance = 0.56 * spacing * sqrt(k + 0.5);
        throng_add(all, kind, random_between(&all->random, least, most),
                   (point){distance * cos(angle), distance * sin(angle)});
    }
}

static bool is_within(point at, point middle, double half_side)
{
    return fabs(at.x - middle.x) < half_side && fabs(at.y - middle.y) < half_side;
}

Test(separation, five_thousand_jam_calmly_and_none_crosses_a_fence_or_gets_into_a_room)
{
    const point room = {150, -60};
    throng *all = throng_make(0, 5000);
    throng_room(all, room, 18, 4);
    for (int k = 0; k < 12; k++) {
        const double angle = 0.52 * k, distance = 300 + 50 * k, x = distance * cos(angle),
                     y = distance * sin(angle);
        throng_wall(all, fabs(x) > fabs(y) ? box_shape(x, y - 120, x + 4, y + 120)
                                           : box_shape(x - 120, y, x + 120, y + 4));
    }
    sow(all, 5000, GRAZE_CIRCLE, 4, 20, 25);
    bool was_inside[5000];
    for (uint32_t k = 0; k < all->count; k++)
        was_inside[k] = is_within(throng_place(all, k), room, 18);
    throng_start(all, false);
    for (int step = 0; step < 150; step++)
        (step % 10 ? throng_step : throng_step_watched)(all, origin, 1);
    for (uint32_t k = 0; k < all->count; k++)
        cr_assert_eq(was_inside[k], is_within(throng_place(all, k), room, 18));
    cr_expect(all->mean_motion < 0.2 && all->most_motion <= 1.1 && all->reversals < 0.01,
              "%g on average, %g at most; %g reverse", all->mean_motion, all->most_motion,
              all->reversals);
}

static void lay_random_walls(throng *all)
{
    static const uint32_t kinds[] = {GRAZE_BOX, GRAZE_CIRCLE, GRAZE_SEGMENT, GRAZE_CAPSULE,
                                     GRAZE_ROTATED_BOX};
    for (int k = 0; k < 10; k++) {
        throng_wall(
            all, random_shape(&all->random, kinds[k % 5], &(scatter){.spread = 100, .size = 50}));
    }
    all->tiles = stage_of(
        all->view, -4, -5,
        "_  /#\\ v|        |s       |        |        |      r#|        |#       |#_ab  ##");
}

Test(separation, no_pressure_puts_a_member_into_a_wall_or_through_one)
{
    FOR_EACH_SEED(seed, 24)
    {
        throng *all = throng_make(seed, 60);
        const double thickness = seed % 3 ? 0.5 : 0,
                     speed = seed % 5 == 4 ? 60 : random_between(&all->random, 0.5, 4);
        throng_room(all, origin, 120, thickness);
        lay_random_walls(all);
        while (all->count < 60)
            if (throng_add(all, seed % 2 ? GRAZE_MIXED : GRAZE_CIRCLE,
                           random_between(&all->random, 2, 14),
                           (point){random_between(&all->random, -118, 118),
                                   random_between(&all->random, -118, 118)}) &&
                random_one_in(&all->random, 6))
                all->mass[all->count - 1] = random_one_in(&all->random, 2) ? 0 : to_real(30000);
        all->options.passes = (uint8_t)random_int(&all->random, 0, 9);
        all->options.push_limit = to_real(random_one_in(&all->random, 3) ? 100 : 0);
        throng_start(all, seed % 4 >= 2);
        point goal = origin;
        for (int step = 0; step < 90; step++) {
            if (step % 30 == 0)
                goal = (point){random_between(&all->random, -200, 200),
                               random_between(&all->random, -200, 200)};
            throng_step_watched(all, goal, speed);
        }
        for (uint32_t k = 0; k < all->count; k++)
            cr_assert(is_within(throng_place(all, k), origin, 120), "seed %d", (int)seed);
    }
}

static int steps_to_rest(throng *all)
{
    int steps = 0;
    for (int still = 0; still < 5 && steps < 4000; steps++) {
        throng_step(all, origin, 0);
        still = all->most_motion == 0 ? still + 1 : 0;
    }
    return steps;
}

Test(separation, a_crowd_that_wants_nothing_comes_to_rest_apart)
{
    FOR_EACH_SEED(seed, 12)
    {
        throng *all = throng_make(seed, 40);
        sow(all, 40, seed % 2 ? GRAZE_MIXED : GRAZE_CIRCLE, 4, 12, seed % 3 ? 8 : 0);
        all->options.softness = to_real(seed % 5 ? 0 : 0.5);
        throng_start(all, seed % 4 >= 2);
        cr_assert_lt(steps_to_rest(all), 4000, "seed %d: it moves %g", (int)seed, all->most_motion);
        cr_assert_lt(throng_deepest_overlap(all), 25 * view_tolerance(all->view), "seed %d: %g",
                     (int)seed, throng_deepest_overlap(all));
    }
}

Test(separation, a_crowd_in_too_small_a_room_comes_to_rest_too)
{
    FOR_EACH_SEED(seed, 8)
    {
        throng *all = throng_make(seed, 60);
        throng_room(all, origin, random_between(&all->random, 40, 60), 4);
        sow(all, 60, GRAZE_CIRCLE, 4, 12, 5);
        all->options.passes = (uint8_t)random_int(&all->random, 0, 8);
        throng_start(all, seed % 4 >= 2);
        cr_assert_lt(steps_to_rest(all), 4000, "seed %d: it moves %g", (int)seed, all->most_motion);
    }
}

Test(separation, circles_made_on_one_spot_spread_all_round)
{
    throng *all = throng_make(0, 30);
    sow(all, 30, GRAZE_CIRCLE, 5, 5, 0);
    throng_start(all, false);
    steps_to_rest(all);
    for (uint32_t k = 0; k < all->count; k++)
        cr_assert(is_within(throng_place(all, k), origin, 45));
}

/* Two circles of radius 10, so far apart along x, of which the first walks. Gives where they end.
 */
static point meet(double apart, double walk, double first_mass, double second_mass,
                  graze_separation options)
{
    const graze_shape shape = circle_shape(0, 0, 10);
    const graze_shapes shapes = graze_one(&shape);
    const graze_real mass[] = {to_real(first_mass), to_real(second_mass)},
                     dx[] = {to_real(walk), 0}, zeros[2] = {0};
    graze_real x[] = {0, to_real(apart)};
    options.mass = mass;
    OK(graze_separate(crowd_for(2, 1), NULL,
                      &(graze_characters){&shapes, x, zeros, dx, zeros, .count = 2}, &options,
                      &(graze_move_columns){.x = x}, NULL));
    return (point){from_real(x[0]), from_real(x[1])};
}

#define ENDS_AT(call, first, second)                                                               \
    do {                                                                                           \
        const point ends = (call);                                                                 \
        cr_expect(fabs(ends.x - (first)) + fabs(ends.y - (second)) < 0.002, "%g and %g", ends.x,   \
                  ends.y);                                                                         \
    } while (0)

Test(separation, an_overlap_is_shared_by_mass_softened_and_limited)
{
    const graze_separation usual = {0};
    ENDS_AT(meet(16, 0, 1, 1, usual), -2, 18);
    ENDS_AT(meet(16, 0, 3, 1, usual), -1, 19);
    ENDS_AT(meet(16, 0, 0, 1, usual), -4, 16);
    ENDS_AT(meet(16, 0, 0, 0, usual), -2, 18);
    ENDS_AT(meet(16, 0, 1, 1, (graze_separation){.softness = to_real(0.75), .passes = 9}), -0.5,
            16.5);
    ENDS_AT(meet(16, 0, 1, 1, (graze_separation){.push_limit = to_real(0.25)}), -0.25, 16.25);
}

Test(separation, a_walker_shoves_only_what_is_lighter)
{
    const graze_separation usual = {0};
    ENDS_AT(meet(21, 5, 1, 1, usual), 1, 21);
    ENDS_AT(meet(21, 5, 1, 9, usual), 1, 21);
    ENDS_AT(meet(21, 5, 3, 1, usual), 2.5, 22.5);
    ENDS_AT(meet(21, 5, 1, 0, usual), 5, 25);
    ENDS_AT(meet(21, 5, 1, 1, (graze_separation){.push_limit = to_real(0.25)}), 1, 21);
}

Test(separation, a_wall_is_slid_along_at_full_speed_however_it_is_cut)
{
    FOR_EACH_SEED(seed, 12)
    {
        throng *all = throng_make(seed, 1);
        if (seed % 2) all->tiles = stage_of(all->view, -8, -1, "################");
        for (int k = 0; seed % 2 == 0 && k < 36; k++)
            throng_wall(all, box_shape(7 * k - 126, -9, 7 * k - 119, 0));
        cr_assert(throng_add(all, GRAZE_MIXED, 6, (point){-100, 10}));
        throng_start(all, seed % 3 == 0);
        for (int step = 1; step <= 90; step++) {
            const point at = throng_place(all, 0);
            throng_step_watched(all, (point){at.x + 2, at.y - 1}, 3);
            cr_assert(all->moves[0].x == 2 && (step < 8 || fabs(all->moves[0].y) < 1e-5),
                      "seed %d, step %d: %g,%g", (int)seed, step, all->moves[0].x, all->moves[0].y);
        }
    }
}

static throng *busy_throng(bool in_world, uint8_t backend, const graze_jobs *jobs)
{
    throng *all = throng_make(1, 2000);
    lay_random_walls(all);
    sow(all, 2000, GRAZE_MIXED, 3, 9, 14);
    all->options.backend = backend;
    throng_start(all, in_world);
    if (jobs && graze_crowd_set_jobs(all->crowd, jobs) == GRAZE_UNSUPPORTED)
        cr_skip_test("this build has no jobs");
    for (int step = 0; step < 4; step++) throng_step(all, origin, 1.5);
    return all;
}

static bool stand_alike(const throng *one, const throng *other)
{
    return !memcmp(one->x, other->x, one->count * sizeof *one->x) &&
           !memcmp(one->y, other->y, one->count * sizeof *one->y);
}

Test(separation, every_backend_and_crew_gives_the_same_bits)
{
    job_shuffler crew = {{3}, 0};
    for (int in_world = 0; in_world < 2; in_world++) {
        const throng *plain = busy_throng(in_world, GRAZE_BACKEND_SCALAR, NULL);
        FOR_EACH_BACKEND(backend) {
            const graze_jobs jobs = shuffled_jobs(&crew, 2 + backend);
            cr_assert(stand_alike(plain, busy_throng(in_world, backend, &jobs)), "%s",
                      graze_backend_name(backend));
        }
    }
    cr_assert_gt(crew.jobs_run, 0);
}

Test(separation, a_restored_world_goes_on_alike_with_another_crowd)
{
    throng *first = busy_throng(true, 0, NULL), *second = busy_throng(true, 0, NULL);
    const size_t size = graze_world_snapshot_size(first->world);
    void *saved = guarded_alloc(size);
    graze_body body;
    OK(graze_world_save(first->world, saved, size));
    OK(graze_group_at(second->world, MEMBERS, 7, &body));
    OK(graze_body_set_mass(second->world, body, to_real(9000)));
    OK(graze_world_step(second->world, NULL, NULL));
    OK(graze_world_restore(second->world, saved, size));
    OK(graze_world_set_crowd(second->world, crowd_for(3000, 30000)));
    throng_step(first, origin, 1), throng_step(second, origin, 1);
    cr_assert(stand_alike(first, second));
    cr_assert_eq(state_of(second->world, body).mass, first->mass[7]);
}

Test(separation, moving_and_one_way_walls_keep_their_rules)
{
    const graze_shape shape = circle_shape(0, 0, 5);
    graze_shape walls[] = {with_motion(box_shape(-30, -50, -20, 50), 2, 0),
                           box_shape(60, -50, 62, 50), box_shape(100, -50, 102, 50)};
    const uint8_t one_way[] = {0, GRAZE_PLUS_X, GRAZE_MINUS_X};
    const graze_shapes shapes = graze_one(&shape);
    graze_real x[] = {0, to_real(10), to_real(20)}, y[3] = {0}, still[3] = {0};
    graze_crowd *crowd = crowd_for(3, 3);
    for (int step = 0; step < 46; step++) {
        const graze_shapes solids = columns_of(GRAZE_BOX, walls, 3);
        OK(graze_separate(crowd, &(graze_scenery){.solids = &solids, .one_way = one_way},
                          &(graze_characters){&shapes, x, y, still, still, .count = 3}, NULL,
                          &(graze_move_columns){x, .y = y}, NULL));
        walls[0].x0 += walls[0].dx, walls[0].x1 += walls[0].dx;
        cr_assert(from_real(x[0] - walls[0].x1) > 4.99 && from_real(x[2]) <= 95, "step %d", step);
    }
    cr_assert(x[0] < x[1] && x[1] < x[2] && from_real(x[2]) > 94);
}

Test(separation, a_crowd_spreads_inside_a_sprite_and_stays_there)
{
    const graze_pixel_mask *ring = ring_mask();
    if (!ring) cr_skip_test("this build has no sprites");
    const graze_assets assets = {.pixel_masks = &ring, .pixel_mask_count = 1};
    const graze_shape wall = {GRAZE_SPRITE, .x1 = to_real(10), .y1 = to_real(10)},
                      shape = circle_shape(0, 0, 4);
    graze_shapes solids = graze_one(&wall), shapes = graze_one(&shape);
    solids.assets = &assets;
    enum { COUNT = 30 };
    graze_real x[COUNT], y[COUNT], still[COUNT] = {0};
    const point middle = {40, 40};
    for (int k = 0; k < COUNT; k++) x[k] = to_real(middle.x), y[k] = to_real(middle.y);
    graze_crowd *crowd = crowd_for(COUNT, COUNT * COUNT);
    double widest = 0;
    for (int step = 0; step < 40; step++) {
        OK(graze_separate(crowd, &(graze_scenery){.solids = &solids},
                          &(graze_characters){&shapes, x, y, still, still, .count = COUNT}, NULL,
                          &(graze_move_columns){x, .y = y}, NULL));
        for (int k = 0; k < COUNT; k++) {
            const graze_shape member = circle_shape(from_real(x[k]), from_real(y[k]), 3.99);
            graze_hit hit;
            OK(graze_shape_contact(&member, &wall, &assets, NULL, &hit));
            widest = fmax(widest, hypot(from_real(x[k]) - middle.x, from_real(y[k]) - middle.y));
            cr_assert(hit.outcome == GRAZE_MISS && widest < 40, "step %d", step);
        }
    }
    cr_assert_gt(widest, 15);
}

Test(separation, two_groups_part_by_their_layers_and_by_their_bounds)
{
    graze_world *world = rig_world(0);
    OK(graze_world_set_crowd(world, crowd_for(2 * RIG_BODIES, 8)));
    const uint32_t id =
        relate(world, (graze_relationship_desc){
                          .second = SECOND,
                          .response = {GRAZE_SEPARATE, to_real(3), .second_mass = to_real(1)}});
    const graze_body pair = add_box(world, FIRST, -20, 0, -10, 20),
                     twin = add_box(world, FIRST, -20, 0, -15, 20);
    const graze_body other = add_box(world, SECOND, -4, 0, 16, 20),
                     ghost = add_box(world, SECOND, -4, 0, 16, 20);
    add_shape(world, pair, 1, circle_shape(15, 10, 5));
    OK(graze_body_set_layers(world, ghost, 0, 0));
    step(world);
    IS_AT(world, pair, -21, 0);
    IS_AT(world, other, -1, 0);
    IS_AT(world, twin, -20, 0);
    IS_AT(world, ghost, -4, 0);
    cr_assert_eq(report_of(world, id).hits, 1);
}
