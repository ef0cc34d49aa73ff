/* The shortest move out of a terrain.
 *
 * To leave an obstacle, a shape must get beyond one of its faces: a half-plane of moves. The search
 * takes the deepest obstacle, tries each such exit, makes the shortest move that keeps to all the
 * exits taken so far, and goes on with whatever is deepest there. An exit through a covered face
 * only leads into the neighbour, so seams never win. */
#include "world/terrain/probe.h"

enum { MOST_EXITS = 4, MOST_NUDGES = 12, MOST_ROLLS = 3, PATIENT_VISITS = 1000000 };

/* The moves m with m . way >= distance. */
typedef struct push_exit {
    unit2 way;
    num distance;
} push_exit;

/* The obstacle to leave next. */
typedef struct push_blocker {
    terrain_obstacle obstacle;
    const graze_shape *shape;
    shape_hit contact;
} push_blocker;

typedef struct push_search {
    terrain_probe probe;
    push_blocker *blocker;
    vec2 start; /* the actor's position, or where it has landed */
    push_exit exits[MOST_EXITS];
    uint32_t patience; /* obstacles left to visit before it settles for a longer push */
    bool any_exit;     /* even through to the far side */
    bool found, cut_short;
    terrain_push *best;
} push_search;

static num offset_of_obstacle(const placed_shape *part, const terrain_obstacle *obstacle)
{
    box2 apart = box2_difference(part->bounds, gz_shape_bounds(&obstacle->shape));
    return rough_length(vec2_add(apart.min, apart.max));
}

/* The deepest goes first; or among equals the most central, which is the same in a mirror.
 * Heightfields go last, as how far they push depends on where the others leave the feet. */
static bool goes_before(const push_search *push, const placed_shape *part,
                        const terrain_obstacle *obstacle, num depth)
{
    const push_blocker *other = push->blocker;
    if (!other->shape) return true;
    if (is_heightfield(obstacle) != is_heightfield(&other->obstacle))
        return !is_heightfield(obstacle);
    num deeper = num_sub(depth, other->contact.depth);
    if (num_abs(deeper) > result_error(num_add(depth, push->probe.search.half_width)))
        return deeper > 0;
    return offset_of_obstacle(part, obstacle) < offset_of_obstacle(part, &other->obstacle);
}

/* One far out of range has no pixels to go by, and a search against it would take seconds. */
static bool is_vast_sprite(const placed_shape *shape)
{
    if (shape->kind != GRAZE_SPRITE) return false;
    box2 bounds = gz_shape_bounds(shape);
    return !(num_half(num_half(rough_length(vec2_sub(bounds.max, bounds.min)))) <= GRAZE_RANGE);
}

static void note_blocker(terrain_search *search, const terrain_obstacle *obstacle)
{
    push_search *push = (push_search *)search;
    push->patience -= push->patience > 0;
    if (is_vast_sprite(&push->probe.whole) || is_vast_sprite(&obstacle->shape)) return;
    placed_shape spare;
    const placed_shape *part = gz_probe_inside(&push->probe, obstacle, false, &spare);
    if (!part) return;
    shape_hit m = gz_obstacle_test(VERB_CONTACT, part, vec2_zero(), obstacle, true);
    if (goes_before(push, &push->probe.whole, obstacle, m.depth))
        *push->blocker = (push_blocker){*obstacle, push->probe.shape, m};
}

static bool find_blocker(push_search *push, vec2 position, push_blocker *blocker)
{
    blocker->shape = NULL;
    push->blocker = blocker;
    probe_from(&push->probe, position);
    push->blocker = NULL;
    return blocker->shape != NULL;
}

static void pose_against(push_search *push, const push_blocker *blocker, vec2 position,
                         placed_shape *out)
{
    if (push->probe.search.actor->early)
        position = vec2_add(position, obstacle_motion(&blocker->obstacle));
    push->probe.shape = blocker->shape;
    gz_probe_pose(&push->probe, &blocker->obstacle, position, out);
}

/* The shortest move on the line of exit `last` that keeps to those before it. `also` is the one
 * that held it back, or `last`. */
static bool shortest_move(const push_search *push, uint32_t last, vec2 *move, uint32_t *also)
{
    const push_exit *line = &push->exits[last];
    unit2 along = left_of(line->way);
    vec2 foot = vec2_along(line->way, line->distance);
    num least = -GRAZE_REAL_MAX, most = GRAZE_REAL_MAX;
    *also = last;
    for (uint32_t k = 0; k < last; k++) {
        num wanting = num_sub(push->exits[k].distance, vec2_project(foot, push->exits[k].way));
        unit gain = vec2_project(along, push->exits[k].way);
        if (num_abs(gain) < unit_from_num(GRAZE_REAL(1.0 / 256))) {
            if (wanting > push->probe.slop) return false;
            continue;
        }
        num limit = unit_ratio(wanting, gain);
        if (gain > 0 ? limit > least : limit < most) {
            *(gain > 0 ? &least : &most) = limit;
            if (wanting > 0) *also = k;
        }
    }
    *move = vec2_step(foot, along, num_clamp(0, least, most));
    return least <= most;
}

/* Among equals: back the way that it came, then along y, then to the positive side. */
static bool beats_best(const push_search *push, vec2 move, num length)
{
    if (!push->found || length != push->best->depth)
        return !push->found || length < push->best->depth;
    vec2 came = push->probe.search.actor->motion, best = push->best->push;
    wide onward = vec2_dot(move, came), best_onward = vec2_dot(best, came);
    if (onward != best_onward) return onward < best_onward;
    if (num_abs(move.y) != num_abs(best.y)) return num_abs(move.y) > num_abs(best.y);
    return move.y != best.y ? move.y > best.y : move.x > best.x;
}

static void keep_push(push_search *push, vec2 position, vec2 move, unit2 normal, const unit2 *other)
{
    terrain_push *best = push->best;
    best->position = position;
    best->push = move;
    best->depth = vec2_length(move);
    best->normals[0] = normal;
    best->normals[1] = other ? *other : vec2_zero();
    best->normal_count = other ? 2 : 1;
    push->found = true;
}

/* A heightfield lifts the feet, unless they came from under it or through an uncovered side. */
static bool heightfield_allows(const terrain_obstacle *field, const placed_shape *last, unit2 way,
                               num slop)
{
    unit2 up = heightfield_up(field);
    bool was_below = gz_obstacle_clearance(last, field, vec2_neg(up)) <= slop;
    bool was_above = gz_heightfield_sink(last->bounds, field) <= slop;
    num x = last->bounds.min.x;
    uint32_t side = (x < field->shape.position.x ? 1U : 0U) | (x > field->shape.extent.x ? 2U : 0U);
    side &= was_above ? 0U : field->open_sides;
    if (way.y == 0) return side & (way.x < 0 ? 1U : 2U);
    return way.y == up.y ? !was_below && !side : !was_above;
}

static bool exit_is_allowed(push_search *push, const push_blocker *blocker, unit2 way)
{
    const terrain_obstacle *obstacle = &blocker->obstacle;
    if (obstacle->one_way)
        return vec2_project(way, direction_vector(obstacle->one_way)) == unit_one();
    if (is_heightfield(obstacle) && !is_along_axis(way)) return false;
    if (push->any_exit) return true;
    const terrain_actor *actor = push->probe.search.actor;
    placed_shape last;
    pose_against(push, blocker,
                 actor->early ? actor->position : last_position_against(actor, obstacle), &last);
    num slop = slop_at(last.bounds, rough_length(actor->motion));
    if (is_heightfield(obstacle)) return heightfield_allows(obstacle, &last, way, slop);
    return gz_obstacle_clearance(&last, obstacle, vec2_neg(way)) > slop ||
           obstacle_overlaps(&last, obstacle, false);
}

/* How far it is to exit k of a blocker: its faces, and last the normal of its contact. */
static push_exit exit_from(push_search *push, const push_blocker *blocker, vec2 position,
                           uint32_t k)
{
    const terrain_obstacle *obstacle = &blocker->obstacle;
    bool is_face = k < gz_obstacle_face_count(obstacle);
    push_exit out = {is_face ? gz_obstacle_face(obstacle, k) : blocker->contact.normal, 0};
    placed_shape part;
    pose_against(push, blocker, position, &part);
    bool convex = gz_shape_is_convex(&part) && gz_shape_is_convex(&obstacle->shape);
    bool repeats = k >= AXIS_FACES && is_along_axis(out.way) && convex;
    if (repeats || !exit_is_allowed(push, blocker, out.way)) return out;
    if (obstacle->one_way || is_heightfield(obstacle))
        out.distance = gz_obstacle_depth_along(&part, obstacle, out.way);
    else
        out.distance =
            is_face ? gz_obstacle_clearance(&part, obstacle, out.way) : blocker->contact.depth;
    /* A seam has no depth, and is no way out. Any other exit must make some move. */
    if (!(out.distance > 0) && obstacle_overlaps(&part, obstacle, false))
        out.distance = least_step(part.bounds, out.way);
    return out;
}

/* Takes exit `last`, a little further if rounding would leave the shape in the blocker. */
static bool take_exit(push_search *push, const push_blocker *blocker, uint32_t last, vec2 *move,
                      uint32_t *also)
{
    push_exit *taken = &push->exits[last];
    num nudge = 0;
    for (uint32_t tries = 0; tries < MOST_NUDGES; tries++) {
        if (!shortest_move(push, last, move, also)) return false;
        placed_shape part;
        pose_against(push, blocker, vec2_add(push->start, *move), &part);
        shape_hit m = gz_obstacle_test(VERB_CONTACT, &part, vec2_zero(), &blocker->obstacle, false);
        if (!m.hit || (*also != last && m.depth > push->probe.slop)) break;
        nudge = tries ? num_add(nudge, nudge) : least_step(part.bounds, taken->way);
        taken->distance = num_add(taken->distance, nudge);
    }
    return true;
}

/* Tries every way on from `move`, which keeps to `taken` exits; `also` is as in shortest_move. */
static void search_exits(push_search *push, vec2 move, uint32_t taken, uint32_t also)
{
    push_blocker blocker;
    vec2 position = vec2_add(push->start, move);
    if (!find_blocker(push, position, &blocker)) {
        keep_push(push, position, move, taken ? push->exits[taken - 1].way : vec2_zero(),
                  also + 1 < taken ? &push->exits[also].way : NULL);
        return;
    }
    push->cut_short |= taken == MOST_EXITS;
    uint32_t count = taken == MOST_EXITS ? 0 : gz_obstacle_face_count(&blocker.obstacle) + 1;
    /* The likeliest goes first, so that it rules out the rest. */
    for (uint32_t k = count; k-- > 0;) {
        push_exit *next = &push->exits[taken];
        *next = exit_from(push, &blocker, position, k);
        if (!(next->distance > 0)) continue;
        next->distance =
            num_add(next->distance, vec2_project(vec2_sub(position, push->start), next->way));
        vec2 further;
        if (take_exit(push, &blocker, taken, &further, &also) &&
            beats_best(push, further, vec2_length(further)))
            search_exits(push, further, taken + 1, also);
    }
}

/* For a shape that is buried: goes along the four axes, the nearest first, until one is free. */
static void dig_out(push_search *push)
{
    num gone[4] = {0}, nudge[4] = {0};
    for (uint32_t steps = 0; steps < 4 * GRAZE_MAX_MAP_SIDE; steps++) {
        uint32_t k = 0;
        for (uint32_t other = 1; other < 4; other++) k = gone[other] < gone[k] ? other : k;
        if (gone[k] > GRAZE_RANGE || (push->found && gone[k] > push->best->depth)) return;
        unit2 way = direction_vector(GRAZE_PLUS_X + k);
        vec2 move = vec2_along(way, gone[k]), position = vec2_add(push->start, move);
        push_blocker blocker;
        if (!find_blocker(push, position, &blocker)) {
            if (beats_best(push, move, gone[k])) keep_push(push, position, move, way, NULL);
            gone[k] = GRAZE_REAL_MAX;
            continue;
        }
        placed_shape part;
        pose_against(push, &blocker, position, &part);
        /* Where only rounding holds it, there is no depth to go by. */
        num depth = gz_obstacle_depth_along(&part, &blocker.obstacle, way);
        num least = num_max(least_step(part.bounds, way), rounding_at(gone[k]));
        nudge[k] = depth > push->probe.slop ? 0 : num_max(num_add(nudge[k], nudge[k]), least);
        num stride = push->patience ? 0 : num_half(num_half(gone[k]));
        num further = num_add(gone[k], num_max(num_max(depth, nudge[k]), stride));
        bool allowed = exit_is_allowed(push, &blocker, way) || blocker.obstacle.one_way;
        gone[k] = allowed && further > gone[k] ? further : GRAZE_REAL_MAX;
    }
}

static void search_from(push_search *push, vec2 start)
{
    push->start = start;
    push->found = push->cut_short = false;
    search_exits(push, vec2_zero(), 0, 0);
    if (push->cut_short || !push->found) dig_out(push);
}

/* The highest ledge that the shape was above, and has sunk into. */
typedef struct ledge_probe {
    terrain_probe probe;
    push_blocker ledge;
    num lift;
} ledge_probe;

static unit2 up_of_actor(const terrain_actor *actor)
{
    return direction_vector(actor->y_down ? GRAZE_MINUS_Y : GRAZE_PLUS_Y);
}

static void note_ledge(terrain_search *search, const terrain_obstacle *obstacle)
{
    ledge_probe *ledges = (ledge_probe *)search;
    const terrain_actor *actor = search->actor;
    unit2 up = up_of_actor(actor);
    placed_shape spare;
    const placed_shape *part = gz_probe_inside(&ledges->probe, obstacle, false, &spare);
    if (!part || is_heightfield(obstacle) || obstacle->one_way) return;
    num lift = gz_obstacle_depth_along(part, obstacle, up);
    num fall = vec2_project(vec2_sub(obstacle_motion(obstacle), actor->motion), up);
    if (lift <= ledges->lift || lift > num_add(fall, slop_at(part->bounds, num_abs(fall)))) return;
    ledges->lift = lift;
    ledges->ledge.obstacle = *obstacle, ledges->ledge.shape = ledges->probe.shape;
}

/* Lifts it onto the ledge and pushes on from there. That stands if it is then still over the ledge,
 * which is not so for the top of a tile in the middle of a wall. */
static bool land_on_ledge(push_search *push)
{
    const terrain_actor *actor = push->probe.search.actor;
    unit2 up = up_of_actor(actor);
    ledge_probe ledges = {.lift = 0};
    probe_begin(&ledges.probe, push->probe.ground, actor, vec2_zero(), note_ledge);
    probe_from(&ledges.probe, actor->position);
    if (!(ledges.lift > 0)) return false;

    vec2 lift = vec2_zero();
    uint32_t also;
    push->start = actor->position;
    push->exits[0] = (push_exit){up, ledges.lift};
    take_exit(push, &ledges.ledge, 0, &lift, &also);
    push->found = false;
    search_exits(push, lift, 1, 0);
    if (!push->found) return false;
    num height = ledges.lift;
    ledges.lift = 0;
    probe_from(&ledges.probe, (vec2){push->best->position.x, actor->position.y});
    return ledges.lift >= num_sub(height, push->probe.slop);
}

/* Half-planes fit a round shape only where they touch it, so between two corners they leave it too
 * far out. It rolls back towards where it was for as long as that is free and nearer. */
static void roll_back(push_search *push)
{
    const terrain_actor *actor = push->probe.search.actor;
    terrain_actor roller = *actor;
    roller.touching = false;
    terrain_cast cast = {.position = push->best->position,
                         .to_come = actor->early ? unit_one() : 0,
                         .at_once = true,
                         .sliding = true};
    unit2 normals[2] = {vec2_zero(), vec2_zero()};
    for (uint32_t k = 0; k < 2 * MOST_ROLLS; k++) {
        /* Straight back, and then along what that hit. */
        cast.motion = vec2_sub(push->start, cast.position);
        if (k % 2)
            cast.motion =
                vec2_step(cast.motion, normals[0], num_neg(vec2_project(cast.motion, normals[0])));
        push_blocker blocker;
        terrain_hit hit;
        vec2 flush;
        bool stopped = gz_terrain_cast(push->probe.ground, &roller, &cast, &hit, &flush);
        if (!stopped && k % 2 == 0) return;
        normals[k % 2] = stopped ? hit.at.normal : vec2_zero();
        cast.position =
            stopped ? vec2_sub(flush, vec2_scale(obstacle_motion(&hit.obstacle), cast.to_come))
                    : vec2_add(cast.position, cast.motion);
        vec2 spot = vec2_step(cast.position, vec2_half(vec2_add(normals[0], normals[k % 2])),
                              push->probe.slop);
        vec2 move = vec2_sub(spot, push->start);
        if (num_add(vec2_length(move), push->probe.slop) < push->best->depth &&
            !find_blocker(push, spot, &blocker))
            keep_push(push, spot, move, normals[0], stopped && k % 2 ? &normals[1] : NULL);
    }
}

static bool may_be_too_far(const push_search *push, const push_blocker *deepest)
{
    uint32_t kind = deepest->shape->kind;
    return push->found && kind != GRAZE_BOX && kind != GRAZE_POINT &&
           !push->probe.search.actor->platformer &&
           push->best->depth > num_add(deepest->contact.depth, push->probe.slop) &&
           !deepest->obstacle.one_way;
}

static void note_touch(void *context, const terrain_obstacle *obstacle)
{
    push_blocker *touch = context;
    if (!touch->contact.hit) touch->obstacle = *obstacle, touch->contact.hit = true;
}

/* For an actor that only touches. */
static bool find_touch(push_search *push, push_blocker *touch)
{
    const terrain_actor *actor = push->probe.search.actor;
    touch->contact = no_hit();
    if (!actor->touching || !gz_terrain_overlap(push->probe.ground, actor, note_touch, touch))
        return false;
    for (uint32_t k = 0; k < actor->shape_count; k++) {
        placed_shape part;
        touch->shape = &actor->shapes[k];
        pose_against(push, touch, actor->position, &part);
        touch->contact = gz_obstacle_test(VERB_CONTACT, &part, vec2_zero(), &touch->obstacle, true);
        if (touch->contact.hit) break;
    }
    gz_smooth_seam(&push->probe, &touch->obstacle, actor->position, push->probe.slop,
                   &touch->contact);
    return true;
}

bool gz_terrain_push(const terrain *ground, const terrain_actor *actor, terrain_push *out)
{
    push_search push;
    push_blocker deepest;
    push.patience = PATIENT_VISITS;
    push.best = out, push.any_exit = push.found = push.cut_short = false;
    probe_begin(&push.probe, ground, actor, vec2_zero(), note_blocker);
    if (find_blocker(&push, actor->position, &deepest)) {
        if (!actor->platformer || actor->early || !land_on_ledge(&push))
            search_from(&push, actor->position);
        push.any_exit = !push.found;
        if (push.any_exit) search_from(&push, actor->position);
        if (may_be_too_far(&push, &deepest)) roll_back(&push);
    } else if (!find_touch(&push, &deepest)) {
        return false;
    }
    const shape_hit *m = &deepest.contact;
    if (!push.found) keep_push(&push, actor->position, vec2_zero(), m->normal, NULL);
    num astray = rough_length(vec2_step(out->push, out->normals[0], num_neg(out->depth)));
    bool is_single =
        astray <= result_error(out->depth) || wide_is_negligible(vec2_dot(out->push, out->push));
    out->direction = is_single ? out->normals[0] : vec2_direction(out->push);
    out->deepest = (terrain_hit){deepest.obstacle, {true, true, 0, m->normal, m->depth, m->point}};
    return true;
}

bool gz_terrain_sweep(const terrain *ground, const terrain_actor *actor, terrain_hit *out)
{
    vec2 flush;
    terrain_cast cast = {
        .position = actor->position, .motion = actor->motion, .to_come = unit_one()};
    bool hit = gz_terrain_cast(ground, actor, &cast, out, &flush);
    if (!vec2_is_number(actor->motion) || (hit && out->at.t > 0)) return hit;

    /* Starting inside, it has the contact of the whole terrain. A ray that starts in a seam is
     * inside too, though it may be leaving each obstacle that it touches. */
    terrain_actor start = *actor;
    start.motion = vec2_zero();
    start.early = start.two_way_only = true;
    start.touching = hit && out->at.started_inside;
    terrain_push push;
    if (!gz_terrain_push(ground, &start, &push)) return hit;
    *out = push.deepest;
    out->at.started_inside = true;
    out->at.normal = push.direction, out->at.depth = push.depth;
    return true;
}
