/* Platformer ground. */
#ifndef GRAZE_TILES_SLOPES_H
#define GRAZE_TILES_SLOPES_H

#include "world/tiles/links.h"
#include "world/tiles/listing.h"

/* The slope traits of a polygon. */
uint8_t gz_slope_traits(const graze_outline *outline, uint8_t one_way);

/* If a solid link is platformer ground for this search, visits it as heightfields and says so.
 * `obstacle` has its name and its one-way rule. */
bool gz_visit_heightfields(const map_terrain *ground, const tile_link *link, terrain_search *search,
                           terrain_obstacle *obstacle);

#endif
