/* The bullet-hell's state: game.c changes it, and view.c shows it. Units are pixels and frames. */
#ifndef BULLET_HELL_GAME_H
#define BULLET_HELL_GAME_H

#include "../arcade.h"

enum { WIDTH = 960, HEIGHT = 540, BULLETS = 50000 };

/* The rows of the fleet: the player, three carriers, and rocks that shelter whoever is behind. */
enum { PLAYER, FIRST_CARRIER, FIRST_ROCK = FIRST_CARRIER + 3, SHIPS = FIRST_ROCK + 9 };
enum { PLAYER_HULL = 1000, CARRIER_HULL = 300, HALO_RADIUS = 26 };

enum { FIGHTER_ART, CARRIER_ART, ROCK_ART, PICTURES };
extern const picture pictures[PICTURES];

/* A column for each field, which Graze reads in place. */
typedef struct bullet_columns {
    float x[BULLETS], y[BULLETS], vx[BULLETS], vy[BULLETS], radius[BULLETS];
    uint32_t targets[BULLETS]; /* the layers that it hits */
    uint8_t owner[BULLETS], spent[BULLETS];
    uint32_t count;
} bullet_columns;

typedef struct ship_columns {
    float x[SHIPS], y[SHIPS], cosine[SHIPS], sine[SHIPS], scale[SHIPS];
    uint32_t art[SHIPS], layer[SHIPS];
    uint8_t alive[SHIPS];
    int hull[SHIPS], hits[SHIPS];
} ship_columns;

typedef struct battle_state {
    bullet_columns bullets;
    ship_columns ships;
    int frame, carriers, grazes;
    graze_backend backend;
    double collision_ms; /* smoothed over a few frames */
} battle_state;

extern battle_state battle;

void draw_battle(canvas *screen);

#endif
