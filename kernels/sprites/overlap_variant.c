/* Overlap for a batch, on one backend.
 *
 * Comparing the words of two unturned sprites takes less time than finding which words, or than a
 * mispredicted branch. So pairs are laid on each other in lanes, and then visited in passes that
 * each do one thing to every pair still undecided. */
#include "kernels/loops.h"
#include "kernels/sprites/bands.h"
#include "kernels/sprites/batches.h"
#include "kernels/sprites/overlay.h"

/* The masks of one side, as columns. Each word holds an x in its low half and a y in its high. */
typedef struct mask_columns {
    const graze_pixel_mask *image[BATCH];
    uint32_t size[BATCH], first[BATCH], end[BATCH];
    graze_real origin_x[BATCH], origin_y[BATCH];
} mask_columns;

enum { FLIP_WAYS = 4 };

typedef enum overlay_column {
    A_X,
    A_Y,
    B_X,
    B_Y,
    SHARED_WIDTH,
    SHARED_HEIGHT,
    OVERLAY_COLUMNS
} overlay_column;

typedef struct overlay_batch {
    const test_batch *batch;
    uint32_t first, count; /* within the batch */
    mask_columns a, b;
    uint32_t hit[BATCH];
    uint32_t aligned[BATCH / LANES]; /* a bit a lane */
    uint32_t overlay[OVERLAY_COLUMNS][BATCH];
    /* The pairs of a pass, sorted by their flips so that the branches on those are predicted. */
    uint32_t rows[FLIP_WAYS][BATCH], row_count[FLIP_WAYS];
} overlay_batch;

/* A mask that is missing or in place shows as one with nothing solid. */
static void list_masks(const batch_side *side, uint32_t first, uint32_t count, mask_columns *out)
{
    static const graze_pixel_mask none;
    const graze_assets *assets = side->source->assets;
    uint32_t known = assets ? assets->pixel_mask_count : 0;
    for (uint32_t k = 0; k < count; k++) {
        uint32_t asset = side->asset[first + k];
        const graze_pixel_mask *image = asset < known ? assets->pixel_masks[asset] : NULL;
        if (!image || !image->strips) image = &none;
        out->image[k] = image;
        out->size[k] = image->width | (uint32_t)image->height << 16;
        out->first[k] = image->solid.x0 | (uint32_t)image->solid.y0 << 16;
        out->end[k] = image->solid.x1 | (uint32_t)image->solid.y1 << 16;
        out->origin_x[k] = image->origin_x;
        out->origin_y[k] = image->origin_y;
    }
}

typedef struct sprite_lanes {
    vec2 position, pixel, origin;
    pixel_span x, y;
    mask upright; /* not turned, and with a mask that vectors can read */
} sprite_lanes;

KERNEL sprite_lanes load_sprite_lanes(const batch_side *side, const mask_columns *masks,
                                      uint32_t first, uint32_t k)
{
    num zero = num_zero(), one = num_splat(GRAZE_REAL(1));
    vec2 scale = vec2_load(side->x1, side->y1, first + k);
    vec2 turn = vec2_load(side->cosine, side->sine, first + k);
    ints size = ints_load(masks->size + k), low = ints_splat(0xFFFF);
    ints start = ints_load(masks->first + k), end = ints_load(masks->end + k);
    return (sprite_lanes){
        vec2_load(side->x0, side->y0, first + k),
        vec2_select(vec2_is_zero(scale), vec2_splat(one), vec2_abs(scale)),
        vec2_load(masks->origin_x, masks->origin_y, k),
        {ints_and(size, low), ints_and(start, low), ints_and(end, low), num_lt(scale.x, zero)},
        {ints_shift_right(size, 16), ints_shift_right(start, 16), ints_shift_right(end, 16),
         num_lt(scale.y, zero)},
        mask_and3(num_eq(turn.y, zero), mask_or(num_eq(turn.x, zero), num_eq(turn.x, one)),
                  has_any_bit(end))};
}

/* One way to lay a pair: at its whole offset or a pixel on, over all it shares or the middle. */
typedef struct overlay_pass {
    int8_t x_step, y_step;
    bool middle_only;
} overlay_pass;

/* Flips keep a run's middle where it is, to within the pixel that an odd remainder leaves. */
KERNEL shared_span middle_of_span(shared_span span, mask mirrored, uint32_t most)
{
    ints length = ints_min(span.length, ints_splat(most)), spare = ints_sub(span.length, length);
    ints before = ints_shift_right(spare, 1);
    return (shared_span){
        ints_add(span.a_first, ints_select(mirrored, ints_sub(spare, before), before)),
        ints_add(span.b_first, before), length};
}

KERNEL mask flips_differ(mask a, mask b) { return mask_select(a, mask_not(b), b); }

KERNEL void list_by_flips(overlay_batch *o, uint32_t k, mask wanted, mask flip_x, mask flip_y)
{
    for (uint32_t way = 0; way < FLIP_WAYS; way++) {
        mask these = mask_and3(wanted, way & 1 ? flip_x : mask_not(flip_x),
                               way & 2 ? flip_y : mask_not(flip_y));
        ints_store(o->rows[way] + o->row_count[way], ints_compress(these, ints_from(k)));
        o->row_count[way] += mask_count(these);
    }
}

/* Lists the pairs of a pass. Returns whether any that are undecided lie between whole pixels. */
static bool lay_pairs(overlay_batch *o, overlay_pass pass)
{
    const test_batch *batch = o->batch;
    mask between = mask_splat(false);
    memset(o->row_count, 0, sizeof o->row_count);
    for (uint32_t k = 0; k < o->count; k += LANES) {
        sprite_lanes a = load_sprite_lanes(&batch->a, &o->a, o->first, k);
        sprite_lanes b = load_sprite_lanes(&batch->b, &o->b, o->first, k);
        mask aligned = mask_and3(a.upright, b.upright, pixel_sizes_align(a.pixel, b.pixel));
        o->aligned[k / LANES] = mask_bits(aligned);
        mask open = mask_and3(aligned, mask_first(o->count - k),
                              mask_not(has_any_bit(ints_load(o->hit + k))));
        if (!mask_any(open)) continue;

        vec2 gap = vec2_sub(b.position, a.position);
        pixel_offset x = offset_in_pixels(gap.x, a.pixel.x, a.origin.x, b.origin.x);
        pixel_offset y = offset_in_pixels(gap.y, a.pixel.y, a.origin.y, b.origin.y);
        between =
            mask_or(between, mask_and_not(open, vec2_is_zero((vec2){x.fraction, y.fraction})));
        shared_span across =
            span_shared_at(a.x, b.x, ints_add(x.whole, ints_splat((uint32_t)pass.x_step)));
        shared_span down =
            span_shared_at(a.y, b.y, ints_add(y.whole, ints_splat((uint32_t)pass.y_step)));
        mask flip_x = flips_differ(a.x.flipped, b.x.flipped),
             flip_y = flips_differ(a.y.flipped, b.y.flipped);
        if (pass.middle_only) {
            across = middle_of_span(across, flip_x, 32);
            down = middle_of_span(down, flip_y, LANES);
        }
        const ints column[OVERLAY_COLUMNS] = {across.a_first, down.a_first,  across.b_first,
                                              down.b_first,   across.length, down.length};
        for (int c = 0; c < OVERLAY_COLUMNS; c++) ints_store(o->overlay[c] + k, column[c]);
        mask shared = mask_and(open, ints_lt(ints_splat(0), ints_min(across.length, down.length)));
        list_by_flips(o, k,
                      mask_and3(shared, offset_reaches(x, pass.x_step, batch->touching),
                                offset_reaches(y, pass.y_step, batch->touching)),
                      flip_x, flip_y);
    }
    return mask_any(between);
}

KERNEL void compare_pairs(overlay_batch *o, uint32_t way)
{
    for (uint32_t i = 0, count = o->row_count[way]; i < count; i++) {
        uint32_t k = o->rows[way][i];
        pixel_overlay overlay = {o->a.image[k],
                                 o->b.image[k],
                                 o->overlay[A_X][k],
                                 o->overlay[A_Y][k],
                                 o->overlay[B_X][k],
                                 o->overlay[B_Y][k],
                                 o->overlay[SHARED_WIDTH][k],
                                 o->overlay[SHARED_HEIGHT][k],
                                 way & 1,
                                 way & 2};
        o->hit[k] = overlay_shares_a_pixel(&overlay);
    }
}

/* Sets `aligned`, and `hit` for those pairs. Most that hit at all do so in the middle. */
static void decide_aligned_pairs(overlay_batch *o)
{
    static const overlay_pass passes[] = {
        {0, 0, true},    {0, 0, false},  {1, 1, false},  {1, 0, false},  {0, 1, false},
        {-1, -1, false}, {-1, 0, false}, {-1, 1, false}, {0, -1, false}, {1, -1, false}};
    enum {
        WHOLE_PASSES = 2,
        FRACTION_PASSES = 5,
        TOUCHING_PASSES = sizeof passes / sizeof *passes
    };
    uint32_t padded = (o->count + LANES - 1) / LANES * LANES;
    list_masks(&o->batch->a, o->first, padded, &o->a);
    list_masks(&o->batch->b, o->first, padded, &o->b);
    memset(o->hit, 0, padded * sizeof *o->hit);
    for (uint32_t k = 0, count = 1; k < count; k++) {
        bool between = lay_pairs(o, passes[k]);
        count = o->batch->touching ? TOUCHING_PASSES : between ? FRACTION_PASSES : WHOLE_PASSES;
        compare_pairs(o, 0), compare_pairs(o, 1), compare_pairs(o, 2), compare_pairs(o, 3);
    }
}

static void overlap_sprite_pairs(const test_batch *batch, batch_results *out)
{
    overlay_batch o;
    o.batch = batch;
    memset(out->hit, 0, (batch->count + 31) / 32 * sizeof *out->hit);
    for (o.first = 0; o.first < batch->count; o.first += BATCH) {
        o.count = lesser(batch->count - o.first, BATCH);
        decide_aligned_pairs(&o);
        for (uint32_t k = 0, row = o.first; k < o.count; k += LANES, row += LANES) {
            uint32_t hits = mask_bits(has_any_bit(ints_load(o.hit + k)));
            uint32_t others = mask_bits(mask_first(o.count - k)) & ~o.aligned[k / LANES];
            for (; others; others &= others - 1) {
                uint32_t lane = lowest_bit(others);
                hits |= (uint32_t)gz_sprite_row_overlaps(&VARIANT(gz_word_loops), batch, row + lane)
                        << lane;
            }
            out->hit[row / 32] |= hits << row % 32;
        }
    }
}

void VARIANT(gz_sprites_overlap)(const test_batch *batch, batch_results *out)
{
    if (LANES > 1 && batch->a.kind == batch->b.kind) {
        overlap_sprite_pairs(batch, out);
        return;
    }
    for (uint32_t row = 0; row < batch->count; row++)
        record_hit(out, row, gz_sprite_row_overlaps(&VARIANT(gz_word_loops), batch, row));
}
