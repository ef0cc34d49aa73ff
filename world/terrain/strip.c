/* A strip of platformer ground: upright sides, a level base and a straight surface. */
#include "world/terrain/piece.h"

static bool strip_is_y_up(const terrain_piece *strip) { return strip->meets == MEETS_FEET_Y_UP; }

/* How far y is above `level`. */
static num height_over(const terrain_piece *strip, num y, num level)
{
    return strip_is_y_up(strip) ? num_sub(y, level) : num_sub(level, y);
}

static num feet_of_line(box2 line, const terrain_piece *strip)
{
    return strip_is_y_up(strip) ? line.min.y : line.max.y;
}

static num base_of_strip(const terrain_piece *strip)
{
    return strip_is_y_up(strip) ? strip->shape.y0 : strip->shape.y1;
}

static num head_over_base(box2 line, const terrain_piece *strip)
{
    return height_over(strip, strip_is_y_up(strip) ? line.max.y : line.min.y, base_of_strip(strip));
}

unit2 gz_strip_normal(const terrain_piece *strip)
{
    if (strip->floor[0] == strip->floor[1]) return strip_up(strip);
    vec2 run = {num_sub(strip->shape.x1, strip->shape.x0),
                num_sub(strip->floor[1], strip->floor[0])};
    return vec2_direction(left_of(strip_is_y_up(strip) ? run : vec2_neg(run)));
}

num gz_strip_sink(box2 line, const terrain_piece *strip)
{
    num from_x0 = num_sub(line.min.x, strip->shape.x0),
        to_x1 = num_sub(strip->shape.x1, line.min.x);
    /* From the nearer end, so that both ends are exact and a mirror image gives the same. */
    int end = to_x1 < from_x0;
    num sink = height_over(strip, strip->floor[end], feet_of_line(line, strip));
    num along = end ? to_x1 : from_x0;
    if (!(along > 0)) return sink;
    num rise = height_over(strip, strip->floor[!end], strip->floor[end]);
    return num_add(sink, wide_div(num_mul(rise, along), num_sub(strip->shape.x1, strip->shape.x0)));
}

num gz_strip_reach(const terrain_piece *strip, vec2 origin, unit2 way)
{
    bool upward = vec2_project(way, strip_up(strip)) > 0;
    vec2 first = {strip->shape.x0, upward ? strip->floor[0] : base_of_strip(strip)};
    vec2 last = {strip->shape.x1, upward ? strip->floor[1] : base_of_strip(strip)};
    return num_max(vec2_project(vec2_sub(first, origin), way),
                   vec2_project(vec2_sub(last, origin), way));
}

static bool line_is_over_strip(box2 line, const terrain_piece *strip)
{
    return strip->shape.x0 <= line.min.x && line.min.x <= strip->shape.x1;
}

meeting gz_strip_contact(box2 line, const terrain_piece *strip, bool touching)
{
    meeting m = meeting_none();
    if (!line_is_over_strip(line, strip)) return m;
    num sink = gz_strip_sink(line, strip), head = head_over_base(line, strip);
    m.hit = m.started_inside = num_below(0, sink, touching) && num_below(0, head, touching);
    bool from_below = head < sink;
    m.normal = from_below ? vec2_neg(strip_up(strip)) : strip_up(strip);
    m.depth = from_below ? head : sink;
    num y = from_below == strip_is_y_up(strip) ? line.max.y : line.min.y;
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

meeting gz_strip_sweep(box2 line, vec2 motion, const terrain_piece *strip, bool touching)
{
    unit2 up = strip_up(strip), surface = gz_strip_normal(strip);
    meeting m = gz_strip_contact(line, strip, touching);
    if (m.hit && m.normal.y == up.y)
        m.normal = surface, m.depth = num_scale(m.depth, num_abs(surface.y));
    if (m.hit) return m;

    vec2 feet = {line.min.x, feet_of_line(line, strip)};
    num over = line_is_over_strip(line, strip)
                   ? num_scale(num_neg(gz_strip_sink(line, strip)), num_abs(surface.y))
                   : num_neg(gz_strip_reach(strip, feet, surface));
    time_behind time = {-unit_one(), unit_one(), up};
    pass_face(&time, surface, over, motion, touching);
    /* A shape of no height must not slip between a strip and the floor under it. */
    pass_face(&time, vec2_neg(up), num_neg(head_over_base(line, strip)), motion,
              touching || line.min.y == line.max.y);
    pass_face(&time, direction_vector(GRAZE_MINUS_X), num_sub(strip->shape.x0, feet.x), motion,
              true);
    pass_face(&time, direction_vector(GRAZE_PLUS_X), num_sub(feet.x, strip->shape.x1), motion,
              true);

    /* A move that ends on a side has reached the strip. */
    m.hit =
        time.from >= 0 &&
        num_below(time.from, time.to, touching || (time.normal.y == 0 && time.from == unit_one()));
    m.started_inside = false;
    m.t = time.from, m.normal = time.normal, m.depth = 0;
    m.point = box2_clamp(box_of_shape(&strip->shape), vec2_add(feet, vec2_scale(motion, m.t)));
    return m;
}
