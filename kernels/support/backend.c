#include "kernels/support/backend.h"

#include "kernels/support/cpu.h"

/* A bit for each backend that is built and can run. */
static uint32_t running_backends(void)
{
    uint32_t backends = 1U << GRAZE_BACKEND_SCALAR;
#if defined(GRAZE_HAS_SSE2)
    backends |= gz_x86_backends();
#elif defined(GRAZE_HAS_NEON)
    backends |= 1U << GRAZE_BACKEND_NEON;
#elif defined(GRAZE_HAS_WASM)
    backends |= 1U << GRAZE_BACKEND_WASM;
#endif
    return backends;
}

uint8_t gz_best_backend(void) { return (uint8_t)(bit_length(running_backends()) - 1); }

graze_backend graze_backend_at(uint32_t rank)
{
    uint32_t running = running_backends();
    for (uint32_t backend = BACKEND_LIMIT - 1; backend > 0; backend--)
        if ((running >> backend & 1) && rank-- == 0) return (graze_backend)backend;
    return GRAZE_BACKEND_BEST;
}

const char *graze_backend_name(graze_backend backend)
{
    switch (backend == GRAZE_BACKEND_BEST ? graze_backend_at(0) : backend) {
    case GRAZE_BACKEND_SCALAR: return "scalar";
    case GRAZE_BACKEND_SSE2: return "sse2";
    case GRAZE_BACKEND_AVX2: return "avx2";
    case GRAZE_BACKEND_AVX512: return "avx512";
    case GRAZE_BACKEND_NEON: return "neon";
    case GRAZE_BACKEND_WASM: return "wasm";
    default: return NULL;
    }
}

graze_status gz_check_options(const graze_options *options)
{
    if (!RESERVED_FLAGS_ARE_ZERO(options) || !RESERVED_IS_ZERO(options) ||
        options->backend >= BACKEND_LIMIT ||
        !(options->cell_size >= 0 && options->cell_size <= GRAZE_REAL_MAX))
        return GRAZE_BAD_VALUE;
    bool runs = !options->backend || running_backends() >> options->backend & 1;
    return runs ? GRAZE_OK : GRAZE_UNSUPPORTED;
}

graze_status gz_resolve_options(const graze_options *options, graze_options *resolved)
{
    if (options) TRY(gz_check_options(options));
    *resolved = options ? *options : (graze_options){0};
    if (!resolved->backend) resolved->backend = gz_best_backend();
    return GRAZE_OK;
}
