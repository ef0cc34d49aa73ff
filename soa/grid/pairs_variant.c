/* Sort and sweep within each row of cells, for one backend. To keep that word for the verb, the
 * pass along a row is called a scan. */
#include "soa/grid/broad_phase.h"
#include "soa/grid/cells.h"

/* Candidates on their way out. It lives in registers, as no call sees its address. */
typedef struct finds {
    broad_phase *phase;
    uint32_t count;
} finds;

/* Candidates are tags in any order until here, where there are fewest of them. */
static void hand_over(broad_phase *phase, uint32_t count)
{
    for (uint32_t k = 0; k < count; k += LANES) {
        ints a = ints_and(ints_load(phase->a + k), ints_splat(TAG_INDEX));
        ints b = ints_and(ints_load(phase->b + k), ints_splat(TAG_INDEX));
        ints_store(phase->a + k, ints_min(a, b));
        ints_store(phase->b + k, ints_max(a, b));
    }
    phase->take(phase->context, phase->a, phase->b, count);
}

/* It stores whether or not anything hit, as a branch on that could not be predicted. */
KERNEL void note_finds(finds *found, mask hit, ints a, ints b)
{
    ints_store(found->phase->a + found->count, ints_compress(hit, a));
    ints_store(found->phase->b + found->count, ints_compress(hit, b));
    found->count += mask_count(hit);
    if (found->count < CANDIDATES) return;
    hand_over(found->phase, found->count);
    found->count = 0;
}

/* A box, as it meets entries. An entry that shares one of its flags is passed over. */
typedef struct seeker {
    box2 box;
    ints flags;
} seeker;

KERNEL mask seeker_meets(seeker s, box_list entries, uint32_t at, bool touching)
{
    return mask_and(box2_overlap(s.box, box_list_load(entries, at), touching),
                    ints_disjoint(s.flags, ints_load(entries.tag + at)));
}

/* A wide box's first entry finds all its partners, so repeats take no part. */
KERNEL seeker seeker_of_entries(box2 box, ints tag)
{
    return (seeker){box, ints_or(ints_and(tag, ints_splat(TAG_FLAGS)), ints_splat(TAG_REPEAT))};
}

/* One entry against those from `at` on, until their keys pass its last. */
KERNEL void scan_one(finds *found, box_list entries, const uint32_t *keys, uint32_t entry,
                     uint32_t end_key, uint32_t at, bool touching)
{
    ints tag = ints_splat(entries.tag[entry]);
    seeker s = seeker_of_entries(box_list_splat(entries, entry), tag);
    for (; keys[at] < end_key; at += LANES) {
        mask near = ints_lt(ints_load(keys + at), ints_splat(end_key));
        note_finds(found, mask_and(near, seeker_meets(s, entries, at, touching)), tag,
                   ints_load(entries.tag + at));
        if (keys[at + LANES - 1] >= end_key) break;
    }
}

/* The first key past each entry's max x. */
KERNEL ints end_keys_from(box_list entries, const uint32_t *keys, cell_axis x, uint32_t first)
{
    ints width = ints_sub(axis_cell(x, num_load(entries.x1 + first)),
                          axis_cell(x, num_load(entries.x0 + first)));
    ints end_key = ints_add(ints_add(ints_load(keys + first), width), ints_splat(1));
    return ints_select(ints_disjoint(ints_load(entries.tag + first), ints_splat(TAG_REPEAT)),
                       end_key, ints_splat(0));
}

/* A vector of entries against those 1, 2, ... places on. Most lanes finish within a few steps;
 * when only a few long ones are left, each goes on by itself at full width. */
KERNEL void scan_diagonally(finds *found, box_list entries, const uint32_t *keys, cell_axis x,
                            uint32_t first, bool touching)
{
    enum { SHORT_RUN = 16 };
    ints tag = ints_load(entries.tag + first), end_key = end_keys_from(entries, keys, x, first);
    seeker s = seeker_of_entries(box_list_load(entries, first), tag);

    uint32_t at = first + 1;
    mask near = ints_lt(ints_load(keys + at), end_key);
    while (mask_any(near) &&
           (LANES == 1 || at < first + SHORT_RUN || mask_count(near) > LANES / 2)) {
        note_finds(found, mask_and(near, seeker_meets(s, entries, at, touching)), tag,
                   ints_load(entries.tag + at));
        near = ints_lt(ints_load(keys + ++at), end_key);
    }
    if (LANES == 1 || !mask_any(near)) return;
    uint32_t end_keys[LANES];
    ints_store(end_keys, end_key);
    for (uint32_t lanes = mask_bits(near); lanes; lanes &= lanes - 1) {
        uint32_t lane = lowest_bit(lanes);
        scan_one(found, entries, keys, first + lane, end_keys[lane], at + lane, touching);
    }
}

/* The same with one lane, where each entry's run would end in a mispredicted branch. Instead a
 * batch of entries steps together, and those that finish drop off a list. */
KERNEL void scan_in_rounds(finds *found, box_list entries, const uint32_t *keys, cell_axis x,
                           uint32_t first, uint32_t count, bool touching)
{
    struct {
        uint32_t entry, end_key;
    } going[BATCH];
    uint32_t kept = 0;
    for (uint32_t entry = first; entry < first + count; entry++) {
        going[kept].entry = entry;
        ints_store(&going[kept].end_key, end_keys_from(entries, keys, x, entry));
        kept += keys[entry + 1] < going[kept].end_key;
    }
    for (uint32_t step = 1; kept; step++) {
        count = kept, kept = 0;
        for (uint32_t k = 0; k < count; k++) {
            /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): kept grows by 0 or 1 */
            uint32_t entry = going[k].entry, at = entry + step, end_key = going[k].end_key;
            ints tag = ints_load(entries.tag + entry);
            seeker s = seeker_of_entries(box_list_load(entries, entry), tag);
            note_finds(found, seeker_meets(s, entries, at, touching), tag,
                       ints_load(entries.tag + at));
            going[kept] = going[k];
            kept += keys[at + 1] < end_key;
        }
    }
}

KERNEL void scan_leaf(finds *found, box_list entries, const uint32_t *keys, cell_axis x,
                      uint32_t first, uint32_t end, bool touching)
{
    const bool in_rounds = LANES == 1 && BATCH > MAX_LANES;

    for (; first < end; first += in_rounds ? BATCH : LANES) {
        if (in_rounds)
            scan_in_rounds(found, entries, keys, x, first, lesser(end - first, BATCH), touching);
        else
            scan_diagonally(found, entries, keys, x, first, touching);
    }
}

KERNEL void scan_unsorted(finds *found, box_list entries, uint32_t first, uint32_t end,
                          bool touching)
{
    for (uint32_t entry = first; entry < end; entry++) {
        box2 box = box_list_splat(entries, entry);
        for (uint32_t at = 0; at < entry; at += LANES) {
#ifdef GRAZE_SMALL_STACK
            /* A small core predicts nothing, so there the earliest way out is the fastest. */
            if (!mask_any(num_le(box.min.x, num_load(entries.x1 + at))) ||
                !mask_any(num_le(num_load(entries.x0 + at), box.max.x)) ||
                !mask_any(num_le(box.min.y, num_load(entries.y1 + at))) ||
                !mask_any(num_le(num_load(entries.y0 + at), box.max.y)))
                continue;
#endif
            mask hit = mask_and(mask_first(entry - at),
                                box2_overlap(box, box_list_load(entries, at), touching));
            if (LANES > 1 || mask_any(hit))
                note_finds(found, hit, ints_splat(entries.tag[entry]), ints_load(entries.tag + at));
        }
    }
}

LONG_KERNEL void find_within(broad_phase *phase, uint32_t first, uint32_t end, bool touching)
{
    const graze_grid *grid = phase->grid;
    const box_list entries = grid->entries;
    const uint32_t *keys = grid->keys;
    finds found = {phase, 0};
    for (uint32_t node = 0; node < grid->node_count; node++) {
        const grid_node *leaf = &grid->nodes[node];
        uint32_t from = greater(first, leaf->first), to = lesser(end, leaf->first + leaf->count);
        if (leaf->sorted)
            scan_leaf(&found, entries, keys, leaf->cells.x, from, to, touching);
        else
            scan_unsorted(&found, entries, from, to, touching);
    }
    hand_over(phase, found.count);
}

static void find_pairs_within(broad_phase *phase, uint32_t first, uint32_t end)
{
    if (phase->touching)
        find_within(phase, first, end, true);
    else
        find_within(phase, first, end, false);
}

const pairs_loop VARIANT(gz_pairs_loop) = find_pairs_within;
