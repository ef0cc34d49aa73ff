// Graze inside an engine that has structs and threads of its own.
//
// Sparks bounce round a room of thin walls. The walls go into a grid once; each thread copies its
// share of the sparks into columns and casts them through that grid, which needs no lock.
#include <graze/graze.h>

#include <algorithm>
#include <cstdio>
#include <future>
#include <memory>
#include <stdexcept>
#include <vector>

namespace
{

// The engine's own types, which know nothing of Graze.
struct Vec2 {
    float x, y;
};

struct Wall {
    const char *material;
    std::int32_t x, y, width, height;
};

struct Spark {
    Vec2 position, velocity; // per frame
    float radius;
    int bounces;
};

constexpr int room_side = 1000;

void require(graze_status status)
{
    if (status != GRAZE_OK) throw std::runtime_error(graze_status_message(status));
}

using Column = std::vector<graze_real>;
using Grid = std::unique_ptr<graze_grid, decltype(&graze_grid_destroy)>;

Grid make_grid(const std::vector<Wall> &walls)
{
    const auto count = static_cast<std::uint32_t>(walls.size());
    const Wall &first = walls.front();
    const graze_rectangles rectangles{&first.x,          &first.y,     &first.width, &first.height,
                                      GRAZE_FIELD_INT32, sizeof first, count,        0};
    Column x0(count), y0(count), x1(count), y1(count);
    graze_box_columns columns{};
    columns.x0 = x0.data(), columns.y0 = y0.data(), columns.x1 = x1.data(), columns.y1 = y1.data();
    columns.capacity = count;
    require(graze_pack_boxes(&rectangles, &columns));

    graze_grid *created;
    require(graze_grid_create(count, &created));
    Grid grid(created, graze_grid_destroy);
    const graze_shapes boxes = graze_boxes(x0.data(), y0.data(), x1.data(), y1.data(), count);
    require(graze_grid_build(grid.get(), &boxes, nullptr));
    return grid; // it holds a copy of the columns
}

// One thread's share of the sparks, with all the memory that their frames need.
class Worker
{
public:
    Worker(Spark *first, std::uint32_t size)
        : sparks(first), count(size), columns(5 * size), t(size), nx(size), ny(size), depth(size),
          spark_of(size)
    {
    }

    void step(const graze_grid *walls)
    {
        graze_components components{};
        components.kind = GRAZE_CIRCLE, components.count = count;
        components.x = field(sparks->position.x), components.y = field(sparks->position.y);
        components.dx = field(sparks->velocity.x), components.dy = field(sparks->velocity.y);
        components.radius = field(sparks->radius);
        graze_shapes circles;
        require(graze_pack_shapes(&components, columns.data(), columns.size(), &circles));

        graze_hits hits = graze_hits_into(spark_of.data(), nullptr, count);
        hits.t = t.data(), hits.depth = depth.data();
        hits.nx = nx.data(), hits.ny = ny.data();
        require(graze_grid_cast(walls, &circles, nullptr, nullptr, &hits));

        // Hits come in the order of their sparks, one each at most.
        for (std::uint32_t i = 0, hit = 0; i < count; i++) {
            if (hit < hits.count && spark_of[hit] == i)
                bounce(sparks[i], hit++);
            else
                advance(sparks[i].position, sparks[i].velocity, 1);
        }
    }

private:
    static graze_field field(const float &first)
    {
        return graze_field_at(&first, GRAZE_FIELD_FLOAT, sizeof(Spark));
    }

    static void advance(Vec2 &vector, Vec2 along, float amount)
    {
        vector = {vector.x + along.x * amount, vector.y + along.y * amount};
    }

    void bounce(Spark &spark, std::uint32_t hit) const
    {
        constexpr float gap = 0.01F; // more than rounding, so the next cast starts clear
        const Vec2 normal{graze_real_to_float(nx[hit]), graze_real_to_float(ny[hit])};
        advance(spark.position, spark.velocity, graze_real_to_float(t[hit]));
        advance(spark.position, normal, graze_real_to_float(depth[hit]) + gap);
        const float approach = spark.velocity.x * normal.x + spark.velocity.y * normal.y;
        advance(spark.velocity, normal, -2 * std::min(approach, 0.0F));
        spark.bounces++;
    }

    Spark *sparks;
    std::uint32_t count;
    Column columns, t, nx, ny, depth;
    std::vector<std::uint32_t> spark_of;
};

std::vector<Spark> simulate(const graze_grid *walls, std::vector<Spark> sparks, std::size_t threads)
{
    std::vector<Worker> workers;
    for (std::size_t i = 0; i < threads; i++) {
        const std::size_t begin = sparks.size() * i / threads,
                          end = sparks.size() * (i + 1) / threads;
        workers.emplace_back(&sparks[begin], static_cast<std::uint32_t>(end - begin));
    }
    // An engine would hand these jobs to its thread pool.
    std::vector<std::future<void>> jobs(threads);
    for (int frame = 0; frame < 60; frame++) {
        for (std::size_t i = 0; i < threads; i++)
            jobs[i] = std::async(std::launch::async, &Worker::step, &workers[i], walls);
        for (auto &job : jobs) job.get();
    }
    return sparks;
}

std::vector<Wall> make_room()
{
    std::vector<Wall> walls{{"glass", 0, 0, room_side, 1},
                            {"glass", 0, room_side - 1, room_side, 1},
                            {"glass", 0, 0, 1, room_side},
                            {"glass", room_side - 1, 0, 1, room_side}};
    for (int x = 40; x < room_side; x += 100)
        for (int y = 40; y < room_side; y += 100) walls.push_back({"stone", x, y, 20, 20});
    return walls;
}

// They move up to 50 times a wall's thickness in a frame.
std::vector<Spark> make_sparks()
{
    std::vector<Spark> sparks;
    for (int x = -50; x < 50; x++)
        for (int y = -50; y < 50; y++)
            sparks.push_back({{500, 500}, {static_cast<float>(x), static_cast<float>(y)}, 1.5F, 0});
    return sparks;
}

bool is_within(Vec2 point, const Wall &wall)
{
    const double x = point.x, y = point.y;
    return x > wall.x && x < wall.x + wall.width && y > wall.y && y < wall.y + wall.height;
}

} // namespace

int main()
try {
    const std::vector<Wall> walls = make_room();
    const Grid grid = make_grid(walls);
    const std::vector<Spark> sparks = simulate(grid.get(), make_sparks(), 4);
    const std::vector<Spark> alone = simulate(grid.get(), make_sparks(), 1);

    int bounces = 0, lost = 0, different = 0;
    for (std::size_t i = 0; i < sparks.size(); i++) {
        const Vec2 at = sparks[i].position;
        bounces += sparks[i].bounces;
        lost += !is_within(at, {"air", 0, 0, room_side, room_side}) ||
                std::any_of(walls.begin(), walls.end(),
                            [at](auto &wall) { return is_within(at, wall); });
        different += at.x != alone[i].position.x || at.y != alone[i].position.y;
    }
    std::printf("%zu sparks, %d bounces, %d in or past a wall, %d different on one thread\n",
                sparks.size(), bounces, lost, different);
    return lost || different || !bounces;
} catch (const std::exception &error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
