/* Tile maps and the mover, with what needs the convex family. */
#include "tiles.h"

#define SEGMENT(x0, y0, x1, y1) .kind = GRAZE_SEGMENT, AT(x0, y0), TO(x1, y1)
#define INCLINE .solids = {{SEGMENT(-16, -12, 16, 12)}}, .rounds = 1

static const known_push pushes[] = {
    {HERE, PLATFORMER, {0, 0, "/"}, {BOX(8, 6, 16, 14)}, BY(0, 6)},
    {HERE, STANDARD, {0, 0, "/"}, {BOX(8, 6, 16, 14)}, BY(-5, 5)},
    {HERE, PLATFORMER, {0, 0, "<"}, {BOX(-8, 7, 24, 39), MOVING(4, 3)}, BY(0, 1)},
};

static const known_move moves[] = {
    {HERE,
     {CIRCLE(10, 1, 1), MOVING(-12, 0)},
     BY(-7, 0),
     STANDS | GRAZE_HIT_CEILING,
     GRAZE_REAL(7.0 / 12),
     .solids = {{BOX(-20, -4, 20, 0)}, {SEGMENT(0, 0, 16, 12)}},
     .rounds = 1},
    {HERE, {BOX(6, 6, 8, 10), MOVING(0, -1)}, .flags = STANDS, .stand_on_slopes = 1, INCLINE},
    {HERE,
     {BOX(6, 6, 8, 10), MOVING(-4, 0)},
     BY(-4, -3),
     GRAZE_ON_FLOOR,
     .snap = GRAZE_REAL(4),
     INCLINE},
};

static void known_answers(trial *t)
{
    expect_pushes(t, pushes, LENGTH(pushes));
    expect_moves(t, moves, LENGTH(moves));
}

static const recipe walkers = {.kinds = {GRAZE_BOX, GRAZE_CIRCLE, GRAZE_CAPSULE}};

static void queries(trial *t) { hash_map_queries(t, TILE_IDS, &walkers); }
static void walks(trial *t) { hash_walks(t, TILE_IDS, &walkers); }

static const check checks[] = {
    {"queries", queries, {0xb5e02e3b, 0x7c796608}, {0x772fa254, 0x3931f83d}},
    {"walks", walks, {0xfe3e679f, 0x9305f207}, {0x6734ae4c, 0xeb6242b7}},
};

const part slopes_part = {"slopes", known_answers, checks, LENGTH(checks)};
