#include "tools/scene/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char no_break_space[] = "\xC2\xA0";

static bool is_space(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

bool span_skip(span *text, const char *prefix)
{
    const char *at = text->at;
    for (; *prefix; prefix++, at++)
        if (at == text->end || *at != *prefix) return false;
    text->at = at;
    return true;
}

span span_trim(span text)
{
    while (!span_is_empty(text)) {
        if (is_space(*text.at))
            text.at++;
        else if (is_space(text.end[-1]))
            text.end--;
        else if (span_size(text) >= 2 && memcmp(text.end - 2, no_break_space, 2) == 0)
            text.end -= 2;
        else if (!span_skip(&text, no_break_space))
            break;
    }
    return text;
}

span span_next_word(span *rest)
{
    while (!span_is_empty(*rest) && is_space(*rest->at)) rest->at++;
    const char *start = rest->at;
    while (!span_is_empty(*rest) && !is_space(*rest->at)) rest->at++;
    return (span){start, rest->at};
}

bool span_is(span text, const char *word)
{
    for (; *word && !span_is_empty(text); word++, text.at++) {
        int c = (unsigned char)*text.at;
        if ((c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c) != *word) return false;
    }
    return !*word && span_is_empty(text);
}

excerpt excerpt_of(span text)
{
    excerpt shown = {{0}};
    size_t size = span_size(text), room = sizeof shown.text - sizeof "...";
    if (size > room) {
        size = room;
        while (size > 0 && (text.at[size] & 0xC0) == 0x80) size--; /* keep UTF-8 whole */
        memcpy(shown.text + size, "...", sizeof "...");
    }
    for (size_t i = 0; i < size; i++) {
        unsigned char c = (unsigned char)text.at[i];
        shown.text[i] = (char)(c < ' ' || c == 0x7F ? '?' : c);
    }
    return shown;
}

bool scene_refuse(scene_error *error, uint32_t line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->cause, sizeof error->cause, format, arguments);
    va_end(arguments);
    error->line = line;
    return false;
}
