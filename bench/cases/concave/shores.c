#include "shores.h"

#include <math.h>

static const float whole_turn = 6.2831853F;

typedef struct spot {
    float x, y;
} spot;

static spot polar(float radius, float angle)
{
    return (spot){radius * cosf(angle), radius * sinf(angle)};
}

typedef spot design(uint64_t *seed, uint32_t k, uint32_t count);

static spot star(uint64_t *seed, uint32_t k, uint32_t count)
{
    float radius = 2.4F * (float)count - (k % 2 ? bench_between(seed, 10, 24) : 0);
    return polar(radius, whole_turn * ((float)k + bench_between(seed, 0, 0.3F)) / (float)count);
}

static spot cave(uint64_t *seed, uint32_t k, uint32_t count)
{
    float angle = whole_turn * (float)k / (float)count;
    float bays = 0.25F * sinf(3 * angle) + 0.12F * sinf(7 * angle + 1);
    return polar(1.8F * (float)count * (1 + bays) + bench_between(seed, -4, 4), angle);
}

/* An arm 20 wide, with 30 between its turns. */
static spot spiral(uint64_t *seed, uint32_t k, uint32_t count)
{
    uint32_t step = k < count / 2 ? k : count - 1 - k;
    float angle = sqrtf(16 + 4 * (float)step);
    return polar(8 * angle + (k < count / 2 ? 10.0F : -10.0F) + bench_between(seed, -1, 1), angle);
}

/* Teeth 12 wide, with 24 between them. */
static spot comb(uint64_t *seed, uint32_t k, uint32_t count)
{
    uint32_t tooth = k / 4;
    float x = 36 * (float)tooth + (k % 4 < 2 ? 0.0F : 12.0F) - 4.5F * (float)count;
    if (k == 0 || k == count - 1) return (spot){x, -20};
    return (spot){x, k % 4 % 3 ? bench_between(seed, 20, 40) : 0};
}

static const graze_outline *draw_outline(bench *b, uint64_t *seed, design draw, shore_choice choice)
{
    float x[GRAZE_MAX_OUTLINE_POINTS], y[GRAZE_MAX_OUTLINE_POINTS];
    for (uint32_t k = 0; k < choice.points; k++) {
        spot point = draw(seed, k, choice.points);
        x[k] = choice.zoom * point.x, y[k] = choice.zoom * point.y;
    }
    const graze_outline *outline;
    size_t bytes = graze_outline_size(choice.points);
    bench_ok(graze_outline_init(bench_alloc(b, 1, bytes), bytes, x, y, choice.points, &outline));
    return outline;
}

static graze_shape random_polygon(uint64_t *seed)
{
    spot turn = polar(1, bench_between(seed, 0, whole_turn));
    graze_shape polygon = {GRAZE_POLYGON, .cosine = turn.x, .sine = turn.y};
    polygon.x0 = bench_between(seed, -500, 500);
    polygon.y0 = bench_between(seed, -500, 500);
    polygon.asset = (uint32_t)(bench_random(seed) % SHORE_OUTLINES);
    return polygon;
}

/* That far outside some edge of a polygon. */
static spot off_shore(uint64_t *seed, const shores *s, const graze_shape *polygon, float distance)
{
    const graze_shapes *points = &s->points[polygon->asset];
    uint32_t from = (uint32_t)(bench_random(seed) % points->count), to = (from + 1) % points->count;
    spot edge = {points->x0[to] - points->x0[from], points->y0[to] - points->y0[from]};
    float along = bench_between(seed, 0, 1), out = distance / hypotf(edge.x, edge.y);
    spot own = {points->x0[from] + along * edge.x + out * edge.y,
                points->y0[from] + along * edge.y - out * edge.x};
    return (spot){polygon->x0 + polygon->cosine * own.x - polygon->sine * own.y,
                  polygon->y0 + polygon->sine * own.x + polygon->cosine * own.y};
}

static graze_shape random_visitor(uint64_t *seed, const shores *s, const graze_shape *polygon)
{
    float size = bench_between(seed, 4, 8);
    spot at = off_shore(seed, s, polygon, size * bench_between(seed, 0, s->choice.swept ? 6 : 3));
    spot arm = polar(size, bench_between(seed, 0, whole_turn));
    spot motion = polar(s->choice.swept ? 48 : 0, bench_between(seed, 0, whole_turn));
    graze_shape shape = {s->choice.kind, at.x, at.y, .dx = motion.x, .dy = motion.y};
    if (shape.kind == GRAZE_CIRCLE) shape.radius = size;
    if (shape.kind == GRAZE_BOX)
        shape = graze_box(at.x - size, at.y - size, at.x + size, at.y + size);
    if (shape.kind == GRAZE_CAPSULE)
        shape = (graze_shape){GRAZE_CAPSULE, at.x - arm.x, at.y - arm.y,
                              at.x + arm.x,  at.y + arm.y, .radius = size / 2};
    return shape;
}

static graze_hit try_pair(const shores *s, bool swept, const graze_shape *a, const graze_shape *b)
{
    graze_shapes one = graze_one(a), other = graze_one(b);
    one.assets = other.assets = &s->assets;
    uint8_t outcome;
    float t;
    graze_hits out = {.outcome = &outcome, .t = &t, .capacity = 1};
    bench_ok((swept ? graze_sweep : graze_contact)(&one, &other, NULL, NULL, &out));
    return (graze_hit){.outcome = outcome, .t = t};
}

static graze_shape nudged(graze_shape shape, float x, float y)
{
    shape.x0 += x, shape.y0 += y, shape.x1 += x, shape.y1 += y;
    return shape;
}

/* Comes from afar, and stops within 8 of where it first touches. Its place is rounded, so that it
 * is the same for a library that rounds the sweep otherwise. */
static graze_shape random_neighbour(uint64_t *seed, const shores *s, const graze_shape *polygon)
{
    graze_shape shape = random_polygon(seed);
    float afar = 12 * (float)s->choice.points, angle = bench_between(seed, 0, whole_turn);
    spot way = polar(afar, angle);
    shape.x0 = polygon->x0 - way.x, shape.y0 = polygon->y0 - way.y;
    shape.dx = way.x, shape.dy = way.y;
    way = polar(roundf(afar * try_pair(s, true, &shape, polygon).t) + bench_between(seed, -8, 8),
                angle);
    shape.dx = shape.dy = 0;
    return nudged(shape, way.x, way.y);
}

/* Whether the outcome stays as wanted when a is nudged each way, so that a baseline's skin and
 * rounding cannot change it. */
static bool is_clearly(const shores *s, graze_shape a, const graze_shape *b, uint32_t wanted)
{
    for (int k = 0; k < 4; k++) {
        graze_shape moved = nudged(a, k % 2 ? 0.4F : -0.4F, k / 2 ? 0.4F : -0.4F);
        if (try_pair(s, s->choice.swept, &moved, b).outcome != wanted) return false;
    }
    return true;
}

shores *shores_make(bench *b, shore_choice choice)
{
    static design *const designs[] = {star, cave, spiral, comb};
    shores *s = bench_alloc(b, 1, sizeof *s);
    uint64_t seed = 1;
    s->choice = choice;
    s->a = bench_alloc(b, 4 * (size_t)choice.pairs, sizeof *s->a), s->b = s->a + choice.pairs;
    s->pool_a = s->b + choice.pairs, s->pool_b = s->pool_a + choice.pairs;
    for (int k = 0; k < SHORE_OUTLINES; k++) {
        s->outlines[k] = draw_outline(b, &seed, designs[k % 4], choice);
        bench_ok(graze_outline_points(s->outlines[k], &s->points[k]));
    }
    s->assets = (graze_assets){.outlines = s->outlines, .outline_count = SHORE_OUTLINES};
    for (uint32_t i = 0; i < choice.pairs; i++) do {
            s->pool_b[i] = random_polygon(&seed);
            s->pool_a[i] = (choice.kind == GRAZE_POLYGON ? random_neighbour
                                                         : random_visitor)(&seed, s, &s->pool_b[i]);
        } while (!is_clearly(s, s->pool_a[i], &s->pool_b[i], i % 2 ? GRAZE_HIT : GRAZE_MISS));
    return s;
}

void shores_deal(shores *s, uint32_t frame)
{
    uint64_t seed = frame;
    for (uint32_t i = 0; i < s->choice.pairs; i++) {
        uint32_t j = (uint32_t)(bench_random(&seed) >> 32) % (i + 1);
        s->a[i] = s->a[j], s->b[i] = s->b[j];
        s->a[j] = s->pool_a[i], s->b[j] = s->pool_b[i];
    }
}
