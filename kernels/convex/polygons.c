#include "kernels/convex/polygons.h"

#include "kernels/convex/tests.h"
#include "kernels/support/backend.h"

NARROW_BACKEND_TABLES(face_filter, gz_face_filter);

KERNEL bool begin_hull(hull_lanes *hull, const placed_shape *polygon, vec2 origin)
{
    hull->outline = polygon->asset[0];
    hull->offset[0] = num_sub(polygon->position.x, origin.x),
    hull->offset[1] = num_sub(polygon->position.y, origin.y);
    hull->turn[0] = polygon->turn.x, hull->turn[1] = polygon->turn.y;
    return hull->outline && placement_is_tame(polygon);
}

LONG_KERNEL void take_hull(convex_core *core, const hull_lanes *hull)
{
    box2 bounds = box2_empty();
    for (uint32_t k = 0; k < hull->outline->hull_count; k++) {
        core->corner[k] = vec2_load(hull->x, hull->y, k),
        core->normal[k] = vec2_load(hull->normal_x, hull->normal_y, k);
        bounds = box2_union(bounds, (box2){core->corner[k], core->corner[k]});
    }
    core->corners = core->faces = hull->outline->hull_count;
    core->bounds = bounds, core->radius = 0;
    core->error = turned_face_error(bounds, (vec2){hull->offset[0], hull->offset[1]});
}

bool gz_contact_polygons(const placed_shape *a, const placed_shape *b, bool touching,
                         uint32_t backend, shape_hit *hit)
{
    core_pair pair;
    hull_lanes a_hull, b_hull;
    pair.origin = vec2_min(a->position, b->position);
    if (!begin_hull(&a_hull, a, pair.origin) || !begin_hull(&b_hull, b, pair.origin)) return false;
    uint32_t faces = (*gz_face_filter[backend])(&a_hull, &b_hull, touching);
    if (!faces) return false;

    take_hull(&pair.a, &a_hull), take_hull(&pair.b, &b_hull);
    pair.reach = 0, pair.valid = true;
    faces = (faces & ((1U << pair.b.faces) - 1)) | faces >> MAX_CORNERS << pair.b.faces;
    *hit = gz_cores_contact(&pair, faces, touching);
    const vec2 still = vec2_zero();
    if (hit->hit)
        hit->point = vec2_add(pair.origin, gz_shared_face(&pair, &hit->normal, &still).middle);
    return hit->hit;
}
