/* The slots that hold a body's shapes. */
#include "world/store/shapes.h"

#include "kernels/shape/views.h"
#include "kernels/verbs/bounds.h"
#include "soa/grid/amend.h"
#include "world/store/turns.h"

KERNEL graze_shape stored_shape(const body_group *group, uint32_t shape, vec2 at)
{
    const local_shapes *from = &group->shapes;
    graze_shape out = {.kind = from->kind[shape],
                       .x0 = num_add(at.x, from->x0[shape]),
                       .y0 = num_add(at.y, from->y0[shape])};
    if (from->x1) out.x1 = from->x1[shape], out.y1 = from->y1[shape];
    if (kind_has(out.kind, KIND_HAS_END))
        out.x1 = num_add(at.x, out.x1), out.y1 = num_add(at.y, out.y1);
    if (from->radius) out.radius = from->radius[shape];
    if (from->asset)
        out.cosine = from->cosine[shape], out.sine = from->sine[shape],
        out.asset = from->asset[shape];
    return out;
}

graze_shape gz_stored_shape(const body_group *group, uint32_t shape, vec2 at)
{
    return stored_shape(group, shape, at);
}

void gz_place_body_shape(placed_shape *out, const graze_world *world, const body_group *group,
                         uint32_t shape, vec2 at, vec2 motion)
{
    graze_shape stored = stored_shape(group, shape, at);
    place_shape(out, &stored, world->assets);
    out->motion = motion;
}

void gz_note_changed_body(body_ref body)
{
    body_group *group = body.group;
    for (uint32_t shape = body.row; shape != NO_ROW && group->covers;
         shape = next_shape(group, shape))
        if (!gz_note_changed_shape(group->grid, shape)) group->covers = 0;
}

graze_status gz_check_body_shape(const graze_world *world, const body_group *group,
                                 const graze_shape *shape)
{
    TRY(gz_check_shape(shape, world->assets));
    if (group->kind && shape->kind != group->kind) return GRAZE_WRONG_KIND;
    if (!reals_are_finite(shape->x0, shape->y0) || !reals_are_finite(shape->x1, shape->y1) ||
        !reals_are_finite(shape->cosine, shape->sine) || !real_is_finite(shape->radius))
        return GRAZE_BAD_VALUE;
    placed_shape placed;
    place_shape(&placed, shape, world->assets);
    return box2_is_valid(gz_padded_bounds(&placed, false)) ? GRAZE_OK : GRAZE_BAD_VALUE;
}

void gz_store_shape(body_group *group, uint32_t row, const graze_shape *shape)
{
    const local_shapes *to = &group->shapes;
    to->kind[row] = (uint8_t)shape->kind;
    to->x0[row] = shape->x0, to->y0[row] = shape->y0;
    if (to->x1) to->x1[row] = shape->x1, to->y1[row] = shape->y1;
    if (to->radius) to->radius[row] = shape->radius;
    if (to->asset) {
        to->cosine[row] = shape->cosine, to->sine[row] = shape->sine;
        to->asset[row] = shape->asset;
    }
    if (shape->kind != GRAZE_NO_SHAPE) group->counts.kinds |= 1U << shape->kind;
}

static void store_given_shape(body_group *group, uint32_t row, const graze_shape *shape)
{
    gz_store_shape(group, row, shape);
    if (group_turns(group)) *given_shape(group, row) = gz_stored_shape(group, row, vec2_zero());
}

static void set_default(body_group *group, uint32_t shape, bool is_default)
{
    uint8_t *tag = &group->shapes.tag[shape];
    group->counts.special_shapes -= (*tag & SHAPE_NOT_DEFAULT) != 0;
    *tag = (uint8_t)((*tag & SLOT_BITS) | (is_default ? 0 : SHAPE_NOT_DEFAULT));
    group->counts.special_shapes += !is_default;
}

static void clear_shape(body_group *group, uint32_t shape)
{
    set_default(group, shape, true);
    group->shapes.kind[shape] = GRAZE_NO_SHAPE;
}

static void remove_shape_after(body_group *group, uint32_t before)
{
    uint32_t *next = group->shapes.next, shape = next[before];
    clear_shape(group, shape);
    next[before] = next[shape];
    next[shape] = group->counts.free_extra;
    group->counts.free_extra = shape;
}

/* Its row, or NO_ROW if the group has no extra shape left. */
static uint32_t add_shape_after(body_ref body, uint32_t before, uint32_t slot)
{
    body_group *group = body.group;
    uint32_t *next = group->shapes.next, shape = group->counts.free_extra;
    if (shape != NO_ROW)
        group->counts.free_extra = next[shape];
    else if (group->counts.extra_rows < group->extra_capacity)
        shape = group->capacity + group->counts.extra_rows++;
    else
        return NO_ROW;
    next[shape] = next[before];
    next[before] = shape;
    group->shapes.owner[shape] = body.row;
    group->shapes.tag[shape] = (uint8_t)slot;
    return shape;
}

void gz_begin_shapes(body_ref body, const graze_shape *shape)
{
    store_given_shape(body.group, body.row, shape);
    if (body.group->shapes.next) body.group->shapes.next[body.row] = NO_ROW;
}

void gz_remove_shapes(body_ref body)
{
    clear_shape(body.group, body.row);
    while (next_shape(body.group, body.row) != NO_ROW) remove_shape_after(body.group, body.row);
}

/* The body's last row whose slot is below `slot`, which is not 0. */
static uint32_t shape_before(body_ref body, uint32_t slot)
{
    uint32_t before = body.row, shape = next_shape(body.group, before);
    for (; shape != NO_ROW && slot_of(body.group, shape) < slot;
         shape = next_shape(body.group, shape))
        before = shape;
    return before;
}

static uint32_t shape_in_slot(body_ref body, uint32_t slot)
{
    return slot < GRAZE_MAX_SHAPE_SLOTS ? first_selected(body, (uint32_t)1 << slot) : NO_ROW;
}

static void empty_slot(body_ref body, uint32_t slot)
{
    if (slot == 0)
        clear_shape(body.group, body.row);
    else if (shape_in_slot(body, slot) != NO_ROW)
        remove_shape_after(body.group, shape_before(body, slot));
}

static graze_status fill_slot(body_ref body, uint32_t slot, const graze_shape *shape)
{
    uint32_t row = slot == 0 ? body.row : shape_in_slot(body, slot);
    if (row == NO_ROW) row = add_shape_after(body, shape_before(body, slot), slot);
    if (row == NO_ROW) return GRAZE_NO_ROOM;
    store_given_shape(body.group, row, shape);
    return GRAZE_OK;
}

graze_status graze_body_set_shape(graze_world *world, graze_body body, uint32_t slot,
                                  const graze_shape *shape)
{
    IN_DEFAULT_FLOAT_MODE(graze_body_set_shape(world, body, slot, shape));
    body_ref found;
    TRY(gz_find_body(world, body, &found));
    if (slot >= GRAZE_MAX_SHAPE_SLOTS) return GRAZE_OUT_OF_RANGE;
    if (shape) {
        TRY(gz_check_body_shape(world, found.group, shape));
        TRY(fill_slot(found, slot, shape));
        if (group_turns(found.group) && world->turning) world->turning->turn_shapes(world, found);
    } else {
        empty_slot(found, slot);
    }
    mark_moved(world, found);
    return GRAZE_OK;
}

graze_status graze_body_set_default(graze_world *world, graze_body body, uint32_t slot,
                                    uint32_t is_default)
{
    body_ref found;
    TRY(gz_find_body(world, body, &found));
    uint32_t shape = shape_in_slot(found, slot);
    if (shape == NO_ROW) return GRAZE_OUT_OF_RANGE;
    set_default(found.group, shape, is_default);
    mark_moved(world, found);
    return GRAZE_OK;
}

graze_status graze_body_get_shape(const graze_world *world, graze_body body, uint32_t slot,
                                  graze_shape *local, graze_shape *placed)
{
    IN_DEFAULT_FLOAT_MODE(graze_body_get_shape(world, body, slot, local, placed));
    body_ref found;
    TRY(gz_find_body(world, body, &found));
    uint32_t shape = shape_in_slot(found, slot);
    if (shape == NO_ROW) return GRAZE_OUT_OF_RANGE;
    if (local)
        *local = group_turns(found.group) ? *given_shape(found.group, shape)
                                          : gz_stored_shape(found.group, shape, vec2_zero());
    if (placed) *placed = gz_stored_shape(found.group, shape, position_of(found));
    return GRAZE_OK;
}
