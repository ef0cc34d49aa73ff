/* Taking a batch of casts through a grid, for one backend.
 *
 * A leg looks up the cells of its bounding box as a query does, and so meets each shape once. Of
 * the entries there, only those in its path become candidates. */
#include "kernels/box.h"
#include "soa/cast/legs.h"

/* A slice is one vector of entries for one leg, or a few where vectors are short. */
enum { SLICES = CAST_CANDIDATES, SLICE_LENGTH = LANES >= 8 ? LANES : 32 };

typedef struct cast_walk {
    cast_search *search;
    mover_columns parts; /* the motion along each leg */

    /* A slice's tag is its leg, and the flags of the entries to pass over. It has a bit for each
     * entry that may still be a hit. */
    uint32_t count;
    uint32_t tag[SLICES], at[SLICES], bits[SLICES];
} cast_walk;

KERNEL uint32_t append_slices(cast_walk *walk, uint32_t count, mask keep, ints tag, ints at,
                              ints bits)
{
    uint32_t *const columns[] = {walk->tag, walk->at, walk->bits};
    const ints values[] = {tag, at, bits};
    for (size_t c = 0; c < 3; c++) ints_store(columns[c] + count, ints_compress(keep, values[c]));
    return count + mask_count(keep);
}

KERNEL uint32_t entries_in_path(box_list entries, uint32_t at, moving_box leg, uint32_t tag)
{
    slabs s = slabs_of(box2_difference(leg.box, box_list_load(entries, at)), leg.motion);
    mask is_new = ints_disjoint(ints_load(entries.tag + at), ints_splat(tag & TAG_FLAGS));
    return mask_bits(mask_and(slabs_are_hit(s, true), is_new));
}

OWN_FRAME void mark_entries_in_path(cast_walk *walk)
{
    const box_list entries = walk->search->request->grid->entries;
    const mover_columns *parts = &walk->parts;
    for (size_t k = 0, count = walk->count; k < count; k++) {
        uint32_t tag = walk->tag[k], at = walk->at[k], all = walk->bits[k], row = tag & TAG_INDEX;
        moving_box leg = {box2_splat_row(parts->x0, parts->y0, parts->x1, parts->y1, row),
                          {num_splat(parts->dx[row]), num_splat(parts->dy[row])}};
        uint32_t met = 0, done = 0;
        do met |= entries_in_path(entries, at + done, leg, tag) << done;
        while ((done += LANES) < SLICE_LENGTH && all >> done);
        walk->bits[k] = all & met;
    }
}

static void drop_empty_slices(cast_walk *walk)
{
    uint32_t kept = 0;
    for (uint32_t k = 0; k < walk->count; k += LANES) {
        ints bits = ints_load(walk->bits + k);
        mask some = mask_and_not(mask_first(walk->count - k), ints_disjoint(bits, bits));
        kept = append_slices(walk, kept, some, ints_load(walk->tag + k), ints_load(walk->at + k),
                             bits);
    }
    walk->count = kept;
}

/* Each pass takes one mark from every slice, so that no branch depends on how many it has. */
static void test_slices(cast_walk *walk)
{
    cast_search *search = walk->search;
    uint32_t found = 0;
    mark_entries_in_path(walk);
    for (drop_empty_slices(walk); walk->count; drop_empty_slices(walk)) {
        size_t count = walk->count;
        if (found + count > CAST_CANDIDATES) gz_sift_cast_candidates(search, found), found = 0;
        for (size_t k = 0; k < count; k++, found++) {
            search->leg[found] = walk->tag[k] & TAG_INDEX;
            search->place[found] = walk->at[k] + lowest_bit(walk->bits[k]);
            walk->bits[k] &= walk->bits[k] - 1;
        }
    }
    gz_sift_cast_candidates(search, found);
}

/* Slices the entries whose keys are from `from` up to `to`. */
LONG_KERNEL void slice_keys(cast_walk *walk, const grid_node *leaf, mask live, ints tag, ints from,
                            ints to)
{
    const graze_grid *grid = walk->search->request->grid;
    const ints none = ints_splat(0), one = ints_splat(1), whole = ints_splat(SLICE_LENGTH);
    ints at = first_entry_from(grid, leaf, ints_select(live, from, none));
    ints end = first_entry_from(grid, leaf, ints_select(live, to, none));
    for (live = ints_lt(at, end); mask_any(live);
         at = ints_add(at, whole), live = ints_lt(at, end)) {
        ints last = ints_max(ints_sub(ints_min(ints_sub(end, at), whole), one), none);
        ints bits = ints_sub(ints_shift_left_each(ints_splat(2), last), one);
        walk->count = append_slices(walk, walk->count, live, tag, at, bits);
        if (walk->count > SLICES - LANES) test_slices(walk);
    }
}

KERNEL void slice_rows(cast_walk *walk, const grid_node *leaf, box2 box, mask live, ints tag)
{
    const cell_span span = span_of(&leaf->cells, box);
    const ints one = ints_splat(1), columns = ints_splat(lattice_columns(&leaf->cells));
    const ints back = ints_max(ints_sub(span.x0, ints_splat(leaf->cells.reach)), ints_splat(0));
    const ints middle = ints_add(leaf->has_repeats ? span.x0 : span.x1, one);
    const ints last_row = ints_mul(span.y1, columns);
    for (ints row = ints_mul(span.y0, columns); mask_any(live); row = ints_add(row, columns)) {
        slice_keys(walk, leaf, live, tag, ints_add(row, back), ints_add(row, middle));
        if (leaf->has_repeats)
            slice_keys(walk, leaf, live, ints_or(tag, ints_splat(TAG_REPEAT)),
                       ints_add(row, middle), ints_add(row, ints_add(span.x1, one)));
        tag = ints_or(tag, ints_splat(TAG_CONTINUED_Y));
        live = mask_and(live, ints_lt(row, last_row));
    }
}

/* False if no leg reaches the node. */
static bool slice_node(cast_walk *walk, const grid_node *node)
{
    const grid_node copy = *node, *local = BATCH > 1 ? &copy : node;
    const box2 region = box2_of_extent(node->region), bounds = box2_of_extent(node->bounds);
    bool reached = false;
    for (uint32_t k = 0, count = walk->search->legs.count; k < count; k += LANES) {
        box2 box = swept_box(load_moving_box(&walk->parts, k));
        mask live =
            mask_and3(mask_first(count - k), box2_is_valid(box), box_is_in_region(box, region));
        if (!mask_any(live)) continue;
        reached = true;
        if (local->count)
            slice_rows(walk, local, box, mask_and(live, box2_overlap(box, bounds, true)),
                       ints_or(ints_from(k), flags_in_region(box, region)));
    }
    return reached;
}

static void walk_casts(cast_search *search)
{
    const graze_grid *grid = search->request->grid;
    mover_columns wholes;
    cast_walk walk;
    walk.search = search, walk.count = 0;
    for (start_legs(search, &wholes); search->legs.count; advance_legs(search, &wholes)) {
        plan_legs(search, &wholes, &walk.parts);
        for (uint32_t next = 0; next < grid->node_count;)
            next = slice_node(&walk, &grid->nodes[next]) ? next + 1 : grid->nodes[next].after;
        test_slices(&walk);
    }
}

const walk_loop VARIANT(gz_walk_loop) = walk_casts;
