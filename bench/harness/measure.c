/* Taking turns. In each round every implementation runs the same few frames. The first third of a
 * turn is not timed, so each is measured with the caches and the branch predictor as its own
 * previous frame left them, whatever ran before. The order is rotated from round to round. */
#include "peer.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum {
    TRIAL_FRAMES = 2,
    FEWEST_ROUNDS = 3,
    MOST_ROUNDS = 15,
    MOST_SAMPLES = MOST_ROUNDS * LONGEST_TURN,
    MOST_FRAMES = TRIAL_FRAMES + MOST_SAMPLES
};

static const double turn_ns = 8e6;   /* a turn of the fastest implementation, preparing included */
static const double budget_ns = 1e9; /* one that has used this much sits out the later rounds */

typedef struct tally {
    double spent_ns, found;
    double samples[MOST_SAMPLES];
    int sample_count;
} tally;

typedef struct lane {
    entrant *entrant;
    uint32_t frame; /* the next */
    tally own, other;
} lane;

typedef struct race {
    const bench *bench;
    peer peer;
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

static difference differ(bench_digest a, bench_digest b)
{
    if (a.count != b.count) return OTHER_COUNT;
    return a.hash != b.hash ? OTHER_BITS : SAME_RESULTS;
}

static void note_differences(entrant *who, const turn *ours, const turn *theirs)
{
    for (uint32_t i = 0; i < ours->count; i++) {
        difference found = differ(ours->results[i].digest, theirs->results[i].digest);
        if (found > who->difference) who->difference = found;
    }
}

static void add_turn(tally *to, const turn *t, uint32_t untimed)
{
    for (uint32_t i = 0; i < t->count; i++) {
        to->spent_ns += t->results[i].whole_ns;
        if (i < untimed) continue;
        to->samples[to->sample_count++] = t->results[i].run_ns;
        to->found += (double)t->results[i].digest.count;
    }
}

/* Runs a lane's next frames. The other library runs the same ones, just before or just after. */
static turn take_turn(race *r, lane *l, uint32_t frames, uint32_t untimed, bool peer_first)
{
    entrant *who = l->entrant;
    turn ours = {.first = l->frame, .count = frames}, theirs = ours;
    if (!peer_first) run_turn(who, &ours);
    bool answered = who->backend && peer_run_turn(&r->peer, who->backend, &theirs);
    if (peer_first) run_turn(who, &ours);

    for (uint32_t i = 0; i < frames; i++) compare(r, who, l->frame++, ours.results[i].digest);
    add_turn(&l->own, &ours, untimed);
    if (answered) {
        add_turn(&l->other, &theirs, untimed);
        note_differences(who, &ours, &theirs);
    }
    return ours;
}

/* Touches everyone's memory, and learns how many frames fill a turn. */
static uint32_t run_trials(race *r)
{
    uint32_t untimed = bench_is_quick(r->bench) ? 1 : TRIAL_FRAMES;
    double fastest = INFINITY;
    for (lane *l = r->lanes; l < r->lanes + r->bench->entrant_count; l++) {
        progress_show(r->bench->info.name, l->entrant->name, 0);
        turn trial = take_turn(r, l, TRIAL_FRAMES, untimed, false);
        for (int i = 0; i < TRIAL_FRAMES; i++) fastest = fmin(fastest, trial.results[i].whole_ns);
        l->own.spent_ns = l->other.spent_ns = 0;
    }
    return (uint32_t)fmin(fmax(turn_ns / fastest, SHORTEST_TURN), LONGEST_TURN);
}

static void run_round(race *r, int round, uint32_t frames)
{
    int count = r->bench->entrant_count;
    for (int place = 0; place < count; place++) {
        lane *l = &r->lanes[(round + place) % count];
        double spent_ns = fmax(l->own.spent_ns, l->other.spent_ns);
        if (round >= FEWEST_ROUNDS && spent_ns > budget_ns) continue;
        progress_show(r->bench->info.name, l->entrant->name, 100 * round / MOST_ROUNDS);
        take_turn(r, l, frames, frames / 3, round % 2);
    }
}

static figures sum_up(tally *t, bool amortised, uint32_t batch)
{
    if (t->sample_count == 0) return (figures){0};
    double typical =
        amortised ? mean(t->samples, t->sample_count) : median(t->samples, t->sample_count);
    return (figures){fmax(typical - clock_cost_ns(), 1) / batch,
                     t->found / t->sample_count / batch};
}

static void run_race(bench *b)
{
    race *r = must_allocate(1, sizeof *r);
    r->bench = b;
    for (int i = 0; i < b->entrant_count; i++) r->lanes[i].entrant = &b->entrants[i];
    if (b->settings->against) r->peer = peer_start(b);

    uint32_t frames = run_trials(r);
    int rounds = bench_is_quick(b) ? 0 : MOST_ROUNDS;
    for (int round = 0; round < rounds; round++) run_round(r, round, frames);

    for (lane *l = r->lanes; l < r->lanes + b->entrant_count; l++) {
        entrant *e = l->entrant;
        e->own = sum_up(&l->own, e->impl.amortised, b->info.batch);
        if (e->impl.remark) e->impl.remark(e->impl.state, e->remarks);
        if (r->peer.process) e->other = sum_up(&l->other, e->impl.amortised, b->info.batch);
    }
    peer_stop(&r->peer);
    free(r);
}

void bench_measure(bench *b)
{
    if (peer_case_name())
        peer_serve(b);
    else
        run_race(b);
    b->finished = true;
}
