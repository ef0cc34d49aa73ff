#include "tests/support/backends.h"

#include <criterion/criterion.h>
#include <criterion/hooks.h>
#include <stdio.h>

ReportHook(PRE_ALL)(struct criterion_test_set *tests)
{
    (void)tests;
    printf("backends:");
    FOR_EACH_BACKEND(backend) printf(" %s", graze_backend_name(backend));
    printf("\n");
    fflush(stdout);
}
