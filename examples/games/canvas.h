/* Drawing in plain memory, so that a scripted run needs no display. Colours are 0xRRGGBB. */
#ifndef CANVAS_H
#define CANVAS_H

#include <stdint.h>

typedef struct canvas {
    int width, height;
    uint32_t *pixels;
} canvas;

/* A letter a pixel, row by row: a space is clear, and canvas.c has the colours of the others. */
typedef struct picture {
    int width, height;
    const char *pixels;
} picture;

/* Where a picture's centre goes, and how it is turned and scaled about it. */
typedef struct pose {
    float x, y, cosine, sine, scale_x, scale_y;
} pose;

/* 16 bits that look random, and are the same for the same x and y. */
uint32_t noise(int x, int y);

/* From `from` at 0 to `to` at 256. */
uint32_t mix(uint32_t from, uint32_t to, int amount);

/* Whatever falls outside the canvas is left out. */
void draw_box(canvas *screen, int x, int y, int width, int height, uint32_t colour, int opacity);
void draw_disc(canvas *screen, float x, float y, float radius, uint32_t colour);
void draw_glow(canvas *screen, int x, int y, uint32_t light);
void draw_picture(canvas *screen, const picture *art, pose at);

/* As printf, in capitals that are 4 x `size` pixels apart. */
void draw_text(canvas *screen, int x, int y, int size, uint32_t colour, const char *format, ...);

/* A message across the middle of the screen. */
void draw_banner(canvas *screen, const char *message);

#endif
