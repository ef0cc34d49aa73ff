#include "duels.h"

#include <math.h>

static const float full_turn = 6.2831853F;

static const graze_outline *random_outline(bench *b, uint64_t *seed)
{
    float x[8], y[8], size = bench_between(seed, 7, 11);
    uint32_t count = (uint32_t)(3 + bench_random(seed) % 6);
    for (uint32_t k = 0; k < count; k++) {
        float angle = full_turn * ((float)k + bench_between(seed, 0, 0.3F)) / (float)count;
        x[k] = size * cosf(angle), y[k] = size * sinf(angle);
    }
    const graze_outline *outline;
    size_t bytes = graze_outline_size(count);
    bench_ok(graze_outline_init(bench_alloc(b, 1, bytes), bytes, x, y, count, &outline));
    return outline;
}

static graze_shape random_shape(uint64_t *seed, graze_kind kind, float x, float y, float speed)
{
    float angle = bench_between(seed, 0, full_turn);
    graze_shape shape = {kind, x, y, .cosine = cosf(angle), .sine = sinf(angle)};
    shape.x1 = bench_between(seed, 4, 8);
    shape.y1 = bench_between(seed, 4, 8);
    if (kind == GRAZE_CIRCLE) shape.radius = shape.x1;
    if (kind == GRAZE_CAPSULE) {
        shape.radius = shape.y1 / 2;
        shape.y1 = y + 2 * shape.x1 * shape.sine, shape.x1 = x + 2 * shape.x1 * shape.cosine;
    }
    if (kind == GRAZE_BOX) shape.x1 = x + 2 * shape.x1, shape.y1 = y + 2 * shape.y1;
    if (kind == GRAZE_SEGMENT) shape.x1 = x + 24 * shape.cosine, shape.y1 = y + 24 * shape.sine;
    shape.asset = (uint32_t)(bench_random(seed) % DUEL_OUTLINES);
    shape.dx = bench_between(seed, -speed, speed);
    shape.dy = bench_between(seed, -speed, speed);
    return shape;
}

/* Whether the outcome stays as wanted when a is nudged each way, so that a baseline's skin and
 * rounding cannot change it. */
static bool is_clearly(const duels *d, const graze_shape *a, const graze_shape *b, uint8_t wanted)
{
    for (int k = 0; k < 4; k++) {
        graze_shape nudged = *a;
        const float x = k % 2 ? 0.4F : -0.4F, y = k / 2 ? 0.4F : -0.4F;
        nudged.x0 += x, nudged.y0 += y;
        if (a->kind == GRAZE_BOX || a->kind == GRAZE_SEGMENT || a->kind == GRAZE_CAPSULE)
            nudged.x1 += x, nudged.y1 += y;
        graze_shapes one = graze_one(&nudged), other = graze_one(b);
        one.assets = other.assets = &d->assets;
        uint8_t outcome;
        graze_hits out = {.outcome = &outcome, .capacity = 1};
        bench_ok((d->choice.verb == VERB_SWEEP ? graze_sweep : graze_contact)(&one, &other, NULL,
                                                                              NULL, &out));
        if (outcome != wanted) return false;
    }
    return true;
}

duels *duels_make(bench *b, duel_choice choice)
{
    duels *d = bench_alloc(b, 1, sizeof *d);
    uint64_t seed = 1;
    d->choice = choice;
    for (int k = 0; k < DUEL_OUTLINES; k++) {
        d->outlines[k] = random_outline(b, &seed);
        bench_ok(graze_outline_points(d->outlines[k], &d->corners[k]));
    }
    d->assets = (graze_assets){.outlines = d->outlines, .outline_count = DUEL_OUTLINES};
    float speed = choice.verb == VERB_SWEEP ? 16 : 0;
    for (uint32_t i = 0; i < DUELS; i++) do {
            float x = bench_between(&seed, -500, 500), y = bench_between(&seed, -500, 500);
            d->pool_a[i] = random_shape(&seed, choice.a, x, y, speed);
            x += bench_between(&seed, -24, 24);
            y += bench_between(&seed, -24, 24);
            d->pool_b[i] = random_shape(&seed, choice.b, x, y, speed);
            if (choice.upright)
                d->pool_a[i].cosine = d->pool_a[i].sine = d->pool_b[i].cosine = d->pool_b[i].sine =
                    0;
        } while (!is_clearly(d, &d->pool_a[i], &d->pool_b[i], i % 2 ? GRAZE_HIT : GRAZE_MISS));
    return d;
}

static void deal_shapes(void *source, uint32_t frame, graze_shape *a, graze_shape *b)
{
    const duels *d = source;
    uint64_t seed = frame;
    for (uint32_t i = 0; i < DUELS; i++) {
        uint32_t j = (uint32_t)(bench_random(&seed) >> 32) % (i + 1);
        a[i] = a[j], b[i] = b[j];
        a[j] = d->pool_a[i], b[j] = d->pool_b[i];
    }
}

void duels_deal(duels *d, uint32_t frame) { deal_shapes(d, frame, d->a, d->b); }

pair_deck duels_deck(duels *d)
{
    return (pair_deck){d->choice.verb,       DUELS, d, deal_shapes, .assets = &d->assets,
                       .corners = d->corners};
}
