/* Tiled's XML, turned into the shape of its JSON. Attributes stay text, and each object has the
 * line on which it began in "@line". */
#ifndef GRAZE_TILED_XML_H
#define GRAZE_TILED_XML_H

#include "tiled/loader.h"

/* A parser that fails fills this in, unless it has only run out of memory. */
typedef struct syntax_error {
    graze_status status;
    uint32_t line;
    char cause[256];
} syntax_error;

/* A new reference, or NULL. */
json_t *gzt_parse_xml(const char *text, size_t size, syntax_error *error);

#endif
