/* What the games share: the command line, the window, the keys, scripts and screenshots. */
#ifndef ARCADE_H
#define ARCADE_H

#include "canvas.h"

#include <graze/graze.h>

#include <SDL.h>
#include <stdbool.h>

enum { LEFT = 1, RIGHT = 2, UP = 4, DOWN = 8, SPACE = 16, TAB = 32 };

/* Keys held for some frames. A script ends with 0 frames. */
typedef struct script_step {
    int frames;
    unsigned keys;
} script_step;

typedef struct arcade_game {
    const char *name;
    int width, height, zoom;
    void (*load)(const char *path); /* NULL if the game takes no level */
    void (*start)(void);
    void (*update)(unsigned keys); /* 60 times a second */
    void (*draw)(canvas *screen);
    void (*stop)(void);
    const script_step *script;
    void (*check)(void); /* calls `expect` on the script's outcome */
} arcade_game;

/* Returns the exit status: 0, or 1 if a scripted run did not end as expected. */
int arcade_main(const arcade_game *game, int argc, char **argv);

/* Prints one figure of a scripted run, and fails the run unless it is from `least` to `most`. */
void expect(const char *what, int value, int least, int most);

/* Prints a message as printf does, and exits with 2. */
_Noreturn void fail(const char *format, ...);

/* Fails on any status but GRAZE_OK. */
void require(graze_status status);

#endif
