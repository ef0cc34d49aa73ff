/* Hashes of results, and the random numbers that come from the same mixer (SplitMix64). */
#include "bench/bench.h"

#include <string.h>

uint64_t bench_random(uint64_t *seed)
{
    uint64_t z = (*seed += 0x9e3779b97f4a7c15U);
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
    return z ^ (z >> 31);
}

float bench_between(uint64_t *seed, float low, float high)
{
    return low + (high - low) * ((float)(bench_random(seed) >> 40) / 16777216.0F);
}

uint64_t bench_fold(uint64_t hash, uint64_t value)
{
    uint64_t seed = hash * 0x100000001b3U + value;
    return bench_random(&seed);
}

uint64_t bench_fold_real(uint64_t hash, float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bench_fold(hash, bits);
}

bench_digest bench_digest_pairs(const graze_pairs *pairs)
{
    bench_digest digest = {.count = pairs->count};
    for (uint32_t i = 0; i < pairs->count; i++) digest.hash += bench_fold(pairs->a[i], pairs->b[i]);
    return digest;
}

static uint64_t hash_row(const graze_hits *hits, uint32_t i)
{
    const float *reals[] = {hits->t, hits->nx, hits->ny, hits->depth, hits->x, hits->y};
    uint64_t hash = bench_fold(hits->a ? hits->a[i] : 0, hits->b ? hits->b[i] : 0);
    if (hits->outcome) hash = bench_fold(hash, hits->outcome[i]);
    for (size_t k = 0; k < sizeof reals / sizeof *reals; k++)
        if (reals[k]) hash = bench_fold_real(hash, reals[k][i]);
    return hash;
}

bench_digest bench_digest_hits(const graze_hits *hits)
{
    bench_digest digest = {0};
    for (uint32_t i = 0; i < hits->count; i++) {
        if (hits->outcome && hits->outcome[i] == GRAZE_MISS) continue;
        digest.count++;
        digest.hash += hash_row(hits, i);
        if (hits->t) digest.measure += hits->t[i];
        if (hits->depth) digest.measure += hits->depth[i];
    }
    return digest;
}

bench_digest bench_digest_gaps(const graze_gaps *gaps)
{
    const float *reals[] = {gaps->distance, gaps->ax, gaps->ay, gaps->bx, gaps->by};
    bench_digest digest = {.count = gaps->count};
    for (uint32_t i = 0; i < gaps->count; i++) {
        uint64_t hash = bench_fold(gaps->a ? gaps->a[i] : 0, gaps->b ? gaps->b[i] : 0);
        for (size_t k = 0; k < sizeof reals / sizeof *reals; k++)
            if (reals[k]) hash = bench_fold_real(hash, reals[k][i]);
        digest.hash += hash;
        digest.measure += gaps->distance[i];
    }
    return digest;
}

static void add_word(bench_digest *digest, uint32_t word, uint32_t bits)
{
    digest->count += (uint64_t)__builtin_popcount(bits);
    digest->hash += bench_fold(word, bits);
}

bench_digest bench_digest_bits(const uint32_t *bits, uint32_t tests)
{
    bench_digest digest = {0};
    for (uint32_t word = 0; word < GRAZE_BIT_WORDS(tests); word++)
        add_word(&digest, word, bits[word]);
    return digest;
}

bench_digest bench_digest_flags(const uint8_t *flags, uint32_t tests)
{
    bench_digest digest = {0};
    for (uint32_t first = 0; first < tests; first += 32) {
        uint32_t bits = 0;
        for (uint32_t i = first; i < tests && i < first + 32; i++)
            bits |= (uint32_t)flags[i] << i % 32;
        add_word(&digest, first / 32, bits);
    }
    return digest;
}
