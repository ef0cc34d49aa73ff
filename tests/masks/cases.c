/* Known answers. */
#include "model.h"

static void expect_hit(hit_row hit, uint32_t outcome, const double wanted[6], int line)
{
    const graze_real got[] = {hit.t, hit.nx, hit.ny, hit.depth, hit.x, hit.y};
    bool right = hit.outcome == outcome;
    for (int k = 0; k < 6; k++) right = right && fabs(from_real(got[k]) - wanted[k]) < 0.001;
    cr_expect(right, "line %d: %s", line, hit_text(&hit).text);
}

/* After the outcome: t, nx, ny, depth, x, y. */
#define EXPECT_HIT(hit, outcome, ...)                                                              \
    expect_hit(hit, outcome, (const double[6]){__VA_ARGS__}, __LINE__)

Test(cases, the_ends_of_a_word)
{
    for (int k = 0; k < 8; k++, forget_pictures()) {
        int width = k & 1 ? 64 : 32;
        double far = k & 4 ? -7000 : 0;
        picture ends = blank_picture(width, 1);
        ends.alpha[0] = ends.alpha[width - 1] = 255;
        graze_shape a = sprite_of(ends, k & 2, far, far);
        const int x[] = {-2, -1, width - 2, width - 1, width};
        for (int i = 0; i < 5; i++) {
            graze_shape b = sprite_of(picture_of("##"), k & 2, far + x[i], far);
            cr_expect_eq(overlaps(a, b, false), i >= 1 && i <= 3);
            cr_expect_eq(overlaps(b, a, false), i >= 1 && i <= 3);
            cr_expect(overlaps(a, b, true));
        }
    }
}

Test(cases, a_flip_stays_within_the_image)
{
    graze_shape sprite = sprite_of(picture_of("#...."), false, 0, 0);
    graze_shape dot = sprite_of(picture_of("#"), false, 0, 0);
    for (int column = -11; column <= 11; column++) {
        dot.x0 = to_real(column);
        cr_expect_eq(overlaps(scaled(sprite, -1, 1), dot, false), column == 4);
        cr_expect_eq(overlaps(scaled(sprite, -2, 1), dot, false), column == 8 || column == 9);
        cr_expect_eq(contains(scaled(sprite, -1, 1), point_shape(column, 0)), column == 4);
        cr_expect_eq(contains(scaled(sprite, -2, 1), point_shape(column, 0)),
                     column == 8 || column == 9);
    }
}

Test(cases, a_sprite_turns_about_its_origin)
{
    picture p = picture_of("...#");
    p.origin_x = 1, p.origin_y = 0.5;
    graze_shape sprite = turned(scaled(sprite_of(p, false, 10, 20), 2, 2), 90);
    cr_expect(contains(box_shape(9, 24, 11, 26), sprite));
    cr_expect_eq(area_of(sprite, box_shape(9, 24, 11, 26)), 4);
    cr_expect(contains(sprite, point_shape(9, 24)));
    cr_expect(!contains(sprite, point_shape(11, 24)) && !contains(sprite, point_shape(9, 26)));
}

Test(cases, seams_are_inside_and_the_outline_is_not)
{
    graze_shape sprite = sprite_of(picture_of("##. ### ..#"), false, 0, 0);
    cr_expect(overlaps(sprite, point_shape(1, 1), false));
    cr_expect(!overlaps(sprite, point_shape(2, 1), false) &&
              overlaps(sprite, point_shape(2, 1), true));
    cr_expect(overlaps(sprite, box_shape(2, -5, 2, 5), false));
    cr_expect(!overlaps(sprite, box_shape(2, -5, 2, 1), false));
    cr_expect(contains(sprite, box_shape(2, 0, 2, 3)) && !contains(sprite, box_shape(1, 0, 1, 3)));
}

Test(cases, fractions_of_a_pixel_count)
{
    graze_shape a = sprite_of(picture_of("## ##"), false, -0.25, 0.5);
    graze_shape b = sprite_of(picture_of("#"), false, 1.5, -0.25);
    cr_expect_eq(area_of(a, b), 0.0625);
    EXPECT_HIT(contact_of(a, b, false), GRAZE_HIT, 0, 0, 1, 0.25, 1.625, 0.625);
    EXPECT_HIT(contact_of(b, a, false), GRAZE_HIT, 0, 0, -1, 0.25, 1.625, 0.625);
}

Test(cases, a_push_stays_in_its_hollow)
{
    graze_shape cave = scaled(sprite_of(picture_of("##### #...# #####"), false, 0, 0), 10, 10);
    EXPECT_HIT(contact_of(box_shape(9, 10, 19, 20), cave, false), GRAZE_HIT, 0, 1, 0, 1, 9.5, 15);
    EXPECT_HIT(contact_of(circle_shape(25, 12, 4), cave, false), GRAZE_HIT, 0, 0, 1, 2, 25, 9);
}

Test(cases, a_push_follows_a_turned_face)
{
    graze_shape slab = sprite_of(picture_of("#### ####"), false, 0, 0);
    slab = scaled(slab, 10, 10), slab.cosine = to_real(0.96), slab.sine = to_real(0.28);
    EXPECT_HIT(contact_of(circle_shape(19.2 + 0.56, 5.6 - 1.92, 5), slab, false), GRAZE_HIT, 0,
               0.28, -0.96, 3, 18.78, 7.04);
}

Test(cases, something_buried_deep_comes_out)
{
    picture rock = blank_picture(1500, 1500);
    for (int k = 1; k < 1500 * 1500; k++) rock.alpha[k] = 255;
    EXPECT_HIT(contact_of(point_shape(1000.5, 750.5), sprite_of(rock, false, 0, 0), false),
               GRAZE_HIT, 0, 1, 0, 499.5, 1250.25, 750.5);
}

Test(cases, a_fast_bullet_meets_one_pixel)
{
    graze_shape wall = sprite_of(picture_of("..#.."), false, 0, 0);
    EXPECT_HIT(sweep_of(with_motion(point_shape(-2998, 0.5), 6000, 0), wall, false), GRAZE_HIT, 0.5,
               -1, 0, 0, 2, 0.5);
    graze_shape bullet = with_motion(sprite_of(picture_of("#"), false, 2.5, 3001), 0, -6000);
    EXPECT_HIT(sweep_of(bullet, wall, false), GRAZE_HIT, 0.5, 0, 1, 0, 2.75, 1);
    EXPECT_HIT(sweep_of(wall, bullet, false), GRAZE_HIT, 0.5, 0, -1, 0, 2.75, 1);
}

Test(cases, rays_do_not_leak_or_stick)
{
    graze_shape sprite = sprite_of(picture_of(".# #."), false, 0, 0);
    hit_row through = sweep_of(with_motion(point_shape(0, 0), 2, 2), sprite, false);
    cr_expect(through.outcome == GRAZE_HIT && through.t == to_real(0.5));
    cr_expect_eq(sweep_of(with_motion(point_shape(2, 0.5), 3, 0), sprite, false).outcome,
                 GRAZE_MISS);
    EXPECT_HIT(sweep_of(with_motion(point_shape(2, 0.5), -3, 0), sprite, false), GRAZE_HIT, 0, 1, 0,
               0, 2, 0.5);
    cr_expect_eq(sweep_of(with_motion(point_shape(1.5, 0.5), 3, 0), sprite, false).outcome,
                 GRAZE_STARTED_INSIDE);
}

Test(cases, the_first_pixel_is_numbered_as_in_the_image)
{
    graze_shape sprite = scaled(sprite_of(picture_of("#.#.. .#..."), false, 0, 0), -1, 1);
    pixel from_left = first_pixel_of(sprite, with_motion(point_shape(-5, 0.5), 20, 0));
    pixel on_a_seam = first_pixel_of(sprite, with_motion(point_shape(3, 9), 0, -20));
    pixel picked = first_pixel_of(sprite, point_shape(4, 0)),
          missed = first_pixel_of(sprite, point_shape(5, 0));
    cr_expect(from_left.column == 2 && from_left.row == 0);
    cr_expect(on_a_seam.column == 1 && on_a_seam.row == 1);
    cr_expect(picked.column == 0 && picked.row == 0);
    cr_expect(missed.column == -1 && missed.row == -1);
}

#if HAS_CONVEX
Test(cases, the_notch_of_a_polygon_is_outside_it)
{
    graze_shape polygon = notched_square(0, 0);
    cr_expect(!overlaps(polygon, sprite_of(picture_of("## ##"), false, 0, -2), false));
    cr_expect(contains(polygon, sprite_of(picture_of("#. ##"), false, -1, -1)));
    cr_expect(!contains(polygon, sprite_of(picture_of("#..# #..."), false, -1, -2)));
    cr_expect_eq(area_of(sprite_of(picture_of("## ##"), false, -1, -1), polygon), 3);
    cr_expect(
        overlaps(sprite_of(picture_of("##"), false, 0, 0), segment_shape(1, -3, 1, 3), false));
}
#endif
