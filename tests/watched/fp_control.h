/* The CPU's floating-point control register, as modes that an engine may leave in it. */
#ifndef TESTS_WATCHED_FP_CONTROL_H
#define TESTS_WATCHED_FP_CONTROL_H

#include <stdint.h>

/* A mode is the bits that differ from the default. Sticky exception flags are no part of it. */
#if defined(__x86_64__)

#include <ucontext.h>
#include <xmmintrin.h>

enum {
    ALL_TRAPS = 0x1F80,
    USUAL_TRAPS = 0x0680, /* invalid, division by zero and overflow */
    FLUSH_RESULTS = 0x8000,
    FLUSH_INPUTS = 0x0040,
    ROUND_UP = 0x4000,
    ROUND_DOWN = 0x2000,
    OTHER_CONTROLS = 0
};

static inline void set_fp_mode(uint32_t mode) { _mm_setcsr(mode ^ ALL_TRAPS); }
static inline uint32_t fp_mode(void) { return (_mm_getcsr() & ~0x3FU) ^ ALL_TRAPS; }

/* For a signal handler, so that the instruction that trapped can go on. */
static inline void turn_traps_off(ucontext_t *interrupted)
{
    interrupted->uc_mcontext.fpregs->mxcsr |= ALL_TRAPS;
}

#elif defined(__aarch64__)

#include <signal.h>

/* Most cores, and qemu, have no traps and read those bits as zero. */
enum {
    ALL_TRAPS = 0x9F00,
    USUAL_TRAPS = 0x0700,
    FLUSH_RESULTS = 1 << 24,
    FLUSH_INPUTS = FLUSH_RESULTS,
    ROUND_UP = 1 << 22,
    ROUND_DOWN = 1 << 23,
    OTHER_CONTROLS = 1 << 25 /* default NaN */
};

static inline void set_fp_mode(uint32_t mode)
{
    __asm__ volatile("msr fpcr, %0" : : "r"((uint64_t)mode) : "memory");
}

static inline uint32_t fp_mode(void)
{
    uint64_t mode;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode) : : "memory");
    return (uint32_t)mode;
}

static inline void turn_traps_off(ucontext_t *interrupted)
{
    ((struct fpsimd_context *)interrupted->uc_mcontext.__reserved)->fpcr &= ~(uint32_t)ALL_TRAPS;
}

#endif

#endif
