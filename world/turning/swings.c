#include "world/turning/swings.h"

#include "kernels/verbs/driver.h"
#include "soa/grid/visit.h"
#include "world/store/placing.h"
#include "world/terrain/geometry.h"
#include "world/turning/poses.h"

bool gz_side_swings(const graze_world *world, const world_relation *relation, uint32_t side)
{
    const body_group *group = group_on_side(world, relation, side);
    return relation->desc.swept && group && stray_of(group) > 0 &&
           (!can_respond(relation) || (is_one_sided(relation) && side != moved_side(relation)));
}

static swung_pose pose_in_relation(const graze_world *world, const world_relation *relation,
                                   uint32_t side, body_ref body)
{
    const uint32_t selector = selector_on_side(relation, side);
    if (body_swings(world, relation, side, body)) return gz_swung_pose(body, selector, unit_one());
    return straight_pose((body_pose){body, selector, last_position_of(body), motion_of(body)});
}

bool gz_swing_related(const graze_world *world, const world_relation *relation, body_ref a,
                      body_ref b, body_hit *hit)
{
    const swung_pose first = pose_in_relation(world, relation, 0, a),
                     second = pose_in_relation(world, relation, 1, b);
    return gz_swing_poses(world, relation->desc.touching, &first, &second, hit);
}

static body_ref body_with_shape(const relation_run *run, uint32_t side, uint32_t shape)
{
    body_group *group = side ? run->second : run->first;
    return (body_ref){group, owner_of(group, shape)};
}

static bool shape_swings(const relation_run *run, uint32_t side, uint32_t shape)
{
    return body_swings(run->world, run->relation, side, body_with_shape(run, side, shape));
}

static void drop_swung_pairs(relation_run *run)
{
    graze_pairs *found = &run->found;
    uint32_t kept = 0;
    for (uint32_t k = 0; k < found->count; k++) {
        const uint32_t a = found->a[k], b = found->b[k];
        found->a[kept] = a, found->b[kept] = b;
        kept += !shape_swings(run, 0, a) && !shape_swings(run, 1, b);
    }
    found->total = found->count = kept;
}

/* One shape that swings, on its visit to the other side's grid. */
typedef struct swing_visit {
    relation_run *run;
    pair_test test;
    uint32_t side, shape;
    body_ref body;
    swung_shape swung;
} swing_visit;

static void try_swung_pair(void *context, uint32_t shape)
{
    const swing_visit *visit = context;
    relation_run *run = visit->run;
    world_relation *relation = run->relation;
    const body_ref body = visit->body, other = body_with_shape(run, !visit->side, shape);
    const bool is_second = is_unordered(&relation->desc) ? other.row < body.row : visit->side;
    /* Of two that swing, the first finds the second. */
    if ((other.group == body.group && other.row == body.row) ||
        (is_second && shape_swings(run, 0, shape)) ||
        !is_selected(other.group, shape, selector_on_side(relation, !visit->side)) ||
        !body_is_present(other) || !layers_let_meet(body, other, relation->desc.either_mask))
        return;
    const swung_pose pose = pose_in_relation(run->world, relation, !visit->side, other);
    swung_shape theirs;
    shape_hit hit;
    gz_swing_in_pose(&theirs, run->world, &pose, shape);
    relation->candidates++;
    if (gz_swing_pair(visit->test, is_second ? &theirs : &visit->swung,
                      is_second ? &visit->swung : &theirs, unit_one(), &hit))
        append_pair(&run->found, is_second ? shape : visit->shape,
                    is_second ? visit->shape : shape);
}

/* A grid has each shape at its present turn, from which it may have strayed. */
static void visit_from_side(swing_visit *visit)
{
    graze_world *world = visit->run->world;
    const world_relation *relation = visit->run->relation;
    body_group *others = bodies_on_side(world, relation, !visit->side);
    const vec2 stray =
        vec2_splat(visit->side == 0 && side_swings(world, relation, 1) ? stray_of(others) : 0);
    gz_cover_group(world, others, (placing){selector_on_side(relation, !visit->side), true});
    body_ref *body = &visit->body;
    for (*body = (body_ref){bodies_on_side(world, relation, visit->side), 0};
         body->row < body->group->counts.rows; body->row++) {
        if (!has_swung(*body) || !body_is_present(*body)) continue;
        const swung_pose pose = pose_in_relation(world, relation, visit->side, *body);
        EACH_SHAPE(shape, pose.pose)
        {
            visit->shape = shape;
            gz_swing_in_pose(&visit->swung, world, &pose, shape);
            const box2 bounds = gz_swing_bounds(&visit->swung);
            if (box2_is_valid(bounds))
                gz_visit_path(&(shape_visit){others->grid, try_swung_pair, visit},
                              box2_grow(bounds, stray), pose.pose.motion, NULL);
        }
    }
}

void gz_find_swung_pairs(relation_run *run)
{
    /* A response only lists bodies by these pairs, and their slides judge what is rounding. */
    const bool touching = run->relation->desc.touching || deflects_bodies(run->relation);
    /* If they have overflowed, the total is still enough to ask for. */
    if (run->found.total <= run->world->pair_capacity) drop_swung_pairs(run);
    swing_visit visit;
    visit.run = run, visit.test = (pair_test){VERB_SWEEP, run->world->backend, touching};
    for (visit.side = 0; visit.side < 2U - is_unordered(&run->relation->desc); visit.side++)
        if (side_swings(run->world, run->relation, visit.side)) visit_from_side(&visit);
}

typedef struct tile_swing {
    terrain_search base;
    pair_test test;
    swung_shape swung;
    uint8_t slot;
    bool drops_through, found;
    body_hit *first;
} tile_swing;

static void swing_at_tile(terrain_search *search, const terrain_obstacle *tile)
{
    tile_swing *self = (tile_swing *)search;
    swung_shape still = {.shape = tile->shape};
    shape_hit hit;
    gz_begin_straight(&still);
    if (!gz_swing_pair(self->test, &self->swung, &still, unit_one(), &hit)) return;
    if (tile->one_way && (hit.started_inside || (tile->droppable && self->drops_through) ||
                          vec2_project(hit.normal, direction_vector(tile->one_way)) <= 0))
        return;
    if (!gz_keep_first_swing(&hit, self->found, self->first)) return;
    self->first->slot[0] = self->slot, self->first->cell = tile->name.index;
    self->found = true;
}

bool gz_swing_at_tiles(const graze_world *world, const world_relation *relation, body_ref body,
                       const terrain *tiles, body_hit *hit)
{
    static const terrain_actor no_platformer = {0};
    const swung_pose pose = pose_in_relation(world, relation, 0, body);
    tile_swing self = {{.motion = pose.pose.motion,
                        .until = unit_one(),
                        .actor = &no_platformer,
                        .visit = swing_at_tile},
                       {VERB_SWEEP, world->backend, relation->desc.touching},
                       .drops_through = body.group->drop_through[body.row],
                       .first = hit};
    EACH_SHAPE(shape, pose.pose)
    {
        gz_swing_in_pose(&self.swung, world, &pose, shape);
        self.slot = (uint8_t)slot_of(body.group, shape);
        self.base.region = gz_swing_bounds(&self.swung);
        if (box2_is_valid(self.base.region)) tiles->list(tiles, &self.base);
    }
    return self.found;
}
