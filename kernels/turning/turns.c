#include "kernels/turning/turns.h"

#include "kernels/convex/core.h"

bool gz_read_turn(vec2 given, unit2 *turn)
{
    given = turn_or_none(given);
    if (!turn_is_tame(given) || !has_direction(given)) return false;
    *turn = vec2_direction(given);
    return true;
}

/* One step of Horner's rule, on a series whose terms alternate. */
KERNEL unit series_step(unit square, unit factor, unit rest)
{
    return num_sub(UNIT_ONE, num_scale(num_scale(square, factor), rest));
}

/* Taylor's series for a quarter of the angle, whose turn is then made four times. */
unit2 gz_turn_by(unit half_angle)
{
    static const unit factors[][2] = {{UNIT_ONE / 90, UNIT_ONE / 110},
                                      {UNIT_ONE / 56, UNIT_ONE / 72},
                                      {UNIT_ONE / 30, UNIT_ONE / 42},
                                      {UNIT_ONE / 12, UNIT_ONE / 20},
                                      {UNIT_ONE / 2, UNIT_ONE / 6}};
    const unit quarter = num_half(half_angle), square = num_scale(quarter, quarter);
    unit2 turn = {UNIT_ONE, UNIT_ONE};
    for (size_t k = 0; k < sizeof factors / sizeof *factors; k++)
        turn = (unit2){series_step(square, factors[k][0], turn.x),
                       series_step(square, factors[k][1], turn.y)};
    turn.y = num_scale(turn.y, quarter);
    turn = turned_by(turn, turn);
    return turned_by(turn, turn);
}

/* Adding the sine of the error to a guess cubes that error, so four rounds take a quarter turn down
 * to rounding. */
unit gz_half_angle(unit2 turn)
{
    unit half = turn.x > 0 ? 0 : turn.y < 0 ? -GREATEST_HALF_ANGLE : GREATEST_HALF_ANGLE;
    for (int round = 0; round < 4 && !is_unturned(turn); round++)
        half = num_add(half, num_half(turn_between(gz_turn_by(half), turn).y));
    return half;
}

void gz_turn_shape(placed_shape *shape, unit2 turn)
{
    if (is_unturned(turn)) return;
    if (shape->kind == GRAZE_BOX) {
        shape->kind = GRAZE_ROTATED_BOX;
        shape->extent = vec2_half(box2_size(box_of(shape)));
        shape->position = vec2_add(shape->position, shape->extent);
    }
    shape->position = turned_by(shape->position, turn);
    if (!kind_has(shape->kind, KIND_HAS_SIZE)) shape->extent = turned_by(shape->extent, turn);
    if (kind_has(shape->kind, KIND_TURNS)) shape->turn = turned_by(shape->turn, turn);
}
