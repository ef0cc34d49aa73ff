/* What every Criterion program prints besides its failures, for people and for scripts/test. */
#include "tests/support/backends.h"

#include <criterion/criterion.h>
#include <criterion/hooks.h>
#include <criterion/stats.h>
#include <stdio.h>

ReportHook(PRE_ALL)(struct criterion_test_set *tests)
{
    (void)tests;
    printf("backends:");
    FOR_EACH_BACKEND(backend) printf(" %s", graze_backend_name(backend));
    printf("\n");
    fflush(stdout);
}

/* Criterion names skips only with --verbose. A filter skips tests too, but not worth a line. */
ReportHook(POST_ALL)(struct criterion_global_stats *all)
{
    for (const struct criterion_suite_stats *suite = all->suites; suite; suite = suite->next)
        for (const struct criterion_test_stats *run = suite->tests; run; run = run->next) {
            if (run->test_status != CR_STATUS_SKIPPED) continue;
            if (!run->message && criterion_options.pattern) continue;
            printf("[SKIP] %s::%s: %s\n", run->test->category, run->test->name,
                   run->message ? run->message : "it is disabled");
        }
    printf("tests: %zu passed, %zu failed\n", all->tests_passed, all->tests_failed);
    fflush(stdout);
}
