/* Swings through a grid. Each visits the shapes that its bounds pass, and keeps its earliest hits
 * in the output's own rows. */
#include "kernels/support/heap.h"
#include "kernels/turning/swing.h"
#include "soa/casts/search.h"
#include "soa/grid/visit.h"
#include "soa/grid/walk.h"

typedef struct grid_swing {
    cast_search search;
    const graze_turn *turns;
    graze_hits *out;

    uint32_t row;
    swung_shape swung;
    unit until;
    uint32_t first_row; /* of its hits in the output */
    uint32_t target;    /* of `earliest` */
    graze_hit earliest;
} grid_swing;

static bool swing_hits(const grid_swing *self, uint32_t target, graze_hit *hit)
{
    if (!cast_may_hit(&self->search, self->row, target)) return false;
    swung_shape other;
    shape_hit found;
    place_held(&other.shape, self->search.request->grid, target);
    gz_begin_straight(&other);
    if (!gz_swing_pair(self->search.test, &self->swung, &other, self->until, &found)) return false;
    *hit = public_hit(&found);
    return true;
}

static void visit_swing(grid_swing *self, uint32_t row, shape_visitor *visit)
{
    const cast_request *request = self->search.request;
    if (request->shapes->active && !request->shapes->active[row]) return;
    self->row = row, self->until = UNIT_ONE;
    place_row(&self->swung.shape, request->shapes, row);
    gz_begin_given_swing(&self->swung, &self->turns[row]);
    const box2 bounds = gz_swing_bounds(&self->swung);
    if (box2_is_valid(bounds))
        gz_visit_path(&(shape_visit){request->grid, visit, self}, bounds, self->swung.shape.motion,
                      &self->until);
}

KERNEL bool is_earlier(graze_real t, uint32_t target, graze_real other_t, uint32_t other_target)
{
    return t != other_t ? t < other_t : target < other_target;
}

static void keep_earliest_swing(void *context, uint32_t target)
{
    grid_swing *self = context;
    graze_hit hit;
    if (!swing_hits(self, target, &hit) ||
        (self->earliest.outcome && !is_earlier(hit.t, target, self->earliest.t, self->target)))
        return;
    self->earliest = hit, self->target = target;
    /* In fixed point, later times are published as this one too. */
    self->until = unit_from_num(num_add(hit.t, GRAZE_REAL(1.0 / 65536)));
}

KERNEL bool swing_row_is_before(const void *context, uint32_t one, uint32_t other)
{
    const grid_swing *self = context;
    const graze_real *t = self->out->t + self->first_row;
    const uint32_t *target = self->out->b + self->first_row;
    return is_earlier(t[one], target[one], t[other], target[other]);
}

static graze_hit hit_in_output(const graze_hits *out, uint32_t row)
{
    return (graze_hit){out->outcome ? out->outcome[row] : 0,
                       out->t[row],
                       real_or_zero(out->nx, row),
                       real_or_zero(out->ny, row),
                       real_or_zero(out->depth, row),
                       real_or_zero(out->x, row),
                       real_or_zero(out->y, row),
                       0};
}

static void swap_swing_rows(const void *context, uint32_t one, uint32_t other)
{
    const grid_swing *self = context;
    const graze_hits *out = self->out;
    one += self->first_row, other += self->first_row;
    const graze_hit first = hit_in_output(out, one), second = hit_in_output(out, other);
    const uint32_t first_target = out->b[one];
    write_hit(out, one, self->row, out->b[other], &second);
    write_hit(out, other, self->row, first_target, &first);
}

#define SWING_ORDER ((heap_order){swing_row_is_before, swap_swing_rows})

static void sift_swing_row(const void *context, uint32_t count, uint32_t at)
{
    sift_down(SWING_ORDER, context, count, at);
}

/* Rows that have filled the output are a heap, with the last hit on top. */
static void keep_each_swing(void *context, uint32_t target)
{
    grid_swing *self = context;
    graze_hits *out = self->out;
    graze_hit hit;
    if (!swing_hits(self, target, &hit)) return;
    const uint32_t top = self->first_row, room = out->capacity - top;
    const bool was_full = out->count == out->capacity;
    append_hit(out, self->row, target, &hit);
    if (!was_full && out->count == out->capacity) make_heap(sift_swing_row, self, room);
    if (!was_full || !room || !is_earlier(hit.t, target, out->t[top], out->b[top])) return;
    write_hit(out, top, self->row, target, &hit);
    sift_swing_row(self, room, 0);
}

static graze_status begin_grid_swings(grid_swing *self, const cast_request *request,
                                      const graze_turn *turns, graze_hits *out)
{
    TRY(gz_begin_casts(&self->search, request));
    TRY(check_turns(turns, request->shapes->count));
    self->turns = turns, self->out = out;
    out->count = 0, out->total = 0;
    return GRAZE_OK;
}

graze_status graze_grid_swing(const graze_grid *grid, const graze_shapes *shapes,
                              const graze_turn *turns, const uint32_t *ignored,
                              const graze_options *options, graze_hits *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_grid_swing(grid, shapes, turns, ignored, options, out));
    const cast_request request = {grid, shapes, ignored, options, NULL, NULL};
    grid_swing self;
    TRY(check_hits(out));
    TRY(begin_grid_swings(&self, &request, turns, out));
    for (uint32_t row = 0; row < shapes->count; row++) {
        self.earliest.outcome = GRAZE_MISS;
        visit_swing(&self, row, keep_earliest_swing);
        if (self.earliest.outcome) append_hit(out, row, self.target, &self.earliest);
    }
    return STATUS_OF_OUTPUT(out);
}

graze_status graze_grid_swing_all(const graze_grid *grid, const graze_shapes *shapes,
                                  const graze_turn *turns, const uint32_t *ignored,
                                  const graze_options *options, graze_hits *out)
{
    IN_DEFAULT_FLOAT_MODE(graze_grid_swing_all(grid, shapes, turns, ignored, options, out));
    const cast_request request = {grid, shapes, ignored, options, NULL, NULL};
    grid_swing self;
    TRY(check_hits(out));
    if (out->capacity && (!out->a || !out->b || !out->t)) return GRAZE_NULL_POINTER;
    TRY(begin_grid_swings(&self, &request, turns, out));
    for (uint32_t row = 0; row < shapes->count; row++) {
        self.first_row = out->count;
        visit_swing(&self, row, keep_each_swing);
        heapsort_rows(SWING_ORDER, sift_swing_row, &self, out->count - self.first_row);
    }
    return STATUS_OF_OUTPUT(out);
}
