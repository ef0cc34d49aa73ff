/* contact/ and sweep/ against concave outlines. */
#include "shores.h"
#include "suites.h"

void bench_concave_cases(bench_suite *suite);

typedef struct shore_side {
    graze_shapes view;
    float *reals;
    uint32_t *asset;
} shore_side;

typedef struct shore_call {
    shores *shores;
    shore_side a, b;
    graze_hits hits;
} shore_call;

enum { SHORE_COLUMNS = 9 };

static shore_side make_side(bench *b, const shores *s, graze_kind kind)
{
    const size_t n = s->choice.pairs;
    float *c = bench_alloc(b, SHORE_COLUMNS * n, sizeof *c);
    uint32_t *asset = bench_alloc(b, n, sizeof *asset);
    graze_shapes view = graze_capsules(c, c + n, c + 2 * n, c + 3 * n, c + 4 * n, s->choice.pairs);
    view.kind = kind;
    view.cosine = c + 5 * n, view.sine = c + 6 * n, view.dx = c + 7 * n, view.dy = c + 8 * n;
    view.asset = asset, view.assets = &s->assets;
    return (shore_side){view, c, asset};
}

static void fill_side(shore_side *side, const graze_shape *rows)
{
    const size_t n = side->view.count;
    for (size_t i = 0; i < n; i++) {
        const graze_shape *row = &rows[i];
        const float reals[SHORE_COLUMNS] = {row->x0,     row->y0,   row->x1, row->y1, row->radius,
                                            row->cosine, row->sine, row->dx, row->dy};
        for (size_t k = 0; k < SHORE_COLUMNS; k++) side->reals[k * n + i] = reals[k];
        side->asset[i] = row->asset;
    }
}

static void prepare(void *state, uint32_t frame)
{
    shore_call *call = state;
    shores_deal(call->shores, frame);
    fill_side(&call->a, call->shores->a);
    fill_side(&call->b, call->shores->b);
}

static void run(void *state, const graze_options *options)
{
    shore_call *c = state;
    bench_ok((c->shores->choice.swept ? graze_sweep : graze_contact)(&c->a.view, &c->b.view, NULL,
                                                                     options, &c->hits));
}

/* A rival's depth is that of one edge, and not of a push that clears them all. */
static bench_digest digest(void *state)
{
    const shore_call *call = state;
    bench_digest sum = bench_digest_hits(&call->hits);
    if (!call->shores->choice.swept) sum.measure = 0;
    return sum;
}

static void shore_case(bench *b, const bench_case *self)
{
    const shore_choice *choice = self->data;
    shores *s = shores_make(b, *choice);
    shore_call call = {s, make_side(b, s, choice->kind), make_side(b, s, GRAZE_POLYGON),
                       bench_hits(b, choice->pairs)};
    call.hits.a = call.hits.b = NULL;
    *(choice->swept ? &call.hits.depth : &call.hits.t) = NULL;
    bench_backends(b, (bench_impl){&call, prepare, run, .digest = digest});
#if BENCH_HAS_BOX2D3
    enter_box2d3_shores(b, s);
#endif
    bench_measure(b);
}

void bench_concave_cases(bench_suite *suite)
{
    static const shore_choice choices[] = {
        {"contact/circle-concave/24", false, GRAZE_CIRCLE, 24, 4096, 1},
        {"contact/circle-concave/200", false, GRAZE_CIRCLE, 200, 4096, 1},
        {"contact/circle-concave/small", false, GRAZE_CIRCLE, 24, 4096, 0.2F},
        {"contact/capsule-concave/200", false, GRAZE_CAPSULE, 200, 4096, 1},
        {"contact/box-concave/200", false, GRAZE_BOX, 200, 4096, 1},
        {"contact/concave-concave/1000", false, GRAZE_POLYGON, 1000, 32, 1},
        {"sweep/circle-concave/200", true, GRAZE_CIRCLE, 200, 4096, 1},
        {"sweep/ray-concave/200", true, GRAZE_POINT, 200, 4096, 1},
    };
    for (size_t k = 0; k < sizeof choices / sizeof *choices; k++)
        bench_add(suite, shore_case, "%s", choices[k].name)->data = &choices[k];
}
