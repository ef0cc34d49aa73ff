#include "tests/world/rig.h"

#include <graze/pixel_mask.h>

graze_world *world_from(const graze_world_desc *desc)
{
    graze_world *world = NULL;
    size_t size = graze_world_size(desc);
    OK(graze_world_init(guarded_alloc(size), size, desc, &world));
    return world;
}

graze_world_desc rig_desc(uint32_t up)
{
    static const graze_group_desc groups[] = {
        [FIRST] = {.bodies = RIG_BODIES, .extra_shapes = 8},
        [SECOND] = {.bodies = RIG_BODIES, .extra_shapes = 8},
        [WALLS] = {.bodies = RIG_BODIES, .extra_shapes = 8, .is_static = true},
        [BRICKS] = {
            .bodies = RIG_BODIES, .kind = GRAZE_BOX, .is_static = true, .solid_grid = true}};
    return (graze_world_desc){.groups = groups,
                              .group_count = COUNT_OF(groups),
                              .relationships = 4,
                              .pairs = 1000,
                              .events = 4000,
                              .up = up};
}

graze_world *rig_world(uint32_t up)
{
    graze_world_desc desc = rig_desc(up);
    return world_from(&desc);
}

uint32_t relate(graze_world *world, graze_relationship_desc desc)
{
    uint32_t id = 0;
    OK(graze_relationship_add(world, &desc, &id));
    return id;
}

graze_response response_of(uint32_t kind, double elasticity)
{
    return (graze_response){.kind = kind, .elasticity = to_real(elasticity)};
}

graze_body add_body(graze_world *world, uint32_t group, graze_shape shape, double x, double y)
{
    graze_body body = 0;
    graze_body_desc desc = {.shape = shape, .x = to_real(x), .y = to_real(y)};
    OK(graze_body_add(world, group, &desc, &body));
    return body;
}

graze_body add_box(graze_world *world, uint32_t group, double x0, double y0, double x1, double y1)
{
    return add_body(world, group, box_shape(0, 0, x1 - x0, y1 - y0), x0, y0);
}

void add_shape(graze_world *world, graze_body body, uint32_t slot, graze_shape shape)
{
    OK(graze_body_set_shape(world, body, slot, &shape));
}

graze_body_state state_of(const graze_world *world, graze_body body)
{
    graze_body_state state = {0};
    OK(graze_body_get(world, body, &state));
    return state;
}

graze_report report_of(const graze_world *world, uint32_t relationship)
{
    graze_report report = {0};
    OK(graze_relationship_report(world, relationship, &report));
    return report;
}

void move_by(graze_world *world, graze_body body, double dx, double dy)
{
    graze_body_state state = state_of(world, body);
    OK(graze_body_set_position(world, body, state.x + to_real(dx), state.y + to_real(dy)));
}

void set_velocity(graze_world *world, graze_body body, double vx, double vy)
{
    OK(graze_body_set_velocity(world, body, to_real(vx), to_real(vy)));
}

taken take_events(graze_world *world)
{
    taken result = {0};
    OK(graze_world_take_events(world, &result.events, &result.count));
    for (uint32_t k = 0; k < result.count && k + 1 < sizeof result.types; k++)
        result.types[k] = "?so?e"[result.events[k].type];
    return result;
}

taken step(graze_world *world)
{
    OK(graze_world_step(world, NULL, NULL));
    return take_events(world);
}

bool has_convex_family(void) { return HAS_CONVEX; }

const graze_outline *outline_through(const double (*points)[2], uint32_t count)
{
    const graze_outline *outline = NULL;
    graze_real *x = guarded_alloc(2 * sizeof *x * count), *y = x + count;
    for (uint32_t k = 0; k < count; k++) x[k] = to_real(points[k][0]), y[k] = to_real(points[k][1]);
#if HAS_CONVEX
    size_t size = graze_outline_size(count);
    OK(graze_outline_init(guarded_alloc(size), size, x, y, count, &outline));
#endif
    return outline;
}

const graze_pixel_mask *ring_mask(void)
{
    const graze_pixel_mask *ring = NULL;
#if HAS_SPRITES
    static const uint8_t rows[] = {0x3C, 0x7E, 0xC3, 0xC3, 0xC3, 0xC3, 0x7E, 0x3C};
    graze_pixel_mask_desc desc = {
        .pixels = rows, .width = 8, .height = 8, .format = GRAZE_PIXELS_MSB_BITS};
    size_t size = graze_pixel_mask_size(&desc);
    OK(graze_pixel_mask_init(guarded_alloc(size), size, &desc, &ring));
#endif
    return ring;
}
