#include "soa/grid/visit.h"

#include "soa/grid/legs.h"
#include "soa/grid/walk.h"

typedef struct index_walk {
    grid_walk walk;
    const shape_visit *visit;
    const unit *until;
} index_walk;

static void visit_unamended(void *context, const uint32_t *shapes, uint32_t count)
{
    index_walk *self = context;
    const shape_visit *visit = self->visit;
    for (uint32_t k = 0; k < count; k++)
        if (!visit->grid->amended || !gz_shape_is_amended(visit->grid, shapes[k]))
            visit->visit(visit->context, shapes[k]);
    if (self->until) self->walk.until = num_add(unit_to_num(*self->until), INSTANT);
}

/* `motion` is NULL for a region. */
static void walk_indices(const shape_visit *visit, box2 box, const vec2 *motion, const unit *until)
{
    index_walk self = {
        {visit->grid, visit_unamended, &self, best_backend(), true, .until = END_OF_TIME},
        visit,
        until};
    extent start = extent_of(box);
    if (motion)
        gz_walk_path(&self.walk, &start, motion->x, motion->y);
    else
        gz_walk_region(&self.walk, &start);
    if (!visit->grid->amended || !box2_is_valid(box) || self.walk.until < 0) return;
    moving_box way = {box, vec2_zero()};
    if (motion)
        way = leg_between((moving_box){padded_for_legs((moving_box){box, *motion}), *motion}, 0,
                          num_min(self.walk.until, END_OF_TIME));
    gz_visit_amended(visit->grid, way.box, way.motion, visit->visit, visit->context);
}

void gz_visit_region(const shape_visit *visit, box2 box) { walk_indices(visit, box, NULL, NULL); }

static bool is_long_way(box2 box, vec2 motion)
{
    return rough_length(motion) > rough_length(box2_size(box));
}

static box2 region_of_way(box2 box, vec2 motion)
{
    return swept_box((moving_box){padded_for_legs((moving_box){box, motion}), motion});
}

void gz_visit_path(const shape_visit *visit, box2 box, vec2 motion, const unit *until)
{
    if (is_long_way(box, motion))
        walk_indices(visit, box, &motion, until);
    else
        gz_visit_region(visit, region_of_way(box, motion));
}

/* The lowest shapes from `from` on, of those that a grid has given so far, in ascending order. */
typedef struct lowest_shapes {
    uint32_t from, count;
    bool has_more;
    uint32_t shape[BATCH > 1 ? 32 : 8];
} lowest_shapes;

static void keep_if_low(void *context, uint32_t shape)
{
    lowest_shapes *lowest = context;
    if (shape < lowest->from) return;
    if (lowest->count == sizeof lowest->shape / sizeof *lowest->shape) {
        lowest->has_more = true;
        if (shape > lowest->shape[lowest->count - 1]) return;
        lowest->count--;
    }
    uint32_t at = lowest->count++;
    for (; at > 0 && lowest->shape[at - 1] > shape; at--) lowest->shape[at] = lowest->shape[at - 1];
    lowest->shape[at] = shape;
}

OWN_FRAME void visit_in_order(const shape_visit *visit, box2 region, const unit *until)
{
    lowest_shapes lowest;
    shape_visit keeping = {visit->grid, keep_if_low, &lowest};
    for (lowest.from = 0; *until >= 0; lowest.from = lowest.shape[lowest.count - 1] + 1) {
        lowest.count = 0, lowest.has_more = false;
        gz_visit_region(&keeping, region);
        for (uint32_t k = 0; k < lowest.count; k++) visit->visit(visit->context, lowest.shape[k]);
        if (!lowest.has_more) return;
    }
}

void gz_visit_way(const shape_visit *visit, box2 box, vec2 motion, const unit *until)
{
    if (is_long_way(box, motion))
        walk_indices(visit, box, &motion, until);
    else
        visit_in_order(visit, region_of_way(box, motion), until);
}
