/* A body's shapes: walking them, and putting them in the world. */
#ifndef GRAZE_STORE_SHAPES_H
#define GRAZE_STORE_SHAPES_H

#include "world/store/state.h"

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

/* A shape of a body that stands `at`: as a caller would write it, and for kernels. */
graze_shape gz_stored_shape(const body_group *group, uint32_t shape, vec2 at);
void gz_place_body_shape(placed_shape *out, const graze_world *world, const body_group *group,
                         uint32_t shape, vec2 at, vec2 motion);

/* The checks of graze_body_set_shape on the shape alone. */
graze_status gz_check_body_shape(const graze_world *world, const body_group *group,
                                 const graze_shape *shape);

/* Writes a row of the columns. */
void gz_store_shape(body_group *group, uint32_t row, const graze_shape *shape);

/* Gives a new body its slot 0, whose kind may be GRAZE_NO_SHAPE. */
void gz_begin_shapes(body_ref body, const graze_shape *shape);
void gz_remove_shapes(body_ref body);

#endif
