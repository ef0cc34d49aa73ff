/* The mover without a world: maps and plain shapes as a terrain, and the calls that use it. */
#include "world/mover/scenery.h"

#include "kernels/shape/views.h"
#include "soa/grid/visit.h"
#include "world/mover/box_slide.h"
#include "world/mover/clearings.h"
#include "world/mover/mover.h"
#include "world/terrain/obstacle.h"

typedef struct solid_listing {
    const graze_scenery *scenery;
    uint16_t layer;
    terrain_search *search;
} solid_listing;

static void offer_solid(void *context, uint32_t row)
{
    const solid_listing *listing = context;
    const graze_scenery *layer = listing->scenery;
    const graze_shapes *solids = layer->solids;
    /* A grid would not list these. */
    if ((solids->active && !solids->active[row]) || (solids->layer && !solids->layer[row]) ||
        (solids->mask && !solids->mask[row]) || listing->search->until < 0)
        return;
    terrain_obstacle obstacle;
    begin_obstacle(
        &obstacle,
        (obstacle_name){.index = row, .layer = listing->layer, .type = GRAZE_OBSTACLE_SOLID},
        layer->one_way ? layer->one_way[row] : 0, layer->droppable && layer->droppable[row]);
    place_row(&obstacle.shape, solids, row);
    move_shape(&obstacle.shape, obstacle.shape.motion);
    gz_offer_obstacle(listing->search, &obstacle);
}

static void list_solids(const graze_scenery *layer, uint32_t source, terrain_search *search)
{
    solid_listing listing = {layer, (uint16_t)source, search};
    if (layer->grid)
        gz_visit_way(&(shape_visit){layer->grid, offer_solid, &listing}, search->region,
                     search->motion, &search->until);
    else
        for (uint32_t row = 0; row < layer->solids->count; row++) offer_solid(&listing, row);
}

static const graze_tile_map *next_scenery_map(const map_terrain *tiles, uint32_t *cursor)
{
    const graze_scenery *layer = tiles->owner;
    for (uint32_t source = 0; layer; layer = layer->more, source++)
        if (layer->map && source >= *cursor && source != tiles->layer)
            return *cursor = source + 1, layer->map;
    return NULL;
}

static void list_scenery(const terrain *self, terrain_search *search)
{
    const scenery_terrain *ground = (const scenery_terrain *)self;
    const graze_scenery *first = ground->first, *layer = first;
    for (uint32_t source = 0; layer; layer = layer->more, source++) {
        if (layer->map) {
            map_terrain tiles = gz_map_terrain(layer->map, 0, source);
            tiles.step_up = ground->step_up;
            if (first->more) tiles.next_layer = next_scenery_map, tiles.owner = first;
            tiles.base.list(&tiles.base, search);
        }
        if (layer->solids) list_solids(layer, source, search);
    }
}

graze_status gz_take_scenery(scenery_terrain *ground, const graze_scenery *scenery)
{
    const graze_scenery *layer = scenery;
    if (!layer) return GRAZE_NULL_POINTER;
    *ground = (scenery_terrain){{list_scenery, false}, layer, 0};
    for (uint32_t count = 0; layer; layer = layer->more) {
        if (++count > GRAZE_MAX_SCENERY) return GRAZE_TOO_LARGE;
        if (layer->reserved[0] || layer->reserved[1]) return GRAZE_BAD_VALUE;
        if (!layer->solids && (layer->grid || layer->one_way || layer->droppable))
            return GRAZE_NULL_POINTER;
        if (!layer->solids) continue;
        TRY(gz_check_shapes(layer->solids));
        if (layer->grid && layer->grid->shapes.count != layer->solids->count)
            return GRAZE_COUNT_MISMATCH;
        for (uint32_t row = 0; layer->one_way && row < layer->solids->count; row++)
            if (layer->one_way[row] > GRAZE_MINUS_Y) return GRAZE_BAD_VALUE;
        ground->base.moves |= layer->solids->dx || layer->solids->dy;
    }
    return GRAZE_OK;
}

graze_status gz_check_character_kind(uint32_t kind)
{
    if (kind != GRAZE_BOX && kind != GRAZE_CIRCLE && kind != GRAZE_CAPSULE) return GRAZE_WRONG_KIND;
    return check_kind(kind);
}

graze_status graze_move(const graze_scenery *scenery, const graze_character *character,
                        const graze_move_options *options, graze_move_result *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_move(scenery, character, options, out));
    if (!character || !out) return GRAZE_NULL_POINTER;
    scenery_terrain ground;
    TRY(gz_take_scenery(&ground, scenery));
    TRY(gz_check_character_kind(character->shape.kind));
    TRY(gz_check_move_options(options));
    if (character->shape.reserved || !RESERVED_IS_ZERO(character) ||
        !RESERVED_FLAGS_ARE_ZERO(character))
        return GRAZE_BAD_VALUE;
    terrain_actor actor = {.shapes = &character->shape,
                           .shape_count = 1,
                           .position = {character->x, character->y},
                           .motion = {character->dx, character->dy},
                           .drop_through = character->drop_through};
    if (options) ground.step_up = options->step_up;
    gz_terrain_move(&ground.base, &actor, options, &(move_report){.result = out});
    return GRAZE_OK;
}

graze_status gz_check_characters(const graze_characters *characters)
{
    if (!characters) return GRAZE_NULL_POINTER;
    if (characters->reserved[0] || characters->reserved[1]) return GRAZE_BAD_VALUE;
    const graze_shapes *shapes = characters->shapes;
    TRY(gz_check_shapes(shapes));
    if (shapes->count != 1 && shapes->count != characters->count) return GRAZE_COUNT_MISMATCH;
    if (characters->count && !(characters->x && characters->y && characters->dx && characters->dy))
        return GRAZE_NULL_POINTER;
    if (shapes->kind != GRAZE_MIXED) return gz_check_character_kind(shapes->kind);
    for (uint32_t row = 0; row < shapes->count; row++)
        TRY(gz_check_character_kind(shapes->kinds[row]));
    return GRAZE_OK;
}

typedef struct column_move {
    const terrain *ground;
    const graze_characters *characters;
    const graze_move_options *options;
    const graze_move_columns *out;
    bool boxes_slide;
    slide_rules rules;
} column_move;

static void move_row(const column_move *move, uint32_t row)
{
    const graze_characters *all = move->characters;
    const graze_shape shape = shape_in_row(all->shapes, all->shapes->count == 1 ? 0 : row);
    const terrain_actor actor = {.shapes = &shape,
                                 .shape_count = 1,
                                 .position = {all->x[row], all->y[row]},
                                 .motion = {all->dx[row], all->dy[row]},
                                 .drop_through = all->drop_through && all->drop_through[row]};
    graze_move_result result;
    if (!move->boxes_slide || !gz_slide_box(&move->rules, &actor, &result))
        gz_terrain_move(move->ground, &actor, move->options, &(move_report){.result = &result});
    gz_write_move_result(move->out, row, &result);
}

graze_status graze_move_each(const graze_scenery *scenery, const graze_characters *characters,
                             const graze_move_options *options, const graze_move_columns *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_move_each(scenery, characters, options, out));
    scenery_terrain ground;
    TRY(gz_take_scenery(&ground, scenery));
    TRY(gz_check_characters(characters));
    TRY(gz_check_move_options(options));
    TRY(gz_check_move_columns(out));
    if (options) ground.step_up = options->step_up;
    column_move move = {&ground.base, characters, options, out, .boxes_slide = false};
    move.boxes_slide = !out->whole && gz_plan_box_slides(&move.rules, scenery, options);
    clearing_batch batch;
    batch.characters = characters, batch.reach = options ? options->touch_distance : 0;
    for (batch.first = 0; batch.first < characters->count; batch.first += batch.count) {
        batch.count = lesser(characters->count - batch.first, BATCH);
        gz_move_in_clearings(&batch, scenery, options, out);
        for (uint32_t k = 0; k < batch.count; k++)
            if (batch.is_crowded[k]) move_row(&move, batch.first + k);
    }
    return GRAZE_OK;
}
