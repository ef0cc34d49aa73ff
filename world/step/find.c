/* From a grid's pairs of shapes to a relation's pairs of bodies. */
#include "world/step/find.h"
#include "kernels/support/sort_pairs.h"
#include "kernels/verbs/bounds.h"
#include "kernels/verbs/driver.h"
#include "soa/grid/grid.h"
#include "soa/search/search.h"
#include "world/contacts/obstacles.h"

#include "world/store/ground.h"
#include "world/store/placing.h"
#include "world/store/shapes.h"
#include "world/tiles/glance.h"

static uint32_t shapes_held(const body_group *group)
{
    return group->counts.bodies + group->counts.extra_rows;
}

static bool has_swings(const relation_run *run)
{
    return side_swings(run->world, run->relation, 0) || side_swings(run->world, run->relation, 1);
}

/* The side that goes in the grid: what bodies will look through later, or what is kept, or else the
 * smaller. */
static uint32_t side_to_grid(const relation_run *run)
{
    if (deflects_bodies(run->relation) ||
        (responds_by_itself(run->relation) && is_one_sided(run->relation)))
        return !moved_side(run->relation);
    if (has_swings(run)) return side_swings(run->world, run->relation, 0);
    if (run->first->is_static != run->second->is_static) return run->second->is_static;
    if (run->first->solid_grid != run->second->solid_grid) return run->second->solid_grid;
    return shapes_held(run->second) <= shapes_held(run->first);
}

/* A shape of no thickness that ends a step just on another could leave it by either side, so it
 * must be stopped as it arrives. */
static bool has_thin_shapes(const body_group *group)
{
    const local_shapes *local = &group->shapes;
    uint32_t kinds = group->counts.kinds, rows = group->counts.extra_rows
                                                     ? group->capacity + group->counts.extra_rows
                                                     : group->counts.rows;
    if (kinds & (1U << GRAZE_POINT | 1U << GRAZE_SEGMENT)) return true;
    uint32_t thin = 0;
    for (size_t k = 0; kinds & (1U << GRAZE_CIRCLE | 1U << GRAZE_CAPSULE) && k < rows; k++)
        thin |= (uint32_t)((local->kind[k] == GRAZE_CIRCLE) | (local->kind[k] == GRAZE_CAPSULE)) &
                (local->radius[k] == 0);
    for (size_t k = 0; kinds & 1U << GRAZE_BOX && k < rows; k++)
        thin |= (uint32_t)(local->kind[k] == GRAZE_BOX) &
                (uint32_t)((local->x0[k] == local->x1[k]) | (local->y0[k] == local->y1[k]));
    return thin;
}

static void search_grid(relation_run *run)
{
    graze_world *world = run->world;
    world_relation *relation = run->relation;
    const graze_relationship_desc *desc = &relation->desc;
    body_group *group[2] = {run->first, run->second};
    placing wanted[2] = {{desc->first_slots, desc->swept}, {desc->second_slots, desc->swept}};
    if (run->first == run->second && !is_unordered(desc))
        wanted[0].selector = wanted[1].selector = UINT32_MAX;

    graze_options options = grid_options(world);
    options.touching = desc->touching, options.either_mask = desc->either_mask;
    options.swept = desc->swept;
    if (deflects_bodies(relation) && has_thin_shapes(run->second))
        options.touching |= has_thin_shapes(run->first);
    uint32_t side = side_to_grid(run);
    relation->grids_built = gz_grid_group(world, group[side], wanted[side]);
    gz_place_group(world, group[!side], wanted[!side]);

    graze_shapes others = gz_placed_view(world, group[!side]);
    graze_pairs out = run->found;
    if (side == 0 && !is_unordered(desc)) out.a = run->found.b, out.b = run->found.a;

    gz_grid_search(group[side]->grid, is_unordered(desc) ? NULL : &others, &options, &out,
                   &relation->candidates);
    run->found.count = out.count, run->found.total = out.total;
    if (has_swings(run)) world->turning->find_pairs(run);
}

static void name_owners(relation_run *run)
{
    const graze_relationship_desc *desc = &run->relation->desc;
    graze_pairs *found = &run->found;
    uint32_t kept = 0;
    for (uint32_t k = 0; k < found->count; k++) {
        uint32_t a = found->a[k], b = found->b[k];
        if (!is_selected(run->first, a, desc->first_slots) ||
            !is_selected(run->second, b, desc->second_slots))
            continue;
        a = owner_of(run->first, a), b = owner_of(run->second, b);
        bool exchange = is_unordered(desc) && b < a;
        found->a[kept] = exchange ? b : a, found->b[kept] = exchange ? a : b;
        kept += a != b || run->first != run->second;
    }
    found->count = kept;
}

static void sort_distinct(graze_pairs *pairs)
{
    gz_sort_pairs(pairs, NULL);
    uint32_t kept = lesser(pairs->count, 1);
    for (uint32_t k = 1; k < pairs->count; k++) {
        uint32_t a = pairs->a[k], b = pairs->b[k];
        pairs->a[kept] = a, pairs->b[kept] = b;
        kept += a != pairs->a[kept - 1] || b != pairs->b[kept - 1];
    }
    pairs->count = kept;
}

bool gz_shapes_are_bodies(const relation_run *run)
{
    const graze_relationship_desc *desc = &run->relation->desc;
    return rows_are_bodies(run->first, desc->first_slots) &&
           rows_are_bodies(run->second, desc->second_slots) &&
           (run->first != run->second || is_unordered(desc)) && !has_swings(run);
}

/* Only a build uses the boxes on a grid's stack. */
static spare_words idle_words_of(const graze_grid *grid)
{
    return (spare_words){(uint32_t *)(void *)grid->stack.x0, 4 * grid->entry_capacity};
}

void gz_find_pairs(relation_run *run)
{
    graze_pairs *found = &run->found;
    run->relation->possible = possible_pairs(run->world, run->relation);
    search_grid(run);
    if (found->total > run->world->pair_capacity) return;

    if (gz_shapes_are_bodies(run)) {
        spare_words lent = idle_words_of(run->first->grid);
        gz_sort_pairs(found, &lent);
    } else {
        name_owners(run);
        sort_distinct(found);
    }
}

typedef struct partner_search {
    relation_run *run;
    body_ref body;
} partner_search;

static void try_partner(void *context, uint32_t partner)
{
    const partner_search *search = context;
    relation_run *run = search->run;
    run->relation->candidates++;
    if (gz_test_map_pair(run->world, run->relation, search->body, partner, NULL))
        append_pair(&run->found, search->body.row, partner);
}

static void find_partners(relation_run *run, body_ref body)
{
    body_pose pose = pose_for_map(run->relation, body);
    partner_search search = {run, body};
    if (first_selected(body, pose.selector) == NO_ROW ||
        !reals_are_finite(pose.motion.x, pose.motion.y))
        return;
    try_partner(&search, SOLID_TILES);
    gz_visit_triggers(run->world, run->relation, &pose, try_partner, &search);
}

OWN_FRAME void find_bodies_near_tiles(const relation_run *run, uint32_t first, uint32_t count,
                                      uint32_t is_near[BATCH])
{
    const graze_relationship_desc *desc = &run->relation->desc;
    const graze_shapes shapes = gz_placed_view(run->world, run->first);
    const bool can_tell = shapes.count && !run->first->counts.extra_rows &&
                          !side_swings(run->world, run->relation, 0);
    for (uint32_t k = 0; k < BATCH; k++) is_near[k] = !can_tell;
    if (!can_tell) return;
    batch_boxes boxes = {.x0 = {0}};
    uint32_t backend = run->world->backend;
    gz_bounds(backend,
              &(bounds_job){&shapes, first, count, desc->swept, .out = columns_of_boxes(&boxes)});
    gz_glance_at_map(backend,
                     &(map_glance){desc->map, TRAIT_SOLID | TRAIT_TRIGGER, &boxes, count, is_near});
}

void gz_find_map_pairs(relation_run *run)
{
    const graze_relationship_desc *desc = &run->relation->desc;
    graze_pairs *found = &run->found;

    run->relation->possible =
        (uint64_t)run->first->counts.bodies * map_cell_count(run->relation->desc.map);
    gz_place_group(run->world, run->first, (placing){desc->first_slots, desc->swept});
    for (uint32_t first = 0; first < run->first->counts.rows; first += BATCH) {
        uint32_t is_near[BATCH], count = lesser(run->first->counts.rows - first, BATCH);
        find_bodies_near_tiles(run, first, count, is_near);
        for (body_ref body = {run->first, first}; body.row < first + count; body.row++)
            if ((is_near[body.row - first] || (keeps_to_floors(desc) && is_grounded(body))) &&
                body_is_present(body))
                find_partners(run, body);
    }
    if (found->total <= run->world->pair_capacity) sort_distinct(found);
}
