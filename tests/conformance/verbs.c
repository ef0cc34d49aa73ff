/* Hashes and known answers for the calls that take any kind of shape. */
#include "conformance.h"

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

static void expect_hits(trial *t, hits_verb *verb, const known_hit *cases, uint32_t count)
{
    graze_hits hit = take_hits(t, 1);
    for (const known_hit *known = cases; known < cases + count; known++) {
        graze_shapes a = graze_one(&known->a);
        graze_shapes b = graze_one(&known->b);
        a.assets = b.assets = t->assets;
        graze_options options = t->options;
        options.touching = known->touching;

        bool right = verb(&a, &b, NULL, &options, &hit) == GRAZE_OK &&
                     *hit.outcome == known->outcome && is_near(*hit.t, known->t) &&
                     is_near(*hit.nx, known->nx) && is_near(*hit.ny, known->ny) &&
                     is_near(*hit.depth, known->depth);
        expect(t, right, known->file, known->line);
    }
}

void expect_contacts(trial *t, const known_hit *cases, uint32_t count)
{
    expect_hits(t, graze_contact, cases, count);
}

void expect_sweeps(trial *t, const known_hit *cases, uint32_t count)
{
    expect_hits(t, graze_sweep, cases, count);
}
