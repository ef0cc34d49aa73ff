/* Runs every part on every backend, and prints a line a hash. */
#include "conformance.h"

#include <stdio.h>

/* Name fewer where flash is short, or where the library leaves a family out. */
#ifndef CONFORMANCE_PARTS
#define CONFORMANCE_PARTS                                                                          \
    &core_part, &convex_part, &casts_part, &masks_part, &world_part, &tiles_part, &slopes_part,    \
        &nearest_part, &turning_part, &editors_part, &crowds_part
#endif

#ifdef GRAZE_FIXED
#define HASHES fixed_hashes
#else
#define HASHES float_hashes
#endif

/* The trial is static to spare the stack of a small machine. */
static const trial *run_trial(void (*run)(trial *), graze_backend backend, uint32_t count)
{
    static trial t;
    t = (trial){.options.backend = (uint8_t)backend,
                .count = count,
                .random = 2463534242U,
                .hash = 2166136261U};
    run(&t);
    take(&t, 0); /* which checks the fence */
    return &t;
}

static uint32_t run_check(const part *owner, const check *checked, bool large)
{
    uint32_t failures = 0;
    uint32_t wanted = checked->HASHES[large];
    uint32_t hash = 0;
    for (uint32_t rank = 0; graze_backend_at(rank); rank++) {
        graze_backend backend = graze_backend_at(rank);
        const trial *t = run_trial(checked->run, backend, large ? LARGE_TIER : SMALL_TIER);
        hash = t->hash;
        failures += t->failures + (hash != wanted);
        if (hash != wanted)
            printf("DIFFERS: %s gives 0x%08lx, not 0x%08lx\n", graze_backend_name(backend),
                   (unsigned long)hash, (unsigned long)wanted);
    }
    printf("%-6s %-12s %s 0x%08lx %s\n", owner->name, checked->name, large ? "large" : "small",
           (unsigned long)hash, failures ? "wrong" : "ok");
    return failures;
}

static uint32_t run_part(const part *running)
{
    uint32_t failures = 0;
    for (uint32_t rank = 0; graze_backend_at(rank); rank++)
        failures += run_trial(running->known_answers, graze_backend_at(rank), SMALL_TIER)->failures;
    printf("%-6s known answers %s\n", running->name, failures ? "wrong" : "ok");

    for (uint32_t i = 0; i < running->check_count; i++) {
        failures += run_check(running, &running->checks[i], false);
        if (HAS_LARGE_TIER) failures += run_check(running, &running->checks[i], true);
    }
    return failures;
}

uint32_t run_parts(void)
{
    static const part *const parts[] = {CONFORMANCE_PARTS};
    uint32_t failures = 0;
    for (uint32_t i = 0; i < LENGTH(parts); i++) failures += run_part(parts[i]);
    return failures;
}
