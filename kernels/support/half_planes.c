#include "kernels/support/half_planes.h"

KERNEL num lack_of(vec2 point, const half_plane *plane)
{
    return num_sub(plane->offset, vec2_project(point, plane->normal));
}

KERNEL vec2 wish_on_edge(vec2 wish, const half_plane *plane)
{
    const mask straight = vec2_is_zero(plane->give);
    const unit2 give = vec2_select(straight, plane->normal, plane->give), across = left_of(give);
    const vec2 kept = vec2_along(across, vec2_project(wish, across));
    if (!mask_any(mask_not(straight))) return vec2_step(kept, give, plane->offset);
    const num slanting = unit_ratio(lack_of(kept, plane), vec2_project(give, plane->normal));
    return vec2_step(kept, give, num_select(straight, plane->offset, slanting));
}

/* One end of what is left of an edge, and the bit of the half-plane that put it there. */
typedef struct edge_limit {
    num place;
    ints plane;
} edge_limit;

KERNEL edge_limit limit_select(mask m, edge_limit yes, edge_limit no)
{
    return (edge_limit){num_select(m, yes.place, no.place), ints_select(m, yes.plane, no.plane)};
}

mask gz_solve_on_edge(const plane_problem *problem, uint32_t last, plane_solution *out)
{
    const half_plane *edge = &problem->planes[last];
    const unit2 along = left_of(edge->normal);
    const vec2 base = vec2_along(edge->normal, edge->offset),
               wanted = wish_on_edge(problem->wish, edge);
    const num zero = num_zero(), tolerance = problem->tolerance;

    /* Each of the others leaves a ray of the edge, measured from its base. */
    edge_limit least = {num_splat(-GRAZE_REAL_MAX), ints_splat(0)},
               most = {num_splat(GRAZE_REAL_MAX), ints_splat(0)};
    mask has_room = mask_splat(true);
    for (uint32_t k = 0; k < last; k++) {
        const half_plane *other = &problem->planes[k];
        const unit sine = vec2_project(along, other->normal);
        const mask parallel = num_lt(num_abs(sine), problem->least_sine);
        num lack = lack_of(base, other);
        mask counts = mask_splat(true);
        if (mask_any(parallel)) {
            counts = mask_not(mask_and(parallel, num_le(lack_of(wanted, other), tolerance)));
            const mask opposed =
                mask_and(parallel, num_lt(vec2_project(edge->normal, other->normal), zero));
            const mask shuts = mask_or(mask_and(parallel, num_eq(sine, zero)),
                                       mask_and(opposed, num_gt(lack, tolerance)));
            has_room = mask_and_not(has_room, mask_and(counts, shuts));
            if (!mask_any(has_room)) return has_room;
            lack = num_select(opposed, num_min(lack, zero), lack);
        }
        if (!mask_any(counts)) continue;
        const edge_limit limit = {unit_ratio(lack, sine), ints_splat(1U << k)};
        least = limit_select(
            mask_and3(counts, num_gt(sine, zero), num_gt(limit.place, least.place)), limit, least);
        most = limit_select(mask_and3(counts, num_lt(sine, zero), num_lt(limit.place, most.place)),
                            limit, most);
    }
    const edge_limit unheld = {vec2_project(wanted, along), ints_splat(0)};
    const edge_limit held =
        limit_select(num_lt(unheld.place, least.place), least,
                     limit_select(num_gt(unheld.place, most.place), most, unheld));
    out->point =
        vec2_select(ints_eq(held.plane, unheld.plane), wanted, vec2_step(base, along, held.place));
    out->edges = ints_or(ints_splat(1U << last), held.plane);
    return mask_and(has_room, mask_or(num_le(least.place, most.place),
                                      num_le(num_sub(least.place, most.place), tolerance)));
}

#if LANES == 1
bool gz_solve_planes(const plane_problem *problem, uint32_t count, plane_solution *out)
{
    *out = (plane_solution){problem->wish, 0};
    for (uint32_t k = 0; k < count; k++)
        if (lack_of(out->point, &problem->planes[k]) > 0 && !gz_solve_on_edge(problem, k, out))
            return false;
    return true;
}
#endif
