/* Parts a scene at its wide empty gaps, where one view of it all would show only specks. */
#ifndef TOOLS_PICTURE_ISLANDS_H
#define TOOLS_PICTURE_ISLANDS_H

#include "tools/picture/figures.h"

enum { MAX_ISLANDS = 64 };

typedef struct island {
    figure *figures;
    uint32_t count;
    area view;           /* holds its figures, except any that dwarf the rest */
    double typical_size; /* 0 if all are points */
} island;

typedef struct islands {
    island whole;
    island parts[MAX_ISLANDS]; /* those with the most figures first */
    uint32_t count;            /* at least 1 */
} islands;

/* Reorders the figures, so that those of an island lie together. */
void islands_find(figure *figures, uint32_t count, islands *found);

#endif
