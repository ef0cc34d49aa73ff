/* What all pictures share: the page, its styles, its legend and its main panel. */
#ifndef TOOLS_PICTURE_PAGE_H
#define TOOLS_PICTURE_PAGE_H

#include "tools/picture/panel.h"

enum { PAGE_MARGIN = 36, LEAST_PANEL_HEIGHT = 200 };

/* It has room above it for a heading and a legend, and is as tall as suits `view`. */
panel page_main_panel(FILE *out, area view);

/* `bottom` is where its last panel ends. */
void page_begin(FILE *out, int bottom);
void page_end(FILE *out);

typedef enum key_mark { KEY_SQUARE, KEY_ARROW, KEY_DOT } key_mark;

typedef struct page_key {
    bool shown;
    key_mark mark;
    const char *style, *label;
} page_key;

void page_legend(FILE *out, const page_key *keys, size_t count);

/* Writes UTF-8 so that it stays text. */
void page_text(FILE *out, const char *text);

#endif
