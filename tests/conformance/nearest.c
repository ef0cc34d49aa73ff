/* The nearest among boxes, circles and points. Other kinds differ only in their distances and
 * bounds, which their own parts check. */
#include "core.h"

#define NEAREST_KINDS GRAZE_BOX, GRAZE_CIRCLE, GRAZE_POINT

static void known_nearest(trial *t)
{
    static const graze_real x[] = {GRAZE_REAL(5), 0, GRAZE_REAL(-4), 0};
    static const graze_real y[] = {0, GRAZE_REAL(-22), GRAZE_REAL(3), GRAZE_REAL(9)};
    static const graze_real radius[] = {GRAZE_REAL(1), GRAZE_REAL(20), GRAZE_REAL(1), 0};
    static const graze_shape origin = {POINT(0, 0)};
    const graze_shapes circles = graze_circles(x, y, radius, 4), one = graze_one(&origin);
    graze_grid *grid = take_sorting_grid(t, 4);
    graze_gaps gaps = take_gaps(t, 2);
    EXPECT_OK(t, graze_grid_build(grid, &circles, &t->options));
    EXPECT_OK(t, graze_grid_nearest(grid, &one, NULL, 2, GRAZE_REAL_MAX, &t->options, &gaps));
    EXPECT(t, gaps.count == 2 && gaps.b[0] == 1 && gaps.b[1] == 0);
    EXPECT(t, gaps.distance[0] == GRAZE_REAL(2) && is_near(gaps.bx[1], GRAZE_REAL(4)));
}

static uint32_t few_queries(const trial *t)
{
    return t->count < MOST_PAIRED ? t->count : MOST_PAIRED;
}

/* Draws the targets and then the queries, of which i ignores target i. It asks for the nearest 1 at
 * any distance, and then, swept and by either mask, for 3 within 5 units. There is room for a row a
 * query. */
static void hash_nearest(trial *t, const recipe *of_targets)
{
    const uint32_t count = few_queries(t);
    const graze_shapes targets = draw_scene(t, of_targets);
    const graze_shapes queries =
        draw_scene(t, &(recipe){{NEAREST_KINDS}, count, 2 * of_targets->side, 0});
    uint32_t *ignored = TAKE(t, uint32_t, count);
    for (uint32_t i = 0; i < count; i++) ignored[i] = i;
    graze_grid *grid = take_sorting_grid(t, of_targets->count);
    graze_gaps gaps = take_gaps(t, count);
    for (uint8_t second = 0; second < 2; second++) {
        t->options.swept = t->options.either_mask = second;
        HASH_STATUS(t, graze_grid_build(grid, &targets, &t->options));
        HASH_STATUS(t, graze_grid_nearest(grid, &queries, ignored, second ? 3 : 1,
                                          second ? GRAZE_REAL(5) : GRAZE_REAL_MAX, &t->options,
                                          &gaps));
        hash_gaps(t, &gaps);
    }
}

static void nearest_in_a_grid(trial *t)
{
    hash_nearest(t, &(recipe){{NEAREST_KINDS}, t->count, roomy_side(t), 0});
}

static void nearest_on_islands(trial *t)
{
    t->options.cell_size = GRAZE_REAL(1);
    hash_nearest(t, &(recipe){{GRAZE_BOX}, t->count, roomy_side(t), 7000});
}

/* Each point's nearest 2 among the others. */
static void flock(trial *t)
{
    const uint32_t count = few_queries(t);
    const graze_shapes points = draw_scene(t, &(recipe){{GRAZE_POINT}, count, 24, 0});
    const size_t size = graze_workspace_size(count);
    graze_workspace *workspace = NULL;
    graze_gaps gaps = take_gaps(t, 2 * count);
    EXPECT_OK(t, graze_workspace_init(take(t, size), size, count, &workspace));
    HASH_STATUS(
        t, graze_find_nearest(workspace, &points, NULL, 2, GRAZE_REAL_MAX, &t->options, &gaps));
    hash_gaps(t, &gaps);
}

static const check checks[] = {
    {"grid", nearest_in_a_grid, {0xd0222220, 0xd3281a1f}, {0x9f6013bb, 0x40ef0ae9}},
    {"islands", nearest_on_islands, {0x65c38b19, 0x14960a2f}, {0xd9ff9178, 0xf8bd5188}},
    {"flock", flock, {0x2348ae6b, 0xac637980}, {0xcf85e771, 0x575107de}},
};

const part nearest_part = {"nearest", known_nearest, checks, LENGTH(checks)};
