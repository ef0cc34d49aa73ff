/* Plays a world and its model side by side, by choices read from bytes. */
#ifndef TESTS_WORLD_SCRIPT_H
#define TESTS_WORLD_SCRIPT_H

#include <stddef.h>
#include <stdint.h>

/* What scripts came to, so that a test can tell that they did something. */
typedef struct script_totals {
    uint64_t started, occurred, ended, replies, restores, overflows;
} script_totals;

/* NULL, or how the two came to differ. It adds to `totals`. */
const char *play_script(const uint8_t *bytes, size_t count, script_totals *totals);

#endif
