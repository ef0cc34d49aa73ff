/* What the parts of the harness share. Cases need only bench.h. */
#ifndef BENCH_HARNESS_H
#define BENCH_HARNESS_H

#include "bench/bench.h"

enum { MOST_CASES = 512, MOST_ENTRANTS = 16 };

typedef struct settings {
    bool json, list, quick;
    const char *only;    /* names between commas, or NULL for all */
    const char *against; /* the path of the other library, or NULL */
    char **argv, **prefixes;
    int prefix_count;
} settings;

/* For one job. */
typedef struct figures {
    double ns, found;
} figures;

/* The most that any frame's results differed by. */
typedef enum difference { SAME_RESULTS, OTHER_BITS, OTHER_COUNT } difference;

/* An implementation entered in a case. */
typedef struct entrant {
    const char *name;
    graze_backend backend; /* 0 for a baseline */
    bench_impl impl;
    figures own;
    figures other;         /* the same backend of the other library; zero where that did not run */
    difference difference; /* between those two */
    bench_remark remarks[BENCH_MOST_REMARKS + 1]; /* up to one with no name */
} entrant;

typedef struct cleanup cleanup;

struct bench {
    bench_case info;
    const settings *settings;
    bool asked_for; /* otherwise it runs as another's reference or in a peer, without baselines */
    bool started, finished;
    entrant entrants[MOST_ENTRANTS];
    int entrant_count;
    cleanup *cleanups;
    unsigned allocations;
};

struct bench_suite {
    bench cases[MOST_CASES];
    int count;
};

settings read_command_line(int argc, char **argv);

/* Ends the program for a bad command line. */
_Noreturn void refuse(const char *problem, const char *subject);

/* calloc that ends the program when it fails. */
void *must_allocate(size_t count, size_t size);

void release_all(bench *b);

/* `reference` is the case that b is relative to, or NULL. */
void report_table(const bench *b, const bench *reference);
void report_json(const bench *b, const bench *reference);

/* A line on standard error: rewritten in place on a terminal, and seldom written elsewhere. */
void progress_show(const char *name, const char *doing, int percent);
void progress_clear(void);

double clock_ns(void);

#endif
