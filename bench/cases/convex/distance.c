/* distance/: the gaps of the pairs whose contacts convex.c times. */
#include "duels.h"
#include "suites.h"

void bench_distance_cases(bench_suite *suite);

typedef struct distance_call {
    duel_sets sets; /* first, for duel_sets_deal */
    graze_gaps gaps;
} distance_call;

static void run(void *state, const graze_options *options)
{
    distance_call *c = state;
    bench_ok(graze_distance(&c->sets.a, &c->sets.b, NULL, GRAZE_REAL_MAX, options, &c->gaps));
}

static bench_digest digest(void *state)
{
    return bench_digest_gaps(&((distance_call *)state)->gaps);
}

static void distance_case(bench *b, const bench_case *self)
{
    distance_call call = {duel_sets_make(b, *(const duel_choice *)self->data),
                          bench_gaps(b, DUELS)};
    call.gaps.a = call.gaps.b = NULL;
    bench_backends(b, (bench_impl){&call, duel_sets_deal, run, .digest = digest});
#if BENCH_HAS_BOX2D3
    enter_box2d3_distances(b, call.sets.pairs);
#endif
    bench_measure(b);
}

void bench_distance_cases(bench_suite *suite)
{
    static const struct {
        const char *name;
        duel_choice choice;
    } cases[] = {{"circle-box", {VERB_CONTACT, GRAZE_CIRCLE, GRAZE_BOX, false}},
                 {"circle-outline", {VERB_CONTACT, GRAZE_CIRCLE, GRAZE_POLYGON, false}},
                 {"capsule-capsule", {VERB_CONTACT, GRAZE_CAPSULE, GRAZE_CAPSULE, false}},
                 {"capsule-outline", {VERB_CONTACT, GRAZE_CAPSULE, GRAZE_POLYGON, false}},
                 {"polygon-polygon", {VERB_CONTACT, GRAZE_ROTATED_BOX, GRAZE_ROTATED_BOX, false}},
                 {"outline-outline", {VERB_CONTACT, GRAZE_POLYGON, GRAZE_POLYGON, false}}};
    for (size_t k = 0; k < sizeof cases / sizeof *cases; k++)
        bench_add(suite, distance_case, "distance/%s", cases[k].name)->data = &cases[k].choice;
}
