#include "world/mover/box_slide.h"

#include "world/tiles/cells.h"

/* How many cells a box may reach from its position. */
enum { MOST_CELLS_OUT = 4 };

/* One axis of a move. Lines of cells are counted from the hindmost that the box is in. */
typedef struct slide_axis {
    int32_t hindmost, step; /* that line in the map, and the way on */
    int32_t lines;          /* that it is in; so also the number of the next */
    num travel;             /* how far it goes, */
    num enter, leave;       /* and how far to enter the next line and to leave the hindmost */
    num edge, side;         /* what meets on entering: the line's edge, and the box's side */
    uint32_t wall;          /* the full cells of the next line, a bit for each line across it */
    bool stopped;
} slide_axis;

typedef enum slide_verdict { WAY_OPEN, WAY_BLOCKED, WAY_UNSURE } slide_verdict;

static num cells_out(const map_axis *cells)
{
    return wide_to_num(num_mul(cells->size, GRAZE_REAL(MOST_CELLS_OUT)));
}

bool gz_plan_box_slides(slide_rules *rules, const graze_scenery *scenery,
                        const graze_move_options *options)
{
    static const graze_move_options defaults = {0};
    if (!options) options = &defaults;
    const graze_tile_map *map = scenery->map;
    if (!map || scenery->solids || scenery->more || options->confined ||
        options->mode != GRAZE_MODE_SLIDE || options->step_up > 0 || options->nudge > 0 ||
        options->touch_distance > 0)
        return false;
    bool y_down = options->up == GRAZE_MINUS_Y;
    if (options->slopes == GRAZE_SLOPES_PLATFORMER && (map->all_traits & slope_trait(y_down)))
        return false;

    /* The mover's slop is greatest for the largest box, at the corner farthest from 0,0. */
    vec2 end = {axis_edge(&map->x, map->x.count), axis_edge(&map->y, map->y.count)};
    vec2 far = vec2_max((vec2){num_neg(map->x.origin), num_neg(map->y.origin)}, end);
    vec2 out = vec2_min((vec2){cells_out(&map->x), cells_out(&map->y)},
                        vec2_splat(num_half(num_half(GRAZE_RANGE))));
    num slop = slop_at(box2_grow((box2){far, far}, out), rough_length(out));
    *rules = (slide_rules){.map = map,
                           .margin = slop_times(4, slop),
                           .up_is_x = options->up == GRAZE_PLUS_X || options->up == GRAZE_MINUS_X,
                           .up_is_plus = !y_down && options->up != GRAZE_MINUS_X,
                           .snaps = options->snap > 0};
    return true;
}

/* A box that stands still on this axis faces the way that `forward` says. */
KERNEL bool begin_slide_axis(slide_axis *axis, const map_axis *cells, num margin, vec2 sides,
                             num position, num motion, bool forward)
{
    num low = num_add(sides.x, position), high = num_add(sides.y, position), out = cells_out(cells);
    num most = num_sub(cells->size, margin);
    if (!(num_neg(out) <= sides.x && sides.x < sides.y && sides.y <= out &&
          cells->origin <= position && position <= GRAZE_RANGE && num_neg(most) < motion &&
          motion < most && num_sub(high, low) > slop_times(4, margin)))
        return false;
    int32_t first = map_cell_along(cells, low), last = map_cell_along(cells, high);
    last -= high == axis_edge(cells, last);
    forward = motion == 0 ? forward : motion > 0;
    num inner = axis_edge(cells, forward ? first + 1 : last);
    *axis = (slide_axis){.hindmost = forward ? first : last,
                         .step = forward ? 1 : -1,
                         .lines = last - first + 1,
                         .travel = num_abs(motion),
                         .leave = num_abs(num_sub(inner, forward ? low : high)),
                         .edge = axis_edge(cells, forward ? last + 1 : first),
                         .side = forward ? sides.y : sides.x};
    axis->enter = num_abs(num_sub(axis->edge, forward ? high : low));
    num into_foremost =
        forward ? num_sub(high, axis_edge(cells, last)) : num_sub(axis_edge(cells, first + 1), low);
    return first > 0 && last < cells->count - 1 && into_foremost > margin;
}

/* False if the box starts in a solid cell, or one in the next lines is not just full. */
KERNEL bool find_walls(const graze_tile_map *map, uint32_t cell_size, slide_axis *x, slide_axis *y)
{
    uint32_t trouble = 0;
    for (int32_t row = 0; row <= y->lines; row++) {
        const ptrdiff_t first = (ptrdiff_t)map_index(map, x->hindmost, y->hindmost + row * y->step);
        uint32_t solid = 0, plain = 0;
        for (int32_t column = 0; column <= x->lines; column++) {
            uint8_t traits = traits_in_cell(map, cell_size, (size_t)(first + column * x->step));
            solid |= (uint32_t)((traits & TRAIT_SOLID) != 0) << column;
            plain |= (uint32_t)((traits & TRAIT_PLAIN) != 0) << column;
        }
        trouble |= (solid ^ plain) | (row < y->lines ? solid & ((1U << x->lines) - 1) : 0);
        x->wall |= solid >> x->lines << row;
        y->wall = solid;
    }
    return !trouble;
}

/* The lines that the box is in, having gone so far, if it were larger by `give` all round. */
KERNEL uint32_t lines_held(const slide_axis *axis, num gone, num give)
{
    uint32_t next = 1U << axis->lines;
    bool has_left = gone >= num_add(axis->leave, give);
    bool has_entered = !axis->stopped && axis->travel > 0 && gone > num_sub(axis->enter, give);
    return next - 1 - has_left + (has_entered ? next : 0);
}

KERNEL slide_verdict wall_at(const slide_axis *axis, const slide_axis *across, unit t, num margin)
{
    num gone = across->stopped ? across->enter : num_scale(across->travel, t);
    if (axis->wall & lines_held(across, gone, num_neg(margin))) return WAY_BLOCKED;
    return axis->wall & lines_held(across, gone, margin) ? WAY_UNSURE : WAY_OPEN;
}

/* Goes up to the next line, and stops there or not. False if that is too close to call. */
KERNEL bool try_next_line(slide_axis *axis, const slide_axis *across, num margin)
{
    num beyond = num_sub(axis->travel, axis->enter);
    if (!axis->wall || axis->travel == 0 || beyond < num_neg(margin)) return true;
    unit t = num_min(unit_ratio(axis->enter, axis->travel), unit_one());
    slide_verdict verdict = wall_at(axis, across, t, margin);
    if (verdict == WAY_OPEN) return true;
    axis->stopped = true;
    return verdict == WAY_BLOCKED && beyond > margin &&
           num_add(num_sub(axis->edge, axis->side), axis->side) == axis->edge;
}

/* For a box that is not rising. */
KERNEL slide_verdict floor_at_end(const slide_rules *rules, const slide_axis *down,
                                  const slide_axis *level)
{
    if (!down->wall) return WAY_OPEN;
    num gap = down->stopped ? 0 : num_sub(down->enter, down->travel);
    slide_verdict verdict =
        num_abs(gap) > rules->margin ? WAY_OPEN : wall_at(down, level, unit_one(), rules->margin);
    if (verdict != WAY_OPEN) return down->stopped || down->enter == 0 ? verdict : WAY_UNSURE;
    bool was_on_floor = down->stopped || down->enter <= rules->margin;
    return rules->snaps && was_on_floor ? WAY_UNSURE : WAY_OPEN;
}

KERNEL void end_slide_axis(const slide_axis *axis, num position, num motion, graze_real *end,
                           graze_real *kept)
{
    *end = num_clean(axis->stopped ? num_sub(axis->edge, axis->side) : num_add(position, motion));
    *kept = axis->stopped ? 0 : num_clean(motion);
}

static bool is_near_overhang(const slide_rules *rules, const terrain_actor *actor)
{
    const graze_shape *box = actor->shapes;
    const box2 start = box2_move((box2){{box->x0, box->y0}, {box->x1, box->y1}}, actor->position);
    return gz_may_meet_overhang(
        rules->map, box2_grow(box_over_motion(start, actor->motion), vec2_splat(rules->margin)));
}

bool gz_slide_box(const slide_rules *rules, const terrain_actor *actor, graze_move_result *out)
{
    const graze_shape *box = actor->shapes;
    vec2 position = actor->position, motion = actor->motion;
    num margin = rules->margin;
    slide_axis x, y;
    if (box->kind != GRAZE_BOX ||
        !begin_slide_axis(&x, &rules->map->x, margin, (vec2){box->x0, box->x1}, position.x,
                          motion.x, !rules->up_is_plus) ||
        !begin_slide_axis(&y, &rules->map->y, margin, (vec2){box->y0, box->y1}, position.y,
                          motion.y, !rules->up_is_plus) ||
        !BY_CELL_SIZE(find_walls, rules->map, &x, &y) ||
        (rules->map->overhangs && is_near_overhang(rules, actor)))
        return false;

    slide_axis *upright = rules->up_is_x ? &x : &y, *level = rules->up_is_x ? &y : &x;
    bool level_first =
        wide_lt(num_mul(level->enter, upright->travel), num_mul(upright->enter, level->travel));
    slide_axis *first = level_first ? level : upright, *second = level_first ? upright : level;
    if (!try_next_line(first, second, margin) || !try_next_line(second, first, margin))
        return false;
    bool rising = (upright->step > 0) == rules->up_is_plus;
    slide_verdict floor = rising ? WAY_OPEN : floor_at_end(rules, upright, level);
    if (floor == WAY_UNSURE) return false;

    end_slide_axis(&x, position.x, motion.x, &out->x, &out->dx);
    end_slide_axis(&y, position.y, motion.y, &out->y, &out->dy);
    uint32_t met = rising ? GRAZE_HIT_CEILING : GRAZE_HIT_FLOOR;
    out->flags = (upright->stopped ? met : 0U) | (level->stopped ? GRAZE_HIT_WALL : 0U) |
                 (floor == WAY_BLOCKED ? GRAZE_ON_FLOOR : 0U);
    num up = floor == WAY_OPEN ? 0 : rules->up_is_plus ? GRAZE_REAL(1) : GRAZE_REAL(-1);
    out->ground.nx = rules->up_is_x ? up : 0;
    out->ground.ny = rules->up_is_x ? 0 : up;
    out->ground_dx = out->ground_dy = 0;
    return true;
}
