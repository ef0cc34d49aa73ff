/* A group's grid is amended as its bodies change, and must answer as if it had been built afresh.
 */
#include "tests/laws/yard.h"

#include <graze/pair.h>

enum { BODIES = 400, SIDE = 600, MOST_HITS = BODIES };

typedef struct field {
    graze_world *world;
    rng random;
    uint32_t rows;
    graze_body bodies[BODIES]; /* by row; 0 for none */
} field;

static graze_shape any_shape(field *f, double spread, double speed)
{
    return random_shape(&f->random, GRAZE_MIXED,
                        &(scatter){.spread = spread, .size = 30, .speed = speed});
}

static void change_something(field *f)
{
    graze_body *body = &f->bodies[random_below(&f->random, f->rows)], added;
    graze_shape at = any_shape(f, SIDE / 2.0, 0), shape = any_shape(f, 5, 0);
    switch (*body ? random_below(&f->random, 7) : 7) {
    case 0:
        OK(graze_body_remove(f->world, *body));
        *body = 0;
        break;
    case 1: OK(graze_body_set_position(f->world, *body, at.x0, at.y0)); break;
    case 2: OK(graze_body_teleport(f->world, *body, at.x0, at.y0)); break;
    case 3: OK(graze_body_set_active(f->world, *body, random_below(&f->random, 3))); break;
    case 4:
        OK(graze_body_set_layers(f->world, *body, random_below(&f->random, 4),
                                 random_below(&f->random, 4)));
        break;
    case 5: OK(graze_body_set_shape(f->world, *body, random_below(&f->random, 2), &shape)); break;
    case 6: OK(graze_body_set_default(f->world, *body, 0, random_below(&f->random, 2))); break;
    default:
        OK(graze_body_add(f->world, 0, &(graze_body_desc){shape, .x = at.x0, .y = at.y0}, &added));
        f->bodies[graze_body_row(added)] = added;
    }
}

/* When the shape first hits the body, or -1. */
static double time_to_hit(const field *f, graze_body body, uint32_t slots,
                          const graze_shape *asking, bool swept)
{
    graze_body_state state = state_of(f->world, body);
    double first = -1;
    for (uint32_t slot = 0; slot < 2 && state.active && state.layer && state.mask; slot++) {
        graze_shape placed;
        graze_hit hit;
        if (!((slots ? slots & state.slots : state.default_slots) >> slot & 1)) continue;
        OK(graze_body_get_shape(f->world, body, slot, NULL, &placed));
        OK((swept ? graze_shape_sweep : graze_shape_contact)(asking, &placed, NULL, NULL, &hit));
        if (hit.outcome && (first < 0 || from_real(hit.t) < first)) first = from_real(hit.t);
    }
    return first;
}

static void ask_something(field *f)
{
    const graze_targets targets = {.slots = random_below(&f->random, 4)};
    const graze_shape asking = any_shape(f, SIDE / 2.0, SIDE);
    graze_shape rows[BODIES / 4] = {asking};
    graze_shapes shapes =
        columns_of(GRAZE_MIXED, rows, random_one_in(&f->random, 20) ? COUNT_OF(rows) : 1);
    graze_pairs found = guarded_pairs(MOST_HITS);
    graze_hits first = guarded_hits(1), all = guarded_hits(MOST_HITS);
    OK(graze_world_query(f->world, &targets, &shapes, NULL, &found));
    OK(graze_world_cast(f->world, &targets, &shapes, NULL, &first));
    OK(graze_world_cast_all(f->world, &targets, &shapes, NULL, &all));

    uint32_t overlaps = 0, hits = 0;
    for (uint32_t row = 0; row < BODIES; row++) {
        if (!f->bodies[row]) continue;
        if (time_to_hit(f, f->bodies[row], targets.slots, &asking, false) >= 0)
            cr_assert(overlaps < found.count && found.b[overlaps++] == row);
        hits += time_to_hit(f, f->bodies[row], targets.slots, &asking, true) >= 0;
    }
    cr_assert(overlaps == found.count && hits == all.count && first.count == (hits > 0));
    for (uint32_t k = 0; k < all.count; k++)
        cr_assert(from_real(all.t[k]) ==
                      time_to_hit(f, f->bodies[all.b[k]], targets.slots, &asking, true) &&
                  (k == 0 || all.t[k - 1] <= all.t[k]));
    if (hits) cr_assert(first.b[0] == all.b[0] && first.t[0] == all.t[0]);
}

Test(grids, queries_between_changes_find_what_trying_every_body_finds)
{
    for (uint64_t seed = 0; seed < 6 * repeats(); seed++) {
        const uint32_t rows = seed % 3 ? BODIES : 30;
        const graze_group_desc groups[] = {{rows, rows, .is_static = seed % 2}, {.bodies = 1}};
        field f = {world_from(&(graze_world_desc){groups, .group_count = 2, .relationships = 1,
                                                  .pairs = BODIES}),
                   {seed},
                   rows,
                   {0}};
        relate(f.world, (graze_relationship_desc){
                            .first = 1, .response.kind = GRAZE_MOVE_FIRST, .swept = true});
        graze_body mover = add_body(f.world, 1, circle_shape(0, 0, 3), 0, 0);
        for (int round = 0; round < 200; round++) {
            size_t mark = guarded_mark();
            for (uint32_t k = round % 50 ? random_below(&f.random, 6) : rows; k > 0; k--)
                change_something(&f);
            if (round % 7 == 0) OK(graze_body_move(f.world, mover, to_real(5), 0, NULL, NULL));
            if (round % 31 == 0) OK(graze_world_step(f.world, NULL, NULL));
            ask_something(&f);
            guarded_release(mark);
        }
    }
}

Test(grids, a_group_that_has_not_changed_keeps_its_grid_from_step_to_step)
{
    graze_world *world = rig_world(0);
    relate(world, (graze_relationship_desc){
                      .second = SECOND, .response.kind = GRAZE_MOVE_FIRST, .swept = true});
    graze_body mover = add_body(world, FIRST, circle_shape(0, 0, 3), 0, 0);
    for (int k = 0; k < RIG_BODIES; k++) add_box(world, SECOND, 10.0 * k, 10, 10.0 * k + 5, 15);
    for (int frame = 0; frame < 3; frame++) {
        graze_shape ear = circle_shape(0, 0, 50);
        graze_shapes one = graze_one(&ear);
        OK(graze_world_advance(world, to_real(1)));
        OK(graze_body_move(world, mover, to_real(1), 0, NULL, NULL));
        graze_world_query(world, &(graze_targets){.group = SECOND, .slots = 1}, &one, NULL,
                          &(graze_pairs){0});
        step(world);
        cr_expect_eq(report_of(world, 0).grids_built, 0);
    }
}
