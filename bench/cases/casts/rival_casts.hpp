/* What the casts of both versions of Box2D share. */
#ifndef BENCH_RIVAL_CASTS_HPP
#define BENCH_RIVAL_CASTS_HPP

#include "bench/baselines/rival.hpp"
#include "casts.h"

#include <vector>

template <class Vector>
struct hit_list {
    struct hit {
        uint32_t a, b;
        float t;
        Vector normal, point;
    };

    std::vector<hit> hits;

    bench_digest digest() const
    {
        bench_digest sum = {hits.size(), 0, 0};
        for (const hit &h : hits) sum.measure += h.t;
        return sum;
    }
};

#endif
