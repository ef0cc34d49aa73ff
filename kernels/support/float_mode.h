/* The floating-point mode. Kernels divide by zero in lanes that they then discard, and their bits
 * depend on rounding to nearest with denormals kept, so a call sets the caller's mode aside. */
#ifndef GRAZE_SUPPORT_FLOAT_MODE_H
#define GRAZE_SUPPORT_FLOAT_MODE_H

#include "kernels/support/compiler.h"

/* The control register: MXCSR or FPCR. */
typedef uint32_t float_mode;

#if (defined(__x86_64__) || defined(_M_X64)) && !defined(GRAZE_FIXED)
#include <xmmintrin.h>
enum { DEFAULT_FLOAT_MODE = 0x1F80, FLOAT_STATUS_BITS = 0x3F };
KERNEL float_mode float_mode_now(void) { return _mm_getcsr(); }
KERNEL void write_float_mode(float_mode mode) { _mm_setcsr(mode); }
#elif defined(__aarch64__) && !defined(GRAZE_FIXED)
enum { DEFAULT_FLOAT_MODE = 0, FLOAT_STATUS_BITS = 0 };
KERNEL float_mode float_mode_now(void)
{
    uint64_t mode;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    return (float_mode)mode;
}
KERNEL void write_float_mode(float_mode mode)
{
    __asm__ volatile("msr fpcr, %0" : : "r"((uint64_t)mode));
}
#else
enum { DEFAULT_FLOAT_MODE = 0, FLOAT_STATUS_BITS = 0 };
KERNEL float_mode float_mode_now(void) { return DEFAULT_FLOAT_MODE; }
KERNEL void write_float_mode(float_mode mode) { (void)mode; }
#endif

KERNEL bool float_mode_is_default(float_mode mode)
{
    return (mode & ~(float_mode)FLOAT_STATUS_BITS) == DEFAULT_FLOAT_MODE;
}

/* Sets a mode and gives the one before. Being a call, it keeps arithmetic on its own side. */
float_mode gz_swap_float_mode(float_mode mode);

KERNEL float_mode enter_default_float_mode(void)
{
    float_mode mode = float_mode_now();
    return float_mode_is_default(mode) ? mode : gz_swap_float_mode(DEFAULT_FLOAT_MODE);
}

KERNEL void leave_default_float_mode(float_mode callers_mode)
{
    if (!float_mode_is_default(callers_mode)) gz_swap_float_mode(callers_mode);
}

/* Opens every public function that computes. `call` is that function with its own arguments: in any
 * other mode than the default it is made again in the default, and its result returned. */
#define IN_DEFAULT_FLOAT_MODE(call) IN_DEFAULT_FLOAT_MODE_AS(graze_status, call)
#define IN_DEFAULT_FLOAT_MODE_AS(type, call)                                                       \
    do {                                                                                           \
        if (float_mode_is_default(float_mode_now())) break;                                        \
        float_mode callers_mode = gz_swap_float_mode(DEFAULT_FLOAT_MODE);                          \
        type result_in_default_mode = (call);                                                      \
        gz_swap_float_mode(callers_mode);                                                          \
        return result_in_default_mode;                                                             \
    } while (0)

#endif
