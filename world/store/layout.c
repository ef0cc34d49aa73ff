/* Where a world's parts lie in its memory. */
#include "kernels/shape/views.h"
#include "soa/arena.h"
#include "soa/grid/amend.h"
#include "world/store/turns.h"

/* Up to this many pairs are sorted without room to spare. */
enum { PAIRS_SORTED_IN_PLACE = 256 };

_Static_assert(sizeof(graze_world) + 3 * (size_t)STRUCT_ALIGNMENT <= GRAZE_WORLD_SIZE(0, 0, 0),
               "world");
_Static_assert(sizeof(world_relation) <= GRAZE_WORLD_SIZE(1, 0, 0) - GRAZE_WORLD_SIZE(0, 0, 0),
               "relationship");
_Static_assert(sizeof(graze_event) <= GRAZE_WORLD_SIZE(0, 0, 1) - GRAZE_WORLD_SIZE(0, 0, 0),
               "event");
_Static_assert(sizeof(body_group) + 2 * (size_t)STRUCT_ALIGNMENT + GRAZE_CELLS_SIZE(0) <=
                   GRAZE_GROUP_SIZE(0, 0, 0),
               "group");
_Static_assert(sizeof(turn_table) <= GRAZE_TURNS_SIZE(0, 0) &&
                   sizeof(body_turn) <= GRAZE_TURNS_SIZE(1, 0) - GRAZE_TURNS_SIZE(0, 1),
               "turns");

static graze_status check_group_desc(const graze_group_desc *desc)
{
    if (!RESERVED_FLAGS_ARE_ZERO(desc) || !RESERVED_IS_ZERO(desc)) return GRAZE_BAD_VALUE;
    if (desc->kind) TRY(check_kind(desc->kind));
    if (desc->solid_grid && (desc->kind != GRAZE_BOX || desc->extra_shapes)) return GRAZE_BAD_VALUE;
    if (desc->turns && !BUILDS_CONVEX) return GRAZE_UNSUPPORTED;
    if (desc->turns && desc->kind == GRAZE_BOX) return GRAZE_BAD_VALUE;
    bool fits = (uint64_t)desc->bodies + desc->extra_shapes <= GRAZE_MAX_CAPACITY;
    return fits ? GRAZE_OK : GRAZE_TOO_LARGE;
}

/* An upper bound that cannot wrap, as the macros can where size_t has 32 bits. */
static bool size_may_wrap(const graze_world_desc *desc)
{
    uint64_t bound = 24 * (uint64_t)desc->pairs + sizeof(graze_event) * (uint64_t)desc->events +
                     GRAZE_WORLD_SIZE(desc->relationships, 0, 0);
    for (uint32_t k = 0; k < desc->group_count; k++)
        bound += (desc->groups[k].turns ? 340U : 260U) *
                 ((uint64_t)desc->groups[k].bodies + desc->groups[k].extra_shapes + 64);
    return bound != (size_t)bound;
}

graze_status gz_measure_world(const graze_world_desc *desc, size_t *size)
{
    if (!desc || (desc->group_count && !desc->groups)) return GRAZE_NULL_POINTER;
    if (!RESERVED_IS_ZERO(desc) || desc->up > GRAZE_MINUS_Y ||
        !(desc->floor_cosine >= 0 && desc->floor_cosine <= GRAZE_REAL(1)))
        return GRAZE_BAD_VALUE;
    if (desc->group_count > GRAZE_MAX_GROUPS || desc->relationships > GRAZE_MAX_RELATIONSHIPS ||
        desc->pairs > GRAZE_MAX_WORLD_PAIRS || desc->events > GRAZE_MAX_WORLD_PAIRS ||
        size_may_wrap(desc))
        return GRAZE_TOO_LARGE;
    TRY(gz_check_shapes(&(graze_shapes){.kind = GRAZE_BOX, .assets = desc->assets}));

    size_t total = GRAZE_WORLD_SIZE(desc->relationships, desc->pairs, desc->events);
    for (uint32_t k = 0; k < desc->group_count; k++) {
        const graze_group_desc *group = &desc->groups[k];
        TRY(check_group_desc(group));
        total += GRAZE_GROUP_SIZE(group->bodies, group->extra_shapes, group->kind);
        if (group->turns) total += GRAZE_TURNS_SIZE(group->bodies, group->extra_shapes);
        if (group->has_mass) total += GRAZE_MASSES_SIZE(group->bodies);
    }
    *size = total;
    return GRAZE_OK;
}

size_t graze_world_size(const graze_world_desc *desc)
{
    IN_DEFAULT_FLOAT_MODE_AS(size_t, graze_world_size(desc));
    size_t size;
    return gz_measure_world(desc, &size) == GRAZE_OK ? size : 0;
}

/* Columns follow each other without padding, so that a saved block fits any world. */
static void *take_words(unsigned char **next, size_t count, bool needed)
{
    return needed ? arena_take(next, 4 * count, 4) : NULL;
}

static void lay_out_bodies(body_group *group, unsigned char **next)
{
    size_t count = group->capacity;
    group->user = arena_take(next, 8 * count, STRUCT_ALIGNMENT);
    group->ground = arena_take(next, 8 * count, STRUCT_ALIGNMENT);
    graze_real **reals[] = {&group->x,      &group->y,  &group->last_x,
                            &group->last_y, &group->vx, &group->vy};
    for (size_t k = 0; k < sizeof reals / sizeof *reals; k++)
        *reals[k] = take_words(next, count, true);
    uint32_t **words[] = {&group->layer, &group->mask, &group->generation, &group->link};
    for (size_t k = 0; k < sizeof words / sizeof *words; k++)
        *words[k] = take_words(next, count, true);
    take_words(next, count, group->has_mass);
}

static void lay_out_shapes(body_group *group, unsigned char **next)
{
    local_shapes *shapes = &group->shapes;
    size_t count = group->capacity + group->extra_capacity;
    bool any = !kind_has(group->kind, KIND_IS_BASIC);
    bool sized = any || group->kind == GRAZE_BOX, several = group->extra_capacity != 0;
    shapes->x0 = take_words(next, count, true), shapes->y0 = take_words(next, count, true);
    shapes->x1 = take_words(next, count, sized), shapes->y1 = take_words(next, count, sized);
    shapes->radius = take_words(next, count, any || group->kind == GRAZE_CIRCLE);
    shapes->cosine = take_words(next, count, any), shapes->sine = take_words(next, count, any);
    shapes->asset = take_words(next, count, any);
    shapes->next = take_words(next, count, several);
    shapes->owner = take_words(next, count, several);

    group->active = arena_take(next, group->capacity, 1);
    group->drop_through = arena_take(next, group->capacity, 1);
    group->flags = arena_take(next, group->capacity, 1);
    shapes->kind = arena_take(next, count, 1);
    shapes->tag = arena_take(next, count, 1);
}

static void lay_out_scratch(body_group *group, unsigned char **next)
{
    placed_columns *placed = &group->placed;
    uint32_t count = group->capacity + group->extra_capacity;
    bool sized = group->shapes.x1 != NULL, several = group->extra_capacity != 0;
    placed->present = arena_take(next, count, 1);
    placed->x0 = take_words(next, count, true), placed->y0 = take_words(next, count, true);
    placed->x1 = take_words(next, count, sized), placed->y1 = take_words(next, count, sized);
    group->scratch[0] = take_words(next, count, true),
    group->scratch[1] = take_words(next, count, true);
    placed->layer = take_words(next, count, several);
    placed->mask = take_words(next, count, several);
    group->actor_shapes =
        take_words(next, GRAZE_MAX_SHAPE_SLOTS * sizeof(graze_shape) / 4, several);
}

static void lay_out_group(body_group *group, const graze_group_desc *desc, unsigned char **next)
{
    *group = (body_group){.counts = {.free_row = NO_ROW, .free_extra = NO_ROW},
                          .capacity = desc->bodies,
                          .extra_capacity = desc->extra_shapes,
                          .kind = desc->kind,
                          .is_static = desc->is_static,
                          .solid_grid = desc->solid_grid,
                          .has_mass = desc->has_mass};
    lay_out_bodies(group, next);
    group->turns =
        take_words(next, GRAZE_TURNS_SIZE(desc->bodies, desc->extra_shapes) / 4, desc->turns);
    lay_out_shapes(group, next);
    group->saved_bytes = (uint32_t)(*next - (unsigned char *)group->user);
    lay_out_scratch(group, next);
    memset(group->user, 0, (size_t)(*next - (unsigned char *)group->user));
    uint32_t shapes = desc->bodies + desc->extra_shapes;
    group->grid = gz_grid_place(arena_take(next, GRAZE_CELLS_SIZE(shapes), 1), shapes);
    gz_allow_amendments(group->grid);
}

graze_status graze_world_init(void *memory, size_t size, const graze_world_desc *desc,
                              graze_world **world)
{
    IN_DEFAULT_FLOAT_MODE(graze_world_init(memory, size, desc, world));
    size_t needed;
    TRY(gz_measure_world(desc, &needed));
    TRY(check_memory(memory, size, needed, world));

    unsigned char *next = memory;
    graze_world *made = arena_take(&next, sizeof *made, STRUCT_ALIGNMENT);
    *made =
        (graze_world){.assets = desc->assets,
                      .group_count = desc->group_count,
                      .relation_capacity = desc->relationships,
                      .up = desc->up,
                      .floor_cosine = desc->floor_cosine > 0 ? desc->floor_cosine : GRAZE_REAL(0.7),
                      .pair_capacity = desc->pairs,
                      .event_capacity = desc->events,
                      .first_leaving = NO_ROW};
    made->groups = arena_take(&next, desc->group_count * sizeof(body_group), STRUCT_ALIGNMENT);
    made->relations =
        arena_take(&next, desc->relationships * sizeof(world_relation), STRUCT_ALIGNMENT);
    made->events = arena_take(&next, desc->events * sizeof(graze_event), STRUCT_ALIGNMENT);
    made->history = arena_take(&next, desc->pairs * sizeof(uint64_t), STRUCT_ALIGNMENT);
    made->scratch_rows = desc->pairs <= PAIRS_SORTED_IN_PLACE ? desc->pairs : 2 * desc->pairs;
    made->scratch[0] = take_words(&next, made->scratch_rows, true);
    made->scratch[1] = take_words(&next, made->scratch_rows, true);
    for (uint32_t k = 0; k < desc->group_count; k++) {
        lay_out_group(&made->groups[k], &desc->groups[k], &next);
        made->groups[k].id = (uint8_t)k;
    }
    *world = made;
    return GRAZE_OK;
}

graze_status graze_world_set_jobs(graze_world *world, const graze_jobs *jobs)
{
    graze_jobs checked;
    if (!world) return GRAZE_NULL_POINTER;
    if (world->busy) return GRAZE_IN_CALLBACK;
    TRY(gz_keep_jobs(&checked, jobs));
    for (uint32_t k = 0; k < world->group_count; k++) world->groups[k].grid->jobs = checked;
    return GRAZE_OK;
}
