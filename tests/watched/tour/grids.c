/* Grids, casts and entity buffers. */
#include "tests/watched/tour/tour.h"

/* Often too little for all the hits. */
static uint32_t some_room(tour *on, const graze_shapes *asked)
{
    return 1 + random_below(&on->random, 6 * asked->count);
}

static void search(tour *on, const graze_shapes *asked, void *grid)
{
    for (uint8_t flags = 0; flags < 4; flags++) {
        graze_options options = some_options(on);
        options.swept = flags & 1, options.sorted = flags >> 1;
        graze_pairs pairs = guarded_pairs(some_room(on, asked));
        NOTE(on, graze_grid_query(grid, asked, &options, &pairs));
        hash_pairs(&on->t, &pairs);
        if (options.swept) continue;
        NOTE(on, graze_grid_pick(grid, asked, &options, &pairs));
        hash_pairs(&on->t, &pairs);
    }
}

static void cast(tour *on, const graze_shapes *asked, void *grid)
{
    graze_options options = some_options(on);
    graze_hits hits = guarded_hits(some_room(on, asked));
    uint32_t words = GRAZE_BIT_WORDS(asked->count), *bits = guarded_pairs(words).a;
    const uint32_t *ignored = options.sorted ? asked->asset : NULL;
    NOTE(on, graze_grid_cast(grid, asked, ignored, &options, &hits));
    hash_hits(&on->t, &hits);
    NOTE(on, graze_grid_cast_all(grid, asked, ignored, &options, &hits));
    hash_hits(&on->t, &hits);
    NOTE(on, graze_grid_cast_any(grid, asked, ignored, &options, bits, words));
    hash_words(&on->t, bits, words);
}

static void find_nearest(tour *on, const graze_shapes *asked, void *grid)
{
    const graze_options options = some_options(on);
    graze_gaps gaps = guarded_gaps(some_room(on, asked));
    const graze_real within = options.touching ? GRAZE_REAL_MAX : scene_length(on, 9);
    NOTE(on, graze_grid_nearest(grid, asked, options.sorted ? asked->asset : NULL, 2, within,
                                &options, &gaps));
    hash_gaps(&on->t, &gaps);
}

static void search_and_cast(tour *on, const graze_shapes *asked, void *grid)
{
    search(on, asked, grid);
    cast(on, asked, grid);
    find_nearest(on, asked, grid);
}

/* Sorted, and with no room to spare, for the sort then needs the most stack. */
static void find_pairs(tour *on, const graze_grid *grid, graze_options options)
{
    graze_pairs pairs = {0};
    NOTE(on, graze_grid_pairs(grid, &options, &pairs));
    pairs = guarded_pairs((uint32_t)pairs.total - (pairs.total && options.touching));
    options.sorted = 1;
    NOTE(on, graze_grid_pairs(grid, &options, &pairs));
    hash_pairs(&on->t, &pairs);
}

static void use_grid(tour *on, graze_shapes held, const graze_shapes *asked, bool swept)
{
    size_t size = graze_grid_size(held.count);
    graze_grid *grid = NULL;
    graze_options options = some_options(on);
    options.swept = swept;
    if (!is_plain(on->scene)) options.cell_size = scene_length(on, 5);
    if (swept) add_filters(&on->random, &held);
    NOTE(on, graze_grid_init(guarded_alloc(size), size, held.count, &grid));
    NOTE(on, graze_grid_set_jobs(grid, some_jobs(on)));
    NOTE(on, graze_grid_build(grid, &held, &options));
    find_pairs(on, grid, options);
    ask_batch_and_rows(on, search_and_cast, asked, grid);
}

/* Long casts among many shapes, and a swarm of short ones round a few. */
void visit_grids(tour *on)
{
    uint32_t count = on->t.count, many = 50 + count / 2;
    for (int swept = 0; swept < 2; swept++) {
        graze_shapes casts = scene_set(on, 10 + count / 8, roomy(many), 150);
        use_grid(on, scene_set(on, many, roomy(many), 6), &casts, swept);
        graze_shapes swarm = scene_set(on, count, roomy(count), 2);
        use_grid(on, scene_set(on, 3 + count / 64, roomy(count), 2), &swarm, swept);
    }
    graze_grid *grid = NULL;
    NOTE(on, graze_grid_create(count, &grid));
    graze_grid_destroy(grid);
}

static void swing(tour *on, const graze_shapes *asked, void *grid)
{
    const graze_options options = some_options(on);
    const graze_shapes others = scene_set(on, asked->count, 12, 6);
    const graze_shape one = shape_at(asked, 0), other = shape_at(&others, 0);
    graze_turn *turns = guarded_alloc(asked->count * sizeof *turns);
    for (uint32_t i = 0; i < asked->count; i++) {
        turns[i].x = length_within(on, 12), turns[i].y = length_within(on, 12);
        turns[i].cosine = scene_ratio(on, is_plain(on->scene) ? i % 3 - 1.0 : 1);
        turns[i].sine = scene_ratio(on, 0.7 * share_of_turn(on->scene));
    }
    graze_hit hit = {0};
    graze_hits hits = guarded_hits(some_room(on, asked));
    NOTE_CONVEX(on, graze_shape_swing(&one, turns, &other, stock_assets(), &options, &hit));
    NOTE_BYTES(on, hit);
    NOTE_CONVEX(on, graze_swing(asked, turns, &others, NULL, &options, &hits));
    hash_hits(&on->t, &hits);
    NOTE_CONVEX(on, graze_grid_swing(grid, asked, turns, NULL, &options, &hits));
    hash_hits(&on->t, &hits);
    NOTE_CONVEX(on, graze_grid_swing_all(grid, asked, turns, NULL, &options, &hits));
    hash_hits(&on->t, &hits);
}

void visit_swings(tour *on)
{
    const graze_shapes held = scene_set(on, 20 + on->t.count / 32, 60, 6);
    const graze_shapes asked = scene_set(on, 10, 12, 12);
    const size_t size = graze_grid_size(held.count);
    graze_grid *grid = NULL;
    NOTE(on, graze_grid_init(guarded_alloc(size), size, held.count, &grid));
    NOTE(on, graze_grid_build(grid, &held, &on->t.options));
    ask_batch_and_rows(on, swing, &asked, grid);
}

/* Boxes at every scale, so that each cut leaves as bad a scene on one side. */
static graze_shapes nested_islands(tour *on, uint32_t count)
{
    graze_shape *rows = guarded_alloc(count * sizeof *rows);
    double widest = from_real(GRAZE_RANGE) / 32, octaves = FIXED_POINT ? 20 : 120;
    for (uint32_t i = 0; i < count; i++) {
        double size = widest * exp2(-octaves * pow((double)i / count, 4));
        scatter where = {16 * size, 16 * size, 4 * size, size / 16, .speed = 0};
        rows[i] = random_shape(&on->random, GRAZE_BOX, &where);
    }
    return columns_of(GRAZE_BOX, rows, count);
}

/* The deepest recursions: cuts within cuts, and sorting the pairs of a heap. */
void visit_hard_grids(tour *on)
{
    if (on->scene->kind != GRAZE_BOX) return;
    graze_shapes islands = nested_islands(on, 20 * on->t.count);
    graze_shapes asked = scene_set(on, 60, 100, 150);
    use_grid(on, islands, &asked, false);
    graze_shapes heap = scene_set(on, 20 + on->t.count / 3, 3, 1);
    asked = scene_set(on, 20, 3, 10);
    use_grid(on, heap, &asked, false);
}

static void find_in_frame(tour *on, graze_workspace *workspace, const graze_shapes *a,
                          const graze_shapes *b)
{
    graze_options options = some_options(on);
    options.candidates = 0, options.swept = random_one_in(&on->random, 2);
    graze_pairs pairs = guarded_pairs(some_room(on, a));
    graze_hits hits = guarded_hits(some_room(on, a));
    NOTE(on, graze_workspace_set_jobs(workspace, some_jobs(on)));
    NOTE(on, graze_find_pairs(workspace, a, b, &options, &pairs));
    hash_pairs(&on->t, &pairs);
    NOTE(on, graze_find_contacts(workspace, a, b, &options, &hits));
    hash_hits(&on->t, &hits);
    graze_gaps gaps = guarded_gaps(some_room(on, a));
    NOTE(on, graze_find_nearest(workspace, a, b, 1, scene_length(on, 3), &options, &gaps));
    hash_gaps(&on->t, &gaps);
}

/* A swarm round a few takes the most stack, and so does a crowd that is set apart. */
void visit_frames(tour *on)
{
    const uint32_t count = 2 * on->t.count;
    const size_t size = graze_workspace_size(count);
    graze_workspace *workspace = NULL;
    NOTE(on, graze_workspace_create(count, &workspace));
    graze_workspace_destroy(workspace);
    NOTE(on, graze_workspace_init(guarded_alloc(size), size, count, &workspace));
    const graze_shapes swarm = scene_set(on, count, roomy(count), 2),
                       few = scene_set(on, 3 + count / 24, roomy(count), 2);
    for (int round = 0; round < 2; round++) find_in_frame(on, workspace, &swarm, &few);
    find_in_frame(on, workspace, &few, NULL);

    graze_shapes crowd = scene_set(on, count / 8, 3, 1);
    uint32_t *layer = guarded_pairs(crowd.count).a, *mask = guarded_pairs(crowd.count).a;
    for (uint32_t i = 0; i < crowd.count; i++) layer[i] = i < 2 ? 2 : 1, mask[i] = 3 - layer[i];
    crowd.layer = layer, crowd.mask = mask;
    find_in_frame(on, workspace, &crowd, NULL);
}

static void edit_entities(tour *on, graze_entities *entities)
{
    graze_entity first = 0, second = 0;
    uint32_t row = 0;
    NOTE(on, graze_entities_at(entities, 0, &first));
    NOTE(on, graze_entities_at(entities, 1, &second));
    for (int round = 0; round < 4; round++) {
        graze_shape shape = scene_shape(on, 0, 9, 6);
        NOTE(on, graze_entities_set(entities, first, &shape));
    }
    NOTE(on, graze_entities_set_layers(entities, first, 1, 3));
    NOTE(on, graze_entities_set_active(entities, second, 0));
    NOTE(on, graze_entities_row(entities, second, &row));
    NOTE(on, graze_entities_remove(entities, second));
    hash_word(&on->t, row);

    graze_shapes shapes = {0};
    graze_entity_columns columns = {0};
    NOTE(on, graze_entities_shapes(entities, &shapes));
    NOTE(on, graze_entities_columns(entities, &columns));
    hash_reals(&on->t, columns.x0, shapes.count);
}

static void search_entities(tour *on, graze_entities *entities, uint32_t room)
{
    graze_options options = some_options(on);
    graze_pairs pairs = guarded_pairs(room);
    graze_hits hits = guarded_hits(room);
    NOTE(on, graze_entities_pairs(entities, &options, &pairs));
    hash_pairs(&on->t, &pairs);
    options.sorted = 1;
    NOTE(on, graze_entities_contacts(entities, &options, &hits));
    hash_hits(&on->t, &hits);
    NOTE(on, graze_entities_sweep(entities, &options, &hits));
    hash_hits(&on->t, &hits);
}

void visit_entities(tour *on)
{
    uint32_t count = 10 + on->t.count / 4;
    size_t size = graze_entities_size(count);
    graze_entities *entities = NULL;
    NOTE(on, graze_entities_create(count, stock_assets(), &entities));
    graze_entities_destroy(entities);
    NOTE(on, graze_entities_init(guarded_alloc(size), size, count, stock_assets(), &entities));
    for (uint32_t i = 0; i < count; i++) {
        graze_shape shape = scene_shape(on, 0, roomy(count), 6);
        NOTE(on, graze_entities_add(entities, &shape, NULL));
    }
    NOTE(on, graze_entities_set_jobs(entities, some_jobs(on)));
    edit_entities(on, entities);
    search_entities(on, entities, 4 * count);
    search_entities(on, entities, count / 8);
}
