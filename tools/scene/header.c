#include "tools/scene/header.h"

#include "tools/scene/number.h"

enum { MAX_TITLE_ROWS = 100 };

const char *const field_names[FIELD_COUNT] = {"x0", "y0",     "x",     "y",     "x1",
                                              "y1", "w",      "h",     "r",     "dx",
                                              "dy", "points", "shape", "layer", "mask"};

/* A line, read with one separator, that may turn out to be the header. */
typedef struct candidate {
    header columns;
    span reserved;
    const char *repeated;
    uint32_t numbers, words;
} candidate;

static field field_named(span name)
{
    if (span_is(name, "radius")) return FIELD_R;
    if (span_is(name, "width")) return FIELD_W;
    if (span_is(name, "height")) return FIELD_H;
    field named = FIELD_X0;
    while (named < FIELD_COUNT && !span_is(name, field_names[named])) named++;
    return named;
}

static void add_name(candidate *line, span name, uint32_t column)
{
    number unused;
    if (number_parse(name, &unused))
        line->numbers++;
    else
        line->words++;
    line->columns.width = column;

    if (span_is(name, "angle")) line->reserved = name;
    field named = field_named(name);
    if (named == FIELD_COUNT) return;
    if (line->columns.column_of[named]) line->repeated = field_names[named];
    line->columns.column_of[named] = column;
}

static bool read_candidate(csv *table, candidate *line)
{
    scene_error ignored; /* a title need not be CSV */
    for (uint32_t column = 1; table->in_row; column++) {
        span name;
        if (!csv_cell(table, &name, &ignored)) return false;
        /* NumPy and gnuplot write the header as a comment. */
        if (column == 1 && span_skip(&name, "#")) name = span_trim(name);
        if (!span_is_empty(name)) add_name(line, name, column);
    }
    return true;
}

static bool is_header(const candidate *line)
{
    const uint32_t *has = line->columns.column_of;
    if (has[FIELD_SHAPE] && has[FIELD_POINTS]) return true;
    return (has[FIELD_X0] || has[FIELD_X]) && (has[FIELD_Y0] || has[FIELD_Y]);
}

/* Passing over such a line as a title would lose a shape, and renumber the rest. */
static bool looks_like_a_shape(const candidate *line)
{
    return line->numbers >= 3 && line->words <= 1;
}

static bool check_names(const candidate *line, uint32_t at, scene_error *error)
{
    if (line->reserved.at)
        return scene_refuse(error, at,
                            "the column '%s' is reserved, and would have no effect; remove or "
                            "rename it",
                            excerpt_of(line->reserved).text);
    if (line->repeated) return scene_refuse(error, at, "two columns give %s", line->repeated);
    return true;
}

static bool refuse_headless(scene_error *error, uint32_t line)
{
    return scene_refuse(error, line,
                        "expected a header that names the columns, such as x0,y0,x1,y1 or x,y,w,h "
                        "or x,y,r or shape,points");
}

bool header_find(csv *table, header *found, scene_error *error)
{
    if (!csv_begin_row(table)) return scene_refuse(error, 1, "the file is empty: it has no header");
    uint32_t first_line = table->line;
    for (int titles = 0; titles <= MAX_TITLE_ROWS && csv_begin_row(table); titles++) {
        bool is_shape = false;
        for (const char *separator = ",;\t"; *separator; separator++) {
            csv trial = *table;
            trial.separator = *separator;
            candidate line = {0};
            if (!read_candidate(&trial, &line)) continue;
            is_shape |= looks_like_a_shape(&line);
            if (!is_header(&line)) continue;
            if (!check_names(&line, table->line, error)) return false;
            *table = trial;
            *found = line.columns;
            return true;
        }
        if (is_shape) break;
        if (!csv_skip_line(table, error)) return false;
    }
    return refuse_headless(error, first_line);
}
