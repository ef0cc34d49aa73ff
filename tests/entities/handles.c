/* Handles, errors and memory of entity buffers. */
#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <graze/graze.h>
#include <string.h>

static const graze_shape unit = {GRAZE_CIRCLE, .radius = GRAZE_REAL(1)};

static void *memory;

static graze_entities *buffer_of(uint32_t capacity)
{
    graze_entities *entities = NULL;
    size_t size = graze_entities_size(capacity);
    memory = guarded_alloc(size);
    cr_assert_eq(graze_entities_init(memory, size, capacity, NULL, &entities), GRAZE_OK);
    return entities;
}

static graze_entity added(graze_entities *entities)
{
    graze_entity entity = 0;
    cr_assert(graze_entities_add(entities, &unit, &entity) == GRAZE_OK && entity != 0);
    return entity;
}

static bool is_stale(graze_entities *entities, graze_entity entity)
{
    uint32_t row;
    return graze_entities_row(entities, entity, &row) == GRAZE_STALE_HANDLE &&
           graze_entities_set(entities, entity, &unit) == GRAZE_STALE_HANDLE &&
           graze_entities_set_layers(entities, entity, 1, 1) == GRAZE_STALE_HANDLE &&
           graze_entities_set_active(entities, entity, 1) == GRAZE_STALE_HANDLE &&
           graze_entities_remove(entities, entity) == GRAZE_STALE_HANDLE;
}

Test(handles, stay_stale_through_70000_reuses)
{
    graze_entities *entities = buffer_of(1);
    graze_entity first = added(entities);
    cr_assert_eq(graze_entities_remove(entities, first), GRAZE_OK);
    for (int i = 0; i < 70000; i++) {
        cr_assert(is_stale(entities, first));
        graze_entity next = added(entities);
        cr_assert(is_stale(entities, first));
        cr_assert_eq(graze_entities_remove(entities, next), GRAZE_OK);
    }
}

static uint64_t pairs_in(graze_entities *entities)
{
    graze_pairs pairs = guarded_pairs(1);
    cr_assert_eq(graze_entities_pairs(entities, NULL, &pairs), GRAZE_OK);
    return pairs.total;
}

Test(handles, set_layers_and_active_flags)
{
    graze_entities *entities = buffer_of(2);
    graze_entity first = added(entities), second = added(entities);
    cr_assert_eq(graze_entities_set_layers(entities, first, 1, 2), GRAZE_OK);
    cr_assert_eq(graze_entities_set_layers(entities, second, 4, 1), GRAZE_OK);
    cr_assert_eq(pairs_in(entities), 0);
    cr_assert_eq(graze_entities_set_layers(entities, second, 2, 1), GRAZE_OK);
    cr_assert_eq(pairs_in(entities), 1);
    cr_assert_eq(graze_entities_set_active(entities, first, 0), GRAZE_OK);
    cr_assert_eq(pairs_in(entities), 0);
    cr_assert_eq(graze_entities_set_active(entities, first, 256), GRAZE_OK);
    cr_assert_eq(pairs_in(entities), 1);
}

Test(handles, never_given_out_are_stale)
{
    graze_entities *entities = buffer_of(8);
    graze_entity live = added(entities), dead = added(entities);
    cr_assert_eq(graze_entities_remove(entities, dead), GRAZE_OK);
    cr_assert(is_stale(entities, 0) && is_stale(entities, UINT64_MAX));
    for (int bit = 0; bit < 64; bit++) {
        graze_entity step = (graze_entity)1 << bit;
        const graze_entity forged[] = {live ^ step, dead ^ step, dead + step, step};
        for (uint32_t k = 0; k < COUNT_OF(forged); k++)
            cr_assert(forged[k] == live || is_stale(entities, forged[k]), "bit %d, %u", bit, k);
    }
}

Test(handles, results_stay_valid_while_what_was_hit_is_removed)
{
    graze_entities *entities = buffer_of(4);
    graze_entity handles[4], found = 0;
    for (int i = 0; i < 4; i++) handles[i] = added(entities);
    graze_pairs pairs = guarded_pairs(6);
    cr_assert_eq(graze_entities_pairs(entities, &(graze_options){.sorted = 1}, &pairs), GRAZE_OK);
    for (int k = 0; k < 3; k++) {
        cr_assert_eq(graze_entities_at(entities, pairs.b[k], &found), GRAZE_OK);
        cr_assert_eq(found, handles[k + 1]);
        cr_assert_eq(graze_entities_remove(entities, found), GRAZE_OK);
    }
    cr_assert(graze_entities_pairs(entities, NULL, &pairs) == GRAZE_OK && pairs.total == 0);
}

Test(errors, setting_up)
{
    size_t size = graze_entities_size(100);
    graze_entities *entities = NULL;
    memory = guarded_alloc(size);
    cr_assert_eq(size, GRAZE_ENTITIES_SIZE(100));
    cr_assert_eq(graze_entities_size(GRAZE_MAX_CAPACITY + 1), 0);
    cr_assert_eq(graze_entities_init(NULL, size, 100, NULL, &entities), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_entities_init(memory, size, 100, NULL, NULL), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_entities_init(memory, size - 1, 100, NULL, &entities), GRAZE_NO_MEMORY);
    cr_assert_eq(graze_entities_init(memory, size, UINT32_MAX, NULL, &entities), GRAZE_TOO_LARGE);
    cr_assert_eq(graze_entities_create(UINT32_MAX, NULL, &entities), GRAZE_TOO_LARGE);
    cr_assert_eq(graze_entities_create(1, NULL, NULL), GRAZE_NULL_POINTER);
    cr_assert_null(entities);
    cr_assert_eq(graze_entities_add(buffer_of(0), &unit, NULL), GRAZE_NO_ROOM);
}

static void refuse_null_arguments(graze_entities *entities, graze_entity entity)
{
    uint32_t row;
    graze_entity_columns columns;
    graze_shapes shapes;
    graze_pairs pairs = guarded_pairs(4), no_b = pairs;
    graze_hits hits = guarded_hits(4), no_a = hits;
    no_b.b = no_a.a = NULL;
    const graze_status statuses[] = {
        graze_entities_add(NULL, &unit, NULL),       graze_entities_add(entities, NULL, NULL),
        graze_entities_set(NULL, entity, &unit),     graze_entities_set(entities, entity, NULL),
        graze_entities_row(NULL, entity, &row),      graze_entities_row(entities, entity, NULL),
        graze_entities_at(NULL, 0, &entity),         graze_entities_at(entities, 0, NULL),
        graze_entities_columns(NULL, &columns),      graze_entities_columns(entities, NULL),
        graze_entities_shapes(NULL, &shapes),        graze_entities_shapes(entities, NULL),
        graze_entities_pairs(NULL, NULL, &pairs),    graze_entities_pairs(entities, NULL, NULL),
        graze_entities_contacts(NULL, NULL, &hits),  graze_entities_contacts(entities, NULL, NULL),
        graze_entities_sweep(NULL, NULL, &hits),     graze_entities_sweep(entities, NULL, NULL),
        graze_entities_pairs(entities, NULL, &no_b), graze_entities_contacts(entities, NULL, &no_a),
        graze_entities_sweep(entities, NULL, &no_a), graze_entities_remove(NULL, entity)};
    for (uint32_t k = 0; k < COUNT_OF(statuses); k++)
        cr_assert_eq(statuses[k], GRAZE_NULL_POINTER, "call %u gave %d", k, statuses[k]);
}

static void refuse_shape(graze_entities *entities, graze_entity entity, graze_shape shape,
                         graze_status expected)
{
    graze_status status = graze_entities_add(entities, &shape, NULL);
    bool family_left_out = shape.kind == GRAZE_POLYGON || shape.kind == GRAZE_SPRITE;
    family_left_out = family_left_out && status == GRAZE_UNSUPPORTED;
    cr_assert(status == expected || family_left_out, "kind %u gave %d", shape.kind, status);
    cr_assert_eq(graze_entities_set(entities, entity, &shape), status);
}

static void refuse_options(graze_entities *entities, graze_options options, graze_status expected)
{
    graze_pairs pairs = {.total = 7};
    graze_hits hits = {.total = 7};
    cr_assert_eq(graze_entities_pairs(entities, &options, &pairs), expected);
    cr_assert_eq(graze_entities_contacts(entities, &options, &hits), expected);
    cr_assert_eq(graze_entities_sweep(entities, &options, &hits), expected);
    cr_assert(pairs.total == 7 && hits.total == 7);
}

Test(errors, a_failed_call_changes_nothing)
{
    graze_entities *entities = buffer_of(3);
    graze_entity entity = added(entities), found = 0;
    added(entities);
    refuse_null_arguments(entities, entity);
    graze_pairs pairs = guarded_pairs(3);
    cr_assert(graze_entities_pairs(entities, NULL, &pairs) == GRAZE_OK && pairs.total == 1);

    const void *before = guarded_copy(memory, graze_entities_size(3));
    refuse_shape(entities, entity, (graze_shape){.kind = GRAZE_NO_SHAPE}, GRAZE_WRONG_KIND);
    refuse_shape(entities, entity, (graze_shape){.kind = GRAZE_MIXED}, GRAZE_WRONG_KIND);
    refuse_shape(entities, entity, (graze_shape){.kind = 256 + GRAZE_BOX}, GRAZE_WRONG_KIND);
    refuse_shape(entities, entity, (graze_shape){.kind = GRAZE_POLYGON}, GRAZE_OUT_OF_RANGE);
    refuse_shape(entities, entity, (graze_shape){.kind = GRAZE_SPRITE}, GRAZE_OUT_OF_RANGE);
    refuse_shape(entities, entity, (graze_shape){GRAZE_BOX, .reserved = 1}, GRAZE_BAD_VALUE);
    refuse_options(entities, (graze_options){.reserved[0] = 1}, GRAZE_BAD_VALUE);
    refuse_options(entities, (graze_options){.cell_size = GRAZE_REAL(-1)}, GRAZE_BAD_VALUE);
    refuse_options(entities, (graze_options){.backend = GRAZE_BACKEND_WASM}, GRAZE_UNSUPPORTED);
    cr_assert_eq(graze_entities_at(entities, 3, &found), GRAZE_OUT_OF_RANGE);
    cr_assert_eq(graze_entities_at(entities, UINT32_MAX, &found), GRAZE_OUT_OF_RANGE);
    cr_assert_eq(memcmp(memory, before, graze_entities_size(3)), 0);
}

Test(memory, a_frame_allocates_nothing)
{
    if (!allocations_are_counted()) cr_skip_test("allocations cannot be counted here");
    rng random = {1};
    scatter where = {.spread = 100, .size = 10, .speed = 5};
    graze_pairs pairs = guarded_pairs(20000);
    graze_hits hits = guarded_hits(20000);
    graze_entities *entities = NULL;
    graze_entity last = 0;
    cr_assert_eq(graze_entities_create(2000, NULL, &entities), GRAZE_OK);

    uint64_t before = allocation_count();
    int failures = 0;
    for (int i = 0; i < 2000; i++) {
        graze_shape shape = random_shape(&random, GRAZE_MIXED, &where);
        failures += graze_entities_add(entities, &shape, &last) != GRAZE_OK;
    }
    failures += graze_entities_remove(entities, last) != GRAZE_OK;
    failures += graze_entities_pairs(entities, &(graze_options){.sorted = 1}, &pairs) != GRAZE_OK;
    failures += graze_entities_contacts(entities, NULL, &hits) != GRAZE_OK;
    failures += graze_entities_sweep(entities, NULL, &hits) != GRAZE_OK;
    uint64_t after = allocation_count();

    cr_assert(failures == 0 && pairs.count > 500 && hits.count > pairs.count);
    cr_assert_eq(after, before);
    graze_entities_destroy(entities);
    graze_entities_destroy(NULL);
}
