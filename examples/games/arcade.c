#include "arcade.h"

#include <getopt.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FRAMES_A_SECOND = 60, MOST_FRAMES_BEHIND = 5 };

typedef struct request {
    bool scripted;
    long frames;
    const char *screenshot, *level;
} request;

static bool as_expected = true;

void expect(const char *what, int value, int least, int most)
{
    printf("%s: %d", what, value);
    if (value < least || value > most) {
        printf(least == most ? ", expected %d" : ", expected %d to %d", least, most);
        as_expected = false;
    }
    putchar('\n');
}

void fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(2);
}

void require(graze_status status)
{
    if (status != GRAZE_OK) fail("Graze: %s", graze_status_message(status));
}

static _Noreturn void fail_with_usage(const arcade_game *game)
{
    fail("Usage: %s [--script] [--frames N] [--screenshot FILE.bmp]%s", game->name,
         game->load ? " [LEVEL.csv]" : "");
}

static long read_frames(const char *text)
{
    char *rest = NULL;
    long frames = strtol(text, &rest, 10);
    if (*rest || frames < 1) fail("--frames takes a number above 0, not %s", text);
    return frames;
}

static request read_request(const arcade_game *game, int argc, char **argv)
{
    enum { LEVEL = 1, SCRIPT, FRAMES, SCREENSHOT };
    static const struct option options[] = {{"script", no_argument, NULL, SCRIPT},
                                            {"frames", required_argument, NULL, FRAMES},
                                            {"screenshot", required_argument, NULL, SCREENSHOT},
                                            {NULL, 0, NULL, 0}};
    request asked = {.frames = LONG_MAX};
    for (int code, levels = 0; (code = getopt_long(argc, argv, "-:", options, NULL)) != -1;) {
        if (code == SCRIPT)
            asked.scripted = true;
        else if (code == FRAMES)
            asked.frames = read_frames(optarg);
        else if (code == SCREENSHOT)
            asked.screenshot = optarg;
        else if (code == LEVEL && game->load && levels++ == 0)
            asked.level = optarg;
        else
            fail_with_usage(game);
    }
    if (optind < argc) fail_with_usage(game);
    return asked;
}

static void play_script(const arcade_game *game, long frames)
{
    for (const script_step *step = game->script; step->frames; step++)
        for (int i = 0; i < step->frames && frames > 0; i++, frames--) game->update(step->keys);
    game->check();
}

static unsigned key_of(int scancode)
{
    switch (scancode) {
    case SDL_SCANCODE_LEFT: return LEFT;
    case SDL_SCANCODE_RIGHT: return RIGHT;
    case SDL_SCANCODE_UP: return UP;
    case SDL_SCANCODE_DOWN: return DOWN;
    case SDL_SCANCODE_SPACE: return SPACE;
    case SDL_SCANCODE_TAB: return TAB;
    default: return 0;
    }
}

/* A key counts as tapped until the next update, so a press shorter than a frame is not lost. */
typedef struct keyboard {
    unsigned held, tapped;
} keyboard;

/* Returns false when the player leaves. */
static bool take_input(const arcade_game *game, keyboard *keys)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) return false;
        if (event.type == SDL_KEYUP) keys->held &= ~key_of(event.key.keysym.scancode);
        if (event.type != SDL_KEYDOWN || event.key.repeat) continue;
        keys->held |= key_of(event.key.keysym.scancode);
        keys->tapped |= keys->held;
        if (event.key.keysym.sym == SDLK_ESCAPE) return false;
        if (event.key.keysym.sym == SDLK_r) {
            game->stop();
            game->start();
        }
    }
    return true;
}

static SDL_Window *open_window(const arcade_game *game)
{
    if (SDL_Init(SDL_INIT_VIDEO)) fail("No display (%s); try --script", SDL_GetError());
    if (!strcmp(SDL_GetCurrentVideoDriver(), "offscreen")) fail("No display; try --script");
    SDL_Window *window =
        SDL_CreateWindow(game->name, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         game->width * game->zoom, game->height * game->zoom, 0);
    if (!window) fail("No window: %s", SDL_GetError());
    return window;
}

static Uint64 frames_by_the_clock(void) { return SDL_GetTicks64() * FRAMES_A_SECOND / 1000; }

static void play_in_window(const arcade_game *game, long frames, canvas *screen, SDL_Surface *image)
{
    SDL_Window *window = open_window(game);
    keyboard keys = {0};
    for (Uint64 played = frames_by_the_clock(); frames > 0 && take_input(game, &keys);) {
        while (frames_by_the_clock() == played) SDL_Delay(1);
        Uint64 now = frames_by_the_clock();
        if (now - played > MOST_FRAMES_BEHIND) played = now - MOST_FRAMES_BEHIND;
        for (; played < now && frames > 0; played++, frames--) {
            game->update(keys.held | keys.tapped);
            keys.tapped = 0;
        }
        game->draw(screen);
        SDL_BlitScaled(image, NULL, SDL_GetWindowSurface(window), NULL);
        SDL_UpdateWindowSurface(window);
    }
    SDL_DestroyWindow(window);
}

int arcade_main(const arcade_game *game, int argc, char **argv)
{
    request asked = read_request(game, argc, argv);
    if (asked.level) game->load(asked.level);
    SDL_Surface *image =
        SDL_CreateRGBSurfaceWithFormat(0, game->width, game->height, 32, SDL_PIXELFORMAT_RGB888);
    if (!image) fail("%s", SDL_GetError());
    canvas screen = {game->width, game->height, image->pixels};

    game->start();
    if (asked.scripted)
        play_script(game, asked.frames);
    else
        play_in_window(game, asked.frames, &screen, image);
    if (asked.screenshot) {
        game->draw(&screen);
        if (SDL_SaveBMP(image, asked.screenshot)) fail("No screenshot: %s", SDL_GetError());
    }
    game->stop();

    SDL_FreeSurface(image);
    SDL_Quit();
    return as_expected ? EXIT_SUCCESS : EXIT_FAILURE;
}
