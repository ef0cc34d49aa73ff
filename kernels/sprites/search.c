#include "kernels/sprites/cull.h"

enum { HOST_SIDE, GUEST_SIDE };

typedef enum rect_state { RECT_UNREAD, RECT_MIXED, RECT_FULL } rect_state;

typedef struct search_node {
    pixel_rect rect[2];
    uint8_t state[2];
} search_node;

/* The last few places on the stack are filled by peeling one row or column from a rectangle, not
 * by halving it. That can nest only once for each of the four axes, so any size of mask fits. */
enum { MOST_PENDING = 24, PEELING_FROM = MOST_PENDING - 4 };

typedef struct pixel_walk {
    pixel_search *search;
    placed_shape guest; /* if it is a sprite: as the host's frame sees it */
    /* A guest of no thickness that lies on a line of the host's grid touches the pixels on both
     * sides, and is inside where both are solid. Pixel k then stands for k - 1 and k together. */
    uint8_t seam_x, seam_y;
    bool two_sprites, moving, cullable;
} pixel_walk;

/* The pixels that a box of the sprite's frame may touch, with room for rounding. */
KERNEL pixel_rect pixels_near(const placed_shape *sprite, box2 box, pixel_rect within)
{
    box2 limits = {{num_from_ints(within.x0), num_from_ints(within.y0)},
                   {num_from_ints(within.x1), num_from_ints(within.y1)}};
    /* Beyond any mask, yet near enough that adding the origin cannot wrap in fixed point. */
    box2 far = {vec2_splat(GRAZE_REAL(-20000)), vec2_splat(GRAZE_REAL(20000))};
    box = (box2){box2_clamp(far, in_pixels(sprite, box.min)),
                 box2_clamp(far, in_pixels(sprite, box.max))};
    box = box2_move(box, sprite_origin(sprite));
    vec2 low = box2_clamp(limits, vec2_sub(box.min, vec2_splat(GRAZE_REAL(0.0625))));
    vec2 high = box2_clamp(limits, vec2_add(box.max, vec2_splat(GRAZE_REAL(1.0625))));
    return pixel_rect_of(num_truncate(low.x), num_truncate(low.y), num_truncate(high.x),
                         num_truncate(high.y));
}

static bool seam_is_wanted(const pixel_walk *walk, int32_t column, int32_t row)
{
    const pixel_search *search = walk->search;
    for (int32_t y = row - walk->seam_y; y <= row; y++)
        for (int32_t x = column - walk->seam_x; x <= column; x++)
            if (sprite_is_solid_at(search->host, (pixel_place){x, y}) == search->for_clear)
                return false;
    return true;
}

static pixel_scan scan_seam(const pixel_walk *walk, pixel_rect within)
{
    pixel_scan found = {{UINT16_MAX, UINT16_MAX, 0, 0}, true};
    for (uint32_t y = within.y0; y < within.y1; y++)
        for (uint32_t x = within.x0; x < within.x1; x++) {
            pixel_rect r = found.bounds;
            if (seam_is_wanted(walk, (int32_t)x, (int32_t)y))
                found.bounds =
                    pixel_rect_of(lesser(r.x0, x), lesser(r.y0, y), greater(r.x1, x + 1), y + 1);
            else
                found.full = false;
        }
    return found;
}

static bool is_one_pixel(pixel_rect r) { return r.x1 - r.x0 == 1 && r.y1 - r.y0 == 1; }

/* Cuts one side of a node down to the wanted pixels near `reach`. False if there are none. */
LONG_KERNEL bool tighten_side(const pixel_walk *walk, search_node *node, int side, box2 reach)
{
    const pixel_search *search = walk->search;
    const placed_shape *sprite = side == HOST_SIDE ? search->host : search->guest;
    pixel_rect rect = pixels_near(sprite, reach, node->rect[side]);
    if (pixel_rect_is_empty(rect)) return false;
    bool same = memcmp(&rect, &node->rect[side], sizeof rect) == 0;
    if (node->state[side] == RECT_UNREAD || (node->state[side] == RECT_MIXED && !same)) {
        pixel_scan found =
            walk->seam_x || walk->seam_y
                ? scan_seam(walk, rect)
                : scan_sprite(search->loops, sprite, rect, side == HOST_SIDE && search->for_clear);
        rect = found.bounds;
        node->state[side] = found.full || is_one_pixel(rect) ? RECT_FULL : RECT_MIXED;
    }
    node->rect[side] = rect;
    return !pixel_rect_is_empty(rect);
}

/* All that a box covers from now until the latest time of interest. */
LONG_KERNEL box2 box_on_its_way(const pixel_walk *walk, box2 box, vec2 motion)
{
    if (!walk->moving) return box;
    return box2_union(box, box2_move(box, vec2_scale(motion, walk->search->latest)));
}

KERNEL box2 guest_reach(const pixel_walk *walk, const search_node *node)
{
    const pixel_search *search = walk->search;
    if (!walk->two_sprites)
        return box_on_its_way(walk, gz_part_bounds(&search->part), search->motion);
    box2 box = box_of_pixels(search->guest, node->rect[GUEST_SIDE]);
    box = box2_move(bounds_when_turned(box, walk->guest.turn), walk->guest.position);
    return box_on_its_way(walk, box, search->motion);
}

/* The host's motion, as the guest's frame sees it. */
LONG_KERNEL vec2 host_motion(const pixel_walk *walk)
{
    return turned_back(vec2_neg(walk->search->motion), walk->guest.turn);
}

KERNEL box2 host_reach(const pixel_walk *walk)
{
    box2 box = box2_move(walk->search->box, vec2_neg(walk->guest.position));
    return box_on_its_way(walk, bounds_when_turned(box, opposite_turn(walk->guest.turn)),
                          host_motion(walk));
}

static bool node_is_full(const search_node *node)
{
    return node->state[HOST_SIDE] == RECT_FULL && node->state[GUEST_SIDE] == RECT_FULL;
}

static void take_guest_pixels(const pixel_walk *walk, pixel_rect rect)
{
    convex_core *part = &walk->search->part;
    set_box_part(part, box_of_pixels(walk->search->guest, rect));
    for (int k = 0; k < 4; k++)
        part->corner[k] =
            vec2_add(turned_by(part->corner[k], walk->guest.turn), walk->guest.position);
}

/* Tightens a node, and tells whether its two sides may still meet: exactly, if it is full. */
static bool node_may_meet(const pixel_walk *walk, search_node *node)
{
    pixel_search *search = walk->search;
    if (!tighten_side(walk, node, HOST_SIDE, guest_reach(walk, node))) return false;
    pixel_rect r = search->rect = node->rect[HOST_SIDE];
    search->box = (box2){pixel_corner(search->host, r.x0 - walk->seam_x, r.y0 - walk->seam_y),
                         pixel_corner(search->host, r.x1, r.y1)};
    if (walk->two_sprites) {
        if (!tighten_side(walk, node, GUEST_SIDE, host_reach(walk))) return false;
        /* For still boxes, the two cuts have already tried every axis that could part them. */
        if (!walk->moving && !node_is_full(node)) return true;
        take_guest_pixels(walk, node->rect[GUEST_SIDE]);
    }
    if (!walk->moving)
        return gz_part_overlaps(&search->part, search->box, search->rule != MEET_DEEP);
    return gz_part_enters(&search->part, search->box, search->motion, (meeting_rule)search->rule,
                          &search->entry) &&
           num_le(search->entry.t, search->latest);
}

/* The world size of a side that can be split, on each axis where it can; otherwise -1. */
LONG_KERNEL vec2 splittable_size(const placed_shape *sprite, const search_node *node, int side)
{
    if (node->state[side] == RECT_FULL) return vec2_splat(GRAZE_REAL(-1));
    uint32_t width = (uint32_t)(node->rect[side].x1 - node->rect[side].x0);
    uint32_t height = (uint32_t)(node->rect[side].y1 - node->rect[side].y0);
    vec2 size =
        vec2_times_each((vec2){num_from_ints(width), num_from_ints(height)}, sprite->extent);
    return (vec2){width > 1 ? size.x : GRAZE_REAL(-1), height > 1 ? size.y : GRAZE_REAL(-1)};
}

/* Leaves in `node` the piece that the other side reaches first, and in `rest` the remainder. */
static void split_node(const pixel_walk *walk, search_node *node, search_node *rest, bool peel)
{
    vec2 host = splittable_size(walk->search->host, node, HOST_SIDE);
    vec2 guest = splittable_size(walk->search->guest, node, GUEST_SIDE);
    int side = num_lt(num_max(host.x, host.y), num_max(guest.x, guest.y)) ? GUEST_SIDE : HOST_SIDE;
    vec2 size = side == HOST_SIDE ? host : guest;
    vec2 approach = side == HOST_SIDE ? walk->search->motion : host_motion(walk);
    bool across_x = num_lt(size.y, size.x),
         backward = num_lt(across_x ? approach.x : approach.y, 0);

    node->state[side] = RECT_UNREAD;
    *rest = *node;
    pixel_rect *low = &(backward ? rest : node)->rect[side];
    pixel_rect *high = &(backward ? node : rest)->rect[side];
    uint16_t *low_end = across_x ? &low->x1 : &low->y1;
    uint16_t *high_start = across_x ? &high->x0 : &high->y0;
    int first = peel ? 1 : (*low_end - *high_start) / 2;
    *low_end = *high_start = (uint16_t)(backward ? *low_end - first : *high_start + first);
}

/* Culls are paid for with credit. A step earns one, a cull earns about the steps that it saves, and
 * one that fails is charged ten times its cost. Most searches end before they have any. */
enum { FIRST_CREDIT = -64, MOST_CREDIT = 1 << 16, FAILED_CULL = 40, FAILED_CULL_PER_LINE = 2 };

/* Thin rectangles hold too few pixels to repay a cull, and in large ones it seldom succeeds. */
static bool is_thick(pixel_rect r) { return r.x1 - r.x0 >= 4 && r.y1 - r.y0 >= 4; }
static bool is_small(pixel_rect r) { return r.x1 - r.x0 <= 128 && r.y1 - r.y0 <= 128; }

static bool cull_node(const pixel_walk *walk, const search_node *node, int32_t *credit)
{
    pixel_rect host = node->rect[HOST_SIDE], guest = node->rect[GUEST_SIDE];
    if (*credit < 0) ++*credit;
    if (*credit < 0 || !(is_thick(host) || is_thick(guest)) || !is_small(host) ||
        !is_small(guest) || node_is_full(node))
        return false;
    int32_t width = guest.x1 - guest.x0, height = guest.y1 - guest.y0;
    bool culled = !gz_pixels_may_meet(walk->search, &walk->guest, guest);
    if (!culled)
        *credit -= FAILED_CULL + FAILED_CULL_PER_LINE * (width + height);
    else if (*credit < MOST_CREDIT)
        *credit += width * height;
    return culled;
}

static bool walk_from(const pixel_walk *walk, search_node node)
{
    pixel_search *search = walk->search;
    search_node pending[MOST_PENDING];
    int32_t credit = FIRST_CREDIT;
    for (uint32_t count = 0;;) {
        if (node_may_meet(walk, &node) && !(walk->cullable && cull_node(walk, &node, &credit))) {
            if (!node_is_full(&node)) {
                split_node(walk, &node, &pending[count], count >= PEELING_FROM);
                count++;
                continue;
            }
            if (!search->visit || search->visit(search)) return true;
        }
        if (count == 0) return false;
        node = pending[--count];
    }
}

/* Narrows a range of pixels to one seam, if it is among their edges. */
static bool narrow_to_seam(uint16_t *first, uint16_t *end, int32_t seam)
{
    if (seam < *first || seam > *end) return false;
    *first = (uint16_t)seam;
    *end = (uint16_t)(seam + 1);
    return true;
}

static void find_seams(pixel_walk *walk, pixel_rect *rect)
{
    const pixel_search *search = walk->search;
    box2 bounds = gz_part_bounds(&search->part);
    bool flat_x = num_eq(bounds.min.x, bounds.max.x) && num_eq(search->motion.x, 0);
    bool flat_y = num_eq(bounds.min.y, bounds.max.y) && num_eq(search->motion.y, 0);
    walk->seam_x = walk->seam_y = 0;
    if (search->rule != MEET_DEEP || !(flat_x || flat_y)) return;
    pixel_place at = gz_pixel_holding(search->host, bounds.min);
    for (int32_t k = 0; k <= 1; k++) {
        vec2 line = pixel_corner(search->host, at.column + k, at.row + k);
        if (flat_x && num_eq(line.x, bounds.min.x))
            walk->seam_x = narrow_to_seam(&rect->x0, &rect->x1, at.column + k);
        if (flat_y && num_eq(line.y, bounds.min.y))
            walk->seam_y = narrow_to_seam(&rect->y0, &rect->y1, at.row + k);
    }
}

bool gz_run_search(pixel_search *search)
{
    const placed_shape *host = search->host, *guest = search->guest;
    pixel_walk walk = {.search = search,
                       .two_sprites = guest->kind == GRAZE_SPRITE,
                       .moving = !vec2_is_zero(search->motion)};
    if (walk.two_sprites) walk.guest = gz_sprite_seen_from(guest, host);
    uint32_t parts = walk.two_sprites ? 1 : gz_count_parts(guest, search->faceted);
    for (uint32_t k = 0; k < parts; k++) {
        search_node root = {{solid_rect(host)}, {RECT_UNREAD, RECT_FULL}};
        if (walk.two_sprites) {
            root.rect[GUEST_SIDE] = solid_rect(guest);
            root.state[GUEST_SIDE] = RECT_UNREAD;
            walk.cullable = !search->for_clear && image_of(host)->strips && image_of(guest)->strips;
        } else {
            if (!gz_part_at(guest, k, search->faceted, host, &search->part)) continue;
            find_seams(&walk, &root.rect[HOST_SIDE]);
        }
        if (walk_from(&walk, root)) return true;
    }
    return false;
}

static bool sorts_before(vec2 a, vec2 b)
{
    return num_eq(a.x, b.x) ? num_lt(a.y, b.y) : num_lt(a.x, b.x);
}

/* Of two sprites, the same one hosts in either order, so that rounding is the same too. */
static bool a_should_host(const placed_shape *a, const placed_shape *b)
{
    if (a->kind != b->kind) return a->kind == GRAZE_SPRITE;
    if (!same_vec2(a->position, b->position)) return sorts_before(a->position, b->position);
    if (!same_vec2(a->turn, b->turn)) return sorts_before(a->turn, b->turn);
    return sorts_before(a->extent, b->extent);
}

void gz_begin_search(pixel_search *search, const word_loops *loops, const placed_shape *a,
                     const placed_shape *b, meeting_rule rule)
{
    bool host_is_a = a_should_host(a, b);
    /* Field by field, as clearing the outputs too would be a twentieth of a quick search. */
    search->loops = loops;
    search->host = host_is_a ? a : b;
    search->guest = host_is_a ? b : a;
    search->visit = NULL;
    search->motion = vec2_zero();
    search->latest = unit_one();
    search->rule = (uint8_t)rule;
    search->host_is_a = host_is_a;
    search->for_clear = search->faceted = search->wants_a_side = false;
    search->known = box2_empty();
}
