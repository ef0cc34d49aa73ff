/* The search for solid pixels that meet a shape, on which every sprite test rests.
 *
 * It keeps a rectangle of pixels in the *host*, a sprite, and another in the *guest* if that is a
 * sprite too. Each step cuts a rectangle down to what the other side can reach, shrinks it to its
 * solid pixels, and halves the larger. A rectangle that is all solid is a box, so when both are,
 * the two are tested exactly and handed to a visitor. The work follows the length of the outlines
 * that are close, not the area; cull.h is for when those are the same. */
#ifndef GRAZE_SPRITES_SEARCH_H
#define GRAZE_SPRITES_SEARCH_H

#include "kernels/sprites/frame.h"

typedef struct pixel_search pixel_search;

/* Called with `part`, `box` and, if there is motion, `entry`. True ends the search. */
typedef bool pixel_visitor(pixel_search *search);

struct pixel_search {
    const word_loops *loops;
    const placed_shape *host, *guest;
    pixel_visitor *visit; /* NULL ends the search at the first meeting */
    void *result;         /* for the visitor */
    vec2 motion;          /* of the guest, in the host's frame, as is all that follows */
    unit latest;          /* later entries are passed over; a visitor may lower it */
    uint8_t rule;         /* a meeting_rule */
    bool host_is_a;
    bool for_clear; /* look for the host's clear pixels instead, within its bounds */
    bool faceted;
    /* Within `known`, the visitor has no use for more entries at the latest time; or, if it
     * `wants_a_side`, only for those that are not at a corner. */
    bool wants_a_side;
    box2 known;

    convex_core part; /* of the guest */
    box2 box;         /* of the host's pixels in `rect` */
    pixel_rect rect;
    part_entry entry;
};

/* A still search for the first meeting. One of a and b must be a sprite. */
void gz_begin_search(pixel_search *search, const word_loops *loops, const placed_shape *a,
                     const placed_shape *b, meeting_rule rule);

/* Whether a meeting ended it. */
bool gz_run_search(pixel_search *search);

/* A motion of a relative to b, as one of the guest in the host's frame; and a direction back. */
KERNEL vec2 as_guest_motion(const pixel_search *search, vec2 of_a)
{
    return turned_back(search->host_is_a ? vec2_neg(of_a) : of_a, search->host->turn);
}

KERNEL vec2 as_motion_of_a(const pixel_search *search, vec2 of_guest)
{
    return turned_by(search->host_is_a ? vec2_neg(of_guest) : of_guest, search->host->turn);
}

#endif
