/* What it means to be inside a terrain. */
#include "world/terrain/probe.h"

void gz_probe_pose(const terrain_probe *probe, const terrain_obstacle *obstacle, vec2 position,
                   placed_shape *out)
{
    probe_place(probe, position, out);
    if (obstacle->meets == MEETS_WHOLE) return;
    box2 part = out->bounds;
    num middle = num_half(num_add(part.min.x, part.max.x));
    if (obstacle->meets != MEETS_LEFT_HALF) part.min.x = middle;
    if (obstacle->meets != MEETS_RIGHT_HALF) part.max.x = middle;
    *out = placed_box(part);
}

typedef struct cover_search {
    terrain_search search;
    placed_shape spot;
    bool covered;
} cover_search;

static void note_cover(terrain_search *search, const terrain_obstacle *obstacle)
{
    cover_search *cover = (cover_search *)search;
    box2 spot = cover->spot.bounds;
    bool is_point = vec2_is_zero(vec2_sub(spot.max, spot.min));
    if (!obstacle->one_way && obstacle_overlaps(&cover->spot, obstacle, is_point))
        cover->covered = true;
}

/* A shape of no width or no height can lie between two obstacles without entering either. It is
 * inside if there is solid a slop away on every side. */
static bool lies_in_seam(const terrain_probe *probe, const terrain_obstacle *obstacle)
{
    box2 own = probe->whole.bounds;
    bool flat_x = own.min.x == own.max.x, flat_y = own.min.y == own.max.y;
    if (!(flat_x || flat_y) || obstacle->one_way ||
        !obstacle_overlaps(&probe->whole, obstacle, true))
        return false;
    box2 shared = box2_intersection(own, obstacle->shape.bounds);
    vec2 aside = {shared.min.x < shared.max.x ? 0 : probe->slop,
                  shared.min.y < shared.max.y ? 0 : probe->slop};
    for (uint32_t side = 0; side < 4; side++) {
        cover_search cover = {.covered = false};
        vec2 by = {side & 1 ? aside.x : num_neg(aside.x), side & 2 ? aside.y : num_neg(aside.y)};
        cover.spot = placed_box(box2_move(shared, by));
        probe_aside(probe, &cover.search, cover.spot.bounds, note_cover);
        if (!cover.covered) return false;
    }
    return true;
}

typedef struct approach_search {
    terrain_search search;
    const terrain_obstacle *field;
    box2 line;
    num slop;
    bool found;
} approach_search;

static void note_approach(terrain_search *search, const terrain_obstacle *other)
{
    approach_search *approach = (approach_search *)search;
    const terrain_obstacle *field = approach->field;
    if (!is_heightfield(other)) return;
    num x = approach->line.min.x, slop = approach->slop;
    int end = x > field->shape.extent.x;
    num run = end ? num_sub(other->shape.position.x, field->shape.extent.x)
                  : num_sub(field->shape.position.x, other->shape.extent.x);
    num step = num_abs(num_sub(field->floor[end], other->floor[!end]));
    bool leads_up = other->floor[0] != other->floor[1] && step <= num_add(num_add(run, run), slop);
    if (leads_up && other->shape.position.x <= x && x <= other->shape.extent.x &&
        gz_heightfield_sink(approach->line, other) <= slop)
        approach->found = true;
}

/* Feet that were below a heightfield were still clear if they were on a slope that leads up to it.
 */
static bool came_up_slope(const terrain_probe *probe, const terrain_obstacle *field, box2 line,
                          num slop)
{
    if (field->shape.position.x <= line.min.x && line.min.x <= field->shape.extent.x) return false;
    approach_search approach = {.field = field, .line = line, .slop = slop};
    probe_aside(probe, &approach.search, box2_grow(line, vec2_splat(slop)), note_approach);
    return approach.found;
}

bool gz_hangs_behind(const terrain_probe *probe, const terrain_obstacle *obstacle, vec2 position,
                     unit2 face, num slop)
{
    const terrain_actor *actor = probe->search.actor;
    if (actor->shape_count == 1) return false;
    unit2 down = vec2_neg(direction_vector(obstacle->one_way));
    terrain_probe other = *probe;
    placed_shape part;
    gz_probe_pose(probe, obstacle, position, &part);
    num feet = num_add(gz_shape_reach(&part, position, down), slop);
    for (other.shape = actor->shapes; other.shape < actor->shapes + actor->shape_count;
         other.shape++) {
        gz_probe_pose(&other, obstacle, position, &part);
        if (box2_is_valid(part.bounds) && gz_shape_reach(&part, position, down) > feet &&
            obstacle_clearance(&part, obstacle, face) > slop)
            return true;
    }
    return false;
}

/* The one-way rule: whether the shape was clear of the obstacle, on the side that it faces. */
static bool was_clear_of(const terrain_probe *probe, const terrain_obstacle *obstacle)
{
    const terrain_actor *actor = probe->search.actor;
    unit2 way = direction_vector(obstacle->one_way);
    vec2 came = vec2_sub(actor->motion, obstacle_motion(obstacle));
    num slop = slop_at(probe->whole.bounds, rough_length(came));
    slop = num_add(slop, slop);
    vec2 lifted = vec2_step(last_position_against(actor, obstacle), way, slop);
    placed_shape last;
    gz_probe_pose(probe, obstacle, lifted, &last);
    unit2 face = way;
    if (is_heightfield(obstacle)) {
        face = gz_heightfield_normal(obstacle);
        if (gz_heightfield_sink(last.bounds, obstacle) > 0 &&
            !came_up_slope(probe, obstacle, last.bounds, slop))
            return false;
    } else if (obstacle_clearance(&last, obstacle, way) > 0) {
        if (!gz_obstacle_slopes(obstacle, way)) return false;
        vec2 onward = vec2_step(came, way, num_neg(num_add(slop, slop)));
        shape_hit m = gz_obstacle_test(VERB_SWEEP, &last, onward, obstacle, true);
        if (!m.hit || m.started_inside || vec2_project(m.normal, way) <= 0) return false;
        face = m.normal;
    }
    return !gz_hangs_behind(probe, obstacle, lifted, face, slop);
}

const placed_shape *gz_probe_inside(const terrain_probe *probe, const terrain_obstacle *obstacle,
                                    bool touching, placed_shape *spare)
{
    const terrain_actor *actor = probe->search.actor;
    const placed_shape *part = probe_facing(probe, obstacle, actor->early ? unit_one() : 0, spare);
    if (!obstacle_overlaps(part, obstacle, touching))
        return part == &probe->whole && lies_in_seam(probe, obstacle) ? part : NULL;
    if (obstacle->one_way && (actor_ignores(actor, obstacle) || !was_clear_of(probe, obstacle)))
        return NULL;
    return part;
}

typedef struct overlap_probe {
    terrain_probe probe;
    obstacle_callback *each;
    void *context;
    bool found;
} overlap_probe;

static void note_overlap(terrain_search *search, const terrain_obstacle *obstacle)
{
    overlap_probe *overlap = (overlap_probe *)search;
    placed_shape spare;
    if (!gz_probe_inside(&overlap->probe, obstacle, search->actor->touching, &spare)) return;
    overlap->found = true;
    if (overlap->each)
        overlap->each(overlap->context, obstacle);
    else
        search->until = -unit_one();
}

bool gz_terrain_overlap(const terrain *ground, const terrain_actor *actor, obstacle_callback *each,
                        void *context)
{
    overlap_probe overlap;
    overlap.each = each, overlap.context = context, overlap.found = false;
    probe_begin(&overlap.probe, ground, actor, vec2_zero(), note_overlap);
    probe_from(&overlap.probe, actor->position);
    return overlap.found;
}
