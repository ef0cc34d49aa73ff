/* contacts/uniform/100000: circles, from columns to normals and depths. */
#include "pairs.h"

typedef struct circle_frame {
    box_scene *scene; /* a circle is centred on each box's min corner, and is as wide as the box */
    graze_shapes circles;
    graze_grid *grid;
    graze_pairs candidates;
    graze_hits contacts;
} circle_frame;

static void prepare(void *state, uint32_t frame)
{
    box_scene_seek(((circle_frame *)state)->scene, frame);
}

static void run(void *state, const graze_options *backend)
{
    circle_frame *f = state;
    graze_options options = *backend;
    options.candidates = 1;
    bench_ok(graze_grid_build(f->grid, &f->circles, &options));
    bench_ok(graze_grid_pairs(f->grid, &options, &f->candidates));
    bench_ok(graze_contact(&f->circles, &f->circles, &f->candidates, &options, &f->contacts));
}

static bench_digest digest(void *state)
{
    return bench_digest_hits(&((circle_frame *)state)->contacts);
}

static void contacts_case(bench *b, const bench_case *self)
{
    uint32_t count = self->shapes;
    box_scene *s = box_scene_make(b, SCENE_UNIFORM, count, 1);
    float *radius = bench_alloc(b, count, sizeof *radius);
    for (uint32_t i = 0; i < count; i++) radius[i] = (s->x1[i] - s->x0[i]) / 2;

    circle_frame f = {s, graze_circles(s->x0, s->y0, radius, count), bench_grid(b, count),
                      bench_pairs(b, 4 * count), bench_hits(b, 4 * count)};
    f.contacts.outcome = NULL;
    f.contacts.t = f.contacts.x = f.contacts.y = NULL;
    bench_backends(b, (bench_impl){&f, prepare, run, digest, .bytes = graze_grid_size(count)});
    bench_measure(b);
}

void bench_contacts_cases(bench_suite *suite)
{
    bench_case *added = bench_add(suite, contacts_case, "contacts/uniform/100000");
    added->shapes = 100000;
    bench_relate(added, BENCH_TIME, UNIFORM_CASE);
}
