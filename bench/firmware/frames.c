/* Counts the instructions and stack of a frame of moving boxes and circles on a 320 x 240 screen.
 * Each line is: the call, the shapes, its mean instructions, its most bytes of stack. */
#include "all_pairs.h"
#include "common.h"

#include <stdlib.h>

/* The Cortex-M0 has no room for more than 64. */
#ifdef __ARM_ARCH_6M__
enum { MAX_SHAPES = 64 };
#else
enum { MAX_SHAPES = 128 };
#endif
enum { WIDTH = 320, HEIGHT = 240, MAX_PAIRS = 128, FRAMES = 32 };

static unsigned char memory[GRAZE_ENTITIES_SIZE(MAX_SHAPES)];
static graze_entities *entities;
static graze_shape shapes[MAX_SHAPES];
static uint32_t shape_count;

static uint32_t column_a[MAX_PAIRS], column_b[MAX_PAIRS];
static graze_real depth[MAX_PAIRS];
static graze_pairs pairs = {.a = column_a, .b = column_b, .capacity = MAX_PAIRS};
static graze_hits hits = {.a = column_a, .b = column_b, .depth = depth, .capacity = MAX_PAIRS};

static void scatter(uint32_t count)
{
    shape_count = count;
    require(!graze_entities_init(memory, sizeof memory, count, NULL, &entities), "init");
    for (uint32_t i = 0; i < count; i++) {
        graze_shape *shape = &shapes[i];
        shape->kind = random_between(0, 2) < GRAZE_REAL(1) ? GRAZE_BOX : GRAZE_CIRCLE;
        shape->x0 = random_between(0, WIDTH);
        shape->y0 = random_between(0, HEIGHT);
        shape->x1 = shape->x0 + random_between(8, 16);
        shape->y1 = shape->y0 + random_between(8, 16);
        shape->radius = random_between(4, 8);
        shape->dx = random_between(-3, 3);
        shape->dy = random_between(-3, 3);
        require(!graze_entities_add(entities, shape, NULL), "add");
    }
}

static void move_shapes(void)
{
    for (uint32_t i = 0; i < shape_count; i++) {
        graze_shape *shape = &shapes[i];
        if (shape->x0 < 0 || shape->x0 > GRAZE_REAL(WIDTH)) shape->dx = -shape->dx;
        if (shape->y0 < 0 || shape->y0 > GRAZE_REAL(HEIGHT)) shape->dy = -shape->dy;
        shape->x0 += shape->dx;
        shape->x1 += shape->dx;
        shape->y0 += shape->dy;
        shape->y1 += shape->dy;
        graze_entity entity = 0;
        require(!graze_entities_at(entities, i, &entity), "at");
        require(!graze_entities_set(entities, entity, shape), "set");
    }
}

static void run_all_pairs(void) { find_all_pairs(shapes, shape_count, &pairs); }
static void run_pairs(void) { require(!graze_entities_pairs(entities, NULL, &pairs), "pairs"); }
static void run_contacts(void) { require(!graze_entities_contacts(entities, NULL, &hits), "hits"); }
static void run_sweep(void) { require(!graze_entities_sweep(entities, NULL, &hits), "sweep"); }

/* The same for the same pairs in any order. */
static uint32_t sum_of_pairs(void)
{
    uint32_t sum = 0;
    for (uint32_t i = 0; i < pairs.count; i++) sum += (pairs.a[i] + 1) * (pairs.b[i] + 40503);
    return sum;
}

enum { ALL_PAIRS, PAIRS, CONTACTS, SWEEP, CALLS };

static const struct {
    const char *name;
    void (*run)(void);
} calls[CALLS] = {{"all-pairs", run_all_pairs},
                  {"pairs", run_pairs},
                  {"contacts", run_contacts},
                  {"sweep", run_sweep}};

static void measure_frames(uint32_t count)
{
    cost totals[CALLS] = {{0}};
    scatter(count);
    for (int frame = 0; frame < FRAMES; frame++) {
        move_shapes();
        uint32_t wanted = 0;
        for (int call = 0; call < CALLS; call++) {
            add_cost(&totals[call], measure(calls[call].run));
            if (call == ALL_PAIRS) wanted = sum_of_pairs();
            if (call == PAIRS) require(sum_of_pairs() == wanted, "the pairs differ");
        }
    }
    for (int call = 0; call < CALLS; call++)
        print_cost(calls[call].name, count, totals[call], FRAMES);
}

int main(void)
{
    for (uint32_t count = 32; count <= MAX_SHAPES; count *= 2) measure_frames(count);
    return EXIT_SUCCESS;
}
