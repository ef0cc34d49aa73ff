/* Adding cases, and entering implementations in them. */
#include "harness.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void bench_fail(const char *format, ...)
{
    va_list arguments;
    progress_clear();
    fputs("graze-bench: ", stderr);
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(1);
}

static void write_name(char name[BENCH_NAME_SIZE], const char *format, va_list arguments)
{
    if (vsnprintf(name, BENCH_NAME_SIZE, format, arguments) >= BENCH_NAME_SIZE)
        bench_fail("the name %s... is too long", name);
}

bench_case *bench_add(bench_suite *suite, bench_function *function, const char *name, ...)
{
    if (suite->count == MOST_CASES) bench_fail("there are more than %d cases", MOST_CASES);
    bench_case *added = &suite->cases[suite->count++].info;
    added->function = function;
    added->batch = 1;
    va_list arguments;
    va_start(arguments, name);
    write_name(added->name, name, arguments);
    va_end(arguments);
    return added;
}

void bench_relate(bench_case *self, bench_relation relation, const char *other, ...)
{
    self->relation = relation;
    va_list arguments;
    va_start(arguments, other);
    write_name(self->relative_to, other, arguments);
    va_end(arguments);
}

static bool list_holds(const char *list, const char *name)
{
    for (;; list++) {
        size_t length = strcspn(list, ",");
        if (length == strlen(name) && !strncmp(list, name, length)) return true;
        list += length;
        if (!*list) return false;
    }
}

static bool is_backend(const char *name)
{
    for (uint32_t rank = 0; graze_backend_at(rank); rank++)
        if (!strcmp(name, graze_backend_name(graze_backend_at(rank)))) return true;
    return false;
}

bool bench_wants(const bench *b, const char *name)
{
    const char *only = b->settings->only;
    if (!b->asked_for && !is_backend(name)) return false;
    if (!only || list_holds(only, name)) return true;
    return list_holds(only, "best") && !strcmp(name, graze_backend_name(GRAZE_BACKEND_BEST));
}

bool bench_is_quick(const bench *b) { return b->settings->quick; }

static void enter(bench *b, const char *name, graze_backend backend, bench_impl impl)
{
    if (!bench_wants(b, name)) return;
    if (b->entrant_count == MOST_ENTRANTS)
        bench_fail("%s has more than %d implementations", b->info.name, MOST_ENTRANTS);
    if (!impl.prepare || !impl.run || !impl.digest)
        bench_fail("%s: %s needs prepare, run and digest", b->info.name, name);
    b->entrants[b->entrant_count++] = (entrant){.name = name, .backend = backend, .impl = impl};
}

void bench_backend(bench *b, graze_backend backend, bench_impl impl)
{
    enter(b, graze_backend_name(backend), backend ? backend : graze_backend_at(0), impl);
}

void bench_backends(bench *b, bench_impl impl)
{
    for (uint32_t rank = 0; graze_backend_at(rank); rank++)
        bench_backend(b, graze_backend_at(rank), impl);
}

void bench_baseline(bench *b, const char *name, bench_impl impl)
{
    enter(b, name, GRAZE_BACKEND_BEST, impl);
}

void bench_skip(bench *b, const char *why)
{
    progress_clear();
    fprintf(stderr, "%s skipped: %s\n", b->info.name, why);
    b->entrant_count = 0;
    b->finished = true;
}

const char *bench_data_path(bench *b, const char *file)
{
    const char *folder = getenv("GRAZE_DATA");
    if (!folder || !*folder) {
        bench_skip(b, "GRAZE_DATA is not set");
        return NULL;
    }
    size_t size = strlen(folder) + strlen(file) + 2;
    char *path = bench_alloc(b, size, 1);
    snprintf(path, size, "%s/%s", folder, file);
    if (access(path, R_OK) == 0) return path;
    bench_skip(b, "its file is not in the folder that GRAZE_DATA names");
    return NULL;
}
