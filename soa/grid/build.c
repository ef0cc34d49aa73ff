/* Building a grid's tree.
 *
 * The entries' columns serve twice. Boxes that wait for a leaf are a stack at the bottom, and
 * finished leaves are laid from the top down. Each node may use a share of the room between them
 * in proportion to its boxes, so the room never runs out. */
#include "soa/grid/build.h"

#include "kernels/shape/views.h"
#include "kernels/verbs/bounds.h"
#include "soa/grid/copy.h"

BACKEND_TABLES(build_loops, gz_build_loops);

enum {
    FEWEST_TO_CUT = 128,
    MOST_IN_A_LEAF = 150000,  /* beyond this, the sort falls out of the cache */
    MOST_SPARE_CELLS = 16384, /* more cells than boxes pay only while they stay in the cache */
    MOST_FINE_BITS = 10,
    /* Wasted tests a box, above which a second radix pass pays, and then a cut. */
    WASTE_FOR_FINE_KEYS = 8,
    WASTE_FOR_CUT = 32,
#ifdef GRAZE_SMALL_STACK
    DEEPEST_CUT = 0 /* a small machine has too few shapes to be worth the code */
#else
    DEEPEST_CUT = 40
#endif
};

#define EVERYWHERE ((extent){-GRAZE_REAL_MAX, -GRAZE_REAL_MAX, GRAZE_REAL_MAX, GRAZE_REAL_MAX})

typedef struct grid_builder {
    graze_grid *grid;
    const build_loops *loops;
    graze_real cell_size;
    uint32_t lowest_leaf; /* where the finished entries begin */
    uint32_t waiting;     /* nodes whose boxes are on the stack, below the current one's */
} grid_builder;

typedef struct node_job {
    pending_boxes boxes;
    uint32_t base; /* their place on the stack */
    uint32_t depth;
    extent region;
} node_job;

static pending_boxes boxes_on_stack(const graze_grid *grid, uint32_t base, uint32_t count)
{
    box_list list = box_list_from(grid->entries, base);
    return (pending_boxes){list.x0, list.y0, list.x1, list.y1, list.tag, count};
}

/* The entries that a node may use, padding apart: never fewer than its boxes. */
static uint32_t room_for(const grid_builder *builder, const node_job *job)
{
    uint32_t shared = builder->lowest_leaf - LEAF_PADDING * (builder->waiting + 1);
    if (job->base == 0) return shared;
    /* In 64ths, since a 64-bit division costs a small core 700 bytes of code. */
    return 64 * shared / (job->base + job->boxes.count) * job->boxes.count / 64;
}

static bool wastes_more_than(const grid_builder *builder, const box_sample *sample,
                             const lattice *cells, uint32_t boxes, uint32_t limit)
{
    uint32_t waste = builder->loops->count_waste(sample, cells, builder->grid->scratch.key);
    return (uint64_t)waste * boxes > (uint64_t)limit * sample->tried * sample->tried;
}

/* Sets the cheapest lattice that suits the boxes; false if none does. */
static bool choose_lattice(const grid_builder *builder, const box_sample *sample, uint32_t boxes,
                           uint32_t room, lattice *cells)
{
    uint32_t table_size = lesser(boxes + lesser(boxes / 2, MOST_SPARE_CELLS), room);
    *cells = gz_plan_lattice(sample, builder->cell_size, table_size, 0);
    if (boxes < FEWEST_TO_CUT ||
        !wastes_more_than(builder, sample, cells, boxes, WASTE_FOR_FINE_KEYS))
        return true;
    uint32_t bits = MOST_FINE_BITS;
    while (1U << bits > boxes || boxes >> (30 - bits)) bits--;
    *cells = gz_plan_lattice(sample, builder->cell_size, boxes, bits);
    return !wastes_more_than(builder, sample, cells, boxes, WASTE_FOR_CUT);
}

static void build_leaf(grid_builder *builder, const node_job *job, grid_node *leaf)
{
    graze_grid *grid = builder->grid;
    uint32_t room = room_for(builder, job);
    /* With one row and a reach of all columns each box has one entry, so this ends. */
    for (key_result result; (result = builder->loops->make_keys(&job->boxes, room, &grid->scratch,
                                                                leaf)) != KEYS_FIT;) {
        bool can_reach_further = leaf->cells.reach < leaf->cells.x.last;
        if (leaf->cells.y.last == 0 || (result == TOO_MANY_REPEATS && can_reach_further))
            leaf->cells.reach *= 2;
        else
            gz_merge_rows(&leaf->cells);
    }
    uint32_t table = greater(lattice_table_size(&leaf->cells), 1U << leaf->cells.fine_bits);
    uint32_t first = builder->lowest_leaf - greater(leaf->count, table) - MAX_LANES;
    builder->lowest_leaf = leaf->first = first - first % MAX_LANES;
    leaf->sorted = true;
    builder->loops->sort_entries(grid, leaf, job->boxes.index != NULL);
}

/* Replaces the job's boxes on the stack with those of the two sides; false if that is no gain. */
static bool cut_boxes(const grid_builder *builder, const node_job *job, grid_cut cut,
                      cut_counts *counts)
{
    graze_grid *grid = builder->grid;
    uint32_t count = job->boxes.count, room = room_for(builder, job);
    *counts = builder->loops->count_sides(&job->boxes, cut);
    /* An eighth of the room is kept for boxes that span rows. */
    if (greater(counts->lower, counts->upper) > count - count / 8) return false;
    if (counts->lower + counts->upper + LEAF_PADDING > room - room / 8) return false;

    uint32_t padded = counts->upper + MAX_LANES;
    graze_real *spare = grid->scratch.quads;
    box_list upper = {spare, spare + padded, spare + 2 * padded, spare + 3 * padded,
                      grid->scratch.index};
    box_list lower = box_list_from(grid->entries, job->base);
    *counts = builder->loops->split(&job->boxes, cut, &lower, &upper);

    box_list top = box_list_from(lower, counts->lower);
    size_t bytes = counts->upper * sizeof *spare;
    memcpy(top.x0, upper.x0, bytes), memcpy(top.y0, upper.y0, bytes);
    memcpy(top.x1, upper.x1, bytes), memcpy(top.y1, upper.y1, bytes);
    memcpy(top.tag, upper.tag, bytes);
    return true;
}

/* One cell, in the order given, for boxes so few that all pairs is fastest. */
static void build_unsorted(grid_builder *builder, const node_job *job, grid_node *leaf)
{
    graze_grid *grid = builder->grid;
    leaf->count = builder->loops->keep_valid(&job->boxes, &grid->entries);
    leaf->bounds = EVERYWHERE;
    grid->starts[0] = 0;
    grid->starts[1] = leaf->count;
}

static void build_node(grid_builder *builder, node_job *job);

static void build_sides(grid_builder *builder, const node_job *job, grid_cut cut, cut_counts counts)
{
    const graze_grid *grid = builder->grid;
    uint32_t top = job->base + counts.lower;
    node_job side = {boxes_on_stack(grid, top, counts.upper), top, job->depth + 1, job->region};
    graze_real *edge = cut.on_y ? &side.region.y0 : &side.region.x0;
    *edge = num_max(*edge, cut.at);
    builder->waiting++;
    build_node(builder, &side);
    builder->waiting--;

    side = (node_job){boxes_on_stack(grid, job->base, counts.lower), job->base, job->depth + 1,
                      job->region};
    edge = cut.on_y ? &side.region.y1 : &side.region.x1;
    *edge = num_min(*edge, cut.at);
    build_node(builder, &side);
}

/* Makes the node a leaf, or cuts its boxes in two and says where. */
static bool settle_or_cut(grid_builder *builder, node_job *job, grid_node *node, grid_cut *cut,
                          cut_counts *counts)
{
    graze_grid *grid = builder->grid;
    box_sample sample;
    gz_take_sample(&job->boxes, grid->scratch.quads, &sample);
    if (2 * sample.count < sample.tried) {
        /* So many are bad or inactive that the sample says little of the rest. */
        job->boxes =
            boxes_on_stack(grid, 0, builder->loops->keep_valid(&job->boxes, &grid->entries));
        gz_take_sample(&job->boxes, grid->scratch.quads, &sample);
    }
    uint32_t count = greater(job->boxes.count, 1);
    bool suits = choose_lattice(builder, &sample, count, room_for(builder, job), &node->cells) &&
                 count <= MOST_IN_A_LEAF;
    bool may_cut = DEEPEST_CUT > 0 && job->depth != DEEPEST_CUT &&
                   grid->node_count + builder->waiting + 2 <= grid->node_capacity;
    if (!suits && may_cut) {
        *cut = gz_plan_cut(&sample);
        if (cut_boxes(builder, job, *cut, counts)) return true;
    }
    if (job->boxes.count) build_leaf(builder, job, node);
    return false;
}

static grid_node *add_node(graze_grid *grid, extent region)
{
    grid_node *node = &grid->nodes[grid->node_count++];
    *node = (grid_node){.region = region, .after = grid->node_count};
    return node;
}

static void build_node(grid_builder *builder, node_job *job)
{
    grid_node *node = add_node(builder->grid, job->region);
    grid_cut cut;
    cut_counts counts;
    if (settle_or_cut(builder, job, node, &cut, &counts)) build_sides(builder, job, cut, counts);
    node->after = builder->grid->node_count;
}

/* Still boxes are read where they are; anything else has its bounds put on the stack. */
static pending_boxes boxes_of_shapes(const graze_grid *grid, const graze_shapes *shapes,
                                     const graze_options *options)
{
    if (grid->entries_are_shapes && !shapes->active)
        return (pending_boxes){shapes->x0, shapes->y0, shapes->x1, shapes->y1, NULL, shapes->count};
    box_list stack = grid->entries;
    gz_bounds(options->backend,
              &(bounds_job){.shapes = shapes,
                            .count = shapes->count,
                            .swept = options->swept,
                            .skip_inactive = true,
                            .out = {stack.x0, stack.y0, stack.x1, stack.y1, shapes->count}});
    return (pending_boxes){stack.x0, stack.y0, stack.x1, stack.y1, NULL, shapes->count};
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

    gz_keep_shapes(grid, shapes, resolved.swept);
    grid->node_count = 0, grid->amended = grid->pending = 0;
    if (shapes->count == 0) return GRAZE_OK;

    grid_builder builder = {grid, gz_build_loops[resolved.backend], resolved.cell_size,
                            grid->entry_capacity, 0};
    node_job root = {boxes_of_shapes(grid, shapes, &resolved), 0, 0, EVERYWHERE};
    bool few = shapes->count <= UNSORTED_CAPACITY && resolved.cell_size == 0;
    if (few || grid->capacity <= UNSORTED_CAPACITY)
        build_unsorted(&builder, &root, add_node(grid, root.region));
    else
        build_node(&builder, &root);
    return GRAZE_OK;
}
