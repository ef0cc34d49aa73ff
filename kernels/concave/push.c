/* Each thing in the way becomes a wall, and the next move to try is the shortest within them all.
 */
#include "kernels/concave/push.h"

#include "kernels/support/half_planes.h"

enum { MAX_WALLS = 8 };

void gz_settle_push(push_probe probe, const push *start, mask lanes, push *best)
{
    push trial = *start;
    half_plane walls[MAX_WALLS];
    walls[0] = (half_plane){trial.normal, trial.depth, vec2_zero()};
    plane_problem problem = {walls, vec2_zero(), num_zero(),
                             unit_from_num(num_splat(GRAZE_REAL(1.0 / 256)))};
    lanes = mask_and(lanes, is_shorter(trial, *best));
    for (uint32_t last = 1; mask_any(lanes); last++) {
        obstruction next;
        probe.meet(probe.pair, &trial, lanes, &next);
        *best = push_select(mask_and_not(lanes, next.in_way), trial, *best);
        lanes = mask_and(lanes, next.in_way);
        if (last == MAX_WALLS || !mask_any(lanes)) return;

        const unit2 normal = next.way_out.normal;
        const num offset = num_add(next.way_out.depth, vec2_project(move_of(trial), normal));
        walls[last] = (half_plane){normal, offset, vec2_zero()};
        problem.tolerance = kernel_error(num_abs(offset));
        plane_solution past;
        lanes = mask_and(lanes, gz_solve_on_edge(&problem, last, &past));
        if (!mask_any(lanes)) return;
        trial = push_by(past.point, normal);
        lanes = mask_and3(lanes, num_lt(longer_part(past.point), best->depth),
                          num_lt(trial.depth, best->depth));
    }
}
