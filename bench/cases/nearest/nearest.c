/* nearest/K/LAYOUT: 100,000 queries among as many shapes, the build included. One query is
 * reported. */
#include "nearest.h"

#include "suites.h"

enum { SHAPES = 100000, QUICK_SHAPES = 5000 };

typedef struct nearest_call {
    nearest_scene scene;
    graze_workspace *workspace;
    graze_grid *grid;
    graze_gaps gaps;
} nearest_call;

static void stand_still(void *state, uint32_t frame) { (void)state, (void)frame; }

static void find_all(void *state, const graze_options *options)
{
    nearest_call *c = state;
    const nearest_scene *s = &c->scene;
    bench_ok(graze_find_nearest(c->workspace, &s->asked, s->is_own ? NULL : &s->held, s->k,
                                GRAZE_REAL_MAX, options, &c->gaps));
}

static void find_each(void *state, const graze_options *options)
{
    nearest_call *c = state;
    const nearest_scene *s = &c->scene;
    c->gaps.count = 0;
    for (uint32_t i = 0; i < s->asked.count; i++) {
        const graze_shapes one = graze_points(s->asked.x0 + i, s->asked.y0 + i, 1);
        const uint32_t at = c->gaps.count;
        graze_gaps rows = {c->gaps.a + at, c->gaps.b + at, c->gaps.distance + at, .capacity = s->k};
        bench_ok(graze_grid_nearest(c->grid, &one, NULL, s->k, GRAZE_REAL_MAX, options, &rows));
        c->gaps.count += rows.count;
    }
}

static bench_digest digest(void *state)
{
    return bench_digest_gaps(&((nearest_call *)state)->gaps);
}

static void nearest_case(bench *b, const bench_case *self)
{
    const nearest_layout layout = (nearest_layout)(self->variant % NEAREST_LAYOUTS);
    const uint32_t k = (uint32_t)self->variant / NEAREST_LAYOUTS;
    nearest_call call = {
        .scene = nearest_scene_make(b, layout, bench_is_quick(b) ? QUICK_SHAPES : SHAPES, k)};
    const size_t size = graze_workspace_size(SHAPES);
    call.gaps = nearest_output(b, &call.scene);
    if (call.scene.is_kept)
        bench_ok(graze_grid_build(call.grid = bench_grid(b, SHAPES), &call.scene.held, NULL));
    else
        bench_ok(graze_workspace_init(bench_alloc(b, 1, size), size, SHAPES, &call.workspace));
    bench_backends(b, (bench_impl){&call, stand_still, call.grid ? find_each : find_all, digest,
                                   .bytes = call.grid ? graze_grid_size(SHAPES) : size});
#if BENCH_HAS_NANOFLANN
    /* It knows only points, and no layers. On one spot it would try every pair. */
    if (call.scene.held.kind == GRAZE_POINT && !call.scene.held.layer && layout != NEAREST_SPOT &&
        bench_wants(b, "nanoflann"))
        enter_nanoflann(b, &call.scene);
#endif
    bench_measure(b);
}

static void add(bench_suite *suite, uint32_t k, nearest_layout layout)
{
    bench_case *added =
        bench_add(suite, nearest_case, "nearest/%u/%s", k, nearest_layout_name(layout));
    added->variant = (int)(k * NEAREST_LAYOUTS + layout);
    added->shapes = added->batch = SHAPES;
}

void bench_nearest_cases(bench_suite *suite)
{
    for (nearest_layout layout = 0; layout < NEAREST_LAYOUTS; layout++)
        add(suite, 1, layout), add(suite, 8, layout);
}
