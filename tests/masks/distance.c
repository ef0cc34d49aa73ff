/* The distance of sprites from every kind, against the oracle's of each solid pixel. */
#include "tests/masks/model.h"

static void judge_distance(int trial, graze_shape a, graze_shape b)
{
    graze_shapes first = graze_one(&a), second = graze_one(&b);
    first.assets = second.assets = test_assets();
    graze_gaps gaps = guarded_gaps(1);
    const char *fault = measure_every_way(&first, &second, GRAZE_REAL_MAX, &gaps);
    pieces one = pieces_of(&a, SOLID_PIXELS), other = pieces_of(&b, SOLID_PIXELS);
    if (!fault)
        fault = judge_gap((oracle_union){one.piece, one.count},
                          (oracle_union){other.piece, other.count}, SLACK, gap_at(&gaps, 0));
    cr_expect_null(fault, "%s\n" PAIR_FORMAT, fault, PAIR_TEXT(trial, a, b));
    free_pieces(one), free_pieces(other);
}

Test(sprite_distance, agrees_with_every_pixel)
{
    rng random = {16};
    for (int trial = 0; trial < 600; trial++) {
        const size_t mark = guarded_mark();
        const bool whole = trial % 3 == 0;
        graze_shape sprite =
            trial % 50 ? random_sprite(&random, 9, whole) : awkward_sprite(&random, whole);
        graze_shape other = random_partner(&random, 9, whole);
        sprite.x0 += to_real(random_int(&random, 0, 12));
        judge_distance(trial, trial % 2 ? sprite : other, trial % 2 ? other : sprite);
        forget_pictures();
        guarded_release(mark);
    }
}

Test(sprite_distance, reaches_into_a_hole)
{
    graze_shape ring = sprite_of(picture_of("###### #....# #....# #....# ######"), false, 0, 0);
    graze_shape ball = circle_shape(2.25, 2.5, 0.5);
    graze_gap gap;
    cr_assert_eq(graze_shape_distance(&ball, &ring, test_assets(), GRAZE_REAL(1), NULL, &gap),
                 GRAZE_OK);
    cr_expect(same_gap(gap, (graze_gap){GRAZE_REAL(0.75),
                                        GRAZE_REAL(1.75),
                                        GRAZE_REAL(2.5),
                                        GRAZE_REAL(1),
                                        GRAZE_REAL(2.5),
                                        {0}}));
}
