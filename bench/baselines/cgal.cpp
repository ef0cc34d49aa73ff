/* CGAL's box intersection: a streamed segment tree, which starts afresh each frame. */
#include "broad_phase.h"

#include <CGAL/box_intersection_d.h>

#include <vector>

namespace
{

/* The least that CGAL needs of a box, and smaller than its own. */
struct cgal_box {
    using NT = float;
    using ID = uint32_t;
    box bounds;
    uint32_t index;

    static int dimension() { return 2; }
    ID id() const { return index; }
    NT min_coord(int axis) const { return axis == 0 ? bounds.x0 : bounds.y0; }
    NT max_coord(int axis) const { return axis == 0 ? bounds.x1 : bounds.y1; }
};

class cgal_pairs
{
public:
    explicit cgal_pairs(const box_scene &of) : scene(of), boxes(of.count)
    {
        for (uint32_t i = 0; i < scene.count; i++) boxes[i] = {box_at(&scene, i), i};
    }

    box_pair *find(box_pair *out)
    {
        /* CGAL reorders the boxes. Left in that order, they sort faster in the next frame. */
        auto split = boxes.begin() + scene.split;
        auto moving_end = scene.kind == SCENE_LEVEL ? split : boxes.end();
        for (auto at = boxes.begin(); at != moving_end; ++at)
            at->bounds = box_at(&scene, at->index);

        /* Its half-open boxes lose flat ones, so take closed boxes and test again. */
        auto report = [&out, touching = scene.touching](const cgal_box &a, const cgal_box &b) {
            *out = {a.index, b.index};
            out += touching || boxes_overlap(a.bounds, b.bounds);
        };
        if (scene.kind != SCENE_BULLETS)
            CGAL::box_self_intersection_d(boxes.begin(), split, report, cutoff);
        if (split != boxes.end())
            CGAL::box_intersection_d(boxes.begin(), split, split, boxes.end(), report, cutoff);
        return out;
    }

private:
    static constexpr std::ptrdiff_t cutoff = 1000; /* below this it scans; the default is 10 */
    const box_scene &scene;
    std::vector<cgal_box> boxes;
};

} // namespace

const broad_phase cgal_phase = broad_phase_of<cgal_pairs>("cgal", false);
