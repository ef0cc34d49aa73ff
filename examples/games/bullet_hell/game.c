/* A bullet-hell: 50,000 bullets in the game's own columns, against a grid of turning sprites. */
#include "game.h"

#include <math.h>

enum { PLAYER_LAYER = 1, CARRIER_LAYER = 2, ROCK_LAYER = 4 };
enum { ARMS = 5, MOST_SHOTS_A_FRAME = 280, FRAMES_A_BURST = 36 };

battle_state battle;
static bullet_columns *const bullets = &battle.bullets;
static ship_columns *const ships = &battle.ships;

static const graze_pixel_mask *pixel_masks[PICTURES];
static const graze_assets assets = {.pixel_masks = pixel_masks, .pixel_mask_count = PICTURES};
static graze_grid *grid;

static void place_ship(int ship, uint32_t art, uint32_t layer, float x, float y, float scale)
{
    ships->art[ship] = art;
    ships->layer[ship] = layer;
    ships->x[ship] = x;
    ships->y[ship] = y;
    ships->scale[ship] = scale;
    ships->cosine[ship] = 1;
    ships->hull[ship] = ship == PLAYER ? PLAYER_HULL : CARRIER_HULL;
    ships->alive[ship] = 1;
}

static void start(void)
{
    /* A picture's letters serve as its alpha: anything above a space is solid. */
    for (int i = 0; i < PICTURES; i++) {
        graze_pixel_mask_desc desc = {.pixels = pictures[i].pixels,
                                      .width = pictures[i].width,
                                      .height = pictures[i].height,
                                      .origin_x = (float)pictures[i].width / 2,
                                      .origin_y = (float)pictures[i].height / 2,
                                      .format = GRAZE_PIXELS_ALPHA,
                                      .min_alpha = ' ' + 1};
        require(graze_pixel_mask_create(&desc, &pixel_masks[i]));
    }
    require(graze_grid_create(SHIPS, &grid));

    SDL_zero(battle);
    battle.carriers = FIRST_ROCK - FIRST_CARRIER;
    place_ship(PLAYER, FIGHTER_ART, PLAYER_LAYER, WIDTH / 2.0F, HEIGHT - 60, 2);
    for (int i = FIRST_CARRIER; i < FIRST_ROCK; i++)
        place_ship(i, CARRIER_ART, CARRIER_LAYER, 270.0F * (float)i - 60, i == 2 ? 130 : 170, 4);
    for (int i = FIRST_ROCK; i < SHIPS; i++)
        place_ship(i, ROCK_ART, ROCK_LAYER, 118.0F * (float)(i - FIRST_ROCK),
                   (float)(290 + i * 53 % 130), (float)(2 + i % 3));
}

static void stop(void)
{
    graze_grid_destroy(grid);
    for (int i = 0; i < PICTURES; i++) graze_pixel_mask_destroy(pixel_masks[i]);
}

/* All the collision there is. Pairs may come in any order, as each only adds to a count. */
static void collide(void)
{
    static uint32_t bullet_of[BULLETS], ship_of[BULLETS];
    graze_options options = {.backend = battle.backend};

    graze_shapes fleet = graze_sprites(ships->x, ships->y, ships->art, &assets, SHIPS);
    fleet.x1 = fleet.y1 = ships->scale;
    fleet.cosine = ships->cosine;
    fleet.sine = ships->sine;
    fleet.layer = ships->layer;
    fleet.active = ships->alive;
    graze_shapes shots = graze_circles(bullets->x, bullets->y, bullets->radius, bullets->count);
    shots.mask = bullets->targets;

    graze_pairs hits = {.a = bullet_of, .b = ship_of, .capacity = BULLETS};
    require(graze_grid_build(grid, &fleet, &options));
    require(graze_grid_query(grid, &shots, &options, &hits));
    for (uint32_t i = 0; i < hits.count; i++) {
        bullets->spent[bullet_of[i]] = 1;
        ships->hits[ship_of[i]]++;
    }

    /* Near misses score. One shape against many needs no grid. */
    graze_shape halo = graze_circle(ships->x[PLAYER], ships->y[PLAYER], HALO_RADIUS);
    graze_shapes one_halo = graze_one(&halo);
    graze_pairs near = {.a = bullet_of, .capacity = BULLETS};
    require(graze_overlap(&shots, &one_halo, NULL, &options, &near));
    for (uint32_t i = 0; i < near.count; i++)
        battle.grazes += bullets->owner[bullet_of[i]] != PLAYER;
}

static void fire(int ship, double angle, double speed)
{
    if (bullets->count == BULLETS) return;
    uint32_t i = bullets->count++;
    bullets->x[i] = ships->x[ship];
    bullets->y[i] = ships->y[ship];
    bullets->vx[i] = (float)(cos(angle) * speed);
    bullets->vy[i] = (float)(sin(angle) * speed);
    bullets->radius[i] = ship == PLAYER ? 1.5F : 0.5F;
    bullets->targets[i] = ROCK_LAYER | (ship == PLAYER ? CARRIER_LAYER : PLAYER_LAYER);
    bullets->owner[i] = (uint8_t)ship;
    bullets->spent[i] = 0;
}

/* The carriers replace every bullet that is lost, in bursts with gaps to fly through. */
static void fire_carriers(void)
{
    const double turn = 6.283185307179586;
    int burst = battle.frame / FRAMES_A_BURST, age = battle.frame % FRAMES_A_BURST;
    for (int shot = 0; battle.carriers && shot < MOST_SHOTS_A_FRAME;) {
        for (int ship = FIRST_CARRIER; ship < FIRST_ROCK; ship++) {
            for (int arm = 0; ships->alive[ship] && arm < ARMS; arm++, shot++) {
                double jitter = noise(battle.frame, shot) / 65536.0;
                double sweep = (ship % 2 ? 1 : -1) * (burst * 0.56 + (age + jitter) * 0.011);
                double spread = noise(shot, -battle.frame) / 65536.0;
                fire(ship, (arm + sweep) * turn / ARMS, 1.1 + 0.04 * spread + 0.002 * age);
            }
        }
    }
}

static void move_bullets(void)
{
    for (uint32_t i = bullets->count; i-- > 0;) {
        float x = bullets->x[i] += bullets->vx[i], y = bullets->y[i] += bullets->vy[i];
        if (!bullets->spent[i] && x > 0 && x < WIDTH && y > 0 && y < HEIGHT) continue;
        uint32_t last = --bullets->count;
        bullets->x[i] = bullets->x[last];
        bullets->y[i] = bullets->y[last];
        bullets->vx[i] = bullets->vx[last];
        bullets->vy[i] = bullets->vy[last];
        bullets->radius[i] = bullets->radius[last];
        bullets->targets[i] = bullets->targets[last];
        bullets->owner[i] = bullets->owner[last];
        bullets->spent[i] = bullets->spent[last];
    }
}

static void move_ships(unsigned keys)
{
    float x = ships->x[PLAYER] + 3 * (float)(!!(keys & RIGHT) - !!(keys & LEFT));
    float y = ships->y[PLAYER] + 3 * (float)(!!(keys & DOWN) - !!(keys & UP));
    ships->x[PLAYER] = SDL_clamp(x, 16, WIDTH - 16);
    ships->y[PLAYER] = SDL_clamp(y, 44, HEIGHT - 36);
    for (int i = FIRST_CARRIER; i < SHIPS; i++) {
        double angle = i < FIRST_ROCK ? 0.3 * sin(battle.frame * 0.02 + i)
                                      : i + battle.frame * (i % 2 ? 0.01 : -0.007);
        ships->cosine[i] = (float)cos(angle);
        ships->sine[i] = (float)sin(angle);
        if (i >= FIRST_ROCK) ships->x[i] += ships->x[i] > WIDTH + 50 ? -WIDTH - 100 : 0.25F;
    }
}

static void update(unsigned keys)
{
    battle.frame++;
    move_ships(keys);
    move_bullets();
    if (keys & SPACE && ships->alive[PLAYER])
        for (int gun = -1; gun <= 1; gun++) fire(PLAYER, -1.5707963267948966 + gun * 0.05, 6);
    fire_carriers();

    battle.backend = keys & TAB ? GRAZE_BACKEND_SCALAR : GRAZE_BACKEND_BEST;
    Uint64 before = SDL_GetPerformanceCounter();
    collide();
    double ticks = (double)(SDL_GetPerformanceCounter() - before);
    double ms = 1000 * ticks / (double)SDL_GetPerformanceFrequency();
    battle.collision_ms += (ms - battle.collision_ms) / 8;

    for (int i = PLAYER; i < FIRST_ROCK; i++) {
        if (!ships->alive[i] || ships->hits[i] < ships->hull[i]) continue;
        ships->alive[i] = 0;
        battle.carriers -= i != PLAYER;
    }
}

static const script_step script[] = {
    {90, LEFT | SPACE}, {150, SPACE}, {20, RIGHT | TAB}, {70, RIGHT}, {60, SPACE}, {0, 0},
};

/* Exact counts, since every backend and machine gives the same answers. */
static void check(void)
{
    int rock_hits = 0;
    for (int i = FIRST_ROCK; i < SHIPS; i++) rock_hits += ships->hits[i];
    expect("bullets", (int)bullets->count, BULLETS, BULLETS);
    expect("carriers left", battle.carriers, 2, 2);
    expect("hits on the player", ships->hits[PLAYER], 91, 91);
    expect("hits on rocks", rock_hits, 7850, 7850);
    expect("grazes", battle.grazes, 6651, 6651);
}

int main(int argc, char **argv)
{
    static const arcade_game game = {.name = "bullet-hell",
                                     .width = WIDTH,
                                     .height = HEIGHT,
                                     .zoom = 1,
                                     .start = start,
                                     .update = update,
                                     .draw = draw_battle,
                                     .stop = stop,
                                     .script = script,
                                     .check = check};
    return arcade_main(&game, argc, argv);
}
