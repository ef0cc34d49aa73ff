/* overlap/, contact/ and sweep/ for every pairing of convex kinds that cases/kernels lacks. */
#include "bench/baselines/pair_rivals.h"
#include "duels.h"
#include "suites.h"

void bench_convex_cases(bench_suite *suite);

typedef struct duel_call {
    duel_sets sets; /* first, for duel_sets_deal */
    graze_hits hits;
    uint32_t bits[GRAZE_BIT_WORDS(DUELS)];
} duel_call;

static void run(void *state, const graze_options *options)
{
    duel_call *c = state;
    switch (c->sets.pairs->choice.verb) {
    case VERB_OVERLAP:
        bench_ok(graze_overlap_bits(&c->sets.a, &c->sets.b, NULL, options, c->bits,
                                    GRAZE_BIT_WORDS(DUELS)));
        break;
    case VERB_CONTACT:
        bench_ok(graze_contact(&c->sets.a, &c->sets.b, NULL, options, &c->hits));
        break;
    case VERB_SWEEP: bench_ok(graze_sweep(&c->sets.a, &c->sets.b, NULL, options, &c->hits)); break;
    }
}

static bench_digest digest(void *state)
{
    const duel_call *c = state;
    return c->sets.pairs->choice.verb == VERB_OVERLAP ? bench_digest_bits(c->bits, DUELS)
                                                      : bench_digest_hits(&c->hits);
}

static void duel_case(bench *b, const bench_case *self)
{
    const duel_choice *choice = self->data;
    duel_call call = {duel_sets_make(b, *choice), .hits = bench_hits(b, DUELS)};
    call.hits.a = call.hits.b = NULL;
    *(choice->verb == VERB_SWEEP ? &call.hits.depth : &call.hits.t) = NULL;
    bench_backends(b, (bench_impl){&call, duel_sets_deal, run, .digest = digest});
    /* The rivals would test upright boxes as general polygons, which is other work. */
    if (!choice->upright) {
#if BENCH_HAS_BOX2D
        enter_box2d_duels(b, call.sets.pairs);
#endif
        enter_pair_rivals(b, duels_deck(call.sets.pairs));
    }
    bench_measure(b);
}

static const struct {
    graze_kind kind;
    const char *name;
} kinds[] = {{GRAZE_POINT, "point"},     {GRAZE_CIRCLE, "circle"},   {GRAZE_BOX, "box"},
             {GRAZE_SEGMENT, "segment"}, {GRAZE_CAPSULE, "capsule"}, {GRAZE_ROTATED_BOX, "polygon"},
             {GRAZE_POLYGON, "outline"}};

enum { KINDS = sizeof kinds / sizeof *kinds };

/* A point meets a point, or stands on a segment, too seldom to time. */
static bool is_timed_here(duel_choice c)
{
    if (c.a != GRAZE_POINT) return c.b != GRAZE_CIRCLE && c.b != GRAZE_BOX;
    return c.b != GRAZE_POINT && (c.b != GRAZE_SEGMENT || c.verb == VERB_SWEEP);
}

static void add_verb(bench_suite *suite, kernel_verb verb, const char *name)
{
    static duel_choice choices[VERB_SWEEP + 1][KINDS][KINDS], upright[VERB_SWEEP + 1];
    for (size_t a = 0; a < KINDS; a++)
        for (size_t b = a; b < KINDS; b++) {
            duel_choice *choice = &choices[verb][a][b];
            *choice = (duel_choice){verb, kinds[a].kind, kinds[b].kind, false};
            if (!is_timed_here(*choice)) continue;
            const bool is_ray = choice->a == GRAZE_POINT && verb == VERB_SWEEP;
            bench_add(suite, duel_case, "%s/%s-%s", name, is_ray ? "ray" : kinds[a].name,
                      kinds[b].name)
                ->data = choice;
        }
    upright[verb] = (duel_choice){verb, GRAZE_ROTATED_BOX, GRAZE_ROTATED_BOX, true};
    bench_case *added = bench_add(suite, duel_case, "%s/polygon-polygon/upright", name);
    added->data = &upright[verb];
    bench_relate(added, BENCH_TIME, "%s/box-box", name);
}

void bench_convex_cases(bench_suite *suite)
{
    add_verb(suite, VERB_OVERLAP, "overlap");
    add_verb(suite, VERB_CONTACT, "contact");
    add_verb(suite, VERB_SWEEP, "sweep");
}
