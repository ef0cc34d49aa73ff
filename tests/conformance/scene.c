/* The scene recipe that conformance.h describes. */
#include "conformance.h"

uint32_t draw(trial *t, uint32_t limit)
{
    t->random ^= t->random << 13;
    t->random ^= t->random >> 17;
    t->random ^= t->random << 5;
    return t->random % limit;
}

graze_real real_of_steps(int32_t steps)
{
#ifdef GRAZE_FIXED
    return steps;
#else
    return (float)steps / UNIT;
#endif
}

int32_t roomy_side(const trial *t) { return t->count == SMALL_TIER ? 24 : 256; }

static int32_t span(trial *t, int32_t units, bool whole)
{
    int32_t steps = (int32_t)draw(t, (uint32_t)units * UNIT);
    return whole ? steps - steps % UNIT : steps;
}

static uint32_t count_kinds(const recipe *how)
{
    uint32_t count = 1;
    while (count < LENGTH(how->kinds) && how->kinds[count]) count++;
    return count;
}

/* A turn from a right triangle with whole sides, or by right angles alone if `whole`. */
static void draw_turn(trial *t, bool whole, graze_shape *shape)
{
    static const int32_t sides[][3] = {{1, 0, 1}, {3, 4, 5}, {12, 5, 13}, {8, 15, 17}};
    const int32_t *side = sides[draw(t, whole ? 1 : LENGTH(sides))];
    int32_t cosine = side[0] * UNIT / side[2];
    int32_t sine = side[1] * UNIT / side[2];
    for (uint32_t quarters = draw(t, 4); quarters > 0; quarters--) {
        int32_t turned = -sine;
        sine = cosine;
        cosine = turned;
    }
    shape->cosine = real_of_steps(cosine);
    shape->sine = real_of_steps(sine);
}

/* What x1 or y1 holds, given x0 and w, or y0 and h. */
static graze_real second_coordinate(uint32_t kind, int32_t first, int32_t size)
{
    switch (kind) {
    case GRAZE_SEGMENT:
    case GRAZE_CAPSULE: return real_of_steps(first + 2 * size - 8 * UNIT);
    case GRAZE_ROTATED_BOX: return real_of_steps(size / 2);
    case GRAZE_SPRITE: return real_of_steps(size < 2 * UNIT ? -UNIT : size / 4);
    default: return real_of_steps(first + size);
    }
}

graze_shape draw_shape(trial *t, const recipe *how, uint32_t row)
{
    graze_shape shape = {.kind = how->kinds[draw(t, count_kinds(how))]};
    bool whole = draw(t, 2) == 0;
    int32_t corner = (row % 2 ? how->far : 0) - how->side / 2;
    int32_t x = span(t, how->side, whole) + corner * UNIT;
    int32_t y = span(t, how->side, whole) + corner * UNIT;
    int32_t w = span(t, 8, whole);
    int32_t h = span(t, 8, whole);
    int32_t radius = span(t, 4, whole);
    shape.dx = real_of_steps(span(t, 16, whole) - 8 * UNIT);
    shape.dy = real_of_steps(span(t, 16, whole) - 8 * UNIT);
    int32_t sign = draw(t, 16) == 0 ? -1 : 1;

    shape.x0 = real_of_steps(x);
    shape.y0 = real_of_steps(y);
    shape.x1 = second_coordinate(shape.kind, x, sign * w);
    shape.y1 = second_coordinate(shape.kind, y, h);
    shape.radius = real_of_steps(sign * radius);
    if (shape.kind >= GRAZE_ROTATED_BOX) draw_turn(t, whole, &shape);
    if (shape.kind == GRAZE_POLYGON) shape.asset = draw(t, t->assets->outline_count);
    if (shape.kind == GRAZE_SPRITE) shape.asset = draw(t, t->assets->pixel_mask_count);
    return shape;
}

static bool turns(const recipe *how)
{
    for (uint32_t i = 0; i < LENGTH(how->kinds); i++)
        if (how->kinds[i] >= GRAZE_ROTATED_BOX) return true;
    return false;
}

graze_shapes draw_scene(trial *t, const recipe *how)
{
    uint32_t count = how->count;
    graze_shapes scene = {.count = count, .assets = t->assets};
    const graze_real **columns[] = {&scene.x0, &scene.y0, &scene.x1,     &scene.y1,  &scene.radius,
                                    &scene.dx, &scene.dy, &scene.cosine, &scene.sine};
    uint32_t column_count = LENGTH(columns) - (turns(how) ? 0 : 2);
    graze_real *reals = TAKE(t, graze_real, column_count * count);
    uint32_t *asset = turns(how) ? TAKE(t, uint32_t, count) : NULL;
    uint32_t *layer = TAKE(t, uint32_t, count);
    uint32_t *mask = TAKE(t, uint32_t, count);
    uint8_t *active = TAKE(t, uint8_t, count);
    uint8_t *kinds = TAKE(t, uint8_t, count);

    for (uint32_t row = 0; row < count; row++) {
        graze_shape s = draw_shape(t, how, row);
        graze_real fields[] = {s.x0, s.y0, s.x1, s.y1, s.radius, s.dx, s.dy, s.cosine, s.sine};
        for (uint32_t i = 0; i < column_count; i++) reals[i * count + row] = fields[i];
        if (asset) asset[row] = s.asset;
        kinds[row] = (uint8_t)s.kind;
        layer[row] = 1U << draw(t, 3);
        mask[row] = 7 - draw(t, 4);
        active[row] = draw(t, 16) != 0;
    }

    for (uint32_t i = 0; i < column_count; i++) *columns[i] = &reals[i * count];
    scene.kind = count_kinds(how) > 1 ? GRAZE_MIXED : how->kinds[0];
    scene.asset = asset;
    scene.layer = layer;
    scene.mask = mask;
    scene.active = active;
    scene.kinds = kinds;
    return scene;
}

graze_pairs draw_pairs(trial *t, uint32_t count, uint32_t a_count, uint32_t b_count)
{
    graze_pairs pairs = take_pairs(t, count);
    for (; pairs.count < count; pairs.count++) {
        pairs.a[pairs.count] = draw(t, a_count);
        pairs.b[pairs.count] = draw(t, b_count);
    }
    return pairs;
}

graze_real draw_about_zero(trial *t, int32_t units)
{
    return real_of_steps((int32_t)draw(t, 2 * (uint32_t)units * UNIT) - units * UNIT);
}
