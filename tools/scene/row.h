/* One row of a scene file: its cells, and the shape that they describe. */
#ifndef TOOLS_SCENE_ROW_H
#define TOOLS_SCENE_ROW_H

#include "tools/scene/header.h"
#include "tools/scene/number.h"

typedef struct row {
    uint32_t line;
    bool blank, names_shape;
    span cell[FIELD_COUNT];     /* empty if absent */
    double value[FIELD_POINTS]; /* 0 if absent */
} row;

/* Reads the row that `table` has begun. */
bool row_read(csv *table, const header *columns, notation *seen, row *out, scene_error *error);

/* Checks the row against its kind. A polygon's corners are left in their cell. */
bool row_shape(const row *cells, graze_shape *shape, scene_error *error);

/* The layer or the mask: all bits if the cell is empty. */
bool row_bits(const row *cells, field column, uint32_t *bits, scene_error *error);

/* A coordinate, if it lies in the supported range both before and after `motion`. */
bool row_coordinate(const row *cells, const char *name, double value, double motion,
                    graze_real *out, scene_error *error);

/* Reads one number of the row, from the column `name`. */
bool row_number(const row *cells, const char *name, span text, notation *seen, double *out,
                scene_error *error);

#endif
