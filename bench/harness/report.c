/* A finished case, as a table or as lines of JSON. */
#include "harness.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const entrant *find_entrant(const bench *b, const char *name)
{
    for (int i = 0; b && i < b->entrant_count; i++)
        if (!strcmp(b->entrants[i].name, name)) return &b->entrants[i];
    return NULL;
}

static const entrant *first_baseline(const bench *b)
{
    for (int i = 0; i < b->entrant_count; i++)
        if (!b->entrants[i].backend) return &b->entrants[i];
    return NULL;
}

static const entrant *fastest(const bench *b)
{
    const entrant *best = b->entrants;
    for (int i = 1; i < b->entrant_count; i++)
        if (b->entrants[i].own.ns < best->own.ns) best = &b->entrants[i];
    return best;
}

static double ns_per_item(const bench *b, const entrant *e)
{
    return e->own.ns / (b->info.shapes + e->own.found);
}

/* Cost and memory over those of the same implementation in another case; 0 where unknown. */
typedef struct relative {
    double cost, memory;
} relative;

static relative relate(const bench *b, const entrant *e, const bench *reference)
{
    relative ratios = {0};
    const entrant *other = find_entrant(reference, e->name);
    if (!other) return ratios;
    ratios.cost = b->info.relation == BENCH_PER_ITEM
                      ? ns_per_item(b, e) / ns_per_item(reference, other)
                      : e->own.ns / other->own.ns;
    if (b->info.relation == BENCH_GROWTH && other->impl.bytes)
        ratios.memory = (double)e->impl.bytes / (double)other->impl.bytes;
    return ratios;
}

static bool has_ratio(const entrant *e) { return e->other.ns > 0; }

static const char *difference_name(const entrant *e)
{
    return e->difference == OTHER_COUNT ? "count" : "bits";
}

/* One question finds a fraction of a hit, on average. */
static int decimals_of_found(double found) { return found > 0 && found < 10 ? 2 : 0; }

static int decimals_of_ns(double ns) { return ns < 100 ? 2 : 0; }

static void print_time(double ns)
{
    static const char *const units[] = {"ns", "us", "ms", "s"};
    int unit = 0;
    for (; ns >= 1000 && unit < 3; unit++) ns /= 1000;
    printf(" %7.*f %-2s", ns < 10 ? 2 : 1, ns, units[unit]);
}

static void print_heading(const bench *b, const bench *reference)
{
    const entrant *baseline = first_baseline(b);
    double found = b->entrants[0].own.found;
    printf("%s: %.*f found", b->info.name, decimals_of_found(found), found);
    if (reference) printf("; relative to %s", reference->info.name);
    printf("\n  %-12s %10s %12s", "", "time", "over fastest");
    if (b->settings->against) printf("  vs %-9s", "other");
    if (find_entrant(b, "scalar")) printf("  vs %-9s", "scalar");
    if (baseline) printf("  vs %-9s", baseline->name);
    if (reference) printf("  relative");
    putchar('\n');
}

static void print_row(const bench *b, const entrant *e, const bench *reference)
{
    const entrant *scalar = find_entrant(b, "scalar"), *baseline = first_baseline(b);
    relative ratios = relate(b, e, reference);
    printf("  %-12s", e->name);
    print_time(e->own.ns);
    printf(" %12.2f", e->own.ns / fastest(b)->own.ns);
    if (has_ratio(e))
        printf("  %8.2fx   ", e->other.ns / e->own.ns);
    else if (b->settings->against)
        printf("  %12s", "");
    if (scalar) printf("  %8.2fx   ", scalar->own.ns / e->own.ns);
    if (baseline) printf("  %8.2fx   ", baseline->own.ns / e->own.ns);
    if (ratios.cost > 0)
        printf("  %.2f times the %s", ratios.cost,
               b->info.relation == BENCH_PER_ITEM ? "time per item" : "time");
    if (ratios.memory > 0) printf(", %.2f the memory", ratios.memory);
    for (const bench_remark *r = e->remarks; r->name; r++) printf("  %s %.3g", r->name, r->value);
    if (e->impl.amortised) printf("  (mean)");
    if (has_ratio(e) && e->difference) printf("  (other differs in %s)", difference_name(e));
    if (e == b->entrants && e->impl.bytes && b->info.shapes)
        printf("  (%.0f bytes a shape)", (double)e->impl.bytes / b->info.shapes);
    putchar('\n');
}

void report_table(const bench *b, const bench *reference)
{
    print_heading(b, reference);
    for (int i = 0; i < b->entrant_count; i++) print_row(b, &b->entrants[i], reference);
    putchar('\n');
}

static void print_json_figures(const char *prefix, figures f)
{
    printf(", \"%sns\": %.*f", prefix, decimals_of_ns(f.ns), f.ns);
    printf(", \"%sfound\": %.*f", prefix, decimals_of_found(f.found), f.found);
}

static void print_json_ratio(const entrant *e)
{
    print_json_figures("other_", e->other);
    printf(", \"vs_other\": %.3f", e->other.ns / e->own.ns);
    if (e->difference) printf(", \"other_differs\": \"%s\"", difference_name(e));
}

void report_json(const bench *b, const bench *reference)
{
    for (const entrant *e = b->entrants; e < b->entrants + b->entrant_count; e++) {
        relative ratios = relate(b, e, reference);
        printf("{\"case\": \"%s\", \"impl\": \"%s\"", b->info.name, e->name);
        print_json_figures("", e->own);
        if (has_ratio(e)) print_json_ratio(e);
        for (const bench_remark *r = e->remarks; r->name; r++)
            printf(", \"%s\": %.4g", r->name, r->value);
        if (e->impl.amortised) printf(", \"mean\": true");
        if (b->info.shapes) printf(", \"shapes\": %" PRIu32, b->info.shapes);
        if (e->impl.bytes) printf(", \"bytes\": %zu", e->impl.bytes);
        if (ratios.cost > 0)
            printf(", \"relative_to\": \"%s\", \"relative\": %.3f", b->info.relative_to,
                   ratios.cost);
        if (ratios.memory > 0) printf(", \"relative_bytes\": %.3f", ratios.memory);
        puts("}");
    }
}
