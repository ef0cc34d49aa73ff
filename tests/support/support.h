/* Everything that tests share. None of it needs Criterion, so fuzz targets may use it too. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include "tests/support/allocations.h"
#include "tests/support/backends.h"
#include "tests/support/columns.h"
#include "tests/support/gaps.h"
#include "tests/support/guarded.h"
#include "tests/support/judge.h"
#include "tests/support/oracle.h"
#include "tests/support/random.h"
#include "tests/support/reals.h"
#include "tests/support/searches.h"
#include "tests/support/stock.h"

#define COUNT_OF(array) ((uint32_t)(sizeof(array) / sizeof((array)[0])))

#endif
