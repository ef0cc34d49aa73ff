/* What the debug view shows of a world. */
#include "soa/grid/cells.h"
#include "soa/grid/visit.h"
#include "world/contacts/obstacles.h"
#include "world/contacts/pairs.h"
#include "world/debug/lines.h"
#include "world/store/placing.h"
#include "world/store/shapes.h"
#include "world/terrain/geometry.h"
#include "world/tiles/map.h"

static void draw_bodies(line_pen pen, const graze_world *world, body_group *group, uint32_t kinds)
{
    for (body_ref body = {group, 0}; body.row < group->counts.rows; body.row++)
        for (uint32_t row = first_selected(body, UINT32_MAX); row != NO_ROW;
             row = next_selected(group, row, UINT32_MAX)) {
            bool counts = body_is_present(body) && is_selected(group, row, 0);
            pen.kind = counts ? GRAZE_DRAW_SHAPES : GRAZE_DRAW_OTHER_SHAPES;
            placed_shape shape;
            gz_place_body_shape(&shape, world, group, row, position_of(body), vec2_zero());
            if (kinds & pen.kind) gz_draw_shape(&pen, &shape);
        }
}

/* The lines between the cells of one axis, across a leaf. */
static void draw_cell_edges(const line_pen *pen, cell_axis axis, box2 leaf, bool upright)
{
    num size = cell_size_of(axis.per_unit), at = axis.origin;
    for (uint32_t cell = 0; cell < axis.last; cell++) {
        at = num_add(at, size);
        box2 edge = leaf;
        if (upright)
            edge.min.x = edge.max.x = at;
        else
            edge.min.y = edge.max.y = at;
        if (box2_overlap(edge, leaf, true)) gz_draw_line(pen, edge.min, edge.max);
    }
}

static void draw_cells(line_pen pen, graze_world *world, body_group *group)
{
    pen.kind = GRAZE_DRAW_CELLS;
    gz_cover_group(world, group, (placing){0, false});
    for (uint32_t k = 0; k < group->grid->node_count; k++) {
        const grid_node *node = &group->grid->nodes[k];
        if (node->count == 0) continue;
        box2 leaf = box2_of_extent(node->bounds);
        placed_shape frame = placed_box(leaf);
        gz_draw_shape(&pen, &frame);
        draw_cell_edges(&pen, column_axis(&node->cells), leaf, true);
        draw_cell_edges(&pen, row_axis(&node->cells), leaf, false);
    }
}

typedef struct tile_drawing {
    terrain_search base;
    line_pen pen;
} tile_drawing;

static void draw_obstacle(terrain_search *search, const terrain_obstacle *obstacle)
{
    gz_draw_shape(&((tile_drawing *)search)->pen, &obstacle->shape);
}

static void draw_map(line_pen pen, const graze_tile_map *map)
{
    const box2 range = {vec2_splat(-GRAZE_RANGE), vec2_splat(GRAZE_RANGE)};
    const terrain_actor nobody = {0};
    pen.kind = GRAZE_DRAW_TILES;
    for (int triggers = 0; triggers < 2; triggers++) {
        tile_drawing drawing = {{.region = box2_intersection(pen.view, range),
                                 .until = unit_one(),
                                 .actor = &nobody,
                                 .visit = draw_obstacle},
                                pen};
        map_terrain tiles = gz_map_terrain(map, triggers ? UINT32_MAX : 0, 0);
        if (box2_is_valid(drawing.base.region)) tiles.base.list(&tiles.base, &drawing.base);
    }
}

typedef struct contact_drawing {
    line_pen pen;
    graze_world *world;
    world_relation *relation; /* while it is drawn, it is not swept */
    body_ref body;
} contact_drawing;

static void draw_hit(const line_pen *pen, const body_hit *hit)
{
    gz_draw_cross(pen, hit->point);
    gz_draw_line(pen, hit->point, vec2_add(hit->point, vec2_times(hit->normal, hit->depth)));
}

static void draw_contact(void *context, uint32_t shape)
{
    contact_drawing *drawing = context;
    const graze_relationship_desc *desc = &drawing->relation->desc;
    body_ref a = drawing->body, b = {partner_group(drawing->world, drawing->relation), 0};
    b.row = owner_of(b.group, shape);
    bool repeats = a.group == b.group && (is_unordered(desc) ? b.row <= a.row : b.row == a.row);
    body_hit hit;
    if (!repeats && is_selected(b.group, shape, desc->second_slots) && body_is_present(b) &&
        layers_let_meet(a, b, desc->either_mask) &&
        gz_test_related(drawing->world, drawing->relation, a.row, b.row, &hit) &&
        hit.slot[1] == slot_of(b.group, shape))
        draw_hit(&drawing->pen, &hit);
}

static void draw_contacts(line_pen pen, graze_world *world, world_relation *relation)
{
    body_group *first = first_group(world, relation), *second = second_group(world, relation);
    contact_drawing drawing = {pen, world, relation, {first, 0}};
    drawing.pen.kind = GRAZE_DRAW_CONTACTS;
    const uint8_t swept = relation->desc.swept;
    relation->desc.swept = false;
    if (!relation->desc.map)
        gz_cover_group(world, second, (placing){relation->desc.second_slots, false});
    for (; drawing.body.row < first->counts.rows; drawing.body.row++) {
        if (!body_is_present(drawing.body)) continue;
        body_pose pose = pose_now(drawing.body, relation->desc.first_slots);
        body_hit hit;
        if (!relation->desc.map)
            gz_visit_way(&(shape_visit){second->grid, draw_contact, &drawing},
                         gz_pose_bounds(world, &pose), vec2_zero(), &(unit){unit_one()});
        else if (gz_test_related(world, relation, drawing.body.row, SOLID_TILES, &hit))
            draw_hit(&drawing.pen, &hit);
    }
    relation->desc.swept = swept;
}

static graze_status make_pen(const graze_shape *view, graze_lines *out, line_pen *pen)
{
    if (!out) return GRAZE_NULL_POINTER;
    if (out->reserved[0] || out->reserved[1]) return GRAZE_BAD_VALUE;
    *pen = (line_pen){out, {vec2_splat(-GRAZE_REAL_MAX), vec2_splat(GRAZE_REAL_MAX)}, 0};
    if (!view) return GRAZE_OK;
    if (view->kind != GRAZE_BOX) return GRAZE_WRONG_KIND;
    pen->view = (box2){{view->x0, view->y0}, {view->x1, view->y1}};
    return box2_is_valid(pen->view) ? GRAZE_OK : GRAZE_BAD_VALUE;
}

graze_status graze_world_draw(graze_world *world, uint32_t kinds, const graze_shape *view,
                              graze_lines *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_world_draw(world, kinds, view, out));
    const uint32_t all_kinds = 2 * GRAZE_DRAW_TILES - 1;
    line_pen pen;
    if (!world) return GRAZE_NULL_POINTER;
    if (kinds > all_kinds) return GRAZE_BAD_VALUE;
    TRY(make_pen(view, out, &pen));
    if (kinds == 0) kinds = all_kinds;
    out->count = 0, out->total = 0;
    if (!world->busy) gz_mark_lent_groups(world);

    for (uint32_t k = 0; k < world->group_count; k++) {
        body_group *group = &world->groups[k];

        if (kinds & GRAZE_DRAW_CELLS) draw_cells(pen, world, group);
        draw_bodies(pen, world, group, kinds);
    }
    for (uint32_t k = 0; k < world->relation_count; k++) {
        world_relation *relation = &world->relations[k];
        const graze_tile_map *map = relation->desc.map;
        if (kinds & GRAZE_DRAW_TILES && map && id_of_map(world, map) == k) draw_map(pen, map);
        if (kinds & GRAZE_DRAW_CONTACTS && relation->state.enabled)
            draw_contacts(pen, world, relation);
    }
    return STATUS_OF_OUTPUT(out);
}
