#include "turn.h"

static frame_result run_frame(const bench_impl *impl, const graze_options *options, uint32_t frame)
{
    double entered = clock_ns();
    impl->prepare(impl->state, frame);

    double start = clock_ns();
    impl->run(impl->state, options);
    double run_ns = clock_ns() - start;

    bench_digest digest = impl->digest(impl->state);
    return (frame_result){run_ns, clock_ns() - entered, digest};
}

void run_turn(const entrant *who, turn *t)
{
    const graze_options options = {.backend = (uint8_t)who->backend};
    for (uint32_t i = 0; i < t->count; i++)
        t->results[i] = run_frame(&who->impl, &options, t->first + i);
}
