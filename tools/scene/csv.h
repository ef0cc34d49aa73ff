/* Splits text into rows and cells, by RFC 4180 with any separator and any kind of line end. */
#ifndef TOOLS_SCENE_CSV_H
#define TOOLS_SCENE_CSV_H

#include "tools/scene/text.h"

/* A plain value: copy it to look ahead. */
typedef struct csv {
    span rest;
    char separator;
    uint32_t line;       /* the one that `rest` starts in */
    const char *row_end; /* the furthest that this row may reach */
    bool in_row;         /* this row has another cell */
} csv;

/* Moves to the next line that is not empty. False at the end of the text. */
bool csv_begin_row(csv *table);

/* The next cell, without its outer quotes and spaces. Call it while `in_row` is set. */
bool csv_cell(csv *table, span *cell, scene_error *error);

/* Passes over the rest of the line, whatever quotes it holds. */
bool csv_skip_line(csv *table, scene_error *error);

#endif
