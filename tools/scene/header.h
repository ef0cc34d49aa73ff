/* Finds the header below any title rows, and with it the separator and the columns. */
#ifndef TOOLS_SCENE_HEADER_H
#define TOOLS_SCENE_HEADER_H

#include "tools/scene/csv.h"

/* The columns that mean something. Those before FIELD_POINTS hold one number. */
typedef enum field {
    FIELD_X0,
    FIELD_Y0,
    FIELD_X,
    FIELD_Y,
    FIELD_X1,
    FIELD_Y1,
    FIELD_W,
    FIELD_H,
    FIELD_R,
    FIELD_DX,
    FIELD_DY,
    FIELD_POINTS,
    FIELD_SHAPE,
    FIELD_LAYER,
    FIELD_MASK,
    FIELD_COUNT
} field;

extern const char *const field_names[FIELD_COUNT];

typedef struct header {
    uint32_t column_of[FIELD_COUNT]; /* from 1; 0 if absent */
    uint32_t width;                  /* up to the last column that has a name */
} header;

/* Sets the separator of `table`, and leaves it after the header. */
bool header_find(csv *table, header *found, scene_error *error);

#endif
