/* The mover, over all that a body's relations put in its way. */
#include "graze/body_mover.h"

#include "world/contacts/walls.h"
#include "world/mover/mover.h"
#include "world/store/ground.h"

static void find_way(body_walls *walls, vec2 motion, graze_move_result *out)
{
    body_ref body = walls->body;
    body_actor actor;
    gz_make_actor(walls->world, &(body_pose){body, 0, position_of(body), motion}, false, &actor);
    if (!body_is_present(body)) walls->first = NULL;
    /* Only a body's first move of a step meets the others on their way. */
    walls->left = body.group->flags[body.row] & BODY_CARRIED ? 0 : unit_one();
    gz_terrain_move(&walls->base, &actor.base, &walls->options, out);
}

static void go_that_way(graze_world *world, body_ref body, const graze_move_result *way)
{
    if (way->flags & GRAZE_BAD_CHARACTER) return;
    put_body_at(world, body, (vec2){way->x, way->y});
    if (body.group->is_static) return;
    body.group->flags[body.row] |= BODY_CARRIED;
    note_crush(body, way->flags & GRAZE_CRUSHED);
    leave_ground(body);
    if (world->up && way->flags & GRAZE_ON_FLOOR) land_on(body, way->ground.body);
}

/* What the options leave open comes from the world, so that the mover and the step agree. */
static graze_status ready_walls(body_walls *walls, const graze_move_options *given)
{
    gz_gather_walls(walls);
    const graze_move_options own = walls->options;
    const world_relation *map = walls->first_map;
    graze_move_options *options = &walls->options;
    *options = given ? *given : (graze_move_options){0};
    if (!options->up) options->up = own.up;
    if (options->floor_cosine == 0) options->floor_cosine = own.floor_cosine;
    if (options->push_limit == 0) options->push_limit = own.push_limit;
    if (map && !options->slopes) options->slopes = map->desc.slopes;
    if (map && options->snap == 0) options->snap = map->desc.snap;
    return gz_check_move_options(options);
}

graze_status graze_body_try_move(graze_world *world, graze_body body, graze_real dx, graze_real dy,
                                 const graze_move_options *options, graze_move_result *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_body_try_move(world, body, dx, dy, options, out));
    body_ref mover;

    TRY(gz_find_body(world, body, &mover));
    body_walls walls = walls_of(world, mover, 0, WALLS_OF_MOVES, NULL);
    TRY(ready_walls(&walls, options));
    if (!out) return GRAZE_NULL_POINTER;
    if (!reals_are_finite(dx, dy)) return GRAZE_BAD_VALUE;
    find_way(&walls, (vec2){dx, dy}, out);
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

    TRY(gz_find_group(world, group, &movers));
    body_walls walls = walls_of(world, (body_ref){movers, 0}, 0, WALLS_OF_MOVES, NULL);
    TRY(ready_walls(&walls, options));
    if (count != movers->counts.rows) return GRAZE_COUNT_MISMATCH;
    if (count && (!dx || !dy)) return GRAZE_NULL_POINTER;
    if (out) TRY(gz_check_move_columns(out));

    for (uint32_t row = 0; row < count; row++) {
        walls.body.row = row;
        if (!body_is_present(walls.body)) continue;
        graze_move_result way;
        find_way(&walls, (vec2){dx[row], dy[row]}, &way);
        go_that_way(world, walls.body, &way);
        if (out) gz_write_move_result(out, row, &way);
    }
    return GRAZE_OK;
}
