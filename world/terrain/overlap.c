/* What it means to be inside a terrain. */
#include "world/terrain/probe.h"

void gz_probe_pose(const terrain_probe *probe, const terrain_piece *piece, vec2 position,
                   posed *out)
{
    posed_place(out, probe->shape, probe->search.actor->assets, position);
    if (piece->meets == MEETS_WHOLE) return;
    box2 part = out->bounds;
    num middle = num_half(num_add(part.min.x, part.max.x));
    if (piece->meets != MEETS_LEFT_HALF) part.min.x = middle;
    if (piece->meets != MEETS_RIGHT_HALF) part.max.x = middle;
    posed_set_box(out, part);
}

typedef struct cover_search {
    terrain_search search;
    posed spot;
    bool covered;
} cover_search;

static void note_cover(terrain_search *search, const terrain_piece *piece)
{
    cover_search *cover = (cover_search *)search;
    box2 spot = cover->spot.bounds;
    bool is_point = vec2_is_zero(vec2_sub(spot.max, spot.min));
    if (!piece->one_way && piece_overlaps(&cover->spot, piece, is_point)) cover->covered = true;
}

/* A shape of no width or no height can lie between two pieces without entering either. It is
 * inside if there is solid a hair away on every side. */
static bool lies_in_seam(const terrain_probe *probe, const terrain_piece *piece)
{
    box2 own = probe->whole.bounds;
    bool flat_x = own.min.x == own.max.x, flat_y = own.min.y == own.max.y;
    if (!(flat_x || flat_y) || piece->one_way || !piece_overlaps(&probe->whole, piece, true))
        return false;
    box2 shared = box2_intersection(own, gz_shape_bounds(&piece->shape, piece->assets));
    vec2 aside = {shared.min.x < shared.max.x ? 0 : probe->hair,
                  shared.min.y < shared.max.y ? 0 : probe->hair};
    for (uint32_t side = 0; side < 4; side++) {
        cover_search cover = {.covered = false};
        vec2 by = {side & 1 ? aside.x : num_neg(aside.x), side & 2 ? aside.y : num_neg(aside.y)};
        posed_set_box(&cover.spot, box2_move(shared, by));
        probe_aside(probe, &cover.search, cover.spot.bounds, note_cover);
        if (!cover.covered) return false;
    }
    return true;
}

typedef struct approach_search {
    terrain_search search;
    const terrain_piece *strip;
    box2 line;
    num hair;
    bool found;
} approach_search;

static void note_approach(terrain_search *search, const terrain_piece *other)
{
    approach_search *approach = (approach_search *)search;
    const terrain_piece *strip = approach->strip;
    if (!piece_is_strip(other)) return;
    num x = approach->line.min.x, hair = approach->hair;
    int end = x > strip->shape.x1;
    num run =
        end ? num_sub(other->shape.x0, strip->shape.x1) : num_sub(strip->shape.x0, other->shape.x1);
    num step = num_abs(num_sub(strip->floor[end], other->floor[!end]));
    bool leads_up = other->floor[0] != other->floor[1] && step <= num_add(num_add(run, run), hair);
    if (leads_up && other->shape.x0 <= x && x <= other->shape.x1 &&
        gz_strip_sink(approach->line, other) <= hair)
        approach->found = true;
}

/* Feet that were below a strip were still clear if they were on a slope that leads up to it. */
static bool came_up_slope(const terrain_probe *probe, const terrain_piece *strip, box2 line,
                          num hair)
{
    if (strip->shape.x0 <= line.min.x && line.min.x <= strip->shape.x1) return false;
    approach_search approach = {.strip = strip, .line = line, .hair = hair};
    probe_aside(probe, &approach.search, box2_grow(line, vec2_splat(hair)), note_approach);
    return approach.found;
}

/* The one-way rule: whether the shape was clear of the piece, on the side that it faces. */
static bool was_clear_of(const terrain_probe *probe, const terrain_piece *piece)
{
    const terrain_actor *actor = probe->search.actor;
    unit2 way = direction_vector(piece->one_way);
    vec2 came = vec2_sub(actor->motion, piece_motion(piece));
    num hair = hair_at(probe->whole.bounds, rough_length(came));
    hair = num_add(hair, hair);
    vec2 lifted = vec2_step(last_position_against(actor, piece), way, hair);
    posed last;
    gz_probe_pose(probe, piece, lifted, &last);
    if (piece_is_strip(piece))
        return gz_strip_sink(last.bounds, piece) <= 0 ||
               came_up_slope(probe, piece, last.bounds, hair);
    if (gz_piece_clearance(&last, piece, way) <= 0) return true;
    if (piece->shape.kind == GRAZE_BOX) return false;
    vec2 onward = vec2_step(came, way, num_neg(num_add(hair, hair)));
    meeting m = gz_piece_test(VERB_SWEEP, &last, onward, piece, true);
    return m.hit && !m.started_inside && vec2_project(m.normal, way) > 0;
}

const posed *gz_probe_inside(const terrain_probe *probe, const terrain_piece *piece, bool touching,
                             posed *spare)
{
    const terrain_actor *actor = probe->search.actor;
    const posed *part = probe_facing(probe, piece, actor->early ? unit_one() : 0, spare);
    if (!piece_overlaps(part, piece, touching))
        return part == &probe->whole && lies_in_seam(probe, piece) ? part : NULL;
    if (piece->one_way && (actor_ignores(actor, piece) || !was_clear_of(probe, piece))) return NULL;
    return part;
}

typedef struct overlap_probe {
    terrain_probe probe;
    piece_callback *each;
    void *context;
    bool found;
} overlap_probe;

static void note_overlap(terrain_search *search, const terrain_piece *piece)
{
    overlap_probe *overlap = (overlap_probe *)search;
    posed spare;
    if (!gz_probe_inside(&overlap->probe, piece, search->actor->touching, &spare)) return;
    overlap->found = true;
    if (overlap->each)
        overlap->each(overlap->context, piece);
    else
        search->until = -unit_one();
}

bool gz_terrain_overlap(const terrain *ground, const terrain_actor *actor, piece_callback *each,
                        void *context)
{
    overlap_probe overlap;
    overlap.each = each, overlap.context = context, overlap.found = false;
    probe_begin(&overlap.probe, ground, actor, vec2_zero(), note_overlap);
    probe_from(&overlap.probe, actor->position);
    return overlap.found;
}
