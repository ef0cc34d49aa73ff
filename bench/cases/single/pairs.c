/* single/VERB/A-B: the pairs of the batch case of that name, one a call. */
#include "bench/baselines/pair_rivals.h"
#include "bench/cases/convex/duels.h"
#include "bench/cases/kernels/trials.h"
#include "single.h"

_Static_assert(+QUESTIONS == +TRIALS && +QUESTIONS == +DUELS, "a deck holds a run's questions");

typedef struct single_pairs {
    pair_deck deck;
    graze_shape a[QUESTIONS], b[QUESTIONS];
    uint32_t overlaps[QUESTIONS];
    graze_hit hits[QUESTIONS];
} single_pairs;

static void prepare(void *state, uint32_t frame)
{
    single_pairs *p = state;
    p->deck.deal(p->deck.source, frame, p->a, p->b);
}

static void overlap_shapes(void *state, const graze_options *options)
{
    single_pairs *p = state;
    for (uint32_t i = 0; i < QUESTIONS; i++)
        bench_ok(graze_shape_overlap(&p->a[i], &p->b[i], p->deck.assets, options, &p->overlaps[i]));
}

static void contact_shapes(void *state, const graze_options *options)
{
    single_pairs *p = state;
    for (uint32_t i = 0; i < QUESTIONS; i++)
        bench_ok(graze_shape_contact(&p->a[i], &p->b[i], p->deck.assets, options, &p->hits[i]));
}

static void sweep_shapes(void *state, const graze_options *options)
{
    single_pairs *p = state;
    for (uint32_t i = 0; i < QUESTIONS; i++)
        bench_ok(graze_shape_sweep(&p->a[i], &p->b[i], p->deck.assets, options, &p->hits[i]));
}

static void overlap_sets(void *state, const graze_options *options)
{
    single_pairs *p = state;
    for (uint32_t i = 0; i < QUESTIONS; i++) {
        graze_shapes a = graze_one(&p->a[i]), b = graze_one(&p->b[i]);
        a.assets = b.assets = p->deck.assets;
        bench_ok(graze_overlap_bits(&a, &b, NULL, options, &p->overlaps[i], 1));
    }
}

/* With the columns that a game would ask for, in an output that it keeps. */
static void contact_or_sweep_sets(void *state, const graze_options *options)
{
    single_pairs *p = state;
    bool swept = p->deck.verb == VERB_SWEEP;
    uint8_t outcome;
    graze_hits out = {.outcome = &outcome, .capacity = 1};
    for (uint32_t i = 0; i < QUESTIONS; i++) {
        graze_shapes a = graze_one(&p->a[i]), b = graze_one(&p->b[i]);
        a.assets = b.assets = p->deck.assets;
        graze_hit *hit = &p->hits[i];
        out.nx = &hit->nx, out.ny = &hit->ny, out.x = &hit->x, out.y = &hit->y;
        *(swept ? &out.t : &out.depth) = swept ? &hit->t : &hit->depth;
        bench_ok(swept ? graze_sweep(&a, &b, NULL, options, &out)
                       : graze_contact(&a, &b, NULL, options, &out));
        hit->outcome = outcome;
    }
}

static bench_digest digest_overlaps(void *state)
{
    const single_pairs *p = state;
    uint8_t flags[QUESTIONS];
    for (uint32_t i = 0; i < QUESTIONS; i++) flags[i] = (uint8_t)p->overlaps[i];
    return bench_digest_flags(flags, QUESTIONS);
}

static bench_digest digest_hits(void *state)
{
    const single_pairs *p = state;
    bench_digest digest = {0};
    for (uint32_t i = 0; i < QUESTIONS; i++) {
        const graze_hit *hit = &p->hits[i];
        const float reals[] = {hit->t, hit->nx, hit->ny, hit->depth, hit->x, hit->y};
        uint64_t hash = bench_fold(i, hit->outcome);
        for (size_t k = 0; k < sizeof reals / sizeof *reals; k++)
            hash = bench_fold_real(hash, reals[k]);
        digest.count += hit->outcome != GRAZE_MISS;
        digest.hash += hash;
        digest.measure += hit->t + hit->depth;
    }
    return digest;
}

static const struct route {
    const char *call;
    void (*by_shapes)(void *state, const graze_options *options);
    void (*by_sets)(void *state, const graze_options *options);
    bench_digest (*digest)(void *state);
} routes[] = {
    [VERB_OVERLAP] = {"graze_shape_overlap", overlap_shapes, overlap_sets, digest_overlaps},
    [VERB_CONTACT] = {"graze_shape_contact", contact_shapes, contact_or_sweep_sets, digest_hits},
    [VERB_SWEEP] = {"graze_shape_sweep", sweep_shapes, contact_or_sweep_sets, digest_hits},
};

static pair_deck make_deck(bench *b, const kernel_choice *k)
{
#if BENCH_HAS_CONVEX
    if (k->a == GRAZE_POLYGON)
        return duels_deck(duels_make(b, (duel_choice){k->verb, k->a, k->b, false}));
#endif
    return trials_deck(trials_make(b, *k, false));
}

static void pair_case(bench *b, const bench_case *self)
{
    single_pairs *p = bench_alloc(b, 1, sizeof *p);
    p->deck = make_deck(b, self->data);
    const struct route *route = &routes[p->deck.verb];
    bool by_sets = self->variant || bench_lacks(b, route->call);
    bench_backends(b, (bench_impl){p, prepare, by_sets ? route->by_sets : route->by_shapes,
                                   .digest = route->digest});
    enter_pair_rivals(b, p->deck);
    bench_measure(b);
}

void bench_add_single_pairs(bench_suite *suite)
{
    static const kernel_choice choices[] = {
        {"overlap/box-box", VERB_OVERLAP, GRAZE_BOX, GRAZE_BOX},
        {"contact/circle-circle", VERB_CONTACT, GRAZE_CIRCLE, GRAZE_CIRCLE},
#if BENCH_HAS_CONVEX
        {"contact/outline-outline", VERB_CONTACT, GRAZE_POLYGON, GRAZE_POLYGON},
#endif
        {"sweep/circle-circle", VERB_SWEEP, GRAZE_CIRCLE, GRAZE_CIRCLE},
    };
    for (const kernel_choice *k = choices; k < choices + sizeof choices / sizeof *choices; k++)
        for (int by_sets = 0; by_sets < 2; by_sets++) {
            bench_case *added =
                bench_add(suite, pair_case, "single/%s%s", k->name, by_sets ? "/set" : "");
            added->data = k;
            added->variant = by_sets;
            added->batch = QUESTIONS;
        }
}
