/* Queries by hand, against the plain tests over every shape of every body. */
#include "tests/world/rig.h"

#include <graze/collide.h>

#include <stdlib.h>

enum { TARGETS = 90, QUERIES = 30, MOST_HITS = TARGETS * QUERIES };

typedef struct expected_hit {
    uint32_t a, b;
    graze_real t;
    uint32_t slot; /* of the body's earliest hit, or at the same time its deepest */
} expected_hit;

typedef struct query_scene {
    graze_world *world;
    graze_targets targets;
    graze_body bodies[TARGETS];
    graze_shape *rows;
    graze_shapes queries;
} query_scene;

/* The bits of `form` choose extra shapes, a selector, an ignored body and a static group. */
static query_scene make_scene(uint32_t form)
{
    rng random = {form};
    scatter near = {.spread = 4, .size = 12}, anywhere = {.spread = 50, .size = 15, .speed = 60};
    query_scene s = {.world = rig_world(0), .targets = {.group = form & 8 ? WALLS : FIRST}};
    uint32_t kinds = has_convex_family() ? 6 : 3;
    for (uint32_t k = 0; k < TARGETS; k++) {
        graze_shape at = random_shape(&random, GRAZE_POINT, &anywhere);
        graze_shape shape = random_shape(&random, GRAZE_BOX + k % kinds, &near);
        s.bodies[k] = add_body(s.world, s.targets.group, shape, from_real(at.x0), from_real(at.y0));
        if (form & 1 && k < 8) add_shape(s.world, s.bodies[k], 1, circle_shape(0, 0, 20));
        if (form & 1 && k < 4) OK(graze_body_set_default(s.world, s.bodies[k], 1, false));
        if (k % 11 == 10) OK(graze_body_set_active(s.world, s.bodies[k], false));
        if (k % 13 == 12) OK(graze_body_set_layers(s.world, s.bodies[k], 0, 0));
    }
    s.targets.slots = form & 2 ? 3 : 0;
    s.targets.ignored = form & 4 ? s.bodies[5] : 0;
    s.rows = random_shapes(&random, GRAZE_MIXED, &anywhere, QUERIES);
    s.queries = columns_of(GRAZE_MIXED, s.rows, QUERIES);
    return s;
}

static bool earliest_on_body(const query_scene *s, expected_hit *hit, bool swept)
{
    graze_body body = s->bodies[hit->b];
    graze_body_state state = state_of(s->world, body);
    uint32_t slots = s->targets.slots ? s->targets.slots & state.slots : state.default_slots;
    bool found = false;
    graze_real deepest = 0;
    if (!state.active || !state.layer || body == s->targets.ignored) return false;
    for (uint32_t slot = 0; slot < 2; slot++) {
        if (!(slots >> slot & 1)) continue;
        graze_shape shape;
        OK(graze_body_get_shape(s->world, body, slot, NULL, &shape));
        graze_shapes a = graze_one(&s->rows[hit->a]), b = graze_one(&shape);
        uint8_t outcome = GRAZE_MISS;
        graze_real t = 0, depth = 0;
        graze_hits out = {.outcome = &outcome, .t = &t, .depth = &depth, .capacity = 1};
        OK((swept ? graze_sweep : graze_contact)(&a, &b, NULL, NULL, &out));
        if (!outcome || (found && (t == hit->t ? depth <= deepest : t > hit->t))) continue;
        hit->t = t, hit->slot = swept ? slot : 0, deepest = depth, found = true;
    }
    return found;
}

static int compare_hits(const void *left, const void *right)
{
    const expected_hit *p = left, *q = right;
    if (p->a != q->a) return p->a < q->a ? -1 : 1;
    if (p->t != q->t) return p->t < q->t ? -1 : 1;
    if (p->slot != q->slot) return p->slot < q->slot ? -1 : 1;
    return p->b < q->b ? -1 : 1;
}

static uint32_t expect_hits(const query_scene *s, bool swept, expected_hit *hits)
{
    uint32_t count = 0;
    for (uint32_t k = 0; k < MOST_HITS; k++) {
        hits[count] = (expected_hit){k / TARGETS, k % TARGETS, 0, 0};
        count += earliest_on_body(s, &hits[count], swept);
    }
    qsort(hits, count, sizeof *hits, compare_hits);
    cr_assert_gt(count, 7);
    return count;
}

static void check_rows(graze_status status, graze_hits out, const expected_hit *hits,
                       uint32_t count)
{
    cr_assert_eq(out.total, count);
    cr_assert_eq(out.count, count < out.capacity ? count : out.capacity);
    cr_assert_eq(status, count > out.capacity ? GRAZE_FULL : GRAZE_OK);
    for (uint32_t k = 0; k < out.count; k++)
        if (out.a[k] != hits[k].a || out.b[k] != hits[k].b || (out.t && out.t[k] != hits[k].t))
            cr_assert_fail("row %u differs", k);
}

Test(queries, overlaps_name_each_body_once)
{
    for (uint32_t form = 0; form < 32; form++) {
        query_scene s = make_scene(form);
        expected_hit hits[MOST_HITS];
        uint32_t count = expect_hits(&s, false, hits);
        graze_pairs out = guarded_pairs(form & 16 ? 7 : MOST_HITS);
        graze_status status = graze_world_query(s.world, &s.targets, &s.queries, NULL, &out);
        check_rows(status,
                   (graze_hits){.a = out.a,
                                .b = out.b,
                                .capacity = out.capacity,
                                .count = out.count,
                                .total = out.total},
                   hits, count);
    }
}

Test(queries, casts_give_all_hits_in_order_or_the_first)
{
    for (uint32_t form = 0; form < 32; form++) {
        query_scene s = make_scene(form);
        expected_hit hits[MOST_HITS];
        uint32_t count = expect_hits(&s, true, hits), firsts = 1;
        graze_hits out = guarded_hits(form & 16 ? 7 : MOST_HITS);
        graze_status status = graze_world_cast_all(s.world, &s.targets, &s.queries, NULL, &out);
        check_rows(status, out, hits, count);

        for (uint32_t k = 1; k < count; k++)
            if (hits[k].a != hits[firsts - 1].a) hits[firsts++] = hits[k];
        status = graze_world_cast(s.world, &s.targets, &s.queries, NULL, &out);
        check_rows(status, out, hits, firsts);
    }
}

/* The gap to a body's nearest selected shape, or GRAZE_REAL_MAX. */
static graze_real distance_to_body(const query_scene *s, uint32_t a, graze_body body,
                                   graze_real within)
{
    graze_body_state state = state_of(s->world, body);
    uint32_t slots = s->targets.slots ? s->targets.slots & state.slots : state.default_slots;
    graze_real least = GRAZE_REAL_MAX;
    if (!state.active || !state.layer || body == s->targets.ignored) return least;
    for (uint32_t slot = 0; slot < 2; slot++) {
        if (!(slots >> slot & 1)) continue;
        graze_shape shape;
        graze_gap gap;
        OK(graze_body_get_shape(s->world, body, slot, NULL, &shape));
        OK(graze_shape_distance(&s->rows[a], &shape, NULL, within, NULL, &gap));
        if (gap.distance < least) least = gap.distance;
    }
    return least;
}

static void check_nearest_bodies(const query_scene *s, uint32_t queries, uint32_t k,
                                 graze_real within)
{
    expected_hit hits[MOST_HITS];
    uint32_t count = 0;
    for (uint32_t a = 0; a < queries; a++) {
        expected_hit *all = hits + count;
        for (uint32_t b = 0; b < TARGETS; b++)
            all[b] = (expected_hit){a, b, distance_to_body(s, a, s->bodies[b], within), 0};
        qsort(all, TARGETS, sizeof *all, compare_hits);
        for (uint32_t b = 0; b < k && all[b].t != GRAZE_REAL_MAX; b++) count++;
    }
    const graze_shapes asked = slice_of(&s->queries, 0, queries);
    graze_gaps out = guarded_gaps(k * queries);
    graze_status status = graze_world_nearest(s->world, &s->targets, &asked, k, within, NULL, &out);
    check_rows(status,
               (graze_hits){out.a, out.b, .t = out.distance, .capacity = out.capacity,
                            .count = out.count, .total = out.total},
               hits, count);
    for (uint32_t row = 0; row < count; row++)
        WITHIN(out.distance[row],
               hypot(from_real(out.ax[row] - out.bx[row]), from_real(out.ay[row] - out.by[row])),
               0.01);
}

/* A few queries read the amendments of a grid, where many would have it built again. */
Test(queries, the_nearest_bodies_come_once_each_from_where_they_are_now)
{
    for (uint32_t form = 0; form < 32; form++) {
        query_scene s = make_scene(form);
        const graze_real within = form & 16 ? GRAZE_REAL(9) : GRAZE_REAL_MAX;
        check_nearest_bodies(&s, QUERIES, 1 + form % 5, within);
        for (uint32_t k = 0; k < 8; k++) move_by(s.world, s.bodies[3 * k], 9.0 * k - 30, 17);
        check_nearest_bodies(&s, 6, form % 3 ? 7 : GRAZE_MAX_NEAREST, within);
    }
    query_scene s = make_scene(0);
    for (uint32_t k = 20; k < TARGETS; k++) OK(graze_body_set_active(s.world, s.bodies[k], false));
    check_nearest_bodies(&s, QUERIES, 1, GRAZE_REAL_MAX);
    move_by(s.world, s.bodies[0], -7000, 900);
    check_nearest_bodies(&s, 2, GRAZE_MAX_NEAREST, GRAZE_REAL_MAX);
    graze_gaps out = {0};
    GIVES(graze_world_nearest(s.world, &s.targets, &s.queries, 0, 1, NULL, &out), GRAZE_BAD_VALUE);
    GIVES(graze_world_nearest(s.world, NULL, &s.queries, 1, 1, NULL, &out), GRAZE_NULL_POINTER);
}

Test(queries, a_probe_sees_where_bodies_are_now)
{
    graze_world *world = rig_world(0);
    graze_body hero = add_box(world, FIRST, 0, 0, 4, 8),
               ledge = add_box(world, SECOND, 0, -4, 6, 0);
    add_shape(world, hero, 1, point_shape(5, -1));
    OK(graze_body_set_default(world, hero, 1, false));
    graze_event hit;
    for (int moved = 0; moved < 2; moved++, move_by(world, ledge, -2, 0)) {
        graze_shape probe;
        OK(graze_body_get_shape(world, hero, 1, NULL, &probe));
        graze_shapes view = graze_one(&probe);
        graze_pairs out = guarded_pairs(1);
        OK(graze_world_query(world, &(graze_targets){.group = SECOND}, &view, NULL, &out));
        OK(graze_body_contact(world, hero, 1U << 1, ledge, 0, NULL, &hit));
        cr_assert(out.count == !moved && (hit.type == 0) == moved);
    }
    OK(graze_body_contact(world, hero, 0, ledge, 0, &(graze_options){.touching = true}, &hit));
    cr_assert(hit.type == GRAZE_OCCURRED && hit.a == hero && hit.depth == 0);
}

Test(queries, a_point_on_a_shared_edge_picks_one_body)
{
    for (int several_shapes = 0; several_shapes < 2; several_shapes++) {
        graze_world *world = rig_world(0);
        add_box(world, FIRST, 0, 0, 8, 8);
        graze_body right = add_box(world, FIRST, 8, 0, 16, 8);
        if (several_shapes) add_shape(world, right, 1, circle_shape(0, 4, 2));
        graze_shape cursor = point_shape(8, 4);
        graze_shapes view = graze_one(&cursor);
        graze_pairs out = guarded_pairs(2);
        OK(graze_world_pick(world, &(graze_targets){.group = FIRST}, &view, NULL, &out));
        cr_assert(out.count == 1 && out.b[0] == graze_body_row(right));
    }
}
