#include "single.h"

void bench_single_cases(bench_suite *suite)
{
    bench_add_single_pairs(suite);
    bench_add_single_rays(suite);
    bench_add_single_regions(suite);
}
