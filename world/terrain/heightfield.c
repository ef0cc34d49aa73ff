/* A heightfield of platformer ground: upright sides, a level base and a straight surface. */
#include "world/terrain/heightfield.h"

static bool heightfield_is_y_up(const terrain_obstacle *field)
{
    return field->meets == MEETS_FEET_Y_UP;
}

/* How far y is above `level`. */
static num height_over(const terrain_obstacle *field, num y, num level)
{
    return heightfield_is_y_up(field) ? num_sub(y, level) : num_sub(level, y);
}

static num feet_of_line(box2 line, const terrain_obstacle *field)
{
    return heightfield_is_y_up(field) ? line.min.y : line.max.y;
}

static num base_of_heightfield(const terrain_obstacle *field)
{
    return heightfield_is_y_up(field) ? field->shape.position.y : field->shape.extent.y;
}

static num head_over_base(box2 line, const terrain_obstacle *field)
{
    return height_over(field, heightfield_is_y_up(field) ? line.max.y : line.min.y,
                       base_of_heightfield(field));
}

unit2 gz_heightfield_normal(const terrain_obstacle *field)
{
    if (field->floor[0] == field->floor[1]) return heightfield_up(field);
    vec2 run = {num_sub(field->shape.extent.x, field->shape.position.x),
                num_sub(field->floor[1], field->floor[0])};
    return vec2_direction(left_of(heightfield_is_y_up(field) ? run : vec2_neg(run)));
}

num gz_heightfield_sink(box2 line, const terrain_obstacle *field)
{
    num from_x0 = num_sub(line.min.x, field->shape.position.x),
        to_x1 = num_sub(field->shape.extent.x, line.min.x);
    /* From the nearer end, so that both ends are exact and a mirror image gives the same. */
    int end = to_x1 < from_x0;
    num sink = height_over(field, field->floor[end], feet_of_line(line, field));
    num along = end ? to_x1 : from_x0;
    if (!(along > 0)) return sink;
    num rise = height_over(field, field->floor[!end], field->floor[end]);
    return num_add(sink, wide_div(num_mul(rise, along),
                                  num_sub(field->shape.extent.x, field->shape.position.x)));
}

num gz_heightfield_reach(const terrain_obstacle *field, vec2 origin, unit2 way)
{
    bool upward = vec2_project(way, heightfield_up(field)) > 0;
    vec2 first = {field->shape.position.x, upward ? field->floor[0] : base_of_heightfield(field)};
    vec2 last = {field->shape.extent.x, upward ? field->floor[1] : base_of_heightfield(field)};
    return num_max(vec2_project(vec2_sub(first, origin), way),
                   vec2_project(vec2_sub(last, origin), way));
}

static bool line_is_over_heightfield(box2 line, const terrain_obstacle *field)
{
    return field->shape.position.x <= line.min.x && line.min.x <= field->shape.extent.x;
}

shape_hit gz_heightfield_contact(box2 line, const terrain_obstacle *field, bool touching)
{
    shape_hit m = no_hit();
    if (!line_is_over_heightfield(line, field)) return m;
    num sink = gz_heightfield_sink(line, field), head = head_over_base(line, field);
    m.hit = m.started_inside = num_below(0, sink, touching) && num_below(0, head, touching);
    bool from_below = head < sink;
    m.normal = from_below ? vec2_neg(heightfield_up(field)) : heightfield_up(field);
    m.depth = from_below ? head : sink;
    num y = from_below == heightfield_is_y_up(field) ? line.max.y : line.min.y;
    m.point = vec2_step((vec2){line.min.x, y}, m.normal, num_half(m.depth));
    return m;
}

/* The time for which a moving line is behind every face so far. */
typedef struct time_behind {
    unit from, to;
    unit2 normal; /* of the face that it passes last */
} time_behind;

/* `gap` is how far it starts in front of the face. */
static void pass_face(time_behind *time, unit2 normal, num gap, vec2 motion, bool touching)
{
    num closing = num_neg(vec2_project(motion, normal));
    if (closing == 0) {
        if (!num_below(gap, 0, touching)) time->to = -unit_one();
        return;
    }
    unit t = unit_ratio(gap, closing);
    if (closing < 0)
        time->to = num_min(t, time->to);
    else if (gap >= 0 && t > time->from)
        time->from = t, time->normal = normal;
}

shape_hit gz_heightfield_sweep(box2 line, vec2 motion, const terrain_obstacle *field, bool touching)
{
    unit2 up = heightfield_up(field), surface = gz_heightfield_normal(field);
    shape_hit m = gz_heightfield_contact(line, field, touching);
    if (m.hit && m.normal.y == up.y)
        m.normal = surface, m.depth = num_scale(m.depth, num_abs(surface.y));
    if (m.hit) return m;

    vec2 feet = {line.min.x, feet_of_line(line, field)};
    num over = line_is_over_heightfield(line, field)
                   ? num_scale(num_neg(gz_heightfield_sink(line, field)), num_abs(surface.y))
                   : num_neg(gz_heightfield_reach(field, feet, surface));
    time_behind time = {-unit_one(), unit_one(), up};
    pass_face(&time, surface, over, motion, touching);
    /* A shape of no height must not slip between a heightfield and the floor under it. */
    pass_face(&time, vec2_neg(up), num_neg(head_over_base(line, field)), motion,
              touching || line.min.y == line.max.y);
    pass_face(&time, direction_vector(GRAZE_MINUS_X), num_sub(field->shape.position.x, feet.x),
              motion, true);
    pass_face(&time, direction_vector(GRAZE_PLUS_X), num_sub(feet.x, field->shape.extent.x), motion,
              true);

    /* A move that ends on a side has reached the field. */
    m.hit =
        time.from >= 0 &&
        num_below(time.from, time.to, touching || (time.normal.y == 0 && time.from == unit_one()));
    m.started_inside = false;
    m.t = time.from, m.normal = time.normal, m.depth = 0;
    m.point = box2_clamp(box_of(&field->shape), vec2_add(feet, vec2_scale(motion, m.t)));
    return m;
}
