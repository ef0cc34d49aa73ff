/* The horde's state: game.c changes it, and view.c shows it. Units are pixels and frames. */
#ifndef HORDE_GAME_H
#define HORDE_GAME_H

#include "../arcade.h"

enum { WIDTH = 960, HEIGHT = 540, TILE = 16, COLUMNS = 128, ROWS = 96 };
enum { FIELD_WIDTH = COLUMNS * TILE, FIELD_HEIGHT = ROWS * TILE };
enum { ENEMIES, PLAYERS, ROCKS, BLADES, SHOTS, MISSILES, GROUPS };
enum { ENEMY_COUNT = 20000, ROCK_COUNT = 40, MOST_SHOTS = 64, MOST_MISSILES = 32 };
enum { PLAYER_RADIUS = 7, PLAYER_HEALTH = 2000, BLADE_LENGTH = 56 };

typedef struct hunt_state {
    graze_world *world;
    graze_crowd *crowd;
    graze_tile_map *map;
    graze_body player, blade;
    float x, y, aim_x, aim_y; /* the player's */
    int frame, wounds, spawned;
    int kills[GROUPS];   /* by the group that made them */
    double collision_ms; /* smoothed over a few frames */
    graze_backend backend;
} hunt_state;

extern hunt_state hunt;

/* field.c: the walls as a map, and the rocks as bodies. No enemy is put in the vault, which has no
 * door. */
extern const graze_shape vault;
graze_tile_map *make_walls(void);
void add_rocks(graze_world *world);

/* A number from 0 to 1 that looks random. */
float chance(int which, int of);

void draw_hunt(canvas *screen);

#endif
