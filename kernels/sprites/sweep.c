/* The first impact: the earliest entry into any box of solid pixels, with no stepping. */
#include "kernels/sprites/verbs.h"

typedef struct earliest_entry {
    part_entry entry;
    box2 face; /* round every place that is reached then, across that normal */
    pixel_rect rect;
    bool found;
} earliest_entry;

/* Where two boxes meet along a flat surface, one may be entered at a corner that is no corner of
 * the sprite. Its neighbour is then entered at the same time, by the true side. */
static bool is_better_entry(const earliest_entry *best, part_entry entry)
{
    return !best->found || num_lt(entry.t, best->entry.t) ||
           (best->entry.at_corner && !entry.at_corner);
}

static bool keep_earliest_entry(pixel_search *search)
{
    earliest_entry *best = search->result;
    part_entry entry = search->entry;
    if (is_better_entry(best, entry))
        *best = (earliest_entry){entry, box2_empty(), search->rect, true};
    else if (!same_vec2(entry.normal, best->entry.normal))
        return false;
    vec2 travel = vec2_scale(search->motion, entry.t);
    box2 face =
        gz_part_shared_face(&search->part, box2_move(search->box, vec2_neg(travel)), entry.normal);
    best->face = box2_union(best->face, box2_move(face, travel));
    search->latest = entry.t;
    search->known = best->face;
    search->wants_a_side = best->entry.at_corner;
    return false;
}

/* A shape of no thickness only grazes that neighbour, so it takes a second search to find it. */
static bool keep_grazed_side(pixel_search *search)
{
    earliest_entry *best = search->result;
    if (search->entry.at_corner || !num_eq(search->entry.t, best->entry.t)) return false;
    best->entry = search->entry;
    return true;
}

/* The solid pixel at a point on the edge of `rect`, whichever way rounding has put that. */
static pixel_place pixel_struck(const placed_shape *sprite, pixel_rect rect, vec2 point)
{
    pixel_place at = gz_pixel_holding(sprite, point);
    pixel_place within = {(int32_t)ints_min(ints_max((ints)at.column, rect.x0), rect.x1 - 1U),
                          (int32_t)ints_min(ints_max((ints)at.row, rect.y0), rect.y1 - 1U)};
    const pixel_place choices[] = {at, {at.column, within.row}, {within.column, at.row}};
    for (size_t k = 0; k < sizeof choices / sizeof *choices; k++)
        if (sprite_is_solid_at(sprite, choices[k])) return choices[k];
    return within;
}

bool gz_first_impact(const word_loops *loops, const placed_shape *a, const placed_shape *b,
                     vec2 motion, meeting_rule rule, sprite_impact *impact)
{
    earliest_entry best = {.found = false};
    pixel_search search;
    gz_begin_search(&search, loops, a, b, rule);
    search.motion = as_guest_motion(&search, motion);
    if (vec2_is_zero(search.motion)) return false;
    search.visit = keep_earliest_entry;
    search.result = &best;
    gz_run_search(&search);
    if (!best.found) return false;
    if (best.entry.at_corner && rule == MEET_DEEP) {
        search.rule = MEET_TOUCHING;
        search.visit = keep_grazed_side;
        search.known = (box2){vec2_splat(-GRAZE_REAL_MAX), vec2_splat(GRAZE_REAL_MAX)};
        gz_run_search(&search);
    }

    vec2 point = middle_of_box(best.face);
    impact->pixel = pixel_struck(search.host, best.rect, point);
    impact->point = frame_to_world(search.host, point);
    if (search.host_is_a) impact->point = vec2_add(impact->point, vec2_scale(motion, best.entry.t));
    impact->entry = best.entry;
    impact->entry.normal = as_motion_of_a(&search, best.entry.normal);
    return true;
}
