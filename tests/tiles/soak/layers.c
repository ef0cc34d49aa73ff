/* The cut does not show: one level, written in other ways, moves characters alike. */
#include "tests/tiles/soak/soak.h"

#include <criterion/criterion.h>
#include <graze/body_mover.h>
#include <string.h>

enum { LAYERS = 3, FIRST_WIDE_ID = 300 };

/* The same tiles with wide ids. A stair is two links, and one slope is another's mirror image. */
static const graze_tile *wide_table(const stage *s)
{
    const size_t bytes = (FIRST_WIDE_ID + TILE_IDS) * sizeof(graze_tile);
    graze_tile *tiles = memset(guarded_alloc(bytes), 0, bytes), *own = tiles + FIRST_WIDE_ID;
    memcpy(own, s->tiles, sizeof s->tiles);
    own[STAIR].count = 1;
    graze_tile second = own[STAIR];
    second.coordinates += 4;
    own[STAIR].more = guarded_copy(&second, sizeof second);
    return tiles;
}

/* Each layer has its own width of cells, and begins `layer` cells before the level does. */
static graze_tile_map *layer_of(const stage *s, uint32_t layer, uint64_t seed, point corner)
{
    const uint32_t columns = (uint32_t)s->columns, rows = (uint32_t)s->rows;
    graze_tile_map_desc desc = {columns + layer,
                                rows + layer,
                                to_real(corner.x - CELL * layer),
                                to_real(corner.y - CELL * layer),
                                to_real(CELL),
                                to_real(CELL),
                                .tiles = layer ? wide_table(s) : s->tiles,
                                .tile_count = layer ? FIRST_WIDE_ID + TILE_IDS : TILE_IDS,
                                .editable = 1,
                                .cell_bits = (uint8_t)(8 << layer)};
    const size_t size = graze_tile_map_size(&desc);
    graze_tile_map *map;
    cr_assert_eq(graze_tile_map_init(guarded_alloc(size), size, &desc, &map), GRAZE_OK);
    rng dealer = {seed};
    for (uint32_t cell = 0, id; cell < columns * rows; cell++) {
        const int32_t column = (int32_t)(cell % columns), row = (int32_t)(cell / columns);
        graze_tile_map_get(s->map, column, row, &id);
        if (random_below(&dealer, LAYERS) != layer || id == AIR) continue;
        if (layer == 2 && id == FALL) id = RISE | GRAZE_FLIP_X;
        graze_tile_map_set(map, column + (int32_t)layer, row + (int32_t)layer,
                           layer ? id + FIRST_WIDE_ID : id);
    }
    return map;
}

typedef struct cut_level {
    const stage *stage;
    graze_tile_map *maps[LAYERS];
    graze_scenery layers[LAYERS];
} cut_level;

static void cut_up(cut_level *cut, const stage *s, uint64_t seed)
{
    const point a = point_in(s->view, 0, 0),
                b = point_in(s->view, CELL * s->columns, CELL * s->rows);
    cut->stage = s;
    for (uint32_t k = 0; k < LAYERS; k++) {
        cut->maps[k] = layer_of(s, k, seed, (point){fmin(a.x, b.x), fmin(a.y, b.y)});
        cut->layers[k] =
            (graze_scenery){cut->maps[k], .more = k + 1 < LAYERS ? &cut->layers[k + 1] : NULL};
    }
}

static bool ends_alike(view v, const graze_move_result *a, const graze_move_result *b)
{
    return hypot(from_real(a->x) - from_real(b->x), from_real(a->y) - from_real(b->y)) <
               4 * view_tolerance(v) &&
           (a->flags & GRAZE_ON_FLOOR) == (b->flags & GRAZE_ON_FLOOR);
}

static graze_character walker_in(view v, uint32_t kind, double x, double y)
{
    const point start = point_in(v, x, y);
    return (graze_character){kind % 2 ? circle_shape(0, 0, 6) : box_shape(-5, -12, 5, 12),
                             .x = to_real(start.x), .y = to_real(start.y)};
}

Test(layers, are_one_surface_to_the_mover)
{
    rng random = {1};
    for (uint32_t round = 0; round < VIEWS * repeats(); round++) {
        const size_t mark = guarded_mark();
        const view v = view_at(round % VIEWS);
        cut_level cut;
        cut_up(&cut, level_of_everything(&random, v).stage, round);
        for (uint32_t run = 0; run < 16; run++) {
            const graze_move_options options = {
                .slopes = run % 4 != 0, .snap = to_real(4), .up = direction_in(v, GRAZE_PLUS_Y)};
            graze_character who = walker_in(v, run / 4, random_between(&random, 40, 1400), 300);
            for (uint32_t step = 0; step < 300; step++) {
                const point wish = vector_in(v, step / 100 % 2 ? -2.3 : 1.7, step < 40 ? -6 : -0.9);
                who.dx = to_real(wish.x), who.dy = to_real(wish.y);
                graze_move_result whole, parted;
                graze_move(&(graze_scenery){.map = cut.stage->map}, &who, &options, &whole);
                graze_move(cut.layers, &who, &options, &parted);
                if (!(whole.flags & GRAZE_FREED) && !ends_alike(v, &whole, &parted))
                    cr_assert_fail("round %u, run %u, step %u: %s", round, run, step,
                                   stage_around(cut.stage, who.x, who.y).text);
                who.x = whole.x, who.y = whole.y;
            }
        }
        guarded_release(mark);
    }
}

static related_body relate_to_layers(const cut_level *cut, const graze_character *who,
                                     const graze_relationship_desc *rules, uint32_t layers)
{
    const graze_world_desc desc = {&(graze_group_desc){.bodies = 1}, .group_count = 1,
                                   .relationships = LAYERS, .pairs = 16, .up = GRAZE_PLUS_Y};
    const size_t size = graze_world_size(&desc);
    related_body made;
    cr_assert_eq(graze_world_init(guarded_alloc(size), size, &desc, &made.world), GRAZE_OK);
    for (uint32_t k = 0; k < layers; k++) {
        graze_relationship_desc with_map = *rules;
        with_map.map = layers == 1 ? cut->stage->map : cut->maps[k];
        cr_assert_eq(graze_relationship_add(made.world, &with_map, NULL), GRAZE_OK);
    }
    graze_body_add(made.world, 0, &(graze_body_desc){who->shape, .x = who->x, .y = who->y},
                   &made.body);
    return made;
}

Test(layers, and_to_a_world)
{
    enum { PUSHED, SWEPT, MOVED, AS_A_CLOUD, WAYS };
    rng random = {2};
    const view v = view_at(0);
    for (uint32_t round = 0; round < 2 * WAYS * repeats(); round++) {
        const size_t mark = guarded_mark();
        const uint32_t way = round % WAYS;
        cut_level cut;
        cut_up(&cut, level_of_hills(&random, v).stage, round);
        const graze_relationship_desc rules = {.response.kind = GRAZE_BOUNCE_FIRST,
                                               .swept = way == SWEPT,
                                               .one_way = way == AS_A_CLOUD ? GRAZE_PLUS_Y : 0,
                                               .slopes = GRAZE_SLOPES_PLATFORMER,
                                               .snap = to_real(4)};
        graze_character who = walker_in(v, 0, 40, 140);
        who.dx = to_real(1.7), who.dy = to_real(-0.9);
        const related_body bodies[] = {relate_to_layers(&cut, &who, &rules, 1),
                                       relate_to_layers(&cut, &who, &rules, LAYERS)};
        graze_move_result ends[2];
        for (uint32_t step = 0; step < 700; step++) {
            for (int k = 0; k < 2; k++)
                if (way == MOVED)
                    graze_body_move(bodies[k].world, bodies[k].body, who.dx, who.dy, NULL,
                                    &ends[k]);
                else
                    ends[k] = step_related(bodies[k], &who);
            if (!ends_alike(view_at(4), &ends[0], &ends[1]))
                cr_assert_fail("round %u, step %u: %g,%g, not %g,%g, in %s", round, step,
                               from_real(ends[1].x), from_real(ends[1].y), from_real(ends[0].x),
                               from_real(ends[0].y),
                               stage_around(cut.stage, ends[0].x, ends[0].y).text);
        }
        cr_expect_gt(ends[1].x, to_real(800), "round %u", round);
        guarded_release(mark);
    }
}
