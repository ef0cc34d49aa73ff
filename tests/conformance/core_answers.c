/* Known answers for boxes, circles and points: cases that are easy to get wrong. */
#include "core.h"

#include <string.h>

#define R GRAZE_REAL

static const known_hit contacts[] = {
    {HERE, {BOX(0, 0, 10, 10)}, {BOX(10, 0, 20, 10)}, MISSES},
    {HERE, {BOX(0, 0, 10, 10)}, {BOX(10, 0, 20, 10)}, .touching = 1, PUSHED(0, -1, 0)},
    {HERE, {CIRCLE(5, 5, 5)}, {CIRCLE(15, 5, 5)}, MISSES},
    {HERE, {CIRCLE(5, 5, 5)}, {CIRCLE(15, 5, 5)}, .touching = 1, PUSHED(0, -1, 0)},
    {HERE, {CIRCLE(5, 5, 2)}, {CIRCLE(5, 5, 3)}, PUSHED(5, 0, 1)},
    {HERE, {BOX(20, 45, 30, 55)}, {BOX(0, 0, 100, 100)}, PUSHED(30, -1, 0)},
    {HERE, {CIRCLE(-3, 8, 6)}, {BOX(0, 0, 4, 4)}, PUSHED(1, -0.6, 0.8)},
    {HERE, {POINT(1, 2)}, {BOX(0, 0, 4, 4)}, PUSHED(1, -1, 0)},
    /* In 32 bits, the squares of these gaps would wrap. */
    {HERE, {CIRCLE(0, 0, 4)}, {CIRCLE(256, 0, 4)}, MISSES},
    {HERE, {CIRCLE(-7000, -7000, 900)}, {CIRCLE(7000, 7000, 900)}, MISSES},
    {HERE, {CIRCLE(-3000, 0, 3000)}, {CIRCLE(0, 4000, 2001)}, PUSHED(1, -0.6, -0.8)},
};

static const known_hit sweeps[] = {
    {HERE, {CIRCLE(5, 5, 5), MOVING(50, 0)}, {BOX(50, 0, 70, 20)}, HITS_AT(0.8, -1, 0)},
    {HERE, {CIRCLE(-7, 7, 5), MOVING(12, 0)}, {BOX(0, 0, 4, 4)}, HITS_AT(0.25, -0.8, 0.6)},
    {HERE, {CIRCLE(-4.5, -4.5, 5), MOVING(-15, -15)}, {BOX(0, 0, 10, 10)}, MISSES},
    {HERE, {CIRCLE(0, 0, 1), MOVING(8, 0)}, {CIRCLE(10, 0, 1), MOVING(-8, 0)}, HITS_AT(0.5, -1, 0)},
    /* A resting box slides, leaves and presses. */
    {HERE, {BOX(0, 0, 2, 2), MOVING(3, 0)}, {BOX(-10, -2, 10, 0)}, MISSES},
    {HERE, {BOX(0, 0, 2, 2), MOVING(0, 3)}, {BOX(-10, -2, 10, 0)}, MISSES},
    {HERE, {BOX(0, 0, 2, 2), MOVING(0, -3)}, {BOX(-10, -2, 10, 0)}, HITS_AT(0, 0, 1)},
    /* Rays along an edge, through a flat box, off a surface and from within. */
    {HERE, {POINT(0, 1), MOVING(8, 0.0)}, {BOX(2, 1, 6, 3)}, HITS_AT(0.25, -1, 0)},
    {HERE, {POINT(0, 1), MOVING(8, -0.0)}, {BOX(2, 1, 6, 3)}, HITS_AT(0.25, -1, 0)},
    {HERE, {POINT(0, 3), MOVING(8, 0.0)}, {BOX(2, 1, 6, 3)}, HITS_AT(0.25, -1, 0)},
    {HERE, {POINT(0, 3), MOVING(8, -0.0)}, {BOX(2, 1, 6, 3)}, HITS_AT(0.25, -1, 0)},
    {HERE, {POINT(0, 0), MOVING(10, 0)}, {BOX(4, -1, 4, 1)}, HITS_AT(0.4, -1, 0)},
    {HERE, {POINT(2, 2), MOVING(-5, 0)}, {BOX(2, 1, 6, 3)}, MISSES},
    {HERE,
     {POINT(3, 2), MOVING(8, 0)},
     {BOX(2, 1, 6, 3)},
     .outcome = GRAZE_STARTED_INSIDE,
     .depth = R(1),
     NORMAL(0, 1)},
};

static const graze_shape square = {BOX(0, 0, 64, 64)};

static void a_box_holds_its_min_edges_and_itself(trial *t)
{
    static const graze_shape held[] = {
        {POINT(0, 0)}, {POINT(63, 63)}, {BOX(0, 0, 64, 64)}, {POINT(64, 64)}, {BOX(1, 1, 65, 65)}};
    graze_shapes a = graze_one(&square);
    for (uint32_t i = 0; i < LENGTH(held); i++) {
        graze_shapes b = take_twice(t, &held[i]);
        uint32_t in_batch = 4, as_set = 4, alone = 4;
        EXPECT_OK(t, graze_contains_bits(&a, &b, NULL, &t->options, &in_batch, 1));
        b.count = 1;
        EXPECT_OK(t, graze_contains_bits(&a, &b, NULL, &t->options, &as_set, 1));
        EXPECT_OK(t, graze_shape_contains(&square, &held[i], NULL, &t->options, &alone));
        EXPECT(t, alone == (i < 3) && as_set == alone && in_batch == 3 * alone);
    }
}

static void a_box_inflates_and_empties(trial *t)
{
    graze_shapes box = graze_one(&square);
    graze_real side[4];
    graze_box_columns out = {&side[0], &side[1], &side[2], &side[3], 1};
    EXPECT_OK(t, graze_inflate(&box, R(10), R(-10), &t->options, &out));
    EXPECT(t, side[0] == R(-10) && side[1] == R(10) && side[2] == R(74) && side[3] == R(54));
    EXPECT_OK(t, graze_inflate(&box, R(-40), 0, &t->options, &out));
    EXPECT(t, side[0] == GRAZE_REAL_MAX && side[2] == -GRAZE_REAL_MAX);
}

static graze_status find_pairs(trial *t, graze_grid *grid, const graze_shapes *shapes,
                               graze_pairs *pairs)
{
    EXPECT_OK(t, graze_grid_build(grid, shapes, &t->options));
    return graze_grid_pairs(grid, &t->options, pairs);
}

static bool is_pair(const graze_pairs *pairs, uint32_t row, uint32_t a, uint32_t b)
{
    return row < pairs->count && pairs->a[row] == a && pairs->b[row] == b;
}

static void nested_boxes_pair_once(trial *t, graze_grid *grid, graze_pairs *pairs)
{
    static const graze_real low[] = {R(6), R(7)};
    static const graze_real high[] = {R(10), R(9)};
    graze_shapes boxes = graze_boxes(low, low, high, high, 2);
    for (int32_t cell = UNIT / 8; cell <= 64 * UNIT; cell *= 2) {
        t->options.cell_size = real_of_steps(cell);
        EXPECT_OK(t, find_pairs(t, grid, &boxes, pairs));
        EXPECT(t, pairs->total == 1 && is_pair(pairs, 0, 0, 1));
    }
}

static void a_large_circle_finds_both_small_ones(trial *t, graze_grid *grid, graze_pairs *pairs)
{
    static const graze_real x[] = {R(65), R(100), R(110)};
    static const graze_real y[] = {0, 0, 0};
    static const graze_real radius[] = {R(16), R(16), R(60)};
    graze_shapes circles = graze_circles(x, y, radius, 3);
    EXPECT_OK(t, find_pairs(t, grid, &circles, pairs));
    EXPECT(t, pairs->total == 2 && is_pair(pairs, 0, 0, 2) && is_pair(pairs, 1, 1, 2));
}

static void a_bad_box_hits_nothing(trial *t, graze_grid *grid, graze_pairs *pairs)
{
    graze_real low[] = {R(0), R(2), R(1)};
    graze_real high[] = {R(2), R(1), R(3)};
#ifndef GRAZE_FIXED
    const uint32_t not_a_number = 0x7FC00000;
    memcpy(&low[1], &not_a_number, sizeof low[1]);
    high[1] = low[1];
#endif
    graze_shapes boxes = graze_boxes(low, low, high, high, 3);
    EXPECT_OK(t, find_pairs(t, grid, &boxes, pairs));
    EXPECT(t, pairs->total == 1 && is_pair(pairs, 0, 0, 2));

    graze_indices bad = {.index = pairs->a, .capacity = 3};
    EXPECT_OK(t, graze_find_bad(&boxes, &t->options, &bad));
    EXPECT(t, bad.total == 1 && bad.index[0] == 1);
}

static void a_full_output_keeps_the_lowest_pairs(trial *t, graze_grid *grid, graze_pairs *pairs)
{
    graze_real *low = TAKE(t, graze_real, 13);
    graze_real *high = TAKE(t, graze_real, 13);
    for (uint32_t i = 0; i < 13; i++) high[i] = R(1);
    graze_shapes boxes = graze_boxes(low, low, high, high, 13);
    EXPECT(t, find_pairs(t, grid, &boxes, pairs) == GRAZE_FULL);
    EXPECT(t, pairs->count == 64 && pairs->total == 78);
    EXPECT(t, is_pair(pairs, 0, 0, 1) && is_pair(pairs, 63, 7, 8));
}

static void a_full_buffer_loses_nothing(trial *t)
{
    size_t size = GRAZE_ENTITIES_SIZE(2);
    graze_entities *entities = NULL;
    graze_entity first = 0;
    graze_pairs pairs = take_pairs(t, 1);
    EXPECT_OK(t, graze_entities_init(take(t, size), size, 2, NULL, &entities));
    EXPECT_OK(t, graze_entities_add(entities, &square, &first));
    EXPECT_OK(t, graze_entities_add(entities, &square, NULL));
    EXPECT(t, graze_entities_add(entities, &square, NULL) == GRAZE_NO_ROOM);
    EXPECT_OK(t, graze_entities_pairs(entities, &t->options, &pairs));
    EXPECT(t, is_pair(&pairs, 0, 0, 1));

    EXPECT_OK(t, graze_entities_remove(entities, first));
    EXPECT_OK(t, graze_entities_add(entities, &square, NULL));
    EXPECT(t, graze_entities_remove(entities, first) == GRAZE_STALE_HANDLE);
    EXPECT(t, strcmp(graze_status_message(GRAZE_NO_ROOM), graze_status_message(GRAZE_OK)) != 0);
}

static void containers_come_from_malloc(trial *t)
{
#ifdef CONFORMANCE_NO_MALLOC
    (void)t;
#else
    graze_grid *grid = NULL;
    graze_entities *entities = NULL;
    graze_shapes box = graze_one(&square);
    EXPECT_OK(t, graze_grid_create(1, &grid));
    EXPECT_OK(t, graze_grid_build(grid, &box, &t->options));
    EXPECT_OK(t, graze_entities_create(1, NULL, &entities));
    EXPECT_OK(t, graze_entities_add(entities, &square, NULL));
    graze_entities_destroy(entities);
    graze_grid_destroy(grid);
#endif
}

static void grid_answers(trial *t)
{
    static void (*const answers[])(trial *, graze_grid *, graze_pairs *) = {
        nested_boxes_pair_once, a_large_circle_finds_both_small_ones, a_bad_box_hits_nothing,
        a_full_output_keeps_the_lowest_pairs};
    graze_grid *grid = take_sorting_grid(t, 13);
    graze_pairs pairs = take_pairs(t, 64);
    t->options.sorted = 1;
    for (uint32_t i = 0; i < LENGTH(answers); i++) {
        t->options.cell_size = R(1);
        answers[i](t, grid, &pairs);
    }
}

void core_known_answers(trial *t)
{
    expect_contacts(t, contacts, LENGTH(contacts));
    expect_sweeps(t, sweeps, LENGTH(sweeps));
    a_box_holds_its_min_edges_and_itself(t);
    a_box_inflates_and_empties(t);
    a_full_buffer_loses_nothing(t);
    containers_come_from_malloc(t);
    t->memory_used = 0;
    grid_answers(t);
}
