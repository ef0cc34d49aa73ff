#include "soa/arena.h"
#include "soa/outline/ring.h"

size_t graze_outline_size(uint32_t count)
{
    return count > GRAZE_MAX_OUTLINE_POINTS ? 0 : GRAZE_OUTLINE_SIZE(count);
}

static void copy_in_order(const point_ring *ring, graze_real *x, graze_real *y)
{
    ring_walk walk = gz_usual_walk(ring);
    for (uint32_t k = 0; k < ring->count; k++) {
        x[k] = num_clean(ring->x[walk.at]);
        y[k] = num_clean(ring->y[walk.at]);
        walk.at = gz_ring_step(ring, walk.at, walk.forward);
    }
}

static bool is_convex(const graze_outline *outline)
{
    for (uint32_t k = 0; k < outline->point_count; k++)
        if (gz_orientation(outline_point(outline, outline_previous(outline, k)),
                           outline_point(outline, k),
                           outline_point(outline, outline_next(outline, k))) < 0)
            return false;
    return true;
}

/* Sets the bounds of a part, padded by more than placing it can round, and gives them. */
static box2 bound_part(const graze_outline *outline, outline_part *part)
{
    box2 box = box2_empty();
    for (uint32_t k = 0; k < part->count; k++) {
        vec2 point = outline_point(outline, part->corner[k]);
        box = box2_union(box, (box2){point, point});
    }
    num padding = kernel_error(num_add(longer_part(box.min), longer_part(box.max)));
    box = box2_grow(box, vec2_splat(padding));
    vec2 centre = vec2_half(vec2_add(box.min, box.max)), half = vec2_sub(box.max, centre);
    part->centre_x = centre.x, part->centre_y = centre.y;
    part->half_width = half.x, part->half_height = half.y;
    return box;
}

static void set_hull(graze_outline *outline, box2 bounds)
{
    const graze_real box_x[4] = {bounds.min.x, bounds.max.x, bounds.max.x, bounds.min.x};
    const graze_real box_y[4] = {bounds.min.y, bounds.min.y, bounds.max.y, bounds.max.y};
    bool whole = outline->part_count == 1;
    outline->hull_count = whole ? outline->point_count : 4;
    for (uint32_t k = 0; k <= MAX_CORNERS; k++) {
        uint32_t from = k < outline->hull_count ? k : 0;
        outline->hull_x[k] = (whole ? outline->x : box_x)[from];
        outline->hull_y[k] = (whole ? outline->y : box_y)[from];
    }
}

static void set_normals(graze_outline *outline, unit_pair *normals)
{
    for (uint32_t k = 0; k < outline->point_count; k++) {
        vec2 edge =
            vec2_sub(outline_point(outline, outline_next(outline, k)), outline_point(outline, k));
        if (!has_direction(edge)) return;
        unit2 normal = vec2_direction(right_of(edge));
        normals[k] = (unit_pair){normal.x, normal.y};
    }
    outline->normals = normals;
}

static bool is_one_part(const point_ring *ring)
{
    graze_real x[MAX_CORNERS], y[MAX_CORNERS];
    if (ring->count > MAX_CORNERS) return false;
    copy_in_order(ring, x, y);
    return is_convex(&(graze_outline){.x = x, .y = y, .point_count = (uint16_t)ring->count});
}

/* Any normals, the points, the parts and the splitter's links follow the outline itself. */
static void build_outline(graze_outline *outline, const point_ring *ring)
{
    unit_pair *normals = (unit_pair *)(outline + 1);
    const bool whole = is_one_part(ring);
    graze_real *x = (graze_real *)(normals + (whole ? ring->count : 0)), *y = x + ring->count;
    outline_part *parts = (outline_part *)(y + ring->count);
    uint16_t few_links[2 * MAX_CORNERS];
    copy_in_order(ring, x, y);
    *outline =
        (graze_outline){.x = x, .y = y, .parts = parts, .point_count = (uint16_t)ring->count};
    outline->convex = is_convex(outline);
    outline->part_count = (uint16_t)gz_split_outline(
        outline, parts, whole ? few_links : (uint16_t *)(parts + ring->count - 2));
    box2 bounds = box2_empty();
    for (uint32_t k = 0; k < outline->part_count; k++)
        bounds = box2_union(bounds, bound_part(outline, &parts[k]));
    set_hull(outline, bounds);
    if (whole) set_normals(outline, normals);
}

_Static_assert(GRAZE_OUTLINE_SIZE(1) - GRAZE_OUTLINE_SIZE(0) ==
                   2 * sizeof(graze_real) + sizeof(outline_part) + 2 * sizeof(uint16_t),
               "the size of a point");
_Static_assert(GRAZE_OUTLINE_SIZE(0) + 2 * sizeof(outline_part) >=
                   sizeof(graze_outline) + STRUCT_ALIGNMENT,
               "the size of the rest");
_Static_assert(GRAZE_OUTLINE_SIZE(3) >= sizeof(graze_outline) + STRUCT_ALIGNMENT +
                                            sizeof(outline_part) + 6 * sizeof(unit_pair),
               "a triangle's normals");

graze_status graze_outline_init(void *memory, size_t size, const graze_real *x, const graze_real *y,
                                uint32_t count, const graze_outline **outline)
{
    IN_DEFAULT_FLOAT_MODE(graze_outline_init(memory, size, x, y, count, outline));
    if (count && (!x || !y)) return GRAZE_NULL_POINTER;
    TRY(check_memory(memory, size, graze_outline_size(count), outline));
    point_ring ring;
    TRY(gz_clean_ring(&ring, x, y, count));
    unsigned char *next = memory;
    graze_outline *made = arena_take(&next, sizeof *made, STRUCT_ALIGNMENT);
    build_outline(made, &ring);
    *outline = made;
    return GRAZE_OK;
}

graze_status graze_outline_points(const graze_outline *outline, graze_shapes *points)
{
    if (!outline || !points) return GRAZE_NULL_POINTER;
    *points = graze_points(outline->x, outline->y, outline->point_count);
    return GRAZE_OK;
}
