/* A short cut for crowds: boxes that slide less than a cell, among full tiles.
 *
 * Such a box can enter only the next column and the next row, so the move is decided by two lines
 * of cells. It gives the mover's own bits, and leaves to the mover whatever rounding could decide.
 */
#ifndef GRAZE_MOVER_BOX_SLIDE_H
#define GRAZE_MOVER_BOX_SLIDE_H

#include "world/tiles/listing.h"

typedef struct slide_rules {
    const graze_tile_map *map;
    num margin; /* closer calls than this are the mover's */
    bool up_is_x, up_is_plus, snaps;
} slide_rules;

/* False if the short cut does not serve this scenery or these options, which may be NULL. */
bool gz_plan_box_slides(slide_rules *rules, const graze_scenery *scenery,
                        const graze_move_options *options);

/* False if it does not serve this move. Otherwise sets what graze_move_columns has columns for. */
bool gz_slide_box(const slide_rules *rules, const terrain_actor *actor, graze_move_result *out);

#endif
