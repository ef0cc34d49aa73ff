/* The program on real scenes: each row it prints, and each near pair it leaves out, is judged. */
#include "tests/support/support.h"
#include "tests/tool/run.h"
#include "tools/scene.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

TestSuite(real_scenes, .init = enter_scratch_folder, .fini = leave_scratch_folder);

/* Generous bounds of a shape over its motion. */
typedef struct reach {
    double x0, y0, x1, y1;
    uint32_t index;
} reach;

typedef struct trial {
    scene_file scene;
    const char *verb;
    bool touching;
    hit_row *rows;
    uint32_t row_count;
} trial;

static oracle_shape oracle_of(const scene_file *scene, uint32_t index)
{
    graze_shape shape = shape_at(&scene->shapes, index);
    if (shape.kind != GRAZE_POLYGON) return oracle_shape_of(&shape);

    const scene_point *corners;
    uint32_t count = scene_file_corners(scene, index, &corners);
    graze_real x[ORACLE_MAX_VERTICES], y[ORACLE_MAX_VERTICES];
    for (uint32_t i = 0; i < count; i++) {
        x[i] = corners[i].x;
        y[i] = corners[i].y;
    }
    graze_shape unplaced = {.kind = GRAZE_POLYGON, .dx = shape.dx, .dy = shape.dy};
    return oracle_polygon(&unplaced, x, y, count);
}

static int by_pair(const void *first, const void *second)
{
    const hit_row *p = first, *q = second;
    return p->a != q->a ? (p->a > q->a) - (p->a < q->a) : (p->b > q->b) - (p->b < q->b);
}

static int by_left_edge(const void *first, const void *second)
{
    const reach *p = first, *q = second;
    return (p->x0 > q->x0) - (p->x0 < q->x0);
}

static hit_row parse_row(char *line, const char *verb)
{
    double cell[7] = {0};
    for (int i = 0; i < 7 && (i == 0 || *line++ == ','); i++) cell[i] = strtod(line, &line);
    hit_row row = {.a = (uint32_t)cell[0], .b = (uint32_t)cell[1], .outcome = GRAZE_HIT};
    graze_real *contact[] = {&row.nx, &row.ny, &row.depth, &row.x, &row.y};
    graze_real *sweep[] = {&row.t, &row.nx, &row.ny, &row.x, &row.y};
    for (int i = 0; i < 5; i++)
        *(strcmp(verb, "sweep") == 0 ? sweep : contact)[i] = to_real(cell[2 + i]);
    return row;
}

static void run_program(trial *test)
{
    char command[99];
    snprintf(command, sizeof command, "graze %s %s \"$SCENE\"", test->verb,
             test->touching ? "--touching" : "");
    outcome got = run(command);
    cr_assert_eq(got.status, 0, "%s", got.err);
    test->row_count = count_of(got.out, "\n") - 1;
    test->rows = calloc(test->row_count + 1, sizeof(hit_row));
    char *line = strchr(got.out, '\n');
    for (uint32_t i = 0; i < test->row_count; i++, line = strchr(line + 1, '\n')) {
        test->rows[i] = parse_row(line + 1, test->verb);
        if (i && by_pair(&test->rows[i - 1], &test->rows[i]) >= 0)
            cr_assert_fail("row %u is out of order", i);
    }
}

/* The table has no column that tells a sweep that starts inside, so either reading may pass. */
static const char *judge_printed_sweep(const oracle_shape *a, const oracle_shape *b,
                                       judge_rules rules, hit_row row)
{
    if (row.outcome == GRAZE_HIT && row.t == 0) {
        hit_row inside = row;
        inside.outcome = GRAZE_STARTED_INSIDE;
        inside.depth = to_real(fmax(0, (double)oracle_depth(a, b)));
        if (!judge_sweep(a, b, rules, &inside)) return NULL;
    }
    return judge_sweep(a, b, rules, &row);
}

/* True if the program printed the pair. */
static bool judge_pair(const trial *test, uint32_t first, uint32_t second)
{
    hit_row key = {.a = first < second ? first : second, .b = first < second ? second : first};
    const hit_row *printed = bsearch(&key, test->rows, test->row_count, sizeof key, by_pair);
    hit_row row = printed ? *printed : (hit_row){0};
    oracle_shape a = oracle_of(&test->scene, key.a), b = oracle_of(&test->scene, key.b);
    judge_rules rules = {.touching = test->touching};

    const char *fault = strcmp(test->verb, "pairs") == 0 ? judge_overlap(&a, &b, rules, printed)
                        : strcmp(test->verb, "contacts") == 0
                            ? judge_contact(&a, &b, rules, &row)
                            : judge_printed_sweep(&a, &b, rules, row);
    if (fault)
        cr_expect_fail("%s %u,%u: %s\n%s", test->verb, key.a, key.b, fault, hit_text(&row).text);
    return printed;
}

static reach reach_of(const scene_file *scene, uint32_t index)
{
    oracle_shape shape = oracle_of(scene, index);
    reach box = {INFINITY, INFINITY, -INFINITY, -INFINITY, index};
    double margin = (double)shape.radius + 0.05;
    for (uint32_t i = 0; i < 2 * shape.count; i++) {
        double x = (double)(shape.vertex[i / 2].x + shape.motion.x * (i % 2));
        double y = (double)(shape.vertex[i / 2].y + shape.motion.y * (i % 2));
        box = (reach){fmin(box.x0, x - margin), fmin(box.y0, y - margin), fmax(box.x1, x + margin),
                      fmax(box.y1, y + margin), index};
    }
    return box;
}

static void judge_near_pairs(const trial *test)
{
    uint32_t count = test->scene.shapes.count, printed = 0;
    reach *boxes = calloc(count, sizeof *boxes);
    for (uint32_t i = 0; i < count; i++) boxes[i] = reach_of(&test->scene, i);
    qsort(boxes, count, sizeof *boxes, by_left_edge);
    for (const reach *p = boxes; p < boxes + count; p++)
        for (const reach *q = p + 1; q < boxes + count && q->x0 <= p->x1; q++)
            if (q->y0 <= p->y1 && p->y0 <= q->y1) printed += judge_pair(test, p->index, q->index);
    cr_expect_eq(printed, test->row_count, "%s printed pairs that are far apart", test->verb);
    free(boxes);
}

/* Returns the number of rows printed. */
static uint32_t judge_program(const char *file, const char *verb, bool touching)
{
    const char *folder = getenv("GRAZE_DATA");
    if (!folder || !*folder) cr_skip_test("GRAZE_DATA is not set");
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, file);
    setenv("SCENE", path, 1);

    trial test = {.verb = verb, .touching = touching};
    scene_error error;
    bool ok = scene_file_read(path, &test.scene, &error);
    cr_assert(ok, "%s:%u: %s", path, error.line, error.cause);
    run_program(&test);
    judge_near_pairs(&test);
    free(test.rows);
    scene_file_free(&test.scene);
    return test.row_count;
}

/* Many shapes of a simulated frame rest within rounding of each other, so counts have a range. */
static void judge_scene(const char *file, uint32_t least, uint32_t most)
{
    uint32_t pairs = judge_program(file, "pairs", false);
    cr_expect(pairs >= least && pairs <= most, "%s has %u pairs", file, pairs);
    cr_expect_eq(judge_program(file, "contacts", false), pairs);
    cr_expect_geq(judge_program(file, "sweep", false), pairs);
}

Test(real_scenes, county_borders)
{
    if (FIXED_POINT) cr_skip_test("the borders lie beyond the range of fixed point");
    judge_scene("county-borders.csv", 2903, 2903);
    cr_expect_eq(judge_program("county-borders.csv", "pairs", true), 48097);
}

Test(real_scenes, spinner_simple) { judge_scene("spinner-simple.csv", 18633, 19003); }
Test(real_scenes, spinner)
{
    if (!HAS_CONVEX) cr_skip_test("this build has no polygons");
    judge_scene("spinner.csv", 15132, 15525);
}
Test(real_scenes, rain)
{
    if (!HAS_CONVEX) cr_skip_test("this build has no polygons");
    judge_scene("rain.csv", 34676, 37920);
}
