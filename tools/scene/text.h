/* Pieces of a file's text, and errors that quote them. */
#ifndef TOOLS_SCENE_TEXT_H
#define TOOLS_SCENE_TEXT_H

#include "tools/scene.h"

#ifdef __GNUC__
#define SCENE_PRINTF(format_at) __attribute__((format(__printf__, format_at, (format_at) + 1)))
#else
#define SCENE_PRINTF(format_at)
#endif

/* Not terminated, and free to hold any byte. */
typedef struct span {
    const char *at, *end;
} span;

static inline bool span_is_empty(span text) { return text.at == text.end; }
static inline size_t span_size(span text) { return (size_t)(text.end - text.at); }

/* Drops `prefix` from the front, if it is there. */
bool span_skip(span *text, const char *prefix);

/* Without white space at either end, no-break spaces included. */
span span_trim(span text);

/* Takes the next run of characters between spaces from `rest`; empty at the end. */
span span_next_word(span *rest);

/* Compares with a lower-case word, ignoring case. */
bool span_is(span text, const char *word);

/* Short, and safe to print on a terminal. */
typedef struct excerpt {
    char text[44];
} excerpt;

excerpt excerpt_of(span text);

/* Fills in `error` and returns false. */
bool scene_refuse(scene_error *error, uint32_t line, const char *format, ...) SCENE_PRINTF(3);

#endif
