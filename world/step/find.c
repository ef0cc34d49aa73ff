/* From a grid's pairs of shapes to a relation's pairs of bodies. */
#include "world/step/find.h"
#include "kernels/support/sort_pairs.h"
#include "kernels/verbs/driver.h"
#include "soa/grid/grid.h"
#include "soa/search.h"
#include "world/contacts/obstacles.h"
#include "world/step/swept.h"
#include "world/store/placing.h"
#include "world/store/shapes.h"
#include "world/tiles/map.h"

static uint32_t shapes_held(const body_group *group)
{
    return group->counts.bodies + group->counts.extra_rows;
}

/* The side that goes in the grid: what bodies will look through later, or what is kept, or else the
 * smaller. */
static uint32_t side_to_grid(const relation_run *run)
{
    if (sweeps_each_body(run->world, run->relation)) return !moving_side(run->relation);
    if (run->first->is_static != run->second->is_static) return run->second->is_static;
    if (run->first->solid_grid != run->second->solid_grid) return run->second->solid_grid;
    return shapes_held(run->second) <= shapes_held(run->first);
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
    uint32_t side = side_to_grid(run);
    relation->grids_built = gz_grid_group(world, group[side], wanted[side]);
    gz_place_group(world, group[!side], wanted[!side]);

    graze_shapes others = gz_placed_view(world, group[!side]);
    graze_pairs out = run->found;
    if (side == 0 && !is_unordered(desc)) out.a = run->found.b, out.b = run->found.a;

    gz_grid_search(group[side]->grid, is_unordered(desc) ? NULL : &others, &options, &out,
                   &relation->candidates);
    run->found.count = out.count, run->found.total = out.total;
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

static uint64_t possible_pairs(const relation_run *run)
{
    uint64_t count = run->first->counts.bodies;
    if (run->first != run->second) return count * run->second->counts.bodies;
    return count * (count - 1) >> is_unordered(&run->relation->desc);
}

bool gz_shapes_are_bodies(const relation_run *run)
{
    const graze_relationship_desc *desc = &run->relation->desc;
    return rows_are_bodies(run->first, desc->first_slots) &&
           rows_are_bodies(run->second, desc->second_slots) &&
           (run->first != run->second || is_unordered(desc));
}

/* Only a build uses a grid's scratch space. */
static spare_words idle_words_of(const graze_grid *grid)
{
    return (spare_words){grid->scratch.key, grid->scratch.key ? 2 * grid->entry_capacity : 0};
}

void gz_find_pairs(relation_run *run)
{
    graze_pairs *found = &run->found;
    run->relation->possible = possible_pairs(run);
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
    terrain_search base;
    relation_run *run;
    uint32_t row, last_partner;
} partner_search;

static void try_partner(partner_search *search, uint32_t partner)
{
    relation_run *run = search->run;
    body_hit hit;
    search->last_partner = partner;
    run->relation->candidates++;
    if (gz_test_related(run->world, run->relation, search->row, partner, &hit))
        append_pair(&run->found, search->row, partner);
}

static void try_trigger(terrain_search *search, const terrain_obstacle *obstacle)
{
    partner_search *partners = (partner_search *)search;
    uint32_t partner = FIRST_TRIGGER_TILE + obstacle->index;
    if (partner != partners->last_partner) try_partner(partners, partner);
}

static void find_partners(relation_run *run, body_ref body)
{
    const graze_relationship_desc *desc = &run->relation->desc;
    body_pose pose = pose_for_map(run->relation, body);
    terrain_actor nobody = {0};
    partner_search search = {{.region = gz_pose_bounds(run->world, &pose),
                              .motion = desc->swept ? pose.motion : vec2_zero(),
                              .until = unit_one(),
                              .actor = &nobody,
                              .visit = try_trigger},
                             run,
                             body.row,
                             SOLID_TILES};
    if (!box2_is_valid(search.base.region) || !reals_are_finite(pose.motion.x, pose.motion.y))
        return;
    try_partner(&search, SOLID_TILES);
    if (!desc->events) return;
    map_terrain triggers = gz_map_terrain(desc->map, UINT32_MAX, 0);
    triggers.base.list(&triggers.base, &search.base);
}

void gz_find_map_pairs(relation_run *run)
{
    graze_pairs *found = &run->found;

    run->relation->possible =
        (uint64_t)run->first->counts.bodies * map_cell_count(run->relation->desc.map);
    for (body_ref body = {run->first, 0}; body.row < run->first->counts.rows; body.row++)
        if (body_is_present(body)) find_partners(run, body);
    if (found->total <= run->world->pair_capacity) sort_distinct(found);
}
