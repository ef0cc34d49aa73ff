/* Making, reading and changing bodies. */
#include "world/store/ground.h"
#include "world/store/scratch.h"
#include "world/store/shapes.h"

static bool takes_mass(const body_group *group, graze_real mass)
{
    return group->has_mass && real_is_amount(mass);
}

static graze_status check_body_desc(const graze_world *world, const body_group *group,
                                    const graze_body_desc *desc)
{
    if (!desc) return GRAZE_NULL_POINTER;
    if (!RESERVED_FLAGS_ARE_ZERO(desc) || !RESERVED_IS_ZERO(desc) ||
        !reals_are_finite(desc->x, desc->y) || !reals_are_finite(desc->vx, desc->vy) ||
        (desc->mass != 0 && !takes_mass(group, desc->mass)))
        return GRAZE_BAD_VALUE;
    if (desc->shape.kind == GRAZE_NO_SHAPE) return GRAZE_OK;
    return gz_check_body_shape(world, group, &desc->shape);
}

static uint32_t take_free_row(body_group *group)
{
    uint32_t row = group->counts.free_row;
    if (row == NO_ROW) return group->counts.rows < group->capacity ? group->counts.rows++ : NO_ROW;
    group->counts.free_row = group->link[row];
    return row;
}

static void start_at(body_ref body, vec2 position)
{
    body.group->x[body.row] = position.x, body.group->y[body.row] = position.y;
    body.group->last_x[body.row] = position.x, body.group->last_y[body.row] = position.y;
    if (group_turns(body.group)) settle_turn(turn_of(body));
    leave_ground(body);
    note_crush(body, false);
}

graze_status graze_body_add(graze_world *world, uint32_t group, const graze_body_desc *desc,
                            graze_body *body)
{
    IN_DEFAULT_FLOAT_MODE(graze_body_add(world, group, desc, body));
    body_group *home;
    TRY(gz_find_group(world, group, &home));
    TRY(check_body_desc(world, home, desc));
    uint32_t row = take_free_row(home);
    if (row == NO_ROW) return GRAZE_NO_ROOM;

    body_ref made = {home, row};
    if (home->counts.bodies++ == 0) home->counts.kinds = 0;
    home->generation[row]++;
    home->user[row] = desc->user;
    home->layer[row] = desc->layer ? desc->layer : UINT32_MAX;
    home->mask[row] = ~desc->ignored_layers;
    home->active[row] = !desc->inactive;
    home->drop_through[row] = desc->drop_through != 0;
    home->flags[row] = 0;
    if (home->has_mass) masses_of(home)[row] = desc->mass;
    if (group_turns(home)) *turn_of(made) = (body_turn){.now = unturned()};
    start_at(made, (vec2){desc->x, desc->y});
    put_velocity(made, (vec2){desc->vx, desc->vy});
    gz_begin_shapes(made, &desc->shape);
    mark_body(made);
    if (history_is_chained(world)) *first_link(made) = NO_ROW;
    if (body) *body = handle_of(made);
    return GRAZE_OK;
}

static void describe_slots(body_ref body, graze_body_state *state)
{
    for (uint32_t shape = first_selected(body, UINT32_MAX); shape != NO_ROW;
         shape = next_selected(body.group, shape, UINT32_MAX)) {
        uint32_t bit = (uint32_t)1 << slot_of(body.group, shape);
        state->slots |= bit;
        if (is_selected(body.group, shape, 0)) state->default_slots |= bit;
    }
}

graze_status graze_body_get(const graze_world *world, graze_body body, graze_body_state *state)
{
    IN_DEFAULT_FLOAT_MODE(graze_body_get(world, body, state));
    body_ref found, ground;
    TRY(gz_find_body(world, body, &found));
    if (!state) return GRAZE_NULL_POINTER;
    const body_group *group = found.group;
    uint32_t row = found.row;
    vec2 last = last_position_of(found);
    *state = (graze_body_state){.user = group->user[row],
                                .x = group->x[row],
                                .y = group->y[row],
                                .last_x = last.x,
                                .last_y = last.y,
                                .vx = group->vx[row],
                                .vy = group->vy[row],
                                .layer = group->layer[row],
                                .mask = group->mask[row],
                                .active = group->active[row] != 0,
                                .drop_through = group->drop_through[row] != 0,
                                .crushed = (group->flags[row] & BODY_CRUSHED) != 0,
                                .grounded = is_grounded(found) && group->ground[row] == 0,
                                .mass = mass_of(found, 0)};
    describe_slots(found, state);
    if (!find_ground_body(world, found, &ground)) return GRAZE_OK;
    state->grounded = true;
    state->ground = group->ground[row];
    vec2 under = surface_velocity(world, ground, found);
    state->ground_vx = under.x, state->ground_vy = under.y;
    return GRAZE_OK;
}

graze_status graze_body_set_position(graze_world *world, graze_body body, graze_real x,
                                     graze_real y)
{
    IN_DEFAULT_FLOAT_MODE(graze_body_set_position(world, body, x, y));
    body_ref found;
    TRY(gz_find_body(world, body, &found));
    if (!reals_are_finite(x, y)) return GRAZE_BAD_VALUE;
    put_body_at(world, found, (vec2){x, y});
    return GRAZE_OK;
}

graze_status graze_body_teleport(graze_world *world, graze_body body, graze_real x, graze_real y)
{
    IN_DEFAULT_FLOAT_MODE(graze_body_teleport(world, body, x, y));
    body_ref found;
    TRY(gz_find_body(world, body, &found));
    if (!reals_are_finite(x, y)) return GRAZE_BAD_VALUE;
    start_at(found, (vec2){x, y});
    mark_moved(world, found);
    return GRAZE_OK;
}

graze_status graze_body_set_velocity(graze_world *world, graze_body body, graze_real vx,
                                     graze_real vy)
{
    IN_DEFAULT_FLOAT_MODE(graze_body_set_velocity(world, body, vx, vy));
    body_ref found;
    TRY(gz_find_body(world, body, &found));
    if (!reals_are_finite(vx, vy)) return GRAZE_BAD_VALUE;
    put_velocity(found, (vec2){vx, vy});
    return GRAZE_OK;
}

graze_status graze_body_set_mass(graze_world *world, graze_body body, graze_real mass)
{
    IN_DEFAULT_FLOAT_MODE(graze_body_set_mass(world, body, mass));
    body_ref found;
    TRY(gz_find_body(world, body, &found));
    if (!takes_mass(found.group, mass)) return GRAZE_BAD_VALUE;
    masses_of(found.group)[found.row] = mass;
    return GRAZE_OK;
}

graze_status graze_body_set_user(graze_world *world, graze_body body, uint64_t user)
{
    body_ref found;
    TRY(gz_find_body(world, body, &found));
    found.group->user[found.row] = user;
    return GRAZE_OK;
}

graze_status graze_body_set_layers(graze_world *world, graze_body body, uint32_t layer,
                                   uint32_t layer_mask)
{
    body_ref found;
    TRY(gz_find_body(world, body, &found));
    found.group->layer[found.row] = layer, found.group->mask[found.row] = layer_mask;
    mark_body(found);
    return GRAZE_OK;
}

graze_status graze_body_set_drop_through(graze_world *world, graze_body body, uint32_t drop_through)
{
    body_ref found;
    TRY(gz_find_body(world, body, &found));
    found.group->drop_through[found.row] = drop_through != 0;
    return GRAZE_OK;
}

graze_status graze_group_columns(graze_world *world, uint32_t group, graze_body_columns *columns)
{
    body_group *from;
    TRY(gz_find_group(world, group, &from));
    if (!columns) return GRAZE_NULL_POINTER;
    from->is_lent = true;
    /* Turned shapes are made afresh from those given, so a write to them would be lost. */
    const local_shapes shapes = group_turns(from) ? (local_shapes){0} : from->shapes;
    *columns = (graze_body_columns){.x = from->x,
                                    .y = from->y,
                                    .last_x = from->last_x,
                                    .last_y = from->last_y,
                                    .vx = from->vx,
                                    .vy = from->vy,
                                    .user = from->user,
                                    .layer = from->layer,
                                    .mask = from->mask,
                                    .active = from->active,
                                    .drop_through = from->drop_through,
                                    .x0 = shapes.x0,
                                    .y0 = shapes.y0,
                                    .x1 = shapes.x1,
                                    .y1 = shapes.y1,
                                    .radius = shapes.radius,
                                    .cosine = shapes.cosine,
                                    .sine = shapes.sine,
                                    .asset = shapes.asset,
                                    .generation = from->generation,
                                    .mass = masses_of(from),
                                    .count = from->counts.rows,
                                    .bodies = from->counts.bodies};
    return GRAZE_OK;
}

graze_status graze_group_refresh(graze_world *world, uint32_t group)
{
    body_group *written;
    TRY(gz_find_group(world, group, &written));
    mark_group(written), world->disturbed = true;
    return GRAZE_OK;
}

graze_status graze_group_at(const graze_world *world, uint32_t group, uint32_t row,
                            graze_body *body)
{
    body_group *home;
    TRY(gz_find_group(world, group, &home));
    if (!body) return GRAZE_NULL_POINTER;
    if (row >= home->counts.rows || !row_is_alive(home, row)) return GRAZE_OUT_OF_RANGE;
    *body = handle_of((body_ref){home, row});
    return GRAZE_OK;
}
