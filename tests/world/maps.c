/* Relationships with a tile map. Cases are written for y up, and mirrored on each axis. */
#include "tests/world/rig.h"

enum { EMPTY, FULL, SPIKES, CLOUD, RAMP, ONE_WAY_RAMP, MIRRORS = 4, HALF_SIDE = 16 };

typedef struct level {
    graze_world *world;
    graze_tile_map *map;
    double sx, sy;
} level;

static level make_level(uint32_t mirror, graze_relationship_desc desc)
{
    level l = {.sx = mirror & 1 ? -1 : 1, .sy = mirror & 2 ? -1 : 1};
    uint8_t up = l.sy > 0 ? GRAZE_PLUS_Y : GRAZE_MINUS_Y;
    graze_real low_x = to_real(8 - 8 * l.sx), high_x = to_real(8 + 8 * l.sx);
    graze_real low_y = to_real(8 - 8 * l.sy), high_y = to_real(8 + 8 * l.sy);
    const graze_real points[] = {low_x, low_y, high_x, low_y, high_x, high_y};
    const graze_real *ramp = guarded_copy(points, sizeof points);
    const graze_tile tiles[] = {
        [FULL] = {.kind = GRAZE_TILE_FULL},
        [SPIKES] = {.kind = GRAZE_TILE_FULL, .trigger = 1},
        [CLOUD] = {.kind = GRAZE_TILE_FULL, .one_way = up, .droppable = true},
        [RAMP] = {.kind = GRAZE_TILE_POLYGON, .count = 3, .coordinates = ramp},
        [ONE_WAY_RAMP] = {
            .kind = GRAZE_TILE_POLYGON, .count = 3, .coordinates = ramp, .one_way = up}};
    graze_tile_map_desc map = {.columns = 2 * HALF_SIDE,
                               .rows = 2 * HALF_SIDE,
                               .origin_x = to_real(-16 * HALF_SIDE),
                               .origin_y = to_real(-16 * HALF_SIDE),
                               .cell_width = to_real(16),
                               .cell_height = to_real(16),
                               .tiles = guarded_copy(tiles, sizeof tiles),
                               .tile_count = has_convex_family() ? COUNT_OF(tiles) : RAMP,
                               .editable = true};
    size_t size = graze_tile_map_size(&map);
    OK(graze_tile_map_init(guarded_alloc(size), size, &map, &l.map));
    l.world = rig_world(up);
    desc.map = l.map, desc.events = ALL_EVENTS;
    relate(l.world, desc);
    return l;
}

static level solid_level(uint32_t mirror, uint8_t slopes)
{
    return make_level(
        mirror, (graze_relationship_desc){.response.kind = GRAZE_BOUNCE_FIRST, .slopes = slopes});
}

static void lay(level l, int column, int row, uint32_t id)
{
    OK(graze_tile_map_set_at(l.map, to_real(l.sx * (16 * column + 8)),
                             to_real(l.sy * (16 * row + 8)), id));
}

/* A box at its corners, whose position is the origin: so that is how far it was pushed. */
static graze_body box_on(level l, double x0, double y0, double x1, double y1)
{
    x0 *= l.sx, x1 *= l.sx, y0 *= l.sy, y1 *= l.sy;
    return add_body(l.world, FIRST,
                    box_shape(fmin(x0, x1), fmin(y0, y1), fmax(x0, x1), fmax(y0, y1)), 0, 0);
}

static void go(level l, graze_body body, double dx, double dy)
{
    move_by(l.world, body, l.sx * dx, l.sy * dy);
    set_velocity(l.world, body, l.sx * dx, l.sy * dy);
}

#define SHIFTED(l, body, dx, dy) IS_AT((l).world, body, (l).sx *(dx), (l).sy *(dy))
#define NEEDS_SLOPES                                                                               \
    if (!has_convex_family()) cr_skip_test("this build has no polygons")

Test(maps, solid_tiles_are_one_partner_named_by_the_deepest)
{
    level l = solid_level(0, 0);
    lay(l, 0, 0, FULL), lay(l, 1, 0, FULL);
    graze_body body = box_on(l, 15, 14, 28, 22);
    taken raised = step(l.world);
    cr_assert_str_eq(raised.types, "so");
    const graze_event *event = raised.events;
    cr_assert(event->a == body && event->b == 0 && !event->is_trigger && event->tile == FULL);
    cr_assert(event->column == HALF_SIDE + 1 && event->row == HALF_SIDE);
    NEAR(event->depth, 2);
    SHIFTED(l, body, 0, 2);
    cr_assert(state_of(l.world, body).grounded);
    go(l, body, 2, -1);
    RAISES(step(l.world), "o");
    go(l, body, 0, 3);
    RAISES(step(l.world), "e");
    cr_assert(!state_of(l.world, body).grounded);
}

Test(maps, a_buried_body_is_a_hit)
{
    level l = make_level(0, (graze_relationship_desc){0});
    for (int k = 0; k < 9; k++) lay(l, k % 3 - 1, k / 3 - 1, FULL);
    box_on(l, 6, 6, 10, 10);
    RAISES(step(l.world), "so");
}

Test(maps, floor_and_wall_each_get_their_own_bounce)
{
    for (uint32_t mirror = 0; mirror < MIRRORS; mirror++) {
        level l = solid_level(mirror, 0);
        lay(l, -1, 0, FULL), lay(l, 0, -1, FULL);
        graze_body body = box_on(l, -8.3, -0.1, 7.7, 31.9);
        set_velocity(l.world, body, -250 * l.sx, -12 * l.sy);
        step(l.world);
        SHIFTED(l, body, 8.3, 0.1);
        MOVES_AT(l.world, body, 0, 0);
    }
}

Test(maps, slope_modes)
{
    NEEDS_SLOPES;
    for (uint32_t form = 0; form < 2 * MIRRORS; form++) {
        uint8_t platformer = form >= MIRRORS;
        level l = solid_level(form % MIRRORS, platformer);
        lay(l, 0, 0, RAMP);
        graze_body body = box_on(l, 8, 6, 16, 14);
        step(l.world);
        SHIFTED(l, body, platformer ? 0 : -5, platformer ? 6 : 5);
    }
}

Test(maps, a_body_that_was_above_a_ledge_lands_on_it)
{
    for (uint32_t mirror = 0; mirror < MIRRORS; mirror++) {
        level l = solid_level(mirror, GRAZE_SLOPES_PLATFORMER);
        lay(l, 5, 0, FULL);
        graze_body body = box_on(l, 70, 21, 82, 45);
        go(l, body, 0, -8);
        step(l.world);
        SHIFTED(l, body, 0, -5);
    }
}

Test(maps, a_one_way_ramp_lifts_a_body_that_walks_up_it)
{
    NEEDS_SLOPES;
    for (uint32_t mirror = 0; mirror < MIRRORS; mirror++) {
        level l = solid_level(mirror, GRAZE_SLOPES_PLATFORMER);
        lay(l, 0, 0, ONE_WAY_RAMP);
        graze_body body = box_on(l, -12, 4, 20, 36);
        move_by(l.world, body, 4 * l.sx, 3 * l.sy);
        step(l.world);
        SHIFTED(l, body, 4, 4);
    }
}

Test(maps, a_cloud_holds_a_body_until_it_drops_through)
{
    for (uint32_t form = 0; form < 2 * MIRRORS; form++) {
        level l =
            make_level(form % MIRRORS, (graze_relationship_desc){.response.kind = GRAZE_MOVE_FIRST,
                                                                 .swept = form >= MIRRORS});
        lay(l, 0, -1, CLOUD);
        graze_body body = box_on(l, 4, -8, 8, -4);
        go(l, body, 0, 6);
        RAISES(step(l.world), "");
        go(l, body, 0, 4);
        RAISES(step(l.world), "");
        go(l, body, 0, -5);
        RAISES(step(l.world), "so");
        SHIFTED(l, body, 0, 8);
        OK(graze_body_set_drop_through(l.world, body, true));
        go(l, body, 0, -1);
        RAISES(step(l.world), "e");
    }
}

Test(maps, each_trigger_tile_is_a_partner_of_its_own)
{
    level l = solid_level(0, 0);
    lay(l, 0, 0, SPIKES), lay(l, 1, 0, SPIKES);
    graze_body body = box_on(l, 10, 4, 14, 8);
    add_shape(l.world, body, 3, box_shape(10, 4, 14, 5));
    RAISES(step(l.world), "so");
    go(l, body, 4, 0);
    taken raised = step(l.world);
    cr_assert_str_eq(raised.types, "oso");
    cr_assert(raised.events[1].is_trigger && raised.events[1].tile == SPIKES);
    cr_assert_eq(raised.events[1].column, HALF_SIDE + 1);
    SHIFTED(l, body, 4, 0);
    lay(l, 0, 0, EMPTY);
    raised = step(l.world);
    cr_assert_str_eq(raised.types, "oe");
    cr_assert(raised.events[1].is_trigger && raised.events[1].column == HALF_SIDE);
    OK(graze_body_remove(l.world, body));
    RAISES(take_events(l.world), "e");
}

Test(maps, a_swept_body_crosses_triggers_and_bounces_off_a_wall)
{
    for (uint32_t mirror = 0; mirror < MIRRORS; mirror++) {
        level l =
            make_level(mirror, (graze_relationship_desc){
                                   .response = response_of(GRAZE_BOUNCE_FIRST, 1), .swept = true});
        lay(l, 2, 0, SPIKES), lay(l, 8, 0, FULL), lay(l, 9, 0, SPIKES);
        graze_body body = box_on(l, 4, 4, 8, 8);
        go(l, body, 160, 0);
        taken raised = step(l.world);
        cr_assert_str_eq(raised.types, "soso");
        NEAR(raised.events->t, 0.75);
        SHIFTED(l, body, 80, 0);
        MOVES_AT(l.world, body, -160 * l.sx, 0);
    }
}

Test(maps, ground_snap_follows_a_slope_down_but_not_over_a_ledge)
{
    NEEDS_SLOPES;
    for (uint32_t form = 0; form < 2 * MIRRORS; form++) {
        level l =
            make_level(form % MIRRORS, (graze_relationship_desc){.response.kind = GRAZE_MOVE_FIRST,
                                                                 .slopes = GRAZE_SLOPES_PLATFORMER,
                                                                 .snap = GRAZE_REAL(6),
                                                                 .swept = form >= MIRRORS});
        for (int k = 0; k < 3; k++) lay(l, k, k, RAMP), lay(l, k + 1, k, FULL);
        lay(l, -1, -1, FULL), lay(l, 0, -1, FULL);
        graze_body body = box_on(l, 54, 48, 58, 56);
        go(l, body, 0, -0.25);
        RAISES(step(l.world), "so");
        for (int x = 52; x >= -16; x -= 4) {
            go(l, body, -4, -0.25);
            RAISES(step(l.world), "o");
            SHIFTED(l, body, x - 56, fmin(fmax(x, 0), 48) - 48);
            cr_assert(state_of(l.world, body).grounded);
        }
        for (int k = 0; k < 2; k++) go(l, body, -4, -0.25), step(l.world);
        cr_assert(!state_of(l.world, body).grounded && report_of(l.world, 0).tracked == 0);
        WITHIN(state_of(l.world, body).y, l.sy * -48.4, 0.2);
    }
}

Test(maps, the_mover_and_manual_physics_meet_the_map)
{
    level l =
        make_level(0, (graze_relationship_desc){.response.kind = GRAZE_MOVE_FIRST, .manual = true});
    lay(l, 0, -1, FULL), lay(l, 1, -1, FULL);
    graze_body body = box_on(l, 12, -1, 16, 3);
    RAISES(step(l.world), "so");
    OK(graze_relationship_apply(l.world, 0, body, 0, NULL));
    SHIFTED(l, body, 0, 1);

    graze_move_result way;
    OK(graze_body_move(l.world, body, to_real(5), to_real(-2), NULL, &way));
    cr_assert(way.flags & GRAZE_ON_FLOOR && way.ground.obstacle == GRAZE_OBSTACLE_TILE);
    SHIFTED(l, body, 5, 1);
    cr_assert(state_of(l.world, body).grounded);
    graze_relationship_desc moves_map = {.map = l.map, .response.kind = GRAZE_MOVE_BOTH};
    GIVES(graze_relationship_add(l.world, &moves_map, NULL), GRAZE_BAD_VALUE);
}

Test(maps, a_restore_undoes_edits_even_in_another_world)
{
    level l = solid_level(0, 0), other = solid_level(0, 0);
    lay(l, 0, 0, SPIKES);
    box_on(l, 4, 4, 8, 8);
    step(l.world);
    size_t size = graze_world_snapshot_size(l.world);
    void *snapshot = guarded_alloc(size);
    OK(graze_world_save(l.world, snapshot, size));
    lay(l, 0, 0, EMPTY);
    RAISES(step(l.world), "e");
    OK(graze_world_restore(l.world, snapshot, size));
    OK(graze_world_restore(other.world, snapshot, size));
    RAISES(step(l.world), "o");
    RAISES(step(other.world), "o");
}

Test(maps, tiles_and_their_contacts_are_drawn)
{
    level l = solid_level(0, 0);
    lay(l, 0, 0, FULL), lay(l, 5, 5, SPIKES);
    box_on(l, 4, 14, 8, 18);
    graze_lines lines = {.capacity = 100};
    OK(graze_world_draw(l.world, GRAZE_DRAW_TILES, NULL, &lines));
    cr_assert_eq(lines.count, 8);
    OK(graze_world_draw(l.world, GRAZE_DRAW_CONTACTS, NULL, &lines));
    cr_assert_eq(lines.count, 3);
}

Test(maps, the_mover_takes_its_slopes_and_snap_from_the_relationship)
{
    NEEDS_SLOPES;
    for (uint32_t mirror = 0; mirror < MIRRORS; mirror++) {
        level l = make_level(mirror, (graze_relationship_desc){.response.kind = GRAZE_MOVE_FIRST,
                                                               .slopes = GRAZE_SLOPES_PLATFORMER,
                                                               .snap = GRAZE_REAL(6)});
        for (int k = 0; k < 3; k++) lay(l, k, k, RAMP), lay(l, k + 1, k, FULL);
        graze_body body = box_on(l, 54, 48, 58, 56);
        for (int x = 52; x > 0; x -= 4) {
            OK(graze_body_move(l.world, body, to_real(-4 * l.sx), 0, NULL, NULL));
            step(l.world);
            SHIFTED(l, body, x - 56, fmin(x, 48) - 48);
            cr_assert(state_of(l.world, body).grounded);
        }
    }
}

Test(maps, a_swept_body_that_goes_on_over_a_ledge_is_not_grounded)
{
    for (uint32_t mirror = 0; mirror < MIRRORS; mirror++) {
        level l = make_level(
            mirror, (graze_relationship_desc){.response.kind = GRAZE_MOVE_FIRST, .swept = true});
        lay(l, 0, -1, FULL);
        graze_body body = box_on(l, 0, 1, 4, 5);
        for (int leg = 0; leg < 2; leg++) {
            go(l, body, 10, -4);
            step(l.world);
            cr_assert_eq(state_of(l.world, body).grounded, leg == 0);
        }
    }
}
