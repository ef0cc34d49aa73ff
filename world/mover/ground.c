/* What a character stands on, and keeping it there. */
#include "world/mover/ledges.h"

/* The floors under it that move alike. */
typedef struct footing {
    num width;  /* that they bear in all, */
    num widest; /* and that this one does */
    terrain_hit floor;
} footing;

/* The reach is in slops. It is long for the sake of steep sides, which are far below though near.
 */
enum { MOST_FOOTINGS = 3, GROUND_REACH = 16 };

typedef struct ground_cast {
    terrain_cast cast; /* its first hit is the most level of the surfaces that are no floor */
    const stance *stance;
    uint32_t count;
    footing footings[MOST_FOOTINGS];
} ground_cast;

static unit levelness(const stance *body, const terrain_hit *hit)
{
    return vec2_project(hit->at.normal, body->up);
}

static bool is_near_side(const terrain_cast *cast, const terrain_hit *hit)
{
    num gap = num_scale(num_neg(vec2_project(cast->motion, hit->at.normal)), hit->at.t);
    return gap <= num_half(num_half(rough_length(cast->motion)));
}

static void note_footing(terrain_cast *cast, const terrain_hit *hit, box2 shared)
{
    ground_cast *down = (ground_cast *)cast;
    const stance *body = down->stance;
    if (!is_floor_for(body, hit->at.normal)) {
        if (levelness(body, hit) > levelness(body, &cast->first) && is_near_side(cast, hit))
            cast->first = *hit;
        return;
    }
    if (hit->at.t > unit_from_num(GRAZE_REAL(3.0 / GROUND_REACH))) return;
    num width = num_max(vec2_project(box2_size(shared), vec2_abs(left_of(body->up))), 0);
    footing *alike = down->footings, *end = alike + down->count;
    while (alike < end && !vec2_is_zero(vec2_sub(alike->floor.motion, hit->motion))) alike++;
    if (alike == end) {
        if (down->count < MOST_FOOTINGS)
            down->footings[down->count++] = (footing){width, width, *hit};
        return;
    }
    alike->width = num_add(alike->width, width);
    unit gain = num_sub(levelness(body, hit), levelness(body, &alike->floor));
    if (gain > 0 || (gain == 0 && width > alike->widest))
        alike->widest = width, alike->floor = *hit;
}

/* In a tie the slower bears it; and of two as fast, the one that goes to the positive side. */
static bool bears_more(const footing *one, const footing *other, num slop)
{
    num lead = num_sub(one->width, other->width);
    if (num_abs(lead) > slop) return lead > 0;
    vec2 a = one->floor.motion, b = other->floor.motion;
    if (rough_length(a) != rough_length(b)) return rough_length(a) < rough_length(b);
    return a.y != b.y ? a.y > b.y : a.x > b.x;
}

/* It is held up if something across from a steep side keeps it from sliding down that. */
static bool is_wedged(const controller *self, terrain_cast *cast, terrain_hit *floor)
{
    const terrain_hit side = cast->first;
    unit2 level = left_of(self->stance.up), steep = side.at.normal;
    bool faces_left = vec2_project(steep, level) > 0;
    cast->motion = vec2_along(faces_left ? left_of(steep) : right_of(steep),
                              slop_times(GROUND_REACH, self->slop));
    cast->each = NULL;
    if (!gz_terrain_cast(self->ground, &self->actor, cast) || !is_near_side(cast, &cast->first))
        return false;
    unit2 other = cast->first.at.normal;
    if (is_floor_for(&self->stance, other)) return *floor = cast->first, true;
    vec2 sum = vec2_add(vec2_half(steep), vec2_half(other));
    if ((vec2_project(other, level) > 0) == faces_left || !has_direction(sum)) return false;
    *floor = rough_length(cast->first.motion) < rough_length(side.motion) ? cast->first : side;
    floor->at.normal = vec2_direction(sum);
    return true;
}

bool gz_controller_floor(const controller *self, vec2 position, unit to_come, terrain_hit *floor)
{
    ground_cast down;
    down.cast =
        (terrain_cast){.position = position,
                       .motion = vec2_along(self->stance.up, slop_times(-GROUND_REACH, self->slop)),
                       .to_come = to_come,
                       .at_once = true,
                       .sliding = true,
                       .each = note_footing};
    down.stance = &self->stance, down.count = 0;
    gz_terrain_cast(self->ground, &self->actor, &down.cast);
    if (down.count == 0) {
        if (!down.cast.first.at.hit) return false;
        if (!gz_bears_character(self, position, to_come, &down.cast.first))
            return is_wedged(self, &down.cast, floor);
        return *floor = down.cast.first, true;
    }
    const footing *best = down.footings;
    for (uint32_t k = 1; k < down.count; k++)
        if (bears_more(&down.footings[k], best, self->slop)) best = &down.footings[k];
    *floor = best->floor;
    return true;
}

static bool cast_at_end(const controller *self, vec2 position, vec2 motion, terrain_cast *cast)
{
    return gz_controller_cast(self, position, motion, 0, cast);
}

/* It came down no more steeply than a floor can, and on the way back there is a floor to climb
 * rather than the wall of a ledge. */
static bool came_down_slope(const controller *self, vec2 from, vec2 landing)
{
    unit2 up = self->stance.up, level = left_of(up);
    num drop = vec2_project(vec2_sub(from, landing), up);
    num run = vec2_project(vec2_sub(from, landing), level), margin = slop_times(2, self->slop);
    if (drop <= margin) return true;
    vec2 descent = {num_add(num_abs(run), margin), num_sub(drop, margin)};
    if (vec2_direction(descent).x < self->stance.floor_cosine) return false;
    terrain_cast back;
    return cast_at_end(self, landing, vec2_along(level, run < 0 ? num_neg(descent.x) : descent.x),
                       &back) &&
           is_floor_for(&self->stance, back.first.at.normal);
}

static bool slopes_down(const controller *self, unit2 normal, unit2 onward)
{
    return is_floor_for(&self->stance, normal) &&
           vec2_project(normal, onward) > unit_from_num(GRAZE_REAL(1.0 / 256));
}

/* Whether a floor sloped down its way. A round shape on the edge of a flat ledge has
 * such a normal too, so a point is dropped just behind the contact. */
OWN_FRAME bool left_a_slope(const controller *self, const terrain_hit *floor, unit2 onward)
{
    if (!slopes_down(self, floor->at.normal, onward)) return false;
    num back = slop_times(16, self->slop), height = slop_times(4, back);
    vec2 above =
        vec2_step(vec2_step(floor->at.point, onward, num_neg(back)), self->stance.up, height);
    terrain_cast drop;
    return gz_controller_ray(self, above, vec2_along(self->stance.up, slop_times(-2, height)), 0,
                             &drop) &&
           slopes_down(self, drop.first.at.normal, onward);
}

static bool drop_by(const controller *self, vec2 position, num reach, terrain_cast *drop)
{
    if (!cast_at_end(self, position, vec2_along(self->stance.up, num_neg(reach)), drop))
        return false;
#ifdef GRAZE_FIXED
    /* A long sweep can stop short by more than a slop. */
    terrain_cast rest;
    if (cast_at_end(self, drop->flush, vec2_along(self->stance.up, num_neg(result_error(reach))),
                    &rest))
        *drop = rest;
#endif
    return true;
}

/* A round shape that has dropped on to the corner where a slope ends goes on past it. */
static bool drop_past_corner(const controller *self, vec2 position, unit2 onward, num reach,
                             terrain_cast *drop)
{
    box2 bounds = box2_move(self->bounds, position);
    vec2 rear = onward.x > 0 || onward.y > 0 ? bounds.min : bounds.max;
    vec2 aside = vec2_along(
        onward, num_add(vec2_project(vec2_sub(drop->first.at.point, rear), onward), self->slop));
    return vec2_project(drop->first.at.normal, onward) > 0 &&
           !cast_at_end(self, position, aside, drop) &&
           drop_by(self, vec2_add(position, aside), reach, drop);
}

/* It may drop by a depth, and by what it has risen since `from`, which it owes to a slope that has
 * ended. */
static num reach_down(const controller *self, vec2 from, vec2 position, num depth)
{
    num risen = num_max(vec2_project(vec2_sub(position, from), self->stance.up), 0);
    return num_add(num_add(depth, risen), slop_times(2, self->slop));
}

static bool drop_to_slope(const controller *self, vec2 from, vec2 position,
                          const terrain_hit *floor, terrain_cast *drop)
{
    const unit2 onward = level_way(vec2_sub(position, from), self->stance.up);
    num reach =
        reach_down(self, from, position, num_max(self->options->snap, self->options->step_up));
    if (!drop_by(self, position, reach, drop)) return false;
    bool on_corner = !is_floor_for(&self->stance, drop->first.at.normal);
    if (!on_corner && came_down_slope(self, from, drop->flush)) return true;
    return left_a_slope(self, floor, onward) &&
           (!on_corner || drop_past_corner(self, position, onward, reach, drop));
}

/* A ledge is measured from the point that bore it, as a round shape sinks over the edge, down to
 * the line of the floor that it lands on. */
static bool drop_off_ledge(const controller *self, vec2 from, vec2 position,
                           const terrain_hit *floor, terrain_cast *drop)
{
    const unit2 up = self->stance.up;
    const num step = self->options->step_up,
              width = vec2_project(box2_size(self->bounds), vec2_abs(left_of(up)));
    const num slope = num_add(num_half(width), rough_length(vec2_sub(position, from)));
    if (step == 0 ||
        !drop_by(self, position, reach_down(self, from, position, num_add(step, slope)), drop))
        return false;
    const shape_hit *landing = &drop->first.at;
    const vec2 fall =
        floor->at.hit ? vec2_sub(floor->at.point, landing->point) : vec2_sub(from, drop->flush);
    const num most = num_add(step, slop_times(2, self->slop));
    return vec2_project(fall, up) <= most ||
           (is_floor_for(&self->stance, landing->normal) &&
            vec2_project(fall, landing->normal) <=
                num_scale(most, vec2_project(up, landing->normal)));
}

uint32_t gz_controller_snap(const controller *self, vec2 from, vec2 *position, terrain_hit *floor)
{
    terrain_cast drop;
    bool follows_slope = drop_to_slope(self, from, *position, floor, &drop);
    if (!follows_slope && !drop_off_ledge(self, from, *position, floor, &drop)) return 0;
    if (!gz_controller_settle(self, &drop.flush, drop.first.at.normal, floor) ||
        !gz_controller_floor(self, drop.flush, 0, floor))
        return 0;
    *position = drop.flush;
    return follows_slope ? GRAZE_ON_FLOOR : GRAZE_ON_FLOOR | GRAZE_STEPPED;
}

bool gz_terrain_floor(const terrain *ground, const terrain_actor *actor,
                      const graze_move_options *options, terrain_hit *floor)
{
    controller self;
    return gz_controller_begin(&self, ground, actor, options) &&
           gz_controller_floor(&self, actor->position, 0, floor);
}

bool gz_terrain_snap(const terrain *ground, const terrain_actor *actor,
                     const graze_move_options *options, vec2 *position, terrain_hit *floor)
{
    controller self;
    *position = actor->position;
    vec2 from = vec2_sub(actor->position, actor->motion);
    if (!gz_controller_begin(&self, ground, actor, options)) return false;
    if (!gz_controller_floor(&self, from, 0, floor)) floor->at = no_hit();
    return gz_controller_snap(&self, from, position, floor);
}
