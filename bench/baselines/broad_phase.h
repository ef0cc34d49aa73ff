/* Other ways to find the pairs of a scene, behind one interface. */
#ifndef BENCH_BROAD_PHASE_H
#define BENCH_BROAD_PHASE_H

#include "bench/scenes.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Two boxes of a scene, in either order. */
typedef struct box_pair {
    uint32_t a, b;
} box_pair;

typedef struct broad_phase {
    const char *name;
    /* Untimed. The result keeps the scene, and lasts until the case ends. */
    void *(*create)(bench *b, const box_scene *scene);
    /* Writes the pairs of the scene's current frame, and gives their end. */
    box_pair *(*find)(void *self, box_pair *out);
    bool amortised; /* as in bench_impl */
} broad_phase;

extern const broad_phase yardstick_phase, hashgrid_phase, allpairs_phase;
extern const broad_phase box2d_phase, box2d3_phase, chipmunk_phase, bullet_phase, cgal_phase;

/* Keeps a pair if its boxes overlap. It has no branch, and so writes to *out either way. */
static inline box_pair *keep_if_overlapping(box_pair *out, uint32_t a, box a_box, uint32_t b,
                                            box b_box)
{
    out->a = a;
    out->b = b;
    return out + boxes_overlap(a_box, b_box);
}

#ifdef __cplusplus
}

/* Makes a T that lasts until the case ends. */
template <class T>
void *create_for_case(bench *b, const box_scene *scene)
{
    T *self = new T(*scene);
    bench_defer(
        b, [](void *object) { delete static_cast<T *>(object); }, self);
    return self;
}

/* The interface of a class with a constructor from a scene and a method `find`. */
template <class T>
constexpr broad_phase broad_phase_of(const char *name, bool amortised)
{
    return {name, create_for_case<T>,
            [](void *self, box_pair *out) { return static_cast<T *>(self)->find(out); }, amortised};
}
#endif

#endif
