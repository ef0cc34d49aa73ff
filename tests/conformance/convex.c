/* Segments, capsules, rotated boxes and polygons. */
#include "conformance.h"

enum { TRIANGLE, SQUARE, OCTAGON, ELL, DISC, OUTLINES, MOST_POINTS = 12 };

/* A count, and then x, y, x, y, ... in units. The last two are split into parts. */
static const int8_t drawings[OUTLINES][1 + 2 * MOST_POINTS] = {
    {3, 0, 0, 0, 3, 4, 0},
    {6, -1, -1, 0, -1, 1, -1, 1, 1, -1, 1, -1, -1},
    {8, -1, -3, 1, -3, 3, -1, 3, 1, 1, 3, -1, 3, -3, 1, -3, -1},
    {6, -5, -5, 0, -5, 0, 0, 5, 0, 5, 5, -5, 5},
    {12, -2, -6, 2, -6, 5, -4, 6, -2, 6, 2, 5, 4, 2, 6, -2, 6, -5, 4, -6, 2, -6, -2, -5, -4},
};

static graze_status take_outline(trial *t, const graze_real *x, const graze_real *y, uint32_t count,
                                 const graze_outline **outline)
{
    size_t size = graze_outline_size(count);
    return graze_outline_init(take(t, size), size, x, y, count, outline);
}

static void use_drawings(trial *t)
{
    const graze_outline **outlines = TAKE(t, const graze_outline *, OUTLINES);
    graze_real *x = TAKE(t, graze_real, MOST_POINTS), *y = TAKE(t, graze_real, MOST_POINTS);
    for (uint32_t k = 0; k < OUTLINES; k++) {
        uint32_t count = (uint32_t)drawings[k][0];
        for (uint32_t i = 0; i < count; i++) {
            x[i] = graze_real_from_int(drawings[k][1 + 2 * i]);
            y[i] = graze_real_from_int(drawings[k][2 + 2 * i]);
        }
        const graze_outline *outline = NULL;
        EXPECT_OK(t, take_outline(t, x, y, count, &outline));
        outlines[k] = outline;
    }
    graze_assets *assets = TAKE(t, graze_assets, 1);
    assets->outlines = outlines;
    assets->outline_count = OUTLINES;
    t->assets = assets;
}

#define SEGMENT(x0, y0, x1, y1) .kind = GRAZE_SEGMENT, AT(x0, y0), TO(x1, y1)
#define POLYGON(x, y, outline) .kind = GRAZE_POLYGON, AT(x, y), .asset = (outline)
#define SCALED(by) .cosine = GRAZE_REAL(by)

static const known_hit contacts[] = {
    {HERE,
     {POLYGON(20, 0, SQUARE), SCALED(5)},
     {POLYGON(0, 0, SQUARE), SCALED(50)},
     PUSHED(35, 1, 0)},
    {HERE, {POINT(4097, 4097)}, {SEGMENT(0, 0, 4097, 4097)}, MISSES},
    {HERE, {POINT(4097, 4097)}, {SEGMENT(0, 0, 4097, 4097)}, .touching = 1, PUSHED(0, 0, 1)},
    {HERE, {CIRCLE(25, -25, 10)}, {POLYGON(0, 0, ELL), SCALED(10)}, MISSES},
    {HERE, {CIRCLE(-25, -60, 15)}, {POLYGON(0, 0, ELL), SCALED(10)}, PUSHED(5, 0, -1)},
    {HERE, {CIRCLE(7, -6, 10)}, {POLYGON(0, 0, ELL), SCALED(10)}, PUSHED(5, 0.6, -0.8)},
};

static const known_hit sweeps[] = {
    {HERE, {POINT(0, 3), MOVING(8, 0)}, {SEGMENT(2, 5, 6, 5)}, MISSES},
    {HERE, {POINT(0, 3), MOVING(8, 0)}, {SEGMENT(6, 3, 2, 3)}, HITS_AT(0.25, -1, 0)},
    {HERE,
     {POINT(0, 0), MOVING(400, 0)},
     {.kind = GRAZE_ROTATED_BOX, AT(200, 0), TO(50, 10), .sine = GRAZE_REAL(1)},
     HITS_AT(0.475, -1, 0)},
    {HERE, {CIRCLE(-7, 6, 5), MOVING(12, 0)}, {POLYGON(0, 0, TRIANGLE)}, HITS_AT(0.25, -0.8, 0.6)},
};

static void known_answers(trial *t)
{
    use_drawings(t);
    expect_contacts(t, contacts, LENGTH(contacts));
    expect_sweeps(t, sweeps, LENGTH(sweeps));
}

/* Each of the four kinds, as a, against a mix of all kinds; and then the basic kinds, as a, against
 * the four, with every other pair far off. A set has at most 101 shapes. */
static void pairs_of_kinds(trial *t)
{
    use_drawings(t);
    recipe all = {{GRAZE_BOX, GRAZE_CIRCLE, GRAZE_POINT, GRAZE_SEGMENT, GRAZE_CAPSULE,
                   GRAZE_ROTATED_BOX, GRAZE_POLYGON},
                  t->count < 100 ? t->count : 101,
                  12,
                  0};
    for (uint32_t kind = GRAZE_SEGMENT; kind <= GRAZE_POLYGON; kind++) {
        recipe one = {{(uint8_t)kind}, all.count, 12, 0};
        hash_pairings(t, &one, &all);
    }
    recipe basic = {{GRAZE_BOX, GRAZE_CIRCLE, GRAZE_POINT}, all.count, 12, 7000};
    recipe others = {
        {GRAZE_SEGMENT, GRAZE_CAPSULE, GRAZE_ROTATED_BOX, GRAZE_POLYGON}, all.count, 12, 7000};
    hash_pairings(t, &basic, &others);
}

static void bounds(trial *t)
{
    use_drawings(t);
    recipe how = {{GRAZE_SEGMENT, GRAZE_CAPSULE, GRAZE_ROTATED_BOX, GRAZE_POLYGON},
                  t->count,
                  roomy_side(t),
                  7000};
    graze_shapes shapes = draw_scene(t, &how);
    hash_bounds(t, &shapes);
}

/* Rings of 3 + draw(6) points, each x and then y being draw(8) thirds of a unit, so that many are
 * refused and many points are all but in line. The status, and then the points kept. */
static void outlines(trial *t)
{
    graze_real *x = TAKE(t, graze_real, 8), *y = TAKE(t, graze_real, 8);
    size_t memory_before = t->memory_used;
    for (uint32_t ring = 0; ring < t->count; ring++, t->memory_used = memory_before) {
        uint32_t count = 3 + draw(t, 6);
        for (uint32_t k = 0; k < count; k++) {
            x[k] = real_of_steps((int32_t)draw(t, 8) * UNIT / 3);
            y[k] = real_of_steps((int32_t)draw(t, 8) * UNIT / 3);
        }
        const graze_outline *outline = NULL;
        hash_word(t, (uint32_t)take_outline(t, x, y, count, &outline));
        graze_shapes points;
        if (graze_outline_points(outline, &points) != GRAZE_OK) continue;
        hash_reals(t, points.x0, points.count);
        hash_reals(t, points.y0, points.count);
    }
}

static void distances(trial *t)
{
    use_drawings(t);
    recipe all = {{GRAZE_BOX, GRAZE_CIRCLE, GRAZE_POINT, GRAZE_SEGMENT, GRAZE_CAPSULE,
                   GRAZE_ROTATED_BOX, GRAZE_POLYGON},
                  t->count,
                  24,
                  7000};
    recipe some = {{GRAZE_CAPSULE, GRAZE_POLYGON}, t->count, 24, 7000};
    hash_distances(t, &all, &all);
    hash_distances(t, &some, &some);
}

static const check checks[] = {
    {"kinds", pairs_of_kinds, {0x0f7d13af, 0xd542ed48}, {0xaf1680ab, 0x9a1c3649}},
    {"bounds", bounds, {0xabf92fab, 0x857a5f2e}, {0x77cc4082, 0xbcd03d3e}},
    {"outlines", outlines, {0x3bd04976, 0xe9f87030}, {0x1e0ad18f, 0xab3ba4b4}},
    {"distance", distances, {0x7adbb9b4, 0xbbc64aee}, {0x78ab0e13, 0xa3c796b0}},
};

const part convex_part = {"convex", known_answers, checks, LENGTH(checks)};
