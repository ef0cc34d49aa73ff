/* Pushing is a depth-first search made of ordinary moves. A body that hits something pushable waits
 * while that makes the rest of its motion, and then tries again. So the far end of a row moves
 * first, each body keeps the laws of movement, and a row that meets a wall closes up flush. */
#include "world/step/pushing.h"

#include "graze/body_mover.h"
#include "world/store/ground.h"
#include "world/terrain/obstacle.h"

/* The tries of one move are limited, since round bodies can push each other ever less for ever. */
enum { MOST_MOVERS = GRAZE_MAX_PUSHED + 1, MOST_PUSHES = 4 * MOST_MOVERS, LEADER = 0 };

/* A body that the move has reached, and how it was before. */
typedef struct pushed_body {
    graze_body ground;
    uint32_t name; /* the low word of its handle */
    vec2 origin, wish;
    uint8_t flags;
    uint8_t pusher;  /* the latest, or what it rides on */
    bool is_waiting; /* for what it pushes */
    bool was_pushed, is_stuck;
} pushed_body;

typedef struct convoy {
    move_listener base;
    const body_walls *leader;
    uint32_t count, pushes;
    num slop;
    pushed_body bodies[MOST_MOVERS];

    /* The try that is being made. */
    uint32_t mover, in_the_way; /* the second is the mover, if nothing has to be pushed */
    vec2 push;
    num lost; /* of its motion that way, to what would not give */

    vec2 leaders_push;
    num leaders_loss; /* in a second round: what it lost in the first */
    graze_move_hit first_push;
} convoy;

static body_ref body_at(const convoy *all, uint32_t place)
{
    return body_named(all->leader->world, all->bodies[place].name);
}

/* Its place in the list, or the end of that. */
static uint32_t place_of_body(const convoy *all, uint32_t name)
{
    uint32_t place = 0;
    while (place < all->count && all->bodies[place].name != name) place++;
    return place;
}

/* The same, having added it if there is room. */
static uint32_t enlist_body(convoy *all, body_ref body)
{
    const uint32_t name = (uint32_t)handle_of(body), place = place_of_body(all, name);
    if (place < all->count || place == MOST_MOVERS) return place;
    all->bodies[all->count] = (pushed_body){body.group->ground[body.row], name, position_of(body),
                                            .flags = body.group->flags[body.row]};
    return all->count++;
}

static void put_bodies_back(convoy *all)
{
    for (uint32_t place = 0; place < all->count; place++) {
        const pushed_body *was = &all->bodies[place];
        const body_ref body = body_at(all, place);
        body.group->flags[body.row] = was->flags, body.group->ground[body.row] = was->ground;
        put_body_at(all->leader->world, body, was->origin);
    }
}

static bool stands_on_body(body_ref rider, body_ref below)
{
    return is_grounded(rider) && rider.group->ground[rider.row] == handle_of(below);
}

/* In a world with an up, walls are pushed along the level, ceilings upward, and floors not at all.
 */
static unit2 way_to_push(const graze_world *world, unit2 normal)
{
    if (!world->up) return vec2_neg(normal);
    const unit2 up = direction_vector(world->up);
    if (is_floor(world, normal_from_units(normal))) return vec2_zero();
    if (is_floor(world, normal_from_units(vec2_neg(normal)))) return up;
    return vec2_neg(level_way(normal, up));
}

/* A peer that stands on the mover goes up with it, pushable or not. */
static bool gives_way(const convoy *all, const terrain_hit *hit, unit2 way)
{
    const graze_world *world = all->leader->world;
    const body_ref mover = body_at(all, all->mover), other = body_of_wall(world, hit);
    if (!other.group) return false;
    const graze_relationship_desc *desc = &relation_of_wall(world, hit)->desc;
    if (desc->pushable && desc->first == mover.group->id) return true;
    return blocks(desc) && stands_on_body(other, mover) && upward_part(world, way) > 0;
}

/* STOP_DEAD if what was hit is to be pushed first, ARRIVED if it has been, or else 0. */
static num ask_for_room(convoy *all, const terrain_hit *hit, unit2 way)
{
    const graze_world *world = all->leader->world;
    const bool leads = all->mover == LEADER;
    const vec2 rest = all->base.rest;
    const num length = num_sub(vec2_project(rest, way), leads ? all->leaders_loss : 0);
    const uint32_t place =
        gives_way(all, hit, way) ? enlist_body(all, body_of_wall(world, hit)) : MOST_MOVERS;
    const pushed_body *other = place < MOST_MOVERS ? &all->bodies[place] : NULL;
    if (!other || other->is_stuck || other->is_waiting || all->pushes >= MOST_PUSHES) return 0;
    /* Rounding may leave what has been pushed a little short. */
    if (other->was_pushed && rough_length(rest) <= all->slop) return ARRIVED;
    if (length <= (other->was_pushed ? all->slop : 0)) return 0;
    if (leads && vec2_is_zero(all->leaders_push))
        all->first_push = gz_public_move_hit(hit, hit->at.t);
    all->in_the_way = place, all->push = vec2_along(way, length);
    return STOP_DEAD;
}

/* The rest of this try is then in vain, and the next one finds the ledge clear. */
static void hear_peer_on_ledge(move_listener *self, const terrain_hit *hit)
{
    convoy *all = (convoy *)self;
    const unit2 way = way_to_push(all->leader->world, hit->at.normal);
    if (!hit->at.started_inside && !vec2_is_zero(way)) ask_for_room(all, hit, way);
}

static num hear_peer(move_listener *self, const terrain_hit *hit)
{
    convoy *all = (convoy *)self;
    const unit2 way = way_to_push(all->leader->world, hit->at.normal);
    if (hit->at.started_inside || vec2_is_zero(way)) return 0;
    const num answer = ask_for_room(all, hit, way);
    if (answer < 0) return answer;
    const vec2 wish = all->mover == LEADER ? all->leaders_push : all->bodies[all->mover].wish;
    if (has_direction(wish) && vec2_project(wish, way) > 0)
        all->lost = num_max(vec2_project(self->rest, vec2_direction(wish)), all->lost);
    return 0;
}

/* Its first move of a step is also carried by a platform, as its pusher's was. */
static vec2 push_less_ride(const graze_world *world, body_ref body, vec2 push)
{
    body_ref ground;
    if (body.group->flags[body.row] & BODY_CARRIED || !find_ground_body(world, body, &ground) ||
        ground.group->flags[ground.row] & BODY_CARRIED || !has_direction(push))
        return push;
    const unit2 way = vec2_direction(push);
    return vec2_step(push, way, num_neg(vec2_project(motion_of(ground), way)));
}

/* What is pushed keeps to its own walls and the leader's room, and climbs the leader's ledges. */
static void try_move_of(convoy *all, uint32_t place, move_report *report)
{
    graze_world *world = all->leader->world;
    const graze_move_options *leaders = &all->leader->options;
    const graze_move_options others = {.stand_on_slopes = world->up != 0,
                                       .confined = leaders->confined,
                                       .min_x = leaders->min_x,
                                       .min_y = leaders->min_y,
                                       .max_x = leaders->max_x,
                                       .max_y = leaders->max_y,
                                       .step_up = leaders->step_up};
    const body_ref body = body_at(all, place);
    const vec2 wish = all->bodies[place].wish;
    body_walls walls;
    gz_ready_move(&walls, world, body, place == LEADER ? leaders : &others);
    all->mover = all->in_the_way = place, all->lost = 0;
    gz_find_way(&walls, all->bodies[place].was_pushed ? push_less_ride(world, body, wish) : wish,
                report);
}

/* Moves a body by its wish, after all that it must push. */
static void push_through(convoy *all, uint32_t first, graze_move_result *out)
{
    graze_world *world = all->leader->world;
    for (uint32_t place = first;;) {
        pushed_body *mover = &all->bodies[place];
        move_report report;
        report.result = place == LEADER ? out : NULL, report.first_to_hear = &all->base;
        try_move_of(all, place, &report);
        mover->is_waiting = all->in_the_way != place;
        if (mover->is_waiting) {
            pushed_body *next = &all->bodies[all->in_the_way];
            next->wish = all->push, next->pusher = (uint8_t)place, next->was_pushed = true;
            if (place == LEADER) all->leaders_push = all->push;
            all->pushes++, place = all->in_the_way;
            continue;
        }
        gz_go_that_way(world, body_at(all, place), &report.outcome);
        mover->is_stuck =
            all->lost > all->slop || report.outcome.flags & (GRAZE_CRUSHED | GRAZE_BAD_CHARACTER);
        if (place == first) return;
        if (upward_part(world, mover->wish) > 0)
            land_on(body_at(all, place), handle_of(body_at(all, mover->pusher)));
        place = mover->pusher;
    }
}

/* Whether a body went its whole way, though its pusher was then held back by something else. */
static bool has_left_a_gap(const convoy *all)
{
    for (const pushed_body *body = all->bodies; body < all->bodies + all->count; body++)
        if (body->was_pushed && !body->is_stuck && all->bodies[body->pusher].is_stuck) return true;
    return false;
}

static void begin_round(convoy *all, vec2 motion, num leaders_loss)
{
    all->count = all->pushes = 0;
    all->leaders_push = vec2_zero(), all->leaders_loss = leaders_loss;
    all->bodies[enlist_body(all, all->leader->body)].wish = motion;
}

static vec2 travel_of(const convoy *all, uint32_t place)
{
    return vec2_sub(position_of(body_at(all, place)), all->bodies[place].origin);
}

typedef struct rider_search {
    terrain_search search;
    convoy *pushes;
    uint32_t below;
} rider_search;

static void enlist_if_riding(terrain_search *search, const terrain_obstacle *obstacle)
{
    const rider_search *riders = (const rider_search *)search;
    const graze_world *world = riders->pushes->leader->world;
    if (obstacle->name.type != GRAZE_OBSTACLE_BODY ||
        !blocks(&world->relations[obstacle->name.layer].desc))
        return;
    const body_ref body = body_named(world, obstacle->name.index);
    if (stands_on_body(body, body_at(riders->pushes, riders->below)))
        enlist_body(riders->pushes, body);
}

OWN_FRAME void enlist_riders(convoy *all, uint32_t below)
{
    static const terrain_actor nobody = {0};
    const body_ref body = body_at(all, below);
    body_walls walls;
    gz_ready_move(&walls, all->leader->world, body, NULL);
    const box2 bounds =
        gz_pose_bounds(walls.world, &(body_pose){body, 0, all->bodies[below].origin, vec2_zero()});
    rider_search riders = {
        {.region = box2_grow(box2_union(bounds, box2_move(bounds, travel_of(all, below))),
                             vec2_splat(all->slop)),
         .until = unit_one(),
         .actor = &nobody,
         .visit = enlist_if_riding},
        all,
        below};
    if (box2_is_valid(bounds)) walls.base.list(&walls.base, &riders.search);
}

/* What a rider lacks of its ground's travel, along the level and downward. It has been pushed up
 * already, and may have been pushed along too. */
static vec2 carry_owed(const graze_world *world, vec2 below, vec2 rider)
{
    const unit2 up = direction_vector(world->up);
    const unit2 onward = level_way(below, up);
    const vec2 lack = vec2_sub(below, rider);
    const num run = num_clamp(vec2_project(lack, onward), 0, vec2_project(below, onward));
    return vec2_step(vec2_along(onward, run), up, num_min(vec2_project(lack, up), 0));
}

OWN_FRAME void carry_peers(convoy *all)
{
    all->bodies[LEADER].is_stuck = true;
    for (uint32_t below = 0; below < all->count; below++) {
        if (vec2_is_zero(travel_of(all, below))) continue;
        enlist_riders(all, below);
        for (uint32_t place = LEADER + 1; place < all->count; place++) {
            pushed_body *rider = &all->bodies[place];
            if (!(rider->flags & BODY_GROUNDED) || rider->ground != handle_of(body_at(all, below)))
                continue;
            rider->wish =
                carry_owed(all->leader->world, travel_of(all, below), travel_of(all, place));
            rider->was_pushed = false;
            if (!vec2_is_zero(rider->wish)) push_through(all, place, NULL);
        }
    }
}

/* What it pushed is among its hits, though that gave way. */
static void note_push(const convoy *all, graze_move_result *out)
{
    const graze_move_hit *push = &all->first_push;
    if (vec2_is_zero(all->leaders_push) ||
        vec2_is_zero(travel_of(all, place_of_body(all, (uint32_t)push->body))))
        return;
    out->flags |= GRAZE_PUSHED;
    uint32_t place = 0;
    for (uint32_t k = 0; k < out->hit_count; k++) {
        if (out->hits[k].body == push->body) return;
        place += out->hits[k].t <= push->t;
    }
    if (place == GRAZE_MAX_MOVE_HITS) return;
    out->hit_count = lesser(out->hit_count + 1, GRAZE_MAX_MOVE_HITS);
    memmove(out->hits + place + 1, out->hits + place, (out->hit_count - 1 - place) * sizeof *push);
    out->hits[place] = *push;
}

void gz_move_among_peers(const body_walls *walls, vec2 motion, bool is_test, graze_move_result *out)
{
    convoy all;
    const body_pose pose = pose_now(walls->body, 0);
    all.base.hear = hear_peer, all.base.hear_ahead = hear_peer_on_ledge, all.leader = walls;
    all.slop = slop_times(8, slop_at(gz_pose_bounds(walls->world, &pose), rough_length(motion)));
    begin_round(&all, motion, 0);
    push_through(&all, LEADER, out);
    if (has_left_a_gap(&all)) {
        put_bodies_back(&all);
        begin_round(&all, motion, all.lost);
        push_through(&all, LEADER, out);
    }
    if (out) note_push(&all, out);
    if (is_test)
        put_bodies_back(&all);
    else if (walls->world->up)
        carry_peers(&all);
}
