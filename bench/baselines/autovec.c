/* Plain loops over columns, left to the compiler to vectorise. They write a byte for each test. */
#include "bench/cases/kernels/trials.h"

typedef struct autovec {
    trials *trials;
    uint8_t *hit;
} autovec;

typedef bool overlap_test(shape_columns a, uint32_t i, shape_columns b, uint32_t j);

static inline bool box_box(shape_columns a, uint32_t i, shape_columns b, uint32_t j)
{
    return (a.x0[i] < b.x1[j]) & (b.x0[j] < a.x1[i]) & (a.y0[i] < b.y1[j]) & (b.y0[j] < a.y1[i]);
}

static inline bool circle_circle(shape_columns a, uint32_t i, shape_columns b, uint32_t j)
{
    float x = a.x0[i] - b.x0[j], y = a.y0[i] - b.y0[j], reach = a.radius[i] + b.radius[j];
    return x * x + y * y < reach * reach;
}

static inline float clamp(float value, float low, float high)
{
    value = value < low ? low : value;
    return value > high ? high : value;
}

static inline bool circle_box(shape_columns a, uint32_t i, shape_columns b, uint32_t j)
{
    float x = a.x0[i] - clamp(a.x0[i], b.x0[j], b.x1[j]);
    float y = a.y0[i] - clamp(a.y0[i], b.y0[j], b.y1[j]);
    return x * x + y * y < a.radius[i] * a.radius[i];
}

__attribute__((always_inline)) static inline void test_all(const trials *t, overlap_test *test,
                                                           uint8_t *restrict hit)
{
    shape_columns a = t->a, b = t->b;
    if (!t->list) {
        for (uint32_t i = 0; i < TRIALS; i++) hit[i] = test(a, i, b, i);
        return;
    }
    const uint32_t *rows_a = t->list->a, *rows_b = t->list->b;
    for (uint32_t i = 0; i < TRIALS; i++) hit[i] = test(a, rows_a[i], b, rows_b[i]);
}

static void prepare(void *state, uint32_t frame) { trials_deal(((autovec *)state)->trials, frame); }

static void run(void *state, const graze_options *options)
{
    (void)options;
    const autovec *self = state;
    const trials *t = self->trials;
    if (t->kernel.a == GRAZE_BOX)
        test_all(t, box_box, self->hit);
    else if (t->kernel.b == GRAZE_BOX)
        test_all(t, circle_box, self->hit);
    else
        test_all(t, circle_circle, self->hit);
}

static bench_digest digest(void *state)
{
    return bench_digest_flags(((autovec *)state)->hit, TRIALS);
}

void enter_autovec(bench *b, trials *t)
{
    autovec *self = bench_alloc(b, 1, sizeof *self);
    *self = (autovec){t, bench_alloc(b, TRIALS, 1)};
    bench_baseline(b, "autovec", (bench_impl){self, prepare, run, .digest = digest});
}
