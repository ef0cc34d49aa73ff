#include "soa/grid/occupancy.h"

#include "kernels/verbs/bounds.h"
#include "soa/grid/cells.h"

BACKEND_TABLES(occupancy_loop, gz_occupancy_loop);

/* Once it has seen this many queries, a bitmap that passes over 3 in 4 is set aside. */
enum { OCCUPANCY_TRIAL = 512 };

static cell_axis occupancy_axis(graze_real low, graze_real high)
{
    low = num_min(num_max(low, -GRAZE_RANGE), GRAZE_RANGE);
    high = num_min(num_max(high, low), GRAZE_RANGE);
    graze_real size = num_max((high - low) / OCCUPANCY_SIDE, GRAZE_REAL(0.001));
    return (cell_axis){low, cells_per_unit(size), OCCUPANCY_SIDE - 1};
}

static void fit_occupancy_to_shapes(const graze_grid *grid, occupancy *map)
{
    const box_list all = grid->entries;
    extent e = {GRAZE_RANGE, GRAZE_RANGE, -GRAZE_RANGE, -GRAZE_RANGE};
    for (const grid_node *leaf = grid->nodes; leaf < grid->nodes + grid->node_count; leaf++)
        for (uint32_t at = leaf->first; at < leaf->first + leaf->count; at++)
            e = (extent){num_min(e.x0, all.x0[at]), num_min(e.y0, all.y0[at]),
                         num_max(e.x1, all.x1[at]), num_max(e.y1, all.y1[at])};
    map->x = occupancy_axis(e.x0, e.x1);
    map->y = occupancy_axis(e.y0, e.y1);
}

/* The first queries stand for the rest. A poor choice costs time, never a pair. */
static void fit_reach_to_queries(occupancy *map, uint32_t backend, const graze_shapes *queries,
                                 bool swept)
{
    bounds_job sample = {.shapes = queries,
                         .count = BATCH,
                         .swept = swept,
                         .out = {map->x0, map->y0, map->x1, map->y1, BATCH}};
    gz_bounds(backend, &sample);
    map->reach_x = map->reach_y = 1;
    for (uint32_t k = 0; k < BATCH; k++) {
        uint32_t across = axis_cell(map->x, map->x1[k]) - axis_cell(map->x, map->x0[k]);
        uint32_t down = axis_cell(map->y, map->y1[k]) - axis_cell(map->y, map->y0[k]);
        if (across > FURTHEST_REACH || down > FURTHEST_REACH) continue;
        map->reach_x = greater(map->reach_x, across);
        map->reach_y = greater(map->reach_y, down);
    }
}

/* Returns the number of cells that it marks. */
static uint32_t occupy(occupancy *map, box_list boxes, uint32_t at)
{
    uint32_t left = greater(axis_cell(map->x, boxes.x0[at]), map->reach_x) - map->reach_x;
    uint32_t top = greater(axis_cell(map->y, boxes.y0[at]), map->reach_y) - map->reach_y;
    uint32_t right = axis_cell(map->x, boxes.x1[at]), bottom = axis_cell(map->y, boxes.y1[at]);
    for (uint32_t word = left / 32; word <= right / 32; word++) {
        uint32_t run = UINT32_MAX;
        if (word == left / 32) run &= UINT32_MAX << left % 32;
        if (word == right / 32) run &= UINT32_MAX >> (31 - right % 32);
        for (uint32_t row = top; row <= bottom; row++)
            map->bits[row * (OCCUPANCY_SIDE / 32) + word] |= run;
    }
    return (right - left + 1) * (bottom - top + 1);
}

bool gz_draw_occupancy(occupancy *map, const broad_phase *phase, const graze_shapes *queries,
                       bool swept)
{
    const graze_grid *grid = phase->grid;
    memset(map, 0, sizeof *map);

    fit_occupancy_to_shapes(grid, map);
    fit_reach_to_queries(map, phase->backend, queries, swept);

    uint32_t marked = 0;
    for (const grid_node *leaf = grid->nodes; leaf < grid->nodes + grid->node_count; leaf++) {
        for (uint32_t at = leaf->first; at < leaf->first + leaf->count; at++) {
            if (!(grid->entries.tag[at] & TAG_FLAGS)) marked += occupy(map, grid->entries, at);
            if (marked > OCCUPANCY_CELLS) return false;
        }
    }
    return true;
}

void gz_query_passed(occupancy *map, broad_phase *phase)
{
    gz_query_candidates(phase, &(query_range){map->x0, map->y0, map->x1, map->y1, .name = map->name,
                                              .count = map->count});
    map->passed += map->count;
    map->count = 0;
}

void gz_query_if_occupied(occupancy *map, broad_phase *phase, const query_range *queries)
{
    if (map->seen >= OCCUPANCY_TRIAL && map->passed > map->seen / 4 * 3) {
        gz_query_candidates(phase, queries);
        return;
    }
    for (uint32_t row = 0; row < queries->count;) {
        row = (*gz_occupancy_loop[phase->backend])(map, queries, row);
        if (map->count >= BATCH) gz_query_passed(map, phase);
    }
    map->seen += queries->count;
}
