/* overlap/, contact/ and sweep/: the exact tests, element by element and over a pair list. */
#include "bench/baselines/pair_rivals.h"
#include "suites.h"
#include "trials.h"

void bench_kernels_cases(bench_suite *suite);

typedef struct kernel_call {
    trials *trials;
    graze_shapes a, b;
    uint32_t bits[GRAZE_BIT_WORDS(TRIALS)];
    graze_hits hits;
} kernel_call;

static graze_shapes view(shape_columns c, graze_kind kind, kernel_verb verb)
{
    graze_shapes shapes = kind == GRAZE_BOX ? graze_boxes(c.x0, c.y0, c.x1, c.y1, TRIALS)
                                            : graze_circles(c.x0, c.y0, c.radius, TRIALS);
    if (verb == VERB_SWEEP) shapes.dx = c.dx, shapes.dy = c.dy;
    return shapes;
}

/* The columns that a game would ask for. */
static graze_hits make_output(bench *b, const trials *t)
{
    graze_hits hits = bench_hits(b, TRIALS);
    if (t->kernel.verb == VERB_SWEEP) hits.depth = NULL;
    if (t->kernel.verb == VERB_CONTACT) hits.t = NULL;
    if (t->list) hits.outcome = NULL;
    if (!t->list) hits.a = hits.b = NULL;
    return hits;
}

static void prepare(void *state, uint32_t frame)
{
    trials_deal(((kernel_call *)state)->trials, frame);
}

static void run(void *state, const graze_options *options)
{
    kernel_call *c = state;
    const graze_pairs *list = c->trials->list;
    switch (c->trials->kernel.verb) {
    case VERB_OVERLAP:
        bench_ok(graze_overlap_bits(&c->a, &c->b, list, options, c->bits, GRAZE_BIT_WORDS(TRIALS)));
        break;
    case VERB_CONTACT: bench_ok(graze_contact(&c->a, &c->b, list, options, &c->hits)); break;
    case VERB_SWEEP: bench_ok(graze_sweep(&c->a, &c->b, list, options, &c->hits)); break;
    }
}

static bench_digest digest(void *state)
{
    const kernel_call *c = state;
    return c->trials->kernel.verb == VERB_OVERLAP ? bench_digest_bits(c->bits, TRIALS)
                                                  : bench_digest_hits(&c->hits);
}

static void kernel_case(bench *b, const bench_case *self)
{
    const kernel_choice *k = self->data;
    trials *t = trials_make(b, *k, self->variant);
    kernel_call call = {t, view(t->a, k->a, k->verb), view(t->b, k->b, k->verb),
                        .hits = make_output(b, t)};
    bench_backends(b, (bench_impl){&call, prepare, run, .digest = digest});
    if (k->verb == VERB_OVERLAP) enter_autovec(b, t);
#if BENCH_HAS_BOX2D
    if (k->verb != VERB_OVERLAP) enter_box2d_kernel(b, t);
#endif
    enter_pair_rivals(b, trials_deck(t));
    bench_measure(b);
}

void bench_kernels_cases(bench_suite *suite)
{
    static const kernel_choice kernels[] = {
        {"overlap/box-box", VERB_OVERLAP, GRAZE_BOX, GRAZE_BOX},
        {"overlap/circle-circle", VERB_OVERLAP, GRAZE_CIRCLE, GRAZE_CIRCLE},
        {"overlap/circle-box", VERB_OVERLAP, GRAZE_CIRCLE, GRAZE_BOX},
        {"contact/box-box", VERB_CONTACT, GRAZE_BOX, GRAZE_BOX},
        {"contact/circle-circle", VERB_CONTACT, GRAZE_CIRCLE, GRAZE_CIRCLE},
        {"contact/circle-box", VERB_CONTACT, GRAZE_CIRCLE, GRAZE_BOX},
        {"sweep/box-box", VERB_SWEEP, GRAZE_BOX, GRAZE_BOX},
        {"sweep/circle-circle", VERB_SWEEP, GRAZE_CIRCLE, GRAZE_CIRCLE},
        {"sweep/circle-box", VERB_SWEEP, GRAZE_CIRCLE, GRAZE_BOX},
    };
    for (const kernel_choice *k = kernels; k < kernels + sizeof kernels / sizeof *kernels; k++)
        for (int as_list = 0; as_list < 2; as_list++) {
            bench_case *added =
                bench_add(suite, kernel_case, "%s%s", k->name, as_list ? "/list" : "");
            added->data = k;
            added->variant = as_list;
        }
}
