#include "soa/cast/sieve.h"

#include "soa/grid/cells.h"

/* More entries than this would leave few bits clear. */
enum { MOST_SIEVED_ENTRIES = 2048, SIEVED_CASTS_AN_ENTRY = 24, FEWEST_SIEVED_CASTS = 1024 };

static cell_axis sieve_axis(graze_real min, graze_real max)
{
    graze_real from = num_clamp(min, -GRAZE_RANGE, GRAZE_RANGE);
    graze_real size = (num_clamp(max, -GRAZE_RANGE, GRAZE_RANGE) - from) / SIEVE_SIDE;
    return (cell_axis){from, cells_per_unit(num_max(size, GRAZE_REAL(1.0 / 16384))),
                       SIEVE_SIDE - 1};
}

void gz_plan_sieve(cast_sieve *sieve, const graze_grid *grid, uint32_t casts)
{
    const grid_node *leaf = grid->nodes;
    if (grid->node_count != 1 || leaf->count > MOST_SIEVED_ENTRIES ||
        casts < greater(SIEVED_CASTS_AN_ENTRY * leaf->count, FEWEST_SIEVED_CASTS))
        return;
    box2 all = box2_empty();
    for (uint32_t k = 0; k < leaf->count; k++)
        all = box2_union(all, box_list_load(grid->entries, leaf->first + k));
    sieve->cells =
        (lattice){sieve_axis(all.min.x, all.max.x), sieve_axis(all.min.y, all.max.y), 0, 0};
    sieve->state = SIEVE_PLANNED;
}

static void set_sieve_cells(cast_sieve *sieve, cell_span span)
{
    for (uint32_t word = span.x0 / 32; word <= span.x1 / 32; word++) {
        uint32_t low = greater(span.x0, 32 * word) % 32, high = lesser(span.x1 - 32 * word, 31);
        uint32_t bits = UINT32_MAX << low & UINT32_MAX >> (31 - high);
        for (uint32_t y = span.y0; y <= span.y1; y++)
            sieve->bits[y * (SIEVE_SIDE / 32) + word] |= bits;
    }
}

void gz_fill_sieve(cast_sieve *sieve, const graze_grid *grid, box_list sample, uint32_t count)
{
    uint32_t columns = 0, rows = 0;
    for (uint32_t k = 0; k < count; k++) {
        cell_span span = span_of(&sieve->cells, box_list_load(sample, k));
        if (span.x1 - span.x0 <= WIDEST_IN_SIEVE && span.y1 - span.y0 <= WIDEST_IN_SIEVE)
            columns = greater(columns, span.x1 - span.x0), rows = greater(rows, span.y1 - span.y0);
    }
    memset(sieve->bits, 0, sizeof sieve->bits);
    const grid_node *leaf = grid->nodes;
    for (uint32_t at = leaf->first; at < leaf->first + leaf->count; at++) {
        if (grid->entries.tag[at] & TAG_FLAGS) continue;
        cell_span span = span_of(&sieve->cells, box_list_load(grid->entries, at));
        span.x0 -= lesser(span.x0, columns), span.y0 -= lesser(span.y0, rows);
        set_sieve_cells(sieve, span);
    }
    sieve->columns = columns, sieve->rows = rows;
    sieve->state = SIEVE_FILLED;
}
