/* What an x86 CPU and its operating system can run. */
#ifndef GRAZE_SUPPORT_CPU_H
#define GRAZE_SUPPORT_CPU_H

#include <stdint.h>

/* A bit for each vector backend, by its graze_backend. */
uint32_t gz_x86_backends(void);

#endif
