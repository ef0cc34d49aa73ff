#include "canvas.h"

#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const uint32_t palette[128] = {
    ['k'] = 0x1A1C2C, ['d'] = 0x333C57, ['m'] = 0x566C86, ['l'] = 0x94B0C2,
    ['w'] = 0xF4F4F4, ['p'] = 0x5D275D, ['r'] = 0xD13E53, ['o'] = 0xEF7D57,
    ['y'] = 0xFFCD45, ['s'] = 0xFFD9B0, ['b'] = 0x3B5DC9, ['c'] = 0x73EFF7,
};

/* An octal digit for each row of three pixels. */
static const uint16_t font[128] = {
    ['0'] = 075557, ['1'] = 026227, ['2'] = 071747, ['3'] = 071317, ['4'] = 055711, ['5'] = 074717,
    ['6'] = 074757, ['7'] = 071122, ['8'] = 075757, ['9'] = 075717, ['A'] = 025755, ['B'] = 065656,
    ['C'] = 034443, ['D'] = 065556, ['E'] = 074647, ['F'] = 074644, ['G'] = 034553, ['H'] = 055755,
    ['I'] = 072227, ['J'] = 011152, ['K'] = 055655, ['L'] = 044447, ['M'] = 057755, ['N'] = 065555,
    ['O'] = 025552, ['P'] = 065644, ['Q'] = 025563, ['R'] = 065655, ['S'] = 034216, ['T'] = 072222,
    ['U'] = 055557, ['V'] = 055552, ['W'] = 055775, ['X'] = 055255, ['Y'] = 055222, ['Z'] = 071247,
    ['.'] = 000002, [':'] = 002020, ['!'] = 022202,
};

uint32_t noise(int x, int y)
{
    uint32_t bits = (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x85EBCA77U;
    return (bits ^ bits >> 15) * 0x2C1B3C6DU >> 16;
}

uint32_t mix(uint32_t from, uint32_t to, int amount)
{
    uint32_t red_blue = (from & 0xFF00FF) * (256 - amount) + (to & 0xFF00FF) * amount;
    uint32_t green = (from & 0xFF00) * (256 - amount) + (to & 0xFF00) * amount;
    return (red_blue >> 8 & 0xFF00FF) | (green >> 8 & 0xFF00);
}

static uint32_t *pixel_at(canvas *screen, int x, int y)
{
    if (x < 0 || y < 0 || x >= screen->width || y >= screen->height) return NULL;
    return &screen->pixels[y * screen->width + x];
}

void draw_box(canvas *screen, int x, int y, int width, int height, uint32_t colour, int opacity)
{
    for (int row = y; row < y + height; row++) {
        for (int column = x; column < x + width; column++) {
            uint32_t *pixel = pixel_at(screen, column, row);
            if (pixel) *pixel = mix(*pixel, colour, opacity);
        }
    }
}

void draw_disc(canvas *screen, float x, float y, float radius, uint32_t colour)
{
    for (int row = (int)ceilf(y - radius - 0.5F); (float)row + 0.5F <= y + radius; row++) {
        float across = (float)row + 0.5F - y,
              half = sqrtf(fmaxf(radius * radius - across * across, 0));
        int first = (int)ceilf(x - half - 0.5F);
        draw_box(screen, first, row, (int)floorf(x + half + 0.5F) - first, 1, colour, 256);
    }
}

void draw_glow(canvas *screen, int x, int y, uint32_t light)
{
    uint32_t *pixel = pixel_at(screen, x, y);
    if (!pixel) return;
    uint32_t sum = (*pixel & 0xFEFEFE) + (light & 0xFEFEFE), carries = sum & 0x1010100;
    *pixel = (sum | (carries - (carries >> 8))) & 0xFFFFFF;
}

void draw_picture(canvas *screen, const picture *art, pose at)
{
    float width = (float)art->width, height = (float)art->height;
    int reach = (int)hypotf(width * at.scale_x, height * at.scale_y) / 2 + 1;
    for (int y = (int)at.y - reach; y <= (int)at.y + reach; y++) {
        for (int x = (int)at.x - reach; x <= (int)at.x + reach; x++) {
            float dx = (float)x + 0.5F - at.x, dy = (float)y + 0.5F - at.y;
            float column = (dx * at.cosine + dy * at.sine) / at.scale_x + width / 2;
            float row = (dy * at.cosine - dx * at.sine) / at.scale_y + height / 2;
            if (column < 0 || row < 0 || column >= width || row >= height) continue;
            char letter = art->pixels[(int)row * art->width + (int)column];
            if (letter != ' ') draw_box(screen, x, y, 1, 1, palette[letter & 127], 256);
        }
    }
}

void draw_text(canvas *screen, int x, int y, int size, uint32_t colour, const char *format, ...)
{
    char text[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    for (const char *letter = text; *letter; letter++, x += 4 * size) {
        for (int dot = 0; dot < 15; dot++) {
            if (font[toupper(*letter & 127)] >> (14 - dot) & 1)
                draw_box(screen, x + dot % 3 * size, y + dot / 3 * size, size, size, colour, 256);
        }
    }
}

void draw_banner(canvas *screen, const char *message)
{
    int x = screen->width / 2 - 8 * (int)strlen(message), y = screen->height / 2;
    draw_box(screen, 0, y - 22, screen->width, 44, 0x000000, 170);
    draw_text(screen, x, y - 10, 4, 0xFFFFFF, "%s", message);
}
