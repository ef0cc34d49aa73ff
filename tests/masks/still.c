/* Overlap, containment and area, against every kind and under every transform. */
#include "model.h"

/* Shapes with an area need no blocks, which spares the oracle most of its work. */
static piece_choice choice_against(const graze_shape *other, piece_choice blocks)
{
    return other->kind == GRAZE_SPRITE && blocks == SOLID_BLOCKS ? SOLID_PIXELS : blocks;
}

/* The sides of a slanted capsule are not at exact numbers. */
static double slack_for(const graze_shape *other, bool whole)
{
    return whole && other->kind != GRAZE_CAPSULE ? 0 : SLACK;
}

Test(still, overlap_is_that_of_the_pixels)
{
    rng random = {1};
    int hits = 0, touches = 0;
    for (int trial = 0; trial < 3000; trial++, forget_pictures()) {
        bool whole = trial % 2;
        graze_shape a = random_sprite(&random, 10, whole), b = random_partner(&random, 10, whole);
        double depth = depth_between(&a, choice_against(&b, SOLID_BLOCKS), &b, SOLID_PIXELS);
        for (int touching = 0; touching < 2; touching++) {
            bool hit = overlaps(a, b, touching);
            cr_assert_eq(hit, overlaps(b, a, touching), PAIR_FORMAT, PAIR_TEXT(trial, a, b));
            if (fabs(depth) < slack_for(&b, whole)) continue;
            cr_assert_eq(hit, touching ? depth >= 0 : depth > 0, "depth %g, " PAIR_FORMAT, depth,
                         PAIR_TEXT(trial, a, b));
        }
        hits += depth > 0, touches += depth == 0;
    }
    cr_assert(hits > 500 && hits < 2500 && touches > 50, "%d hits, %d touches", hits, touches);
}

Test(still, fine_patterns_are_searched_to_the_last_pixel)
{
    picture even = blank_picture(50, 40), odd = blank_picture(100, 80);
    for (int k = 0; k < 50 * 40; k++) even.alpha[k] = (k % 50 + k / 50) % 2 ? 0 : 255;
    for (int k = 0; k < 100 * 80; k++) odd.alpha[k] = (k % 100 / 2 + k / 100 / 2) % 2 ? 255 : 0;
    graze_shape a = sprite_of(even, false, 0, 0);
    cr_assert(!overlaps(a, scaled(sprite_of(odd, false, 0, 0), 0.5, 0.5), false));
    for (int k = 0; k < 2; k++) {
        odd.alpha[k ? 79 * 100 + 99 : 0] = 255;
        graze_shape b = scaled(sprite_of(odd, false, 0, 0), 0.5, 0.5);
        cr_assert(overlaps(a, b, false));
        cr_assert_eq(area_of(a, b), 0.25 * (k + 1));
    }
}

/* Every halving leaves something on both sides, so the search runs short of stack, and peels. */
Test(still, the_deepest_search_loses_no_pixel)
{
    enum { LEVELS = 11, SIDE = 1 << LEVELS };
    picture p = blank_picture(SIDE, SIDE);
    for (int y = 1; y <= SIDE; y *= 2)
        for (int x = 1; x <= SIDE; x *= 2) p.alpha[(y - 1) * SIDE + x - 1] = 255;
    p.alpha[SIDE + 1] = 0;
    graze_shape all = box_shape(-1, -1, SIDE + 1, SIDE + 1);
    cr_assert_eq(area_of(sprite_of(p, false, 0, 0), all), (LEVELS + 1) * (LEVELS + 1) - 1);
}

static graze_shape nearly_full_sprite(rng *random, bool whole)
{
    picture p = random_picture(random, 9, 8);
    for (int k = 0; k < 72; k++)
        p.alpha[k] = p.alpha[k] > 20 && k != 36 && random_one_in(random, 4) ? 0 : 255;
    p.origin_x = p.origin_y = 4;
    graze_shape sprite = random_sprite(random, 3, whole);
    sprite.asset = sprite_of(p, random_one_in(random, 4), 0, 0).asset;
    return sprite;
}

Test(still, a_sprite_holds_what_misses_its_clear_pixels)
{
    rng random = {2};
    int held = 0;
    for (int trial = 0; trial < 1500; trial++, forget_pictures()) {
        bool whole = trial % 2;
        graze_shape a = nearly_full_sprite(&random, whole), b = random_partner(&random, 6, whole);
        double depth = depth_between(&a, CLEAR_BLOCKS, &b, SOLID_PIXELS);
        if (fabs(depth) < (b.kind == GRAZE_POINT ? SLACK : slack_for(&b, whole))) continue;
        cr_assert_eq(contains(a, b), depth <= 0, "depth %g, " PAIR_FORMAT, depth,
                     PAIR_TEXT(trial, a, b));
        held += depth <= 0;
    }
    cr_assert(held > 200 && held < 1200, "%d held", held);
}

static double clearance_in(const graze_shape *holder, const graze_shape *sprite)
{
    if (holder->kind == GRAZE_POLYGON)
        return -depth_between(holder, CLEAR_BLOCKS, sprite, SOLID_PIXELS);
    oracle_shape convex = oracle_shape_of(holder);
    pieces all = pieces_of(sprite, SOLID_PIXELS);
    double least = INFINITY;
    for (uint32_t k = 0; k < all.count; k++)
        least = fmin(least, (double)oracle_clearance(&convex, &all.piece[k]));
    free_pieces(all);
    return least;
}

Test(still, a_shape_holds_a_sprite_if_it_holds_every_pixel)
{
    rng random = {3};
    int held = 0;
    for (int trial = 0; trial < 3000; trial++, forget_pictures()) {
        bool whole = trial % 2;
        graze_shape a = random_partner(&random, 12, whole), b = random_sprite(&random, 4, whole);
        scatter where = {.spread = 3, .size = 10, .whole = whole};
        if (a.kind == GRAZE_SPRITE) a = random_shape(&random, GRAZE_MIXED, &where);
        double clearance = clearance_in(&a, &b);
        if (fabs(clearance) < slack_for(&a, whole)) continue;
        cr_assert_eq(contains(a, b), clearance >= 0, PAIR_FORMAT, PAIR_TEXT(trial, a, b));
        held += clearance >= 0;
    }
    cr_assert_gt(held, 40);
}

/* A round shape becomes a polygon of 64 corners, just inside it. */
static oracle_shape with_corners(const oracle_shape *s)
{
    if (s->radius == 0) return *s;
    oracle_shape out = {.count = 64};
    oracle_vec shaft = oracle_sub(s->vertex[s->count - 1], s->vertex[0]);
    for (int k = 0; k < 64; k++) {
        long double angle = atan2l(shaft.y, shaft.x) +
                            atanl(1) * (k < 32 ? 2 + k * 4.0L / 31 : 6 + (k - 32) * 4.0L / 31);
        oracle_vec end = s->vertex[k < 32 ? 0 : s->count - 1];
        out.vertex[k] =
            (oracle_vec){end.x + s->radius * cosl(angle), end.y + s->radius * sinl(angle)};
    }
    return out;
}

static long double side_of(oracle_vec from, oracle_vec to, oracle_vec point)
{
    return oracle_dot(oracle_left(oracle_sub(to, from)), oracle_sub(point, from));
}

/* Cuts the shape by each side of the pixel in turn. */
static double area_within_pixel(const oracle_shape *shape, const oracle_shape *square)
{
    oracle_vec ring[2][ORACLE_MAX_VERTICES + 16];
    uint32_t count = shape->count;
    for (uint32_t k = 0; k < count; k++) ring[0][k] = shape->vertex[k];
    for (uint32_t side = 0; side < 4; side++) {
        oracle_vec from = square->vertex[side], to = square->vertex[(side + 1) % 4];
        long double inward = side_of(from, to, square->vertex[(side + 2) % 4]);
        uint32_t kept = 0;
        for (uint32_t k = 0; k < count; k++) {
            oracle_vec p = ring[side % 2][k], q = ring[side % 2][(k + 1) % count];
            long double at_p = side_of(from, to, p) * inward, at_q = side_of(from, to, q) * inward;
            if (at_p >= 0) ring[1 - side % 2][kept++] = p;
            if ((at_p >= 0) == (at_q >= 0)) continue;
            long double t = at_p / (at_p - at_q);
            ring[1 - side % 2][kept++] = (oracle_vec){p.x + t * (q.x - p.x), p.y + t * (q.y - p.y)};
        }
        count = kept;
    }
    long double twice = 0;
    for (uint32_t k = 0; k < count; k++)
        twice += side_of(ring[0][0], ring[0][k], ring[0][(k + 1) % count]);
    return (double)fabsl(twice / 2);
}

Test(still, area_is_the_sum_over_pixels)
{
    rng random = {4};
    for (int trial = 0; trial < 1000; trial++, forget_pictures()) {
        bool whole = trial % 2, wide = trial < 60;
        graze_shape a = wide ? awkward_sprite(&random, whole) : random_sprite(&random, 10, whole);
        graze_shape b = random_partner(&random, 10, whole);
        pieces of_a = pieces_of(&a, SOLID_PIXELS), of_b = pieces_of(&b, SOLID_PIXELS);
        double wanted = 0, radius = (double)of_b.piece[0].radius;
        for (uint32_t j = 0; j < of_b.count; j++) {
            oracle_shape flat = with_corners(&of_b.piece[j]);
            for (uint32_t i = 0; i < of_a.count; i++)
                if (pieces_are_near(&of_a.piece[i], &of_b.piece[j], false))
                    wanted += area_within_pixel(&flat, &of_a.piece[i]);
        }
        free_pieces(of_a), free_pieces(of_b);
        cr_assert_float_eq(area_of(a, b), wanted, 0.01 + 0.002 * 6.3 * radius * radius,
                           "%g, not %g: " PAIR_FORMAT, area_of(a, b), wanted,
                           PAIR_TEXT(trial, a, b));
    }
}
