/* The speed to beat: a branch-free scalar counting-sort grid, tuned to each scene.
 *
 * It is told the world's bounds and the largest box in advance, so it is no general broad phase.
 * Grids and scenes go by value, so that the compiler knows no store can change them. */
#include "broad_phase.h"

#include <math.h>
#include <string.h>

typedef struct {
    float x0, y0, x1, y1;
    uint32_t id;
} entry;

typedef struct {
    int first, end; /* the scene's boxes that it holds */
    bool by_corner; /* a box is filed under its min corner only, else under every cell it covers */
    float origin_x, origin_y, per_unit, largest;
    uint32_t stride, buckets, wrap;
    uint32_t *starts, *keys;
    entry *entries;
} grid;

static inline entry entry_at(const box_scene *s, int i)
{
    return (entry){s->x0[i], s->y0[i], s->x1[i], s->y1[i], (uint32_t)i};
}

static inline bool overlap(entry a, entry b)
{
    return (a.x0 < b.x1) & (b.x0 < a.x1) & (a.y0 < b.y1) & (b.y0 < a.y1);
}

static inline uint32_t column(grid g, float x)
{
    return (uint32_t)(int)((x - g.origin_x) * g.per_unit);
}
static inline uint32_t row(grid g, float y)
{
    return (uint32_t)(int)((y - g.origin_y) * g.per_unit);
}
static inline uint32_t bucket(grid g, uint32_t x, uint32_t y)
{
    return (y * g.stride + x) & g.wrap;
}

static grid grid_make(bench *b, const box_scene *s, int first, int end, bool by_corner, float cell,
                      int buckets_a_box)
{
    grid g = {.first = first,
              .end = end,
              .by_corner = by_corner,
              .origin_x = INFINITY,
              .origin_y = INFINITY};
    float max_x = -INFINITY, max_y = -INFINITY;
    for (int i = 0; i < (int)s->count; i++) {
        g.origin_x = fminf(g.origin_x, s->x0[i]), max_x = fmaxf(max_x, s->x1[i]);
        g.origin_y = fminf(g.origin_y, s->y0[i]), max_y = fmaxf(max_y, s->y1[i]);
    }
    for (int i = first; i < end; i++)
        g.largest = fmaxf(g.largest, fmaxf(s->x1[i] - s->x0[i], s->y1[i] - s->y0[i]) + 0.1F);
    float drift = (s->kind == SCENE_BULLETS ? 320.0F : 60.0F) + (by_corner ? g.largest : 0);
    g.origin_x -= drift, g.origin_y -= drift;
    g.per_unit = 1 / (by_corner ? fmaxf(cell, g.largest) : cell);
    g.stride = column(g, max_x + drift) + 2;

    uint32_t most = 256;
    while (most < (uint32_t)(buckets_a_box * (end - first))) most *= 2;
    double cells = (double)g.stride * (row(g, max_y + drift) + 3);
    if (cells <= most)
        g.buckets = (uint32_t)cells, g.wrap = ~0U;
    else
        g.buckets = most, g.stride = (uint32_t)sqrt(most) | 1, g.wrap = most - 1;

    g.starts = bench_alloc(b, g.buckets + 2, sizeof *g.starts);
    g.keys = bench_alloc(b, (size_t)(end - first), sizeof *g.keys);
    g.entries = bench_alloc(b, (size_t)(end - first) * 8 + 8192, sizeof *g.entries);
    return g;
}

static void grid_build(grid g, box_scene s)
{
    uint32_t *restrict starts = g.starts, *restrict keys = g.keys;
    memset(starts, 0, (g.buckets + 2) * sizeof *starts);
    if (g.by_corner) {
        for (int i = g.first; i < g.end; i++)
            keys[i - g.first] = bucket(g, column(g, s.x0[i]), row(g, s.y0[i]));
        for (int i = 0; i < g.end - g.first; i++) starts[keys[i]]++;
    } else {
        for (int i = g.first; i < g.end; i++)
            for (uint32_t y = row(g, s.y0[i]); y <= row(g, s.y1[i]); y++)
                for (uint32_t x = column(g, s.x0[i]); x <= column(g, s.x1[i]); x++)
                    starts[bucket(g, x, y)]++;
    }
    for (uint32_t c = 0, total = 0; c < g.buckets + 2; c++) starts[c] = total += starts[c];
    for (int i = g.first; i < g.end; i++) {
        entry e = entry_at(&s, i);
        if (g.by_corner) {
            g.entries[--starts[keys[i - g.first]]] = e;
            continue;
        }
        for (uint32_t y = row(g, e.y0); y <= row(g, e.y1); y++)
            for (uint32_t x = column(g, e.x0); x <= column(g, e.x1); x++)
                g.entries[--starts[bucket(g, x, y)]] = e;
    }
}

static inline box_pair *test_entries(box_pair *restrict out, const entry *entries, entry a,
                                     uint32_t j, uint32_t end)
{
    for (; j < end; j++) {
        *out = (box_pair){a.id, entries[j].id};
        out += overlap(a, entries[j]);
    }
    return out;
}

static inline box_pair *test_buckets(box_pair *out, grid g, entry a, uint32_t first, uint32_t count)
{
    first &= g.wrap;
    if (first + count <= g.buckets)
        return test_entries(out, g.entries, a, g.starts[first], g.starts[first + count]);
    out = test_entries(out, g.entries, a, g.starts[first], g.starts[g.buckets]);
    return test_entries(out, g.entries, a, 0, g.starts[first + count - g.buckets]);
}

static box_pair *pairs_by_corner(box_pair *restrict out, grid g)
{
    for (uint32_t i = 0; i < (uint32_t)(g.end - g.first); i++) {
        entry a = g.entries[i];
        uint32_t c = bucket(g, column(g, a.x0), row(g, a.y0));
        out = test_entries(out, g.entries, a, i + 1, g.starts[c + 2]);
        if (c + 1 == g.buckets) out = test_entries(out, g.entries, a, 0, g.starts[1]);
        out = test_buckets(out, g, a, c + g.stride - 1, 3);
    }
    return out;
}

/* A pair is reported by the cell that holds the min corner of its overlap. */
static box_pair *pairs_by_cover(box_pair *restrict out, grid g)
{
    for (uint32_t c = 0; c < g.buckets; c++)
        for (uint32_t i = g.starts[c], end = g.starts[c + 1]; i + 1 < end; i++) {
            entry a = g.entries[i];
            for (uint32_t j = i + 1; j < end; j++) {
                entry b = g.entries[j];
                uint32_t home = bucket(g, column(g, a.x0 > b.x0 ? a.x0 : b.x0),
                                       row(g, a.y0 > b.y0 ? a.y0 : b.y0));
                *out = (box_pair){a.id, b.id};
                out += overlap(a, b) & (home == c);
            }
        }
    return out;
}

static box_pair *query(box_pair *restrict out, grid g, box_scene s, int first, int end)
{
    for (int i = first; i < end; i++) {
        entry a = entry_at(&s, i);
        uint32_t x0 = column(g, a.x0 - g.largest), width = column(g, a.x1) - x0 + 1;
        for (uint32_t y = row(g, a.y0 - g.largest); y <= row(g, a.y1); y++)
            out = test_buckets(out, g, a, y * g.stride + x0, width);
    }
    return out;
}

typedef struct {
    const box_scene *scene;
    grid moving, fixed;
} yardstick;

static box_pair *find(void *self, box_pair *out)
{
    const yardstick *y = self;
    box_scene s = *y->scene;
    grid moving = y->moving;
    grid_build(moving, s);
    if (s.kind == SCENE_BULLETS) return query(out, moving, s, (int)s.split, (int)s.count);
    out = moving.by_corner ? pairs_by_corner(out, moving) : pairs_by_cover(out, moving);
    return s.kind == SCENE_LEVEL ? query(out, y->fixed, s, 0, (int)s.split) : out;
}

static void *create(bench *b, const box_scene *s)
{
    static const struct {
        float cell;
        int buckets_a_box;
    } tuned[] = {[SCENE_UNIFORM] = {0, 4},
                 [SCENE_CLUSTERED] = {0, 4},
                 [SCENE_MIXED] = {32, 4},
                 [SCENE_BULLETS] = {32, 1},
                 [SCENE_LEVEL] = {96, 16}};
    yardstick *y = bench_alloc(b, 1, sizeof *y);
    y->scene = s;
    y->moving = grid_make(b, s, 0, (int)s->split, s->kind != SCENE_MIXED, tuned[s->kind].cell,
                          tuned[s->kind].buckets_a_box);
    if (s->kind == SCENE_LEVEL) {
        y->fixed = grid_make(b, s, (int)s->split, (int)s->count, true, 24, 16);
        grid_build(y->fixed, *s);
    }
    return y;
}

const broad_phase yardstick_phase = {"yardstick", create, .find = find};
