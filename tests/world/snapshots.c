#include "tests/world/rig.h"

#include <string.h>

static graze_world *busy_world(double elasticity)
{
    graze_world *world = rig_world(GRAZE_PLUS_Y);
    relate(world, (graze_relationship_desc){.response = response_of(GRAZE_BOUNCE_BOTH, elasticity),
                                            .events = ALL_EVENTS});
    relate(world, (graze_relationship_desc){.second = WALLS,
                                            .response = response_of(GRAZE_BOUNCE_FIRST, 1),
                                            .events = ALL_EVENTS,
                                            .swept = true});
    return world;
}

static void play(graze_world *world, uint64_t seed, uint8_t backend)
{
    rng random = {seed};
    scatter where = {.spread = 1, .size = 8};
    for (int frame = 0; frame < 60; frame++) {
        take_events(world);
        graze_body body = 0;
        if (graze_group_at(world, FIRST, random_below(&random, 300), &body) == GRAZE_OK)
            OK(graze_body_remove(world, body));
        graze_body_desc desc = {.shape = random_shape(&random, GRAZE_MIXED, &where)};
        desc.x = to_real(random_between(&random, -30, 30));
        desc.vy = to_real(random_between(&random, -3, 0));
        graze_status status = graze_body_add(world, FIRST, &desc, NULL);
        cr_assert(status == GRAZE_OK || status == GRAZE_NO_ROOM);
        OK(graze_world_advance(world, to_real(1)));
        OK(graze_world_step(world, &(graze_options){.backend = backend}, NULL));
    }
}

Test(snapshots, a_replay_gives_the_same_bytes_in_any_world_on_any_backend)
{
    graze_world *world = busy_world(1);
    add_box(world, WALLS, -100, -20, 100, -10);
    play(world, 1, 0);
    size_t size = graze_world_snapshot_size(world);
    unsigned char *start = guarded_alloc(size + 1), *end = guarded_alloc(size),
                  *again = guarded_alloc(size);
    OK(graze_world_save(world, start, size));
    play(world, 2, 0);
    OK(graze_world_save(world, end, size));
    cr_assert_neq(memcmp(start, end, size), 0);

    FOR_EACH_BACKEND(backend) {
        graze_world *replayer = backend % 2 ? world : busy_world(1);
        OK(graze_world_restore(replayer, start, size));
        play(replayer, 2, backend);
        OK(graze_world_save(replayer, again, size));
        cr_assert_eq(memcmp(end, again, size), 0, "%s", graze_backend_name(backend));
    }
}

Test(snapshots, events_not_yet_taken_come_back_and_scenery_keeps_its_grid)
{
    graze_world *world = busy_world(1);
    add_box(world, WALLS, 0, 0, 10, 10);
    add_box(world, FIRST, 0, 9, 4, 13);
    OK(graze_world_step(world, NULL, NULL));
    size_t size = graze_world_snapshot_size(world);
    void *snapshot = guarded_alloc(size);
    OK(graze_world_save(world, snapshot, size));
    RAISES(step(world), "soe");
    OK(graze_world_restore(world, snapshot, size));
    RAISES(step(world), "soe");
    cr_assert_eq(report_of(world, 1).grids_built, 0);
}

Test(snapshots, one_from_another_description_is_refused)
{
    graze_world *world = busy_world(1);
    size_t size = graze_world_snapshot_size(world);
    unsigned char *snapshot = guarded_alloc(size);
    GIVES(graze_world_save(world, snapshot, size - 1), GRAZE_NO_MEMORY);
    OK(graze_world_save(world, snapshot, size));
    graze_body body = add_box(world, FIRST, 1, 2, 3, 4);

    GIVES(graze_world_restore(busy_world(0.5), snapshot, size), GRAZE_FOREIGN_SNAPSHOT);
    GIVES(graze_world_restore(rig_world(GRAZE_PLUS_Y), snapshot, size), GRAZE_FOREIGN_SNAPSHOT);
    GIVES(graze_world_restore(world, snapshot, size - 1), GRAZE_NO_MEMORY);
    GIVES(graze_world_restore(world, guarded_alloc(3), 3), GRAZE_NO_MEMORY);
    snapshot[0] ^= 1;
    GIVES(graze_world_restore(world, snapshot, size), GRAZE_FOREIGN_SNAPSHOT);
    IS_AT(world, body, 1, 2);
}
