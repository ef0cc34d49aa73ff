/* Tile maps and the mover, without polygons. */
#include "tiles.h"

#include <string.h>

#define R GRAZE_REAL

/* ---- Maps. Bit 0 of a mirror flips x, and bit 1 flips y. ---- */

enum { SIDE = 12, CELL = 16 };

static const graze_real slab[] = {0, 0, R(16), R(8)}, cloud[] = {0, R(12), R(16), R(16)};
static const graze_real rise[] = {0, 0, R(16), 0, R(16), R(16)},
                        fall[] = {0, 0, R(16), 0, 0, R(16)};

static const graze_tile table[TILE_IDS] = {
    [ROCK] = {.kind = GRAZE_TILE_FULL},
    [SLAB] = {GRAZE_TILE_BOXES, 1, .coordinates = slab},
    [CLOUD] = {GRAZE_TILE_BOXES, 1, GRAZE_PLUS_Y, .droppable = 1, .coordinates = cloud},
    [HATCH] = {GRAZE_TILE_BOXES, 1, GRAZE_PLUS_Y, .coordinates = cloud},
    [DOOR] = {GRAZE_TILE_FULL, .one_way = GRAZE_MINUS_X},
    [WATER] = {GRAZE_TILE_FULL, .trigger = 1},
    [RISE] = {GRAZE_TILE_POLYGON, 3, .coordinates = rise},
    [FALL] = {GRAZE_TILE_POLYGON, 3, .coordinates = fall},
    [CLOUD_RISE] = {GRAZE_TILE_POLYGON, 3, GRAZE_PLUS_Y, .droppable = 1, .coordinates = rise}};

/* 12 x 12 empty cells, from -96,-96. */
static graze_tile_map *take_map(trial *t, const graze_tile *tiles, uint32_t ids)
{
    graze_tile_map_desc desc = {SIDE,         SIDE,    R(-96),         R(-96),
                                R(CELL),      R(CELL), .tiles = tiles, .tile_count = ids,
                                .editable = 1};
    size_t size = graze_tile_map_size(&desc);
    graze_tile_map *map = NULL;
    EXPECT_OK(t, graze_tile_map_init(take(t, size), size, &desc, &map));
    return map;
}

static graze_real flip(uint32_t mirror, uint32_t axis, graze_real a)
{
    return mirror >> axis & 1 ? -a : a;
}

static uint8_t flip_direction(uint32_t mirror, uint8_t way)
{
    bool flips = way && mirror >> (way >= GRAZE_PLUS_Y) & 1;
    return flips ? (uint8_t)(((way - 1) ^ 1) + 1) : way;
}

static void flip_shape(uint32_t mirror, const graze_shape *from, graze_shape *to)
{
    *to = *from;
    to->x0 = flip(mirror, 0, from->x0), to->y0 = flip(mirror, 1, from->y0);
    to->x1 = flip(mirror, 0, from->x1), to->y1 = flip(mirror, 1, from->y1);
    to->dx = flip(mirror, 0, from->dx), to->dy = flip(mirror, 1, from->dy);
    if (from->kind == GRAZE_BOX && mirror & 1) to->x0 = -from->x1, to->x1 = -from->x0;
    if (from->kind == GRAZE_BOX && mirror & 2) to->y0 = -from->y1, to->y1 = -from->y0;
}

static const graze_tile *take_flipped_tiles(trial *t, uint32_t mirror)
{
    graze_tile *tiles = TAKE(t, graze_tile, TILE_IDS);
    for (uint32_t id = 0; id < TILE_IDS; id++) {
        bool is_box = table[id].kind == GRAZE_TILE_BOXES;
        graze_real *flipped = TAKE(t, graze_real, 6);
        for (uint32_t k = 0; k < (is_box ? 4U : 2U) * table[id].count; k++)
            flipped[k] = mirror >> k % 2 & 1 ? R(CELL) - table[id].coordinates[is_box ? k ^ 2 : k]
                                             : table[id].coordinates[k];
        tiles[id] = table[id];
        tiles[id].coordinates = flipped;
        tiles[id].one_way = flip_direction(mirror, table[id].one_way);
    }
    return tiles;
}

static graze_tile_map *take_picture(trial *t, const picture *level, uint32_t mirror)
{
    static const char letters[] = " #_-=D~/\\<";
    const char *cells = level->cells ? level->cells : "";
    uint32_t ids = strpbrk(cells, &letters[RISE]) ? TILE_IDS : RISE;
    graze_tile_map *map = take_map(t, take_flipped_tiles(t, mirror), ids);
    int32_t column = level->column, row = level->row;
    for (const char *at = cells; *at; at++) row += *at == '|';
    for (; *cells; cells++) {
        if (*cells == '|') {
            column = level->column, row--;
            continue;
        }
        graze_real x = flip(mirror, 0, graze_real_from_int(CELL * column++ + CELL / 2));
        graze_real y = flip(mirror, 1, graze_real_from_int(CELL * row + CELL / 2));
        EXPECT_OK(t,
                  graze_tile_map_set_at(map, x, y, (uint32_t)(strchr(letters, *cells) - letters)));
    }
    return map;
}

/* ---- Known answers. What is large is taken, to spare the stack of a small machine. ---- */

static graze_real product(graze_real a, graze_real b)
{
#ifdef GRAZE_FIXED
    return (graze_real)((int64_t)a * b / UNIT);
#else
    return a * b;
#endif
}

typedef struct map_question {
    graze_tile_map *map;
    graze_shape shape;
    graze_shapes one;
    graze_tile_options options;
    graze_hits hits;
} map_question;

static map_question *take_question(trial *t, const picture *level, const graze_shape *shape,
                                   uint32_t mirror)
{
    map_question *q = TAKE(t, map_question, 1);
    q->map = take_picture(t, level, mirror);
    flip_shape(mirror, shape, &q->shape);
    q->one = graze_one(&q->shape);
    q->options.backend = t->options.backend;
    q->options.up = flip_direction(mirror, GRAZE_PLUS_Y);
    q->hits = take_hits(t, 1);
    return q;
}

void expect_pushes(trial *t, const known_push *cases, uint32_t count)
{
    size_t mark = t->memory_used;
    for (uint32_t k = 0; k < 4 * count; k++, t->memory_used = mark) {
        const known_push *c = &cases[k / 4];
        uint32_t mirror = k % 4;
        map_question *q = take_question(t, &c->level, &c->shape, mirror);
        q->options.slopes = c->slopes;
        EXPECT_OK(t, graze_tile_map_contact(q->map, &q->one, &q->options, &q->hits));
        expect(t,
               is_near(product(*q->hits.nx, *q->hits.depth), flip(mirror, 0, c->x)) &&
                   is_near(product(*q->hits.ny, *q->hits.depth), flip(mirror, 1, c->y)),
               c->file, c->line);
    }
}

typedef struct move_question {
    graze_shape rows[2];
    graze_shapes solids[2];
    graze_scenery layers[2];
    graze_character character;
    graze_move_options options;
    graze_move_result result;
} move_question;

static void expect_move(trial *t, const known_move *c, uint32_t mirror)
{
    move_question *q = TAKE(t, move_question, 1);
    q->options.up = flip_direction(mirror, GRAZE_PLUS_Y);
    q->options.stand_on_slopes = c->stand_on_slopes;
    q->options.snap = c->snap;
    q->layers[0].map = take_picture(t, &c->level, mirror);
    q->layers[0].more = &q->layers[1];
    for (uint32_t k = 0; k < 2 && c->solids[k].kind; k++) {
        flip_shape(mirror, &c->solids[k], &q->rows[k]);
        q->solids[k] = graze_one(&q->rows[k]);
        q->layers[k].solids = &q->solids[k];
        q->layers[k].one_way = c->one_way ? &q->options.up : NULL;
    }
    flip_shape(mirror, &c->shape, &q->character.shape);
    q->character.dx = q->character.shape.dx, q->character.dy = q->character.shape.dy;
    q->character.drop_through = c->drop_through;
    EXPECT_OK(t, graze_move(q->layers, &q->character, &q->options, &q->result));

    const graze_move_result *r = &q->result;
    graze_real x = flip(mirror, 0, c->x), y = flip(mirror, 1, c->y);
    bool arrives = c->rounds ? is_near(r->x, x) && is_near(r->y, y) : r->x == x && r->y == y;
    expect(t, arrives && r->flags == c->flags && is_near(r->hits[0].t, c->t), c->file, c->line);
}

void expect_moves(trial *t, const known_move *cases, uint32_t count)
{
    size_t mark = t->memory_used;
    for (uint32_t k = 0; k < 4 * count; k++, t->memory_used = mark)
        expect_move(t, &cases[k / 4], k % 4);
}

static const known_push pushes[] = {
    {HERE, STANDARD, {0, 0, "##"}, {BOX(4, 14, 28, 22)}, BY(0, 2)},
    {HERE, STANDARD, {-1, -1, "###|###|###"}, {BOX(6, 7, 10, 11)}, BY(0, 25)},
    {HERE, STANDARD, {-1, -1, "#| #"}, {BOX(-8.3, -0.1, 7.7, 31.9)}, BY(8.3, 0.1)},
    {HERE, PLATFORMER, {5, 0, "#"}, {BOX(70, 13, 82, 37), MOVING(0, -8)}, BY(0, 3)},
    {HERE, STANDARD, {5, 0, "#"}, {BOX(70, 13, 82, 37), MOVING(0, -8)}, BY(-2, 0)},
};

#define LEDGE .solids = {{BOX(0, -2, 16, 0)}}, .one_way = 1
#define DROPPING {BOX(4, 16, 8, 20), MOVING(0, -2)}, .drop_through = 1

static const known_move moves[] = {
    {HERE,
     {BOX(3.5, 0, 7.5, 4), MOVING(1, -2)},
     BY(1, 0),
     STANDS,
     .solids = {{BOX(0, -8, 8, 0)}, {BOX(8, -8, 16, 0)}}},
    {HERE, {CIRCLE(16, 21, 5), MOVING(60, -3)}, BY(60, 0), STANDS, .level = {0, 0, "######"}},
    {HERE,
     {BOX(-2, 0, 0, 2), MOVING(13, 0)},
     BY(7, 0),
     GRAZE_HIT_WALL,
     R(7.0 / 13),
     .solids = {{BOX(7, 0, 9, 2)}}},
    {HERE,
     {BOX(0, 0, 10, 10), MOVING(0, 100)},
     BY(0, 40),
     GRAZE_HIT_CEILING,
     R(0.4),
     .solids = {{BOX(0, 50, 100, 60)}}},
    {HERE, {BOX(4, -1, 6, 3), MOVING(0, -1)}, BY(0, -1), LEDGE},
    {HERE, {BOX(-4, -1, -2, 3), MOVING(6, -1)}, BY(6, -1), LEDGE},
    {HERE, {BOX(4, 1, 6, 5), MOVING(0, -4)}, BY(0, -1), STANDS, R(0.25), LEDGE},
    {HERE,
     {BOX(4, 1, 6, 5), MOVING(0, -1)},
     BY(0, 2),
     STANDS,
     R(0.25),
     .solids = {{BOX(0, -2, 16, 0), MOVING(0, 3)}},
     .one_way = 1},
    {HERE, DROPPING, BY(0, -2), .level = {0, 0, "-"}},
    {HERE, DROPPING, .flags = STANDS, .level = {0, 0, "="}},
    {HERE, DROPPING, .flags = STANDS, .level = {0, 0, "#"}},
};

static void a_cell_holds_its_min_edges(trial *t)
{
    static const graze_shape points[] = {{POINT(-3, 4)}, {POINT(-16, 4)}, {POINT(-16.5, 4)}};
    size_t mark = t->memory_used;
    for (uint32_t k = 0; k < LENGTH(points); k++, t->memory_used = mark) {
        map_question *q = take_question(t, &(picture){-1, 0, "#"}, &points[k], 0);
        graze_pairs found = take_pairs(t, 1);
        EXPECT_OK(t, graze_tile_map_pick(q->map, &q->one, &q->options, &found));
        EXPECT(t, found.count == (k < 2));
    }
}

static void nothing_leaks_between_diagonal_tiles(trial *t)
{
    static const graze_shape ray = {POINT(8, 8), MOVING(16, 16)};
    size_t mark = t->memory_used;
    for (uint32_t mirror = 0; mirror < 4; mirror++, t->memory_used = mark) {
        map_question *q = take_question(t, &(picture){0, 0, "#| #"}, &ray, mirror);
        EXPECT_OK(t, graze_tile_map_sweep(q->map, &q->one, &q->options, &q->hits));
        EXPECT(t, *q->hits.outcome == GRAZE_HIT && *q->hits.t == R(0.5));
    }
}

static void known_answers(trial *t)
{
    a_cell_holds_its_min_edges(t);
    nothing_leaks_between_diagonal_tiles(t);
    expect_pushes(t, pushes, LENGTH(pushes));
    expect_moves(t, moves, LENGTH(moves));
}

/* ---- Checks ---- */

static graze_tile_map *draw_map(trial *t, uint32_t ids)
{
    graze_tile_map *map = take_map(t, table, ids);
    for (int32_t cell = 0; cell < SIDE * SIDE; cell++) {
        uint32_t id = draw(t, 3 * ids);
        id = id < ids ? id : id < ids + 3 ? ROCK : AIR;
        EXPECT_OK(t, graze_tile_map_set(map, cell % SIDE, cell / SIDE, id));
    }
    EXPECT_OK(t, graze_tile_map_set_ring(map, 0, 0, SIDE, SIDE, ROCK));
    return map;
}

static graze_shapes *draw_on_map(trial *t, const recipe *kinds, uint32_t most)
{
    recipe how = *kinds;
    how.count = t->count < most ? t->count : most;
    how.side = 160;
    graze_shapes *shapes = TAKE(t, graze_shapes, 1);
    *shapes = draw_scene(t, &how);
    return shapes;
}

void hash_map_queries(trial *t, uint32_t ids, const recipe *kinds)
{
    static const recipe points = {.kinds = {GRAZE_POINT}};
    graze_tile_map *map = draw_map(t, ids);
    const graze_shapes *shapes = draw_on_map(t, kinds, 101);
    const graze_shapes *rays = draw_on_map(t, &points, 101);
    graze_pairs pairs = take_pairs(t, 4 * shapes->count);
    graze_hits hits = take_hits(t, shapes->count);
    for (uint32_t round = 0; round < 4; round++) {
        graze_tile_options options = {.backend = t->options.backend,
                                      .touching = round == 1,
                                      .drop_through = round == 1,
                                      .slopes = round == 2,
                                      .triggers = round == 3};
        HASH_STATUS(t, graze_tile_map_query(map, shapes, &options, &pairs));
        hash_pairs(t, &pairs);
        HASH_STATUS(t, graze_tile_map_pick(map, rays, &options, &pairs));
        hash_pairs(t, &pairs);
        HASH_STATUS(t, graze_tile_map_contact(map, shapes, &options, &hits));
        hash_hits(t, &hits);
        HASH_STATUS(t, graze_tile_map_sweep(map, shapes, &options, &hits));
        hash_hits(t, &hits);
        HASH_STATUS(t, graze_tile_map_sweep(map, rays, &options, &hits));
        hash_hits(t, &hits);
    }
}

static void hash_move_hit(trial *t, const graze_move_hit *hit)
{
    const uint32_t words[] = {hit->obstacle, hit->tile, (uint32_t)hit->column, (uint32_t)hit->row,
                              hit->index};
    const graze_real reals[] = {hit->t, hit->nx, hit->ny, hit->x, hit->y};
    hash_words(t, words, LENGTH(words));
    hash_reals(t, reals, LENGTH(reals));
}

static void hash_move(trial *t, const graze_move_result *r)
{
    const graze_real reals[] = {r->x, r->y, r->dx, r->dy, r->ground_dx, r->ground_dy};
    hash_reals(t, reals, LENGTH(reals));
    hash_word(t, r->flags);
    hash_move_hit(t, &r->ground);
    for (uint32_t k = 0; k < r->hit_count; k++) hash_move_hit(t, &r->hits[k]);
}

/* Each character falls for six steps, among the tiles and 21 moving solids. */
void hash_walks(trial *t, uint32_t ids, const recipe *kinds)
{
    move_question *q = TAKE(t, move_question, 1);
    q->layers[0].map = draw_map(t, ids);
    q->layers[0].solids = draw_on_map(t, kinds, SMALL_TIER);
    recipe how = *kinds;
    how.side = 160;
    graze_character *c = &q->character;
    for (uint32_t k = 0; k < (t->count == SMALL_TIER ? 16U : 96U); k++) {
        c->shape = draw_shape(t, &how, 0);
        c->x = c->y = 0;
        c->dx = c->shape.dx, c->dy = c->shape.dy;
        c->drop_through = k % 5 == 0;
        q->options.mode = (uint8_t)(k % 4);
        q->options.slopes = k / 4 % 2;
        q->options.stand_on_slopes = k / 8 % 2;
        q->options.snap = R(4), q->options.elasticity = R(0.5);
        for (uint32_t step = 0; step < 6; step++) {
            HASH_STATUS(t, graze_move(q->layers, c, &q->options, &q->result));
            hash_move(t, &q->result);
            c->x = q->result.x, c->y = q->result.y, c->dy = q->result.dy - R(3);
        }
    }
}

/* One box for all, at the points of a scene, moved in place four times. */
static void crowd(trial *t)
{
    static const graze_shape box = {BOX(-3, -5, 3, 5)};
    static const recipe points = {.kinds = {GRAZE_POINT}};
    graze_scenery scenery = {.map = draw_map(t, SLAB)};
    const graze_shapes *places = draw_on_map(t, &points, MOST_PAIRED);
    uint32_t count = places->count;
    graze_shapes *one = TAKE(t, graze_shapes, 1);
    *one = graze_one(&box);
    graze_characters all = {one, places->x0, places->y0, places->dx, places->dy, .count = count};
    graze_move_columns out = {.x = TAKE(t, graze_real, count)};
    out.y = TAKE(t, graze_real, count);
    out.flags = TAKE(t, uint32_t, count);
    for (uint32_t step = 0; step < 4; step++, all.x = out.x, all.y = out.y) {
        HASH_STATUS(t, graze_move_each(&scenery, &all, NULL, &out));
        hash_reals(t, out.x, count);
        hash_reals(t, out.y, count);
        hash_words(t, out.flags, count);
    }
}

static const recipe basic_kinds = {.kinds = {GRAZE_BOX, GRAZE_CIRCLE}};

static void queries(trial *t) { hash_map_queries(t, RISE, &basic_kinds); }
static void walks(trial *t) { hash_walks(t, RISE, &basic_kinds); }

static const check checks[] = {
    {"queries", queries, {0x8e489494, 0x4880ed83}, {0xd18e4ed0, 0xe128cffe}},
    {"walks", walks, {0x4ffa3e04, 0x39428806}, {0x9e961d9c, 0xe375fe0f}},
    {"crowd", crowd, {0x67476e9b, 0xe45c01d3}, {0x612b5a6c, 0x4814d40e}},
};

const part tiles_part = {"tiles", known_answers, checks, LENGTH(checks)};
