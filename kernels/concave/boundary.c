#include "kernels/concave/boundary.h"

#include "kernels/concave/orientation.h"

/* For points in line with an edge: a measure that grows along it. */
static num place_on_edge(const graze_outline *outline, uint32_t edge, uint32_t point)
{
    const graze_real *column = outline->x[edge] != outline->x[edge + 1] ? outline->x : outline->y;
    return column[edge] < column[edge + 1] ? column[point] : num_neg(column[point]);
}

static bool edges_share_line(const graze_outline *outline, uint32_t edge, uint32_t other)
{
    vec2 from = outline_point(outline, edge), to = outline_point(outline, edge + 1);
    return box2_overlap(edge_box(outline, edge), edge_box(outline, other), true) &&
           gz_orientation(from, to, outline_point(outline, other)) == 0 &&
           gz_orientation(from, to, outline_point(outline, other + 1)) == 0;
}

/* Ends a stretch where any edge along it begins or ends, and says whether more of them then run
 * its way than back. */
static bool end_stretch(const graze_outline *outline, edge_stretch *stretch)
{
    const uint32_t edge = stretch->edge;
    const num start = place_on_edge(outline, edge, stretch->from);
    int surplus = 0;
    for (uint32_t other = 0; other < outline->point_count; other++) {
        if (!edges_share_line(outline, edge, other)) continue;
        for (uint32_t point = other; point <= other + 1; point++) {
            num place = place_on_edge(outline, edge, point);
            if (place <= start)
                surplus += point == other ? 1 : -1;
            else if (place < place_on_edge(outline, edge, stretch->to))
                stretch->to = point;
        }
    }
    return surplus > 0;
}

bool gz_next_stretch(const graze_outline *outline, edge_stretch *stretch)
{
    const uint32_t end = stretch->edge + 1;
    while (stretch->to != end) {
        stretch->from = stretch->to, stretch->to = end;
        if (!outline->touches_itself || end_stretch(outline, stretch)) return true;
    }
    return false;
}
