/* What must hold of any outline, for tests and for the fuzzer. */
#ifndef TESTS_CONVEX_SPLIT_CHECK_H
#define TESTS_CONVEX_SPLIT_CHECK_H

#include <graze/outline.h>

/* NULL if the parts are convex and tile the outline, or else what is wrong. */
const char *judge_split(const graze_outline *outline);

#endif
