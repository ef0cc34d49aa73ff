#include "tests/support/support.h"
#include "tests/world/script.h"

#include <criterion/criterion.h>

Test(model, random_play_gives_the_same_events_in_the_same_order)
{
    script_totals totals = {0};
    for (uint32_t seed = 1; seed <= 300; seed++) {
        rng random = {seed};
        uint8_t bytes[6000];
        for (size_t k = 0; k < sizeof bytes; k++) bytes[k] = (uint8_t)random_bits(&random);
        const char *fault = play_script(bytes, sizeof bytes, &totals);
        cr_assert_null(fault, "seed %u: %s", seed, fault);
    }
    cr_assert(totals.started > 10000 && totals.occurred > 10000 && totals.ended > 10000);
    cr_assert(totals.replies > 1000 && totals.restores > 500 && totals.overflows > 100);
}
