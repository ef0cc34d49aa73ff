#include "kernels/support/cpu.h"

#include "graze/base.h"

#include <stdbool.h>

#ifdef GRAZE_HAS_SSE2

typedef struct cpu_leaf {
    uint32_t eax, ebx, ecx, edx;
} cpu_leaf;

#ifdef _MSC_VER
#include <intrin.h>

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

uint32_t gz_ask_cpu(void)
{
    const uint32_t popcnt_osxsave_avx = 1U << 23 | 1U << 27 | 1U << 28;
    const uint32_t bmi_avx2 = 1U << 3 | 1U << 5;
    const uint32_t avx512_f_dq_bw_vl = 1U << 16 | 1U << 17 | 1U << 30 | 1U << 31;
    const uint32_t ymm_state = 0x06, zmm_state = 0xE6;

    uint32_t backends = 1U << GRAZE_BACKEND_SSE2;
    if (read_cpu_leaf(0).eax < 7 || !has_all(read_cpu_leaf(1).ecx, popcnt_osxsave_avx))
        return backends;
    uint32_t features = read_cpu_leaf(7).ebx, saved = saved_registers();
    if (!has_all(features, bmi_avx2) || !has_all(saved, ymm_state)) return backends;
    backends |= 1U << GRAZE_BACKEND_AVX2;
    if (has_all(features, avx512_f_dq_bw_vl) && has_all(saved, zmm_state))
        backends |= 1U << GRAZE_BACKEND_AVX512;
    return backends;
}

#endif
