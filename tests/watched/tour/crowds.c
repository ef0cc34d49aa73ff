/* Crowds, on plain columns and in a world; and bodies that push each other. */
#include "tests/watched/tour/tour.h"

static graze_crowd *scene_crowd(tour *on, uint32_t members)
{
    graze_crowd *crowd = NULL;
    NOTE(on, graze_crowd_create(1, 1, &crowd));
    graze_crowd_destroy(crowd);
    const size_t size = graze_crowd_size(members, 8 * members);
    NOTE(on, graze_crowd_init(guarded_alloc(size), size, members, 8 * members, &crowd));
    NOTE(on, graze_crowd_set_jobs(crowd, some_jobs(on)));
    return crowd;
}

static void separate_columns(tour *on, uint32_t count)
{
    graze_shape *rows = guarded_alloc(count * sizeof *rows);
    const graze_box_columns in = guarded_boxes(count);
    for (uint32_t i = 0; i < count; i++) {
        rows[i] = scene_shape(on, i % 2 ? GRAZE_BOX : GRAZE_CIRCLE, 2, 0);
        in.x0[i] = length_within(on, 30), in.y0[i] = length_within(on, 30);
        in.x1[i] = length_within(on, 2), in.y1[i] = length_within(on, 2);
    }
    const graze_shapes shapes = columns_of(GRAZE_MIXED, rows, count),
                       solids = scene_set(on, 4, 30, 1);
    const graze_characters all = {&shapes, in.x0, in.y0, in.x1, in.y1, .count = count};
    const graze_separation options = {.softness = scene_ratio(on, 0.25),
                                      .backend = on->t.options.backend};
    const graze_move_columns moves = move_columns(count);
    NOTE(on,
         graze_separate(scene_crowd(on, count), &(graze_scenery){scene_map(on), .solids = &solids},
                        &all, &options, &moves, NULL));
    note_move_columns(on, &moves, count);
}

static void separate_and_push_bodies(tour *on, uint32_t count)
{
    const graze_world_desc desc = {&(graze_group_desc){count, .has_mass = 1},
                                   stock_assets(),
                                   1,
                                   2,
                                   .pairs = count,
                                   .up = GRAZE_PLUS_Y};
    const size_t size = graze_world_size(&desc);
    graze_world *world = NULL;
    NOTE(on, graze_world_init(guarded_alloc(size), size, &desc, &world));
    NOTE(on, graze_world_set_crowd(world, scene_crowd(on, count)));
    NOTE(on, graze_relationship_add(
                 world, &(graze_relationship_desc){.response.kind = GRAZE_SEPARATE, .pushable = 1},
                 NULL));
    NOTE(on, graze_relationship_add(world,
                                    &(graze_relationship_desc){.map = scene_map(on),
                                                               .response.kind = GRAZE_MOVE_FIRST},
                                    NULL));
    graze_body body = 0;
    for (uint32_t i = 0; i < count; i++) {
        graze_body_desc member = {.shape = scene_shape(on, 0, 2, 0)};
        member.x = length_within(on, 30), member.y = length_within(on, 30);
        NOTE(on, graze_body_add(world, 0, &member, &body));
        NOTE(on, graze_body_set_mass(world, body, scene_ratio(on, i)));
    }
    NOTE(on, graze_world_step(world, &on->t.options, NULL));
    graze_move_options options = {.step_up = scene_length(on, 3),
                                  .nudge = scene_length(on, 2),
                                  .touch_distance = scene_length(on, 1)};
    graze_move_result move = {0};
    NOTE(on, graze_body_move(world, body, length_within(on, 30), 0, &options, &move));
    note_move(on, &move);
}

void visit_crowds(tour *on)
{
    separate_columns(on, 20);
    separate_and_push_bodies(on, 8);
}
