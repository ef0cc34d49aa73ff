/* Sprites among other shapes: bounds, bad rows, lists, grids and entity buffers. */
#include "model.h"

enum { CROWD = 150 };

/* Copies of a few sprites and other shapes, spread out. */
static graze_shapes crowd_of(rng *random, bool whole, graze_shape rows[CROWD])
{
    for (int k = 0; k < CROWD; k++) {
        if (k < 14) {
            rows[k] = k % 2 ? random_sprite(random, 12, whole) : random_partner(random, 12, whole);
            continue;
        }
        rows[k] = rows[1 + 2 * random_below(random, 7)];
        rows[k].x0 += to_real(random_int(random, -30, 30));
        rows[k].y0 += to_real(random_int(random, -30, 30));
    }
    graze_shapes crowd = columns_of(GRAZE_MIXED, rows, CROWD);
    crowd.assets = test_assets();
    return crowd;
}

Test(containers, the_grid_loses_nothing)
{
    rng random = {12};
    for (int trial = 0; trial < 8; trial++, forget_pictures()) {
        graze_shape rows[CROWD];
        grid_search search = {SEARCH_PAIRS, crowd_of(&random, trial & 1, rows),
                              .options = {.touching = trial >> 1 & 1, .swept = trial >> 2 & 1}};
        graze_grid *grid = guarded_grid(CROWD);
        cr_assert_eq(graze_grid_build(grid, &search.held, &search.options), GRAZE_OK);
        graze_pairs expected = all_pairs(&search);
        const char *fault = judge_search(grid, &search, &expected);
        cr_assert(!fault && expected.count > 20, "trial %d: %s", trial, fault ? fault : "too few");
    }
}

Test(containers, an_entity_buffer_finds_the_same_pairs_without_allocating)
{
    rng random = {13};
    graze_shape rows[CROWD];
    grid_search search = {SEARCH_PAIRS, crowd_of(&random, false, rows), .options = {.sorted = 1}};
    graze_pairs expected = all_pairs(&search), found = guarded_pairs(expected.count);
    graze_hits hits = guarded_hits(expected.count);
    graze_entities *entities;
    cr_assert_eq(graze_entities_create(CROWD, test_assets(), &entities), GRAZE_OK);
    for (int k = 0; k < CROWD; k++)
        cr_assert_eq(graze_entities_add(entities, &rows[k], NULL), GRAZE_OK);
    size_t before = allocation_count();
    graze_status paired = graze_entities_pairs(entities, &search.options, &found);
    graze_status pushed = graze_entities_contacts(entities, &search.options, &hits);
    cr_assert(allocation_count() == before);
    cr_assert(paired == GRAZE_OK && pushed == GRAZE_OK && same_pairs(&found, &expected) &&
              hits.count == expected.count);
    graze_entities_destroy(entities);
}

Test(containers, bounds_leave_out_empty_margins)
{
    graze_shape sprite = scaled(sprite_of(picture_of("..... .#... ..#.."), false, 100, 50), -2, 1);
    graze_shapes view = graze_one(&sprite);
    view.assets = test_assets();
    graze_real box[4];
    cr_assert_eq(graze_bounds(&view, NULL, &(graze_box_columns){box, box + 1, box + 2, box + 3, 1}),
                 GRAZE_OK);
    const double wanted[] = {104, 51, 108, 53};
    for (int k = 0; k < 4; k++) cr_expect_float_eq(from_real(box[k]), wanted[k], 0.001);
}

Test(containers, bad_sprites_hit_nothing_and_are_listed)
{
    graze_shape good = sprite_of(picture_of("## ##"), false, 0, 0);
    graze_shape rows[] = {good,
                          scaled(good, 0, 1),
                          scaled(good, 1, 0),
                          sprite_of(picture_of(".. .."), false, 0, 0),
                          good,
                          good,
                          good,
                          good,
                          good};
    rows[4].asset = 99;
    uint32_t count = FIXED_POINT ? 5 : COUNT_OF(rows);
#ifndef GRAZE_FIXED
    rows[5].x0 = NAN, rows[6].x1 = rows[6].y1 = INFINITY, rows[7].sine = NAN,
    rows[8].cosine = INFINITY;
#endif
    graze_shapes all = columns_of(GRAZE_SPRITE, rows, count);
    all.assets = test_assets();
    graze_indices bad = {0};
    cr_expect_eq(graze_find_bad(&all, NULL, &bad), GRAZE_FULL);
    cr_expect_eq(bad.total, count - 1);
    graze_shape room = with_motion(box_shape(-9, -9, 9, 9), 1, 0);
    for (uint32_t k = 1; k < count; k++)
        cr_expect(!overlaps(rows[k], rows[k], true) && !overlaps(good, rows[k], true) &&
                      !contains(room, rows[k]) && !sweep_of(room, rows[k], true).outcome &&
                      area_of(rows[k], room) == 0,
                  "row %u", k);
}

Test(containers, wild_numbers_neither_crash_nor_reach_an_output)
{
    rng random = {14};
    for (int trial = 0; trial < 4000; trial++, forget_pictures()) {
        graze_shape a = random_sprite(&random, 12, trial & 1),
                    b = random_partner(&random, 12, trial & 1);
        if (trial % 3 != 0) a = random_damage(&random, a);
        if (trial % 3 != 1) b = random_damage(&random, b);
        hit_row hit = trial & 2 ? sweep_of(a, b, trial & 4) : contact_of(b, a, trial & 4);
        const graze_real out[] = {hit.t, hit.nx, hit.ny, hit.depth, hit.x, hit.y};
        for (int k = 0; k < 6; k++)
            cr_assert(!isnan(from_real(out[k])), PAIR_FORMAT, PAIR_TEXT(trial, a, b));
        cr_assert(area_of(a, b) >= 0, PAIR_FORMAT, PAIR_TEXT(trial, a, b));
        contains(a, b), contains(b, a);
        if (b.kind != GRAZE_POINT) continue;
        pixel at = first_pixel_of(a, b);
        cr_assert(at.column == -1 || is_solid(picture_in(&a), at.column, at.row));
    }
}

Test(containers, pixel_and_area_calls_pair_shapes_and_check_arguments)
{
    graze_shape sprite = sprite_of(picture_of("## ##"), false, 0, 0);
    graze_shape rows[] = {point_shape(1.5, 0.5), box_shape(1, 0, 5, 5), sprite};
    graze_shapes one = graze_one(&sprite), many = columns_of(GRAZE_MIXED, rows, 3),
                 box = graze_one(&rows[1]);
    one.assets = many.assets = test_assets();
    graze_real area[3] = {0};
    int32_t column[3], row[3];
    cr_expect_eq(graze_overlap_area(&one, &many, NULL, NULL, area, 2), GRAZE_FULL);
    cr_expect(area[0] == 0 && area[1] == to_real(2) && area[2] == 0);

    graze_pairs list = {.a = (uint32_t[]){2, 2, 1}, .b = (uint32_t[]){1, 0, 0}, .count = 3};
    cr_expect_eq(graze_first_pixel(&many, &many, &list, NULL, column, row, 3), GRAZE_OK);
    cr_expect(column[0] == -1 && column[1] == 1 && row[1] == 0 && column[2] == -1);
    cr_expect_eq(graze_first_pixel(&many, &many, &list, NULL, NULL, NULL, 0), GRAZE_FULL);
    cr_expect_eq(graze_first_pixel(&one, &many, &list, NULL, column, row, 3), GRAZE_OUT_OF_RANGE);
    cr_expect_eq(graze_first_pixel(&one, &box, NULL, NULL, column, row, 3), GRAZE_WRONG_KIND);
    cr_expect_eq(graze_first_pixel(&one, &many, NULL, NULL, column, NULL, 3), GRAZE_NULL_POINTER);
    cr_expect_eq(graze_overlap_area(&box, &one, NULL, NULL, area, 3), GRAZE_WRONG_KIND);
    cr_expect_eq(graze_overlap_area(&one, NULL, NULL, NULL, area, 3), GRAZE_NULL_POINTER);
}
