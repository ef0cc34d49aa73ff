/* Known answers, and misuse. */
#include "tests/nearest/check.h"

static graze_gaps nearest_to(graze_shape asking, const graze_shape *rows, uint32_t count,
                             uint32_t k, graze_real within)
{
    const graze_shapes one = graze_one(&asking), held = columns_of(GRAZE_MIXED, rows, count);
    graze_gaps gaps = guarded_gaps(k);
    cr_assert(!graze_grid_nearest(grid_holding(&held, NULL), &one, NULL, k, within, NULL, &gaps));
    return gaps;
}

#if HAS_CONVEX
Test(cases, surfaces_count_and_not_centres)
{
    const graze_shape rows[] = {
        circle_shape(5, 0, 1), circle_shape(0, -22, 20),
        graze_segment(GRAZE_REAL(-3), GRAZE_REAL(-50), GRAZE_REAL(-3), GRAZE_REAL(50))};
    const graze_gaps gaps = nearest_to(point_shape(0, 0), rows, 3, 2, GRAZE_REAL_MAX);
    cr_assert(gaps.count == 2 && gaps.b[0] == 1 && gaps.b[1] == 2);
    cr_assert(gaps.distance[0] == GRAZE_REAL(2) && gaps.distance[1] == GRAZE_REAL(3));
    cr_assert(gaps.by[0] == GRAZE_REAL(-2) && gaps.bx[1] == GRAZE_REAL(-3));
}
#endif

Test(cases, the_radius_is_inclusive_and_ties_go_to_the_lowest)
{
    const graze_shape rows[] = {point_shape(0, 6), point_shape(-3, 4), box_shape(5, -1, 9, 1),
                                circle_shape(0, -7, 2), circle_shape(1, 0, -1)};
    graze_gaps gaps = nearest_to(point_shape(0, 0), rows, 5, GRAZE_MAX_NEAREST, GRAZE_REAL(5));
    cr_assert(gaps.count == 3 && gaps.b[0] == 1 && gaps.b[1] == 2 && gaps.b[2] == 3);
    gaps = nearest_to(point_shape(0, 0), rows, 5, 1, GRAZE_REAL(5));
    cr_assert(gaps.total == 1 && gaps.b[0] == 1);
    cr_assert(nearest_to(point_shape(0, 0), rows, 5, 1, GRAZE_REAL(4.99)).total == 0);
    cr_assert(nearest_to(point_shape(6, 0), rows, 5, 9, 0).total == 1);
}

Test(cases, bad_shapes_and_empty_grids_have_nothing_near)
{
    const graze_shape rows[] = {point_shape(0, 6)};
    cr_assert(nearest_to(box_shape(1, 0, 0, 1), rows, 1, 1, GRAZE_REAL_MAX).total == 0);
    cr_assert(nearest_to(point_shape(0, 0), rows, 0, 1, GRAZE_REAL_MAX).total == 0);
}

Test(cases, squares_that_differ_may_tie_as_distances)
{
    const graze_shape rows[] = {point_shape(4096, FIXED_POINT ? 0.25 : 1.4), point_shape(4096, 0)};
    const graze_gaps gaps = nearest_to(point_shape(0, 0), rows, 2, 2, GRAZE_REAL_MAX);
    cr_assert(gaps.distance[0] == gaps.distance[1] && gaps.b[0] == 0);
}

enum { UNTOUCHED = 7 };

static void check_refused(const graze_shapes *shapes, uint32_t k, graze_real within,
                          graze_options options, graze_status status)
{
    graze_gaps gaps = guarded_gaps(1);
    gaps.a[0] = gaps.count = UNTOUCHED, gaps.total = UNTOUCHED;
    cr_assert(graze_grid_nearest(guarded_grid(1), shapes, NULL, k, within, &options, &gaps) ==
              status);
    cr_assert(graze_find_nearest(guarded_workspace(1), shapes, NULL, k, within, &options, &gaps) ==
              status);
    cr_assert(gaps.a[0] == UNTOUCHED && gaps.count == UNTOUCHED && gaps.total == UNTOUCHED);
}

Test(errors, each_misuse_has_its_status_and_writes_nothing)
{
    const graze_shape circle = circle_shape(0, 0, 1);
    const graze_shapes one = graze_one(&circle), two = twice(&one);
    const graze_options none = {0};
    graze_shapes no_radius = one;
    no_radius.radius = NULL;
    check_refused(&one, 0, 1, none, GRAZE_BAD_VALUE);
    check_refused(&one, GRAZE_MAX_NEAREST + 1, 1, none, GRAZE_TOO_LARGE);
    check_refused(&one, 1, -1, none, GRAZE_BAD_VALUE);
    if (!FIXED_POINT) check_refused(&one, 1, graze_real_from_float(NAN), none, GRAZE_BAD_VALUE);
    check_refused(&one, 1, 1, (graze_options){.backend = 99}, GRAZE_BAD_VALUE);
    check_refused(&no_radius, 1, 1, none, GRAZE_NULL_POINTER);
    check_refused(NULL, 1, 1, none, GRAZE_NULL_POINTER);

    graze_workspace *workspace = guarded_workspace(1);
    graze_gaps gaps = {0}, reserved = {.reserved = {workspace}};
    cr_assert(graze_grid_nearest(NULL, &one, NULL, 1, 1, NULL, &gaps) == GRAZE_NULL_POINTER);
    cr_assert(graze_find_nearest(NULL, &one, NULL, 1, 1, NULL, &gaps) == GRAZE_NULL_POINTER);
    cr_assert(graze_find_nearest(workspace, &one, NULL, 1, 1, NULL, NULL) == GRAZE_NULL_POINTER);
    cr_assert(graze_find_nearest(workspace, &one, NULL, 1, 1, NULL, &reserved) == GRAZE_BAD_VALUE);
    cr_assert(graze_find_nearest(workspace, &one, &no_radius, 1, 1, NULL, &gaps) ==
              GRAZE_NULL_POINTER);
    cr_assert(graze_find_nearest(workspace, &one, &two, 1, 1, NULL, &gaps) == GRAZE_NO_ROOM);
    cr_assert(graze_find_nearest(workspace, &two, NULL, 1, 1, NULL, &gaps) == GRAZE_NO_ROOM);
    cr_assert(graze_find_nearest(workspace, &two, &one, 1, 1, NULL, &gaps) == GRAZE_FULL);
    cr_assert(gaps.total == 2);
}
