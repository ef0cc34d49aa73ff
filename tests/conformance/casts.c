/* Casts of boxes, circles and points. Other kinds take the same way, and differ only in their
 * sweeps and bounds, which their own parts check. */
#include "core.h"

#define CAST_KINDS GRAZE_BOX, GRAZE_CIRCLE, GRAZE_POINT

/* With one copy of each ray, or two. */
static void expect_casts(trial *t, const graze_grid *grid, uint32_t copies)
{
    static const graze_shape along_seam = {POINT(0, 0), MOVING(80, 0)};
    static const graze_shape leaving = {POINT(20, 1), MOVING(-80, 0)};
    static const uint32_t second[] = {1, 1};
    graze_shapes rays = take_twice(t, &along_seam);
    graze_hits hits = take_hits(t, 3 * copies);
    uint32_t bits = 3;
    rays.count = copies;
    EXPECT_OK(t, graze_grid_cast_all(grid, &rays, NULL, &t->options, &hits));
    EXPECT(t, hits.count == 3 * copies && hits.b[0] == 1 && hits.b[1] == 2 && hits.b[2] == 0);
    EXPECT(t, is_near(hits.t[2], GRAZE_REAL(0.75)) && is_near(hits.x[2], GRAZE_REAL(60)));
    EXPECT_OK(t, graze_grid_cast(grid, &rays, second, &t->options, &hits));
    EXPECT(t, hits.count == copies && hits.b[0] == 2 && is_near(hits.t[0], GRAZE_REAL(0.25)));
    EXPECT(t, is_near(hits.nx[0], GRAZE_REAL(-1)) && is_near(hits.ny[0], 0));
    rays = take_twice(t, &leaving);
    rays.count = copies;
    EXPECT_OK(t, graze_grid_cast_any(grid, &rays, NULL, &t->options, &bits, 1));
    EXPECT(t, bits == 0);
}

static void known_casts(trial *t)
{
    static const graze_real x0[] = {GRAZE_REAL(60), GRAZE_REAL(20), GRAZE_REAL(20)};
    static const graze_real y0[] = {GRAZE_REAL(-4), GRAZE_REAL(0), GRAZE_REAL(-4)};
    static const graze_real x1[] = {GRAZE_REAL(60), GRAZE_REAL(24), GRAZE_REAL(22)};
    static const graze_real y1[] = {GRAZE_REAL(4), GRAZE_REAL(4), GRAZE_REAL(0)};
    graze_shapes boxes = graze_boxes(x0, y0, x1, y1, 3);
    graze_grid *grid = take_sorting_grid(t, 3);
    t->options.cell_size = GRAZE_REAL(2);
    EXPECT_OK(t, graze_grid_build(grid, &boxes, &t->options));
    expect_casts(t, grid, 1);
    expect_casts(t, grid, 2);
    t->options.cell_size = 0;
}

/* Draws the targets, and then `count` casts, whose motion it multiplies by `speed`. Cast i ignores
 * target i. It tries four settings of the flags, with room for a hit a cast. */
static void hash_casts(trial *t, const recipe *of_targets, uint32_t count, int32_t speed)
{
    uint32_t words = GRAZE_BIT_WORDS(count);
    graze_shapes targets = draw_scene(t, of_targets);
    graze_shapes casts =
        draw_scene(t, &(recipe){{CAST_KINDS}, count, of_targets->side, of_targets->far});
    graze_real *dx = TAKE(t, graze_real, count), *dy = TAKE(t, graze_real, count);
    uint32_t *ignored = TAKE(t, uint32_t, count), *bits = TAKE(t, uint32_t, words);
    for (uint32_t i = 0; i < count; i++) {
        dx[i] = casts.dx[i] * (graze_real)speed, dy[i] = casts.dy[i] * (graze_real)speed;
        ignored[i] = i;
    }
    casts.dx = dx, casts.dy = dy;

    graze_grid *grid = take_sorting_grid(t, of_targets->count);
    graze_hits hits = take_hits(t, count);
    for (uint8_t flags = 0; flags < 4; flags++) {
        t->options.swept = flags & 1;
        t->options.touching = t->options.either_mask = flags >> 1;
        HASH_STATUS(t, graze_grid_build(grid, &targets, &t->options));
        HASH_STATUS(t, graze_grid_cast(grid, &casts, ignored, &t->options, &hits));
        hash_hits(t, &hits);
        HASH_STATUS(t, graze_grid_cast_all(grid, &casts, ignored, &t->options, &hits));
        hash_hits(t, &hits);
        HASH_STATUS(t, graze_grid_cast_any(grid, &casts, ignored, &t->options, bits, words));
        hash_words(t, bits, words);
    }
}

static uint32_t few_casts(const trial *t)
{
    return t->count < MOST_PAIRED ? t->count : MOST_PAIRED;
}

static void short_casts(trial *t)
{
    hash_casts(t, &(recipe){{CAST_KINDS}, t->count, roomy_side(t), 0}, few_casts(t), 1);
}

static void long_casts(trial *t)
{
    t->options.cell_size = GRAZE_REAL(3);
    hash_casts(t, &(recipe){{GRAZE_BOX}, t->count, 2 * roomy_side(t), 0}, few_casts(t), 16);
}

static void casts_on_islands(trial *t)
{
    t->options.cell_size = GRAZE_REAL(1);
    hash_casts(t, &(recipe){{CAST_KINDS}, t->count, roomy_side(t), 7000}, few_casts(t), 4);
}

/* Many casts at a few targets. */
static void swarm(trial *t)
{
    hash_casts(t, &(recipe){{CAST_KINDS}, 13, roomy_side(t), 0}, t->count, 1);
}

static const check checks[] = {
    {"short", short_casts, {0xe7d07435, 0x8c24750c}, {0xf3d0e73c, 0x80ddcfd2}},
    {"long", long_casts, {0x879a6d12, 0x069612dd}, {0x7f573435, 0x16b7e09d}},
    {"islands", casts_on_islands, {0x8b9f8602, 0x4cfbde15}, {0x6f3787db, 0x8cab49d9}},
    {"swarm", swarm, {0x83e7f9fa, 0x2fcab541}, {0x353b044f, 0x9573c641}},
};

const part casts_part = {"casts", known_casts, checks, LENGTH(checks)};
