/* The list is indexed by bitmaps. Each axis is cut into bands, and each band has a bit for every
 * amendment that reaches into it, so a search reads a few words for each 32 amendments. */
#include "soa/grid/amend.h"

#include "soa/grid/legs.h"

enum { BANDS = 32, WORDS_AT_ONCE = 8, MOST_PENDING_IN_PLACE = 8 };

typedef struct amendment {
    box2 bounds;
    uint32_t shape;
    bool is_pending;
} amendment;

/* It is followed by the bitmaps, the amendments, and the places of those that are pending. */
typedef struct amendment_list {
    cell_axis axes[2];
    uint32_t words; /* of each bitmap */
} amendment_list;

enum { BYTES_A_WORD = 2 * BANDS * sizeof(uint32_t) + 32 * (sizeof(amendment) + sizeof(uint32_t)) };

static amendment_list *list_of(const graze_grid *grid)
{
    return (amendment_list *)(void *)grid->pool;
}

static uint32_t *bitmap_of(const graze_grid *grid, uint32_t axis, uint32_t band)
{
    return (uint32_t *)(list_of(grid) + 1) + (size_t)(axis * BANDS + band) * list_of(grid)->words;
}

static amendment *amendment_at(const graze_grid *grid, uint32_t place)
{
    return (amendment *)(void *)bitmap_of(grid, 2, 0) + place;
}

static uint32_t *pending_places(const graze_grid *grid)
{
    return (uint32_t *)amendment_at(grid, 32 * list_of(grid)->words);
}

/* With about as many words as the root of the count, searches and builds cost the same. */
static void begin_list(const graze_grid *grid)
{
    size_t room = 4 * sizeof(graze_real) * (size_t)grid->capacity - sizeof(amendment_list);
    uint32_t words =
        lesser(1U << bit_length(grid->shapes.count) / 2, (uint32_t)(room / BYTES_A_WORD));
    *list_of(grid) = (amendment_list){.words = lesser(words, UINT16_MAX / 32)};
}

/* A grid with no room for entries is a list, and is amended in place. The pool names the pending.
 */
static bool is_one_list(const graze_grid *grid) { return !grid->entries; }

static bool note_in_place(graze_grid *grid, uint32_t shape)
{
    for (uint32_t k = 0; k < grid->pending; k++)
        if (grid->pool[k] == shape) return true;
    if (grid->listed == 0 || grid->pending == MOST_PENDING_IN_PLACE) return false;
    while (grid->listed <= shape) box_list_store(list_columns(grid), grid->listed++, box2_empty());
    grid->pool[grid->pending++] = shape, grid->amended = 1;
    return true;
}

static void amend_in_place(graze_grid *grid, bool all, bounds_finder *bounds_of,
                           const void *context)
{
    const box_list list = list_columns(grid);
    for (uint32_t shape = 0; all && shape < grid->listed; shape++)
        if (list.x0[shape] <= list.x1[shape])
            box_list_store(list, shape, bounds_of(context, shape));
    while (grid->pending) {
        uint32_t shape = grid->pool[--grid->pending];
        box_list_store(list, shape, bounds_of(context, shape));
    }
}

/* The stack's index holds each shape's place in the list, if that place names it in turn. */
void gz_allow_amendments(graze_grid *grid)
{
    if (!is_one_list(grid)) memset(grid->stack.index, 0, grid->capacity * sizeof(uint32_t));
}

bool gz_shape_is_amended(const graze_grid *grid, uint32_t shape)
{
    if (is_one_list(grid)) return false;
    uint32_t place = grid->stack.index[shape];
    return place < grid->amended && amendment_at(grid, place)->shape == shape;
}

bool gz_note_changed_shape(graze_grid *grid, uint32_t shape)
{
    if (is_one_list(grid)) return note_in_place(grid, shape);
    if (!gz_shape_is_amended(grid, shape)) {
        if (grid->amended == 0) begin_list(grid);
        if (grid->amended == 32 * list_of(grid)->words) return false;
        grid->stack.index[shape] = grid->amended;
        *amendment_at(grid, grid->amended++) = (amendment){box2_empty(), shape, false};
    }
    amendment *noted = amendment_at(grid, grid->stack.index[shape]);
    if (!noted->is_pending) pending_places(grid)[grid->pending++] = grid->stack.index[shape];
    return noted->is_pending = true;
}

static void cut_into_bands(const graze_grid *grid)
{
    memset(bitmap_of(grid, 0, 0), 0, sizeof(uint32_t) * 2 * BANDS * list_of(grid)->words);
    box2 bounds = box2_intersection(bounds_of_grid(grid),
                                    (box2){vec2_splat(-GRAZE_RANGE), vec2_splat(GRAZE_RANGE)});
    if (!box2_is_valid(bounds)) bounds = (box2){vec2_zero(), vec2_zero()};
    vec2 size = vec2_max(vec2_times(box2_size(bounds), GRAZE_REAL(1.0 / BANDS)),
                         vec2_splat(GRAZE_REAL(1.0 / 1024)));
    list_of(grid)->axes[0] = (cell_axis){bounds.min.x, cells_per_unit(size.x), BANDS - 1};
    list_of(grid)->axes[1] = (cell_axis){bounds.min.y, cells_per_unit(size.y), BANDS - 1};
}

typedef struct band_span {
    uint32_t first[2], last[2];
} band_span;

KERNEL band_span bands_of(const graze_grid *grid, box2 box)
{
    const cell_axis *x = list_of(grid)->axes, *y = x + 1;
    return (band_span){{num_cell(box.min.x, x->origin, x->per_unit, x->last),
                        num_cell(box.min.y, y->origin, y->per_unit, y->last)},
                       {num_cell(box.max.x, x->origin, x->per_unit, x->last),
                        num_cell(box.max.y, y->origin, y->per_unit, y->last)}};
}

static void flip_bands(const graze_grid *grid, uint32_t place)
{
    band_span span = bands_of(grid, amendment_at(grid, place)->bounds);
    for (uint32_t axis = 0; axis < 2; axis++)
        for (uint32_t band = span.first[axis]; band <= span.last[axis]; band++)
            bitmap_of(grid, axis, band)[place / 32] ^= 1U << place % 32;
}

void gz_amend_grid(graze_grid *grid, bool all, bounds_finder *bounds_of, const void *context)
{
    if (is_one_list(grid)) {
        amend_in_place(grid, all, bounds_of, context);
        return;
    }
    for (uint32_t place = 0; all && place < grid->amended; place++)
        gz_note_changed_shape(grid, amendment_at(grid, place)->shape);
    if (list_of(grid)->axes[0].last == 0) cut_into_bands(grid);
    while (grid->pending) {
        uint32_t place = pending_places(grid)[--grid->pending];
        amendment *noted = amendment_at(grid, place);
        flip_bands(grid, place);
        noted->bounds = bounds_of(context, noted->shape), noted->is_pending = false;
        flip_bands(grid, place);
    }
}

void gz_visit_amended(const graze_grid *grid, box2 box, vec2 motion, shape_visitor *visit,
                      void *context)
{
    ASSERT(grid->pending == 0);
    if (is_one_list(grid)) return;
    const box2 way = swept_box((moving_box){box, motion});
    const band_span span = bands_of(grid, way);
    const bool falls = wide_lt(num_mul(motion.x, motion.y), wide_zero());
    for (uint32_t first = 0, words = (grid->amended + 31U) / 32; first < words;
         first += WORDS_AT_ONCE) {
        uint32_t in[2][WORDS_AT_ONCE] = {{0}};
        for (uint32_t axis = 0; axis < 2; axis++)
            for (uint32_t band = span.first[axis]; band <= span.last[axis]; band++)
                for (uint32_t k = 0; k < WORDS_AT_ONCE; k++)
                    in[axis][k] |= (bitmap_of(grid, axis, band) + first)[k];
        for (uint32_t k = 0; k < lesser(words - first, WORDS_AT_ONCE); k++)
            for (uint32_t bits = in[0][k] & in[1][k]; bits; bits &= bits - 1) {
                const amendment *near = amendment_at(grid, 32 * (first + k) + lowest_bit(bits));
                if (is_in_path(near->bounds, way, vec2_abs(motion), falls))
                    visit(context, near->shape);
            }
    }
}
