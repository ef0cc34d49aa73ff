/* Hashes and known answers for the calls that take any kind of shape. */
#include "conformance.h"

#include <string.h>

typedef graze_status pairs_verb(const graze_shapes *, const graze_shapes *, const graze_pairs *,
                                const graze_options *, graze_pairs *);
typedef graze_status bits_verb(const graze_shapes *, const graze_shapes *, const graze_pairs *,
                               const graze_options *, uint32_t *, uint32_t);
typedef graze_status hits_verb(const graze_shapes *, const graze_shapes *, const graze_pairs *,
                               const graze_options *, graze_hits *);

void hash_tests(trial *t, const graze_shapes *a, const graze_shapes *b, const graze_pairs *list)
{
    static pairs_verb *const pairs_verbs[] = {graze_overlap, graze_contains};
    static bits_verb *const bits_verbs[] = {graze_overlap_bits, graze_contains_bits};
    static hits_verb *const hits_verbs[] = {graze_contact, graze_sweep};

    size_t memory_before = t->memory_used;
    uint32_t tests = list ? list->count : a->count == 1 ? b->count : a->count;
    uint32_t words = GRAZE_BIT_WORDS(tests);
    uint32_t *bits = TAKE(t, uint32_t, words);
    graze_pairs pairs = take_pairs(t, tests);
    graze_hits hits = take_hits(t, tests);

    for (graze_options options = t->options; options.touching <= 1; options.touching++) {
        for (uint32_t i = 0; i < LENGTH(pairs_verbs); i++) {
            HASH_STATUS(t, pairs_verbs[i](a, b, list, &options, &pairs));
            hash_pairs(t, &pairs);
            HASH_STATUS(t, bits_verbs[i](a, b, list, &options, bits, words));
            hash_words(t, bits, words);
        }
        for (uint32_t i = 0; i < LENGTH(hits_verbs); i++) {
            HASH_STATUS(t, hits_verbs[i](a, b, list, &options, &hits));
            hash_hits(t, &hits);
        }
    }
    t->memory_used = memory_before;
}

static graze_shapes draw_capped_scene(trial *t, const recipe *how)
{
    recipe capped = *how;
    if (capped.count > MOST_PAIRED) capped.count = MOST_PAIRED;
    return draw_scene(t, &capped);
}

void hash_pairings(trial *t, const recipe *a, const recipe *b)
{
    size_t memory_before = t->memory_used;
    graze_shapes *sets = TAKE(t, graze_shapes, 2);
    sets[0] = draw_capped_scene(t, a);
    sets[1] = draw_capped_scene(t, b);
    hash_tests(t, &sets[0], &sets[1], NULL);
    for (uint32_t side = 0; side < 2; side++) {
        uint32_t count = sets[side].count;
        sets[side].count = 1;
        hash_tests(t, &sets[0], &sets[1], NULL);
        sets[side].count = count;
    }
    graze_pairs list = draw_pairs(t, sets[0].count, sets[0].count, sets[1].count);
    hash_tests(t, &sets[0], &sets[1], &list);
    t->memory_used = memory_before;
}

void hash_distances(trial *t, const recipe *a, const recipe *b)
{
    size_t memory_before = t->memory_used;
    graze_shapes *sets = TAKE(t, graze_shapes, 2);
    sets[0] = draw_capped_scene(t, a);
    sets[1] = draw_capped_scene(t, b);
    graze_gaps gaps = take_gaps(t, sets[0].count);
    HASH_STATUS(t, graze_distance(&sets[0], &sets[1], NULL, GRAZE_REAL_MAX, &t->options, &gaps));
    hash_gaps(t, &gaps);
    graze_pairs list = draw_pairs(t, sets[0].count, sets[0].count, sets[1].count);
    HASH_STATUS(t, graze_distance(&sets[0], &sets[1], &list, GRAZE_REAL(5), &t->options, &gaps));
    hash_gaps(t, &gaps);
    t->memory_used = memory_before;
}

void hash_bounds(trial *t, const graze_shapes *shapes)
{
    size_t memory_before = t->memory_used;
    uint32_t count = shapes->count;
    graze_real *reals = TAKE(t, graze_real, 4 * count);
    graze_box_columns out = {reals, reals + count, reals + 2 * count, reals + 3 * count, count};
    for (graze_options options = t->options; options.swept <= 1; options.swept++) {
        HASH_STATUS(t, graze_bounds(shapes, &options, &out));
        hash_reals(t, reals, 4 * count);
    }

    graze_indices bad = {.index = TAKE(t, uint32_t, count), .capacity = count};
    HASH_STATUS(t, graze_find_bad(shapes, &t->options, &bad));
    hash_word(t, (uint32_t)bad.total);
    hash_words(t, bad.index, bad.count);
    t->memory_used = memory_before;
}

graze_shapes take_twice(trial *t, const graze_shape *shape)
{
    graze_shapes set = graze_one(shape);
    const graze_real **columns[] = {&set.x0, &set.y0, &set.x1,     &set.y1,  &set.radius,
                                    &set.dx, &set.dy, &set.cosine, &set.sine};
    for (uint32_t i = 0; i < LENGTH(columns); i++) {
        graze_real *column = TAKE(t, graze_real, 2);
        column[0] = column[1] = **columns[i];
        *columns[i] = column;
    }
    uint32_t *asset = TAKE(t, uint32_t, 2);
    asset[0] = asset[1] = shape->asset;
    set.asset = asset, set.assets = t->assets, set.count = 2;
    return set;
}

static bool is_last_row(const graze_hit *hit, const graze_hits *hits)
{
    uint32_t i = hits->count - 1;
    graze_hit row = {hits->outcome[i], hits->t[i], hits->nx[i], hits->ny[i],
                     hits->depth[i],   hits->x[i], hits->y[i],  0};
    return memcmp((const void *)hit, (const void *)&row, sizeof row) == 0;
}

typedef graze_status hit_verb(const graze_shape *, const graze_shape *, const graze_assets *,
                              const graze_options *, graze_hit *);

/* The single call gives the known answer. A batch, and then sets of one, give its very bits. */
static bool is_as_known(trial *t, hit_verb *single, hits_verb *verb, const known_hit *known)
{
    graze_hit *hit = TAKE(t, graze_hit, 1);
    graze_shapes *sets = TAKE(t, graze_shapes, 2);
    sets[0] = take_twice(t, &known->a);
    sets[1] = take_twice(t, &known->b);
    graze_hits hits = take_hits(t, 2);
    graze_options options = t->options;
    options.touching = known->touching;

    bool right = single(&known->a, &known->b, t->assets, &options, hit) == GRAZE_OK &&
                 hit->outcome == known->outcome && is_near(hit->t, known->t) &&
                 is_near(hit->nx, known->nx) && is_near(hit->ny, known->ny) &&
                 is_near(hit->depth, known->depth);
    for (; right && sets[0].count; sets[0].count--, sets[1].count--)
        right = verb(&sets[0], &sets[1], NULL, &options, &hits) == GRAZE_OK &&
                hits.count == sets[0].count && is_last_row(hit, &hits);
    return right;
}

static void expect_hits(trial *t, hit_verb *single, hits_verb *verb, const known_hit *cases,
                        uint32_t count)
{
    size_t memory_before = t->memory_used;
    for (const known_hit *known = cases; known < cases + count; known++) {
        expect(t, is_as_known(t, single, verb, known), known->file, known->line);
        t->memory_used = memory_before;
    }
}

void expect_contacts(trial *t, const known_hit *cases, uint32_t count)
{
    expect_hits(t, graze_shape_contact, graze_contact, cases, count);
    for (const known_hit *known = cases; known < cases + count; known++) {
        graze_options options = t->options;
        options.touching = known->touching;
        uint32_t overlaps = 2;
        graze_shape_overlap(&known->a, &known->b, t->assets, &options, &overlaps);
        expect(t, overlaps == known->outcome, known->file, known->line);
    }
}

void expect_sweeps(trial *t, const known_hit *cases, uint32_t count)
{
    expect_hits(t, graze_shape_sweep, graze_sweep, cases, count);
}
