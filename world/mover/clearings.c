#include "world/mover/clearings.h"

#include "graze/makers.h"
#include "kernels/verbs/bounds.h"
#include "soa/grid/broad_phase.h"
#include "world/terrain/geometry.h"
#include "world/tiles/glance.h"
#include "world/tiles/map.h"

BACKEND_TABLES(clearing_loops, gz_clearing_loops);

/* What a thin shape meets is thickened, past any bounds that are known here. */
static bool row_is_thin(const graze_shapes *shapes, uint32_t row)
{
    if (kind_at(shapes, row) != GRAZE_BOX) return shapes->radius[row] == 0;
    return shapes->x0[row] == shapes->x1[row] || shapes->y0[row] == shapes->y1[row];
}

static void bound_characters(clearing_batch *batch, uint32_t backend)
{
    const graze_shapes *shapes = batch->characters->shapes;
    batch_boxes *boxes = &batch->boxes;
    if (shapes->count > 1) {
        memset(boxes, 0, sizeof *boxes);
        gz_bounds(backend, &(bounds_job){shapes, batch->first, batch->count,
                                         .out = columns_of_boxes(boxes)});
        for (uint32_t k = 0; k < BATCH; k++)
            batch->is_crowded[k] = k < batch->count && row_is_thin(shapes, batch->first + k);
        return;
    }
    placed_shape shape;
    place_row(&shape, shapes, 0);
    const box2 bounds = shape_bounds(&shape);
    const uint32_t is_thin = row_is_thin(shapes, 0);
    for (uint32_t k = 0; k < BATCH; k++)
        store_bounds(boxes, k, bounds), batch->is_crowded[k] = is_thin;
}

static void mark_candidates(void *context, uint32_t *a, uint32_t *b,
                            uint32_t count) // NOLINT(readability-non-const-parameter)
{
    (void)b;
    for (uint32_t k = 0; k < count; k++) ((clearing_batch *)context)->is_crowded[a[k]] = true;
}

OWN_FRAME void try_grid(clearing_batch *batch, const graze_grid *grid, uint8_t backend)
{
    const batch_boxes *boxes = &batch->boxes;
    broad_phase phase;
    begin_broad_phase(&phase, grid, backend, mark_candidates, batch);
    gz_query_candidates(
        &phase, &(query_range){boxes->x0, boxes->y0, boxes->x1, boxes->y1, .count = batch->count});
}

OWN_FRAME void try_solids(clearing_batch *batch, const graze_shapes *solids, uint8_t backend)
{
    batch_boxes boxes;
    bounds_job job = {solids, .swept = true, .skip_inactive = true,
                      .out = columns_of_boxes(&boxes)};
    for (; job.first < solids->count; job.first += job.count) {
        job.count = lesser(solids->count - job.first, BATCH);
        gz_bounds(backend, &job);
        gz_clearing_loops[backend]->try_boxes(batch, &boxes, job.count);
    }
}

void gz_glance_at_scenery(clearing_batch *batch, const graze_scenery *scenery, uint8_t backend)
{
    for (const graze_scenery *layer = scenery; layer; layer = layer->more) {
        if (layer->map)
            gz_glance_at_map(backend, &(map_glance){layer->map, TRAIT_SOLID, &batch->boxes,
                                                    batch->count, batch->is_crowded});
        if (layer->grid)
            try_grid(batch, layer->grid, backend);
        else if (layer->solids)
            try_solids(batch, layer->solids, backend);
    }
}

void gz_move_in_clearings(clearing_batch *batch, const graze_scenery *scenery,
                          const graze_move_options *options, const graze_move_columns *out)
{
    const uint8_t backend = best_backend();
    const clearing_loops *loops = gz_clearing_loops[backend];
    const graze_shape room =
        options && options->confined
            ? graze_box(options->min_x, options->min_y, options->max_x, options->max_y)
            : graze_box(-GRAZE_REAL_MAX, -GRAZE_REAL_MAX, GRAZE_REAL_MAX, GRAZE_REAL_MAX);
    bound_characters(batch, backend);
    loops->find(batch, &room);
    gz_glance_at_scenery(batch, scenery, backend);
    const graze_characters *all = batch->characters;
    for (uint32_t k = 0, row = batch->first; out->whole && k < batch->count; k++, row++)
        if (!batch->is_crowded[k])
            out->whole[row] =
                (graze_move_result){num_clean(num_add(all->x[row], all->dx[row])),
                                    num_clean(num_add(all->y[row], all->dy[row])),
                                    num_clean(all->dx[row]), num_clean(all->dy[row]), .flags = 0};
    loops->move(batch, out);
}
