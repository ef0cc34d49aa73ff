/* The mover's promises, each checked without the mover. */
#include "tests/tiles/soak/soak.h"

#include <graze/collide.h>

static view view_of(const soak_step *step) { return step->level->stage->view; }
static double margin_of(const soak_step *step) { return 4 * view_tolerance(view_of(step)); }
static bool is_standard(const soak_step *step)
{
    return step->options.slopes == GRAZE_SLOPES_STANDARD;
}

/* As the library adds, rounding and all. */
static graze_shape shape_moved(graze_shape shape, graze_real x, graze_real y)
{
    shape.x0 += x, shape.y0 += y, shape.x1 += x, shape.y1 += y;
    return with_motion(shape, 0, 0);
}

static point as_written(const soak_step *step, graze_real x, graze_real y)
{
    view v = view_of(step);
    return vector_in(v, from_real(x) - v.offset.x, from_real(y) - v.offset.y);
}

static point start_of(const soak_step *step)
{
    return as_written(step, step->before.x, step->before.y);
}
static point end_of(const soak_step *step)
{
    return as_written(step, step->result.x, step->result.y);
}

static point wish_of(const soak_step *step)
{
    return vector_in(view_of(step), from_real(step->before.dx), from_real(step->before.dy));
}

static double half_height_of(const soak_step *step)
{
    return fabs(from_real(step->before.shape.y0)) + from_real(step->before.shape.radius);
}

static const char *fault_inside(const soak_step *step)
{
    graze_shape shape = shape_moved(step->before.shape, step->result.x, step->result.y);
    graze_shapes one = graze_one(&shape);
    uint32_t cell[16];
    graze_pairs found = {.b = cell, .capacity = 16};
    graze_tile_options options = {.slopes = step->options.slopes, .up = step->options.up};
    const stage *s = step->level->stage;
    graze_tile_map_query(s->map, &one, &options, &found);
    /* A platformer that steps meets the lip of a slope with its feet alone. */
    if (!is_standard(step) && step->options.step_up) found.count = 0;
    if (step->related && found.count) {
        /* Only the mover promises to be clear to the last bit. */
        graze_real depth;
        graze_tile_map_contact(s->map, &one, &options,
                               &(graze_hits){.depth = &depth, .capacity = 1});
        if (from_real(depth) < margin_of(step) / 4) found.count = 0;
    }
    for (uint32_t k = 0, id; k < found.count; k++) {
        graze_tile_map_get(s->map, (int32_t)cell[k] % s->columns, (int32_t)cell[k] / s->columns,
                           &id);
        if (!s->tiles[id].one_way) return "it ends inside a tile";
    }
    for (uint32_t k = 0; k < step->level->platform_count; k++) {
        const graze_shape *moving = &step->platforms[k];
        graze_shape ended = shape_moved(*moving, moving->dx, moving->dy);
        graze_shapes other = graze_one(&ended);
        graze_overlap(&one, &other, NULL, NULL, &found);
        if (found.total && !step->level->platforms[k].one_way) return "it ends inside a platform";
    }
    oracle_shape exact = oracle_shape_of(&shape);
    if (!is_standard(step)) {
        oracle_vec middle = {from_real(step->result.x), from_real(step->result.y)};
        exact = (oracle_shape){GRAZE_SEGMENT, 2,
                               .vertex = {{middle.x, middle.y - half_height_of(step)},
                                          {middle.x, middle.y + half_height_of(step)}}};
    }
    return stage_deepest(s, &exact, oracle_depth) > margin_of(step)
               ? "the oracle finds it inside a tile"
               : NULL;
}

/* Whether cells that are not rock lead from one place to the other in so many steps. */
static bool is_reachable(const stage *s, point from, point to, int32_t most)
{
    enum { MOST_CELLS = 1 << 15 };
    static int32_t queue[MOST_CELLS], distance[MOST_CELLS];
    int32_t start = (int32_t)(from.y / CELL) * s->columns + (int32_t)(from.x / CELL), count = 1;
    int32_t goal = (int32_t)(to.y / CELL) * s->columns + (int32_t)(to.x / CELL);
    queue[0] = start, distance[start] = 1;
    for (int32_t k = 0; k < count && !distance[goal] && distance[queue[k]] <= most; k++)
        for (int32_t side = 0; side < 4; side++) {
            int32_t next = queue[k] + (side & 1 ? 1 : -1) * (side & 2 ? s->columns : 1);
            if (distance[next] || stage_get(s, next % s->columns, next / s->columns) == ROCK)
                continue;
            distance[next] = distance[queue[k]] + 1;
            queue[count++] = next;
        }
    bool reached = distance[goal];
    while (count) distance[queue[--count]] = 0;
    return reached;
}

static oracle_shape path_from_start(const soak_step *step, double dx, double dy)
{
    graze_shape shape = shape_moved(step->before.shape, step->before.x, step->before.y);
    oracle_shape path = oracle_shape_of(&shape);
    path.motion = (oracle_vec){dx, dy};
    return path;
}

static bool was_carried(const soak_step *step)
{
    return step->last.ground_dx || step->last.ground_dy;
}

static bool took_detour(const soak_step *step)
{
    return step->result.flags & (GRAZE_STEPPED | GRAZE_NUDGED);
}

static const char *fault_through(const soak_step *step)
{
    const stage *s = step->level->stage;
    point from = start_of(step), to = end_of(step), wish = wish_of(step);
    if (to.x < CELL || to.y < CELL || to.x > CELL * (s->columns - 1) || to.y > CELL * (s->rows - 1))
        return "it left the level";
    double length = 2 * (fabs(wish.x) + fabs(wish.y)) + from_real(step->options.snap);
    if (!is_reachable(s, from, to, 4 + (int32_t)(length / CELL))) return "it passed through rock";
    if (step->related || !is_standard(step) || step->options.mode == GRAZE_MODE_X_THEN_Y ||
        was_carried(step) || took_detour(step))
        return NULL;
    double t = step->result.hit_count ? from_real(step->result.hits[0].t) : 1;
    oracle_shape path =
        path_from_start(step, t * from_real(step->before.dx), t * from_real(step->before.dy));
    if (stage_deepest(s, &path, oracle_path_depth) > margin_of(step))
        return "it passed a tile before its first hit";
    return NULL;
}

/* A short step from above a flat one-way surface to below it, well within its ends. */
static const char *fault_one_way(const soak_step *step, soak_tally *tally)
{
    point from = start_of(step), to = end_of(step);
    double half = half_height_of(step), margin = margin_of(step);
    if (step->before.drop_through || fabs(wish_of(step).x) > 4 ||
        step->result.flags & GRAZE_HIT_CEILING || (step->related && wish_of(step).y > 0))
        return NULL;
    int32_t column = (int32_t)(from.x / CELL),
            row = (int32_t)((from.y - half + margin / 100) / CELL) - 1;
    tile_id under = stage_get(step->level->stage, column, row);
    if ((under == CLOUD || under == HATCH) && (int32_t)(to.x / CELL) == column) {
        tally->cloud_landings += to.y - half < CELL * (row + 1) + margin;
        if (to.y - half < CELL * (row + 1) - margin) return "it fell through a cloud";
    }
    for (uint32_t k = 0; k < step->level->platform_count; k++) {
        const graze_shape *p = &step->platforms[k];
        point low = as_written(step, p->x0, p->y0), high = as_written(step, p->x1, p->y1);
        double top = fmax(low.y, high.y), rise = from_real(p->dy) * view_of(step).sign.y;
        double middle = (low.x + high.x) / 2, room = fabs(high.x - low.x) / 2 - 16;
        bool over = fabs(from.x - middle) < room && fabs(to.x - middle) < room;
        if (over && from.y - half >= top - margin / 100 && to.y - half < top + rise - margin)
            return "it fell through a platform";
    }
    return NULL;
}

static bool met_platform(const soak_step *step)
{
    for (uint32_t k = 0; k < step->result.hit_count; k++)
        if (step->result.hits[k].obstacle == GRAZE_OBSTACLE_SOLID) return true;
    return step->result.hit_count == GRAZE_MAX_MOVE_HITS;
}

static bool keeps_walking(const soak_step *step)
{
    return (step->last.flags & GRAZE_ON_FLOOR) && wish_of(step).y <= 0 &&
           !step->before.drop_through &&
           (step->options.mode == GRAZE_MODE_SLIDE || step->options.mode == GRAZE_MODE_X_THEN_Y);
}

static bool only_meets_level_floor(const soak_step *step)
{
    const stage *s = step->level->stage;
    point from = start_of(step);
    double half = half_height_of(step), dx = wish_of(step).x, margin = margin_of(step);
    double ground = CELL * round((from.y - half) / CELL);
    int32_t row = (int32_t)(ground / CELL) - 1,
            last = (int32_t)((fmax(from.x, from.x + dx) + 13) / CELL);
    if (fabs(from.y - half - ground) > margin) return false;
    for (int32_t column = (int32_t)((fmin(from.x, from.x + dx) - 13) / CELL); column <= last;
         column++) {
        tile_id under = stage_get(s, column, row);
        if (under != ROCK && under != CLOUD && under != HATCH) return false;
        for (int32_t above = 1; above <= (int32_t)ceil(2 * half / CELL); above++)
            if (stage_get(s, column, row + above) != AIR) return false;
    }
    return true;
}

static const char *fault_flat_run(const soak_step *step, soak_tally *tally)
{
    if (!keeps_walking(step) || was_carried(step) || met_platform(step) ||
        !only_meets_level_floor(step))
        return NULL;
    tally->flat_runs++;
    if (step->result.x != step->before.x + step->before.dx || step->result.dx != step->before.dx)
        return "it lost speed on a flat run";
    return step->result.flags & GRAZE_ON_FLOOR ? NULL : "it left a flat floor";
}

static const char *fault_on_hills(const soak_step *step, soak_tally *tally)
{
    double x = start_of(step).x + wish_of(step).x, run = fabs(wish_of(step).x);
    if (!step->level->smooth || x < 2 * CELL || x > CELL * (step->level->stage->columns - 2) ||
        start_of(step).x < 2 * CELL ||
        start_of(step).x > CELL * (step->level->stage->columns - 2) || !keeps_walking(step))
        return NULL;
    if (step->result.flags & GRAZE_HIT_WALL) return "it snagged on smooth ground";
    bool stands = step->options.stand_on_slopes || !is_standard(step);
    if (stands && fabs(end_of(step).x - x) > margin_of(step)) return "it lost speed on a slope";
    if (stands && run == 0 && step->result.x != step->before.x) return "it crept down a slope";
    if (from_real(step->options.snap) < run + margin_of(step)) return NULL;
    tally->descents += end_of(step).y < start_of(step).y - margin_of(step);
    return step->result.flags & GRAZE_ON_FLOOR ? NULL : "it left a slope within its snap";
}

static const char *fault_riding(const soak_step *step, soak_tally *tally)
{
    const graze_move_result *result = &step->result;
    if (!keeps_walking(step) || !was_carried(step) || result->hit_count != 1 ||
        result->hits[0].t > to_real(0.01) || result->hits[0].obstacle != GRAZE_OBSTACLE_SOLID ||
        result->hits[0].index != step->last.ground.index || result->hits[0].nx != 0 ||
        !(result->flags & GRAZE_HIT_FLOOR))
        return NULL;
    tally->rides++;
    double wanted =
        from_real(step->before.dx) + from_real(step->platforms[step->last.ground.index].dx);
    return fabs(from_real(result->x) - from_real(step->before.x) - wanted) > margin_of(step)
               ? "it was not carried"
               : NULL;
}

/* With nothing moving, a slide goes as far as its first hit and never back. */
static const char *fault_lost_move(const soak_step *step)
{
    bool stands = step->options.stand_on_slopes || !is_standard(step);
    if (step->options.mode != GRAZE_MODE_SLIDE || stands || step->options.snap ||
        step->options.step_up || took_detour(step) || was_carried(step) || met_platform(step))
        return NULL;
    /* A response lifts a body straight up a one-way slope. */
    if (step->related && !step->level->smooth) return NULL;
    point from = start_of(step), to = end_of(step), wish = wish_of(step);
    double length = hypot(wish.x, wish.y),
           t = step->result.hit_count ? from_real(step->result.hits[0].t) : !step->related;
    double onward = (to.x - from.x) * wish.x + (to.y - from.y) * wish.y;
    return onward < (t * length - margin_of(step)) * length
               ? "it lost some of its move, or ran against it"
               : NULL;
}

static const char *fault_held_up(const soak_step *step, soak_tally *tally)
{
    point from = start_of(step), to = end_of(step), wish = wish_of(step);
    if (step->options.mode != GRAZE_MODE_SLIDE || wish.x != 0 || wish.y > -0.1 - margin_of(step) ||
        from.x != to.x || from.y != to.y || was_carried(step) || met_platform(step))
        return NULL;
    tally->held_up++;
    return step->result.flags & GRAZE_ON_FLOOR ? NULL : "it is held up, but not standing";
}

/* While it is crushed, and as it is freed. */
static const char *fault_crushed(const soak_step *step)
{
    if (!(step->last.flags & GRAZE_CRUSHED) && (step->result.flags & GRAZE_FREED))
        return "it began inside";
    if (!(step->last.flags & GRAZE_CRUSHED) && !met_platform(step))
        return "it was crushed by nothing that moves";
    oracle_shape centre = {GRAZE_POINT, 1,
                           .vertex = {{from_real(step->result.x), from_real(step->result.y)}}};
    if (stage_deepest(step->level->stage, &centre, oracle_depth) > 0)
        return "its centre was put in a tile";
    point wish = wish_of(step);
    return is_reachable(step->level->stage, start_of(step), end_of(step),
                        8 + (int32_t)(2 * (fabs(wish.x) + fabs(wish.y)) / CELL))
               ? NULL
               : "it was put through rock";
}

const char *soak_fault(const soak_step *step, soak_tally *tally)
{
    tally->steps++;
    tally->ledges += (step->result.flags & GRAZE_STEPPED) != 0;
    tally->nudges += (step->result.flags & GRAZE_NUDGED) != 0;
    tally->crushed += (step->result.flags & GRAZE_CRUSHED) != 0;
    if (step->result.flags & (GRAZE_CRUSHED | GRAZE_FREED)) return fault_crushed(step);
    const char *fault = fault_inside(step);
    if (!fault) fault = fault_through(step);
    if (!fault) fault = fault_lost_move(step);
    if (!fault) fault = fault_held_up(step, tally);
    if (!fault) fault = fault_one_way(step, tally);
    if (!fault) fault = fault_flat_run(step, tally);
    if (!fault) fault = fault_on_hills(step, tally);
    return fault ? fault : fault_riding(step, tally);
}
