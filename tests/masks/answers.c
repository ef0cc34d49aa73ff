/* Asking the library about one pair, on every backend. */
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

typedef graze_status asker(const question *q, answer *out);

static answer ask(asker *call, graze_shape a, graze_shape b, bool touching)
{
    question q = {graze_one(&a), graze_one(&b), {.touching = touching}};
    q.a.assets = q.b.assets = test_assets();
    answer first = {.hit = {0}};
    FOR_EACH_BACKEND(backend) {
        answer next = {.hit = {0}};
        q.options.backend = backend;
        cr_assert_eq(call(&q, &next), GRAZE_OK);
        if (backend == graze_backend_at(0)) first = next;
        /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the bits are what must match */
        cr_assert(memcmp(&first.hit, &next.hit, sizeof next.hit) == 0,
                  "backends differ: " PAIR_FORMAT, PAIR_TEXT(0, a, b));
    }
    return first;
}

static graze_status ask_overlap(const question *q, answer *out)
{
    return graze_overlap_bits(&q->a, &q->b, NULL, &q->options, &out->bit, 1);
}

static graze_status ask_contains(const question *q, answer *out)
{
    return graze_contains_bits(&q->a, &q->b, NULL, &q->options, &out->bit, 1);
}

static graze_status ask_hit(const question *q, bool sweep, hit_row *row)
{
    uint8_t outcome = 0;
    graze_hits hits = {.outcome = &outcome,
                       .t = &row->t,
                       .nx = &row->nx,
                       .ny = &row->ny,
                       .depth = &row->depth,
                       .x = &row->x,
                       .y = &row->y,
                       .capacity = 1};
    graze_status status =
        (sweep ? graze_sweep : graze_contact)(&q->a, &q->b, NULL, &q->options, &hits);
    row->outcome = outcome;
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
    return graze_overlap_area(&q->a, &q->b, NULL, &q->options, &out->area, 1);
}

static graze_status ask_pixel(const question *q, answer *out)
{
    return graze_first_pixel(&q->a, &q->b, NULL, &q->options, &out->place.column, &out->place.row,
                             1);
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
