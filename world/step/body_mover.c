/* The calls that move a world's bodies. */
#include "graze/body_mover.h"

#include "world/step/pushing.h"

static void move_among_walls(body_walls *walls, vec2 motion, bool is_test, graze_move_result *out)
{
    if (walls->has_peers) {
        gz_move_among_peers(walls, motion, is_test, out);
        return;
    }
    move_report report;
    report.result = out, report.first_to_hear = NULL;
    gz_find_way(walls, motion, &report);
    if (!is_test) gz_go_that_way(walls->world, walls->body, &report.outcome);
}

KERNEL graze_status move_one_body(graze_world *world, graze_body body, vec2 motion,
                                  const graze_move_options *options, bool is_test,
                                  graze_move_result *out)
{
    body_ref mover;
    body_walls walls;
    TRY(gz_find_body(world, body, &mover));
    TRY(gz_ready_move(&walls, world, mover, options));
    if (is_test && !out) return GRAZE_NULL_POINTER;
    if (!reals_are_finite(motion.x, motion.y)) return GRAZE_BAD_VALUE;
    move_among_walls(&walls, motion, is_test, out);
    return GRAZE_OK;
}

graze_status graze_body_try_move(graze_world *world, graze_body body, graze_real dx, graze_real dy,
                                 const graze_move_options *options, graze_move_result *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_body_try_move(world, body, dx, dy, options, out));
    return move_one_body(world, body, (vec2){dx, dy}, options, true, out);
}

graze_status graze_body_move(graze_world *world, graze_body body, graze_real dx, graze_real dy,
                             const graze_move_options *options, graze_move_result *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_body_move(world, body, dx, dy, options, out));
    return move_one_body(world, body, (vec2){dx, dy}, options, false, out);
}

graze_status graze_group_move(graze_world *world, uint32_t group, const graze_real *dx,
                              const graze_real *dy, uint32_t count,
                              const graze_move_options *options, const graze_move_columns *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_group_move(world, group, dx, dy, count, options, out));
    body_group *movers;
    body_walls walls;
    TRY(gz_find_group(world, group, &movers));
    TRY(gz_ready_move(&walls, world, (body_ref){movers, 0}, options));
    if (count != movers->counts.rows) return GRAZE_COUNT_MISMATCH;
    if (count && (!dx || !dy)) return GRAZE_NULL_POINTER;
    if (out) TRY(gz_check_move_columns(out));

    for (uint32_t row = 0; row < count; row++) {
        walls.body.row = row;
        if (!body_is_present(walls.body)) continue;
        graze_move_result way;
        move_among_walls(&walls, (vec2){dx[row], dy[row]}, false, out ? &way : NULL);
        if (out) gz_write_move_result(out, row, &way);
    }
    return GRAZE_OK;
}
