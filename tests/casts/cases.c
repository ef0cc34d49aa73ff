/* Known answers, each in a grid too small to sort and in one of many cells. */
#include "tests/casts/check.h"

enum { FILLERS = 200 };

typedef struct known_cast {
    graze_shape cast, target;
    uint8_t outcome;
    double t, nx, ny;
} known_cast;

static graze_shape ray(double x, double y, double dx, double dy)
{
    return with_motion(point_shape(x, y), dx, dy);
}

static bool near(graze_real value, double wanted)
{
    return fabs(from_real(value) - wanted) < 0.001;
}

/* The targets, and then small boxes well out of the way. */
static cast_scene scene_of(graze_shape cast, const graze_shape *targets, uint32_t count,
                           uint32_t fillers)
{
    graze_shape *rows = guarded_alloc((count + fillers) * sizeof *rows);
    for (uint32_t i = 0; i < count; i++) rows[i] = targets[i];
    for (uint32_t i = 0; i < fillers; i++) {
        double x = 3.0 * i - 300, y = i % 2 ? 80 : -80;
        rows[count + i] = box_shape(x, y, x + 1, y + 1);
    }
    return (cast_scene){.casts = columns_of(cast.kind, &cast, 1),
                        .targets = columns_of(GRAZE_MIXED, rows, count + fillers),
                        .options = {.swept = 1}};
}

static hit_row first_hit(const cast_scene *scene)
{
    graze_hits hits = guarded_hits(1);
    cr_assert(graze_grid_cast(grid_of(scene), &scene->casts, scene->ignored, &scene->options,
                              &hits) == GRAZE_OK);
    return hits.count ? hit_at(&hits, 0) : (hit_row){0};
}

static void check_known(const known_cast *cases, uint32_t count)
{
    for (uint32_t k = 0; k < 2 * count; k++) {
        const known_cast *known = &cases[k / 2];
        cast_scene scene = scene_of(known->cast, &known->target, 1, k % 2 * FILLERS);
        hit_row hit = first_hit(&scene);
        cr_assert(hit.outcome == known->outcome && hit.b == 0 && near(hit.t, known->t) &&
                      near(hit.nx, known->nx) && near(hit.ny, known->ny),
                  "case %u: %s", k / 2, hit_text(&hit).text);
        scene.casts = twice(&scene.casts);
        check_casts(&scene, "known");
    }
}

Test(cases, moving_shapes)
{
    const graze_shape floor = box_shape(-10, -2, 10, 0), crate = box_shape(0, 0, 2, 2);
    const known_cast cases[] = {{with_motion(circle_shape(5, 5, 5), 50, 0),
                                 box_shape(50, 0, 70, 20), GRAZE_HIT, 0.8, -1, 0},
                                {with_motion(circle_shape(-7, 7, 5), 12, 0), box_shape(0, 0, 4, 4),
                                 GRAZE_HIT, 0.25, -0.8, 0.6},
                                {with_motion(circle_shape(-4.5, -4.5, 5), -15, -15),
                                 box_shape(0, 0, 10, 10), .outcome = GRAZE_MISS},
                                {with_motion(crate, 3, 0), floor, .outcome = GRAZE_MISS},
                                {with_motion(crate, 0, 3), floor, .outcome = GRAZE_MISS},
                                {with_motion(crate, 0, -3), floor, GRAZE_HIT, 0, 0, 1}};
    check_known(cases, COUNT_OF(cases));
}

Test(cases, rays)
{
    const graze_shape box = box_shape(2, 1, 6, 3);
    const known_cast cases[] = {{ray(0, 1, 8, 0.0), box, GRAZE_HIT, 0.25, -1, 0},
                                {ray(0, 1, 8, -0.0), box, GRAZE_HIT, 0.25, -1, 0},
                                {ray(0, 3, 8, 0.0), box, GRAZE_HIT, 0.25, -1, 0},
                                {ray(0, 3, 8, -0.0), box, GRAZE_HIT, 0.25, -1, 0},
                                {ray(0, 0, 10, 0), box_shape(4, -1, 4, 1), GRAZE_HIT, 0.4, -1, 0},
                                {ray(2, 2, -5, 0), box, .outcome = GRAZE_MISS},
                                {ray(3, 2, 8, 0), box, GRAZE_STARTED_INSIDE, 0, 0, 1},
                                {ray(3, 2, 0, 0), box, GRAZE_STARTED_INSIDE, 0, 0, 1},
                                {ray(-254, 2, 256, 0), box, GRAZE_HIT, 1, -1, 0}};
    check_known(cases, COUNT_OF(cases));
}

#if HAS_CONVEX
Test(cases, rays_at_segments_and_turned_boxes)
{
    graze_shape apart = box_shape(2, 5, 6, 5), in_line = box_shape(6, 3, 2, 3);
    graze_shape turned = box_shape(200, 0, 50, 10);
    apart.kind = in_line.kind = GRAZE_SEGMENT;
    turned.kind = GRAZE_ROTATED_BOX, turned.sine = GRAZE_REAL(1);
    const known_cast cases[] = {{ray(0, 3, 8, 0), apart, .outcome = GRAZE_MISS},
                                {ray(0, 3, 8, 0), in_line, GRAZE_HIT, 0.25, -1, 0},
                                {ray(0, 0, 400, 0), turned, GRAZE_HIT, 190.0 / 400, -1, 0}};
    check_known(cases, COUNT_OF(cases));
}
#endif

Test(cases, a_target_moves_only_in_a_swept_grid)
{
    const graze_shape crossing = with_motion(circle_shape(50, -40, 5), 0, 80);
    cast_scene scene = scene_of(ray(-5, 0, 100, 0), &crossing, 1, FILLERS);
    hit_row hit = first_hit(&scene);
    cr_assert(near(hit.t, 0.5) && near(hit.x, 45) && near(hit.y, 0), "%s", hit_text(&hit).text);
    scene.options.swept = 0;
    cr_assert(first_hit(&scene).outcome == GRAZE_MISS);
}

Test(cases, hits_come_by_time_and_then_by_index)
{
    const graze_shape targets[] = {box_shape(200, -1, 210, 1), box_shape(100, 0, 110, 9),
                                   circle_shape(-20, 0, 4), box_shape(100, -9, 105, 0),
                                   box_shape(-290, -5, 290, 5)};
    cast_scene scene = scene_of(ray(0, 0, 250, 0), targets, COUNT_OF(targets), FILLERS);
    hit_list all = all_hits(grid_of(&scene), &scene);
    const hit_row *row = all.rows;
    cr_assert(all.count == 4 && row[0].b == 4 && row[1].b == 1 && row[2].b == 3 && row[3].b == 0);

    scene.ignored = &(uint32_t){4};
    hit_row hit = first_hit(&scene);
    cr_assert(hit.b == 1 && near(hit.t, 0.4), "%s", hit_text(&hit).text);
    scene.ignored = &(uint32_t){UINT32_MAX};
    cr_assert(first_hit(&scene).b == 4);
}

Test(cases, a_mask_lets_a_ray_through_glass)
{
    enum { GLASS = 1, WALL = 2 };
    const graze_shape targets[] = {box_shape(10, -1, 11, 1), box_shape(20, -1, 21, 1)};
    cast_scene scene = scene_of(ray(0, 0, 40, 0), targets, 2, 0);
    scene.targets.layer = (uint32_t[]){GLASS, WALL};
    scene.casts.mask = &(uint32_t){WALL};
    cr_assert(first_hit(&scene).b == 1);
    scene.options.either_mask = 1;
    cr_assert(near(first_hit(&scene).t, 0.25), "the glass's own mask has every bit");
}

Test(cases, shapes_at_a_point_and_within_a_radius)
{
    const graze_shape targets[] = {box_shape(-4, 0, 0, 4), box_shape(0, 0, 4, 4),
                                   circle_shape(9, 2, 2), box_shape(6, 8, 9, 9)};
    cast_scene scene = scene_of(circle_shape(0, 2, 8), targets, COUNT_OF(targets), FILLERS);
    const graze_grid *grid = grid_of(&scene);
    const graze_options sorted = {.sorted = 1};
    graze_shapes point = graze_points(scene.casts.x0, scene.casts.y0, 1);
    graze_pairs found = guarded_pairs(4);
    cr_assert(graze_grid_pick(grid, &point, &sorted, &found) == GRAZE_OK);
    cr_assert(found.count == 1 && found.b[0] == 1);
    cr_assert(graze_grid_query(grid, &scene.casts, &sorted, &found) == GRAZE_OK);
    cr_assert(found.count == 3 && found.b[2] == 2, "the last is within the circle's bounds only");
    cr_assert(all_hits(grid, &scene).count == 3);
}
