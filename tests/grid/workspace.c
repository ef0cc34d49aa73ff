/* A frame in one call, against the exact tests over all pairs. */
#include "tests/grid/check.h"

#include <string.h>

static graze_workspace *guarded_workspace(uint32_t capacity)
{
    graze_workspace *workspace;
    size_t size = GRAZE_WORKSPACE_SIZE(capacity);
    cr_assert_eq(graze_workspace_init(guarded_alloc(size), size, capacity, &workspace), GRAZE_OK);
    return workspace;
}

static void check_contacts(graze_workspace *workspace, const graze_shapes *a, const graze_shapes *b,
                           graze_options options, uint32_t total)
{
    graze_hits got = guarded_hits(total), expected = guarded_hits(total);
    cr_assert_eq(graze_find_contacts(workspace, a, b, &options, &got), GRAZE_OK);
    cr_assert_eq(got.count, total);
    /* One by one, as a list takes the same loops. */
    for (uint32_t k = 0; k < total; k++) {
        graze_shapes one = slice_of(a, got.a[k], 1), other = slice_of(b ? b : a, got.b[k], 1);
        (options.swept ? graze_sweep : graze_contact)(&one, &other, NULL, &options, &expected);
        hit_row wanted = hit_at(&expected, 0), row = hit_at(&got, k);
        wanted.a = row.a, wanted.b = row.b;
        cr_assert(wanted.outcome && !strcmp(hit_text(&wanted).text, hit_text(&row).text), "%s",
                  hit_text(&row).text);
    }
    graze_hits some = guarded_hits(total / 2);
    cr_assert_eq(graze_find_contacts(workspace, a, b, &options, &some),
                 total ? GRAZE_FULL : GRAZE_OK);
    got.count = total / 2;
    cr_assert(same_hits(&some, &got));
}

static uint32_t check_frame(const grid_search *search)
{
    const bool within = search->kind == SEARCH_PAIRS;
    const graze_shapes *a = within ? &search->held : &search->asked,
                       *b = within ? NULL : &search->held;
    const graze_pairs expected = all_pairs(search);
    graze_workspace *workspace = guarded_workspace(b && b->count < a->count ? b->count : a->count);
    graze_pairs got = guarded_pairs(expected.count);
    graze_options options = search->options;
    FOR_EACH_BACKEND(backend) {
        options.backend = backend;
        cr_assert_eq(graze_find_pairs(workspace, a, b, &options, &got), GRAZE_OK);
        if (!options.sorted) sort_pairs(&got);
        cr_assert(same_pairs(&got, &expected), "%s", graze_backend_name(backend));
        check_contacts(workspace, a, b, options, expected.count);
    }
    return expected.count;
}

Test(workspace, finds_what_all_pairs_do)
{
    const uint32_t counts[] = {0, 1, 9, 64, 65, 300, 1100},
                   kinds[] = {GRAZE_BOX, GRAZE_CIRCLE, GRAZE_CIRCLE, GRAZE_MIXED};
    rng random = {1};
    uint32_t found = 0;
    for (int round = 0; round < 70; round++) {
        size_t mark = guarded_mark();
        grid_search search = {.kind = round % 2 ? SEARCH_QUERY : SEARCH_PAIRS};
        const bool whole = random_one_in(&random, 2);
        search.held =
            scattered_set(&random, kinds[random_below(&random, 4)], counts[round % 7], whole);
        search.asked = scattered_set(&random, kinds[random_below(&random, 4)],
                                     counts[random_below(&random, 7)], whole);
        if (random_one_in(&random, 3))
            add_filters(&random, &search.held), add_filters(&random, &search.asked);
        search.options = (graze_options){.touching = random_one_in(&random, 2),
                                         .swept = random_one_in(&random, 3),
                                         .sorted = random_one_in(&random, 3),
                                         .either_mask = random_one_in(&random, 2)};
        found += check_frame(&search);
        guarded_release(mark);
    }
    cr_assert_gt(found, 5000);
}

Test(workspace, refuses_and_changes_nothing)
{
    rng random = {2};
    graze_workspace *workspace = guarded_workspace(100), *unmade = NULL;
    const graze_shapes few = scattered_set(&random, GRAZE_BOX, 100, false),
                       many = scattered_set(&random, GRAZE_BOX, 101, false);
    graze_pairs pairs = {.count = 7};
    graze_hits hits = {.count = 7}, lacking = {.a = &pairs.count, .capacity = 1};
    cr_assert_eq(graze_find_pairs(workspace, &many, NULL, NULL, &pairs), GRAZE_NO_ROOM);
    cr_assert_eq(graze_find_contacts(workspace, &many, &many, NULL, &hits), GRAZE_NO_ROOM);
    cr_assert_eq(graze_find_pairs(NULL, &few, NULL, NULL, &pairs), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_find_pairs(workspace, NULL, &few, NULL, &pairs), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_find_pairs(workspace, &few, NULL, NULL, NULL), GRAZE_NULL_POINTER);
    cr_assert_eq(graze_find_contacts(workspace, &few, NULL, NULL, &lacking), GRAZE_NULL_POINTER);
    cr_assert_eq(
        graze_find_contacts(workspace, &few, NULL, &(graze_options){.candidates = 1}, &hits),
        GRAZE_BAD_VALUE);
    cr_assert(pairs.count == 7 && hits.count == 7);

    cr_assert_eq(graze_workspace_size(GRAZE_MAX_CAPACITY + 1), 0);
    cr_assert_eq(graze_workspace_create(GRAZE_MAX_CAPACITY + 1, &unmade), GRAZE_TOO_LARGE);
    cr_assert_eq(graze_workspace_init(guarded_alloc(8), graze_workspace_size(5) - 1, 5, &unmade),
                 GRAZE_NO_MEMORY);
    cr_assert_null(unmade);
    cr_assert_eq(graze_workspace_create(100, &unmade), GRAZE_OK);
    cr_assert_eq(graze_find_pairs(unmade, &few, &many, NULL, &pairs), GRAZE_FULL);
    graze_workspace_destroy(unmade);
}
