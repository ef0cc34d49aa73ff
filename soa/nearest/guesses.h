/* A batch's short cut to its nearest, for each backend. */
#ifndef GRAZE_NEAREST_GUESSES_H
#define GRAZE_NEAREST_GUESSES_H

#include "soa/nearest/request.h"

/* Appends the rows of these queries, from a grid that has leaves, and no aloof crowds or keeper.
 * It is NULL in scalar code, where it does not pay. */
typedef void (*guess_loop)(const nearest_request *request, uint32_t first, uint32_t end,
                           graze_gaps *out);

#endif
