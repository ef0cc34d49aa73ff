/* layouts/: arrangements that slow some broad phases down by orders of magnitude. */
#include "bench/baselines/plain_grid.h"
#include "pairs.h"
#include "suites.h"

#if BENCH_HAS_SCENE_READER
#include "tools/scene.h"
#endif

#include <math.h>
#include <stdlib.h>

enum { COUNT = 100000, SPOT_BULLETS = 50000, SPOT_TARGETS = 200 };

/* Where boxes go: anywhere in an area about (x, y), at `scale` times a side of 8 to 16. */
typedef struct spread {
    float x, y, width, height;
    float scale_x, scale_y;
} spread;

/* A square in which `count` boxes have about one pair each. */
static spread square_for(uint32_t count, float scale)
{
    float side = 17 * sqrtf((float)count) * scale;
    return (spread){0, 0, side, side, scale, scale};
}

/* Boxes move by up to a sixth of their thickness a frame, but stay in an area that is a line. */
static void scatter(box_scene *s, uint32_t first, uint32_t end, spread area)
{
    uint64_t seed = first + 1;
    float speed = 2 * fminf(area.scale_x, area.scale_y);
    for (uint32_t i = first; i < end; i++) {
        float x = area.x + bench_between(&seed, -0.5F, 0.5F) * area.width;
        float y = area.y + bench_between(&seed, -0.5F, 0.5F) * area.height;
        float width = bench_between(&seed, 8, 16) * area.scale_x;
        float height = bench_between(&seed, 8, 16) * area.scale_y;
        float dx = area.width > 0 ? bench_between(&seed, -speed, speed) : 0;
        float dy = area.height > 0 ? bench_between(&seed, -speed, speed) : 0;
        box_scene_place(s, i, box_around(x, y, width, height), dx, dy);
    }
}

static void row(box_scene *s) { scatter(s, 0, COUNT, (spread){0, 0, 12 * COUNT, 0, 1, 1}); }
static void column(box_scene *s) { scatter(s, 0, COUNT, (spread){0, 0, 0, 12 * COUNT, 1, 1}); }
static void uniform(box_scene *s) { scatter(s, 0, COUNT, square_for(COUNT, 1)); }

static void islands(box_scene *s)
{
    enum { ACROSS = 4, EACH = COUNT / (ACROSS * ACROSS) };
    spread island = square_for(EACH, 1);
    for (uint32_t y = 0, first = 0; y < ACROSS; y++)
        for (uint32_t x = 0; x < ACROSS; x++, first += EACH) {
            island.x = ((float)x - 1.5F) * 1e7F;
            island.y = ((float)y - 1.5F) * 1e7F;
            scatter(s, first, first + EACH, island);
        }
}

static void outliers(box_scene *s)
{
    const float far = GRAZE_RANGE - 1024;
    uniform(s);
    for (uint32_t k = 0; k < 8; k++) {
        box outlier = box_around(k & 1 ? far : -far, k & 2 ? far : -far, 256, 256);
        box_scene_place(s, k, outlier, 0, 0);
    }
}

static void giants(box_scene *s)
{
    float side = 1.1F * square_for(COUNT, 1).width;
    uniform(s);
    for (uint32_t k = 0; k < 4; k++) box_scene_place(s, k, box_around(0, 0, side, side), 1, 1);
}

static void bars_lying(box_scene *s)
{
    scatter(s, 0, COUNT, (spread){0, 0, 2e4F, 2e4F, 160, 0.08F});
}
static void bars_standing(box_scene *s)
{
    scatter(s, 0, COUNT, (spread){0, 0, 2e4F, 2e4F, 0.08F, 160});
}

static void bars_crossed(box_scene *s)
{
    scatter(s, 0, COUNT / 2, (spread){0, 0, 3e5F, 3e5F, 160, 0.08F});
    scatter(s, COUNT / 2, COUNT, (spread){0, 0, 3e5F, 3e5F, 0.08F, 160});
}

static void tiny_corner(box_scene *s)
{
    spread field = square_for(COUNT / 2, 1000), corner = square_for(COUNT / 2, 1);
    field.x = field.y = field.width / 2;
    corner.x = corner.y = corner.width / 2;
    scatter(s, 0, COUNT / 2, field);
    scatter(s, COUNT / 2, COUNT, corner);
}

static void lattice(box_scene *s)
{
    for (uint32_t y = 0, i = 0; i < COUNT; y += 16)
        for (uint32_t x = 0; x < 400 * 16; x += 16)
            box_scene_place(s, i++, box_around((float)x, (float)y, 16, 16), 3, 1);
}

static int by_min_x(const void *a, const void *b)
{
    float left = ((const box *)a)->x0, right = ((const box *)b)->x0;
    return (left > right) - (left < right);
}

/* All move alike in x, so the order holds. */
static void sorted(box_scene *s)
{
    uniform(s);
    qsort(s->home, COUNT, sizeof *s->home, by_min_x);
    for (uint32_t i = 0; i < COUNT; i++) box_scene_place(s, i, s->home[i], 1, s->dy[i]);
}

static void swap(box_scene *s, uint32_t i, uint32_t j)
{
    box home = s->home[i];
    float dx = s->dx[i], dy = s->dy[i];
    box_scene_place(s, i, s->home[j], s->dx[j], s->dy[j]);
    box_scene_place(s, j, home, dx, dy);
}

static void reversed(box_scene *s)
{
    sorted(s);
    for (uint32_t i = 0; i < COUNT / 2; i++) swap(s, i, COUNT - 1 - i);
}

static void shuffle(box_scene *s)
{
    uint64_t seed = 1;
    for (uint32_t i = 1; i < s->count; i++) swap(s, i, (uint32_t)(bench_random(&seed) % (i + 1)));
}

/* CGAL's method is indifferent to layout, so it can check the pairs of every one. */
static void measure_layout(bench *b, box_scene *s, grid_side side)
{
    enter_grid(b, &s, 1, side);
#if BENCH_HAS_CGAL
    enter_broad_phase(b, &s, 1, &cgal_phase);
#endif
    bench_measure(b);
}

typedef struct layout {
    const char *name;
    void (*arrange)(box_scene *s);
    bool in_order; /* otherwise shuffled, lest the order of making help the cache */
    bool touching;
} layout;

static void layout_case(bench *b, const bench_case *self)
{
    const layout *chosen = self->data;
    box_scene *s = box_scene_blank(b, COUNT);
    chosen->arrange(s);
    if (!chosen->in_order) shuffle(s);
    s->touching = chosen->touching;
    measure_layout(b, s, GRID_TARGETS);
}

/* The first target moves with the bullets, so that every bullet hits. */
static void spot_case(bench *b, const bench_case *self)
{
    box_scene *s = box_scene_blank(b, self->shapes);
    s->kind = SCENE_BULLETS;
    s->split = SPOT_BULLETS;
    for (uint32_t i = 0; i < s->split; i++) box_scene_place(s, i, box_around(0, 0, 4, 4), 3, 2);
    box_scene_place(s, s->split, box_around(0, 0, 30, 30), 3, 2);
    scatter(s, s->split + 1, s->count, (spread){0, 0, 1920, 1080, 2.5F, 2.5F});
    measure_layout(b, s, (grid_side)self->variant);
}

static void few_targets_case(bench *b, const bench_case *self)
{
    box_scene *s = box_scene_blank(b, self->shapes);
    s->kind = SCENE_BULLETS;
    s->split = SPOT_BULLETS;
    scatter(s, 0, s->split, (spread){0, 0, 1920, 1080, 0.5F, 0.5F});
    scatter(s, s->split, s->count, (spread){0, 0, 1920, 1080, 2.5F, 2.5F});
    enter_broad_phase(b, &s, 1, &plain_grid_phase);
    measure_layout(b, s, GRID_TARGETS);
}

#if BENCH_HAS_SCENE_READER
/* The map slides as a whole; its coordinates are integers, so its pairs stay the same. */
static void county_case(bench *b, const bench_case *self)
{
    const char *path = bench_data_path(b, "county-borders.csv");
    if (!path) return;
    scene_file file;
    scene_error error;
    if (!scene_file_read(path, &file, &error))
        bench_fail("%s:%u: %s", path, (unsigned)error.line, error.cause);
    graze_shapes map = file.shapes;
    if (map.kind != GRAZE_BOX || map.count != self->shapes)
        bench_fail("%s does not hold the %u boxes expected", path, (unsigned)self->shapes);

    box_scene *s = box_scene_blank(b, map.count);
    for (uint32_t i = 0; i < map.count; i++)
        box_scene_place(s, i, (box){map.x0[i], map.y0[i], map.x1[i], map.y1[i]}, 7, 5);
    scene_file_free(&file);
    s->touching = self->variant;
    measure_layout(b, s, GRID_TARGETS);
}
#else
static void county_case(bench *b, const bench_case *self)
{
    (void)self;
    bench_skip(b, "it needs the scene reader, which -Dtools=disabled leaves out");
}
#endif

static bench_case *add(bench_suite *suite, bench_function *function, const char *name,
                       uint32_t shapes)
{
    bench_case *added = bench_add(suite, function, "layouts/%s", name);
    added->shapes = shapes;
    bench_relate(added, BENCH_PER_ITEM, UNIFORM_CASE);
    return added;
}

void bench_layouts_cases(bench_suite *suite)
{
    enum { SPOT_SHAPES = SPOT_BULLETS + SPOT_TARGETS, COUNTY_BOXES = 36696 };
    static const layout layouts[] = {
        {"row", .arrange = row},
        {"column", .arrange = column},
        {"islands", .arrange = islands},
        {"outliers", .arrange = outliers},
        {"giants", .arrange = giants},
        {"bars-lying", .arrange = bars_lying},
        {"bars-standing", .arrange = bars_standing},
        {"bars-crossed", .arrange = bars_crossed},
        {"tiny-corner", .arrange = tiny_corner},
        {"lattice", lattice, .in_order = true},
        {"lattice-touching", lattice, .in_order = true, .touching = true},
        {"sorted", sorted, .in_order = true},
        {"reversed", reversed, .in_order = true},
    };
    for (size_t k = 0; k < sizeof layouts / sizeof *layouts; k++)
        add(suite, layout_case, layouts[k].name, COUNT)->data = &layouts[k];
    add(suite, few_targets_case, "few-targets", SPOT_SHAPES);
    add(suite, spot_case, "spot/targets-in-grid", SPOT_SHAPES)->variant = GRID_TARGETS;
    add(suite, spot_case, "spot/bullets-in-grid", SPOT_SHAPES)->variant = GRID_BULLETS;
    add(suite, county_case, "county-borders", COUNTY_BOXES);
    add(suite, county_case, "county-borders-touching", COUNTY_BOXES)->variant = true;
}
