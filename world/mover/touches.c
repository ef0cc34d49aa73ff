/* What is beside a character, without its pressing on that: a short sweep each way. */
#include "world/mover/controller.h"

static bool touches_surface(const controller *self, vec2 position, unit2 way, uint32_t surface)
{
    terrain_cast cast;
    num reach = num_add(self->options->touch_distance, slop_times(2, self->slop));
    return gz_controller_cast(self, position, vec2_along(way, reach), 0, &cast) &&
           surface_flag(&self->stance, cast.first.at.normal) == surface;
}

uint32_t gz_terrain_touches(const terrain *ground, const terrain_actor *actor,
                            const graze_move_options *options, vec2 position)
{
    controller self;
    if (!gz_controller_begin(&self, ground, actor, options)) return 0;
    const unit2 up = self.stance.up, right = vec2_abs(left_of(up));
    uint32_t flags = 0;
    if (touches_surface(&self, position, vec2_neg(right), GRAZE_HIT_WALL))
        flags |= GRAZE_TOUCHES_LEFT_WALL;
    if (touches_surface(&self, position, right, GRAZE_HIT_WALL)) flags |= GRAZE_TOUCHES_RIGHT_WALL;
    if (touches_surface(&self, position, up, GRAZE_HIT_CEILING)) flags |= GRAZE_TOUCHES_CEILING;
    if (touches_surface(&self, position, vec2_neg(up), GRAZE_HIT_FLOOR))
        flags |= GRAZE_TOUCHES_FLOOR;
    return flags;
}
