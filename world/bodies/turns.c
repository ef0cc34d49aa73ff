/* Swept responses between bodies. What a body hits depends on what it hit before, so each takes a
 * turn: it goes to its first impact, is deflected, and goes on, leg by leg.
 *
 * While turns are taken, the pairs kept are (mover, partner), grouped by mover, and the rows that
 * still have a turn wait at the far end of the column a. */
#include "soa/sort_pairs.h"
#include "world/bodies/history.h"
#include "world/bodies/obstacles.h"
#include "world/bodies/placing.h"
#include "world/bodies/riding.h"
#include "world/bodies/run.h"
#include "world/bodies/shapes.h"

/* A body that is still being deflected after this many stays at its last impact. */
enum { MOST_LEGS = 8, SETTLING_TRIES = 4 };

/* One that the mover has hit. If that deflected it, its way is bent, and `rest` is what is left. */
typedef struct met_partner {
    uint32_t row;
    vec2 rest;
} met_partner;

typedef struct swept_turn {
    relation_run *run;
    uint32_t side;      /* of the mover, in a relation of two groups */
    body_pose mover;    /* on this leg */
    body_group *others; /* with `other_slots`, what it can hit */
    uint32_t other_slots;
    num elapsed; /* of the step, as the leg begins */
    uint32_t met_count;
    met_partner met[GRAZE_MAX_SWEPT_PARTNERS];
    bool met_floor;

    uint32_t partner; /* the leg's first hit, or NO_ROW */
    body_hit hit;     /* as the relation has it, from its second to its first */
} swept_turn;

static uint32_t side_of_mover(const swept_turn *turn, uint32_t partner)
{
    return is_unordered(&turn->run->relation->desc) ? turn->mover.body.row > partner : turn->side;
}

static bool deflects_partner(const swept_turn *turn, uint32_t partner)
{
    return turn->run->relation->rule.share[!side_of_mover(turn, partner)] != 0;
}

/* Its place in `met`, or `met_count`. */
static uint32_t place_among_met(const swept_turn *turn, uint32_t partner)
{
    uint32_t place = 0;
    while (place < turn->met_count && turn->met[place].row != partner) place++;
    return place;
}

static bool has_met(const swept_turn *turn, uint32_t partner)
{
    return place_among_met(turn, partner) < turn->met_count;
}

static body_pose pose_of_partner(const swept_turn *turn, uint32_t partner)
{
    body_ref other = {turn->others, partner};
    if (!has_met(turn, partner) || !deflects_partner(turn, partner))
        return pose_on_the_way(other, turn->other_slots, turn->elapsed);
    vec2 rest = turn->met[place_among_met(turn, partner)].rest;
    return (body_pose){other, turn->other_slots, vec2_sub(position_of(other), rest), rest};
}

static bool was_kept(const relation_run *run, uint32_t mover, uint32_t partner)
{
    const graze_pairs *kept = &run->world->found;
    uint32_t low = 0, end = run->kept;
    while (low < end) {
        uint32_t middle = low + (end - low) / 2;
        if (kept->a[middle] < mover)
            low = middle + 1;
        else
            end = middle;
    }
    for (; low < run->kept && kept->a[low] == mover; low++)
        if (kept->b[low] == partner) return true;
    return false;
}

static bool can_meet(const swept_turn *turn, body_ref other)
{
    body_ref mover = turn->mover.body;
    return (other.group != mover.group || other.row != mover.row) && body_is_present(other) &&
           layers_let_meet(mover, other, turn->run->relation->desc.either_mask);
}

/* A partner that the mover has deflected has left its way in the grid, and is tried by itself. */
static bool turn_may_hit(const swept_turn *turn, body_ref other)
{
    const world_relation *relation = turn->run->relation;
    body_ref mover = turn->mover.body;
    if (!can_meet(turn, other)) return false;
    uint32_t side = side_of_mover(turn, other.row);
    if (relation->rule.share[!side] == 0) return true;
    if (relation->rule.share[side] == 0 || has_met(turn, other.row)) return false;
    return !is_unordered(&relation->desc) || !was_kept(turn->run, other.row, mover.row);
}

static void sweep_against(swept_turn *turn, uint32_t partner)
{
    uint32_t side = side_of_mover(turn, partner);
    body_pose pose[2];
    pose[side] = turn->mover;
    pose[!side] = pose_of_partner(turn, partner);
    body_hit hit;
    bool again = has_met(turn, partner), touching = turn->run->relation->desc.touching && !again;
    if (!gz_sweep_pair(turn->run->world, turn->run->relation, pose, turn->elapsed, touching, &hit))
        return;
    bool closes = vec2_towards(vec2_sub(pose[1].motion, pose[0].motion), hit.normal) > 0;
    /* A mere touch is reported, once, but deflects nothing. */
    if (!closes && hit.depth == 0 && again) return;
    if (turn->partner != NO_ROW && !hit_comes_before(&hit, &turn->hit) &&
        (hit_comes_before(&turn->hit, &hit) || partner >= turn->partner))
        return;
    turn->partner = partner;
    turn->hit = hit;
}

static void sweep_if_met(void *context, uint32_t shape)
{
    swept_turn *turn = context;
    body_ref other = {turn->others, owner_of(turn->others, shape)};
    if (is_selected(turn->others, shape, turn->other_slots) && turn_may_hit(turn, other))
        sweep_against(turn, other.row);
}

OWN_FRAME void sweep_against_bricks(swept_turn *turn)
{
    const relation_run *run = turn->run;
    body_terrain bricks =
        gz_relation_terrain(run->world, run->relation, !turn->side, turn->mover.body);
    bricks.elapsed = turn->elapsed;
    body_actor actor;
    gz_make_actor(run->world, &turn->mover, run->relation->desc.touching && turn->elapsed == 0,
                  &actor);
    if (!gz_sweep_actor(&bricks.base, &actor, &turn->hit)) return;
    turn->partner = graze_body_row(turn->hit.cell);
    if (turn->side == 1) gz_flip_hit(&turn->hit);
}

static bool pose_is_convex(body_pose pose)
{
    const body_group *group = pose.body.group;
    uint32_t shape = first_selected(pose.body, pose.selector);
    return shape == NO_ROW || (group->shapes.kind[shape] < GRAZE_POLYGON &&
                               next_selected(group, shape, pose.selector) == NO_ROW);
}

/* Two convex shapes that have been parted cannot meet again. */
static bool may_meet_again(const swept_turn *turn, uint32_t partner)
{
    body_pose other = {.body = {turn->others, partner}, .selector = turn->other_slots};
    if (!deflects_partner(turn, partner)) return true;
    return !turn->run->relation->desc.one_way &&
           !(pose_is_convex(turn->mover) && pose_is_convex(other));
}

static void ready_others(const swept_turn *turn)
{
    bool both_selectors =
        turn->others == turn->mover.body.group && !is_unordered(&turn->run->relation->desc);
    gz_keep_grid(turn->run->world, turn->others,
                 (placing){both_selectors ? UINT32_MAX : turn->other_slots, true});
}

static bool find_impact(swept_turn *turn)
{
    graze_world *world = turn->run->world;
    const world_relation *relation = turn->run->relation;
    ready_others(turn);
    turn->partner = NO_ROW;
    if (is_seamless(world, relation, !turn->side) && !relation->desc.one_way)
        sweep_against_bricks(turn);
    else
        gz_visit_way(turn->others, gz_pose_bounds(world, &turn->mover), turn->mover.motion,
                     sweep_if_met, turn);
    for (uint32_t k = 0; k < turn->met_count; k++) {
        body_ref other = {turn->others, turn->met[k].row};
        if (deflects_partner(turn, other.row) && can_meet(turn, other) &&
            may_meet_again(turn, other.row))
            sweep_against(turn, other.row);
    }
    return turn->partner != NO_ROW;
}

/* Rounding may leave the mover a hair inside, where the next leg would catch on a neighbour. */
static void settle_outside(swept_turn *turn, vec2 normal, num slack)
{
    const graze_world *world = turn->run->world;
    body_pose other = pose_of_partner(turn, turn->partner);
    shape_test test = {world->assets, world->assets, VERB_CONTACT, false};
    body_hit hit;
    for (num extra = 0, limit = num_times(slack, GRAZE_REAL(SETTLING_TRIES));
         extra < limit && gz_meet_poses(&test, &turn->mover, &other, &hit) && hit.depth <= limit;
         extra = num_add(extra, slack))
        turn->mover.at = vec2_add(turn->mover.at, vec2_times(normal, num_add(hit.depth, extra)));
}

static bool has_thin_shape(const body_pose *pose)
{
    const body_group *group = pose->body.group;
    for (uint32_t shape = first_selected(pose->body, pose->selector); shape != NO_ROW;
         shape = next_selected(group, shape, pose->selector))
        if (group->shapes.kind[shape] == GRAZE_POINT || group->shapes.kind[shape] == GRAZE_SEGMENT)
            return true;
    return false;
}

/* The move that parts the two by one unit: along the normal, or the way that a platform faces. */
static vec2 unit_of_parting(const world_relation *relation, vec2 normal)
{
    vec2 facing = vector_of_direction(relation->desc.one_way);
    num cosine = vec2_towards(facing, normal);
    if (cosine < GRAZE_REAL(1.0 / 16)) return normal;
    return vec2_times(facing, wide_div(wide_from_num(GRAZE_REAL(1)), cosine));
}

/* A shape of no thickness that lay on another could leave by either side, so it keeps this far
 * off. The rounding of a slanted face grows with its length. */
OWN_FRAME num gap_for_thin_shape(const swept_turn *turn, num slack)
{
    if (turn->hit.normal.x == 0 || turn->hit.normal.y == 0) return slack;
    body_pose other = pose_of_partner(turn, turn->partner);
    box2 bounds = gz_pose_bounds(turn->run->world, &other);
    vec2 size = vec2_sub(bounds.max, bounds.min);
    return num_add(slack, num_rounding(num_add(size.x, size.y)));
}

/* It backs up the way that it came, as any other move might cross the next wall of a corner. */
static vec2 way_to_just_short(const swept_turn *turn, num gap)
{
    vec2 others_rest = pose_of_partner(turn, turn->partner).motion;
    vec2 relative = vec2_sub(turn->mover.motion, others_rest);
    num approach = num_abs(vec2_towards(relative, turn->hit.normal));
    num spare = num_sub(num_times(approach, turn->hit.t), gap);
    num share = spare > 0 ? wide_div(wide_from_num(spare), approach) : 0;
    return vec2_add(vec2_times(relative, share), vec2_times(others_rest, turn->hit.t));
}

/* Ever shorter legs would creep across the gap, and in the end through the wall. */
static void rest_in_corner(swept_turn *turn, num slack)
{
    vec2 others_rest = pose_of_partner(turn, turn->partner).motion;
    vec2 left = vec2_abs(vec2_sub(turn->mover.motion, others_rest));
    if (num_max(left.x, left.y) < num_times(gap_for_thin_shape(turn, slack), GRAZE_REAL(16)))
        turn->mover.motion = others_rest;
}

static void go_to_impact(swept_turn *turn, num slack)
{
    vec2 way = has_thin_shape(&turn->mover)
                   ? way_to_just_short(turn, gap_for_thin_shape(turn, slack))
                   : vec2_times(turn->mover.motion, turn->hit.t);
    turn->mover.at = vec2_add(turn->mover.at, way);
    turn->mover.motion = vec2_sub(position_of(turn->mover.body), turn->mover.at);
    for (uint32_t k = 0; k < turn->met_count; k++)
        turn->met[k].rest = vec2_times(turn->met[k].rest, num_sub(GRAZE_REAL(1), turn->hit.t));
    turn->elapsed =
        num_add(turn->elapsed, num_times(turn->hit.t, num_sub(GRAZE_REAL(1), turn->elapsed)));
    turn->hit.t = turn->elapsed;
}

/* Turns what is left of the two motions so that they no longer close. Unless the arithmetic is
 * exact, it turns them a little further, or rounding would make them hit again at once. */
OWN_FRAME void deflect(swept_turn *turn, num slack)
{
    graze_world *world = turn->run->world;
    const world_relation *relation = turn->run->relation;
    const response_rule *rule = &relation->rule;
    body_pose *mover = &turn->mover;
    body_ref other = {turn->others, turn->partner};
    uint32_t side = side_of_mover(turn, other.row);
    vec2 normal = turn->hit.normal, parting = unit_of_parting(relation, normal);
    if (side == 1) normal = vec2_neg(normal), parting = vec2_neg(parting);

    vec2 others_rest = pose_of_partner(turn, other.row).motion;
    num closing = num_max(vec2_towards(vec2_sub(others_rest, mover->motion), normal), 0);
    bool exact = (normal.x == 0 || normal.y == 0) && vec2_towards(others_rest, normal) == 0 &&
                 !has_thin_shape(mover);
    num bend = num_times(closing, num_max(rule->rebound, GRAZE_REAL(1)));
    if (!exact) bend = num_max(bend, num_add(closing, slack));

    num depth = turn->hit.depth;
    if (depth > 0 && has_thin_shape(mover)) depth = num_add(depth, slack);
    vec2 push = vec2_times(parting, depth), change = vec2_times(parting, bend);
    mover->at = vec2_add(mover->at, vec2_times(push, rule->share[side]));
    mover->motion = vec2_add(mover->motion, vec2_times(change, rule->share[side]));
    if (rule->share[!side] != 0) {
        vec2 recoil = vec2_times(vec2_add(push, change), rule->share[!side]);
        put_body_at(world, other, vec2_sub(position_of(other), recoil));
    }
    uint32_t place = place_among_met(turn, other.row);
    bool is_first_leg = turn->met_count == 0;
    turn->met_count += place == turn->met_count;
    turn->met[place] =
        (met_partner){other.row, vec2_sub(others_rest, vec2_times(change, rule->share[!side]))};
    if (may_meet_again(turn, other.row)) settle_outside(turn, normal, slack);
    if (!is_first_leg && has_thin_shape(mover)) rest_in_corner(turn, slack);
    put_body_at(world, mover->body, vec2_add(mover->at, mover->motion));
    /* The next leg must reach just where that was rounded to. */
    mover->motion = vec2_sub(position_of(mover->body), mover->at);
    gz_meet_surface(world, rule, side ? other : mover->body, side ? mover->body : other,
                    turn->hit.normal);
    turn->met_floor |= is_floor(world, normal);
    /* One that the mover came up under may not stay on it, so the step is to look as it ends. */
    if (rule->share[!side] != 0 && is_floor(world, vec2_neg(normal)))
        other.group->flags[other.row] &= (uint8_t)~BODY_LANDED;
}

static void stand_on_if_under(void *context, uint32_t shape)
{
    const swept_turn *turn = context;
    const graze_world *world = turn->run->world;
    body_ref mover = turn->mover.body, other = {turn->others, owner_of(turn->others, shape)};
    if (!is_grounded(mover) && can_meet(turn, other) &&
        gz_rests_on(world, pose_now(mover, turn->mover.selector),
                    pose_now(other, turn->other_slots)))
        land_on(mover, handle_of(other));
}

/* A mover may have gone on from a floor, into the air or on to the next. */
OWN_FRAME void find_footing(swept_turn *turn)
{
    const graze_world *world = turn->run->world;
    body_ref mover = turn->mover.body, floor;
    if (!turn->met_floor || !gz_find_ground(world, mover, &floor) || floor.group != turn->others)
        return;
    leave_ground(mover);
    stand_on_if_under(turn, floor.row);
    if (is_grounded(mover)) return;

    body_pose end = pose_now(mover, turn->mover.selector);
    num reach = num_times(gz_slack(end.at, end.motion), GRAZE_REAL(12));
    ready_others(turn);
    gz_visit_way_in_order(turn->others, gz_pose_bounds(world, &end),
                          vec2_times(vector_of_direction(world->up), num_neg(reach)),
                          stand_on_if_under, turn);
}

/* Keeps and announces the pair. False if a callback has taken the mover's way into its own hands.
 */
static bool announce_impact(swept_turn *turn)
{
    relation_run *run = turn->run;
    body_ref mover = turn->mover.body;
    run->world->found.a[run->kept] = mover.row;
    run->world->found.b[run->kept++] = turn->partner;

    bool is_second = side_of_mover(turn, turn->partner);
    uint32_t row = is_second ? turn->partner : mover.row;
    uint32_t partner = is_second ? mover.row : turn->partner;
    vec2 end = position_of(mover);
    gz_announce(run, row, partner,
                !gz_is_tracked(run->world, run->relation, pair_key(row, partner)), &turn->hit);
    return body_is_present(mover) && !run->relation->ending &&
           vec2_is_zero(vec2_sub(position_of(mover), end));
}

static swept_turn begin_turn(relation_run *run, uint32_t side, uint32_t row)
{
    const graze_relationship_desc *desc = &run->relation->desc;
    body_ref mover = {side ? run->second : run->first, row};
    return (swept_turn){
        .run = run,
        .side = side,
        .mover = pose_on_the_way(mover, side ? desc->second_slots : desc->first_slots, 0),
        .others = side ? run->first : run->second,
        .other_slots = side ? desc->first_slots : desc->second_slots,
        .partner = NO_ROW};
}

static void take_turn(swept_turn *turn)
{
    relation_run *run = turn->run;
    bool responds = responds_by_itself(run->relation);
    for (uint32_t leg = 1; find_impact(turn); leg++) {
        bool is_new = !has_met(turn, turn->partner);
        bool has_room = turn->met_count < partners_a_turn(run->relation);
        num slack = gz_slack(vec2_max(vec2_abs(turn->mover.at), vec2_abs(turn->hit.point)),
                             turn->mover.motion);
        go_to_impact(turn, slack);
        if (leg > MOST_LEGS || (is_new && !has_room)) {
            put_body_at(run->world, turn->mover.body, turn->mover.at);
            return;
        }
        if (responds) deflect(turn, slack);
        if ((is_new && !announce_impact(turn)) || !responds) return;
    }
}

void gz_deflect_pair(graze_world *world, world_relation *relation, uint32_t row, uint32_t partner)
{
    relation_run run = {world, relation, first_group(world, relation),
                        partner_group(world, relation), 0};
    uint32_t side = relation->rule.share[0] == 0, other = side ? row : partner;
    swept_turn turn = begin_turn(&run, side, side ? partner : row);
    for (uint32_t leg = 0; leg < MOST_LEGS && (!leg || may_meet_again(&turn, other)); leg++) {
        turn.partner = NO_ROW;
        sweep_against(&turn, other);
        if (turn.partner == NO_ROW) break;
        num slack = gz_slack(turn.hit.point, turn.mover.motion);
        go_to_impact(&turn, slack);
        deflect(&turn, slack);
    }
    find_footing(&turn);
}

uint32_t gz_list_turns(const relation_run *run)
{
    const graze_pairs *found = &run->world->found;
    uint32_t side = side_with_turns(run->relation), turns = 0;
    body_group *movers = side ? run->second : run->first;
    bool both = is_unordered(&run->relation->desc) && run->relation->rule.share[1] != 0;
    for (uint32_t k = 0; k < found->count; k++) {
        if (side == 0) movers->flags[found->a[k]] |= BODY_HAS_TURN;
        if (side == 1 || both) movers->flags[found->b[k]] |= BODY_HAS_TURN;
    }
    for (uint32_t row = found->count ? movers->counts.rows : 0; row-- > 0;) {
        if (!(movers->flags[row] & BODY_HAS_TURN)) continue;
        movers->flags[row] &= (uint8_t)~BODY_HAS_TURN;
        if (++turns <= found->capacity) found->a[found->capacity - turns] = row;
    }
    return turns;
}

void gz_take_turns(relation_run *run, uint32_t turns)
{
    graze_pairs *found = &run->world->found;
    uint32_t side = side_with_turns(run->relation);
    for (; turns && !run->relation->ending; turns--) {
        swept_turn turn = begin_turn(run, side, found->a[found->capacity - turns]);
        if (body_is_present(turn.mover.body)) take_turn(&turn);
        find_footing(&turn);
    }
    if (!keeps_history(run->relation)) return;

    bool unordered = is_unordered(&run->relation->desc);
    for (uint32_t k = 0; k < run->kept; k++) {
        uint32_t mover = found->a[k], partner = found->b[k];
        if (unordered ? mover > partner : side == 1) found->a[k] = partner, found->b[k] = mover;
    }
    found->count = run->kept;
    gz_sort_pairs(found, NULL);
}
