#include "soa/grid/amend.h"

#define TAG_IS_PENDING TAG_REPEAT

/* With a list of up to 16 times the root of the count, scans and builds cost about the same. */
enum { SCANS_A_BUILD = 16 * 16 };

static uint32_t *pending_places(const graze_grid *grid)
{
    return amendments_of(grid).tag + grid->capacity / 4 + MAX_LANES;
}

void gz_allow_amendments(graze_grid *grid)
{
    if (grid->scratch.index) memset(grid->scratch.index, 0, grid->capacity * sizeof(uint32_t));
}

static bool has_room_to_amend(const graze_grid *grid)
{
    uint64_t count = grid->amended;
    return count < grid->capacity / 4 && count < UINT16_MAX &&
           count * count <= (uint64_t)SCANS_A_BUILD * grid->shapes.count;
}

bool gz_note_changed_shape(graze_grid *grid, uint32_t shape)
{
    if (!grid->scratch.index) return false;
    uint32_t *tags = amendments_of(grid).tag;
    if (!shape_is_amended(grid, shape)) {
        if (!has_room_to_amend(grid)) return false;
        grid->scratch.index[shape] = grid->amended;
        tags[grid->amended++] = shape;
    }
    uint32_t place = grid->scratch.index[shape];
    if (!(tags[place] & TAG_IS_PENDING)) pending_places(grid)[grid->pending++] = place;
    tags[place] |= TAG_IS_PENDING;
    return true;
}

void gz_amend_grid(graze_grid *grid, bounds_finder *bounds_of, const void *context)
{
    while (grid->pending) {
        const box_list list = amendments_of(grid);
        uint32_t place = pending_places(grid)[--grid->pending];
        box2 box = bounds_of(context, list.tag[place] &= TAG_INDEX);
        list.x0[place] = box.min.x, list.y0[place] = box.min.y;
        list.x1[place] = box.max.x, list.y1[place] = box.max.y;
    }
}
