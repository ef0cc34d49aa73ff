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
        vec2 point = gz_ring_point(ring, walk.at);
        x[k] = num_clean(point.x), y[k] = num_clean(point.y);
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

/* By more than placing it can round. */
static box2 padded_outline_bounds(const graze_outline *outline)
{
    box2 box = box2_empty();
    for (uint32_t k = 0; k < outline->point_count; k++) {
        vec2 point = outline_point(outline, k);
        box = box2_union(box, (box2){point, point});
    }
    num padding = kernel_error(num_add(longer_part(box.min), longer_part(box.max)));
    return box2_grow(box, vec2_splat(padding));
}

static void take_bounds_as_hull(graze_outline *outline)
{
    const box2 bounds = padded_outline_bounds(outline);
    graze_real *x = outline->hull_x, *y = outline->hull_y;
    x[0] = x[3] = bounds.min.x, x[1] = x[2] = bounds.max.x;
    y[0] = y[1] = bounds.min.y, y[2] = y[3] = bounds.max.y;
    finish_hull(outline, 4);
}

static void set_normals(graze_outline *outline, unit_pair *normals)
{
    for (uint32_t k = 0; k < MAX_CORNERS; k++) normals[k] = (unit_pair){no_unit(), no_unit()};
    for (uint32_t k = 0; k < outline->point_count; k++) {
        vec2 edge =
            vec2_sub(outline_point(outline, outline_next(outline, k)), outline_point(outline, k));
        if (!has_direction(edge)) return;
        unit2 normal = vec2_direction(right_of(edge));
        normals[k] = (unit_pair){normal.x, normal.y};
    }
    outline->hull_traits &= HULL_CORNERS;
}

static bool is_one_part(const point_ring *ring)
{
    graze_real x[MAX_CORNERS], y[MAX_CORNERS];
    if (ring->count > MAX_CORNERS || ring->touches_itself) return false;
    copy_in_order(ring, x, y);
    return is_convex(&(graze_outline){.x = x, .y = y, .point_count = (uint16_t)ring->count});
}

static void begin_outline(graze_outline *outline, const point_ring *ring, graze_real *x,
                          graze_real *y)
{
    *outline = (graze_outline){.x = x, .y = y, .point_count = (uint16_t)ring->count};
    copy_in_order(ring, x, y);
    outline->touches_itself = ring->touches_itself;
    outline->convex = !ring->touches_itself && is_convex(outline);
}

static void set_parts(graze_outline *outline, outline_part *parts, uint16_t *links)
{
    outline->parts = parts;
    outline->part_count = (uint16_t)gz_split_outline(outline, parts, links);
}

/* Its points are those of its hull, and it is followed by its normals and its part. */
static void build_one_part(graze_outline *outline, const point_ring *ring)
{
    unit_pair *normals = (unit_pair *)(outline + 1);
    uint16_t links[2 * MAX_CORNERS];
    begin_outline(outline, ring, outline->hull_x, outline->hull_y);
    set_parts(outline, (outline_part *)(normals + MAX_CORNERS), links);
    finish_hull(outline, ring->count);
    set_normals(outline, normals);
}

/* It is followed by its tree of edges, its points, its tree of parts and its parts. The last two
 * have room for the most parts that there can be, and that tree's first holds the splitter's links.
 * All this grows by 47.2 bytes a point. */
static void build_many_parts(graze_outline *outline, const point_ring *ring)
{
    const uint32_t count = ring->count, most_parts = count - 2;
    graze_real *x = (graze_real *)(outline + 1) + tree_reals(count, true), *y = x + count + 1;
    graze_real *room = y + count + 1;
    size_t room_reals = 4 * most_parts + tree_reals(most_parts, false);
    begin_outline(outline, ring, x, y);
    x[count] = x[0], y[count] = y[0];
    set_parts(outline, (outline_part *)(room + room_reals), (uint16_t *)room);
    memset(room, 0, room_reals * sizeof *room);
    gz_bound_trees(outline);
    take_bounds_as_hull(outline);
}

_Static_assert(GRAZE_OUTLINE_SIZE(3) >= sizeof(graze_outline) + STRUCT_ALIGNMENT +
                                            sizeof(outline_part) + MAX_CORNERS * sizeof(unit_pair),
               "a triangle's normals");

/* The fewest points without leaves, and the fewest with leaves in both trees, leave least spare. */
#define FITS_OUTLINE_SIZE(points, reals_in_trees)                                                  \
    (GRAZE_OUTLINE_SIZE(points) >= sizeof(graze_outline) + STRUCT_ALIGNMENT +                      \
                                       ((points)-2) * sizeof(outline_part) +                       \
                                       (6 * (points)-6 + (reals_in_trees)) * sizeof(graze_real))
_Static_assert(FITS_OUTLINE_SIZE(4, 0) && FITS_OUTLINE_SIZE(19, 16 + 12), "the trees");

graze_status gz_make_outline(void *memory, size_t size, const point_source *points,
                             const graze_outline **outline)
{
    TRY(check_memory(memory, size, graze_outline_size(points->count), outline));
    point_ring ring;
    TRY(gz_clean_ring(&ring, points));
    unsigned char *next = memory;
    graze_outline *made = arena_take(&next, sizeof *made, STRUCT_ALIGNMENT);
    if (is_one_part(&ring))
        build_one_part(made, &ring);
    else
        build_many_parts(made, &ring);
    if (made->part_count == 0) return GRAZE_SELF_CROSSING;
    *outline = made;
    return GRAZE_OK;
}

graze_status graze_outline_init(void *memory, size_t size, const graze_real *x, const graze_real *y,
                                uint32_t count, const graze_outline **outline)
{
    IN_DEFAULT_FLOAT_MODE(graze_outline_init(memory, size, x, y, count, outline));
    if (count && (!x || !y)) return GRAZE_NULL_POINTER;
    const point_source points = {x, y, count, 1, .scale = vec2_splat(GRAZE_REAL(1))};
    return gz_make_outline(memory, size, &points, outline);
}

graze_status graze_outline_init_scaled(void *memory, size_t size, const graze_outline *source,
                                       graze_real scale_x, graze_real scale_y,
                                       const graze_outline **outline)
{
    IN_DEFAULT_FLOAT_MODE(
        graze_outline_init_scaled(memory, size, source, scale_x, scale_y, outline));
    if (!source) return GRAZE_NULL_POINTER;
    const point_source points = {source->x, source->y, source->point_count, 1,
                                 .scale = {scale_x, scale_y}};
    return gz_make_outline(memory, size, &points, outline);
}

graze_status graze_outline_points(const graze_outline *outline, graze_shapes *points)
{
    if (!outline || !points) return GRAZE_NULL_POINTER;
    *points = graze_points(outline->x, outline->y, outline->point_count);
    return GRAZE_OK;
}
