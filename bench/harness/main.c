/* graze-bench: the choice and order of cases. */
#include "peer.h"
#include "suites.h"

#include <stdio.h>
#include <string.h>

#define SUITE(name) void bench_##name##_cases(bench_suite *suite);
BENCH_SUITES
#undef SUITE

static bool matches(const char *name, const char *prefix)
{
    size_t length = strlen(prefix);
    if (length && prefix[length - 1] == '$')
        return strlen(name) == length - 1 && !strncmp(name, prefix, length - 1);
    return !strncmp(name, prefix, length);
}

static void choose_cases(bench_suite *suite, const settings *s)
{
    for (int i = 0; i < suite->count; i++) {
        suite->cases[i].settings = s;
        suite->cases[i].asked_for = s->prefix_count == 0;
    }
    for (int p = 0; p < s->prefix_count; p++) {
        bool matched = false;
        for (bench *b = suite->cases; b < suite->cases + suite->count; b++)
            if (matches(b->info.name, s->prefixes[p])) matched = b->asked_for = true;
        if (!matched) refuse("no case starts with", s->prefixes[p]);
    }
}

static bench *reference_of(bench_suite *suite, const bench *b)
{
    if (!b->info.relative_to[0]) return NULL;
    for (bench *other = suite->cases; other < suite->cases + suite->count; other++)
        if (!strcmp(other->info.name, b->info.relative_to))
            return other->asked_for || b->info.relation != BENCH_GROWTH ? other : NULL;
    bench_fail("%s is relative to %s, which is no case", b->info.name, b->info.relative_to);
}

static void call_case(bench *b)
{
    b->info.function(b, &b->info);
    release_all(b);
}

static void run_case(bench_suite *suite, bench *b)
{
    if (b->started) return;
    b->started = true;
    bench *reference = b->asked_for ? reference_of(suite, b) : NULL;
    if (reference) run_case(suite, reference);

    progress_show(b->info.name, "setting up", 0);
    call_case(b);
    if (!b->finished) bench_fail("%s was neither measured nor skipped", b->info.name);
    if (b->entrant_count == 0) return;

    progress_clear();
    (b->settings->json ? report_json : report_table)(b, reference);
    if (fflush(stdout) != 0) bench_fail("cannot write the results");
}

static bool has_run(const bench_suite *suite, const char *name)
{
    if (!strcmp(name, "best")) name = graze_backend_name(GRAZE_BACKEND_BEST);
    for (const bench *b = suite->cases; b < suite->cases + suite->count; b++)
        for (int i = 0; i < b->entrant_count; i++)
            if (!strcmp(b->entrants[i].name, name)) return true;
    return false;
}

/* Only running a case tells what it enters, so a misspelt name shows at the end. */
static void check_only(const bench_suite *suite, const char *list)
{
    do {
        char name[BENCH_NAME_SIZE];
        size_t length = strcspn(list, ",");
        snprintf(name, sizeof name, "%.*s", (int)length, list);
        if (!has_run(suite, name)) refuse("no case that ran has the implementation", name);
        list += length;
    } while (*list++);
}

static void run_chosen_cases(bench_suite *suite, const settings *s)
{
    if (s->against) peer_choose_library(s);
    for (bench *b = suite->cases; b < suite->cases + suite->count; b++)
        if (b->asked_for) run_case(suite, b);
    progress_clear();
    if (s->only) check_only(suite, s->only);
}

static void list_chosen_cases(const bench_suite *suite)
{
    for (const bench *b = suite->cases; b < suite->cases + suite->count; b++)
        if (b->asked_for) puts(b->info.name);
}

static void serve_case(bench_suite *suite, const char *name)
{
    peer_check_library();
    for (bench *b = suite->cases; b < suite->cases + suite->count; b++) {
        b->asked_for = false;
        if (!strcmp(b->info.name, name)) call_case(b);
    }
}

int main(int argc, char **argv)
{
    static bench_suite suite;
    static settings s;
    s = read_command_line(argc, argv);
#define SUITE(name) bench_##name##_cases(&suite);
    BENCH_SUITES
#undef SUITE
    choose_cases(&suite, &s);

    if (peer_case_name())
        serve_case(&suite, peer_case_name());
    else if (s.list)
        list_chosen_cases(&suite);
    else
        run_chosen_cases(&suite, &s);
    return 0;
}
