/* Taking turns. In each round every implementation runs the same few frames. The first third of a
 * turn is not timed, so each is measured with the caches and the branch predictor as its own
 * previous frame left them, whatever ran before. The order is rotated from round to round. */
#include "harness.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum {
    TRIAL_FRAMES = 2,
    SHORTEST_TURN = 3, /* in frames */
    LONGEST_TURN = 48,
    FEWEST_ROUNDS = 3,
    MOST_ROUNDS = 15,
    MOST_SAMPLES = MOST_ROUNDS * LONGEST_TURN,
    MOST_FRAMES = TRIAL_FRAMES + MOST_SAMPLES
};

static const double turn_ns = 8e6;   /* a turn of the fastest implementation, preparing included */
static const double budget_ns = 1e9; /* one that has used this much sits out the later rounds */

typedef struct lane {
    entrant *entrant;
    uint32_t frame; /* the next */
    double spent_ns, found;
    double samples[MOST_SAMPLES];
    int sample_count;
} lane;

typedef struct race {
    const bench *bench;
    lane lanes[MOST_ENTRANTS];
    struct {
        const entrant *from; /* the first to run the frame, or the first exact one */
        bench_digest digest;
    } expected[MOST_FRAMES];
} race;

static int ascending(const void *a, const void *b)
{
    double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

static double median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, ascending);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

static double mean(const double *values, int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++) sum += values[i];
    return sum / count;
}

/* What timing nothing gives. */
static double clock_cost_ns(void)
{
    enum { READINGS = 101 };
    double costs[READINGS];
    for (int i = 0; i < READINGS; i++) {
        double start = clock_ns();
        costs[i] = clock_ns() - start;
    }
    return median(costs, READINGS);
}

static bool within(double a, double b, double tolerance)
{
    return fabs(a - b) <= tolerance * fmax(fabs(a), fabs(b));
}

static bool agree(bench_digest a, bench_digest b, double tolerance)
{
    if (tolerance == 0) return a.count == b.count && a.hash == b.hash;
    return within((double)a.count, (double)b.count, tolerance) &&
           within(a.measure, b.measure, tolerance);
}

static void compare(race *r, const entrant *who, uint32_t frame, bench_digest got)
{
    const entrant *other = r->expected[frame].from;
    bench_digest wanted = r->expected[frame].digest;
    if (other && !agree(got, wanted, fmax(who->impl.tolerance, other->impl.tolerance)))
        bench_fail("%s: results differ in frame %" PRIu32 "\n"
                   "  %s found %" PRIu64 " (hash %016" PRIx64 ", measure %.9g)\n"
                   "  %s found %" PRIu64 " (hash %016" PRIx64 ", measure %.9g)",
                   r->bench->info.name, frame, other->name, wanted.count, wanted.hash,
                   wanted.measure, who->name, got.count, got.hash, got.measure);
    if (!other || who->impl.tolerance < other->impl.tolerance) {
        r->expected[frame].from = who;
        r->expected[frame].digest = got;
    }
}

/* Runs a lane's next frame, and gives the time for all of it, timed or not. */
static double run_frame(race *r, lane *l, bool timed)
{
    const bench_impl *impl = &l->entrant->impl;
    graze_options options = {.backend = (uint8_t)l->entrant->backend};
    double entered = clock_ns();
    impl->prepare(impl->state, l->frame);

    double start = clock_ns();
    impl->run(impl->state, &options);
    double elapsed = clock_ns() - start;

    bench_digest digest = impl->digest(impl->state);
    compare(r, l->entrant, l->frame++, digest);
    if (timed) {
        l->samples[l->sample_count++] = elapsed;
        l->found += (double)digest.count;
    }
    return clock_ns() - entered;
}

/* Touches everyone's memory, and learns how many frames fill a turn. */
static int run_trials(race *r)
{
    double fastest = INFINITY;
    for (int i = 0; i < r->bench->entrant_count; i++) {
        progress_show(r->bench->info.name, r->lanes[i].entrant->name, 0);
        for (int frame = 0; frame < TRIAL_FRAMES; frame++) {
            bool timed = bench_is_quick(r->bench) && frame > 0;
            fastest = fmin(fastest, run_frame(r, &r->lanes[i], timed));
        }
    }
    return (int)fmin(fmax(turn_ns / fastest, SHORTEST_TURN), LONGEST_TURN);
}

static void run_round(race *r, int round, int frames)
{
    int count = r->bench->entrant_count;
    for (int turn = 0; turn < count; turn++) {
        lane *l = &r->lanes[(round + turn) % count];
        if (round >= FEWEST_ROUNDS && l->spent_ns > budget_ns) continue;
        progress_show(r->bench->info.name, l->entrant->name, 100 * round / MOST_ROUNDS);
        for (int frame = 0; frame < frames; frame++)
            l->spent_ns += run_frame(r, l, frame >= frames / 3);
    }
}

void bench_measure(bench *b)
{
    race *r = must_allocate(1, sizeof *r);
    r->bench = b;
    for (int i = 0; i < b->entrant_count; i++) r->lanes[i].entrant = &b->entrants[i];

    int frames = run_trials(r), rounds = bench_is_quick(b) ? 0 : MOST_ROUNDS;
    for (int round = 0; round < rounds; round++) run_round(r, round, frames);

    double clock_cost = clock_cost_ns();
    for (lane *l = r->lanes; l < r->lanes + b->entrant_count; l++) {
        double typical = l->entrant->impl.amortised ? mean(l->samples, l->sample_count)
                                                    : median(l->samples, l->sample_count);
        l->entrant->ns = fmax(typical - clock_cost, 1) / b->info.batch;
        l->entrant->found = l->found / l->sample_count / b->info.batch;
    }
    b->finished = true;
    free(r);
}
