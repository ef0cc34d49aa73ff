/* What a trial keeps: its memory, its hash and its failures. */
#include "conformance.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A linker puts common symbols last, next to the stack. So on a small machine a deep stack runs
 * into what the trial has not taken, and a fence after what it has shows if that was too little. */
#if defined(CONFORMANCE_NO_MALLOC) && defined(__GNUC__)
__attribute__((common))
#endif
uint64_t conformance_memory[CONFORMANCE_MEMORY / sizeof(uint64_t) + 1];

static void move_fence(size_t to)
{
    static uint64_t *fence;
    const uint64_t paint = 0x5AFEC0DE5AFEC0DEU;
    if (fence && *fence != paint) {
        printf("FAILED: the stack or a write ran into the end of a trial's memory\n");
        exit(EXIT_FAILURE);
    }
    fence = &conformance_memory[to / sizeof *fence];
    *fence = paint;
}

void *take(trial *t, size_t bytes)
{
    size_t rounded = (bytes + sizeof(uint64_t) - 1) / sizeof(uint64_t) * sizeof(uint64_t);
    if (rounded > CONFORMANCE_MEMORY - t->memory_used) {
        printf("FAILED: CONFORMANCE_MEMORY must be at least %lu\n",
               (unsigned long)(t->memory_used + rounded));
        exit(EXIT_FAILURE);
    }
    void *taken = &conformance_memory[t->memory_used / sizeof(uint64_t)];
    t->memory_used += rounded;
    move_fence(t->memory_used);
    return memset(taken, 0, rounded);
}

graze_pairs take_pairs(trial *t, uint32_t capacity)
{
    graze_pairs pairs = {.capacity = capacity};
    pairs.a = TAKE(t, uint32_t, capacity);
    pairs.b = TAKE(t, uint32_t, capacity);
    return pairs;
}

graze_hits take_hits(trial *t, uint32_t capacity)
{
    graze_pairs pairs = take_pairs(t, capacity);
    graze_hits hits = {.a = pairs.a, .b = pairs.b, .capacity = capacity};
    hits.outcome = TAKE(t, uint8_t, capacity);
    graze_real **columns[] = {&hits.t, &hits.nx, &hits.ny, &hits.depth, &hits.x, &hits.y};
    for (uint32_t i = 0; i < LENGTH(columns); i++) *columns[i] = TAKE(t, graze_real, capacity);
    return hits;
}

graze_gaps take_gaps(trial *t, uint32_t capacity)
{
    graze_pairs pairs = take_pairs(t, capacity);
    graze_gaps gaps = {.a = pairs.a, .b = pairs.b, .capacity = capacity};
    graze_real **columns[] = {&gaps.distance, &gaps.ax, &gaps.ay, &gaps.bx, &gaps.by};
    for (uint32_t i = 0; i < LENGTH(columns); i++) *columns[i] = TAKE(t, graze_real, capacity);
    return gaps;
}

void hash_word(trial *t, uint32_t word)
{
    for (int shift = 0; shift < 32; shift += 8)
        t->hash = (t->hash ^ (word >> shift & 0xFF)) * 16777619U;
}

void hash_words(trial *t, const uint32_t *words, uint32_t count)
{
    for (uint32_t i = 0; words && i < count; i++) hash_word(t, words[i]);
}

void hash_reals(trial *t, const graze_real *reals, uint32_t count)
{
    for (uint32_t i = 0; reals && i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &reals[i], sizeof bits);
        hash_word(t, bits);
    }
}

void hash_status(trial *t, graze_status status, const char *file, int line)
{
    expect(t, status == GRAZE_OK || status == GRAZE_FULL, file, line);
    hash_word(t, (uint32_t)status);
}

void hash_pairs(trial *t, const graze_pairs *pairs)
{
    hash_word(t, (uint32_t)pairs->total);
    hash_words(t, pairs->a, pairs->count);
    hash_words(t, pairs->b, pairs->count);
}

void hash_hits(trial *t, const graze_hits *hits)
{
    hash_pairs(t, &(graze_pairs){hits->a, hits->b, hits->capacity, hits->count, hits->total});
    for (uint32_t i = 0; hits->outcome && i < hits->count; i++) hash_word(t, hits->outcome[i]);
    const graze_real *columns[] = {hits->t, hits->nx, hits->ny, hits->depth, hits->x, hits->y};
    for (uint32_t i = 0; i < LENGTH(columns); i++) hash_reals(t, columns[i], hits->count);
}

void hash_gaps(trial *t, const graze_gaps *gaps)
{
    hash_pairs(t, &(graze_pairs){gaps->a, gaps->b, gaps->capacity, gaps->count, gaps->total});
    const graze_real *columns[] = {gaps->distance, gaps->ax, gaps->ay, gaps->bx, gaps->by};
    for (uint32_t i = 0; i < LENGTH(columns); i++) hash_reals(t, columns[i], gaps->count);
}

void expect(trial *t, bool holds, const char *file, int line)
{
    if (holds || t->failures++ >= 10) return;
    printf("FAILED: %s:%d on %s\n", file, line,
           graze_backend_name((graze_backend)t->options.backend));
}

bool is_near(graze_real value, graze_real wanted)
{
#ifdef GRAZE_FIXED
    const graze_real slack = GRAZE_REAL(1.0 / 256);
#else
    const graze_real slack = GRAZE_REAL(0.001);
#endif
    return value >= wanted - slack && value <= wanted + slack;
}
