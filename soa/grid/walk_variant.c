/* Scanning a stretch of entries for a walk, on one backend. */
#define MOST_LANES 8

#include "soa/grid/legs.h"
#include "soa/grid/walk.h"

KERNEL mask entries_are_near(const entry_scan *scan, uint32_t at, uint32_t end, uint32_t flags,
                             bool touching)
{
    return mask_and3(
        mask_first(end - at),
        box2_overlap(box2_of_extent(scan->bounds), box_list_load(scan->entries, at), touching),
        ints_disjoint(ints_load(scan->entries.tag + at), ints_splat(flags)));
}

static uint32_t scan_region(entry_scan *scan, uint32_t at, uint32_t end, uint32_t flags)
{
    uint32_t count = scan->count;
    for (; at < end && count < WALK_FINDS; at += LANES) {
        mask met = entries_are_near(scan, at, end, flags, scan->touching);
        ints_store(scan->place + count, ints_compress(met, ints_from(at)));
        count += mask_count(met);
    }
    scan->count = count;
    return at;
}

KERNEL num arrival_on_axis(num gap, num speed)
{
    return num_select(num_gt(gap, num_zero()), unit_to_num_down(unit_ratio(gap, speed)),
                      num_zero());
}

static uint32_t scan_leg(entry_scan *scan, uint32_t at, uint32_t end, uint32_t flags)
{
    const moving_box whole = {box2_of_extent(scan->box),
                              {num_splat(scan->dx), num_splat(scan->dy)}};
    const vec2 speed = vec2_abs(whole.motion);
    const mask falls = wide_lt(num_mul(whole.motion.x, whole.motion.y), wide_zero());
    uint32_t count = scan->count;
    for (; at < end && count < WALK_FINDS; at += LANES) {
        mask met = entries_are_near(scan, at, end, flags, true);
        if (LANES == 1 && !mask_any(met)) continue;
        box2 boxes = box_list_load(scan->entries, at);
        met = mask_and_not(mask_and(met, is_in_path(boxes, swept_box(whole), speed, falls)),
                           box2_overlap(box2_of_extent(scan->before), boxes, true));
        vec2 gap = vec2_max(vec2_sub(boxes.min, whole.box.max), vec2_sub(whole.box.min, boxes.max));
        num arrival = num_max(arrival_on_axis(gap.x, speed.x), arrival_on_axis(gap.y, speed.y));
        ints_store(scan->place + count, ints_compress(met, ints_from(at)));
        num_store(scan->arrival + count, num_compress(met, arrival));
        count += mask_count(met);
    }
    scan->count = count;
    return at;
}

const walk_loops VARIANT(gz_walk_loops) = {scan_region, scan_leg};
