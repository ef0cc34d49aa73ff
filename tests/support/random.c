#include "tests/support/random.h"

#include "tests/support/guarded.h"
#include "tests/support/reals.h"

#include <string.h>

/* SplitMix64. */
uint64_t random_bits(rng *random)
{
    uint64_t z = random->state += 0x9e3779b97f4a7c15U;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
    return z ^ (z >> 31);
}

uint32_t random_below(rng *random, uint32_t limit)
{
    return (uint32_t)(((random_bits(random) >> 32) * limit) >> 32);
}

bool random_one_in(rng *random, uint32_t odds) { return random_below(random, odds) == 0; }

int32_t random_int(rng *random, int32_t low, int32_t high)
{
    return (int32_t)(low + (int64_t)random_below(random, (uint32_t)high - (uint32_t)low + 1));
}

double random_between(rng *random, double low, double high)
{
    return low + (high - low) * (double)(random_bits(random) >> 11) * 0x1p-53;
}

static double draw(rng *random, const scatter *where, double low, double high)
{
    if (where->whole) return random_int(random, (int32_t)low, (int32_t)high);
    return random_between(random, low, high);
}

static double draw_or_zero(rng *random, const scatter *where, double low, double high)
{
    return random_one_in(random, 12) ? 0 : draw(random, where, low, high);
}

static void turn(rng *random, const scatter *where, graze_shape *shape)
{
    double angle = where->whole ? random_below(random, 4) * M_PI_2 : draw(random, where, -4, 4);
    shape->cosine = to_real(where->whole ? round(cos(angle)) : cos(angle));
    shape->sine = to_real(where->whole ? round(sin(angle)) : sin(angle));
}

graze_shape random_shape(rng *random, uint32_t kind, const scatter *where)
{
    if (kind == GRAZE_MIXED) kind = (uint32_t)random_int(random, GRAZE_BOX, GRAZE_POINT);
    double x = where->x + draw(random, where, -where->spread, where->spread);
    double y = where->y + draw(random, where, -where->spread, where->spread);
    graze_shape shape = point_shape(x, y);
    shape.kind = kind;
    if (kind == GRAZE_BOX || kind == GRAZE_SEGMENT || kind == GRAZE_CAPSULE) {
        double least = kind == GRAZE_BOX ? 0 : -where->size;
        shape.x1 = to_real(x + draw_or_zero(random, where, least, where->size));
        shape.y1 = to_real(y + draw_or_zero(random, where, least, where->size));
    }
    if (kind == GRAZE_CIRCLE || kind == GRAZE_CAPSULE)
        shape.radius = to_real(draw_or_zero(random, where, 0, where->size / 2));
    if (kind == GRAZE_ROTATED_BOX) {
        shape.x1 = to_real(draw_or_zero(random, where, 0, where->size / 2));
        shape.y1 = to_real(draw_or_zero(random, where, 0, where->size / 2));
        turn(random, where, &shape);
    }
    if (random_one_in(random, 4)) return shape;
    shape.dx = to_real(draw_or_zero(random, where, -where->speed, where->speed));
    shape.dy = to_real(draw_or_zero(random, where, -where->speed, where->speed));
    return shape;
}

graze_shape *random_shapes(rng *random, uint32_t kind, const scatter *where, uint32_t count)
{
    graze_shape *rows = guarded_alloc(count * sizeof *rows);
    for (uint32_t i = 0; i < count; i++) rows[i] = random_shape(random, kind, where);
    return rows;
}

static uint32_t *random_layers(rng *random, uint32_t count)
{
    if (random_one_in(random, 4)) return NULL;
    uint32_t *layers = guarded_alloc(count * sizeof *layers);
    for (uint32_t i = 0; i < count; i++) layers[i] = (uint32_t)random_bits(random) & 0x80000101;
    return layers;
}

void add_filters(rng *random, graze_shapes *shapes)
{
    shapes->layer = random_layers(random, shapes->count);
    shapes->mask = random_layers(random, shapes->count);
    if (random_one_in(random, 2)) return;
    static const uint8_t flags[] = {0, 1, 2, 0x80};
    uint8_t *active = guarded_alloc(shapes->count);
    for (uint32_t i = 0; i < shapes->count; i++) active[i] = flags[random_below(random, 4)];
    shapes->active = active;
}

graze_real random_wild_real(rng *random)
{
    /* As floats these are NaNs, infinities, extremes and zeros; as Q16.16, the ends of the range.
     */
    static const uint32_t worst[] = {0x7fc00000, 0xffc00000, 0x7f800001, 0x7f800000, 0xff800000,
                                     0x7f7fffff, 0xff7fffff, 0x7fffffff, 0x80000000, 0x80000001,
                                     0x00000001, 0x00000000, 0xffffffff, 0x5f800000, 0x1f800000};
    uint32_t bits = (uint32_t)random_bits(random);
    if (!random_one_in(random, 3)) bits = worst[bits % (sizeof worst / sizeof *worst)];
    graze_real value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

graze_shape random_damage(rng *random, graze_shape shape)
{
    graze_real *fields[] = {&shape.x0, &shape.y0, &shape.x1,     &shape.y1,  &shape.radius,
                            &shape.dx, &shape.dy, &shape.cosine, &shape.sine};
    uint32_t field_count = shape.kind >= GRAZE_ROTATED_BOX ? 9 : 7;
    do {
        graze_real *field = fields[random_below(random, field_count)];
        *field = random_wild_real(random);
    } while (!random_one_in(random, 3));
    return shape;
}
