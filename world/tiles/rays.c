/* The cell walk for rays, for one backend. It compares the very products that the box kernel does,
 * so it agrees with it, and leaves every tie to the general sweep. */
#include "world/tiles/rays.h"

#include "kernels/basic/box.h"
#include "kernels/lanes/box_columns.h"
#include "kernels/shape/batch.h"
#include "world/tiles/map.h"

/* One axis of a walk. */
typedef struct ray_axis {
    num start, speed;
    mask backward;
    ints cell, step;
    ints ahead; /* 1 if the edge that it leaves a cell by is the next cell's */
    num gap;    /* how far that edge is from the start */
} ray_axis;

KERNEL num lanes_edge(const map_axis *axis, ints cell)
{
    return num_add(num_splat(axis->origin),
                   wide_to_num(num_mul(num_from_ints(cell), num_splat(axis->size))));
}

KERNEL void face_next_edge(ray_axis *ray, const map_axis *axis)
{
    ray->gap = num_abs(num_sub(lanes_edge(axis, ints_add(ray->cell, ray->ahead)), ray->start));
}

/* Gives the lanes that start in a cell, and do not run along its edge. */
KERNEL mask begin_ray_axis(ray_axis *ray, const map_axis *axis, num start, num motion)
{
    ray->start = start, ray->speed = num_abs(motion);
    ray->backward = num_lt(motion, num_zero());
    ray->cell = num_cell(start, axis->origin, axis->per_unit, (uint32_t)axis->count - 1);
    ray->step = ints_select(ray->backward, ints_splat(UINT32_MAX), ints_splat(1));
    ray->ahead = ints_select(ray->backward, ints_splat(0), ints_splat(1));
    face_next_edge(ray, axis);
    num low = lanes_edge(axis, ray->cell),
        high = lanes_edge(axis, ints_add(ray->cell, ints_splat(1)));
    mask leaves_low = mask_and(num_eq(low, start), num_gt(ray->speed, num_zero()));
    return mask_and3(mask_or(num_lt(low, start), leaves_low), num_lt(start, high),
                     num_le(ray->speed, num_splat(GRAZE_REAL_MAX)));
}

KERNEL mask is_within_axis(const ray_axis *ray, const map_axis *axis)
{
    return mask_and(ints_lt(ints_splat(UINT32_MAX), ray->cell),
                    ints_lt(ray->cell, ints_splat((uint32_t)axis->count)));
}

KERNEL ints cell_of_rays(const graze_tile_map *map, const ray_axis *x, const ray_axis *y)
{
    return ints_add(ints_mul(y->cell, ints_splat((uint32_t)map->x.count)), x->cell);
}

/* A cell at a time, as a gather would read past the last. */
KERNEL ints traits_in_cells(const graze_tile_map *map, uint32_t cell_size, ints cell, mask wanted)
{
    uint32_t lane[LANES];
    ints_store(lane, ints_select(wanted, cell, ints_splat(0)));
    for (int k = 0; k < LANES; k++) lane[k] = traits_in_cell(map, cell_size, lane[k]);
    return ints_load(lane);
}

KERNEL mask has_trait(ints traits, uint32_t trait)
{
    return mask_not(ints_disjoint(traits, ints_splat(trait)));
}

typedef struct ray_ends {
    mask hit, unsettled, along_x;
    ints cell;
} ray_ends;

/* A lane that has ended stays in its last cell. */
KERNEL ray_ends walk_cells(const graze_tile_map *map, uint32_t cell_size, ray_axis *x, ray_axis *y,
                           mask going)
{
    ray_ends ends = {mask_splat(false), mask_splat(false), mask_splat(false),
                     cell_of_rays(map, x, y)};
    going = mask_and_not(going,
                         has_trait(traits_in_cells(map, cell_size, ends.cell, going), TRAIT_SOLID));
    ends.unsettled = mask_not(going);
    for (;;) {
        going = mask_and(going, mask_or(num_le(x->gap, x->speed), num_le(y->gap, y->speed)));
        if (!mask_any(going)) return ends;
        wide x_time = num_mul(x->gap, y->speed), y_time = num_mul(y->gap, x->speed);
        mask by_x = mask_and(going, wide_lt(x_time, y_time)),
             by_y = mask_and(going, wide_lt(y_time, x_time));
        ends.unsettled = mask_or(ends.unsettled, mask_and_not(going, mask_or(by_x, by_y)));
        ends.along_x = mask_select(going, by_x, ends.along_x);
        x->cell = ints_select(by_x, ints_add(x->cell, x->step), x->cell);
        y->cell = ints_select(by_y, ints_add(y->cell, y->step), y->cell);
        going =
            mask_and3(mask_or(by_x, by_y), is_within_axis(x, &map->x), is_within_axis(y, &map->y));

        ends.cell = cell_of_rays(map, x, y);
        ints traits = traits_in_cells(map, cell_size, ends.cell, going);
        mask solid = mask_and(going, has_trait(traits, TRAIT_SOLID));
        mask plain = mask_and(solid, has_trait(traits, TRAIT_PLAIN));
        ends.hit = mask_or(ends.hit, plain);
        ends.unsettled = mask_or(ends.unsettled, mask_and_not(solid, plain));
        going = mask_and_not(going, solid);
        face_next_edge(x, &map->x);
        face_next_edge(y, &map->y);
    }
}

/* The edge by which it entered its cell. */
KERNEL num entry_edge(const ray_axis *ray, const map_axis *axis)
{
    return lanes_edge(axis, ints_sub(ints_add(ray->cell, ints_splat(1)), ray->ahead));
}

KERNEL shape_hit hit_of_rays(const graze_tile_map *map, const ray_axis *x, const ray_axis *y,
                             vec2 motion, ray_ends ends)
{
    vec2 start = {x->start, y->start}, edge = {entry_edge(x, &map->x), entry_edge(y, &map->y)};
    vec2 gap = vec2_abs(vec2_sub(edge, start));
    shape_hit m = no_hit();
    m.t = unit_ratio(num_select(ends.along_x, gap.x, gap.y),
                     num_select(ends.along_x, x->speed, y->speed));
    m.t = num_min(m.t, unit_one());
    m.normal = axis_normal(ends.along_x, x->backward, y->backward);
    vec2 reached = vec2_add(start, vec2_scale(motion, m.t));
    m.point = vec2_select(ends.along_x, (vec2){edge.x, reached.y}, (vec2){reached.x, edge.y});
    return m;
}

KERNEL void store_hit_column(graze_real *column, uint32_t row, uint32_t left, mask hit, num value)
{
    if (column) num_store_some(column + row, left, num_select(hit, num_clean(value), num_zero()));
}

KERNEL void store_rays(const graze_hits *out, uint32_t row, uint32_t left, ray_ends ends,
                       shape_hit m)
{
    store_hit_column(out->t, row, left, ends.hit, unit_to_num_down(m.t));
    store_hit_column(out->nx, row, left, ends.hit, unit_to_num(m.normal.x));
    store_hit_column(out->ny, row, left, ends.hit, unit_to_num(m.normal.y));
    store_hit_column(out->depth, row, left, ends.hit, num_zero());
    store_hit_column(out->x, row, left, ends.hit, m.point.x);
    store_hit_column(out->y, row, left, ends.hit, m.point.y);
    if (out->a) ints_store_some(out->a + row, left, ints_from(row));
    if (out->b)
        ints_store_some(out->b + row, left, ints_select(ends.hit, ends.cell, ints_splat(0)));
}

KERNEL uint32_t walk_rays_in(const graze_tile_map *given, uint32_t cell_size, const ray_job *job,
                             uint32_t *unsettled)
{
    const graze_tile_map map = *given;
    const graze_shapes *rays = job->rays;
    uint32_t count = 0, outcome[BATCH + MAX_LANES];
    for (uint32_t k = 0; k < job->count; k += LANES) {
        uint32_t row = job->first + k, left = job->count - k;
        vec2 start = vec2_load_some(rays->x0, rays->y0, row, left);
        vec2 motion = {num_load_or_zero(rays->dx, row, left),
                       num_load_or_zero(rays->dy, row, left)};
        ray_axis x, y;
        mask going = mask_and(begin_ray_axis(&x, &map.x, start.x, motion.x),
                              begin_ray_axis(&y, &map.y, start.y, motion.y));
        ray_ends ends = walk_cells(&map, cell_size, &x, &y, going);
        store_rays(job->out, row, left, ends, hit_of_rays(&map, &x, &y, motion, ends));
        ints_store(outcome + k,
                   ints_select(ends.hit, ints_splat(GRAZE_HIT), ints_splat(GRAZE_MISS)));
        mask rest = mask_and(ends.unsettled, mask_first(left));
        ints_store(unsettled + count, ints_compress(rest, ints_from(row)));
        count += mask_count(rest);
    }
    uint8_t *restrict outcomes = job->out->outcome;
    for (uint32_t k = 0, rows = job->count, first = job->first; outcomes && k < rows; k++)
        (outcomes + first)[k] = (uint8_t)outcome[k];
    return count;
}

static uint32_t walk_rays(const ray_job *job, uint32_t *unsettled)
{
    return BY_CELL_SIZE(walk_rays_in, job->map, job, unsettled);
}

const ray_traversal VARIANT(gz_ray_traversal) = {walk_rays};
