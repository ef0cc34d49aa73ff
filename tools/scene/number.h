/* Decimal numbers, with a point or a comma, and the checks that keep one from being misread. */
#ifndef TOOLS_SCENE_NUMBER_H
#define TOOLS_SCENE_NUMBER_H

#include "tools/scene/text.h"

typedef struct number {
    double value;
    char mark;          /* '.', ',', or 0 if it has neither */
    bool may_be_groups; /* like 1,234, where the mark could part thousands */
} number;

/* False unless all of `text` is one number. It may be infinite, but is never NaN. */
bool number_parse(span text, number *out);

/* What a file's numbers have shown about how it writes them. Start from zero. */
typedef struct notation {
    char mark;
    span example; /* the first number with a mark */
    uint32_t example_line;
    bool proven;     /* some number's mark cannot be parting thousands */
    bool has_wholes; /* some number has no mark */
} notation;

/* Refuses a number whose mark differs from that of earlier ones. */
bool notation_add(notation *seen, const number *value, span text, uint32_t line,
                  scene_error *error);

/* After the last row: refuses a file whose marks might all be parting thousands. */
bool notation_check(const notation *seen, char separator, scene_error *error);

#endif
