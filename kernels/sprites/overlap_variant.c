/* Overlap for a batch of sprites against sprites, on one backend.
 *
 * Comparing the words of two unturned sprites takes less time than finding which words, or than a
 * mispredicted branch. So pairs are laid on each other in lanes, and then visited in passes that
 * each do one thing to every pair still undecided. Scaled and turned pairs are mapped in lanes. */
#include "kernels/sprites/probes.h"
#include "kernels/sprites/sprite_lanes.h"
#include "kernels/sprites/tests.h"

enum { FLIP_WAYS = 4 };

typedef struct span_columns {
    uint32_t a_first[SPRITE_PAIRS], b_first[SPRITE_PAIRS], length[SPRITE_PAIRS];
} span_columns;

typedef struct laid_lanes {
    mask alike;          /* in turn and size of pixel, so that words can be compared */
    mask aligned;        /* alike, upright and readable */
    mask open;           /* aligned, undecided when laid, and with pixels to compare */
    mask flip_x, flip_y; /* of one sprite and not the other */
} laid_lanes;

typedef struct overlay_batch {
    laid_lanes laid[SPRITE_PAIRS / LANES];
    const test_batch *batch;
    uint32_t first, count; /* within the batch */
    mask_columns a, b;
    span_columns across, down;
    uint32_t hit[SPRITE_PAIRS]; /* any bit */
    /* The pairs of a pass, sorted by their flips so that the branches on those are predicted. */
    uint32_t rows[FLIP_WAYS][SPRITE_PAIRS];
} overlay_batch;

KERNEL mask has_no_hit(const overlay_batch *o, uint32_t k)
{
    return ints_eq(ints_load(o->hit + k), ints_splat(0));
}

KERNEL void store_span(span_columns *to, uint32_t k, shared_span span)
{
    ints_store(to->a_first + k, span.a_first);
    ints_store(to->b_first + k, span.b_first);
    ints_store(to->length + k, span.length);
}

/* Sets the overlay of every undecided pair, with b this many pixels on from their whole offset.
 * Returns whether any of them lie between whole pixels. */
OWN_FRAME bool lay_pairs(overlay_batch *o, int32_t x_step, int32_t y_step)
{
    const test_batch *batch = o->batch;
    mask between = mask_splat(false);
    for (uint32_t k = 0; k < o->count; k += LANES) {
        sprite_lanes a = load_sprite_lanes(&batch->a, &o->a, o->first, k);
        sprite_lanes b = load_sprite_lanes(&batch->b, &o->b, o->first, k);
        mask alike = mask_and(same_vec2(a.turn, b.turn), pixel_sizes_align(a.pixel, b.pixel));
        mask aligned =
            mask_and(alike, mask_and3(a.readable, b.readable, same_vec2(a.turn, no_turn())));
        laid_lanes *laid = &o->laid[k / LANES];
        laid->alike = alike, laid->aligned = aligned;
        laid->open = mask_and3(aligned, mask_first(o->count - k), has_no_hit(o, k));
        if (!mask_any(laid->open)) continue;

        vec2 gap = vec2_sub(b.position, a.position);
        pixel_offset x = offset_in_pixels(gap.x, a.pixel.x, a.origin.x, b.origin.x);
        pixel_offset y = offset_in_pixels(gap.y, a.pixel.y, a.origin.y, b.origin.y);
        mask whole = vec2_is_zero((vec2){x.fraction, y.fraction});
        between = mask_or(between, mask_and_not(laid->open, whole));
        shared_span across =
            span_shared_at(a.x, b.x, ints_add(x.whole, ints_splat((uint32_t)x_step)));
        shared_span down =
            span_shared_at(a.y, b.y, ints_add(y.whole, ints_splat((uint32_t)y_step)));
        store_span(&o->across, k, across);
        store_span(&o->down, k, down);
        mask reached = mask_and(offset_reaches(x, x_step, batch->touching),
                                offset_reaches(y, y_step, batch->touching));
        laid->open = mask_and3(laid->open, reached,
                               ints_lt(ints_splat(0), ints_min(across.length, down.length)));
        laid->flip_x = mask_select(a.x.flipped, mask_not(b.x.flipped), b.x.flipped);
        laid->flip_y = mask_select(a.y.flipped, mask_not(b.y.flipped), b.y.flipped);
    }
    return mask_any(between);
}

LONG_KERNEL void list_by_flips(overlay_batch *o, uint32_t k, mask wanted, uint32_t count[FLIP_WAYS])
{
    const laid_lanes laid = o->laid[k / LANES];
    for (uint32_t way = 0; way < FLIP_WAYS; way++) {
        mask these = mask_and3(wanted, way & 1 ? laid.flip_x : mask_not(laid.flip_x),
                               way & 2 ? laid.flip_y : mask_not(laid.flip_y));
        ints_store(o->rows[way] + count[way], ints_compress(these, ints_from(k)));
        count[way] += mask_count(these);
    }
}

/* A run of `length` pixels in each span, `quarters` of the way from its first place to its last. */
KERNEL shared_span run_in_span(const span_columns *spans, uint32_t k, mask mirrored,
                               uint32_t length, uint32_t quarters)
{
    ints spare = ints_sub(ints_load(spans->length + k), ints_splat(length));
    ints before = ints_shift_right(ints_mul(spare, ints_splat(quarters)), 2);
    ints a_before = ints_select(mirrored, ints_sub(spare, before), before);
    return (shared_span){ints_add(ints_load(spans->a_first + k), a_before),
                         ints_add(ints_load(spans->b_first + k), before), ints_splat(length)};
}

/* Finds the strips that hold one column of each overlay, and shifts that bring them into line. */
KERNEL void aim_spot_checks(overlay_batch *o, uint32_t k, uint32_t quarters)
{
    const laid_lanes laid = o->laid[k / LANES];
    shared_span x = run_in_span(&o->across, k, laid.flip_x, 1, quarters);
    shared_span y = run_in_span(&o->down, k, laid.flip_y, LANES, quarters);
    ints a_height = ints_shift_right(ints_load(o->a.size + k), 16);
    ints b_height = ints_shift_right(ints_load(o->b.size + k), 16), last = ints_splat(31);
    ints a_bit = ints_and(ints_select(laid.flip_x, ints_sub(last, x.a_first), x.a_first), last);
    ints b_bit = ints_and(x.b_first, last), lower = ints_min(a_bit, b_bit);
    ints_store(o->a.word + k, word_of_pixel(x.a_first, y.a_first, a_height));
    ints_store(o->b.word + k, word_of_pixel(x.b_first, y.b_first, b_height));
    ints_store(o->a.shift + k, ints_sub(a_bit, lower));
    ints_store(o->b.shift + k, ints_sub(b_bit, lower));
}

LONG_KERNEL void spot_check_listed(overlay_batch *o, uint32_t way, uint32_t count)
{
    for (const uint32_t *row = o->rows[way], *end = row + count; row < end; row++) {
        size_t k = *row;
        ints a = ints_load(o->a.image[k]->strips + o->a.word[k]);
        ints b = ints_load(o->b.image[k]->strips + o->b.word[k]);
        a = ints_shift_right(flipped_words(a, way & 1, way & 2), o->a.shift[k]);
        o->hit[k] = mask_bits(has_any_bit(ints_and(a, ints_shift_right(b, o->b.shift[k]))));
    }
}

/* A spot check compares one vector of each mask, with no branch. It can only find a hit. */
OWN_FRAME void spot_check_pairs(overlay_batch *o, uint32_t quarters)
{
    uint32_t count[FLIP_WAYS] = {0};
    for (uint32_t k = 0; k < o->count; k += LANES) {
        if (!mask_any(o->laid[k / LANES].open)) continue;
        aim_spot_checks(o, k, quarters);
        mask tall = ints_lt(ints_splat(LANES - 1), ints_load(o->down.length + k));
        list_by_flips(o, k, mask_and3(o->laid[k / LANES].open, tall, has_no_hit(o, k)), count);
    }
    spot_check_listed(o, 0, count[0]);
    spot_check_listed(o, 1, count[1]);
    spot_check_listed(o, 2, count[2]);
    spot_check_listed(o, 3, count[3]);
}

LONG_KERNEL void compare_listed(overlay_batch *o, uint32_t way, uint32_t count)
{
    for (const uint32_t *row = o->rows[way], *end = row + count; row < end; row++) {
        size_t k = *row;
        pixel_overlay overlay = {o->a.image[k],
                                 o->b.image[k],
                                 o->across.a_first[k],
                                 o->down.a_first[k],
                                 o->across.b_first[k],
                                 o->down.b_first[k],
                                 o->across.length[k],
                                 o->down.length[k],
                                 way & 1,
                                 way & 2};
        o->hit[k] = overlay_shares_a_pixel(&overlay);
    }
}

OWN_FRAME void compare_pairs(overlay_batch *o)
{
    uint32_t count[FLIP_WAYS] = {0};
    for (uint32_t k = 0; k < o->count; k += LANES)
        if (mask_any(o->laid[k / LANES].open))
            list_by_flips(o, k, mask_and(o->laid[k / LANES].open, has_no_hit(o, k)), count);
    compare_listed(o, 0, count[0]);
    compare_listed(o, 1, count[1]);
    compare_listed(o, 2, count[2]);
    compare_listed(o, 3, count[3]);
}

/* Sets `hit` for the pairs that are aligned. Two spot checks find most of those that hit. */
static void decide_aligned_pairs(overlay_batch *o)
{
    static const int8_t steps[][2] = {{0, 0},  {1, 1},  {1, 0},  {0, 1}, {-1, -1},
                                      {-1, 0}, {-1, 1}, {0, -1}, {1, -1}};
    enum { WHOLE_STEPS = 1, FRACTION_STEPS = 4, TOUCHING_STEPS = sizeof steps / sizeof *steps };
    uint32_t padded = (o->count + LANES - 1) / LANES * LANES;
    list_masks(&o->batch->a, o->first, padded, &o->a);
    list_masks(&o->batch->b, o->first, padded, &o->b);
    memset(o->hit, 0, padded * sizeof *o->hit);
    for (uint32_t k = 0, count = 1; k < count; k++) {
        bool between = lay_pairs(o, steps[k][0], steps[k][1]);
        count = o->batch->touching ? TOUCHING_STEPS : between ? FRACTION_STEPS : WHOLE_STEPS;
        if (k == 0) {
            spot_check_pairs(o, 1);
            spot_check_pairs(o, 3);
        }
        compare_pairs(o);
    }
}

/* Gives the lanes that are mapped and have pixels to compare. It takes out of `open` those that
 * plainly miss. */
OWN_FRAME uint32_t map_pairs(const overlay_batch *o, uint32_t k, mapping_columns *out,
                             uint32_t *open)
{
    sprite_lanes a = load_sprite_lanes(&o->batch->a, &o->a, o->first, k);
    sprite_lanes b = load_sprite_lanes(&o->batch->b, &o->b, o->first, k);
    mask good = mask_and(mask_and(a.readable, has_direction(a.turn)),
                         mask_and(b.readable, has_direction(b.turn)));
    uint32_t wanted = *open & mask_bits(good);

    mask_pose from = pose_of_lanes(&a), onto = pose_of_lanes(&b);
    *open &= ~(wanted & mask_bits(poses_are_far_apart(&from, &onto)));
    if (!(wanted &= *open)) return 0;

    mapping_lanes m;
    map_shared_pixels(&m, from, &onto);
    store_mappings(out, &m);
    wanted &= mask_bits(m.usable);
    *open &= ~wanted | mask_bits(mapping_has_pixels(&m));
    return wanted & *open;
}

/* The hits among some lanes of a vector of pairs. It leaves in `open` those still undecided. */
OWN_FRAME uint32_t decide_by_mapping(const overlay_batch *o, uint32_t k, uint32_t *open)
{
    mapping_columns columns;
    uint32_t hits = 0, mapped = map_pairs(o, k, &columns, open);
    for (uint32_t left = mapped; left; left &= left - 1) {
        uint32_t i = lowest_bit(left);
        pixel_mapping m = mapping_in_lane(&columns, i, o->a.image[k + i], o->b.image[k + i]);
        hits |= (uint32_t)probe_finds_overlap(&m, 0) << i;
    }
    *open &= ~hits;
    for (uint32_t left = *open & mapped; left; left &= left - 1) {
        uint32_t i = lowest_bit(left);
        pixel_mapping m = mapping_in_lane(&columns, i, o->a.image[k + i], o->b.image[k + i]);
        mapped_verdict verdict = VARIANT(gz_word_loops).judge(&m, PROBE_SAMPLES);
        hits |= (uint32_t)(verdict == MAPPED_OVERLAPPING) << i;
        *open ^= (uint32_t)(verdict != MAPPED_IN_DOUBT) << i;
    }
    return hits;
}

/* The hits among a vector of pairs, once the aligned ones are decided. */
static uint32_t decide_other_pairs(overlay_batch *o, uint32_t k)
{
    const laid_lanes *laid = &o->laid[k / LANES];
    uint32_t others = mask_bits(mask_and_not(mask_first(o->count - k), laid->aligned));
    uint32_t alike = others & mask_bits(laid->alike), open = others ^ alike;
    uint32_t hits = mask_bits(mask_not(has_no_hit(o, k)));
    if (open) hits |= decide_by_mapping(o, k, &open);
    for (open |= alike; open; open &= open - 1) {
        uint32_t lane = lowest_bit(open), row = o->first + k + lane;
        hits |= (uint32_t)gz_sprite_row_overlaps(&VARIANT(gz_word_loops), o->batch, row) << lane;
    }
    return hits;
}

void VARIANT(gz_overlap_sprite_batch)(const test_batch *batch, batch_results *out)
{
    overlay_batch o;
    o.batch = batch;
    memset(out->hit, 0, (batch->count + 31) / 32 * sizeof *out->hit);
    for (o.first = 0; o.first < batch->count; o.first += SPRITE_PAIRS) {
        o.count = lesser(batch->count - o.first, SPRITE_PAIRS);
        decide_aligned_pairs(&o);
        for (uint32_t k = 0, row = o.first; k < o.count; k += LANES, row += LANES)
            out->hit[row / 32] |= decide_other_pairs(&o, k) << row % 32;
    }
}
