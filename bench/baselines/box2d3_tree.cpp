/* Box2D 3's b2DynamicTree, kept as its own broad phase keeps it: leaves that have moved are
 * enlarged, and then just the enlarged part of the tree is rebuilt. */
#include "fat_tree.hpp"
#include "suites.h"

#if BENCH_HAS_BOX2D3
#include "box2d3.hpp"

using namespace box2d3;

namespace
{

class box2d3_tree
{
public:
    box2d3_tree(const box_scene &scene, uint32_t first, uint32_t end) : proxies(end), fat_boxes(end)
    {
        in_z_order(scene, first, end, [&](uint32_t i) {
            fat_boxes[i] = volume(box_at(&scene, i));
            proxies[i] = leaves.add(fat_boxes[i], i);
        });
        b2DynamicTree_Rebuild(&leaves.tree, true);
    }

    static b2AABB volume(box b) { return to_aabb(b); }
    const b2AABB &fat(uint32_t i) const { return fat_boxes[i]; }

    bool move(uint32_t i, box to, float dx, float dy)
    {
        b2AABB tight = volume(to);
        if (b2AABB_Contains(fat_boxes[i], tight)) return false;
        b2Vec2 ahead = frames_ahead * b2Vec2{dx, dy}, around = {margin, margin};
        fat_boxes[i] = {tight.lowerBound + b2Min(ahead, {}) - around,
                        tight.upperBound + b2Max(ahead, {}) + around};
        b2DynamicTree_EnlargeProxy(&leaves.tree, proxies[i], fat_boxes[i]);
        return true;
    }

    void finish_moves() { b2DynamicTree_Rebuild(&leaves.tree, false); }

    template <class Visit>
    void query(const b2AABB &region, Visit visit) const
    {
        leaves.query(region, [&](int, uint32_t i) {
            visit(i);
            return true;
        });
    }

private:
    static constexpr float margin = 4, frames_ahead = 12;

    index_tree leaves;
    std::vector<int> proxies;
    std::vector<b2AABB> fat_boxes;
};

} // namespace

const broad_phase box2d3_phase = broad_phase_of<fat_tree_pairs<box2d3_tree>>("box2d3", true);
#endif
