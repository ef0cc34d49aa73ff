#include "soa/search/slanted.h"

#include "kernels/verbs/bounds.h"

vec2 gz_size_of_long_query(const grid_search *search)
{
    const uint32_t kind = search->queries->kind;
    const bool moves =
        search->test.verb == VERB_SWEEP && search->queries->dx && search->queries->dy;
    vec2 size = vec2_splat(GRAZE_REAL_MAX);
    if (!search->needs_test || search->counts_candidates ||
        !(moves || kind == GRAZE_SEGMENT || kind == GRAZE_CAPSULE || kind == GRAZE_ROTATED_BOX ||
          kind == GRAZE_MIXED))
        return size;
    for (uint32_t k = 0; k < search->grid->node_count; k++) {
        const grid_node *leaf = &search->grid->nodes[k];
        if (leaf->count) size = vec2_min(pace_of(leaf, 2 * MOST_STEPS).stride, size);
    }
    return size;
}

/* Makes a long shape into one of its ends, and gives the way to the other. */
static vec2 shrink_to_end(placed_shape *shape)
{
    vec2 along = vec2_zero();
    if (shape->kind == GRAZE_SEGMENT || shape->kind == GRAZE_CAPSULE) {
        along = vec2_sub(shape->extent, shape->position);
        shape->extent = shape->position;
    } else if (shape->kind == GRAZE_ROTATED_BOX) {
        const bool lies = shape->extent.x > shape->extent.y;
        vec2 half =
            turned(lies ? (vec2){shape->extent.x, 0} : (vec2){0, shape->extent.y}, shape->turn);
        *(lies ? &shape->extent.x : &shape->extent.y) = 0;
        shape->position = vec2_sub(shape->position, half), along = vec2_add(half, half);
    }
    return along;
}

bool gz_find_spine(const placed_shape *query, bool swept, box2 bounds, moving_box *spine)
{
    enum { SLENDERNESS = 4 };
    placed_shape end = *query;
    const vec2 along = shrink_to_end(&end);
    if (swept && rough_length(query->motion) > rough_length(along))
        *spine = (moving_box){gz_padded_bounds(query, false), query->motion};
    else
        *spine = (moving_box){gz_padded_bounds(&end, swept), along};
    const vec2 size = box2_size(bounds), girth = box2_size(spine->box);
    return box2_is_valid(spine->box) && girth.x < size.x / SLENDERNESS &&
           girth.y < size.y / SLENDERNESS;
}
