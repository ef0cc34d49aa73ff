/* The calls that take a world forward. */
#include "world/events/events.h"
#include "world/events/removal.h"
#include "world/step/riding.h"
#include "world/step/run.h"

static void advance_column(graze_real *restrict position, const graze_real *velocity,
                           const uint8_t *active, size_t count, graze_real dt)
{
    for (size_t k = 0; k < count; k++) {
        num travel = num_times(velocity[k], dt);
        position[k] = num_add(position[k], active[k] ? travel : 0);
    }
}

graze_status graze_world_advance(graze_world *world, graze_real dt)
{
    IN_DEFAULT_FLOAT_MODE(graze_world_advance(world, dt));
    if (!world) return GRAZE_NULL_POINTER;
    if (!real_is_finite(dt)) return GRAZE_BAD_VALUE;
    for (uint32_t k = 0; k < world->group_count; k++) {
        body_group *group = &world->groups[k];
        if (group->is_static) continue;
        advance_column(group->x, group->vx, group->active, group->counts.rows, dt);
        advance_column(group->y, group->vy, group->active, group->counts.rows, dt);
        mark_moved(world, group);
    }
    return GRAZE_OK;
}

static graze_status resolve_step_options(const graze_options *options, graze_options *resolved)
{
    IN_DEFAULT_FLOAT_MODE(resolve_step_options(options, resolved));
    return gz_resolve_options(options, resolved);
}

static graze_status begin_runs(graze_world *world, const graze_options *options)
{
    graze_options resolved;
    if (world->busy) return GRAZE_IN_CALLBACK;
    TRY(resolve_step_options(options, &resolved));
    world->backend = resolved.backend, world->cell_size = resolved.cell_size;
    begin_callbacks(world);
    gz_drop_taken_events(world);
    /* The game may have written to their columns. */
    for (uint32_t k = 0; k < world->group_count; k++)
        if (!world->groups[k].is_static) mark_changed(&world->groups[k]);
    return GRAZE_OK;
}

typedef struct run_totals {
    graze_needs needs;
    run_needs unmet;
    bool overflowed;
} run_totals;

static void run_and_total(graze_world *world, world_relation *relation, run_totals *totals)
{
    if (!gz_run_relation(world, relation, &totals->unmet)) totals->overflowed = true;
    if (relation->needs.pairs > totals->needs.pairs) totals->needs.pairs = relation->needs.pairs;
    if (relation->needs.events > totals->needs.events)
        totals->needs.events = relation->needs.events;
}

static graze_status end_runs(graze_world *world, const run_totals *totals, graze_needs *needs)
{
    end_callbacks(world);
    gz_finish_removals(world);
    if (needs) *needs = totals->needs;
    return totals->overflowed ? GRAZE_FULL : GRAZE_OK;
}

static void clear_flags_of_step(uint8_t *flags, size_t count)
{
    for (size_t k = 0; k < count; k++) flags[k] &= (uint8_t) ~(BODY_LANDED | BODY_CARRIED);
}

static void remember_positions(graze_world *world)
{
    for (uint32_t k = 0; k < world->group_count; k++) {
        body_group *group = &world->groups[k];
        if (group->is_static) continue;
        memcpy(group->last_x, group->x, group->counts.rows * sizeof *group->x);
        memcpy(group->last_y, group->y, group->counts.rows * sizeof *group->y);
        clear_flags_of_step(group->flags, group->counts.rows);
        if (group->placed.swept) mark_changed(group);
    }
}

graze_status graze_world_step(graze_world *world, const graze_options *options, graze_needs *needs)
{
    if (!world) return GRAZE_NULL_POINTER;
    TRY(begin_runs(world, options));
    gz_carry_riders(world);
    run_totals totals = {0};
    for (uint32_t k = 0; k < world->relation_count; k++) {
        world_relation *relation = &world->relations[k];
        if (relation->state.enabled && !relation->ending) run_and_total(world, relation, &totals);
    }
    gz_review_ground(world);
    remember_positions(world);
    return end_runs(world, &totals, needs);
}

graze_status graze_relationship_run(graze_world *world, uint32_t relationship,
                                    const graze_options *options, graze_needs *needs)
{
    world_relation *relation;
    TRY(gz_find_relation(world, relationship, &relation));
    TRY(begin_runs(world, options));
    run_totals totals = {0};
    run_and_total(world, relation, &totals);
    return end_runs(world, &totals, needs);
}
