/* The command `graze nearest`. */
#include "tests/support/support.h"
#include "tests/tool/run.h"

#include <criterion/criterion.h>
#include <string.h>

#define HEADER "a,b,distance,ax,ay,bx,by\n"

static void set_up(void)
{
    enter_scratch_folder();
    write_file("row.csv", "x,y,r\n0,0,1\n10,0,1\n-10,0,1\n4,0,1\n");
    write_file("probe.csv", "shape,x,y\npoint,0,0\n");
    write_file("none.csv", "x,y,r\n");
}

TestSuite(nearest, .init = set_up, .fini = leave_scratch_folder);

Test(nearest, finds_each_shapes_own)
{
    expect_output("graze nearest row.csv",
                  HEADER "0,3,2,1,0,3,0\n1,3,4,9,0,5,0\n2,0,8,-9,0,-1,0\n3,0,2,3,0,1,0\n");
    expect_output("graze nearest row.csv --within=2", HEADER "0,3,2,1,0,3,0\n3,0,2,3,0,1,0\n");
}

Test(nearest, orders_by_distance_and_then_by_b)
{
    expect_output("graze nearest probe.csv row.csv --k 64",
                  HEADER "0,0,0,0,0,0,0\n0,3,3,0,0,3,0\n0,1,9,0,0,9,0\n0,2,9,0,0,-9,0\n");
    expect_output("graze nearest probe.csv row.csv --k 9 --within 0", HEADER "0,0,0,0,0,0,0\n");
    expect_output("graze nearest probe.csv row.csv --within 1e99", HEADER "0,0,0,0,0,0,0\n");
}

Test(nearest, minds_layers)
{
    write_file("picky.csv", "x,y,r,mask\n0,0,1,2\n");
    write_file("teams.csv", "x,y,r,layer\n3,0,1,1\n8,0,1,2\n");
    expect_output("graze nearest picky.csv teams.csv", HEADER "0,1,6,1,0,7,0\n");
}

Test(nearest, finds_nothing_among_nothing)
{
    expect_output("graze nearest probe.csv", HEADER);
    expect_output("graze nearest row.csv none.csv", HEADER);
    expect_output("graze nearest none.csv row.csv --svg p.svg", HEADER);
}

Test(nearest, draws_an_arrow_to_each_neighbour)
{
    outcome got = run("graze nearest probe.csv row.csv --k 3 --svg p.svg >/dev/null && cat p.svg");
    cr_assert_eq(got.status, 0, "%s", got.err);
    cr_expect(strstr(got.out, ">3 neighbours between 1 shape of A and 4 of B<"));
    const char *panel = strstr(got.out, "class='frame'");
    cr_expect_eq(count_of(panel, "class='normal'"), 2);
    cr_expect_eq(count_of(panel, "class='b-hit'"), 3);
}

Test(nearest, refuses_options_that_make_no_sense)
{
    expect_failure("graze nearest row.csv --k 0", 2, "--k takes a count from 1 to 64");
    expect_failure("graze nearest row.csv --k 65", 2, "--k takes a count from 1 to 64");
    expect_failure("graze nearest row.csv --within -1", 2, "--within takes a distance");
    expect_failure("graze nearest row.csv --within nan", 2, "--within takes a distance");
    expect_failure("graze nearest row.csv --within 2,5", 2, "not '2,5'");
    expect_failure("graze nearest row.csv --within=", 2, "--within takes a distance");
    expect_failure("graze nearest row.csv --touching", 2, "nearest takes no --touching");
    expect_failure("graze pairs row.csv --k 2", 2, "--k is an option of nearest");
    expect_failure("graze nearest", 2, "nearest needs a scene file");
}

Test(nearest, refuses_more_pairs_than_the_limit)
{
    expect_failure("(echo x,y,r; yes 0,0,1 | head -n 1562501) | graze nearest - --k 64", 2,
                   "--k asks for 100000064 pairs");
}
