/* Building a grid's tree.
 *
 * Boxes that wait for a leaf are a stack, and finished leaves are laid from the top of the entries
 * down. Each node may use a share of the entries that are left in proportion to its boxes, so the
 * room never runs out. */
#include "soa/grid/build.h"

#include "kernels/shape/views.h"
#include "kernels/verbs/bounds.h"
#include "soa/grid/cells.h"
#include "soa/grid/copy.h"
#include "soa/grid/small_machine.h"

NARROW_BACKEND_TABLES(build_loops, gz_build_loops);

enum {
    FEWEST_TO_CUT = 128,
    MOST_TO_MEASURE = 30000,
    MOST_SPARE_CELLS = 16384, /* more cells than boxes pay only while they stay in the cache */
    /* In tests of an entry: what a doubt costs, and the waste a box above which each remedy pays.
     */
    COST_OF_DOUBT = 16,
    COST_IN_ONE_LANE = 4,
    WASTE_FOR_FINE_ROWS = 12,
    WASTE_FOR_CUT = 64,
    PAIRS_FOR_CROWD = 8,
    MOST_CROWDS = 8,
    DEEPEST_CUT = 40
};

#define EVERYWHERE ((extent){-GRAZE_REAL_MAX, -GRAZE_REAL_MAX, GRAZE_REAL_MAX, GRAZE_REAL_MAX})

typedef struct grid_builder {
    graze_grid *grid;
    const graze_shapes *shapes;
    const graze_options *options;
    const build_loops *loops;
    uint32_t waiting; /* nodes whose boxes are on the stack, below the current one's */
    bool for_queries;
    bool owes_boxes; /* they have yet to be copied to the grid's own room */
} grid_builder;

typedef struct node_job {
    pending_boxes boxes;
    uint32_t base; /* their place on the stack */
    uint32_t depth;
    extent region;
    aloof_crowd crowd;
    bool is_cut; /* by an edge, somewhere above */
} node_job;

static pending_boxes boxes_on_stack(const graze_grid *grid, uint32_t base, uint32_t count)
{
    box_list list = box_list_from(grid->stack, base);
    return (pending_boxes){list.x0, list.y0, list.x1, list.y1, list.index, count};
}

/* The entries that a node may use, padding apart: never fewer than its boxes. */
static uint32_t room_for(const grid_builder *builder, const node_job *job)
{
    uint32_t shared = builder->grid->first_entry - LEAF_PADDING * (builder->waiting + 1);
    if (job->base == 0) return shared;
    /* In 64ths, since a 64-bit division costs a small core 700 bytes of code. */
    return 64 * shared / (job->base + job->boxes.count) * job->boxes.count / 64;
}

/* Whether so many of the sample's pairs stand for more than `limit` to each box. */
static bool stand_for_more_than(uint32_t pairs, const box_sample *sample, uint32_t boxes,
                                uint32_t limit)
{
    return (uint64_t)pairs * boxes > (uint64_t)limit * sample->tried * sample->tried;
}

static bool is_scalar(const grid_builder *builder)
{
    return builder->options->backend == GRAZE_BACKEND_SCALAR;
}

static bool wastes_more_than(const grid_builder *builder, sample_pairs pairs,
                             const box_sample *sample, uint32_t boxes, uint32_t limit)
{
    uint32_t waste =
        pairs.passed * (is_scalar(builder) ? COST_IN_ONE_LANE : 1) + COST_OF_DOUBT * pairs.doubted;
    return stand_for_more_than(waste, sample, boxes, limit);
}

/* Sets the cheapest lattice for the boxes, and says what it leaves to a search. It is *blurred* if
 * low rows must make up for steps of x that are wider than the boxes. That serves their pairs, but
 * not queries, which are larger. */
static sample_pairs choose_lattice(const grid_builder *builder, const node_job *job,
                                   const box_sample *sample, lattice *cells, bool *is_blurred)
{
    const uint32_t boxes = job->boxes.count;
    /* Higher rows mean fewer entries and more tests, which queries and one lane can least afford.
     */
    lattice_wish wish = {
        boxes, lesser(boxes + lesser(boxes / 2, MOST_SPARE_CELLS), room_for(builder, job)),
        is_scalar(builder)     ? 3
        : builder->for_queries ? 6
                               : 8,
        .cell_size = builder->options->cell_size};
    *cells = gz_plan_lattice(sample, &wish);
    if (boxes < FEWEST_TO_CUT || !HAS_LARGE_STACK) return (sample_pairs){0, 0, 0};
    uint32_t *scratch = sample->boxes.index + sample->tried + MAX_LANES;
    sample_pairs pairs = builder->loops->count_pairs(sample, cells, scratch);
    if (!wastes_more_than(builder, pairs, sample, boxes, WASTE_FOR_FINE_ROWS)) return pairs;
    wish.is_fine = true;
    *is_blurred = builder->for_queries && cells->x.last == LAST_X_STEP - 1 &&
                  sample->x.large_size < length_of_cells(cells->x, 1);
    *cells = gz_plan_lattice(sample, &wish);
    return builder->loops->count_pairs(sample, cells, scratch);
}

/* Before anything changes the stack, where the only copy of the boxes may be. */
static void keep_owed_boxes(grid_builder *builder, const pending_boxes *boxes)
{
    graze_grid *grid = builder->grid;
    graze_real *quads = grid->box_room;
    if (grid->boxes.x0 != grid->stack.x0 && !builder->owes_boxes) return;
    builder->loops->keep_boxes(boxes, quads);
    grid->boxes = (box_table){quads, quads + 1, quads + 2, quads + 3, 2};
    builder->owes_boxes = false;
}

/* The upper side of a split is made in the pool, and then goes on the stack above the lower. */
static box_list upper_side(const graze_grid *grid, const node_job *job)
{
    return box_list_in(grid->pool, job->boxes.count + MAX_LANES);
}

static void stack_upper_side(const graze_grid *grid, const node_job *job, cut_counts counts)
{
    box_list upper = upper_side(grid, job),
             top = box_list_from(grid->stack, job->base + counts.lower);
    size_t bytes = counts.upper * sizeof *upper.x0;
    memcpy(top.x0, upper.x0, bytes), memcpy(top.y0, upper.y0, bytes);
    memcpy(top.x1, upper.x1, bytes), memcpy(top.y1, upper.y1, bytes);
    memcpy(top.index, upper.index, bytes);
}

/* An eighth of the room is kept for boxes that span rows. */
static bool sides_fit(const grid_builder *builder, const node_job *job, uint32_t boxes)
{
    uint32_t room = room_for(builder, job);
    return boxes + LEAF_PADDING <= room - room / 8;
}

static void make_sides(const graze_grid *grid, const node_job *job, cut_counts counts,
                       node_job sides[2])
{
    stack_upper_side(grid, job, counts);
    sides[0] = sides[1] = *job;
    sides[0].depth = sides[1].depth = job->depth + 1;
    sides[1].base += counts.lower;
    sides[0].boxes = boxes_on_stack(grid, sides[0].base, counts.lower);
    sides[1].boxes = boxes_on_stack(grid, sides[1].base, counts.upper);
}

/* False if that is no gain. */
static bool cut_in_two(grid_builder *builder, const node_job *job, grid_cut cut, node_job sides[2])
{
    const graze_grid *grid = builder->grid;
    cut_counts counts = builder->loops->count_sides(&job->boxes, cut);
    if (greater(counts.lower, counts.upper) > job->boxes.count - job->boxes.count / 8 ||
        !sides_fit(builder, job, counts.lower + counts.upper))
        return false;

    keep_owed_boxes(builder, &job->boxes);
    box_list lower = box_list_from(grid->stack, job->base), upper = upper_side(grid, job);
    make_sides(grid, job, builder->loops->split(&job->boxes, cut, &lower, &upper), sides);
    graze_real *end = cut.on_y ? &sides[0].region.y1 : &sides[0].region.x1,
               *start = cut.on_y ? &sides[1].region.y0 : &sides[1].region.x0;
    *end = num_min(*end, cut.at), *start = num_max(*start, cut.at);
    sides[0].is_cut = sides[1].is_cut = true;
    return true;
}

static bool has_points(const graze_shapes *shapes, const pending_boxes *boxes)
{
    for (uint32_t k = 0; shapes->kind == GRAZE_MIXED && k < boxes->count; k++)
        if (shapes->kinds[boxes->index[k]] == GRAZE_POINT) return true;
    return shapes->kind == GRAZE_POINT;
}

/* False if there is no crowd that is worth it. */
static bool set_crowd_apart(grid_builder *builder, const node_job *job, const box_sample *sample,
                            node_job sides[2])
{
    graze_grid *grid = builder->grid;
    graze_shapes shapes = *builder->shapes;
    if (!builder->options->swept) shapes.dx = shapes.dy = NULL;
    aloof_crowd crowd;
    uint32_t members = gz_find_aloof_crowd(sample, &shapes, &crowd);
    if (members < 2 || !sides_fit(builder, job, job->boxes.count) ||
        !stand_for_more_than(members * (members - 1) / 2, sample, job->boxes.count,
                             PAIRS_FOR_CROWD))
        return false;

    keep_owed_boxes(builder, &job->boxes);
    box_list lower = box_list_from(grid->stack, job->base), upper = upper_side(grid, job);
    make_sides(grid, job, gz_split_off_crowd(&job->boxes, &shapes, crowd, &lower, &upper), sides);
    sides[1].crowd = crowd;
    if (crowd.reason == ALOOF_AS_SPECKS)
        grid->has_points_in_crowds |= has_points(&shapes, &sides[1].boxes);
    return grid->has_aloof_crowds = true;
}

static void take_sample(grid_builder *builder, node_job *job, box_sample *sample)
{
    graze_grid *grid = builder->grid;
    gz_take_sample(&job->boxes, grid->pool, sample);
    if (2 * sample->count < sample->tried) {
        /* So many are bad or inactive that the sample says little of the rest. */
        keep_owed_boxes(builder, &job->boxes);
        job->boxes =
            boxes_on_stack(grid, 0, builder->loops->keep_valid(&job->boxes, 0, &grid->stack));
        gz_take_sample(&job->boxes, grid->pool, sample);
    }
    /* All that is clamped to an edge is in doubt, and a small sample misses much. */
    if (HAS_LARGE_STACK && job->boxes.count <= MOST_TO_MEASURE)
        gz_fit_area(sample, builder->loops->bounds_of(&job->boxes));
}

/* Plans the node as a leaf. Where two nodes would be better, it puts their boxes on the stack. */
OWN_FRAME bool plan_or_split(grid_builder *builder, node_job *job, grid_node *node, node_job *sides)
{
    const graze_grid *grid = builder->grid;
    box_sample sample;
    take_sample(builder, job, &sample);
    bool is_blurred = false;
    sample_pairs pairs = choose_lattice(builder, job, &sample, &node->cells, &is_blurred);
    /* A small machine has too few shapes for a tree to be worth its code. */
    if (!HAS_LARGE_STACK || job->depth == DEEPEST_CUT ||
        grid->node_count + builder->waiting + 2 > grid->node_capacity)
        return false;
    bool may_be_crowded =
        !job->is_cut && !job->crowd.reason && job->depth < MOST_CROWDS &&
        stand_for_more_than(pairs.meeting, &sample, job->boxes.count, PAIRS_FOR_CROWD);
    if (may_be_crowded && set_crowd_apart(builder, job, &sample, sides)) return true;
    return (is_blurred ||
            wastes_more_than(builder, pairs, &sample, job->boxes.count, WASTE_FOR_CUT)) &&
           cut_in_two(builder, job, gz_plan_cut(&sample), sides);
}

static extent area_of(const grid_node *leaf)
{
    const cell_axis columns = column_axis(&leaf->cells), rows = row_axis(&leaf->cells);
    const vec2 origin = {columns.origin, rows.origin},
               size = {length_of_cells(columns, columns.last + 1),
                       length_of_cells(rows, rows.last + 1)};
    return extent_of(
        box2_intersection((box2){origin, vec2_add(origin, size)}, box2_of_extent(leaf->region)));
}

static void build_leaf(grid_builder *builder, const node_job *job, grid_node *leaf)
{
    if (!HAS_LARGE_STACK && builder->owes_boxes) keep_owed_boxes(builder, &job->boxes);
    const leaf_job sorting = {builder->grid, job->boxes, room_for(builder, job),
                              builder->options->backend, builder->owes_boxes};
    (HAS_LARGE_STACK ? gz_sort_leaf : gz_sort_leaf_plainly)(&sorting, leaf);
    leaf->area = area_of(leaf);
}

static void build_node(grid_builder *builder, node_job *job)
{
    graze_grid *grid = builder->grid;
    grid_node *node = &grid->nodes[grid->node_count++];
    *node = (grid_node){.region = job->region, .crowd = job->crowd};
    node_job sides[HAS_LARGE_STACK + 1];
    if (plan_or_split(builder, job, node, sides) && HAS_LARGE_STACK) {
        builder->waiting++;
        build_node(builder, &sides[HAS_LARGE_STACK]);
        builder->waiting--;
        build_node(builder, &sides[0]);
    } else if (job->boxes.count) {
        build_leaf(builder, job, node);
    }
    node->after = grid->node_count;
}

static void bound_rows(const grid_builder *builder, uint32_t first, uint32_t count, box_list to)
{
    gz_bounds(builder->options->backend,
              &(bounds_job){builder->shapes, first, count, builder->options->swept,
                            .skip_inactive = true, .out = {to.x0, to.y0, to.x1, to.y1, count}});
}

enum { ROWS_TO_BOUND = 4096 };

static uint32_t count_bounding_jobs(const grid_builder *builder)
{
    return job_count(&builder->grid->jobs, builder->shapes->count / ROWS_TO_BOUND);
}

static void bound_share(void *work, uint32_t index)
{
    const grid_builder *builder = work;
    const uint32_t jobs = count_bounding_jobs(builder), rows = builder->shapes->count;
    const uint32_t first = first_part_of(index, jobs, rows);
    bound_rows(builder, first, first_part_of(index + 1, jobs, rows) - first,
               box_list_from(builder->grid->stack, first));
}

enum { BLOCK_ROWS = 16 };

static bool block_is_inactive(const graze_shapes *shapes, uint32_t first)
{
    static const uint8_t none[BLOCK_ROWS];
    return shapes->count - first >= BLOCK_ROWS &&
           !memcmp(shapes->active + first, none, sizeof none);
}

/* By a few blocks, spread evenly. */
static bool is_mostly_inactive(const graze_shapes *shapes)
{
    enum { TRIED = 16 };
    uint32_t inactive = 0;
    for (uint32_t k = 0; HAS_LARGE_STACK && shapes->active && k < TRIED; k++)
        inactive += block_is_inactive(shapes, shapes->count / TRIED * k);
    return inactive > TRIED / 2;
}

/* An emptied pool costs what is left in it, and a glance at the rest. */
static pending_boxes bound_active_blocks(const grid_builder *builder)
{
    const graze_shapes *shapes = builder->shapes;
    uint32_t kept = 0;
    for (uint32_t first = 0; first < shapes->count; first += BLOCK_ROWS) {
        if (block_is_inactive(shapes, first)) continue;
        box_list top = box_list_from(builder->grid->stack, kept);
        pending_boxes block = {top.x0, top.y0, top.x1,
                               top.y1, NULL,   lesser(shapes->count - first, BLOCK_ROWS)};
        bound_rows(builder, first, block.count, top);
        kept += builder->loops->keep_valid(&block, first, &top);
    }
    return boxes_on_stack(builder->grid, 0, kept);
}

/* Still boxes and points are read where they are; anything else has its bounds put on the stack. */
static pending_boxes boxes_of_shapes(grid_builder *builder)
{
    const graze_shapes *shapes = builder->shapes;
    const box_list stack = builder->grid->stack;
    if (builder->grid->boxes_are_shapes && !shapes->active)
        return (pending_boxes){shapes->x0, shapes->y0, shapes->x1, shapes->y1, NULL, shapes->count};
    if (HAS_LARGE_STACK && holds_own_bounds(builder->grid) && !shapes->active)
        return (pending_boxes){shapes->x0, shapes->y0, shapes->x0, shapes->y0, NULL, shapes->count};
    if (is_mostly_inactive(shapes)) return bound_active_blocks(builder);
    run_jobs(&builder->grid->jobs, count_bounding_jobs(builder), bound_share, builder);
    return (pending_boxes){stack.x0, stack.y0, stack.x1, stack.y1, NULL, shapes->count};
}

static void build_tree(grid_builder *builder)
{
    graze_grid *grid = builder->grid;
    graze_real *quads = grid->box_room;
    node_job root = {boxes_of_shapes(builder), .region = EVERYWHERE};
    const pending_boxes *boxes = &root.boxes;
    grid->boxes = builder->owes_boxes ? (box_table){quads, quads + 1, quads + 2, quads + 3, 2}
                                      : (box_table){boxes->x0, boxes->y0, boxes->x1, boxes->y1, 0};
    if (HAS_LARGE_STACK) grid->has_every_box = !boxes->index;
    if (boxes->index) keep_owed_boxes(builder, boxes);
    build_node(builder, &root);
}

static void build_list(const grid_builder *builder)
{
    graze_grid *grid = builder->grid;
    const box_list list = list_columns(grid);
    grid->boxes = (box_table){list.x0, list.y0, list.x1, list.y1, 0};
    grid->listed = builder->shapes->count;
    if (grid->listed) bound_rows(builder, 0, grid->listed, list);
}

void gz_build_grid(graze_grid *grid, const graze_shapes *shapes, const graze_options *options,
                   bool for_queries)
{
    gz_keep_shapes(grid, shapes, options->swept);
    grid->node_count = grid->listed = 0, grid->amended = grid->pending = 0;
    grid->first_entry = grid->entry_capacity,
    grid->has_aloof_crowds = grid->has_points_in_crowds = false;

    grid_builder builder = {grid,
                            shapes,
                            options,
                            gz_build_loops[options->backend],
                            .for_queries = for_queries,
                            .owes_boxes = for_queries};
    bool is_few = shapes->count <= LIST_CAPACITY && (options->cell_size == 0 || !shapes->count);
    if (is_few || grid->capacity <= LIST_CAPACITY)
        build_list(&builder);
    else
        build_tree(&builder);
    if (!grid->boxes_are_shapes) return;
    grid->shapes.x0 = grid->boxes.x0, grid->shapes.y0 = grid->boxes.y0;
    grid->shapes.x1 = grid->boxes.x1, grid->shapes.y1 = grid->boxes.y1;
}

graze_status graze_grid_build(graze_grid *grid, const graze_shapes *shapes,
                              const graze_options *options)
{
    IN_DEFAULT_FLOAT_MODE(graze_grid_build(grid, shapes, options));
    graze_options resolved;
    if (!grid) return GRAZE_NULL_POINTER;
    TRY(gz_check_shapes(shapes));
    TRY(gz_resolve_options(options, &resolved));
    if (shapes->count > grid->capacity) return GRAZE_NO_ROOM;
    gz_build_grid(grid, shapes, &resolved, true);
    return GRAZE_OK;
}
