/* Bounds, inflation, intersection and union. */
#include "tests/kernels/verbs.h"

#include <float.h>

typedef enum operation { BOUNDS, SWEPT_BOUNDS, INFLATE, INTERSECTION, UNION, OPERATIONS } operation;

typedef struct extent {
    double x0, y0, x1, y1;
} extent;

typedef struct request {
    operation which;
    graze_shapes a, b;
    graze_real by_x, by_y;
} request;

static const extent nothing = {INFINITY, INFINITY, -INFINITY, -INFINITY};

static bool is_empty(extent box) { return !(box.x0 <= box.x1 && box.y0 <= box.y1); }

static extent around(extent a, extent b)
{
    return (extent){fmin(a.x0, b.x0), fmin(a.y0, b.y0), fmax(a.x1, b.x1), fmax(a.y1, b.y1)};
}

static extent extent_at(const graze_shape *shape, int t)
{
    oracle_shape start = oracle_shape_of(shape), moved = t ? oracle_moved(&start, t) : start;
    extent box = nothing;
    for (uint32_t i = 0; i < moved.count; i++) {
        double x = (double)moved.vertex[i].x, y = (double)moved.vertex[i].y;
        double radius = (double)moved.radius;
        box = around(box, (extent){x - radius, y - radius, x + radius, y + radius});
    }
    return box;
}

static extent right_extent(const request *ask, uint32_t row)
{
    graze_shape first = shape_at(&ask->a, row % ask->a.count);
    graze_shape second = shape_at(&ask->b, row % ask->b.count);
    extent a = extent_at(&first, 0), b = extent_at(&second, 0);
    double x = from_real(ask->by_x), y = from_real(ask->by_y);
    switch (ask->which) {
    case BOUNDS: return a;
    case SWEPT_BOUNDS: return around(a, extent_at(&first, 1));
    case INFLATE: return (extent){a.x0 - x, a.y0 - y, a.x1 + x, a.y1 + y};
    case UNION: return around(a, b);
    default:
        return (extent){fmax(a.x0, b.x0), fmax(a.y0, b.y0), fmin(a.x1, b.x1), fmin(a.y1, b.y1)};
    }
}

/* Bounds that take arithmetic may be larger, by as much as boxes.h says. */
static double padding_allowed(const request *ask, uint32_t row)
{
    graze_shape shape = shape_at(&ask->a, row % ask->a.count);
    if (ask->which > SWEPT_BOUNDS || (ask->which == BOUNDS && shape.kind != GRAZE_CIRCLE)) return 0;
    extent box = right_extent(ask, row);
    double reach = fmax(fmax(-box.x0, box.x1), fmax(-box.y0, box.y1));
    double as_stated = (box.x1 - box.x0 + box.y1 - box.y0) * 0x1p-20 + 4 * FLT_EPSILON * reach;
    return FIXED_POINT ? 16 / REAL_UNIT : as_stated + 0x1p-59;
}

static graze_status run(const request *ask, uint8_t backend, const graze_box_columns *out)
{
    graze_options options = {.backend = backend, .swept = ask->which == SWEPT_BOUNDS};
    switch (ask->which) {
    case INFLATE: return graze_inflate(&ask->a, ask->by_x, ask->by_y, &options, out);
    case INTERSECTION: return graze_intersection(&ask->a, &ask->b, &options, out);
    case UNION: return graze_union(&ask->a, &ask->b, &options, out);
    default: return graze_bounds(&ask->a, &options, out);
    }
}

static bool covers(graze_real side, double right, double outward, double padding)
{
    if (padding == 0) return side == to_real(right);
    double spare = (from_real(side) - right) * outward;
    return spare >= 0 && spare <= padding;
}

static bool row_is(const graze_box_columns *out, uint32_t i, extent right, double padding)
{
    if (is_empty(right))
        return out->x0[i] == GRAZE_REAL_MAX && out->y0[i] == GRAZE_REAL_MAX &&
               out->x1[i] == -GRAZE_REAL_MAX && out->y1[i] == -GRAZE_REAL_MAX;
    return covers(out->x0[i], right.x0, -1, padding) && covers(out->y0[i], right.y0, -1, padding) &&
           covers(out->x1[i], right.x1, 1, padding) && covers(out->y1[i], right.y1, 1, padding);
}

static hit_row sides_at(const graze_box_columns *out, uint32_t i)
{
    return (hit_row){.outcome = GRAZE_HIT, out->x0[i], out->y0[i], out->x1[i], out->y1[i]};
}

static void check_row(const request *ask, const graze_box_columns *out, uint32_t i)
{
    graze_shape a = shape_at(&ask->a, i % ask->a.count), b = shape_at(&ask->b, i % ask->b.count);
    hit_row sides = sides_at(out, i);
    bool specified =
        oracle_in_range(&a) && oracle_in_range(&b) && !isnan(from_real(a.dx) + from_real(a.dy));
    const char *fault = judge_row(&sides);
    if (specified && !row_is(out, i, right_extent(ask, i), padding_allowed(ask, i)))
        fault = "the box is wrong";
    cr_assert_null(fault, "operation %d: %s\n  a: %s\n  b: %s\n  %.10g %.10g %.10g %.10g",
                   ask->which, fault, shape_text(&a).text, shape_text(&b).text,
                   from_real(out->x0[i]), from_real(out->y0[i]), from_real(out->x1[i]),
                   from_real(out->y1[i]));
}

static void check_request(const request *ask, uint32_t rows, uint32_t capacity)
{
    graze_status status = capacity < rows ? GRAZE_FULL : GRAZE_OK;
    graze_box_columns scalar = guarded_boxes(capacity), out = guarded_boxes(capacity);
    cr_assert_eq(run(ask, GRAZE_BACKEND_SCALAR, &scalar), status);
    for (uint32_t i = 0; i < capacity; i++) check_row(ask, &scalar, i);
    FOR_EACH_BACKEND(backend) {
        cr_assert_eq(run(ask, backend, &out), status);
        for (uint32_t i = 0; i < capacity; i++) {
            hit_row one = sides_at(&scalar, i), other = sides_at(&out, i);
            cr_assert(same_row(&one, &other), "operation %d differs on %s", ask->which,
                      graze_backend_name(backend));
        }
    }
}

static graze_shapes random_set(rng *random, uint32_t kind, uint32_t count)
{
    scatter where = {.spread = 6, .size = 10, .speed = 20, .whole = random_one_in(random, 2)};
    if (random_one_in(random, 3)) where.x = 7000;
    graze_shape *rows = random_shapes(random, kind, &where, count);
    for (uint32_t i = 0; i < count; i++)
        if (random_one_in(random, 6)) rows[i] = random_damage(random, rows[i]);
    return columns_of(kind, rows, count);
}

static request random_request(rng *random, operation which, uint32_t rows)
{
    static const uint32_t kinds[] = {GRAZE_BOX, GRAZE_CIRCLE, GRAZE_POINT, GRAZE_MIXED};
    uint32_t kind = which <= SWEPT_BOUNDS ? kinds[random_below(random, 4)] : GRAZE_BOX;
    uint32_t single = which >= INTERSECTION ? random_below(random, 3) : 0;
    request ask = {.which = which, .a = random_set(random, kind, single == 1 ? 1 : rows)};
    ask.b = which >= INTERSECTION ? random_set(random, kind, single == 2 ? 1 : rows) : ask.a;
    ask.by_x = graze_real_from_int(random_int(random, -3, 3));
    ask.by_y = graze_real_from_int(random_int(random, -3, 3));
    return ask;
}

Test(boxes, every_operation_at_every_length)
{
    rng random = {1};
    for (uint32_t i = 0; i < 3 * 70; i++)
        for (operation which = BOUNDS; which < OPERATIONS; which++) {
            size_t mark = guarded_mark();
            uint32_t rows = i % 70 < 67 ? i % 70 : 255 + i % 70 - 67;
            request ask = random_request(&random, which, rows);
            check_request(&ask, rows, i < 2 * 70 ? rows : random_below(&random, rows));
            guarded_release(mark);
        }
}

Test(boxes, the_output_may_be_the_input)
{
    rng random = {2};
    FOR_EACH_BACKEND(backend)
        for (operation which = BOUNDS; which < OPERATIONS; which++) {
            request ask = {which, random_set(&random, GRAZE_BOX, 301),
                           random_set(&random, GRAZE_BOX, 301), GRAZE_REAL(1), GRAZE_REAL(-1)};
            graze_box_columns apart = guarded_boxes(301);
            graze_box_columns own = {(graze_real *)ask.a.x0, (graze_real *)ask.a.y0,
                                     (graze_real *)ask.a.x1, (graze_real *)ask.a.y1, 301};
            cr_assert(run(&ask, backend, &apart) == GRAZE_OK &&
                      run(&ask, backend, &own) == GRAZE_OK);
            for (uint32_t i = 0; i < 301; i++) {
                hit_row one = sides_at(&apart, i), other = sides_at(&own, i);
                cr_assert(same_row(&one, &other), "operation %d, row %u", which, i);
            }
        }
}

Test(boxes, shrinking_too_far_gives_a_box_that_hits_nothing)
{
    graze_shape box = box_shape(0, 0, 64, 64), world = box_shape(-8000, -8000, 8000, 8000);
    graze_shapes one = graze_one(&box);
    graze_box_columns out = guarded_boxes(1);
    cr_assert_eq(graze_inflate(&one, GRAZE_REAL(10), GRAZE_REAL(-10), NULL, &out), GRAZE_OK);
    cr_assert(row_is(&out, 0, (extent){-10, 10, 74, 54}, 0));

    cr_assert_eq(graze_inflate(&one, GRAZE_REAL(-40), 0, NULL, &out), GRAZE_OK);
    box = (graze_shape){GRAZE_BOX, *out.x0, *out.y0, *out.x1, .y1 = *out.y1};
    for (verb which = OVERLAP; which < VERBS; which++)
        cr_assert_eq(answer(which, &world, &box, (graze_options){.touching = 1}).outcome, 0);

    cr_assert_eq(graze_inflate(&one, GRAZE_REAL_MAX, GRAZE_REAL_MAX, NULL, &out), GRAZE_OK);
    cr_assert(row_is(&out, 0, nothing, 0), "the empty box stays empty");
}

Test(boxes, errors_leave_the_output_alone)
{
    rng random = {3};
    graze_box_columns out = guarded_boxes(5), no_y1 = out;
    hit_row untouched = sides_at(&out, 0);
    no_y1.y1 = NULL;
    for (operation which = BOUNDS; which < OPERATIONS; which++) {
        graze_shapes boxes = random_set(&random, GRAZE_BOX, 5);
        request good = {which, boxes, boxes, 0, 0}, no_x0 = good, circles = good, fewer = good;
        no_x0.a.x0 = NULL, circles.a = random_set(&random, GRAZE_CIRCLE, 5), fewer.b.count = 4;
        cr_assert_eq(run(&good, 0, NULL), GRAZE_NULL_POINTER);
        cr_assert_eq(run(&good, 0, &no_y1), GRAZE_NULL_POINTER);
        cr_assert_eq(run(&no_x0, 0, &out), GRAZE_NULL_POINTER);
        cr_assert_eq(run(&good, GRAZE_BACKEND_WASM, &out), GRAZE_UNSUPPORTED);
        if (which >= INFLATE) cr_assert_eq(run(&circles, 0, &out), GRAZE_WRONG_KIND);
        if (which >= INTERSECTION) cr_assert_eq(run(&fewer, 0, &out), GRAZE_COUNT_MISMATCH);
        good.a.reserved[0] = &good;
        cr_assert_eq(run(&good, 0, &out), GRAZE_BAD_VALUE);
    }
    cr_assert_eq(graze_bounds(NULL, NULL, &out), GRAZE_NULL_POINTER);
    hit_row after = sides_at(&out, 0);
    cr_assert(same_row(&after, &untouched));
}
