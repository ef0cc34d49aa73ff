#include "tests/tiles/stage.h"

#include <criterion/criterion.h>
#include <graze/collide.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    graze_tile tile;
    double coordinates[10];
} written[TILE_IDS] = {
    [ROCK] = {{.kind = GRAZE_TILE_FULL}, {0, 0, 16, 16}},
    [SLAB] = {{.kind = GRAZE_TILE_BOXES, .count = 1}, {0, 0, 16, 8}},
    [STAIR] = {{.kind = GRAZE_TILE_BOXES, .count = 2}, {0, 0, 8, 8, 8, 0, 16, 16}},
    [CLOUD] = {{.kind = GRAZE_TILE_BOXES, .count = 1, .one_way = GRAZE_PLUS_Y, .droppable = 1},
               {0, 12, 16, 16}},
    [HATCH] = {{.kind = GRAZE_TILE_BOXES, .count = 1, .one_way = GRAZE_PLUS_Y}, {0, 12, 16, 16}},
    [DOOR] = {{.kind = GRAZE_TILE_FULL, .one_way = GRAZE_MINUS_X}, {0, 0, 16, 16}},
    [WATER] = {{.kind = GRAZE_TILE_FULL, .trigger = 1}, {0, 0, 16, 16}},
    [LAVA] = {{.kind = GRAZE_TILE_BOXES, .count = 1, .trigger = 2}, {0, 0, 16, 8}},
    [RISE] = {{.kind = GRAZE_TILE_POLYGON, .count = 3}, {0, 0, 16, 0, 16, 16}},
    [FALL] = {{.kind = GRAZE_TILE_POLYGON, .count = 3}, {0, 0, 16, 0, 0, 16}},
    [RISE_LOW] = {{.kind = GRAZE_TILE_POLYGON, .count = 3}, {0, 0, 16, 0, 16, 8}},
    [RISE_HIGH] = {{.kind = GRAZE_TILE_POLYGON, .count = 4}, {0, 0, 16, 0, 16, 16, 0, 8}},
    [FALL_HIGH] = {{.kind = GRAZE_TILE_POLYGON, .count = 4}, {0, 0, 16, 0, 16, 8, 0, 16}},
    [FALL_LOW] = {{.kind = GRAZE_TILE_POLYGON, .count = 3}, {0, 0, 16, 0, 0, 8}},
    [ROOF] = {{.kind = GRAZE_TILE_POLYGON, .count = 3}, {0, 16, 16, 0, 16, 16}},
    [CLOUD_RISE] =
        {{.kind = GRAZE_TILE_POLYGON, .count = 3, .one_way = GRAZE_PLUS_Y, .droppable = 1},
         {0, 0, 16, 0, 16, 16}},
    [CLOUD_FALL] =
        {{.kind = GRAZE_TILE_POLYGON, .count = 3, .one_way = GRAZE_PLUS_Y, .droppable = 1},
         {0, 0, 16, 0, 0, 16}},
    [NOTCH] = {{.kind = GRAZE_TILE_POLYGON, .count = 5}, {0, 0, 16, 0, 16, 16, 8, 8, 0, 16}},
};

static const char letters[] = " #_s-=D~x/\\abcdr<>v";

view view_at(uint32_t index)
{
    double far = index < 4 ? 0 : FIXED_POINT ? 4000 : 100000;
    return (view){{index & 1 ? -1 : 1, index & 2 ? -1 : 1}, {far, -far}};
}

double view_tolerance(view v) { return FIXED_POINT ? 1.0 / 256 : v.offset.x > 1 ? 0.04 : 0.001; }

point vector_in(view v, double x, double y) { return (point){v.sign.x * x, v.sign.y * y}; }

point point_in(view v, double x, double y)
{
    return (point){v.offset.x + v.sign.x * x, v.offset.y + v.sign.y * y};
}

uint8_t direction_in(view v, uint8_t direction)
{
    bool flipped = (direction <= GRAZE_MINUS_X ? v.sign.x : v.sign.y) < 0;
    return direction && flipped ? (uint8_t)(((direction - 1) ^ 1) + 1) : direction;
}

graze_shape shape_in(view v, graze_shape shape)
{
    point first = point_in(v, from_real(shape.x0), from_real(shape.y0));
    point second = point_in(v, from_real(shape.x1), from_real(shape.y1));
    point motion = vector_in(v, from_real(shape.dx), from_real(shape.dy));
    if (shape.kind == GRAZE_BOX)
        return with_motion(box_shape(fmin(first.x, second.x), fmin(first.y, second.y),
                                     fmax(first.x, second.x), fmax(first.y, second.y)),
                           motion.x, motion.y);
    shape.x0 = to_real(first.x), shape.y0 = to_real(first.y);
    if (shape.kind == GRAZE_SEGMENT || shape.kind == GRAZE_CAPSULE)
        shape.x1 = to_real(second.x), shape.y1 = to_real(second.y);
    if (v.sign.x != v.sign.y) shape.sine = -shape.sine;
    return with_motion(shape, motion.x, motion.y);
}

bool has_slopes(void)
{
    graze_shape segment = {.kind = GRAZE_SEGMENT};
    graze_shapes one = graze_one(&segment);
    graze_indices bad = {0};
    return graze_find_bad(&one, NULL, &bad) != GRAZE_UNSUPPORTED;
}

uint64_t setting(const char *name, uint64_t otherwise)
{
    const char *text = getenv(name);
    return text && *text ? strtoull(text, NULL, 10) : otherwise;
}

static void turn_tile(stage *s, tile_id id)
{
    graze_tile *tile = &s->tiles[id];
    *tile = written[id].tile;
    tile->one_way = direction_in(s->view, tile->one_way);
    tile->coordinates = s->coordinates[id];
    bool boxes = tile->kind == GRAZE_TILE_BOXES;
    for (uint32_t k = 0; k < (boxes ? 4U : 2U) * tile->count; k++) {
        bool flipped = (k % 2 ? s->view.sign.y : s->view.sign.x) < 0;
        double value = written[id].coordinates[flipped && boxes ? k ^ 2 : k];
        s->coordinates[id][k] = to_real(flipped ? CELL - value : value);
    }
}

stage *stage_make(view v, int32_t first_column, int32_t first_row, int32_t columns, int32_t rows)
{
    stage *s = guarded_alloc(sizeof *s);
    *s = (stage){.view = v,
                 .first_column = first_column,
                 .first_row = first_row,
                 .columns = columns,
                 .rows = rows};
    for (tile_id id = AIR; id < TILE_IDS; id++) turn_tile(s, id);
    point low = point_in(v, CELL * first_column, CELL * first_row);
    point high = point_in(v, CELL * (first_column + columns), CELL * (first_row + rows));
    graze_tile_map_desc desc = {.columns = (uint32_t)columns,
                                .rows = (uint32_t)rows,
                                .origin_x = to_real(fmin(low.x, high.x)),
                                .origin_y = to_real(fmin(low.y, high.y)),
                                .cell_width = to_real(CELL),
                                .cell_height = to_real(CELL),
                                .tiles = s->tiles,
                                .tile_count = has_slopes() ? TILE_IDS : RISE,
                                .editable = 1};
    size_t size = graze_tile_map_size(&desc);
    cr_assert_eq(graze_tile_map_init(guarded_alloc(size), size, &desc, &s->map), GRAZE_OK);
    return s;
}

static int32_t map_column(const stage *s, int32_t column)
{
    return s->view.sign.x > 0 ? column - s->first_column
                              : s->first_column + s->columns - 1 - column;
}

static int32_t map_row(const stage *s, int32_t row)
{
    return s->view.sign.y > 0 ? row - s->first_row : s->first_row + s->rows - 1 - row;
}

uint32_t stage_index(const stage *s, int32_t column, int32_t row)
{
    return (uint32_t)(map_row(s, row) * s->columns + map_column(s, column));
}

void stage_set(stage *s, int32_t column, int32_t row, tile_id id)
{
    if (id >= RISE && !has_slopes()) cr_skip_test("this build has no polygons");
    graze_status status = graze_tile_map_set(s->map, map_column(s, column), map_row(s, row), id);
    if (status != GRAZE_OK)
        cr_assert_fail("cell %d,%d: %s", column, row, graze_status_message(status));
}

tile_id stage_get(const stage *s, int32_t column, int32_t row)
{
    uint32_t id = AIR;
    graze_tile_map_get(s->map, map_column(s, column), map_row(s, row), &id);
    return (tile_id)id;
}

stage *stage_of(view v, int32_t column, int32_t row, const char *picture)
{
    stage *s = stage_make(v, -8, -8, 16, 16);
    for (const char *at = picture; *at; at++) row += *at == '|';
    for (int32_t x = column; *picture; picture++) {
        if (*picture == '|')
            x = column, row--;
        else
            stage_set(s, x++, row, (tile_id)(strchr(letters, *picture) - letters));
    }
    return s;
}

stage_picture stage_around(const stage *s, graze_real x, graze_real y)
{
    point p = vector_in(s->view, from_real(x) - s->view.offset.x, from_real(y) - s->view.offset.y);
    int32_t column = (int32_t)floor(p.x / CELL) - 3, row = (int32_t)floor(p.y / CELL) - 3;
    stage_picture picture = {0};
    char *at = picture.text + snprintf(picture.text, 32, "%d,%d ", column, row);
    for (int32_t k = 0; k < 7 * 7; k++) {
        if (k % 7 == 0) *at++ = '|';
        *at++ = letters[stage_get(s, column + k % 7, row + 6 - k / 7)];
    }
    return picture;
}

static oracle_shape part_through(const stage *s, int32_t column, int32_t row,
                                 const double *coordinates, size_t count)
{
    oracle_shape part = {.kind = GRAZE_POLYGON, .count = (uint32_t)count};
    for (size_t k = 0; k < count; k++) {
        point p = point_in(s->view, CELL * column + coordinates[2 * k],
                           CELL * row + coordinates[2 * k + 1]);
        part.vertex[k] = (oracle_vec){p.x, p.y};
    }
    return part;
}

uint32_t stage_parts(const stage *s, int32_t column, int32_t row, oracle_shape *parts)
{
    tile_id id = stage_get(s, column, row);
    const graze_tile *tile = &written[id].tile;
    if (id == AIR) return 0;
    if (id == NOTCH) {
        parts[0] = part_through(s, column, row, written[RISE].coordinates, 3);
        parts[1] = part_through(s, column, row, written[FALL].coordinates, 3);
        return 2;
    }
    if (tile->kind == GRAZE_TILE_POLYGON) {
        parts[0] = part_through(s, column, row, written[id].coordinates, tile->count);
        return 1;
    }
    size_t count = tile->count ? tile->count : 1;
    for (size_t k = 0; k < count; k++) {
        const double *b = written[id].coordinates + 4 * k;
        parts[k] = part_through(s, column, row,
                                (double[]){b[0], b[1], b[2], b[1], b[2], b[3], b[0], b[3]}, 4);
    }
    return (uint32_t)count;
}

typedef struct span {
    int32_t first, last;
} span;

static span cells_near(const oracle_shape *shape, view v, bool along_x)
{
    double low = INFINITY, high = -INFINITY, margin = (double)shape->radius + 0.5;
    for (uint32_t k = 0; k < 2 * shape->count; k++) {
        oracle_vec p = shape->vertex[k / 2];
        if (k % 2) p.x += shape->motion.x, p.y += shape->motion.y;
        double a =
            along_x ? ((double)p.x - v.offset.x) * v.sign.x : ((double)p.y - v.offset.y) * v.sign.y;
        low = fmin(low, a), high = fmax(high, a);
    }
    return (span){(int32_t)floor((low - margin) / CELL), (int32_t)floor((high + margin) / CELL)};
}

long double stage_deepest(const stage *s, const oracle_shape *shape,
                          long double measure(const oracle_shape *, const oracle_shape *))
{
    long double deepest = -INFINITY;
    span columns = cells_near(shape, s->view, true), rows = cells_near(shape, s->view, false);
    for (int32_t row = rows.first; row <= rows.last; row++)
        for (int32_t column = columns.first; column <= columns.last; column++) {
            const graze_tile *tile = &s->tiles[stage_get(s, column, row)];
            oracle_shape parts[2];
            uint32_t count =
                tile->one_way || tile->trigger ? 0 : stage_parts(s, column, row, parts);
            for (uint32_t k = 0; k < count; k++)
                deepest = fmaxl(deepest, measure(shape, &parts[k]));
        }
    return deepest;
}
