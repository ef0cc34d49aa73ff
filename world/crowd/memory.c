/* Where a crowd's columns lie in its memory. */
#include "soa/arena.h"
#include "world/crowd/crowd.h"

/* Columns are padded to whole vectors, and each may lose one more to alignment. */
enum { PADDING = 2 * MAX_LANES, MEMBER_WORDS = 11 + QUAD + SUMS + 4, PAIR_WORDS = 6 };

_Static_assert(sizeof(graze_crowd) + 2 * (size_t)STRUCT_ALIGNMENT +
                       PADDING * (4 * (MEMBER_WORDS + PAIR_WORDS) + sizeof(member_fences) + 1) +
                       GRAZE_CELLS_SIZE(0) <=
                   GRAZE_CROWD_SIZE(0, 0),
               "crowd");
_Static_assert(4 * (size_t)MEMBER_WORDS + sizeof(member_fences) + 1 + GRAZE_CELLS_SIZE(1) -
                       GRAZE_CELLS_SIZE(0) <=
                   GRAZE_CROWD_SIZE(1, 0) - GRAZE_CROWD_SIZE(0, 0),
               "member");

size_t graze_crowd_size(uint32_t members, uint32_t pairs)
{
    const uint64_t bound = 512 * (uint64_t)members + 24 * (uint64_t)pairs + 0x10000;
    if (members > GRAZE_MAX_CAPACITY || pairs > 8 * GRAZE_MAX_CAPACITY || bound != (size_t)bound)
        return 0;
    return GRAZE_CROWD_SIZE(members, pairs);
}

static void lay_out_members(crowd_columns *members, size_t rows, unsigned char **next)
{
    graze_real **reals[] = {&members->x0,     &members->y0,         &members->x1,    &members->y1,
                            &members->radius, &members->margin,     &members->x,     &members->y,
                            &members->mass,   &members->push_limit, &members->leeway};
    for (size_t k = 0; k < sizeof reals / sizeof *reals; k++) *reals[k] = arena_column(next, rows);
    members->moves = arena_column(next, QUAD * rows),
    members->sums = arena_column(next, SUMS * rows);
    uint32_t **words[] = {&members->layer, &members->mask, &members->flags, &members->fenced};
    for (size_t k = 0; k < sizeof words / sizeof *words; k++) *words[k] = arena_column(next, rows);
    members->fences = arena_take(next, rows * sizeof(member_fences), 4);
    members->kind = arena_take(next, rows, 1);
}

static void lay_out_contacts(crowd_contacts *contacts, size_t rows, unsigned char **next)
{
    contacts->a = arena_column(next, rows), contacts->b = arena_column(next, rows);
    contacts->nx = arena_column(next, rows), contacts->ny = arena_column(next, rows);
    contacts->depth = arena_column(next, rows), contacts->share = arena_column(next, rows);
}

graze_status graze_crowd_init(void *memory, size_t size, uint32_t members, uint32_t pairs,
                              graze_crowd **crowd)
{
    TRY(check_memory(memory, size, graze_crowd_size(members, pairs), crowd));
    unsigned char *next = memory;
    graze_crowd *made = arena_take(&next, sizeof *made, STRUCT_ALIGNMENT);
    *made = (graze_crowd){.capacity = members, .pair_capacity = pairs};
    lay_out_members(&made->members, (size_t)members + MAX_LANES, &next);
    lay_out_contacts(&made->contacts, (size_t)pairs + MAX_LANES, &next);
    /* Vectors read past the last row, and the sums are left at zero by every pass. */
    memset(made + 1, 0, (size_t)(next - (unsigned char *)(made + 1)));
    made->grid = gz_grid_place(next, members);
    *crowd = made;
    return GRAZE_OK;
}

graze_status graze_crowd_set_jobs(graze_crowd *crowd, const graze_jobs *jobs)
{
    return crowd ? graze_grid_set_jobs(crowd->grid, jobs) : GRAZE_NULL_POINTER;
}
