#include "world/terrain/posed.h"

#include "kernels/convex/outline.h"
#include "kernels/views.h"

/* Outlines with more edges than this offer none: trying each against each would cost too much. */
enum { MOST_EDGES_TRIED = 32 };

static graze_real value_in_row(const graze_real *column, uint32_t row)
{
    return column ? column[row] : 0;
}

graze_shape gz_shape_in_row(const graze_shapes *shapes, uint32_t row)
{
    batch_side side;
    uint32_t kind = kind_at(shapes, row);
    gz_side_in_place(&side, shapes, kind, false, row);
    graze_shape shape = {.kind = kind,
                         .x0 = *side.x0,
                         .y0 = *side.y0,
                         .x1 = *side.x1,
                         .y1 = *side.y1,
                         .radius = *side.radius,
                         .dx = value_in_row(shapes->dx, row),
                         .dy = value_in_row(shapes->dy, row)};
    if (kind >= GRAZE_ROTATED_BOX)
        shape.cosine = *side.cosine, shape.sine = *side.sine, shape.asset = *side.asset;
    return shape;
}

static num radius_of_shape(const graze_shape *shape)
{
    return kind_has_radius(shape->kind) ? shape->radius : 0;
}

/* Kernels read nothing of a side's view but its assets. */
KERNEL void side_of_shape(batch_side *side, graze_shapes *view, const graze_shape *shape,
                          const graze_assets *assets)
{
    static const graze_real zero = 0;
    bool has_x1 = kind_has_x1(shape->kind);
    view->assets = assets;
    *side = (batch_side){.x0 = &shape->x0,
                         .y0 = &shape->y0,
                         .x1 = has_x1 ? &shape->x1 : &shape->x0,
                         .y1 = has_x1 ? &shape->y1 : &shape->y0,
                         .radius = kind_has_radius(shape->kind) ? &shape->radius : &zero,
                         .dx = &zero,
                         .dy = &zero,
                         .cosine = &shape->cosine,
                         .sine = &shape->sine,
                         .asset = &shape->asset,
                         .source = view,
                         .kind = shape->kind};
}

static box2 bounds_by_family(const graze_shape *shape, const graze_assets *assets)
{
    const kernel_family *family = gz_family(GRAZE_BACKEND_SCALAR, shape->kind, shape->kind);
    if (!family) return box2_empty();
    graze_shapes view;
    batch_side side;
    batch_boxes boxes;
    side_of_shape(&side, &view, shape, assets);
    family->bounds(&side, 1, &boxes);
    return (box2){{boxes.x0[0], boxes.y0[0]}, {boxes.x1[0], boxes.y1[0]}};
}

/* A family may pad them, but the feet of a shape are read from its bounds. */
static box2 tight_bounds(const graze_shape *shape, const graze_assets *assets)
{
    vec2 position = {shape->x0, shape->y0};
    num reach[GRAZE_MINUS_Y + 1];
    for (uint32_t way = GRAZE_PLUS_X; way <= GRAZE_MINUS_Y; way++)
        reach[way] = gz_shape_reach(shape, assets, position, direction_vector(way));
    return (box2){vec2_sub(position, (vec2){reach[GRAZE_MINUS_X], reach[GRAZE_MINUS_Y]}),
                  vec2_add(position, (vec2){reach[GRAZE_PLUS_X], reach[GRAZE_PLUS_Y]})};
}

box2 gz_shape_bounds(const graze_shape *shape, const graze_assets *assets)
{
    box2 box = box_of_shape(shape);
    if (shape->kind == GRAZE_BOX) return box;
    if (shape->kind > GRAZE_BOX && shape->kind < GRAZE_ROTATED_BOX) {
        vec2 from = box.min, to = kind_has_x1(shape->kind) ? box.max : from;
        num radius = radius_of_shape(shape);
        if (!(radius >= 0) || !vec2_is_number(from)) return box2_empty();
        return box2_grow(box_of_ends(from, to), vec2_splat(radius));
    }
    box = bounds_by_family(shape, assets);
    return shape->kind != GRAZE_SPRITE && box2_is_valid(box) ? tight_bounds(shape, assets) : box;
}

static uint32_t corners_in_shape(const graze_shape *shape, const graze_assets *assets)
{
    switch (shape->kind) {
    case GRAZE_SEGMENT:
    case GRAZE_CAPSULE: return 2;
    case GRAZE_ROTATED_BOX: return 4;
    case GRAZE_POLYGON: {
        const graze_outline *outline = outline_at(assets, shape->asset);
        return outline ? outline->point_count : 0;
    }
    default: return 1;
    }
}

/* From x0,y0. Corners turn from +x towards +y. */
static vec2 corner_of_shape(const graze_shape *shape, const graze_assets *assets, uint32_t k)
{
    box2 ends = box_of_shape(shape);
    if (shape->kind < GRAZE_ROTATED_BOX) return k ? vec2_sub(ends.max, ends.min) : vec2_zero();
    vec2 corner = {k == 0 || k == 3 ? num_neg(shape->x1) : shape->x1,
                   k < 2 ? num_neg(shape->y1) : shape->y1};
    if (shape->kind == GRAZE_POLYGON) {
        const graze_outline *outline = assets->outlines[shape->asset];
        corner = (vec2){outline->x[k], outline->y[k]};
    }
    vec2 turn = {shape->cosine, shape->sine};
    if (vec2_is_zero(turn)) return corner;
    return (vec2){wide_to_num(vec2_dot(corner, (vec2){turn.x, num_neg(turn.y)})),
                  wide_to_num(vec2_dot(corner, (vec2){turn.y, turn.x}))};
}

num gz_shape_reach(const graze_shape *shape, const graze_assets *assets, vec2 origin, unit2 way)
{
    if (shape->kind == GRAZE_BOX || shape->kind == GRAZE_SPRITE) {
        box2 box = shape->kind == GRAZE_BOX ? box_of_shape(shape) : bounds_by_family(shape, assets);
        vec2 corner = {way.x > 0 ? box.max.x : box.min.x, way.y > 0 ? box.max.y : box.min.y};
        return vec2_project(vec2_sub(corner, origin), way);
    }
    vec2 start = vec2_sub((vec2){shape->x0, shape->y0}, origin);
    num reach = -GRAZE_REAL_MAX;
    for (uint32_t k = 0, count = corners_in_shape(shape, assets); k < count; k++)
        reach =
            num_max(vec2_project(vec2_add(start, corner_of_shape(shape, assets, k)), way), reach);
    return num_add(reach, radius_of_shape(shape));
}

uint32_t gz_shape_edge_count(const graze_shape *shape, const graze_assets *assets)
{
    uint32_t count = corners_in_shape(shape, assets);
    return count > 1 && count <= MOST_EDGES_TRIED ? count : 0;
}

unit2 gz_shape_edge_normal(const graze_shape *shape, const graze_assets *assets, uint32_t edge)
{
    uint32_t next = edge + 1 == corners_in_shape(shape, assets) ? 0 : edge + 1;
    vec2 back =
        vec2_sub(corner_of_shape(shape, assets, edge), corner_of_shape(shape, assets, next));
    if (!has_direction(back)) return direction_vector(GRAZE_PLUS_Y);
    return vec2_direction(left_of(back));
}

bool gz_shape_is_convex(const graze_shape *shape, const graze_assets *assets)
{
    if (shape->kind != GRAZE_POLYGON) return shape->kind != GRAZE_SPRITE;
    const graze_outline *outline = outline_at(assets, shape->asset);
    return outline && outline->convex;
}

meeting gz_posed_test(test_verb verb, const posed *a, vec2 motion, const graze_shape *b,
                      const graze_assets *b_assets, bool touching)
{
    meeting m = meeting_none();
    const kernel_family *family = gz_family(GRAZE_BACKEND_SCALAR, a->shape.kind, b->kind);
    if (!family) return m;
    graze_shapes a_view, b_view;
    test_batch batch;
    batch_results results;
    side_of_shape(&batch.a, &a_view, &a->shape, a->assets);
    side_of_shape(&batch.b, &b_view, b, b_assets);
    batch.a.dx = &motion.x, batch.a.dy = &motion.y;
    batch.count = 1, batch.touching = touching;
    family->test[verb](&batch, &results);

    m.hit = results.hit[0] & 1;
    if (!m.hit || verb < VERB_CONTACT) return m;
    m.started_inside = results.outcome[0] == GRAZE_STARTED_INSIDE;
    m.t = unit_from_num(results.column[HIT_T][0]);
    m.normal =
        (unit2){unit_from_num(results.column[HIT_NX][0]), unit_from_num(results.column[HIT_NY][0])};
    m.depth = results.column[HIT_DEPTH][0];
    m.point = (vec2){results.column[HIT_X][0], results.column[HIT_Y][0]};
    return m;
}
