/* No shape can crash a call, change the results of others, or put a NaN in an output. */
#include "tests/kernels/verbs.h"

enum { COUNT = 203 };

static const scatter crowd = {.spread = 4, .size = 10, .speed = 8};

static bool moves_by_nan(const graze_shape *shape)
{
    return isnan(from_real(shape->dx)) || isnan(from_real(shape->dy));
}

static bool is_bad(const graze_shape *shape, bool in_motion)
{
    return oracle_shape_of(shape).count == 0 || (in_motion && moves_by_nan(shape));
}

static graze_shapes damaged_set(rng *random, uint32_t kind)
{
    graze_shape *rows = random_shapes(random, kind, &crowd, COUNT);
    for (uint32_t i = 0; i < COUNT; i++) {
        if (random_one_in(random, 2)) rows[i] = random_damage(random, rows[i]);
        if (kind == GRAZE_MIXED && random_one_in(random, 16))
            rows[i].kind = (uint32_t)random_int(random, GRAZE_SPRITE + 1, GRAZE_MIXED);
    }
    return columns_of(kind, rows, COUNT);
}

static void check_row(verb which, graze_shape a, graze_shape b, bool touching, hit_row row)
{
    const char *fault = judge_row(&row);
    if ((is_bad(&a, which == SWEEP) || is_bad(&b, which == SWEEP)) && row.outcome != GRAZE_MISS)
        fault = "a bad shape hits";
    cr_assert_null(fault, "%s: %s\n  a: %s\n  b: %s\n  %s", name_of(which), fault,
                   shape_text(&a).text, shape_text(&b).text, hit_text(&row).text);
    if (oracle_in_range(&a) && oracle_in_range(&b) && !moves_by_nan(&a) && !moves_by_nan(&b))
        assert_right(which, &a, &b, (judge_rules){.touching = touching}, &row);
}

static void check_verb(verb which, const graze_shapes *a, const graze_shapes *b, bool touching)
{
    graze_hits out = agreed_output(which, a, b, touching);
    for (uint32_t i = 0; i < COUNT; i++)
        check_row(which, shape_at(a, i), shape_at(b, i), touching, answer_at(which, &out, i));
}

static const uint32_t kinds[] = {GRAZE_BOX, GRAZE_CIRCLE, GRAZE_POINT, GRAZE_MIXED};

Test(bad_shapes, hit_nothing_and_harm_nothing)
{
    rng random = {5};
    for (int i = 0; i < 16 * 8; i++) {
        size_t mark = guarded_mark();
        graze_shapes a = damaged_set(&random, kinds[i % 4]);
        graze_shapes b = damaged_set(&random, kinds[i / 4 % 4]);
        for (verb which = OVERLAP; which <= SWEEP; which++) check_verb(which, &a, &b, i / 16 % 2);
        guarded_release(mark);
    }
}

static graze_indices listing_of(const graze_shapes *shapes, uint8_t backend, uint32_t capacity)
{
    graze_indices out = {guarded_alloc(capacity * sizeof(uint32_t)), .capacity = capacity};
    graze_status status = graze_find_bad(shapes, &(graze_options){.backend = backend}, &out);
    cr_assert_eq(status, out.total > capacity ? GRAZE_FULL : GRAZE_OK);
    cr_assert_eq(out.count, out.total < capacity ? out.total : capacity);
    return out;
}

/* A shape that is out of range may be listed or not. */
static void check_listing(const graze_shapes *shapes, uint8_t backend, uint32_t little_room)
{
    graze_indices all = listing_of(shapes, backend, shapes->count);
    uint32_t next = 0;
    for (uint32_t i = 0; i < shapes->count; i++) {
        graze_shape shape = shape_at(shapes, i);
        bool listed = next < all.count && all.index[next] == i, bad = is_bad(&shape, true);
        cr_assert(listed == bad || (listed && !oracle_in_range(&shape)), "%s",
                  shape_text(&shape).text);
        next += listed;
    }
    graze_indices some = listing_of(shapes, backend, little_room);
    cr_assert(next == all.total && some.total == all.total);
    for (uint32_t k = 0; k < some.count; k++) cr_assert_eq(some.index[k], all.index[k]);
}

Test(bad_shapes, are_listed_in_order)
{
    rng random = {6};
    for (uint32_t count = 0; count <= COUNT; count++) {
        size_t mark = guarded_mark();
        graze_shapes all = damaged_set(&random, kinds[random_below(&random, 4)]);
        graze_shapes last = slice_of(&all, COUNT - count, count);
        FOR_EACH_BACKEND(backend) check_listing(&last, backend, random_below(&random, 8));
        guarded_release(mark);
    }
}

Test(bad_shapes, a_gap_in_a_mixed_set_hits_nothing)
{
    graze_shape rows[] = {box_shape(0, 0, 2, 2), box_shape(0, 0, 2, 2), circle_shape(1, 1, 1)};
    rows[1].kind = GRAZE_NO_SHAPE;
    graze_shapes set = columns_of(GRAZE_MIXED, rows, 3), all = graze_one(&rows[0]);
    cr_assert_eq(listing_of(&set, GRAZE_BACKEND_BEST, 3).total, 0, "a gap is not bad");
    graze_pairs out = guarded_pairs(3);
    cr_assert_eq(graze_overlap(&set, &all, NULL, NULL, &out), GRAZE_OK);
    cr_assert(out.count == 2 && out.a[0] == 0 && out.a[1] == 2);
}
