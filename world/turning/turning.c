/* Turning bodies, by hand and by their spin. */
#include "world/turning/turning.h"

#include "kernels/verbs/bounds.h"
#include "world/turning/poses.h"
#include "world/turning/surfaces.h"
#include "world/turning/swings.h"

static void store_turned_shape(body_group *group, uint32_t row, const placed_shape *from)
{
    graze_shape shape = *given_shape(group, row);
    shape.kind = from->kind;
    shape.x0 = num_clean(from->position.x), shape.y0 = num_clean(from->position.y);
    if (kind_has(shape.kind, KIND_HAS_X1))
        shape.x1 = num_clean(from->extent.x), shape.y1 = num_clean(from->extent.y);
    if (kind_has(shape.kind, KIND_TURNS))
        shape.cosine = num_clean(from->turn.x), shape.sine = num_clean(from->turn.y);
    gz_store_shape(group, row, &shape);
}

static void turn_body_shapes(graze_world *world, body_ref body)
{
    const body_turn *turn = turn_of(body);
    const body_pose whole = {body, .selector = UINT32_MAX};
    num *stray = &body.group->turns->stray;
    EACH_SHAPE(row, whole)
    {
        placed_shape shape;
        gz_place_given_shape(&shape, world, body.group, row, turn->now);
        if (is_unturned(turn->now))
            gz_store_shape(body.group, row, given_shape(body.group, row));
        else
            store_turned_shape(body.group, row, &shape);
        const num reach = vec2_length(box2_farthest(gz_padded_bounds(&shape, false)));
        *stray = num_max(arc_length(reach, turn->half_angle), *stray);
    }
    mark_moved(world, body);
}

static void turn_body_to(graze_world *world, body_ref body, unit2 now)
{
    body_turn *turn = turn_of(body);
    if (vec2_is_zero(vec2_sub(now, turn->now))) return;
    turn->now = now;
    turn->half_angle = gz_half_angle(turn_between(turn->last, now));
    if (body.group->is_static) settle_turn(turn);
    turn_body_shapes(world, body);
}

static void spin_bodies(graze_world *world, body_group *group, graze_real dt)
{
    for (body_ref body = {group, 0}; body.row < group->counts.rows; body.row++) {
        const body_turn *turn = turn_of(body);
        if (turn->spin == 0 || dt == 0 || !body_is_present(body)) continue;
        const unit half_angle =
            num_clamp(unit_ratio_of_wides(num_mul(turn->spin, dt), wide_from_num(GRAZE_REAL(2))),
                      -GREATEST_HALF_ANGLE, GREATEST_HALF_ANGLE);
        turn_body_to(world, body, vec2_direction(turned_by(turn->now, gz_turn_by(half_angle))));
    }
}

void gz_allow_turning(graze_world *world)
{
    static const turning_hooks hooks = {.turn_shapes = turn_body_shapes,
                                        .spin_bodies = spin_bodies,
                                        .side_swings = gz_side_swings,
                                        .find_pairs = gz_find_swung_pairs,
                                        .meet_bodies = gz_swing_related,
                                        .meet_tiles = gz_swing_at_tiles,
                                        .aim_obstacle = gz_aim_obstacle,
                                        .motion_under = gz_motion_under,
                                        .velocity_near = gz_velocity_near};
    if (BUILDS_CONVEX) world->turning = &hooks, world->has_turned = true;
}

static graze_status find_turning_body(const graze_world *world, graze_body handle, body_ref *body)
{
    TRY(gz_find_body(world, handle, body));
    return group_turns(body->group) ? GRAZE_OK : GRAZE_BAD_VALUE;
}

graze_status graze_body_set_turn(graze_world *world, graze_body body, graze_real cosine,
                                 graze_real sine)
{
    IN_DEFAULT_FLOAT_MODE(graze_body_set_turn(world, body, cosine, sine));
    body_ref found;
    unit2 turn;
    TRY(find_turning_body(world, body, &found));
    if (!gz_read_turn((vec2){cosine, sine}, &turn)) return GRAZE_BAD_VALUE;
    gz_allow_turning(world);
    turn_body_to(world, found, turn);
    return GRAZE_OK;
}

graze_status graze_body_set_spin(graze_world *world, graze_body body, graze_real spin)
{
    IN_DEFAULT_FLOAT_MODE(graze_body_set_spin(world, body, spin));
    body_ref found;
    TRY(find_turning_body(world, body, &found));
    if (!real_is_finite(spin)) return GRAZE_BAD_VALUE;
    gz_allow_turning(world);
    turn_of(found)->spin = spin;
    return GRAZE_OK;
}

graze_status graze_body_get_turn(const graze_world *world, graze_body body, graze_real *cosine,
                                 graze_real *sine, graze_real *spin)
{
    IN_DEFAULT_FLOAT_MODE(graze_body_get_turn(world, body, cosine, sine, spin));
    body_ref found;
    TRY(gz_find_body(world, body, &found));
    const body_turn turn =
        group_turns(found.group) ? *turn_of(found) : (body_turn){.now = unturned()};
    if (cosine) *cosine = num_clean(unit_to_num(turn.now.x));
    if (sine) *sine = num_clean(unit_to_num(turn.now.y));
    if (spin) *spin = turn.spin;
    return GRAZE_OK;
}
