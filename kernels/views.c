#include "kernels/views.h"

#include "kernels/lanes/lanes.h"

BACKEND_TABLES(kernel_family, gz_basic_family);
#ifndef GRAZE_NO_CONVEX
BACKEND_TABLES(kernel_family, gz_convex_family);
#endif
#ifndef GRAZE_NO_SPRITES
BACKEND_TABLES(kernel_family, gz_sprite_family);
#endif

static const kernel_family *family_of_kind(uint32_t backend, uint32_t kind)
{
    if (kind >= GRAZE_BOX && kind <= GRAZE_POINT) return gz_basic_family[backend];
#ifndef GRAZE_NO_CONVEX
    if (kind >= GRAZE_SEGMENT && kind <= GRAZE_POLYGON) return gz_convex_family[backend];
#endif
#ifndef GRAZE_NO_SPRITES
    if (kind == GRAZE_SPRITE) return gz_sprite_family[backend];
#endif
    return NULL;
}

const kernel_family *gz_family(uint32_t backend, uint32_t a_kind, uint32_t b_kind)
{
    if (!family_of_kind(backend, lesser(a_kind, b_kind))) return NULL;
    return family_of_kind(backend, greater(a_kind, b_kind));
}

graze_status gz_check_kind(uint32_t kind)
{
    if (kind == GRAZE_NO_SHAPE || kind >= KIND_LIMIT) return GRAZE_WRONG_KIND;
    return family_of_kind(GRAZE_BACKEND_SCALAR, kind) ? GRAZE_OK : GRAZE_UNSUPPORTED;
}

static graze_status check_assets(const graze_assets *assets)
{
    if (assets->reserved[0] || assets->reserved[1]) return GRAZE_BAD_VALUE;
    if (assets->outline_count && !assets->outlines) return GRAZE_NULL_POINTER;
    return assets->pixel_mask_count && !assets->pixel_masks ? GRAZE_NULL_POINTER : GRAZE_OK;
}

static bool has_needed_columns(const graze_shapes *shapes)
{
    uint32_t kind = shapes->kind;
    bool mixed = kind == GRAZE_MIXED,
         may_lack_x1 = kind == GRAZE_SPRITE && !shapes->x1 && !shapes->y1;
    if (!shapes->x0 || !shapes->y0 || (mixed && !shapes->kinds)) return false;
    if (kind_has_x1(kind) && !may_lack_x1 && (!shapes->x1 || !shapes->y1)) return false;
    if ((mixed || kind_has_radius(kind)) && !shapes->radius) return false;
    if (!shapes->cosine != !shapes->sine) return false;
    return shapes->assets || (kind != GRAZE_POLYGON && kind != GRAZE_SPRITE);
}

graze_status gz_check_shapes(const graze_shapes *shapes)
{
    if (!shapes) return GRAZE_NULL_POINTER;
    if (shapes->kind != GRAZE_MIXED) TRY(gz_check_kind(shapes->kind));
    if (shapes->reserved[0] || shapes->reserved[1] || shapes->reserved[2]) return GRAZE_BAD_VALUE;
    if (shapes->assets) TRY(check_assets(shapes->assets));
    return shapes->count == 0 || has_needed_columns(shapes) ? GRAZE_OK : GRAZE_NULL_POINTER;
}

graze_status gz_check_shape(const graze_shape *shape, const graze_assets *assets)
{
    if (!shape) return GRAZE_NULL_POINTER;
    TRY(gz_check_kind(shape->kind));
    if (shape->reserved) return GRAZE_BAD_VALUE;
    if (shape->kind != GRAZE_POLYGON && shape->kind != GRAZE_SPRITE) return GRAZE_OK;
    if (!assets) return GRAZE_OUT_OF_RANGE;
    TRY(check_assets(assets));
    uint32_t id = shape->asset;
    bool there = shape->kind == GRAZE_POLYGON
                     ? id < assets->outline_count && assets->outlines[id]
                     : id < assets->pixel_mask_count && assets->pixel_masks[id];
    return there ? GRAZE_OK : GRAZE_OUT_OF_RANGE;
}

graze_status gz_count_tests(const graze_shapes *a, const graze_shapes *b, uint32_t *count)
{
    if (a->count != b->count && a->count != 1 && b->count != 1) return GRAZE_COUNT_MISMATCH;
    *count = a->count == 1 ? b->count : a->count;
    return GRAZE_OK;
}

graze_status graze_slice(const graze_shapes *shapes, uint32_t first, uint32_t count,
                         graze_shapes *slice)
{
    if (!slice) return GRAZE_NULL_POINTER;
    TRY(gz_check_shapes(shapes));
    if (first > shapes->count || count > shapes->count - first) return GRAZE_OUT_OF_RANGE;

    graze_shapes s = *shapes;
    const graze_real **reals[] = {&s.x0,     &s.y0,   &s.x1, &s.y1, &s.radius,
                                  &s.cosine, &s.sine, &s.dx, &s.dy};
    for (size_t k = 0; k < sizeof reals / sizeof *reals; k++)
        if (*reals[k]) *reals[k] += first;
    if (s.asset) s.asset += first;
    if (s.layer) s.layer += first;
    if (s.mask) s.mask += first;
    if (s.active) s.active += first;
    if (s.kinds) s.kinds += first;
    s.count = count;
    *slice = s;
    return GRAZE_OK;
}

static const graze_real zero_reals[SPAN];
static const uint32_t zero_assets[SPAN];

static const graze_real *column_in_place(const graze_real *column, uint32_t first)
{
    return column ? column + first : zero_reals;
}

void gz_side_in_place(batch_side *side, const graze_shapes *shapes, uint32_t kind, bool moving,
                      uint32_t first)
{
    side->source = shapes;
    side->kind = kind;
    side->x0 = shapes->x0 + first;
    side->y0 = shapes->y0 + first;
    side->x1 = kind_has_x1(kind) ? column_in_place(shapes->x1, first) : side->x0;
    side->y1 = kind_has_x1(kind) ? column_in_place(shapes->y1, first) : side->y0;
    side->radius = kind_has_radius(kind) ? shapes->radius + first : zero_reals;
    side->dx = moving ? column_in_place(shapes->dx, first) : zero_reals;
    side->dy = moving ? column_in_place(shapes->dy, first) : zero_reals;
    if (kind < GRAZE_ROTATED_BOX) return;
    side->cosine = column_in_place(shapes->cosine, first);
    side->sine = column_in_place(shapes->sine, first);
    side->asset = shapes->asset && kind != GRAZE_ROTATED_BOX ? shapes->asset + first : zero_assets;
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

void gz_stage_rows(batch_side *side, const uint32_t *rows, uint32_t count, side_stage *stage)
{
    uint32_t kind = side->kind;
    side->x0 = column_staged(side->x0, rows, count, stage->column[0]);
    side->y0 = column_staged(side->y0, rows, count, stage->column[1]);
    side->x1 =
        kind_has_x1(kind) ? column_staged(side->x1, rows, count, stage->column[2]) : side->x0;
    side->y1 =
        kind_has_x1(kind) ? column_staged(side->y1, rows, count, stage->column[3]) : side->y0;
    side->radius = column_staged(side->radius, rows, count, stage->column[4]);
    side->dx = column_staged(side->dx, rows, count, stage->column[5]);
    side->dy = column_staged(side->dy, rows, count, stage->column[6]);
    if (kind < GRAZE_ROTATED_BOX) return;
    side->cosine = column_staged(side->cosine, rows, count, stage->column[7]);
    side->sine = column_staged(side->sine, rows, count, stage->column[8]);
    if (side->asset == zero_assets) return;
    memset(stage->asset, 0, sizeof stage->asset);
    for (uint32_t k = 0; k < count; k++) stage->asset[k] = side->asset[rows ? rows[k] : 0];
    side->asset = stage->asset;
}
