/* The gaps between queries and a grid's shapes, many at a time. Both leave `b` as it was. */
#ifndef GRAZE_NEAREST_MEASURE_H
#define GRAZE_NEAREST_MEASURE_H

#include "soa/nearest/request.h"

void gz_measure_listed(const nearest_request *request, const uint32_t *a, uint32_t *b,
                       uint32_t count, graze_real *distance);

/* For one query, to the rows past the output's count. */
void gz_write_points(const nearest_request *request, uint32_t row, uint32_t *b, uint32_t count,
                     graze_gaps out);

#endif
