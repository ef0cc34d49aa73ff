/* A test of two rectangles of a search, pixel for pixel. Patterns that mesh, as dithers do, have
 * bounds that meet down to the last pixel, so halving alone would try every one. */
#ifndef GRAZE_SPRITES_CULL_H
#define GRAZE_SPRITES_CULL_H

#include "kernels/sprites/search.h"

/* False only if the search would find nothing that it wants between `rect`, its rectangle of the
 * host, and one of the guest. `guest` is as the host's frame sees it. */
bool gz_pixels_may_meet(const pixel_search *search, const placed_shape *guest,
                        pixel_rect guest_rect);

#endif
