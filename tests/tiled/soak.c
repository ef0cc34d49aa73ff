/* Characters with step-up run and jump through levels that were drawn by eye, and never snag. The
 * judge works from the edges of the level's shapes, and not through the library. */
#include "tests/tiled/levels.h"

#include "tools/level/shapes.h"

#include <stdlib.h>

enum { MOST_EDGES = 4096, STEP_UP = 4, HALF_WIDTH = 5, HEIGHT = 14 };

/* A circle is an edge of no length, with a radius. */
typedef struct edge {
    double x0, y0, x1, y1, radius;
} edge;

typedef struct ground {
    edge edges[MOST_EDGES];
    uint32_t count;
} ground;

static void add_edge(ground *all, graze_real x0, graze_real y0, graze_real x1, graze_real y1,
                     graze_real radius)
{
    cr_assert_lt(all->count, MOST_EDGES);
    all->edges[all->count++] =
        (edge){from_real(x0), from_real(y0), from_real(x1), from_real(y1), from_real(radius)};
}

static void add_edges(void *all, const level_shape *given)
{
    const graze_shape *s = &given->is.shape;
    const scene_point box[] = {{s->x0, s->y0}, {s->x1, s->y0}, {s->x1, s->y1}, {s->x0, s->y1}};
    const scene_point *corners = s->kind == GRAZE_BOX ? box : given->corners;
    const uint32_t count = s->kind == GRAZE_BOX ? 4 : given->corner_count;
    if (given->is.trigger || given->is.one_way) return;
    for (uint32_t k = 0; k < count; k++)
        add_edge(all, corners[k].x, corners[k].y, corners[(k + 1) % count].x,
                 corners[(k + 1) % count].y, 0);
    if (s->kind == GRAZE_SEGMENT) add_edge(all, s->x0, s->y0, s->x1, s->y1, 0);
    if (s->kind == GRAZE_CIRCLE) add_edge(all, s->x0, s->y0, s->x0, s->y0, s->radius);
}

/* The least y of anything between two upright lines that comes between `high` and `low`; or `low`.
 */
static double top_between(const ground *all, double left, double right, double high, double low)
{
    double top = low;
    for (const edge *e = all->edges; e < all->edges + all->count; e++) {
        const double from = fmax(left, fmin(e->x0, e->x1)), to = fmin(right, fmax(e->x0, e->x1));
        const double gap = fmax(from - to, 0),
                     bulge = sqrt(fmax(e->radius * e->radius - gap * gap, 0));
        if (gap > e->radius) continue;
        const double slope = e->x0 == e->x1 ? 0 : (e->y1 - e->y0) / (e->x1 - e->x0);
        const double a = e->y0 + slope * (from - e->x0),
                     b = e->x0 == e->x1 ? e->y1 : e->y0 + slope * (to - e->x0);
        if (fmax(a, b) + bulge > high) top = fmin(top, fmin(a, b) - bulge);
    }
    return top;
}

/* Whether what lies just ahead of feet at x,y is floor, but for rises that come to less than a
 * step. A floor rises by up to 1.33, since a slope of 45 degrees may be drawn steeper. */
static bool is_walkable(const ground *all, double x, double y, double dx)
{
    const double slice = 0.125, way = dx > 0 ? 1 : -1,
                 headroom = y - HEIGHT - STEP_UP - 2 * fabs(dx);
    double last = y, climbed = 0;
    for (int k = 0; k * slice < HALF_WIDTH + fabs(dx) + slice; k++) {
        const double near = x + way * k * slice, far = near + way * slice;
        const double top = top_between(all, fmin(near, far), fmax(near, far), headroom, y);
        if (last - top > 1.3 * slice) climbed += last - top;
        last = top;
    }
    return climbed < STEP_UP - 0.25;
}

static bool is_clear_of_edges(const ground *all, const graze_character *who)
{
    oracle_shape body = oracle_shape_of(&who->shape);
    const double x = from_real(who->x), y = from_real(who->y);
    body.motion = (oracle_vec){x, y};
    body = oracle_moved(&body, 1);
    for (const edge *e = all->edges; e < all->edges + all->count; e++) {
        const double reach = HALF_WIDTH + e->radius;
        if (fmin(e->x0, e->x1) > x + reach || fmax(e->x0, e->x1) < x - reach ||
            fmin(e->y0, e->y1) > y + reach || fmax(e->y0, e->y1) < y - HEIGHT - reach)
            continue;
        const oracle_shape line = {GRAZE_CAPSULE, 2, e->radius,
                                   .vertex = {{e->x0, e->y0}, {e->x1, e->y1}}};
        if (oracle_depth(&body, &line) > 1.0 / 64) return false;
    }
    return true;
}

typedef struct soak {
    const char *name;
    const graze_tiled_level *level;
    ground all;
    rng random;
    uint32_t strides, ledges, walls, snags;
} soak;

/* False if something stopped him. */
static bool judge_stride(soak *on, const graze_character *who, const graze_move_options *options,
                         const graze_move_result *moved)
{
    const double dx = from_real(who->dx), x = from_real(moved->x), y = from_real(moved->y);
    const double to_limit = dx > 0 ? from_real(options->max_x) - x : x - from_real(options->min_x);
    on->strides++, on->ledges += (moved->flags & GRAZE_STEPPED) != 0;
    if ((x - from_real(who->x)) / dx > 0.9) return true;
    if (to_limit < HALF_WIDTH + 0.1 || y - HEIGHT - STEP_UP < from_real(options->min_y) ||
        !is_walkable(&on->all, x, y, dx))
        on->walls++;
    else if (on->snags++ < 12)
        cr_expect_fail("%s: kind %u, slopes %u snags: from %.9g,%.9g by %.9g to %.9g,%.9g",
                       on->name, who->shape.kind, options->slopes, from_real(who->x),
                       from_real(who->y), dx, x, y);
    return false;
}

static void run_character(soak *on, graze_shape shape, uint8_t slopes)
{
    const graze_tiled_item *map = on->level->map;
    const graze_move_options options = {.slopes = slopes,
                                        .stand_on_slopes = 1,
                                        .confined = 1,
                                        .up = GRAZE_MINUS_Y,
                                        .floor_cosine = to_real(0.6),
                                        .snap = to_real(4),
                                        .step_up = to_real(STEP_UP),
                                        .min_x = map->min_x,
                                        .min_y = map->min_y,
                                        .max_x = map->max_x,
                                        .max_y = map->max_y};
    graze_character who = {.shape = shape};
    graze_move_result moved = {.flags = GRAZE_FREED};
    while (moved.flags) {
        who.x = to_real(random_between(&on->random, from_real(map->min_x), from_real(map->max_x)));
        who.y = to_real(random_between(&on->random, from_real(map->min_y), from_real(map->max_y)));
        cr_assert_eq(graze_move(on->level->scenery, &who, &options, &moved), GRAZE_OK);
        if (!is_clear_of_edges(&on->all, &who)) moved.flags = GRAZE_FREED;
    }
    double speed = random_between(&on->random, 0.3, 3) * (random_one_in(&on->random, 2) ? 1 : -1);
    for (int step = 0; step < 400; step++) {
        const bool stands = moved.flags & GRAZE_ON_FLOOR,
                   jumps = stands && random_one_in(&on->random, 60);
        who.dx = to_real(speed);
        who.dy = to_real(jumps ? -5.75 : fmin((stands ? 0 : from_real(moved.dy)) + 0.25, 7));
        graze_move(on->level->scenery, &who, &options, &moved);
        if (stands && !jumps && !judge_stride(on, &who, &options, &moved)) speed = -speed;
        const graze_character before = who;
        who.x = moved.x, who.y = moved.y;
        if (moved.flags & (GRAZE_FREED | GRAZE_CRUSHED) ||
            (!slopes && !is_clear_of_edges(&on->all, &who))) {
            cr_expect_fail(
                "%s: kind %u, slopes %u is inside, with flags %u: from %.9g,%.9g by %.9g,%.9g",
                on->name, shape.kind, slopes, moved.flags, from_real(before.x), from_real(before.y),
                speed, from_real(who.dy));
            return;
        }
    }
}

static void soak_level(const char *name, const graze_tiled_level *level)
{
    graze_shape shapes[] = {box_shape(-HALF_WIDTH, -HEIGHT, HALF_WIDTH, 0),
                            circle_shape(0, -HALF_WIDTH, HALF_WIDTH),
                            graze_capsule(0, to_real(HALF_WIDTH - HEIGHT), 0, to_real(-HALF_WIDTH),
                                          to_real(HALF_WIDTH))};
    static soak on;
    on = (soak){name, level, .random = {1}};
    level_each_shape(level, add_edges, &on.all);
    const char *repeats = getenv("GRAZE_TILES_REPEATS");
    for (long run = 0; run < 36 * (repeats ? strtol(repeats, NULL, 10) : 1); run++)
        run_character(&on, shapes[run % 3], run / 3 % 2);
    fprintf(stderr, "%s: %u strides, %u over ledges, %u into walls, %u snags\n", name, on.strides,
            on.ledges, on.walls, on.snags);
    cr_expect_gt(on.strides, 4000);
}

/* Each corner is up to 0.7 outside where it should be. */
static const char *tile_by_eye(rng *random, int id, const int *corners, int count)
{
    double out[4];
    for (int k = 0; k < 4; k++)
        out[k] = (k < 2 ? 0 : 16) + (k < 2 ? -1 : 1) * random_between(random, 0, 0.7);
    const char *points = "";
    for (int k = 0; k < count; k++)
        points = text_of("%s %g,%g", points, out[corners[k] & 2], out[1 + (corners[k] & 1) * 2]);
    return text_of(
        "<tile id='%d'><objectgroup><object><polygon points='%s'/></object></objectgroup></tile>",
        id, points);
}

Test(soak, hills_that_are_drawn_by_eye_with_their_slopes_in_another_layer)
{
    enum { COLUMNS = 48, ROWS = 9, BLOCKS = 6, SLOPES = 3 };
    rng random = {1};
    const char *tiles = "", *layers[2] = {"", ""};
    for (int id = 0; id < BLOCKS + SLOPES; id++)
        tiles = text_of("%s%s", tiles,
                        tile_by_eye(&random, id, (int[]){1, 3, 2, 0}, id < BLOCKS ? 4 : 3));
    int tops[COLUMNS + 1] = {ROWS - 3};
    for (int k = 1; k <= COLUMNS; k++) {
        const int next = tops[k - 1] + (random_one_in(&random, 2) ? 0 : random_int(&random, -1, 1));
        tops[k] = next < 3 || next >= ROWS ? tops[k - 1] : next;
    }
    for (int cell = 0; cell < COLUMNS * ROWS; cell++) {
        const int row = cell / COLUMNS, left = tops[cell % COLUMNS],
                  right = tops[cell % COLUMNS + 1];
        const uint32_t slope =
            (1 + BLOCKS + random_below(&random, SLOPES)) | (left < right ? GRAZE_FLIP_X : 0);
        const uint32_t block = 1 + random_below(&random, BLOCKS);
        layers[0] = text_of("%s%u,", layers[0], row >= left && row >= right ? block : 0);
        layers[1] = text_of("%s%u,", layers[1], (row >= left) != (row >= right) ? slope : 0);
    }
    soak_level(
        "hills",
        load_text(
            text_of("<map width='48' height='9' tilewidth='16' tileheight='16'>"
                    "<tileset firstgid='1' tilewidth='16' tileheight='16'>%s</tileset>"
                    "<layer width='48' height='9'><data encoding='csv'>%s</data></layer>"
                    "<layer width='48' height='9'><data encoding='csv'>%s</data></layer></map>",
                    tiles, layers[0], layers[1]),
            (graze_tiled_options){0}));
}

/* Beyond the lip the floor falls faster than the character runs. */
Test(soak, the_peak_of_a_steep_slope_is_stepped_over)
{
    const graze_tiled_level *level = load_text(
        MAP("<tileset firstgid='401' tilewidth='16' tileheight='16'><tile "
            "id='0'><objectgroup><object>"
            "<polygon points='-16,-15.5 0.25,0.75 -16,0.75'/></object><object>"
            "<polygon points='0,-0.25 13,16 0,16'/></object></objectgroup></tile></tileset>"
            "<layer width='2' height='1'><data encoding='csv'>1,401</data></layer>"),
        ALL_SOLID);
    const graze_move_options options = {.slopes = GRAZE_SLOPES_PLATFORMER,
                                        .stand_on_slopes = 1,
                                        .up = GRAZE_MINUS_Y,
                                        .floor_cosine = to_real(0.6),
                                        .snap = to_real(4),
                                        .step_up = to_real(STEP_UP)};
    const graze_character who = {box_shape(-5, -14, 5, 0), to_real(15.21875), to_real(-0.28125),
                                 to_real(2.78125), .dy = to_real(0.25)};
    graze_move_result moved;
    cr_assert_eq(graze_move(level->scenery, &who, &options, &moved), GRAZE_OK);
    cr_expect(fabs(from_real(moved.x) - 18) < 0.01 && fabs(from_real(moved.y) - 2.25) < 0.01,
              "%g,%g", from_real(moved.x), from_real(moved.y));
}

Test(soak, real_levels)
{
    const struct {
        const char *name;
        graze_tiled_options options;
    } maps[] = {
        {"geste/Level_1.tmx", RULES({.drawn_only = 1, .solid = 1})},
        {"geste/Level_2.tmx", RULES({.drawn_only = 1, .solid = 1})},
        {"arcade/map2_level_1.json", RULES({"Platforms", .solid = 1})},
        {"arcade/map_with_ladders.json",
         RULES({"Platforms", .solid = 1}, {"Moving Platforms", .one_way = GRAZE_MINUS_Y},
               {"Ladders", .trigger = 1})},
        {"platform-king/Level1.tmx",
         RULES({.class_name = "SolidCollision", .solid = 1},
               {.class_name = "JumpThroughCollision", .one_way = GRAZE_MINUS_Y})},
        {"sticker-knight/sandbox.tmx", RULES({.property = "bodyType", .solid = 1})},
    };
    const char *folder = getenv("GRAZE_DATA");
    if (!folder || !*folder) cr_skip_test("GRAZE_DATA is not set");
    for (size_t k = 0; k < COUNT_OF(maps); k++) {
        graze_tiled_options options = maps[k].options;
        options.cell_width = to_real(16);
        soak_level(maps[k].name, load_file(text_of("%s/tiled/%s", folder, maps[k].name), options));
    }
}
