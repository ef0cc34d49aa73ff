/* contact/ and sweep/ for segments, rotated boxes and polygons. */
#include "bench/baselines/pair_rivals.h"
#include "duels.h"
#include "suites.h"

void bench_convex_cases(bench_suite *suite);

typedef struct duel_columns {
    float x0[DUELS], y0[DUELS], x1[DUELS], y1[DUELS], radius[DUELS];
    float cosine[DUELS], sine[DUELS], dx[DUELS], dy[DUELS];
    uint32_t asset[DUELS];
} duel_columns;

typedef struct duel_call {
    duels *duels;
    duel_columns *a_columns, *b_columns;
    graze_shapes a, b;
    graze_hits hits;
} duel_call;

static graze_shapes view(const duel_columns *c, graze_kind kind, const graze_assets *assets)
{
    graze_shapes shapes = graze_capsules(c->x0, c->y0, c->x1, c->y1, c->radius, DUELS);
    shapes.kind = kind;
    shapes.cosine = c->cosine, shapes.sine = c->sine;
    shapes.dx = c->dx, shapes.dy = c->dy;
    shapes.asset = c->asset, shapes.assets = assets;
    return shapes;
}

static void fill(duel_columns *c, const graze_shape *rows)
{
    for (uint32_t i = 0; i < DUELS; i++) {
        const graze_shape *row = &rows[i];
        c->x0[i] = row->x0, c->y0[i] = row->y0, c->x1[i] = row->x1, c->y1[i] = row->y1;
        c->radius[i] = row->radius, c->cosine[i] = row->cosine, c->sine[i] = row->sine;
        c->dx[i] = row->dx, c->dy[i] = row->dy, c->asset[i] = row->asset;
    }
}

static void prepare(void *state, uint32_t frame)
{
    duel_call *call = state;
    duels_deal(call->duels, frame);
    fill(call->a_columns, call->duels->a);
    fill(call->b_columns, call->duels->b);
}

static void run(void *state, const graze_options *options)
{
    duel_call *c = state;
    bench_ok((c->duels->choice.swept ? graze_sweep : graze_contact)(&c->a, &c->b, NULL, options,
                                                                    &c->hits));
}

static bench_digest digest(void *state) { return bench_digest_hits(&((duel_call *)state)->hits); }

static void duel_case(bench *b, const bench_case *self)
{
    const duel_choice *choice = self->data;
    duel_call call = {.duels = duels_make(b, *choice), .hits = bench_hits(b, DUELS)};
    call.a_columns = bench_alloc(b, 1, sizeof(duel_columns));
    call.b_columns = bench_alloc(b, 1, sizeof(duel_columns));
    call.a = view(call.a_columns, choice->a, &call.duels->assets);
    call.b = view(call.b_columns, choice->b, &call.duels->assets);
    call.hits.a = call.hits.b = NULL;
    *(choice->swept ? &call.hits.depth : &call.hits.t) = NULL;
    bench_backends(b, (bench_impl){&call, prepare, run, .digest = digest});
#if BENCH_HAS_BOX2D
    if (!choice->concave) enter_box2d_duels(b, call.duels);
#endif
    if (!choice->concave) enter_pair_rivals(b, duels_deck(call.duels));
    bench_measure(b);
}

void bench_convex_cases(bench_suite *suite)
{
    static const duel_choice choices[] = {
        {"contact/polygon-polygon", false, GRAZE_ROTATED_BOX, GRAZE_ROTATED_BOX, false},
        {"contact/outline-outline", false, GRAZE_POLYGON, GRAZE_POLYGON, false},
        {"contact/circle-outline", false, GRAZE_CIRCLE, GRAZE_POLYGON, false},
        {"contact/circle-concave", false, GRAZE_CIRCLE, GRAZE_POLYGON, true},
        {"sweep/polygon-polygon", true, GRAZE_ROTATED_BOX, GRAZE_ROTATED_BOX, false},
        {"sweep/outline-outline", true, GRAZE_POLYGON, GRAZE_POLYGON, false},
        {"sweep/circle-outline", true, GRAZE_CIRCLE, GRAZE_POLYGON, false},
        {"sweep/circle-concave", true, GRAZE_CIRCLE, GRAZE_POLYGON, true},
        {"sweep/ray-segment", true, GRAZE_POINT, GRAZE_SEGMENT, false},
    };
    for (size_t k = 0; k < sizeof choices / sizeof *choices; k++)
        bench_add(suite, duel_case, "%s", choices[k].name)->data = &choices[k];
}
