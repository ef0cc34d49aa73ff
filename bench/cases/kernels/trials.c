#include "trials.h"

#include <math.h>

enum { SWEEP_STEPS = 128 };

/* More than the gap can change in half of one of those steps. */
static const float clear_gap = 0.5F;

static graze_shape random_shape(uint64_t *seed, graze_kind kind, float x, float y, float speed)
{
    graze_shape shape = {.kind = kind, .x0 = x, .y0 = y, .x1 = x, .y1 = y};
    float half_width = bench_between(seed, 4, 8), half_height = bench_between(seed, 4, 8);
    if (kind == GRAZE_CIRCLE) {
        shape.radius = half_width;
    } else {
        shape.x0 -= half_width, shape.x1 += half_width;
        shape.y0 -= half_height, shape.y1 += half_height;
    }
    shape.dx = bench_between(seed, -speed, speed);
    shape.dy = bench_between(seed, -speed, speed);
    return shape;
}

/* The distance between two shapes at time t, negative inside. A circle is a rounded point. */
static float gap_at(const graze_shape *a, const graze_shape *b, float t)
{
    float dx = (a->dx - b->dx) * t, dy = (a->dy - b->dy) * t;
    float x = fmaxf(a->x0 + dx - b->x1, b->x0 - a->x1 - dx);
    float y = fmaxf(a->y0 + dy - b->y1, b->y0 - a->y1 - dy);
    return (x > 0 && y > 0 ? sqrtf(x * x + y * y) : fmaxf(x, y)) - a->radius - b->radius;
}

static bool is_clear(const graze_shape *a, const graze_shape *b, bool swept, bool hit)
{
    float gap = gap_at(a, b, 0);
    if (swept && gap < clear_gap) return false;
    for (int step = 1; swept && step <= SWEEP_STEPS; step++)
        gap = fminf(gap, gap_at(a, b, (float)step / SWEEP_STEPS));
    return hit ? gap < -clear_gap : gap > clear_gap;
}

static void make_pair(trials *t, uint32_t i, uint64_t *seed)
{
    bool swept = t->kernel.verb == VERB_SWEEP;
    float speed = swept ? 16 : 0;
    do {
        float x = bench_between(seed, -500, 500), y = bench_between(seed, -500, 500);
        t->pool_a[i] = random_shape(seed, t->kernel.a, x, y, speed);
        x += bench_between(seed, -24, 24);
        y += bench_between(seed, -24, 24);
        t->pool_b[i] = random_shape(seed, t->kernel.b, x, y, speed);
    } while (!is_clear(&t->pool_a[i], &t->pool_b[i], swept, i % 2));
}

static shape_columns make_columns(bench *b)
{
    shape_columns made;
    float **columns[] = {&made.x0, &made.y0, &made.x1, &made.y1, &made.radius, &made.dx, &made.dy};
    for (size_t k = 0; k < sizeof columns / sizeof *columns; k++)
        *columns[k] = bench_alloc(b, TRIALS, sizeof(float));
    return made;
}

trials *trials_make(bench *b, kernel_choice chosen, bool as_list)
{
    trials *t = bench_alloc(b, 1, sizeof *t);
    t->kernel = chosen;
    t->pool_a = bench_alloc(b, TRIALS, sizeof *t->pool_a);
    t->pool_b = bench_alloc(b, TRIALS, sizeof *t->pool_b);
    t->order = bench_alloc(b, TRIALS, sizeof *t->order);
    t->a = make_columns(b);
    t->b = make_columns(b);
    if (as_list) {
        graze_pairs *list = bench_alloc(b, 1, sizeof *list);
        *list = bench_pairs(b, TRIALS);
        list->count = TRIALS;
        t->list = list;
    }
    uint64_t seed = 1;
    for (uint32_t i = 0; i < TRIALS; i++) make_pair(t, i, &seed);
    return t;
}

static void permute(uint32_t *order, uint64_t *seed)
{
    for (uint32_t i = 0; i < TRIALS; i++) {
        uint32_t j = (uint32_t)(bench_random(seed) >> 32) % (i + 1);
        order[i] = order[j];
        order[j] = i;
    }
}

/* Writes only the columns that the kernel reads, to leave the cache to those. */
static void deal_side(const trials *t, const graze_shape *pool, const uint32_t *rows,
                      shape_columns to)
{
    for (uint32_t i = 0; i < TRIALS; i++) {
        const graze_shape *shape = &pool[t->order[i]];
        uint32_t row = rows ? rows[i] : i;
        to.x0[row] = shape->x0, to.y0[row] = shape->y0;
        if (shape->kind == GRAZE_CIRCLE) to.radius[row] = shape->radius;
        if (shape->kind == GRAZE_BOX) to.x1[row] = shape->x1, to.y1[row] = shape->y1;
        if (t->kernel.verb == VERB_SWEEP) to.dx[row] = shape->dx, to.dy[row] = shape->dy;
    }
}

static void shuffle(trials *t, uint32_t frame)
{
    uint64_t seed = frame;
    permute(t->order, &seed);
    if (t->list) {
        permute(t->list->a, &seed);
        permute(t->list->b, &seed);
    }
}

void trials_deal(trials *t, uint32_t frame)
{
    shuffle(t, frame);
    deal_side(t, t->pool_a, t->list ? t->list->a : NULL, t->a);
    deal_side(t, t->pool_b, t->list ? t->list->b : NULL, t->b);
}

static void deal_shapes(void *source, uint32_t frame, graze_shape *a, graze_shape *b)
{
    trials *t = source;
    shuffle(t, frame);
    for (uint32_t i = 0; i < TRIALS; i++) {
        a[t->list ? t->list->a[i] : i] = t->pool_a[t->order[i]];
        b[t->list ? t->list->b[i] : i] = t->pool_b[t->order[i]];
    }
}

pair_deck trials_deck(trials *t)
{
    return (pair_deck){t->kernel.verb, TRIALS, t, deal_shapes, .list = t->list};
}
