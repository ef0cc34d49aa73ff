/* Shows the scenes of graze-bench to JavaScript. Each scene has an instance to itself, so nothing
 * is freed. */
#include "bench/cases/casts/casts.h"

#include <stdlib.h>

/* For scenes.ts, which so need not know how the structs are laid out. */
uint32_t box_split(const box_scene *s);
const float *box_column(const box_scene *s, uint32_t column);
const movers *circle_set(const bullet_scene *s, bool targets);
uint32_t circle_count(const movers *set);
const float *circle_column(const movers *set, uint32_t column);

void *bench_alloc(bench *b, size_t count, size_t size)
{
    (void)b;
    void *memory = calloc(count + 1, size);
    if (!memory) __builtin_trap();
    return memory;
}

uint32_t box_split(const box_scene *s) { return s->split; }

const float *box_column(const box_scene *s, uint32_t column)
{
    const float *const columns[] = {s->x0, s->y0, s->x1, s->y1};
    return columns[column];
}

const movers *circle_set(const bullet_scene *s, bool targets)
{
    return targets ? &s->targets : &s->bullets;
}

uint32_t circle_count(const movers *set) { return set->count; }

const float *circle_column(const movers *set, uint32_t column)
{
    const float *const columns[] = {set->x, set->y, set->radius, set->dx, set->dy};
    return columns[column];
}
