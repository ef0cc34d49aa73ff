/* The caller's floating-point mode does not matter: in any mode, every call survives, gives the
 * same bits and leaves the mode as it was, and callbacks run in the caller's.
 *
 * The mode is on only while the library has control, so the tests' own arithmetic is as ever. */
#include "tests/watched/fp_control.h"
#include "tests/watched/tour/tour.h"
#include "tests/watched/watch.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum { ALL_AT_ONCE = ALL_TRAPS | FLUSH_RESULTS | FLUSH_INPUTS | ROUND_DOWN | OTHER_CONTROLS };

typedef struct named_mode {
    const char *name;
    uint32_t bits;
} named_mode;

static const named_mode modes[] = {{"every trap", ALL_TRAPS},
                                   {"the usual traps", USUAL_TRAPS},
                                   {"results flushed", FLUSH_RESULTS},
                                   {"inputs flushed", FLUSH_INPUTS},
                                   {"rounding up", ROUND_UP},
                                   {"rounding down", ROUND_DOWN},
                                   {"rounding to zero", ROUND_UP | ROUND_DOWN},
                                   {"all at once", ALL_AT_ONCE}};

/* What was asked for, and as much of it as this CPU has. */
static uint32_t wanted_mode, callers_mode;

/* By function, the first way in which it broke the promise. */
static const char *faults[MOST_FUNCTIONS];

static void blame(const watched_call *call, const char *fault)
{
    if (!faults[call->function]) faults[call->function] = fault;
}

void enter_library(const watched_call *call)
{
    (void)call;
    set_fp_mode(wanted_mode);
    callers_mode = fp_mode();
}

void leave_library(const watched_call *call)
{
    uint32_t found = fp_mode();
    set_fp_mode(0);
    if (found != callers_mode) blame(call, "returns or calls back in another mode");
}

/* The run goes on, so that it can name every function that traps. */
static void on_trap(int number, siginfo_t *info, void *interrupted)
{
    (void)number;
    if (!running_call() || info->si_code == FPE_INTDIV) abort();
    blame(running_call(), "traps");
    turn_traps_off(interrupted);
}

static uint32_t report_faults(void)
{
    uint32_t count = 0;
    for (uint32_t k = 0; k < function_count; k++) {
        if (!faults[k]) continue;
        printf("FAILED: %s %s\n", function_names[k], faults[k]);
        count++;
    }
    return count;
}

static bool cpu_has(uint32_t mode)
{
    set_fp_mode(mode);
    bool has = fp_mode() != 0;
    set_fp_mode(0);
    return has;
}

/* To save time, most modes are tried only in the cheap scenes, and on one backend. Traps are also
 * tried alone everywhere, since with inputs flushed a denormal does not trap. */
static bool is_tried(uint32_t mode, const tour_scene *scene, uint8_t backend)
{
    if (!cpu_has(mode)) return false;
    return mode == ALL_AT_ONCE || mode == ALL_TRAPS ||
           (scene->kind != GRAZE_MIXED && backend == graze_backend_at(0));
}

/* Sets a bit of `differing` for each mode that gives other bits than the default. */
static uint32_t compare_modes(const tour_stop *stop, const tour_scene *scene, uint8_t backend,
                              uint32_t *differing)
{
    wanted_mode = 0;
    trial usual = visit(stop, scene, backend, SMALL_TIER);
    for (uint32_t k = 0; k < COUNT_OF(modes); k++) {
        wanted_mode = modes[k].bits;
        if (!is_tried(wanted_mode, scene, backend)) continue;
        if (visit(stop, scene, backend, SMALL_TIER).hash != usual.hash) *differing |= 1U << k;
    }
    return usual.failures;
}

static uint32_t check_stop(const tour_stop *stop)
{
    uint32_t failures = 0, differing = 0;
    for (const tour_scene *scene = tour_scenes; scene->name; scene++)
        FOR_EACH_BACKEND(backend) failures += compare_modes(stop, scene, backend, &differing);
    if (!differing) return failures;
    printf("FAILED: the tour of %s gives other bits with", stop->name);
    for (uint32_t k = 0; k < COUNT_OF(modes); k++)
        if (differing >> k & 1) printf(" %s%s", modes[k].name, differing >> k > 1 ? "," : "\n");
    return failures + 1;
}

int main(void)
{
    sigaction(SIGFPE, &(struct sigaction){.sa_sigaction = on_trap, .sa_flags = SA_SIGINFO}, NULL);
    stock_assets(); /* made once, so in the default mode */

    wanted_mode = ALL_AT_ONCE;
    uint32_t failures = run_parts();
    for (const tour_stop *stop = tour_stops; stop->name; stop++) failures += check_stop(stop);
    failures += report_faults();
    failures += report_uncalled();

    uint32_t tried = 0;
    for (uint32_t k = 0; k < COUNT_OF(modes); k++) tried += cpu_has(modes[k].bits);
    printf("%s: every function in %u floating-point modes, on", failures ? "failed" : "passed",
           tried);
    FOR_EACH_BACKEND(backend) printf(" %s", graze_backend_name(backend));
    printf("\n");
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
