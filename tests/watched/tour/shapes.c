/* The calls that need no container. */
#include "tests/watched/tour/tour.h"

static void test_single_pair(tour *on, graze_shape a, graze_shape b, const graze_options *options)
{
    uint32_t yes[2] = {0};
    graze_hit hits[2] = {{0}};
    NOTE(on, graze_shape_overlap(&a, &b, stock_assets(), options, &yes[0]));
    NOTE(on, graze_shape_contains(&a, &b, stock_assets(), options, &yes[1]));
    NOTE(on, graze_shape_contact(&a, &b, stock_assets(), options, &hits[0]));
    NOTE(on, graze_shape_sweep(&a, &b, stock_assets(), options, &hits[1]));
    graze_gap gaps[1] = {{0}};
    NOTE(on, graze_shape_distance(&a, &b, stock_assets(), GRAZE_REAL_MAX, options, gaps));
    NOTE_BYTES(on, gaps);
    NOTE_BYTES(on, yes);
    NOTE_BYTES(on, hits);
}

static void test_sets(tour *on, const graze_shapes *a, const graze_shapes *b,
                      const graze_pairs *list, const graze_options *options)
{
    uint32_t words = GRAZE_BIT_WORDS(a->count);
    graze_pairs pairs = guarded_pairs(a->count);
    graze_hits hits = guarded_hits(a->count);
    for (int second = 0; second < 2; second++) {
        NOTE(on, (second ? graze_contains : graze_overlap)(a, b, list, options, &pairs));
        hash_pairs(&on->t, &pairs);
        NOTE(on, (second ? graze_contains_bits : graze_overlap_bits)(a, b, list, options, pairs.a,
                                                                     words));
        hash_words(&on->t, pairs.a, words);
        NOTE(on, (second ? graze_sweep : graze_contact)(a, b, list, options, &hits));
        hash_hits(&on->t, &hits);
    }
    graze_gaps gaps = guarded_gaps(a->count);
    NOTE(on, graze_distance(a, b, list, GRAZE_REAL(3), options, &gaps));
    hash_gaps(&on->t, &gaps);
}

static void test_against_others(tour *on, const graze_shapes *a, void *unused)
{
    (void)unused;
    graze_options options = some_options(on);
    graze_shapes b = scene_set(on, a->count, 5, 12);
    graze_pairs list = guarded_pairs(a->count);
    for (; list.count < a->count; list.count++) {
        list.a[list.count] = list.count;
        list.b[list.count] = random_below(&on->random, b.count);
    }
    test_sets(on, a, &b, NULL, &options);
    test_sets(on, a, &b, &list, &options);
    if (a->count == 1) test_single_pair(on, shape_at(a, 0), shape_at(&b, 0), &options);
}

#if HAS_SPRITES
static void measure_sprites(tour *on, uint32_t count)
{
    graze_shape *rows = guarded_alloc(count * sizeof *rows);
    for (uint32_t i = 0; i < count; i++) rows[i] = scene_shape(on, GRAZE_SPRITE, 5, 12);
    graze_shapes sprites = stock_columns(GRAZE_SPRITE, rows, count);
    graze_shapes others = scene_set(on, count, 5, 12), points = others;
    points.kind = GRAZE_POINT;
    graze_real *area = guarded_alloc(count * sizeof *area);
    int32_t *pixels = guarded_alloc(2 * count * sizeof *pixels);
    NOTE(on, graze_overlap_area(&sprites, &others, NULL, &on->t.options, area, count));
    hash_reals(&on->t, area, count);
    NOTE(on,
         graze_first_pixel(&sprites, &points, NULL, &on->t.options, pixels, pixels + count, count));
    note_bytes(on, pixels, 2 * count * sizeof *pixels);
    test_sets(on, &sprites, &others, NULL, &on->t.options);
}
#endif

void visit_pairs(tour *on)
{
    uint32_t count = on->t.count == SMALL_TIER ? SMALL_TIER : MOST_PAIRED;
    for (int round = 0; round < (count == SMALL_TIER ? 1 : 3); round++) {
        graze_shapes set = scene_set(on, count, 5, 12);
        ask_batch_and_rows(on, test_against_others, &set, NULL);
    }
#if HAS_SPRITES
    if (!on->scene->convex) measure_sprites(on, count);
#endif
}

static void note_boxes(tour *on, graze_status status, const graze_box_columns *boxes)
{
    NOTE(on, status);
    const graze_real *sides[] = {boxes->x0, boxes->y0, boxes->x1, boxes->y1};
    for (int k = 0; k < 4; k++) hash_reals(&on->t, sides[k], boxes->capacity);
}

static graze_shapes scene_boxes(tour *on)
{
    graze_shape *rows = guarded_alloc(on->t.count * sizeof *rows);
    for (uint32_t i = 0; i < on->t.count; i++) rows[i] = scene_shape(on, GRAZE_BOX, 5, 0);
    return columns_of(GRAZE_BOX, rows, on->t.count);
}

static void make_boxes(tour *on, const graze_shapes *set)
{
    graze_options options = some_options(on);
    graze_shapes a = scene_boxes(on), b = scene_boxes(on);
    graze_box_columns out = guarded_boxes(set->count);
    graze_real by = length_within(on, 3);
    note_boxes(on, graze_bounds(set, &options, &out), &out);
    note_boxes(on, graze_inflate(&a, by, scene_length(on, 0.7), &options, &out), &out);
    note_boxes(on, graze_intersection(&a, &b, &options, &out), &out);
    note_boxes(on, graze_union(&a, &b, &options, &out), &out);
}

/* The bits of reals are integers too, and too long for a float. */
static void pack(tour *on)
{
    graze_shapes boxes = scene_boxes(on);
    graze_box_columns out = guarded_boxes(boxes.count);
    uint32_t reals = 4 * boxes.count;
    graze_real *columns = guarded_alloc(reals * sizeof *columns);
    for (graze_field_type type = GRAZE_FIELD_REAL; type <= GRAZE_FIELD_INT16; type++) {
        graze_rectangles fields = {boxes.x0, boxes.y0, boxes.x1, boxes.y1, type, 4, boxes.count, 0};
        note_boxes(on, graze_pack_boxes(&fields, &out), &out);
        note_boxes(on, graze_pack_column(boxes.x1, type, 4, boxes.count, out.x0), &out);

        graze_components centred = {GRAZE_BOX, boxes.count, .x = {boxes.x0, type, 4}};
        NOTE(on, graze_make_field_at(boxes.y0, type, 4, &centred.y));
        centred.half_width = centred.half_height = graze_field_at(boxes.x1, type, 4);
        graze_shapes packed;
        NOTE(on, graze_pack_shapes(&centred, columns, reals, &packed));
        hash_reals(&on->t, columns, reals);
    }
}

static void call_exported_makers(tour *on)
{
    const graze_real x = length_within(on, 9);
    graze_shape shape;
    NOTE(on, graze_make_point(x, x, &shape));
    NOTE(on, graze_make_circle(x, x, x, &shape));
    NOTE(on, graze_make_box(x, x, x, x, &shape));
    NOTE(on, graze_make_segment(x, x, x, x, &shape));
    NOTE(on, graze_make_rotated_box(x, x, x, x, &shape));
    NOTE(on, graze_make_polygon(x, x, 0, &shape));
    NOTE(on, graze_make_sprite(x, x, 0, &shape));
    NOTE(on, graze_make_capsule(x, x, x, x, x, &shape));
    NOTE_BYTES(on, shape);

    graze_shapes view;
    NOTE(on, graze_make_one(&shape, &view));
    NOTE(on, graze_make_points(&x, &x, 1, &view));
    NOTE(on, graze_make_circles(&x, &x, &x, 1, &view));
    NOTE(on, graze_make_boxes(&x, &x, &x, &x, 1, &view));
    NOTE(on, graze_make_segments(&x, &x, &x, &x, 1, &view));
    NOTE(on, graze_make_capsules(&x, &x, &x, &x, &x, 1, &view));
    NOTE(on, graze_make_rotated_boxes(&x, &x, &x, &x, 1, &view));
    NOTE(on, graze_make_polygons(&x, &x, NULL, NULL, 1, &view));
    NOTE(on, graze_make_sprites(&x, &x, NULL, NULL, 1, &view));
    NOTE(on, graze_make_pairs_into(NULL, NULL, 0, &(graze_pairs){0}));
    NOTE(on, graze_make_hits_into(NULL, NULL, 0, &(graze_hits){0}));
    NOTE(on, graze_make_gaps_into(NULL, NULL, 0, &(graze_gaps){0}));
}

static void respond(tour *on, const graze_shapes *set)
{
    graze_shapes others = scene_set(on, set->count, 5, 0);
    graze_hits hits = guarded_hits(set->count);
    NOTE(on, graze_contact(set, &others, NULL, &on->t.options, &hits));
    graze_box_columns state = guarded_boxes(set->count);
    graze_real *columns[] = {state.x0, state.y0, state.x1, state.y1};
    for (uint32_t k = 0; k < 4 * set->count; k++) columns[k % 4][k / 4] = length_within(on, 9);
    graze_response response = {GRAZE_BOUNCE_BOTH, .second_mass = GRAZE_REAL(2)};
    response.first_mass = scene_length(on, 0.7);
    response.elasticity = scene_ratio(on, 0.9);
    graze_response_side side = {state.x0, state.y0, state.x1, state.y1, .count = set->count};
    note_boxes(on, graze_respond(&hits, &response, &side, &side), &state);
}

void visit_columns(tour *on)
{
    graze_shapes set = scene_set(on, on->t.count, 5, 12);
    make_boxes(on, &set);
    pack(on);
    call_exported_makers(on);
    NOTE(on, graze_slice(&set, 1, SMALL_TIER - 1, &set));
    respond(on, &set);

    graze_indices bad = {guarded_pairs(set.count).a, .capacity = set.count};
    NOTE(on, graze_find_bad(&set, &on->t.options, &bad));
    hash_words(&on->t, bad.index, bad.count);
    EXPECT(&on->t, graze_backend_name(graze_backend_at(0)) != NULL);
    EXPECT(&on->t, graze_version() == GRAZE_VERSION && *graze_status_message(GRAZE_FULL));
}

#if HAS_CONVEX
/* A star. */
static void make_outline(tour *on, uint32_t count)
{
    graze_box_columns points = guarded_boxes(count);
    for (uint32_t k = 0; k < count; k++) {
        double angle = 2 * M_PI * k / count, radius = k % 2 ? 900 : 1000;
        points.x0[k] = scene_length(on, radius * cos(angle));
        points.y0[k] = scene_length(on, radius * sin(angle));
    }
    size_t size = graze_outline_size(count);
    const graze_outline *made[4] = {NULL};
    NOTE(on, graze_outline_init(guarded_alloc(size), size, points.x0, points.y0, count, &made[0]));
    NOTE(on, graze_outline_create(points.x0, points.y0, count, &made[1]));
    graze_real scale = scene_ratio(on, 0.7);
    NOTE(on,
         graze_outline_init_scaled(guarded_alloc(size), size, made[0], -scale, scale, &made[2]));
    NOTE(on, graze_outline_create_scaled(made[0], scale, scale, &made[3]));
    for (int k = 0; k < 4; k++) {
        graze_shapes kept = {0};
        NOTE(on, graze_outline_points(made[k], &kept));
        hash_reals(&on->t, kept.x0, kept.count);
    }
    graze_outline_destroy(made[1]);
    graze_outline_destroy(made[3]);
}
#endif

#if HAS_SPRITES
static void make_pixel_mask(tour *on)
{
    uint8_t alpha[40 * 7];
    for (size_t k = 0; k < sizeof alpha; k++) alpha[k] = (uint8_t)random_below(&on->random, 30);
    graze_pixel_mask_desc desc = {alpha, 40, 7, .format = GRAZE_PIXELS_ALPHA};
    desc.origin_x = length_within(on, 20);
    desc.origin_y = length_within(on, 20);
    size_t size = graze_pixel_mask_size(&desc);
    const graze_pixel_mask *made[2] = {NULL};
    NOTE(on, graze_pixel_mask_init(guarded_alloc(size), size, &desc, &made[0]));
    NOTE(on, graze_pixel_mask_create(&desc, &made[1]));
    for (int k = 0; k < 2; k++) {
        graze_pixel_rect bounds = {0};
        NOTE(on, graze_pixel_mask_bounds(made[k], &bounds));
        NOTE_BYTES(on, bounds);
        hash_word(&on->t, graze_pixel_mask_is_solid(made[k], 3, 3));
    }
    graze_pixel_mask_destroy(made[1]);
}
#endif

void visit_assets(tour *on)
{
    (void)on;
    for (uint32_t round = 0; round < 8; round++) {
#if HAS_CONVEX
        bool largest = round == 0 && on->t.count == LARGE_TIER && !on->scene->convex;
        make_outline(on, largest ? GRAZE_MAX_OUTLINE_POINTS : 3 + round);
#endif
#if HAS_SPRITES
        make_pixel_mask(on);
#endif
    }
}
