/* The column loops, for one backend. */
#include "kernels/box_columns.h"
#include "kernels/columns.h"

/* What is not valid becomes the empty box. Adding zero clears a negative zero. */
KERNEL box2 box_for_output(box2 box, mask valid)
{
    return box2_select(mask_and(valid, box2_is_valid(box)), box2_move(box, vec2_zero()),
                       box2_empty());
}

/* Kernels work on differences, so their error follows a shape's size and motion; its position
 * adds only the rounding of the bounds themselves. */
KERNEL box2 padded_bounds(box2 box)
{
    vec2 size = vec2_sub(box.max, box.min), reach = vec2_max(vec2_neg(box.min), box.max);
    num tolerance = num_tolerance(num_add(size.x, size.y));
    return box2_grow(box, (vec2){num_add(tolerance, num_rounding(reach.x)),
                                 num_add(tolerance, num_rounding(reach.y))});
}

KERNEL num load_or_zero(const graze_real *column, uint32_t row, uint32_t left)
{
    return column ? num_load_some(column + row, left) : num_zero();
}

typedef struct raw_bounds {
    box2 box;
    mask valid, rounded_off;
} raw_bounds;

KERNEL raw_bounds still_bounds(const graze_shapes *shapes, const batch_boxes *others,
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
    if (mask_any(is_box))
        bounds.box.max =
            vec2_select(is_box, vec2_load_some(shapes->x1, shapes->y1, row, left), position);
    if (mask_any(is_circle)) {
        num radius = num_select(is_circle, num_load_some(shapes->radius + row, left), num_zero());
        bounds.box = box2_grow(bounds.box, vec2_splat(radius));
        bounds.valid = mask_or(is_exact, mask_and(is_circle, num_ge(radius, num_zero())));
    }
    if (others) {
        mask is_other = ints_lt(ints_splat(GRAZE_POINT), kind);
        box2 other = {{num_load(others->x0 + k), num_load(others->y0 + k)},
                      {num_load(others->x1 + k), num_load(others->y1 + k)}};
        bounds.box = box2_select(is_other, other, bounds.box);
        bounds.valid = mask_or(bounds.valid, is_other);
        bounds.rounded_off = mask_or(bounds.rounded_off, is_other);
    }
    bounds.valid = mask_and(bounds.valid, box2_is_valid(bounds.box));
    return bounds;
}

static void write_bounds(const bounds_job *job)
{
    const graze_shapes *shapes = job->shapes;
    const uint8_t *active = job->skip_inactive ? shapes->active : NULL;
    for (uint32_t k = 0, left = job->count; left; k += LANES, left -= lesser(left, LANES)) {
        uint32_t row = job->first + k;
        raw_bounds bounds = still_bounds(shapes, job->others, job->first, k, left);
        if (job->swept) {
            vec2 motion = {load_or_zero(shapes->dx, row, left),
                           load_or_zero(shapes->dy, row, left)};
            bounds.box = box2_union(bounds.box, box2_move(bounds.box, motion));
            bounds.valid = mask_and(bounds.valid, vec2_is_number(motion));
            bounds.rounded_off = mask_or(bounds.rounded_off, mask_not(vec2_is_zero(motion)));
        }
        if (active)
            bounds.valid = mask_and_not(
                bounds.valid, ints_eq(ints_load_some_bytes(active + row, left), ints_splat(0)));
        if (mask_any(bounds.rounded_off))
            bounds.box = box2_select(bounds.rounded_off, padded_bounds(bounds.box), bounds.box);
        box2_store_some(&job->out, k, left, box_for_output(bounds.box, bounds.valid));
    }
}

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

KERNEL mask mask_at(const uint32_t *bits, uint32_t row)
{
    return mask_from_bits(bits[row / 32] >> row % 32);
}

static void keep_ints(const uint32_t *bits, uint32_t count, const uint32_t *from, uint32_t first,
                      uint32_t *to, uint32_t room)
{
    for (uint32_t row = 0, kept = 0; row < count && kept < room; row += LANES) {
        mask keep = mask_at(bits, row);
        ints values = from ? ints_load_some(from + row, count - row) : ints_from(first + row);
        ints_store_some(to + kept, lesser(room - kept, count - row), ints_compress(keep, values));
        kept += mask_count(keep);
    }
}

static void keep_reals(const uint32_t *bits, uint32_t count, const graze_real *from, graze_real *to,
                       uint32_t room)
{
    for (uint32_t row = 0, kept = 0; row < count && kept < room; row += LANES) {
        mask keep = mask_at(bits, row);
        num_store_some(to + kept, room - kept, num_compress(keep, num_load(from + row)));
        kept += mask_count(keep);
    }
}

const box_loops VARIANT(gz_box_loops) = {combine_boxes};
const column_loops VARIANT(gz_columns) = {write_bounds, all_below, keep_ints, keep_reals};
