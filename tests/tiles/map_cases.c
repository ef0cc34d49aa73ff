/* Queries with known answers, in every view. */
#include "tests/tiles/stage.h"

#include <criterion/criterion.h>

#define EACH_VIEW for (uint32_t view_index = 0; view_index < VIEWS; view_index++)

typedef struct picture {
    int32_t column, row;
    const char *cells;
} picture;

static const graze_tile_options standard = {0}, platformer = {.slopes = GRAZE_SLOPES_PLATFORMER};

typedef graze_status query(const graze_tile_map *, const graze_shapes *, const graze_tile_options *,
                           graze_hits *);

static hit_row ask(query *call, const stage *s, graze_shape shape, graze_tile_options options)
{
    shape = shape_in(s->view, shape);
    graze_shapes one = graze_one(&shape);
    graze_hits hits = guarded_hits(1);
    options.up = direction_in(s->view, GRAZE_PLUS_Y);
    cr_assert_eq(call(s->map, &one, &options, &hits), GRAZE_OK);
    hit_row row = hit_at(&hits, 0);
    cr_assert_null(judge_row(&row));
    return row;
}

/* A push of 0,0 is a miss. */
static void expect_push(picture level, graze_shape shape, graze_tile_options options, double x,
                        double y)
{
    EACH_VIEW
    {
        view v = view_at(view_index);
        hit_row row = ask(graze_tile_map_contact, stage_of(v, level.column, level.row, level.cells),
                          shape, options);
        point want = vector_in(v, x, y);
        double depth = from_real(row.depth);
        double error =
            hypot(from_real(row.nx) * depth - want.x, from_real(row.ny) * depth - want.y);
        cr_expect(error <= view_tolerance(v) && row.outcome == (x != 0 || y != 0),
                  "%s, view %u: %s\n  %s", level.cells, view_index, shape_text(&shape).text,
                  hit_text(&row).text);
    }
}

/* A t below 0 is a miss. */
static void expect_sweep(picture level, graze_shape shape, graze_tile_options options, double t,
                         double nx, double ny)
{
    EACH_VIEW
    {
        view v = view_at(view_index);
        hit_row row = ask(graze_tile_map_sweep, stage_of(v, level.column, level.row, level.cells),
                          shape, options);
        point want = vector_in(v, nx, ny);
        double error = hypot(from_real(row.nx) - want.x, from_real(row.ny) - want.y) +
                       fabs(from_real(row.t) - t);
        cr_expect(t < 0 ? row.outcome == GRAZE_MISS
                        : row.outcome == GRAZE_HIT && error <= view_tolerance(v),
                  "%s, view %u: %s\n  %s", level.cells, view_index, shape_text(&shape).text,
                  hit_text(&row).text);
    }
}

static graze_shape ray(double x, double y, double dx, double dy)
{
    return with_motion(point_shape(x, y), dx, dy);
}

static graze_shape moving_box(double x0, double y0, double x1, double y1, double dx, double dy)
{
    return with_motion(box_shape(x0, y0, x1, y1), dx, dy);
}

Test(map, a_cell_holds_its_min_edges)
{
    stage *s = stage_of(view_at(0), -1, 0, "#");
    graze_shape rows[] = {point_shape(-3, 4), point_shape(-16, 4), point_shape(-16.5, 4),
                          point_shape(0, 4), point_shape(999, 4)};
    graze_shapes points = columns_of(GRAZE_POINT, rows, 5);
    graze_pairs found = guarded_pairs(5);
    cr_assert_eq(graze_tile_map_pick(s->map, &points, NULL, &found), GRAZE_OK);
    cr_assert(found.count == 2 && found.a[0] == 0 && found.a[1] == 1);
    cr_assert(found.b[0] == stage_index(s, -1, 0) && found.b[1] == found.b[0]);
}

Test(map, nothing_leaks_between_diagonal_tiles)
{
    EACH_VIEW
    {
        stage *s = stage_of(view_at(view_index), 0, 0, "# | #");
        hit_row row = ask(graze_tile_map_sweep, s, ray(8, 8, 16, 16), standard);
        cr_expect(row.outcome == GRAZE_HIT && row.t == to_real(0.5));
    }
}

Test(map, covered_faces_never_push)
{
    expect_push((picture){0, 0, "##"}, box_shape(4, 14, 28, 22), standard, 0, 2);
    expect_push((picture){0, 0, "##"}, box_shape(15.5, 13, 24, 22), standard, 0, 3);
    expect_push((picture){0, 0, "##"}, circle_shape(15, 18, 5), standard, 0, 3);
    expect_push((picture){0, 0, "##"}, point_shape(16, 13), standard, 0, 3);
    expect_push((picture){0, 0, "##"}, box_shape(16, 13, 16, 30), standard, 0, 3);
    expect_push((picture){0, 0, "##"}, point_shape(16, 16), standard, 0, 0);
    expect_push((picture){0, 0, "s#"}, box_shape(15, 13, 17, 22), standard, 0, 3);
    expect_push((picture){0, 0, "_#"}, box_shape(10, 9, 17, 15), standard, -1, 0);
}

Test(map, covered_faces_are_never_hit)
{
    expect_sweep((picture){0, 0, "#|#"}, ray(-8, 24, 16, -16), standard, 0.5, -1, 0);
    expect_sweep((picture){0, 0, "#|#"}, moving_box(-8, 20, -4, 24, 8, -8), standard, 0.5, -1, 0);
    expect_sweep((picture){0, 0, "##"}, ray(16, 24, 0, -16), standard, 0.5, 0, 1);
    expect_sweep((picture){0, 0, "###"}, moving_box(0, 16, 8, 24, 30, 0), standard, -1, 0, 0);
    expect_sweep((picture){0, 0, "###"}, with_motion(circle_shape(4, 21, 5), 30, 0), standard, -1,
                 0, 0);
}

Test(map, slopes_have_no_seams)
{
    picture hill = {0, 0, "  /| /#|/##"};
    expect_sweep(hill, ray(16, 24, 0, -16), standard, 0.5, -sqrt(0.5), sqrt(0.5));
    expect_sweep(hill, moving_box(8, 20, 12, 24, 8, -8), standard, 0.5, -sqrt(0.5), sqrt(0.5));
    expect_sweep(hill, moving_box(0, 4, 4, 8, 37, 37), standard, -1, 0, 0);
    expect_push(hill, box_shape(10, 15, 17, 23), standard, -1, 1);
}

Test(map, a_buried_shape_is_a_hit_and_is_freed)
{
    expect_push((picture){-1, -1, "###|###|###"}, box_shape(6, 7, 10, 11), standard, 0, 25);
    EACH_VIEW
    {
        stage *s = stage_make(view_at(view_index), -20, -20, 41, 41);
        for (int32_t cell = 0; cell < 41 * 41; cell++)
            stage_set(s, cell % 41 - 20, cell / 41 - 20, ROCK);
        hit_row row = ask(graze_tile_map_contact, s, box_shape(6, 6, 10, 10), standard);
        cr_expect(row.outcome == GRAZE_HIT && row.depth == to_real(330) &&
                  row.b == stage_index(s, 0, 0));
        cr_expect(row.ny == to_real(1), "a tie goes to y, and then to the positive side");
        cr_expect_eq(ask(graze_tile_map_sweep, s, ray(16, 16, 5, 3), standard).outcome,
                     GRAZE_STARTED_INSIDE);
    }
}

Test(map, floor_and_wall_push_separately)
{
    expect_push((picture){-1, -1, "#| #"}, box_shape(-8.3, -0.1, 7.7, 31.9), standard, 8.3, 0.1);
}

Test(map, a_push_keeps_to_the_side_that_it_came_from)
{
    picture wall = {0, -2, "#|#|#|#|#"};
    expect_push(wall, box_shape(10, 6, 14, 10), standard, 6, 0);
    expect_push(wall, moving_box(10, 6, 14, 10, 20, 0), standard, -14, 0);
}

Test(map, the_two_slope_modes)
{
    picture ramp = {0, 0, "/"};
    expect_push(ramp, box_shape(8, 6, 16, 14), platformer, 0, 6);
    expect_push(ramp, box_shape(8, 6, 16, 14), standard, -5, 5);
    expect_push(ramp, box_shape(4, 8, 12, 16), platformer, 0, 0);
    expect_push(ramp, moving_box(8, -2, 16, 14, 0, 15), platformer, 0, -14);
    expect_push(ramp, moving_box(10, 0, 18, 8, -12, 0), platformer, 6, 0);
    expect_push((picture){0, 0, "r"}, box_shape(8, 2, 16, 10), platformer, -5, -5);
    expect_sweep(ramp, moving_box(4, 12, 12, 20, 0, -8), platformer, 0.5, -sqrt(0.5), sqrt(0.5));
}

Test(map, a_corner_may_reach_into_the_ground_beside_a_platformer_slope)
{
    picture hill = {0, 0, " /##|/###"};
    expect_push(hill, box_shape(8, 14, 20, 30), platformer, 0, 0);
    expect_push(hill, box_shape(10, 30, 50, 50), platformer, 0, 0);
    expect_push(hill, moving_box(28, 28, 40, 44, 6, 0), platformer, 0, 4);
    expect_push((picture){0, 0, " #|/#"}, moving_box(6, 10, 18, 26, 2, 0), platformer, -2, 0);
}

Test(map, what_was_above_a_ledge_lands_on_it)
{
    expect_push((picture){5, 0, "#"}, moving_box(70, 13, 82, 37, 0, -8), platformer, 0, 3);
    expect_push((picture){5, 0, "#"}, moving_box(70, 13, 82, 37, 0, -8), standard, -2, 0);
    expect_push((picture){5, 0, "#"}, moving_box(70, 13, 82, 37, 4, -2), platformer, -2, 0);
    expect_push((picture){5, 0, "#|#"}, moving_box(70, 13, 82, 37, 4, -8), platformer, -2, 0);
}

Test(map, one_way_tiles)
{
    picture cloud = {0, 0, "-"}, door = {0, 0, "D"};
    graze_tile_options dropping = {.drop_through = 1};
    expect_push(cloud, moving_box(15, 13, 20, 20, 0, -4), standard, 0, 3);
    expect_push(cloud, moving_box(4, 13, 8, 20, 0, -2), standard, 0, 0);
    expect_push(cloud, moving_box(4, 13, 8, 20, 0, 9), standard, 0, 0);
    expect_push(cloud, moving_box(4, 13, 8, 20, 0, -4), dropping, 0, 0);
    expect_push((picture){0, 0, "="}, moving_box(4, 13, 8, 20, 0, -4), dropping, 0, 3);
    expect_sweep(door, moving_box(-8, 2, -4, 6, 8, 0), dropping, 0.5, -1, 0);
    expect_sweep(door, moving_box(20, 2, 24, 6, -40, 0), standard, -1, 0, 0);
    expect_sweep(door, ray(8, 24, 0, -16), standard, -1, 0, 0);
    expect_sweep(cloud, ray(8, 24, 0, -16), standard, 0.5, 0, 1);
    expect_sweep(cloud, ray(8, 0, 0, 32), standard, -1, 0, 0);
}

Test(map, one_way_slopes_are_measured_against_their_surface)
{
    picture ramp = {0, 0, "<"};
    expect_push(ramp, moving_box(-8, 7, 24, 39, 4, 3), platformer, 0, 1);
    expect_push(ramp, moving_box(-8, 2, 24, 34, 4, 0), platformer, 0, 0);
    expect_push(ramp, moving_box(2, 7, 10, 15, 4, 0), standard, 0, 3);
    expect_push(ramp, moving_box(2, 3, 10, 11, 4, 0), standard, 0, 0);
    expect_push((picture){0, 0, "<-"}, moving_box(14, 13, 22, 21, 5, 0), platformer, 0, 3);
}

Test(map, triggers_are_asked_for_by_their_flags)
{
    EACH_VIEW
    {
        stage *s = stage_of(view_at(view_index), 0, 0, "~x#");
        graze_shape shape = shape_in(s->view, box_shape(4, 4, 40, 12));
        graze_shapes one = graze_one(&shape);
        const int32_t column_for_flags[] = {2, 0, 1};
        for (uint32_t flags = 0; flags <= 4; flags++) {
            graze_pairs found = guarded_pairs(3);
            cr_assert_eq(graze_tile_map_query(s->map, &one,
                                              &(graze_tile_options){.triggers = flags}, &found),
                         GRAZE_OK);
            cr_assert_eq(found.count, flags == 3 ? 2 : flags != 4);
            if (flags < 3) cr_assert_eq(found.b[0], stage_index(s, column_for_flags[flags], 0));
        }
    }
    expect_sweep((picture){0, 0, "x"}, ray(8, 16, 0, -16), (graze_tile_options){.triggers = 2}, 0.5,
                 0, 1);
    expect_sweep((picture){0, 0, "x"}, ray(8, 16, 0, -16), standard, -1, 0, 0);
}

Test(map, touching_counts_on_request)
{
    graze_tile_options touching = {.touching = 1};
    EACH_VIEW
    {
        stage *s = stage_of(view_at(view_index), 0, 0, "#|#");
        hit_row row = ask(graze_tile_map_contact, s, box_shape(-4, 16, 0, 20), touching);
        cr_expect(row.outcome == GRAZE_HIT && row.depth == 0 && row.nx == to_real(-s->view.sign.x));
        cr_expect_eq(ask(graze_tile_map_contact, s, box_shape(-4, 16, 0, 20), standard).outcome,
                     GRAZE_MISS);
    }
    expect_sweep((picture){0, 0, "#"}, moving_box(-8, 2, -4, 6, 4, 0), touching, 1, -1, 0);
    expect_sweep((picture){0, 0, "#"}, moving_box(-8, 2, -4, 6, 4, 0), standard, -1, 0, 0);
}

Test(map, what_is_far_larger_than_the_map_is_clipped_to_it)
{
    double far = FIXED_POINT ? 3900 : 1e8;
    stage *s = stage_of(view_at(0), 2, 0, "#");
    hit_row row = ask(graze_tile_map_sweep, s, ray(-far, 8, 2 * far, 0), standard);
    cr_expect(row.outcome == GRAZE_HIT && row.nx == to_real(-1) && row.b == stage_index(s, 2, 0));
    row = ask(graze_tile_map_sweep, s, moving_box(0, 4, 4, 8, far, 1), standard);
    cr_expect(row.outcome == GRAZE_HIT && row.nx == to_real(-1) && row.x == to_real(32));
    cr_expect_eq(ask(graze_tile_map_contact, s, box_shape(-far, -far, far, far), standard).outcome,
                 GRAZE_HIT);
}
