/* Worlds large enough for sorted grids and several batches, with shapes of every kind. */
#include "tests/world/rig.h"

#include <graze/graze.h>

#include <string.h>

enum { CROWD = 120 };

/* An outline like a U and a mask like a ring, where the build has them; and the last such kind. */
static uint32_t make_assets(graze_assets *assets)
{
    static const graze_outline *outlines[1];
    static const graze_pixel_mask *masks[1];
    const double u[][2] = {{-6, -4}, {6, -4}, {6, 6}, {3, 6}, {3, 0}, {-3, 0}, {-3, 6}, {-6, 6}};
    outlines[0] = outline_through(u, COUNT_OF(u)), masks[0] = ring_mask();
    *assets = (graze_assets){outlines, masks, outlines[0] != NULL, masks[0] != NULL, {0}};
    return !outlines[0] ? GRAZE_POINT : masks[0] ? GRAZE_SPRITE : GRAZE_POLYGON;
}

static graze_shape any_shape(rng *random, uint32_t last_kind)
{
    scatter near = {.spread = 3, .size = 12};
    uint32_t kind = GRAZE_BOX + random_below(random, last_kind);
    graze_shape shape = random_shape(random, kind > GRAZE_ROTATED_BOX ? GRAZE_POINT : kind, &near);
    shape.kind = kind;
    if (kind == GRAZE_SPRITE) shape.x1 = to_real(-1), shape.y1 = to_real(1);
    return shape;
}

typedef struct crowd {
    graze_world *world;
    graze_assets assets;
    uint32_t last_kind;
    graze_body bodies[CROWD];
    bool overlapping[CROWD][CROWD];
} crowd;

static void gather_crowd(crowd *c, rng *random, graze_relationship_desc relationship)
{
    *c = (crowd){0};
    c->last_kind = make_assets(&c->assets);
    graze_group_desc group = {.bodies = CROWD, .extra_shapes = 4};
    c->world = world_from(&(graze_world_desc){.groups = &group,
                                              .assets = &c->assets,
                                              .group_count = 1,
                                              .relationships = 1,
                                              .pairs = 2000,
                                              .events = 6000});
    relate(c->world, relationship);
    for (uint32_t k = 0; k < CROWD; k++)
        c->bodies[k] = add_body(c->world, 0, any_shape(random, c->last_kind),
                                random_between(random, -30, 30), random_between(random, -20, 20));
}

/* Every pair that hits, in order, by the plain tests. */
static graze_hits hits_of_all_pairs(const crowd *c, bool swept)
{
    graze_shape rows[CROWD];
    graze_pairs all = guarded_pairs(CROWD * CROWD / 2);
    for (uint32_t a = 0; a < CROWD; a++) {
        graze_body_state is = state_of(c->world, c->bodies[a]);
        graze_real x = swept ? is.last_x : is.x, y = swept ? is.last_y : is.y;
        graze_shape *shape = &rows[a];
        OK(graze_body_get_shape(c->world, c->bodies[a], 0, shape, NULL));
        shape->x0 += x, shape->y0 += y, shape->dx = is.x - x, shape->dy = is.y - y;
        if (shape->kind <= GRAZE_CAPSULE) shape->x1 += x, shape->y1 += y;
        for (uint32_t b = a + 1; b < CROWD; b++) all.a[all.count] = a, all.b[all.count++] = b;
    }
    graze_shapes shapes = columns_of(GRAZE_MIXED, rows, CROWD);
    shapes.assets = &c->assets;
    graze_hits hits = guarded_hits(2000);
    OK((swept ? graze_sweep : graze_contact)(&shapes, &shapes, &all, NULL, &hits));
    cr_assert_gt(hits.count, 128);
    return hits;
}

static void expect_next(taken *raised, uint8_t type, hit_row hit)
{
    if (raised->count-- == 0) cr_assert_fail("an event is missing");
    const graze_event *e = raised->events++;
    if (e->type != type || graze_body_row(e->a) != hit.a || graze_body_row(e->b) != hit.b ||
        e->t != hit.t || e->nx != hit.nx || e->ny != hit.ny || e->depth != hit.depth ||
        e->x != hit.x || e->y != hit.y)
        cr_assert_fail("event %d differs from %s", type, hit_text(&hit).text);
}

static void check_step(crowd *c, bool swept, bool occurs)
{
    graze_hits hits = hits_of_all_pairs(c, swept);
    taken raised = step(c->world);
    bool now[CROWD][CROWD] = {0};
    for (uint32_t k = 0; k < hits.count; k++) {
        hit_row hit = hit_at(&hits, k);
        now[hit.a][hit.b] = true;
        if (!c->overlapping[hit.a][hit.b]) expect_next(&raised, GRAZE_STARTED, hit);
        if (occurs) expect_next(&raised, GRAZE_OCCURRED, hit);
    }
    for (uint32_t a = 0; a < CROWD; a++)
        for (uint32_t b = 0; b < CROWD; b++)
            if (c->overlapping[a][b] && !now[a][b])
                expect_next(&raised, GRAZE_ENDED, (hit_row){.a = a, .b = b});
    cr_assert_eq(raised.count, 0);
    memcpy(c->overlapping, now, sizeof now);
}

/* This changes nothing, but a run cannot know it, and must test the rest one by one. */
static void refresh_midway(graze_world *world, const graze_event *event, void *context)
{
    (void)context;
    if (graze_body_row(event->a) > CROWD / 2) OK(graze_group_refresh(world, 0));
}

Test(crowds, events_are_those_of_the_plain_tests_over_all_pairs)
{
    for (uint32_t form = 0; form < 8; form++) {
        rng random = {form};
        bool swept = form & 1, occurs = form & 2;
        crowd c;
        gather_crowd(
            &c, &random,
            (graze_relationship_desc){.events = occurs ? ALL_EVENTS : GRAZE_STARTED | GRAZE_ENDED,
                                      .callback = form & 4 ? refresh_midway : NULL,
                                      .swept = swept});
        for (int frame = 0; frame < 3; frame++) {
            for (uint32_t k = 0; k < CROWD; k++)
                move_by(c.world, c.bodies[k], random_between(&random, -3, 3),
                        random_between(&random, -3, 3));
            check_step(&c, swept, occurs);
        }
    }
}

Test(crowds, a_push_clears_concave_shapes_and_sprites_too)
{
    rng random = {9};
    crowd c;
    gather_crowd(&c, &random, (graze_relationship_desc){.response.kind = GRAZE_MOVE_BOTH});
    uint32_t pushes = 0;
    for (int round = 0; round < 400; round++) {
        for (uint32_t k = 0; k < 4; k++) {
            add_shape(c.world, c.bodies[k % 2], k / 2, any_shape(&random, c.last_kind));
            OK(graze_body_teleport(c.world, c.bodies[k % 2], 0, 0));
        }
        graze_event before, left;
        OK(graze_relationship_apply(c.world, 0, c.bodies[0], c.bodies[1], &before));
        OK(graze_body_contact(c.world, c.bodies[0], 0, c.bodies[1], 0, NULL, &left));
        /* Sharing a push rounds it, and a sprite's depth may overstate the hair that is left. */
        move_by(c.world, c.bodies[0], from_real(before.nx) / 1024, from_real(before.ny) / 1024);
        if (from_real(left.depth) >= 0.01)
            OK(graze_body_contact(c.world, c.bodies[0], 0, c.bodies[1], 0, NULL, &left));
        cr_assert(from_real(left.depth) < 0.01, "round %d leaves %g", round, from_real(left.depth));
        pushes += before.type != 0;
    }
    cr_assert_gt(pushes, 150);
}

/* Whole numbers on a lattice, so that ties are common. */
static void *snapshot_of_brickyard(graze_options options, size_t *size)
{
    rng random = {4};
    graze_world *world = rig_world(GRAZE_PLUS_Y);
    for (uint32_t group = FIRST; group <= SECOND; group++)
        relate(world, (graze_relationship_desc){.first = group,
                                                .second = BRICKS,
                                                .response = response_of(GRAZE_BOUNCE_FIRST, 1),
                                                .events = GRAZE_OCCURRED,
                                                .touching = true,
                                                .swept = group == SECOND});
    for (int k = 0; k < RIG_BODIES; k++) {
        int cell = k * 37 % 196, x = cell % 14 * 4, y = cell / 14 * 4;
        add_box(world, BRICKS, x, y, x + 4, y + 4);
    }
    OK(graze_world_step(world, &options, NULL)); /* which builds the grid that is kept */
    graze_body bodies[40];
    for (int k = 0; k < 40; k++)
        bodies[k] =
            add_body(world, k % 2,
                     k % 4 < 2 ? box_shape(-1, -1, 1, 1 + k % 8) : circle_shape(0, 0, 2), 0, 0);
    for (int frame = 0; frame < 8; frame++) {
        for (int k = 0; k < 40; k++) {
            int x = random_int(&random, 0, 56), y = random_int(&random, 0, 56);
            OK(graze_body_teleport(world, bodies[k], to_real(x), to_real(y)));
            if (k % 3)
                move_by(world, bodies[k], 4, -4);
            else
                OK(graze_body_move(world, bodies[k], to_real(-6), to_real(-6), NULL, NULL));
        }
        OK(graze_world_step(world, &options, NULL));
    }
    void *snapshot = guarded_alloc(*size = graze_world_snapshot_size(world));
    OK(graze_world_save(world, snapshot, *size));
    return snapshot;
}

Test(crowds, ties_among_bricks_go_the_same_way_on_any_backend_and_cells)
{
    size_t size;
    void *wanted = snapshot_of_brickyard((graze_options){.cell_size = GRAZE_REAL(100)}, &size);
    FOR_EACH_BACKEND(backend) {
        void *got = snapshot_of_brickyard((graze_options){.backend = backend}, &size);
        cr_assert_eq(memcmp(got, wanted, size), 0, "%s", graze_backend_name(backend));
    }
}

Test(crowds, a_body_over_more_bricks_than_one_visit_holds_meets_them_all)
{
    const graze_group_desc groups[] = {{.bodies = 1},
                                       {.bodies = 300, .kind = GRAZE_BOX, .is_static = true}};
    graze_world *world = world_from(
        &(graze_world_desc){.groups = groups, .group_count = 2, .relationships = 1, .pairs = 1});
    relate(world, (graze_relationship_desc){.second = 1, .response.kind = GRAZE_MOVE_FIRST});
    graze_body slab = add_box(world, 0, 0, 20, 1200, 22), posts[300];
    for (int k = 0; k < 300; k++) posts[k] = add_box(world, 1, 4 * k, 0, 4 * k + 2, 4);
    for (int tallest = 0; tallest < 300; tallest++) {
        graze_move_result way;
        move_by(world, posts[tallest], 0, 1);
        OK(graze_body_try_move(world, slab, 0, to_real(-20), NULL, &way));
        cr_assert(way.ground.body == posts[tallest] && way.y == to_real(5), "post %d", tallest);
        move_by(world, posts[tallest], 0, -1);
    }
}
