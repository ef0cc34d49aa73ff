/* Box2D's b2DynamicTree. */
#include "fat_tree.hpp"

#include <box2d/b2_dynamic_tree.h>

namespace
{

class box2d_tree
{
public:
    box2d_tree(const box_scene &scene, uint32_t first, uint32_t end) : proxies(end)
    {
        for (uint32_t i = first; i < end; i++)
            proxies[i] = tree.CreateProxy(volume(box_at(&scene, i)), &proxies[i]);
    }

    static b2AABB volume(box b) { return {in_metres(b.x0, b.y0), in_metres(b.x1, b.y1)}; }
    const b2AABB &fat(uint32_t i) const { return tree.GetFatAABB(proxies[i]); }

    bool move(uint32_t i, box to, float dx, float dy)
    {
        return tree.MoveProxy(proxies[i], volume(to), in_metres(dx, dy));
    }

    void finish_moves() {}

    template <class Visit>
    void query(const b2AABB &region, Visit visit) const
    {
        struct {
            const box2d_tree &self;
            Visit &visit;
            bool QueryCallback(int32 proxy)
            {
                auto *slot = static_cast<const int32 *>(self.tree.GetUserData(proxy));
                visit(static_cast<uint32_t>(slot - self.proxies.data()));
                return true;
            }
        } callback{*this, visit};
        tree.Query(&callback, region);
    }

private:
    /* The margin is fixed at 0.1 m, so the scale sets it. A power of two loses no bits. */
    static b2Vec2 in_metres(float x, float y) { return {x / 128, y / 128}; }

    b2DynamicTree tree;
    std::vector<int32> proxies;
};

} // namespace

const broad_phase box2d_phase = broad_phase_of<fat_tree_pairs<box2d_tree>>("box2d", true);
