/* Calls fit an engine's fibers. The stack below each call is painted first, and what the call has
 * overwritten is measured. A callback counts as empty. Prints a table for docs/targets.md. */
#include "tests/watched/tour/tour.h"
#include "tests/watched/watch.h"

#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ANY_CALL, ONE_CONVEX_SHAPE, SORTS };
static const uint32_t budgets[] = {[ANY_CALL] = 48 << 10, [ONE_CONVEX_SHAPE] = 8 << 10};

/* The frames of convex shapes are twice as large at 16 lanes, so this is taken off its readings. */
enum { MORE_FOR_AVX512 = 8 << 10 };
static uint32_t allowance;

/* So deep that no frame could step over it. The margin is for the frames of the painting itself. */
enum { PAINTED = 256 << 10, MARGIN = 256, PAINT = 0xC5, CHUNK = 2048 };

typedef struct reading {
    uint32_t bytes;
    const char *stop, *scene, *backend;
} reading;

/* Where the tour is now, and the deepest reading of each function. */
static reading now, deepest[MOST_FUNCTIONS][SORTS];

static unsigned char *lowest_painted(const watched_call *call)
{
    return (unsigned char *)call - PAINTED;
}

void enter_library(const watched_call *call)
{
    unsigned char *frame = __builtin_frame_address(0), *lowest = lowest_painted(call);
    memset(lowest, PAINT, (size_t)(frame - MARGIN - lowest));
}

static uint32_t depth_reached(const watched_call *call)
{
    const unsigned char *at = lowest_painted(call);
    while (*at == PAINT && memcmp(at, at + 1, CHUNK) == 0) at += CHUNK;
    while (*at == PAINT) at++;
    return (uint32_t)((const unsigned char *)call - at);
}

void leave_library(const watched_call *call)
{
    now.bytes = depth_reached(call);
    reading *own = deepest[call->function];
    now.bytes = now.bytes > allowance ? now.bytes - allowance : 0;
    if (now.bytes > own[ANY_CALL].bytes) own[ANY_CALL] = now;
    if (now.bytes > own[ONE_CONVEX_SHAPE].bytes && asking_about_one_convex_shape)
        own[ONE_CONVEX_SHAPE] = now;
}

static uint32_t report_over_budget(int sort)
{
    uint32_t count = 0;
    for (uint32_t k = 0; k < function_count; k++) {
        const reading *worst = &deepest[k][sort];
        if (worst->bytes <= budgets[sort]) continue;
        printf("FAILED: %s%s takes %u bytes, over %u, in the tour of %s with %s on %s\n",
               function_names[k], sort == ANY_CALL ? "" : " of one convex shape", worst->bytes,
               budgets[sort], worst->stop, worst->scene, worst->backend);
        count++;
    }
    return count;
}

typedef struct family {
    const char *title, *pattern;
    bool takes_one_shape;
    uint32_t bytes[SORTS];
} family;

/* A function belongs to the first that matches. */
static family families[] = {
    {"tests of one pair", "^graze_shape_", true, {0}},
    {"tests of sets", "^graze_(overlap|contains|contact|sweep|swing|first_pixel)", true, {0}},
    {"building a grid", "^graze_grid_build", false, {0}},
    {"searching a grid", "^graze_grid_(pairs|query|pick)", true, {0}},
    {"casts", "^graze_grid_(cast|swing)", true, {0}},
    {"nearest shapes", "_nearest", true, {0}},
    {"entity buffers", "^graze_entities_", false, {0}},
    {"tile maps", "^graze_tile_map_", true, {0}},
    {"moves", "_move", true, {0}},
    {"queries of a world", "^graze_(world_(query|pick|cast)|body_contact)", true, {0}},
    {"steps of a world", "^graze_(world_step|relationship_(run|apply))", false, {0}},
    {"all others", "^graze_", false, {0}},
};

static bool matches(const char *pattern, const char *name)
{
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB) != 0) abort();
    bool found = regexec(&compiled, name, 0, NULL, 0) == 0;
    regfree(&compiled);
    return found;
}

static void add_to_family(uint32_t function)
{
    family *own = families;
    while (!matches(own->pattern, function_names[function])) own++;
    for (int sort = 0; sort < SORTS; sort++)
        if (deepest[function][sort].bytes > own->bytes[sort])
            own->bytes[sort] = deepest[function][sort].bytes;
}

static void print_row(const char *title, const uint32_t bytes[SORTS])
{
    printf("| %s |", title);
    if (bytes[ONE_CONVEX_SHAPE]) printf(" %.1f", bytes[ONE_CONVEX_SHAPE] / 1024.0);
    printf(" | %.1f |\n", bytes[ANY_CALL] / 1024.0);
}

/* Returns how many families lack a figure that they should have. */
static uint32_t print_table(void)
{
    uint32_t unmeasured = 0;
    for (uint32_t k = 0; k < function_count; k++) add_to_family(k);
    printf("| stack, in KB | one convex shape or pair | any call |\n| --- | ---: | ---: |\n");
    for (const family *row = families; row < families + COUNT_OF(families); row++) {
        print_row(row->title, row->bytes);
        unmeasured += !row->bytes[row->takes_one_shape ? ONE_CONVEX_SHAPE : ANY_CALL];
    }
    print_row("budget", budgets);
    if (unmeasured) printf("FAILED: %u families lack a figure\n", unmeasured);
    return unmeasured;
}

static uint32_t take_tour(uint8_t backend)
{
    uint32_t failures = 0;
    now.backend = graze_backend_name(backend);
    allowance = backend == GRAZE_BACKEND_AVX512 ? MORE_FOR_AVX512 : 0;
    for (const tour_stop *stop = tour_stops; stop->name; stop++)
        for (const tour_scene *scene = tour_scenes; scene->name; scene++) {
            now.stop = stop->name, now.scene = scene->name;
            failures +=
                visit(stop, scene, backend, is_plain(scene) ? LARGE_TIER : SMALL_TIER).failures;
        }
    return failures;
}

int main(void)
{
    if (!getenv("LD_BIND_NOW")) {
        printf("FAILED: set LD_BIND_NOW=1, or the dynamic linker's own stack is measured too\n");
        return EXIT_FAILURE;
    }
    uint32_t failures = 0;
    FOR_EACH_BACKEND(backend) failures += take_tour(backend);
    failures += report_uncalled();
    for (int sort = 0; sort < SORTS; sort++) failures += report_over_budget(sort);
    failures += print_table();

    printf("%s: the stack's budgets, on", failures ? "failed" : "passed");
    FOR_EACH_BACKEND(backend) printf(" %s", graze_backend_name(backend));
    printf("\n");
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
