/* Contacts and sweeps. */
#include "model.h"

static graze_shape moved_by(graze_shape s, graze_real x, graze_real y)
{
    s.x0 += x, s.y0 += y;
    if (s.kind == GRAZE_BOX || s.kind == GRAZE_SEGMENT || s.kind == GRAZE_CAPSULE)
        s.x1 += x, s.y1 += y;
    return s;
}

static graze_shape pushed(graze_shape s, double nx, double ny, double depth)
{
    return moved_by(s, to_real(nx * depth), to_real(ny * depth));
}

static void random_pair(rng *random, int side, bool whole, graze_shape *a, graze_shape *b)
{
    bool swap = random_one_in(random, 2), wide = random_one_in(random, 32);
    *(swap ? b : a) = wide ? awkward_sprite(random, whole) : random_sprite(random, side, whole);
    *(swap ? a : b) = random_partner(random, side, whole);
}

static bool has_unit_normal(hit_row hit)
{
    return fabs(hypot(from_real(hit.nx), from_real(hit.ny)) - 1) < 0.001;
}

/* Whether a move along an axis or a diagonal, well short of `depth`, parts them by a margin. */
static bool has_shorter_way_out(graze_shape a, graze_shape b, double depth)
{
    for (int way = 0; way < 8; way++)
        for (int step = 1; step < 4 && depth > 0.1; step++)
            if (!overlaps(pushed(a, cos(way * atan(1)), sin(way * atan(1)), depth * step * 0.28), b,
                          true))
                return true;
    return false;
}

Test(pushes, a_contact_parts_the_shapes_and_is_short)
{
    rng random = {7};
    for (int trial = 0; trial < 1500; trial++, forget_pictures()) {
        graze_shape a, b;
        random_pair(&random, 12, trial % 2, &a, &b);
        hit_row hit = contact_of(a, b, true);
        double nx = from_real(hit.nx), ny = from_real(hit.ny), depth = from_real(hit.depth);
        cr_assert_eq(hit.outcome, overlaps(a, b, true), PAIR_FORMAT, PAIR_TEXT(trial, a, b));
        cr_assert_eq(depth > 0, overlaps(a, b, false), PAIR_FORMAT, PAIR_TEXT(trial, a, b));
        if (!hit.outcome) continue;
        graze_shape after = pushed(a, nx, ny, depth);
        bool parted = !overlaps(after, b, false) &&
                      depth_between(&after, SOLID_PIXELS, &b, SOLID_PIXELS) < SLACK;
        cr_assert(has_unit_normal(hit) && parted && !has_shorter_way_out(a, b, depth),
                  "%s, " PAIR_FORMAT, hit_text(&hit).text, PAIR_TEXT(trial, a, b));
    }
}

/* The first times at which some two pieces are nearly touching, and plainly overlapping. */
typedef struct bracket {
    double near, deep;
} bracket;

static double earlier(double best, long double t) { return t >= 0 && t < best ? (double)t : best; }

static bracket times_of_meeting(const graze_shape *a, const graze_shape *b)
{
    pieces of_a = pieces_of(a, SOLID_PIXELS), of_b = pieces_of(b, SOLID_PIXELS);
    bracket times = {2, 2};
    for (uint32_t i = 0; i < of_a.count; i++)
        for (uint32_t j = 0; j < of_b.count; j++) {
            if (!pieces_are_near(&of_a.piece[i], &of_b.piece[j], true)) continue;
            long double near = oracle_time_of_depth(&of_a.piece[i], &of_b.piece[j], -SLACK);
            times.near = earlier(times.near, near);
            if (near >= 0 && near < times.deep)
                times.deep = earlier(times.deep,
                                     oracle_time_of_depth(&of_a.piece[i], &of_b.piece[j], SLACK));
        }
    free_pieces(of_a), free_pieces(of_b);
    return times;
}

Test(pushes, a_sweep_stops_at_the_first_pixel)
{
    rng random = {8};
    int impacts = 0;
    for (int trial = 0; trial < 2000; trial++, forget_pictures()) {
        graze_shape a, b;
        random_pair(&random, 7, trial % 2, &a, &b);
        if (trial % 4 < 3) a = moved_by(a, -a.dx / 2 + b.dx / 2, -a.dy / 2 + b.dy / 2);
        bracket times = times_of_meeting(&a, &b);
        hit_row hit = sweep_of(a, b, random_one_in(&random, 3));
        double t = hit.outcome ? from_real(hit.t) : 2;
        double closing =
            from_real(hit.nx) * from_real(b.dx - a.dx) + from_real(hit.ny) * from_real(b.dy - a.dy);
        bool impact = hit.outcome == GRAZE_HIT && t > 0;
        cr_assert(t >= times.near - 1e-4 && t <= times.deep + 1e-4 &&
                      (!hit.outcome || has_unit_normal(hit)) &&
                      (!impact || (closing > -SLACK && hit.depth == 0)),
                  "%g to %g: %s, " PAIR_FORMAT, times.near, times.deep, hit_text(&hit).text,
                  PAIR_TEXT(trial, a, b));
        impacts += impact;
    }
    cr_assert_gt(impacts, 300);
}

static bool same_hit(hit_row first, hit_row second)
{
    const graze_real gap[] = {first.t - second.t,   first.nx - second.nx,
                              first.ny - second.ny, first.depth - second.depth,
                              first.x - second.x,   first.y - second.y};
    for (uint32_t k = 0; k < COUNT_OF(gap); k++)
        if (fabs(from_real(gap[k])) > 0.001) return false;
    return first.outcome == second.outcome;
}

/* The far pixels make the search cut the block at every sort of place, which must not show. */
Test(pushes, a_block_of_pixels_acts_as_its_box)
{
    rng random = {9};
    scatter where = {.x = 3, .y = 2, .spread = 6, .size = 6, .speed = 8, .whole = true};
    for (int trial = 0; trial < 4000; trial++, forget_pictures()) {
        int x0 = random_int(&random, 30, 40), y0 = random_int(&random, 30, 40);
        picture p = blank_picture(75, 75);
        for (int k = 0; k < 24; k++) p.alpha[(y0 + k / 6) * 75 + x0 + k % 6] = 255;
        p.alpha[0] = p.alpha[75 * 75 - 1] = 255;
        graze_shape block = sprite_of(p, false, -x0, -y0), box = box_shape(0, 0, 6, 4);
        graze_shape a = random_shape(&random, GRAZE_MIXED, &where);
        bool touching = trial % 2, round = a.kind == GRAZE_CIRCLE;
        hit_row got = sweep_of(a, block, touching), wanted = sweep_of(a, box, touching);
        if (round && got.depth > 0 &&
            fabs(from_real(got.depth) / from_real(wanted.depth) - 1) < 0.01)
            continue;
        cr_assert(same_hit(got, wanted), "%s, not %s: " PAIR_FORMAT, hit_text(&got).text,
                  hit_text(&wanted).text, PAIR_TEXT(trial, a, block));
    }
}

Test(pushes, a_ray_names_a_solid_pixel_at_the_point_of_its_sweep)
{
    rng random = {10};
    scatter where = {.spread = 8, .speed = 30};
    int hits = 0;
    for (int trial = 0; trial < 3000; trial++, forget_pictures()) {
        where.whole = trial % 2;
        graze_shape sprite = random_sprite(&random, 20, where.whole),
                    ray = random_shape(&random, GRAZE_POINT, &where);
        if (ray.dx == sprite.dx && ray.dy == sprite.dy) continue;
        hit_row hit = sweep_of(ray, sprite, false);
        pixel at = first_pixel_of(sprite, ray);
        cr_assert_eq(at.column >= 0, hit.outcome != GRAZE_MISS, PAIR_FORMAT,
                     PAIR_TEXT(trial, sprite, ray));
        if (!hit.outcome) continue;
        oracle_shape square = oracle_pixels(&sprite, at.column, at.row, at.column, at.row),
                     point = oracle_shape_of(&ray);
        square = oracle_moved(&square, from_real(hit.t)),
        point = oracle_moved(&point, from_real(hit.t));
        cr_assert(is_solid(picture_in(&sprite), at.column, at.row) &&
                      oracle_depth(&square, &point) > -SLACK,
                  PAIR_FORMAT, PAIR_TEXT(trial, sprite, ray));
        hits++;
    }
    cr_assert_gt(hits, 300);
}
