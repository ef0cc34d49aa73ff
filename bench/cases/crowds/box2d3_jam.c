/* The jam in Box2D 3: bodies with no friction or rotation, whose velocities are set every step. */
#include "jam.h"
#include "suites.h"

#if BENCH_HAS_BOX2D3
#include <box2d/box2d.h>

/* It is tuned for bodies of about a metre, and the usual 4 sub-steps. */
static const float metres = 1.0F / 24, steps_a_second = 60;
enum { SUB_STEPS = 4 };

typedef struct box2d_jam {
    jam_state base;
    b2WorldId world;
    b2BodyId *bodies;
} box2d_jam;

static b2Vec2 in_metres(float x, float y) { return (b2Vec2){metres * x, metres * y}; }

static void add_wall(b2BodyId ground, const b2ShapeDef *material, const float *x, const float *y,
                     int count)
{
    b2Vec2 points[JAM_CORNERS];
    for (int k = 0; k < count; k++) points[k] = in_metres(x[k], y[k]);
    const b2Hull hull = b2ComputeHull(points, count);
    const b2Polygon polygon = b2MakePolygon(&hull, 0);
    b2CreatePolygonShape(ground, material, &polygon);
}

static void add_walls(b2WorldId world, const jam_scene *scene, const b2ShapeDef *material)
{
    const b2BodyDef still = b2DefaultBodyDef();
    const b2BodyId ground = b2CreateBody(world, &still);
    for (int k = 0; k < JAM_POLYGONS; k++)
        add_wall(ground, material, scene->corner_x[k], scene->corner_y[k], JAM_CORNERS);
    for (int cell = 0; cell < JAM_CELLS * JAM_CELLS; cell++) {
        const float *box = scene->tiles[scene->cells[cell]].coordinates;
        const int column = cell % JAM_CELLS - JAM_CELLS / 2, row = cell / JAM_CELLS - JAM_CELLS / 2;
        const float x = (float)(column * JAM_TILE), y = (float)(row * JAM_TILE);
        if (box)
            add_wall(ground, material, (float[]){x + box[0], x + box[2], x + box[2], x + box[0]},
                     (float[]){y + box[1], y + box[1], y + box[3], y + box[3]}, 4);
    }
}

static void set_velocities(void *state, uint32_t frame)
{
    box2d_jam *jam = state;
    jam_prepare(jam, frame);
    for (uint32_t k = 0; k < jam->base.scene->count; k++)
        b2Body_SetLinearVelocity(
            jam->bodies[k], b2MulSV(steps_a_second, in_metres(jam->base.dx[k], jam->base.dy[k])));
}

static void step_box2d(void *state, const graze_options *options)
{
    (void)options;
    b2World_Step(((const box2d_jam *)state)->world, 1 / steps_a_second, SUB_STEPS);
}

static bench_digest digest_box2d(void *state)
{
    box2d_jam *jam = state;
    for (uint32_t k = 0; k < jam->base.scene->count; k++) {
        const b2Vec2 at = b2Body_GetPosition(jam->bodies[k]);
        jam->base.x[k] = at.x / metres, jam->base.y[k] = at.y / metres;
    }
    return jam_digest(jam);
}

static void destroy_box2d(void *state) { b2DestroyWorld(((const box2d_jam *)state)->world); }

void enter_box2d3_jam(bench *b, const jam_scene *scene)
{
    box2d_jam *jam = bench_alloc(b, 1, sizeof *jam);
    b2WorldDef world = b2DefaultWorldDef();
    b2ShapeDef material = b2DefaultShapeDef();
    b2BodyDef body = b2DefaultBodyDef();
    world.gravity = b2Vec2_zero, world.enableSleep = false, material.material.friction = 0;
    body.type = b2_dynamicBody, body.fixedRotation = true;
    jam_begin(b, &jam->base, scene, NULL);
    jam->world = b2CreateWorld(&world),
    jam->bodies = bench_alloc(b, scene->count, sizeof *jam->bodies);
    bench_defer(b, destroy_box2d, jam);
    add_walls(jam->world, scene, &material);
    for (uint32_t k = 0; k < scene->count; k++) {
        body.position = in_metres(scene->x[k], scene->y[k]);
        jam->bodies[k] = b2CreateBody(jam->world, &body);
        b2CreateCircleShape(jam->bodies[k], &material,
                            &(b2Circle){.radius = metres * scene->radius[k]});
    }
    bench_baseline(b, "box2d3",
                   jam_settled(b, (bench_impl){jam, set_velocities, step_box2d, digest_box2d,
                                               JAM_TOLERANCE, .remark = jam_remark}));
}
#endif
