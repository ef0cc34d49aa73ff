/* Bodies that deflect each other, by an event-driven simulation.
 *
 * Each body is on a straight way. A queue holds the times at which bodies will next hit something,
 * and of any two that are to meet, one is in it by then. An impact gives the two new ways, and
 * queues them again. Times are counted down, as the share of the step that is left. */
#include "kernels/support/heap.h"
#include "soa/grid/visit.h"
#include "world/step/slides.h"
#include "world/store/ground.h"
#include "world/store/placing.h"
#include "world/store/shapes.h"
#include "world/terrain/geometry.h"

/* What has befallen a deflected body, in its `link`: a count of impacts, and these. */
enum {
    MOST_IMPACTS = 8,
    IMPACT_COUNT = 15,
    HAS_STOPPED = 16,   /* nothing moves it for the rest of the step */
    HAS_SLID = 32,      /* its way is where its walls lead it */
    HAS_MET = 64,       /* another body, */
    HAS_HAD_EVENT = 128 /* as the first of the pair */
};

static uint32_t state_of_way(body_ref body)
{
    return body.group->flags[body.row] & BODY_DEFLECTED ? body.group->link[body.row] : 0;
}

/* A way ends at `end`, and would take `motion` over a whole step. */
typedef struct body_way {
    body_ref body;
    vec2 end, motion;
    num share; /* of a response */
} body_way;

static body_way present_way(body_ref body)
{
    return (body_way){body, position_of(body), way_of(body), 0};
}

static void set_way(graze_world *world, const body_way *way, uint32_t state)
{
    body_ref body = way->body;
    placed_motions(body.group).x[body.row] = way->motion.x,
    placed_motions(body.group).y[body.row] = way->motion.y;
    body.group->flags[body.row] |= BODY_DEFLECTED;
    body.group->link[body.row] = state;
    put_body_at(world, body, way->end);
}

static void stop_body(graze_world *world, body_ref body, vec2 at)
{
    set_way(world, &(body_way){body, at, vec2_zero(), 0}, state_of_way(body) | HAS_STOPPED);
}

static body_pose pose_on(const body_way *way, uint32_t selector, unit left)
{
    vec2 rest = vec2_scale(way->motion, left);
    return (body_pose){way->body, selector, vec2_sub(way->end, rest), rest};
}

static num closing_speed(vec2 first, vec2 second, vec2 normal)
{
    return vec2_towards(vec2_sub(second, first), normal);
}

static num slop_of_impact(const body_hit *hit, vec2 first, vec2 second)
{
    return response_slop(hit->point, vec2_add(vec2_abs(first), vec2_abs(second)));
}

/* Once parted, two solid convex shapes cannot meet again. Others are kept a little apart, or the
 * next sweep would begin inside and see no further. */
OWN_FRAME bool needs_gap(const graze_world *world, const body_pose *pose)
{
    if (!gz_pose_is_convex(world, pose)) return true;
    placed_shape shape;
    gz_place_body_shape(&shape, world, pose->body.group, first_selected(pose->body, pose->selector),
                        pose->at, pose->motion);
    return shape_is_thin(&shape);
}

/* Parts the two, and turns what is left of their ways so that they no longer close. */
static void deflect_ways(graze_world *world, const world_relation *relation, body_way way[2],
                         const body_hit *hit, unit left)
{
    num closing = num_max(closing_speed(way[0].motion, way[1].motion, hit->normal), 0);
    vec2 turn =
        vec2_times(hit->normal, num_times(closing, num_max(relation->rule.rebound, GRAZE_REAL(1))));
    body_pose pose[2] = {pose_on(&way[0], relation->desc.first_slots, left),
                         pose_on(&way[1], relation->desc.second_slots, left)};
    num depth = hit->depth;
    if (needs_gap(world, &pose[0]) || needs_gap(world, &pose[1]))
        depth = num_add(depth, slop_times(4, slop_of_impact(hit, way[0].motion, way[1].motion)));
    for (uint32_t side = 0; side < 2; side++) {
        num share = side ? num_neg(way[1].share) : way[0].share;
        vec2 push = vec2_times(vec2_times(hit->normal, depth), share),
             change = vec2_times(turn, share);
        push =
            gz_shove_within_walls(world, pose[side].body, pose[side].selector, pose[side].at, push);
        way[side].end = vec2_add(way[side].end, vec2_add(push, vec2_scale(change, left)));
        way[side].motion = vec2_add(way[side].motion, change);
    }
}

/* It may go on from a floor, so the step is to look as it ends. */
static void meet_in_passing(const graze_world *world, const world_relation *relation, body_ref a,
                            body_ref b, vec2 normal)
{
    uint8_t *first = &a.group->flags[a.row], *second = &b.group->flags[b.row];
    const response_rule rule = rule_for_pair(relation, a, b);
    gz_meet_surface(world, &rule, a, b, normal);
    if (is_floor(world, normal)) *first &= (uint8_t)~BODY_LANDED;
    if (is_floor(world, vec2_neg(normal))) *second &= (uint8_t)~BODY_LANDED;
}

static unit left_after(unit left, num t)
{
    return num_sub(left, num_scale(left, unit_from_num(t)));
}

/* Whether they would overlap by more than rounding if they went on. */
static bool poses_close(const body_pose pose[2], const body_hit *hit)
{
    return closing_speed(pose[0].motion, pose[1].motion, hit->normal) >
           slop_of_impact(hit, pose[0].motion, pose[1].motion);
}

void gz_resolve_pair(graze_world *world, member_pair pair)
{
    const world_relation *relation = pair.relation;
    body_way way[2] = {present_way((body_ref){first_group(world, relation), pair.row}),
                       present_way((body_ref){partner_group(world, relation), pair.partner})};
    const response_rule rule = rule_for_pair(relation, way[0].body, way[1].body);
    way[0].share = rule.share[0], way[1].share = rule.share[1];
    unit left = unit_one();
    for (uint32_t impacts = 0; impacts < MOST_IMPACTS; impacts++) {
        body_pose pose[2] = {pose_on(&way[0], relation->desc.first_slots, left),
                             pose_on(&way[1], relation->desc.second_slots, left)};
        body_hit hit;
        bool hits = impacts
                        ? gz_meet_bodies(world, VERB_SWEEP, &pose[0], &pose[1], false, &hit) &&
                              poses_close(pose, &hit)
                        : gz_sweep_pair(world, relation, pose, left, relation->desc.touching, &hit);
        if (!hits) break;
        left = left_after(left, hit.t);
        deflect_ways(world, relation, way, &hit, left);
        meet_in_passing(world, relation, way[0].body, way[1].body, hit.normal);
        if (relation->desc.one_way) break;
    }
    for (uint32_t side = 0; side < 2; side++)
        if (way[side].share != 0) put_body_at(world, way[side].body, way[side].end);
}

/* The search for one body's next impact. */
typedef struct impact_search {
    swept_system *system;
    unit left;
    body_pose mover;
    world_relation *relation; /* that is being tried, with the mover on `side` */
    uint32_t side;
    unit until;

    member_pair pair; /* the first so far; its relation is NULL if there is none */
    body_hit hit;     /* as that relation has it; for a wall, only its time */
} impact_search;

static num share_left_to(const world_relation *relation, uint32_t side, body_ref body,
                         body_ref other)
{
    if (state_of_way(body) & HAS_STOPPED) return 0;
    return rule_for_pair(relation, side ? other : body, side ? body : other).share[side];
}

static void keep_if_first(impact_search *search, member_pair pair, const body_hit *hit)
{
    const member_pair *held = &search->pair;
    if (held->relation && !hit_comes_before(hit, &search->hit)) {
        if (hit_comes_before(&search->hit, hit) || pair.relation != held->relation) return;
        if (pair.row != held->row ? pair.row > held->row : pair.partner >= held->partner) return;
    }
    search->pair = pair, search->hit = *hit;
    search->until = unit_from_num(hit->t);
}

static void try_impact(void *context, uint32_t shape)
{
    impact_search *search = context;
    const graze_world *world = search->system->world;
    world_relation *relation = search->relation;
    body_ref mover = search->mover.body,
             other = {bodies_on_side(world, relation, !search->side), 0};
    other.row = owner_of(other.group, shape);
    uint32_t selector = selector_on_side(relation, !search->side);
    uint32_t side = is_unordered(&relation->desc) ? mover.row > other.row : search->side;
    if (is_same_body(other, mover) || !is_selected(other.group, shape, selector) ||
        !body_is_present(other) || !layers_let_meet(mover, other, relation->desc.either_mask) ||
        (share_left_to(relation, side, mover, other) == 0 &&
         share_left_to(relation, !side, other, mover) == 0))
        return;
    body_pose pose[2];
    pose[side] = search->mover, pose[!side] = pose_on_the_way(other, selector, search->left);
    member_pair pair = pair_of_sides(relation, side, mover.row, other.row);
    body_hit hit;
    if (!gz_sweep_pair(world, relation, pose, search->left, relation->desc.touching, &hit)) return;
    /* Two that do not close are met once. */
    if (!poses_close(pose, &hit) && state_of_way(mover) && state_of_way(other) &&
        gz_has_met(search->system, pair) &&
        !(relation->desc.touching &&
          gz_sweep_pair(world, relation, pose, search->left, false, &hit) &&
          poses_close(pose, &hit)))
        return;
    keep_if_first(search, pair, &hit);
}

static void search_side(impact_search *search, body_ref body)
{
    graze_world *world = search->system->world;
    const world_relation *relation = search->relation;
    body_group *others = group_on_side(world, relation, !search->side);
    search->mover = pose_on_the_way(body, selector_on_side(relation, search->side), search->left);
    gz_cover_group(world, others, (placing){selector_on_side(relation, !search->side), true});
    gz_visit_path(&(shape_visit){others->grid, try_impact, search},
                  gz_pose_bounds(world, &search->mover), search->mover.motion, &search->until);
}

/* Hears of the first wall, and then goes on only along those that do not bounce. */
typedef struct first_wall {
    move_listener base;
    const graze_world *world;
    bool slides;
    terrain_hit hit;
} first_wall;

static num note_first_wall(move_listener *self, const terrain_hit *hit)
{
    first_wall *first = (first_wall *)self;
    if (!first->hit.at.hit) first->hit = *hit;
    return first->slides && elasticity_of(&relation_of_wall(first->world, hit)->rule) == 0
               ? 0
               : STOP_DEAD;
}

static bool slide_to_wall(const swept_system *system, const body_pose *pose, unit left,
                          first_wall *first, move_outcome *moved)
{
    body_walls walls = walls_of(system->world, pose->body, pose->selector, WALLS_OF_SYSTEM, NULL);
    walls.left = left;
    first->base = (move_listener){.hear = note_first_wall}, first->world = system->world,
    first->hit.at.hit = false;
    gz_slide_pose(&walls, pose, &first->base, moved);
    return first->hit.at.hit;
}

OWN_FRAME void search_walls(impact_search *search, body_ref body)
{
    body_pose pose =
        pose_on_the_way(body, selector_on_side(search->relation, search->side), search->left);
    first_wall first = {.slides = false};
    move_outcome moved;
    if (slide_to_wall(search->system, &pose, search->left, &first, &moved))
        keep_if_first(search, pair_of_wall(search->system->world, body, &first.hit),
                      &(body_hit){.t = unit_to_num_down(first.hit.at.t)});
}

static bool find_impact(impact_search *search, body_ref body)
{
    const graze_world *world = search->system->world;
    const world_relation *walls_tried = NULL;
    search->pair.relation = NULL, search->until = unit_one();
    EACH_MEMBER(relation, search->system)
    {
        search->relation = relation;
        for (search->side = 0;
             search->side < 2U - is_unordered(&relation->desc) && !relation->ending;
             search->side++) {
            if (group_on_side(world, relation, search->side) != body.group) continue;
            if (!is_wall_in_system(world, relation)) {
                search_side(search, body);
            } else if (!(state_of_way(body) & (HAS_STOPPED | HAS_SLID)) &&
                       !(walls_tried && selector_on_side(walls_tried, moved_side(walls_tried)) ==
                                            selector_on_side(relation, search->side))) {
                search_walls(search, body);
                walls_tried = relation;
            }
        }
    }
    return search->pair.relation != NULL;
}

/* The queue is a heap at the far end of the columns of the pairs that have met. Its a is a time, as
 * a whole number that grows with the share left, and its b names a body. */
typedef struct impact_queue {
    swept_system *system;
    uint32_t *last_a, *last_b;
    uint32_t count;
    unit left; /* now */
} impact_queue;

static uint32_t rank_of_time(unit left)
{
    uint32_t bits;
    left = num_clean(left);
    memcpy(&bits, &left, sizeof bits);
    return bits;
}

static bool impact_is_later(const void *rows, uint32_t one, uint32_t other)
{
    const impact_queue *queue = rows;
    uint32_t time = *(queue->last_a - one), other_time = *(queue->last_a - other);
    return time != other_time ? time < other_time
                              : *(queue->last_b - one) > *(queue->last_b - other);
}

static void swap_impacts(const void *rows, uint32_t one, uint32_t other)
{
    const impact_queue *queue = rows;
    uint32_t a = *(queue->last_a - one), b = *(queue->last_b - one);
    *(queue->last_a - one) = *(queue->last_a - other),
                      *(queue->last_b - one) = *(queue->last_b - other);
    *(queue->last_a - other) = a, *(queue->last_b - other) = b;
}

#define IMPACT_ORDER ((heap_order){impact_is_later, swap_impacts})

/* False if there is no room. */
static bool queue_impact(impact_queue *queue, body_ref body, const impact_search *found)
{
    swept_system *system = queue->system;
    if (system->met.count == system->met.capacity) return gz_has_room_for(system, found->pair, 1);
    system->met.capacity--;
    *(queue->last_a - queue->count) = rank_of_time(left_after(found->left, found->hit.t));
    *(queue->last_b - queue->count) = (uint32_t)handle_of(body);
    sift_up(IMPACT_ORDER, queue, queue->count++);
    return true;
}

static body_ref take_next_body(impact_queue *queue)
{
    body_ref body = body_named(queue->system->world, *queue->last_b);
    swap_impacts(queue, 0, --queue->count);
    sift_down(IMPACT_ORDER, queue, queue->count, 0);
    queue->system->met.capacity++;
    return body;
}

static bool schedule(impact_queue *queue, body_ref body, impact_search *search)
{
    search->left = queue->left;
    return !body.group || !body_is_present(body) || !find_impact(search, body) ||
           queue_impact(queue, body, search);
}

static body_ref body_of_pair(const graze_world *world, member_pair pair, uint32_t side)
{
    return (body_ref){bodies_on_side(world, pair.relation, side), side ? pair.partner : pair.row};
}

static void stop_if_moved_by_hand(graze_world *world, const body_way *way)
{
    if (body_is_present(way->body) && !vec2_is_zero(vec2_sub(position_of(way->body), way->end)) &&
        way->body.group->scratch_use == SCRATCH_WAYS)
        stop_body(world, way->body, position_of(way->body));
}

/* Over a whole step, for a hit that was found with the share `left` to go. */
static vec2 way_of_wall(const graze_world *world, const terrain_hit *wall, unit left)
{
    body_ref body = body_of_wall(world, wall);
    if (!body.group) return vec2_zero();
    if (!has_swung(body)) return way_of(body);
    return (vec2){unit_ratio(wall->motion.x, left), unit_ratio(wall->motion.y, left)};
}

/* It bounces off the wall, or takes the straight way to where its walls would lead it. */
OWN_FRAME void take_wall(impact_queue *queue, member_pair pair, unit then)
{
    graze_world *world = queue->system->world;
    uint32_t side = moved_side(pair.relation);
    body_way way = present_way(body_of_pair(world, pair, side));
    body_pose pose = pose_on_the_way(way.body, selector_on_side(pair.relation, side), queue->left);
    first_wall first = {.slides = true};
    move_outcome moved;
    slide_to_wall(queue->system, &pose, queue->left, &first, &moved);
    const terrain_hit *wall = &first.hit;
    const response_rule *rule = &relation_of_wall(world, wall)->rule;
    uint32_t state = state_of_way(way.body) + 1;
    vec2 at = vec2_step(place_on_way(way.body, then), wall->at.normal, wall->at.depth);
    if ((state & IMPACT_COUNT) > MOST_IMPACTS || moved.flags & GRAZE_CRUSHED || then == 0) {
        way.end = moved.flags & GRAZE_CRUSHED ? moved.position : at;
        way.motion = vec2_zero(), state |= HAS_STOPPED;
    } else if (elasticity_of(rule) == 0) {
        way.end = moved.position, state |= HAS_SLID;
        way.motion = (vec2){unit_ratio(num_sub(way.end.x, at.x), then),
                            unit_ratio(num_sub(way.end.y, at.y), then)};
    } else {
        num closing = vec2_project(vec2_sub(way_of_wall(world, wall, queue->left), way.motion),
                                   wall->at.normal);
        way.motion =
            vec2_step(way.motion, wall->at.normal, num_times(num_max(closing, 0), rule->rebound));
        way.end = vec2_add(at, vec2_scale(way.motion, then));
    }
    set_way(world, &way, state);
    gz_note_footing(world, way.body, &moved);
    gz_bounce_off_wall(world, rule, way.body, wall, &(deflection){.count = 0});
    first.hit.at.t = num_sub(unit_one(), then);
    gz_announce_wall(queue->system, &pose, wall);
    stop_if_moved_by_hand(world, &way);
}

/* Stops those of the two that have run out of impacts, or both if the pair cannot be kept. */
static bool stop_spent_bodies(impact_queue *queue, member_pair pair, const body_way way[2],
                              bool is_new)
{
    bool has_had_event =
        pair.relation->desc.first_hit_only && state_of_way(way[0].body) & HAS_HAD_EVENT;
    bool stop_both = is_new && (has_had_event || !gz_has_room_for(queue->system, pair, 1)),
         any = false;
    for (uint32_t side = 0; side < 2; side++) {
        body_ref body = way[side].body;
        if (way[side].share == 0 ||
            !(stop_both || (state_of_way(body) & IMPACT_COUNT) >= MOST_IMPACTS))
            continue;
        stop_body(queue->system->world, body, place_on_way(body, queue->left));
        any = true;
    }
    return any;
}

OWN_FRAME void take_impact(impact_queue *queue, member_pair pair, body_hit *hit)
{
    graze_world *world = queue->system->world;
    body_way way[2];
    for (uint32_t side = 0; side < 2; side++) {
        way[side] = present_way(body_of_pair(world, pair, side));
        way[side].share =
            share_left_to(pair.relation, side, way[side].body, body_of_pair(world, pair, !side));
    }
    if (way[0].share == 0 || way[1].share == 0) way[way[0].share == 0].share = GRAZE_REAL(1);
    bool is_new = !(state_of_way(way[0].body) && state_of_way(way[1].body) &&
                    gz_has_met(queue->system, pair));
    if (stop_spent_bodies(queue, pair, way, is_new)) return;

    deflect_ways(world, pair.relation, way, hit, queue->left);
    for (uint32_t side = 0; side < 2; side++) {
        uint32_t state = state_of_way(way[side].body) | HAS_MET | (side ? 0 : HAS_HAD_EVENT);
        set_way(world, &way[side],
                way[side].share != 0 ? (state & ~(uint32_t)HAS_SLID) + 1 : state);
    }
    meet_in_passing(world, pair.relation, way[0].body, way[1].body, hit->normal);
    hit->t = unit_to_num_down(num_sub(unit_one(), queue->left));
    if (is_new) gz_announce_pair(queue->system, pair, hit);
    for (uint32_t side = 0; side < 2; side++) stop_if_moved_by_hand(world, &way[side]);
}

static bool take_next(impact_queue *queue, impact_search *search)
{
    const graze_world *world = queue->system->world;
    body_ref body = take_next_body(queue);
    search->left = queue->left;
    if (!body_is_present(body) || !find_impact(search, body)) return true;
    unit then = left_after(queue->left, search->hit.t);
    if (queue->count && rank_of_time(then) < *queue->last_a)
        return queue_impact(queue, body, search);

    const member_pair pair = search->pair;
    bool is_wall = is_wall_in_system(world, pair.relation);
    if (is_wall) take_wall(queue, pair, then);
    queue->left = then;
    if (!is_wall) take_impact(queue, pair, &search->hit);
    if (is_wall) return schedule(queue, body, search);
    return schedule(queue, body_of_pair(world, pair, 0), search) &&
           schedule(queue, body_of_pair(world, pair, 1), search);
}

void gz_resolve_impacts(swept_system *system)
{
    graze_world *world = system->world;
    const uint32_t rows = system->met.capacity;
    impact_queue queue = {system, system->met.a + rows - 1, system->met.b + rows - 1, 0,
                          unit_one()};
    impact_search search = {.system = system};
    bool has_room = true;
    body_group *end = world->groups + world->group_count;
    for (body_ref body = {world->groups, 0}; body.group < end; body.group++)
        for (body.row = 0;
             body.group->scratch_use == SCRATCH_WAYS && body.row < body.group->counts.rows;
             body.row++)
            if (body.group->flags[body.row] & BODY_IS_LISTED)
                has_room = has_room && schedule(&queue, body, &search);
    while (has_room && queue.count) has_room = take_next(&queue, &search);
    system->met.capacity = rows;

    /* Without the queue nothing says that a way is clear, so the step ends here for them all. */
    for (body_ref body = {world->groups, 0}; !has_room && body.group < end; body.group++)
        for (body.row = 0;
             body.group->scratch_use == SCRATCH_WAYS && body.row < body.group->counts.rows;
             body.row++)
            if (body_is_present(body)) stop_body(world, body, place_on_way(body, queue.left));
}
