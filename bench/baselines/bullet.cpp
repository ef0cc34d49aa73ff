/* Bullet's btDbvt. */
#include "fat_tree.hpp"

#include <BulletCollision/BroadphaseCollision/btDbvt.h>

namespace
{

class bullet_tree
{
public:
    bullet_tree(const box_scene &scene, uint32_t first, uint32_t end) : leaves(end)
    {
        for (uint32_t i = first; i < end; i++) {
            leaves[i] = tree.insert(volume(box_at(&scene, i)), nullptr);
            leaves[i]->dataAsInt = static_cast<int>(i);
        }
        tree.optimizeTopDown(bottom_up_below);
    }

    static btDbvtVolume volume(box b)
    {
        return btDbvtVolume::FromMM({b.x0, b.y0, 0}, {b.x1, b.y1, 0});
    }
    const btDbvtVolume &fat(uint32_t i) const { return leaves[i]->volume; }

    bool move(uint32_t i, box to, float dx, float dy)
    {
        btDbvtVolume tight = volume(to);
        return tree.update(leaves[i], tight, btVector3(dx, dy, 0) * frames_ahead, margin);
    }

    void finish_moves() {}

    template <class Visit>
    void query(const btDbvtVolume &region, Visit visit)
    {
        struct policy final : btDbvt::ICollide {
            Visit &visit;
            explicit policy(Visit &to) : visit(to) {}
            using ICollide::Process;
            void Process(const btDbvtNode *leaf) override
            {
                visit(static_cast<uint32_t>(leaf->dataAsInt));
            }
        } callback(visit);
        tree.collideTVNoStackAlloc(tree.m_root, region, stack, callback);
    }

private:
    static constexpr btScalar margin = 4, frames_ahead = 12;
    static constexpr int bottom_up_below = 8; /* that step takes cubic time */

    btDbvt tree;
    btNodeStack stack;
    std::vector<btDbvtNode *> leaves;
};

} // namespace

const broad_phase bullet_phase = broad_phase_of<fat_tree_pairs<bullet_tree>>("bullet", true);
