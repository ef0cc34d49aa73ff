#include "world/step/moves.h"

#include "world/store/ground.h"

void gz_find_way(body_walls *walls, vec2 motion, move_report *report)
{
    body_ref body = walls->body;
    body_actor actor;
    gz_make_actor(walls->world, &(body_pose){body, 0, position_of(body), motion}, false, &actor);
    if (!body_is_present(body)) walls->first = NULL;
    /* Only a body's first move of a step meets the others on their way. */
    walls->left = body.group->flags[body.row] & BODY_CARRIED ? 0 : unit_one();
    gz_terrain_move(&walls->base, &actor.base, &walls->options, report);
}

void gz_go_that_way(graze_world *world, body_ref body, const move_outcome *way)
{
    if (way->flags & GRAZE_BAD_CHARACTER) return;
    put_body_at(world, body, way->position);
    if (body.group->is_static) return;
    body.group->flags[body.row] |= BODY_CARRIED;
    note_crush(body, way->flags & GRAZE_CRUSHED);
    leave_ground(body);
    if (world->up && way->flags & GRAZE_ON_FLOOR) land_on(body, body_in_name(&way->floor.name));
}

graze_status gz_ready_move(body_walls *walls, graze_world *world, body_ref body,
                           const graze_move_options *given)
{
    *walls = walls_of(world, body, 0, WALLS_OF_MOVES, NULL);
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
    if (map && options->step_up == 0 && mode_slides(options->mode))
        options->step_up = map->desc.step_up;
    return gz_check_move_options(options);
}
