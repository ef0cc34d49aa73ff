/* Every box against every other: a double loop over columns, with no branch on the result. */
#include "broad_phase.h"

static box_pair *find(void *self, box_pair *restrict out)
{
    box_scene s = **(const box_scene **)self;
    for (uint32_t i = 0; i < s.split; i++) {
        box a = box_at(&s, i);
        for (uint32_t j = s.kind == SCENE_BULLETS ? s.split : i + 1; j < s.count; j++)
            out = keep_if_overlapping(out, i, a, j, box_at(&s, j));
    }
    return out;
}

static void *create(bench *b, const box_scene *scene)
{
    const box_scene **self = bench_alloc(b, 1, sizeof(const box_scene *));
    *self = scene;
    return self;
}

const broad_phase allpairs_phase = {"allpairs", create, .find = find};
