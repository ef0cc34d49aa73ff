#include "tests/laws/yard.h"

#include <graze/makers.h>
#include <stdarg.h>
#include <stdio.h>

enum { HERO = SOLID_CLASSES };

yard *yard_make(uint64_t seed)
{
    yard *y = guarded_alloc(sizeof *y);
    *y = (yard){seed,
                {seed},
                view_at((uint32_t)(seed / DRIVERS % VIEWS)),
                (driver)(seed % DRIVERS),
                .ground = -1};
    y->tolerance = 4 * view_tolerance(y->view);
    y->options.up = direction_in(y->view, GRAZE_PLUS_Y);
    y->assets.outlines = y->outlines;
    return y;
}

yard *yard_next(yard *last, uint64_t seeds)
{
    static size_t mark;
    uint64_t seed = last ? last->seed + 1 : setting("GRAZE_LAWS_SEED", 0);
    if (last) guarded_release(mark);
    mark = guarded_mark();
    return !last || seed < seeds * repeats() ? yard_make(seed) : NULL;
}

void yard_fail(const yard *y, const char *condition, const char *format, ...)
{
    static const char *const drivers[] = {"graze_move", "graze_body_move", "a response",
                                          "a swept response"};
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    cr_assert_fail("seed %llu, by %s: %s\n  %s\n  kind %u, %g by %g, at %.9g,%.9g; grounded %d, "
                   "crushed %d, stands %d",
                   (unsigned long long)y->seed, drivers[y->driver], condition, text,
                   y->shapes[0].kind, 2 * y->half_width, y->height, y->at.x, y->at.y, y->grounded,
                   y->crushed, y->options.stand_on_slopes);
}

static int add_solid(yard *y, solid_class class, graze_shape shape)
{
    cr_assert_lt(y->solid_count, MOST_SOLIDS);
    y->solids[y->solid_count] = (yard_solid){shape_in(y->view, shape), class, 0};
    return (int)y->solid_count++;
}

int yard_box(yard *y, solid_class class, double x0, double y0, double x1, double y1)
{
    return add_solid(y, class, box_shape(x0, y0, x1, y1));
}

int yard_segment(yard *y, solid_class class, point from, point to)
{
    return add_solid(y, class,
                     graze_segment(to_real(from.x), to_real(from.y), to_real(to.x), to_real(to.y)));
}

int yard_polygon(yard *y, solid_class class, const point *points, uint32_t count)
{
    double corners[MOST_SOLIDS][2];
    for (uint32_t k = 0; k < count; k++)
        corners[k][0] = y->view.sign.x * points[k].x, corners[k][1] = y->view.sign.y * points[k].y;
    y->outlines[y->assets.outline_count] = outline_through((const double(*)[2])corners, count);
    return add_solid(y, class,
                     (graze_shape){.kind = GRAZE_POLYGON, .asset = y->assets.outline_count++});
}

int yard_wall(yard *y, point from, point to)
{
    solid_class class = random_one_in(&y->random, 2) ? STILL : ALSO_STILL;
    if (random_one_in(&y->random, 2)) return yard_segment(y, class, from, to);
    double back = atan2(to.y - from.y, to.x - from.x) - 90 * DEGREES;
    return yard_polygon(y, class,
                        (point[]){from, to, at_angle(to, back, 10), at_angle(from, back, 10)}, 4);
}

void yard_shape(yard *y, graze_kind kind, double half_width, double height)
{
    y->half_width = half_width, y->height = kind == GRAZE_CIRCLE ? 2 * half_width : height;
    graze_shape shape = kind == GRAZE_BOX ? box_shape(-half_width, 0, half_width, height)
                                          : circle_shape(0, half_width, half_width);
    if (kind == GRAZE_CAPSULE) shape.kind = kind, shape.y1 = to_real(height - half_width);
    y->shapes[0] = shape, y->shape_count = 1;
}

void yard_any_shape(yard *y)
{
    static const graze_kind kinds[] = {GRAZE_BOX, GRAZE_CIRCLE, GRAZE_CAPSULE};
    double half_width = random_int(&y->random, 16, 28) / 4.0;
    yard_shape(y, kinds[random_below(&y->random, 3)], half_width,
               2 * half_width + random_int(&y->random, 1, 12));
}

/* Either side may be the character's, and the relationships come in any order. */
static void relate_walls(yard *y)
{
    uint32_t count = SOLID_CLASSES + y->map_count, first = random_below(&y->random, count);
    for (uint32_t k = 0; k < count; k++) {
        uint32_t wall = (first + k) % count;
        graze_relationship_desc desc = {.first = HERO,
                                        .second = wall,
                                        .response.kind = GRAZE_BOUNCE_FIRST,
                                        .swept = y->driver == BY_SWEPT_RESPONSE,
                                        .manual = y->driver == BY_BODY_MOVE,
                                        .one_way = wall == SHELF ? y->options.up : 0,
                                        .push_limit = y->options.push_limit};
        if (wall >= SOLID_CLASSES)
            desc.map = y->maps[wall - SOLID_CLASSES], desc.slopes = y->options.slopes,
            desc.snap = y->options.snap, desc.step_up = y->options.step_up;
        else if (wall != SHELF && y->driver != BY_BODY_MOVE && random_one_in(&y->random, 3))
            desc.first = wall, desc.second = HERO, desc.response.kind = GRAZE_BOUNCE_SECOND;
        relate(y->world, desc);
    }
}

static void make_world(yard *y)
{
    const graze_group_desc groups[] = {[STILL] = {.bodies = MOST_SOLIDS, .is_static = true},
                                       [ALSO_STILL] = {.bodies = MOST_SOLIDS / 2},
                                       [MOVING] = {.bodies = 8},
                                       [SHELF] = {.bodies = 8},
                                       [HERO] = {.bodies = 1, .extra_shapes = 1}};
    y->world = world_from(&(graze_world_desc){groups, &y->assets, COUNT_OF(groups),
                                              SOLID_CLASSES + MOST_MAPS, .pairs = 64,
                                              .up = y->options.up});
    relate_walls(y);
    for (yard_solid *solid = y->solids; solid < y->solids + y->solid_count; solid++)
        solid->body = add_body(y->world, solid->class, solid->shape, 0, 0);
    y->hero = add_body(y->world, HERO, y->shapes[0], from_real(y->x), from_real(y->y));
    if (y->shape_count > 1) add_shape(y->world, y->hero, 1, y->shapes[1]);
}

void yard_put(yard *y, point at)
{
    point placed = point_in(y->view, at.x, at.y);
    y->at = at, y->x = to_real(placed.x), y->y = to_real(placed.y);
    if (!y->world) return;
    graze_body_columns hero;
    OK(graze_group_columns(y->world, HERO, &hero));
    hero.x[0] = hero.last_x[0] = y->x, hero.y[0] = hero.last_y[0] = y->y;
    OK(graze_group_refresh(y->world, HERO));
}

void yard_start(yard *y, double x, double feet)
{
    for (uint32_t k = 0; k < y->shape_count; k++)
        y->shapes[k] = shape_in((view){y->view.sign, {0, 0}}, y->shapes[k]);
    yard_put(y, (point){x, feet});
    if (y->driver != BY_MOVE) make_world(y);
}

void yard_set_motion(yard *y, int solid, double dx, double dy)
{
    point motion = vector_in(y->view, dx, dy);
    y->solids[solid].shape = with_motion(y->solids[solid].shape, motion.x, motion.y);
}

static graze_move_result move_in_scenery(yard *y, point wish)
{
    size_t mark = guarded_mark();
    graze_shape rows[MOST_SOLIDS];
    uint8_t one_way[MOST_SOLIDS];
    for (uint32_t k = 0; k < y->solid_count; k++)
        rows[k] = y->solids[k].shape, one_way[k] = y->solids[k].class == SHELF ? y->options.up : 0;
    graze_shapes solids = columns_of(GRAZE_MIXED, rows, y->solid_count);
    solids.assets = &y->assets;
    graze_scenery layers[MOST_MAPS + 1] = {{.solids = &solids, .one_way = one_way}};
    for (uint32_t k = 0; k < y->map_count; k++)
        layers[k].more = &layers[k + 1], layers[k + 1].map = y->maps[k];
    graze_move_result result;
    OK(graze_move(layers,
                  &(graze_character){y->shapes[0], y->x, y->y, to_real(wish.x), to_real(wish.y),
                                     .drop_through = 0},
                  &y->options, &result));
    guarded_release(mark);
    y->ground = result.ground.obstacle == GRAZE_OBSTACLE_SOLID ? (int)result.ground.index : -1;
    for (uint32_t k = 0; k < y->solid_count; k++) {
        graze_shape *shape = &y->solids[k].shape;
        shape->x0 += shape->dx, shape->y0 += shape->dy, shape->x1 += shape->dx,
            shape->y1 += shape->dy;
    }
    return result;
}

static graze_move_result move_in_world(yard *y, point wish)
{
    graze_move_result result = {0};
    for (const yard_solid *solid = y->solids; solid < y->solids + y->solid_count; solid++)
        OK(graze_body_set_velocity(y->world, solid->body, solid->shape.dx, solid->shape.dy));
    if (y->driver != BY_BODY_MOVE) set_velocity(y->world, y->hero, wish.x, wish.y);
    OK(graze_world_advance(y->world, to_real(1)));
    if (y->driver == BY_BODY_MOVE)
        OK(graze_body_move(y->world, y->hero, to_real(wish.x), to_real(wish.y), &y->options,
                           &result));
    OK(graze_world_step(y->world, NULL, NULL));
    graze_body_state state = state_of(y->world, y->hero);
    result.x = state.x, result.y = state.y;
    if (y->driver != BY_BODY_MOVE) result.dx = state.vx, result.dy = state.vy;
    result.flags &= ~(uint32_t)(GRAZE_ON_FLOOR | GRAZE_CRUSHED);
    result.flags |= (state.grounded ? GRAZE_ON_FLOOR : 0U) | (state.crushed ? GRAZE_CRUSHED : 0U);
    y->ground = -1;
    for (uint32_t k = 0; k < y->solid_count; k++)
        if (y->solids[k].body == state.ground) y->ground = (int)k;
    return result;
}

void yard_step(yard *y, double dx, double dy)
{
    const view v = y->view;
    graze_move_result result =
        (y->driver == BY_MOVE ? move_in_scenery : move_in_world)(y, vector_in(v, dx, dy));
    y->x = result.x, y->y = result.y;
    y->at = vector_in(v, from_real(result.x) - v.offset.x, from_real(result.y) - v.offset.y);
    y->velocity = vector_in(v, from_real(result.dx), from_real(result.dy));
    y->ground_normal = vector_in(v, from_real(result.ground.nx), from_real(result.ground.ny));
    y->flags = result.flags;
    y->grounded = result.flags & GRAZE_ON_FLOOR, y->crushed = result.flags & GRAZE_CRUSHED;
}
