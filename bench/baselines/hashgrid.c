/* A hash map of cell lists, as tutorials teach: a box is listed in each cell that it covers.
 * Its lists are linked through one pool, so a frame allocates nothing. */
#include "broad_phase.h"

#include <math.h>
#include <string.h>

enum { NODES_A_BOX = 8, BUCKETS_A_BOX = 8 };

typedef struct node {
    box bounds;
    uint32_t id, cell;
    uint32_t next; /* 0 ends a list */
} node;

typedef struct cell_map {
    float per_unit;
    uint32_t bucket_bits, used, capacity;
    uint32_t *heads;
    node *nodes;
} cell_map;

typedef struct hashgrid {
    const box_scene *scene;
    cell_map moving, fixed;
} hashgrid;

static int step_of(const cell_map *map, float at) { return (int)floorf(at * map->per_unit); }
static uint32_t cell_of(int x, int y) { return ((uint32_t)y << 16) + (uint32_t)x; }
static float larger(float a, float b) { return a > b ? a : b; }

/* Neighbours in a row get neighbouring buckets, and so share cache lines. */
static uint32_t *head_of(const cell_map *map, uint32_t cell)
{
    return &map->heads[(((cell >> 16) * 0x9e3779b1U >> 8) + cell) & ((1U << map->bucket_bits) - 1)];
}

static void clear(cell_map *map)
{
    memset(map->heads, 0, sizeof *map->heads << map->bucket_bits);
    map->used = 1;
}

static void link_node(cell_map *map, uint32_t cell, uint32_t id, box a)
{
    if (map->used == map->capacity) bench_fail("hashgrid is out of nodes");
    uint32_t *head = head_of(map, cell);
    map->nodes[map->used] = (node){a, id, cell, *head};
    *head = map->used++;
}

/* A pair is reported by the cell that holds the min corner of its overlap. */
static box_pair *test_cell(const cell_map *map, uint32_t cell, uint32_t id, box a, box_pair *out)
{
    for (uint32_t at = *head_of(map, cell); at; at = map->nodes[at].next) {
        const node *n = &map->nodes[at];
        uint32_t home = cell_of(step_of(map, larger(a.x0, n->bounds.x0)),
                                step_of(map, larger(a.y0, n->bounds.y0)));
        *out = (box_pair){id, n->id};
        out += boxes_overlap(a, n->bounds) & (n->cell == cell) & (home == cell);
    }
    return out;
}

enum { TEST = 1, INSERT = 2 };

/* Tests boxes against what the map holds, or inserts them, or does both, one box at a time. */
static inline box_pair *visit(cell_map *map, const box_scene *s, uint32_t first, uint32_t end,
                              int actions, box_pair *out)
{
    cell_map local = *map;
    for (uint32_t i = first; i < end; i++) {
        box a = box_at(s, i);
        int x0 = step_of(&local, a.x0), x1 = step_of(&local, a.x1), y1 = step_of(&local, a.y1);
        for (int y = step_of(&local, a.y0); y <= y1; y++)
            for (int x = x0; x <= x1; x++) {
                if (actions & TEST) out = test_cell(&local, cell_of(x, y), i, a, out);
                if (actions & INSERT) link_node(&local, cell_of(x, y), i, a);
            }
    }
    *map = local;
    return out;
}

static box_pair *find(void *self, box_pair *out)
{
    hashgrid *h = self;
    const box_scene *s = h->scene;
    clear(&h->moving);
    if (s->kind == SCENE_BULLETS) {
        visit(&h->moving, s, s->split, s->count, INSERT, out);
        return visit(&h->moving, s, 0, s->split, TEST, out);
    }
    out = visit(&h->moving, s, 0, s->split, TEST | INSERT, out);
    return s->kind == SCENE_LEVEL ? visit(&h->fixed, s, 0, s->split, TEST, out) : out;
}

static cell_map make_map(bench *b, uint32_t count, float cell)
{
    cell_map map = {.per_unit = 1 / cell, .bucket_bits = 8, .used = 1};
    while (1U << map.bucket_bits < BUCKETS_A_BOX * count) map.bucket_bits++;
    map.capacity = NODES_A_BOX * count + 8192;
    map.heads = bench_alloc(b, (size_t)1 << map.bucket_bits, sizeof *map.heads);
    map.nodes = bench_alloc(b, map.capacity, sizeof *map.nodes);
    return map;
}

static void *create(bench *b, const box_scene *s)
{
    static const float cell[] = {[SCENE_UNIFORM] = 24,
                                 [SCENE_CLUSTERED] = 24,
                                 [SCENE_MIXED] = 24,
                                 [SCENE_BULLETS] = 48,
                                 [SCENE_LEVEL] = 48};
    hashgrid *h = bench_alloc(b, 1, sizeof *h);
    h->scene = s;
    h->moving =
        make_map(b, s->kind == SCENE_BULLETS ? s->count - s->split : s->split, cell[s->kind]);
    if (s->kind == SCENE_LEVEL) {
        h->fixed = make_map(b, s->count - s->split, 24);
        visit(&h->fixed, s, s->split, s->count, INSERT, NULL);
    }
    return h;
}

const broad_phase hashgrid_phase = {"hashgrid", create, .find = find};
