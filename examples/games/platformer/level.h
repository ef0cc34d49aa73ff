/* A level is a tile id for each cell, top row first. */
#ifndef PLATFORMER_LEVEL_H
#define PLATFORMER_LEVEL_H

#include <stdint.h>

enum {
    AIR,
    EARTH,
    WATER,
    BRICK,
    SLOPE_UP,
    SLOPE_DOWN,
    CLOUD,
    COIN,
    FLAG,
    START,
    LIFT,
    CRATE,
    KERB,
    TILE_IDS
};
enum { MAX_LEVEL_SIDE = 1024 };

typedef struct level_plan {
    int columns, rows;
    uint8_t cells[MAX_LEVEL_SIDE * MAX_LEVEL_SIDE];
} level_plan;

void make_first_level(level_plan *level);

/* Reads a CSV of tile ids, or fails with the file, line and cause. */
void read_level(const char *path, level_plan *level);

/* The cell to start in: the START tile, or else the highest floor of the largest room.
 * -1 if there is none. */
int find_start(const level_plan *level);

#endif
