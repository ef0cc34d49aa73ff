#ifndef BENCH_Z_ORDER_HPP
#define BENCH_Z_ORDER_HPP

#include "bench/scenes.h"

#include <algorithm>
#include <cmath>
#include <vector>

inline uint32_t place_on_z_curve(box at, float half_side)
{
    auto x = static_cast<uint32_t>((at.x0 / half_side + 1) * 32767);
    auto y = static_cast<uint32_t>((at.y0 / half_side + 1) * 32767);
    uint32_t place = 0;
    for (int bit = 0; bit < 16; bit++) place |= ((x >> bit & 1) | (y >> bit & 1) << 1) << 2 * bit;
    return place;
}

/* Calls visit(i) for the boxes from `first` up to `end`, along a Z curve. A tree filled in this
 * order casts over twice as fast as one filled at random. */
template <class Visit>
void in_z_order(const box_scene &scene, uint32_t first, uint32_t end, Visit visit)
{
    float half_side = 0;
    for (uint32_t i = first; i < end; i++)
        half_side = std::max({half_side, std::abs(scene.x0[i]), std::abs(scene.y0[i])});
    std::vector<std::pair<uint32_t, uint32_t>> order;
    for (uint32_t i = first; i < end; i++)
        order.emplace_back(place_on_z_curve(box_at(&scene, i), half_side), i);
    std::sort(order.begin(), order.end());
    for (auto [place, i] : order) visit(i);
}

#endif
