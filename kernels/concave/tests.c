#include "kernels/concave/tests.h"

NARROW_BACKEND_TABLES(edge_walker, gz_edge_walker);

/* A flat shape that runs in along an inner edge only ever touches the parts on either side. */
static shape_hit sweep_along_inner_edge(compound_pair *pair, vec2 motion, shape_hit otherwise)
{
    shape_hit touch = gz_parts_sweep(pair, motion, (sweep_rules){true, false});
    if (!touch.hit || (otherwise.hit && otherwise.t <= touch.t)) return otherwise;
    num way_in = wide_to_num(num_mul(parts_tolerance(pair), GRAZE_REAL(64)));
    unit on = num_min(unit_ratio(way_in, longer_part(motion)), num_sub(unit_one(), touch.t));
    gz_shift_compound(pair, vec2_scale(motion, num_add(touch.t, on)));
    touch.started_inside = false;
    touch.depth = 0;
    bool enters = gz_compounds_overlap(pair, false) && vec2_dot(touch.normal, motion) < 0;
    return enters ? touch : otherwise;
}

static shape_hit sweep_compounds(compound_pair *pair, bool touching, bool starts_apart)
{
    const placed_shape *a = pair->a.whole, *b = pair->b.whole;
    sweep_rules rules = sweep_rules_of(a, b, touching);
    if (!starts_apart && gz_compounds_overlap(pair, rules.touching && !rules.rays)) {
        shape_hit m = gz_compounds_contact(pair);
        m.started_inside = true;
        return m;
    }
    vec2 motion = vec2_sub(a->motion, b->motion);
    shape_hit m = gz_parts_sweep(pair, motion, rules);
    if (pair->flat && !rules.touching) m = sweep_along_inner_edge(pair, motion, m);
    if (!m.hit) return m;
    if (!rules.rays) {
        gz_shift_compound(pair, vec2_scale(motion, m.t));
        m.point = gz_compounds_point(pair, m.normal, rounding_at(longer_part(motion)), m.point);
    }
    m.point = vec2_add(m.point, vec2_scale(b->motion, m.t));
    return m;
}

OWN_FRAME bool test_by_parts(test_verb verb, const placed_shape *a, const placed_shape *b,
                             bool touching, bool starts_apart, shape_hit *hit)
{
    compound_pair pair;
    if (!gz_load_compounds(&pair, a, b)) return false;
    if (verb == VERB_CONTAINS) return gz_compounds_contain(&pair);
    if (verb == VERB_OVERLAP) return gz_compounds_overlap(&pair, touching);

    if (verb == VERB_SWEEP)
        *hit = sweep_compounds(&pair, touching, starts_apart);
    else
        *hit = gz_compounds_overlap(&pair, touching) ? gz_compounds_contact(&pair) : no_hit();
    hit->point = vec2_add(pair.cores.origin, hit->point);
    return hit->hit;
}

OWN_FRAME edge_verdict test_by_edges(test_verb verb, uint32_t backend, const placed_shape *a,
                                     const placed_shape *b, mask *starts_apart, shape_hit *hit)
{
    edge_pair pair;
    const graze_outline *of_a = compound_outline(a);
    if (!edges_can_judge(verb, of_a, compound_outline(b)) ||
        !gz_load_edge_pair(&pair, *gz_edge_walker[backend], a, b, of_a))
        return (edge_verdict){.unsure = true};
    return test_edges(&pair, verb, true, gz_search_with_parts, starts_apart, hit);
}

bool gz_test_concave(test_verb verb, uint32_t backend, const placed_shape *a, const placed_shape *b,
                     bool touching, shape_hit *hit)
{
    mask starts_apart = false;
    if (verb == VERB_SWEEP && !is_tame(vec2_sub(a->motion, b->motion))) return false;
    edge_verdict verdict = test_by_edges(verb, backend, a, b, &starts_apart, hit);
    if (!verdict.unsure) return verdict.hit;
    return test_by_parts(verb, a, b, touching, starts_apart, hit);
}

/* Up to this many points, one loop over them all is quicker than four searches. */
enum { FEW_OUTLINE_POINTS = 128 };

box2 gz_concave_bounds(const placed_shape *polygon)
{
    const graze_outline *outline = polygon->asset[0];
    const bool few = outline->point_count <= FEW_OUTLINE_POINTS;
    vec2 axis = {polygon->turn.x, num_neg(polygon->turn.y)};
    box2 box = box2_empty();
    for (uint32_t k = 0; k < (few ? outline->point_count : 4); k++, axis = left_of(axis)) {
        uint32_t outermost = few ? k : gz_farthest_point(outline, axis);
        vec2 point = turned(outline_point(outline, outermost), polygon->turn);
        box = box2_union(box, (box2){point, point});
    }
    return bounds_from(polygon->position, box);
}
