/* A move as the public calls ask for it, and as they report it. */
#include "kernels/support/checks.h"
#include "world/mover/mover.h"
#include "world/terrain/obstacle.h"

/* The confining rectangle, as four thick walls round another terrain. */
typedef struct confined_terrain {
    terrain base;
    const terrain *inner;
    box2 room;
} confined_terrain;

OWN_FRAME void list_limits(box2 room, terrain_search *search)
{
    num far = num_add(GRAZE_RANGE, GRAZE_RANGE);
    for (uint32_t side = 0; side < 4; side++) {
        box2 wall = {vec2_splat(num_neg(far)), vec2_splat(far)};
        if (side == 0) wall.max.x = room.min.x;
        if (side == 1) wall.max.y = room.min.y;
        if (side == 2) wall.min.x = room.max.x;
        if (side == 3) wall.min.y = room.max.y;
        terrain_obstacle obstacle = {
            .shape = placed_box(wall),
            .name = {.index = side, .layer = UINT16_MAX, .type = GRAZE_OBSTACLE_LIMIT},
            .is_masonry = true};
        search->visit(search, &obstacle);
    }
}

static void list_confined(const terrain *self, terrain_search *search)
{
    const confined_terrain *confined = (const confined_terrain *)self;
    confined->inner->list(confined->inner, search);
    list_limits(confined->room, search);
}

graze_move_hit gz_public_move_hit(const terrain_hit *hit, unit t)
{
    const obstacle_name *name = &hit->name;
    graze_move_hit out = {.obstacle = name->type,
                          .tile = name->tile,
                          .column = name->column,
                          .row = name->row,
                          .t = num_clean(unit_to_num_down(t)),
                          .nx = num_clean(unit_to_num(hit->at.normal.x)),
                          .ny = num_clean(unit_to_num(hit->at.normal.y)),
                          .x = num_clean(hit->at.point.x),
                          .y = num_clean(hit->at.point.y)};
    if (name->type == GRAZE_OBSTACLE_BODY)
        out.body = handle_in_name(name);
    else
        out.source = name->type == GRAZE_OBSTACLE_LIMIT ? 0 : name->layer, out.index = name->index;
    return out;
}

typedef struct hit_recorder {
    move_listener base;
    const move_report *report;
    num elasticity;
} hit_recorder;

static num record_hit(move_listener *self, const terrain_hit *hit)
{
    const hit_recorder *recorder = (const hit_recorder *)self;
    graze_move_result *out = recorder->report->result;
    move_listener *first = recorder->report->first_to_hear;
    if (first) {
        first->rest = self->rest;
        num answer = first->hear(first, hit);
        if (answer < 0) return answer;
    }
    if (out && !hit->at.started_inside && out->hit_count < GRAZE_MAX_MOVE_HITS)
        out->hits[out->hit_count++] = gz_public_move_hit(hit, hit->at.t);
    return recorder->elasticity;
}

static void pass_on_what_is_ahead(move_listener *self, const terrain_hit *hit)
{
    move_listener *first = ((const hit_recorder *)self)->report->first_to_hear;
    if (!first) return;
    first->rest = self->rest;
    first->hear_ahead(first, hit);
}

static void publish_outcome(const move_outcome *moved, graze_move_result *out)
{
    out->x = moved->position.x, out->y = moved->position.y;
    out->dx = num_clean(moved->velocity.x), out->dy = num_clean(moved->velocity.y);
    out->flags = moved->flags;
    if (!(moved->flags & GRAZE_ON_FLOOR)) return;
    out->ground = gz_public_move_hit(&moved->floor, unit_one());
    out->ground_dx = num_clean(moved->floor.motion.x);
    out->ground_dy = num_clean(moved->floor.motion.y);
}

void gz_terrain_move(const terrain *ground, const terrain_actor *actor,
                     const graze_move_options *options, move_report *report)
{
    static const graze_move_options defaults = {0};
    if (!options) options = &defaults;
    if (report->result) *report->result = (graze_move_result){0};
    confined_terrain confined = {
        {list_confined, ground->moves},
        ground,
        {{options->min_x, options->min_y}, {options->max_x, options->max_y}}};
    hit_recorder recorder = {{.hear = record_hit, .hear_ahead = pass_on_what_is_ahead},
                             report,
                             options->mode == GRAZE_MODE_BOUNCE ? options->elasticity : 0};
    move_outcome *moved = &report->outcome;
    if (options->confined) ground = &confined.base;
    gz_move_actor(ground, actor, options, &recorder.base, moved);
    if (options->touch_distance > 0 && !(moved->flags & GRAZE_BAD_CHARACTER))
        moved->flags |= gz_terrain_touches(ground, actor, options, moved->position);
    moved->position = (vec2){num_clean(moved->position.x), num_clean(moved->position.y)};
    if (report->result) publish_outcome(moved, report->result);
}

static bool is_between(graze_real low, graze_real a, graze_real high)
{
    return low <= a && a <= high;
}

graze_status gz_check_move_options(const graze_move_options *options)
{
    if (!options) return GRAZE_OK;
    bool reserved = !RESERVED_FLAGS_ARE_ZERO(options) || !RESERVED_IS_ZERO(options);
    bool up_is_along_x = options->up == GRAZE_PLUS_X || options->up == GRAZE_MINUS_X;
    bool choices =
        options->mode <= GRAZE_MODE_X_THEN_Y && options->up <= GRAZE_MINUS_Y &&
        options->slopes <= (up_is_along_x ? GRAZE_SLOPES_STANDARD : GRAZE_SLOPES_PLATFORMER);
    bool numbers = is_between(0, options->floor_cosine, GRAZE_REAL(1)) &&
                   is_between(0, options->elasticity, GRAZE_REAL(1)) &&
                   is_between(0, options->snap, GRAZE_RANGE) &&
                   is_between(0, options->push_limit, GRAZE_RANGE) &&
                   is_between(0, options->touch_distance, GRAZE_RANGE);
    bool slides = mode_slides(options->mode);
    bool detours = is_between(0, options->step_up, slides ? GRAZE_RANGE : 0) &&
                   is_between(0, options->nudge, slides ? GRAZE_RANGE : 0) &&
                   (options->nudge > 0 || !options->nudge_floors);
    bool room =
        is_between(-GRAZE_RANGE, options->min_x, options->max_x) && options->max_x <= GRAZE_RANGE &&
        is_between(-GRAZE_RANGE, options->min_y, options->max_y) && options->max_y <= GRAZE_RANGE;
    return !reserved && choices && numbers && detours && (room || !options->confined)
               ? GRAZE_OK
               : GRAZE_BAD_VALUE;
}

graze_status gz_check_move_columns(const graze_move_columns *out)
{
    if (!out) return GRAZE_NULL_POINTER;
    return out->reserved[0] || out->reserved[1] ? GRAZE_BAD_VALUE : GRAZE_OK;
}

void gz_write_move_result(const graze_move_columns *out, uint32_t row,
                          const graze_move_result *result)
{
    if (out->x) out->x[row] = result->x;
    if (out->y) out->y[row] = result->y;
    if (out->dx) out->dx[row] = result->dx;
    if (out->dy) out->dy[row] = result->dy;
    if (out->flags) out->flags[row] = result->flags;
    if (out->ground_nx) out->ground_nx[row] = result->ground.nx;
    if (out->ground_ny) out->ground_ny[row] = result->ground.ny;
    if (out->ground_dx) out->ground_dx[row] = result->ground_dx;
    if (out->ground_dy) out->ground_dy[row] = result->ground_dy;
    if (out->whole) out->whole[row] = *result;
}
