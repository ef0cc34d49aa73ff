/* Enters a class with prepare(frame), run() and digest() as the baseline box2d. */
#ifndef BENCH_BOX2D_ENTRY_HPP
#define BENCH_BOX2D_ENTRY_HPP

#include "bench/bench.h"

/* The case takes ownership of `rival`. */
template <class Rival>
void enter_box2d(bench *b, Rival *rival)
{
    bench_impl impl = {};
    impl.state = rival;
    impl.prepare = [](void *state, uint32_t frame) { static_cast<Rival *>(state)->prepare(frame); };
    impl.run = [](void *state, const graze_options *) { static_cast<Rival *>(state)->run(); };
    impl.digest = [](void *state) { return static_cast<Rival *>(state)->digest(); };
    impl.tolerance = 0.005; /* its casts stop a skin's width short */
    bench_defer(
        b, [](void *state) { delete static_cast<Rival *>(state); }, rival);
    bench_baseline(b, "box2d", impl);
}

#endif
