/* What an x86 CPU and its operating system can run. */
#ifndef GRAZE_SUPPORT_CPU_H
#define GRAZE_SUPPORT_CPU_H

#include "kernels/support/compiler.h"

#ifdef GRAZE_HAS_SSE2

#ifdef _MSC_VER
typedef volatile uint32_t shared_word; /* MSVC makes volatile accesses atomic */
#else
typedef _Atomic uint32_t shared_word;
#endif

extern shared_word gz_known_backends;
uint32_t gz_ask_cpu(void);

/* A bit for each vector backend, by its graze_backend. Asking is slow, so the answer is kept.
 * Threads that race here store the same value. */
KERNEL uint32_t x86_backends(void)
{
    uint32_t backends = gz_known_backends;
    if (backends == 0) gz_known_backends = backends = gz_ask_cpu();
    return backends;
}

#endif

#endif
