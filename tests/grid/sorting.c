/* The sort behind the option `sorted`, on indices of every width, which no scene here reaches. */
#include "kernels/support/sort_pairs.h"
#include "tests/support/support.h"

#include <criterion/criterion.h>

/* Values that differ in their lowest bits, and are often bunched. */
static void fill_column(rng *random, uint32_t *column, uint32_t count)
{
    uint32_t common = (uint32_t)random_bits(random), unused_bits = random_below(random, 33);
    bool bunched = random_one_in(random, 2);
    for (uint32_t k = 0; k < count; k++) {
        uint64_t varying = random_bits(random) >> 32 >> unused_bits;
        column[k] = common ^ (uint32_t)(varying >> (bunched ? random_below(random, 32) : 0));
    }
}

Test(sorting, agrees_with_the_c_library_whatever_the_room_to_spare)
{
    rng random = {3};
    for (uint32_t round = 0; round < 600; round++) {
        size_t mark = guarded_mark();
        uint32_t count = random_below(&random, 2U << random_below(&random, round % 20 ? 11 : 15));
        graze_pairs pairs = guarded_pairs(count * (1 + round % 2)), wanted = guarded_pairs(count);
        pairs.count = wanted.count = count;
        fill_column(&random, pairs.a, count), fill_column(&random, pairs.b, count);
        for (uint32_t k = 0; k < count; k++) wanted.a[k] = pairs.a[k], wanted.b[k] = pairs.b[k];
        sort_pairs(&wanted);
        spare_words lent = {guarded_alloc(count * sizeof *lent.words), count};
        gz_sort_pairs(&pairs, round % 3 ? NULL : &lent);
        cr_assert(same_pairs(&pairs, &wanted), "round %u", round);
        guarded_release(mark);
    }
}
