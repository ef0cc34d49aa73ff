/* Pairs with known answers. */
#include "tests/convex/stage.h"

enum { SMALL_SQUARE, LARGE_SQUARE, ELL, CUP, DISC, OUTLINES };

static const stage *props;

static void add_drawing(stage *on, const double (*points)[2], size_t size)
{
    drawing made = {.count = 0};
    for (size_t k = 0; k < size / sizeof *points; k++) add_point(&made, points[k][0], points[k][1]);
    add_outline(on, &made);
}

static void set_stage(void)
{
    static const double small[][2] = {{-5, -5}, {5, -5}, {5, 5}, {-5, 5}};
    static const double large[][2] = {{-50, -50}, {50, -50}, {50, 50}, {-50, 50}};
    static const double ell[][2] = {{-50, -50}, {0, -50}, {0, 0}, {50, 0}, {50, 50}, {-50, 50}};
    static const double cup[][2] = {{-30, 0}, {30, 0},  {30, 40}, {3, 40},
                                    {3, 10},  {-3, 10}, {-3, 40}, {-30, 40}};
    static const double disc[][2] = {{-2, -6}, {2, -6}, {5, -4}, {6, -2}, {6, 2},   {5, 4},
                                     {2, 6},   {-2, 6}, {-5, 4}, {-6, 2}, {-6, -2}, {-5, -4}};
    stage *on = empty_stage();
    add_drawing(on, small, sizeof small);
    add_drawing(on, large, sizeof large);
    add_drawing(on, ell, sizeof ell);
    add_drawing(on, cup, sizeof cup);
    add_drawing(on, disc, sizeof disc);
    for (uint32_t k = 0; k < OUTLINES; k++) {
        drawing mirror = on->drawings[k];
        for (uint32_t i = 0; i < mirror.count; i++) mirror.x[i] = -mirror.x[i];
        add_outline(on, &mirror);
    }
    props = on;
}

TestSuite(cases, .init = set_stage);

static graze_shape prop(uint32_t outline) { return polygon_shape(0, 0, outline); }

static graze_shape moved(graze_shape shape, double x, double y)
{
    shape.x0 += to_real(x), shape.y0 += to_real(y);
    if (shape.kind == GRAZE_BOX || shape.kind == GRAZE_SEGMENT || shape.kind == GRAZE_CAPSULE)
        shape.x1 += to_real(x), shape.y1 += to_real(y);
    return shape;
}

static graze_shape mirrored(graze_shape shape)
{
    graze_real x0 = shape.x0;
    shape.x0 = shape.kind == GRAZE_BOX ? -shape.x1 : -x0;
    if (shape.kind != GRAZE_ROTATED_BOX) shape.x1 = shape.kind == GRAZE_BOX ? -x0 : -shape.x1;
    if (shape.kind == GRAZE_POLYGON) shape.asset += OUTLINES;
    shape.sine = -shape.sine;
    shape.dx = -shape.dx;
    return shape;
}

typedef struct known {
    uint32_t outcome;
    double t, nx, ny, depth;
    bool has_point;
    double x, y;
} known;

#define MISS ((known){GRAZE_MISS, .t = 0})
#define HIT(...) ((known){GRAZE_HIT, __VA_ARGS__})
#define AT(px, py) .has_point = true, .x = (px), .y = (py)

static bool is_near(graze_real value, double wanted)
{
    return fabs(from_real(value) - wanted) < (FIXED_POINT ? 1.0 / 256 : 0.001);
}

static bool is_as_known(const hit_row *row, known right)
{
    return row->outcome == right.outcome && is_near(row->t, right.t) &&
           is_near(row->nx, right.nx) && is_near(row->ny, right.ny) &&
           is_near(row->depth, right.depth) &&
           (!right.has_point || (is_near(row->x, right.x) && is_near(row->y, right.y)));
}

static void expect_in_every_lane(verb which, graze_shape a, graze_shape b, bool touching,
                                 known right)
{
    enum { ROWS = 17 };
    size_t mark = guarded_mark();
    graze_shape copies[2][ROWS];
    for (int i = 0; i < ROWS; i++) copies[0][i] = a, copies[1][i] = b;
    graze_shapes first = staged_columns(props, a.kind, copies[0], ROWS);
    graze_shapes second = staged_columns(props, b.kind, copies[1], ROWS);
    const hit_row *rows = agreed_answers(which, &first, &second, touching);
    const hit_row *row = rows;
    while (row < rows + ROWS && is_as_known(row, right)) row++;
    if (row < rows + ROWS)
        refuse_fault("not the known answer", props, which, touching, &a, &b, row);
    guarded_release(mark);
}

/* As given, mirrored, far from the origin, and with a and b swapped. None of the cases is a tie. */
static void expect_answer(verb which, graze_shape a, graze_shape b, bool touching, known right)
{
    enum { MIRRORED = 1, FAR_OFF = 2, SWAPPED = 4, SHIFT = 3000 };
    for (int form = 0; form < (which == CONTAINS ? SWAPPED : 2 * SWAPPED); form++) {
        graze_shape one = form & SWAPPED ? b : a, other = form & SWAPPED ? a : b;
        known wanted = right;
        if (form & SWAPPED) wanted.nx = -wanted.nx, wanted.ny = -wanted.ny;
        if (form & MIRRORED) {
            one = mirrored(one), other = mirrored(other);
            wanted.nx = -wanted.nx, wanted.x = -wanted.x;
        }
        if (form & FAR_OFF) {
            one = moved(one, -SHIFT, SHIFT), other = moved(other, -SHIFT, SHIFT);
            wanted.x -= SHIFT, wanted.y += SHIFT;
        }
        expect_in_every_lane(which, one, other, touching, wanted);
    }
}

static void expect_contact(graze_shape a, graze_shape b, known right)
{
    expect_answer(CONTACT, a, b, false, right);
}

static void expect_sweep(graze_shape a, double dx, double dy, graze_shape b, known right)
{
    expect_answer(SWEEP, with_motion(a, dx, dy), b, false, right);
}

static void expect_bit(verb which, graze_shape a, graze_shape b, bool touching, bool hit)
{
    expect_answer(which, a, b, touching, (known){hit, .t = 0});
}

/* Each view is a shape whose right side is at x = 5. */
Test(cases, views_name_their_columns)
{
    const graze_real zero = 0, one = to_real(1), two = to_real(2), three = to_real(3);
    const graze_real five = to_real(5), ten = to_real(10), back = to_real(-10);
    const uint32_t outline = SMALL_SQUARE;
    const graze_shapes views[] = {
        graze_segments(&five, &zero, &five, &two, 1),
        graze_capsules(&three, &zero, &three, &ten, &two, 1),
        graze_rotated_boxes(&two, &zero, &three, &ten, 1),
        graze_polygons(&zero, &three, &outline, &props->assets, 1),
    };
    graze_shapes ray = graze_points(&ten, &one, 1);
    ray.dx = &back;
    for (size_t k = 0; k < sizeof views / sizeof *views; k++) {
        hit_row row = *agreed_answers(SWEEP, &ray, &views[k], false);
        cr_expect(is_as_known(&row, HIT(0.5, 1, AT(5, 1))), "%s", hit_text(&row).text);
    }
}

Test(cases, square_inside_a_square)
{
    expect_contact(polygon_shape(20, 0, SMALL_SQUARE), prop(LARGE_SQUARE),
                   HIT(.nx = 1, .depth = 35));
}

Test(cases, the_end_of_a_long_segment_only_touches)
{
    graze_shape end = point_shape(4097, 4097), segment = segment_shape(0, 0, 4097, 4097);
    expect_bit(OVERLAP, end, segment, false, false);
    expect_bit(OVERLAP, end, segment, true, true);
}

Test(cases, crossing_segments_overlap)
{
    expect_contact(segment_shape(0, -1, 0, 5), segment_shape(-4, 0, 4, 0),
                   HIT(.ny = 1, .depth = 1));
}

Test(cases, rays_and_segments)
{
    expect_sweep(point_shape(0, 3), 8, 0, segment_shape(2, 5, 6, 5), MISS);
    expect_sweep(point_shape(0, 3), 8, 0, segment_shape(6, 3, 2, 3), HIT(0.25, -1, AT(2, 3)));
    expect_sweep(point_shape(4, 4), 3, -3, segment_shape(0, 0, 8, 8), MISS);
}

Test(cases, ray_and_turned_box)
{
    graze_shape box = box_shape(200, 0, 50, 10);
    box.kind = GRAZE_ROTATED_BOX;
    expect_sweep(point_shape(0, 0), 400, 0, turned(box, M_PI_2), HIT(0.475, -1, AT(190, 0)));
    expect_sweep(point_shape(0, 0), 400, 0, box, HIT(0.375, -1, AT(150, 0)));
}

/* The two corners in line with each other are not where the shapes meet. */
Test(cases, round_end_lands_on_a_face)
{
    graze_shape capsule = capsule_shape(2, 0, -2, -1, 1);
    expect_sweep(capsule, 2, 4, box_shape(-1, 3, 5, 5), HIT(0.5, 0, -1, AT(3, 3)));
}

Test(cases, circles_and_an_ell)
{
    expect_contact(circle_shape(25, -25, 10), prop(ELL), MISS);
    expect_contact(circle_shape(-25, -60, 15), prop(ELL),
                   HIT(.ny = -1, .depth = 5, AT(-25, -47.5)));
}

Test(cases, an_inner_corner_pushes_out_of_both_walls)
{
    known diagonal = HIT(.nx = 0.6, .ny = -0.8, .depth = 5);
    expect_contact(circle_shape(7, -6, 10), prop(ELL), diagonal);
    expect_contact(box_shape(-3, -10, 10, 4), prop(ELL), diagonal);
    expect_contact(point_shape(-3, 4), prop(ELL), diagonal);
}

Test(cases, a_slot_pushes_out_of_its_mouth)
{
    expect_contact(circle_shape(0, 36, 5), prop(CUP), HIT(.ny = 1, .depth = 8));
    expect_contact(box_shape(-4, 30, 4, 38), prop(CUP), HIT(.ny = 1, .depth = 10));
    expect_contact(box_shape(-3, 10, 3, 60), prop(CUP), MISS);
}

/* Whichever way the ell is cut, an inner edge leaves its inner corner for one of these. */
Test(cases, nothing_hides_on_an_inner_edge)
{
    static const double corners[][2] = {{-50, -50}, {-50, 50}, {50, 50}};
    for (int k = 0; k < 3; k++) {
        double x = corners[k][0], y = corners[k][1];
        expect_bit(OVERLAP, point_shape(x / 2, y / 2), prop(ELL), false, true);
        expect_bit(OVERLAP, segment_shape(0, 0, 3 * x, 3 * y), prop(ELL), false, true);
        expect_bit(OVERLAP, point_shape(x, y), prop(ELL), false, false);
        expect_bit(CONTAINS, prop(ELL), segment_shape(0, 0, x, y), false, true);
        graze_shape dart = with_motion(segment_shape(2 * x, 2 * y, 3 * x, 3 * y), -2 * x, -2 * y);
        hit_row row = staged_answer(props, SWEEP, dart, prop(ELL), false);
        cr_expect(row.outcome == GRAZE_HIT && is_near(row.t, 0.5), "%s", hit_text(&row).text);
    }
    expect_contact(point_shape(-10, 10), prop(ELL),
                   HIT(.nx = M_SQRT1_2, .ny = -M_SQRT1_2, .depth = 10 * M_SQRT2));
}

Test(cases, nor_when_the_outline_is_turned)
{
    for (int k = 0; k < 600; k++) {
        double angle = k * 0.37, way = 5 + k % 60, toward = angle + 3 * M_PI_4 - k % 3 * M_PI_2;
        if (k % 3 == 2) toward += 3 * M_PI_2;
        graze_shape point = point_shape(way * cos(toward), way * sin(toward));
        cr_assert(staged_answer(props, OVERLAP, point, turned(prop(ELL), angle), false).outcome);
        cr_assert(staged_answer(props, CONTAINS, turned(prop(ELL), angle), point, false).outcome);
    }
}

Test(cases, a_ray_into_an_inner_corner_meets_a_wall)
{
    for (int k = 1; k < 12; k++) {
        graze_shape ray = with_motion(point_shape(k, k - 12), -2 * k, 24 - 2 * k);
        hit_row row = staged_answer(props, SWEEP, ray, prop(ELL), false);
        cr_expect(is_near(row.t, 0.5) && (is_near(row.nx, 1) || is_near(row.ny, -1)), "%s",
                  hit_text(&row).text);
    }
}

Test(cases, sliding_over_parts_is_free)
{
    expect_sweep(box_shape(-60, 40, -50, 50), 120, 0, prop(CUP), MISS);
    expect_sweep(circle_shape(-60, -5, 5), 120, 0, prop(CUP), MISS);
}

Test(cases, the_point_is_in_the_middle_of_a_face_of_many_parts)
{
    for (int turn = 0; turn < 4; turn++) {
        graze_shape disc = turned(prop(DISC), turn * M_PI_2);
        expect_sweep(box_shape(-1, 8, 9, 9), 0, -4, disc, HIT(0.5, 0, 1, AT(0.5, 6)));
        expect_contact(box_shape(-1, 5.5, 9, 9), disc, HIT(.ny = 1, .depth = 0.5, AT(0.5, 5.75)));
    }
}

Test(cases, containment_across_parts)
{
    expect_bit(CONTAINS, prop(CUP), box_shape(-30, 0, 30, 10), false, true);
    expect_bit(CONTAINS, prop(CUP), box_shape(-20, 5, 20, 11), false, false);
    expect_bit(CONTAINS, prop(CUP), box_shape(-3, 10, 3, 40), false, false);
    expect_bit(CONTAINS, prop(CUP), segment_shape(-30, 40, 20, 40), false, false);
    expect_bit(CONTAINS, prop(CUP), segment_shape(-30, 10, 20, 10), false, true);
    expect_bit(CONTAINS, prop(ELL), circle_shape(-6, 8, 10), false, true);
    expect_bit(CONTAINS, prop(ELL), circle_shape(-6, 8, 10.25), false, false);
    expect_bit(CONTAINS, circle_shape(0, 0, 6.5), prop(DISC), false, true);
}

Test(cases, a_turned_polygon_holds_itself)
{
    for (uint32_t k = 0; k < 100 * OUTLINES; k++) {
        graze_shape shape = turned(polygon_shape(k * 1.7, -0.3 * k, k % OUTLINES), k * 0.11);
        cr_assert(staged_answer(props, CONTAINS, shape, shape, false).outcome, "%s",
                  shape_text(&shape).text);
    }
}

/* Two segments that share an end make a wall that no ray gets through, and do not overlap. */
Test(cases, a_chain_of_segments_has_no_seams)
{
    rng random = {7};
    for (int k = 0; k < 1000; k++) {
        double at[8];
        for (int i = 0; i < 8; i++) at[i] = random_between(&random, -20, 20);
        graze_shape left = segment_shape(at[0] - 100, at[2], at[0], at[1]);
        graze_shape right = segment_shape(at[0] + 100, at[3], at[0], at[1]);
        graze_shape ray = with_motion(point_shape(at[0] + at[4], at[1] + 90 + at[5]), -2 * at[4],
                                      -2 * (90 + at[5]));
        cr_assert(staged_answer(props, SWEEP, ray, left, false).outcome ||
                  staged_answer(props, SWEEP, ray, right, false).outcome);
        cr_assert(!staged_answer(props, OVERLAP, left, right, false).outcome);
        cr_assert(staged_answer(props, OVERLAP, left, right, true).outcome);
    }
}

/* The face's own time is all rounding here, and once came after the segment had gone by. */
Test(cases, a_segment_that_moves_along_itself_hits_while_it_is_there)
{
    graze_shape a = with_motion(segment_shape(34.3134613, 18.03071785, 23.63631058, 13.2475481),
                                -27.37899399, -12.26338768);
    graze_shape b = point_shape(8.7597332, 6.584889412);
    oracle_shape one = oracle_shape_of(&a), other = oracle_shape_of(&b);
    hit_row row = staged_answer(props, SWEEP, a, b, false);
    judge_rules rules = {.tolerance = 4 * judge_tolerance(&one, &other)};
    refuse_fault(judge_sweep(&one, &other, rules, &row), props, SWEEP, false, &a, &b, &row);
}

/* The faces of both give the same depth to a float step, and one's end lies just past the other's.
 * They meet at those ends, and nowhere else will do. */
Test(cases, capsules_that_all_but_coincide)
{
    graze_shape a = capsule_shape(29.3361, 14.3196, 21.4122, 15.4202, 1.12);
    graze_shape b = capsule_shape(29.3364, 14.3228, 21.4124, 15.4227, 1.12);
    hit_row row = staged_answer(props, CONTACT, a, b, false);
    assert_right(CONTACT, &a, &b, (judge_rules){0}, &row);
    if (FIXED_POINT) return;
    cr_expect(is_near(row.depth, 2.2375) && is_near(row.x, 21.4124) && is_near(row.y, 15.4214));

    oracle_shape one = oracle_shape_of(&a), other = oracle_shape_of(&b);
    for (int way = -1; way <= 1; way += 2) {
        hit_row slid = row;
        slid.x += to_real(way * from_real(row.ny) / 2);
        slid.y -= to_real(way * from_real(row.nx) / 2);
        cr_expect_not_null(judge_contact(&one, &other, (judge_rules){0}, &slid));
    }
}

/* A depth needs no more bits than the shapes' own size, wherever they are. */
Test(cases, far_off_shapes_keep_their_precision)
{
    double far = FIXED_POINT ? 7000 : 8e6;
    for (uint32_t k = 0; k < 50 * OUTLINES; k++) {
        graze_shape a = turned(polygon_shape(3, 4, k % OUTLINES), k),
                    b = turned(prop(DISC), 0.3 * k);
        hit_row near = staged_answer(props, CONTACT, a, b, false);
        hit_row off =
            staged_answer(props, CONTACT, moved(a, far, -far), moved(b, far, -far), false);
        cr_assert(near.outcome == off.outcome && near.depth == off.depth && near.nx == off.nx);
    }
}
