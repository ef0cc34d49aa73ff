/* Scene files that must be refused, with the right line and cause. */
#include "tests/support/support.h"
#include "tools/scene.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

typedef struct refusal {
    const char *text;
    uint32_t line;
    const char *cause;
} refusal;

static void expect_refusals(const refusal *cases, uint32_t count)
{
    for (const refusal *bad = cases; bad < cases + count; bad++) {
        scene_file scene;
        scene_error error = {0};
        cr_expect(!scene_file_parse(bad->text, strlen(bad->text), &scene, &error), "read %.99s",
                  bad->text);
        cr_expect(error.line == bad->line && strstr(error.cause, bad->cause), "%.99s\nline %u: %s",
                  bad->text, error.line, error.cause);
        cr_expect(!scene.store && scene.shapes.count == 0);
    }
}

Test(refusals, headers)
{
    static const refusal cases[] = {
        {"", 1, "empty"},
        {"\n\n1,2,3,4\n", 3, "expected a header"},
        {"left,top,right,bottom\n1,2,3,4\n", 1, "expected a header"},
        {"1,2,3\nx,y,r\n1,2,3\n", 1, "expected a header"},
        {"x,y,r,Layer,layer\n", 1, "two columns give layer"},
        {"x,y,r,layer\n0,0,1,enemy\n", 2, "layer: 'enemy' is not a whole number of 32 bits"},
        {"x,y,r,mask\n0,0,1,4294967296\n", 2, "mask: '4294967296' is not"},
        {"x,y,r,mask\n0,0,1,1.5\n", 2, "mask: '1.5' is not"},
        {"x;y;r;mask\n0;0;1;1.000\n", 2, "mask: '1.000' is not"},
        {"x,y,r,mask\n0,0,1,0x\n", 2, "mask: '0x' is not"},
        {"x,y,r,angle\n", 1, "'angle' is reserved"},
        {"x,y,r,radius\n", 1, "two columns give r"},
        {"PK\3\4x,y,r\n", 1, "save it as CSV"},
        {"\xFF\xFEx", 0, "UTF-16"},
    };
    expect_refusals(cases, COUNT_OF(cases));
}

Test(refusals, rows)
{
    static const refusal cases[] = {
        {"x,y,r\n1,5,2,5,3\n", 2, "the header names only 3"},
        {"x,y,r\n1,2,3\n\"1,2,3\n4,5,6\n", 3, "quote is not closed"},
        {"x,y,r\n\"1\"0,2,3\n", 2, "follows a closing quote"},
        {"x,y,r\r\n\r\n1,2,3\r\nx,y,r\r\n", 4, "x: 'x' is not"},
        {"n,x,y,r\n\"a\nb\",1,2,3\nnote,,,\n", 4, "neither"},
        {"name,x,y,r\nball,1,2,3\nTotal,1,2,3\n", 3, "row of totals"},
    };
    expect_refusals(cases, COUNT_OF(cases));
}

Test(refusals, numbers)
{
    static const refusal cases[] = {
        {"x,y,r\nnan,2,3\n", 2, "x: 'nan'"},
        {"x,y,r\n1,inf,3\n", 2, "y: 'inf'"},
        {"x,y,r\n1,2,3px\n", 2, "r: '3px'"},
        {"x,y,r\n0x10,2,3\n", 2, "'0x10'"},
        {"x,y,r\n1e,2,3\n", 2, "'1e'"},
        {"x,y,r\n-,2,3\n", 2, "'-'"},
        {"x,y,r\n\033[1m,2,3\n", 2, "'?[1m'"},
        {"x;y;r\n1 200;2;3\n", 2, "'1 200'"},
        {"x;y;r\n1.200,5;2;3\n", 2, "'1.200,5'"},
        {"x;y;r\n1,5;2;3\n1.200;2;3\n", 3, "different decimal marks"},
        {"x;y;r\n1;2;3\n1.200;2;3\n", 3, "thousands or a fraction"},
        {"x,y,r\n\"1,200\",2,3\n", 2, "thousands or a fraction"},
        {"x\ty\tr\n1,200\t2\t3\n", 2, "thousands or a fraction"},
    };
    expect_refusals(cases, COUNT_OF(cases));
}

Test(refusals, shapes)
{
    static const refusal cases[] = {
        {"shape,x,y\nblob,1,2\n", 2, "'blob' is not box"},
        {"shape,x,y,r\n,1,2,3\n", 2, "'' is not box"},
        {"x,y\n1,2\n", 2, "add a shape column"},
        {"x0,y0,x1,y1,r\n0,0,1,1,1\n", 2, "add a shape column"},
        {"x,y,r\n1,,3\n", 2, "needs y0 or y"},
        {"x,y,w,h\n1,2,3\n", 2, "needs y1 or h"},
        {"shape,x,y\ncircle,1,2\n", 2, "needs r"},
        {"shape,x0,y0,x1\nsegment,1,2,3\n", 2, "needs y1"},
        {"shape,x,y\npolygon,,\n", 2, "needs points"},
        {"shape,x,y,w,h,r\nbox,0,0,1,1,2\n", 2, "a box has no r"},
        {"shape,x,y,points\npolygon,5,5,0 0 1 0 1 1\n", 2, "a polygon has no x"},
        {"x,x0,y,r\n1,2,3,4\n", 2, "x0 and x disagree"},
        {"x,y,x1,w,h\n0,0,2,3,1\n", 2, "x1 and w disagree"},
        {"x0,y0,x1,y1\n0,2,1,1\n", 2, "min is above its max"},
        {"x,y,w,h\n0,0,-1e-30,1\n", 2, "w is negative"},
        {"x,y,r\n0,0,-1\n", 2, "r is negative"},
    };
    expect_refusals(cases, COUNT_OF(cases));
}

Test(refusals, polygons)
{
    if (!HAS_CONVEX) cr_skip_test("this build has no polygons");
    static const refusal cases[] = {
        {"shape,points\npolygon,0 0 1 0 1\n", 2, "'1' has no y"},
        {"shape,points\npolygon,0 0 1 0 1 z\n", 2, "points: 'z'"},
        {"shape,points\npolygon,\"0, 0, 1, 0, 1, 1\"\n", 2, "points: '0,'"},
        {"shape;points\npolygon;0,0 1,0 4,1 1,2 2,4 7,3\n", 2, "one number or two"},
        {"shape,points\npolygon,0 0 1 0 1 2e9\n", 2, "supported range"},
        {"shape,points\npolygon,0 0 1 1\n", 2, "no area"},
        {"shape,points\npolygon,0 0 1 1 2 2\n", 2, "no area"},
        {"shape,points\npolygon,0 0 4 4 4 0 0 3\n", 2, "crosses"},
    };
    expect_refusals(cases, COUNT_OF(cases));
}

Test(refusals, a_polygon_past_the_limit)
{
    if (!HAS_CONVEX) cr_skip_test("this build has no polygons");
    char text[8192] = "shape,points\npolygon,";
    for (int i = 0; i < 1025; i++) memcpy(text + strlen(text), "1 1 ", sizeof "1 1 ");
    expect_refusals(&(refusal){text, 2, "limit of 1024 corners"}, 1);
}

#if !HAS_CONVEX
Test(refusals, shapes_that_the_build_lacks)
{
    static const refusal cases[] = {
        {"shape,x0,y0,x1,y1\nsegment,0,0,1,1\n", 2, "a segment needs a build with the convex"},
        {"shape,points\npolygon,0 0 1 0 1 1\n", 2, "a polygon needs a build with the convex"},
    };
    expect_refusals(cases, COUNT_OF(cases));
}
#endif

Test(refusals, values_out_of_range)
{
    static const refusal cases[] = {
#ifdef GRAZE_FIXED
        {"x,y,r\n8000.01,0,1\n", 2, "x is 8000.01, outside the supported range of +-8000"},
        {"x,y,w,h\n0,7000,1,1001\n", 2, "y1 is 8001"},
        {"x,y,r,dx\n-7000,0,1,-1001\n", 2, "x moves to -8001"},
#else
        {"x,y,r\n1000000100,0,1\n", 2, "x is 1000000100, outside the supported range"},
        {"x,y,w,h\n0,9e8,1,2e8\n", 2, "y1 is 1100000000"},
        {"x,y,r,dx\n-9e8,0,1,-2e8\n", 2, "x moves to -1100000000"},
#endif
        {"x,y,r\n0,0,1e999\n", 2, "r is inf"},
        {"x,y,r,dy\n0,0,1,-1e39\n", 2, "dy is -1e+39"},
    };
    expect_refusals(cases, COUNT_OF(cases));
}

Test(refusals, a_row_one_byte_past_the_limit)
{
    static const char start[] = "x,y,r,note\n1,2,3,";
    static char text[SCENE_MAX_ROW_BYTES + 99];
    memset(text, 'a', strlen("x,y,r,note\n") + SCENE_MAX_ROW_BYTES);
    memcpy(text, start, sizeof start - 1);
    scene_file scene;
    scene_error error;
    cr_expect(scene_file_parse(text, strlen(text), &scene, &error));
    scene_file_free(&scene);

    text[strlen(text)] = 'a';
    expect_refusals(&(refusal){text, 2, "limit of 65536 bytes"}, 1);
    text[sizeof start - 1] = '"';
    expect_refusals(&(refusal){text, 2, "limit of 65536 bytes"}, 1);
    expect_refusals(&(refusal){text + sizeof start, 1, "expected a header"}, 1);
}

Test(refusals, one_shape_past_the_limit)
{
    static const char row[] = "0,0,1\n";
    const size_t row_size = sizeof row - 1;
    char *text = calloc(SCENE_MAX_SHAPES + 3, row_size);
    cr_assert(text);
    for (size_t i = 0; i <= SCENE_MAX_SHAPES + 1; i++)
        memcpy(text + i * row_size, i ? row : "x,y,r\n", row_size);
    expect_refusals(&(refusal){text, SCENE_MAX_SHAPES + 2, "limit of 4000000 shapes"}, 1);
    free(text);
}
