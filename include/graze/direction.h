/* Directions and slope modes, shared by worlds, tile maps and the mover. */
#ifndef GRAZE_DIRECTION_H
#define GRAZE_DIRECTION_H

/* Up is GRAZE_PLUS_Y or GRAZE_MINUS_Y, as the game has it. */
typedef enum graze_direction {
    GRAZE_NO_DIRECTION = 0,
    GRAZE_PLUS_X = 1,
    GRAZE_MINUS_X = 2,
    GRAZE_PLUS_Y = 3,
    GRAZE_MINUS_Y = 4
} graze_direction;

/* How the sloping tiles of a map push. */
typedef enum graze_slope_mode {
    GRAZE_SLOPES_STANDARD = 0,  /* the shortest push */
    GRAZE_SLOPES_PLATFORMER = 1 /* a floor slope is a height under the middle of the feet */
} graze_slope_mode;

#endif
