/* A world as lines, for a debug view in any renderer. */
#ifndef GRAZE_DRAW_H
#define GRAZE_DRAW_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What a line shows, and the bits of `kinds`. */
typedef enum graze_line_kind {
    GRAZE_DRAW_SHAPES = 1,       /* the default shapes of active bodies; a sprite as its bounds */
    GRAZE_DRAW_OTHER_SHAPES = 2, /* those that are not default, or whose body is inactive */
    GRAZE_DRAW_CONTACTS = 4,     /* a cross and a push where enabled relationships now overlap */
    GRAZE_DRAW_CELLS = 8,        /* each group's grid, if it is large enough to have cells */
    GRAZE_DRAW_TILES = 16        /* the tiles of the relationships' maps */
} graze_line_kind;

/* An output like those of results.h. */
typedef struct graze_lines {
    graze_real *x0, *y0, *x1, *y1;
    uint8_t *kind; /* a graze_line_kind */
    void *reserved[2];
    uint32_t capacity, count;
    uint64_t total;
} graze_lines;

/* The lines of the chosen `kinds`, or with 0 of all. `view`, if not NULL, is a box: what lies
 * wholly outside it is left out. Responses clear contacts, so draw before a step to see those.
 * Errors: GRAZE_FULL, GRAZE_WRONG_KIND, GRAZE_BAD_VALUE. */
GRAZE_API graze_status graze_world_draw(graze_world *world, uint32_t kinds, const graze_shape *view,
                                        graze_lines *out);

#ifdef __cplusplus
}
#endif

#endif
