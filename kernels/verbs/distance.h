/* Distance, for one pair and through the driver. It is in none of the other verbs' tables, so a
 * program that measures nothing links none of it. */
#ifndef GRAZE_VERBS_DISTANCE_H
#define GRAZE_VERBS_DISTANCE_H

#include "kernels/distance/gap.h"
#include "kernels/verbs/driver.h"

/* Checks a caller's limit, and brings infinity down to the greatest real. */
KERNEL graze_status check_within(graze_real *within)
{
    if (!(*within >= 0)) return GRAZE_BAD_VALUE;
    *within = num_min(*within, GRAZE_REAL_MAX);
    return GRAZE_OK;
}

KERNEL graze_status check_gaps(const graze_gaps *out)
{
    if (!out) return GRAZE_NULL_POINTER;
    return out->reserved[0] || out->reserved[1] || out->reserved[2] ? GRAZE_BAD_VALUE : GRAZE_OK;
}

/* The one entry for one pair. It gives the bits of a batch. A backend of 0 is the best. */
shape_gap gz_measure_pair(uint32_t backend, const placed_shape *a, const placed_shape *b,
                          graze_real within);

/* Appends the gaps of a job's pairs, whatever its verb, as gz_append_hits does their hits. */
void gz_append_gaps(const test_job *job, graze_real within, bool every_row, graze_gaps *out);

/* The same columns as those of hits, for what moves rows about; and back. */
KERNEL graze_hits gaps_as_hits(const graze_gaps *gaps)
{
    return (graze_hits){.a = gaps->a,
                        .b = gaps->b,
                        .depth = gaps->distance,
                        .x = gaps->ax,
                        .y = gaps->ay,
                        .nx = gaps->bx,
                        .ny = gaps->by,
                        .capacity = gaps->capacity,
                        .count = gaps->count,
                        .total = gaps->total};
}

KERNEL graze_gaps gaps_in_hits(const graze_hits *hits)
{
    return (graze_gaps){hits->a,     hits->b,    hits->depth, hits->x,
                        hits->y,     hits->nx,   hits->ny,    .capacity = hits->capacity,
                        hits->count, hits->total};
}

/* Appends one row, or only counts it if the output is full. */
LONG_KERNEL void append_gap(graze_gaps *out, uint32_t a, uint32_t b, const graze_gap *gap)
{
    out->total++;
    if (out->count == out->capacity) return;
    const uint32_t row = out->count++;
    if (out->a) out->a[row] = a;
    if (out->b) out->b[row] = b;
    if (out->distance) out->distance[row] = gap->distance;
    if (out->ax) out->ax[row] = gap->ax;
    if (out->ay) out->ay[row] = gap->ay;
    if (out->bx) out->bx[row] = gap->bx;
    if (out->by) out->by[row] = gap->by;
}

#endif
