#include "world/mover/deflection.h"

#include "kernels/support/half_planes.h"

typedef bool surface_test(const touched_surface *surface);

static bool is_idle(const touched_surface *surface) { return !surface->holds; }
static bool is_stale(const touched_surface *surface) { return surface->is_stale; }
static bool is_one_way(const touched_surface *surface) { return surface->one_way; }

KERNEL bool drop_surfaces(deflection *self, surface_test *goes)
{
    uint32_t before = self->count;
    self->count = 0;
    for (uint32_t k = 0; k < before; k++)
        if (!goes(&self->surfaces[k])) self->surfaces[self->count++] = self->surfaces[k];
    return self->count < before;
}

bool gz_drop_one_way_surfaces(deflection *self) { return drop_surfaces(self, is_one_way); }

void gz_leave_corner(deflection *self)
{
    drop_surfaces(self, is_idle);
    for (uint32_t k = 0; k < self->count; k++) self->surfaces[k].is_stale = true;
}

void gz_touch_surface(deflection *self, const terrain_hit *hit, num elasticity)
{
    unit2 normal = hit->at.normal;
    if (elasticity > 0) {
        vec2 closing = vec2_sub(vec2_sub(hit->motion, self->ride), self->velocity);
        num lost = num_max(vec2_project(closing, normal), 0);
        begin_deflection(
            self, vec2_step(self->velocity, normal, num_add(lost, num_times(lost, elasticity))));
    }
    if (self->count == MOST_SURFACES) drop_surfaces(self, is_idle);
    self->surfaces[self->count++] = (touched_surface){normal, hit->motion, .one_way = hit->one_way};
}

static unit2 give_of(const stance *body, unit2 normal)
{
    if (!body->stands) return vec2_zero();
    if (is_floor_for(body, normal) || is_floor_for(body, vec2_neg(normal))) return body->up;
    /* A wall that is all but level would make a great run out of a small fall. */
    unit2 level = left_of(body->up);
    return num_abs(vec2_project(normal, level)) >= unit_from_num(GRAZE_REAL(0.25)) ? level
                                                                                   : vec2_zero();
}

static bool solve_velocity(deflection *self, const stance *body)
{
    half_plane planes[MOST_SURFACES];
    num speed = rough_length(self->wish);
    for (uint32_t k = 0; k < self->count; k++) {
        const touched_surface *surface = &self->surfaces[k];
        num offset = vec2_project(vec2_sub(surface->velocity, self->ride), surface->normal);
        planes[k] = (half_plane){surface->normal, offset, give_of(body, surface->normal)};
        speed = num_max(num_abs(offset), speed);
    }
    /* Between surfaces that close at a narrower angle it is crushed, and not shot out. */
    const plane_problem problem = {planes, self->wish, num_half(result_error(speed)),
                                   unit_from_num(GRAZE_REAL(0.125))};
    plane_solution solved;
    if (!gz_solve_planes(&problem, self->count, &solved)) return false;
    self->velocity = solved.point;
    for (uint32_t k = 0; k < self->count; k++) self->surfaces[k].holds = solved.edges >> k & 1;
    return true;
}

bool gz_deflect(deflection *self, const stance *body)
{
    return solve_velocity(self, body) ||
           (drop_surfaces(self, is_stale) && solve_velocity(self, body));
}
