#include "soa/nearest/twins.h"

#include "kernels/shape/layers.h"

static bool is_twin_of_next(const graze_grid *grid, uint32_t at)
{
    const graze_shapes *held = &grid->shapes;
    const uint32_t one = grid->entries[at].label >> 8, next = grid->entries[at + 1].label >> 8;
    if (one >= next || bits_or_all(held->layer, one) != bits_or_all(held->layer, next) ||
        bits_or_all(held->mask, one) != bits_or_all(held->mask, next))
        return false;
    const graze_shape a = shape_in_row(held, one << shift_to_place(grid)),
                      b = shape_in_row(held, next << shift_to_place(grid));
    return a.kind == b.kind && a.x0 == b.x0 && a.y0 == b.y0 && a.x1 == b.x1 && a.y1 == b.y1 &&
           a.radius == b.radius && a.cosine == b.cosine && a.sine == b.sine && a.asset == b.asset;
}

stretch gz_twins_about(twin_runs *known, const graze_grid *grid, const grid_node *leaf, uint32_t at)
{
    for (uint32_t k = 0; k < lesser(known->found, MOST_TWIN_RUNS); k++)
        if (known->run[k].first <= at && at < known->run[k].end) return known->run[k];
    stretch run = {at, at + 1};
    while (run.first > leaf->first && is_twin_of_next(grid, run.first - 1)) run.first--;
    while (run.end < leaf->first + leaf->count && is_twin_of_next(grid, run.end - 1)) run.end++;
    if (run.end - run.first >= LONG_TWIN_RUN) known->run[known->found++ % MOST_TWIN_RUNS] = run;
    return run;
}
