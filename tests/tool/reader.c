/* Scene files that must be read, and what they hold. */
#include "tests/support/support.h"
#include "tools/scene.h"

#include <graze/outline.h>

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

static scene_file parse_bytes(const char *text, size_t size)
{
    scene_file scene;
    scene_error error;
    bool ok = scene_file_parse(text, size, &scene, &error);
    cr_assert(ok, "%.200s\nline %u: %s", text, error.line, error.cause);
    return scene;
}

static scene_file parse(const char *text) { return parse_bytes(text, strlen(text)); }

static void expect_shapes(scene_file scene, const graze_shape *expected, uint32_t count,
                          const char *source)
{
    cr_assert_eq(scene.shapes.count, count, "%s", source);
    for (uint32_t i = 0; i < count; i++) {
        graze_shape got = shape_at(&scene.shapes, i);
        cr_expect(strcmp(shape_text(&got).text, shape_text(&expected[i]).text) == 0, "%s\ngave %s",
                  source, shape_text(&got).text);
    }
    scene_file_free(&scene);
}

static void expect_one(const char *text, graze_shape expected)
{
    expect_shapes(parse(text), &expected, 1, text);
}

Test(reader, reads_each_way_to_write_a_box)
{
    static const char *const files[] = {
        "x0,y0,x1,y1\n1,2,4,6\n",
        "y1,x1,y0,x0\n6,4,2,1\n",
        "x,y,w,h\n1,2,3,4\n",
        "x,y,width,height\n1,2,3,4\n",
        "x,y,x0,y0,x1,y1,w,h\n1,2,1,2,4,6,3,4\n",
        "shape,x0,y0,x1,y1,r,points,dx,dy\nbox,1,2,4,6,0,,,\n",
        "shape,x0,y0,x1,y1,r,dx,dy\nbox,1,2,4,6\n",
        "id,x,y,w,h,colour\n7,+1.,2.0,.3e1,400E-2,#fff\n",
    };
    for (uint32_t i = 0; i < COUNT_OF(files); i++) expect_one(files[i], box_shape(1, 2, 4, 6));
}

Test(reader, reads_the_other_kinds)
{
    expect_one("x,y,r\n1,2,3\n", circle_shape(1, 2, 3));
    expect_one("x0,y0,radius,dy\n1,2,3,-4\n", with_motion(circle_shape(1, 2, 3), 0, -4));
    expect_one("shape,x,y\npoint,1,2\n", point_shape(1, 2));
    if (!HAS_CONVEX) return;

    graze_shape stick = box_shape(4, 6, 1, 2);
    stick.kind = GRAZE_SEGMENT;
    expect_one("shape,x0,y0,x1,y1\nsegment,4,6,1,2\n", stick);
    stick.kind = GRAZE_CAPSULE;
    stick.radius = to_real(0.5);
    expect_one("shape,x0,y0,x1,y1,r\ncapsule,4,6,1,2,0.5\n", stick);
}

Test(reader, reads_files_as_people_save_them)
{
    static const char *const files[] = {
        "x,y,r\n1.5,-2,3\n4,5,6.25",
        "\xEF\xBB\xBFx,y,r\r\n1.5,-2,3\r\n4,5,6.25\r\n",
        "x,y,r\r1.5,-2,3\r4,5,6.25\r",
        "x;y;r\n1,5;-2;3\n4;5;6,25\n",
        "x;y;r\n1.5;-2;3\n4;5;6.250\n",
        "x\ty\tr\n1,5\t-2\t3\n4\t5\t6,25\n",
        "\"x\",\"y\",\"r\"\n\"1,5\", \"-2\" ,\"3\"\n4,5,\"6,25\"\n",
        " X , Y ,Radius\xC2\xA0\n 1.5 , \u22122 , 3\n4,5,6.25\n",
        "Frame 400, \"the boss\n\nwidth,800,height,600\nx,y,r\n\n1.5,-2,3\n  \n,,\n4,5,6.25\n\n",
        "sep=;\nx;y;r;\n1,5;-2;3;\n4;5;6,25;;;\n",
        "# x,y,r\n1.5,-2,3\n4,5,6.25\n",
        ",x,y,r\n0,1.5,-2,3\n1,4,5,6.25\n",
        "note,x,y,r\n\"a \"\"b\"\",\nc\",1.5,-2,3\n5\" nail,4,5,6.25\n",
        "Shape,x,y,r\nCIRCLE,1.5,-2,3\n Circle ,4,5,6.25\n",
    };
    const graze_shape circles[] = {circle_shape(1.5, -2, 3), circle_shape(4, 5, 6.25)};
    for (uint32_t i = 0; i < COUNT_OF(files); i++)
        expect_shapes(parse(files[i]), circles, 2, files[i]);
}

/* The units come in either order, and hold one circle. */
static void expect_utf16_circle(const uint16_t *units, uint32_t count)
{
    const graze_shape circle = circle_shape(-1, 2, 3);
    char *bytes = guarded_alloc(2 * count);
    for (int high = 0; high < 2; high++) {
        for (uint32_t i = 0; i < count; i++) {
            bytes[2 * i + high] = (char)(units[i] >> 8);
            bytes[2 * i + !high] = (char)units[i];
        }
        expect_shapes(parse_bytes(bytes, 2 * count), &circle, 1, "UTF-16");
    }
}

Test(reader, reads_utf16_in_either_order)
{
    static const uint16_t units[] = {0xFEFF, 'x',    '\t', 'y',  '\t', 'r',  0xA0, '\r',
                                     '\n',   0x2212, '1',  '\t', '2',  '\t', '3'};
    expect_utf16_circle(units, COUNT_OF(units));
}

/* A whole pair, half of one before a separator, the other half, and a half at the very end. */
Test(reader, passes_over_broken_surrogates_in_unused_cells)
{
    static const uint16_t units[] = {0xFEFF, 'n', ',',  'x',    ',',    'y',    ',',    'r',
                                     ',',    'm', '\n', 0xD83D, 0xDE00, 0xD83D, ',',    '-',
                                     '1',    ',', '2',  ',',    '3',    ',',    0xDE00, 0xD83D};
    expect_utf16_circle(units, COUNT_OF(units));
}

Test(reader, takes_three_decimals_as_a_fraction_where_that_is_plain)
{
    expect_one("x,y,r\n1.125,2,3\n", circle_shape(1.125, 2, 3));
    expect_one("x;y;r\n1,125;2;3\n", circle_shape(1.125, 2, 3));
    expect_one("x;y;r\n1.125;2.000;3.000\n", circle_shape(1.125, 2, 3));
    expect_one("x;y;r\n1.125;0.500;3\n", circle_shape(1.125, 0.5, 3));
}

Test(reader, rounds_a_far_edge_once)
{
    expect_one("x,y,w,h\n0.1,0.7,0.6,0.1\n", box_shape(0.1, 0.7, 0.7, 0.8));
}

Test(reader, reads_up_to_the_edge_of_the_range)
{
    double edge = from_real(GRAZE_RANGE);
    char text[99];
    snprintf(text, sizeof text, "x,y,w,h,dy\n%f,%f,%f,0,%f\n", -edge, edge, 2 * edge, -2 * edge);
    expect_one(text, with_motion(box_shape(-edge, edge, edge, edge), 0, -2 * edge));
}

Test(reader, gives_the_narrowest_view)
{
    scene_file still = parse("shape,x,y,r,dx,dy\ncircle,0,0,1,0,0\ncircle,1,1,1,-0,\n");
    cr_expect(still.shapes.kind == GRAZE_CIRCLE && !still.shapes.dx && !still.shapes.dy);
    scene_file_free(&still);

    scene_file mixed = parse("x,y,w,h,r,dx\n0,0,1,1,,\n2,2,,,1,3\n");
    cr_expect_eq(mixed.shapes.kind, GRAZE_MIXED);
    const graze_shape shapes[] = {box_shape(0, 0, 1, 1), with_motion(circle_shape(2, 2, 1), 3, 0)};
    expect_shapes(mixed, shapes, 2, "a box and a circle");

    expect_shapes(parse("x,y,r\n"), NULL, 0, "a header alone");
}

Test(reader, keeps_a_polygons_corners)
{
    if (!HAS_CONVEX) cr_skip_test("this build has no polygons");
    static const char *const files[] = {
        "shape,x,y,points\npoint,1,1,\npolygon,,,0 0  4.5 0 4 -3\npolygon,0,0,0 0 1 0 1 1 0 1\n",
        "shape;x;y;points\npoint;1;1,0;\npolygon;;;0 0 4.5 0 4 -3\npolygon;;;0 0 1 0 1 1 0 1\n",
        "shape;x;y;points\npoint;1;1;\npolygon;;;0 0 4,5 0 4 -3\npolygon;;;0 0 1 0 1 1 0 1\n",
    };
    for (uint32_t i = 0; i < COUNT_OF(files); i++) {
        scene_file scene = parse(files[i]);
        const scene_point *corners;
        cr_expect_eq(scene_file_corners(&scene, 0, &corners), 0);
        cr_expect_eq(scene_file_corners(&scene, 2, &corners), 4);
        cr_assert_eq(scene_file_corners(&scene, 1, &corners), 3);
        cr_expect(corners[1].x == to_real(4.5) && corners[2].y == to_real(-3));
        scene_file_free(&scene);
    }
}

#if HAS_CONVEX
Test(reader, places_a_polygon_without_moving_a_corner)
{
    scene_file scene = parse("shape,points\npolygon,7000.3 -0.001 7009.7 5.1 7001.1 4000.9\n");
    const scene_point *corners;
    graze_shapes kept;
    cr_assert_eq(scene_file_corners(&scene, 0, &corners), 3);
    cr_assert_eq(graze_outline_points(scene.shapes.assets->outlines[0], &kept), GRAZE_OK);
    for (int i = 0; i < 3; i++) {
        cr_expect_eq(from_real(scene.shapes.x0[0]) + from_real(kept.x0[i]),
                     from_real(corners[i].x));
        cr_expect_eq(from_real(scene.shapes.y0[0]) + from_real(kept.y0[i]),
                     from_real(corners[i].y));
    }
    scene_file_free(&scene);
}
#endif
