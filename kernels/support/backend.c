#include "kernels/support/backend.h"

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

graze_status gz_resolve_options(const graze_options *options, graze_options *resolved)
{
    if (options) TRY(check_options(options));
    *resolved = options ? *options : (graze_options){0};
    if (!resolved->backend) resolved->backend = best_backend();
    return GRAZE_OK;
}
