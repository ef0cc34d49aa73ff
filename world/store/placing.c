/* The loops here are plain, and left for the compiler to vectorize. */
#include "world/store/placing.h"

#include "kernels/verbs/bounds.h"
#include "soa/grid/amend.h"
#include "world/store/scratch.h"
#include "world/store/shapes.h"

static void add_columns(graze_real *restrict to, const graze_real *a, const graze_real *b,
                        size_t count)
{
    for (size_t k = 0; k < count; k++) to[k] = num_add(a[k], b[k]);
}

static void subtract_columns(graze_real *restrict to, const graze_real *a, const graze_real *b,
                             size_t count)
{
    for (size_t k = 0; k < count; k++) to[k] = num_sub(a[k], b[k]);
}

static void place_far_ends(graze_real *restrict to, const graze_real *at, const graze_real *local,
                           const uint8_t *kinds, size_t count)
{
    for (size_t k = 0; k < count; k++)
        to[k] = num_add(kind_has(kinds[k], KIND_HAS_END) ? at[k] : 0, local[k]);
}

static void place_first_shapes(body_group *group)
{
    const local_shapes *local = &group->shapes;
    const placed_columns *placed = &group->placed;
    const graze_real *x = placed->swept ? group->last_x : group->x;
    const graze_real *y = placed->swept ? group->last_y : group->y;
    uint32_t rows = group->counts.rows, kind = common_kind(group);
    add_columns(placed->x0, x, local->x0, rows);
    add_columns(placed->y0, y, local->y0, rows);
    if (kind_has(kind, KIND_HAS_END)) {
        add_columns(placed->x1, x, local->x1, rows);
        add_columns(placed->y1, y, local->y1, rows);
    } else if (!kind_has(kind, KIND_IS_BASIC)) {
        place_far_ends(placed->x1, x, local->x1, local->kind, rows);
        place_far_ends(placed->y1, y, local->y1, local->kind, rows);
    }
    if (!placed->swept) return;
    subtract_columns(placed_motions(group).x, group->x, x, rows);
    subtract_columns(placed_motions(group).y, group->y, y, rows);
}

/* A grid is faster without the columns of flags and layers, so see whether they say anything. */
static void mark_first_shapes(body_group *group)
{
    const uint8_t *kinds = group->shapes.kind, *tags = group->shapes.tag;
    const uint8_t *active = group->active, *flags = group->flags;
    uint8_t *restrict present = group->placed.present;
    uint8_t unwanted = group->placed.defaults_only ? SHAPE_NOT_DEFAULT : 0, all_present = 1;
    size_t rows = group->counts.rows;
    for (size_t k = 0; k < rows; k++) {
        uint8_t barred = (uint8_t)((flags[k] & BODY_LEAVING) | (tags[k] & unwanted));
        present[k] = (uint8_t)((kinds[k] != GRAZE_NO_SHAPE) & (active[k] != 0) & (barred == 0));
        all_present &= present[k];
    }
    uint32_t common_bits = UINT32_MAX;
    for (size_t k = 0; k < rows; k++) common_bits &= group->layer[k] & group->mask[k];
    group->placed.has_gaps = !all_present || group->counts.extra_rows;
    group->placed.has_layers = common_bits != UINT32_MAX;
}

static void place_one_shape(body_group *group, uint32_t row)
{
    const placed_columns *placed = &group->placed;
    body_ref body = {group, owner_of(group, row)};
    graze_shape shape = gz_stored_shape(
        group, row, placed->swept ? place_on_way(body, unit_one()) : position_of(body));

    placed->x0[row] = shape.x0, placed->y0[row] = shape.y0;
    if (placed->x1) placed->x1[row] = shape.x1, placed->y1[row] = shape.y1;
    if (!placed->swept) return;
    vec2 way = way_of(body);
    placed_motions(group).x[row] = way.x, placed_motions(group).y[row] = way.y;
}

static void place_extra_shapes(body_group *group)
{
    uint32_t rows = group->counts.rows;
    memset(group->placed.present + rows, 0, group->capacity - rows);
    memcpy(group->placed.layer, group->layer, rows * sizeof *group->layer);
    memcpy(group->placed.mask, group->mask, rows * sizeof *group->mask);
    for (uint32_t row = group->capacity; row < group->capacity + group->counts.extra_rows; row++) {
        const placed_columns *placed = &group->placed;
        body_ref body = {group, group->shapes.owner[row]};
        place_one_shape(group, row);
        placed->present[row] = is_selected(group, row, placed->defaults_only ? 0 : UINT32_MAX) &&
                               body_is_present(body);
        placed->layer[row] = group->layer[body.row], placed->mask[row] = group->mask[body.row];
    }
}

/* A static group has one placement for every use, so that its grid is kept. */
static bool leaves_out_special(const body_group *group, placing wanted)
{
    return wanted.selector == 0 && !group->is_static && group->counts.special_shapes;
}

static bool has_motion(const body_group *group)
{
    size_t bytes = group->counts.rows * sizeof *group->x;
    if (group->scratch_use == SCRATCH_WAYS) return true;
    return !group->is_static && (memcmp(group->x, group->last_x, bytes) != 0 ||
                                 memcmp(group->y, group->last_y, bytes) != 0);
}

static bool is_in_run(const graze_world *world, const body_group *group)
{
    const world_relation *running = world->running;
    return running &&
           (group == first_group(world, running) || group == second_group(world, running));
}

void gz_place_group(graze_world *world, body_group *group, placing wanted)
{
    placed_columns *placed = &group->placed;
    bool keeps_ways = group->scratch_use == SCRATCH_WAYS;
    bool swept = (wanted.swept || keeps_ways) && has_motion(group),
         defaults_only = leaves_out_special(group, wanted);
    if (placed->fresh && placed->swept == swept && placed->defaults_only == defaults_only) return;

    if (is_in_run(world, group)) world->disturbed = true;
    if (swept && !keeps_ways) claim_group_scratch(world, group, SCRATCH_MOTIONS);
    placed->swept = swept, placed->defaults_only = defaults_only;
    placed->fresh = true, placed->gridded = false;
    if (keeps_ways)
        for (uint32_t row = 0; row < group->counts.rows; row++) place_one_shape(group, row);
    else
        place_first_shapes(group);
    mark_first_shapes(group);
    if (group->counts.extra_rows) place_extra_shapes(group);
}

graze_shapes gz_placed_view(const graze_world *world, const body_group *group)
{
    const local_shapes *local = &group->shapes;
    const placed_columns *placed = &group->placed;
    uint32_t extras = group->counts.extra_rows;
    graze_shapes view = graze_capsules(placed->x0, placed->y0, placed->x1, placed->y1,
                                       local->radius, group->counts.rows);
    view.kind = common_kind(group);
    view.kinds = local->kind;
    view.cosine = local->cosine, view.sine = local->sine;
    view.asset = local->asset, view.assets = world->assets;
    if (extras) view.count = group->capacity + extras;
    if (group->counts.kinds == 0) view.count = 0;
    if (placed->swept) view.dx = placed_motions(group).x, view.dy = placed_motions(group).y;
    if (placed->has_gaps) view.active = placed->present;
    if (placed->has_layers) {
        view.layer = extras ? placed->layer : group->layer;
        view.mask = extras ? placed->mask : group->mask;
    }
    return view;
}

bool gz_grid_group(graze_world *world, body_group *group, placing wanted)
{
    gz_place_group(world, group, wanted);
    if (group->placed.gridded) return false;
    graze_shapes view = gz_placed_view(world, group);
    graze_options building = grid_options(world);
    building.swept = group->placed.swept;
    group->placed.gridded = graze_grid_build(group->grid, &view, &building) == GRAZE_OK;
    group->covers = COVERS_PLACES | (wanted.swept ? AMENDS_WAYS : 0) |
                    (building.swept || !has_motion(group) ? COVERS_WAYS : 0) |
                    (group->placed.defaults_only ? 0 : COVERS_SPECIAL);
    return true;
}

typedef struct group_in_world {
    const graze_world *world;
    body_group *group;
} group_in_world;

static box2 bounds_on_way(const void *context, uint32_t shape)
{
    const group_in_world *home = context;
    body_ref body = {home->group, owner_of(home->group, shape)};
    placed_shape placed;
    gz_place_body_shape(&placed, home->world, body.group, shape, position_of(body),
                        body.group->covers & AMENDS_WAYS ? vec2_neg(way_of(body)) : vec2_zero());
    return gz_padded_bounds(&placed, true);
}

void gz_cover_group(graze_world *world, body_group *group, placing wanted)
{
    uint32_t needed =
        COVERS_PLACES | (wanted.swept ? COVERS_WAYS : 0U) | (wanted.selector ? COVERS_SPECIAL : 0U);
    if (!(needed & ~(uint32_t)group->covers)) {
        bool widens = wanted.swept && !(group->covers & AMENDS_WAYS) && group->grid->amended;
        if (widens) group->covers |= AMENDS_WAYS;
        if (widens || group->grid->pending)
            gz_amend_grid(group->grid, widens, bounds_on_way, &(group_in_world){world, group});
        return;
    }
    /* It goes on covering what it did, so that two uses cannot take turns to rebuild it. */
    needed |= group->covers;
    group->placed.gridded = false;
    gz_grid_group(world, group,
                  (placing){needed & COVERS_SPECIAL ? UINT32_MAX : 0, needed & COVERS_WAYS});
}

void gz_mark_lent_groups(graze_world *world)
{
    for (body_group *group = world->groups; group < world->groups + world->group_count; group++)
        if (group->is_lent && !group->is_static) mark_group(group), world->disturbed = true;
}
