/* All that a benchmark case needs, from C or C++. cases/pairs/frames.c is an example.
 *
 * A suite adds cases. A case makes its inputs, enters implementations and calls bench_measure.
 * Every implementation then goes through frames 0, 1, 2, ... in order, several at a turn:
 * prepare, run, digest. Only run is timed, and the digests of each frame must agree. */
#ifndef BENCH_H
#define BENCH_H

#include <graze/graze.h>

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bench_suite bench_suite;
typedef struct bench bench; /* one case while it runs */

/* How a case is shown beside another of the same run, implementation by implementation. */
typedef enum bench_relation {
    BENCH_TIME,     /* the ratio of times; the other case is run even if it was not asked for */
    BENCH_PER_ITEM, /* likewise, of the time per (shape + result found) */
    BENCH_GROWTH    /* the ratios of time and of memory, only if both were asked for */
} bench_relation;

typedef struct bench_case bench_case;
typedef void bench_function(bench *b, const bench_case *self);

enum { BENCH_NAME_SIZE = 80 };

struct bench_case {
    char name[BENCH_NAME_SIZE];
    bench_function *function;
    const void *data; /* for the function, as is `variant` */
    int variant;
    uint32_t shapes; /* how many the case holds; needed for BENCH_PER_ITEM */
    uint32_t batch;  /* a tiny case does this many distinct jobs in a run, and one is reported */
    char relative_to[BENCH_NAME_SIZE];
    bench_relation relation;
};

/* What a run found. Backends must give the same count and hash. */
typedef struct bench_digest {
    uint64_t count; /* pairs, hits or events */
    uint64_t hash;  /* of every result: see bench_fold */
    double measure; /* a sum of depths or times, for baselines that round differently */
} bench_digest;

/* A figure of an implementation's other than its time, such as how good its answers are. */
typedef struct bench_remark {
    const char *name;
    double value;
} bench_remark;

enum { BENCH_MOST_REMARKS = 4 };

typedef struct bench_impl {
    void *state;
    /* Sets up the inputs of a frame, which must depend on nothing but its number: implementations
     * that share a state each go over the same frames. */
    void (*prepare)(void *state, uint32_t frame);
    /* The timed job. `options` is zero but for the backend. */
    void (*run)(void *state, const graze_options *options);
    bench_digest (*digest)(void *state);
    /* Above 0, the hash is ignored, and count and measure may be off by this fraction. */
    double tolerance;
    size_t bytes; /* working memory, if known */
    /* It saves work up for some frames, which a median would hide, so its mean is given. */
    bool amortised;
    /* May be NULL. It is called after the last frame, and fills in as many as it has. */
    void (*remark)(void *state, bench_remark remarks[BENCH_MOST_REMARKS]);
} bench_impl;

/* Adds a case, named as by printf. Set its other fields on the result. */
__attribute__((format(printf, 3, 4))) bench_case *
bench_add(bench_suite *suite, bench_function *function, const char *name, ...);

__attribute__((format(printf, 3, 4))) void bench_relate(bench_case *self, bench_relation relation,
                                                        const char *other, ...);

/* Each of these ignores an implementation that --only leaves out. Ratios are shown against the
 * first baseline. bench_backend is for backends that need a state each. */
void bench_backends(bench *b, bench_impl impl);
void bench_backend(bench *b, graze_backend backend, bench_impl impl);
void bench_baseline(bench *b, const char *name, bench_impl impl);

/* Whether a backend or baseline will be run: ask before a costly set-up. */
bool bench_wants(const bench *b, const char *name);
bool bench_is_quick(const bench *b);

/* With --against, every case also runs on another commit's library, in a process of its own. There
 * this is true of a function that the library does not have, and the case may do the same job
 * another way. A case that calls it anyway, or is refused an option, just shows no ratio.
 *
 * Never take the address of such a function: that binds it before any case starts. */
bool bench_lacks(const bench *b, const char *call);

/* Times and compares what was entered. A case calls this once, or else bench_skip. */
void bench_measure(bench *b);
void bench_skip(bench *b, const char *why);

/* Zeroed memory on a cache line, freed when the case ends. */
void *bench_alloc(bench *b, size_t count, size_t size);
graze_grid *bench_grid(bench *b, uint32_t capacity);

/* Calls release(object) when the case ends, the latest first. */
void bench_defer(bench *b, void (*release)(void *object), void *object);

/* The path of a file in $GRAZE_DATA. Without it, skips the case and gives NULL. */
const char *bench_data_path(bench *b, const char *file);

/* These end the program with a message: always, and unless `status` is GRAZE_OK. */
__attribute__((format(printf, 1, 2), noreturn)) void bench_fail(const char *format, ...);

static inline void bench_ok(graze_status status)
{
    if (status != GRAZE_OK) bench_fail("a call failed: %s", graze_status_message(status));
}

/* Seeded random numbers: 64 bits, and a float from `low` up to `high`. */
uint64_t bench_random(uint64_t *seed);
float bench_between(uint64_t *seed, float low, float high);

/* Folds a value into the hash of one result. Add results' hashes up, so order does not matter. */
uint64_t bench_fold(uint64_t hash, uint64_t value);
uint64_t bench_fold_real(uint64_t hash, float value);

/* Digests that ignore the order of rows. That of hits skips misses and NULL columns, and its
 * measure is the sum of t and depth. */
bench_digest bench_digest_pairs(const graze_pairs *pairs);
bench_digest bench_digest_hits(const graze_hits *hits);
bench_digest bench_digest_gaps(const graze_gaps *gaps);
bench_digest bench_digest_bits(const uint32_t *bits, uint32_t tests);

/* The same as that of the bits, for a byte of 0 or 1 a test. */
bench_digest bench_digest_flags(const uint8_t *flags, uint32_t tests);

/* Outputs with every column, freed when the case ends. */
graze_pairs bench_pairs(bench *b, uint32_t capacity);
graze_hits bench_hits(bench *b, uint32_t capacity);
graze_gaps bench_gaps(bench *b, uint32_t capacity);

#ifdef __cplusplus
}
#endif

#endif
