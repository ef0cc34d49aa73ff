/* Plays a world with any mix of options, by choices read from bytes. No model follows that far, so
 * it checks promises: every started gets one ended, and a replay gives the same bytes. */
#ifndef TESTS_WORLD_CHAOS_H
#define TESTS_WORLD_CHAOS_H

#include "tests/world/script.h"

/* NULL, or the promise that was broken. It adds to `totals`. */
const char *play_chaos(const uint8_t *bytes, size_t count, script_totals *totals);

#endif
