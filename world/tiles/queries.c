/* Batches of shapes against a map. */
#include "kernels/driver.h"
#include "kernels/views.h"
#include "world/tiles/cells.h"
#include "world/tiles/rays.h"

BACKEND_TABLES(ray_walker, gz_ray_walker);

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
    uint32_t reserved =
        options->reserved_flags[0] | options->reserved_flags[1] | options->reserved_flags[2];
    for (size_t k = 0; k < sizeof options->reserved / sizeof *options->reserved; k++)
        reserved |= options->reserved[k];
    return reserved == 0 && options->slopes <= GRAZE_SLOPES_PLATFORMER &&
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
                                   .y_down = options->up == GRAZE_MINUS_Y};
    query->shapes = shapes;
    query->backend = resolved.backend;
    return GRAZE_OK;
}

/* False for a shape whose motion makes it bad. */
static bool take_query_row(map_query *query, uint32_t row)
{
    query->row = row;
    query->shape = gz_shape_in_row(query->shapes, row);
    query->actor.motion = (vec2){query->shape.dx, query->shape.dy};
    return vec2_is_number(query->actor.motion);
}

static void append_cell(graze_pairs *out, uint32_t row, uint32_t cell)
{
    out->total++;
    if (out->count == out->capacity) return;
    if (out->a) out->a[out->count] = row;
    if (out->b) out->b[out->count] = cell;
    out->count++;
}

typedef struct cell_list {
    graze_pairs *out;
    uint32_t row, last_cell;
} cell_list;

/* The pieces of one cell come together. */
static void list_cell(void *context, const terrain_piece *piece)
{
    cell_list *list = context;
    if (piece->index != list->last_cell) append_cell(list->out, list->row, piece->index);
    list->last_cell = piece->index;
}

graze_status graze_tile_map_query(const graze_tile_map *map, const graze_shapes *shapes,
                                  const graze_tile_options *options, graze_pairs *out)
{
    map_query query;
    if (!out) return GRAZE_NULL_POINTER;
    TRY(begin_map_query(&query, map, shapes, options));
    out->count = 0, out->total = 0;
    for (uint32_t row = 0; row < shapes->count; row++) {
        cell_list list = {out, row, UINT32_MAX};
        if (take_query_row(&query, row))
            gz_terrain_overlap(&query.ground.base, &query.actor, list_cell, &list);
    }
    return out->total > out->count ? GRAZE_FULL : GRAZE_OK;
}

typedef struct pick_search {
    terrain_search search;
    cell_list list;
    uint32_t cell;
} pick_search;

static void pick_piece(terrain_search *search, const terrain_piece *piece)
{
    pick_search *pick = (pick_search *)search;
    posed tile = {piece->shape, piece->assets, box2_empty()};
    graze_shape point = {
        .kind = GRAZE_POINT, .x0 = search->region.min.x, .y0 = search->region.min.y};
    if (piece->index == pick->cell &&
        gz_posed_test(VERB_CONTAINS, &tile, vec2_zero(), &point, NULL, false).hit)
        list_cell(&pick->list, piece);
}

graze_status graze_tile_map_pick(const graze_tile_map *map, const graze_shapes *points,
                                 const graze_tile_options *options, graze_pairs *out)
{
    map_query query;
    if (!out) return GRAZE_NULL_POINTER;
    TRY(begin_map_query(&query, map, points, options));
    if (points->kind != GRAZE_POINT) return GRAZE_WRONG_KIND;
    query.actor.platformer = false;
    out->count = 0, out->total = 0;
    for (uint32_t k = 0; k < points->count; k++) {
        vec2 point = {points->x0[k], points->y0[k]};
        int32_t column, row;
        if (graze_tile_map_locate(map, point.x, point.y, &column, &row) != GRAZE_OK) continue;
        pick_search pick = {{.region = {point, point}, .actor = &query.actor, .visit = pick_piece},
                            {out, k, UINT32_MAX},
                            map_index(map, column, row)};
        query.ground.base.list(&query.ground.base, &pick.search);
    }
    return out->total > out->count ? GRAZE_FULL : GRAZE_OK;
}

static void write_map_hit(const graze_hits *out, uint32_t row, const terrain_hit *hit,
                          uint8_t outcome)
{
    graze_real *const columns[HIT_COLUMNS] = {out->t, out->nx, out->ny, out->depth, out->x, out->y};
    const graze_real values[HIT_COLUMNS] = {unit_to_num_down(hit->t),
                                            unit_to_num(hit->normal.x),
                                            unit_to_num(hit->normal.y),
                                            hit->depth,
                                            hit->point.x,
                                            hit->point.y};
    for (int k = 0; k < HIT_COLUMNS; k++)
        if (columns[k]) columns[k][row] = num_clean(values[k]);
    if (out->a) out->a[row] = row;
    if (out->b) out->b[row] = hit->piece.index;
    if (out->outcome) out->outcome[row] = outcome;
}

static const terrain_hit no_map_hit = {.t = 0};

static graze_status count_map_rows(const graze_shapes *shapes, graze_hits *out)
{
    out->count = lesser(shapes->count, out->capacity);
    out->total = shapes->count;
    return out->total > out->count ? GRAZE_FULL : GRAZE_OK;
}

graze_status graze_tile_map_contact(const graze_tile_map *map, const graze_shapes *shapes,
                                    const graze_tile_options *options, graze_hits *out)
{
    map_query query;
    TRY(gz_check_hits(out));
    TRY(begin_map_query(&query, map, shapes, options));
    graze_status status = count_map_rows(shapes, out);
    for (uint32_t row = 0; row < out->count; row++) {
        terrain_push push;
        if (take_query_row(&query, row) &&
            gz_terrain_push(&query.ground.base, &query.actor, &push)) {
            push.deepest.normal = push.direction, push.deepest.depth = push.depth;
            write_map_hit(out, row, &push.deepest, GRAZE_HIT);
        } else {
            write_map_hit(out, row, &no_map_hit, GRAZE_MISS);
        }
    }
    return status;
}

static void sweep_map_row(map_query *query, uint32_t row, const graze_hits *out)
{
    terrain_hit hit;
    if (take_query_row(query, row) && gz_terrain_sweep(&query->ground.base, &query->actor, &hit))
        write_map_hit(out, row, &hit, hit.started_inside ? GRAZE_STARTED_INSIDE : GRAZE_HIT);
    else
        write_map_hit(out, row, &no_map_hit, GRAZE_MISS);
}

static void sweep_rays(map_query *query, const graze_hits *out)
{
    ray_job job = {query->ground.map, query->shapes, out, 0, 0};
    for (; job.first < out->count; job.first += job.count) {
        uint32_t unsettled[BATCH + MAX_LANES];
        job.count = lesser(out->count - job.first, BATCH);
        uint32_t count = gz_ray_walker[query->backend]->walk(&job, unsettled);
        for (uint32_t k = 0; k < count; k++) sweep_map_row(query, unsettled[k], out);
    }
}

graze_status graze_tile_map_sweep(const graze_tile_map *map, const graze_shapes *shapes,
                                  const graze_tile_options *options, graze_hits *out)
{
    map_query query;
    TRY(gz_check_hits(out));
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
