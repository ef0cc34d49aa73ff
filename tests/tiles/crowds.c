/* Batches without `whole` take a short cut, which must give the very bits of single moves. */
#include "tests/tiles/stage.h"

#include <criterion/criterion.h>
#include <string.h>

enum { SIDE = 16, CROWD = 60, STEPS = 25 };

static stage *rough_stage(rng *random, view v, bool plain)
{
    static const tile_id others[] = {SLAB, CLOUD, DOOR, WATER};
    stage *s = stage_make(v, -SIDE / 2, -SIDE / 2, SIDE, SIDE);
    for (int32_t cell = 0; cell < SIDE * SIDE; cell++) {
        tile_id id = !plain && random_one_in(random, 6) ? others[random_below(random, 4)] : ROCK;
        if (random_one_in(random, 5))
            stage_set(s, cell % SIDE - SIDE / 2, cell / SIDE - SIDE / 2, id);
    }
    return s;
}

/* Whole numbers meet edges and corners exactly, and a nudge comes within rounding of them. */
static double random_length(rng *random, int32_t least, int32_t most, uint32_t style)
{
    if (style == 0) return random_between(random, least, most);
    double nudge = ldexp(random_between(random, -1, 1), -random_int(random, 2, 20));
    return random_int(random, least, most) + (style == 2 && random_one_in(random, 4) ? nudge : 0);
}

static void move_crowd(rng *random, view v, const graze_move_options *options, uint32_t style)
{
    graze_scenery scenery = {.map = rough_stage(random, v, random_one_in(random, 2))->map};
    graze_shape rows[CROWD];
    graze_real x[CROWD], y[CROWD], dx[CROWD], dy[CROWD], got[8][CROWD];
    uint32_t flags[CROWD];
    for (uint32_t k = 0; k < CROWD; k++) {
        double width = random_length(random, 1, 18, style);
        rows[k] = box_shape(-4, -random_length(random, 0, 20, style), width, 4);
        x[k] = to_real(v.offset.x + random_length(random, -130, 130, style));
        y[k] = to_real(v.offset.y + random_length(random, -130, 130, style));
    }
    graze_shapes shapes = columns_of(GRAZE_BOX, rows, CROWD);
    graze_characters all = {&shapes, x, y, dx, dy, .count = CROWD};
    graze_move_columns out = {
        got[0], got[1], got[2], got[3], flags, got[4], got[5], got[6], .ground_dy = got[7]};
    for (uint32_t step = 0; step < STEPS; step++) {
        for (uint32_t k = 0; k < CROWD; k++) {
            int32_t speed = k % 3 ? 4 : 17;
            dx[k] = to_real(random_length(random, -speed, speed, style));
            dy[k] = to_real(random_length(random, -speed, speed / 2, style));
        }
        cr_assert_eq(graze_move_each(&scenery, &all, options, &out), GRAZE_OK);
        for (uint32_t k = 0; k < CROWD; k++) {
            graze_character one = {rows[k], x[k], y[k], dx[k], .dy = dy[k]};
            graze_move_result r;
            bool same = graze_move(&scenery, &one, options, &r) == GRAZE_OK && flags[k] == r.flags;
            const graze_real wanted[8] = {r.x,         r.y,         r.dx,        r.dy,
                                          r.ground.nx, r.ground.ny, r.ground_dx, r.ground_dy};
            for (int field = 0; field < 8; field++) same &= got[field][k] == wanted[field];
            if (!same)
                cr_assert_fail("%s\n  up %u, from %.9g,%.9g by %.9g,%.9g\n"
                               "  to %.9g,%.9g with flags %u; wanted %.9g,%.9g and %u",
                               shape_text(&rows[k]).text, options->up, from_real(x[k]),
                               from_real(y[k]), from_real(dx[k]), from_real(dy[k]),
                               from_real(got[0][k]), from_real(got[1][k]), flags[k], from_real(r.x),
                               from_real(r.y), r.flags);
        }
        memcpy(x, got[0], sizeof x), memcpy(y, got[1], sizeof y);
    }
}

Test(crowds, a_batch_of_boxes_gives_what_single_moves_give)
{
    rng random = {4};
    for (uint32_t round = 0; round < 48 * repeats(); round++) {
        size_t mark = guarded_mark();
        graze_move_options options = {.up = (uint8_t)random_below(&random, 5)};
        options.stand_on_slopes = random_one_in(&random, 2);
        options.snap = to_real(random_one_in(&random, 3) ? 6 : 0);
        options.slopes = options.up >= GRAZE_PLUS_Y && random_one_in(&random, 4);
        move_crowd(&random, view_at(round % VIEWS), &options, round % 3);
        guarded_release(mark);
    }
}
