#include "kernels/support/cpu.h"

#include "graze/base.h"

#include <stdbool.h>

#ifdef GRAZE_HAS_SSE2

typedef struct cpu_leaf {
    uint32_t eax, ebx, ecx, edx;
} cpu_leaf;

#ifdef _MSC_VER

static cpu_leaf read_cpu_leaf(uint32_t number)
{
    int r[4];
    __cpuidex(r, (int)number, 0);
    return (cpu_leaf){(uint32_t)r[0], (uint32_t)r[1], (uint32_t)r[2], (uint32_t)r[3]};
}

static uint32_t saved_registers(void) { return (uint32_t)_xgetbv(0); }

#else
#include <cpuid.h>

static cpu_leaf read_cpu_leaf(uint32_t number)
{
    cpu_leaf leaf;
    __cpuid_count(number, 0, leaf.eax, leaf.ebx, leaf.ecx, leaf.edx);
    return leaf;
}

static uint32_t saved_registers(void)
{
    uint32_t low, high;
    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
}

#endif

static bool has_all(uint32_t bits, uint32_t wanted) { return (bits & wanted) == wanted; }

shared_word gz_known_backends;

enum { YMM_STATE = 0x06, ZMM_STATE = 0xE6 };

/* /arch:AVX2 and -march=x86-64-v3 let a compiler use any of these. */
static bool has_x86_64_v3(void)
{
    const uint32_t fma_movbe_popcnt = 1U << 12 | 1U << 22 | 1U << 23;
    const uint32_t osxsave_avx_f16c = 1U << 27 | 1U << 28 | 1U << 29;
    const uint32_t bmi_avx2_bmi2 = 1U << 3 | 1U << 5 | 1U << 8, lzcnt = 1U << 5;
    return read_cpu_leaf(0).eax >= 7 &&
           has_all(read_cpu_leaf(1).ecx, fma_movbe_popcnt | osxsave_avx_f16c) &&
           has_all(read_cpu_leaf(7).ebx, bmi_avx2_bmi2) &&
           has_all(read_cpu_leaf(0x80000001).ecx, lzcnt) && has_all(saved_registers(), YMM_STATE);
}

/* What /arch:AVX512 and -march=x86-64-v4 add to those. */
static bool has_x86_64_v4(void)
{
    const uint32_t avx512_f_dq_cd_bw_vl = 1U << 16 | 1U << 17 | 1U << 28 | 1U << 30 | 1U << 31;
    return has_all(read_cpu_leaf(7).ebx, avx512_f_dq_cd_bw_vl) &&
           has_all(saved_registers(), ZMM_STATE);
}

uint32_t gz_ask_cpu(void)
{
    uint32_t backends = 1U << GRAZE_BACKEND_SSE2;
    if (!has_x86_64_v3()) return backends;
    backends |= 1U << GRAZE_BACKEND_AVX2;
    if (has_x86_64_v4()) backends |= 1U << GRAZE_BACKEND_AVX512;
    return backends;
}

#endif
