#include "kernels/verbs/stage.h"

#include "kernels/shape/outline.h"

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
    side->row_mask = UINT32_MAX, side->rows = NULL, side->has_turns = shapes->cosine;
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

void gz_side_listed(batch_side *side, const graze_shapes *shapes, uint32_t kind, bool moving,
                    const uint32_t *rows, uint32_t count, uint32_t tail[MAX_LANES])
{
    const uint32_t traits = kind_traits(kind), whole = count - count % MAX_LANES;
    side->assets = shapes->assets, side->asset = shapes->asset;
    side->kind = kind;
    side->row_mask = UINT32_MAX, side->rows = rows, side->tail = tail, side->whole = whole;
    side->x0 = shapes->x0, side->y0 = shapes->y0;
    side->x1 = traits & KIND_HAS_X1 ? shapes->x1 : NULL, side->y1 = shapes->y1;
    side->radius = traits & KIND_HAS_RADIUS ? shapes->radius : NULL;
    side->dx = moving ? shapes->dx : NULL, side->dy = moving ? shapes->dy : NULL;
    side->cosine = traits & KIND_TURNS ? shapes->cosine : NULL, side->sine = shapes->sine;
    if (whole == count) return;
    for (uint32_t k = 0; k < MAX_LANES; k++) tail[k] = rows[lesser(whole + k, count - 1)];
}

concave_bits gz_find_concave(const batch_side *side, uint32_t first, uint32_t count)
{
    concave_bits found = {0, 0};
    if (side->kind != GRAZE_POLYGON || !side->assets) return found;
    const graze_assets assets = *side->assets;
    const uint32_t *ids = side->asset ? side->asset : zero_assets, *rows = side->rows;
    const uint32_t row_mask = side->asset ? side->row_mask : 0;
    for (size_t k = first + lesser(count, 32); k-- > first;) {
        const graze_outline *outline =
            asset_of(GRAZE_POLYGON, &assets, ids[(rows ? rows[k] : k) & row_mask]);
        found.has_parts = 2 * found.has_parts + has_many_parts(outline);
        found.touches_itself = 2 * found.touches_itself + (outline && outline->touches_itself);
    }
    return found;
}

void gz_stage_single(batch_side *side, single_stage *stage)
{
    const graze_real **const columns[] = {&side->x0, &side->y0,     &side->x1,
                                          &side->y1, &side->radius, &side->dx,
                                          &side->dy, &side->cosine, &side->sine};
    for (size_t c = 0; c < sizeof columns / sizeof *columns; c++) {
        const graze_real only = **columns[c];
        for (uint32_t k = 0; k < MAX_LANES; k++) stage->column[c][k] = only;
        *columns[c] = stage->column[c];
    }
    const uint32_t asset = *side->asset;
    for (uint32_t k = 0; k < MAX_LANES; k++) stage->asset[k] = asset;
    side->asset = stage->asset;
}

#ifndef GRAZE_NO_SPRITES
static const graze_real *column_staged(const graze_real *column, const uint32_t *rows,
                                       uint32_t count, graze_real *restrict stage)
{
    if (column == zero_reals) return column;
    if (count % MAX_LANES) memset(stage + count - count % MAX_LANES, 0, MAX_LANES * sizeof *stage);
    for (uint32_t k = 0; k < count; k++) stage[k] = column[rows[k]];
    return stage;
}

void gz_stage_sprites(batch_side *side, const graze_shapes *shapes, const uint32_t *rows,
                      uint32_t count, sprite_stage *stage)
{
    gz_side_in_place(side, shapes, GRAZE_SPRITE, false, 0);
    const graze_real **const columns[] = {&side->x0, &side->y0,     &side->x1,
                                          &side->y1, &side->cosine, &side->sine};
    for (size_t c = 0; c < sizeof columns / sizeof *columns; c++)
        *columns[c] = column_staged(*columns[c], rows, count, stage->column[c]);
    if (side->asset == zero_assets) return;
    memset(stage->asset, 0, sizeof stage->asset);
    for (uint32_t k = 0; k < count; k++) stage->asset[k] = side->asset[rows[k]];
    side->asset = stage->asset;
}
#endif
