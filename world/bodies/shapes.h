/* A body's shapes: walking them, and putting them in the world. */
#ifndef GRAZE_WORLD_SHAPES_H
#define GRAZE_WORLD_SHAPES_H

#include "world/bodies/state.h"

static inline uint32_t slot_of(const body_group *group, uint32_t shape)
{
    return group->shapes.tag[shape] & SLOT_BITS;
}

static inline uint32_t owner_of(const body_group *group, uint32_t shape)
{
    return shape < group->capacity ? shape : group->shapes.owner[shape];
}

static inline bool is_selected(const body_group *group, uint32_t shape, uint32_t selector)
{
    if (group->shapes.kind[shape] == GRAZE_NO_SHAPE) return false;
    if (selector == 0) return !(group->shapes.tag[shape] & SHAPE_NOT_DEFAULT);
    return selector >> slot_of(group, shape) & 1;
}

static inline uint32_t next_shape(const body_group *group, uint32_t shape)
{
    return group->shapes.next ? group->shapes.next[shape] : NO_ROW;
}

static inline uint32_t selected_from(const body_group *group, uint32_t shape, uint32_t selector)
{
    while (shape != NO_ROW && !is_selected(group, shape, selector))
        shape = next_shape(group, shape);
    return shape;
}

/* The rows of a body's selected shapes, in order of slot, ending in NO_ROW. */
static inline uint32_t first_selected(body_ref body, uint32_t selector)
{
    return selected_from(body.group, body.row, selector);
}

static inline uint32_t next_selected(const body_group *group, uint32_t shape, uint32_t selector)
{
    return selected_from(group, next_shape(group, shape), selector);
}

/* Whether x1,y1 is a place, and not a size. */
static inline bool has_two_places(uint32_t kind)
{
    return kind == GRAZE_BOX || kind == GRAZE_SEGMENT || kind == GRAZE_CAPSULE;
}

/* A shape of a body that stands `at`, with `motion` as its dx,dy. */
void gz_load_shape(const body_group *group, uint32_t shape, vec2 at, vec2 motion, graze_shape *out);

/* Padded as by graze_bounds, over the shape's motion. */
box2 gz_swept_bounds(const graze_shape *shape, const graze_assets *assets);

/* The checks of graze_body_set_shape on the shape alone. */
graze_status gz_check_body_shape(const graze_world *world, const body_group *group,
                                 const graze_shape *shape);

/* Gives a new body its slot 0, whose kind may be GRAZE_NO_SHAPE. */
void gz_begin_shapes(body_ref body, const graze_shape *shape);
void gz_remove_shapes(body_ref body);

#endif
