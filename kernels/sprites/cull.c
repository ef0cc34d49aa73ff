#include "kernels/sprites/cull.h"

#include "kernels/sprites/runs.h"

/* In one lane, as vectors would take 1.5 KB more at the deepest point of the stack. */
OWN_FRAME bool moving_runs_meet(const pixel_mapping *m)
{
    run_cursor cursor = {m->from_rect.x0, m->from_rect.y0};
    if (is_slanted(m->travel) || mapping_is_turned(m))
        return any_run_meets(m, &cursor, MOST_SLANTS);
    return any_run_meets(m, &cursor, 0);
}

/* One axis of the host's frame, for a guest whose pixels are upright there. */
typedef struct tie_axis {
    bool is_x;
    num speed, near;
} tie_axis;

static num along_axis(tie_axis axis, vec2 a) { return axis.is_x ? a.x : a.y; }

static num nearest_pixel_edge(const placed_shape *host, tie_axis axis, num place)
{
    num pixels = wide_div(wide_from_num(place), along_axis(axis, host->extent));
    pixels = num_add(pixels, num_add(along_axis(axis, sprite_origin(host)), GRAZE_REAL(0.5)));
    int32_t edge =
        (int32_t)num_truncate(num_clamp(pixels, 0, graze_real_from_int(GRAZE_MAX_PIXEL_MASK_SIDE)));
    return along_axis(axis, pixel_corner(host, edge, edge));
}

/* Edge n of a rectangle, by the arithmetic of the search. */
static num guest_pixel_edge(const placed_shape *guest, pixel_rect rect, tie_axis axis, uint32_t n)
{
    vec2 corner = pixel_corner(guest, (int32_t)lesser(rect.x0 + n, rect.x1),
                               (int32_t)lesser(rect.y0 + n, rect.y1));
    return along_axis(axis, vec2_add(turned_by(corner, guest->turn), guest->position));
}

/* Whether the exact test refuses every pair of pixels that is too close to call on one side of the
 * guest's. `ties` is whether an entry at the latest time counts. */
static bool close_calls_miss(const pixel_search *search, const placed_shape *guest, pixel_rect rect,
                             tie_axis axis, bool max_side, bool ties)
{
    bool leads = max_side ? num_gt(axis.speed, 0) : num_lt(axis.speed, 0);
    if (!leads && search->rule != MEET_DEEP) return false;
    num travel = leads ? num_scale(axis.speed, search->latest) : 0;
    uint32_t last = greater((uint32_t)(rect.x1 - rect.x0), (uint32_t)(rect.y1 - rect.y0));
    for (uint32_t n = 0; n <= last; n++) {
        num edge = guest_pixel_edge(guest, rect, axis, n);
        num gap = num_sub(nearest_pixel_edge(search->host, axis, num_add(edge, travel)), edge);
        if (num_gt(num_abs(num_sub(gap, travel)), axis.near)) continue;
        if (leads ? num_below(unit_ratio_of_wides(wide_from_num(gap), wide_from_num(axis.speed)),
                              search->latest, ties)
                  : num_lt(max_side ? gap : num_neg(gap), 0))
            return false;
    }
    return true;
}

/* The sides on an axis where pixels that merely touch can be left out. */
static uint32_t sides_to_shrink(const pixel_search *search, const placed_shape *guest,
                                pixel_rect rect, num margin, bool is_x, bool ties)
{
    tie_axis axis = {.is_x = is_x};
    axis.speed = along_axis(axis, search->motion);
    axis.near = num_times(num_add(margin, margin), along_axis(axis, search->host->extent));
    bool flipped = is_x ? search->host->flip_x : search->host->flip_y;
    uint32_t sides = 0;
    if (close_calls_miss(search, guest, rect, axis, flipped, ties))
        sides |= is_x ? SIDE_MIN_X : SIDE_MIN_Y;
    if (close_calls_miss(search, guest, rect, axis, !flipped, ties))
        sides |= is_x ? SIDE_MAX_X : SIDE_MAX_Y;
    return sides;
}

static bool runs_meet_with_ties(const pixel_search *search, const placed_shape *guest,
                                pixel_rect rect, pixel_mapping *m, bool x_ties, bool y_ties)
{
    m->shrunk_sides = sides_to_shrink(search, guest, rect, m->margin, true, x_ties) |
                      sides_to_shrink(search, guest, rect, m->margin, false, y_ties);
    return moving_runs_meet(m);
}

static bool map_guest_pixels(const pixel_search *search, const placed_shape *guest, pixel_rect rect,
                             pixel_mapping *mapping)
{
    mask_pose from = pose_of_sprite(guest, rect), onto = pose_of_sprite(search->host, search->rect);
    onto.position = vec2_zero(), onto.turn = (unit2){unit_one(), 0};
    mapping_lanes lanes;
    vec2 travel = vec2_scale(search->motion, search->latest);
    map_pixels(&lanes, &from, &onto, travel, mapping_error(&from, &onto, travel));
    *mapping = mapping_of_pair(&lanes, guest, search->host);
    return lanes.usable;
}

/* Whether the visitor already has every place where the host's box could be reached at the latest
 * time. It rounds as the visitor does. */
static bool box_is_known(const pixel_search *search)
{
    vec2 travel = vec2_scale(search->motion, search->latest);
    return box_encloses(search->known, box2_move(box2_move(search->box, vec2_neg(travel)), travel));
}

bool gz_pixels_may_meet(const pixel_search *search, const placed_shape *guest,
                        pixel_rect guest_rect)
{
    pixel_mapping m;
    if (!map_guest_pixels(search, guest, guest_rect, &m)) return true;
    if (!moving_runs_meet(&m)) return false;
    if (!num_eq(guest->turn.x, 0) && !num_eq(guest->turn.y, 0)) return true;

    bool ends_open = search->rule == MEET_DEEP && num_eq(search->latest, unit_one());
    if (!ends_open && !box_is_known(search))
        return runs_meet_with_ties(search, guest, guest_rect, &m, true, true);
    if (ends_open || !search->wants_a_side)
        return runs_meet_with_ties(search, guest, guest_rect, &m, false, false);
    /* A side is entered when one axis ties and the other has closed before. */
    return runs_meet_with_ties(search, guest, guest_rect, &m, true, false) ||
           runs_meet_with_ties(search, guest, guest_rect, &m, false, true);
}
