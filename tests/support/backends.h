#ifndef TESTS_SUPPORT_BACKENDS_H
#define TESTS_SUPPORT_BACKENDS_H

#include <graze/base.h>

/* Runs a statement for each backend that runs here, best first and scalar last, with `backend`
 * declared as a uint8_t ready for graze_options. Every test program prints their names. */
#define FOR_EACH_BACKEND(backend)                                                                  \
    for (uint8_t backend##_rank = 0, (backend) = 0;                                                \
         ((backend) = (uint8_t)graze_backend_at(backend##_rank)) != 0; backend##_rank++)

#endif
