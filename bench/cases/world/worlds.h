/* What the cases of worlds share. */
#ifndef BENCH_WORLDS_H
#define BENCH_WORLDS_H

#include "bench/bench.h"

/* With the description's count of relationships. It is freed when the case ends. */
graze_world *bench_world(bench *b, const graze_world_desc *desc,
                         const graze_relationship_desc *relationships);

graze_body bench_body(graze_world *world, uint32_t group, graze_shape shape, float x, float y);

/* The bodies of a group, and a hash of their places. */
bench_digest bench_digest_group(graze_world *world, uint32_t group);

/* Prepares a frame that needs no inputs. */
static inline void bench_carry_on(void *state, uint32_t frame) { (void)state, (void)frame; }

void bench_long_move_case(bench *b, const bench_case *self);
void bench_add_interleavings(bench_suite *suite);
void bench_add_responses(bench_suite *suite);
void bench_small_game_case(bench *b, const bench_case *self);
void bench_world_cases(bench_suite *suite);

#endif
