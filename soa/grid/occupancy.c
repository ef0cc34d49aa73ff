#include "soa/grid/occupancy.h"

#include "kernels/verbs/bounds.h"
#include "soa/grid/broad_phase.h"
#include "soa/grid/cells.h"

static cell_axis occupancy_axis(graze_real low, graze_real high)
{
    low = num_clamp(low, -GRAZE_RANGE, GRAZE_RANGE), high = num_clamp(high, low, GRAZE_RANGE);
    graze_real size = num_max((high - low) / OCCUPANCY_SIDE, GRAZE_REAL(0.001));
    return (cell_axis){low, cells_per_unit(size), OCCUPANCY_SIDE - 1};
}

static void fit_reach_to_queries(occupancy *map, const batch_boxes *sample)
{
    const vec2 cell = {cell_size_of(map->frame.x.per_unit), cell_size_of(map->frame.y.per_unit)};
    vec2 reach = vec2_zero();
    for (uint32_t k = 0; k < BATCH; k++) {
        vec2 size = box2_size(load_bounds(sample, k));
        if (vec2_below(size, (vec2){FURTHEST_REACH * cell.x, FURTHEST_REACH * cell.y}, true))
            reach = vec2_max(size, reach);
    }
    map->frame.reach_x = reach.x + reach.x / 16 + cell.x / 16,
    map->frame.reach_y = reach.y + reach.y / 16 + cell.y / 16;
}

/* Returns the number of cells that it draws on. */
static uint32_t occupy(occupancy *map, const graze_grid *grid, uint32_t shape)
{
    const box2 box = box_table_splat(grid->boxes, shape);
    if (!box2_is_valid(box)) return 0;
    const uint32_t left = axis_cell(map->frame.x, num_sub(box.min.x, map->frame.reach_x)),
                   right = axis_cell(map->frame.x, box.max.x),
                   bottom = axis_cell(map->frame.y, num_sub(box.min.y, map->frame.reach_y)),
                   top = axis_cell(map->frame.y, box.max.y);
    const uint8_t own = (uint8_t)lesser(shape + 1, CROWDED);
    /* In fixed point, a box that is out of range may wrap round. */
    if (left > right || bottom > top) return OCCUPANCY_CELLS * 4;
    for (uint32_t y = bottom; y <= top; y++)
        for (uint8_t *cell = map->cells + y * OCCUPANCY_SIDE + left, *last = cell + (right - left);
             cell <= last; cell++)
            *cell = own | (*cell == VACANT ? 0 : CROWDED);
    return (right - left + 1) * (top - bottom + 1);
}

/* False if the shapes leave too little ground empty. */
static bool draw_shapes(occupancy *map, const graze_grid *grid)
{
    uint32_t drawn = 0, shapes[BATCH];
    memset(map->cells, VACANT, sizeof map->cells);
    map->cells[sizeof map->cells - 1] = CROWDED;
    for (uint32_t k = 0; k < grid->listed && drawn <= OCCUPANCY_CELLS; k++)
        drawn += occupy(map, grid, k);
    for (uint32_t node = 0; node < grid->node_count; node++) {
        const grid_node *leaf = &grid->nodes[node];
        for (uint32_t done = 0; done < leaf->count && drawn <= OCCUPANCY_CELLS; done += BATCH) {
            uint32_t count = gz_shapes_of_entries(grid, leaf->first + done,
                                                  lesser(leaf->count - done, BATCH), shapes);
            for (uint32_t k = 0; k < count; k++) drawn += occupy(map, grid, shapes[k]);
        }
    }
    return drawn <= OCCUPANCY_CELLS;
}

static bool settles_enough(const occupancy *map, const batch_boxes *sample)
{
    uint32_t unsettled = 0;
    for (uint32_t k = 0; k < BATCH; k++) {
        box2 box = load_bounds(sample, k);
        unsettled += is_beyond_reach(&map->frame, box) ||
                     map->cells[occupancy_cell(&map->frame, box)] == CROWDED;
    }
    return unsettled <= BATCH / 4 * 3;
}

/* The first queries stand for the rest. A poor choice costs time, never a pair. */
bool gz_draw_occupancy(occupancy *map, const graze_grid *grid, uint32_t backend,
                       const graze_shapes *queries, bool swept)
{
    batch_boxes sample;
    gz_bounds(backend, &(bounds_job){queries, 0, BATCH, swept, .out = columns_of_boxes(&sample)});
    const box2 all = bounds_of_grid(grid);
    map->frame.x = occupancy_axis(all.min.x, all.max.x),
    map->frame.y = occupancy_axis(all.min.y, all.max.y);
    fit_reach_to_queries(map, &sample);
    return draw_shapes(map, grid) && settles_enough(map, &sample);
}
