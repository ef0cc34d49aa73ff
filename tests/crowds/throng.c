#include "tests/crowds/throng.h"

throng *throng_make(uint64_t seed, uint32_t capacity)
{
    throng *all = guarded_alloc(sizeof *all);
    *all = (throng){
        (int)seed, {seed}, .view = {{1, 1}, view_at(seed % 4 == 3 ? VIEWS - 1 : 0).offset}};
    all->shapes = guarded_alloc(capacity * sizeof *all->shapes);
    all->moves = memset(guarded_alloc(capacity * sizeof(point)), 0, capacity * sizeof(point));
    graze_real **columns[] = {&all->x, &all->y, &all->dx, &all->dy, &all->mass};
    for (uint32_t k = 0; k < COUNT_OF(columns); k++)
        *columns[k] = guarded_alloc(capacity * sizeof(graze_real));
    return all;
}

void throng_wall(throng *all, graze_shape shape)
{
    cr_assert_lt(all->wall_count, MOST_WALLS);
    all->walls[all->wall_count++] = shape_in(all->view, shape);
}

void throng_room(throng *all, point middle, double half_side, double thickness)
{
    const double x0 = middle.x - half_side, x1 = middle.x + half_side, y0 = middle.y - half_side,
                 y1 = middle.y + half_side;
    throng_wall(all, box_shape(x0 - thickness, y0 - thickness, x1 + thickness, y0));
    throng_wall(all, box_shape(x0 - thickness, y1, x1 + thickness, y1 + thickness));
    throng_wall(all, box_shape(x0 - thickness, y0, x0, y1));
    throng_wall(all, box_shape(x1, y0, x1 + thickness, y1));
}

static oracle_shape member_at(const throng *all, uint32_t row)
{
    oracle_shape shape = oracle_shape_of(&all->shapes[row]);
    for (uint32_t k = 0; k < shape.count; k++)
        shape.vertex[k].x += from_real(all->x[row]), shape.vertex[k].y += from_real(all->y[row]);
    return shape;
}

/* Spares the oracle the walls that are far off. */
static bool is_near_wall(const graze_shape *wall, double x, double y, double reach)
{
    const double x0 = from_real(wall->x0), y0 = from_real(wall->y0), x1 = from_real(wall->x1),
                 y1 = from_real(wall->y1);
    reach += from_real(wall->radius);
    if (wall->kind == GRAZE_ROTATED_BOX || wall->kind == GRAZE_CIRCLE)
        return hypot(x - x0, y - y0) < reach + (wall->kind == GRAZE_CIRCLE ? 0 : x1 + y1);
    return fabs(2 * x - x0 - x1) < fabs(x1 - x0) + 2 * reach &&
           fabs(2 * y - y0 - y1) < fabs(y1 - y0) + 2 * reach;
}

static double deepest_in_walls(const throng *all, const oracle_shape *shape, double reach,
                               long double measure(const oracle_shape *, const oracle_shape *))
{
    long double deepest = all->tiles ? stage_deepest(all->tiles, shape, measure) : -INFINITY;
    for (const graze_shape *wall = all->walls; wall < all->walls + all->wall_count; wall++) {
        if (!is_near_wall(wall, (double)shape->vertex[0].x, (double)shape->vertex[0].y, reach))
            continue;
        const oracle_shape solid = oracle_shape_of(wall);
        deepest = fmaxl(deepest, measure(shape, &solid));
    }
    return (double)deepest;
}

bool throng_add(throng *all, uint32_t kind, double radius, point at)
{
    static const uint32_t kinds[] = {GRAZE_CIRCLE, GRAZE_BOX, GRAZE_CAPSULE};
    const uint32_t row = all->count;
    if (kind == GRAZE_MIXED) kind = kinds[random_below(&all->random, 3)];
    graze_shape *shape = &all->shapes[row];
    *shape = kind == GRAZE_BOX ? box_shape(-radius, -radius, radius, radius)
                               : circle_shape(0, 0, radius);
    if (kind == GRAZE_CAPSULE)
        shape->kind = kind, shape->y1 = to_real(radius / 2), shape->y0 = -shape->y1;
    at = point_in(all->view, at.x, at.y);
    all->x[row] = to_real(at.x), all->y[row] = to_real(at.y),
    all->mass[row] = to_real(radius * radius);
    const oracle_shape placed = member_at(all, row);
    if (deepest_in_walls(all, &placed, 3 * radius, oracle_depth) > -0.5) return false;
    all->count++;
    return true;
}

point throng_place(const throng *all, uint32_t row)
{
    return (point){from_real(all->x[row]) - all->view.offset.x,
                   from_real(all->y[row]) - all->view.offset.y};
}

graze_crowd *crowd_for(uint32_t members, uint32_t pairs)
{
    graze_crowd *crowd = NULL;
    const size_t size = graze_crowd_size(members, pairs);
    OK(graze_crowd_init(guarded_alloc(size), size, members, pairs, &crowd));
    return crowd;
}

static void make_world(throng *all)
{
    const graze_group_desc groups[] = {[MEMBERS] = {.bodies = all->count, .has_mass = true},
                                       [SOLIDS] = {.bodies = MOST_WALLS, .is_static = true}};
    graze_world *world = all->world =
        world_from(&(graze_world_desc){groups, NULL, 2, 3, .pairs = all->count + 8});
    OK(graze_world_set_crowd(world, all->crowd));
    relate(world,
           (graze_relationship_desc){.response = {GRAZE_SEPARATE, .softness = all->options.softness,
                                                  .passes = all->options.passes},
                                     .push_limit = all->options.push_limit});
    relate(world, (graze_relationship_desc){.second = SOLIDS, .response.kind = GRAZE_MOVE_FIRST});
    if (all->tiles)
        relate(world, (graze_relationship_desc){.map = all->tiles->map,
                                                .response.kind = GRAZE_MOVE_FIRST});
    for (uint32_t k = 0; k < all->wall_count; k++) add_body(world, SOLIDS, all->walls[k], 0, 0);
    for (uint32_t k = 0; k < all->count; k++)
        OK(graze_body_add(world, MEMBERS,
                          &(graze_body_desc){all->shapes[k], .x = all->x[k], .y = all->y[k],
                                             .mass = all->mass[k]},
                          NULL));
}

void throng_start(throng *all, bool in_world)
{
    all->crowd = crowd_for(all->count, all->count * (all->count < 100 ? 50 : 12));
    all->shape_columns = columns_of(GRAZE_MIXED, all->shapes, all->count);
    all->wall_columns = columns_of(GRAZE_MIXED, all->walls, all->wall_count);
    all->options.mass = all->mass;
    if (in_world) make_world(all);
}

static void separate(throng *all)
{
    const size_t bytes = all->count * sizeof(graze_real);
    if (!all->world) {
        const graze_scenery scenery = {all->tiles ? all->tiles->map : NULL,
                                       .solids = &all->wall_columns};
        const graze_characters members = {&all->shape_columns, all->x, all->y, all->dx, all->dy,
                                          .count = all->count};
        OK(graze_separate(all->crowd, &scenery, &members, &all->options,
                          &(graze_move_columns){all->x, .y = all->y}, NULL));
        return;
    }
    graze_body_columns bodies;
    OK(graze_group_columns(all->world, MEMBERS, &bodies));
    memcpy(bodies.vx, all->dx, bytes), memcpy(bodies.vy, all->dy, bytes);
    OK(graze_world_advance(all->world, to_real(1)));
    OK(graze_world_step(all->world, &(graze_options){.backend = all->options.backend}, NULL));
    memcpy(all->x, bodies.x, bytes), memcpy(all->y, bodies.y, bytes);
}

void throng_step(throng *all, point goal, double speed)
{
    const size_t mark = guarded_mark();
    point *before = guarded_alloc(all->count * sizeof *before);
    for (uint32_t k = 0; k < all->count; k++) {
        const point at = before[k] = throng_place(all, k), way = {goal.x - at.x, goal.y - at.y};
        const double share = speed / fmax(hypot(way.x, way.y), fmax(speed, 1e-9));
        all->dx[k] = to_real(share * way.x), all->dy[k] = to_real(share * way.y);
    }
    separate(all);
    all->mean_motion = all->most_motion = all->reversals = 0;
    for (uint32_t k = 0; k < all->count; k++) {
        const point at = throng_place(all, k), move = {at.x - before[k].x, at.y - before[k].y};
        const double length = hypot(move.x, move.y);
        all->mean_motion += length / all->count, all->most_motion = fmax(length, all->most_motion);
        if (length > 0.1 && move.x * all->moves[k].x + move.y * all->moves[k].y < 0)
            all->reversals += 1.0 / all->count;
        all->moves[k] = move;
    }
    guarded_release(mark);
}

void throng_step_watched(throng *all, point goal, double speed)
{
    throng_step(all, goal, speed);
    for (uint32_t k = 0; k < all->count; k++) {
        const oracle_shape shape = member_at(all, k);
        const point at = throng_place(all, k), move = all->moves[k];
        const double half =
            from_real(all->shapes[k].kind == GRAZE_BOX ? all->shapes[k].x1 : all->shapes[k].radius);
        const double depth = deepest_in_walls(all, &shape, 3 * half, oracle_depth),
                     length = hypot(move.x, move.y);
        if (depth > 2 * view_tolerance(all->view))
            cr_assert_fail("seed %d: member %u is %g into a wall at %g,%g, having come %g,%g\n  %s",
                           all->seed, k, depth, at.x, at.y, move.x, move.y,
                           shape_text(&all->shapes[k]).text);
        /* A longer move may have slid round a corner. */
        if (length < half / 2 || speed > half) continue;
        const oracle_shape centre = {GRAZE_POINT, 1,
                                     .vertex = {{from_real(all->x[k]), from_real(all->y[k])}},
                                     .motion = {-move.x, -move.y}};
        if (deepest_in_walls(all, &centre, length, oracle_path_depth) >= 0)
            cr_assert_fail("seed %d: member %u crossed a wall to %g,%g", all->seed, k, at.x, at.y);
    }
}

double throng_deepest_overlap(const throng *all)
{
    double deepest = 0;
    for (uint32_t a = 0; a < all->count; a++)
        for (uint32_t b = 0; b < a; b++) {
            const point one = throng_place(all, a), other = throng_place(all, b);
            if (fabs(one.x - other.x) > 80 || fabs(one.y - other.y) > 80) continue;
            const oracle_shape first = member_at(all, a), second = member_at(all, b);
            deepest = fmax(deepest, (double)oracle_depth(&first, &second));
        }
    return deepest;
}
