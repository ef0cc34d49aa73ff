/* What a panel shows, from the bottom up: shapes, their motion, the hits, and names. */
#ifndef TOOLS_PICTURE_LAYERS_H
#define TOOLS_PICTURE_LAYERS_H

#include "tools/picture/panel.h"

typedef struct subject {
    const figure *figures;
    uint32_t count;
    const graze_hits *hits; /* with x and y */
    const graze_gaps *gaps; /* or NULL; they are drawn in place of the hits */
    bool two_sets, with_normals;
} subject;

/* Begins the panel and draws all that it can see. */
void layers_draw(const panel *frame, const subject *scene);

#endif
