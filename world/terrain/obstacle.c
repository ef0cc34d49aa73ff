#include "world/terrain/obstacle.h"

#include "kernels/verbs/pair.h"

shape_hit gz_obstacle_test(test_verb verb, const placed_shape *a, vec2 motion,
                           const terrain_obstacle *obstacle, bool touching)
{
    if (is_heightfield(obstacle))
        return verb == VERB_SWEEP ? gz_heightfield_sweep(a->bounds, motion, obstacle, touching)
                                  : gz_heightfield_contact(a->bounds, obstacle, touching);
    placed_shape moving = *a, still = obstacle->shape;
    moving.motion = motion, still.motion = vec2_zero();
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

num gz_obstacle_clearance(const placed_shape *a, const terrain_obstacle *obstacle, unit2 way)
{
    /* From the shape's hindmost corner, which makes the answer exact for boxes. */
    box2 bounds = a->bounds;
    vec2 origin = {way.x > 0 ? bounds.min.x : bounds.max.x,
                   way.y > 0 ? bounds.min.y : bounds.max.y};
    num reach = is_heightfield(obstacle) ? gz_heightfield_reach(obstacle, origin, way)
                                         : gz_shape_reach(&obstacle->shape, origin, way);
    if (a->kind == GRAZE_BOX) return reach;
    return num_add(reach, gz_shape_reach(a, origin, vec2_neg(way)));
}

num gz_obstacle_depth_along(const placed_shape *a, const terrain_obstacle *obstacle, unit2 way)
{
    if (is_heightfield(obstacle) && way.y == heightfield_up(obstacle).y)
        return gz_heightfield_sink(a->bounds, obstacle);
    num clearance = gz_obstacle_clearance(a, obstacle, way);
    if (obstacle->shape.kind == GRAZE_BOX && a->kind == GRAZE_BOX) return clearance;

    /* Go clear, and come back to the first touch. */
    num run = num_add(clearance, slop_at(a->bounds, num_abs(clearance)));
    placed_shape clear = *a;
    move_shape(&clear, vec2_along(way, run));
    clear.bounds = gz_shape_bounds(&clear);
    shape_hit m =
        gz_obstacle_test(VERB_SWEEP, &clear, vec2_along(way, num_neg(run)), obstacle, false);
    if (!m.hit) return 0;
    return vec2_project(m.normal, way) == unit_one() && gz_shape_is_convex(a) &&
                   gz_shape_is_convex(&obstacle->shape)
               ? clearance
               : num_sub(run, num_scale(run, m.t));
}

uint32_t gz_obstacle_face_count(const terrain_obstacle *obstacle)
{
    if (is_heightfield(obstacle)) return AXIS_FACES + (obstacle->floor[0] != obstacle->floor[1]);
    return AXIS_FACES + gz_shape_edge_count(&obstacle->shape);
}

unit2 gz_obstacle_face(const terrain_obstacle *obstacle, uint32_t face)
{
    if (face < AXIS_FACES) return direction_vector(GRAZE_PLUS_X + face);
    if (is_heightfield(obstacle)) return gz_heightfield_normal(obstacle);
    return gz_shape_edge_normal(&obstacle->shape, face - AXIS_FACES);
}
