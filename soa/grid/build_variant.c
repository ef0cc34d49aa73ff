/* Cutting and sampling boxes, for one backend. */
#include "soa/grid/pending.h"

KERNEL void prefetch_boxes(box_list list, uint32_t at)
{
    if (LANES == 1) return;
    prefetch(list.x0 + at, STREAM_AHEAD), prefetch(list.y0 + at, STREAM_AHEAD);
    prefetch(list.x1 + at, STREAM_AHEAD), prefetch(list.y1 + at, STREAM_AHEAD);
    prefetch(list.index + at, STREAM_AHEAD);
}

KERNEL uint32_t append_pending(box_list list, uint32_t count, pending_lanes lanes, mask keep)
{
    prefetch_boxes(list, count);
    box_list_store(list, count, box2_compress(keep, lanes.box));
    ints_store(list.index + count, ints_compress(keep, lanes.index));
    return count + mask_count(keep);
}

static uint32_t keep_valid(const pending_boxes *pending, uint32_t first_index, const box_list *kept)
{
    const pending_boxes boxes = *pending;
    const box_list list = *kept;
    uint32_t count = 0;
    for (uint32_t row = 0; row < boxes.count; row += LANES) {
        pending_lanes lanes = load_pending(&boxes, row);
        lanes.index = ints_add(lanes.index, ints_splat(first_index));
        count = append_pending(list, count, lanes, lanes.valid);
    }
    return count;
}

static void keep_boxes(const pending_boxes *pending, graze_real *quads)
{
    const pending_boxes boxes = *pending;
    for (uint32_t row = 0; !boxes.index && row < boxes.count; row += LANES)
        store_boxes(quads, row, load_pending(&boxes, row).box);
    for (uint32_t row = 0; boxes.index && row < boxes.count; row++) {
        graze_real *to = quads + 4 * (size_t)boxes.index[row];
        to[0] = boxes.x0[row], to[1] = boxes.y0[row], to[2] = boxes.x1[row], to[3] = boxes.y1[row];
    }
}

#ifdef GRAZE_SMALL_STACK
const build_loops VARIANT(gz_build_loops) = {.keep_valid = keep_valid, .keep_boxes = keep_boxes};
#else
static cut_counts count_sides(const pending_boxes *boxes, grid_cut cut)
{
    const graze_real *min = cut.on_y ? boxes->y0 : boxes->x0,
                     *max = cut.on_y ? boxes->y1 : boxes->x1;
    cut_counts counts = {0, 0};
    for (uint32_t row = 0, count = boxes->count; row < count; row++) {
        counts.lower += min[row] < cut.at;
        counts.upper += max[row] >= cut.at;
    }
    return counts;
}

static cut_counts split_boxes(const pending_boxes *pending, grid_cut cut, const box_list *lower,
                              const box_list *upper)
{
    const pending_boxes boxes = *pending;
    const box_list below = *lower, above = *upper;
    num at = num_splat(cut.at);
    uint32_t lowers = 0, uppers = 0;
    for (uint32_t row = 0; row < boxes.count; row += LANES) {
        pending_lanes lanes = load_pending(&boxes, row);
        num min = cut.on_y ? lanes.box.min.y : lanes.box.min.x,
            max = cut.on_y ? lanes.box.max.y : lanes.box.max.x;
        lowers = append_pending(below, lowers, lanes, mask_and(lanes.valid, num_lt(min, at)));
        uppers = append_pending(above, uppers, lanes, mask_and(lanes.valid, num_ge(max, at)));
    }
    return (cut_counts){lowers, uppers};
}

static sample_pairs count_pairs(const box_sample *sample, const lattice *cells, uint32_t *scratch)
{
    const uint32_t count = sample->count, padded = count + LANES;
    uint32_t *x0 = scratch, *y0 = x0 + padded, *x1 = y0 + padded, *y1 = x1 + padded;
    for (uint32_t k = 0; k < count; k += LANES) {
        step_box steps = steps_of(cells, box_list_load(sample->boxes, k));
        ints_store(x0 + k, steps.x0), ints_store(y0 + k, steps.y0);
        ints_store(x1 + k, steps.x1), ints_store(y1 + k, steps.y1);
    }
    sample_pairs pairs = {0, 0, 0};
    for (uint32_t i = 1; i < count; i++) {
        step_box one = {ints_splat(x0[i]), ints_splat(y0[i]), ints_splat(x1[i]), ints_splat(y1[i])};
        step_box rows = {one.x0, ints_splat(y0[i] & ~(ROW_STEPS - 1U)), one.x1,
                         ints_splat(y1[i] | (ROW_STEPS - 1U))};
        for (uint32_t k = 0; k < i; k += LANES) {
            step_box others = {ints_load(x0 + k), ints_load(y0 + k), ints_load(x1 + k),
                               ints_load(y1 + k)};
            mask near = mask_and_not(mask_first(i - k), steps_are_apart(rows, others));
            if (!mask_any(near)) continue;
            mask apart = steps_are_apart(one, others);
            mask meet = box2_overlap(box_list_splat(sample->boxes, i),
                                     box_list_load(sample->boxes, k), true);
            pairs.passed += mask_count(mask_and(near, apart));
            pairs.doubted += mask_count(mask_and_not(near, mask_or(apart, meet)));
            pairs.meeting += mask_count(mask_and(near, meet));
        }
    }
    return pairs;
}

static extent bounds_of_boxes(const pending_boxes *pending)
{
    const pending_boxes boxes = *pending;
    box2 bounds = box2_empty();
    for (uint32_t row = 0; row + LANES <= boxes.count; row += LANES)
        bounds = box2_union(load_pending(&boxes, row).box, bounds);
    return extent_of(bounds);
}

const build_loops VARIANT(gz_build_loops) = {keep_valid,  keep_boxes,  count_sides,
                                             split_boxes, count_pairs, bounds_of_boxes};
#endif
