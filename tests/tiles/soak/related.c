/* A step as a world takes it: the body advances, and its relationship with the map responds. */
#include "tests/tiles/soak/soak.h"

#include <criterion/criterion.h>

static void insist(graze_status status)
{
    if (status != GRAZE_OK) cr_assert_fail("%s", graze_status_message(status));
}

related_body relate_to_level(const level *place, const graze_character *character,
                             const graze_move_options *options, bool swept)
{
    graze_world_desc desc = {&(graze_group_desc){.bodies = 1}, .group_count = 1, .relationships = 1,
                             .pairs = 8, .up = options->up};
    graze_relationship_desc with_map = {.map = place->stage->map,
                                        .response.kind = GRAZE_BOUNCE_FIRST,
                                        .swept = swept,
                                        .slopes = options->slopes,
                                        .snap = options->snap,
                                        .step_up = options->step_up};
    graze_body_desc body = {character->shape, .x = character->x, .y = character->y};
    size_t size = graze_world_size(&desc);
    related_body made;
    insist(graze_world_init(guarded_alloc(size), size, &desc, &made.world));
    insist(graze_relationship_add(made.world, &with_map, NULL));
    insist(graze_body_add(made.world, 0, &body, &made.body));
    return made;
}

graze_move_result step_related(related_body related, const graze_character *character)
{
    graze_body_state state;
    insist(graze_body_set_velocity(related.world, related.body, character->dx, character->dy));
    insist(graze_body_set_drop_through(related.world, related.body, character->drop_through));
    insist(graze_world_advance(related.world, to_real(1)));
    insist(graze_world_step(related.world, NULL, NULL));
    insist(graze_body_get(related.world, related.body, &state));
    return (graze_move_result){state.x, state.y, state.vx, state.vy,
                               .flags = state.grounded ? GRAZE_ON_FLOOR : 0};
}
