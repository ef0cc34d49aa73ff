/* The cut does not show. */
#include "tests/laws/yard.h"

enum { COLUMNS = 12, ROWS = 9 };
typedef enum cut { ONE_MAP, SEVERAL_MAPS, AS_BODIES, AS_SEGMENTS, ONE_OUTLINE, CUTS } cut;

/* A valley: the height of the ground at both sides of each column, in cells. */
typedef struct valley {
    int32_t left[COLUMNS], right[COLUMNS];
} valley;

static valley random_valley(rng *random)
{
    valley v = {{ROWS}, {ROWS}};
    for (int32_t k = 1, height = 3; k < COLUMNS; k++) {
        int32_t change = height == 1 || (height < 5 && random_one_in(random, 2)) ? 1 : -1;
        uint32_t choice = random_below(random, 4);
        v.left[k] = height += choice == 0 ? change : 0;
        v.right[k] = height += choice == 1 ? change : 0;
    }
    v.left[COLUMNS - 1] = v.right[COLUMNS - 1] = ROWS;
    return v;
}

static void lay_maps(yard *y, const valley *v, uint32_t count)
{
    stage *layers[MOST_MAPS];
    for (uint32_t k = 0; k < count; k++)
        layers[k] = stage_make(y->view, 0, 0, COLUMNS, ROWS),
        y->maps[y->map_count++] = layers[k]->map;
    for (int32_t column = 0; column < COLUMNS; column++) {
        int32_t left = v->left[column], right = v->right[column];
        for (int32_t row = 0; row < left || row < right; row++)
            stage_set(layers[random_below(&y->random, count)], column, row,
                      row == left    ? RISE
                      : row == right ? FALL
                                     : ROCK);
    }
}

static solid_class any_still(yard *y) { return random_one_in(&y->random, 3) ? ALSO_STILL : STILL; }

/* Columns in two pieces, cut across or down. */
static void lay_bodies(yard *y, const valley *v)
{
    for (int32_t k = 0; k < COLUMNS; k++) {
        double x0 = CELL * k, x1 = x0 + CELL, left = CELL * v->left[k], right = CELL * v->right[k];
        double x = x0 + random_int(&y->random, 1, 15),
               level = random_int(&y->random, 1, (int32_t)fmin(left, right) - 1);
        if (left == right && random_one_in(&y->random, 2)) {
            yard_box(y, any_still(y), x0, 0, x, left), yard_box(y, any_still(y), x, 0, x1, left);
            continue;
        }
        yard_box(y, any_still(y), x0, 0, x1, level);
        yard_polygon(y, any_still(y), (point[]){{x0, level}, {x1, level}, {x1, right}, {x0, left}},
                     4);
    }
}

static uint32_t trace_surface(const valley *v, point *points)
{
    uint32_t count = 0;
    for (int32_t k = 0; k < COLUMNS; k++) {
        if (k == 0 || v->left[k] != v->right[k - 1])
            points[count++] = (point){CELL * k, CELL * v->left[k]};
        points[count++] = (point){CELL * (k + 1), CELL * v->right[k]};
    }
    return count;
}

static void lay_valley(yard *y, const valley *v, cut how)
{
    point points[2 * COLUMNS + 2];
    uint32_t count = trace_surface(v, points);
    if (how <= SEVERAL_MAPS) lay_maps(y, v, how == ONE_MAP ? 1 : MOST_MAPS);
    if (how == AS_BODIES) lay_bodies(y, v);
    for (uint32_t k = 1; how == AS_SEGMENTS && k < count; k++)
        yard_segment(y, any_still(y), points[k - 1], points[k]);
    points[count++] = (point){CELL * COLUMNS, 0}, points[count++] = (point){0, 0};
    if (how == ONE_OUTLINE) yard_polygon(y, STILL, points, count);
    for (uint32_t k = y->solid_count; k > 1; k--) {
        yard_solid *other = &y->solids[random_below(&y->random, k)], last = y->solids[k - 1];
        y->solids[k - 1] = *other, *other = last;
    }
}

/* Each step starts from the same place in them all, so that rounding cannot add up. Where it
 * decides whether a corner is hit, they may differ; that must be rare. */
Test(laws, a_body_ends_at_the_same_place_however_the_ground_is_cut)
{
    uint64_t steps = 0, differences = 0;
    FOR_EACH_YARD(y, 96)
    {
        const valley v = random_valley(&y->random);
        yard_any_shape(y);
        y->options.stand_on_slopes = random_one_in(&y->random, 2);
        yard *cuts[CUTS];
        for (cut how = ONE_MAP; how < CUTS; how++) {
            cuts[how] = guarded_copy(y, sizeof *y);
            cuts[how]->assets.outlines = cuts[how]->outlines;
            lay_valley(cuts[how], &v, how);
            yard_start(cuts[how], CELL * COLUMNS / 2, CELL * 5 + 1);
        }
        const double fastest = y->driver == BY_RESPONSE ? 2.5 : 9;
        point wish = {0, 0};
        for (int k = 0; k < 150; k++) {
            if (k % 25 == 0) wish.x = random_between(&y->random, -fastest, fastest);
            wish.y =
                cuts[0]->grounded && random_one_in(&y->random, 9)
                    ? 4
                    : fmax(cuts[0]->velocity.y - random_between(&y->random, 0.3, 0.6), -fastest);
            wish.y = fmin(wish.y, cuts[0]->at.y > 100 ? 0 : 4);
            const point from = cuts[0]->at;
            for (cut how = ONE_MAP; how < CUTS; how++) {
                yard *other = cuts[how];
                yard_put(other, from);
                yard_step(other, wish.x, wish.y);
                bool differs = distance_between(other->at, cuts[0]->at) > y->tolerance;
                steps++, differences += differs || other->grounded != cuts[0]->grounded;
                HOLDS(
                    other, !other->crushed && (!differs || FIXED_POINT || y->view.offset.x != 0),
                    "cut %d, from %.9g,%.9g by %.9g,%.9g; one map gives %.9g,%.9g and grounded %d",
                    how, from.x, from.y, wish.x, wish.y, cuts[0]->at.x, cuts[0]->at.y,
                    cuts[0]->grounded);
            }
        }
    }
    cr_expect_leq(differences, steps / 2000, "%d of %d steps differ", (int)differences, (int)steps);
}

Test(laws, the_ground_is_what_bears_more_of_the_feet_and_in_a_tie_what_is_still)
{
    FOR_EACH_YARD(y, 256)
    {
        yard_shape(y, GRAZE_BOX, 6, 24);
        double x = random_int(&y->random, -5, 5);
        /* At 0 it is wholly on both. */
        double edge = x == 0 ? 20 : 0;
        int platform =
            random_one_in(&y->random, 2) ? yard_box(y, MOVING, -edge - 0.25, -4, 60, 0) : -1;
        for (int k = 0; k < 4; k++)
            yard_box(y, any_still(y), k == 3 ? -40 : -2 * k - 2, -16, k ? -2 * k : edge, 0);
        if (platform < 0) platform = yard_box(y, MOVING, -edge - 0.25, -4, 60, 0);
        /* It lands just before the step ends, as the platform comes flush with the ledge. */
        yard_start(y, x, 63.0 / 64 * 2);
        yard_set_motion(y, platform, 0.25, 0);
        yard_step(y, 0, -2);

        HOLDS(y, y->grounded && (y->ground == platform) == (x > 0), "from %g its ground is %d", x,
              y->ground);
    }
}

Test(laws, every_wall_of_a_corner_raises_its_events_and_bounces_by_its_own_rule)
{
    for (uint32_t form = 0; form < 8; form++) {
        graze_world *world = rig_world(0);
        for (uint32_t k = 0; k < 2; k++)
            relate(world,
                   (graze_relationship_desc){
                       .second = k == form % 2 ? WALLS : SECOND,
                       .events = GRAZE_OCCURRED,
                       .swept = form / 4,
                       .response = response_of(GRAZE_BOUNCE_FIRST, k == form % 2 ? 0.5 : 1)});
        add_box(world, WALLS, -50, -10, 50, 0),
            add_box(world, form & 2 ? WALLS : SECOND, -10, 0, 0, 50);
        graze_body body = add_box(world, FIRST, 1, 1, 9, 9);
        set_velocity(world, body, -2, -3);
        OK(graze_world_advance(world, to_real(1)));
        RAISES(step(world), "oo");
        MOVES_AT(world, body, form & 2 ? 1 : 2, 1.5);
        if (form < 4) IS_AT(world, body, 0, 0);
    }
}
