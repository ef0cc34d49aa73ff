/* Containment for outlines of many parts. */
#include "kernels/concave/compound.h"

static bool an_edge_cuts_part(compound_pair *pair, num tolerance)
{
    const own_frame *frame = &pair->a.frame;
    const graze_outline *outline = pair->a.outline;
    const convex_core *part = &pair->cores.b;
    tree_region region = swept_region(frame, part->corner, part->corners,
                                      num_add(part->radius, part->error), vec2_zero());
    tree_walk walk = walk_edges(outline, &region);
    for (uint32_t edge; next_edge(&walk, &region, &edge);)
        for (edge_stretch on = start_of_edge(edge); gz_next_stretch(outline, &on);) {
            const hull_edge stretch = {outline_point(outline, on.from),
                                       outline_point(outline, on.to)};
            load_stretch(&pair->cores.a, frame->place, stretch, edge_of_outline(outline, edge));
            shape_hit m = gz_cores_contact(&pair->cores, false);
            if (m.hit && m.depth > tolerance) return true;
        }
    return false;
}

/* A line that no edge crosses can still leave the outline through its points. So it is cut at
 * those, and each piece is tried in its middle. */
static bool holds_line(const compound *shape, vec2 from, vec2 to, num tolerance)
{
    vec2 line = vec2_sub(to, from);
    if (!has_direction(line)) return gz_locate_point(shape, from, tolerance) != POINT_OUTSIDE;
    unit2 forward = vec2_direction(line), left = left_of(forward);
    num end = vec2_project(line, forward), done = 0;
    const own_frame *frame = &shape->frame;
    tree_region region = swept_region(frame, &from, 1, num_add(tolerance, tolerance), line);
    do {
        num cut = end;
        tree_walk walk = walk_edges(shape->outline, &region);
        for (uint32_t k; next_edge(&walk, &region, &k);) {
            vec2 point = vec2_sub(compound_point(shape, k), from);
            num along = vec2_project(point, forward);
            if (along > done && num_abs(vec2_project(point, left)) <= num_add(tolerance, tolerance))
                cut = num_min(along, cut);
        }
        vec2 middle = vec2_along(forward, num_add(num_half(done), num_half(cut)));
        if (gz_locate_point(shape, vec2_add(from, middle), tolerance) == POINT_OUTSIDE)
            return false;
        done = cut;
    } while (done < end);
    return true;
}

/* If no edge of a cuts into the loaded part of b, then a line through its inside tells. */
static bool outline_holds_part(compound_pair *pair, num tolerance)
{
    const convex_core *part = &pair->cores.b;
    if (an_edge_cuts_part(pair, tolerance)) return false;
    vec2 across = part->corner[part->corners / 2];
    if (part->corners == 3) across = vec2_add(vec2_half(across), vec2_half(part->corner[2]));
    if (!holds_line(&pair->a, part->corner[0], across, tolerance)) return false;
    /* An edge cuts only a little way into the tip of a needle. */
    for (uint32_t k = 0; k < part->corners; k++)
        if (gz_locate_point(&pair->a, part->corner[k], tolerance) == POINT_OUTSIDE) return false;
    return true;
}

bool gz_compounds_contain(compound_pair *pair)
{
    if (!box2_overlap(pair->a.bounds, pair->b.bounds, true)) return false;
    /* The core of b is still its bounds. */
    if (!pair->a.outline && gz_cores_contain(&pair->cores, pair->a.whole->kind, GRAZE_POLYGON))
        return true;
    num tolerance = num_half(pair->cores.a.error);
    for (uint32_t part = 0; part < compound_parts(&pair->b); part++) {
        gz_load_part(pair, &pair->b, part);
        bool holds = pair->a.outline
                         ? outline_holds_part(pair, tolerance)
                         : gz_cores_contain(&pair->cores, pair->a.whole->kind, pair->b.whole->kind);
        if (!holds) return false;
    }
    return true;
}
