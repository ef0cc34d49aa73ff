/* Maps whose cells are neither square nor round numbers, and maps that are very large. */
#include "tests/tiles/stage.h"

#include <criterion/criterion.h>

typedef struct scale {
    double width, height, origin;
} scale;

/* Ids: 1 is full, 2 rises and 3 falls. */
static graze_tile_map *hill_at(scale s, uint8_t one_way)
{
    static const uint8_t cells[3][12] = {{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1},
                                         {0, 0, 0, 2, 1, 1, 1, 1, 3, 0, 0, 0},
                                         {0, 0, 0, 0, 2, 1, 1, 3, 0, 0, 0, 0}};
    graze_real w = to_real(s.width), h = to_real(s.height);
    const graze_real points[] = {0, 0, w, 0, w, h, 0, 0, w, 0, 0, h};
    const graze_real *kept = guarded_copy(points, sizeof points);
    const graze_tile tiles[] = {[1] = {GRAZE_TILE_FULL, 0, one_way, .coordinates = NULL},
                                {GRAZE_TILE_POLYGON, 3, one_way, .coordinates = kept},
                                {GRAZE_TILE_POLYGON, 3, one_way, .coordinates = kept + 6}};
    graze_tile_map_desc desc = {12,
                                3,
                                to_real(s.origin),
                                to_real(s.origin),
                                w,
                                h,
                                *cells,
                                guarded_copy(tiles, sizeof tiles),
                                .tile_count = 4};
    size_t size = graze_tile_map_size(&desc);
    graze_tile_map *map;
    cr_assert_eq(graze_tile_map_init(guarded_alloc(size), size, &desc, &map), GRAZE_OK);
    return map;
}

/* The bits of `form` choose a circle, platformer slopes and one-way tiles. */
static void walk_over_hill(scale s, uint32_t form, int steps_a_cell)
{
    double half = 0.31 * s.height, stride = s.width / steps_a_cell;
    graze_scenery scenery = {.map = hill_at(s, form & 4 ? GRAZE_PLUS_Y : GRAZE_NO_DIRECTION)};
    graze_character hero = {
        form & 1 ? circle_shape(0, 0, half) : box_shape(-half, -half, half, half),
        to_real(s.origin + s.width), to_real(s.origin + 1.5 * s.height), .dy = to_real(-s.height)};
    graze_move_options options = {
        .slopes = form >> 1 & 1, .stand_on_slopes = 1, .snap = to_real(stride)};
    for (int step = 0; step <= 10 * steps_a_cell; step++) {
        graze_move_result r;
        bool walks = graze_move(&scenery, &hero, &options, &r) == GRAZE_OK &&
                     (r.flags | GRAZE_HIT_FLOOR) == (GRAZE_ON_FLOOR | GRAZE_HIT_FLOOR) &&
                     fabs(from_real(r.x - hero.x - hero.dx)) < stride / 20;
        if (!walks) {
            cr_expect_fail("cells of %g at %g, form %u, step %d of %d: flags %u", s.width, s.origin,
                           form, step, 10 * steps_a_cell, r.flags);
            return;
        }
        hero.x = r.x, hero.y = r.y, hero.dx = to_real(stride), hero.dy = to_real(-stride / 9);
    }
}

Test(scales, a_walk_over_a_hill_never_snags)
{
    static const scale scales[] = {
        {1, 1, 0}, {0.7, 0.3, -3.3}, {0.32, 0.32, 51.7}, {21.3, 9.1, 0.1}, {333.3, 250, -2000.7}};
    if (!has_slopes()) cr_skip_test("this build has no polygons");
    for (uint32_t k = 0; k < 8 * sizeof scales / sizeof *scales; k++)
        for (int steps_a_cell = 1; steps_a_cell < 20; steps_a_cell += 3)
            walk_over_hill(scales[k / 8], k % 8, steps_a_cell);
}

/* Were each to cost the whole map, this would take hours. */
Test(scales, a_query_costs_only_the_cells_that_it_touches, .timeout = 200)
{
    enum { SIDE = 4000 };
    graze_tile_map_desc desc = {SIDE, SIDE, 0, 0, to_real(1), to_real(1), .editable = 1};
    graze_tile_map *map;
    cr_expect_leq(graze_tile_map_size(&desc), SIDE * SIDE + 256);
    cr_assert_eq(graze_tile_map_create(&desc, &map), GRAZE_OK);
    cr_assert_eq(graze_tile_map_set_ring(map, 0, 0, SIDE, SIDE, 1), GRAZE_OK);
    uint32_t floors = 0;
    for (int k = 0; k < 30000; k++) {
        graze_character hero = {box_shape(0, 0, 1, 1), to_real(2 + k % 3000), to_real(3),
                                to_real(2), .dy = to_real(-5)};
        graze_move_result r;
        graze_move(&(graze_scenery){.map = map}, &hero, NULL, &r);
        floors += r.y == to_real(1);
    }
    cr_expect_eq(floors, 30000);
    graze_tile_map_destroy(map);
}

/* It spans enough tiles to run the search out of patience. Its nearest way out is 150 down. */
Test(scales, a_long_buried_shape_is_freed_in_strides, .timeout = 200)
{
    enum { SIDE = 256 };
    if (!has_slopes()) cr_skip_test("this build has no segments");
    graze_tile_map_desc desc = {SIDE, SIDE, 0, 0, to_real(1), to_real(1), .editable = 1};
    graze_tile_map *map;
    cr_assert_eq(graze_tile_map_create(&desc, &map), GRAZE_OK);
    for (int32_t k = 0; k < SIDE * SIDE; k++) graze_tile_map_set(map, k % SIDE, k / SIDE, 1);
    graze_shape slanted = box_shape(75, 75, 180, 150);
    slanted.kind = GRAZE_SEGMENT;
    graze_shapes one = graze_one(&slanted);
    graze_real ny, depth;
    graze_hits hits = {.ny = &ny, .depth = &depth, .capacity = 1};
    cr_assert_eq(graze_tile_map_contact(map, &one, NULL, &hits), GRAZE_OK);
    cr_expect(ny == to_real(-1) && depth >= to_real(150) && depth <= to_real(1.25 * 150),
              "pushed %g by %g", from_real(ny), from_real(depth));
    graze_tile_map_destroy(map);
}
