/* The calls that take a world forward. */
#include "world/events/events.h"
#include "world/events/removal.h"
#include "world/step/riding.h"
#include "world/step/run.h"
#include "world/step/separation.h"
#include "world/step/swept.h"
#include "world/store/placing.h"
#include "world/store/turns.h"

/* Says whether any moved. */
static bool advance_column(graze_real *restrict position, const graze_real *velocity,
                           const uint8_t *active, size_t count, graze_real dt)
{
    uint32_t moved = 0;
    for (size_t k = 0; k < count; k++) {
        num travel = num_times(velocity[k], dt);
        position[k] = num_add(position[k], active[k] ? travel : 0);
        moved |= travel != 0;
    }
    return moved;
}

graze_status graze_world_advance(graze_world *world, graze_real dt)
{
    IN_DEFAULT_FLOAT_MODE(graze_world_advance(world, dt));
    if (!world) return GRAZE_NULL_POINTER;
    if (!real_is_finite(dt)) return GRAZE_BAD_VALUE;
    for (uint32_t k = 0; k < world->group_count; k++) {
        body_group *group = &world->groups[k];
        if (group->is_static) continue;
        bool moved = advance_column(group->x, group->vx, group->active, group->counts.rows, dt);
        moved |= advance_column(group->y, group->vy, group->active, group->counts.rows, dt);
        if (moved || group->is_lent) mark_group(group), world->disturbed = true;
        if (group_turns(group) && world->turning) world->turning->spin_bodies(world, group, dt);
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
    gz_mark_lent_groups(world);
    return GRAZE_OK;
}

static graze_status end_runs(graze_world *world, const run_totals *totals, graze_needs *needs)
{
    end_callbacks(world);
    gz_finish_removals(world);
    if (needs) *needs = totals->needs;
    return totals->overflowed ? GRAZE_FULL : GRAZE_OK;
}

/* It may take the relations up to `end` with it. */
static void run_relation(graze_world *world, world_relation *relation, world_relation *end,
                         run_totals *totals)
{
    if (separates(&relation->desc))
        world->crowds->run(world, relation, totals);
    else if (deflects_bodies(relation))
        gz_run_system(world, relation, end, totals);
    else
        gz_run_relation(world, relation, totals);
}

KERNEL void run_all_relations(graze_world *world, run_totals *totals)
{
    world_relation *end = world->relations + world->relation_count;
    const world_relation *separation = NULL; /* the latest to have run, if it was one */
    for (world_relation *relation = world->relations; relation < end;
         relation->member = 0, relation++) {
        if (!is_live(relation) || relation->member) continue;
        if (separation && world->crowds->has_kept(world, separation, relation)) continue;
        run_relation(world, relation, end, totals);
        separation = separates(&relation->desc) ? relation : NULL;
    }
}

static void clear_flags_of_step(uint8_t *flags, size_t count)
{
    for (size_t k = 0; k < count; k++) {
        uint8_t over = flags[k] & BODY_SQUEEZED ? BODY_SQUEEZED : BODY_CRUSHED;
        flags[k] &= (uint8_t) ~(BODY_LANDED | BODY_CARRIED | over);
    }
}

static void remember_turns(body_group *group)
{
    for (uint32_t row = 0; row < group->counts.rows; row++) settle_turn(&group->turns->body[row]);
    group->turns->stray = 0;
}

static void remember_positions(graze_world *world)
{
    for (uint32_t k = 0; k < world->group_count; k++) {
        body_group *group = &world->groups[k];
        if (group->is_static) continue;
        memcpy(group->last_x, group->x, group->counts.rows * sizeof *group->x);
        memcpy(group->last_y, group->y, group->counts.rows * sizeof *group->y);
        if (group_turns(group)) remember_turns(group);
        clear_flags_of_step(group->flags, group->counts.rows);
        if (group->placed.swept) group->placed.fresh = false;
        if (group->covers) group->covers |= COVERS_WAYS;
    }
    gz_mark_lent_groups(world);
}

graze_status graze_world_step(graze_world *world, const graze_options *options, graze_needs *needs)
{
    if (!world) return GRAZE_NULL_POINTER;
    TRY(begin_runs(world, options));
    gz_carry_riders(world);
    run_totals totals = {0};
    run_all_relations(world, &totals);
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
    run_relation(world, relation, relation + 1, &totals);
    relation->member = 0;
    return end_runs(world, &totals, needs);
}
