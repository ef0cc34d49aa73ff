/* contacts/, one-call/ and threads/: whole frames, on a grid or in one call, on one thread or all.
 */
#include "pairs.h"
#include "tools/threads.h"

#include <unistd.h>

typedef struct whole_frame {
    box_scene *scene; /* a circle is centred on each box's min corner, and is as wide as the box */
    graze_shapes shapes;
    graze_workspace *workspace; /* or else a grid */
    graze_grid *grid;
    graze_pairs pairs;
    graze_hits contacts;
    uint32_t threads;
} whole_frame;

static void prepare(void *state, uint32_t frame)
{
    box_scene_seek(((whole_frame *)state)->scene, frame);
}

static void run_in_one_call(void *state, const graze_options *options)
{
    whole_frame *f = state;
    if (f->shapes.kind == GRAZE_BOX)
        bench_ok(graze_find_pairs(f->workspace, &f->shapes, NULL, options, &f->pairs));
    else
        bench_ok(graze_find_contacts(f->workspace, &f->shapes, NULL, options, &f->contacts));
}

static void run_on_grid(void *state, const graze_options *backend)
{
    whole_frame *f = state;
    graze_options options = *backend;
    options.candidates = f->shapes.kind != GRAZE_BOX;
    bench_ok(graze_grid_build(f->grid, &f->shapes, &options));
    bench_ok(graze_grid_pairs(f->grid, &options, &f->pairs));
    if (options.candidates)
        bench_ok(graze_contact(&f->shapes, &f->shapes, &f->pairs, &options, &f->contacts));
}

static bench_digest digest(void *state)
{
    const whole_frame *f = state;
    return f->shapes.kind == GRAZE_BOX ? bench_digest_pairs(&f->pairs)
                                       : bench_digest_hits(&f->contacts);
}

static graze_shapes circles_on(bench *b, const box_scene *s)
{
    float *radius = bench_alloc(b, s->count, sizeof *radius);
    for (uint32_t i = 0; i < s->count; i++) radius[i] = (s->x1[i] - s->x0[i]) / 2;
    return graze_circles(s->x0, s->y0, radius, s->count);
}

/* A library that has no workspaces does the same on a grid. */
static bench_impl frame_of(bench *b, box_scene *s, bool of_circles, bool in_one_call)
{
    whole_frame *f = bench_alloc(b, 1, sizeof *f);
    *f = (whole_frame){s, of_circles ? circles_on(b, s) : box_scene_view(s, 0, s->count),
                       .pairs = bench_pairs(b, 4 * s->count)};
    if (of_circles) f->contacts = bench_hits(b, 4 * s->count);
    f->contacts.outcome = NULL, f->contacts.t = f->contacts.x = f->contacts.y = NULL;
    if (!in_one_call || bench_lacks(b, "graze_find_pairs")) {
        f->grid = bench_grid(b, s->count);
        return (bench_impl){f, prepare, run_on_grid, digest, .bytes = graze_grid_size(s->count)};
    }
    size_t size = graze_workspace_size(s->count);
    bench_ok(graze_workspace_init(bench_alloc(b, size, 1), size, s->count, &f->workspace));
    return (bench_impl){f, prepare, run_in_one_call, digest, .bytes = size};
}

enum { OF_CIRCLES = 1, IN_ONE_CALL = 2 };

static void frame_case(bench *b, const bench_case *self)
{
    box_scene *s = box_scene_make(b, SCENE_UNIFORM, self->shapes, 1);
    bench_backends(b, frame_of(b, s, self->variant & OF_CIRCLES, self->variant & IN_ONE_CALL));
    bench_measure(b);
}

static void give_jobs(const whole_frame *f, graze_jobs jobs)
{
    bench_ok(f->grid ? graze_grid_set_jobs(f->grid, &jobs)
                     : graze_workspace_set_jobs(f->workspace, &jobs));
}

static void threads_case(bench *b, const bench_case *self)
{
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    if (!threads_are_built_in() || cores < 2 || bench_lacks(b, "graze_grid_set_jobs")) {
        bench_skip(b, "it needs OpenMP, two cores, and a library that takes jobs");
        return;
    }
    box_scene *s = box_scene_make(b, SCENE_UNIFORM, self->shapes, 1);
    const bool of_circles = self->variant & OF_CIRCLES, in_one_call = self->variant & IN_ONE_CALL;
    const bench_impl together = frame_of(b, s, of_circles, in_one_call);
    whole_frame *f = together.state;
    f->threads = cores < MOST_THREADS ? (uint32_t)cores : MOST_THREADS;
    give_jobs(f, jobs_on_threads(&f->threads));
    bench_backend(b, graze_backend_at(0), together);
    bench_baseline(b, "one-thread", frame_of(b, s, of_circles, in_one_call));
    bench_measure(b);
}

static bench_case *add(bench_suite *suite, bench_function *function, const char *name,
                       uint32_t shapes, int variant)
{
    bench_case *added = bench_add(suite, function, "%s/%u", name, (unsigned)shapes);
    added->shapes = shapes, added->variant = variant;
    return added;
}

void bench_frames_cases(bench_suite *suite)
{
    bench_relate(add(suite, frame_case, "contacts/uniform", 100000, OF_CIRCLES), BENCH_TIME,
                 UNIFORM_CASE);
    add(suite, frame_case, "one-call/pairs", 100000, IN_ONE_CALL);
    add(suite, frame_case, "one-call/contacts", 100000, IN_ONE_CALL | OF_CIRCLES);
    add(suite, threads_case, "threads/one-call", 1000000, IN_ONE_CALL);
    add(suite, threads_case, "threads/contacts", 1000000, IN_ONE_CALL | OF_CIRCLES);
    add(suite, threads_case, "threads/grid", 1000000, 0);
}
