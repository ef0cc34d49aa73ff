#include "graze/boxes.h"

#include "kernels/verbs/bounds.h"

#include "kernels/shape/views.h"

BACKEND_TABLES(box_loops, gz_box_loops);

static graze_status check_box_columns(const graze_box_columns *out)
{
    if (!out) return GRAZE_NULL_POINTER;
    return out->capacity == 0 || (out->x0 && out->y0 && out->x1 && out->y1) ? GRAZE_OK
                                                                            : GRAZE_NULL_POINTER;
}

static graze_status check_boxes(const graze_shapes *boxes)
{
    TRY(gz_check_shapes(boxes));
    return boxes->kind == GRAZE_BOX ? GRAZE_OK : GRAZE_WRONG_KIND;
}

graze_status graze_bounds(const graze_shapes *shapes, const graze_options *options,
                          const graze_box_columns *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_bounds(shapes, options, out));
    graze_options resolved;
    TRY(gz_check_shapes(shapes));
    TRY(gz_resolve_options(options, &resolved));
    TRY(check_box_columns(out));
    bounds_job job = {.shapes = shapes,
                      .count = lesser(shapes->count, out->capacity),
                      .swept = resolved.swept,
                      .out = *out};
    gz_bounds(resolved.backend, &job);
    return job.count < shapes->count ? GRAZE_FULL : GRAZE_OK;
}

static graze_status run_box_operation(box_operation operation, const graze_shapes *a,
                                      const graze_shapes *b, const graze_options *options,
                                      const graze_box_columns *out)
{
    graze_options resolved;
    uint32_t count;
    TRY(check_boxes(a));
    TRY(check_boxes(b));
    TRY(count_tests(a, b, &count));
    TRY(gz_resolve_options(options, &resolved));
    TRY(check_box_columns(out));
    box_job job = {operation, a, b, lesser(count, out->capacity), *out};
    if (job.count) gz_box_loops[resolved.backend]->combine(&job);
    return job.count < count ? GRAZE_FULL : GRAZE_OK;
}

graze_status graze_inflate(const graze_shapes *boxes, graze_real by_x, graze_real by_y,
                           const graze_options *options, const graze_box_columns *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_inflate(boxes, by_x, by_y, options, out));
    if (!num_is_number(by_x) || !num_is_number(by_y)) return GRAZE_BAD_VALUE;
    graze_shapes amount = graze_boxes(&by_x, &by_y, &by_x, &by_y, 1);
    return run_box_operation(BOX_INFLATE, boxes, &amount, options, out);
}

graze_status graze_intersection(const graze_shapes *a, const graze_shapes *b,
                                const graze_options *options, const graze_box_columns *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_intersection(a, b, options, out));
    return run_box_operation(BOX_INTERSECT, a, b, options, out);
}

graze_status graze_union(const graze_shapes *a, const graze_shapes *b, const graze_options *options,
                         const graze_box_columns *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_union(a, b, options, out));
    return run_box_operation(BOX_UNITE, a, b, options, out);
}
