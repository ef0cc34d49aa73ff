#include "tools/scene/csv.h"

static bool is_line_end(char c) { return c == '\n' || c == '\r'; }

/* Whether the row has another byte that it may use. */
static bool has_more(const csv *table) { return table->rest.at < table->row_end; }

static bool skip_line_end(csv *table)
{
    if (span_is_empty(table->rest) || !is_line_end(*table->rest.at)) return false;
    if (*table->rest.at++ == '\r') span_skip(&table->rest, "\n");
    table->line++;
    return true;
}

static void skip_until(csv *table, char stop)
{
    const char *at = table->rest.at;
    while (at < table->row_end && *at != stop && !is_line_end(*at)) at++;
    table->rest.at = at;
}

static bool end_row(csv *table, scene_error *error)
{
    table->in_row = false;
    if (span_is_empty(table->rest) || skip_line_end(table)) return true;
    return scene_refuse(error, table->line, "the line is longer than the limit of %d bytes",
                        SCENE_MAX_ROW_BYTES);
}

/* Doubled quotes stay doubled, as no cell that a scene uses can hold a quote. */
static bool quoted_text(csv *table, span *text, scene_error *error)
{
    uint32_t first_line = table->line;
    text->at = ++table->rest.at;
    for (skip_until(table, '"'); has_more(table); skip_until(table, '"')) {
        if (skip_line_end(table) || span_skip(&table->rest, "\"\"")) continue;
        text->end = table->rest.at++;
        return true;
    }
    if (span_is_empty(table->rest)) return scene_refuse(error, first_line, "a quote is not closed");
    return scene_refuse(error, first_line, "a quote is not closed within a row's limit of %d bytes",
                        SCENE_MAX_ROW_BYTES);
}

static span plain_text(csv *table)
{
    const char *start = table->rest.at;
    skip_until(table, table->separator);
    return span_trim((span){start, table->rest.at});
}

bool csv_begin_row(csv *table)
{
    while (skip_line_end(table)) continue;
    size_t size = span_size(table->rest);
    table->row_end = table->rest.at + (size < SCENE_MAX_ROW_BYTES ? size : SCENE_MAX_ROW_BYTES);
    table->in_row = size > 0;
    return table->in_row;
}

bool csv_cell(csv *table, span *cell, scene_error *error)
{
    *cell = plain_text(table);
    if (!span_is_empty(*cell) && *cell->at == '"') {
        table->rest.at = cell->at;
        if (!quoted_text(table, cell, error)) return false;
        *cell = span_trim(*cell);
        span after = plain_text(table);
        if (!span_is_empty(after))
            return scene_refuse(error, table->line, "'%s' follows a closing quote",
                                excerpt_of(after).text);
    }
    if (!has_more(table) || *table->rest.at != table->separator) return end_row(table, error);
    table->rest.at++;
    return true;
}

bool csv_skip_line(csv *table, scene_error *error)
{
    skip_until(table, '\n');
    return end_row(table, error);
}
