/* What every call shares: the version, statuses, backends and options. */
#ifndef GRAZE_BASE_H
#define GRAZE_BASE_H

#include "fixed_names.h"
#include "real.h"

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(GRAZE_BUILDING_SHARED)
#define GRAZE_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define GRAZE_API __attribute__((visibility("default")))
#else
#define GRAZE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The version of these headers. */
#define GRAZE_VERSION_MAJOR 1
#define GRAZE_VERSION_MINOR 1
#define GRAZE_VERSION_PATCH 0

/* The version of these headers as one number: 1.2.3 is 10203. */
#define GRAZE_VERSION                                                                              \
    (GRAZE_VERSION_MAJOR * 10000 + GRAZE_VERSION_MINOR * 100 + GRAZE_VERSION_PATCH)

/* The GRAZE_VERSION of the library that is running, which may be later than the headers'. */
GRAZE_API uint32_t graze_version(void);

/* Initializes any struct of the API to its defaults, which are zeros, with no warning in C or C++:
 * `graze_options options = GRAZE_DEFAULTS;` */
/* clang-format off */
#ifdef __cplusplus
#define GRAZE_DEFAULTS {}
#else
#define GRAZE_DEFAULTS {0}
#endif
/* clang-format on */

/* The most shapes that one grid or entity buffer holds. */
#define GRAZE_MAX_CAPACITY 0x1000000u

/* After any status but GRAZE_OK and GRAZE_FULL, the call has changed nothing. */
typedef enum graze_status {
    GRAZE_OK = 0,
    GRAZE_FULL = 1,              /* an output was too small: it is filled to its capacity */
    GRAZE_NULL_POINTER = 2,      /* an argument or a column that the call needs is NULL */
    GRAZE_COUNT_MISMATCH = 3,    /* two sets differ in count, and neither is a single shape */
    GRAZE_OUT_OF_RANGE = 4,      /* an index, id, cell or rectangle names something not there */
    GRAZE_BAD_VALUE = 5,         /* a number or option is not allowed, or reserved space is not 0 */
    GRAZE_WRONG_KIND = 6,        /* the kind of shape is unknown, or not one that the call takes */
    GRAZE_UNSUPPORTED = 7,       /* this build or this CPU lacks the backend or the shape family */
    GRAZE_NO_MEMORY = 8,         /* the memory given is too small, or malloc failed */
    GRAZE_NO_ROOM = 9,           /* a container is at its capacity */
    GRAZE_TOO_LARGE = 10,        /* a size or count is past its stated limit */
    GRAZE_STALE_HANDLE = 11,     /* the handle was removed, or never given out */
    GRAZE_SELF_CROSSING = 12,    /* an outline crosses or doubles back on itself */
    GRAZE_NO_AREA = 13,          /* an outline encloses nothing */
    GRAZE_FOREIGN_SNAPSHOT = 14, /* saved by another version, or from another description */
    GRAZE_IN_CALLBACK = 15       /* the call is not allowed from an event callback */
} graze_status;

/* A sentence that explains `status`. It is static, and never NULL. */
GRAZE_API const char *graze_status_message(graze_status status);

/* Every backend gives the same bits. */
typedef enum graze_backend {
    GRAZE_BACKEND_BEST = 0,
    GRAZE_BACKEND_SCALAR = 1,
    GRAZE_BACKEND_SSE2 = 2,
    GRAZE_BACKEND_AVX2 = 3,
    GRAZE_BACKEND_AVX512 = 4,
    GRAZE_BACKEND_NEON = 5,
    GRAZE_BACKEND_WASM = 6
} graze_backend;

/* The backends that this build can run on this CPU, best first, for rank = 0, 1, ...
 * Past the last one, which is always scalar, it gives GRAZE_BACKEND_BEST, that is 0. */
GRAZE_API graze_backend graze_backend_at(uint32_t rank);

/* "scalar", "sse2", "avx2", "avx512", "neon" or "wasm"; for GRAZE_BACKEND_BEST, the name of the
 * one it stands for. NULL for any other value. */
GRAZE_API const char *graze_backend_name(graze_backend backend);

/* Zero in a field, or NULL for the whole, is the default. A call ignores what does not apply. */
typedef struct graze_options {
    uint8_t backend;     /* a graze_backend; GRAZE_UNSUPPORTED if that one cannot run here */
    uint8_t touching;    /* a depth of exactly zero is a hit too */
    uint8_t swept;       /* bounds and grids: take each shape over its whole motion */
    uint8_t sorted;      /* grids: ascending (a, b); a full output keeps the lowest pairs */
    uint8_t candidates;  /* grids: give pairs whose bounds meet, without the exact test */
    uint8_t either_mask; /* grids: one mask that meets the other's layer is enough */
    uint8_t reserved_flags[2];
    graze_real cell_size; /* building a grid: the smallest cell; 0 lets the shapes decide */
    uint32_t reserved[5];
} graze_options;

#ifdef __cplusplus
}
#endif

#endif
