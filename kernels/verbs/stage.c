#include "kernels/verbs/stage.h"

static const graze_real zero_reals[SPAN];
static const uint32_t zero_assets[SPAN];

static const graze_real *column_in_place(const graze_real *column, uint32_t first)
{
    return column ? column + first : zero_reals;
}

void gz_side_in_place(batch_side *side, const graze_shapes *shapes, uint32_t kind, bool moving,
                      uint32_t first)
{
    uint32_t traits = kind_traits(kind);
    side->assets = shapes->assets;
    side->kind = kind;
    side->x0 = shapes->x0 + first;
    side->y0 = shapes->y0 + first;
    side->x1 = traits & KIND_HAS_X1 ? column_in_place(shapes->x1, first) : side->x0;
    side->y1 = traits & KIND_HAS_X1 ? column_in_place(shapes->y1, first) : side->y0;
    side->radius = traits & KIND_HAS_RADIUS ? shapes->radius + first : zero_reals;
    side->dx = moving ? column_in_place(shapes->dx, first) : zero_reals;
    side->dy = moving ? column_in_place(shapes->dy, first) : zero_reals;
    side->cosine = traits & KIND_TURNS ? column_in_place(shapes->cosine, first) : zero_reals;
    side->sine = traits & KIND_TURNS ? column_in_place(shapes->sine, first) : zero_reals;
    side->asset = traits & KIND_HAS_ASSET && shapes->asset ? shapes->asset + first : zero_assets;
}

static const graze_real *column_staged(const graze_real *column, const uint32_t *rows,
                                       uint32_t count, graze_real *restrict stage)
{
    if (column == zero_reals) return column;
    if (!rows) {
        const graze_real only = column[0];
        for (uint32_t k = 0; k < count; k++) stage[k] = only;
        return stage;
    }
    if (count % MAX_LANES) memset(stage + count - count % MAX_LANES, 0, MAX_LANES * sizeof *stage);
    uint32_t k = 0;
    for (; k + 4 <= count; k += 4) {
        const graze_real four[4] = {column[rows[k]], column[rows[k + 1]], column[rows[k + 2]],
                                    column[rows[k + 3]]};
        memcpy(stage + k, four, sizeof four);
    }
    for (; k < count; k++) stage[k] = column[rows[k]];
    return stage;
}

void gz_side_staged(batch_side *side, const graze_shapes *shapes, uint32_t kind, bool moving,
                    const uint32_t *rows, uint32_t count, side_stage *stage)
{
    gz_side_in_place(side, shapes, kind, moving, 0);
    bool has_x1 = kind_has(kind, KIND_HAS_X1);
    side->x0 = column_staged(side->x0, rows, count, stage->column[0]);
    side->y0 = column_staged(side->y0, rows, count, stage->column[1]);
    side->x1 = has_x1 ? column_staged(side->x1, rows, count, stage->column[2]) : side->x0;
    side->y1 = has_x1 ? column_staged(side->y1, rows, count, stage->column[3]) : side->y0;
    side->radius = column_staged(side->radius, rows, count, stage->column[4]);
    side->dx = column_staged(side->dx, rows, count, stage->column[5]);
    side->dy = column_staged(side->dy, rows, count, stage->column[6]);

    side->cosine = column_staged(side->cosine, rows, count, stage->column[7]);
    side->sine = column_staged(side->sine, rows, count, stage->column[8]);
    if (side->asset == zero_assets) return;
    memset(stage->asset, 0, sizeof stage->asset);
    for (uint32_t k = 0; k < count; k++) stage->asset[k] = side->asset[rows ? rows[k] : 0];
    side->asset = stage->asset;
}
