/* Snap follows a slope off its end, and the step rate does not matter. */
#include "tests/laws/yard.h"

/* A response snaps only by its relationship with a map, so the floor is one. It is at 0. */
static void add_floor_and_snap(yard *y)
{
    stage *s = stage_make(y->view, -8, -1, 16, 1);
    for (int32_t column = -8; column < 8; column++) stage_set(s, column, -1, ROCK);
    y->maps[y->map_count++] = s->map;
    y->options.snap = to_real(16);
    y->options.stand_on_slopes = random_one_in(&y->random, 2);
}

static void walk_down(yard *y, double angle, double foot, double speed)
{
    add_floor_and_snap(y);
    point top = {-70, foot + 70 * tan(angle)};
    if (random_one_in(&y->random, 2))
        yard_segment(y, STILL, top, (point){0, foot});
    else
        yard_polygon(y, STILL, (point[]){top, {-70, 0}, {0, 0}, {0, foot}}, 4);
    yard_start(y, -40, top.y);
    while (!y->grounded) yard_step(y, 0, -2);
    while (y->at.x < 30) {
        yard_step(y, speed, -0.25);
        HOLDS(y, y->grounded, "down %g degrees at %g, to a foot at %g", angle / DEGREES, speed,
              foot);
    }
    HOLDS(y, fabs(y->at.y) <= y->tolerance, "it ends on the floor");
}

Test(laws, snap_follows_a_slope_off_its_end)
{
    FOR_EACH_YARD(y, 400)
    {
        yard_any_shape(y);
        if (y->seed < 64)
            walk_down(y, 30 * DEGREES, y->seed < 32 ? 0.5 : 8, 2);
        else
            walk_down(y, random_between(&y->random, 5, 42) * DEGREES,
                      random_between(&y->random, 0.2, 12), random_between(&y->random, 1, 3));
    }
}

Test(laws, walking_off_a_flat_ledge_falls)
{
    FOR_EACH_YARD(y, 256)
    {
        yard_any_shape(y);
        add_floor_and_snap(y);
        double height = random_between(&y->random, 9, 15), speed = random_between(&y->random, 1, 3);
        yard_box(y, STILL, -70, 0, 0, height);
        yard_start(y, -20, height);
        do yard_step(y, speed, -0.25);
        while (y->grounded && y->at.x < 30);
        HOLDS(y, y->at.y > height - y->half_width, "the ledge is %g high", height);
    }
}

/* The step of docs/mover.md. Gives the time to slide 100 down. */
static double time_to_slide(uint64_t seed, double angle, double rate)
{
    yard *y = yard_make(seed);
    yard_any_shape(y);
    y->options.slopes = GRAZE_SLOPES_PLATFORMER, y->options.snap = to_real(8);
    yard_wall(y, at_angle((point){0, 0}, -angle, -50), at_angle((point){0, 0}, -angle, 300));
    yard_start(y, 0, y->half_width * tan(angle) + 0.5);
    bool is_mover = y->driver <= BY_BODY_MOVE;
    double start = y->at.y;
    int steps = 0;
    for (; y->at.y > start - 100 && steps < 10 * rate; steps++)
        yard_step(y, is_mover ? 0 : y->velocity.x, y->velocity.y - 900 / rate / rate);
    return steps / rate;
}

Test(laws, a_slide_down_a_steep_slope_takes_the_same_time_at_any_step_rate)
{
    static const double rates[] = {60, 144, 240};
    FOR_EACH_YARD(y, 48)
    {
        /* Far from the origin, floats swallow the first steps of a fall. */
        if (y->view.offset.x > 10000) continue;
        double angle = (y->seed < 16 ? 63 : random_between(&y->random, 50, 80)) * DEGREES;
        double slowest = time_to_slide(y->seed, angle, 30);
        for (size_t k = 0; k < COUNT_OF(rates); k++) {
            double time = time_to_slide(y->seed, angle, rates[k]);
            HOLDS(y, fabs(time - slowest) <= 2.0 / 30, "%g s at %g steps a second, and %g s at 30",
                  time, rates[k], slowest);
        }
    }
}
