/* Meters for the boards that qemu emulates. */
#ifndef BENCH_BOARD_H
#define BENCH_BOARD_H

#include <stdint.h>

typedef struct cost {
    uint32_t instructions; /* true only under the -icount setting of the board's cross file */
    uint32_t stack_bytes;
} cost;

cost measure(void (*work)(void));

#endif
