#include "world/contacts/walls.h"

#include "world/store/placing.h"

static bool moves_out_of_walls(const graze_world *world, const world_relation *relation,
                               const body_group *group)
{
    return is_one_sided(relation) && !relation->desc.manual &&
           group_on_side(world, relation, moved_side(relation)) == group;
}

bool gz_group_has_walls(const graze_world *world, const body_group *group)
{
    for (uint32_t k = 0; k < world->relation_count; k++)
        if (is_live(&world->relations[k]) && moves_out_of_walls(world, &world->relations[k], group))
            return true;
    return false;
}

static bool stops_moves_of(const world_relation *relation, const body_group *group)
{
    const graze_relationship_desc *desc = &relation->desc;
    if (blocks(desc)) return desc->first == group->id || desc->second == group->id;
    return relation->rule.share[0] != 0 && !separates(desc) && desc->first == group->id &&
           (desc->map || desc->second != desc->first);
}

static bool are_peers(const body_walls *walls, const world_relation *relation)
{
    return walls->choice == WALLS_OF_MOVES && blocks(&relation->desc);
}

/* The side of a relation that its walls are on. */
static uint32_t side_of_walls(const body_walls *walls, const world_relation *relation)
{
    return are_peers(walls, relation) ? relation->desc.first == walls->body.group->id
                                      : !moved_side(relation);
}

static bool is_among_walls(const body_walls *walls, const world_relation *relation)
{
    const body_group *group = walls->body.group;
    if (walls->choice == WALLS_OF_MOVES)
        return relation->state.enabled && stops_moves_of(relation, group);
    if (relation == walls->own) return true;
    if (walls->choice == WALLS_OF_OWN || !moves_out_of_walls(walls->world, relation, group) ||
        selector_on_side(relation, moved_side(relation)) != walls->selector || relation->ending)
        return false;
    return walls->choice == WALLS_OF_PUSHES
               ? relation->state.enabled
               : is_member(relation) && is_wall_in_system(walls->world, relation);
}

OWN_FRAME void list_map_walls(const body_walls *walls, const world_relation *relation,
                              terrain_search *search)
{
    map_terrain tiles = gz_relation_map(walls->world, relation);
    if (walls->choice == WALLS_OF_MOVES)
        tiles.standard_slopes = false, tiles.step_up = walls->options.step_up;
    if (walls->choice == WALLS_OF_PUSHES) tiles.velocity = body_velocity(walls->body);
    tiles.base.list(&tiles.base, search);
}

OWN_FRAME void list_body_walls(const body_walls *walls, const world_relation *relation,
                               terrain_search *search)
{
    body_terrain bodies =
        gz_relation_terrain(walls->world, relation, side_of_walls(walls, relation), walls->body);
    bodies.left = are_peers(walls, relation) ? 0 : walls->left;
    bodies.heeds_velocity = walls->choice != WALLS_OF_MOVES;
    if (relation == walls->own) bodies.only_row = walls->only_row;
    bodies.base.list(&bodies.base, search);
}

static void list_walls(const terrain *self, terrain_search *search)
{
    const body_walls *walls = (const body_walls *)self;
    for (const world_relation *relation = walls->first;
         relation && relation <= walls->last && search->until >= 0; relation++)
        if (is_among_walls(walls, relation))
            (relation->desc.map ? list_map_walls : list_body_walls)(walls, relation, search);
}

static void take_wall_options(graze_move_options *options, const graze_relationship_desc *desc)
{
    options->slopes |= desc->slopes;
    options->snap = num_max(desc->snap, options->snap);
    options->step_up = num_max(desc->step_up, options->step_up);
    if (desc->push_limit > 0 && !separates(desc) &&
        (options->push_limit == 0 || desc->push_limit < options->push_limit))
        options->push_limit = desc->push_limit;
}

void gz_gather_walls(body_walls *walls)
{
    graze_world *world = walls->world;
    walls->base = (terrain){list_walls, false};
    walls->options.up = (uint8_t)world->up, walls->options.floor_cosine = world->floor_cosine;
    for (uint32_t k = 0; k < world->relation_count; k++) {
        const world_relation *relation = &world->relations[k];
        if (!is_among_walls(walls, relation)) continue;
        if (walls->relation_count++ == 0) walls->first = relation;
        walls->last = relation;
        take_wall_options(&walls->options, &relation->desc);
        const uint32_t side = side_of_walls(walls, relation);
        const bool peers = are_peers(walls, relation);
        body_group *others = group_on_side(world, relation, side);
        if (!others && !walls->first_map) walls->first_map = relation;
        if (!others) continue;
        walls->has_peers |= peers, walls->base.moves |= !peers && !others->is_static;
        if (relation != walls->own || walls->only_row == NO_ROW)
            gz_cover_group(world, others, (placing){selector_on_side(relation, side), !peers});
    }
}

bool gz_next_wall(const body_walls *walls, const world_relation **relation)
{
    const world_relation *next = *relation ? *relation + 1 : walls->first;
    while (next && next <= walls->last && !is_among_walls(walls, next)) next++;
    *relation = next;
    return next && next <= walls->last;
}
