/* A crowd of circles, for one backend. */
#include "kernels/verbs/circles.h"

#include "kernels/basic/circle.h"
#include "kernels/lanes/queues.h"

enum { ROWS = 128 };

KERNEL placed_shape gather_circles(const graze_real *quads, const uint32_t *rows)
{
    num column[4];
    quads_gather(quads, rows, column);
    const vec2 centre = {column[0], column[1]};
    return (placed_shape){centre, centre, column[2], .kind = GRAZE_CIRCLE};
}

typedef struct circle_rows {
    LANE_ALIGNED graze_real column[HIT_COLUMNS][ROWS];
    uint32_t outcome[ROWS], a[ROWS], b[ROWS];
    uint8_t hits[ROWS / LANES];
    size_t columns; /* those in use */
} circle_rows;

/* It keeps only the first so many columns. */
KERNEL void test_circles(const test_job *job, size_t columns, uint32_t count, circle_rows *out)
{
    const graze_real *quads = job->circles;
    const bool touching = job->test.touching;
    out->columns = columns;
    /* The formula is too long for the processor to see the next misses coming. */
    for (size_t k = 0; LANES > 1 && k < count; k++)
        prefetch(quads + 4 * (size_t)out->a[k], 0), prefetch(quads + 4 * (size_t)out->b[k], 0);
    for (size_t k = 0; k < count; k += LANES) {
        const placed_shape one = gather_circles(quads, out->a + k),
                           other = gather_circles(quads, out->b + k);
        shape_hit m = contact_circles(&one, &other, touching);
        num value[HIT_COLUMNS];
        choose_lanes(out->hits, k, m.hit);
        m.hit = mask_splat(true);
        ints_store(out->outcome + k, publish_hit(m, value));
        UNROLLED(6)
        for (size_t c = 0; c < columns; c++) num_store(out->column[c] + k, value[c]);
    }
}

/* As move_chosen, for a column of reals. */
KERNEL void move_hits(const graze_real *from, const uint8_t *hits, uint32_t count, graze_real *to)
{
    UNROLLED(2)
    for (size_t k = 0; k < count; k += LANES) {
        num_store(to, num_keep(hits[k / LANES], num_load(from + k)));
        prefetch(to, 4 * ROWS);
        to += lanes_in(hits[k / LANES]);
    }
}

static void write_circle_hits(uint32_t count, circle_rows *rows, graze_hits *out)
{
    graze_real *const columns[HIT_COLUMNS] = {out->t, out->nx, out->ny, out->depth, out->x, out->y};
    const uint32_t at = out->count;
    for (size_t c = 0; c < rows->columns; c++)
        if (columns[c]) move_hits(rows->column[c], rows->hits, count, columns[c] + at);
    uint32_t hits = 0;
    for (size_t k = 0; k < count; k += LANES) {
        const uint32_t bits = rows->hits[k / LANES];
        const ints a = ints_load(rows->a + k), b = ints_load(rows->b + k);
        if (out->a)
            prefetch(out->a + at + hits, 4 * ROWS),
                ints_store(out->a + at + hits, ints_keep(bits, a));
        if (out->b)
            prefetch(out->b + at + hits, 4 * ROWS),
                ints_store(out->b + at + hits, ints_keep(bits, b));
        hits += lanes_in(bits);
    }
    if (out->outcome) {
        const queue_columns outcomes = {{rows->outcome}};
        move_chosen(outcomes, rows->hits, count, outcomes, 0);
        for (uint32_t k = 0; k < hits; k++) out->outcome[at + k] = (uint8_t)rows->outcome[k];
    }
    out->count += hits, out->total += hits;
}

KERNEL void copy_rows(const uint32_t *from, uint32_t count, uint32_t *to)
{
    for (uint32_t k = 0; k < count; k += LANES)
        ints_store(to + k, ints_load_some(from + k, count - k));
}

static uint32_t append_circle_hits(const test_job *job, graze_hits *out)
{
    circle_rows rows;
    for (uint32_t first = 0, count;; first += count) {
        count =
            lesser(job->count - first, lesser(out->capacity - out->count, ROWS) / LANES * LANES);
        if (count == 0) return first;
        copy_rows(job->a_rows + first, count, rows.a),
            copy_rows(job->b_rows + first, count, rows.b);
        if (out->x || out->y)
            test_circles(job, HIT_COLUMNS, count, &rows);
        else
            test_circles(job, HIT_X, count, &rows);
        choose_none_from(rows.hits, count);
        write_circle_hits(count, &rows, out);
    }
}

static void pack_circles(const graze_shapes *circles, uint32_t first, uint32_t end,
                         graze_real *quads)
{
    const graze_real *x = circles->x0, *y = circles->y0, *radius = circles->radius;
    for (uint32_t row = first; row < end; row += LANES) {
        const num column[4] = {num_load_some(x + row, end - row), num_load_some(y + row, end - row),
                               num_load_some(radius + row, end - row), num_zero()};
        quads_store(quads + 4 * (size_t)row, column);
    }
}

const circle_loops VARIANT(gz_circle_loops) = {append_circle_hits, pack_circles};
