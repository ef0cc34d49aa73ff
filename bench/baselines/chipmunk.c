/* Chipmunk's cpSpaceHash, with a cell size and a table size chosen for each scene. */
#include "broad_phase.h"

#include <chipmunk/chipmunk.h>

enum { BUCKETS_A_BOX = 8 };

typedef struct chipmunk {
    const box_scene *scene;
    uint32_t first, end; /* the boxes in the moving index */
    box *boxes;          /* the objects of the indexes point here */
    cpSpatialIndex *moving;
    box_pair *out;
} chipmunk;

static cpBB bounds_of(void *object)
{
    const box *b = object;
    return cpBBNew(b->x0, b->y0, b->x1, b->y1);
}

static cpCollisionID on_candidate(void *first, void *second, cpCollisionID id, void *data)
{
    chipmunk *c = data;
    const box *a = first, *b = second;
    c->out =
        keep_if_overlapping(c->out, (uint32_t)(a - c->boxes), *a, (uint32_t)(b - c->boxes), *b);
    return id;
}

static box_pair *find(void *self, box_pair *out)
{
    chipmunk *c = self;
    c->out = out;
    for (uint32_t i = 0; i < c->end; i++) c->boxes[i] = box_at(c->scene, i);
    if (c->scene->kind != SCENE_BULLETS) {
        cpSpatialIndexReindexQuery(c->moving, on_candidate, c);
        return c->out;
    }
    cpSpatialIndexReindex(c->moving);
    for (box *bullet = c->boxes; bullet < c->boxes + c->first; bullet++)
        cpSpatialIndexQuery(c->moving, bullet, bounds_of(bullet), on_candidate, c);
    return c->out;
}

static void free_index(void *index) { cpSpatialIndexFree(index); }

static cpSpatialIndex *make_index(bench *b, box *boxes, uint32_t count, cpFloat cell,
                                  cpSpatialIndex *fixed)
{
    cpSpatialIndex *index = cpSpaceHashNew(cell, (int)count * BUCKETS_A_BOX, bounds_of, fixed);
    bench_defer(b, free_index, index);
    for (uint32_t i = 0; i < count; i++) cpSpatialIndexInsert(index, &boxes[i], i);
    return index;
}

static void *create(bench *b, const box_scene *s)
{
    static const cpFloat cell[] = {[SCENE_UNIFORM] = 24,
                                   [SCENE_CLUSTERED] = 24,
                                   [SCENE_MIXED] = 24,
                                   [SCENE_BULLETS] = 32,
                                   [SCENE_LEVEL] = 32};
    bool bullets = s->kind == SCENE_BULLETS;
    chipmunk *c = bench_alloc(b, 1, sizeof *c);
    *c = (chipmunk){s, bullets ? s->split : 0, .end = bullets ? s->count : s->split};
    c->boxes = bench_alloc(b, s->count, sizeof *c->boxes);
    for (uint32_t i = 0; i < s->count; i++) c->boxes[i] = box_at(s, i);

    cpSpatialIndex *fixed = NULL;
    if (s->kind == SCENE_LEVEL)
        fixed = make_index(b, c->boxes + c->end, s->count - c->end, 24, NULL);
    c->moving = make_index(b, c->boxes + c->first, c->end - c->first, cell[s->kind], fixed);
    return c;
}

const broad_phase chipmunk_phase = {"chipmunk", create, .find = find};
