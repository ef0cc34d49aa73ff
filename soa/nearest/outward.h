/* One query's search for its nearest, which suits any scene. */
#ifndef GRAZE_NEAREST_OUTWARD_H
#define GRAZE_NEAREST_OUTWARD_H

#include "soa/nearest/request.h"

/* Appends the query's rows. */
void gz_answer_outward(const nearest_request *request, uint32_t row, graze_gaps *out);

#endif
