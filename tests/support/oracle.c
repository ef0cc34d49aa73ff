#include "tests/support/oracle.h"

#include "tests/support/reals.h"

#include <assert.h>
#include <float.h>
#include <string.h>

static const oracle_vec still = {0, 0};

/* fmaxl and fminl are calls, and most of the time would go there. */
static long double larger(long double u, long double v) { return u > v ? u : v; }
static long double smaller(long double u, long double v) { return u < v ? u : v; }

static oracle_vec vec_of(graze_real x, graze_real y)
{
    return (oracle_vec){from_real(x), from_real(y)};
}

static oracle_vec scaled(oracle_vec v, long double by) { return (oracle_vec){v.x * by, v.y * by}; }
static oracle_vec sum(oracle_vec u, oracle_vec v) { return (oracle_vec){u.x + v.x, u.y + v.y}; }
static long double length(oracle_vec v) { return sqrtl(oracle_dot(v, v)); }

/* Making shapes */

static void begin_shape(oracle_shape *out, const graze_shape *shape)
{
    out->kind = shape->kind;
    out->count = 0;
    out->radius = 0;
    out->motion = vec_of(shape->dx, shape->dy);
}

static void add_vertex(oracle_shape *out, oracle_vec vertex) { out->vertex[out->count++] = vertex; }

static void add_corners(oracle_shape *out, oracle_vec min, oracle_vec max)
{
    if (min.x > max.x || min.y > max.y) return;
    add_vertex(out, min);
    add_vertex(out, (oracle_vec){max.x, min.y});
    add_vertex(out, max);
    add_vertex(out, (oracle_vec){min.x, max.y});
}

static void turn_and_place(oracle_shape *out, const graze_shape *shape)
{
    oracle_vec axis = vec_of(shape->cosine, shape->sine);
    if (axis.x == 0 && axis.y == 0) axis.x = 1;
    for (uint32_t i = 0; i < out->count; i++) {
        oracle_vec v = out->vertex[i];
        oracle_vec turned = sum(scaled(axis, v.x), scaled(oracle_left(axis), v.y));
        out->vertex[i] = sum(vec_of(shape->x0, shape->y0), turned);
    }
}

static void empty_if_bad(oracle_shape *out)
{
    bool bad = !(out->radius >= 0);
    for (uint32_t i = 0; i < out->count; i++)
        bad = bad || isnan(out->vertex[i].x) || isnan(out->vertex[i].y);
    if (bad) out->count = 0;
}

oracle_shape oracle_shape_of(const graze_shape *shape)
{
    oracle_shape out;
    begin_shape(&out, shape);
    oracle_vec first = vec_of(shape->x0, shape->y0), second = vec_of(shape->x1, shape->y1);
    switch (shape->kind) {
    case GRAZE_BOX: add_corners(&out, first, second); break;
    case GRAZE_POINT:
    case GRAZE_CIRCLE: add_vertex(&out, first); break;
    case GRAZE_SEGMENT:
    case GRAZE_CAPSULE:
        add_vertex(&out, first);
        add_vertex(&out, second);
        break;
    case GRAZE_ROTATED_BOX:
        add_corners(&out, scaled(second, -1), second);
        turn_and_place(&out, shape);
        break;
    default: break;
    }
    if (shape->kind == GRAZE_CIRCLE || shape->kind == GRAZE_CAPSULE)
        out.radius = from_real(shape->radius);
    empty_if_bad(&out);
    return out;
}

oracle_shape oracle_polygon(const graze_shape *placed, const graze_real *x, const graze_real *y,
                            uint32_t count)
{
    assert(count <= ORACLE_MAX_VERTICES);
    oracle_shape out;
    begin_shape(&out, placed);
    out.kind = GRAZE_POLYGON;
    for (uint32_t i = 0; i < count; i++) add_vertex(&out, vec_of(x[i], y[i]));
    turn_and_place(&out, placed);
    empty_if_bad(&out);
    return out;
}

oracle_shape oracle_moved(const oracle_shape *shape, long double t)
{
    oracle_shape out;
    memcpy(&out, shape, offsetof(oracle_shape, vertex));
    for (uint32_t i = 0; i < shape->count; i++)
        out.vertex[i] = sum(shape->vertex[i], scaled(shape->motion, t));
    return out;
}

/* Measuring */

static long double max_norm(oracle_vec v) { return larger(fabsl(v.x), fabsl(v.y)); }

static long double reach(const oracle_shape *shape)
{
    long double most = 0;
    for (uint32_t i = 0; i < shape->count; i++) most = larger(most, max_norm(shape->vertex[i]));
    return most + shape->radius + larger(max_norm(shape->motion), 0);
}

long double oracle_scale(const oracle_shape *a, const oracle_shape *b)
{
    return larger(reach(a), reach(b));
}

bool oracle_in_range(const graze_shape *shape)
{
    oracle_shape start = oracle_shape_of(shape), end = oracle_moved(&start, 1);
    start.motion = end.motion = still;
    return start.count == 0 || oracle_scale(&start, &end) <= from_real(GRAZE_RANGE);
}

/* More than the oracle's own rounding, and far less than a step of a graze_real. */
static long double noise(const oracle_shape *a, const oracle_shape *b)
{
    return 1024 * LDBL_EPSILON * oracle_scale(a, b);
}

static long double furthest(const oracle_shape *shape, oracle_vec direction)
{
    long double most = -INFINITY;
    for (uint32_t i = 0; i < shape->count; i++)
        most = larger(most, oracle_dot(shape->vertex[i], direction));
    return most;
}

long double oracle_depth_along(const oracle_shape *a, const oracle_shape *b, oracle_vec direction)
{
    long double cores = furthest(b, direction) + furthest(a, scaled(direction, -1));
    return cores / length(direction) + a->radius + b->radius;
}

/* The search for the direction in which a, drawn out along `travel`, is soonest clear of b. */
typedef struct way_out {
    const oracle_shape *a, *b;
    oracle_vec travel;
    long double noise, depth;
    oracle_vec normal;
} way_out;

static bool wins_tie(oracle_vec normal, oracle_vec held)
{
    long double steeper = fabsl(normal.y) - fabsl(held.y);
    if (fabsl(steeper) > 1e-12L) return steeper > 0;
    if ((normal.y > 0) != (held.y > 0)) return normal.y > 0;
    return normal.x > held.x;
}

static void try_direction(way_out *best, oracle_vec direction)
{
    long double size = length(direction);
    if (size == 0) return;
    long double depth = oracle_depth_along(best->a, best->b, direction) +
                        larger(0, -oracle_dot(best->travel, direction)) / size;
    if (depth > best->depth + best->noise) return;
    oracle_vec normal = {direction.x / size, direction.y / size};
    if (depth < best->depth - best->noise || wins_tie(normal, best->normal)) best->normal = normal;
    best->depth = smaller(best->depth, depth);
}

static void try_both_sides(way_out *best, oracle_vec edge)
{
    try_direction(best, oracle_left(edge));
    try_direction(best, scaled(oracle_left(edge), -1));
}

/* A box's edges lie along the axes, which are always tried. */
static void try_edges(way_out *best, const oracle_shape *shape)
{
    for (uint32_t i = 0; shape->kind != GRAZE_BOX && i < shape->count; i++)
        try_both_sides(best, oracle_sub(shape->vertex[(i + 1) % shape->count], shape->vertex[i]));
}

static void try_vertices(way_out *best, oracle_vec shift)
{
    for (uint32_t i = 0; i < best->a->count; i++)
        for (uint32_t j = 0; j < best->b->count; j++)
            try_direction(best, oracle_sub(sum(best->a->vertex[i], shift), best->b->vertex[j]));
}

/* The best direction is across an edge, or from a vertex to a vertex; the axes settle ties. */
static way_out shortest_way_out(const oracle_shape *a, const oracle_shape *b, oracle_vec travel)
{
    if (a->count == 0 || b->count == 0) return (way_out){.depth = -INFINITY};
    way_out best = {a, b, travel, noise(a, b), INFINITY, still};
    try_both_sides(&best, (oracle_vec){1, 0});
    try_both_sides(&best, (oracle_vec){0, 1});
    try_both_sides(&best, travel);
    try_edges(&best, a);
    try_edges(&best, b);
    try_vertices(&best, still);
    if (max_norm(travel) > 0) try_vertices(&best, travel);
    if (fabsl(best.depth) <= best.noise) best.depth = 0;
    return best;
}

long double oracle_depth(const oracle_shape *a, const oracle_shape *b)
{
    return shortest_way_out(a, b, still).depth;
}

long double oracle_path_depth(const oracle_shape *a, const oracle_shape *b)
{
    oracle_vec travel = oracle_sub(a->motion, b->motion);
    if (isnan(travel.x) || isnan(travel.y)) return -INFINITY;
    return shortest_way_out(a, b, travel).depth;
}

static way_out way_out_at(const oracle_shape *a, const oracle_shape *b, long double t)
{
    oracle_shape a_then = oracle_moved(a, t), b_then = oracle_moved(b, t);
    way_out way = shortest_way_out(&a_then, &b_then, still);
    return (way_out){.noise = way.noise, .depth = way.depth, .normal = way.normal};
}

/* Depth is concave in t, so Newton's method climbs to the answer and never passes it. It also
 * gives the last direction that parted the two, which faces the motion. */
static long double approach(const oracle_shape *a, const oracle_shape *b, long double depth,
                            oracle_vec *normal)
{
    oracle_vec travel = oracle_sub(a->motion, b->motion);
    for (long double t = 0;;) {
        way_out way = way_out_at(a, b, t);
        if (way.depth >= depth - way.noise) return t;
        long double closing = -oracle_dot(travel, way.normal);
        if (!(closing > 0) || t == 1) return -1;
        *normal = way.normal;
        t = smaller(1, t + (depth - way.depth) / closing);
    }
}

long double oracle_time_of_depth(const oracle_shape *a, const oracle_shape *b, long double depth)
{
    oracle_vec normal;
    return approach(a, b, depth, &normal);
}

long double oracle_clearance(const oracle_shape *a, const oracle_shape *b)
{
    if (b->count == 0) return -INFINITY;
    long double least = INFINITY;
    oracle_shape corner = {.kind = GRAZE_POINT, .count = 1};
    for (uint32_t i = 0; i < b->count; i++) {
        corner.vertex[0] = b->vertex[i];
        least = smaller(least, oracle_depth(&corner, a) - b->radius);
    }
    return fabsl(least) <= noise(a, b) ? 0 : least;
}

/* The part of a core that lies furthest along `outward`, as a range along `tangent`. */
static oracle_face face_of(const oracle_shape *shape, oracle_vec outward, oracle_vec tangent,
                           long double slack)
{
    oracle_face face = {furthest(shape, outward), INFINITY, -INFINITY};
    for (uint32_t i = 0; i < shape->count; i++) {
        if (oracle_dot(shape->vertex[i], outward) < face.level - slack) continue;
        face.from = smaller(face.from, oracle_dot(shape->vertex[i], tangent));
        face.to = larger(face.to, oracle_dot(shape->vertex[i], tangent));
    }
    face.level += shape->radius;
    return face;
}

oracle_face oracle_shared_face(const oracle_shape *a, const oracle_shape *b, oracle_vec normal,
                               long double slack)
{
    slack += noise(a, b);
    oracle_face of_a = face_of(a, scaled(normal, -1), oracle_left(normal), slack);
    oracle_face of_b = face_of(b, normal, oracle_left(normal), slack);
    return (oracle_face){(of_b.level - of_a.level) / 2, larger(of_a.from, of_b.from),
                         smaller(of_a.to, of_b.to)};
}

/* The verbs */

bool oracle_overlaps(const oracle_shape *a, const oracle_shape *b, bool touching)
{
    long double depth = oracle_depth(a, b);
    return touching ? depth >= 0 : depth > 0;
}

bool oracle_contains(const oracle_shape *a, const oracle_shape *b)
{
    if (!(oracle_clearance(a, b) >= 0)) return false;
    if (a->kind != GRAZE_BOX || b->kind == GRAZE_BOX) return true;
    oracle_vec right = {1, 0}, up = {0, 1};
    return furthest(b, right) + b->radius < furthest(a, right) &&
           furthest(b, up) + b->radius < furthest(a, up);
}

static oracle_vec meeting_point(const oracle_shape *a, const oracle_shape *b, oracle_vec normal)
{
    oracle_face face = oracle_shared_face(a, b, normal, 0);
    return sum(scaled(normal, face.level), scaled(oracle_left(normal), (face.from + face.to) / 2));
}

oracle_hit oracle_contact(const oracle_shape *a, const oracle_shape *b, bool touching)
{
    way_out way = shortest_way_out(a, b, still);
    oracle_hit hit = {.depth = way.depth, .normal = way.normal};
    if (touching ? way.depth >= 0 : way.depth > 0) hit.outcome = GRAZE_HIT;
    if (isfinite(way.depth)) hit.point = meeting_point(a, b, way.normal);
    return hit;
}

static bool path_hits(const oracle_shape *a, const oracle_shape *b, bool touching)
{
    long double depth = oracle_path_depth(a, b);
    if (depth != 0) return depth > 0;
    if (a->kind != GRAZE_POINT && b->kind != GRAZE_POINT) return touching;
    bool leaves_surface = oracle_depth(a, b) == 0 && way_out_at(a, b, 0x1p-12L).depth < 0;
    return !leaves_surface;
}

oracle_hit oracle_sweep(const oracle_shape *a, const oracle_shape *b, bool touching)
{
    if (!path_hits(a, b, touching)) return (oracle_hit){.outcome = GRAZE_MISS};
    oracle_hit hit = oracle_contact(a, b, false);
    if (hit.outcome == GRAZE_HIT) {
        hit.outcome = GRAZE_STARTED_INSIDE;
        return hit;
    }
    hit.outcome = GRAZE_HIT;
    hit.depth = 0;
    hit.t = larger(0, approach(a, b, 0, &hit.normal));

    /* At a corner or a thin wall several normals fit: the usual one, if it faces the motion. */
    oracle_shape a_then = oracle_moved(a, hit.t), b_then = oracle_moved(b, hit.t);
    oracle_vec usual = shortest_way_out(&a_then, &b_then, still).normal;
    if (oracle_dot(usual, oracle_sub(a->motion, b->motion)) < 0) hit.normal = usual;
    hit.point = meeting_point(&a_then, &b_then, hit.normal);
    return hit;
}
