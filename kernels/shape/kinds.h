/* The table of kinds: which columns each one reads, and whether this build has it. */
#ifndef GRAZE_SHAPE_KINDS_H
#define GRAZE_SHAPE_KINDS_H

#include "graze/shapes.h"
#include "kernels/support/checks.h"

enum { KIND_LIMIT = GRAZE_SPRITE + 1 };

typedef enum kind_trait {
    KIND_HAS_END = 1,  /* x1,y1 is a second place, which moves with the first */
    KIND_HAS_SIZE = 2, /* x1,y1 is a size or a scale */
    KIND_HAS_X1 = KIND_HAS_END | KIND_HAS_SIZE,
    KIND_HAS_RADIUS = 4,
    KIND_TURNS = 8, /* about x0,y0 */
    KIND_HAS_ASSET = 16,
    KIND_IS_BASIC = 32, /* an upright box, grown by a radius */
    KIND_IS_BUILT = 64
} kind_trait;

#ifdef GRAZE_NO_CONVEX
enum { BUILDS_CONVEX = 0 };
#else
enum { BUILDS_CONVEX = 1 };
#endif

#ifdef GRAZE_NO_SPRITES
enum { BUILDS_SPRITES = 0 };
#else
enum { BUILDS_SPRITES = 1 };
#endif

enum { IF_CONVEX = BUILDS_CONVEX * KIND_IS_BUILT, IF_SPRITES = BUILDS_SPRITES * KIND_IS_BUILT };

/* A mixed set has every column, and an unknown kind has none. */
KERNEL uint32_t kind_traits(uint32_t kind)
{
    static const uint8_t traits[KIND_LIMIT] = {
        [GRAZE_BOX] = KIND_IS_BUILT | KIND_IS_BASIC | KIND_HAS_END,
        [GRAZE_CIRCLE] = KIND_IS_BUILT | KIND_IS_BASIC | KIND_HAS_RADIUS,
        [GRAZE_POINT] = KIND_IS_BUILT | KIND_IS_BASIC,
        [GRAZE_SEGMENT] = IF_CONVEX | KIND_HAS_END,
        [GRAZE_CAPSULE] = IF_CONVEX | KIND_HAS_END | KIND_HAS_RADIUS,
        [GRAZE_ROTATED_BOX] = IF_CONVEX | KIND_TURNS | KIND_HAS_SIZE,
        [GRAZE_POLYGON] = IF_CONVEX | KIND_TURNS | KIND_HAS_ASSET,
        [GRAZE_SPRITE] = IF_SPRITES | KIND_TURNS | KIND_HAS_SIZE | KIND_HAS_ASSET};
    if (kind < KIND_LIMIT) return traits[kind];
    return kind == GRAZE_MIXED ? KIND_HAS_SIZE | KIND_HAS_RADIUS | KIND_TURNS | KIND_HAS_ASSET : 0;
}

KERNEL bool kind_has(uint32_t kind, kind_trait trait) { return kind_traits(kind) & trait; }

/* GRAZE_WRONG_KIND or GRAZE_UNSUPPORTED, unless single shapes can be of this kind. */
KERNEL graze_status check_kind(uint32_t kind)
{
    if (kind == GRAZE_NO_SHAPE || kind >= KIND_LIMIT) return GRAZE_WRONG_KIND;
    return kind_has(kind, KIND_IS_BUILT) ? GRAZE_OK : GRAZE_UNSUPPORTED;
}

/* GRAZE_NO_SHAPE for a kind that is unknown. */
KERNEL uint32_t kind_at(const graze_shapes *shapes, uint32_t row)
{
    if (shapes->kind != GRAZE_MIXED) return shapes->kind;
    return shapes->kinds[row] < KIND_LIMIT ? shapes->kinds[row] : GRAZE_NO_SHAPE;
}

/* The kinds of one side, in a form that takes no branch to read. */
typedef struct side_kinds {
    const uint8_t *kinds;
    uint32_t row_mask; /* 0 if it has one kind */
} side_kinds;

KERNEL side_kinds kinds_of_side(const graze_shapes *shapes)
{
    static const uint8_t only_kind = 0;
    return shapes->kind == GRAZE_MIXED && shapes->count > 1
               ? (side_kinds){shapes->kinds, UINT32_MAX}
               : (side_kinds){&only_kind, 0};
}

/* It may be unknown. Every row of a set of one kind gives the same, which need not be its kind. */
KERNEL uint32_t kind_in_side(side_kinds side, size_t row)
{
    return side.kinds[row & side.row_mask];
}

/* The outline of a polygon or the pixel mask of a sprite; NULL if that is missing. */
KERNEL const void *asset_of(uint32_t kind, const graze_assets *assets, uint32_t id)
{
    if (!assets) return NULL;
    if (kind == GRAZE_POLYGON)
        return UNLIKELY(id >= assets->outline_count) ? NULL : assets->outlines[id];
    return UNLIKELY(id >= assets->pixel_mask_count) ? NULL : assets->pixel_masks[id];
}

#endif
