/* Separation of plain columns, in a caller's scenery. */
#include "world/crowd/separate.h"
#include "world/mover/mover.h"
#include "world/mover/scenery.h"

typedef struct column_side {
    crowd_side base;
    const graze_characters *characters;
    const graze_real *mass;
    scenery_terrain walls;
    uint8_t backend;
} column_side;

static void load_characters(const crowd_side *self, uint32_t first, member_batch *batch)
{
    static const graze_real no_mass = 0;
    const column_side *side = (const column_side *)self;
    const graze_characters *all = side->characters;
    const graze_shapes *shapes = all->shapes;
    load_member_shapes(batch, shapes, first);
    fill_words(batch->mass, batch->count, side->mass, first, false, &no_mass);
    const graze_real *x = all->x + first, *y = all->y + first, *dx = all->dx + first,
                     *dy = all->dy + first;
    for (size_t k = 0, count = batch->count; k < count; k++) {
        batch->start_x[k] = x[k], batch->start_y[k] = y[k];
        batch->end_x[k] = num_add(x[k], dx[k]), batch->end_y[k] = num_add(y[k], dy[k]);
    }
    for (uint32_t k = 0; shapes->active && k < batch->count; k++)
        if (!shapes->active[shapes->count == 1 ? 0 : first + k]) batch->kind[k] = GRAZE_NO_SHAPE;
}

static void glance_for_characters(const crowd_side *self, clearing_batch *batch)
{
    const column_side *side = (const column_side *)self;
    gz_glance_at_scenery(batch, side->walls.first, side->backend);
}

static void among_scenery(const crowd_side *self, uint32_t row, wall_task *task,
                          crowd_member *member, member_fences *fences)
{
    static const graze_move_options defaults = {0};
    const column_side *side = (const column_side *)self;
    member->drop_through = side->characters->drop_through && side->characters->drop_through[row];
    task(&side->walls.base, &defaults, member, fences);
}

static graze_status check_separation(const graze_separation *options, uint32_t count)
{
    if (options->reserved_flag || !RESERVED_IS_ZERO(options) ||
        !softness_is_valid(options->softness) ||
        !(options->push_limit >= 0 && options->push_limit <= GRAZE_RANGE))
        return GRAZE_BAD_VALUE;
    for (uint32_t row = 0; options->mass && row < count; row++)
        if (!real_is_amount(options->mass[row])) return GRAZE_BAD_VALUE;
    return check_options(&(graze_options){.backend = options->backend});
}

static void write_moves(graze_real *moves, const graze_real *ends, const graze_real *starts,
                        size_t count)
{
    for (size_t row = 0; moves && row < count; row++)
        moves[row] = num_clean(num_sub(ends[row], starts[row]));
}

static void write_members(const crowd_columns *members, const graze_characters *all,
                          const graze_move_columns *out)
{
    const size_t count = all->count;
    write_moves(out->dx, members->x, all->x, count),
        write_moves(out->dy, members->y, all->y, count);
    if (out->x) memcpy(out->x, members->x, count * sizeof *out->x);
    if (out->y) memcpy(out->y, members->y, count * sizeof *out->y);
    if (out->flags) memcpy(out->flags, members->flags, count * sizeof *out->flags);
}

graze_status graze_separate(graze_crowd *crowd, const graze_scenery *scenery,
                            const graze_characters *characters, const graze_separation *options,
                            const graze_move_columns *out, uint64_t *pairs)
{
    IN_DEFAULT_FLOAT_MODE(graze_separate(crowd, scenery, characters, options, out, pairs));
    static const graze_scenery nothing = {0};
    graze_separation resolved = options ? *options : (graze_separation){0};
    column_side side = {{0, load_characters, glance_for_characters, among_scenery},
                        characters,
                        .mass = resolved.mass};
    if (!crowd) return GRAZE_NULL_POINTER;
    TRY(gz_take_scenery(&side.walls, scenery ? scenery : &nothing));
    TRY(gz_check_characters(characters));
    TRY(check_separation(&resolved, characters->count));
    TRY(gz_check_move_columns(out));
    if (out->ground_nx || out->ground_ny || out->ground_dx || out->ground_dy || out->whole)
        return GRAZE_BAD_VALUE;
    if (characters->count > crowd->capacity) return GRAZE_NO_ROOM;

    if (!resolved.backend) resolved.backend = best_backend();
    side.base.count = characters->count, side.backend = resolved.backend;
    const uint64_t found = gz_separate(crowd, &side.base, NULL, &resolved);
    write_members(&crowd->members, characters, out);
    if (pairs) *pairs = found;
    return found > crowd->pair_capacity ? GRAZE_FULL : GRAZE_OK;
}
