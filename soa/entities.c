#include "graze/entities.h"

#include "kernels/shape/views.h"

#include "soa/arena.h"
#include "soa/grid/grid.h"
#include "soa/search/search.h"

#define NO_ROW UINT32_MAX

struct graze_entities {
    uint32_t capacity, used; /* rows from `used` on have never held an entity */
    uint32_t live_end;       /* and none from here on does now */
    uint32_t first_free;
    uint32_t of_kind[KIND_LIMIT];
    graze_entity_columns columns;
    uint8_t *kinds;
    uint32_t *generation, *next_free;
    graze_assets assets;
    graze_grid *grid;
};

size_t graze_entities_size(uint32_t capacity)
{
    return capacity <= GRAZE_MAX_CAPACITY ? GRAZE_ENTITIES_SIZE(capacity) : 0;
}

static void *take_rows(unsigned char **next, uint32_t capacity, size_t row_size)
{
    return memset(arena_take(next, capacity * row_size, 4), 0, capacity * row_size);
}

graze_status graze_entities_init(void *memory, size_t size, uint32_t capacity,
                                 const graze_assets *assets, graze_entities **entities)
{
    TRY(check_memory(memory, size, graze_entities_size(capacity), entities));
    TRY(gz_check_shapes(&(graze_shapes){.kind = GRAZE_MIXED, .assets = assets}));
    unsigned char *next = memory;
    graze_entities *buffer = arena_take(&next, sizeof *buffer, STRUCT_ALIGNMENT);
    *buffer = (graze_entities){.capacity = capacity, .first_free = NO_ROW};
    if (assets) buffer->assets = *assets;

    graze_entity_columns *c = &buffer->columns;
    graze_real **reals[] = {&c->x0,     &c->y0,   &c->x1, &c->y1, &c->radius,
                            &c->cosine, &c->sine, &c->dx, &c->dy};
    uint32_t **words[] = {&c->asset, &c->layer, &c->mask, &buffer->generation, &buffer->next_free};
    for (size_t k = 0; k < sizeof reals / sizeof *reals; k++)
        *reals[k] = take_rows(&next, capacity, 4);
    for (size_t k = 0; k < sizeof words / sizeof *words; k++)
        *words[k] = take_rows(&next, capacity, 4);
    c->active = take_rows(&next, capacity, 1);
    c->kinds = buffer->kinds = take_rows(&next, capacity, 1);
    buffer->grid = gz_grid_place(next, capacity);
    *entities = buffer;
    return GRAZE_OK;
}

static graze_entity handle_of_row(const graze_entities *entities, uint32_t row)
{
    return (uint64_t)entities->generation[row] << 32 | row;
}

static void set_kind(graze_entities *entities, uint32_t row, uint32_t kind)
{
    entities->of_kind[entities->kinds[row]]--;
    entities->of_kind[kind]++;
    entities->kinds[row] = (uint8_t)kind;
}

static void write_entity(graze_entities *entities, uint32_t row, const graze_shape *shape)
{
    const graze_entity_columns *c = &entities->columns;
    set_kind(entities, row, shape->kind);
    c->x0[row] = shape->x0, c->y0[row] = shape->y0;
    c->x1[row] = shape->x1, c->y1[row] = shape->y1;
    c->radius[row] = shape->radius;
    c->cosine[row] = shape->cosine, c->sine[row] = shape->sine;
    c->dx[row] = shape->dx, c->dy[row] = shape->dy;
    c->asset[row] = shape->asset;
}

graze_status graze_entities_add(graze_entities *entities, const graze_shape *shape,
                                graze_entity *entity)
{
    if (!entities) return GRAZE_NULL_POINTER;
    TRY(gz_check_shape(shape, &entities->assets));
    uint32_t row = entities->first_free;
    if (row != NO_ROW) {
        entities->first_free = entities->next_free[row];
    } else {
        if (entities->used == entities->capacity) return GRAZE_NO_ROOM;
        row = entities->used++;
        entities->of_kind[GRAZE_NO_SHAPE]++;
    }
    entities->live_end = greater(entities->live_end, row + 1);
    entities->generation[row]++;
    write_entity(entities, row, shape);
    entities->columns.layer[row] = entities->columns.mask[row] = UINT32_MAX;
    entities->columns.active[row] = 1;
    if (entity) *entity = handle_of_row(entities, row);
    return GRAZE_OK;
}

graze_status graze_entities_at(const graze_entities *entities, uint32_t row, graze_entity *entity)
{
    if (!entities || !entity) return GRAZE_NULL_POINTER;
    if (row >= entities->used || entities->kinds[row] == GRAZE_NO_SHAPE) return GRAZE_OUT_OF_RANGE;
    *entity = handle_of_row(entities, row);
    return GRAZE_OK;
}

graze_status graze_entities_row(const graze_entities *entities, graze_entity entity, uint32_t *row)
{
    graze_entity current;
    if (!entities || !row) return GRAZE_NULL_POINTER;
    if (graze_entities_at(entities, (uint32_t)entity, &current) != GRAZE_OK || current != entity)
        return GRAZE_STALE_HANDLE;
    *row = (uint32_t)entity;
    return GRAZE_OK;
}

graze_status graze_entities_set(graze_entities *entities, graze_entity entity,
                                const graze_shape *shape)
{
    uint32_t row;
    TRY(graze_entities_row(entities, entity, &row));
    TRY(gz_check_shape(shape, &entities->assets));
    write_entity(entities, row, shape);
    return GRAZE_OK;
}

graze_status graze_entities_set_layers(graze_entities *entities, graze_entity entity,
                                       uint32_t layer, uint32_t layer_mask)
{
    uint32_t row;
    TRY(graze_entities_row(entities, entity, &row));
    entities->columns.layer[row] = layer;
    entities->columns.mask[row] = layer_mask;
    return GRAZE_OK;
}

graze_status graze_entities_set_active(graze_entities *entities, graze_entity entity,
                                       uint32_t active)
{
    uint32_t row;
    TRY(graze_entities_row(entities, entity, &row));
    entities->columns.active[row] = active != 0;
    return GRAZE_OK;
}

graze_status graze_entities_remove(graze_entities *entities, graze_entity entity)
{
    uint32_t row;
    TRY(graze_entities_row(entities, entity, &row));
    set_kind(entities, row, GRAZE_NO_SHAPE);
    entities->columns.active[row] = 0;
    /* A row that has used up its generations is retired, so that no handle comes round again. */
    if (entities->generation[row] == UINT32_MAX) return GRAZE_OK;
    entities->next_free[row] = entities->first_free;
    entities->first_free = row;
    return GRAZE_OK;
}

graze_status graze_entities_columns(graze_entities *entities, graze_entity_columns *columns)
{
    if (!entities || !columns) return GRAZE_NULL_POINTER;
    *columns = entities->columns;
    return GRAZE_OK;
}

graze_status graze_entities_shapes(const graze_entities *entities, graze_shapes *shapes)
{
    if (!entities || !shapes) return GRAZE_NULL_POINTER;
    const graze_entity_columns *c = &entities->columns;
    *shapes = (graze_shapes){GRAZE_MIXED,
                             entities->used,
                             c->x0,
                             c->y0,
                             c->x1,
                             c->y1,
                             c->radius,
                             c->cosine,
                             c->sine,
                             c->dx,
                             c->dy,
                             c->asset,
                             c->layer,
                             c->mask,
                             c->active,
                             c->kinds,
                             &entities->assets,
                             {NULL, NULL, NULL}};
    return GRAZE_OK;
}

graze_status graze_entities_set_jobs(graze_entities *entities, const graze_jobs *jobs)
{
    return entities ? graze_grid_set_jobs(entities->grid, jobs) : GRAZE_NULL_POINTER;
}

static graze_status view_live_rows(graze_entities *entities, graze_shapes *shapes)
{
    TRY(graze_entities_shapes(entities, shapes));
    while (entities->live_end && entities->kinds[entities->live_end - 1] == GRAZE_NO_SHAPE)
        entities->live_end--;
    shapes->count = entities->live_end;
    /* Rows that are all of one kind skip the sorting by kind. */
    if (shapes->count && entities->of_kind[shapes->kinds[shapes->count - 1]] == shapes->count)
        shapes->kind = shapes->kinds[0];
    return GRAZE_OK;
}

graze_status graze_entities_pairs(graze_entities *entities, const graze_options *options,
                                  graze_pairs *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_entities_pairs(entities, options, out));
    graze_shapes shapes;
    TRY(view_live_rows(entities, &shapes));
    return gz_find_pairs_on(entities->grid, &shapes, NULL, options, out);
}

static graze_status find_entity_hits(graze_entities *entities, bool swept,
                                     const graze_options *options, graze_hits *out)
{
    graze_options resolved;
    graze_shapes shapes;
    TRY(view_live_rows(entities, &shapes));
    TRY(gz_resolve_options(options, &resolved));
    resolved.swept = swept, resolved.candidates = false;
    return gz_find_contacts_on(entities->grid, &shapes, NULL, &resolved, out);
}

graze_status graze_entities_contacts(graze_entities *entities, const graze_options *options,
                                     graze_hits *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_entities_contacts(entities, options, out));
    return find_entity_hits(entities, false, options, out);
}

graze_status graze_entities_sweep(graze_entities *entities, const graze_options *options,
                                  graze_hits *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_entities_sweep(entities, options, out));
    return find_entity_hits(entities, true, options, out);
}
