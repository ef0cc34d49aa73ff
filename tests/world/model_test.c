#include "tests/support/support.h"
#include "tests/world/chaos.h"

#include <criterion/criterion.h>

Test(model, random_play_gives_the_same_events_in_the_same_order)
{
    script_totals totals = {0};
    for (uint32_t seed = 1; seed <= 150; seed++) {
        rng random = {seed};
        uint8_t bytes[6000];
        for (size_t k = 0; k < sizeof bytes; k++) bytes[k] = (uint8_t)random_bits(&random);
        const char *fault = play_script(bytes, sizeof bytes, &totals);
        cr_assert_null(fault, "seed %u: %s", seed, fault);
    }
    cr_assert(totals.started > 5000 && totals.occurred > 5000 && totals.ended > 5000);
    cr_assert(totals.replies > 500 && totals.restores > 250 && totals.overflows > 50);
}

Test(model, any_mix_of_options_keeps_the_promises_on_events_and_replays)
{
    script_totals totals = {0};
    for (uint32_t seed = 1; seed <= 200; seed++) {
        rng random = {seed};
        uint8_t bytes[2000];
        for (size_t k = 0; k < sizeof bytes; k++) bytes[k] = (uint8_t)random_bits(&random);
        const char *fault = play_chaos(bytes, sizeof bytes, &totals);
        cr_assert_null(fault, "seed %u: %s", seed, fault);
    }
    cr_assert(totals.started > 2000 && totals.ended > 2000);
    cr_assert(totals.replies > 500 && totals.restores > 250 && totals.overflows > 50);
}
