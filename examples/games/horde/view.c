#include "game.h"

#include <math.h>

/* Where the screen's corner is in the field. */
static float left, top;

static void draw_ground(canvas *screen)
{
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x += 4) {
            const uint32_t grain = noise((x + (int)left) / 4, (y + (int)top) / 4);
            SDL_memset4(&screen->pixels[y * WIDTH + x], grain % 31 ? 0x16241C : 0x1E3226, 4);
        }
}

static void draw_stroke(canvas *screen, float x0, float y0, float x1, float y1, float radius,
                        uint32_t colour)
{
    const int dots = (int)hypotf(x1 - x0, y1 - y0) + 1;
    for (int k = 0; k <= dots; k++) {
        const float along = (float)k / (float)dots;
        draw_disc(screen, x0 + along * (x1 - x0) - left, y0 + along * (y1 - y0) - top, radius,
                  colour);
    }
}

/* A pixel is wall where the map says that its middle is. */
static void draw_walls(canvas *screen)
{
    float x[WIDTH], y[WIDTH];
    uint32_t column[WIDTH], what[WIDTH];
    const graze_shapes pixels = graze_points(x, y, WIDTH);
    for (int row = 0; row < HEIGHT; row++) {
        for (int k = 0; k < WIDTH; k++)
            x[k] = left + (float)k + 0.5F, y[k] = top + (float)row + 0.5F;
        graze_pairs found = {column, what, .capacity = WIDTH};
        require(graze_tile_map_pick(hunt.map, &pixels, NULL, &found));
        for (uint32_t k = 0; k < found.count; k++)
            screen->pixels[row * WIDTH + column[k]] = 0xC9B38A;
    }
}

static void draw_rocks(canvas *screen)
{
    static const picture stone = {4, 3,
                                  "lllm"
                                  "lmmd"
                                  "mmdd"};
    graze_body_columns rocks;
    require(graze_group_columns(hunt.world, ROCKS, &rocks));
    for (uint32_t k = 0; k < rocks.count; k++)
        draw_picture(screen, &stone,
                     (pose){rocks.x[k] - left, rocks.y[k] - top, rocks.cosine[k], rocks.sine[k],
                            rocks.x1[k] / 2, rocks.y1[k] / 1.5F});
}

static void draw_enemies(canvas *screen)
{
    graze_body_columns enemies;
    require(graze_group_columns(hunt.world, ENEMIES, &enemies));
    for (uint32_t k = 0; k < enemies.count; k++) {
        const float x = enemies.x[k] - left, y = enemies.y[k] - top, radius = enemies.radius[k];
        if (enemies.generation[k] % 2 == 0 || fabsf(2 * x - WIDTH) > WIDTH + 2 * radius ||
            fabsf(2 * y - HEIGHT) > HEIGHT + 2 * radius)
            continue;
        draw_disc(screen, x, y, radius,
                  radius > 8 ? 0xB04AD8 : mix(0x8E2438, 0xE8605A, (int)noise((int)k, 0) % 256));
    }
}

static void draw_trails(canvas *screen, uint32_t group, uint32_t colour)
{
    graze_body_columns shots;
    require(graze_group_columns(hunt.world, group, &shots));
    for (uint32_t k = 0; k < shots.count; k++)
        if (shots.generation[k] % 2)
            draw_stroke(screen, shots.x[k], shots.y[k], shots.x[k] - 1.5F * shots.vx[k],
                        shots.y[k] - 1.5F * shots.vy[k], 1.5F, colour);
}

void draw_hunt(canvas *screen)
{
    left = 4 * floorf(SDL_clamp(hunt.x - WIDTH / 2.0F, 0, FIELD_WIDTH - WIDTH) / 4);
    top = floorf(SDL_clamp(hunt.y - HEIGHT / 2.0F, 0, FIELD_HEIGHT - HEIGHT));
    draw_ground(screen), draw_walls(screen), draw_rocks(screen), draw_enemies(screen);
    draw_trails(screen, SHOTS, 0x73EFF7), draw_trails(screen, MISSILES, 0xFFCD45);
    graze_shape blade;
    require(graze_body_get_shape(hunt.world, hunt.blade, 0, NULL, &blade));
    draw_stroke(screen, blade.x0, blade.y0, blade.x1, blade.y1, blade.radius, 0xF4F4F4);
    draw_disc(screen, hunt.x - left, hunt.y - top, PLAYER_RADIUS, 0x41A6F6);

    draw_box(screen, 0, 0, WIDTH, 29, 0x000000, 190);
    draw_text(screen, 12, 7, 3, 0xFFFFFF, "%d enemies   collision %.2f ms   %s", ENEMY_COUNT,
              hunt.collision_ms, graze_backend_name(hunt.backend));
    draw_text(screen, WIDTH - 190, 7, 3, 0xFFCD45, "slain %9d",
              hunt.kills[BLADES] + hunt.kills[SHOTS] + hunt.kills[MISSILES]);
    draw_box(screen, 0, 29, WIDTH - WIDTH * hunt.wounds / PLAYER_HEALTH, 3, 0x41A6F6, 256);
    draw_box(screen, 0, HEIGHT - 24, WIDTH, 24, 0x000000, 190);
    draw_text(screen, 12, HEIGHT - 17, 2, 0x94B0C2,
              "arrows: run   space: shoot   hold tab: scalar   r: again");
    if (hunt.wounds >= PLAYER_HEALTH) draw_banner(screen, "overrun!");
}
