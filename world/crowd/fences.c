/* A convex wall lies wholly behind the plane through its point that is nearest to a convex shape.
 * Taken nearest first, one such plane hides the rest of a flat wall however that is cut, so seams
 * do not show. This is how ORCA treats obstacles (van den Berg and others, 2011). */
#include "world/crowd/fences.h"

#include "kernels/support/half_planes.h"
#include "world/mover/controller.h"

/* The same in every build, which must all give the same bits. */
enum { MOST_NEAR_WALLS = 12 };

typedef struct near_wall {
    terrain_obstacle obstacle;
    unit2 normal;
    num gap;
} near_wall;

typedef struct wall_search {
    terrain_search search;
    placed_shape shape, grown; /* the second by the reach */
    num reach, skin;
    bool is_plain;   /* every wall is still, and solid from both sides */
    bool is_partial; /* some wall has no fence: it is one too many, concave, or has the shape in it
                      */
    uint32_t count;
    near_wall walls[MOST_NEAR_WALLS];
} wall_search;

/* Boxes are most of what a crowd meets, and their gap needs no kernel. */
static bool measure_to_box(const wall_search *near, near_wall *wall)
{
    const placed_shape *shape = &near->shape;
    if (shape->kind != GRAZE_CIRCLE || wall->obstacle.shape.kind != GRAZE_BOX) return false;
    const vec2 apart =
        vec2_sub(shape->position, box2_clamp(wall->obstacle.shape.bounds, shape->position));
    if (!has_direction(apart)) return false;
    wall->normal = vec2_direction(apart), wall->gap = num_sub(vec2_length(apart), shape->radius);
    return true;
}

static bool measure_wall(const wall_search *near, near_wall *wall)
{
    if (measure_to_box(near, wall)) return wall->gap < near->reach;
    const shape_hit m =
        gz_obstacle_test(VERB_CONTACT, &near->grown, vec2_zero(), &wall->obstacle, false);
    if (!m.hit) return false;
    wall->normal = m.normal;
    wall->gap = num_neg(obstacle_clearance(&near->shape, &wall->obstacle, m.normal));
    return true;
}

static void note_wall(terrain_search *search, const terrain_obstacle *obstacle)
{
    wall_search *near = (wall_search *)search;
    if (actor_ignores(search->actor, obstacle)) return;
    if (near->count == MOST_NEAR_WALLS || !obstacle_is_convex(obstacle)) {
        near->is_partial = true;
        if (near->count == MOST_NEAR_WALLS) search->until = -unit_one();
        return;
    }
    near_wall *wall = &near->walls[near->count];
    wall->obstacle = *obstacle;
    near->is_plain &= !obstacle->one_way && vec2_is_zero(obstacle_motion(obstacle));
    if (!measure_wall(near, wall)) return;
    if (wall->gap < num_neg(near->skin))
        near->is_partial = true;
    else if (!obstacle->one_way ||
             vec2_project(wall->normal, direction_vector(obstacle->one_way)) > 0)
        near->count++;
}

static void list_near_walls(wall_search *near, const terrain *walls, const crowd_member *member,
                            vec2 position, num reach)
{
    const terrain_actor actor = {
        .shapes = &member->shape, .shape_count = 1, .drop_through = member->drop_through};
    place_at(&near->shape, &member->shape, NULL, position);
    near->skin = slop_times(2, slop_at(near->shape.bounds, reach));
    near->reach = num_add(reach, slop_times(4, near->skin));
    near->grown = near->shape;
    near->grown.bounds = box2_grow(near->shape.bounds, vec2_splat(near->reach));
    if (near->shape.kind == GRAZE_BOX)
        near->grown.position = near->grown.bounds.min, near->grown.extent = near->grown.bounds.max;
    else
        near->grown.radius = num_add(near->shape.radius, near->reach);
    near->search = (terrain_search){.region = near->grown.bounds,
                                    .until = unit_one(),
                                    .actor = &actor,
                                    .form = IN_CONVEX_PARTS,
                                    .visit = note_wall};
    near->is_plain = true, near->is_partial = false, near->count = 0;
    walls->list(walls, &near->search);
    near->search.actor = NULL;
}

/* It stops a skin short of a wall, so that rounding takes it into none. One that is closer than
 * that already may stay so, and one that rounding has taken in comes out. */
static num offset_of_fence(const wall_search *near, num gap)
{
    const num offset = num_sub(near->skin, gap);
    return gap < 0 ? offset : num_min(offset, 0);
}

/* False if some wall is left with none. */
static bool choose_fences(wall_search *near, member_fences *fences)
{
    for (fences->count = 0; near->count && fences->count < MOST_FENCES; fences->count++) {
        const near_wall *nearest = near->walls;
        for (uint32_t k = 1; k < near->count; k++)
            if (near->walls[k].gap < nearest->gap) nearest = &near->walls[k];
        const unit2 normal = nearest->normal;
        const num gap = nearest->gap;
        fences->nx[fences->count] = normal.x, fences->ny[fences->count] = normal.y;
        fences->offset[fences->count] = offset_of_fence(near, gap);

        const num hidden = num_sub(num_half(near->skin), gap);
        const uint32_t count = near->count;
        near->count = 0;
        for (near_wall *wall = near->walls; wall < near->walls + count; wall++)
            if (wall != nearest &&
                !(obstacle_clearance(&near->shape, &wall->obstacle, normal) <= hidden))
                near->walls[near->count++] = *wall;
    }
    return !near->is_partial && near->count == 0;
}

static bool solve_fences(const member_fences *fences, vec2 wish, plane_solution *solved)
{
    half_plane planes[MOST_FENCES];
    for (uint32_t k = 0; k < fences->count; k++)
        planes[k] = (half_plane){{fences->nx[k], fences->ny[k]}, fences->offset[k], vec2_zero()};
    const plane_problem problem = {planes, wish, num_half(result_error(rough_length(wish))),
                                   unit_from_num(GRAZE_REAL(1.0 / 1024))};
    return gz_solve_planes(&problem, fences->count, solved);
}

vec2 gz_keep_within_fences(const member_fences *fences, vec2 push)
{
    bool crosses = false;
    for (uint32_t k = 0; k < fences->count; k++)
        crosses |= vec2_project(push, (unit2){fences->nx[k], fences->ny[k]}) < fences->offset[k];
    if (!crosses) return push;
    plane_solution solved;
    return solve_fences(fences, push, &solved) ? solved.point : vec2_zero();
}

/* To where the member has gone, which they are then sure to allow. */
static void shift_fences(member_fences *fences, vec2 walk)
{
    for (uint32_t k = 0; k < fences->count; k++) {
        const num gone = vec2_project(walk, (unit2){fences->nx[k], fences->ny[k]});
        fences->offset[k] = num_min(num_sub(fences->offset[k], gone), 0);
    }
}

/* A short walk past still walls is itself only a push within the fences. */
OWN_FRAME bool walk_within_fences(const terrain *walls, crowd_member *member, member_fences *fences)
{
    const vec2 walk = member->stride;
    const num reach = num_add(vec2_length(walk), member->leeway);
    wall_search near;
    plane_solution solved;
    list_near_walls(&near, walls, member, member->start, reach);
    if (!near.is_plain || !choose_fences(&near, fences) || !solve_fences(fences, walk, &solved))
        return false;
    if (solved.edges) {
        member->stride = solved.point, member->end = vec2_add(member->start, solved.point);
        member->flags = GRAZE_HIT_WALL;
    }
    shift_fences(fences, solved.point);
    return true;
}

static num hear_nothing(move_listener *self, const terrain_hit *hit)
{
    (void)self, (void)hit;
    return 0;
}

OWN_FRAME void walk_by_mover(const terrain *walls, const graze_move_options *options,
                             crowd_member *member)
{
    const terrain_actor actor = {.shapes = &member->shape,
                                 .shape_count = 1,
                                 .position = member->start,
                                 .motion = vec2_sub(member->end, member->start),
                                 .drop_through = member->drop_through};
    move_outcome moved;
    gz_move_actor(walls, &actor, options, &(move_listener){hear_nothing, .is_response = true},
                  &moved);
    member->flags = moved.flags & (GRAZE_FREED | GRAZE_CRUSHED);
    if (moved.flags & (GRAZE_HIT_FLOOR | GRAZE_HIT_WALL | GRAZE_HIT_CEILING))
        member->flags |= GRAZE_HIT_WALL;
    if (member->flags) member->end = moved.position, member->stride = vec2_zero();
}

OWN_FRAME void fence_in_at_end(const terrain *walls, crowd_member *member, member_fences *fences)
{
    wall_search near;
    list_near_walls(&near, walls, member, member->end,
                    num_add(vec2_length(member->stride), member->leeway));
    if (!choose_fences(&near, fences)) member->leeway = NO_LEEWAY;
    shift_fences(fences, vec2_zero());
}

/* What a shape of no thickness meets must be thickened, which the mover does. */
static bool is_all_stride(const crowd_member *member)
{
    const graze_shape *shape = &member->shape;
    const bool is_thin = shape->kind == GRAZE_BOX ? shape->x0 == shape->x1 || shape->y0 == shape->y1
                                                  : shape->radius == 0;
    return !is_thin && vec2_is_zero(vec2_sub(vec2_sub(member->end, member->start), member->stride));
}

void gz_walk_among_walls(const terrain *walls, const graze_move_options *options,
                         crowd_member *member, member_fences *fences)
{
    if (!member->has_walked) {
        if (is_all_stride(member) && !options->slopes && walk_within_fences(walls, member, fences))
            return;
        walk_by_mover(walls, options, member);
    }
    fence_in_at_end(walls, member, fences);
}

void gz_sweep_push(const terrain *walls, const graze_move_options *options, crowd_member *member,
                   member_fences *fences)
{
    const terrain_actor actor = {.shapes = &member->shape,
                                 .shape_count = 1,
                                 .position = member->start,
                                 .drop_through = member->drop_through};
    vec2 rest = vec2_sub(member->end, member->start);
    controller self;
    terrain_cast cast;
    (void)fences;
    member->end = member->start;
    if (!gz_controller_begin(&self, walls, &actor, options)) return;
    for (int sweeps = 0; sweeps < 2; sweeps++) {
        if (!gz_controller_cast(&self, member->end, rest, 0, &cast)) {
            member->end = vec2_add(member->end, rest);
            return;
        }
        const unit2 along = left_of(cast.first.at.normal);
        rest = vec2_along(
            along, vec2_project(vec2_scale(rest, num_sub(unit_one(), cast.first.at.t)), along));
        member->end = cast.flush;
    }
}
