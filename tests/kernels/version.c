#include "graze/base.h"

#include <criterion/criterion.h>
#include <stdio.h>

Test(version, is_the_same_in_the_library_the_headers_and_meson)
{
    uint32_t version = graze_version();
    char text[32];
    snprintf(text, sizeof text, "%u.%u.%u", version / 10000, version / 100 % 100, version % 100);
    cr_assert_str_eq(text, PROJECT_VERSION);
    cr_assert_eq(version, GRAZE_VERSION);
}
