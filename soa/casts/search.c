/* Checking a request, and one cast by itself. */
#include "soa/casts/search.h"

#include "kernels/shape/views.h"
#include "kernels/verbs/bounds.h"
#include "soa/grid/aloof.h"
#include "soa/grid/legs.h"
#include "soa/grid/walk.h"

graze_status gz_begin_casts(cast_search *search, const cast_request *request)
{
    graze_options options;
    if (!request->grid) return GRAZE_NULL_POINTER;
    TRY(gz_check_shapes(request->shapes));
    TRY(gz_resolve_options(request->options, &options));
    *search = (cast_search){.request = request,
                            .test = {VERB_SWEEP, options.backend, options.touching},
                            .either_mask = options.either_mask};
    return GRAZE_OK;
}

typedef struct lone_cast {
    const cast_search *search;
    placed_shape shape;
    grid_walk walk;
} lone_cast;

static void sweep_target(void *context, const uint32_t *shapes, uint32_t count)
{
    ASSERT(count == 1);
    lone_cast *cast = context;
    const cast_search *search = cast->search;
    if (!cast_may_hit(search, 0, *shapes)) return;

    placed_shape target;
    shape_hit hit;
    place_held(&target, cast->walk.grid, *shapes);
    if (!gz_test_pair(search->test, &cast->shape, &target, &hit)) return;
    cast_hit found = {0, *shapes, cast->walk.until, public_hit(&hit)};
    cast->walk.until = search->take(search->context, &found);
}

static bool cast_may_meet(void *context, const aloof_crowd *crowd)
{
    const cast_search *search = ((const lone_cast *)context)->search;
    return may_meet_crowd(search->request->shapes, 0, crowd, search->either_mask, true);
}

void gz_cast_alone(const cast_search *search)
{
    const graze_shapes *shapes = search->request->shapes;
    if (shapes->active && !shapes->active[0]) return;
    lone_cast cast;
    cast.search = search;
    cast.walk = (grid_walk){search->request->grid,    sweep_target, &cast,
                            search->test.backend,     true,         END_OF_TIME,
                            .may_meet = cast_may_meet};
    place_row(&cast.shape, shapes, 0);
    extent start = extent_of(gz_padded_bounds(&cast.shape, false));
    gz_walk_path(&cast.walk, &start, cast.shape.motion.x, cast.shape.motion.y);
}
