/* Batches of shapes against a map. */
#include "kernels/shape/views.h"
#include "kernels/verbs/driver.h"
#include "world/tiles/cells.h"
#include "world/tiles/rays.h"

BACKEND_TABLES(ray_traversal, gz_ray_traversal);

typedef struct map_query {
    map_terrain ground;
    terrain_actor actor;
    graze_shape shape;
    const graze_shapes *shapes;
    uint32_t row;
    uint8_t backend;
} map_query;

static bool tile_options_are_valid(const graze_tile_options *options)
{
    return RESERVED_FLAGS_ARE_ZERO(options) && RESERVED_IS_ZERO(options) &&
           options->slopes <= GRAZE_SLOPES_PLATFORMER &&
           (options->up == 0 || options->up == GRAZE_PLUS_Y || options->up == GRAZE_MINUS_Y);
}

static graze_status begin_map_query(map_query *query, const graze_tile_map *map,
                                    const graze_shapes *shapes, const graze_tile_options *options)
{
    static const graze_tile_options defaults = {0};
    if (!map) return GRAZE_NULL_POINTER;
    if (!options) options = &defaults;
    TRY(gz_check_shapes(shapes));
    if (!tile_options_are_valid(options)) return GRAZE_BAD_VALUE;
    graze_options resolved;
    TRY(gz_resolve_options(&(graze_options){.backend = options->backend}, &resolved));
    query->ground = gz_map_terrain(map, options->triggers, 0);
    query->actor = (terrain_actor){.shapes = &query->shape,
                                   .assets = shapes->assets,
                                   .shape_count = 1,
                                   .touching = options->touching,
                                   .drop_through = options->drop_through,
                                   .platformer = options->slopes == GRAZE_SLOPES_PLATFORMER,
                                   .up = options->up};
    query->shapes = shapes;
    query->backend = resolved.backend;
    return GRAZE_OK;
}

/* False for a shape whose motion makes it bad. */
static bool take_query_row(map_query *query, uint32_t row)
{
    query->row = row;
    query->shape = shape_in_row(query->shapes, row);
    query->actor.motion = (vec2){query->shape.dx, query->shape.dy};
    return vec2_is_number(query->actor.motion);
}

typedef struct cell_list {
    graze_pairs *out;
    uint32_t row, last_cell;
} cell_list;

/* The obstacles of one cell come together. */
static void list_cell(void *context, const terrain_obstacle *obstacle)
{
    cell_list *list = context;
    if (obstacle->name.index != list->last_cell)
        append_pair(list->out, list->row, obstacle->name.index);
    list->last_cell = obstacle->name.index;
}

graze_status graze_tile_map_query(const graze_tile_map *map, const graze_shapes *shapes,
                                  const graze_tile_options *options, graze_pairs *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_tile_map_query(map, shapes, options, out));
    map_query query;
    if (!out) return GRAZE_NULL_POINTER;
    TRY(begin_map_query(&query, map, shapes, options));
    out->count = 0, out->total = 0;
    for (uint32_t row = 0; row < shapes->count; row++) {
        cell_list list = {out, row, UINT32_MAX};
        if (take_query_row(&query, row))
            gz_terrain_overlap(&query.ground.base, &query.actor, list_cell, &list);
    }
    return STATUS_OF_OUTPUT(out);
}

enum { NO_CELL = INT32_MAX };

typedef struct pick_search {
    terrain_search search;
    uint32_t own_cell, found;
    bool takes_others;
} pick_search;

/* Its own cell's tile comes first, and then the lowest of those that overhang it. */
static void pick_obstacle(terrain_search *search, const terrain_obstacle *obstacle)
{
    pick_search *pick = (pick_search *)search;
    placed_shape point = {search->region.min, search->region.min, .turn = no_turn(),
                          .kind = GRAZE_POINT};
    const uint32_t cell = obstacle->name.index;
    if ((cell == pick->own_cell || (pick->takes_others && pick->found == NO_CELL)) &&
        published_test((pair_test){.verb = VERB_CONTAINS}, &obstacle->shape, &point).outcome)
        pick->found = cell;
}

graze_status graze_tile_map_pick(const graze_tile_map *map, const graze_shapes *points,
                                 const graze_tile_options *options, graze_pairs *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_tile_map_pick(map, points, options, out));
    map_query query;
    if (!out) return GRAZE_NULL_POINTER;
    TRY(begin_map_query(&query, map, points, options));
    if (points->kind != GRAZE_POINT) return GRAZE_WRONG_KIND;
    query.actor.platformer = false;
    out->count = 0, out->total = 0;
    for (uint32_t k = 0; k < points->count; k++) {
        vec2 point = {points->x0[k], points->y0[k]};
        int32_t column, row;
        bool is_in_map = graze_tile_map_locate(map, point.x, point.y, &column, &row) == GRAZE_OK;
        if (!is_in_map && !(map->overhangs && longer_part(point) <= GRAZE_RANGE)) continue;
        pick_search pick = {
            {.region = {point, point}, .actor = &query.actor, .visit = pick_obstacle},
            is_in_map ? map_index(map, column, row) : NO_CELL,
            NO_CELL,
            map->overhangs};
        query.ground.base.list(&query.ground.base, &pick.search);
        if (pick.found != NO_CELL) append_pair(out, k, pick.found);
    }
    return STATUS_OF_OUTPUT(out);
}

static void write_map_hit(const graze_hits *out, uint32_t row, uint32_t cell, shape_hit hit)
{
    graze_hit published = public_hit(&hit);
    write_hit(out, row, row, cell, &published);
}

static graze_status count_map_rows(const graze_shapes *shapes, graze_hits *out)
{
    out->count = lesser(shapes->count, out->capacity);
    out->total = shapes->count;
    return STATUS_OF_OUTPUT(out);
}

graze_status graze_tile_map_contact(const graze_tile_map *map, const graze_shapes *shapes,
                                    const graze_tile_options *options, graze_hits *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_tile_map_contact(map, shapes, options, out));
    map_query query;
    TRY(check_hits(out));
    TRY(begin_map_query(&query, map, shapes, options));
    graze_status status = count_map_rows(shapes, out);
    for (uint32_t row = 0; row < out->count; row++) {
        terrain_push push;
        if (take_query_row(&query, row) &&
            gz_terrain_push(&query.ground.base, &query.actor, &push)) {
            shape_hit hit = {true, false, 0, push.direction, push.depth, push.deepest.at.point};
            write_map_hit(out, row, push.deepest.name.index, hit);
        } else {
            write_map_hit(out, row, 0, no_hit());
        }
    }
    return status;
}

static void sweep_map_row(map_query *query, uint32_t row, const graze_hits *out)
{
    terrain_hit hit;
    if (take_query_row(query, row) && gz_terrain_sweep(&query->ground.base, &query->actor, &hit))
        write_map_hit(out, row, hit.name.index, hit.at);
    else
        write_map_hit(out, row, 0, no_hit());
}

/* The walk knows only the tile in each cell. `unsettled` ascends, and those rows are done anyway.
 */
static void redo_rays_near_overhang(map_query *query, const ray_job *job, const uint32_t *unsettled,
                                    uint32_t count)
{
    const graze_shapes *rays = job->rays;
    for (uint32_t row = job->first, k = 0; row < job->first + job->count; row++) {
        const vec2 start = {rays->x0[row], rays->y0[row]};
        const vec2 motion = {real_or_zero(rays->dx, row), real_or_zero(rays->dy, row)};
        if (k < count && unsettled[k] == row)
            k++;
        else if (gz_may_meet_overhang(job->map, box_over_motion((box2){start, start}, motion)))
            sweep_map_row(query, row, job->out);
    }
}

static void sweep_rays(map_query *query, const graze_hits *out)
{
    ray_job job = {query->ground.map, query->shapes, out, 0, 0};
    for (; job.first < out->count; job.first += job.count) {
        uint32_t unsettled[BATCH + MAX_LANES];
        job.count = lesser(out->count - job.first, BATCH);
        uint32_t count = gz_ray_traversal[query->backend]->walk(&job, unsettled);
        for (uint32_t k = 0; k < count; k++) sweep_map_row(query, unsettled[k], out);
        if (job.map->overhangs) redo_rays_near_overhang(query, &job, unsettled, count);
    }
}

graze_status graze_tile_map_sweep(const graze_tile_map *map, const graze_shapes *shapes,
                                  const graze_tile_options *options, graze_hits *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_tile_map_sweep(map, shapes, options, out));
    map_query query;
    TRY(check_hits(out));
    TRY(begin_map_query(&query, map, shapes, options));
    graze_status status = count_map_rows(shapes, out);
    /* A point has no corner to reach into a slope, so a ray is the same in both modes. */
    bool platformer = query.actor.platformer;
    if (shapes->kind == GRAZE_POINT && !query.ground.triggers) {
        query.actor.platformer = false;
        sweep_rays(&query, out);
        return status;
    }
    for (uint32_t row = 0; row < out->count; row++) {
        query.actor.platformer = platformer && kind_at(shapes, row) != GRAZE_POINT;
        sweep_map_row(&query, row, out);
    }
    return status;
}
