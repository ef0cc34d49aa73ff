/* Scanning a stretch of entries for a walk, on one backend. */
#define MOST_LANES 8

#include "soa/grid/legs.h"
#include "soa/grid/walk.h"

KERNEL mask is_on_leg(const entry_scan *scan, box2 entries)
{
    vec2 motion = {num_splat(scan->dx), num_splat(scan->dy)};
    mask falls = wide_lt(num_mul(motion.x, motion.y), wide_zero());
    return mask_and_not(is_in_path(entries, box2_of_extent(scan->whole), vec2_abs(motion), falls),
                        box2_overlap(box2_of_extent(scan->before), entries, true));
}

KERNEL void scan_entries(const entry_scan *scan, uint32_t at, uint32_t end, uint32_t flags,
                         bool is_leg)
{
    const grid_walk *walk = scan->walk;
    const box_list entries = walk->grid->entries;
    for (; at < end; at += LANES) {
        box2 boxes = box_list_load(entries, at);
        mask met =
            mask_and3(mask_first(end - at), box2_overlap(box2_of_extent(scan->bounds), boxes, true),
                      ints_disjoint(ints_load(entries.tag + at), ints_splat(flags)));
        if (is_leg && (LANES > 1 || mask_any(met))) met = mask_and(met, is_on_leg(scan, boxes));
        for (uint32_t bits = mask_bits(met); bits; bits &= bits - 1)
            walk->visit(walk->context, at + lowest_bit(bits));
    }
}

static void scan_region(const entry_scan *scan, uint32_t at, uint32_t end, uint32_t flags)
{
    scan_entries(scan, at, end, flags, false);
}

static void scan_leg(const entry_scan *scan, uint32_t at, uint32_t end, uint32_t flags)
{
    scan_entries(scan, at, end, flags, true);
}

const walk_loops VARIANT(gz_walk_loops) = {scan_region, scan_leg};
