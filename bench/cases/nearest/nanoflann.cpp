/* nanoflann's k-d tree, with its dimension fixed and the metric that it offers for two. */
#include "bench/baselines/rival.hpp"
#include "nearest.h"

#include <nanoflann.hpp>

namespace
{

/* Points that lie together cost it one cache line each, where columns would cost two. */
struct point_cloud {
    std::vector<std::array<float, 2>> points;

    explicit point_cloud(const graze_shapes &shapes) : points(shapes.count)
    {
        for (uint32_t i = 0; i < shapes.count; i++) points[i] = {shapes.x0[i], shapes.y0[i]};
    }

    size_t kdtree_get_point_count() const { return points.size(); }
    float kdtree_get_pt(size_t i, size_t axis) const { return points[i][axis]; }
    template <class Box>
    bool kdtree_get_bbox(Box &) const
    {
        return false;
    }
};

class nanoflann_search
{
public:
    nanoflann_search(bench *b, const nearest_scene &of)
        : scene(of), asked(of.asked), held(of.held), tree(2, held, {LEAF_SIZE}),
          gaps(nearest_output(b, &of))
    {
    }

    void prepare(uint32_t) {}
    bench_digest digest() const { return bench_digest_gaps(&gaps); }

    void run()
    {
        if (!scene.is_kept) tree.buildIndex();
        gaps.count = 0;
        for (uint32_t i = 0; i < asked.points.size(); i++) answer(i);
    }

private:
    static constexpr size_t LEAF_SIZE = 32;

    /* Within one set the nearest is the point itself. */
    void answer(uint32_t i)
    {
        uint32_t found[GRAZE_MAX_NEAREST + 1];
        float squares[GRAZE_MAX_NEAREST + 1];
        const size_t count =
            tree.knnSearch(asked.points[i].data(), scene.k + scene.is_own, found, squares);
        for (size_t k = scene.is_own; k < count; k++, gaps.count++) {
            gaps.a[gaps.count] = i, gaps.b[gaps.count] = found[k];
            gaps.distance[gaps.count] = std::sqrt(squares[k]);
        }
    }

    using metric = nanoflann::L2_Simple_Adaptor<float, point_cloud>;

    const nearest_scene &scene;
    point_cloud asked, held;
    nanoflann::KDTreeSingleIndexAdaptor<metric, point_cloud, 2, uint32_t> tree;
    graze_gaps gaps;
};

} // namespace

void enter_nanoflann(bench *b, const nearest_scene *scene)
{
    enter_rival(b, "nanoflann", new nanoflann_search(b, *scene), 1e-6);
}
