/* A query by one box, with no output to size and little stack. */
#include "soa/grid/cells.h"

typedef struct grid_visit {
    box2 box;
    shape_visitor *visit;
    void *context;
} grid_visit;

static void visit_stretch(const graze_grid *grid, const grid_visit *query, uint32_t at,
                          uint32_t end, uint32_t flags)
{
    for (; at < end; at++) {
        uint32_t tag = grid->entries.tag[at];
        if (!(tag & flags) && box2_overlap(query->box, box_list_load(grid->entries, at), true))
            query->visit(query->context, tag & TAG_INDEX);
    }
}

static void visit_leaf(const graze_grid *grid, const grid_node *leaf, const grid_visit *query)
{
    cell_span span = span_of(&leaf->cells, query->box);
    uint32_t flags = flags_in_region(query->box, box2_of_extent(leaf->region));
    for (uint32_t y = span.y0; y <= span.y1; y++, flags |= TAG_CONTINUED_Y) {
        uint32_t row = y * lattice_columns(&leaf->cells);
        uint32_t from =
            first_entry_from(grid, leaf, row + span.x0 - lesser(span.x0, leaf->cells.reach));
        uint32_t middle = first_entry_from(grid, leaf, row + span.x0 + 1);
        visit_stretch(grid, query, from, middle, flags);
        visit_stretch(grid, query, middle, first_entry_from(grid, leaf, row + span.x1 + 1),
                      flags | TAG_REPEAT);
    }
}

void gz_grid_visit(const graze_grid *grid, extent box, shape_visitor *visit, void *context)
{
    grid_visit query = {box2_of_extent(box), visit, context};
    for (uint32_t next = 0; next < grid->node_count && box2_is_valid(query.box);) {
        const grid_node *node = &grid->nodes[next];
        bool inside = box_is_in_region(query.box, box2_of_extent(node->region));
        next = inside ? next + 1 : node->after;
        if (inside && node->count && box2_overlap(query.box, box2_of_extent(node->bounds), true))
            visit_leaf(grid, node, &query);
    }
}
