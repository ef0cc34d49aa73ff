#include "world/mover/nearby.h"

#include "world/terrain/obstacle.h"

static void list_nearby(const terrain *self, terrain_search *search)
{
    const nearby_terrain *nearby = (const nearby_terrain *)self;
    box2 way = box_over_motion(search->region, search->motion);
    if (!vec2_below(nearby->region.min, way.min, true) ||
        !vec2_below(way.max, nearby->region.max, true)) {
        nearby->whole->list(nearby->whole, search);
        return;
    }
    for (uint32_t k = 0; k < nearby->count && search->until >= 0; k++)
        if (box2_overlap(nearby->bounds[k], way, true))
            search->visit(search, &nearby->obstacles[k]);
}

typedef struct keeping_search {
    terrain_search search;
    nearby_terrain *nearby;
} keeping_search;

static void keep_obstacle(terrain_search *search, const terrain_obstacle *obstacle)
{
    nearby_terrain *nearby = ((keeping_search *)search)->nearby;
    box2 bounds = gz_shape_bounds(&obstacle->shape);
    bounds = box2_union(bounds, box2_move(bounds, vec2_neg(obstacle_motion(obstacle))));
    if (!box2_overlap(bounds, nearby->region, true)) return;
    if (nearby->count == MOST_KEPT_OBSTACLES) {
        search->until = -unit_one();
        return;
    }
    nearby->bounds[nearby->count] = bounds;
    nearby->obstacles[nearby->count++] = *obstacle;
}

const terrain *gz_keep_nearby(nearby_terrain *nearby, const terrain *whole,
                              const terrain_actor *actor, vec2 motion)
{
    /* A map's obstacles depend on the width of the shape that asks. */
    if (actor->shape_count != 1) return whole;
    box2 bounds = box2_move(local_bounds(actor->shapes, actor->assets), actor->position);
    vec2 size = vec2_sub(bounds.max, bounds.min);
    num reach = rough_length(motion);
    if (reach > rough_length(size)) return whole;

    reach = num_add(reach, slop_times(8, slop_at(bounds, reach)));
    nearby->base = (terrain){list_nearby, whole->moves};
    nearby->whole = whole;
    nearby->region = box2_grow(bounds, vec2_splat(reach));
    nearby->count = 0;
    keeping_search keeping = {{.region = nearby->region,
                               .until = unit_one(),
                               .actor = actor,
                               .half_width = num_half(size.x),
                               .visit = keep_obstacle},
                              nearby};
    whole->list(whole, &keeping.search);
    return keeping.search.until < 0 ? whole : &nearby->base;
}
