/* The column loops, for one backend. */
#include "kernels/convex/hull.h"
#include "kernels/convex/tests.h"
#include "kernels/lanes/box_columns.h"
#include "kernels/verbs/bounds.h"
#include "kernels/verbs/buckets.h"

KERNEL raw_bounds still_bounds(const graze_shapes *shapes, const batch_boxes *turning,
                               uint32_t first, uint32_t k, uint32_t left)
{
    uint32_t row = first + k;
    ints kind = shapes->kind == GRAZE_MIXED ? ints_load_some_bytes(shapes->kinds + row, left)
                                            : ints_splat(shapes->kind);
    mask is_box = ints_eq(kind, ints_splat(GRAZE_BOX));
    mask is_circle = ints_eq(kind, ints_splat(GRAZE_CIRCLE));
    mask is_exact = mask_or(is_box, ints_eq(kind, ints_splat(GRAZE_POINT)));

    vec2 position = vec2_load_some(shapes->x0, shapes->y0, row, left);
    raw_bounds bounds = {{position, position}, is_exact, is_circle};
    if (shapes->kind == GRAZE_MIXED ? mask_any(is_box) : shapes->kind == GRAZE_BOX)
        bounds.box.max =
            vec2_select(is_box, vec2_load_some(shapes->x1, shapes->y1, row, left), position);
    if (shapes->kind == GRAZE_MIXED ? mask_any(is_circle) : shapes->kind == GRAZE_CIRCLE) {
        num radius = num_select(is_circle, num_load_some(shapes->radius + row, left), num_zero());
        bounds.box = box2_grow(bounds.box, vec2_splat(radius));
        bounds.valid = mask_or(is_exact, mask_and(is_circle, num_ge(radius, num_zero())));
    }
    const mask is_capsule = ints_eq(kind, ints_splat(GRAZE_CAPSULE));
    const mask has_ends = mask_or(is_capsule, ints_eq(kind, ints_splat(GRAZE_SEGMENT)));
    if (BUILDS_CONVEX && (shapes->kind == GRAZE_MIXED
                              ? mask_any(has_ends)
                              : shapes->kind == GRAZE_CAPSULE || shapes->kind == GRAZE_SEGMENT)) {
        const vec2 end = vec2_load_some(shapes->x1, shapes->y1, row, left);
        const num radius =
            mask_any(is_capsule)
                ? num_select(is_capsule, num_load_some(shapes->radius + row, left), num_zero())
                : num_zero();
        bounds.box = box2_select(has_ends, capsule_bounds(position, end, radius), bounds.box);
        bounds.valid = mask_or(bounds.valid, has_ends);
        bounds.rounded_off = mask_or(bounds.rounded_off, has_ends);
    }
    if (turning) {
        mask turns = mask_not(mask_or(mask_or(is_exact, is_circle), has_ends));
        box2 other = {{num_load(turning->x0 + k), num_load(turning->y0 + k)},
                      {num_load(turning->x1 + k), num_load(turning->y1 + k)}};
        bounds.box = box2_select(turns, other, bounds.box);
        bounds.valid = mask_or(bounds.valid, turns);
        bounds.rounded_off = mask_or(bounds.rounded_off, turns);
    }
    bounds.valid = mask_and(bounds.valid, box2_is_valid(bounds.box));
    return bounds;
}

KERNEL void write_bounds_of(const bounds_job *job, const graze_shapes *shapes, uint32_t k,
                            uint32_t end, bool is_whole)
{
    const uint8_t *active = job->skip_inactive ? shapes->active : NULL;
    for (; k < end; k += LANES) {
        const uint32_t row = job->first + k, left = is_whole ? LANES : end - k;
        raw_bounds bounds = still_bounds(shapes, job->turning, job->first, k, left);
        if (job->swept)
            bounds = bounds_over_motion(bounds, (vec2){num_load_or_zero(shapes->dx, row, left),
                                                       num_load_or_zero(shapes->dy, row, left)});
        if (active)
            bounds.valid = mask_and_not(
                bounds.valid, ints_eq(ints_load_some_bytes(active + row, left), ints_splat(0)));
        box2_store_some(&job->out, k, left, finished_bounds(bounds));
    }
}

/* With the kind known, and only whole vectors, most of that is compiled away. */
KERNEL void write_whole_vectors(bounds_job job, uint32_t kind, uint32_t end)
{
    graze_shapes shapes = *job.shapes;
    shapes.kind = kind;
    if (kind != GRAZE_MIXED) job.turning = NULL;
    write_bounds_of(&job, &shapes, 0, end, true);
}

static void write_bounds(const bounds_job *job)
{
    const uint32_t kind = job->shapes->kind;
    uint32_t whole = job->count - job->count % LANES;
    if (OPTIMIZES_SPEED && kind == GRAZE_CIRCLE)
        write_whole_vectors(*job, GRAZE_CIRCLE, whole);
    else if (OPTIMIZES_SPEED && kind == GRAZE_BOX)
        write_whole_vectors(*job, GRAZE_BOX, whole);
    else if (LANES > 1 && kind == GRAZE_POINT)
        write_whole_vectors(*job, GRAZE_POINT, whole);
    else if (LANES > 1 && kind == GRAZE_MIXED)
        write_whole_vectors(*job, GRAZE_MIXED, whole);
    else
        whole = 0;
    write_bounds_of(job, job->shapes, whole, job->count, false);
}

#ifdef GRAZE_NO_CONVEX
#define bound_convex NULL
#else
static bool bound_convex(const batch_side *shapes, uint32_t count, batch_boxes *out)
{
    uint32_t traits = 0;
    for (uint32_t row = 0; BATCH > 1 && row < count; row += LANES) {
        placed_shape shape;
        load_whole_shapes(&shape, shapes, row);
        store_bounds(out, row, gz_convex_bounds(&shape));
        traits |= traits_of_hulls(&shape);
    }
    return traits & HULL_IS_BOUNDS;
}
#endif

KERNEL box2 combined_boxes(box_operation operation, box2 a, box2 b)
{
    mask a_valid = box2_is_valid(a), b_valid = box2_is_valid(b);
    if (operation == BOX_INFLATE) return box_for_output(box2_grow(a, b.max), a_valid);
    if (operation == BOX_INTERSECT)
        return box_for_output(box2_intersection(a, b), mask_and(a_valid, b_valid));
    box2 both = box2_union(box2_select(a_valid, a, b), box2_select(b_valid, b, a));
    return box_for_output(both, mask_or(a_valid, b_valid));
}

static void combine_boxes(const box_job *job)
{
    const graze_shapes *a = job->a, *b = job->b;
    /* Read once, as the output may overwrite a single box. */
    box2 only_a = box2_splat_row(a->x0, a->y0, a->x1, a->y1, 0);
    box2 only_b = box2_splat_row(b->x0, b->y0, b->x1, b->y1, 0);
    for (uint32_t row = 0, left = job->count; left; row += LANES, left -= lesser(left, LANES)) {
        box2 box =
            combined_boxes(job->operation, a->count == 1 ? only_a : box2_load_some(a, row, left),
                           b->count == 1 ? only_b : box2_load_some(b, row, left));
        box2_store_some(&job->out, row, left, box);
    }
}

static bool all_below(const uint32_t *values, uint32_t count, uint32_t limit)
{
    uint32_t highest = 0;
    for (uint32_t k = 0; k < count; k++) highest = greater(highest, values[k]);
    return highest < limit;
}

static uint32_t next_in_bucket(bucket_sort *sort)
{
    uint32_t *tickets = sort->tickets, *place = sort->place;
    size_t taken = sort->taken, read = sort->read, left = sort->left, count = sort->count;
    if (taken) ints_store(place, ints_load(place + BATCH));
    if (!taken && read >= count) {
        if (!left) return 0;
        count = left, read = left = 0, sort->bucket = tickets[0] >> PLACE_BITS;
    }
    const ints bucket = ints_splat(sort->bucket), place_mask = ints_splat(PLACE_MASK);
    for (; read < count && taken < BATCH; read += LANES) {
        const ints some = ints_load(tickets + read);
        mask is_in = ints_eq(ints_shift_right(some, PLACE_BITS), bucket), is_out = mask_not(is_in);
        if (LANES > 1 && UNLIKELY(read + LANES > count)) {
            const mask is_row = mask_first((uint32_t)(count - read));
            is_in = mask_and(is_in, is_row), is_out = mask_and(is_out, is_row);
        }
        ints_store(place + taken, ints_compress(is_in, ints_and(some, place_mask)));
        ints_store(tickets + left, ints_compress(is_out, some));
        taken += mask_count(is_in), left += mask_count(is_out);
    }
    const uint32_t given = lesser((uint32_t)taken, BATCH);
    sort->count = (uint32_t)count, sort->read = (uint32_t)read, sort->left = (uint32_t)left;
    sort->taken = (uint32_t)taken - given;
    return given ? given : next_in_bucket(sort);
}

/* Those of the vector that begins at a row. */
KERNEL uint32_t bits_at(const uint32_t *bits, size_t row)
{
    return bits[row / 32] >> row % 32 & lowest_bits(LANES);
}

static uint32_t keep_ints(const uint32_t *bits, uint32_t count, const uint32_t *from,
                          uint32_t first, uint32_t *to, uint32_t room)
{
    uint32_t row = 0, kept = 0;
    for (; OPTIMIZES_SPEED && row + 32 <= count && room - kept >= 32; row += 32) {
        const uint32_t word = bits[row / 32];
        UNROLLED(8)
        for (uint32_t k = 0; k < 32; k += LANES) {
            const uint32_t keep = bits_at(&word, k);
            ints_store(to + kept, ints_keep(keep, from ? ints_load(from + row + k)
                                                       : ints_from(first + row + k)));
            kept += lanes_in(keep);
        }
    }
    for (; row < count && kept < room; row += LANES) {
        const uint32_t keep = bits_at(bits, row);
        ints values = from ? ints_load_some(from + row, count - row) : ints_from(first + row);
        ints_store_some(to + kept, lesser(room - kept, count - row), ints_keep(keep, values));
        kept += lanes_in(keep);
    }
    return kept;
}

static void pack_hits(const uint32_t *bits, uint32_t count, const hit_columns *columns)
{
    graze_real *column[HIT_COLUMNS] = {NULL};
    uint8_t *outcome = columns->outcome;
    size_t wanted = 0;
    for (int c = 0; c < HIT_COLUMNS; c++)
        if (columns->column[c]) column[wanted++] = columns->column[c];
    for (size_t row = 0, kept = 0; row < count; row += LANES) {
        const uint32_t keep = bits_at(bits, row);
        if (outcome)
            ints_store_bytes(outcome + kept, ints_keep(keep, ints_load_bytes(outcome + row)));
        UNROLLED(6)
        for (size_t c = 0; c < wanted; c++)
            num_store(column[c] + kept, num_keep(keep, num_load(column[c] + row)));
        kept += lanes_in(keep);
    }
}

/* A group's places stay in registers for all the columns. Those past the end repeat the last, and
 * are written before it. */
static void scatter_hits(const hit_columns *from, uint32_t *place, uint32_t count,
                         const hit_columns *to, uint8_t *hits)
{
    const graze_real *values[HIT_COLUMNS];
    graze_real *column[HIT_COLUMNS];
    size_t columns = 0;
    for (int c = 0; c < HIT_COLUMNS; c++)
        if (to->column[c]) values[columns] = from->column[c], column[columns++] = to->column[c];
    for (uint32_t k = count; k % SCATTERED; k++) place[k] = place[count - 1];
    for (size_t first = 0; first < count; first += SCATTERED) {
        size_t at[SCATTERED];
        UNROLLED(8)
        for (size_t k = 0; k < SCATTERED; k++) hits[at[k] = place[first + k]] = 1;
        for (size_t c = 0; c < columns; c++) {
            UNROLLED(8)
            for (size_t k = SCATTERED; k--;) column[c][at[k]] = values[c][first + k];
        }
    }
    uint8_t *outcome = to->outcome;
    for (size_t k = 0; outcome && k < count; k++) outcome[place[k]] = from->outcome[k];
}

static void bits_of_hits(const uint8_t *hits, uint32_t count, uint32_t *bits)
{
    for (size_t first = 0; first < count; first += 32) {
        uint32_t word = 0;
        UNROLLED(8)
        for (uint32_t k = 0; k < 32; k += LANES)
            word |= mask_bits(ints_eq(ints_load_bytes(hits + first + k), ints_splat(1))) << k;
        bits[first / 32] = word;
    }
}

const box_loops VARIANT(gz_box_loops) = {combine_boxes};
const column_loops VARIANT(gz_columns) = {.bounds = write_bounds,
                                          .convex_bounds = bound_convex,
                                          .all_below = all_below,
                                          .next_in_bucket = BATCH > 1 ? next_in_bucket : NULL,
                                          .keep_ints = keep_ints,
                                          .scatter_hits = BATCH > 1 ? scatter_hits : NULL,
                                          .bits_of_hits = BATCH > 1 ? bits_of_hits : NULL,
                                          .pack_hits = BATCH > 1 ? pack_hits : NULL};
