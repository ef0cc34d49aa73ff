#include "game.h"

#include <math.h>

const picture pictures[PICTURES] = {
    [FIGHTER_ART] = {11, 11,
                     "     w     "
                     "     w     "
                     "    lwl    "
                     "    lcl    "
                     " c  wcw  c "
                     " l lwbwl l "
                     " llwwwwwll "
                     "lwwblwlbwwl"
                     "lwl mlm lwl"
                     "ll  y y  ll"
                     "l   o o   l"},
    [CARRIER_ART] = {23, 15,
                     "       oo     oo       "
                     "  m   dmmd   dmmd   m  "
                     " mld  dmlmdddmlmd  dlm "
                     " mlmddmllllllllmmddmlm "
                     "mllmmmlllmdddmlllmmmllm"
                     "mlrlllllmdprpdmlllllrlm"
                     "mlrlmmllmdrwrdmllmmlrlm"
                     "mlrld dlmdprpdmld dlrlm"
                     "mllmd  mlmdddmlm  dmllm"
                     " mld   dmlllllmd   dlm "
                     " mld    dmlrlmd    dlm "
                     " dld     dmrmd     dld "
                     "  md      dld      dm  "
                     "  md       m       dm  "
                     "  r                 r  "},
    [ROCK_ART] = {14, 12,
                  "    llllm     "
                  "  lllmmmmmm   "
                  " llmmmmddmmmd "
                  " lmmmmdkdmmmd "
                  "lmmddmmllmmd  "
                  "lmdkdmmmmmd   "
                  "lmmllmmmmd    "
                  "mmmmmmmmmmd  d"
                  " mmmmmmddmmddd"
                  " dmmmmmkdmmdd "
                  "  ddmmmmmddd  "
                  "    dddddd    "},
};

static const uint32_t colours[FIRST_ROCK] = {0x90FFB0, 0xFF3C78, 0xFFA030, 0x40A0FF};

static void draw_space(canvas *screen)
{
    for (int y = 0; y < HEIGHT; y++) {
        uint32_t colour = mix(0x160C2C, 0x040814, 256 * y / HEIGHT);
        SDL_memset4(&screen->pixels[y * WIDTH], colour, WIDTH);
    }
    for (int star = 0; star < 200; star++) {
        uint32_t y = (noise(star, 1) + battle.frame * (1 + star % 3) / 8) % HEIGHT;
        draw_glow(screen, (int)noise(star, 2) % WIDTH, (int)y, 0x181820 * (1 + star % 3));
    }
}

static void draw_bullets(canvas *screen, const bullet_columns *bullets)
{
    for (uint32_t i = 0; i < bullets->count; i++) {
        int x = (int)bullets->x[i], y = (int)bullets->y[i];
        uint32_t colour = colours[bullets->owner[i]];
        if (bullets->spent[i])
            draw_box(screen, x - 1, y - 1, 3, 3, 0xFFFFFF, 256);
        else if (bullets->owner[i] == PLAYER)
            draw_box(screen, x - 1, y - 1, 2, 3, colour, 256);
        else
            draw_glow(screen, x, y, mix(0, colour, 190));
    }
}

static void draw_ship(canvas *screen, const ship_columns *ships, int i)
{
    float scale = ships->scale[i];
    pose at = {ships->x[i], ships->y[i], ships->cosine[i], ships->sine[i], scale, scale};
    draw_picture(screen, &pictures[ships->art[i]], at);
    if (i >= FIRST_ROCK) return;

    int left = (int)at.x - 20, top = (int)at.y + (i == PLAYER ? HALO_RADIUS + 3 : -48);
    draw_box(screen, left, top, 40, 3, 0x333C57, 256);
    draw_box(screen, left, top, 40 - 40 * ships->hits[i] / ships->hull[i], 3, colours[i], 256);
    for (int dot = 0; i == PLAYER && dot < 63; dot++) {
        float x = at.x + HALO_RADIUS * cosf((float)dot / 10);
        draw_glow(screen, (int)x, (int)(at.y + HALO_RADIUS * sinf((float)dot / 10)), 0x407060);
    }
}

void draw_battle(canvas *screen)
{
    draw_space(screen);
    draw_bullets(screen, &battle.bullets);
    for (int i = SHIPS; i-- > 0;)
        if (battle.ships.alive[i]) draw_ship(screen, &battle.ships, i);

    draw_box(screen, 0, 0, WIDTH, 29, 0x000000, 190);
    draw_text(screen, 12, 7, 3, 0xFFFFFF, "%5u bullets   collision %.2f ms   %s",
              battle.bullets.count, battle.collision_ms, graze_backend_name(battle.backend));
    draw_text(screen, WIDTH - 190, 7, 3, colours[PLAYER], "graze %9d", battle.grazes);
    draw_text(screen, 12, HEIGHT - 18, 2, 0x94B0C2,
              "arrows: fly   space: fire   hold tab: scalar   r: again");
    if (!battle.ships.alive[PLAYER])
        draw_banner(screen, "shot down!");
    else if (!battle.carriers)
        draw_banner(screen, "all clear!");
}
