/* Branch and bound. A piece of a shape is a rectangle of a sprite's pixels, a run of an outline's
 * parts, or all of a convex shape. The gap between the bounds of two pieces is no more than that
 * between the pieces, so the larger is halved, nearer half first, for as long as that could win. */
#include "kernels/distance/pieces.h"

#include "kernels/distance/gjk.h"
#include "kernels/sprites/frame.h"

typedef struct shape_piece {
    pixel_rect span; /* for an outline, x0 to x1 - 1 are parts: a power of two, or the last few */
    bool is_convex;  /* and so it is its own bounds */
} shape_piece;

typedef struct piece_pair {
    shape_piece side[2];
    num distance; /* between their bounds */
    uint8_t larger;
} piece_pair;

/* A halving leaves one pair waiting, and each side of a mask can be halved 13 times. */
enum { MOST_WAITING = 2 * 2 * 13 + 2 };
_Static_assert(GRAZE_MAX_PIXEL_MASK_SIDE <= 1 << 13 && GRAZE_MAX_OUTLINE_POINTS <= 1 << 13,
               "the pairs that wait must fit");

typedef struct piece_search {
    const word_loops *loops;
    placed_shape shape[2];
    core_pair cores;
    num within;
    core_gap best;
    piece_pair waiting[MOST_WAITING];
    uint32_t count;
} piece_search;

KERNEL bool is_sprite(const placed_shape *shape)
{
    return BUILDS_SPRITES && shape->kind == GRAZE_SPRITE;
}

KERNEL const graze_outline *outline_in_parts(const placed_shape *shape)
{
    return BUILDS_CONVEX ? compound_outline(shape) : NULL;
}

/* Cut down to its solid pixels. False if it has none. */
static bool make_piece(const piece_search *search, const placed_shape *shape, pixel_rect span,
                       shape_piece *piece)
{
    *piece = (shape_piece){span, span.x1 - span.x0 == 1};
    if (!is_sprite(shape)) return (void)search, true;
#ifndef GRAZE_NO_SPRITES
    pixel_scan found = scan_sprite(search->loops, shape, span, false);
    if (pixel_rect_is_empty(found.bounds)) return false;
    if (memcmp(&found.bounds, &span, sizeof span) != 0)
        found = scan_sprite(search->loops, shape, found.bounds, false);
    *piece = (shape_piece){found.bounds, found.full};
#endif
    return true;
}

static pixel_rect whole_span(const placed_shape *shape)
{
    if (is_sprite(shape)) return solid_rect(shape);
    const graze_outline *outline = outline_in_parts(shape);
    return pixel_rect_of(0, 0, outline ? outline->part_count : 1, 1);
}

static void halve_span(const placed_shape *shape, pixel_rect span, pixel_rect half[2])
{
    const uint32_t width = span.x1 - span.x0, height = span.y1 - span.y0;
    half[0] = half[1] = span;
    if (!is_sprite(shape))
        half[0].x1 = half[1].x0 = (uint16_t)(span.x0 + (1U << bit_length((width - 1) / 2)));
    else if (width >= height)
        half[0].x1 = half[1].x0 = (uint16_t)(span.x0 + width / 2);
    else
        half[0].y1 = half[1].y0 = (uint16_t)(span.y0 + height / 2);
}

/* From the highest level of the tree whose runs the span is made of. */
static box2 bounds_of_parts(const graze_outline *outline, uint32_t first, uint32_t end)
{
    const outline_tree tree = part_tree(outline);
    const tree_level levels[3] = {tree.items, tree.leaves, tree.branches};
    uint32_t level = 0;
    for (; level < 2 && levels[level].count > TREE_TOP && end - first >= TREE_FAN; level++)
        first /= TREE_FAN, end = runs_over(end);
    box2 box = box2_empty();
    for (uint32_t k = first; k < end; k++) box = box2_union(box, level_box(levels[level], k));
    return box;
}

static void load_parts(convex_core *core, const graze_outline *outline, shape_piece piece)
{
    if (!piece.is_convex) {
        const box2 box = bounds_of_parts(outline, piece.span.x0, piece.span.x1);
        set_box_corners(core, box.min, box.max);
        return;
    }
    const outline_part *part = &outline->parts[piece.span.x0];
    core->corners = part->count;
    for (uint32_t k = 0; k < part->count; k++)
        core->corner[k] = outline_point(outline, part->corner[k]);
}

/* A convex shape's core is loaded once, before the search. */
static void load_piece(convex_core *core, const placed_shape *shape, shape_piece piece, vec2 origin)
{
    const placement place = placement_of(shape, origin);
    if (is_sprite(shape))
        set_box_part(core, box_of_pixels(shape, piece.span));
    else if (outline_in_parts(shape))
        load_parts(core, outline_in_parts(shape), piece);
    else
        return;
    core->bounds = box2_empty();
    for (uint32_t k = 0; k < core->corners; k++) {
        const vec2 corner = is_sprite(shape)
                                ? vec2_add(turned_by(core->corner[k], place.turn), place.offset)
                                : placed_point(place, core->corner[k]);
        core->corner[k] = corner;
        core->bounds = box2_union(core->bounds, (box2){corner, corner});
    }
    core->error = turned_face_error(core->bounds, place.offset);
}

/* False if the shape is bad. Without the convex family, any but a sprite is a rounded box. */
static bool load_first_core(convex_core *core, placed_shape *shape, vec2 origin)
{
#ifndef GRAZE_NO_CONVEX
    if (!is_sprite(shape)) return gz_load_core(core, shape, &origin);
#endif
    core->bounds = box2_move(box_of(shape), vec2_neg(origin));
    set_box_part(core, core->bounds);
    core->radius = shape->radius, core->error = face_error(core->bounds);
#ifndef GRAZE_NO_SPRITES
    if (!gz_ready_shape(shape)) return false;
#endif
    return true;
}

KERNEL bool could_win(const piece_search *search, num distance)
{
    const core_gap *best = &search->best;
    return !best->valid || (best->distance > search->cores.reach && distance < best->distance);
}

/* Takes two convex pieces as the best, or leaves others to wait, if they could win. */
static void consider_pieces(piece_search *search, piece_pair pair)
{
    core_pair *cores = &search->cores;
    load_piece(&cores->a, &search->shape[0], pair.side[0], cores->origin);
    load_piece(&cores->b, &search->shape[1], pair.side[1], cores->origin);
    const num limit =
        search->best.valid ? num_sub(search->best.distance, cores->reach) : search->within;
    const core_gap gap = gz_cores_gap(cores, &limit);
    pair.distance = gap.distance;
    /* The limit only drops pairs and never reorders them, so it cannot change which of a tie wins.
     */
    if (num_sub(gap.distance, num_add(cores->reach, gap.error)) > search->within ||
        !could_win(search, gap.distance))
        return;
    if (pair.side[0].is_convex && pair.side[1].is_convex) {
        search->best = gap;
        return;
    }
    pair.larger =
        pair.side[0].is_convex ||
        (!pair.side[1].is_convex && longer_side(cores->b.bounds) > longer_side(cores->a.bounds));
    ASSERT(search->count < MOST_WAITING);
    search->waiting[search->count++] = pair;
}

static void halve_larger(piece_search *search, piece_pair pair)
{
    const placed_shape *shape = &search->shape[pair.larger];
    const uint32_t before = search->count;
    pixel_rect half[2];
    halve_span(shape, pair.side[pair.larger].span, half);
    for (int k = 0; k < 2; k++)
        if (make_piece(search, shape, half[k], &pair.side[pair.larger]))
            consider_pieces(search, pair);

    piece_pair *waiting = search->waiting + before;
    if (search->count == before + 2 && waiting[0].distance < waiting[1].distance)
        pair = waiting[0], waiting[0] = waiting[1], waiting[1] = pair;
}

core_gap gz_gap_of_pieces(const word_loops *loops, const placed_shape *a, const placed_shape *b,
                          num within)
{
    piece_search search;
    core_pair *cores = &search.cores;
    search.loops = loops, search.shape[0] = *a, search.shape[1] = *b, search.within = within;
    search.best = (core_gap){.valid = false}, search.count = 0;
    cores->origin = origin_of_pair(a, b), cores->reach = num_add(a->radius, b->radius);
    cores->valid = load_first_core(&cores->a, &search.shape[0], cores->origin) &&
                   load_first_core(&cores->b, &search.shape[1], cores->origin);
    if (!cores->valid) return search.best;

    piece_pair whole = {.larger = 0};
    for (int k = 0; k < 2; k++)
        make_piece(&search, &search.shape[k], whole_span(&search.shape[k]), &whole.side[k]);
    consider_pieces(&search, whole);
    while (search.count) {
        const piece_pair pair = search.waiting[--search.count];
        if (could_win(&search, pair.distance)) halve_larger(&search, pair);
    }
    return search.best;
}
