#include "tests/convex/stage.h"

#include <stdio.h>
#include <stdlib.h>

uint32_t test_rounds(void)
{
    const char *text = getenv("GRAZE_ROUNDS");
    return text ? (uint32_t)strtoul(text, NULL, 10) : 1;
}

void add_point(drawing *points, double x, double y)
{
    points->x[points->count] = to_real(x);
    points->y[points->count++] = to_real(y);
}

drawing drawn(const char *text)
{
    drawing points = {.count = 0};
    for (char *rest; *text; text = rest) {
        double x = strtod(text, &rest);
        add_point(&points, x, strtod(rest, &rest));
    }
    return points;
}

const graze_outline *guarded_outline(const graze_real *x, const graze_real *y, uint32_t count)
{
    const graze_outline *outline = NULL;
    size_t size = GRAZE_OUTLINE_SIZE(count);
    graze_status status = graze_outline_init(guarded_alloc(size), size, x, y, count, &outline);
    cr_assert_eq(status, GRAZE_OK, "%s", graze_status_message(status));
    return outline;
}

stage *empty_stage(void)
{
    stage *on = guarded_alloc(sizeof *on);
    on->assets = (graze_assets){.outlines = on->outlines};
    return on;
}

uint32_t add_outline(stage *on, const drawing *points)
{
    uint32_t index = on->assets.outline_count++;
    on->drawings[index] = *points;
    on->outlines[index] = guarded_outline(points->x, points->y, points->count);
    return index;
}

/* Edges are taken in order of direction, and each of the first half comes back reversed. */
static drawing whole_drawing(rng *random)
{
    static const int edges[][2] = {{1, 0}, {4, 3}, {1, 1}, {1, 2}, {0, 1}, {-1, 1}, {-2, 1}};
    drawing points = {.count = 0};
    uint32_t chosen = 0;
    while (!(chosen & (chosen - 1))) {
        chosen = random_below(random, 128);
        chosen &= random_below(random, 128);
    }
    if (random_one_in(random, 6)) chosen |= 0x7D;
    int x = random_int(random, -2, 0), y = random_int(random, -3, 0);
    for (int k = 0; k < 14; k++) {
        if (!(chosen >> k % 7 & 1)) continue;
        add_point(&points, x, y);
        x += edges[k % 7][0] * (k < 7 ? 1 : -1);
        y += edges[k % 7][1] * (k < 7 ? 1 : -1);
    }
    if (points.count <= 6) points.count -= random_below(random, 2);
    return points;
}

/* Points of an ellipse. */
static drawing smooth_drawing(rng *random, double size)
{
    drawing points = {.count = 0};
    int count = random_one_in(random, 8) ? random_int(random, 9, 20) : random_int(random, 3, 8);
    double width = random_between(random, 0.2, 0.5) * size;
    double height = random_between(random, 0.2, 0.5) * size;
    if (count <= 4 && random_one_in(random, 3)) height = fmax(height / 4096, FIXED_POINT / 256.0);
    double x = random_one_in(random, 4) ? size / 2 : 0, way = random_one_in(random, 2) ? 1 : -1;
    for (int k = 0; k < count; k++) {
        double angle = way * 2 * M_PI * (k + random_between(random, 0, 0.6)) / count;
        add_point(&points, x + width * cos(angle), height * sin(angle));
    }
    return points;
}

stage *convex_stage(rng *random, const scatter *where)
{
    stage *on = empty_stage();
    while (on->assets.outline_count < STAGE_OUTLINES / 2) {
        drawing points = where->whole ? whole_drawing(random) : smooth_drawing(random, where->size);
        add_outline(on, &points);
    }
    return on;
}

graze_shape staged_shape(rng *random, const stage *on, uint32_t kind, const scatter *where)
{
    if (kind == GRAZE_MIXED) kind = (uint32_t)random_int(random, GRAZE_BOX, GRAZE_POLYGON);
    if (kind != GRAZE_POLYGON) return random_shape(random, kind, where);
    graze_shape shape = random_shape(random, GRAZE_ROTATED_BOX, where);
    shape.kind = GRAZE_POLYGON;
    shape.x1 = shape.y1 = 0;
    shape.asset = random_below(random, on->assets.outline_count);
    return shape;
}

graze_shapes staged_columns(const stage *on, uint32_t kind, const graze_shape *rows, uint32_t count)
{
    graze_shapes columns = columns_of(kind, rows, count);
    columns.assets = &on->assets;
    return columns;
}

oracle_shape staged_oracle(const stage *on, const graze_shape *shape)
{
    if (shape->kind != GRAZE_POLYGON) return oracle_shape_of(shape);
    const drawing *points = &on->drawings[shape->asset];
    return oracle_polygon(shape, points->x, points->y, points->count);
}

hit_row *agreed_answers(verb which, const graze_shapes *a, const graze_shapes *b, bool touching)
{
    hit_row *rows = guarded_alloc(a->count * sizeof *rows);
    verb form = gives_rows(which) ? which : (verb)(which + OVERLAP_BITS);
    size_t mark = guarded_mark();
    graze_hits out = agreed_output(form, a, b, touching);
    for (uint32_t i = 0; i < a->count; i++) rows[i] = answer_at(form, &out, i);
    guarded_release(mark);
    return rows;
}

hit_row staged_answer(const stage *on, verb which, graze_shape a, graze_shape b, bool touching)
{
    size_t mark = guarded_mark();
    graze_shapes first = graze_one(&a), second = graze_one(&b);
    first.assets = second.assets = &on->assets;
    hit_row row = *agreed_answers(which, &first, &second, touching);
    guarded_release(mark);
    return row;
}

void show_outline(const stage *on, const graze_shape *shape)
{
    if (shape->kind != GRAZE_POLYGON) return;
    const drawing *points = &on->drawings[shape->asset];
    fprintf(stderr, "outline %u:", shape->asset);
    for (uint32_t k = 0; k < points->count; k++)
        fprintf(stderr, " %.9g,%.9g", from_real(points->x[k]), from_real(points->y[k]));
    fprintf(stderr, "\n");
}

void refuse_fault(const char *fault, const stage *on, verb which, bool touching,
                  const graze_shape *a, const graze_shape *b, const hit_row *row)
{
    if (!fault) return;
    show_outline(on, a);
    show_outline(on, b);
    cr_expect_fail("%s%s: %s\n%s\n%s\n%s\n", name_of(which), touching ? ", touching" : "", fault,
                   shape_text(a).text, shape_text(b).text, hit_text(row).text);
}
