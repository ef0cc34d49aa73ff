/* The last line that it prints says "passed". */
#include "conformance.h"

#include <stdio.h>
#include <stdlib.h>

#ifdef GRAZE_FIXED
#define NUMBERS "fixed"
#else
#define NUMBERS "float"
#endif

int main(void)
{
    uint32_t failures = run_parts();
    printf("%s: " NUMBERS ", %s, on", failures ? "failed" : "passed",
           HAS_LARGE_TIER ? "both tiers" : "small tier");
    for (uint32_t rank = 0; graze_backend_at(rank); rank++)
        printf(" %s", graze_backend_name(graze_backend_at(rank)));
    printf("\n");
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
