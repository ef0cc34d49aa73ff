#include "nearest.h"

#include <math.h>

enum { SPACING = 24, BLOBS = 16, GIANTS = 10 };

const char *nearest_layout_name(nearest_layout layout)
{
    static const char *const names[NEAREST_LAYOUTS] = {
        "uniform", "clustered", "flock",   "circles", "mixed", "teams", "single", "far",
        "between", "islands",   "lattice", "spot",    "heap",  "twins", "giants", "layers"};
    return names[layout];
}

typedef struct place {
    float x, y;
} place;

static place in_square(uint64_t *seed, float side)
{
    const float x = bench_between(seed, 0, side);
    return (place){x, bench_between(seed, 0, side)};
}

static place in_a_blob(uint64_t *seed, float side)
{
    uint64_t blob = bench_fold(1, bench_random(seed) % BLOBS);
    const place centre = in_square(&blob, side);
    const float deviation = side * bench_between(&blob, 0.004F, 0.02F),
                away = deviation * sqrtf(-2 * logf(bench_between(seed, 1e-9F, 1))),
                angle = bench_between(seed, 0, 6.2831853F);
    return (place){centre.x + away * cosf(angle), centre.y + away * sinf(angle)};
}

static place place_of(nearest_layout layout, bool is_asked, uint32_t i, float side, uint64_t *seed)
{
    const uint32_t across = (uint32_t)(side / SPACING), row = i / across;
    const place anywhere = in_square(seed, side);
    switch (layout) {
    case NEAREST_CLUSTERED: return in_a_blob(seed, side);
    case NEAREST_BETWEEN: return is_asked ? anywhere : in_a_blob(seed, side);
    case NEAREST_FAR:
        return is_asked ? (place){200 * anywhere.x - 100 * side, 200 * anywhere.y - 100 * side}
                        : anywhere;
    case NEAREST_ISLANDS: return (place){anywhere.x + (float)(i % 2) * 1e4F * side, anywhere.y};
    case NEAREST_LATTICE: return (place){(float)(i % across * SPACING), (float)(row * SPACING)};
    case NEAREST_SPOT: return (place){side, side};
    case NEAREST_TWINS: return is_asked ? anywhere : (place){side / 2, side / 2};
    case NEAREST_HEAP: return in_square(seed, 2);
    default: return anywhere;
    }
}

static uint32_t kind_of(nearest_layout layout)
{
    if (layout == NEAREST_MIXED) return GRAZE_MIXED;
    const bool is_round = layout == NEAREST_CIRCLES || layout == NEAREST_HEAP ||
                          layout == NEAREST_TWINS || layout == NEAREST_GIANTS;
    return is_round ? GRAZE_CIRCLE : GRAZE_POINT;
}

static graze_shapes make_set(bench *b, nearest_layout layout, bool is_asked, uint32_t count,
                             float side)
{
    static const uint8_t mixture[] = {GRAZE_BOX, GRAZE_CIRCLE, GRAZE_CAPSULE};
    float *x0 = bench_alloc(b, 5 * (size_t)count, sizeof *x0), *y0 = x0 + count, *x1 = y0 + count,
          *y1 = x1 + count, *radius = y1 + count;
    uint8_t *kinds = bench_alloc(b, count, 1);
    uint64_t seed = 1 + is_asked;
    for (uint32_t i = 0; i < count; i++) {
        const place at = place_of(layout, is_asked, i, side, &seed), size = in_square(&seed, 12);
        x0[i] = at.x, y0[i] = at.y, x1[i] = at.x + size.x, y1[i] = at.y + size.y;
        radius[i] = bench_between(&seed, 2, 6), kinds[i] = mixture[bench_random(&seed) % 3];
        if (layout == NEAREST_TWINS) radius[i] = 4;
        if (layout == NEAREST_GIANTS && !is_asked && i < GIANTS) radius[i] = side / 8;
    }
    graze_shapes set = graze_capsules(x0, y0, x1, y1, radius, count);
    set.kind = kind_of(layout), set.kinds = kinds;
    return set;
}

static void show_one_in(bench *b, nearest_scene *scene, uint32_t so_many)
{
    uint32_t *layer = bench_alloc(b, scene->held.count, sizeof *layer),
             *mask = bench_alloc(b, scene->asked.count, sizeof *mask);
    for (uint32_t i = 0; i < scene->held.count; i++) layer[i] = i % so_many ? 1 : 2;
    for (uint32_t i = 0; i < scene->asked.count; i++) mask[i] = 2;
    scene->held.layer = layer, scene->asked.mask = mask;
}

nearest_scene nearest_scene_make(bench *b, nearest_layout layout, uint32_t count, uint32_t k)
{
    const float side = SPACING * sqrtf((float)count);
    nearest_scene scene = {.held = make_set(b, layout, false, count, side), .k = k};
    scene.is_own = layout == NEAREST_FLOCK || layout == NEAREST_LATTICE || layout == NEAREST_SPOT ||
                   layout == NEAREST_HEAP;
    scene.is_kept = layout == NEAREST_SINGLE;
    scene.asked = scene.is_own ? scene.held : make_set(b, layout, true, count, side);
    if (layout == NEAREST_TEAMS) show_one_in(b, &scene, 2);
    if (layout == NEAREST_LAYERS) show_one_in(b, &scene, 5000);
    return scene;
}

graze_gaps nearest_output(bench *b, const nearest_scene *scene)
{
    const uint32_t rows = scene->k * scene->asked.count;
    const graze_pairs pairs = bench_pairs(b, rows);
    return (graze_gaps){pairs.a, pairs.b, bench_alloc(b, rows, sizeof(float)), .capacity = rows};
}
