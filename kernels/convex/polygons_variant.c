#include "kernels/convex/polygons.h"
#include "kernels/support/backend.h"

LONG_KERNEL void place_hull(hull_lanes *hull)
{
    const graze_real *x = hull->outline->hull_x, *y = hull->outline->hull_y;
    placement place = {{num_splat(hull->offset[0]), num_splat(hull->offset[1])},
                       {num_splat(hull->turn[0]), num_splat(hull->turn[1])}};
    for (uint32_t k = 0; k < MAX_CORNERS; k += LANES) {
        vec2 corner = placed_point(place, vec2_load(x, y, k));
        vec2 normal = placed_normal(place, vec2_load(x, y, k), vec2_load(x, y, k + 1));
        num_store(hull->x + k, corner.x), num_store(hull->y + k, corner.y);
        num_store(hull->normal_x + k, normal.x), num_store(hull->normal_y + k, normal.y);
    }
}

/* Writes how far `other` lies beyond each face, and gives the lanes of any that part them. */
LONG_KERNEL mask measure_faces(const hull_lanes *own, const hull_lanes *other, bool touching,
                               graze_real *gaps)
{
    mask parted = mask_splat(false);
    for (uint32_t face = 0; face < MAX_CORNERS; face += LANES) {
        vec2 from = vec2_load(own->x, own->y, face),
             normal = vec2_load(own->normal_x, own->normal_y, face);
        wide gap = wide_from_num(num_splat(GRAZE_REAL_MAX));
        for (uint32_t k = 0; k < MAX_CORNERS; k++) {
            vec2 corner = {num_splat(other->x[k]), num_splat(other->y[k])};
            gap = wide_min(vec2_dot(vec2_sub(corner, from), normal), gap);
        }
        mask real = has_direction(normal);
        parted = mask_or(parted, mask_and_not(real, wide_below(gap, wide_zero(), touching)));
        num_store(gaps + face,
                  num_select(real, wide_div(gap, vec2_length(normal)), num_splat(-GRAZE_REAL_MAX)));
    }
    return parted;
}

static uint32_t filter_faces(hull_lanes *a, hull_lanes *b, bool touching)
{
    graze_real gaps[2 * MAX_CORNERS];
    place_hull(a), place_hull(b);
    if (mask_any(mask_or(measure_faces(b, a, touching, gaps),
                         measure_faces(a, b, touching, gaps + MAX_CORNERS))))
        return 0;

    num widest = num_load(gaps);
    for (uint32_t k = LANES; k < 2 * MAX_CORNERS; k += LANES)
        widest = num_max(num_load(gaps + k), widest);
    widest = num_splat(greatest_lane(widest));
    /* Each tie spans one rounding, so no chain of them reaches this far. */
    num least = num_sub(widest, num_times(rounding_at(num_abs(widest)), num_splat(GRAZE_REAL(64))));
    uint32_t faces = 0;
    for (uint32_t k = 0; k < 2 * MAX_CORNERS; k += LANES)
        faces |= mask_bits(mask_not(num_lt(num_load(gaps + k), least))) << k;
    return faces;
}

const face_filter VARIANT(gz_face_filter) = filter_faces;
