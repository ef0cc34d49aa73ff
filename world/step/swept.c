/* The pairs kept are (mover, partner), grouped by mover. */
#include "world/step/swept.h"

#include "kernels/support/sort_pairs.h"
#include "world/contacts/obstacles.h"
#include "world/events/history.h"
#include "world/step/riding.h"
#include "world/store/placing.h"

#include "world/store/shapes.h"

/* A body that is still being deflected after this many stays at its last impact. */
enum { MOST_IMPACTS = 8, SETTLING_TRIES = 4 };

/* One that the mover has hit. If that deflected it, its way is bent, and `rest` is what is left. */
typedef struct met_partner {
    uint32_t row;
    vec2 rest;
} met_partner;

typedef struct swept_body {
    relation_run *run;
    uint32_t side;      /* of the mover, in a relation of two groups */
    body_pose mover;    /* on this sweep */
    body_group *others; /* with `other_slots`, what it can hit */
    uint32_t other_slots;
    num elapsed; /* of the step, as the sweep begins */
    uint32_t met_count;
    met_partner met[GRAZE_MAX_SWEPT_PARTNERS];
    bool met_floor;

    uint32_t partner; /* the sweep's first hit, or NO_ROW */
    body_hit hit;     /* as the relation has it, from its second to its first */
} swept_body;

static uint32_t side_of_mover(const swept_body *swept, uint32_t partner)
{
    return is_unordered(&swept->run->relation->desc) ? swept->mover.body.row > partner
                                                     : swept->side;
}

static bool deflects_partner(const swept_body *swept, uint32_t partner)
{
    return swept->run->relation->rule.share[!side_of_mover(swept, partner)] != 0;
}

/* Its place in `met`, or `met_count`. */
static uint32_t place_among_met(const swept_body *swept, uint32_t partner)
{
    uint32_t place = 0;
    while (place < swept->met_count && swept->met[place].row != partner) place++;
    return place;
}

static bool has_met(const swept_body *swept, uint32_t partner)
{
    return place_among_met(swept, partner) < swept->met_count;
}

static body_pose pose_of_partner(const swept_body *swept, uint32_t partner)
{
    body_ref other = {swept->others, partner};
    if (!has_met(swept, partner) || !deflects_partner(swept, partner))
        return pose_on_the_way(other, swept->other_slots, swept->elapsed);
    vec2 rest = swept->met[place_among_met(swept, partner)].rest;
    return (body_pose){other, swept->other_slots, vec2_sub(position_of(other), rest), rest};
}

static bool was_kept(const relation_run *run, uint32_t mover, uint32_t partner)
{
    const graze_pairs *kept = &run->found;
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

static bool can_meet(const swept_body *swept, body_ref other)
{
    body_ref mover = swept->mover.body;
    return (other.group != mover.group || other.row != mover.row) && body_is_present(other) &&
           layers_let_meet(mover, other, swept->run->relation->desc.either_mask);
}

/* A partner that the mover has deflected has left its way in the grid, and is tried by itself. */
static bool body_may_hit(const swept_body *swept, body_ref other)
{
    const world_relation *relation = swept->run->relation;
    body_ref mover = swept->mover.body;
    if (!can_meet(swept, other)) return false;
    uint32_t side = side_of_mover(swept, other.row);
    if (relation->rule.share[!side] == 0) return true;
    if (relation->rule.share[side] == 0 || has_met(swept, other.row)) return false;
    return !is_unordered(&relation->desc) || !was_kept(swept->run, other.row, mover.row);
}

static void sweep_against(swept_body *swept, uint32_t partner)
{
    uint32_t side = side_of_mover(swept, partner);
    body_pose pose[2];
    pose[side] = swept->mover;
    pose[!side] = pose_of_partner(swept, partner);
    body_hit hit;
    bool again = has_met(swept, partner), touching = swept->run->relation->desc.touching && !again;
    if (!gz_sweep_pair(swept->run->world, swept->run->relation, pose, swept->elapsed, touching,
                       &hit))
        return;
    bool closes = vec2_towards(vec2_sub(pose[1].motion, pose[0].motion), hit.normal) > 0;
    /* A mere touch is reported, once, but deflects nothing. */
    if (!closes && hit.depth == 0 && again) return;
    if (swept->partner != NO_ROW && !hit_comes_before(&hit, &swept->hit) &&
        (hit_comes_before(&swept->hit, &hit) || partner >= swept->partner))
        return;
    swept->partner = partner;
    swept->hit = hit;
}

static void sweep_if_met(void *context, uint32_t shape)
{
    swept_body *swept = context;
    body_ref other = {swept->others, owner_of(swept->others, shape)};
    if (is_selected(swept->others, shape, swept->other_slots) && body_may_hit(swept, other))
        sweep_against(swept, other.row);
}

OWN_FRAME void sweep_against_bricks(swept_body *swept)
{
    const relation_run *run = swept->run;
    body_terrain bricks =
        gz_relation_terrain(run->world, run->relation, !swept->side, swept->mover.body);
    bricks.elapsed = swept->elapsed;
    body_actor actor;
    gz_make_actor(run->world, &swept->mover, run->relation->desc.touching && swept->elapsed == 0,
                  &actor);
    if (!gz_sweep_actor(&bricks.base, &actor, &swept->hit)) return;
    swept->partner = graze_body_row(swept->hit.cell);
    if (swept->side == 1) gz_flip_hit(&swept->hit);
}

static bool pose_is_convex(body_pose pose)
{
    const body_group *group = pose.body.group;
    uint32_t shape = first_selected(pose.body, pose.selector);
    return shape == NO_ROW || (!kind_has(group->shapes.kind[shape], KIND_HAS_ASSET) &&
                               next_selected(group, shape, pose.selector) == NO_ROW);
}

/* Two convex shapes that have been parted cannot meet again. */
static bool may_meet_again(const swept_body *swept, uint32_t partner)
{
    body_pose other = {.body = {swept->others, partner}, .selector = swept->other_slots};
    if (!deflects_partner(swept, partner)) return true;
    return !swept->run->relation->desc.one_way &&
           !(pose_is_convex(swept->mover) && pose_is_convex(other));
}

static void ready_others(const swept_body *swept)
{
    bool both_selectors =
        swept->others == swept->mover.body.group && !is_unordered(&swept->run->relation->desc);
    gz_keep_grid(swept->run->world, swept->others,
                 (placing){both_selectors ? UINT32_MAX : swept->other_slots, true});
}

static bool find_impact(swept_body *swept)
{
    graze_world *world = swept->run->world;
    const world_relation *relation = swept->run->relation;
    ready_others(swept);
    swept->partner = NO_ROW;
    if (is_seamless(world, relation, !swept->side) && !relation->desc.one_way)
        sweep_against_bricks(swept);
    else
        gz_visit_way(swept->others, gz_pose_bounds(world, &swept->mover), swept->mover.motion,
                     sweep_if_met, swept);
    for (uint32_t k = 0; k < swept->met_count; k++) {
        body_ref other = {swept->others, swept->met[k].row};
        if (deflects_partner(swept, other.row) && can_meet(swept, other) &&
            may_meet_again(swept, other.row))
            sweep_against(swept, other.row);
    }
    return swept->partner != NO_ROW;
}

/* Rounding may leave the mover a slop inside, where the next sweep would catch on a neighbour. */
static void settle_outside(swept_body *swept, vec2 normal, num slack)
{
    const graze_world *world = swept->run->world;
    body_pose other = pose_of_partner(swept, swept->partner);

    body_hit hit;
    for (num extra = 0, limit = num_times(slack, GRAZE_REAL(SETTLING_TRIES));
         extra < limit && gz_meet_poses(world, VERB_CONTACT, false, &swept->mover, &other, &hit) &&
         hit.depth <= limit;
         extra = num_add(extra, slack))
        swept->mover.at = vec2_add(swept->mover.at, vec2_times(normal, num_add(hit.depth, extra)));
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
OWN_FRAME num gap_for_thin_shape(const swept_body *swept, num slack)
{
    if (swept->hit.normal.x == 0 || swept->hit.normal.y == 0) return slack;
    body_pose other = pose_of_partner(swept, swept->partner);
    box2 bounds = gz_pose_bounds(swept->run->world, &other);
    vec2 size = vec2_sub(bounds.max, bounds.min);
    return num_add(slack, rounding_at(num_add(size.x, size.y)));
}

/* It backs up the way that it came, as any other move might cross the next wall of a corner. */
static vec2 way_to_just_short(const swept_body *swept, num gap)
{
    vec2 others_rest = pose_of_partner(swept, swept->partner).motion;
    vec2 relative = vec2_sub(swept->mover.motion, others_rest);
    num approach = num_abs(vec2_towards(relative, swept->hit.normal));
    num spare = num_sub(num_times(approach, swept->hit.t), gap);
    num share = spare > 0 ? wide_div(wide_from_num(spare), approach) : 0;
    return vec2_add(vec2_times(relative, share), vec2_times(others_rest, swept->hit.t));
}

/* Ever shorter sweeps would creep across the gap, and in the end through the wall. */
static void rest_in_corner(swept_body *swept, num slack)
{
    vec2 others_rest = pose_of_partner(swept, swept->partner).motion;
    vec2 left = vec2_abs(vec2_sub(swept->mover.motion, others_rest));
    if (num_max(left.x, left.y) < num_times(gap_for_thin_shape(swept, slack), GRAZE_REAL(16)))
        swept->mover.motion = others_rest;
}

static void go_to_impact(swept_body *swept, num slack)
{
    vec2 way = has_thin_shape(&swept->mover)
                   ? way_to_just_short(swept, gap_for_thin_shape(swept, slack))
                   : vec2_times(swept->mover.motion, swept->hit.t);
    swept->mover.at = vec2_add(swept->mover.at, way);
    swept->mover.motion = vec2_sub(position_of(swept->mover.body), swept->mover.at);
    for (uint32_t k = 0; k < swept->met_count; k++)
        swept->met[k].rest = vec2_times(swept->met[k].rest, num_sub(GRAZE_REAL(1), swept->hit.t));
    swept->elapsed =
        num_add(swept->elapsed, num_times(swept->hit.t, num_sub(GRAZE_REAL(1), swept->elapsed)));
    swept->hit.t = swept->elapsed;
}

/* Turns what is left of the two motions so that they no longer close. Unless the arithmetic is
 * exact, it turns them a little further, or rounding would make them hit again at once. */
OWN_FRAME void deflect(swept_body *swept, num slack)
{
    graze_world *world = swept->run->world;
    const world_relation *relation = swept->run->relation;
    const response_rule *rule = &relation->rule;
    body_pose *mover = &swept->mover;
    body_ref other = {swept->others, swept->partner};
    uint32_t side = side_of_mover(swept, other.row);
    vec2 normal = swept->hit.normal, parting = unit_of_parting(relation, normal);
    if (side == 1) normal = vec2_neg(normal), parting = vec2_neg(parting);

    vec2 others_rest = pose_of_partner(swept, other.row).motion;
    num closing = num_max(vec2_towards(vec2_sub(others_rest, mover->motion), normal), 0);
    bool exact = (normal.x == 0 || normal.y == 0) && vec2_towards(others_rest, normal) == 0 &&
                 !has_thin_shape(mover);
    num bend = num_times(closing, num_max(rule->rebound, GRAZE_REAL(1)));
    if (!exact) bend = num_max(bend, num_add(closing, slack));

    num depth = swept->hit.depth;
    if (depth > 0 && has_thin_shape(mover)) depth = num_add(depth, slack);
    vec2 push = vec2_times(parting, depth), change = vec2_times(parting, bend);
    mover->at = vec2_add(mover->at, vec2_times(push, rule->share[side]));
    mover->motion = vec2_add(mover->motion, vec2_times(change, rule->share[side]));
    if (rule->share[!side] != 0) {
        vec2 recoil = vec2_times(vec2_add(push, change), rule->share[!side]);
        put_body_at(world, other, vec2_sub(position_of(other), recoil));
    }
    uint32_t place = place_among_met(swept, other.row);
    bool is_first_impact = swept->met_count == 0;
    swept->met_count += place == swept->met_count;
    swept->met[place] =
        (met_partner){other.row, vec2_sub(others_rest, vec2_times(change, rule->share[!side]))};
    if (may_meet_again(swept, other.row)) settle_outside(swept, normal, slack);
    if (!is_first_impact && has_thin_shape(mover)) rest_in_corner(swept, slack);
    put_body_at(world, mover->body, vec2_add(mover->at, mover->motion));
    /* The next sweep must reach just where that was rounded to. */
    mover->motion = vec2_sub(position_of(mover->body), mover->at);
    gz_meet_surface(world, rule, side ? other : mover->body, side ? mover->body : other,
                    swept->hit.normal);
    swept->met_floor |= is_floor(world, normal);
    /* One that the mover came up under may not stay on it, so the step is to look as it ends. */
    if (rule->share[!side] != 0 && is_floor(world, vec2_neg(normal)))
        other.group->flags[other.row] &= (uint8_t)~BODY_LANDED;
}

static void stand_on_if_under(void *context, uint32_t shape)
{
    const swept_body *swept = context;
    const graze_world *world = swept->run->world;
    body_ref mover = swept->mover.body, other = {swept->others, owner_of(swept->others, shape)};
    if (!is_grounded(mover) && can_meet(swept, other) &&
        gz_rests_on(world, pose_now(mover, swept->mover.selector),
                    pose_now(other, swept->other_slots)))
        land_on(mover, handle_of(other));
}

/* A mover may have gone on from a floor, into the air or on to the next. */
OWN_FRAME void find_footing(swept_body *swept)
{
    const graze_world *world = swept->run->world;
    body_ref mover = swept->mover.body, floor;
    if (!swept->met_floor || !find_ground_body(world, mover, &floor) ||
        floor.group != swept->others)
        return;
    leave_ground(mover);
    stand_on_if_under(swept, floor.row);
    if (is_grounded(mover)) return;

    body_pose end = pose_now(mover, swept->mover.selector);
    num reach = num_times(response_slop(end.at, end.motion), GRAZE_REAL(12));
    ready_others(swept);
    gz_visit_way_in_order(swept->others, gz_pose_bounds(world, &end),
                          vec2_times(vector_of_direction(world->up), num_neg(reach)),
                          stand_on_if_under, swept);
}

/* Keeps and announces the pair. False if a callback has taken the mover's way into its own hands.
 */
static bool announce_impact(swept_body *swept)
{
    relation_run *run = swept->run;
    body_ref mover = swept->mover.body;
    keep_pair(run, mover.row, swept->partner);

    bool is_second = side_of_mover(swept, swept->partner);
    uint32_t row = is_second ? swept->partner : mover.row;
    uint32_t partner = is_second ? mover.row : swept->partner;
    vec2 end = position_of(mover);
    announce(run, row, partner, !gz_is_tracked(run->world, run->relation, pair_key(row, partner)),
             &swept->hit);
    return body_is_present(mover) && !run->relation->ending &&
           vec2_is_zero(vec2_sub(position_of(mover), end));
}

static swept_body begin_body(relation_run *run, uint32_t side, uint32_t row)
{
    const graze_relationship_desc *desc = &run->relation->desc;
    body_ref mover = {side ? run->second : run->first, row};
    return (swept_body){
        .run = run,
        .side = side,
        .mover = pose_on_the_way(mover, side ? desc->second_slots : desc->first_slots, 0),
        .others = side ? run->first : run->second,
        .other_slots = side ? desc->first_slots : desc->second_slots,
        .partner = NO_ROW};
}

static void sweep_body(swept_body *swept)
{
    relation_run *run = swept->run;
    bool responds = responds_by_itself(run->relation);
    for (uint32_t impact = 1; find_impact(swept); impact++) {
        bool is_new = !has_met(swept, swept->partner);
        bool has_room = swept->met_count < partners_a_mover(run->relation);
        num slack = response_slop(vec2_max(vec2_abs(swept->mover.at), vec2_abs(swept->hit.point)),
                                  swept->mover.motion);
        go_to_impact(swept, slack);
        if (impact > MOST_IMPACTS || (is_new && !has_room)) {
            put_body_at(run->world, swept->mover.body, swept->mover.at);
            return;
        }
        if (responds) deflect(swept, slack);
        if ((is_new && !announce_impact(swept)) || !responds) return;
    }
}

void gz_deflect_pair(graze_world *world, world_relation *relation, uint32_t row, uint32_t partner)
{
    relation_run run = {
        world, relation, first_group(world, relation), partner_group(world, relation), {0}, 0};
    uint32_t side = relation->rule.share[0] == 0, other = side ? row : partner;
    swept_body swept = begin_body(&run, side, side ? partner : row);
    for (uint32_t impact = 0; impact < MOST_IMPACTS && (!impact || may_meet_again(&swept, other));
         impact++) {
        swept.partner = NO_ROW;
        sweep_against(&swept, other);
        if (swept.partner == NO_ROW) break;
        num slack = response_slop(swept.hit.point, swept.mover.motion);
        go_to_impact(&swept, slack);
        deflect(&swept, slack);
    }
    find_footing(&swept);
}

/* The movers wait at the far end of the column a, which the pairs kept never reach before they go.
 */
static uint32_t *waiting_mover(const relation_run *run, uint32_t from_last)
{
    ASSERT(run->kept + from_last <= run->found.capacity);
    return &run->found.a[run->found.capacity - from_last];
}

uint32_t gz_list_movers(relation_run *run)
{
    const graze_pairs *found = &run->found;
    uint32_t side = moving_side(run->relation), count = 0;
    body_group *movers = side ? run->second : run->first;
    bool both = is_unordered(&run->relation->desc) && run->relation->rule.share[1] != 0;
    for (uint32_t k = 0; k < found->count; k++) {
        if (side == 0) movers->flags[found->a[k]] |= BODY_IS_LISTED;
        if (side == 1 || both) movers->flags[found->b[k]] |= BODY_IS_LISTED;
    }
    for (uint32_t row = found->count ? movers->counts.rows : 0; row-- > 0;) {
        if (!(movers->flags[row] & BODY_IS_LISTED)) continue;
        movers->flags[row] &= (uint8_t)~BODY_IS_LISTED;
        if (++count <= found->capacity) *waiting_mover(run, count) = row;
    }
    return count;
}

void gz_sweep_movers(relation_run *run, uint32_t count)
{
    graze_pairs *found = &run->found;
    uint32_t side = moving_side(run->relation);
    for (; count && !run->relation->ending; count--) {
        swept_body swept = begin_body(run, side, *waiting_mover(run, count));
        if (body_is_present(swept.mover.body)) sweep_body(&swept);
        find_footing(&swept);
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
