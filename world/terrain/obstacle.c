#include "world/terrain/obstacle.h"

#include "kernels/concave/own_frame.h"
#include "kernels/verbs/pair.h"
#include "world/terrain/faces.h"

/* A convex part as a polygon of its own. */
typedef struct part_polygon {
    placed_shape shape;
    graze_outline outline;
} part_polygon;

static const placed_shape *polygon_of_part(const terrain_obstacle *obstacle, part_polygon *room)
{
    const graze_outline *whole = obstacle->shape.asset[0];
    const outline_part *part = &whole->parts[obstacle->part - 1];
    graze_outline *outline = &room->outline;
    const uint8_t count = (uint8_t)part->count;
    *outline = (graze_outline){.x = outline->hull_x,
                               .y = outline->hull_y,
                               .point_count = count,
                               .part_count = 1,
                               .convex = true};
    for (uint32_t k = 0; k < count; k++) {
        const uint32_t point = part->corner[k];
        outline->hull_x[k] = whole->x[point], outline->hull_y[k] = whole->y[point];
    }
    finish_hull(outline, count);
    room->shape = obstacle->shape;
    room->shape.asset[0] = outline;
    return &room->shape;
}

KERNEL const placed_shape *shape_of(const terrain_obstacle *obstacle, part_polygon *room)
{
    return obstacle->part ? polygon_of_part(obstacle, room) : &obstacle->shape;
}

OWN_FRAME bool bound_obstacle(terrain_obstacle *obstacle, box2 sought)
{
    part_polygon room;
    obstacle->shape.bounds = shape_bounds(shape_of(obstacle, &room));
    return box2_is_valid(obstacle->shape.bounds) &&
           box2_overlap(obstacle_way(obstacle), sought, true);
}

static void thicken(placed_shape *shape)
{
    num skin = slop_times(4, slop_at(shape_bounds(shape), 0));
    if (shape->kind == GRAZE_BOX) {
        shape->position = vec2_sub(shape->position, vec2_splat(skin));
        shape->extent = vec2_add(shape->extent, vec2_splat(skin));
    } else if (shape->kind == GRAZE_ROTATED_BOX) {
        shape->extent = vec2_add(shape->extent, vec2_splat(skin));
    } else {
        shape->kind = kind_has(shape->kind, KIND_HAS_END) ? GRAZE_CAPSULE : GRAZE_CIRCLE;
        shape->radius = skin;
    }
}

OWN_FRAME void offer_parts(terrain_search *search, terrain_obstacle *obstacle, box2 sought)
{
    const placed_shape *shape = &obstacle->shape;
    const graze_outline *outline = shape->asset[0];
    own_frame frame = frame_of(hull_box(outline), (placement){shape->position, shape->turn});
    box2 way = box2_union(sought, box2_move(sought, obstacle_motion(obstacle)));
    tree_region region = region_of_box(&frame, way);
    tree_walk walk = walk_parts(outline, &region);
    for (uint32_t part; search->until >= 0 && next_part(&walk, &region, &part);) {
        obstacle->part = (uint16_t)(part + 1);
        if (bound_obstacle(obstacle, sought)) search->visit(search, obstacle);
    }
}

void gz_offer_obstacle(terrain_search *search, terrain_obstacle *obstacle)
{
    placed_shape *shape = &obstacle->shape;
    if (!vec2_is_number(shape->motion)) return;
    if (search->form == THICKENED && shape_is_thin(shape) && box2_is_valid(shape_bounds(shape)))
        thicken(shape);
    box2 sought = box_over_motion(search->region, search->motion);
    /* The inner edges of what is one-way would be floors. */
    if (BUILDS_CONVEX && search->form == IN_CONVEX_PARTS && !obstacle->one_way &&
        compound_outline(shape))
        offer_parts(search, obstacle, sought);
    else if (bound_obstacle(obstacle, sought))
        search->visit(search, obstacle);
}

bool gz_obstacle_overlaps(const placed_shape *a, const terrain_obstacle *obstacle, bool touching)
{
    face_verdict verdict = overlap_by_faces(a, obstacle, touching);
    if (verdict != FACES_UNSURE) return verdict == FACES_HIT;
    return gz_obstacle_test(VERB_OVERLAP, a, vec2_zero(), obstacle, touching).hit;
}

/* A capsule that lies along an axis is a rounded box, for which there is a quicker kernel. */
static bool are_rounded_boxes(const placed_shape *a, const terrain_obstacle *obstacle)
{
    return obstacle->shape.kind == GRAZE_BOX && a->kind == GRAZE_CAPSULE && a->radius > 0 &&
           (a->position.x == a->extent.x || a->position.y == a->extent.y);
}

shape_hit gz_obstacle_test(test_verb verb, const placed_shape *a, vec2 motion,
                           const terrain_obstacle *obstacle, bool touching)
{
    if (is_heightfield(obstacle))
        return verb == VERB_SWEEP ? gz_heightfield_sweep(a->bounds, motion, obstacle, touching)
                                  : gz_heightfield_contact(a->bounds, obstacle, touching);
    part_polygon room;
    placed_shape moving = *a, still = *shape_of(obstacle, &room);
    moving.motion = motion, still.motion = vec2_zero();
    if (verb == VERB_SWEEP && are_rounded_boxes(a, obstacle)) {
        moving.position = vec2_min(a->position, a->extent),
        moving.extent = vec2_max(a->position, a->extent);
        moving.kind = GRAZE_CIRCLE;
    }
    shape_hit m;
    if (!gz_test_pair((pair_test){(uint8_t)verb, GRAZE_BACKEND_SCALAR, touching}, &moving, &still,
                      &m))
        return no_hit();
    if (!verb_gives_hits(verb)) return (shape_hit){.hit = true};
    if (both_are_boxes(a, obstacle)) return m;
    graze_hit hit = public_hit(&m);
    return (shape_hit){true,
                       m.started_inside,
                       unit_from_num(hit.t),
                       {unit_from_num(hit.nx), unit_from_num(hit.ny)},
                       hit.depth,
                       {hit.x, hit.y}};
}

num gz_slanted_clearance(const placed_shape *a, const terrain_obstacle *obstacle, unit2 way)
{
    /* From the shape's hindmost corner, which makes the answer exact for boxes. */
    box2 bounds = a->bounds;
    vec2 origin = {way.x > 0 ? bounds.min.x : bounds.max.x,
                   way.y > 0 ? bounds.min.y : bounds.max.y};
    part_polygon room;
    num reach = is_heightfield(obstacle) ? gz_heightfield_reach(obstacle, origin, way)
                                         : gz_shape_reach(shape_of(obstacle, &room), origin, way);
    if (a->kind == GRAZE_BOX) return reach;
    return num_add(reach, gz_shape_reach(a, origin, vec2_neg(way)));
}

num gz_obstacle_depth_along(const placed_shape *a, const terrain_obstacle *obstacle, unit2 way)
{
    if (is_heightfield(obstacle) && way.y == heightfield_up(obstacle).y)
        return gz_heightfield_sink(a->bounds, obstacle);
    num clearance = obstacle_clearance(a, obstacle, way);
    if (obstacle->shape.kind == GRAZE_BOX && a->kind == GRAZE_BOX) return clearance;

    /* Go clear, and come back to the first touch. */
    num run = num_add(clearance, slop_at(a->bounds, num_abs(clearance)));
    placed_shape clear = *a;
    move_shape(&clear, vec2_along(way, run));
    clear.bounds = shape_bounds(&clear);
    shape_hit m =
        gz_obstacle_test(VERB_SWEEP, &clear, vec2_along(way, num_neg(run)), obstacle, false);
    if (!m.hit) return 0;
    return vec2_project(m.normal, way) == unit_one() && gz_shape_is_convex(a) &&
                   obstacle_is_convex(obstacle)
               ? clearance
               : num_sub(run, num_scale(run, m.t));
}

uint32_t gz_obstacle_face_count(const terrain_obstacle *obstacle)
{
    if (is_heightfield(obstacle)) return AXIS_FACES + (obstacle->floor[0] != obstacle->floor[1]);
    part_polygon room;
    return AXIS_FACES + gz_shape_edge_count(shape_of(obstacle, &room));
}

unit2 gz_obstacle_face(const terrain_obstacle *obstacle, uint32_t face)
{
    if (face < AXIS_FACES) return direction_vector(GRAZE_PLUS_X + face);
    if (is_heightfield(obstacle)) return gz_heightfield_normal(obstacle);
    part_polygon room;
    return gz_shape_edge_normal(shape_of(obstacle, &room), face - AXIS_FACES);
}

bool gz_obstacle_slopes(const terrain_obstacle *obstacle, unit2 way)
{
    if (obstacle->shape.kind == GRAZE_BOX) return is_heightfield(obstacle);
    uint32_t faces = gz_obstacle_face_count(obstacle);
    for (uint32_t k = AXIS_FACES; k < faces; k++) {
        unit2 face = gz_obstacle_face(obstacle, k);
        if (!is_along_axis(face) && vec2_project(face, way) > 0) return true;
    }
    return faces == AXIS_FACES || obstacle->shape.radius > 0 || !obstacle_is_convex(obstacle);
}
