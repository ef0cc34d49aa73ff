/* For an emulated board: prints the deepest stack of each function, over the conformance checks.
 * A callback counts as empty. */
#include "tests/conformance/conformance.h"
#include "tests/watched/watch.h"

#include <stdio.h>
#include <stdlib.h>

/* The margin is for the frames of the painting itself. */
enum { PAINTED_WORDS = 4096, MARGIN_WORDS = 48, PAINT = 0x5AFEC0DE };

static uint32_t deepest_words[MOST_FUNCTIONS];

/* Only what lies below its record so far can show a function to go deeper. */
static volatile uint32_t *record_of(const watched_call *call)
{
    uint32_t words = deepest_words[call->function];
    return (volatile uint32_t *)call - (words > MARGIN_WORDS ? words : MARGIN_WORDS);
}

static volatile uint32_t *lowest_painted(const watched_call *call)
{
    return (volatile uint32_t *)call - PAINTED_WORDS;
}

void enter_library(const watched_call *call)
{
    volatile uint32_t *end = record_of(call);
    for (volatile uint32_t *word = lowest_painted(call); word < end; word++) *word = PAINT;
}

void leave_library(const watched_call *call)
{
    volatile uint32_t *word = lowest_painted(call), *end = record_of(call);
    while (word < end && *word == PAINT) word++;
    deepest_words[call->function] = (uint32_t)((volatile uint32_t *)call - word);
}

int main(void)
{
    uint32_t failures = run_parts();
    for (uint32_t k = 0; k < function_count; k++)
        if (deepest_words[k])
            printf("stack %s %lu\n", function_names[k], 4 * (unsigned long)deepest_words[k]);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
