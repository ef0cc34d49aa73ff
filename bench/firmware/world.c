/* Counts the instructions and stack of a world's step: 64 boxes and circles on a 320 x 240 screen,
 * with room for 128 pairs. Its lines are like those of frames.c. */
#include "common.h"

#include <graze/graze.h>

#include <stdio.h>
#include <stdlib.h>

enum { BODIES = 64, PAIRS = 128, WIDTH = 320, HEIGHT = 240, FRAMES = 32 };

static unsigned char memory[GRAZE_WORLD_SIZE(1, PAIRS, 0) + GRAZE_GROUP_SIZE(BODIES, 0, 0)];
static graze_world *world;
static uint32_t started;

static void count_start(graze_world *from, const graze_event *event, void *context)
{
    (void)from, (void)context;
    started += event->type == GRAZE_STARTED;
}

static void scatter(const graze_relationship_desc *relationship)
{
    static const graze_group_desc group = {.bodies = BODIES};
    static const graze_world_desc desc = {
        .groups = &group, .group_count = 1, .relationships = 1, .pairs = PAIRS};
    require(!graze_world_init(memory, sizeof memory, &desc, &world), "init");
    require(!graze_relationship_add(world, relationship, NULL), "relate");
    for (uint32_t i = 0; i < BODIES; i++) {
        graze_body_desc body = {.shape.kind = i % 2 ? GRAZE_BOX : GRAZE_CIRCLE};
        body.shape.x1 = random_between(8, 16);
        body.shape.y1 = random_between(8, 16);
        body.shape.radius = random_between(4, 8);
        body.x = random_between(0, WIDTH);
        body.y = random_between(0, HEIGHT);
        body.vx = random_between(-3, 3);
        body.vy = random_between(-3, 3);
        require(!graze_body_add(world, 0, &body, NULL), "add");
    }
}

static void run_step(void) { require(!graze_world_step(world, NULL, NULL), "step"); }

static void measure_steps(const graze_relationship_desc *relationship)
{
    cost total = {0};
    started = 0;
    scatter(relationship);
    for (int frame = 0; frame < FRAMES; frame++) {
        require(!graze_world_advance(world, GRAZE_REAL(1)), "advance");
        add_cost(&total, measure(run_step));
    }
    require(started > FRAMES / 2, "too few pairs started");
    print_cost(relationship->name, BODIES, total, FRAMES);
}

int main(void)
{
#define CALLED_BACK .events = GRAZE_STARTED | GRAZE_ENDED, .callback = count_start
#define BOUNCING .response = {.kind = GRAZE_BOUNCE_BOTH, .elasticity = GRAZE_REAL(1) }
    static const graze_relationship_desc relationships[] = {
        {.name = "events", CALLED_BACK},
        {.name = "bounce", CALLED_BACK, BOUNCING},
        {.name = "swept", CALLED_BACK, BOUNCING, .swept = 1, .first_hit_only = 1}};
    for (size_t k = 0; k < sizeof relationships / sizeof *relationships; k++)
        measure_steps(&relationships[k]);
    printf("memory %u %lu\n", BODIES, (unsigned long)sizeof memory);
    return EXIT_SUCCESS;
}
