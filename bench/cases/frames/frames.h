/* A frame of a real simulation, from a scene file. */
#ifndef BENCH_FRAMES_H
#define BENCH_FRAMES_H

#include "bench/bench.h"
#include "tools/scene.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The share of its motion by which each shape is ahead of its place in the file. It goes to and fro
 * within half a step, so the pairs change and the scene stays as it was simulated. */
static inline float share_of_motion(uint32_t frame)
{
    const uint32_t phase = (frame + 12) % 48;
    return (float)(phase < 24 ? phase : 48 - phase) / 24 - 0.5F;
}

void enter_box2d3_frame(bench *b, const scene_file *file);

#ifdef __cplusplus
}
#endif

#endif
