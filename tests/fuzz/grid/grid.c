/* Raw bits as shapes: whatever they are, the grid gives what the exact tests give over all pairs.
 */
#include "tests/support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST = 200 };

/* The input is one of these, and then as many records as fit. */
typedef struct settings {
    uint8_t search, kind, backend, flags;
    uint8_t filler; /* ordinary shapes to add, so that a short input reaches the sorted path */
    uint8_t asked_share, unused[2];
    graze_real cell_size;
} settings;

typedef struct record {
    graze_real x0, y0, x1, y1, dx, dy;
    uint8_t kind, layer, mask, active;
} record;

typedef struct table {
    uint32_t count;
    graze_shape rows[MOST];
    uint32_t layers[MOST], masks[MOST];
    uint8_t active[MOST];
} table;

static void add(table *to, graze_shape shape, uint32_t layer, uint32_t mask, uint8_t active)
{
    if (to->count == MOST) return;
    to->layers[to->count] = layer, to->masks[to->count] = mask, to->active[to->count] = active;
    to->rows[to->count++] = shape;
}

static void read_table(table *to, const uint8_t *data, size_t size, uint32_t kind, uint8_t filler)
{
    to->count = 0;
    for (record r; size >= sizeof r; data += sizeof r, size -= sizeof r) {
        memcpy(&r, data, sizeof r);
        graze_shape shape = {r.kind % 4, r.x0, r.y0, r.x1, r.y1, r.x1, .dx = r.dx, .dy = r.dy};
        add(to, shape, r.layer, r.mask, r.active);
    }
    rng random = {filler};
    scatter where = {.spread = 50, .size = 8, .speed = 4, .whole = true};
    for (int i = 0; i < filler / 2; i++) add(to, random_shape(&random, kind, &where), 1, 1, 1);
}

static grid_search read_search(const uint8_t *data, size_t size)
{
    static const uint32_t kinds[] = {GRAZE_BOX, GRAZE_CIRCLE, GRAZE_POINT, GRAZE_MIXED};
    static table shapes;
    settings given;
    memcpy(&given, data, sizeof given);
    uint32_t kind = kinds[given.kind % 4];
    read_table(&shapes, data + sizeof given, size - sizeof given, kind, given.filler);

    grid_search search = {given.search % 3, .held = columns_of(kind, shapes.rows, shapes.count)};
    if (given.flags & 1) search.held.layer = shapes.layers, search.held.mask = shapes.masks;
    if (given.flags & 2) search.held.active = shapes.active;
    search.asked = slice_of(&search.held, 0, shapes.count * given.asked_share / 255);
    search.options = (graze_options){
        .backend = (uint8_t)graze_backend_at(given.backend % 4),
        .touching = given.flags >> 2 & 1,
        .swept = given.flags >> 3 & 1,
        .either_mask = given.flags >> 4 & 1,
    };
    if ((given.flags & 32) && given.cell_size > 0 && isfinite(from_real(given.cell_size)))
        search.options.cell_size = given.cell_size;
    return search;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < sizeof(settings)) return 0;
    guarded_release(0);
    grid_search search = read_search(data, size);
    graze_grid *grid = guarded_grid(search.held.count);
    graze_pairs expected = all_pairs(&search);
    graze_status status = graze_grid_build(grid, &search.held, &search.options);
    const char *fault =
        status ? graze_status_message(status) : judge_search(grid, &search, &expected);
    if (!fault) return 0;
    fprintf(stderr, "%s\n", fault);
    abort();
}
