/* Sweeps that are a ray against one edge: a point's against a hull, and a disc's against
 * a capsule that has grown by its radius. */
#include "kernels/basic/box.h"
#include "kernels/convex/disc_box.h"

/* Of lanes that may start on or in the other shape, settles those that are deep in it, and gives
 * the rest. */
LONG_KERNEL mask settle_starts(shortcut contact, const placed_shape *disc,
                               const placed_shape *other, mask lanes, num error, shape_hit *m)
{
    if (!mask_any(lanes)) return lanes;
    shape_hit start;
    const mask in_doubt = contact(disc, other, (shortcut_rules){false, false}, &start);
    const mask deep =
        mask_and_not(mask_and3(lanes, start.hit, num_gt(start.depth, error)), in_doubt);
    *m = hit_from_start((sweep_start){deep, deep}, start, *m);
    return mask_and_not(lanes, deep);
}

/* Which corners of a hull are on the left of a ray's line. The first is repeated after the last. */
typedef struct hull_sides {
    mask is_left[MAX_CORNERS + 1], meets_corner;
} hull_sides;

KERNEL void find_sides(hull_sides *sides, const convex_hull *hull, vec2 turn, vec2 start,
                       vec2 motion)
{
    mask meets_corner = mask_splat(false);
    FOR_EACH_CORNER (k, hull) {
        const wide side = vec2_cross(motion, vec2_sub(turned(hull_corner(hull, k), turn), start));
        sides->is_left[k] = wide_lt(wide_zero(), side);
        meets_corner = mask_or(meets_corner, wide_le(wide_abs(side), wide_zero()));
    }
    sides->is_left[hull->count] = sides->is_left[0], sides->meets_corner = meets_corner;
}

/* The edge by which the line goes in, or comes out. Gives the lanes that have one. */
KERNEL mask find_crossing(const hull_sides *sides, const convex_hull *hull, bool goes_in,
                          hull_edge *edge)
{
    chosen_edge choice = first_edge(hull);
    mask found = mask_splat(false);
    FOR_EACH_CORNER (k, hull) {
        const mask crosses =
            mask_and_not(sides->is_left[k + !goes_in], sides->is_left[k + goes_in]);
        choose_edge_if(crosses, &choice, hull, k), found = mask_or(found, crosses);
    }
    return *edge = edge_chosen(&choice, hull), found;
}

mask gz_cast_ray_at_polygon(const placed_shape *ray, const placed_shape *polygon,
                            shortcut_rules rules, shape_hit *m)
{
    const vec2 start = vec2_sub(ray->position, polygon->position),
               motion = vec2_sub(ray->motion, polygon->motion);
    convex_hull hull;
    hull_sides sides;
    hull_edge in, out;
    load_polygon_hull(&hull, polygon->asset);
    find_sides(&sides, &hull, polygon->turn, start, motion);
    const mask valid = mask_and(hull.valid, placement_is_tame(polygon)),
               in_doubt = mask_and(sides.meets_corner, valid);
    const mask crosses = mask_and3(find_crossing(&sides, &hull, true, &in), valid, is_tame(motion));
    (void)rules;
    if (!mask_any(crosses)) return *m = no_hit(), in_doubt;

    const edge_view entry = view_of_hull_edge(in, polygon->turn, start);
    const mask before = wide_lt(wide_zero(), height_over_edge(entry));
    const mask glances = land_on_edge(m, ray, entry, motion, mask_and(crosses, before));
    if (LANES == 1 && mask_any(before)) return mask_or(in_doubt, glances);

    find_crossing(&sides, &hull, false, &out);
    const mask beyond =
        wide_lt(wide_zero(), height_over_edge(view_of_hull_edge(out, polygon->turn, start)));
    const mask on_surface = settle_starts(gz_disc_meets_polygon, ray, polygon,
                                          mask_and_not(crosses, mask_or(before, beyond)),
                                          error_along(entry, motion), m);
    return mask_or(in_doubt, mask_or(glances, on_surface));
}

/* By the slabs of the box's own frame. That rounds, so it is in doubt near any corner, and if it
 * starts or ends near a side. */
mask gz_cast_ray_at_rotated_box(const placed_shape *ray, const placed_shape *box,
                                shortcut_rules rules, shape_hit *m)
{
    const box_frame frame = frame_of_box(box);
    const vec2 apart = vec2_sub(ray->position, box->position),
               travel = vec2_sub(ray->motion, box->motion);
    const vec2 start = turned_back(apart, frame.x_axis), motion = turned_back(travel, frame.x_axis);
    const slabs s =
        slabs_of(box2_move((box2){vec2_neg(frame.half), frame.half}, vec2_neg(start)), motion);
    const num speed = num_add(s.speed.x, s.speed.y);
    const num size = num_add(num_add(rough_length(frame.half), rough_length(apart)), speed);
    const num error = kernel_error(size);
    const mask is_plain =
        mask_and3(has_direction(box->turn), turn_is_tame(box->turn), is_tame(vec2_splat(size)));
    const mask valid = vec2_below(vec2_zero(), box->extent, true);

    /* How far its line passes inside the box, times its speed; and how far it goes in. */
    const wide x_entry = num_mul(s.entry.x, s.speed.y), y_entry = num_mul(s.entry.y, s.speed.x);
    const wide inside = wide_min(wide_sub(num_mul(s.exit.y, s.speed.x), x_entry),
                                 wide_sub(num_mul(s.exit.x, s.speed.y), y_entry));
    const vec2 room = vec2_min(vec2_sub(s.speed, s.entry), s.exit);
    const num reached = num_min(room.x, room.y);
    const wide margin = num_mul(error, speed);
    const mask near =
        mask_and3(mask_and(valid, is_plain), wide_le(wide_sub(wide_zero(), margin), inside),
                  num_ge(reached, num_neg(error)));
    (void)rules;
    if (!mask_any(near)) return *m = no_hit(), mask_not(is_plain);

    const mask is_outside = num_gt(num_max(s.entry.x, s.entry.y), error);
    const wide clearance = wide_min(inside, wide_abs(wide_sub(x_entry, y_entry)));
    *m = slabs_entry(s);
    m->hit = mask_and(mask_and(near, is_outside),
                      mask_and(wide_lt(margin, clearance), num_gt(reached, error)));
    m->normal = turned_by(m->normal, frame.x_axis);
    m->point = vec2_add(ray->position, vec2_scale(ray->motion, m->t));
    const mask glances = mask_and_not(mask_and(near, is_outside), m->hit);
    const mask on_surface = settle_starts(gz_disc_meets_rotated_box, ray, box,
                                          mask_and_not(near, is_outside), error, m);
    return mask_or(mask_not(is_plain), mask_or(glances, on_surface));
}

/* If the ray enters the band between the two sides beside an end, that end's circle is all that it
 * can hit. One that starts on the band's edge may slide, and is in doubt. */
mask gz_sweep_disc_at_capsule(const placed_shape *disc, const placed_shape *capsule,
                              shortcut_rules rules, shape_hit *m)
{
    const bool touching = rules.touching || is_ray(disc, capsule);
    const vec2 motion = vec2_sub(disc->motion, capsule->motion);
    const edge_view edge = view_of_core_line(capsule, disc->position);
    const wide height = height_over_edge(edge);
    const vec2 outward = vec2_times_sign(edge.normal, height);
    const num reach = num_add(disc->radius, capsule->radius), length = vec2_length(edge.normal);
    const num error = num_add(error_along(edge, motion), kernel_error(reach));
    const wide clearance = wide_sub(wide_abs(height), num_mul(reach, length));
    const wide closing = vec2_dot(vec2_neg(motion), outward);
    const mask valid = mask_and3(radii_are_valid(disc->radius, capsule->radius), is_tame(motion),
                                 is_tame((vec2){length, reach}));
    const mask is_plain = mask_and3(wide_lt(num_mul(error, length), wide_abs(clearance)),
                                    num_lt(error, reach), has_direction(edge.normal));
    const mask in_band = wide_lt(clearance, wide_zero());
    const mask enters = mask_and(valid, mask_or(in_band, wide_below(clearance, closing, touching)));
    *m = no_hit();
    if (!mask_any(enters)) return mask_and_not(valid, is_plain);

    m->t = num_select(in_band, num_zero(), unit_ratio_of_wides(clearance, closing));
    const vec2 shift = vec2_scale(motion, m->t), along = left_of(edge.normal);
    const mask before = wide_lt(vec2_dot(vec2_add(edge.from_start, shift), along), wide_zero());
    const mask at_end =
        mask_or(before, wide_lt(wide_zero(), vec2_dot(vec2_add(edge.from_end, shift), along)));
    const vec2 from_end = vec2_select(before, edge.from_start, edge.from_end);
    m->normal = (unit2){unit_ratio(outward.x, length), unit_ratio(outward.y, length)};
    m->hit = enters;
    if (mask_any(mask_and(enters, at_end)))
        *m = hit_select(at_end, ray_meets_circle(from_end, motion, reach, touching), *m);
    m->hit = mask_and(m->hit, enters);
    m->point =
        midway_from(vec2_add(disc->position, vec2_scale(disc->motion, m->t)), disc->radius, *m);

    const mask near =
        mask_or(mask_not(at_end), gap_is_within(from_end, num_add(reach, error), true));
    const mask on_surface = settle_starts(gz_disc_meets_capsule, disc, capsule,
                                          mask_and3(valid, in_band, near), error, m);
    return mask_or(mask_and_not(valid, is_plain), on_surface);
}
