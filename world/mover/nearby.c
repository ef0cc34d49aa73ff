#include "world/mover/nearby.h"

#include "world/mover/clearings.h"

static void list_nearby(const terrain *self, terrain_search *search)
{
    const nearby_terrain *nearby = (const nearby_terrain *)self;
    box2 way = box2_union(search->region, box2_move(search->region, search->motion));
    vec2 outside =
        vec2_max(vec2_sub(nearby->region.min, way.min), vec2_sub(way.max, nearby->region.max));
    if (search->form != nearby->form || num_max(outside.x, outside.y) > 0) {
        nearby->whole->list(nearby->whole, search);
        return;
    }
    for (uint32_t k = 0; k < nearby->count && search->until >= 0; k++) {
        const terrain_obstacle *obstacle = &nearby->obstacles[k];
        if (box2_gap(self->moves ? obstacle_way(obstacle) : obstacle->shape.bounds, way) <= 0)
            search->visit(search, obstacle);
    }
}

typedef struct keeping_search {
    terrain_search search;
    nearby_terrain *nearby;
    box2 start, clearing;
    bool is_clear, meets_start;
} keeping_search;

static void keep_obstacle(terrain_search *search, const terrain_obstacle *obstacle)
{
    keeping_search *keeping = (keeping_search *)search;
    nearby_terrain *nearby = keeping->nearby;
    box2 way = obstacle_way(obstacle);
    if (box2_gap(way, nearby->region) > 0) return;
    if (nearby->count == MOST_KEPT_OBSTACLES) {
        search->until = -unit_one();
        return;
    }
    keeping->is_clear &= box2_gap(way, keeping->clearing) > 0;
    keeping->meets_start |= box2_gap(way, keeping->start) < 0;
    nearby->base.moves |= !vec2_is_zero(obstacle_motion(obstacle));
    nearby->obstacles[nearby->count++] = *obstacle;
}

const terrain *gz_keep_nearby(nearby_terrain *nearby, const controller *character, vec2 motion)
{
    const terrain_actor *actor = &character->actor;
    const terrain *whole = character->ground;
    nearby->may_hold_start = true;
    if (actor->shape_count == 0) return NULL;
    box2 bounds = box2_move(character->bounds, actor->position);
    num reach = rough_length(motion);
    /* A map's obstacles depend on the shape that asks. */
    if (actor->shape_count > 1 || reach > rough_length(box2_size(bounds))) return whole;

    unit2 up = character->stance.up;
    nearby->base = (terrain){list_nearby, false};
    nearby->whole = whole, nearby->count = 0,
    nearby->form = (uint8_t)form_for(actor, &character->only_shape);
    nearby->region = box2_grow(bounds, vec2_splat(num_add(reach, slop_times(32, character->slop))));
    nearby->region =
        box2_union(nearby->region,
                   box2_move(nearby->region,
                             vec2_along(up, num_neg(num_min(character->options->snap, reach)))));
    keeping_search keeping = {{.region = nearby->region,
                               .until = unit_one(),
                               .actor = actor,
                               .half_width = num_half(box2_size(bounds).x),
                               .form = nearby->form,
                               .visit = keep_obstacle},
                              nearby,
                              bounds,
                              clearing_for(bounds, motion),
                              true,
                              false};
    whole->list(whole, &keeping.search);
    if (keeping.search.until < 0) return whole;

    nearby->may_hold_start = keeping.meets_start || !actor->ready || actor->platformer;
    return keeping.is_clear ? NULL : &nearby->base;
}
