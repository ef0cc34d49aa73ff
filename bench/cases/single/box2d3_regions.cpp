/* Regions and points from Box2D 3's b2DynamicTree of tight boxes. */
#include "bench/baselines/rival.hpp"
#include "single.h"
#include "suites.h"

#if BENCH_HAS_BOX2D3
#include "bench/baselines/box2d3.hpp"

using namespace box2d3;

namespace
{

/* The tree counts touching, so a leaf is held to Graze's rules. It is in the cache by then. */
bool overlaps(b2AABB leaf, box at)
{
    return boxes_overlap(
        {leaf.lowerBound.x, leaf.lowerBound.y, leaf.upperBound.x, leaf.upperBound.y}, at);
}

bool holds(b2AABB leaf, box at)
{
    return (at.x0 < leaf.upperBound.x) & (at.y0 < leaf.upperBound.y);
}

class box2d3_regions
{
public:
    explicit box2d3_regions(region_scene &of) : scene(of) { boxes.fill(*scene.boxes); }

    void prepare(uint32_t frame) { region_scene_seek(&scene, frame); }
    void run() { scene.kind == GRAZE_POINT ? look_up_each<holds>() : look_up_each<overlaps>(); }
    bench_digest digest() const { return region_answers_digest(&answers); }

private:
    template <bool test(b2AABB, box)>
    void look_up_each()
    {
        uint32_t end = 0;
        for (uint32_t i = 0; i < QUESTIONS; i++) {
            box at = scene.regions[i];
            boxes.query(to_aabb(at), [&](int proxy, uint32_t j) {
                answers.found[end] = j;
                end += test(boxes.bounds(proxy), at);
                return true;
            });
            answers.ends[i] = end;
        }
    }

    region_scene &scene;
    index_tree boxes;
    region_answers answers{};
};

} // namespace

void enter_box2d3_regions(bench *b, region_scene *s)
{
    enter_rival(b, "box2d3", new box2d3_regions(*s), 0);
}
#endif
