/* Testing the pairs that a run has found, in order, as each one's turn comes.
 *
 * Until a shape moves they are tested in batches, ahead of their turns, and after that one by one.
 * Every way gives the same bits. */
#ifndef GRAZE_WORLD_TESTER_H
#define GRAZE_WORLD_TESTER_H

#include "world/bodies/run.h"

typedef struct pair_tester {
    const relation_run *run;
    uint8_t plain_kind;       /* if both sides are boxes or circles under no further rule */
    bool batches;             /* the placed shapes decide a pair, and no response moves them */
    bool only_changes_matter; /* a pair that goes on needs no contact */

    /* The latest batch: its results, and the place of each among the pairs found. */
    uint32_t next, count;
    uint32_t place[BATCH];
    batch_results results;
} pair_tester;

void gz_begin_tests(pair_tester *tester, const relation_run *run);

/* Whether the pair found at `place` hits now. Places must ascend from call to call. */
bool gz_still_hits(pair_tester *tester, uint32_t place, body_hit *hit);

/* Keeps the pairs from `place` on that need no test, and gives the place of the next that does. */
uint32_t gz_keep_lasting_pairs(const pair_tester *tester, relation_run *run, uint32_t place);

#endif
