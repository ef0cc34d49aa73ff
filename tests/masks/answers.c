/* Asking the library about one pair, on every backend, as sets of one and in a batch. */
#include "model.h"

#include <string.h>

typedef struct question {
    graze_shapes a, b;
    graze_options options;
} question;

typedef union answer {
    uint32_t bit;
    hit_row hit;
    graze_real area;
    pixel place;
} answer;

/* Gives the first row. */
typedef graze_status asker(const question *q, answer *out);

static answer ask(asker *call, graze_shape a, graze_shape b, bool touching)
{
    size_t mark = guarded_mark();
    question alone = {graze_one(&a), graze_one(&b), {.touching = touching}};
    alone.a.assets = alone.b.assets = test_assets();
    question batch = {twice(&alone.a), twice(&alone.b), alone.options};
    answer first = {.hit = {0}};
    cr_assert_eq(call(&alone, &first), GRAZE_OK);
    FOR_EACH_BACKEND(backend) {
        answer next = {.hit = {0}};
        batch.options.backend = backend;
        cr_assert_eq(call(&batch, &next), GRAZE_OK);
        /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the bits are what must match */
        cr_assert(memcmp(&first.hit, &next.hit, sizeof next.hit) == 0,
                  "a batch on %s differs: " PAIR_FORMAT, graze_backend_name(backend),
                  PAIR_TEXT(0, a, b));
    }
    guarded_release(mark);
    return first;
}

static graze_status ask_bit(const question *q, bool contains, uint32_t *bit)
{
    graze_status status = (contains ? graze_contains_bits
                                    : graze_overlap_bits)(&q->a, &q->b, NULL, &q->options, bit, 1);
    *bit &= 1;
    return status;
}

static graze_status ask_overlap(const question *q, answer *out)
{
    return ask_bit(q, false, &out->bit);
}

static graze_status ask_contains(const question *q, answer *out)
{
    return ask_bit(q, true, &out->bit);
}

static graze_status ask_hit(const question *q, bool sweep, hit_row *row)
{
    graze_hits hits = guarded_hits(q->a.count);
    graze_status status =
        (sweep ? graze_sweep : graze_contact)(&q->a, &q->b, NULL, &q->options, &hits);
    *row = hit_at(&hits, 0);
    return status;
}

static graze_status ask_contact(const question *q, answer *out)
{
    return ask_hit(q, false, &out->hit);
}
static graze_status ask_sweep(const question *q, answer *out)
{
    return ask_hit(q, true, &out->hit);
}

static graze_status ask_area(const question *q, answer *out)
{
    graze_real area[2] = {0};
    graze_status status = graze_overlap_area(&q->a, &q->b, NULL, &q->options, area, 2);
    out->area = area[0];
    return status;
}

static graze_status ask_pixel(const question *q, answer *out)
{
    int32_t column[2] = {0}, row[2] = {0};
    graze_status status = graze_first_pixel(&q->a, &q->b, NULL, &q->options, column, row, 2);
    out->place = (pixel){column[0], row[0]};
    return status;
}

bool overlaps(graze_shape a, graze_shape b, bool touching)
{
    return ask(ask_overlap, a, b, touching).bit;
}
bool contains(graze_shape a, graze_shape b) { return ask(ask_contains, a, b, false).bit; }
hit_row contact_of(graze_shape a, graze_shape b, bool touching)
{
    return ask(ask_contact, a, b, touching).hit;
}
hit_row sweep_of(graze_shape a, graze_shape b, bool touching)
{
    return ask(ask_sweep, a, b, touching).hit;
}
double area_of(graze_shape sprite, graze_shape other)
{
    return from_real(ask(ask_area, sprite, other, false).area);
}
pixel first_pixel_of(graze_shape sprite, graze_shape point)
{
    return ask(ask_pixel, sprite, point, false).place;
}
