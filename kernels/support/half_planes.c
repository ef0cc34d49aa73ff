#include "kernels/support/half_planes.h"

static num lack_of(vec2 point, const half_plane *plane)
{
    return num_sub(plane->offset, vec2_project(point, plane->normal));
}

static vec2 wish_on_edge(vec2 wish, const half_plane *plane)
{
    bool straight = vec2_is_zero(plane->give);
    unit2 give = straight ? plane->normal : plane->give, across = left_of(give);
    vec2 kept = vec2_along(across, vec2_project(wish, across));
    return vec2_step(kept, give,
                     straight
                         ? plane->offset
                         : unit_ratio(lack_of(kept, plane), vec2_project(give, plane->normal)));
}

bool gz_solve_on_edge(const plane_problem *problem, uint32_t last, plane_solution *out)
{
    const half_plane *edge = &problem->planes[last];
    const unit2 along = left_of(edge->normal);
    const vec2 base = vec2_along(edge->normal, edge->offset),
               wanted = wish_on_edge(problem->wish, edge);

    /* Each of the others leaves a ray of the edge, measured from its base. */
    num least = -GRAZE_REAL_MAX, most = GRAZE_REAL_MAX;
    uint32_t below = last, above = last;
    for (uint32_t k = 0; k < last; k++) {
        const half_plane *other = &problem->planes[k];
        unit sine = vec2_project(along, other->normal);
        num lack = lack_of(base, other);
        if (num_abs(sine) < problem->least_sine) {
            if (lack_of(wanted, other) <= problem->tolerance) continue;
            bool opposed = vec2_project(edge->normal, other->normal) < 0;
            if (sine == 0 || (opposed && lack > problem->tolerance)) return false;
            if (opposed) lack = num_min(lack, 0);
        }
        num limit = unit_ratio(lack, sine);
        if (sine > 0 && limit > least) least = limit, below = k;
        if (sine < 0 && limit < most) most = limit, above = k;
    }
    num place = vec2_project(wanted, along);
    uint32_t also = place < least ? below : place > most ? above : last;
    out->point = also == last ? wanted : vec2_step(base, along, place < least ? least : most);
    out->edges = 1U << last | 1U << also;
    return least <= most || num_sub(least, most) <= problem->tolerance;
}

bool gz_solve_planes(const plane_problem *problem, uint32_t count, plane_solution *out)
{
    *out = (plane_solution){problem->wish, 0};
    for (uint32_t k = 0; k < count; k++)
        if (lack_of(out->point, &problem->planes[k]) > 0 && !gz_solve_on_edge(problem, k, out))
            return false;
    return true;
}
