/* The model tests, with the fuzzer's bytes making the choices. */
#include "tests/world/chaos.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    script_totals totals = {0};
    const char *fault = play_script(data, size, &totals);
    if (!fault) fault = play_chaos(data, size, &totals);
    if (!fault) return 0;
    fprintf(stderr, "%s\n", fault);
    abort();
}
