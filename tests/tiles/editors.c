/* Tiles as editors make them: wide cells, flips, links and overhang. */
#include "tests/tiles/stage.h"

#include <criterion/criterion.h>
#include <graze/relationships.h>
#include <string.h>

#define R GRAZE_REAL

enum { SIDE = 7, IDS = 6, LINKS = 3, MOST_PIECES = SIDE * SIDE * LINKS * 2, LADDER = 4 };

static graze_tile_map *map_of(const graze_tile_map_desc *desc)
{
    const size_t size = graze_tile_map_size(desc);
    graze_tile_map *map;
    cr_assert_eq(graze_tile_map_init(guarded_alloc(size), size, desc, &map), GRAZE_OK);
    return map;
}

static graze_tile_map_desc row_of_cells(const uint32_t *cells, uint32_t columns,
                                        const graze_tile *tiles, uint32_t tile_count)
{
    return (graze_tile_map_desc){
        columns, 1, 0, 0, R(16), R(16), (const uint8_t *)cells, tiles, tile_count, .cell_bits = 32};
}

/* ---- A random map, and every shape in it as the oracle places it. ---- */

typedef struct piece {
    oracle_shape shape;
    uint32_t cell;
    bool is_trigger;
} piece;

typedef struct drawn_map {
    point origin, cell;
    graze_tile links[IDS][LINKS];
    graze_real coordinates[IDS][LINKS][10];
    uint32_t cells[SIDE * SIDE], piece_count;
    piece pieces[MOST_PIECES];
    graze_tile_map *map;
} drawn_map;

static uint32_t reals_of(uint32_t kind) { return (uint32_t) "\0\0\4\2\3\5"[kind]; }

static void draw_link(rng *random, const drawn_map *m, double overhang, graze_tile *link,
                      graze_real *at)
{
    uint8_t kind = (uint8_t)random_below(random, GRAZE_TILE_CAPSULES + 1);
    if (!has_slopes() && (kind == GRAZE_TILE_POLYGON || kind == GRAZE_TILE_CAPSULES)) kind--;
    *link = (graze_tile){kind, kind == GRAZE_TILE_POLYGON ? 3 : 2, .coordinates = at};
    link->trigger = random_one_in(random, 5);
    for (uint32_t k = 0, reals = reals_of(kind); k < reals * link->count; k++) {
        const double side = k % reals % 2 ? m->cell.y : m->cell.x, inset = reals % 2 ? 3 : 0;
        at[k] = to_real(random_between(random, inset - overhang, side - inset + overhang));
        if (reals % 2 && k % reals == reals - 1)
            at[k] = to_real(random_int(random, kind == GRAZE_TILE_CIRCLES, 3));
        if (kind == GRAZE_TILE_BOXES && k % 4 >= 2 && at[k] < at[k - 2]) {
            const graze_real least = at[k];
            at[k] = at[k - 2], at[k - 2] = least;
        }
    }
}

/* The tile is a picture, which is flipped about its middle and stood on the corner of its cell. */
static oracle_vec flipped_place(const drawn_map *m, uint32_t cell, graze_real x, graze_real y)
{
    const uint32_t flips = m->cells[cell], row = cell / SIDE;
    point size = m->cell, p = {from_real(x) - size.x / 2, from_real(y) - size.y / 2};
    if (flips & GRAZE_FLIP_DIAGONAL) p = (point){p.y, p.x}, size = (point){size.y, size.x};
    return (oracle_vec){
        m->origin.x + cell % SIDE * m->cell.x + size.x / 2 + (flips & GRAZE_FLIP_X ? -p.x : p.x),
        m->origin.y + (row + 1) * m->cell.y - size.y / 2 + (flips & GRAZE_FLIP_Y ? -p.y : p.y)};
}

static oracle_shape shape_of_link(const drawn_map *m, uint32_t cell, const graze_tile *link,
                                  uint32_t k)
{
    const uint32_t reals = reals_of(link->kind), row = cell / SIDE;
    const graze_real *at = link->coordinates + reals * k;
    oracle_shape shape = {GRAZE_POLYGON, .count = link->kind == GRAZE_TILE_POLYGON ? 3 : reals / 2};
    if (reals % 2) shape.radius = from_real(at[reals - 1]);
    for (size_t j = 0; j < shape.count; j++)
        shape.vertex[j] = flipped_place(m, cell, at[2 * j], at[2 * j + 1]);
    if (link->kind != GRAZE_TILE_FULL && link->kind != GRAZE_TILE_BOXES) return shape;
    oracle_vec a = shape.vertex[0], b = shape.vertex[1];
    if (link->kind == GRAZE_TILE_FULL) {
        a = (oracle_vec){m->origin.x + cell % SIDE * m->cell.x, m->origin.y + row * m->cell.y};
        b = (oracle_vec){a.x + m->cell.x, a.y + m->cell.y};
    }
    return (oracle_shape){GRAZE_POLYGON, 4, .vertex = {a, {b.x, a.y}, b, {a.x, b.y}}};
}

static drawn_map *draw_map(rng *random, uint32_t round)
{
    static const double overhangs[] = {0, 0.7, 40};
    drawn_map *m = memset(guarded_alloc(sizeof *m), 0, sizeof *m);
    m->origin = round % 5 ? (point){-50, -40} : (point){3000, -3000};
    m->cell = (point){16, round % 4 ? 16 : 10};
    graze_tile *tiles = memset(guarded_alloc(IDS * sizeof *tiles), 0, IDS * sizeof *tiles);
    for (uint32_t id = 1; id < IDS; id++) {
        for (uint32_t k = 0; k <= id % LINKS; k++) {
            draw_link(random, m, overhangs[round % 3], &m->links[id][k], m->coordinates[id][k]);
            if (k > 0) m->links[id][k - 1].more = &m->links[id][k];
        }
        tiles[id] = m->links[id][0];
    }
    for (uint32_t cell = 0; cell < SIDE * SIDE; cell++) {
        const uint32_t id = random_one_in(random, 4) ? random_below(random, IDS) : 0;
        m->cells[cell] = id | random_below(random, 16) << 28;
        for (const graze_tile *link = &tiles[id]; link; link = link->more)
            for (uint32_t k = 0; link->kind && k < (reals_of(link->kind) > 2 ? 2U : 1U); k++)
                m->pieces[m->piece_count++] =
                    (piece){shape_of_link(m, cell, link, k), cell, link->trigger != 0};
    }
    m->map = map_of(&(graze_tile_map_desc){SIDE, SIDE, to_real(m->origin.x), to_real(m->origin.y),
                                           to_real(m->cell.x), to_real(m->cell.y),
                                           guarded_copy(m->cells, sizeof m->cells), tiles, IDS,
                                           .editable = round / 3 % 2, .cell_bits = 32});
    return m;
}

static const double tolerance = 1.0 / 32;
enum { ANY_CELL = -1 };

static long double deepest_piece(const drawn_map *m, const oracle_shape *shape, int64_t cell,
                                 bool triggers,
                                 long double measure(const oracle_shape *, const oracle_shape *))
{
    long double deepest = -INFINITY;
    for (const piece *p = m->pieces; p < m->pieces + m->piece_count; p++)
        if (p->is_trigger == triggers && (cell == ANY_CELL || cell == p->cell))
            deepest = fmaxl(deepest, measure(shape, &p->shape));
    return deepest;
}

static void check_query(const drawn_map *m, const graze_shape *shape, bool triggers)
{
    const graze_shapes one = graze_one(shape);
    const oracle_shape asked = oracle_shape_of(shape);
    const graze_tile_options options = {.triggers = triggers};
    graze_pairs found = guarded_pairs(SIDE * SIDE);
    if (shape->kind == GRAZE_POINT) {
        cr_assert_eq(graze_tile_map_pick(m->map, &one, &options, &found), GRAZE_OK);
        long double depth = deepest_piece(m, &asked, found.count ? (int64_t)found.b[0] : ANY_CELL,
                                          triggers, oracle_depth);
        cr_assert(found.count ? depth > -tolerance : depth < tolerance);
        return;
    }
    cr_assert_eq(graze_tile_map_query(m->map, &one, &options, &found), GRAZE_OK);
    for (uint32_t cell = 0, k = 0; cell < SIDE * SIDE; cell++) {
        const bool is_found = k < found.count && found.b[k] == cell;
        const long double depth = deepest_piece(m, &asked, cell, triggers, oracle_depth);
        if (is_found ? depth < -tolerance : depth > tolerance)
            cr_assert_fail("cell %u: %s", cell, shape_text(shape).text);
        k += is_found;
    }
}

/* For a shape that starts clear. */
static void check_sweep(const drawn_map *m, const graze_shape *shape)
{
    const graze_shapes one = graze_one(shape);
    graze_hits hits = guarded_hits(1);
    cr_assert_eq(graze_tile_map_sweep(m->map, &one, NULL, &hits), GRAZE_OK);
    const long double t = hits.outcome[0] ? from_real(hits.t[0]) : 1;
    oracle_shape way = oracle_shape_of(shape), end = oracle_moved(&way, t);
    way.motion = (oracle_vec){way.motion.x * t, way.motion.y * t};
    cr_assert(deepest_piece(m, &way, ANY_CELL, false, oracle_path_depth) < tolerance, "%s",
              shape_text(shape).text);
    cr_assert(!hits.outcome[0] ||
              deepest_piece(m, &end, hits.b[0], false, oracle_depth) > -tolerance);
}

/* Likewise. A crowd's short cuts must give what one move does. */
static void check_move(const drawn_map *m, const graze_shape *shape)
{
    graze_character who = {
        shape->kind == GRAZE_BOX
            ? box_shape(0, 0, from_real(shape->x1 - shape->x0), from_real(shape->y1 - shape->y0))
            : circle_shape(0, 0, from_real(shape->radius)),
        shape->x0, shape->y0, shape->dx, .dy = shape->dy};
    const graze_scenery scenery = {.map = m->map};
    const graze_shapes for_all = graze_one(&who.shape);
    graze_move_result moved;
    graze_real x, y;
    cr_assert_eq(graze_move(&scenery, &who, NULL, &moved), GRAZE_OK);
    cr_assert_eq(
        graze_move_each(&scenery,
                        &(graze_characters){&for_all, &who.x, &who.y, &who.dx, &who.dy, .count = 1},
                        NULL, &(graze_move_columns){.x = &x, .y = &y}),
        GRAZE_OK);
    cr_assert(x == moved.x && y == moved.y);
    oracle_shape end = oracle_shape_of(&who.shape);
    end.motion = (oracle_vec){from_real(x), from_real(y)};
    end = oracle_moved(&end, 1);
    cr_assert(deepest_piece(m, &end, ANY_CELL, false, oracle_depth) < tolerance, "%s",
              shape_text(shape).text);
}

Test(editors, a_map_is_its_shapes_as_flipped_and_placed)
{
    rng random = {1};
    for (uint32_t round = 0, moves = 0; round < 36 * repeats() || moves < 300; round++) {
        const size_t mark = guarded_mark();
        const drawn_map *m = draw_map(&random, round);
        for (int k = 0; k < 40; k++) {
            const scatter where = {m->origin.x + 56, m->origin.y + 50, 90, 12,
                                   .speed = k % 2 ? 8 : 70};
            const graze_shape shape = random_shape(&random, GRAZE_MIXED, &where);
            const oracle_shape start = oracle_shape_of(&shape);
            check_query(m, &shape, k % 4 == 0);
            if (deepest_piece(m, &start, ANY_CELL, false, oracle_depth) > -tolerance) continue;
            check_sweep(m, &shape);
            if (shape.kind != GRAZE_POINT) check_move(m, &shape), moves++;
        }
        guarded_release(mark);
    }
}

/* A mixed set of points takes no short cut. */
Test(editors, short_cuts_allow_for_a_few_tiles_that_overhang)
{
    enum { WIDE = 24, SHAPES = 600 };
    static const graze_real bough[] = {R(-3), R(20), R(30), R(23)};
    static const graze_tile tiles[] = {{.kind = GRAZE_TILE_EMPTY},
                                       {.kind = GRAZE_TILE_FULL},
                                       {GRAZE_TILE_BOXES, 1, .coordinates = bough}};
    static uint32_t cells[WIDE * WIDE];
    rng random = {3};
    for (uint32_t k = 0; k < WIDE * WIDE; k++)
        cells[k] = random_one_in(&random, 25) ? 2 | k << 29 : random_one_in(&random, 8);
    graze_tile_map_desc desc = row_of_cells(cells, WIDE, tiles, 3);
    desc.rows = WIDE;
    const graze_scenery scenery = {.map = map_of(&desc)};
    const scatter where = {8 * WIDE, 8 * WIDE, 9 * WIDE, .speed = 14};
    const graze_shape *rows = random_shapes(&random, GRAZE_POINT, &where, SHAPES),
                      box = box_shape(-4, -6, 4, 6);
    const graze_shapes rays = columns_of(GRAZE_POINT, rows, SHAPES),
                       mixed = columns_of(GRAZE_MIXED, rows, SHAPES);
    graze_hits quick = guarded_hits(SHAPES), slow = guarded_hits(SHAPES);
    cr_assert_eq(graze_tile_map_sweep(scenery.map, &rays, NULL, &quick), GRAZE_OK);
    cr_assert_eq(graze_tile_map_sweep(scenery.map, &mixed, NULL, &slow), GRAZE_OK);
    cr_expect(same_hits(&quick, &slow));

    const graze_shapes for_all = graze_one(&box);
    const graze_characters all = {&for_all, rays.x0, rays.y0, rays.dx, rays.dy, .count = SHAPES};
    cr_assert_eq(
        graze_move_each(&scenery, &all, NULL, &(graze_move_columns){.x = quick.x, .y = quick.y}),
        GRAZE_OK);
    for (uint32_t k = 0; k < SHAPES; k++) {
        graze_move_result moved;
        graze_move(&scenery,
                   &(graze_character){box, rows[k].x0, rows[k].y0, rows[k].dx, .dy = rows[k].dy},
                   NULL, &moved);
        cr_assert(moved.x == quick.x[k] && moved.y == quick.y[k], "%s", shape_text(&rows[k]).text);
    }
}

/* ---- Known answers ---- */

static uint32_t cells_hit(const graze_tile_map *map, graze_shape shape, uint32_t triggers)
{
    const graze_shapes one = graze_one(&shape);
    graze_pairs found = {0};
    graze_tile_map_query(map, &one, &(graze_tile_options){.triggers = triggers}, &found);
    return (uint32_t)found.total;
}

Test(editors, forty_slopes_in_eight_flips_need_forty_ids)
{
    if (!has_slopes()) cr_skip_test("this build has no polygons");
    /* By flips: a place just inside the sharp tip of a slope that is lower than it is long. */
    static const point tips[8] = {{1, 0.01},  {0.01, 1},  {1, 15.99},  {0.01, 15},
                                  {15, 0.01}, {15.99, 1}, {15, 15.99}, {15.99, 15}};
    static graze_real slopes[40][6];
    static graze_tile tiles[40];
    static uint32_t cells[8 * 40];
    for (uint32_t k = 0; k < 8 * 40; k++) {
        const uint32_t id = k / 8;
        slopes[id][2] = slopes[id][4] = R(16), slopes[id][5] = to_real(1 + id / 8.0);
        tiles[id] = (graze_tile){GRAZE_TILE_POLYGON, 3, .coordinates = slopes[id]};
        cells[k] = id | k << 29;
    }
    const graze_tile_map_desc desc = row_of_cells(cells, 8 * 40, tiles, 40);
    cr_expect_eq(graze_tile_map_size(&desc), GRAZE_TILE_MAP_SIZE(0, 8 * 40, 8 * 40 * 3));
    const graze_tile_map *map = map_of(&desc);
    for (uint32_t k = 0; k < 8 * 40; k++) {
        const point tip = tips[k % 8];
        const bool lies_along_x = k % 2 == 0;
        /* Beside the tip it is too thin to reach a point that the other end holds. */
        const point beside = lies_along_x ? (point){tip.x, tip.y < 8 ? 0.8 : 15.2}
                                          : (point){tip.x < 8 ? 0.8 : 15.2, tip.y};
        const point other =
            lies_along_x ? (point){16 - tip.x, beside.y} : (point){beside.x, 16 - tip.y};
        cr_assert_eq(cells_hit(map, point_shape(16 * k + tip.x, tip.y), 0), 1, "cell %u", k);
        cr_assert_eq(cells_hit(map, point_shape(16 * k + beside.x, beside.y), 0), 0, "cell %u", k);
        cr_assert_eq(cells_hit(map, point_shape(16 * k + other.x, other.y), 0), 1, "cell %u", k);
    }
}

Test(editors, a_flip_turns_the_way_that_a_tile_pushes)
{
    static const graze_tile door = {GRAZE_TILE_FULL, .one_way = GRAZE_PLUS_X};
    static const point ways[8] = {{1, 0},  {0, 1}, {1, 0},  {0, -1},
                                  {-1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (uint32_t flips = 0; flips < 8; flips++) {
        const uint32_t cell = flips << 29;
        const graze_tile_map_desc desc = row_of_cells(&cell, 1, &door, 1);
        const graze_tile_map *map = map_of(&desc);
        for (const point *from = ways; from < ways + 8; from++) {
            const graze_shape ball = with_motion(
                circle_shape(8 + 20 * from->x, 8 + 20 * from->y, 2), -20 * from->x, -20 * from->y);
            const graze_shapes one = graze_one(&ball);
            graze_hits hits = guarded_hits(1);
            cr_assert_eq(graze_tile_map_sweep(map, &one, NULL, &hits), GRAZE_OK);
            cr_expect_eq(hits.outcome[0], from->x == ways[flips].x && from->y == ways[flips].y);
        }
    }
}

static const graze_tile ladder_tiles[] = {
    {.kind = GRAZE_TILE_EMPTY},
    {GRAZE_TILE_FULL, .trigger = LADDER,
     .more = &(const graze_tile){GRAZE_TILE_FULL, .one_way = GRAZE_PLUS_Y, .droppable = 1}}};

Test(editors, a_ladders_top_is_stood_on_and_found_as_a_trigger)
{
    const graze_tile_map_desc desc = row_of_cells((uint32_t[]){0, 1}, 2, ladder_tiles, 2);
    const graze_scenery scenery = {.map = map_of(&desc)};
    cr_expect_eq(graze_tile_map_size(&desc), GRAZE_TILE_MAP_SIZE(0, 8 * (2 + 2), 0));
    graze_character hero = {box_shape(-5, 0, 5, 24), R(24), R(20), .dy = R(-10)};
    graze_move_result moved;
    cr_assert_eq(graze_move(&scenery, &hero, NULL, &moved), GRAZE_OK);
    cr_expect(moved.y == R(16) && moved.flags & GRAZE_ON_FLOOR && moved.ground.tile == 1);
    hero.drop_through = 1;
    cr_assert_eq(graze_move(&scenery, &hero, NULL, &moved), GRAZE_OK);
    cr_expect_eq(moved.y, R(10));
    cr_expect_eq(cells_hit(scenery.map, box_shape(19, 10, 29, 34), LADDER), 1);
    cr_expect_eq(cells_hit(scenery.map, box_shape(19, 10, 29, 34), LADDER * 2), 0);
}

Test(editors, a_world_hears_of_a_trigger_outside_its_cell_and_saves_wide_cells)
{
    static const graze_real halo[] = {R(8), R(40), R(4)};
    static graze_tile tiles[301] = {[300] = {GRAZE_TILE_CIRCLES, 1, .trigger = 1, halo}};
    graze_tile_map_desc map_desc = row_of_cells(NULL, 3, tiles, 301);
    map_desc.editable = 1;
    graze_tile_map *map = map_of(&map_desc);
    cr_assert_eq(graze_tile_map_set(map, 2, 0, 300 | GRAZE_FLIP_Y), GRAZE_OK);
    cr_expect_eq(graze_tile_map_set(map, 2, 0, 301 | GRAZE_FLIP_Y), GRAZE_OUT_OF_RANGE);

    const graze_world_desc desc = {&(graze_group_desc){.bodies = 1}, .group_count = 1,
                                   .relationships = 1, .pairs = 8, .events = 8};
    graze_world *world;
    cr_assert_eq(graze_world_create(&desc, &world), GRAZE_OK);
    graze_relationship_add(world, &(graze_relationship_desc){.map = map, .events = GRAZE_STARTED},
                           NULL);
    graze_body_add(world, 0, &(graze_body_desc){circle_shape(0, 0, 1), .x = R(40), .y = R(-24)},
                   NULL);
    const size_t size = graze_world_snapshot_size(world);
    void *snapshot = guarded_alloc(size);
    cr_assert_eq(graze_world_save(world, snapshot, size), GRAZE_OK);
    cr_assert_eq(graze_tile_map_set_ring(map, 0, 0, 3, 1, 0), GRAZE_OK);
    cr_assert_eq(graze_world_restore(world, snapshot, size), GRAZE_OK);

    const graze_event *events;
    uint32_t count, value;
    cr_expect(graze_tile_map_get(map, 2, 0, &value) == GRAZE_OK && value == (300 | GRAZE_FLIP_Y));
    cr_assert_eq(graze_world_step(world, NULL, NULL), GRAZE_OK);
    cr_assert(graze_world_take_events(world, &events, &count) == GRAZE_OK && count == 1);
    cr_expect(events->is_trigger && events->tile == 300 && events->column == 2);
    graze_world_destroy(world);
}

static void expect_refusal(graze_tile_map_desc desc, graze_status status, int32_t tile,
                           int32_t link, const char *words)
{
    graze_tile_map_error error;
    graze_tile_map *map;
    cr_expect_eq(graze_tile_map_create(&desc, &map), status, "%s", words);
    cr_assert_eq(graze_tile_map_check(&desc, &error), status, "%s", words);
    cr_expect(error.tile == tile && error.link == link && strstr(error.cause, words),
              "tile %d, link %d: %s", error.tile, error.link, error.cause);
}

Test(editors, a_refusal_names_the_tile_and_the_cause)
{
    static const graze_real bow_tie[] = {0, 0, R(9), R(9), R(9), 0, 0, R(9)};
    static const graze_real tower[] = {0, 0, R(1), R(65 * 16 + 1)}, hollow[] = {0, 0, R(-1)};
    graze_tile second = {.kind = GRAZE_TILE_FULL},
               tiles[3] = {[2] = {GRAZE_TILE_FULL, .more = &second}};
    uint32_t cells[] = {0, 2};
    graze_tile_map_desc desc = row_of_cells(cells, 2, tiles, 3);
    graze_tile_map_error error;
    cr_expect(graze_tile_map_check(&desc, &error) == GRAZE_OK && !error.cause && error.tile == -1);
    cr_expect_eq(graze_tile_map_check(&desc, NULL), GRAZE_NULL_POINTER);

    second = (graze_tile){GRAZE_TILE_POLYGON, 4, .coordinates = bow_tie};
    expect_refusal(desc, has_slopes() ? GRAZE_SELF_CROSSING : GRAZE_UNSUPPORTED, 2, 1,
                   has_slopes() ? "crosses" : "convex family");
    second = (graze_tile){GRAZE_TILE_BOXES, 1, .coordinates = tower};
    expect_refusal(desc, GRAZE_TOO_LARGE, 2, 1, "64 cells");
    second = (graze_tile){GRAZE_TILE_CIRCLES, 1, .coordinates = hollow};
    expect_refusal(desc, GRAZE_BAD_VALUE, 2, 1, "radius");
    second = (graze_tile){.more = &second};
    expect_refusal(desc, GRAZE_TOO_LARGE, 2, GRAZE_MAX_TILE_LINKS, "links");
    second.more = NULL, cells[1] = 3 | GRAZE_FLIP_X;
    expect_refusal(desc, GRAZE_OUT_OF_RANGE, 3, -1, "not in the table");
    cr_expect(graze_tile_map_check(&desc, &error) && error.column == 1 && error.row == 0);
    desc.cell_bits = 24;
    expect_refusal(desc, GRAZE_BAD_VALUE, -1, -1, "cell_bits");
    desc.cell_bits = 8, desc.tile_count = 257;
    expect_refusal(desc, GRAZE_TOO_LARGE, -1, -1, "ids");
}
