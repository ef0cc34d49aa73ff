/* The mover, over all that a body's relations put in its way. */
#include "graze/body_mover.h"

#include "world/contacts/obstacles.h"
#include "world/mover/mover.h"
#include "world/store/ground.h"
#include "world/store/placing.h"
#include "world/tiles/map.h"

typedef struct surroundings {
    terrain base;
    const graze_world *world;
    body_ref mover;
} surroundings;

static bool stops_group(const world_relation *relation, const body_group *group)
{
    const graze_relationship_desc *desc = &relation->desc;
    return relation->state.enabled && relation->rule.share[0] != 0 && desc->first == group->id &&
           (desc->map || desc->second != desc->first);
}

/* Only a body's first move of a step meets the others on their way. */
static bool has_met_motion(body_ref body) { return body.group->flags[body.row] & BODY_CARRIED; }

static void list_surroundings(const terrain *self, terrain_search *search)
{
    const surroundings *around = (const surroundings *)self;
    const graze_world *world = around->world;
    if (!body_is_present(around->mover)) return;
    for (uint32_t k = 0; k < world->relation_count && search->until >= 0; k++) {
        const world_relation *relation = &world->relations[k];
        if (!stops_group(relation, around->mover.group)) continue;
        if (relation->desc.map) {
            map_terrain tiles = gz_map_terrain(relation->desc.map, 0, k);
            tiles.base.list(&tiles.base, search);
        } else {
            body_terrain bodies = gz_relation_terrain(world, relation, 1, around->mover);
            if (has_met_motion(around->mover)) bodies.elapsed = GRAZE_REAL(1);
            bodies.base.list(&bodies.base, search);
        }
    }
}

/* Grids hold every shape, as two relations may select different ones of a group. */
static surroundings prepare_surroundings(graze_world *world, body_group *group)
{
    surroundings around = {{.list = list_surroundings}, world, {group, NO_ROW}};
    for (uint32_t k = 0; k < world->relation_count; k++) {
        body_group *others = second_group(world, &world->relations[k]);
        if (!others || !stops_group(&world->relations[k], group)) continue;
        gz_grid_group(world, others, (placing){UINT32_MAX, true});
        around.base.moves |= !others->is_static;
    }
    return around;
}

static void find_way(const surroundings *around, vec2 motion, const graze_move_options *options,
                     graze_move_result *out)
{
    body_pose pose = {around->mover, 0, position_of(around->mover), motion};
    body_actor actor;
    gz_make_actor(around->world, &pose, false, &actor);
    gz_terrain_move(&around->base, &actor.base, options, out);
}

static void go_that_way(graze_world *world, body_ref body, const graze_move_result *way)
{
    if (way->flags & GRAZE_BAD_CHARACTER) return;
    put_body_at(world, body, (vec2){way->x, way->y});
    if (body.group->is_static) return;
    body.group->flags[body.row] |= BODY_CARRIED;
    leave_ground(body);
    if (world->up && way->flags & GRAZE_ON_FLOOR) land_on(body, way->ground.body);
}

/* The first relation that stops the group with a map, or NULL. */
static const graze_relationship_desc *ground_rules(const graze_world *world,
                                                   const body_group *group)
{
    for (uint32_t k = 0; k < world->relation_count; k++)
        if (world->relations[k].desc.map && stops_group(&world->relations[k], group))
            return &world->relations[k].desc;
    return NULL;
}

/* What the options leave open comes from the world, so that the mover and the step agree. */
static graze_status complete_move_options(const graze_world *world, const body_group *group,
                                          const graze_move_options *given,
                                          graze_move_options *options)
{
    const graze_relationship_desc *rules = ground_rules(world, group);
    *options = given ? *given : (graze_move_options){0};
    if (!options->up) options->up = (uint8_t)world->up;
    if (options->floor_cosine == 0) options->floor_cosine = world->floor_cosine;
    if (rules && !options->slopes) options->slopes = rules->slopes;
    if (rules && options->snap == 0) options->snap = rules->snap;
    return gz_check_move_options(options);
}

graze_status graze_body_try_move(graze_world *world, graze_body body, graze_real dx, graze_real dy,
                                 const graze_move_options *options, graze_move_result *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_body_try_move(world, body, dx, dy, options, out));
    body_ref mover;
    graze_move_options complete;
    TRY(gz_find_body(world, body, &mover));
    TRY(complete_move_options(world, mover.group, options, &complete));
    if (!out) return GRAZE_NULL_POINTER;
    if (!reals_are_finite(dx, dy)) return GRAZE_BAD_VALUE;
    surroundings around = prepare_surroundings(world, mover.group);
    around.mover = mover;
    find_way(&around, (vec2){dx, dy}, &complete, out);
    return GRAZE_OK;
}

graze_status graze_body_move(graze_world *world, graze_body body, graze_real dx, graze_real dy,
                             const graze_move_options *options, graze_move_result *out)
{
    graze_move_result spare;
    if (!out) out = &spare;
    TRY(graze_body_try_move(world, body, dx, dy, options, out));
    go_that_way(world, body_named(world, body), out);
    return GRAZE_OK;
}

graze_status graze_group_move(graze_world *world, uint32_t group, const graze_real *dx,
                              const graze_real *dy, uint32_t count,
                              const graze_move_options *options, const graze_move_columns *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_group_move(world, group, dx, dy, count, options, out));
    body_group *movers;
    graze_move_options complete;
    TRY(gz_find_group(world, group, &movers));
    TRY(complete_move_options(world, movers, options, &complete));
    if (count != movers->counts.rows) return GRAZE_COUNT_MISMATCH;
    if (count && (!dx || !dy)) return GRAZE_NULL_POINTER;
    if (out) TRY(gz_check_move_columns(out));

    surroundings around = prepare_surroundings(world, movers);
    for (uint32_t row = 0; row < count; row++) {
        around.mover.row = row;
        if (!body_is_present(around.mover)) continue;
        graze_move_result way;
        find_way(&around, (vec2){dx[row], dy[row]}, &complete, &way);
        go_that_way(world, around.mover, &way);
        if (out) gz_write_move_result(out, row, &way);
    }
    return GRAZE_OK;
}
