/* Tile maps and the mover. */
#include "tests/watched/tour/tour.h"

#include <string.h>

enum { FULL = 1, BASIC_TILES = 5, CONVEX_TILES = 7, ALL_TILES = 8 };

static const struct {
    graze_tile tile;
    double coordinates[10]; /* in cells */
} drawings[ALL_TILES] = {
    [FULL] = {{.kind = GRAZE_TILE_FULL}, {0}},
    {{GRAZE_TILE_BOXES, .count = 2}, {0, 0, 0.5, 0.3, 0.5, 0, 1, 0.7}},
    {{GRAZE_TILE_BOXES, .count = 1, .one_way = GRAZE_PLUS_Y, .droppable = 1}, {0, 0.7, 1, 1}},
    {{GRAZE_TILE_FULL, .trigger = 1}, {0}},
    {{GRAZE_TILE_POLYGON, .count = 3}, {0, 0, 1, 0, 1, 1}},
    {{GRAZE_TILE_POLYGON, .count = 4}, {0, 0, 1, 0, 1, 0.3, 0, 0.9}},
    {{GRAZE_TILE_POLYGON, .count = 5}, {0, 0, 1, 0, 1, 1, 0.5, 0.3, 0, 1}},
};

/* Outlines too small to have an area would get the whole map refused. */
static uint32_t tile_count(const tour_scene *scene)
{
    if (!HAS_CONVEX || scene->kind == GRAZE_BOX || scene->unit < 1) return BASIC_TILES;
    return scene->convex ? CONVEX_TILES : ALL_TILES;
}

/* Gives the second tile a link that overhangs, and every cell some flips. */
static void make_as_an_editor(tour *on, graze_tile_map_desc *desc, graze_tile *tiles)
{
    const graze_real ball[] = {0, desc->cell_height, desc->cell_width / 3};
    const graze_tile link = {GRAZE_TILE_CIRCLES, 1, .coordinates = guarded_copy(ball, sizeof ball)};
    tiles[FULL + 1].more = guarded_copy(&link, sizeof link);
    uint32_t *cells = guarded_alloc(MAP_SIDE * MAP_SIDE * sizeof *cells);
    for (uint32_t k = 0; k < MAP_SIDE * MAP_SIDE; k++)
        cells[k] = desc->cells[k] | random_below(&on->random, 8) << 29;
    desc->cells = (const uint8_t *)cells, desc->cell_bits = 32;
}

static graze_tile_map_desc describe_map(tour *on)
{
    double cell = CELL_SIZE * on->scene->unit;
    uint32_t count = tile_count(on->scene);
    graze_tile *tiles = guarded_alloc(count * sizeof *tiles);
    for (uint32_t id = 0; id < count; id++) {
        graze_real scaled[COUNT_OF(drawings[0].coordinates)];
        for (uint32_t k = 0; k < COUNT_OF(scaled); k++)
            scaled[k] = to_real(drawings[id].coordinates[k] * cell);
        tiles[id] = drawings[id].tile;
        if (tiles[id].count) tiles[id].coordinates = guarded_copy(scaled, sizeof scaled);
    }
    uint8_t *cells = guarded_alloc(MAP_SIDE * MAP_SIDE);
    for (uint32_t k = 0; k < MAP_SIDE * MAP_SIDE; k++)
        cells[k] = random_one_in(&on->random, 3) ? (uint8_t)random_below(&on->random, count) : 0;
    graze_real origin = to_real(-(MAP_SIDE / 2.0 + 0.01) * cell), size = to_real(cell);
    graze_tile_map_desc desc = {MAP_SIDE, MAP_SIDE, origin, origin, size,
                                size,     cells,    tiles,  count,  .editable = 1};
    if (random_one_in(&on->random, 3)) make_as_an_editor(on, &desc, tiles);
    return desc;
}

graze_tile_map *scene_map(tour *on)
{
    graze_tile_map_desc desc = describe_map(on);
    size_t size = graze_tile_map_size(&desc);
    graze_tile_map *map = NULL;
    NOTE(on, graze_tile_map_init(guarded_alloc(size), size, &desc, &map));
    return map;
}

static void create_maps(tour *on)
{
    graze_tile_map_desc desc = describe_map(on);
    for (int round = 0; round < 8; round++) {
        graze_tile_map *map = NULL;
        desc.origin_x = length_within(on, 100);
        hash_word(&on->t, graze_tile_map_size(&desc) != 0);
        NOTE(on, graze_tile_map_check(&desc, &(graze_tile_map_error){0}));
        NOTE(on, graze_tile_map_create(&desc, &map));
        graze_tile_map_destroy(map);
    }
}

static void edit_map(tour *on, graze_tile_map *map)
{
    NOTE(on, graze_tile_map_set_ring(map, 2, 2, 3, 3, FULL));
    NOTE(on, graze_tile_map_set(map, 3, 2, 0));
    for (int round = 0; round < 8; round++) {
        graze_real x = length_within(on, MAP_REACH - 1), y = length_within(on, MAP_REACH - 1);
        int32_t cell[2] = {0};
        uint32_t id = 0;
        NOTE(on, graze_tile_map_set_at(map, x, y, FULL));
        NOTE(on, graze_tile_map_locate(map, x, y, &cell[0], &cell[1]));
        NOTE(on, graze_tile_map_get(map, cell[0], cell[1], &id));
        NOTE_BYTES(on, cell);
        hash_word(&on->t, id);
    }
}

static void ask_map(tour *on, const graze_shapes *asked, void *map)
{
    uint32_t flags = random_below(&on->random, 64);
    graze_tile_options options = {on->t.options.backend, .touching = flags & 1,
                                  .slopes = flags >> 1 & 1, .drop_through = flags >> 2 & 1,
                                  .triggers = flags >> 3 == 0};
    graze_shapes points = *asked;
    points.kind = GRAZE_POINT;
    graze_pairs pairs = guarded_pairs(3 * asked->count);
    graze_hits hits = guarded_hits(asked->count);
    NOTE(on, graze_tile_map_query(map, asked, &options, &pairs));
    hash_pairs(&on->t, &pairs);
    NOTE(on, graze_tile_map_pick(map, &points, &options, &pairs));
    hash_pairs(&on->t, &pairs);
    NOTE(on, graze_tile_map_contact(map, asked, &options, &hits));
    hash_hits(&on->t, &hits);
    NOTE(on, graze_tile_map_sweep(map, asked, &options, &hits));
    hash_hits(&on->t, &hits);
    NOTE(on, graze_tile_map_sweep(map, &points, &options, &hits));
    hash_hits(&on->t, &hits);
}

void visit_tiles(tour *on)
{
    create_maps(on);
    graze_tile_map *map = scene_map(on);
    edit_map(on, map);
    for (int fast = 0; fast < 2; fast++) {
        graze_shapes asked = scene_set(on, 8 + on->t.count / 32, MAP_REACH, fast ? 60 : 5);
        ask_batch_and_rows(on, ask_map, &asked, map);
    }
}

graze_move_options some_move_options(tour *on)
{
    uint32_t flags = random_below(&on->random, 64);
    graze_move_options options = {.mode = flags & 3, .slopes = flags >> 2 & 1};
    options.stand_on_slopes = flags >> 3 & 1, options.confined = flags >> 4 == 3;
    options.snap = scene_length(on, 2.1);
    options.elasticity = scene_ratio(on, 0.7);
    options.min_x = options.min_y = scene_length(on, -MAP_REACH);
    options.max_x = options.max_y = scene_length(on, MAP_REACH);
    return options;
}

void note_move(tour *on, const graze_move_result *move)
{
    note_bytes(on, move, offsetof(graze_move_result, ground_dy) + sizeof move->ground_dy);
    NOTE_BYTES(on, move->ground);
    note_bytes(on, move->hits, move->hit_count * sizeof *move->hits);
}

graze_move_columns move_columns(uint32_t count)
{
    graze_box_columns reals = guarded_boxes(count);
    return (graze_move_columns){reals.x0, reals.y0, reals.x1, reals.y1,
                                .flags = guarded_pairs(count).a};
}

void note_move_columns(tour *on, const graze_move_columns *moves, uint32_t count)
{
    const graze_real *reals[] = {moves->x, moves->y, moves->dx, moves->dy};
    for (int k = 0; k < 4; k++) hash_reals(&on->t, reals[k], count);
    hash_words(&on->t, moves->flags, count);
}

static graze_character some_character(tour *on)
{
    uint32_t kind = on->scene->kind;
    const uint32_t kinds[] = {GRAZE_BOX, GRAZE_CIRCLE, GRAZE_CAPSULE};
    if (kind == GRAZE_MIXED) kind = kinds[random_below(&on->random, 2 + HAS_CONVEX)];
    graze_character character = {.shape = scene_shape(on, kind, 2, 0)};
    double speed = random_one_in(&on->random, 2) ? 4 : 40;
    character.x = length_within(on, MAP_REACH), character.y = length_within(on, MAP_REACH);
    character.dx = length_within(on, speed), character.dy = length_within(on, speed);
    return character;
}

static void move_characters(tour *on, const graze_scenery *scenery, uint32_t count)
{
    graze_shape *rows = guarded_alloc(count * sizeof *rows);
    graze_box_columns in = guarded_boxes(count);
    for (uint32_t i = 0; i < count; i++) {
        graze_character character = some_character(on);
        graze_move_options options = some_move_options(on);
        graze_move_result move = {0};
        asking_about_one_convex_shape = on->scene->convex;
        NOTE(on, graze_move(scenery, &character, &options, &move));
        asking_about_one_convex_shape = false;
        note_move(on, &move);
        rows[i] = character.shape;
        in.x0[i] = character.x, in.y0[i] = character.y;
        in.x1[i] = character.dx, in.y1[i] = character.dy;
    }
    graze_shapes shapes = columns_of(on->scene->kind, rows, count);
    graze_characters all = {&shapes, in.x0, in.y0, in.x1, in.y1, .count = count};
    graze_move_columns moves = move_columns(count);
    NOTE(on, graze_move_each(scenery, &all, NULL, &moves));
    note_move_columns(on, &moves, count);
}

/* Through a map alone; with a second, among moving solids, some of them one-way; and with those in
 * a grid. */
void visit_mover(tour *on)
{
    uint32_t count = 6 + on->t.count / 16;
    graze_scenery scenery = {.map = scene_map(on)};
    move_characters(on, &scenery, count);

    graze_shapes solids = scene_set(on, 70, MAP_REACH, 2);
    uint8_t *one_way = memset(guarded_alloc(solids.count), 0, solids.count);
    memset(one_way, GRAZE_PLUS_Y, solids.count / 4);
    graze_scenery layer = {.map = scene_map(on), .solids = &solids, .one_way = one_way};
    scenery.more = &layer;
    move_characters(on, &scenery, count / 2);

    graze_grid *grid = guarded_grid(solids.count);
    NOTE(on, graze_grid_build(grid, &solids, &(graze_options){on->t.options.backend, .swept = 1}));
    layer.grid = grid;
    move_characters(on, &scenery, count);
}
