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

static void read_character(const crowd_side *self, uint32_t row, crowd_member *member)
{
    const column_side *side = (const column_side *)self;
    const graze_characters *all = side->characters;
    const graze_shapes *shapes = all->shapes;
    const uint32_t shape = shapes->count == 1 ? 0 : row;
    member->start = (vec2){all->x[row], all->y[row]};
    if (shapes->active && !shapes->active[shape]) return;
    member->shape = shape_in_row(shapes, shape);
    member->end = vec2_add(member->start, (vec2){all->dx[row], all->dy[row]});
    member->mass = real_or_zero(side->mass, row);
    member->layer = shapes->layer ? shapes->layer[shape] : UINT32_MAX;
    member->mask = shapes->mask ? shapes->mask[shape] : UINT32_MAX;
    member->drop_through = all->drop_through && all->drop_through[row];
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
    (void)row;
    task(&((const column_side *)self)->walls.base, &defaults, member, fences);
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

static void write_members(const graze_crowd *crowd, const graze_characters *all,
                          const graze_move_columns *out)
{
    for (uint32_t row = 0; row < all->count; row++) {
        const vec2 end = end_of_member(crowd, row),
                   move = vec2_sub(end, (vec2){all->x[row], all->y[row]});
        if (out->x) out->x[row] = num_clean(end.x);
        if (out->y) out->y[row] = num_clean(end.y);
        if (out->dx) out->dx[row] = num_clean(move.x);
        if (out->dy) out->dy[row] = num_clean(move.y);
        if (out->flags) out->flags[row] = crowd->members.flags[row];
    }
}

graze_status graze_separate(graze_crowd *crowd, const graze_scenery *scenery,
                            const graze_characters *characters, const graze_separation *options,
                            const graze_move_columns *out, uint64_t *pairs)
{
    IN_DEFAULT_FLOAT_MODE(graze_separate(crowd, scenery, characters, options, out, pairs));
    static const graze_scenery nothing = {0};
    graze_separation resolved = options ? *options : (graze_separation){0};
    column_side side = {{0, read_character, glance_for_characters, among_scenery},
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
    write_members(crowd, characters, out);
    if (pairs) *pairs = found;
    return found > crowd->pair_capacity ? GRAZE_FULL : GRAZE_OK;
}
