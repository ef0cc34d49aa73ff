/* An entity buffer under random use, against a plain array that does the same. */
#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <graze/graze.h>
#include <string.h>

enum { MOST = 300 };

typedef struct model {
    rng random;
    scatter where;
    graze_entities *entities;
    graze_entity_columns columns;
    uint32_t capacity, alive;
    graze_entity handles[MOST], removed[MOST]; /* by row; 0 for none */
    graze_shape shapes[MOST];
    uint32_t layers[MOST], masks[MOST];
    uint8_t active[MOST];
} model;

static void add(model *m)
{
    graze_shape shape = random_shape(&m->random, GRAZE_MIXED, &m->where);
    graze_entity entity = 0;
    uint32_t row = 0;
    graze_status status = graze_entities_add(m->entities, &shape, &entity);
    cr_assert_eq(status, m->alive == m->capacity ? GRAZE_NO_ROOM : GRAZE_OK);
    if (status != GRAZE_OK) return;
    cr_assert_eq(graze_entities_row(m->entities, entity, &row), GRAZE_OK);
    cr_assert(row < m->capacity && m->handles[row] == 0 && entity != m->removed[row]);
    m->handles[row] = entity, m->shapes[row] = shape, m->alive++;
    m->layers[row] = m->masks[row] = UINT32_MAX, m->active[row] = 1;
}

static void remove_row(model *m, uint32_t row)
{
    cr_assert_eq(graze_entities_remove(m->entities, m->handles[row]), GRAZE_OK);
    m->removed[row] = m->handles[row], m->handles[row] = 0, m->alive--;
    m->shapes[row].kind = GRAZE_NO_SHAPE;
}

static void replace(model *m, uint32_t row)
{
    m->shapes[row] = random_shape(&m->random, GRAZE_MIXED, &m->where);
    cr_assert_eq(graze_entities_set(m->entities, m->handles[row], &m->shapes[row]), GRAZE_OK);
}

/* Free rows are written too, and must take no notice. */
static void write_in_place(model *m, uint32_t row)
{
    graze_shape *shape = &m->shapes[row], box = random_shape(&m->random, GRAZE_BOX, &m->where);
    const graze_entity_columns *to = &m->columns;
    to->x0[row] = shape->x0 = box.x0, to->y0[row] = shape->y0 = box.y0;
    to->x1[row] = shape->x1 = box.x1, to->y1[row] = shape->y1 = box.y1;
    to->dx[row] = shape->dx = box.dx, to->dy[row] = shape->dy = box.dy;
    to->radius[row] = shape->radius = graze_real_from_int(random_int(&m->random, -1, 6));
    to->layer[row] = m->layers[row] = random_below(&m->random, 8);
    to->mask[row] = m->masks[row] = random_below(&m->random, 8);
    to->active[row] = m->active[row] = !random_one_in(&m->random, 4);
}

static void change_something(model *m, bool growing)
{
    uint32_t row = random_below(&m->random, m->capacity), choice = random_below(&m->random, 8);
    if (choice < (growing ? 4U : 1U))
        add(m);
    else if (choice == 7)
        write_in_place(m, row);
    else if (m->handles[row] && choice == 6)
        replace(m, row);
    else if (m->handles[row])
        remove_row(m, row);
}

static void check_rows(const model *m)
{
    graze_shapes view;
    cr_assert_eq(graze_entities_shapes(m->entities, &view), GRAZE_OK);
    cr_assert(view.kind == GRAZE_MIXED && view.count <= m->capacity && view.x0 == m->columns.x0);
    for (uint32_t row = 0; row < m->capacity; row++) {
        graze_entity entity = 0;
        uint32_t found = 0;
        graze_status status = graze_entities_at(m->entities, row, &entity);
        cr_assert(status == (entity ? GRAZE_OK : GRAZE_OUT_OF_RANGE) && entity == m->handles[row]);
        cr_assert_eq(graze_entities_row(m->entities, m->removed[row], &found), GRAZE_STALE_HANDLE);
        cr_assert_eq(m->columns.kinds[row], m->shapes[row].kind);
        if (!entity) continue;
        cr_assert_lt(row, view.count);
        graze_shape shape = shape_at(&view, row);
        cr_assert_str_eq(shape_text(&shape).text, shape_text(&m->shapes[row]).text);
        cr_assert(view.layer[row] == m->layers[row] && view.mask[row] == m->masks[row] &&
                  view.active[row] == m->active[row]);
    }
}

static grid_search search_of(const model *m, graze_options options)
{
    grid_search search = {.held = columns_of(GRAZE_MIXED, m->shapes, m->capacity)};
    search.held.layer = m->layers, search.held.mask = m->masks, search.held.active = m->active;
    search.options = options;
    return search;
}

static uint32_t check_pairs(const model *m, graze_options options)
{
    grid_search search = search_of(m, options);
    graze_pairs expected = all_pairs(&search), out = guarded_pairs(expected.count);
    cr_assert_eq(graze_entities_pairs(m->entities, &options, &out), GRAZE_OK);
    sort_pairs(&out);
    cr_assert(same_pairs(&out, &expected), "%u pairs, not %u", out.count, expected.count);
    return out.count;
}

/* The call decides between contacts and sweeps, whatever the option `swept` says. */
static void check_hits(model *m, graze_options options, bool sweep)
{
    grid_search search = search_of(m, options);
    search.options.swept = sweep;
    graze_pairs pairs = all_pairs(&search);
    uint32_t room = random_one_in(&m->random, 3) ? pairs.count / 2 : pairs.count;
    graze_hits expected = guarded_hits(room), out = guarded_hits(room);
    graze_status status = (sweep ? graze_sweep : graze_contact)(&search.held, &search.held, &pairs,
                                                                &options, &expected);
    options.sorted = 1;
    cr_assert_eq(
        (sweep ? graze_entities_sweep : graze_entities_contacts)(m->entities, &options, &out),
        status);
    cr_assert(same_hits(&out, &expected), "sweep %d: %u of %u", sweep, out.count, pairs.count);
}

static uint32_t check_searches(model *m)
{
    size_t mark = guarded_mark();
    graze_options options = {.backend = (uint8_t)graze_backend_at(random_below(&m->random, 4))};
    options.touching = random_one_in(&m->random, 2);
    options.swept = random_one_in(&m->random, 2);
    options.either_mask = random_one_in(&m->random, 2);
    uint32_t found = check_pairs(m, options);
    check_hits(m, options, false);
    check_hits(m, options, true);
    guarded_release(mark);
    return found;
}

static void check_model(uint32_t capacity)
{
    static model m;
    m = (model){.random = {capacity}, .capacity = capacity};
    m.where = (scatter){.spread = 2 * sqrt(capacity), .size = 10, .speed = 8, .whole = true};
    size_t size = GRAZE_ENTITIES_SIZE(capacity), spare = capacity % 2 * 3;
    cr_assert_eq(
        graze_entities_init(guarded_alloc(size + spare), size, capacity, NULL, &m.entities),
        GRAZE_OK);
    cr_assert_eq(graze_entities_columns(m.entities, &m.columns), GRAZE_OK);
    uint32_t found = 0;
    for (int round = 0; round < 60; round++) {
        check_rows(&m);
        found += check_searches(&m);
        for (uint32_t k = 0; k <= capacity / 2; k++) change_something(&m, round % 30 < 20);
    }
    cr_assert(capacity == 1 || found > capacity);
}

Test(model, tiny_buffers) { check_model(1), check_model(7); }
Test(model, either_side_of_sorting) { check_model(64), check_model(65); }
Test(model, a_larger_buffer) { check_model(MOST); }
