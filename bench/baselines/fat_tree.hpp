/* Pairs from a dynamic tree, found as physics engines do. The tree holds fattened boxes, and the
 * pairs of those are kept from frame to frame. Only a box that leaves its fat box is inserted and
 * looked up again. Static boxes have a tree of their own; bullets are too fast to be in one.
 *
 * A Tree has: Tree(scene, first, end); bool move(i, box, dx, dy), true if the fat box changed;
 * finish_moves(); fat(i); volume(box); and query(volume, visit), which calls visit(j) for each fat
 * box met. */
#ifndef BENCH_FAT_TREE_HPP
#define BENCH_FAT_TREE_HPP

#include "broad_phase.h"

#include <vector>

template <class Tree>
class fat_tree_pairs
{
public:
    explicit fat_tree_pairs(const box_scene &of)
        : scene(of), first(of.kind == SCENE_BULLETS ? of.split : 0),
          end(of.kind == SCENE_BULLETS ? of.count : of.split), moving(of, first, end),
          fixed(of, end, of.count), moved(of.count), boxes(of.count)
    {
        for (uint32_t i = 0; i < scene.count; i++) boxes[i] = box_at(&scene, i);
    }

    box_pair *find(box_pair *out)
    {
        move_boxes();
        if (scene.kind == SCENE_BULLETS) return query_bullets(out);
        drop_stale_candidates();
        add_new_candidates();
        for (box_pair pair : candidates)
            out = keep_if_overlapping(out, pair.a, boxes[pair.a], pair.b, boxes[pair.b]);
        return out;
    }

private:
    void move_boxes()
    {
        for (uint32_t i = first; i < end; i++) {
            boxes[i] = box_at(&scene, i);
            float dx = scene.dx[i] * scene.heading, dy = scene.dy[i] * scene.heading;
            moved[i] = moving.move(i, boxes[i], dx, dy) || first_frame;
        }
        moving.finish_moves();
        first_frame = false;
    }

    box_pair *query_bullets(box_pair *out)
    {
        for (uint32_t i = 0; i < scene.split; i++) {
            box bullet = box_at(&scene, i);
            moving.query(Tree::volume(bullet), [&](uint32_t target) {
                out = keep_if_overlapping(out, i, bullet, target, boxes[target]);
            });
        }
        return out;
    }

    void drop_stale_candidates()
    {
        size_t kept = 0;
        for (box_pair pair : candidates) {
            candidates[kept] = pair;
            kept += !(moved[pair.a] | moved[pair.b]);
        }
        candidates.resize(kept);
    }

    void add_new_candidates()
    {
        for (uint32_t i = first; i < end; i++) {
            if (!moved[i]) continue;
            auto add = [&](uint32_t j) {
                if (!moved[j] || j > i) candidates.push_back({i, j});
            };
            moving.query(moving.fat(i), add);
            if (end < scene.count) fixed.query(moving.fat(i), add);
        }
    }

    const box_scene &scene;
    uint32_t first, end; /* the boxes in the moving tree */
    Tree moving, fixed;
    bool first_frame = true;
    std::vector<uint8_t> moved;
    std::vector<box> boxes; /* one cache miss a box, not four */
    std::vector<box_pair> candidates;
};

#endif
