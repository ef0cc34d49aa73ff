#include "game.h"

#include <math.h>
#include <stdlib.h>

#define HERO_TOP                                                                                   \
    "  rrrrr   "                                                                                   \
    " rrrrrrrrr"                                                                                   \
    " kkssksk  "                                                                                   \
    " kkssksks "                                                                                   \
    " kssssss  "                                                                                   \
    "  yyyyyy  "                                                                                   \
    "yybbbbbb  "                                                                                   \
    " bbbbbbbb "                                                                                   \
    " sbbbbbbs "                                                                                   \
    " skkyykks "                                                                                   \
    "  dddddd  "

static const picture hero_art[2] = {
    {10, 14,
     HERO_TOP "  dd  dd  "
              "  dd  dd  "
              "  kkk kkk "},
    {10, 14,
     HERO_TOP " ddd  ddd "
              "kdd    ddk"
              "kk     kkk"},
};

static const picture coin_art = {8, 10,
                                 "  oooo  "
                                 " oyyyyo "
                                 "oywyyyyo"
                                 "oywyoyyo"
                                 "oywyoyyo"
                                 "oywyoyyo"
                                 "oyyyoyyo"
                                 "oyyyyyyo"
                                 " oyyyyo "
                                 "  oooo  "};

static const picture flag_art = {8, 8,
                                 "yrrrr   "
                                 "wrrrrrrr"
                                 "wyyyyyy "
                                 "wrrrrrrr"
                                 "w   rr  "
                                 "w       "
                                 "w       "
                                 "l       "};

enum { CLEAR = 0 };

/* `depth` is the distance below the open air, and `grain` is noise. */
static uint32_t earth_colour(int depth, uint32_t grain)
{
    if (depth < 0) return CLEAR;
    if (depth < 2) return 0xA7F070;
    if (depth < 5 + (int)(grain % 2)) return 0x38B764;
    return depth < 8 ? 0x5A3A31 : grain % 23 == 0 ? 0xA07553 : grain % 11 ? 0x7A5040 : 0x68443A;
}

/* The colour at x,y within a tile, which depends on the one above it. */
static uint32_t tile_colour(thing id, thing above, int x, int y, uint32_t grain)
{
    int covered = above == EARTH || above == WATER || above == BRICK ? 2 * TILE : 0;
    int ripple = (x + stage.frame / 6) % 8 / 4, puff = abs(2 * x - 15) * abs(2 * x - 15) / 56;
    switch (id) {
    case EARTH:
        if (above == SLOPE_UP) covered = x + 1;
        if (above == SLOPE_DOWN) covered = TILE - x;
        return earth_colour(y + covered, grain);
    case SLOPE_UP: return earth_colour(y - (TILE - 1 - x), grain);
    case SLOPE_DOWN: return earth_colour(y - x, grain);
    case WATER: return y + covered < ripple ? CLEAR : y + covered < 3 ? 0xBFF4FF : 0x3B7DD9;
    case BRICK:
        return y % 8 == 7 || (x + y / 8 * 8) % 16 == 15 ? 0x5D2730 : y % 8 ? 0xC8553D : 0xEF9D77;
    case KERB: return y < TILE - 4 ? CLEAR : y == TILE - 4 ? 0xD8DEE4 : 0x94A0AC;
    case CLOUD: return y < puff / 2 || y > 12 - puff ? CLEAR : y > 9 - puff ? 0xC2D8F0 : 0xFFFFFF;
    default: return CLEAR;
    }
}

static void draw_tile(canvas *screen, const graze_tiled_map *map, int column, int row, int left,
                      int top)
{
    /* Above the level, its top row goes on. */
    thing id = thing_in_cell(map, column, row),
          above = thing_in_cell(map, column, SDL_max(row - 1, 0));
    for (int y = 0; id != AIR && y < TILE; y++) {
        for (int x = 0; x < TILE; x++) {
            uint32_t grain = noise((column * TILE + x) / 2, (row * TILE + y) / 2);
            uint32_t colour = tile_colour(id, above, x, y, grain);
            if (colour != CLEAR) draw_box(screen, left + x, top + y, 1, 1, colour, 256);
        }
    }
    float x = (float)left + TILE / 2.0F, y = (float)top + TILE / 2.0F;
    float spin = 0.7F + 0.3F * cosf((float)stage.frame / 8);
    if (id == COIN) draw_picture(screen, &coin_art, (pose){x, y, 1, 0, spin, 1});
    if (id == FLAG) draw_picture(screen, &flag_art, (pose){x + 4, y - 4, 1, 0, 3, 3});
}

static void draw_map(canvas *screen, const graze_tiled_map *map, int left, int top)
{
    left -= (int)map->desc.origin_x, top -= (int)map->desc.origin_y;
    const float height = map->desc.cell_height;
    for (int row = SDL_max((int)((float)top / height), 0); row < (int)map->desc.rows; row++) {
        const int y = (int)((float)row * height) - top;
        if (y >= HEIGHT) return;
        for (int column = left / TILE; column * TILE < left + WIDTH; column++)
            draw_tile(screen, map, column, row, column * TILE - left, y);
    }
}

/* Whether the game has art for all that is in the level. */
static bool has_art(const graze_tiled_level *level)
{
    for (const graze_tiled_map *map = level->maps; map < level->maps + level->map_count; map++)
        for (uint32_t id = 1; id < map->desc.tile_count; id++)
            if (thing_of(&map->tiles[id]) == AIR) return false;
    return level->shape_count == 0;
}

/* Only the part of a line that is in view is walked, a pixel at a time along its longer axis. */
static void draw_line(canvas *screen, place from, place to)
{
    const bool is_steep = fabsf(to.y - from.y) > fabsf(to.x - from.x);
    if (is_steep) from = (place){from.y, from.x}, to = (place){to.y, to.x};
    const float slope = to.x == from.x ? 0 : (to.y - from.y) / (to.x - from.x);
    const int last = (int)fminf(fmaxf(from.x, to.x), WIDTH);
    for (int along = (int)fmaxf(fminf(from.x, to.x), 0); along <= last; along++) {
        const int across = (int)roundf(from.y + slope * ((float)along - from.x));
        draw_box(screen, is_steep ? across : along, is_steep ? along : across, 1, 1, 0x1A1C2C, 256);
    }
}

static void draw_outlines(canvas *screen, int left, int top)
{
    enum { MOST_LINES = 1 << 16 };
    static float x0[MOST_LINES], y0[MOST_LINES], x1[MOST_LINES], y1[MOST_LINES];
    const place corner = {(float)left, (float)top};
    const graze_shape view = graze_box(corner.x, corner.y, corner.x + WIDTH, corner.y + HEIGHT);
    graze_lines lines = {x0, y0, x1, y1, .capacity = MOST_LINES};
    graze_world_draw(stage.world, GRAZE_DRAW_TILES | GRAZE_DRAW_SHAPES, &view, &lines);
    for (uint32_t i = 0; i < lines.count; i++)
        draw_line(screen, (place){x0[i] - corner.x, y0[i] - corner.y},
                  (place){x1[i] - corner.x, y1[i] - corner.y});
}

static void draw_sky(canvas *screen, int scroll)
{
    for (int y = 0; y < HEIGHT; y++)
        SDL_memset4(&screen->pixels[y * WIDTH], mix(0x4C9CF0, 0xE0F4FF, 256 * y / HEIGHT), WIDTH);
    for (int range = 1; range <= 2; range++) {
        for (int x = 0; x < WIDTH; x++) {
            float along = (float)(x + 300 * range) + (float)(scroll * range) / 6;
            int top = 110 + 45 * range + (int)(26 * sinf(along / 70) + 10 * sinf(along / 27));
            draw_box(screen, x, top, 1, HEIGHT - top, range == 1 ? 0x6F9FD8 : 0x4F9A9C, 90);
        }
    }
}

static void draw_crates(canvas *screen, int left, int top)
{
    graze_body_columns crates;
    require(graze_group_columns(stage.world, CRATES, &crates));
    for (uint32_t i = 0; i < crates.count; i++) {
        int x = (int)roundf(crates.x[i]) - left, y = (int)roundf(crates.y[i]) - top;
        draw_box(screen, x, y, TILE, TILE, 0x6B4226, 256);
        draw_box(screen, x + 2, y + 2, TILE - 4, TILE - 4, 0xC9914F, 256);
        for (int k = 2; k < TILE - 3; k++) draw_box(screen, x + k, y + k, 2, 2, 0x8F5D34, 256);
    }
}

static void draw_bodies(canvas *screen, const graze_body_state *hero, int left, int top)
{
    graze_body_columns lifts;
    require(graze_group_columns(stage.world, LIFTS, &lifts));
    for (uint32_t i = 0; i < lifts.count; i++) {
        int x = (int)lifts.x[i] - left, y = (int)lifts.y[i] - top;
        draw_box(screen, x, y, LIFT_WIDTH, LIFT_HEIGHT, 0x333C57, 256);
        for (int stripe = 1; stripe < LIFT_WIDTH; stripe += 8)
            draw_box(screen, x + stripe, y + 1, 6, LIFT_HEIGHT - 3, 0xFFCD45, 256);
    }
    bool striding = !hero->grounded || (stage.move.dx != 0 && stage.frame / 6 % 2);
    pose at = {roundf(hero->x) - (float)left, roundf(hero->y) - 7 - (float)top, 1, 0, 1, 1};
    if (stage.faces_left) at.scale_x = -1;
    draw_picture(screen, &hero_art[striding], at);
}

/* The camera's edge on one axis: it follows the hero, and stays within the level if it can. */
static int camera(float hero, int screen, float least, float most)
{
    return SDL_max((int)least, SDL_min((int)roundf(hero) - screen / 2, (int)most - screen));
}

void draw_stage(canvas *screen)
{
    graze_body_state hero;
    require(graze_body_get(stage.world, stage.hero, &hero));
    const graze_tiled_level *level = stage.level;
    int left = camera(hero.x, WIDTH, level->map->min_x, level->map->max_x);
    int top = camera(hero.y, HEIGHT, level->map->min_y, level->map->max_y);

    draw_sky(screen, left);
    for (uint32_t k = 0; k < level->map_count; k++) draw_map(screen, &level->maps[k], left, top);
    if (!has_art(level)) draw_outlines(screen, left, top);
    draw_crates(screen, left, top);
    draw_bodies(screen, &hero, left, top);

    draw_box(screen, 0, 0, WIDTH, 20, 0x1A1C2C, 170);
    draw_text(screen, 8, 5, 2, 0xFFCD45, "coins %d   bricks %d", stage.coins, stage.bricks);
    draw_text(screen, WIDTH - 398, 5, 2, 0xF4F4F4,
              "arrows: run   space: jump   down: drop   r: again");
    if (stage.finished) draw_banner(screen, "you made it!");
}
