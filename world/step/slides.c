/* Callbacks may change the walls, so a slide is made whole, and its hits are announced after it. */
#include "world/step/slides.h"

#include "soa/grid/visit.h"
#include "world/store/ground.h"
#include "world/store/placing.h"
#include "world/store/shapes.h"

/* A body that is still being deflected after this many stays at its last impact. */
enum { MOST_WALL_HITS = 8 };

void gz_slide_pose(body_walls *walls, const body_pose *pose, move_listener *listener,
                   move_outcome *out)
{
    gz_gather_walls(walls);
    if (upward_part(walls->world, body_velocity(pose->body)) > 0) walls->options.snap = 0;
    body_actor actor;
    gz_make_actor(walls->world, pose, false, &actor);
    listener->is_response = true;
    gz_move_actor(&walls->base, &actor.base, &walls->options, listener, out);
    if (out->flags & GRAZE_BAD_CHARACTER) out->position = position_of(pose->body);
}

void gz_note_footing(const graze_world *world, body_ref body, const move_outcome *moved)
{
    note_crush(body, moved->flags & GRAZE_CRUSHED);
    if (world->up && moved->flags & GRAZE_ON_FLOOR) land_on(body, body_in_name(&moved->floor.name));
}

static bool wall_is_present(const graze_world *world, const terrain_hit *wall)
{
    body_ref other = body_of_wall(world, wall);
    return !relation_of_wall(world, wall)->ending && (!other.group || body_is_present(other));
}

void gz_announce_wall(swept_system *system, const body_pose *pose, const terrain_hit *wall)
{
    member_pair pair = pair_of_wall(system->world, pose->body, wall);
    if (gz_has_met(system, pair) || !gz_has_room_for(system, pair, 1)) return;
    body_hit hit;
    gz_take_terrain_hit(pose, wall, &hit);
    if (moved_side(pair.relation)) gz_flip_hit(&hit);
    gz_announce_pair(system, pair, &hit);
}

typedef struct wall_hits {
    move_listener base;
    const graze_world *world;
    swept_system *system; /* or NULL */
    body_ref body;
    uint32_t count;
    terrain_hit hits[MOST_WALL_HITS + 1];
} wall_hits;

static bool is_same_partner(const obstacle_name *a, const obstacle_name *b)
{
    return a->layer == b->layer && (a->type == GRAZE_OBSTACLE_TILE || a->index == b->index);
}

static bool is_new_partner(const wall_hits *record, uint32_t count, const obstacle_name *name)
{
    for (uint32_t k = 0; k < count; k++)
        if (is_same_partner(&record->hits[k].name, name)) return false;
    return true;
}

static bool has_room_for_partner(const wall_hits *record, const terrain_hit *hit)
{
    uint32_t partners = 0, in_relation = 0;
    for (uint32_t k = 0; k < record->count; k++) {
        if (!is_new_partner(record, k, &record->hits[k].name)) continue;
        partners++, in_relation += record->hits[k].name.layer == hit->name.layer;
    }
    member_pair pair = pair_of_wall(record->world, record->body, hit);
    return in_relation < (pair.relation->desc.first_hit_only ? 1 : GRAZE_MAX_SWEPT_PARTNERS) &&
           (!record->system || gz_has_room_for(record->system, pair, partners + 1));
}

static num record_wall(move_listener *self, const terrain_hit *hit)
{
    wall_hits *record = (wall_hits *)self;
    if (record->count == MOST_WALL_HITS ||
        (is_new_partner(record, record->count, &hit->name) && !has_room_for_partner(record, hit)))
        return STOP_DEAD;
    record->hits[record->count++] = *hit;
    return elasticity_of(&relation_of_wall(record->world, hit)->rule);
}

/* Slides the body and puts it where that ends. A floor that it is snapped to counts as a hit. */
OWN_FRAME void take_way(body_walls *walls, const body_pose *pose, wall_hits *record)
{
    move_outcome moved;
    record->base = (move_listener){.hear = record_wall}, record->world = walls->world,
    record->body = pose->body, record->count = 0;
    gz_slide_pose(walls, pose, &record->base, &moved);
    bool has_snapped = (moved.flags & (GRAZE_ON_FLOOR | GRAZE_HIT_FLOOR)) == GRAZE_ON_FLOOR &&
                       follows_floors(&walls->options);
    if (has_snapped) moved.floor.at.t = unit_one(), record->hits[record->count++] = moved.floor;
    if (record->count) put_body_at(walls->world, pose->body, moved.position);
    if (record->count) gz_note_footing(walls->world, pose->body, &moved);
}

/* It ends early if a callback takes the body's way into its own hands. */
static void answer_hits(const wall_hits *record, const body_pose *pose)
{
    const graze_world *world = record->world;
    const vec2 end = position_of(pose->body);
    deflection velocity = {.count = 0};
    for (const terrain_hit *hit = record->hits; hit < record->hits + record->count; hit++) {
        if (hit > record->hits && hit->at.t > hit[-1].at.t) gz_leave_corner(&velocity);
        gz_bounce_off_wall(world, &relation_of_wall(world, hit)->rule, pose->body, hit, &velocity);
        if (!record->system) continue;
        if (wall_is_present(world, hit)) gz_announce_wall(record->system, pose, hit);
        if (!body_is_present(pose->body) || !vec2_is_zero(vec2_sub(position_of(pose->body), end)))
            return;
    }
}

static void slide_through_walls(body_walls *walls, swept_system *system)
{
    body_pose pose = {walls->body, walls->selector, last_position_of(walls->body),
                      motion_of(walls->body)};
    wall_hits record;
    record.system = system;
    take_way(walls, &pose, &record);
    answer_hits(&record, &pose);
}

void gz_slide_body(swept_system *system, body_ref body, uint32_t selector)
{
    body_walls walls = walls_of(system->world, body, selector, WALLS_OF_SYSTEM, NULL);
    slide_through_walls(&walls, system);
}

void gz_slide_pair(graze_world *world, member_pair pair)
{
    uint32_t side = moved_side(pair.relation);
    body_ref body = {group_on_side(world, pair.relation, side), side ? pair.partner : pair.row};
    body_walls walls =
        walls_of(world, body, selector_on_side(pair.relation, side), WALLS_OF_OWN, pair.relation);
    walls.only_row = side ? pair.row : pair.partner;
    slide_through_walls(&walls, NULL);
}

/* The lowest partner from `from` on that a body passes, on the straight line to where it has ended.
 */
typedef struct passing_search {
    swept_system *system;
    world_relation *relation;
    body_ref body;
    uint32_t from, lowest;
} passing_search;

static member_pair passed_pair(const passing_search *search, uint32_t partner)
{
    return pair_of_sides(search->relation, moved_side(search->relation), search->body.row, partner);
}

/* That line may cut a corner that the body went round, so of walls only those that it grazes count.
 */
static bool is_passed(const passing_search *search, uint32_t partner, body_hit *hit)
{
    graze_world *world = search->system->world;
    member_pair pair = passed_pair(search, partner);
    if (gz_has_met(search->system, pair) ||
        !gz_test_related(world, pair.relation, pair.row, pair.partner, hit))
        return false;
    if (pair.relation->desc.map && partner != SOLID_TILES) return true;
    vec2 way = motion_of(search->body);
    return hit->t == 0 || hit->t == GRAZE_REAL(1) ||
           num_abs(vec2_towards(way, hit->normal)) <= result_error(rough_length(way));
}

static void try_passed(void *context, uint32_t partner)
{
    passing_search *search = context;
    body_hit hit;
    if (partner >= search->from && partner < search->lowest && is_passed(search, partner, &hit))
        search->lowest = partner;
}

static void try_passed_shape(void *context, uint32_t shape)
{
    const passing_search *search = context;
    const world_relation *relation = search->relation;
    body_ref other = {bodies_on_side(search->system->world, relation, !moved_side(relation)), 0};
    other.row = owner_of(other.group, shape);
    if (body_is_present(other) && layers_let_meet(search->body, other, relation->desc.either_mask))
        try_passed(context, other.row);
}

static bool find_passed(passing_search *search)
{
    graze_world *world = search->system->world;
    const world_relation *relation = search->relation;
    uint32_t side = moved_side(relation);
    body_group *others = group_on_side(world, relation, !side);
    body_pose pose = {search->body, selector_on_side(relation, side),
                      last_position_of(search->body), motion_of(search->body)};
    search->lowest = NO_ROW;
    if (!others) {
        if (relation->desc.touching) try_passed(search, SOLID_TILES);
        gz_visit_triggers(world, relation, &pose, try_passed, search);
    } else if (relation->desc.touching) {
        gz_cover_group(world, others, (placing){selector_on_side(relation, !side), true});
        gz_visit_path(&(shape_visit){others->grid, try_passed_shape, search},
                      gz_pose_bounds(world, &pose), pose.motion, NULL);
    }
    return search->lowest != NO_ROW;
}

void gz_announce_passed(swept_system *system, body_ref body)
{
    if (!body_is_present(body)) return;
    EACH_MEMBER(relation, system)
    {
        if (!is_wall_in_system(system->world, relation) ||
            bodies_on_side(system->world, relation, moved_side(relation)) != body.group)
            continue;

        passing_search search = {system, relation, body, 0, NO_ROW};
        for (; body_is_present(body) && !relation->ending && find_passed(&search);
             search.from = search.lowest + 1) {
            member_pair pair = passed_pair(&search, search.lowest);
            body_hit hit;
            if (relation->desc.first_hit_only && system->met.count > system->recent) break;
            if (is_passed(&search, search.lowest, &hit) && gz_has_room_for(system, pair, 1))
                gz_announce_pair(system, pair, &hit);
        }
    }
}
