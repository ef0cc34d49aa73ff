#include "world/step/separation.h"

#include "world/crowd/separate.h"
#include "world/store/placing.h"
#include "world/store/shapes.h"
#include "world/store/turns.h"

typedef struct group_side {
    crowd_side base;
    body_walls walls; /* of any of its bodies */
    num mass;         /* of those that have none of their own */
} group_side;

/* Several shapes, or one that no character could have, stand as their bounds. */
static graze_shape shape_in_crowd(const graze_world *world, body_ref body, uint32_t selector)
{
    const uint32_t first = first_selected(body, selector);
    if (first == NO_ROW) return (graze_shape){.kind = GRAZE_NO_SHAPE};
    const uint32_t kind = body.group->shapes.kind[first];
    if ((kind == GRAZE_CIRCLE || kind == GRAZE_BOX || kind == GRAZE_CAPSULE) &&
        next_selected(body.group, first, selector) == NO_ROW)
        return gz_stored_shape(body.group, first, vec2_zero());
    const box2 bounds =
        gz_pose_bounds(world, &(body_pose){body, selector, vec2_zero(), vec2_zero()});
    return (graze_shape){GRAZE_BOX, bounds.min.x, bounds.min.y, bounds.max.x, .y1 = bounds.max.y};
}

static void read_body(const crowd_side *self, uint32_t row, crowd_member *member)
{
    const group_side *side = (const group_side *)self;
    const body_ref body = {side->walls.body.group, row};
    if (!body_is_present(body)) return;
    member->shape = shape_in_crowd(side->walls.world, body, side->walls.selector);
    member->start = last_position_of(body), member->end = position_of(body);
    member->mass = mass_of(body, side->mass);
    member->layer = body.group->layer[row], member->mask = body.group->mask[row];
    member->drop_through = body.group->drop_through[row];
    member->has_walked = body.group->flags[row] & BODY_CARRIED;
}

static void glance_for_bodies(const crowd_side *self, clearing_batch *batch)
{
    const body_walls *walls = &((const group_side *)self)->walls;
    for (const world_relation *relation = NULL; gz_next_wall(walls, &relation);) {
        const body_group *others = group_on_side(walls->world, relation, !moved_side(relation));
        const graze_scenery layer = {.map = relation->desc.map,
                                     .grid = others ? others->grid : NULL};
        /* A grid has each shape at its present turn, from which it may have strayed. */
        const vec2 stray = vec2_splat(others ? stray_of(others) : 0);
        for (uint32_t k = 0; stray.x > 0 && k < batch->count; k++)
            store_bounds(&batch->boxes, k, box2_grow(load_bounds(&batch->boxes, k), stray));
        gz_glance_at_scenery(batch, &layer, walls->world->backend);
    }
}

static void among_related_walls(const crowd_side *self, uint32_t row, wall_task *task,
                                crowd_member *member, member_fences *fences)
{
    body_walls walls = ((const group_side *)self)->walls;
    walls.body.row = row;
    task(&walls.base, &walls.options, member, fences);
}

static void ready_side(group_side *side, graze_world *world, const world_relation *relation,
                       uint32_t which)
{
    const graze_response *response = &relation->desc.response;
    body_group *group = bodies_on_side(world, relation, which);
    side->base =
        (crowd_side){group->counts.rows, read_body, glance_for_bodies, among_related_walls};
    side->mass = which ? response->second_mass : response->first_mass;
    side->walls = walls_of(world, (body_ref){group, 0}, selector_on_side(relation, which),
                           WALLS_OF_PUSHES, NULL);
    gz_gather_walls(&side->walls);
    /* A glance reads a grid as it was built. */
    for (const world_relation *wall = NULL; gz_next_wall(&side->walls, &wall);) {
        body_group *others = group_on_side(world, wall, !moved_side(wall));
        if (!others || !others->grid->amended) continue;
        mark_group(others);
        gz_cover_group(world, others, (placing){UINT32_MAX, true});
    }
}

static void put_members_in_place(graze_world *world, body_group *group, uint32_t first_member)
{
    const crowd_columns *members = &world->crowd->members;
    for (body_ref body = {group, 0}; body.row < group->counts.rows; body.row++) {
        const uint32_t member = first_member + body.row;
        if (members->kind[member] == GRAZE_NO_SHAPE) continue;
        const vec2 end = end_of_member(world->crowd, member);
        group->x[body.row] = end.x, group->y[body.row] = end.y;
        if (members->flags[member] & GRAZE_CRUSHED) note_crush(body, true);
    }
    mark_group(group), world->disturbed = true;
}

static void run_separation(graze_world *world, world_relation *relation, run_totals *totals)
{
    const graze_relationship_desc *desc = &relation->desc;
    const graze_separation options = {.softness = desc->response.softness,
                                      .push_limit = desc->push_limit,
                                      .passes = desc->response.passes,
                                      .backend = world->backend,
                                      .either_mask = desc->either_mask};
    body_group *first = first_group(world, relation), *second = partner_group(world, relation);
    group_side sides[2];
    ready_side(&sides[0], world, relation, 0);
    if (second != first) ready_side(&sides[1], world, relation, 1);
    const uint64_t pairs = gz_separate(world->crowd, &sides[0].base,
                                       second != first ? &sides[1].base : NULL, &options);
    put_members_in_place(world, first, 0);
    if (second != first) put_members_in_place(world, second, first->counts.rows);

    relation->possible = possible_pairs(world, relation), relation->candidates = pairs;
    relation->hits = 0, relation->grids_built = 1, relation->needs = (run_needs){0, 0};
    for (uint32_t k = 0; k < world->crowd->contacts.count; k++)
        relation->hits += world->crowd->contacts.depth[k] > 0;
    raise_needs(relation, (run_needs){pairs, 0}, totals);
    relation->overflowed = pairs > world->crowd->pair_capacity;
    totals->overflowed |= relation->overflowed;
}

graze_status graze_world_set_crowd(graze_world *world, graze_crowd *crowd)
{
    static const crowd_hooks hooks = {run_separation};
    if (!world || !crowd) return GRAZE_NULL_POINTER;
    if (world->busy) return GRAZE_IN_CALLBACK;
    for (uint32_t k = 0; k < world->relation_count; k++) {
        const graze_relationship_desc *desc = &world->relations[k].desc;
        if (separates(desc) && !crowd_has_room(crowd, world, desc)) return GRAZE_NO_ROOM;
    }
    world->crowd = crowd, world->crowds = &hooks;
    return GRAZE_OK;
}
