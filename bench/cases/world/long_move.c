/* world/long-move: moves right across a level that stop at their first hit, beside moves that are
 * just long enough to get there. */
#include "worlds.h"

enum { MOVER, POSTS, POST_COUNT = 20000, SIDE = 5600, MOVES = 20, OVERSHOOT = 20 };

typedef struct forest {
    graze_world *world;
    graze_body mover;
    float far[MOVES], near[MOVES];
    bench_digest reached;
} forest;

static graze_move_result try_diagonal(const forest *f, uint32_t k, float length)
{
    graze_move_result result;
    bench_ok(graze_body_teleport(f->world, f->mover, 20 * (float)k, -10));
    bench_ok(graze_body_try_move(f->world, f->mover, length, length,
                                 &(graze_move_options){.mode = GRAZE_MODE_STOP}, &result));
    return result;
}

static void try_moves(forest *f, const float *lengths)
{
    f->reached = (bench_digest){0};
    for (uint32_t k = 0; k < MOVES; k++) {
        graze_move_result result = try_diagonal(f, k, lengths[k]);
        f->reached.count += result.hit_count, f->reached.measure += result.y;
    }
}

static void move_far(void *state, const graze_options *options)
{
    (void)options, try_moves(state, ((forest *)state)->far);
}
static void move_near(void *state, const graze_options *options)
{
    (void)options, try_moves(state, ((forest *)state)->near);
}
static bench_digest digest_reached(void *state) { return ((const forest *)state)->reached; }

void bench_long_move_case(bench *b, const bench_case *self)
{
    (void)self;
    const graze_group_desc groups[] = {
        [MOVER] = {.bodies = 1}, [POSTS] = {.bodies = POST_COUNT, .is_static = true}};
    forest f = {
        .world = bench_world(
            b, &(graze_world_desc){groups, .group_count = 2, .relationships = 1},
            &(graze_relationship_desc){.second = POSTS, .response.kind = GRAZE_MOVE_FIRST})};
    uint64_t seed = 1;
    for (uint32_t k = 0; k < POST_COUNT; k++) {
        float x = bench_between(&seed, 0, SIDE), y = bench_between(&seed, 0, SIDE);
        bench_body(f.world, POSTS, graze_circle(0, 0, 4), x, y);
    }
    f.mover = bench_body(f.world, MOVER, graze_circle(0, 0, 4), 0, 0);
    for (uint32_t k = 0; k < MOVES; k++)
        f.far[k] = SIDE, f.near[k] = try_diagonal(&f, k, SIDE).y + OVERSHOOT;
    bench_backend(b, graze_backend_at(0),
                  (bench_impl){&f, bench_carry_on, move_far, .digest = digest_reached});
    bench_baseline(b, "short",
                   (bench_impl){&f, bench_carry_on, move_near, digest_reached, .tolerance = 0.001});
    bench_measure(b);
}
