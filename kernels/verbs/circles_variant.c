/* Listed circles, for one backend. */
#define MOST_LANES 8

#include "kernels/verbs/circles.h"

#include "kernels/basic/circle.h"
#include "kernels/lanes/queues.h"

enum { ROWS = 2 * BATCH };

KERNEL placed_shape gather_circles(const graze_shapes *shapes, const graze_real *quads,
                                   const uint32_t *rows)
{
    placed_shape circles = {.kind = GRAZE_CIRCLE};
    num column[4];
    if (quads)
        quads_gather(quads, rows, column);
    else
        column[0] = gather_lanes(shapes->x0, rows), column[1] = gather_lanes(shapes->y0, rows),
        column[2] = gather_lanes(shapes->radius, rows);
    circles.position = circles.extent = (vec2){column[0], column[1]}, circles.radius = column[2];
    return circles;
}

typedef struct contact_rows {
    LANE_ALIGNED graze_real column[HIT_COLUMNS][ROWS];
    uint32_t a[ROWS + LANES], b[ROWS + LANES];
    uint8_t hits[ROWS / LANES];
} contact_rows;

KERNEL void test_circles(const test_job *job, const graze_real *quads, uint32_t count,
                         size_t columns, contact_rows *out)
{
    const graze_shapes a = *job->a, b = *job->b;
    const uint32_t *a_rows = out->a, *b_rows = out->b;
    const bool touching = job->test.touching;
    /* The formula is too long for the processor to see the next misses coming. */
    for (size_t k = 0; LANES > 1 && quads && k < count; k++)
        prefetch(quads + 4 * (size_t)a_rows[k], 0), prefetch(quads + 4 * (size_t)b_rows[k], 0);
    for (size_t k = 0; k < count; k += LANES) {
        const placed_shape one = gather_circles(&a, quads, a_rows + k),
                           other = gather_circles(&b, quads, b_rows + k);
        shape_hit m = contact_circles(&one, &other, touching);
        num value[HIT_COLUMNS];
        choose_lanes(out->hits, k, m.hit);
        m.hit = mask_splat(true);
        publish_hit(m, value);
        UNROLLED(5)
        for (size_t c = HIT_NX; c < columns; c++) num_store(out->column[c] + k, value[c]);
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

static void write_contacts(uint32_t count, const contact_rows *rows, graze_hits *out)
{
    graze_real *const columns[HIT_COLUMNS] = {NULL, out->nx, out->ny, out->depth, out->x, out->y};
    const uint32_t at = out->count;
    for (int c = HIT_NX; c < HIT_COLUMNS; c++)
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
    if (out->t) memset(out->t + at, 0, hits * sizeof *out->t);
    if (out->outcome) memset(out->outcome + at, GRAZE_HIT, hits);
    out->count += hits, out->total += hits;
}

static uint32_t append_contacts(const test_job *job, graze_hits *out)
{
    contact_rows rows;
    for (uint32_t first = 0, count;; first += count) {
        count =
            lesser(job->count - first, lesser(out->capacity - out->count, ROWS) / LANES * LANES);
        if (count == 0) return first;
        memcpy(rows.a, job->a_rows + first, count * sizeof *rows.a),
            ints_store(rows.a + count, ints_splat(0));
        memcpy(rows.b, job->b_rows + first, count * sizeof *rows.b),
            ints_store(rows.b + count, ints_splat(0));
        if (out->x || out->y)
            test_circles(job, job->circles, count, HIT_COLUMNS, &rows);
        else
            test_circles(job, job->circles, count, HIT_X, &rows);
        choose_none_from(rows.hits, count);
        write_contacts(count, &rows, out);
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

const circle_loops VARIANT(gz_circle_loops) = {append_contacts, pack_circles};
