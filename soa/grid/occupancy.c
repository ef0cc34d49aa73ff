#include "soa/grid/occupancy.h"

#include "kernels/verbs/bounds.h"
#include "soa/grid/broad_phase.h"
#include "soa/grid/cells.h"

static cell_axis occupancy_axis(graze_real low, graze_real high, uint32_t side)
{
    low = num_clamp(low, -GRAZE_RANGE, GRAZE_RANGE), high = num_clamp(high, low, GRAZE_RANGE);
    graze_real size = num_max((high - low) / (graze_real)side, GRAZE_REAL(0.001));
    return (cell_axis){low, cells_per_unit(size), side - 1};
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

/* Eight bytes at a time. One that is not vacant becomes crowded. */
static void draw_bytes(uint8_t *row, uint32_t count, uint32_t rows, uint32_t shape)
{
    static const uint8_t first_bytes[16] = {255, 255, 255, 255, 255, 255, 255, 255};
    const uint64_t ones = UINT64_MAX / 255, own = ones * (shape + 1);
    for (uint32_t done = 0; done < count; done += 8) {
        uint64_t covered, word;
        memcpy(&covered, first_bytes + 8 - lesser(count - done, 8), sizeof covered);
        for (uint32_t k = 0; k < rows; k++) {
            uint8_t *at = row + (k << BYTE_ROW_BITS) + done;
            memcpy(&word, at, sizeof word);
            const uint64_t taken =
                ((((word & 127 * ones) + 127 * ones) | word) >> 7 & ones) * CROWDED;
            word |= covered & (own | taken);
            memcpy(at, &word, sizeof word);
        }
    }
}

static void draw_bits(uint8_t *cells, uint32_t first, uint32_t count, uint32_t rows)
{
    for (uint32_t done = 0; done < count; done += 8) {
        const uint32_t bits = ((1U << lesser(count - done, 8)) - 1) << first % 8;
        for (size_t k = 0, at = (first + done) / 8; k < rows; k++, at += (1 << BIT_ROW_BITS) / 8)
            cells[at] |= (uint8_t)bits, cells[at + 1] |= (uint8_t)(bits >> 8);
    }
}

/* Returns the number of cells that it draws on. */
KERNEL uint32_t occupy(uint8_t *cells, const occupancy_frame *frame, box2 box, uint32_t shape)
{
    if (!box2_is_valid(box)) return 0;
    const uint32_t left = axis_cell(frame->x, num_sub(box.min.x, frame->reach_x)),
                   right = axis_cell(frame->x, box.max.x),
                   bottom = axis_cell(frame->y, num_sub(box.min.y, frame->reach_y)),
                   top = axis_cell(frame->y, box.max.y);
    /* In fixed point, a box that is out of range may wrap round. */
    if (left > right || bottom > top) return 1 << 20;
    const uint32_t first = (bottom << frame->row_bits) + left, count = right - left + 1,
                   rows = top - bottom + 1;
    if (names_shapes(frame))
        draw_bytes(cells + first, count, rows, shape);
    else
        draw_bits(cells, first, count, rows);
    return count * rows;
}

/* False if the shapes leave too little ground empty. */
static bool draw_shapes(occupancy *map, const graze_grid *grid)
{
    const occupancy_frame frame = map->frame;
    const box_table boxes = grid->boxes;
    const uint32_t most = (frame.x.last + 1) * (frame.y.last + 1);
    uint32_t drawn = 0, shapes[BATCH];
    memset(map->cells, VACANT, map->room);
    for (uint32_t k = 0; k < grid->listed && drawn <= most; k++)
        drawn += occupy(map->cells, &frame, box_table_splat(boxes, k), k);
    for (uint32_t node = 0; node < grid->node_count; node++) {
        const grid_node *leaf = &grid->nodes[node];
        for (uint32_t done = 0; done < leaf->count && drawn <= most; done += BATCH) {
            uint32_t count = gz_shapes_of_entries(grid, leaf->first + done,
                                                  lesser(leaf->count - done, BATCH), shapes);
            for (uint32_t k = 0; k < count; k++)
                drawn += occupy(map->cells, &frame, box_table_splat(boxes, shapes[k]), shapes[k]);
        }
    }
    map->cells[map->room - 8] = CROWDED;
    return drawn <= most;
}

static bool settles_enough(const occupancy *map, const batch_boxes *sample)
{
    uint32_t unsettled = 0;
    for (uint32_t k = 0; k < BATCH; k++)
        unsettled +=
            occupant_of(map, occupancy_cell(&map->frame, load_bounds(sample, k))) == CROWDED;
    return unsettled <= BATCH / 3 * 2;
}

/* The first queries stand for the rest. A poor choice costs time, never a pair. */
bool gz_draw_occupancy(occupancy *map, const graze_grid *grid, uint32_t backend,
                       const graze_shapes *queries, bool swept)
{
    batch_boxes sample;
    gz_bounds(backend, &(bounds_job){queries, 0, BATCH, swept, .out = columns_of_boxes(&sample)});
    const box2 all = bounds_of_grid(grid);
    const bool has_bytes = grid->shapes.count < CROWDED;
    const uint32_t row_bits = has_bytes ? BYTE_ROW_BITS : BIT_ROW_BITS;
    const uint32_t cells = (map->room - 8) * (has_bytes ? 1 : 8);
    uint32_t columns = 1U << row_bits, rows = cells >> row_bits;
    /* Few queries do not repay a fine drawing. */
    while (columns * rows > 8 * (uint64_t)queries->count) columns /= 2, rows /= 2;
    map->frame = (occupancy_frame){occupancy_axis(all.min.x, all.max.x, columns),
                                   occupancy_axis(all.min.y, all.max.y, rows), .row_bits = row_bits,
                                   .beyond = cells};
    fit_reach_to_queries(map, &sample);
    return draw_shapes(map, grid) && settles_enough(map, &sample);
}
