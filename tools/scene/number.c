#include "tools/scene/number.h"

#include <stdlib.h>
#include <string.h>

/* Enough for any double printed with %f. */
enum { LONGEST_NUMBER = 400 };

static const char typographic_minus[] = "\xE2\x88\x92";

static size_t skip_digits(span *text)
{
    const char *start = text->at;
    while (!span_is_empty(*text) && *text->at >= '0' && *text->at <= '9') text->at++;
    return (size_t)(text->at - start);
}

/* True if it was a minus. */
static bool skip_sign(span *text)
{
    if (span_skip(text, "+")) return false;
    return span_skip(text, "-") || span_skip(text, typographic_minus);
}

static bool is_exponent(span text)
{
    if (!span_skip(&text, "e") && !span_skip(&text, "E")) return false;
    if (!span_skip(&text, "+")) span_skip(&text, "-");
    return skip_digits(&text) > 0 && span_is_empty(text);
}

static double magnitude_of(span text, char mark, size_t mark_at)
{
    char plain[LONGEST_NUMBER + 1];
    memcpy(plain, text.at, span_size(text));
    plain[span_size(text)] = 0;
    if (mark) plain[mark_at] = '.';
    return strtod(plain, NULL);
}

bool number_parse(span text, number *out)
{
    bool negative = skip_sign(&text);
    span rest = text;
    size_t whole_digits = skip_digits(&rest);
    char mark = 0;
    if (span_skip(&rest, ".") || span_skip(&rest, ",")) mark = rest.at[-1];
    size_t decimals = skip_digits(&rest);

    if (whole_digits + decimals == 0 || span_size(text) > LONGEST_NUMBER) return false;
    if (mark == ',' && (whole_digits == 0 || decimals == 0)) return false; /* part of a list */
    if (!span_is_empty(rest) && !is_exponent(rest)) return false;

    double magnitude = magnitude_of(text, mark, whole_digits);
    out->value = negative ? -magnitude : magnitude;
    out->mark = mark;
    out->may_be_groups = whole_digits >= 1 && whole_digits <= 3 && *text.at != '0' &&
                         decimals == 3 && span_is_empty(rest);
    return true;
}

bool notation_add(notation *seen, const number *value, span text, uint32_t line, scene_error *error)
{
    if (!value->mark) {
        seen->has_wholes = true;
        return true;
    }
    if (!seen->mark) {
        seen->mark = value->mark;
        seen->example = text;
        seen->example_line = line;
    }
    seen->proven |= !value->may_be_groups;
    if (value->mark == seen->mark) return true;
    return scene_refuse(error, line,
                        "'%s' and '%s' on line %u have different decimal marks; use one, and no "
                        "thousands separators",
                        excerpt_of(text).text, excerpt_of(seen->example).text,
                        (unsigned)seen->example_line);
}

bool notation_check(const notation *seen, char separator, scene_error *error)
{
    char usual_mark = separator == ';' ? ',' : '.';
    /* Three decimals on every single number is a fixed format, not grouping. */
    if (!seen->mark || seen->mark == usual_mark || seen->proven || !seen->has_wholes) return true;
    return scene_refuse(error, seen->example_line,
                        "'%s' could be thousands or a fraction; remove thousands separators, or "
                        "add a 0 to the fraction",
                        excerpt_of(seen->example).text);
}
