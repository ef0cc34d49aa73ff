// The crowd in Box2D, set up as its manual advises: a tile is a metre, the level is chain loops,
// which have no seams, and the boxes neither turn nor meet each other.
#include "tiles.h"

#include <box2d/b2_body.h>
#include <box2d/b2_chain_shape.h>
#include <box2d/b2_fixture.h>
#include <box2d/b2_polygon_shape.h>
#include <box2d/b2_world.h>

#include <vector>

namespace
{

constexpr float metres = 1.0F / LEVEL_CELL;

struct box2d_crowd {
    crowd all;
    b2World world{b2Vec2(0, 0)};
    std::vector<b2Body *> bodies;
};

bool is_rock(const tile_level &level, int column, int row)
{
    return column < 0 || row < 0 || column >= LEVEL_COLUMNS || row >= LEVEL_ROWS ||
           level.cells[row * LEVEL_COLUMNS + column] != 0;
}

// A walk along cell edges with rock on its left.
struct edge_walk {
    int x, y, way;

    static constexpr int step_x[4] = {1, 0, -1, 0}, step_y[4] = {0, 1, 0, -1};
    static constexpr int left_x[4] = {0, -1, -1, 0}, left_y[4] = {0, 0, -1, -1};

    bool is_edge(const tile_level &level) const
    {
        int right = (way + 3) % 4;
        return is_rock(level, x + left_x[way], y + left_y[way]) &&
               !is_rock(level, x + left_x[right], y + left_y[right]);
    }

    size_t index() const { return (size_t(y) * (LEVEL_COLUMNS + 1) + size_t(x)) * 4 + size_t(way); }

    // Gives whether it turned.
    bool advance(const tile_level &level)
    {
        x += step_x[way], y += step_y[way];
        int before = way;
        for (way = (way + 3) % 4; !is_edge(level);) way = (way + 1) % 4;
        return way != before;
    }
};

void add_level(b2World &world, const tile_level &level)
{
    b2BodyDef still;
    b2Body *ground = world.CreateBody(&still);
    std::vector<bool> walked(edge_walk{0, LEVEL_ROWS + 1, 0}.index());
    for (int cell = 0; cell < LEVEL_COLUMNS * LEVEL_ROWS; cell++) {
        edge_walk walk{cell % LEVEL_COLUMNS, cell / LEVEL_COLUMNS, 0};
        if (!walk.is_edge(level) || walked[walk.index()]) continue;
        std::vector<b2Vec2> corners;
        while (!walked[walk.index()]) {
            walked[walk.index()] = true;
            if (walk.advance(level)) corners.emplace_back(float(walk.x), float(walk.y));
        }
        b2ChainShape loop;
        loop.CreateLoop(corners.data(), int32(corners.size()));
        ground->CreateFixture(&loop, 0)->SetFriction(0);
    }
}

void steer(void *state, uint32_t frame)
{
    auto &c = *static_cast<box2d_crowd *>(state);
    crowd_steer(&c.all, frame);
    for (size_t i = 0; i < MOVERS; i++)
        c.bodies[i]->SetLinearVelocity({c.all.vx[i] * metres, c.all.vy[i] * metres});
}

void step(void *state, const graze_options * /*options*/)
{
    static_cast<box2d_crowd *>(state)->world.Step(1.0F / MOVER_STEPS_A_SECOND, 6, 2);
}

bench_digest read_back(void *state)
{
    auto &c = *static_cast<box2d_crowd *>(state);
    for (size_t i = 0; i < MOVERS; i++) {
        c.all.x[i] = c.bodies[i]->GetPosition().x / metres;
        c.all.y[i] = c.bodies[i]->GetPosition().y / metres;
        c.all.vy[i] = c.bodies[i]->GetLinearVelocity().y / metres;
    }
    return crowd_digest(&c.all);
}

} // namespace

void bench_box2d_movers(bench *b, const crowd *start)
{
    auto *c = new box2d_crowd;
    bench_defer(
        b, [](void *object) { delete static_cast<box2d_crowd *>(object); }, c);
    c->all = *start;
    add_level(c->world, *start->level);
    b2PolygonShape box;
    box.SetAsBox(MOVER_HALF_WIDTH * metres - b2_polygonRadius,
                 MOVER_HALF_HEIGHT * metres - b2_polygonRadius);
    b2FixtureDef fixture;
    fixture.shape = &box, fixture.density = 1, fixture.friction = 0, fixture.filter.groupIndex = -1;
    b2BodyDef body;
    body.type = b2_dynamicBody, body.fixedRotation = true;
    for (size_t i = 0; i < MOVERS; i++) {
        body.position.Set(start->x[i] * metres, start->y[i] * metres);
        c->bodies.push_back(c->world.CreateBody(&body));
        c->bodies.back()->CreateFixture(&fixture);
    }
    bench_baseline(b, "box2d", bench_impl{c, steer, step, read_back, 0.01, 0, false, nullptr});
}
