/* Enters a class with prepare(frame), run() and digest() as a baseline. */
#ifndef BENCH_RIVAL_HPP
#define BENCH_RIVAL_HPP

#include "bench/bench.h"

/* Rivals round differently, and Box2D's casts stop a skin's width short. */
constexpr double rival_tolerance = 0.005;

/* The case takes ownership of `rival`. */
template <class Rival>
void enter_rival(bench *b, const char *name, Rival *rival, double tolerance = rival_tolerance)
{
    bench_impl impl = {};
    impl.state = rival;
    impl.prepare = [](void *state, uint32_t frame) { static_cast<Rival *>(state)->prepare(frame); };
    impl.run = [](void *state, const graze_options *) { static_cast<Rival *>(state)->run(); };
    impl.digest = [](void *state) { return static_cast<Rival *>(state)->digest(); };
    impl.tolerance = tolerance;
    bench_defer(
        b, [](void *state) { delete static_cast<Rival *>(state); }, rival);
    bench_baseline(b, name, impl);
}

#endif
