/* Choosing cells and cuts from a sample of the boxes. A poor choice costs time, never a pair. */
#include "soa/grid/build.h"
#include "soa/grid/cells.h"

/* A large box is this many steps wide, which leaves room in a label for one twice as large. */
enum { STEPS_A_LARGE_BOX = 128, MOST_ROWS = 16384 };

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

static axis_summary summarise_axis(const graze_real *min, const graze_real *max, uint32_t count)
{
    const top_three none = {-LONGEST, -LONGEST, -LONGEST};
    top_three high = none, low = none, size = none;
    for (uint32_t k = 0; k < count; k++) {
        offer(&high, min[k]);
        offer(&low, -min[k]);
        offer(&size, max[k] - min[k]);
    }
    if (count < 8)
        return (axis_summary){-low.first,
                              num_min(high.first + num_min(size.first, GRAZE_RANGE), GRAZE_RANGE),
                              size.first, size.first};

    wide sum = wide_zero();
    for (uint32_t k = 0; k < count; k++)
        sum = wide_add(sum, wide_from_num(num_min(max[k] - min[k], size.third)));
    /* About three shares in `count` lie beyond each end. */
    graze_real margin = 4 * length_over(high.third + low.third, count);
    return (axis_summary){
        num_max(-low.third - margin, -GRAZE_RANGE),
        num_min(num_min(high.third + margin, GRAZE_RANGE) + num_min(size.third, GRAZE_RANGE),
                GRAZE_RANGE),
        wide_div(sum, num_from_ints(count)),
        size.third + num_min(size.first - size.third, size.third)};
}

static graze_real within_range(graze_real coordinate)
{
    return num_clamp(coordinate, -GRAZE_RANGE, GRAZE_RANGE);
}

void gz_take_sample(const pending_boxes *boxes, uint32_t *space, box_sample *sample)
{
    uint32_t tried = lesser(greater(whole_root(boxes->count), FEWEST_SAMPLES),
                            lesser(boxes->count, MOST_SAMPLES)),
             padded = tried + MAX_LANES;
    box_list kept = box_list_in(space, padded);
    memset(space, 0, 4 * padded * sizeof *space);

    /* One from each stride, at random within it, so that a lattice of tiles cannot fool it. */
    uint32_t stride = boxes->count / greater(tried, 1), count = 0, random = 0x9E3779B9U;
    for (uint32_t k = 0; k < tried; k++) {
        random = random * 1664525U + 1013904223U;
        uint32_t row = k * stride + ((random >> 16) * lesser(stride, 0xFFFF) >> 16);
        extent box = {boxes->x0[row], boxes->y0[row], boxes->x1[row], boxes->y1[row]};
        kept.x0[count] = within_range(box.x0), kept.y0[count] = within_range(box.y0);
        kept.x1[count] = within_range(box.x1), kept.y1[count] = within_range(box.y1);
        kept.index[count] = boxes->index ? boxes->index[row] : row;
        count += box.x0 <= box.x1 && box.y0 <= box.y1;
    }
    *sample = (box_sample){.boxes = kept, .count = count, .tried = tried};
    if (count == 0) return;
    sample->x = summarise_axis(kept.x0, kept.x1, count);
    sample->y = summarise_axis(kept.y0, kept.y1, count);
}

static void fit_axis(axis_summary *axis, graze_real true_low, graze_real true_high)
{
    const graze_real slack = (axis->high - axis->low) / 2;
    true_low = within_range(true_low), true_high = within_range(true_high);
    if (true_low > true_high) return;
    if (axis->low - true_low <= slack) axis->low = num_min(true_low, axis->high);
    if (true_high - axis->high <= slack) axis->high = num_max(true_high, axis->low);
}

void gz_fit_area(box_sample *sample, extent bounds)
{
    fit_axis(&sample->x, bounds.x0, bounds.x1);
    fit_axis(&sample->y, bounds.y0, bounds.y1);
}

static graze_real length_of(axis_summary axis) { return axis.high - axis.low; }

static uint32_t cells_across(graze_real length, graze_real cell)
{
    return num_cell(length, 0, cells_per_unit(num_max(cell, SHORTEST)), MOST_CELLS_AN_AXIS - 1) + 1;
}

static cell_axis plan_axis(graze_real origin, graze_real step, uint32_t steps)
{
    return (cell_axis){origin, cells_per_unit(num_max(step, SHORTEST)), steps - 1};
}

/* The table's words for a row of so many cells: one, and then whole vectors. */
static uint32_t stride_for(uint32_t columns)
{
    const uint32_t lanes = lesser(MAX_LANES, 8);
    return 1 + (columns + lanes) / lanes * lanes;
}

static uint32_t plan_rows(const lattice_wish *wish, axis_summary along, axis_summary across)
{
    enum { TALLNESS = 4 }; /* of cells, where boxes are sparse */
    const graze_real height = length_of(across),
                     area_side = wide_sqrt(num_mul(length_of(along), height));
    const graze_real row_height =
        (graze_real)wish->boxes_a_row *
        num_min(across.mean_size, length_over(LONGEST, wish->boxes_a_row));
    uint32_t rows = cells_across(height, wish->cell_size > 0 ? wish->cell_size : row_height);
    uint32_t rows_of_square = greater(whole_root(wish->boxes / TALLNESS), 1);
    if (!wish->is_fine)
        rows = lesser(rows, cells_across(height, length_over(area_side, rows_of_square)));
    uint32_t most = lesser(wish->boxes / (wish->boxes_a_row * wish->boxes_a_row),
                           wish->table_size / stride_for(1));
    return lesser(rows, greater(lesser(most, MOST_ROWS), 1));
}

lattice gz_plan_lattice(const box_sample *sample, const lattice_wish *wish)
{
    const axis_summary along = sample->x, across = sample->y;
    const graze_real width = length_of(along), height = length_of(across);
    const graze_real step =
        num_max(length_over(along.large_size, STEPS_A_LARGE_BOX), length_over(width, LAST_X_STEP));
    const uint32_t rows = plan_rows(wish, along, across);
    lattice cells = {plan_axis(along.low, step, lesser(cells_across(width, step), LAST_X_STEP)),
                     plan_axis(across.low, length_over(height, rows * ROW_STEPS), rows * ROW_STEPS),
                     .cell_bits = 0};

    uint32_t fewest_steps = cells_across(num_min(wish->cell_size, LONGEST), step) - 1;
    while (cells.cell_bits < 16 && (rows * stride_for(lattice_columns(&cells)) > wish->table_size ||
                                    1U << cells.cell_bits < fewest_steps))
        cells.cell_bits++;
    cells.stride = stride_for(lattice_columns(&cells));
    cells.spacing =
        wide_sqrt(num_mul(length_over(width, lattice_columns(&cells)), length_over(height, rows)));
    return cells;
}

void gz_coarsen_lattice(lattice *cells, bool has_too_many_repeats)
{
    if (lattice_rows(cells) > 1 && !(has_too_many_repeats && cells->x.last >= WIDE)) {
        cells->y = coarser_axis(cells->y, 1);
        cells->y.last |= ROW_STEPS - 1;
        return;
    }
    cells->x = coarser_axis(cells->x, 1);
    if (cells->cell_bits == 0) return;
    cells->cell_bits--;
    cells->cell_bits += lattice_columns(cells) + 1 >= cells->stride;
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

    bool on_y = x_cost == y_cost ? length_of(sample->y) >= length_of(sample->x) : y_cost < x_cost;
    return (grid_cut){on_y, on_y ? y : x};
}
