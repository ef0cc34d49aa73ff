/* The platformer's state: game.c changes it, and view.c shows it. Units are pixels and frames, and
 * y grows downward. */
#ifndef PLATFORMER_GAME_H
#define PLATFORMER_GAME_H

#include "../arcade.h"
#include "level.h"

enum { WIDTH = 640, HEIGHT = 320, LIFT_WIDTH = 3 * TILE, LIFT_HEIGHT = 6 };
enum { HEROES, LIFTS, CRATES, WALLS, CLOUDS, TRIGGERS, GROUPS };

typedef struct stage_state {
    const graze_tiled_level *level;
    graze_world *world;
    graze_body hero;
    graze_move_result move; /* the hero's latest: where he is, and how fast he goes on */
    unsigned last_keys;
    bool faces_left, swimming, finished;
    int frame, coins, bricks, frames_wet, frames_crushed, frames_pushing, ledges, nudges;
    float walked;
} stage_state;

extern stage_state stage;

void draw_stage(canvas *screen);

#endif
