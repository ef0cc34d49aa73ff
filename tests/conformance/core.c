/* Boxes, circles and points, through the tests, the grid and the entity buffer. */
#include "core.h"

#define CORE_KINDS GRAZE_BOX, GRAZE_CIRCLE, GRAZE_POINT

/* In a square of this side, about a quarter of all pairs hit. */
enum { CROWDED = 10 };

static void pairs_of_kinds(trial *t)
{
    for (int a = GRAZE_BOX; a <= GRAZE_POINT; a++)
        for (int b = GRAZE_BOX; b <= GRAZE_POINT; b++)
            hash_pairings(t, &(recipe){{(uint8_t)a}, t->count, CROWDED, 0},
                          &(recipe){{(uint8_t)b}, t->count, CROWDED, 0});
}

static void mixed_sets(trial *t)
{
    recipe how = {{CORE_KINDS}, t->count, CROWDED, 0};
    hash_pairings(t, &how, &how);
    how.far = 7000;
    hash_pairings(t, &how, &how);
}

static void bounds(trial *t)
{
    static const recipe kinds[] = {{.kinds = {GRAZE_BOX}},
                                   {.kinds = {GRAZE_CIRCLE}},
                                   {.kinds = {GRAZE_POINT}},
                                   {.kinds = {CORE_KINDS}}};
    for (uint32_t i = 0; i < LENGTH(kinds); i++) {
        recipe how = kinds[i];
        how.count = t->count;
        how.side = 4000;
        graze_shapes shapes = draw_scene(t, &how);
        hash_bounds(t, &shapes);
    }
}

static void box_algebra(trial *t)
{
    uint32_t count = t->count;
    recipe how = {{GRAZE_BOX}, count, CROWDED, 0};
    graze_shapes a = draw_scene(t, &how);
    graze_shapes b = draw_scene(t, &how);
    graze_real *reals = TAKE(t, graze_real, 4 * count);
    graze_box_columns out = {reals, reals + count, reals + 2 * count, reals + 3 * count, count};

    HASH_STATUS(t, graze_inflate(&a, real_of_steps(77777), -GRAZE_REAL(1), &t->options, &out));
    hash_reals(t, reals, 4 * count);
    HASH_STATUS(t, graze_intersection(&a, &b, &t->options, &out));
    hash_reals(t, reals, 4 * count);
    HASH_STATUS(t, graze_union(&a, &b, &t->options, &out));
    hash_reals(t, reals, 4 * count);
}

/* Four fields a rectangle, in each type that can be packed. */
typedef struct rectangle {
    graze_real reals[4];
    uint32_t floats[4]; /* as bits, so that fixed point links no float routine */
    int32_t ints[4];
    int16_t shorts[4];
} rectangle;

static void draw_rectangle(trial *t, rectangle *drawn)
{
    for (int field = 0; field < 4; field++) {
        int32_t steps = (int32_t)draw(t, 4000 * UNIT) - 500 * UNIT;
        drawn->reals[field] = real_of_steps(steps);
        drawn->floats[field] = (steps < 0 ? 0xBC000000 : 0x3C000000) + draw(t, 0x09000000);
        drawn->ints[field] = steps / UNIT;
        drawn->shorts[field] = (int16_t)(steps % 4000);
    }
}

static void packing(trial *t)
{
    uint32_t count = t->count;
    rectangle *rectangles = TAKE(t, rectangle, count);
    for (uint32_t i = 0; i < count; i++) draw_rectangle(t, &rectangles[i]);
    graze_real *reals = TAKE(t, graze_real, 4 * count);
    graze_box_columns out = {reals, reals + count, reals + 2 * count, reals + 3 * count, count};

    const void *firsts[] = {rectangles->reals, rectangles->floats, rectangles->ints,
                            rectangles->shorts};
    for (uint32_t type = GRAZE_FIELD_REAL; type <= GRAZE_FIELD_INT16; type++) {
        const char *x = firsts[type];
        size_t size = type == GRAZE_FIELD_INT16 ? 2 : 4;
        graze_rectangles fields = {x,    x + size,          x + 2 * size, x + 3 * size,
                                   type, sizeof(rectangle), count,        0};
        HASH_STATUS(t, graze_pack_boxes(&fields, &out));
        hash_reals(t, reals, 4 * count);
        HASH_STATUS(t, graze_pack_column(x, (graze_field_type)type, fields.stride, count, reals));
        hash_reals(t, reals, count);
    }
}

graze_grid *take_sorting_grid(trial *t, uint32_t count)
{
    uint32_t capacity = count > 64 ? count : 65;
    size_t size = graze_grid_size(capacity);
    graze_grid *grid = NULL;
    EXPECT_OK(t, graze_grid_init(take(t, size), size, capacity, &grid));
    return grid;
}

/* Each of the sixteen settings of the flags that a search reads, sorted. */
enum { SEARCHES = 16 };

static void choose_search(graze_options *options, uint32_t search)
{
    options->sorted = 1;
    options->touching = search & 1;
    options->swept = search >> 1 & 1;
    options->candidates = search >> 2 & 1;
    options->either_mask = search >> 3 & 1;
}

/* Builds the grid from the shapes, and asks it about those same shapes too. */
static void search_grid(trial *t, graze_grid *grid, const graze_shapes *shapes, graze_pairs *pairs)
{
    for (uint32_t search = 0; search < SEARCHES; search++) {
        choose_search(&t->options, search);
        HASH_STATUS(t, graze_grid_build(grid, shapes, &t->options));
        HASH_STATUS(t, graze_grid_pairs(grid, &t->options, pairs));
        hash_pairs(t, pairs);
        HASH_STATUS(t, graze_grid_query(grid, shapes, &t->options, pairs));
        hash_pairs(t, pairs);
    }
    choose_search(&t->options, 0);
    HASH_STATUS(t, graze_grid_build(grid, shapes, &t->options));
    HASH_STATUS(t, graze_grid_pick(grid, shapes, &t->options, pairs));
    hash_pairs(t, pairs);

    /* The raw order may differ by backend, but not this sum. */
    t->options.sorted = 0;
    EXPECT_OK(t, graze_grid_pairs(grid, &t->options, pairs));
    uint32_t sum = 0;
    for (uint32_t i = 0; i < pairs->count; i++) sum += (pairs->a[i] + 1) * (pairs->b[i] + 40503);
    hash_word(t, sum);
}

/* Boxes, and then mixed shapes on two islands: with cells of 3 units, and of the grid's choice. */
static void grids(trial *t)
{
    graze_grid *grid = take_sorting_grid(t, t->count);
    graze_pairs pairs = take_pairs(t, 2 * t->count);
    size_t memory_before = t->memory_used;
    for (uint32_t scene = 0; scene < 4; scene++) {
        recipe how = {{GRAZE_BOX}, t->count, roomy_side(t), 0};
        if (scene % 2) how = (recipe){{CORE_KINDS}, t->count, roomy_side(t) * 2 / 3, 7000};
        graze_shapes shapes = draw_scene(t, &how);
        t->options.cell_size = scene < 2 ? GRAZE_REAL(3) : 0;
        search_grid(t, grid, &shapes, &pairs);
        t->memory_used = memory_before;
    }
}

/* Fills the buffer; then for every third row, replaces its shape or removes it, by turns; and
 * then adds one more. Which free row that takes is part of the hash. */
static void populate(trial *t, graze_entities *entities)
{
    recipe how = {{CORE_KINDS}, t->count, roomy_side(t), 0};
    graze_entity entity = 0;
    for (uint32_t row = 0; row < t->count; row++) {
        graze_shape shape = draw_shape(t, &how, row);
        EXPECT_OK(t, graze_entities_add(entities, &shape, NULL));
    }
    for (uint32_t row = 0; row < t->count; row += 3) {
        graze_shape shape = draw_shape(t, &how, row);
        EXPECT_OK(t, graze_entities_at(entities, row, &entity));
        EXPECT_OK(t, row % 2 ? graze_entities_remove(entities, entity)
                             : graze_entities_set(entities, entity, &shape));
    }
    graze_shape shape = draw_shape(t, &how, 0);
    uint32_t row = 0;
    EXPECT_OK(t, graze_entities_add(entities, &shape, &entity));
    EXPECT_OK(t, graze_entities_row(entities, entity, &row));
    hash_word(t, row);
    EXPECT_OK(t, graze_entities_set_layers(entities, entity, 1, 3));
    EXPECT_OK(t, graze_entities_at(entities, 1, &entity));
    EXPECT_OK(t, graze_entities_set_active(entities, entity, 0));

    graze_entity_columns columns;
    EXPECT_OK(t, graze_entities_columns(entities, &columns));
    for (row = 0; row < t->count; row += 2) columns.mask[row] = draw(t, 2);
}

static void entity_buffer(trial *t)
{
    size_t size = graze_entities_size(t->count);
    graze_entities *entities = NULL;
    EXPECT_OK(t, graze_entities_init(take(t, size), size, t->count, NULL, &entities));
    populate(t, entities);

    graze_pairs pairs = take_pairs(t, 4 * t->count);
    graze_hits hits = take_hits(t, 4 * t->count);
    for (uint32_t search = 0; search < SEARCHES; search++) {
        choose_search(&t->options, search);
        HASH_STATUS(t, graze_entities_pairs(entities, &t->options, &pairs));
        hash_pairs(t, &pairs);
        if (t->options.candidates || t->options.swept) continue;
        HASH_STATUS(t, graze_entities_contacts(entities, &t->options, &hits));
        hash_hits(t, &hits);
        HASH_STATUS(t, graze_entities_sweep(entities, &t->options, &hits));
        hash_hits(t, &hits);
    }

    graze_shapes shapes;
    EXPECT_OK(t, graze_entities_shapes(entities, &shapes));
    EXPECT_OK(t, graze_slice(&shapes, 1, shapes.count - 1, &shapes));
    choose_search(&t->options, 0);
    hash_bounds(t, &shapes);
}

static void distances(trial *t)
{
    recipe how = {{CORE_KINDS}, t->count, 24, 7000};
    hash_distances(t, &how, &how);
}

static const check checks[] = {
    {"kinds", pairs_of_kinds, {0xd7edbe6c, 0x58088cd2}, {0xf5fc100f, 0x52146d6c}},
    {"mixed", mixed_sets, {0x28df1294, 0x422dcede}, {0x05da4c53, 0x258fe9eb}},
    {"bounds", bounds, {0x588881fd, 0x30d0b908}, {0x6d63c360, 0xe69aff1b}},
    {"boxes", box_algebra, {0x62eaa85a, 0x99d2fc6e}, {0x379a8793, 0xc745cdff}},
    {"packing", packing, {0xa49de52b, 0xc161da33}, {0x77c9b61d, 0xbc12cb56}},
    {"grid", grids, {0x6535850c, 0xb69423f9}, {0x6535850c, 0xcd302341}},
    {"entities", entity_buffer, {0xe987ba4d, 0xe91a7721}, {0x6824f3a4, 0xc298f687}},
    {"distance", distances, {0xc73cb5c5, 0x4f950d7e}, {0x5ba2a3f3, 0x53d1097c}},
};

const part core_part = {"core", core_known_answers, checks, LENGTH(checks)};
