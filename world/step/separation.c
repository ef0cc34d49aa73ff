#include "world/step/separation.h"

#include "world/crowd/separate.h"
#include "world/mover/mover.h"
#include "world/store/ground.h"
#include "world/store/placing.h"
#include "world/store/shapes.h"
#include "world/store/turns.h"

typedef struct group_side {
    crowd_side base;
    body_walls walls; /* of any of its bodies */
    num mass;         /* of those that have none of their own */
} group_side;

/* Several shapes, or one that no character could have, stand as their bounds. */
static void load_selected_shape(const body_walls *walls, body_ref body, member_batch *batch,
                                uint32_t k)
{
    const uint32_t first = first_selected(body, walls->selector);
    graze_shape shape = {.kind = GRAZE_NO_SHAPE};
    if (first != NO_ROW) shape = gz_stored_shape(body.group, first, vec2_zero());
    if (first != NO_ROW && (gz_check_character_kind(shape.kind) != GRAZE_OK ||
                            next_selected(body.group, first, walls->selector) != NO_ROW)) {
        const box2 bounds = gz_pose_bounds(
            walls->world, &(body_pose){body, walls->selector, vec2_zero(), vec2_zero()});
        shape =
            (graze_shape){GRAZE_BOX, bounds.min.x, bounds.min.y, bounds.max.x, .y1 = bounds.max.y};
    }
    batch->kind[k] = (uint8_t)shape.kind, batch->radius[k] = shape.radius;
    batch->x0[k] = shape.x0, batch->y0[k] = shape.y0, batch->x1[k] = shape.x1,
    batch->y1[k] = shape.y1;
}

static bool has_plain_members(const body_group *group, uint32_t selector)
{
    const uint32_t characters = 1U << GRAZE_BOX | 1U << GRAZE_CIRCLE | 1U << GRAZE_CAPSULE;
    return !(group->counts.kinds & ~characters) && !group->counts.extra_rows &&
           (selector ? selector & 1 : !group->counts.special_shapes);
}

static void load_bodies(const crowd_side *self, uint32_t first, member_batch *batch)
{
    const group_side *side = (const group_side *)self;
    body_group *group = side->walls.body.group;
    const local_shapes *local = &group->shapes;
    const uint32_t count = batch->count;
    graze_shapes shapes =
        graze_capsules(local->x0, local->y0, local->x1, local->y1, local->radius, self->count);
    shapes.kind = GRAZE_MIXED, shapes.kinds = local->kind, shapes.layer = group->layer,
    shapes.mask = group->mask;
    load_member_shapes(batch, &shapes, first);
    fill_words(batch->mass, count, masses_of(group), first, false, &side->mass);
    const size_t bytes = count * sizeof(graze_real);
    memcpy(batch->start_x, group->last_x + first, bytes),
        memcpy(batch->start_y, group->last_y + first, bytes);
    memcpy(batch->end_x, group->x + first, bytes), memcpy(batch->end_y, group->y + first, bytes);

    const bool are_plain = has_plain_members(group, side->walls.selector);
    for (uint32_t k = 0; !are_plain && k < count; k++)
        load_selected_shape(&side->walls, (body_ref){group, first + k}, batch, k);
    for (uint32_t k = 0; k < count; k++)
        if (!body_is_present((body_ref){group, first + k})) batch->kind[k] = GRAZE_NO_SHAPE;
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
    member->drop_through = walls.body.group->drop_through[row];
    member->has_walked = walls.body.group->flags[row] & BODY_CARRIED;
    task(&walls.base, &walls.options, member, fences);
}

static void ready_side(group_side *side, graze_world *world, const world_relation *relation,
                       uint32_t which)
{
    const graze_response *response = &relation->desc.response;
    body_group *group = bodies_on_side(world, relation, which);
    side->base =
        (crowd_side){group->counts.rows, load_bodies, glance_for_bodies, among_related_walls};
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
        group->x[body.row] = members->x[member], group->y[body.row] = members->y[member];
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

static bool has_kept_to_walls(const graze_world *world, const world_relation *separation,
                              world_relation *relation)
{
    const graze_relationship_desc *desc = &relation->desc;
    if (!is_one_sided(relation) || desc->events || desc->manual || desc->swept || desc->touching ||
        keeps_to_floors(desc))
        return false;
    const uint32_t moved = moved_side(relation);
    const body_group *bodies = group_on_side(world, relation, moved),
                     *walls = group_on_side(world, relation, !moved);
    const uint32_t side = bodies != first_group(world, separation);
    if (bodies != group_on_side(world, separation, side) ||
        walls == group_on_side(world, separation, !side) ||
        selector_on_side(separation, side) != selector_on_side(relation, moved))
        return false;
    relation->candidates = relation->hits = relation->grids_built = 0;
    relation->needs = (run_needs){0, 0}, relation->overflowed = false;
    return true;
}

graze_status graze_world_set_crowd(graze_world *world, graze_crowd *crowd)
{
    static const crowd_hooks hooks = {run_separation, has_kept_to_walls};
    if (!world || !crowd) return GRAZE_NULL_POINTER;
    if (world->busy) return GRAZE_IN_CALLBACK;
    for (uint32_t k = 0; k < world->relation_count; k++) {
        const graze_relationship_desc *desc = &world->relations[k].desc;
        if (separates(desc) && !crowd_has_room(crowd, world, desc)) return GRAZE_NO_ROOM;
    }
    world->crowd = crowd, world->crowds = &hooks;
    return GRAZE_OK;
}
