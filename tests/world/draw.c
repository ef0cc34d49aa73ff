#include "tests/world/rig.h"

static graze_lines guarded_lines(uint32_t capacity)
{
    graze_lines lines = {.kind = guarded_alloc(capacity), .capacity = capacity};
    graze_real **columns[] = {&lines.x0, &lines.y0, &lines.x1, &lines.y1};
    for (int k = 0; k < 4; k++) *columns[k] = guarded_alloc(capacity * sizeof(graze_real));
    return lines;
}

static double length_of(const graze_lines *lines)
{
    double length = 0;
    for (uint32_t k = 0; k < lines->count; k++)
        length +=
            hypot(from_real(lines->x1[k] - lines->x0[k]), from_real(lines->y1[k] - lines->y0[k]));
    return length;
}

Test(draw, each_kind_of_shape_is_drawn_round_its_outline)
{
    const graze_real three = to_real(3), four = to_real(4);
    const double triangle[][2] = {{0, 0}, {3, 0}, {0, 4}};
    const graze_outline *outlines[] = {outline_through(triangle, 3)};
    graze_world_desc desc = rig_desc(0);
    desc.assets = &(graze_assets){.outlines = outlines, .outline_count = 1};
    const struct {
        graze_shape shape;
        double length;
    } cases[] = {{box_shape(0, 0, 3, 4), 14},
                 {circle_shape(0, 0, 4), 25.13},
                 {{.kind = GRAZE_SEGMENT, .x1 = three, .y1 = four}, 5},
                 {{.kind = GRAZE_CAPSULE, .x1 = three, .y1 = four, .radius = four}, 35.13},
                 {{.kind = GRAZE_ROTATED_BOX, .x1 = three, .y1 = four, .sine = to_real(1)}, 28},
                 {{.kind = GRAZE_POLYGON, .cosine = to_real(0.6), .sine = to_real(0.8)}, 12}};
    for (uint32_t k = 0; k < (has_convex_family() ? COUNT_OF(cases) : 2); k++) {
        graze_world *world = world_from(&desc);
        add_body(world, FIRST, cases[k].shape, 100, 200);
        graze_lines lines = guarded_lines(100);
        OK(graze_world_draw(world, 0, NULL, &lines));
        cr_assert_float_eq(length_of(&lines), cases[k].length, 0.1, "case %u", k);
        WITHIN(lines.x0[0], 100, 5);
        WITHIN(lines.y1[lines.count - 1], 200, 9);
    }
}

Test(draw, kinds_and_the_view_choose_the_lines)
{
    graze_world *world = rig_world(0);
    relate(world, (graze_relationship_desc){.response.kind = GRAZE_MOVE_BOTH});
    add_box(world, FIRST, 0, 0, 10, 10);
    graze_body other = add_box(world, FIRST, 8, 0, 18, 10);
    add_shape(world, other, 1, box_shape(500, 0, 501, 1));
    OK(graze_body_set_default(world, other, 1, false));

    graze_lines lines = guarded_lines(12);
    uint32_t kinds = GRAZE_DRAW_SHAPES | GRAZE_DRAW_OTHER_SHAPES | GRAZE_DRAW_CONTACTS;
    GIVES(graze_world_draw(world, kinds, NULL, &lines), GRAZE_FULL);
    cr_assert(lines.count == 12 && lines.total == 15 && lines.kind[11] == GRAZE_DRAW_OTHER_SHAPES);
    graze_shape view = box_shape(-50, -50, 50, 50), round = circle_shape(0, 0, 1);
    OK(graze_world_draw(world, kinds, &view, &lines));
    cr_assert_eq(lines.count, 11);
    OK(graze_world_draw(world, GRAZE_DRAW_CONTACTS, NULL, &lines));
    cr_assert(lines.count == 3 && lines.kind[2] == GRAZE_DRAW_CONTACTS);
    NEAR(lines.x0[2], 9);
    NEAR(lines.x1[2], 7);
    GIVES(graze_world_draw(world, 0, &round, &lines), GRAZE_WRONG_KIND);
    GIVES(graze_world_draw(world, 32, NULL, &lines), GRAZE_BAD_VALUE);
}

Test(draw, cells_lie_over_their_group)
{
    graze_world *world = rig_world(0);
    for (int k = 0; k < RIG_BODIES; k++)
        add_body(world, WALLS, box_shape(0, 0, 4, 4), k % 10 * 20, k * 2);
    graze_lines lines = guarded_lines(1000);
    OK(graze_world_draw(world, GRAZE_DRAW_CELLS, NULL, &lines));
    cr_assert_gt(lines.count, 8);
    for (uint32_t k = 0; k < lines.count; k++) {
        cr_assert(lines.x0[k] == lines.x1[k] || lines.y0[k] == lines.y1[k]);
        WITHIN(lines.x0[k], 92, 93);
    }
}
