/* A short push that parts two shapes.
 *
 * Eight directions race. The one that has gone least far looks for pixels that still overlap, and
 * jumps to where those come apart; so the first to come free is the shortest of the eight. Then
 * the normal of the surface that it rests on is tried, which follows slants and curves. */
#include "kernels/basic/box.h"
#include "kernels/sprites/aligned.h"
#include "kernels/sprites/verbs.h"

enum {
    PUSH_DIRECTIONS = 8,
    EXACT_JUMPS = 256, /* after these, a jump adds at least an eighth to its distance */
    MOST_JUMPS = 1024, /* after these, the bounds are parted instead */
    REFINEMENTS = 3,
    REFINING_JUMPS = 8
};

typedef struct sprite_push {
    unit2 normal;
    num depth;
} sprite_push;

typedef struct push_problem {
    const word_loops *loops;
    const placed_shape *a, *b;
    num least_step;
} push_problem;

/* In the order that ties go. */
static unit2 push_direction(uint32_t number)
{
    unit one = unit_one(), slant = vec2_direction(vec2_splat(GRAZE_REAL(1))).x;
    unit2 direction = number < 2   ? (unit2){0, one}
                      : number < 4 ? (unit2){one, 0}
                                   : (unit2){number < 6 ? slant : num_neg(slant), slant};
    return number % 2 ? vec2_neg(direction) : direction;
}

/* Worked out as a caller would, from the normal that it is given. */
static vec2 push_offset(sprite_push push)
{
    vec2 normal = {unit_to_num(push.normal.x), unit_to_num(push.normal.y)};
    return vec2_times_each(normal, vec2_splat(push.depth));
}

/* True if the push parts the shapes. If not, it is lengthened, by `least` or more. */
static bool push_parts_or_grows(const push_problem *p, sprite_push *push, num least)
{
    placed_shape moved = shape_moved(p->a, push_offset(*push));
    pixel_search search;
    gz_begin_search(&search, p->loops, &moved, p->b, MEET_DEEP);
    num jump = 0;
    aligned_pair pair; /* has the last word if it applies, as it rounds in its own way */
    if (gz_run_search(&search))
        jump = gz_part_exit(&search.part, search.box, as_guest_motion(&search, push->normal));
    else if (!gz_align_pair(&pair, p->loops, &moved, p->b) || !gz_aligned_overlap(&pair, false))
        return true;
    /* A slanted push leaves a margin, in case the caller rounds it another way. */
    if (!num_eq(push->normal.x, 0) && !num_eq(push->normal.y, 0))
        jump = num_add(jump, p->least_step);
    push->depth = num_add(push->depth, num_max(jump, least));
    return false;
}

static sprite_push push_of_bounds(const push_problem *p)
{
    shape_hit m = shortest_exit(box2_difference(gz_outer_bounds(p->a), gz_outer_bounds(p->b)));
    return (sprite_push){m.normal, num_add(num_max(m.depth, 0), p->least_step)};
}

static sprite_push race_directions(const push_problem *p)
{
    num gone[PUSH_DIRECTIONS] = {0};
    for (uint32_t jumps = 0; jumps < MOST_JUMPS; jumps++) {
        uint32_t least = 0;
        for (uint32_t k = 1; k < PUSH_DIRECTIONS; k++)
            if (num_lt(gone[k], gone[least])) least = k;
        sprite_push push = {push_direction(least), gone[least]};
        num stride = jumps < EXACT_JUMPS ? 0 : num_half(num_half(num_half(push.depth)));
        if (push_parts_or_grows(p, &push, num_max(stride, p->least_step))) return push;
        gone[least] = push.depth;
    }
    return push_of_bounds(p);
}

/* What a strikes if it comes back from where the push leaves it. */
static bool impact_on_return(const push_problem *p, sprite_push push, sprite_impact *impact)
{
    vec2 offset = push_offset(push);
    placed_shape moved = shape_moved(p->a, offset);
    return gz_first_impact(p->loops, &moved, p->b, vec2_neg(offset), MEET_DEEP, impact);
}

/* Tries straight out of the surface that was struck, and keeps that push if it is shorter. */
static bool shorten_push(const push_problem *p, sprite_push *push, part_entry struck)
{
    vec2 resting = vec2_scale(push_offset(*push), num_sub(unit_one(), struck.t));
    sprite_push other = {struck.normal,
                         num_max(vec2_project(resting, struck.normal), p->least_step)};
    num worthwhile = num_sub(push->depth, num_add(p->least_step, p->least_step));
    for (int k = 0; k < REFINING_JUMPS && num_lt(other.depth, worthwhile); k++)
        if (push_parts_or_grows(p, &other, p->least_step)) {
            *push = other;
            return true;
        }
    return false;
}

static void deep_contact(const push_problem *p, shape_hit *out)
{
    sprite_push push = race_directions(p);
    sprite_impact impact;
    for (int k = 0;; k++) {
        bool struck = impact_on_return(p, push, &impact);
        if (struck && k < REFINEMENTS && shorten_push(p, &push, impact.entry)) continue;
        if (struck) out->point = vec2_sub(impact.point, vec2_half(push_offset(push)));
        break;
    }
    out->normal = push.normal;
    out->depth = push.depth;
}

/* Shapes that only touch take the normal of the surface that stops a first. */
static void touching_contact(const push_problem *p, shape_hit *out)
{
    const placed_shape *sprite = p->a->kind == GRAZE_SPRITE ? p->a : p->b;
    num step = num_half(num_min(sprite->extent.x, sprite->extent.y));
    unit soonest = unit_one();
    for (uint32_t k = 0; k < PUSH_DIRECTIONS && num_gt(num_scale(step, soonest), 0); k++) {
        sprite_impact impact;
        vec2 motion = vec2_along(vec2_neg(push_direction(k)), step);
        if (!gz_first_impact(p->loops, p->a, p->b, motion, MEET_DEEP, &impact) ||
            !num_lt(impact.entry.t, soonest))
            continue;
        soonest = impact.entry.t;
        out->normal = impact.entry.normal;
        out->point = impact.point;
    }
}

void gz_contact_with_sprite(const word_loops *loops, const placed_shape *a, const placed_shape *b,
                            bool deep, shape_hit *out)
{
    box2 shared = box2_intersection(gz_outer_bounds(a), gz_outer_bounds(b));
    const placed_shape *sprite = a->kind == GRAZE_SPRITE ? a : b;
    push_problem p = {loops, a, b, least_pixel_step(shared, sprite->position)};
    *out = no_hit();
    out->hit = true;
    out->normal = push_direction(0);
    out->point = middle_of_box(shared);
    if (deep)
        deep_contact(&p, out);
    else
        touching_contact(&p, out);
}
