/* A jam: circles of radius 4 to 20, with mass by area, that walk a unit a step to one spot, past
 * fences 4 thick, blocks of tiles, a sealed room and polygons. */
#ifndef BENCH_JAM_H
#define BENCH_JAM_H

#include "bench/bench.h"

enum { JAM_POLYGONS = 60, JAM_CORNERS = 6, JAM_TILE = 16, JAM_CELLS = 320, JAM_TILE_IDS = 4 };

/* The spot is the origin, in the middle of the map. */
typedef struct jam_scene {
    uint32_t count;
    float *radius, *mass, *zeros;
    float *x, *y; /* as they begin */

    uint8_t cells[JAM_CELLS * JAM_CELLS];
    graze_tile tiles[JAM_TILE_IDS]; /* each but the first is one box */
    graze_tile_map *map;
    float corner_x[JAM_POLYGONS][JAM_CORNERS], corner_y[JAM_POLYGONS][JAM_CORNERS];
    const graze_outline *outlines[JAM_POLYGONS];
    uint32_t asset[JAM_POLYGONS];
    graze_assets assets;
    graze_shapes polygons;
    graze_grid *polygon_grid;

    graze_grid *grid; /* these serve for judging */
    graze_hits hits;
} jam_scene;

/* Embed this first in an implementation's state. A run takes x,y on by about dx,dy. */
typedef struct jam_state {
    const jam_scene *scene;
    float *x, *y, *dx, *dy;
    float *last_x, *last_y;
    uint32_t leaks; /* centres that have entered a wall, in all its steps */
} jam_state;

jam_scene *jam_scene_make(bench *b, uint32_t count);

/* From the places, and the leaks, of another; or if that is NULL, from the scene's. */
void jam_begin(bench *b, jam_state *jam, const jam_scene *scene, const jam_state *from);

void jam_prepare(void *state, uint32_t frame);
bench_digest jam_digest(void *state);
void jam_remark(void *state, bench_remark remarks[BENCH_MOST_REMARKS]);

/* Runs it until it has jammed in its own way. */
bench_impl jam_settled(const bench *b, bench_impl impl);

void enter_box2d3_jam(bench *b, const jam_scene *scene);

/* Rivals crush the crowd more or less, but it must have kept about its extent. */
#define JAM_TOLERANCE 0.25

void bench_add_crates(bench_suite *suite);

#endif
