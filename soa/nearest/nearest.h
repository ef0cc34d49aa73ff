/* The search for the nearest, for the layers above. */
#ifndef GRAZE_NEAREST_NEAREST_H
#define GRAZE_NEAREST_NEAREST_H

#include "soa/nearest/request.h"

/* Checks a request's `k` and `within`, and its output. */
graze_status gz_check_nearest(nearest_request *request, const graze_gaps *out);

/* Answers a request of which every part has been checked. */
graze_status gz_find_nearest(const nearest_request *request, graze_gaps *out);

#endif
