/* The shortest move out of a terrain.
 *
 * To leave an obstacle, a shape must get beyond one of its faces: a half-plane of moves. The search
 * takes the deepest obstacle, tries each such exit, makes the shortest move that keeps to all the
 * exits taken so far, and goes on with whatever is deepest there. An exit through a covered face
 * only leads into the neighbour, so seams never win. */
#include "kernels/support/half_planes.h"
#include "world/terrain/cast.h"
#include "world/terrain/centre.h"
#include "world/terrain/probe.h"

enum { MOST_EXITS = 4, MOST_NUDGES = 12, MOST_ROLLS = 8, PATIENT_VISITS = 1000000 };

/* The obstacle to leave next. */
typedef struct push_blocker {
    terrain_obstacle obstacle;
    const graze_shape *shape;
    shape_hit contact;
} push_blocker;

typedef struct push_search {
    terrain_probe probe;
    push_blocker *blocker;
    half_plane exits[MOST_EXITS];
    const push_blocker *left[MOST_EXITS]; /* what each exit leaves */
    num limit;                            /* the longest push that may be made, */
    num excuse;        /* and how near its last position it cannot have broken a law */
    uint32_t patience; /* obstacles left to visit before it settles for a longer push */
    bool forgives_rounding;
    bool any_exit; /* even through to the far side */
    bool found, cut_short, has_met_slant;
    terrain_push *best;
} push_search;

static vec2 start_of_push(const push_search *push) { return push->probe.search.actor->position; }

static num offset_of_obstacle(const placed_shape *part, const terrain_obstacle *obstacle)
{
    box2 apart = box2_difference(part->bounds, obstacle->shape.bounds);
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
    return !(num_half(num_half(rough_length(box2_size(shape->bounds)))) <= GRAZE_RANGE);
}

static void note_blocker(terrain_search *search, const terrain_obstacle *obstacle)
{
    push_search *push = (push_search *)search;
    push->patience -= push->patience > 0;
    if (is_vast_sprite(&push->probe.whole) || is_vast_sprite(&obstacle->shape)) return;
    placed_shape spare;
    const placed_shape *part = gz_probe_inside(&push->probe, obstacle, false, &spare);
    if (!part) return;
    push->has_met_slant |= !both_are_boxes(part, obstacle);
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

/* Among equals: back the way that it came, then along y, then to the positive side. */
static bool beats_best(const push_search *push, vec2 move, num length)
{
    if (!push->found) return length <= push->limit;
    /* By the same point again, it would only be a face of some bounds in place of a true one. */
    if (push->probe.search.actor->is_moved &&
        rough_length(vec2_sub(move, push->best->push)) <= push->probe.slop)
        return false;
    if (length != push->best->depth) return length < push->best->depth;
    vec2 came = push->probe.search.actor->motion, best = push->best->push;
    wide onward = vec2_dot(move, came), best_onward = vec2_dot(best, came);
    if (onward != best_onward) return onward < best_onward;
    if (num_abs(move.y) != num_abs(best.y)) return num_abs(move.y) > num_abs(best.y);
    return move.y != best.y ? move.y > best.y : move.x > best.x;
}

static terrain_hit support_of(const push_search *push, const push_blocker *blocker, unit2 normal)
{
    return hit_on(&blocker->obstacle, blocker->shape - push->probe.search.actor->shapes,
                  (shape_hit){true, true, .normal = normal, .point = blocker->contact.point});
}

static void set_push(terrain_push *out, vec2 start, vec2 move, const terrain_hit *supports,
                     uint32_t count)
{
    out->position = vec2_add(start, move), out->push = move, out->depth = vec2_length(move);
    out->support_count = count;
    for (uint32_t k = 0; k < count; k++) {
        out->supports[k] = supports[k];
        out->supports[k].at.depth = num_max(vec2_project(move, supports[k].at.normal), 0);
    }
}

/* Keeps a move that frees the actor as the best, if it is lawful. */
OWN_FRAME void keep_push(push_search *push, vec2 move, const terrain_hit *supports, uint32_t count)
{
    const terrain_actor *actor = push->probe.search.actor;
    if (actor->is_moved && vec2_length(vec2_add(actor->motion, move)) > push->excuse &&
        !gz_centre_may_go(push->probe.ground, actor, vec2_add(actor->position, move)))
        return;
    set_push(push->best, actor->position, move, supports, count);
    push->found = true;
}

OWN_FRAME void keep_solution(push_search *push, const plane_solution *move)
{
    terrain_hit supports[PUSH_SUPPORTS];
    uint32_t count = 0;
    for (uint32_t k = MOST_EXITS; k-- > 0;)
        if (move->edges >> k & 1)
            supports[count++] = support_of(push, push->left[k], push->exits[k].normal);
    keep_push(push, move->point, supports, count);
}

/* A heightfield lifts the feet, unless they came from under it or through an uncovered side. */
static bool heightfield_allows(const terrain_obstacle *field, const placed_shape *last, unit2 way,
                               num slop)
{
    unit2 up = heightfield_up(field);
    bool was_below = obstacle_clearance(last, field, vec2_neg(up)) <= slop;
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
    return obstacle_clearance(&last, obstacle, vec2_neg(way)) > slop ||
           obstacle_overlaps(&last, obstacle, false);
}

/* How far it is to exit k of a blocker: its faces, and last the normal of its contact. */
OWN_FRAME half_plane exit_from(push_search *push, const push_blocker *blocker, vec2 position,
                               uint32_t k)
{
    const terrain_obstacle *obstacle = &blocker->obstacle;
    bool is_face = k < gz_obstacle_face_count(obstacle);
    half_plane out = {.normal = is_face ? gz_obstacle_face(obstacle, k) : blocker->contact.normal};
    placed_shape part;
    pose_against(push, blocker, position, &part);
    bool convex = gz_shape_is_convex(&part) && obstacle_is_convex(obstacle);
    bool repeats = k >= AXIS_FACES && is_along_axis(out.normal) && convex;
    if (repeats || !exit_is_allowed(push, blocker, out.normal)) return out;
    if (obstacle->one_way || is_heightfield(obstacle))
        out.offset = gz_obstacle_depth_along(&part, obstacle, out.normal);
    else
        out.offset =
            is_face ? obstacle_clearance(&part, obstacle, out.normal) : blocker->contact.depth;
    /* A seam has no depth, and is no way out. Any other exit must make some move. */
    if (!(out.offset > 0) && obstacle_overlaps(&part, obstacle, false))
        out.offset = least_step(part.bounds, out.normal);
    return out;
}

/* Takes exit `last`, a little further if rounding would leave the shape in its blocker. */
OWN_FRAME bool take_exit(push_search *push, uint32_t last, plane_solution *move)
{
    const push_blocker *blocker = push->left[last];
    const plane_problem problem = {.planes = push->exits,
                                   .least_sine = unit_from_num(GRAZE_REAL(1.0 / 256)),
                                   .tolerance = push->probe.slop};
    half_plane *taken = &push->exits[last];
    num nudge = 0;
    for (uint32_t tries = 0; tries < MOST_NUDGES; tries++) {
        if (!gz_solve_on_edge(&problem, last, move)) return false;
        placed_shape part;
        pose_against(push, blocker, vec2_add(start_of_push(push), move->point), &part);
        shape_hit m = gz_obstacle_test(VERB_CONTACT, &part, vec2_zero(), &blocker->obstacle, false);
        if (!m.hit || (move->edges != 1U << last && m.depth > push->probe.slop)) break;
        nudge = tries ? num_add(nudge, nudge) : least_step(part.bounds, taken->normal);
        taken->offset = num_add(taken->offset, nudge);
    }
    return true;
}

static void search_exits(push_search *push, const plane_solution *move, uint32_t taken);

/* Tries every way on from a move that keeps to `taken` exits, and ends in a blocker. */
static void leave_blocker(push_search *push, const push_blocker *blocker, vec2 move, uint32_t taken)
{
    vec2 position = vec2_add(start_of_push(push), move);
    half_plane *next = &push->exits[taken];
    push->left[taken] = blocker;
    /* The likeliest goes first, so that it rules out the rest. */
    for (uint32_t k = gz_obstacle_face_count(&blocker->obstacle) + 1; k-- > 0;) {
        *next = exit_from(push, blocker, position, k);
        if (!(next->offset > 0)) continue;
        next->offset = num_add(next->offset,
                               vec2_project(vec2_sub(position, start_of_push(push)), next->normal));
        plane_solution further;
        if (take_exit(push, taken, &further) &&
            beats_best(push, further.point, vec2_length(further.point)))
            search_exits(push, &further, taken + 1);
    }
    push->left[taken] = NULL;
}

static void search_exits(push_search *push, const plane_solution *move, uint32_t taken)
{
    push_blocker blocker;
    if (!find_blocker(push, vec2_add(start_of_push(push), move->point), &blocker) ||
        (push->forgives_rounding && blocker.contact.depth <= push->probe.slop))
        keep_solution(push, move);
    else if (taken == MOST_EXITS)
        push->cut_short = true;
    else
        leave_blocker(push, &blocker, move->point, taken);
}

/* For a shape that is buried: goes along the four axes, the nearest first, until one is free. */
OWN_FRAME void dig_out(push_search *push)
{
    num gone[4] = {0}, nudge[4] = {0};
    terrain_hit last_left[4];
    for (uint32_t steps = 0; steps < 4 * GRAZE_MAX_MAP_SIDE; steps++) {
        uint32_t k = 0;
        for (uint32_t other = 1; other < 4; other++) k = gone[other] < gone[k] ? other : k;
        if (gone[k] > push->limit || (push->found && gone[k] > push->best->depth)) return;
        unit2 way = direction_vector(GRAZE_PLUS_X + k);
        vec2 move = vec2_along(way, gone[k]), position = vec2_add(start_of_push(push), move);
        push_blocker blocker;
        if (!find_blocker(push, position, &blocker)) {
            if (gone[k] > 0 && beats_best(push, move, gone[k]))
                keep_push(push, move, &last_left[k], 1);
            gone[k] = GRAZE_REAL_MAX;
            continue;
        }
        last_left[k] = support_of(push, &blocker, way);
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

static void search_all_exits(push_search *push, const push_blocker *deepest)
{
    push->found = push->cut_short = false;
    leave_blocker(push, deepest, vec2_zero(), 0);
    if (push->cut_short || !push->found) dig_out(push);
}

/* The highest ledge that the shape was above, and has sunk into. */
typedef struct ledge_probe {
    terrain_probe probe;
    push_blocker ledge;
    num lift;
} ledge_probe;

static void note_ledge(terrain_search *search, const terrain_obstacle *obstacle)
{
    ledge_probe *ledges = (ledge_probe *)search;
    const terrain_actor *actor = search->actor;
    unit2 up = upward_vector(actor->up);
    placed_shape spare;
    const placed_shape *part = gz_probe_inside(&ledges->probe, obstacle, false, &spare);
    if (!part || is_heightfield(obstacle) || obstacle->one_way) return;
    num lift = gz_obstacle_depth_along(part, obstacle, up);
    num fall = vec2_project(vec2_sub(obstacle_motion(obstacle), actor->motion), up);
    if (lift <= ledges->lift || lift > num_add(fall, slop_at(part->bounds, num_abs(fall)))) return;
    ledges->lift = lift;
    ledges->ledge.obstacle = *obstacle, ledges->ledge.shape = ledges->probe.shape;
    ledges->ledge.contact = gz_obstacle_test(VERB_CONTACT, part, vec2_zero(), obstacle, true);
}

/* Lifts it onto the ledge and pushes on from there. That stands if it is then still over the ledge,
 * which is not so for the top of a tile in the middle of a wall. */
OWN_FRAME bool land_on_ledge(push_search *push)
{
    const terrain_actor *actor = push->probe.search.actor;
    unit2 up = upward_vector(actor->up);
    ledge_probe ledges = {.lift = 0};
    probe_begin(&ledges.probe, push->probe.ground, actor, vec2_zero(), note_ledge);
    probe_from(&ledges.probe, actor->position);
    if (!(ledges.lift > 0)) return false;

    plane_solution lift;
    push->exits[0] = (half_plane){.normal = up, .offset = ledges.lift};
    push->left[0] = &ledges.ledge;
    if (take_exit(push, 0, &lift)) search_exits(push, &lift, 1);
    push->left[0] = NULL;
    if (!push->found) return false;
    num height = ledges.lift;
    ledges.lift = 0;
    probe_from(&ledges.probe, (vec2){push->best->position.x, actor->position.y});
    return ledges.lift >= num_sub(height, push->probe.slop);
}

/* Half-planes fit a round shape only where they touch it, so between two corners they leave it too
 * far out; and where several pass through one point, those taken may not be the true surfaces. It
 * rolls back towards where it was for as long as that is free and nearer. */
OWN_FRAME void roll_back(push_search *push)
{
    const terrain_actor *actor = push->probe.search.actor;
    terrain_actor roller = *actor;
    roller.touching = false;
    terrain_cast cast = {.position = push->best->position,
                         .to_come = actor->early ? unit_one() : 0,
                         .at_once = true,
                         .sliding = true};
    terrain_hit met[2];
    vec2 before = cast.position;
    for (uint32_t k = 0; k < 2 * MOST_ROLLS; k++) {
        /* Straight back, and then along what that hit, from just outside it. */
        if (k % 2)
            cast.position = vec2_step(cast.position, met[0].at.normal, num_half(push->probe.slop));
        cast.motion = vec2_sub(actor->position, cast.position);
        if (k % 2)
            cast.motion = vec2_step(cast.motion, met[0].at.normal,
                                    num_neg(vec2_project(cast.motion, met[0].at.normal)));
        bool stopped = gz_terrain_cast(push->probe.ground, &roller, &cast);
        if (!stopped && k % 2 == 0) return;
        if (stopped) met[k % 2] = cast.first;
        uint32_t count = stopped ? 1 + k % 2 : 1;
        cast.position = stopped ? vec2_sub(cast.flush, vec2_scale(cast.first.motion, cast.to_come))
                                : vec2_add(cast.position, cast.motion);
        unit2 outward = vec2_add(vec2_half(met[0].at.normal), vec2_half(met[count - 1].at.normal));
        vec2 move = vec2_sub(vec2_step(cast.position, outward, push->probe.slop), actor->position);
        push_blocker blocker;
        if (num_add(vec2_length(move), push->probe.slop) < push->best->depth &&
            !find_blocker(push, vec2_add(actor->position, move), &blocker))
            keep_push(push, move, met, count);
        else if (k % 2 && actor->is_moved &&
                 rough_length(vec2_sub(move, push->best->push)) <= slop_times(4, push->probe.slop))
            set_push(push->best, actor->position, push->best->push, met, count);
        if (k % 2 &&
            rough_length(vec2_sub(cast.position, before)) <= slop_times(2, push->probe.slop))
            return;
        if (k % 2) before = cast.position;
    }
}

static bool should_roll_back(const push_search *push, const push_blocker *deepest)
{
    const terrain_actor *actor = push->probe.search.actor;
    if (!push->found || actor->platformer || deepest->obstacle.one_way) return false;
    if (actor->is_moved && push->best->support_count > 1 && push->has_met_slant) return true;
    return deepest->shape->kind != GRAZE_BOX && deepest->shape->kind != GRAZE_POINT &&
           push->best->depth > num_add(deepest->contact.depth, push->probe.slop);
}

static void note_touch(void *context, const terrain_obstacle *obstacle)
{
    push_blocker *touch = context;
    if (!touch->contact.hit) touch->obstacle = *obstacle, touch->contact.hit = true;
}

/* For an actor that only touches. */
OWN_FRAME bool find_touch(push_search *push, push_blocker *touch)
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

/* A body is squeezed out of a tight place by no more than its size, and dug out of what it is
 * buried in by any distance. */
static void set_push_limit(push_search *push, const push_blocker *deepest)
{
    const terrain_actor *actor = push->probe.search.actor;
    push->limit = GRAZE_RANGE;
    if (!actor->is_moved) return;
    actor_extent extent = gz_actor_extent(actor);
    num met = rough_length(obstacle_motion(&deepest->obstacle)),
        rounding = slop_times(8, push->probe.slop);
    push->excuse = num_max(num_sub(extent.inner_radius, met), rounding);
    if (actor->push_limit > 0)
        push->limit = num_max(actor->push_limit, rounding);
    else if (deepest->contact.depth < extent.inner_radius ||
             !gz_centre_is_buried(push->probe.ground, actor))
        push->limit =
            num_add(num_add(num_max(longer_side(extent.bounds), deepest->contact.depth), rounding),
                    num_add(met, rough_length(actor->motion)));
}

static void find_push(push_search *push, const push_blocker *deepest)
{
    const terrain_actor *actor = push->probe.search.actor;
    set_push_limit(push, deepest);
    if (!actor->platformer || actor->early || !land_on_ledge(push)) search_all_exits(push, deepest);
    push->any_exit = !push->found;
    if (push->any_exit) search_all_exits(push, deepest);
    /* In a sharp corner, leaving one side may always round into the other. That is no crush. */
    push->forgives_rounding = !push->found && push->cut_short && actor->is_moved &&
                              !actor->is_settling && !actor->platformer;
    if (push->forgives_rounding) leave_blocker(push, deepest, vec2_zero(), 0);
    if (should_roll_back(push, deepest)) roll_back(push);
}

OWN_FRAME void lift_off_floor(const terrain *ground, const terrain_actor *actor, terrain_push *out)
{
    terrain_hit floor;
    if (!gz_floor_under_centre(ground, actor, &floor)) return;
    vec2 lift = vec2_along(upward_vector(actor->up), floor.at.depth);
    bool too_far = actor->push_limit > 0 && floor.at.depth > actor->push_limit;
    if (!too_far && gz_centre_may_go(ground, actor, vec2_add(actor->position, lift)))
        set_push(out, actor->position, lift, &floor, 1);
}

bool gz_terrain_push(const terrain *ground, const terrain_actor *actor, terrain_push *out)
{
    push_search push;
    push_blocker deepest;
    push.patience = PATIENT_VISITS;
    push.best = out, push.forgives_rounding = push.any_exit = push.found = push.cut_short =
                         push.has_met_slant = false;
    probe_begin(&push.probe, ground, actor, vec2_zero(), note_blocker);
    bool is_inside = find_blocker(&push, actor->position, &deepest);
    if (is_inside)
        find_push(&push, &deepest);
    else if (!find_touch(&push, &deepest))
        return false;

    out->deepest = support_of(&push, &deepest, deepest.contact.normal);
    out->deepest.at.depth = deepest.contact.depth;
    out->crushed = is_inside && !push.found;
    if (!push.found) set_push(out, actor->position, vec2_zero(), &out->deepest, 1);
    if (out->crushed && actor->is_moved) lift_off_floor(ground, actor, out);
    unit2 normal = out->supports[0].at.normal;
    num astray = rough_length(vec2_step(out->push, normal, num_neg(out->depth)));
    out->direction = astray <= result_error(out->depth) || !has_direction(out->push)
                         ? normal
                         : vec2_direction(out->push);
    return true;
}
