/* Choosing cells and cuts from a sample of the boxes. A poor choice costs time, never a pair. */
#include "soa/grid/build.h"

/* Cells are this many typical boxes high, and this many fit across one. Tall cells mean few boxes
 * with two entries; narrow ones mean that key order is nearly x order. */
enum { BOXES_A_ROW = 3, COLUMNS_A_BOX = 3 };

enum { MOST_CELLS_AN_AXIS = 1 << 20, FEWEST_SAMPLES = 16, MOST_SAMPLES = 512, CUT_SAMPLES = 32 };

/* No length that is worked out here may overflow in fixed point, or be zero. */
#define LONGEST (2 * GRAZE_RANGE)
#ifdef GRAZE_FIXED
#define SHORTEST 2
#else
#define SHORTEST 1e-30F
#endif

static uint32_t whole_root(uint32_t square)
{
    uint32_t root = 0;
    for (uint32_t bit = 1U << 15; bit; bit >>= 1)
        if ((root + bit) * (root + bit) <= square) root += bit;
    return root;
}

static graze_real length_over(graze_real length, uint32_t parts)
{
    return length / (graze_real)parts;
}

/* The three highest values seen. Taking the third ignores a couple of outliers. */
typedef struct top_three {
    graze_real first, second, third;
} top_three;

static void offer(top_three *top, graze_real value)
{
    top->third = num_max(top->third, num_min(top->second, value));
    top->second = num_max(top->second, num_min(top->first, value));
    top->first = num_max(top->first, value);
}

typedef struct axis_summary {
    graze_real low, high, mean_size, large_size;
} axis_summary;

static axis_summary summarise_axis(const graze_real *min, const graze_real *max, uint32_t count)
{
    const top_three none = {-LONGEST, -LONGEST, -LONGEST};
    top_three high = none, low = none, size = none;
    for (uint32_t k = 0; k < count; k++) {
        offer(&high, min[k]);
        offer(&low, -min[k]);
        offer(&size, max[k] - min[k]);
    }
    if (count < 8) return (axis_summary){-low.first, high.first, size.first, size.first};

    wide sum = wide_zero();
    for (uint32_t k = 0; k < count; k++)
        sum = wide_add(sum, wide_from_num(num_min(max[k] - min[k], size.third)));
    /* About three shares in `count` lie beyond each end. */
    graze_real margin = 4 * length_over(high.third + low.third, count);
    return (axis_summary){num_max(-low.third - margin, -GRAZE_RANGE),
                          num_min(high.third + margin, GRAZE_RANGE),
                          wide_div(sum, num_from_ints(count)), size.third};
}

static graze_real within_range(graze_real coordinate)
{
    return num_clamp(coordinate, -GRAZE_RANGE, GRAZE_RANGE);
}

void gz_take_sample(const pending_boxes *boxes, graze_real *space, box_sample *sample)
{
    uint32_t tried = lesser(greater(whole_root(boxes->count), FEWEST_SAMPLES),
                            lesser(boxes->count, MOST_SAMPLES)),
             padded = tried + MAX_LANES;
    box_list kept = {space, space + padded, space + 2 * padded, space + 3 * padded, NULL};
    memset(space, 0, 4 * padded * sizeof *space);

    /* One from each stride, at random within it, so that a lattice of tiles cannot fool it. */
    uint32_t stride = boxes->count / greater(tried, 1), count = 0, random = 0x9E3779B9U;
    for (uint32_t k = 0; k < tried; k++) {
        random = random * 1664525U + 1013904223U;
        uint32_t row = k * stride + ((random >> 16) * lesser(stride, 0xFFFF) >> 16);
        extent box = {boxes->x0[row], boxes->y0[row], boxes->x1[row], boxes->y1[row]};
        kept.x0[count] = within_range(box.x0), kept.y0[count] = within_range(box.y0);
        kept.x1[count] = within_range(box.x1), kept.y1[count] = within_range(box.y1);
        count += box.x0 <= box.x1 && box.y0 <= box.y1;
    }
    *sample = (box_sample){.boxes = kept, .count = count, .tried = tried};
    if (count == 0) return;
    axis_summary x = summarise_axis(kept.x0, kept.x1, count),
                 y = summarise_axis(kept.y0, kept.y1, count);
    sample->corners = (extent){x.low, y.low, x.high, y.high};
    sample->mean_width = x.mean_size;
    sample->mean_height = y.mean_size;
    sample->large_width = x.large_size;
}

static uint32_t cells_across(graze_real length, graze_real cell)
{
    return num_cell(length, 0, cells_per_unit(num_max(cell, SHORTEST)), MOST_CELLS_AN_AXIS - 1) + 1;
}

static cell_axis plan_axis(graze_real origin, graze_real length, graze_real smallest,
                           uint32_t cells)
{
    graze_real size = num_max(num_max(smallest, length_over(length, cells)), SHORTEST);
    return (cell_axis){origin, cells_per_unit(size), cells - 1};
}

lattice gz_plan_lattice(const box_sample *sample, graze_real cell_size, uint32_t table_size,
                        uint32_t fine_bits)
{
    graze_real width = sample->corners.x1 - sample->corners.x0,
               height = sample->corners.y1 - sample->corners.y0;
    graze_real cell_width = length_over(sample->mean_width, COLUMNS_A_BOX);
    graze_real cell_height =
        BOXES_A_ROW * num_min(sample->mean_height, length_over(LONGEST, BOXES_A_ROW));
    if (cell_size > 0) cell_width = cell_height = cell_size;

    /* Where there are too few keys for such cells, they grow towards the same tall shape. */
    uint32_t keys = table_size << fine_bits;
    uint32_t columns = cells_across(width, cell_width), rows = cells_across(height, cell_height);
    uint32_t rows_of_square = greater(whole_root(keys / (BOXES_A_ROW * COLUMNS_A_BOX)), 1);
    uint32_t tall_rows =
        cells_across(height, length_over(wide_sqrt(num_mul(width, height)), rows_of_square));
    rows = lesser(lesser(rows, table_size), greater(tall_rows, keys / columns));

    uint32_t table_columns = table_size / rows, bits = 0;
    while (bits < fine_bits && table_columns << bits < columns) bits++;
    columns = lesser(table_columns, ((columns - 1) >> bits) + 1) << bits;

    lattice cells = {plan_axis(sample->corners.x0, width, cell_width, columns),
                     plan_axis(sample->corners.y0, height, cell_height, rows), bits, 0};
    cells.reach = 2 * num_cell(sample->large_width, 0, cells.x.per_unit, cells.x.last) + 3;
    return cells;
}

void gz_merge_rows(lattice *cells)
{
    cells->y.per_unit /= 2;
    cells->y.last /= 2;
}

/* Midway between the quartiles, where a median would slice through an island. */
static graze_real middle_of(const graze_real *min, const graze_real *max, uint32_t count)
{
    graze_real sorted[CUT_SAMPLES] = {0};
    for (uint32_t k = 0; k < count; k++) {
        graze_real centre = num_half(min[k] + max[k]);
        for (uint32_t place = 0; place < k; place++) {
            graze_real here = sorted[place];
            sorted[place] = num_min(here, centre);
            centre = num_max(here, centre);
        }
        sorted[k] = centre;
    }
    return num_half(sorted[count / 4] + sorted[count - 1 - count / 4]);
}

/* Lower is better: boxes that go to both sides count most, and then the larger side. */
static uint32_t cost_of_cut(const graze_real *min, const graze_real *max, uint32_t count,
                            graze_real at)
{
    uint32_t lower = 0, upper = 0;
    for (uint32_t k = 0; k < count; k++) lower += min[k] < at, upper += max[k] >= at;
    uint32_t larger = greater(lower, upper);
    return 4 * (lower + upper - count) + (8 * larger > 7 * count ? 4 * count : larger / 4);
}

grid_cut gz_plan_cut(box_sample *sample)
{
    box_list s = sample->boxes;
    uint32_t count = lesser(sample->count, CUT_SAMPLES);
    /* Spread the few that are sorted over the whole sample, as the input may be in order. */
    for (uint32_t k = 0; k < count; k++) {
        uint32_t from = k * sample->count / count;
        s.x0[k] = s.x0[from], s.y0[k] = s.y0[from], s.x1[k] = s.x1[from], s.y1[k] = s.y1[from];
    }
    graze_real x = middle_of(s.x0, s.x1, count), y = middle_of(s.y0, s.y1, count);
    uint32_t x_cost = cost_of_cut(s.x0, s.x1, count, x), y_cost = cost_of_cut(s.y0, s.y1, count, y);
    extent c = sample->corners;
    bool on_y = x_cost == y_cost ? c.y1 - c.y0 >= c.x1 - c.x0 : y_cost < x_cost;
    return (grid_cut){on_y, on_y ? y : x};
}
