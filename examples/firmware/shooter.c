/* A shooter's game loop for a microcontroller: no malloc, and in fixed point no float.
 *
 * A turret patrols the foot of a 320 x 240 screen and fires at falling rocks. Put your own input
 * and drawing round `play_frame`; here it plays itself for 600 frames and prints the score. */
#include <graze/graze.h>

#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 320, HEIGHT = 240, MAX_ENTITIES = 64, MAX_PAIRS = 128, FRAMES = 600 };
enum { ROCKS = 1, BULLETS = 2 }; /* layers */

static unsigned char memory[GRAZE_ENTITIES_SIZE(MAX_ENTITIES)];
static uint32_t pair_a[MAX_PAIRS], pair_b[MAX_PAIRS];
static graze_entities *entities;
static graze_entity_columns columns;
static int score;

static void require(graze_status status)
{
    if (status == GRAZE_OK) return;
    puts(graze_status_message(status));
    exit(EXIT_FAILURE);
}

static graze_real random_units(uint32_t limit)
{
    static uint32_t state = 1;
    state = state * 1664525 + 1013904223;
    return graze_real_from_int((int32_t)((state >> 16) % limit));
}

/* When the buffer is full, the newcomer is simply not born. */
static void spawn(const graze_shape *shape, uint32_t layer, uint32_t hits)
{
    graze_entity entity;
    graze_status status = graze_entities_add(entities, shape, &entity);
    if (status == GRAZE_NO_ROOM) return;
    require(status);
    require(graze_entities_set_layers(entities, entity, layer, hits));
}

static void drop_rock(void)
{
    graze_shape rock = {.kind = GRAZE_CIRCLE, .y0 = GRAZE_REAL(HEIGHT)};
    rock.x0 = random_units(WIDTH);
    rock.radius = GRAZE_REAL(4) + random_units(8);
    rock.dy = GRAZE_REAL(-0.5) - random_units(2);
    spawn(&rock, ROCKS, BULLETS);
}

static void fire(int frame)
{
    graze_shape bullet = {.kind = GRAZE_BOX, .y1 = GRAZE_REAL(4), .dy = GRAZE_REAL(24)};
    bullet.x0 = graze_real_from_int(abs(frame * 3 % (2 * WIDTH) - WIDTH));
    bullet.x1 = bullet.x0 + GRAZE_REAL(2);
    spawn(&bullet, BULLETS, ROCKS);
}

static void remove_row(uint32_t row)
{
    graze_entity entity;
    require(graze_entities_at(entities, row, &entity));
    require(graze_entities_remove(entities, entity));
}

/* A bullet moves farther in a frame than a rock is wide, so the search is swept. */
static void shoot_rocks(void)
{
    static const graze_options options = {.swept = 1, .sorted = 1};
    graze_pairs pairs = {.a = pair_a, .b = pair_b, .capacity = MAX_PAIRS};
    graze_status status = graze_entities_pairs(entities, &options, &pairs);
    if (status != GRAZE_FULL) require(status);

    for (uint32_t i = 0; i < pairs.count; i++) {
        if (!columns.kinds[pair_a[i]] || !columns.kinds[pair_b[i]]) continue; /* already spent */
        remove_row(pair_a[i]);
        remove_row(pair_b[i]);
        score++;
    }
}

static void move_all(void)
{
    for (uint32_t row = 0; row < MAX_ENTITIES; row++) {
        if (columns.kinds[row] == GRAZE_NO_SHAPE) continue;
        columns.y0[row] += columns.dy[row];
        columns.y1[row] += columns.dy[row];
        if (columns.y0[row] < 0 || columns.y0[row] > GRAZE_REAL(HEIGHT)) remove_row(row);
    }
}

static void play_frame(int frame)
{
    if (frame % 2 == 0) drop_rock();
    if (frame % 3 == 0) fire(frame);
    shoot_rocks();
    move_all();
}

int main(void)
{
    require(graze_entities_init(memory, sizeof memory, MAX_ENTITIES, NULL, &entities));
    require(graze_entities_columns(entities, &columns));
    for (int frame = 0; frame < FRAMES; frame++) play_frame(frame);
    printf("%d rocks shot in %d frames\n", score, FRAMES);
    return EXIT_SUCCESS;
}
