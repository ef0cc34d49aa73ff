/* Separation, of members from anywhere. */
#ifndef GRAZE_CROWD_SEPARATE_H
#define GRAZE_CROWD_SEPARATE_H

#include "world/crowd/entry.h"

/* Parts the first side's members from the second's, or from each other if that is NULL. They must
 * fit, and the options are checked and name their backend. It gives the pairs that there were. */
uint64_t gz_separate(graze_crowd *crowd, const crowd_side *first, const crowd_side *second,
                     const graze_separation *options);

#endif
