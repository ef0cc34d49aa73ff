/* The graze program's output, options and failures. */
#include "tests/support/support.h"
#include "tests/tool/run.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

static void set_up(void)
{
    enter_scratch_folder();
    write_file("boxes.csv", "x,y,w,h\n10,0,4,4\n0,0,4,4\n3,0,7,4\n12,1,4,2\n");
    write_file("ball.csv", "x,y,r,dx\n-5,2,1,16\n");
    write_file("none.csv", "x,y,r\n");
}

TestSuite(program, .init = set_up, .fini = leave_scratch_folder);

Test(program, pairs_a_file_with_itself)
{
    expect_output("graze pairs boxes.csv", "a,b\n0,3\n1,2\n");
    expect_output("graze pairs boxes.csv --touching", "a,b\n0,2\n0,3\n1,2\n");
    expect_output("graze --touching pairs - <boxes.csv", "a,b\n0,2\n0,3\n1,2\n");
    expect_output("export POSIXLY_CORRECT=1; graze pairs boxes.csv --touching",
                  "a,b\n0,2\n0,3\n1,2\n");
    expect_output("cp boxes.csv ./-b && graze pairs -- -b", "a,b\n0,3\n1,2\n");
}

Test(program, prints_contacts)
{
    expect_output("graze contacts boxes.csv",
                  "a,b,nx,ny,depth,x,y\n0,3,-1,0,2,13,2\n1,2,-1,0,1,3.5,2\n");
}

Test(program, prints_nine_digits)
{
    expect_output("printf 'x,y,w,h\\n0,0,2,2\\n1.9990234375,0,2,2\\n' | graze contacts -",
                  "a,b,nx,ny,depth,x,y\n0,1,-1,0,0.0009765625,1.99951172,1\n");
}

Test(program, keeps_a_and_b_whichever_file_is_smaller)
{
    write_file("probe.csv", "x,y,w,h\n9,1,2,2\n");
    expect_output("graze pairs probe.csv boxes.csv", "a,b\n0,0\n0,2\n");
    expect_output("graze pairs boxes.csv - <probe.csv", "a,b\n0,0\n2,0\n");
    expect_output("graze contacts probe.csv boxes.csv",
                  "a,b,nx,ny,depth,x,y\n0,0,-1,0,1,10.5,2\n0,2,1,0,1,9.5,2\n");
    expect_output("graze contacts boxes.csv probe.csv",
                  "a,b,nx,ny,depth,x,y\n0,0,1,0,1,10.5,2\n2,0,-1,0,1,9.5,2\n");
    expect_output("graze pairs ball.csv ball.csv", "a,b\n0,0\n");
}

Test(program, only_a_sweep_sees_motion)
{
    expect_output("graze pairs ball.csv boxes.csv", "a,b\n");
    expect_output("graze sweep ball.csv boxes.csv",
                  "a,b,t,nx,ny,x,y\n0,0,0.875,-1,0,10,2\n0,1,0.25,-1,0,0,2\n0,2,0.4375,-1,0,3,2\n");
    expect_output("graze sweep --touching boxes.csv ball.csv | tail -n 1", "3,0,1,1,0,12,2\n");
}

Test(program, collides_concave_polygons)
{
    if (!HAS_CONVEX) cr_skip_test("this build has no polygons");
    write_file("cup.csv", "shape,x0,y0,x1,y1,r,points\n"
                          "polygon,,,,,,100 0 109 0 109 9 107 9 107 2 102 2 102 9 100 9\n"
                          "circle,104.5,6,,,1\nsegment,95,5,101,5\ncapsule,104,-9,104,-1,1.5\n");
    expect_output("graze pairs cup.csv", "a,b\n0,2\n0,3\n");
}

Test(program, takes_empty_scenes)
{
    expect_output("graze pairs none.csv", "a,b\n");
    expect_output("graze contacts none.csv boxes.csv", "a,b,nx,ny,depth,x,y\n");
    expect_output("graze sweep boxes.csv none.csv", "a,b,t,nx,ny,x,y\n");
}

Test(program, prints_every_pair_of_a_heap_in_order)
{
    expect_output("(echo x,y,r; yes 0,0,1 | head -n 300) >heap.csv 2>/dev/null;"
                  "awk 'BEGIN { print \"a,b\"; for (a = 0; a < 300; a++)"
                  "  for (b = a + 1; b < 300; b++) print a \",\" b }' >all;"
                  "for verb in pairs contacts sweep; do"
                  "  graze $verb heap.csv | cut -d, -f1,2 | cmp - all; done",
                  "");
}

Test(program, refuses_more_pairs_than_it_could_hold)
{
    expect_failure("(echo x,y,w,h; yes 0,0,1,1 | head -n 14143) 2>/dev/null | graze pairs -", 2,
                   "100005153 pairs hit, which is past the limit");
}

/* Counting these would take minutes. */
Test(program, refuses_a_vast_heap_at_once)
{
    expect_failure("(echo x,y,r; yes 0,0,1 | head -n 500000) 2>/dev/null | graze contacts -", 2,
                   "about 124999750000 pairs hit");
}

/* A sample that held one of the large boxes would say that there are billions. */
Test(program, takes_a_scene_whose_pairs_are_all_with_a_few_shapes)
{
    expect_output(
        "awk 'BEGIN { print \"x,y,w,h\"; for (i = 0; i < 40000; i++)"
        "  print (i % 5000 ? 2 * (i % 200) \",\" 2 * int(i / 200) \",1,1\" : \"0,0,400,400\") }'"
        "| graze pairs - | wc -l | tr -d ' '",
        "319965\n");
}

Test(program, filters_by_layer_and_mask)
{
    write_file("teams.csv",
               "x;y;r;Layer;MASK\n0;0;1;1;2\n0;0;1;1,0;2\n0;0;1;0x2;-1\n0;0;1;4\n0;0;1;0;0\n");
    expect_output("graze pairs teams.csv", "a,b\n0,2\n1,2\n2,3\n");
    expect_output("echo 'x,y,r\n0,0,1' | graze pairs - teams.csv", "a,b\n0,0\n0,1\n0,2\n0,3\n");
}

Test(program, prints_the_same_on_threads)
{
    expect_failure("graze pairs boxes.csv --threads 0", 2,
                   "--threads takes a count from 1 to 1024");
    if (strstr(run("graze pairs boxes.csv --threads 2").err, "OpenMP"))
        cr_skip_test("this build has no OpenMP");
    expect_output("awk 'BEGIN { print \"x,y,r,dx\"; for (i = 0; i < 20000; i++)"
                  "  print int(rand() * 2000) \",\" int(rand() * 2000) \",6,\" i % 9 }' >many.csv;"
                  "for verb in pairs contacts sweep; do graze $verb many.csv >one;"
                  "  graze $verb many.csv --threads 3 | cmp - one; done",
                  "");
}

Test(program, lists_and_uses_each_backend)
{
    char names[99] = "", command[99];
    FOR_EACH_BACKEND(backend) {
        const char *name = graze_backend_name(backend);
        snprintf(names + strlen(names), sizeof names - strlen(names), "%s\n", name);
        snprintf(command, sizeof command, "graze pairs --backend=%s boxes.csv", name);
        expect_output(command, "a,b\n0,3\n1,2\n");
    }
    expect_output("graze backends", names);
}

Test(program, repeats_without_changing_the_output)
{
    outcome got =
        run("graze contacts boxes.csv >once; graze contacts boxes.csv --repeat 9 | cmp - once");
    cr_assert_eq(got.status, 0);
    cr_assert(strncmp(got.err, "median_ms=", 10) == 0, "%s", got.err);
    char *end;
    cr_expect(strtod(got.err + 10, &end) >= 0 && end > got.err + 10 && strcmp(end, "\n") == 0);
}

Test(program, explains_itself)
{
    expect_output("graze pairs --help | grep -c '^Usage: graze pairs'", "1\n");
    expect_output("graze --version | grep -c '^graze [0-9]*[.][0-9]*[.][0-9]*$'", "1\n");
    expect_failure("graze", 2, "Usage:");
}

Test(program, refuses_bad_arguments)
{
    expect_failure("graze collide boxes.csv", 2, "unknown command 'collide'");
    expect_failure("graze pairs", 2, "needs a scene file");
    expect_failure("graze pairs a b c", 2, "third file");
    expect_failure("graze backends boxes.csv", 2, "takes no file");
    expect_failure("graze pairs - - <boxes.csv", 2, "only once");
    expect_failure("graze pairs boxes.csv --fast", 2, "unknown option '--fast'");
    expect_failure("graze pairs boxes.csv -xy", 2, "unknown option '-xy'");
    expect_failure("graze pairs boxes.csv --touch", 2, "unknown option '--touch'");
    expect_failure("graze pairs boxes.csv --touching=1", 2, "unknown option '--touching=1'");
    expect_failure("graze pairs boxes.csv --backend", 2, "--backend needs a value");
    expect_failure("graze pairs boxes.csv --backend wasm", 2, "no backend 'wasm'");
    expect_failure("graze pairs boxes.csv --repeat 0", 2, "--repeat takes");
    expect_failure("graze pairs boxes.csv --repeat 3x", 2, "--repeat takes");
    expect_failure("graze pairs boxes.csv --repeat 99999999999999999999", 2, "--repeat takes");
}

Test(program, names_the_file_and_line_of_bad_input)
{
    write_file("bad.csv", "x,y,r\n0,0,1\n0,0,-1\n");
    expect_failure("graze pairs boxes.csv bad.csv", 2, "graze: bad.csv:3: r is negative: -1\n");
    expect_failure("graze sweep - <bad.csv", 2, "standard input:3:");
    expect_failure("graze pairs absent.csv", 2, "absent.csv: cannot open");
    expect_failure("graze pairs .", 2, ".: cannot read");
    expect_failure("yes 2>/dev/null | graze pairs -", 2, "limit of 256 MiB");
}

Test(program, never_joins_digits_across_a_broken_character)
{
    expect_failure(
        "printf '\\377\\376x\\0,\\0y\\0,\\0r\\0\\n\\0001\\0\\0\\3302\\0,\\0002\\0,\\0003\\0' | "
        "graze pairs -",
        2, "standard input:2: x: '1?2'");
}

Test(program, reports_what_it_cannot_write)
{
    expect_failure("graze pairs boxes.csv >/dev/full", 1, "cannot write standard output");
    expect_failure("graze pairs boxes.csv --svg /dev/full", 1, "cannot write /dev/full");
    expect_failure("graze pairs boxes.csv --svg no/such.svg", 1, "cannot write no/such.svg");
}

Test(program, never_draws_over_a_scene)
{
    expect_failure("graze pairs --svg boxes.csv ball.csv", 2, "--svg takes");
    expect_failure("ln -s boxes.csv link; graze pairs boxes.csv --svg link", 2, "write over");
    expect_output("graze pairs boxes.csv", "a,b\n0,3\n1,2\n");
}
