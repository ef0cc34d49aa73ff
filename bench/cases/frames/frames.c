/* frames/: what `graze contacts` does, on real scenes of mixed kinds. */
#include "frames.h"

#include "suites.h"

void bench_real_frames_cases(bench_suite *suite);

typedef struct real_frame {
    scene_file file;
    float *x0, *y0, *x1, *y1;
    graze_shapes shapes;        /* the file's, with those columns */
    graze_workspace *workspace; /* or else a grid */
    graze_grid *grid;
    graze_hits contacts;
} real_frame;

static void prepare(void *state, uint32_t frame)
{
    real_frame *f = state;
    const graze_shapes *home = &f->file.shapes;
    const float share = share_of_motion(frame);
    for (uint32_t i = 0; i < home->count; i++) {
        const float x = home->dx[i] * share, y = home->dy[i] * share;
        f->x0[i] = home->x0[i] + x, f->y0[i] = home->y0[i] + y;
        f->x1[i] = home->x1[i] + x, f->y1[i] = home->y1[i] + y;
    }
}

static void run_in_one_call(void *state, const graze_options *options)
{
    real_frame *f = state;
    bench_ok(graze_find_contacts(f->workspace, &f->shapes, NULL, options, &f->contacts));
}

/* As the tool did before there were workspaces. */
static void run_on_grid(void *state, const graze_options *backend)
{
    real_frame *f = state;
    graze_options options = *backend;
    options.candidates = true;
    graze_pairs found = {f->contacts.a, f->contacts.b, .capacity = f->contacts.capacity};
    bench_ok(graze_grid_build(f->grid, &f->shapes, &options));
    bench_ok(graze_grid_pairs(f->grid, &options, &found));
    bench_ok(graze_contact(&f->shapes, &f->shapes, &found, &options, &f->contacts));
}

static bench_digest digest(void *state)
{
    return bench_digest_hits(&((real_frame *)state)->contacts);
}

static void free_file(void *file) { scene_file_free(file); }

static real_frame *read_frame(bench *b, const char *path)
{
    real_frame *f = bench_alloc(b, 1, sizeof *f);
    scene_error error;
    if (!scene_file_read(path, &f->file, &error))
        bench_fail("%s:%u: %s", path, (unsigned)error.line, error.cause);
    bench_defer(b, free_file, &f->file);
    f->shapes = f->file.shapes;
    if (!f->shapes.dx) bench_fail("nothing moves in %s", path);

    const uint32_t count = f->shapes.count;
    f->shapes.x0 = f->x0 = bench_alloc(b, count, sizeof(float));
    f->shapes.y0 = f->y0 = bench_alloc(b, count, sizeof(float));
    f->shapes.x1 = f->x1 = bench_alloc(b, count, sizeof(float));
    f->shapes.y1 = f->y1 = bench_alloc(b, count, sizeof(float));
    f->contacts = bench_hits(b, 8 * count);
    f->contacts.outcome = NULL, f->contacts.t = NULL;
    return f;
}

static void real_frame_case(bench *b, const bench_case *self)
{
    const char *path = bench_data_path(b, self->data);
    if (!path) return;
    real_frame *f = read_frame(b, path);
    const uint32_t count = f->shapes.count;
    if (bench_lacks(b, "graze_find_contacts")) {
        f->grid = bench_grid(b, count);
        bench_backends(b, (bench_impl){f, prepare, run_on_grid, .digest = digest});
    } else {
        const size_t size = graze_workspace_size(count);
        bench_ok(graze_workspace_init(bench_alloc(b, size, 1), size, count, &f->workspace));
        bench_backends(b, (bench_impl){f, prepare, run_in_one_call, digest, .bytes = size});
    }
#if BENCH_HAS_BOX2D3
    enter_box2d3_frame(b, &f->file);
#endif
    bench_measure(b);
}

void bench_real_frames_cases(bench_suite *suite)
{
    bench_add(suite, real_frame_case, "frames/spinner")->data = "spinner.csv";
    bench_add(suite, real_frame_case, "frames/rain")->data = "rain.csv";
}
