/* Overlap, sweep and bounds for outlines of many parts, and the loop over such rows. */
#include "kernels/convex/compound.h"

#include "kernels/convex/figure.h"

bool gz_figures_overlap(figure_pair *pair, bool touching)
{
    for (part_walk walk = {vec2_zero(), 0, 0}; gz_next_parts(pair, &walk);)
        if (gz_cores_overlap(&pair->cores, touching) || (pair->flat && gz_parts_meet_inside(pair)))
            return true;
    return false;
}

meeting gz_parts_sweep(figure_pair *pair, vec2 motion, sweep_rules rules)
{
    meeting first = meeting_none();
    for (part_walk walk = {motion, 0, 0}; gz_next_parts(pair, &walk);) {
        meeting m = gz_cores_sweep(&pair->cores, &motion, rules);
        if (!m.hit || (first.hit && m.t >= first.t)) continue;
        vec2 travel = vec2_scale(motion, m.t);
        m.point = gz_shared_face(&pair->cores, &m.normal, &travel).middle;
        m.normal = gz_outer_normal(pair, m.normal, m.point, motion, m.t);
        first = m;
        walk.motion = travel;
    }
    return first;
}

/* A flat shape that runs in along an inner edge only ever touches the parts on either side. */
static meeting sweep_along_inner_edge(figure_pair *pair, vec2 motion, meeting otherwise)
{
    meeting touch = gz_parts_sweep(pair, motion, (sweep_rules){true, false});
    if (!touch.hit || (otherwise.hit && otherwise.t <= touch.t)) return otherwise;
    num way_in = wide_to_num(num_mul(parts_tolerance(pair), GRAZE_REAL(64)));
    unit on = num_min(unit_ratio(way_in, longer_part(motion)), num_sub(unit_one(), touch.t));
    gz_shift_figure(pair, vec2_scale(motion, num_add(touch.t, on)));
    touch.started_inside = false;
    touch.depth = 0;
    bool enters = gz_figures_overlap(pair, false) && vec2_dot(touch.normal, motion) < 0;
    return enters ? touch : otherwise;
}

static meeting sweep_figures(figure_pair *pair, const test_batch *batch)
{
    sweep_rules rules = sweep_rules_of(batch);
    if (gz_figures_overlap(pair, rules.touching && !rules.rays)) {
        meeting m = gz_figures_contact(pair);
        m.started_inside = true;
        return m;
    }
    vec2 b_motion = load_motion(&batch->b, pair->row);
    vec2 motion = vec2_sub(load_motion(&batch->a, pair->row), b_motion);
    meeting m = gz_parts_sweep(pair, motion, rules);
    if (pair->flat && !rules.touching) m = sweep_along_inner_edge(pair, motion, m);
    if (!m.hit) return m;
    if (!rules.rays) {
        gz_shift_figure(pair, vec2_scale(motion, m.t));
        m.point = gz_figures_point(pair, m.normal, num_rounding(longer_part(motion)), m.point);
    }
    m.point = vec2_add(m.point, vec2_scale(b_motion, m.t));
    return m;
}

static bool test_figures(const test_batch *batch, test_verb verb, uint32_t row, batch_results *out)
{
    figure_pair pair;
    if (!gz_load_figures(&pair, batch, row)) return false;
    if (verb == VERB_CONTAINS) return gz_figures_contain(&pair);
    if (verb == VERB_OVERLAP) return gz_figures_overlap(&pair, batch->touching);

    meeting m = meeting_none();
    if (verb == VERB_SWEEP)
        m = sweep_figures(&pair, batch);
    else if (gz_figures_overlap(&pair, batch->touching))
        m = gz_figures_contact(&pair);
    m.point = vec2_add(pair.cores.origin, m.point);
    store_meeting(out, row, m);
    return m.hit;
}

void gz_test_compounds(const test_batch *batch, test_verb verb, batch_results *out)
{
    if (batch->a.kind != GRAZE_POLYGON && batch->b.kind != GRAZE_POLYGON) return;
    for (uint32_t first = 0; first < batch->count; first += 32) {
        uint32_t *word = &out->hit[first / 32], left = batch->count - first;
        /* A shape may lie within another though its bounds do not. */
        uint32_t open =
            verb == VERB_CONTAINS && batch->b.kind == GRAZE_POLYGON ? UINT32_MAX : *word;
        if (left < 32) open &= ((uint32_t)1 << left) - 1;
        for (; open; open &= open - 1) {
            uint32_t bit = lowest_bit(open), row = first + bit;
            if (!compound_at(&batch->a, row) && !compound_at(&batch->b, row)) continue;
            uint32_t hit = test_figures(batch, verb, row, out);
            *word = (*word & ~((uint32_t)1 << bit)) | hit << bit;
        }
    }
}

void gz_bound_compounds(const batch_side *shapes, uint32_t count, batch_boxes *out)
{
    for (uint32_t row = 0; row < count; row++) {
        const graze_outline *outline = compound_at(shapes, row);
        if (!outline || out->x0[row] > out->x1[row]) continue;
        vec2 position = vec2_load(shapes->x0, shapes->y0, row);
        placement place = load_placement(shapes, row, position);
        box2 box = box2_empty();
        for (uint32_t k = 0; k < outline->point_count; k++) {
            vec2 point = placed_point(place, outline_point(outline, k));
            box = box2_union(box, (box2){point, point});
        }
        store_bounds(out, row, bounds_from(position, box));
    }
}
