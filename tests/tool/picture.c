/* What --svg draws. */
#include "tests/tool/run.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(picture, .init = enter_scratch_folder, .fini = leave_scratch_folder);

/* The panels of the picture, without the style sheet and legend above them. */
static const char *draw(const char *arguments)
{
    char command[200];
    snprintf(command, sizeof command, "graze %s --svg p.svg >/dev/null && cat p.svg", arguments);
    outcome got = run(command);
    cr_assert_eq(got.status, 0, "%s", got.err);
    cr_expect(!strstr(got.out, "nan") && !strstr(got.out, "inf"));
    cr_expect_eq(count_of(got.out, "<svg"), count_of(got.out, "</svg>"));
    cr_expect_eq(count_of(got.out, "<g"), count_of(got.out, "</g>"));
    const char *panels = strstr(got.out, "class='frame'");
    cr_assert(panels);
    return panels;
}

Test(picture, marks_the_shapes_that_hit)
{
    write_file("a.csv", "x,y,r\n0,0,2\n9,9,1\n3,0,2\n");
    const char *svg = draw("pairs a.csv");
    cr_expect_eq(count_of(svg, "class='a-hit'"), 2);
    cr_expect_eq(count_of(svg, "class='a'"), 1);
    cr_expect_eq(count_of(svg, "class='point'"), 1);
    cr_expect_eq(count_of(svg, "class='normal'"), 0);
    cr_expect_eq(count_of(draw("contacts a.csv"), "class='normal'"), 1);
}

Test(picture, shows_motion_and_where_it_ends)
{
    write_file("a.csv", "x,y,r,dx\n0,0,1,20\n0,9,1,20\n");
    write_file("b.csv", "x,y,w,h\n10,-2,1,4\n");
    const char *svg = draw("sweep a.csv b.csv");
    cr_expect_eq(count_of(svg, "class='motion'"), 2);
    cr_expect_eq(count_of(svg, "class='impact'"), 1);
    cr_expect_eq(count_of(svg, "class='b-hit'"), 1);
    cr_expect(strstr(svg, "<title>a1</title>") && strstr(svg, "<title>b0</title>"));
}

Test(picture, gives_far_islands_their_own_panels)
{
    write_file("a.csv", "x,y,r\n0,0,1\n1,0,1\n2,0,1\n7000,0,1\n7001,0,1\n0,-7000,1\n");
    const char *svg = draw("pairs a.csv");
    cr_expect_eq(count_of(svg, "class='frame'"), 4);
    cr_expect(strstr(svg, "Island 2: 2 shapes<") && strstr(svg, "Island 3: 1 shape<"));
}

Test(picture, copes_with_scenes_of_no_size)
{
    write_file("a.csv", "shape,x,y\n");
    cr_expect_eq(count_of(draw("sweep a.csv"), "class='a'"), 0);
    write_file("a.csv", "shape,x,y\npoint,5,5\n");
    cr_expect_eq(count_of(draw("sweep a.csv"), "class='a'"), 1);
}
